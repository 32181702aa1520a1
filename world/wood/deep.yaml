# Over the beck: game, wolves, and the boar. The thorns can be cut, crawled under or climbed over.
flags:
  boar-eased: character
  boar-drowsy: character
  knows-thorns: character

rooms:
  ride:
    name: The Green Ride
    description: >-
      A broad grass track runs west between oaks that meet overhead, and the light comes down green.
      A woodman's cart stands where it was left, with a birch growing through it. There are antlers
      over a gate at the far end. A bell-cote shows among yews to the north, and to the south the
      trees open on a lawn.
    variants:
      - if: &snow {track: moor:long-cold, at_least: 3}
        add: The leaves have frozen on the trees without turning, and they chime.
    details:
      grass track: Kept short by deer.
      oaks trees light: Osric dreams about them.
      cart: One side has been stove in, from below.
      birch: About nine years old.
      antlers gate: That is the forester's lodge.
      bell-cote yews: No bell, and a good deal of yew.
      lawn: Something russet lifts its head there, and looks at you.
    exits:
      north: chapel
      south: lawn
      west: lodge

  chapel:
    name: Roofless Chapel
    description: >-
      The founders built this before they built the wall, and seem not to have come back to it. Two
      yews have shouldered in at the east end. One long slab is cut with names, under a fur of moss,
      and wild bees go in and out of a crack above the altar. A path climbs north into pines, past a
      wolf's skull on a stake.
    variants:
      - if: *snow
        add: Snow has drifted into the nave, and lies everywhere but on the slab.
    details:
      yews: Slow, red and poisonous. A patient hand could `cut yew` for a bow stave.
      slab names moss: >-
        Twelve households, in two columns. Nine are worn by fingers. The other three have been gone
        over with a chisel, though not very hard, as if whoever did it kept stopping.
      bees crack comb: Black comb hangs just inside. You could `rob comb`, quietly.
      altar: A plain block, with a hollow for a lamp. There is no soot in it.
      skull stake: >-
        Isbel's way of saying that the pines are not safe. The teeth are as long as your finger
        joint.
      path pines: Red with needles, and very quiet.
      wall walls chapel nave: Good work as far as the eaves, where they seem to have lost heart.
      snow: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    exits:
      north: pines
    patches:
      - {herb: feverfew, rare: rare-feverfew, stock: 6, regrow: 8m}

  lawn:
    name: Deer Lawn
    cover: -10
    description: >-
      Five acres of fine turf lie open to the sky, and every tree round the edge is trimmed level at
      the height of a deer's reach. A block of salt has been licked to the shape of a saddle. In a
      lime tree there is a plank seat, for someone who means to sit very still. A smell of garlic
      comes up from the west.
    variants:
      - if: *snow
        add: The deer have scraped the snow into heaps, and started on the bark.
    details:
      turf lawn: Sprinkled with what look like currants.
      trees bark: As neat as if a gardener had been round with a rule.
      salt block: >-
        From Saltby, at the end of the east road. It costs Isbel more than her own dinners.
      lime plank seat: You can `climb lime` to it.
      snow: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    exits:
      west: dell
    npcs:
      - {npc: stag, wanders: [ride, dell]}
      - {npc: hind, count: 2}
    climbs:
      lime:
        to: high-seat
        height: 3
        description: Someone has cut steps, for longer legs than yours.

  high-seat:
    name: The High Seat
    cover: 30
    description: >-
      A plank is wedged across two boughs, with a rail to stop you when you doze. From here you look
      over the lawn and down into the thorns, where a tunnel comes out. A tally has been cut along
      the rail, one notch for each night.
    variants:
      - if: *snow
        add: Every trail in the wood is written out below you in the snow.
    details:
      plank boughs: Worn to fit one person exactly.
      rail tally notches: You give up at six hundred.
      thorns tunnel: Whatever made it is as wide as a door, and goes round nothing.
      lawn wood trails: The deer have forgotten you already.
      snow: When the Long Cold comes it gets in among the trees last, and is the last to leave.

  lodge:
    name: Forester's Lodge
    safe: true
    description: >-
      A log house stands inside a paling that has been mended in many places, all at the same
      height. Hides are pegged on frames in the yard, and a straw target has a hole through the
      middle of its middle. Over the door hangs six feet of broken spear shaft. The ride ends here,
      but a trod goes south to the dell.
    variants:
      - if: {done: old-harrow}
        add: The gate has been left open, and somebody has planted beans outside the paling.
      - if: &bitter {track: moor:long-cold, at_least: 4}
        add: Wolf tracks go round the paling, and round again.
    details:
      log house door: One room, and one chair in use out of two.
      paling gate: Mended at about the height of your hip.
      hides frames yard: Scraped so thin and even that you can see the light through them.
      straw target hole: She has only ever needed the one hole.
      spear shaft: Good ash, snapped a hand below the socket. The head is elsewhere.
      trod: One person wide, and used daily.
      ride dell: The one is east and the other south, and she can see down both from her chair.
      beans: She has had the seed for nine years, and nowhere safe to put it.
    exits:
      south: dell
    npcs: [isbel]

  dell:
    name: Ramson Dell
    description: >-
      Wild garlic fills the hollow from side to side, white over green, and squeaks underfoot. A
      spring comes out beneath a mossy rock. Someone has built a cairn beside it and keeps it
      weeded. To the west the ground has been turned over as if by a drunken ploughman, all the way
      to a wall of thorn.
    variants:
      - if: *snow
        add: The spring has kept one patch green, about the size of a blanket.
    details:
      spring rock: Cold and sweet, with an aftertaste of garlic, like everything here.
      cairn: A slate says ANSTY, FORESTER. HE GOT THIS FAR.
      ground hollow: Stones the size of loaves have been flicked aside.
      wall thorn: Blackthorn, twelve feet high.
    exits:
      west: brake
    patches:
      - {herb: ramsons, rare: rare-ramsons, stock: 10, regrow: 5m}
      - {herb: woundwort, rare: rare-woundwort, stock: 6, regrow: 8m}

  pines:
    name: Weeping Pines
    cover: 5
    description: >-
      Red trunks go up bare for sixty feet, and the needles underfoot swallow every sound. Old cuts
      in the bark are clotted with resin. The tapper's pots lie where he dropped them. Uphill to the
      north are grey rocks and a reek of dog: the wolves there will attack on sight. A deer path
      slants away southwest.
    variants:
      - if: *bitter
        add: The cold has brought the pack down from the rocks. So far, they are only looking.
    details:
      trunks bark cuts: Herringbone scars, each with a long amber tear.
      needles spoor tracks: You could walk up behind anything here, and so could anything.
      pots: Three together, then one, then one a long way on.
      rocks: Go armed, go in company, or `sneak north`.
      deer path: It keeps well clear of the rocks, and comes down by the lodge.
      wolves pack: You cannot see any. That is how it is done.
    exits:
      north: wolf-rocks
      southwest: {to: lodge, back: northeast}
    patches:
      - {herb: goods:resin, name: run of resin, stock: 10, regrow: 3m}
    npcs:
      - {npc: lean-wolf, count: 2, if: *bitter}

  wolf-rocks:
    name: Wolf Rocks
    cover: 10
    description: >-
      Slabs of gritstone lie heaped on the ridge like dropped plates, and the flat ones are polished
      with lying on. Bones are scattered down the slope. Under the biggest slab a hole leads in, and
      what lives there is larger than what lives out here, and no more patient. Westward, a gully drops away behind
      the thorns.
    variants:
      - if: *snow
        add: The snow is trodden yellow and pink.
    details:
      slabs gritstone rocks: Warm on top, where somebody has just got up.
      bones slope: Deer, sheep, deer, a boot.
      hole: Grey hairs are caught in the roof of it, higher than you would wish.
      gully: Loose and steep. You could get down it, but not up.
      ridge thorns: From up here you can see over the brake, to beeches and a great deal of mud.
      snow: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    exits:
      in: den
      west: {to: beeches, oneway: true}
    npcs:
      - {npc: wolf, count: 2}

  den:
    name: The Den
    dark: true
    outdoors: false
    cramped: true
    description: >-
      You go in on your elbows, and it opens just enough to crouch. The floor is felted with hair,
      and the air is as warm as breath because that is what it is. Generations of cubs have dragged
      things in here to chew, and the heap at the back is not all bones.
    details:
      floor hair: A hand deep. It is the best bed in the wood.
      heap bones: A pedlar's pack is sticking out of it.
    items: [pack]
    npcs: [she-wolf]

  brake:
    name: The Thorn Brake
    description: >-
      Blackthorn bars the way west, with spines as long as nails. You might hack a way in, or crawl
      along the tunnel that something has bored through the bottom. A fallen pine leans across the
      top like a ladder. Rags of several different coats hang on the near side, and the pigs beyond
      do not wait to be provoked.
    variants:
      - if: *snow
        add: Each spine is sheathed in ice, which has not made it blunter.
    details:
      blackthorn thorns spines: The tips break off in you and go bad.
      tunnel: The sides are combed with bristles.
      rags coats: All were leaving at the time.
      pigs: You can hear them, on the other side. They can hear you.
      ice: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    climbs:
      pine:
        name: fallen pine
        to: beeches
        height: 5
        description: The bark comes off in plates, and the thorns are waiting underneath.
    exits:
      west:
        to: beeches
        oneway: true
        if: {flag: knows-thorns}
        refusal: You could `hack thorns`, `slash thorns` with a blade, `crawl tunnel` or `climb pine`.

  beeches:
    name: Beech Hanger
    description: >-
      Inside the thorns it is like a great grey hall, floored with mast. Nothing grows beneath the
      beeches, and every trunk is rubbed smooth and muddy to the height of your chest. An old sawpit
      lies to the north. From the west come the grunts of a young boar that attacks on sight, and the
      tunnel leads back east.
    variants:
      - if: *snow
        add: The snow has been rooted into brown furrows from end to end.
    details:
      beeches trunks: The mud is at your chest. That is the height of his shoulder.
      mast floor furrows: Three-cornered nuts, by the cartload. It is why he is the size that he is.
      rubbings mud: On every tree it is the left side that he has rubbed, and there is blood in it.
      thorns tunnel: From this side the spines all point the way that you are going.
      sawpit: A long hole with a beam over it.
      snow: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    exits:
      east: {to: brake, oneway: true}
      north: sawpit
      west: wallow

  sawpit:
    name: Old Sawpit
    description: >-
      The last sawyers to work here left a beech half cut, with the saw still in it. The pit beneath
      is silted to half its depth, and lies square across a beaten run. A stack of oak offcuts has
      weathered as hard as horn. The run goes on southwest, behind the wallow, to where the hollies
      are.
    variants:
      - if: *snow
        add: Snow has smoothed the pit over very prettily.
    details:
      beech saw: Seven feet of rust. One handle has been bitten off.
      pit: Dug out again, it would hold a horse, or annoy a boar.
      run: He comes this way every dusk, and has never been known to step aside.
      stack offcuts stakes oak: They would take a point.
      hollies: Black, and very close together.
      snow: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    exits:
      southwest: {to: lair, back: northeast}

  wallow:
    name: The Wallow
    description: >-
      A spring has been trampled into half an acre of grey porridge, with hollows in it like the
      moulds for bells. The stink makes your ears ring. Among the small slots round the edge is one
      line of prints that you could stand a mug in, going west into the hollies.
    variants:
      - if: *snow
        add: It steams in the frost.
    details:
      mud porridge spring: Good for the skin, if you have two inches of it.
      hollows moulds: You can count the bristles in the impression.
      slots prints: You could `read slots`, if you were left in peace.
      hollies: Something in there is breathing, about six times a minute.
      frost: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    exits:
      west: lair
    npcs: [boar]

  lair:
    name: Harrow's Bed
    cover: 10
    description: >-
      Hollies close overhead, round a mound of bracken as big as a hayrick that has been slept flat.
      Axe heads, a dog's collar and a good many arrows have been trodden into the floor. It is oddly
      peaceful. He lets nothing else come here, so wrens nest within a foot of the ground. His
      son, in the wallow to the east, attacks on sight.
    variants:
      - if: {flag: boar-eased}
        add: There is a new hollow in the bracken. He has been sleeping on his left side.
      - if: *snow
        add: No snow gets through the hollies, and his heat keeps off the frost.
    details:
      hollies: The lower leaves have given up having prickles.
      bracken mound bed: >-
        He cuts it and carries it himself, and changes it oftener than the alehouse does.
      axe heads arrows floor ground: Nine years of people being brave.
      collar: It says BOLD.
      wrens nest: They pick his ticks, and scold him.
      snow frost: >-
        When the Long Cold comes it gets in among the trees last, and is the last to leave.
    npcs: [harrow]

items:
  pack:
    name: pedlar's pack
    description: Oiled canvas over a frame, much chewed, with a stout little lock.
    fixed: true
    lock: rough
    items: [pedlar-coins, burning-glass]
  pedlar-coins: {name: twist of coins, coins: 22}
  burning-glass:
    name: reading glass
    description: >-
      A lens in a horn rim. Small things, looked at through it, turn out to have been trying to tell
      you something.
    keywords: lens
    weight: 0.1
    value: 30
    goods: tools
    tool: lore
    quality: fine
  venison:
    name: haunch of venison
    plural: haunches of venison
    description: Dark and lean. It will see you a long way down a road.
    keywords: [meat, food]
    weight: 2
    value: 8
    goods: provisions
    supply: rations
    die: d10
  tusk:
    name: boar's tusk
    description: A yellow half circle, whetted on its fellow until it would shave you.
    weight: 0.3
    value: 14
    goods: hides
  boar-spear:
    name: Ansty's boar spear
    description: >-
      A leaf of old steel with a crossbar behind it, on a new shaft. The edge has been nine years in
      a warm place, and is as bright as the day it went in.
    weight: 3
    value: 140
    goods: weapons
    weapon: spears
    heft: heavy
    two_handed: true
  wolfskin:
    name: wolfskin cloak
    description: Two pelts, with the hair inwards. Whoever has one can cross the moor in any frost.
    weight: 2.5
    value: 60
    goods: [armour, leather]
    armour: light

recipes:
  wolfskin:
    skill: leatherwork
    makes: wolfskin
    materials: [{item: goods:wolf-pelt, count: 2}, goods:sinew]

npcs:
  isbel:
    name: Isbel
    keywords: [forester, huntress, woman]
    description: >-
      Thirty or so, and weathered like a gatepost. She looks slightly to one side of you, as she
      would with anything that she did not want to startle.
    stands: Isbel the forester is scraping a hide, and has known about you since the beck.
    greeting:
      - if: {on: old-harrow, track: old-harrow, at_least: 6}
        unless: {missed: old-harrow}
        say: That's as ready as anyone's been. `fulfill` when you have the stomach.
      - if: {done: old-harrow}
        say: I slept till noon yesterday. I didn't care for it, but I mean to try again.
      - if: {missed: old-harrow}
        say: He's changed his round. So you do what I do. Up the lime on the lawn, and `sit up`.
      - You walk like a cart. I buy hides, and I teach those who can keep quiet.
    topics:
      boar: &isbel-boar
        - if: {done: old-harrow}
          say: >-
            The iron's out of him, and the wood's the quieter for it. I'd still not tread on his
            tail.
        - >-
          Nine years ago he was only a big pig. Since then he's killed four men and shut half the
          wood. Don't fight him unless you're a master, or there are several of you and you aren't
          fond of each other.
      harrow, pig, work: *isbel-boar
      father: &isbel-father >-
        He got as far as the dell. I've had that boar under my arrow eleven times since, and each
        time he was crying. I didn't know they could.
      spear: *isbel-father
      thorns, pine, gully, brake: >-
        South, then west. Hack through, crawl under or go over by the pine. There's a gully from the
        wolves' rocks too, if you like wolves.
      wolves, rocks, den: >-
        Two on the rocks and the old bitch below. A fair spearman can take one. They don't come as
        one.
      deer, hinds, stag, horn, sinew, hunting: &isbel-deer >-
        Take what you'll use. The hinds will run and the stag won't. Hide, horn and sinew all sell
        in the hold.
      hides: *isbel-deer
      cloak, pelts, wolfskin: Two wolf pelts and a sinew, and `craft wolfskin`. You'll want one when the Cold comes.
      yew: In the chapel. Cut from the north side, and say thank you.
      chapel, names, slab, hermit: >-
        There's three names on that slab somebody was ashamed of. The hermit above the crags asks
        after them.
      lime, lawn, seat: >-
        East, then south. I've spent six hundred nights up that tree, and I can't recommend it.
    shop:
      sells: [{item: arrows, stock: 4}, {item: venison, stock: 2}]
      deals_in: hides
    teaches:
      bows: {up_to: 90, price: 18, say: "You keep letting go. Just stop holding on."}
      spears: {up_to: 85, price: 18, say: "Butt in the ground, and let him do the work."}
      leatherwork: {up_to: 85, price: 14, say: "It was a shape once. Cut with that."}
  stag:
    name: red stag
    keywords: deer
    description: Twelve points, and aware of each of them.
    stands: A red stag stands with his chin up, chewing.
    temper: fierce
    prowess: 42
    natural: antlers
    toughness: 10
    nerve: 80
    loot: [goods:hide, goods:horn, goods:horn, goods:sinew, venison]
    renew: 8m
    every: 2m
  hind:
    name: red hind
    keywords: deer
    description: Her ears work separately, and one of them is on you.
    stands: A red hind grazes, a mouthful at a time.
    temper: timid
    prowess: 25
    natural: hooves
    heft: light
    toughness: 5
    nerve: 90
    loot: [goods:hide, goods:sinew, goods:tallow]
    renew: 5m
  wolf: &wolf
    name: grey wolf
    description: >-
      Longer in the leg than any dog, and with nothing in its face that wants to be liked.
    stands: A grey wolf gets up from a slab, in no hurry.
    temper: cunning
    hostile: true
    prowess: 38
    natural: fangs
    toughness: 7
    nerve: 90
    allies: [wolf]
    loot: [goods:wolf-pelt, goods:sinew]
    renew: 6m
    tells:
      guarded: "{The actor} backs off a pace, head low."
      steady: "{The actor} trots round you, looking at your legs."
      bold: "{The actor} comes in stiff-legged, with its lip lifted."
      reckless: "{The actor} gathers its haunches under it."
  lean-wolf:
    <<: *wolf
    name: starving wolf
    description: Its coat is two sizes too big. It is working out whether it has the strength.
    stands: A starving wolf watches from a little way off.
    hostile: false
    prowess: 30
    toughness: 5
    allies: [lean-wolf]
  she-wolf:
    <<: *wolf
    name: old she-wolf
    keywords: wolf
    description: >-
      White to the shoulders, with one ear. She has buried better than you, and dug them up again.
    stands: An old she-wolf lies across the back of the den.
    prowess: 60
    toughness: 11
    nerve: 100
    allies: []
    loot: [goods:wolf-pelt, goods:wolf-pelt, goods:sinew]
    renew: 12m
  boar:
    name: young boar
    keywords: pig
    description: One of the old one's sons, with the temper and a third of the weight.
    stands: A young boar heaves itself out of the mud.
    temper: savage
    hostile: true
    prowess: 46
    natural: tusks
    toughness: 10
    loot: [goods:boar-hide, goods:tallow, goods:tallow]
    renew: 8m
  harrow:
    name: Old Harrow
    keywords: [boar, pig]
    description: >-
      You took him at first for part of the hill. Behind his left shoulder is a wet, black swelling,
      with a stub of iron in the middle of it, and the tracks under his eyes are worn bald. Only a
      master of arms should think of waking him.
    stands: Old Harrow lies on the bracken, groaning in his sleep.
    greeting:
      do:
        tell: One ear turns towards you. You find that you have nothing to add.
    temper: savage
    prowess: 82
    skills: {awareness: 45, dodge: 50}
    natural: tusks
    heft: heavy
    toughness: 26
    nerve: 100
    loot: [goods:boar-hide, goods:boar-hide, tusk, tusk, goods:tallow]
    renew: 5m
    tells:
      guarded: "{The actor} swings his bad shoulder away from you."
      steady: "{The actor} champs, whetting one tusk on another."
      bold: "{The actor} rakes up a barrowload of earth."
      reckless: "{The actor} screams, and drops his head."

attempts:
  cut-yew:
    verb: [cut, chop, gather]
    target: [yew, yews, stave]
    in: chapel
    skill: woodwork
    difficulty: 2
    modifier: 20
    retry: 4m
    begin: "{Actor} {sight/sights} along one limb of the yew after another."
    stages:
      success: The cut runs true.
      failure: The grain wanders off.
    success:
      - tell: Six feet without a knot, and it cleaves into two.
      - {reward: goods:yew-wood, count: 2, repeat: true}
    mixed:
      - tell: It has a kink, but a bowyer could argue with that.
      - {reward: goods:yew-wood, repeat: true}
    failure:
      tell: The grain goes round it like a stair. Firewood.
  rob-comb:
    verb: [rob, steal, gather]
    target: [comb, bees, hive, wax, beeswax, honey]
    in: chapel
    skill: stealth
    difficulty: 2
    modifier: 10
    retry: 4m
    begin: "{Actor} {slide/slides} one arm into the crack, very slowly."
    stages:
      success: Your fingers close on something warm and heavy.
      failure: The hum goes up a tone.
    success:
      - tell: You are out again before anyone has thought to ask your business.
      - {reward: goods:beeswax, count: 2, repeat: true}
      - {reward: honey, repeat: true}
    mixed:
      - tell: You get a fistful of old comb, and a short start.
      - {reward: goods:beeswax, repeat: true}
    failure:
      - tell: These bees have never been told any news, and have no manners at all.
      - tire: 6
  hack-thorns: &hack
    verb: [hack, cut, chop]
    target: [thorns, blackthorn, brake]
    in: brake
    skill: axes
    difficulty: 3
    stamina: 3
    begin: "{Actor} {lay/lays} into the blackthorn."
    stages:
      success: A whole bush comes away.
      failure: A branch whips back.
    success:
      - tell: You cut a slot and go through it sideways. It springs shut behind you.
      - move: beeches
    mixed: &scratched
      - tell: You get through, less some skin.
      - wound: bruise
      - move: beeches
    failure:
      - tell: The thorn gives way, and then gives it back.
      - tire: 4
  slash-thorns:
    <<: *hack
    verb: [slash, slice]
    skill: blades
    modifier: -10

  crawl-tunnel:
    verb: [crawl, enter]
    target: [tunnel, thorns, under]
    in: brake
    skill: dodge
    difficulty: 3
    begin: "{Actor} {go/goes} into the tunnel on hands and knees."
    stages:
      success: You gain a length.
      failure: Something has you by the collar. It is a thorn.
    success:
      - tell: You keep your elbows in and your mind off what uses it.
      - move: beeches
    mixed: *scratched
    failure:
      - tell: >-
          Something is coming the other way. You had not known that you could crawl backwards so
          fast.
      - tire: 4

triggers:
  through-the-thorns:
    when: {enter: beeches}
    unless: {flag: knows-thorns}
    do:
      - tell: From this side you can see a gap that will let you come and go through the brake.
      - set: knows-thorns

  den-ahead:
    when: {enter: wolf-rocks}
    do:
      tell: Something far worse than these is awake in the hole, and will attack anyone that it sees.
