# The road to Cold Howe, and what the Quenchers are doing there.
name: The Moor
outdoors: true

flags:
  rite-finished: world    # these two let the rite move the faction only now and then
  rite-broken: world

rooms:
  peat-cuttings:
    name: Peat Cuttings
    description: >-
      Black trenches cross the way, brim full, with stacks of turf drying between them. You can
      `journey` on, and `fulfill` once the end is in reach. North, the gate lamp would still guide
      you home.
    variants:
      - if: &snow {track: long-cold, at_least: 3}
        add: The stacks have all been carried off to the hold, wet or dry.
    details:
      trenches: They look exactly like paths.
      turf: Next winter's warmth, if it is only one winter.
      lamp: A grain of yellow, a long way back.
      stacks: Each bears its owner's mark, and some a grey circle.
    exits: &home
      north: {to: causeway, oneway: true}
    patches:
      - {herb: bog-myrtle, rare: amber-myrtle, stock: 6, regrow: 10m}

  ford:
    name: Drowned Ford
    description: >-
      A river the colour of tea slides over what used to be a bridge. Half a cart stands in the
      middle as a marker. You can `journey` on, or give up and follow the water north to the hold.
    variants:
      - if: *snow
        add: Ice has grown out from both banks, and left the worst part open.
    details:
      river water banks ford: Thigh deep, and so cold that it feels hot.
      bridge: It is still there, and quite sound, two feet down.
      cart marker: Keep to the left of it. The carter kept to the right.
      ice: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    exits: *home

  grey-wethers:
    name: The Grey Wethers
    description: >-
      Hundreds of boulders lie about in the heather, all the size of sheep and all facing one way.
      Lost shepherds have been known to count them. One has a basin in its back, with a few pins at
      the bottom. You can `journey` on, or keep their tails behind you and go north to the hold.
    variants:
      - if: *snow
        add: In the snow, one or two of them turn out to be sheep.
    details:
      boulders sheep: The ice left them here, on an earlier visit.
      heather: Flattened on the lee side of each, where somebody has sat out a night.
      basin pins: A pin buys a dry crossing. The basin is full of rain.
      snow: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    exits: *home

  last-cairn:
    name: The Last Cairn
    description: >-
      This cairn is twice the height of the rest, from all the people who found a reason to linger
      here. The howe looms and vanishes in a mist of its own. You can `journey` on to be surer of the way,
      `fulfill` to make for the far end, or take the long slope north to the hold.
    variants:
      - if: *snow
        add: Snow has made it into a tall person, waiting.
    details:
      cairn: You add a pebble. It seems rude not to.
      howe: Too round to be a hill, and too big to be anything else.
      mist: It moves against the wind.
      slope: It goes north, and down, and in the end home.
      snow: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    exits: *home

  howe-foot:
    name: Foot of Cold Howe
    description: >-
      The mound goes up like the side of a bowl, broken on this face by a grey crag. A passage
      roofed with slabs leads in, and the mud before it is printed with bare feet. A spring rises
      by the entrance, and a sledge track runs north, downhill all the way to the hold.
    variants:
      - if: *snow
        add: The snow round the entrance has been swept into a ring.
    details:
      entrance: You would have to stoop, which was the idea.
      feet prints: Some of them are bleeding.
      mound: Frost lies on it at midsummer.
      passage: It is dark inside, and somebody in there is humming.
      slabs: Each would take forty men to lift. There were never forty men here.
      mud: The prints going in are deeper. They were carrying pails.
      spring: The water does not freeze, though it is cold enough.
      track: Too steep and greasy to come up by, but a quick way home.
      snow: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    exits:
      in: chamber
      north: {to: causeway, oneway: true}
    items: [torch, rations]
    climbs:
      crag:
        to: summit
        height: 9
        ledges: {6: eyrie}
        description: Sound rock, but it is a long way to the first rest.

  eyrie:
    name: Raven's Shelf
    description: >-
      A shelf as wide as a bed runs under an overhang, littered with small bones. Roseroot has
      wedged itself into the back, out of reach of everything but you.
    variants:
      - if: *snow
        add: The raven has gone to the hold, where things are dying more conveniently.
    details:
      overhang: There is a way round it on the left.
      bones: Lambs, chiefly.
      shelf: It slopes outwards, just enough to keep you thinking.
      raven: It is out. It has left its plate.
    patches:
      - {herb: roseroot, rare: golden-roseroot, stock: 4, regrow: 20m}

  summit:
    name: Crown of the Howe
    description: >-
      Seven uprights lean together over a hollow of fused, glassy rock. This is where the lightning
      fell, and where the founders scooped up the Ember. Far to the north you can see one yellow
      speck, which is the gate lamp.
    variants:
      - if: *snow
        add: No snow lies inside the stones, and a hare is sheltering there with a fox.
    details:
      uprights stones: They are warm on the inner side.
      hollow: Smoke from the chamber below leaks up through a crack in it.
      rock: Green and bubbled, like the bottom of a bottle.
      speck lamp: It seems very little to set against all this.
      hare fox: Both come here in hard weather, and neither mentions it.
      snow: It comes with the Long Cold, from the south, and finds nothing out here to stop it.

  chamber:
    name: The Cold Hearth
    outdoors: false
    dark: true
    description: >-
      The passage opens into a beehive of dry masonry, furred with frost. In the middle is a
      hearth the twin of the one in the hold, where a stolen coal smokes inside a ring of pails.
      Verses are cut round the wall.
    details:
      masonry wall: No mortar, and no gap that would take a knife.
      frost: It all points towards the hearth.
      hearth: What is done to this one, the Quenchers believe, is done to the other.
      coal: It is from the Ember, and it is having a hard time.
      pails ring: Ordinary pails. That is somehow the worst of it.
      verses: The founders' kindling song. Anyone with their letters could recite it.
      passage: Grey daylight at the far end. That way is `out`.
    npcs:
      - {npc: quencher, count: 3, unless: {done: circle}}

items:
  brand:
    name: Hearthward's brand
    description: A staff of bog oak with an iron cage at the end. It burns for hours.
    supply: light
    die: d12

npcs:
  quencher:
    name: grey Quencher
    description: Grey wool, bare feet, and a pail held in both hands.
    stands: A Quencher stands humming over a pail.
    greeting: Hush. It is nearly asleep.
    topics:
      pail: From our own spring. It has never been set down, and nor have I.
      ember, coal, fire: We do not hate it. You would not hate a child that had been kept up too late.
      camp, sele, mother sele: Mother Sele puts it better. Go south from the causeway, past the sheepfold.

journeys:
  road:
    name: The Cairn Road
    rank: dangerous
    description: Across the moor, between the hold and Cold Howe.
    from: causeway
    to: howe-foot
    waypoints: [peat-cuttings, ford, grey-wethers, last-cairn]
    perils:
      - - tell: The ground quakes, and takes you to the waist. Getting out takes most of your strength.
        - tire: 8
      - - tell: Sleet comes in flat. You walk into a cairn, which at least is on the road.
        - wound: bruise
      - - tell: A lean grey dog walks beside you for a mile, until you think of something to give it.
        - take: rations
    strong: {tell: You come in dry-shod with daylight to spare.}
    weak:
      - tell: You arrive worn out, on your hands and knees for the last of it.
      - tire: 10
    miss: {tell: "The shape in the mist is only another cairn. But from its top you see a sheep track."}
    moves:
      - journey: road
        if: {missed: road}
        settles: weak
        hint: Follow the sheep track. One more good leg will do it, so `journey`.

quests:
  coal:
    name: The Stolen Coal
    rank: formidable
    description: Find out what the Quenchers are doing at Cold Howe, and undo it.
    offered_by: hearthward
    offer: >-
      "A coal was taken from this pit, and the Ember has been sinking since. It has gone to Cold
      Howe. Go south from the gate, with food and a light, and bring me back some hope."
    fulfill_in: [town:hall, summit]
    moves:
      - {journey: road, repeat: true, hint: "South of the gate, `journey`. Every leg counts."}
      - {enter: chamber, hint: "At the foot of the howe, go `in` with a light."}
      - {step: circle, at: 4, by: 2, hint: "In the howe, break the rite: `kick pails`."}
      - climb: howe-foot/crag
        by: 2
        hint: See where the Ember was first lit. At the foot of the howe, `climb crag`.
      - {attempt: heckle, hint: "When he comes to the market, `heckle preacher`."}
      - attempt: town:split-wood
        if: {missed: coal}
        settles: weak
        hint: Feed the Ember by hand. In the Hearth Hall, `split wood`.
    strong:
      - announce: The Ember stands up in a clear flame, and every hearth in the hold draws better.
      - {mark: long-cold, by: -1}
      - {mark: quenchers, by: -2}
      - reward: brand
      - pay: 60
      - {teach: lore, by: 3}
    weak:
      - tell: The Ember steadies. But the Quenchers have a martyr's tale now, and you are in it.
      - {mark: long-cold, by: -1}
      - mark: quenchers
      - reward: brand
      - pay: 45
    miss:
      - tell: >-
          Nothing answers. Perhaps it never was the coal. You remember what Ysolt says of the
          Ember, that it is only a fire, and what a fire wants is wood.

tracks:
  rite:
    name: The Quenching Rite
    kind: timer
    description: When it is finished, the stolen coal goes out.
    rooms: chamber
    dormant: true
    every: 40s
    steps:
      2: {narrate: The humming drops a tone. The first pail is tipped.}
      4:
        - narrate: The second pail is tipped, and the cold gets in behind your eyes.
        - tire: 4
      6:
        - tell: The last pail is tipped. Gentle, freezing hands lead you out into the day.
        - {mark: quenchers, unless: {flag: rite-finished}}
        - {set: rite-finished, for: 6h, unless: {flag: rite-finished}}
        - move: howe-foot
        - reset: circle
        - reset: rite
  circle:
    name: Breaking the Circle
    kind: progress
    description: Spoil the rite before it ends. Every failure hastens it.
    rooms: chamber
    opposed_by: rite
    reset: 5m
    moves:
      - {attempt: recite, repeat: true, hint: "`recite verses` against the humming."}
      - {attempt: kick-pails, repeat: true, hint: "`kick pails` over."}
      - {attempt: shame, repeat: true, hint: "`shame quencher` into going home."}
    steps:
      4:
        - narrate: The humming falls apart. The Quenchers look at their feet, and the coal flares.
        - {mark: quenchers, by: -2, unless: {flag: rite-broken}}
        - {set: rite-broken, for: 1h, unless: {flag: rite-broken}}
        - reset: rite

triggers:
  rite-begins:
    when: {enter: chamber}
    unless: [{on: rite}, {done: circle}]
    do:
      - narrate: The humming swells. You are just in time, or they were waiting for a witness.
      - start: rite
  kindling-word:
    when: {say: kindle, in: summit}
    once: character
    do:
      - tell: The seven uprights give the word back, and for a moment you are warm right through.
      - {teach: lore, by: 2}

attempts:
  recite:
    verb: [recite, sing]
    target: [verses, song]
    in: chamber
    skill: lore
    <<: &during-the-rite
      difficulty: 1
      if: {on: rite}
      refusal: No rite is going on.
    begin: "{Actor} {read/reads} out the kindling song."
    success: {tell: "The refrain is one word, KINDLE. It says that it should be said on the summit."}
    mixed: {tell: You lose your place under the frost.}
    failure: {tell: You find that you are humming too.}
  kick-pails:
    <<: *during-the-rite
    verb: [kick, spill]
    target: pails
    in: chamber
    skill: athletics
    begin: "{Actor} {run/runs} at the ring of pails."
    success: {narrate: A pail goes clattering down the passage.}
    mixed: {tell: That one is frozen to the floor.}
    failure: {narrate: "A pail goes over, straight towards the hearth."}
  shame:
    <<: *during-the-rite
    verb: [shame, persuade]
    in: chamber
    npc: quencher
    skill: persuasion
    begin: "{Actor} {ask/asks} the youngest Quencher who is minding her children."
    success: {narrate: One voice drops out of the humming.}
    mixed: {tell: She shuts her eyes.}
    failure: {tell: '"I am doing it for them," she says.'}
