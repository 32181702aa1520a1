# The low level: the Reeve's secret silver working, and the star. The stope is reached through bad
# air, under water, or from the manor's cellar.
flags:
  brothers-out: world
  fall-cleared: world
  overseer-off: world
  struck-irons: character

rooms:
  low-level:
    name: The Low Level
    dark: true
    description: >-
      The ladders end in a passage that has been shut for a year and swept this week. Fungus hangs
      from the timbers like wet washing. To the east the floor dips, and a row of dead beetles marks a
      line across it. North, an old fall of rock has closed the way, all but a hole at the top.
    variants:
      - if: {flag: fall-cleared}
        add: Somebody has opened the hole enough to pass, and it is already trickling shut.
    details:
      ladders: They go up to the crosscut.
      passage floor: Hobnails, a barrow wheel, and two pairs of bare feet, all going east.
      fungus timbers: It has eaten the props, and is doing their job.
      beetles line: They all got exactly as far. Beyond is bad air, so keep walking.
      fall rock hole: You could `dig fall`, or `timber fall` so that it stays open, or `squeeze through`.
    exits:
      east: dead-end
      north:
        to: glass-pipe
        if: {flag: fall-cleared}
        refusal: Rock fills the way. You could `dig fall`, `timber fall` or `squeeze through`.

  dead-end:
    name: The Dead End
    dark: true
    description: >-
      Your flame shrinks to a blue bead, and there is a taste of pennies. The passage sags through a
      long hollow, where the bad air lies like water in a ditch. A canvas brattice hangs in rags from
      the roof. On the east side, what the plans call solid rock is a sack on a string.
    details:
      flame air hollow passage bead: It has no smell. You feel rather well, and would like to sit down.
      brattice canvas rags roof: It once steered the draught through here. You could `fan air` with it.
      sack string rock plans: Painted grey, with some talent. Go `east`.
    exits:
      east: plank-road

  plank-road:
    name: The Plank Road
    description: >-
      Beyond the sack there are candles in brackets, new timber and a plank road. Every bracket is
      stamped with a small brown bird. The planks come from the north, where somebody is giving orders
      and two people are singing, and run off southwest down a tunnel as straight as a rule. Water
      drips from a crack to the south.
    details:
      candles brackets bird: The Reeve's arms. He cannot bear to leave anything unmarked, even evidence.
      timber planks road: Grey grit is trodden into them, and it glitters.
      tunnel: It goes under the hold, and pays no toll.
      crack water: A thin person could get through. There is a grey circle chalked over it.
      sack: From this side it says BEST FLOUR. The bad air is behind it, to the west.
    cover: 10
    exits:
      north: silver-stope
      south: grey-chapel
      southwest: long-level

  grey-chapel:
    name: The Grey Chapel
    dark: true
    safe: true
    description: >-
      Water has been making this place for longer than there have been people to be quiet in it.
      Stone hangs in folds and pipes round a pool so clear that it seems to be missing. Two pails stand
      side by side at the edge. Behind them, a scrape in the wall shows a thread of white metal.
    details:
      stone folds pipes: Each has a drop at the end, thinking it over.
      pool water edge: It goes under the wall to the sump. You could `dive`.
      pails: J. TUNN and P. TUNN. They have filled, a drip at a time.
      scrape wall thread metal: They found it while they were praying, and honestly went and told the Reeve.
    patches:
      - {herb: pale-cap, name: cluster of pale caps, rare: lantern-cap, stock: 4, regrow: 15m}

  silver-stope:
    name: The Silver Stope
    description: >-
      The vein goes up the wall like a white tree, and has been pruned hard. A long chain runs from a
      ringbolt to the working face, with slack enough to swing a pick and not enough to reach the
      overseer's chair. By the chair are a tally board and a bowl with two spoons in it.
    details:
      vein wall tree face: The parish's, by law. You could `hew silver`, when nobody is minding it.
      chain ringbolt irons: One lock and two rivets. You could `unlock irons` with a pick, or `strike irons`.
      chair: It has a cushion.
      tally board: They are being charged for the chain, and are falling behind.
      bowl spoons: Licked to a polish.
    cover: 5
    npcs:
      - {npc: overseer, unless: {flag: overseer-off}}
      - {npc: captive, count: 2, unless: {flag: brothers-out}}

  long-level:
    name: The Reeve's Mile
    dark: true
    description: >-
      The tunnel runs under the whole width of the hold. Roots come through it, and the bottom of a
      well, and once you hear somebody overhead riddling a grate. The mine is northeast. At the west
      end is an iron door, with a mat.
    details:
      tunnel roots: It has been dug a foot at a time, by people who owed a foot at a time.
      well: So that is why it tastes of candles.
      grate: They have no idea.
      mat: It is the manor's cellar on the other side, and he does not want grit trodden in.
    cover: 15
    exits:
      west: {to: "manor:cellar", door: iron door, lock: normal, key: level-key, jam: 2m, relock: 5m}

  glass-pipe:
    name: The Glass Pipe
    dark: true
    description: >-
      Behind the fall is a shaft that nobody dug. It comes down through the hill at a slant, as round
      as a wormhole in an apple, and its sides are black glass. Your light goes off in it in both
      directions, and comes back green. The way down is a slide. The way up would be a climb.
    details:
      shaft sides glass hill: It ran like honey once, and there are bubbles in it the size of heads.
      fall: From this side it can be kicked through. Go `south`.
      light: There seem to be several of you, and one is slower than the rest.
      slide: There are old footholds chipped beside it, too small for your feet.
    exits:
      south: low-level
      down: star-chamber
    climbs:
      pipe:
        to: star-scar
        name: glass pipe
        height: 12
        oneway: true
        description: There is nothing to hold but the rims of broken bubbles.

  star-chamber:
    name: Where It Stopped
    dark: true
    description: >-
      At the bottom of the pipe, in a nest of shattered rock, lies a black lump the size of a
      crouching cow. It is dimpled all over, and colder than the stone. Every nail in your boots leans
      towards it. One corner has been cut away, very long ago, and round it lie the heads of a great
      many picks.
    details:
      pipe: It goes up at a slant, and your light with it.
      lump star cow: Star-iron. A very strong arm could `hew star`, or a smith could `cleave star`.
      nest rock stone: It is all splinters, pointing outward.
      corner: About enough for a helmet. Whoever did it had only stone tools, and a lifetime.
      heads picks: Each is a little more modern than the last.
      nail boots: You walk as if in mud.

  star-scar:
    name: The Star's Door
    outdoors: true
    description: >-
      The pipe comes out on the blind side of the hill, in a bowl of turf that the sheep avoid. A ring
      of small stones has been set round it, and in a niche under the lip somebody left an offering
      to whatever might come next. A scramble leads south to the air shaft, and would not lead back.
    variants:
      - if: {track: "moor:long-cold", at_least: 3}
        add: The snow goes down the hole without touching the sides.
    details:
      scramble hill shaft: Loose scree, all of it going the same way as you.
      pipe hole bowl turf: From above, it would be a very quick way to see the star.
      ring stones: Seven, leaning together, like the ones on Cold Howe.
      niche lip offering: Lined with shells, forty miles from the sea.
      sheep: They go round it as they would round a relation.
      snow: When it comes, the breath of the mine eats it from underneath.
    exits:
      south: {to: hilltop, oneway: true}
    items: ["goods:star-iron"]

items:
  level-key:
    name: overseer's key
    description: Iron, with a glitter in the wards. It fits the door at the end of the Reeve's Mile.
    weight: 0.1
  tunn-lamp:
    name: Tunn lamp
    description: Brass, with a horn window. It has been down the mine with four generations and up with most.
    value: 30
    weight: 0.4
    supply: light
    die: d12

npcs:
  overseer:
    name: overseer
    description: A heavy man with a head cold. He has not seen daylight since spring either, and feels it more.
    stands: The overseer sits with a cudgel across his knees, sniffing.
    greeting: You're not the relief. There's never any relief. Touch that chain and I'll have to get up.
    topics:
      relief: A week, they said. If anyone came and said that I could go, I'd not ask to see it written.
      brothers, chain, prisoners, miners: They're not prisoners. They're being retained.
      silver: What silver?
    skills: {awareness: 35}
    temper: fierce
    prowess: 45
    gear: ["manor:cudgel", jerkin]
    loot: [level-key, "goods:silver-ore"]
    coins: 6
    renew: 5m
  captive:
    name: chained miner
    keywords: [joss, perrin, tunn, brother, brothers]
    description: Thin as a rake and white as a root, with a ring of ash still on his brow.
    stands: A chained miner is working at the vein, and singing under his breath.
    skills: {awareness: 10}
    greeting:
      - if: {done: pegs}
        say: The Tunns? They got out. We're who he got instead. Don't suppose you'd do it again?
      - Did Mab send you? Is she cross? We only told him because it seemed honest.
    topics:
      chain, lock, rivets, irons: The lock's cheap, and the rivets are soft. It's him in the chair that's the trouble.
      overseer: He wants to go home as much as we do. Tell him he's relieved, and he'd believe it.
      mab: She'll have kept our dinners. All of them.
      quenchers: We still think that it should go out. We've had a lot of time in the dark, and it's restful.
      tunnel, cellar: Southwest, and a mile on. It comes up in his cellar.

quests:
  pegs:
    name: Two Pegs
    rank: formidable
    description: Find Mab's brothers, who went down the mine in spring, and bring them up.
    offered_by: mab
    offer: >-
      "Everybody says drowned. But drowned men come up, and the Reeve doesn't put armed guards on a
      drowning. Find my brothers. Take a light, and talk to Brannoch before you go below the crosscut,
      because the air down there is no joke and nor is whoever's breathing it."
    fulfill_in: dressing-floor
    reach: 8
    moves:
      - {talk: shaftsman, hint: "North of the gallery and north again, `talk to brannoch`."}
      - {attempt: search-camp, hint: "Down from the gallery, in the sump, `search camp`."}
      - {attempt: answer-knocking, hint: "East of the crosscut, `answer knocking`."}
      - {enter: grey-chapel, hint: "Find where they prayed. From the sump, `dive`."}
      - {enter: silver-stope, hint: "Find them: down from the crosscut, east twice without stopping, and north."}
      - {attempt: bluff-overseer, hint: "In the stope, `bluff overseer`. Or fight him, or `hide` from him."}
      - {attempt: unlock-irons, unless: {flag: struck-irons}, hint: "Then `unlock irons`, or `strike irons`."}
      - enter: dressing-floor
        if: {flag: struck-irons}
        unless: {missed: pegs}
        by: 7
        hint: They are free. Go back to Mab, south of the mine mouth.
      - attempt: talk-round
        if: {missed: pegs}
        settles: weak
        hint: They will not come into the light. At the mine mouth, `coax brothers`.
    strong:
      - narrate: Two pegs go back in the board. Mab hits each brother once, quite hard, and then holds on.
      - tell: She gives you their father's lamp. By night, the whole hold knows whose silver it was.
      - pay: 60
      - reward: tunn-lamp
      - {reward: mattock, quality: fine}
      - {teach: awareness, by: 3}
      - {mark: "manor:reeve", by: -1}
    weak:
      - if: {in: adit}
        tell: You walk them round to the dressing floor, one by each sleeve.
      - {move: dressing-floor, if: {in: adit}}
      - tell: Two pegs go back in the board, and two thin men go straight off to preach about it.
      - tell: It does the Reeve no good, and the Quenchers a great deal. Mab pays you, and looks at her hammer.
      - pay: 40
      - reward: tunn-lamp
      - {mark: "manor:reeve", by: -1}
      - mark: moor:quenchers
    miss:
      - tell: >-
          Mab looks behind you, and there is nobody there. They have stopped just inside the mine mouth.
          After half a year, they are not sure that they hold with daylight.

tracks:
  damp:
    name: Good Air
    kind: countdown
    description: Be out of the hollow before it is gone.
    rooms: dead-end
    every: 20s
    cap: 1
    reset: 20s
    moves:
      - {attempt: fan-air, repeat: true, hint: "`fan air` to win time, or just keep walking."}
    steps:
      3: {narrate: Your ears have begun to sing.}
      2: [{narrate: It would be so pleasant to lie down.}, {call: douse-lights}]
      1: [{narrate: "Go east, or go west, but go."}, {tire: 6}]
      0:
        - tell: You dream that you are being dragged by a pony. It turns out to be so.
        - start: dust-lung
        - move: cabin
        - reset: damp

attempts:
  search-camp:
    verb: [search, study]
    target: [camp, shelf, blanket]
    in: sump
    skill: awareness
    difficulty: 1
    begin: "{Actor} {go/goes} through what was left on the shelf."
    stages:
      success: There is something under the blanket.
      failure: "Chalk, and more chalk."
    success: &boots
      tell: >-
        Two pairs of boots, with the socks in them, and two shirts folded. Nobody folds a shirt to
        drown. They meant to `dive`, and to come back.
    mixed: *boots
    failure: {tell: You learn that the blanket has things living in it.}
  answer-knocking:
    verb: [answer, knock, tap]
    target: [knocking, back, rock]
    in: tin-stope
    skill: awareness
    difficulty: 1
    begin: "{Actor} {pick/picks} up a stone, and {knock/knocks} back."
    stages:
      success: You have the rhythm of it.
      failure: The echo muddles you.
    success: {tell: "It stops. Then it comes again, twice as fast, from two hammers, below and to the east."}
    mixed: {tell: It stops. Then it gives you the first line of a hymn.}
    failure: {tell: You have a long exchange with a drip.}
  dive-in:
    verb: [dive, swim]
    in: sump
    <<: &under-water
      skill: athletics
      difficulty: 2
      stamina: 4
      begin: "{Actor} {take/takes} three breaths and {go/goes} under."
      stages:
        success: Rock slides along your back. You pull, and pull again.
        failure: You meet the roof with your head.
      failure: [{tell: "You come up where you went down, having drunk some of the way."}, {tire: 6}]
    success: [{tell: "Twelve strokes, and air."}, {move: grey-chapel}]
    mixed: [{tell: "Twelve strokes, thirteen, fourteen, and air."}, {tire: 6}, {move: grey-chapel}]
  dive-out:
    <<: *under-water
    verb: [dive, swim]
    in: grey-chapel
    success: [{tell: Your hand closes on a drowned ladder.}, {move: sump}]
    mixed: [{tell: You find the ladder with your teeth.}, {tire: 6}, {move: sump}]
  fan-air:
    verb: [fan, flap]
    target: [air, brattice, canvas]
    in: dead-end
    skill: athletics
    difficulty: 1
    begin: "{Actor} {seize/seizes} the canvas and {flap/flaps} it."
    stages:
      success: The flame lifts a little.
      failure: The canvas tears.
    success: {narrate: A thread of cold air finds its way in.}
    mixed: {narrate: The bad air is stirred.}
    failure: {tell: It is surprising how much breath that took.}
  dig-fall:
    verb: [dig, shift]
    target: [fall, rock]
    in: low-level
    skill: athletics
    difficulty: 4
    stamina: 4
    unless: &cleared {flag: fall-cleared}
    refusal: The way north is open, for now.
    begin: "{Actor} {start/starts} at the top of the fall."
    stages:
      success: A big one rolls clear.
      failure: More comes down to fill the place.
    success: [{narrate: The way north is open for ten minutes or so.}, {set: fall-cleared, for: 10m}]
    mixed: [{narrate: "The way north is open, but will not be for long."}, {set: fall-cleared, for: 1m}]
    failure: [{tell: You pull out the one that the rest were leaning on.}, {wound: bruise}]
  timber-fall:
    verb: [timber, shore, prop]
    target: [fall, hole]
    in: low-level
    skill: woodwork
    difficulty: 2
    unless: *cleared
    refusal: The way north is open, for now.
    begin: "{Actor} {sort/sorts} through the old props for three sound ones."
    stages:
      success: "The wedge goes home, and the note rises."
      failure: It is an inch short.
    success: [{narrate: Two legs and a cap. The way north will stand for an hour.}, {set: fall-cleared, for: 1h}]
    mixed: [{narrate: It creaks. The way north will stand for ten minutes.}, {set: fall-cleared, for: 10m}]
    failure: {tell: That one was all fungus.}
  squeeze-through:
    verb: [squeeze, wriggle]
    target: [through, hole]
    in: low-level
    skill: dodge
    difficulty: 4
    unless: *cleared
    refusal: There is no need. Go `north`.
    begin: "{Actor} {breathe/breathes} out, and {go/goes} into the hole arms first."
    stages:
      success: You gain the length of a rib.
      failure: Something has hold of your belt.
    success: {move: glass-pipe}
    mixed: [{tell: Most of you gets through at the first try.}, {wound: bruise}, {move: glass-pipe}]
    failure: [{tell: "You stick, and have leisure to think about the hill."}, {tire: 6}]
  hew-star:
    verb: [hew, mine, dig]
    target: [star, star-iron, lump]
    in: star-chamber
    skill: athletics
    difficulty: 9
    stamina: 5
    retry: 30m
    begin: "{Actor} {spit/spits} on both hands, and {address/addresses} the star."
    stages: &ringing
      success: It rings, on a note that you feel in your back teeth.
      failure: The blow comes back up your arms with interest.
    success: {reward: "goods:star-iron", quality: fine, repeat: true}
    mixed: {reward: "goods:star-iron", repeat: true}
    failure: {tell: There is a bright mark on it. When you look again there is not.}
  cleave-star:
    verb: [cleave, split]
    target: [star, star-iron, lump]
    in: star-chamber
    skill: smithing
    difficulty: 7
    stamina: 5
    retry: 30m
    begin: "{Actor} {hunt/hunts} over the star for a flaw, and {set/sets} an old pick head in it."
    stages: *ringing
    success: {reward: "goods:star-iron", quality: fine, repeat: true}
    mixed: {reward: "goods:star-iron", repeat: true}
    failure: {tell: The wedge joins the others.}
  hew-silver:
    verb: [hew, mine, dig]
    target: [silver, vein, ore]
    in: silver-stope
    skill: athletics
    difficulty: 4
    stamina: 4
    retry: 3m
    unless: &minded {present: overseer}
    refusal: Not under the overseer's eye. You could `bluff overseer`, or `attack overseer`.
    begin: "{Actor} {swing/swings} at the white tree."
    stages:
      success: A white flake the size of your hand leans out.
      failure: The pick skids.
    success: {reward: "goods:silver-ore", quality: fine, repeat: true}
    mixed: {reward: "goods:silver-ore", repeat: true}
    failure: {tell: It glitters beautifully. It is mica.}
  bluff-overseer:
    verb: [bluff, relieve, persuade]
    npc: overseer
    skill: persuasion
    difficulty: 3
    retry: 1m
    begin: "{Actor} {apologise/apologises} for being so late, and {ask/asks} where to sign."
    stages:
      success: "Hope dawns on him, horribly."
      failure: "He blows his nose, and thinks."
    success:
      - narrate: The overseer weeps a little, hands over his key, and goes off down the planks.
      - {reward: level-key, repeat: true, unless: {carrying: level-key}}
      - {set: overseer-off, for: 5m}
    mixed:
      - narrate: The overseer says that he will just go and check, and will be two minutes.
      - {set: overseer-off, for: 2m}
    failure: {tell: '"They''d have sent someone stupider," he says, with regret.'}
  unlock-irons:
    verb: [unlock, pick, free]
    target: [irons, chain, lock, miners, brothers]
    in: silver-stope
    skill: lockpicking
    difficulty: 2
    if: {present: captive}
    unless: {present: overseer, hidden: false}
    refusal: >-
      It needs somebody in the irons, and nobody watching you. You could `hide`, `bluff overseer` or
      `attack overseer`.
    begin: "{Actor} {kneel/kneels} to the lock on the chain."
    stages:
      success: The spring gives a little.
      failure: He shifts his foot.
    success: &freed
      - narrate: The chain runs out through the ringbolt. Two thin men look at their ankles, and bolt.
      - set: struck-irons
      - {set: brothers-out, for: 2m}
    mixed: *freed
    failure: {tell: It is full of grit. One of them suggests a prayer.}
  strike-irons:
    verb: [strike, break]
    target: [irons, chain, rivets]
    in: silver-stope
    skill: axes
    difficulty: 2
    stamina: 3
    if: {present: captive}
    unless: *minded
    refusal: >-
      It needs somebody in the irons, and the overseer gone. You could `bluff overseer` or
      `attack overseer`.
    begin: "{Actor} {borrow/borrows} a hammer, and {ask/asks} everybody to keep very still."
    stages:
      success: The rivet head begins to curl.
      failure: "You hit the floor, thank goodness."
    success: *freed
    mixed: *freed
    failure: {tell: '"That was near," says the miner politely.'}
  talk-round:
    verb: [coax, persuade]
    target: [brothers, joss, perrin]
    in: adit
    skill: persuasion
    difficulty: 1
    if: {missed: pegs, on: pegs}
    refusal: Nobody is hanging back.
    begin: "{Actor} {mention/mentions}, in the direction of the dark, that there is dumpling."
    stages:
      success: Somebody's stomach answers.
      failure: They say that they will pray on it.
    success: {tell: "There is a whispered discussion of doctrine, and then they come."}
    mixed: {tell: They come with a sack over their heads.}
    failure: {tell: They begin another verse.}
