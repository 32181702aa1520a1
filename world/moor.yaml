# The road to Cold Howe, and the two slow threats that change the hold.
name: The Moor

flags:
  rite-finished: world    # these two let the rite move the faction only now and then
  rite-broken: world
  thaw: world

rooms:
  causeway:
    name: Causeway End
    description: >-
      The paving gives out a bowshot from the gate, at a post hung with rags. Beyond it there is
      only heather, and a line of cairns going away towards Cold Howe. Nobody crosses without
      rations, and a dole box on the post sees to it that nobody has to.
    variants:
      - if: {track: long-cold, at_least: 3}
        add: The moor is white from edge to edge.
    details:
      paving: The founders meant to go on with it next year.
      post: Travellers tie a rag on going out and untie it coming home.
      rags: There are a great many.
      heather: Knee deep, over holes that are deeper.
      cairns: Each is just too far away to see from the last.
    items: [dole-box]

  peat-cuttings:
    name: Peat Cuttings
    description: >-
      Black trenches cross the way, brim full, with stacks of turf drying between them. You can
      `journey` on, and `fulfill` once the end is in reach. South, the gate lamp would still guide
      you home.
    details:
      trenches: They look exactly like paths.
      stacks: Each bears its owner's mark, and some a grey circle.
    exits: &home
      south: {to: causeway, oneway: true}
    patches:
      - {herb: bog-myrtle, stock: 6, regrow: 10m}

  ford:
    name: Drowned Ford
    description: >-
      A river the colour of tea slides over what used to be a bridge. Half a cart stands in the
      middle as a marker. You can `journey` on, or give up and follow the water south to the hold.
    details:
      river: Thigh deep, and so cold that it feels hot.
      bridge: It is still there, and quite sound, two feet down.
      cart: Keep to the left of it. The carter kept to the right.
    exits: *home

  last-cairn:
    name: The Last Cairn
    description: >-
      This cairn is twice the height of the rest, from all the people who found a reason to linger
      here. The howe looms and vanishes in the mist. You can `journey` on to be surer of the way,
      `fulfill` to make for the far end, or take the long slope south to the hold.
    details:
      cairn: You add a pebble. It seems rude not to.
      howe: Too round to be a hill, and too big to be anything else.
      mist: It moves against the wind.
    exits: *home

  howe-foot:
    name: Foot of Cold Howe
    description: >-
      The mound goes up like the side of a bowl, broken on this face by a grey crag. A passage
      roofed with slabs leads in, and the mud before it is printed with bare feet. A spring rises
      by the entrance, and a sledge track runs south, downhill all the way to the hold.
    details:
      mound: Frost lies on it at midsummer.
      passage: It is dark inside, and somebody in there is humming.
      slabs: Each would take forty men to lift. There were never forty men here.
      mud: The prints going in are deeper. They were carrying pails.
      spring: The water does not freeze, though it is cold enough.
      track: Too steep and greasy to come up by, but a quick way home.
    exits:
      in: chamber
      south: {to: causeway, oneway: true}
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
    details:
      overhang: There is a way round it on the left.
      bones: Lambs, chiefly.
    patches:
      - {herb: roseroot, rare: golden-roseroot, stock: 4, regrow: 20m}

  summit:
    name: Crown of the Howe
    description: >-
      Seven uprights lean together over a hollow of fused, glassy rock. This is where the lightning
      fell, and where the founders scooped up the Ember. Far to the south you can see one yellow
      speck, which is the gate lamp.
    details:
      uprights: They are warm on the inner side.
      hollow: Smoke from the chamber below leaks up through a crack in it.
      speck: It seems very little to set against all this.

  chamber:
    name: The Cold Hearth
    dark: true
    description: >-
      The passage opens into a beehive of dry masonry, furred with frost. In the middle is a
      hearth the twin of the one in the hold, where a stolen coal smokes inside a ring of pails.
      Verses are cut round the wall.
    details:
      masonry: No mortar, and no gap that would take a knife.
      frost: It all points towards the hearth.
      hearth: What is done to this one, the Quenchers believe, is done to the other.
      coal: It is from the Ember, and it is having a hard time.
      pails: Ordinary pails. That is somehow the worst of it.
      verses: The founders' kindling song. Anyone with their letters could recite it.
    npcs:
      - {npc: quencher, count: 3, unless: {done: circle}}

items:
  dole-box:
    name: dole box
    description: A slate-roofed box, filled by those who got back.
    fixed: true
    lid: true
    items: [{item: rations, count: 3}]
  brand:
    name: Hearthward's brand
    description: A staff of bog oak with an iron cage at the end. It burns for hours.
    supply: light
    die: d12
  bog-myrtle:
    name: sprig of bog myrtle
    description: Sweet and resinous. It keeps off midges and fever.
    weight: 0.1
  roseroot:
    name: piece of roseroot
    description: Chewed, it puts another mile in tired legs.
    weight: 0.1
  golden-roseroot:
    name: piece of golden roseroot
    description: As old as you are, and yellow right through.
    weight: 0.1

npcs:
  hearthward:
    name: Ysolt
    keywords: [hearthward, woman]
    description: She has not slept more than two hours together for thirty years.
    stands: Ysolt the Hearthward kneels by the pit with a pair of tongs.
    greeting: Softly. You can `ask ysolt about ember`, or the Quenchers, or the cold.
    topics:
      ember: It is only a fire. But while it burns the winters end, and nobody has tried the other way.
      quenchers: >-
        They think that the cold is a debt, and grows while we put it off. They gain a little every
        few hours. Scrub out their marks, answer their preacher, or go to the howe.
      cold: It comes closer every few days. A full woodpile drives it back, so `split wood`.
  preacher:
    name: barefoot preacher
    description: He has a kind, tired face, and chilblains to the knee.
    stands: A barefoot preacher stands on the steps of the cross, with a pail.
    greeting: Are you not tired, friend, of feeding it?
    topics:
      ember: Three hundred years of forests, and it is still hungry.
      cold: One hard winter, paid in full, and then we could all sleep.
    says:
      - Who owns whom, the hold or the hearth?
      - Let it rest, and rest yourselves.
    every: 90s
  quencher:
    name: grey Quencher
    description: Grey wool, bare feet, and a pail held in both hands.
    stands: A Quencher stands humming over a pail.
    greeting: Hush. It is nearly asleep.

journeys:
  road:
    name: The Cairn Road
    rank: dangerous
    description: Across the moor, between the hold and Cold Howe.
    from: causeway
    to: howe-foot
    waypoints: [peat-cuttings, ford, last-cairn]
    perils:
      - - tell: The ground quakes, and takes you to the waist. Getting out takes an hour.
        - tire: 8
      - - tell: Sleet comes in flat. You walk into a cairn, which at least is on the road.
        - wound: bruise
      - - tell: A lean grey dog walks beside you for a mile, until you think of something to give it.
        - take: rations
    strong: {tell: You come in dry-shod with daylight to spare.}
    weak:
      - tell: You arrive in the dark, on your hands and knees for the last of it.
      - tire: 10
    miss: {tell: "The shape in the mist is only another cairn. But from its top you see a sheep track."}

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
      - {enter: chamber, hint: Go into the howe.}
      - {step: circle, at: 4, by: 2, hint: Break the Quenchers' rite.}
      - {climb: howe-foot/crag, by: 2, hint: Climb to where the Ember was first lit.}
      - {attempt: heckle, hint: Answer the preacher when he comes to the market.}
      - attempt: town:split-wood
        if: {missed: coal}
        repeat: true
        hint: Feed the Ember by hand. In the Hearth Hall, `split wood`.
    strong:
      - announce: The Ember stands up in a clear flame, and every hearth in the hold draws better.
      - {mark: long-cold, by: -1}
      - {mark: quenchers, by: -2}
      - reward: brand
      - {teach: lore, by: 3}
    weak:
      - tell: The Ember steadies. But the Quenchers have a martyr's tale now, and you are in it.
      - {mark: long-cold, by: -1}
      - mark: quenchers
      - reward: brand
    miss:
      - tell: >-
          Nothing answers. Perhaps it never was the coal. You remember what Ysolt says of the
          Ember, that it is only a fire, and what a fire wants is wood.

tracks:
  quenchers:
    name: The Quenchers
    kind: faction
    faction: The Quenchers
    description: They mean to put out the Ember, and gain ground every six hours.
    every: 6h
    cap: 1
    reset: 6h
    table: {failure: 0, strong failure: 0}
    moves:
      - {attempt: scrub-marks, repeat: true, hint: "In Cinder Street, `scrub circles`."}
      - {attempt: heckle, repeat: true, hint: "In the market, `heckle preacher`."}
    steps:
      2: {announce: A barefoot preacher has taken his stand at the Market Cross.}
      4: {announce: People in the market have begun to wear ash on their brows.}
      6: {announce: The Quenchers have broken through the crypt into the Hearth Hall.}
      8:
        - announce: The Quenchers have emptied their pails on the Ember. A corner of it still glows.
        - mark: long-cold
    afterwards:
      announce: The watch has turned the Quenchers out of the hall. They go back to the moor.
  long-cold:
    name: The Long Cold
    kind: doom
    description: A winter that means to stay. It comes a step closer every three days.
    every: 3d
    reset: 1d
    steps:
      1: {announce: "The geese have gone south, two months early."}
      2: {announce: "There is ice in the gate yard, and it is still there at noon."}
      3: {announce: Snow has covered the moor.}
      4: {announce: Snow is falling in the market.}
      5: {announce: The well has frozen. People are burning their furniture.}
      6: {announce: The Long Cold has come. The whole hold has crowded into the Hearth Hall.}
    afterwards:
      - announce: One coal lasted the night. The eaves are dripping, and the hold begins again.
      - reset: quenchers
      - {set: thaw, for: 2d}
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
  scrub-marks:
    verb: [scrub, wash]
    target: [circles, marks, chalk]
    in: town:street
    skill: athletics
    difficulty: 1
    retry: 30m
    if: {on: quenchers, track: quenchers, at_least: 1}
    refusal: Scrubbing would do no good just now.
    begin: "{Actor} {set/sets} about the chalk circles with a wet sleeve."
    success: {tell: "A door opens, and a woman comes out to help, and then another."}
    mixed: {tell: You turn the circles into smears.}
    failure: {tell: Someone is following you down the street with a piece of chalk.}
  heckle:
    verb: [heckle, answer]
    npc: preacher
    skill: persuasion
    difficulty: 1
    retry: 30m
    begin: "{Actor} {ask/asks} the preacher, loudly, how he cooks his dinner."
    success: {narrate: "Someone laughs, and the crowd remembers that it has shopping to do."}
    mixed: {narrate: The crowd enjoys both sides equally.}
    failure: {narrate: '"Raw, friend," he says, and the crowd is rather moved.'}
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
