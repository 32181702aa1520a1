# The climbing ground. The corrie is reached by the Staircase, the Slab, the gully or the goats' path.
name: The Crags
outdoors: true

rooms:
  gill-foot:
    name: Gill Foot
    description: >-
      The heather stops, and the ground begins to go up in earnest. A stream comes down through
      juniper bushes, with a path beside it, and above them the crags stand along the sky like a row
      of bad teeth. One tooth is apart from the others. A hut is roped to the ground on the west,
      and a boulder the size of a barn lies east.
    variants:
      - if: &frost {track: moor:long-cold, at_least: 1}
        add: A wind comes down the gill that has been somewhere much colder.
      - if: &thaw {flag: moor:thaw}
        add: Every few minutes, with a boom, more of the winter falls off the crags.
    details:
      stream gill: Milky, and so cold that nothing lives in it.
      path: South, and up.
      crags teeth sky: Six hundred feet. Behind them is a notch, and something white.
      tooth widow: A pinnacle with a stoop. That is the Widow.
      hut: The ropes are beautifully spliced.
      boulder: It is white with the handprints of beginners.
      heather: It knows when it is beaten.
      wind: It comes from the south, which is the wrong place for a cold one.
    exits:
      northeast: {to: moor:causeway, oneway: true}
      west: hut
      east: boulder
      south: apron
    patches:
      - {herb: wood:juniper, rare: wood:rare-juniper, name: juniper bush, stock: 10, regrow: 4m}

  hut:
    name: Maud's Hut
    outdoors: false
    safe: true
    description: >-
      Ropes hang from every beam, coiled and labelled, and the place reeks of tar. There are two
      bunks, one made up and one used as a shelf. The window has been boarded over on the side that
      faces the Widow. On a nail by itself hangs forty feet of old line, with one end whipped and
      the other not.
    details:
      ropes beams tar: She makes the best in the north, and has not tied on to one for twenty years.
      bunks shelf: The name ALWIN is burnt into the end of the upper one.
      window boards: Very thoroughly done.
      line nail end: The loose end is not frayed. It was cut, with one stroke, by a sharp knife.
      widow: Behind the boards. Maud knows to an inch where.
    npcs: [maud]

  boulder:
    name: The Loaf
    description: >-
      This boulder fell off the crags before there was anyone to see, and children have been falling
      off it since. The turf round it is deep and forgiving. A crack goes up one side in easy
      stages, and the other side overhangs, for showing off.
    variants:
      - if: &snow {track: moor:long-cold, at_least: 3}
        add: With snow on top it looks more like a loaf than ever.
    details:
      boulder loaf: >-
        Rough grey stone that sticks to the hand. Try `assess climb crack` to see your chances.
      turf: Dented.
      crags: A good deal higher, and with no turf at the bottom.
      snow: It comes down from behind the notch, and up here it is never far off.
    climbs:
      crack:
        to: loaf-top
        height: 3
        description: It has a hold wherever you want one, like a kind aunt.
      overhang:
        to: loaf-top
        height: 7
        description: Twelve feet, all of it in the wrong direction.

  loaf-top:
    name: Top of the Loaf
    description: >-
      Wild thyme has made a mat up here, out of reach of the sheep. It is a good place to lie and
      study the crags. From left to right you can pick out a waterfall with a gully beside it, a
      staircase of ledges, and a long bare slab, and a thread of a path that avoids all three.
    variants:
      - if: *snow
        add: The thyme is green under the snow, if you dig.
    details:
      crags: Every way up comes out in the same hanging valley.
      waterfall gully: Short and wet, with one resting place.
      staircase ledges: A ledge every three points of height. Anyone could do it, a pitch at a time.
      slab: No rest anywhere, and the quickest by far.
      path thread: There is a goat on it. It starts from the screes, west of the foot of the face.
      sheep: They stand round the foot of the rock, thinking about thyme.
      snow: It comes down from behind the notch, and up here it is never far off.
    patches:
      - {herb: thyme, rare: woolly-thyme, name: mat of thyme, stock: 8, regrow: 5m}

  apron:
    name: Foot of the Face
    description: >-
      The rock goes up from here until your hat falls off. Straight ahead is the Staircase, which
      climbs from ledge to ledge, and beside it the Slab, which does not. Someone has set out a row
      of flat stones, each with a name. Water thunders to the east, and screes run away west.
    variants:
      - if: *snow
        add: Spindrift pours down the face in long hisses.
    details:
      rock face: It leans back a little, like someone being asked for money.
      flat stones row names: >-
        Nine, with dates. A tenth has been set ready, and left blank for twenty years.
      water: You can feel it in your feet.
      screes: Goat droppings lead that way.
      ledges: They go up the Staircase like shelves in a larder.
      spindrift: It comes down from behind the notch, and up here it is never far off.
    exits:
      east: force
      west: screes
    climbs:
      staircase:
        name: Staircase
        to: gallery
        height: 9
        ledges: {3: terrace, 6: pulpit}
        description: Three short pitches. Take a rope, and `hold` on a ledge whenever you like.
      slab:
        name: Slab
        to: gallery
        height: 8
        description: One sweep of grey, with holds like the edges of coins. A fall goes all the way.

  terrace:
    name: Bilberry Terrace
    description: >-
      A ledge as wide as a lane runs across the face, upholstered in bilberry. An iron ring has been
      leaded into the rock. At the east end it narrows to a mantelpiece, and goes round a corner
      towards the noise of the waterfall.
    variants:
      - if: *snow
        add: Icicles as long as pikes hang over it.
    details:
      ledge bilberry: The berries are all gone, and the rock is covered with purple handprints.
      iron ring: Stamped M and A.
      mantelpiece corner: It goes, if you face the wall and do not think.
      waterfall: Round the corner, and wet.
      rock face: Sound, and well supplied with handles.
      icicles: It comes down from behind the notch, and up here it is never far off.
    exits:
      east: chockstone

  pulpit:
    name: The Pulpit
    description: >-
      A flake has come away from the face, and you stand in the gap behind it with your elbows on
      the rim. The congregation is two hundred feet of air. Roseroot grows in the crack, and a raven
      on the next ledge has heard it all before.
    variants:
      - if: *snow
        add: The gap is packed with snow, and you stand a yard higher than you would choose.
    details:
      flake rim gap crack: It booms when you pat it. Do not pat it.
      air congregation: Attentive.
      raven ledge: It says one word, which might be "rope".
      face: It goes on up, one more pitch, to an eave.
      snow: It comes down from behind the notch, and up here it is never far off.
    patches:
      - {herb: moor:roseroot, rare: moor:golden-roseroot, stock: 6, regrow: 10m}

  gallery:
    name: The Gallery
    description: >-
      The face ends at a long shelf under an eave of rock, with the whole moor spread below. You can
      see the hold, the wood, and Cold Howe with its thread of smoke. The shelf leads south round
      the shoulder into a corrie. To the west it is broken by a gap, and on the far side of that is
      the foot of the Widow.
    variants:
      - if: *snow
        add: All that country is white now, and the hold is one smut on it.
    details:
      shelf eave rock face: Dry in all weathers, and floored with goat.
      moor hold wood howe smoke country: >-
        From here you can see that the causeway does not point at Cold Howe at all. It points at
        you.
      gap: Five feet across and three hundred down. You could `leap gap`, or go round by the corrie.
      widow: She has her back to you.
      corrie shoulder: Green, and level, which is a pleasure.
    exits:
      south: corrie

  force:
    name: Grey Mare Force
    description: >-
      The stream comes over the crag in one long tail, and lands in a pool that it has been digging
      for some time. Everything drips. A mossy gully goes up on the left, with a boulder jammed
      across it half way. Behind the water there is a darkness that might be more than a shadow.
    variants:
      - if: &ice {track: moor:long-cold, at_least: 2}
        description: >-
          The waterfall has frozen into a pillar, fluted like an organ, and the silence is
          startling. A glazed gully goes up on the left, with a boulder jammed across it half way.
          Where the water used to hide it, a cave mouth stands open, and you can walk in.
    details:
      stream tail water waterfall pillar: It comes from the ice, and brings some along.
      pool: Green, round and bottomless. Things that fall off the Widow turn up in it, all but one.
      boulder: It has been about to fall since records began.
      darkness shadow cave mouth: There is a draught from it. You could `brave waterfall`.
      crag rock: Black with wet, and hung with moss like an old coat.
    exits:
      in:
        to: cave
        oneway: true
        if: *ice
        refusal: >-
          The water would flatten you, unless you `brave waterfall`. In a hard frost it stops.
    climbs:
      gully:
        to: corrie
        height: 6
        ledges: {3: chockstone}
        wet: true
        description: Like climbing the inside of a drain, but short.

  chockstone:
    name: The Chockstone
    description: >-
      You sit astride a boulder wedged between the walls of the gully, with spray going down your
      neck. Starry saxifrage grows in the wet. A mantelpiece of rock leads off west, round a corner,
      to somewhere drier.
    variants:
      - if: *ice
        add: The spray has cased it all in glass.
    details:
      boulder chockstone walls rock gully: It touches at two points. You keep finding yourself checking them.
      spray: There is a rainbow in it, which is no comfort.
      mantelpiece corner: It joins the Staircase at the first ledge.
    patches:
      - {herb: saxifrage, rare: purple-saxifrage, stock: 6, regrow: 8m}

  cave:
    name: Behind the Force
    dark: true
    outdoors: false
    cramped: true
    description: >-
      The cave runs back into the crag, floored with round stones like eggs. At the far end a slot
      goes up into the dark, as wide as a chest with the breath out of it. The draught comes from
      there. On the stones beneath it lies a horn button.
    details:
      stones eggs floor: The stream has been turning them for ever, and has nearly got them right.
      slot draught: It smells of open air, a long way up. You could `squeeze slot`.
      horn button: Off a climbing jacket. It has fallen a long way, by small stages.
      cave crag: It was dug by the stream, before the stream found something better to do.
    exits:
      out: {to: force, oneway: true}

  screes:
    name: The Screes
    description: >-
      A whole hillside of loose stone lies at the steepest angle that it can, waiting for an excuse.
      Parsley fern grows where it has been still for a while. Goats go up and down it somehow, and a
      person with an eye for country might follow them to the top without climbing at all.
    variants:
      - if: *snow
        add: Frost has set the stones like mortar, and the goats' prints show the way.
    details:
      hillside stone scree: Two steps up, and one and three quarters down.
      parsley fern: Not parsley, and no use.
      goats prints path: They are never seen to start or arrive. You could `follow goats`.
      frost: It comes down from behind the notch, and up here it is never far off.
    exits:
      up:
        to: corrie
        oneway: true
        if: {flag: knows-goat-path}
        refusal: It all slides. You could `follow goats`.

  corrie:
    name: The Hanging Corrie
    description: >-
      A green bowl is hidden up here, with a stream wandering through it and goats lying about like
      washing. It is suddenly quiet. A ridge curls round northwest to the Widow, and a zigzag goes
      south to the notch. The Gallery is north, and a run of scree goes down in about a minute.
    variants:
      - if: *snow
        add: The bowl is filling with snow, from the south side, like a basin under a tap.
      - if: *thaw
        add: The grass has come out from under the snow quite flat and yellow, with flowers in it.
    details:
      bowl grass flowers: Nobody mows it, and it is better kept than any lawn in the hold.
      stream: It has no idea what is about to happen to it.
      ridge widow: Narrow, but you can walk it.
      zigzag notch: Somebody has been keeping it in repair.
      scree run: Dig your heels in and lean back. It only goes one way.
      gallery: The shelf at the top of the face.
      snow: It comes down from behind the notch, and up here it is never far off.
    exits:
      northwest: widow-foot
      south: notch
      down: {to: screes, oneway: true}
    npcs:
      - {npc: goat, count: 2}
    patches:
      - {herb: wood:eyebright, rare: wood:rare-eyebright, stock: 8, regrow: 5m}

  widow-foot:
    name: The Widow's Hem
    description: >-
      The pinnacle stands out from the crag on a neck of shattered rock, stooped and shawled. A
      ridge goes up her back, by way of the shoulder. Her north side is a single blank wall. Between
      her and the mountain is a cleft, so deep and narrow that snow lies in it all year.
    variants:
      - if: *snow
        add: Rime has grown out from her a yard to windward, like hair.
    details:
      pinnacle widow shawl: She has been climbed by four people, of whom three came down.
      neck rock: Stacked like crockery.
      cleft snow: You drop a stone, and it is a long time being finished with.
      shoulder: A ledge on her left side, right over the cleft.
      crag mountain: It keeps a little apart from her, as the family does.
      rime: It comes down from behind the notch, and up here it is never far off.
    climbs:
      ridge:
        to: widow-head
        height: 10
        ledges: {4: shoulder}
        description: Fair going as far as the shoulder. After that it is six points without a rest.
      wall:
        name: north wall
        to: widow-head
        height: 13
        description: Nobody has. A master might, with a good rope and a still day.

  shoulder:
    name: The Widow's Shoulder
    description: >-
      A sloping ledge the size of a door hangs right over the cleft. There is a spike of rock at the
      back, with a groove worn round it, and two scrapes run from there to the edge, a boot's width
      apart. They stop four inches short.
    variants:
      - if: *snow
        add: The wind keeps it swept.
    details:
      ledge edge rock: Everything about it suggests that you leave.
      spike groove: A rope ran here under a great weight, for a long time.
      scrapes: Nailed boots, being dragged. You could `study scrapes`.
      cleft: >-
        Sixty feet down there is a ledge, and something on it that is not rock. You could
        `descend cleft`, best with a rope.
      wind: It comes up out of the cleft, and smells of old snow.

  widow-head:
    name: The Widow's Head
    description: >-
      There is room for two, if they are on good terms. The wind blows straight up on every side. To
      the south, through the notch, you can see what makes the cold: a river of ice, miles long,
      coming down out of the cloud. A tin is wedged under a stone.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        add: The ice is a good deal nearer than it is on Maud's map.
    details:
      tin stone: >-
        A slate inside says MAUD AND ALWIN, FIRST. SHE LED. BEST DAY OF MY LIFE. There are two later
        names, in smaller letters.
      ice river cloud notch: At the foot of it, very small, is something square.
      wind: You could lean on it, but it is not to be trusted.
    patches:
      - {herb: saxifrage, rare: purple-saxifrage, stock: 4, regrow: 10m}

  cleft:
    name: The Cleft
    description: >-
      A strip of sky lights a ledge of old snow between two walls. Alwin is sitting against one of
      them, with his legs out, as the cold has kept him. Ten feet of rope is still tied round his
      waist. He lived long enough to scratch something on the rock. Below the ledge, a slot goes
      down towards the sound of water.
    details:
      sky strip walls snow ledge: The sun gets in for about a minute, at midsummer.
      alwin body: >-
        A young man with Maud's ears. His knife is in his lap, folded, and there are hemp fibres in
        the hinge.
      knife: He cleaned it and shut it, from habit.
      rope waist: Cut from below. The stroke goes upwards.
      scratch scratches rock writing: MAUD YOU WOULD NEVER HAVE. SO I DID. GO ON CLIMBING.
      slot water: Tight, but it is all downhill.
    exits:
      down: {to: cave, oneway: true}

items:
  thyme:
    <<: &herb {weight: 0.1, value: 4, goods: herbs}
    name: sprig of thyme
    description: Tiny, tough and hot on the tongue. It loosens a chest.
  woolly-thyme:
    <<: &rare {weight: 0.1, value: 24, goods: herbs}
    name: sprig of woolly thyme
    description: Grey with down, and smelling of lemons that it has never met.
  saxifrage:
    <<: *herb
    name: tuft of saxifrage
    plural: tufts of saxifrage
    value: 6
    description: It splits rocks, and is given for the stone on that account.
  purple-saxifrage:
    <<: *rare
    name: tuft of purple saxifrage
    plural: tufts of purple saxifrage
    description: It flowers under the snow. Rubbed on a dead-white finger, it brings the blood back.
  alwin-rope:
    name: Maud's best rope
    description: >-
      Flax and goat hair, laid left-handed, with a red thread through it. She made it for two.
    weight: 1.5
    value: 50
    goods: tools
    tool: climbing

npcs:
  maud:
    name: Maud
    keywords: [ropemaker, woman]
    description: >-
      Fifty, with forearms like a ferryman's. She stands with her back to the south wall, wherever
      in the room she is.
    stands: Maud the ropemaker is laying up a rope, walking backwards.
    greeting:
      - if: {on: cut-rope, track: cut-rope, at_least: 7}
        unless: {missed: cut-rope}
        say: You've been up. `fulfill`, then. Say it quickly.
      - if: {done: cut-rope}
        say: >-
          I did the Staircase yesterday. Like a cow on a ladder. I'll teach you all I have, if you
          want it.
      - if: {missed: cut-rope}
        say: >-
          You'd say that to be kind. Anyone would. Show me on the rope, if it's true. `match ends`.
      - >-
        If you're going up, take a rope, and `hold` on a ledge before you're tired. Start on the
        Loaf.
    topics:
      climbing, staircase, loaf, gully, slab, goats, screes, ledge: >-
        The Staircase has a ledge every three. The gully's wet and the Slab's for fools and experts.
        Or follow the goats from the screes, and keep your hands in your pockets.
      ropes: It turns a slip into a fright. It won't help with a real blunder. Nothing does.
      alwin: &maud-alwin
        - if: {done: cut-rope}
          say: >-
            He cut it himself. Twenty years I thought that I had. I'm still finding out what to do
            with my hands.
        - >-
          He came off the Widow, going down, and I held him from noon till dark. I'd got my knife
          out. I remember that. Then it was morning, and the rope was cut.
      brother, knife, work: *maud-alwin
      widow, corrie, shoulder: Up to the corrie by any way you like, then northwest. We fell from the shoulder.
      window: It was draughty.
      force: &maud-force >-
        There's a hole behind it. Alwin always said that it must go up to the cleft.
      cave, cleft, hole: *maud-force
      hermit, oswin: &maud-hermit >-
        Oswin. South of the corrie. He's the only one who goes on the ice, and he's past it.
      notch: *maud-hermit
      cold, ice: It's the ice. It was a mile further off when I was a girl.
    shop:
      sells: [{item: rope, stock: 2}]
      buys: [goods:flax, goods:cord, goods:resin]
    teaches:
      climbing: {up_to: 92, price: 12, if: {done: cut-rope}, refusal: "I don't teach. I'm not a person to be tied to.", say: "Feet. It's all feet. Your hands are just for company."}
  goat:
    name: wild goat
    description: Yellow eyes with slots in them, like a money box.
    stands: A wild goat is standing on something that is not there.
    temper: fierce
    prowess: 32
    natural: horns
    toughness: 6
    nerve: 85
    loot: [goods:horn, goods:hide]
    renew: 6m

attempts:
  follow-goats:
    verb: [follow, track]
    target: [goats, goat, path, prints]
    in: screes
    skill: wayfinding
    difficulty: 3
    stamina: 3
    begin: "{Actor} {start/starts} up the scree, trying to think like a goat."
    stages:
      success: There is a dropping, exactly where you would have put one.
      failure: You go up one yard and down two.
    success:
      - tell: There is a path after all, four inches wide, and you will know it again.
      - set: knows-goat-path
      - move: corrie
    mixed:
      - tell: You get there, having climbed most of the hill twice. You will know the way again.
      - set: knows-goat-path
      - tire: 8
      - move: corrie
    failure:
      - tell: The hillside sets off for the bottom, and takes you along.
      - tire: 5
  leap-gap:
    verb: [leap, jump]
    target: [gap, across]
    in: gallery
    skill: athletics
    difficulty: 3
    begin: "{Actor} {take/takes} three steps back."
    stages:
      success: You pick your spot, and do not look at anything else.
      failure: You look at something else.
    success:
      - tell: It is only five feet. You tell yourself so for some time afterwards.
      - move: widow-foot
    mixed:
      - tell: You arrive with your ribs, and the rest follows.
      - wound: bruise
      - move: widow-foot
    failure:
      tell: Your legs take you to the edge and there resign.
  brave-waterfall:
    verb: [brave, enter, cross]
    target: [waterfall, water, force, cave]
    in: force
    skill: athletics
    difficulty: 2
    unless: *ice
    refusal: It is frozen. You can walk `in`.
    begin: "{Actor} {duck/ducks} into the waterfall."
    stages:
      success: You get a shoulder into it.
      failure: You breathe at the wrong moment.
    success:
      - tell: It is like being hit with a wet door, and then you are through.
      - move: cave
    mixed:
      - tell: It beats you to your knees, and you go in on those.
      - tire: 5
      - move: cave
    failure:
      - tell: It puts you in the pool, and the pool puts you back where you started.
      - tire: 5
  squeeze-slot:
    verb: [squeeze, wriggle, crawl]
    target: [slot]
    in: cave
    skill: dodge
    difficulty: 4
    stamina: 3
    begin: "{Actor} {breathe/breathes} out, and {go/goes} up into the slot."
    stages:
      success: You gain the length of a forearm.
      failure: Your belt catches.
    success:
      - tell: It is two hundred feet of being swallowed backwards. Then there is daylight.
      - move: cleft
    mixed:
      - tell: You stick, and stay stuck until you have been frightened thinner.
      - tire: 10
      - move: cleft
    failure:
      - tell: You get in as far as the hips, and are a long time getting that much back.
      - tire: 5
  descend-cleft:
    verb: [descend, abseil]
    target: [cleft]
    in: shoulder
    skill: climbing
    difficulty: 3
    begin: "{Actor} {back/backs} over the edge of the shoulder."
    stages:
      success: A foothold arrives when it is wanted.
      failure: Your heel skates on ice.
    success:
      - tell: Back on one wall and feet on the other, you go down into the cold.
      - move: cleft
    mixed:
      - tell: The last ten feet are quicker than you intended.
      - {wound: bruise, unless: {carrying: rope}}
      - move: cleft
    failure:
      - tell: You come off, and find out what the ledge is for.
      - {wound: bruise, if: {carrying: rope}}
      - {wound: wound, unless: {carrying: rope}}
      - move: cleft

flags:
  knows-goat-path: character
