name: The Hold

flags:
  lately-burnt: world

rooms:
  street:
    name: Cinder Street
    description: >-
      Three hundred years of ash have been trodden into this street, and the doorsteps are now a
      foot below it. An alehouse sign creaks to the west. To the east is the chandler's, whose
      thatch is a good deal newer than its neighbours'.
    variants:
      - if: {on: fire}
        add: Smoke is pouring from the chandler's door.
      - if: {done: fire}
        add: The chandler's is a steaming shell, and the neighbours are already fetching ladders.
      - if: {track: moor:quenchers, at_least: 1}
        add: Someone has been chalking grey circles on the doors.
    details:
      ash: Every hearth in the hold is lit from the Ember, and all of it ends up here.
      doorsteps: One steps down into a house in Emberhold, and so does the rain.
      sign: A heap of turf with one red eye. This is the Banked Fire.
      thatch: It is the fifth this year.
      circles: A ring with nothing in it is the Quenchers' sign for a cold hearth.
    exits:
      north: market
      west: alehouse
      east:
        to: chandlery
        unless: {done: fire}
        refusal: The embers are too hot. Give the neighbours a few minutes.

  alehouse:
    name: The Banked Fire
    description: >-
      The ceiling is low and the benches are lower. A turf fire mutters under a pot that has not
      been emptied in living memory. Over the barrels is a clean patch of wall, the shape of a jug.
    details:
      ceiling: Black, with a polished dent where tall strangers come in.
      benches: Good for a `rest`, if you are hurt or winded.
      fire: It is covered every night and woken every morning, like a grandparent.
      pot: Mutton, in the sense that a river is rain.
      barrels: One is marked ALE and the other BETTER ALE. They share a tap.
      patch: Something hung there for a very long time, and lately stopped.
    npcs: [tithe:brisa]
    items: [{item: rations, count: 3}]

  chandlery:
    name: Chandler's Shop
    description: >-
      Candles hang by their wicks from every rafter, over a copper of tallow that is always a
      little too full. A rain butt stands just inside the door, and a ladder goes up to the loft.
    variants:
      - if: {on: fire}
        description: >-
          Burning tallow is spreading from the copper across the floor, and the candles drip from
          the rafters like rain. The butt by the door is still full. Up the ladder, a child is
          coughing.
    details:
      candles: Mutton fat, twelve to the pound.
      rafters: New wood, pegged to charred wood.
      copper: It stands on three legs of different lengths.
      butt: The neighbours paid for it.
      ladder: Greasy, like everything else.
    exits:
      west: street
      up: loft

  loft:
    name: Chandler's Loft
    description: >-
      Bales of wick are stacked to the thatch, around a straw bed. A hoist door hangs open over the
      street, with a midden conveniently below.
    variants:
      - if: {on: fire}
        add: Smoke is coming up between the boards.
    details:
      bales: It would be hard to think of anything that burns better.
      bed: A boy's. He keeps his boots on and his things in a bundle.
      midden: Soft, at least. Type `hoist` to jump.
    exits:
      hoist: {to: street, oneway: true}
    npcs:
      - {npc: boy, if: {on: fire}}

  market:
    name: Market Cross
    description: >-
      A dozen stalls huddle round a cross that has lost its arms. Hammering comes from the east and
      shouted orders from the northeast, and a green door to the west smells of mint. The Hearth
      Hall stands north, the tithe house northwest, and a black track runs southeast to the mine.
    variants:
      - if: {track: moor:quenchers, at_least: 4}
        add: Half the stallholders wear a smear of ash on the brow, and will not meet your eye.
      - if: {track: moor:long-cold, at_least: 4}
        add: Snow lies on the awnings, and there is little under them but turnips.
    details:
      stalls: Wool, turnips, nails, and turnips.
      cross: The arms went to mend the well. It is still called the cross.
      door: The healer's. The paint is worn away at the height of a kick.
      track: Coal dust and hobnails.
    exits:
      east: smithy
      west: healer
      northeast: practice-yard
      north: hall
      northwest: tithe:court
      southeast: mine:adit
    items: [notice-board]
    npcs:
      - {npc: dog, wanders: [street, smithy, practice-yard]}
      - {npc: moor:preacher, if: {track: moor:quenchers, at_least: 2}}

  smithy:
    name: Smithy
    description: >-
      The forge breathes in the back of an open shed, and the anvil rings on an elm stump. Tongs
      hang in order of size. The rack for bar iron is nearly empty.
    details:
      forge: Lit from the Ember each morning, by a girl who runs the whole way.
      anvil: One corner is missing. Hedric says that you should see the other fellow.
      tongs: Nineteen pairs, each made with the one before.
      rack: Three bars and a cobweb. The mine is sending nothing up.
    npcs: [smith]

  healer:
    name: Healer's House
    description: >-
      Bunches of herbs hang so thickly that you go in stooping. There is a scrubbed table with
      straps at the corners, and a cot for afterwards. Through the back window, yarrow grows within
      arm's reach.
    details:
      bunches: None is labelled. She says that labels make people confident.
      table: Very clean. The straps have tooth marks.
      cot: You could `rest` here until your wounds close.
      window: It faces south, and is the only glass in the street.
    npcs: [sanne]
    patches:
      - {herb: yarrow, stock: 6, regrow: 5m}

  practice-yard:
    name: Practice Yard
    description: >-
      Sand has been spread between the barracks and the wall, to soak up what needs soaking up. An
      oak pell stands in the middle, chewed to an hourglass. At the far end are two straw butts.
    details:
      sand: Raked every morning. There is a tooth in it.
      barracks: Built for sixty, and home to eleven.
      pell: A post for hitting. It has never lost.
      butts: The safest place in the yard, says the sergeant.
    npcs: [sergeant]

  hall:
    name: Hearth Hall
    description: >-
      In a pit in the middle of the floor lies the Ember, a bed of coals no wider than a cartwheel
      that has never once gone out. The pillars round it are glossy with soot. A chopping block
      stands by the woodpile, for anyone who cares to be useful.
    variants:
      - if: {done: moor:long-cold}
        description: >-
          The whole hold is camped between the pillars, in every blanket that it owns. In the pit,
          one coal the size of a fist is being fed with splinters of the chopping block. Nobody
          speaks. If it lasts until tomorrow, there will be a thaw.
      - if: {track: moor:quenchers, at_least: 6}
        add: Grey-robed figures line the walls, each with a pail of water, waiting.
    details:
      ember: The founders carried it here from Cold Howe in a helmet. You feel it in your teeth.
      pit: Lined with firebrick, and ringed with the prints of knees.
      pillars: Each bears the names of the Hearthwards. There is room for about four more.
      block: Elm, and older than the roof.
      woodpile: When it reaches the rafters, the winter is said to lose heart.
    exits:
      crypt:
        to: mine:gallery
        oneway: true
        if: {track: moor:quenchers, at_least: 6}
        unless: {done: mine:cave-in}
        refusal: The crypt is walled up.
    npcs:
      - moor:hearthward
      - {npc: moor:quencher, count: 2, if: {track: moor:quenchers, at_least: 6}}

items:
  notice-board:
    name: notice board
    description: An old door, nailed to the foot of the cross and furred with the corners of lost notices.
    fixed: true
    board: true
  yarrow:
    name: sprig of yarrow
    description: Feathery and bitter. It stops bleeding.
    weight: 0.1
  candle:
    name: tallow candle
    description: Slightly melted already.
    weight: 0.1
    supply: light
    die: d6

npcs:
  dog:
    name: yellow dog
    description: It belongs to nobody, and has a round to make.
    greeting:
      do: {tell: "The dog inspects your hands, finds them empty, and forgives you."}
    every: 1m
  boy:
    name: chandler's boy
    description: About eight, and wedged behind the bales with his eyes shut.
    stands: The chandler's boy is hiding behind the bales.
    greeting: I only stirred it!
  smith:
    name: Hedric
    keywords: [smith, blacksmith]
    description: A small, neat man with no eyebrows.
    stands: Hedric the smith is straightening old nails.
    greeting: Mind the floor, it's hot in places. You can `ask hedric about iron`, or locks.
    topics:
      iron: None since the roof started talking. See the foreman, southeast of the market.
      locks: >-
        I made the tithe vault's. You'll not pick it. But I didn't hang the door, and the man who
        did was paid by the day.
    says: Nails. Eleven years a prentice, for nails.
    every: 3m
  sanne:
    name: Sanne
    keywords: [healer, woman]
    description: Thin, quick and cold-handed. She looks at you as if you were a recipe.
    stands: Sanne the healer is stripping leaves into a bowl.
    greeting: If it's bleeding, `ask sanne about wounds`. If it rattles, `ask sanne about cough`.
    topics:
      wounds:
        - if: {carrying: gate:comfrey}
          say: Comfrey, good. Hold still. Stiller than that.
          do: [{take: gate:comfrey}, {heal: 3}]
        - Bring comfrey from the ditch by the gate and ask again. Or `rest`, which is free.
      cough:
        - if: {on: mine:dust-lung, carrying: gate:mullein}
          say: Breathe the steam until you hate me.
          do: [{take: gate:mullein}, {mark: mine:dust-lung, by: 6}]
        - Mine dust. It clears with rest, or at once if you bring me mullein from the ditch.
      herbs: Stop when you have enough. It's the last tug that brings the root up.
  sergeant:
    name: Sergeant Orrec
    description: What is left of him is in excellent condition.
    stands: Sergeant Orrec watches the yard with his one eye.
    greeting: The pell's there. `strike pell` until I stop wincing, and I'll show you something.
    topics:
      watch: Eleven of us, and the reeve borrows three to sit on his silver.
      quenchers: No law against carrying a pail. I've looked.
    skills: {spears: 75, brawling: 65, block: 70}

tracks:
  fire:
    name: Fire at the Chandler's
    kind: scene
    description: Get the boy out of the loft before the roof comes down. Water buys time.
    rooms: [chandlery, loft]
    dormant: true
    every: 40s
    cap: 1
    reset: 3m
    moves:
      - {attempt: haul-water, repeat: true, hint: "Downstairs, `haul water` to hold it back."}
    steps:
      1: {narrate: The fire finds the ladder and starts to climb.}
      2:
        - narrate: The smoke comes down to shoulder height.
        - tire: 4
      3: {narrate: The thatch catches with a thump. There is very little time.}
      4:
        - tell: The roof comes in. Someone drags you out by the collar, and the boy by the ear.
        - wound: bruise
        - move: street
  drill:
    name: The Sergeant's Drill
    kind: progress
    description: Hit the pell until the sergeant is satisfied.
    table: {failure: 0, strong failure: 0}
    moves:
      - {attempt: strike-pell, repeat: true, hint: "In the practice yard, `strike pell`."}
    steps:
      4:
        - tell: '"Thumb outside the fist," says the sergeant. It changes everything.'
        - {teach: brawling, by: 3}
  woodpile:
    name: The Woodpile
    kind: progress
    owner: world
    size: 10
    description: A full woodpile holds off the Long Cold. Everyone's work counts.
    reset: 4d
    table: {failure: 0, strong failure: 0}
    moves:
      - {attempt: split-wood, repeat: true, hint: "In the Hearth Hall, `split wood`."}
    steps:
      10:
        - announce: The woodpile touches the rafters of the Hearth Hall, and the wind drops.
        - {mark: moor:long-cold, by: -1}

triggers:
  copper-boils-over:
    when: {enter: chandlery}
    unless: [{on: fire}, {flag: lately-burnt}]
    do:
      - narrate: >-
          The copper tilts, slops, and goes up in a sheet of flame. A boy drops his paddle and
          bolts `up` the ladder, which is the wrong way.
      - {set: lately-burnt, for: 5m}
      - start: fire

attempts:
  haul-water:
    verb: [haul, throw, fetch]
    target: [water, bucket, butt]
    in: chandlery
    skill: athletics
    difficulty: 1
    if: {on: fire}
    refusal: Nothing is burning, for once.
    begin: "{Actor} {plunge/plunges} a bucket into the butt."
    success: {narrate: "Soaked, the ladder and the walls hiss and hold."}
    mixed: {narrate: "The fire gives up one corner and takes another."}
    failure: {narrate: "The water lands in the tallow, and flings it everywhere."}
  coax-boy: &rescue
    verb: [coax, calm, persuade]
    npc: boy
    skill: persuasion
    difficulty: 2
    modifier: 15
    begin: "{Actor} {crouch/crouches} and {hold/holds} out a hand to the boy."
    success:
      - &jump
        narrate: "{Actor} {go/goes} out by the hoist with the boy, as the neighbours run in with sand."
      - move: street
      - tell: The chandler counts the boy's limbs, and then looks round for something to give you.
      - {reward: candle, count: 3}
      - reset: fire
    mixed:
      - *jump
      - move: street
      - tell: The boy lands on the midden, and you land on the edge of it.
      - wound: bruise
      - reward: candle
      - reset: fire
    failure: {tell: He burrows further in among the bales.}
  drag-boy:
    <<: *rescue
    verb: [drag, rescue, save]
    skill: athletics
    begin: "{Actor} {wade/wades} into the bales after the boy."
  strike-pell:
    verb: [strike, punch]
    target: [pell, post]
    in: practice-yard
    skill: brawling
    difficulty: 1
    begin: "{Actor} {square/squares} up to the pell."
    success: {tell: The pell shudders. The sergeant says nothing unkind.}
    mixed: {tell: '"Were you dusting it?" the sergeant asks.'}
    failure: [{tell: The pell wins.}, {tire: 3}]
  split-wood:
    verb: [split, chop]
    target: [wood, logs]
    in: hall
    skill: axes
    difficulty: 1
    retry: 2m
    unless: {done: woodpile}
    refusal: The woodpile is up to the rafters already.
    begin: "{Actor} {set/sets} a log on the block."
    success: {tell: The billets fall away clean and sweet-smelling.}
    mixed: {tell: It is all knots. You make some kindling.}
    failure: {tell: "The axe sticks, and the Hearthward has to get it out for you."}
