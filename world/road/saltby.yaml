# The journey to the coast, and what makes it worth the walk: a market and two master teachers.
rooms:
  long-straight:
    name: The Long Straight
    description: >-
      The road runs dead ahead to the edge of the sky, and when you get there it does it again.
      Curlews complain on both sides. There is one thorn tree, which you have been approaching since
      breakfast. You can `journey` on, and `fulfill` once the end is in reach, or turn back west.
    variants:
      - if: &snow {track: moor:long-cold, at_least: 3}
        add: Snow snakes across it in long ropes.
    details:
      road sky: Whoever laid it out had a ruler and no imagination.
      curlews: They have a point.
      thorn tree: Every carter who passes has a word with it.
      snow: >-
        When the Long Cold comes it follows the road, like any traveller, and gives out near the
        sea.
    exits: &back
      west: {to: milestone, oneway: true}

  cawl:
    name: Nether Cawl
    description: >-
      The road goes through a village with nobody in it. The doors are shut and the gardens have
      gone to seed. In each house the hearth has been swept, and a pail stands beside it, and grass
      is growing in the pail. You can `journey` on, or turn back west.
    variants:
      - if: *snow
        add: It looks better under snow, as though they were only indoors.
    details:
      village doors houses: >-
        Latched from outside. They left in good order, in the spring, those who did.
      gardens: Leeks, six feet high.
      hearth pail grass: The Quenchers' preaching was a great success here.
      road: The ruts keep to the very middle.
      snow: >-
        When the Long Cold comes it follows the road, like any traveller, and gives out near the
        sea.
    exits: *back
    patches:
      - {herb: wood:valerian, rare: wood:rare-valerian, name: stand of valerian, stock: 6, regrow: 8m}

  sands:
    name: Cawl Sands
    description: >-
      The road walks down a beach and disappears. For three miles the way is marked by branches of
      laurel stuck in the sand, which the carters call brobs. The sea is a bright line a long way
      off, and comes in faster than a horse. You can `journey` on, or turn back west.
    variants:
      - if: *snow
        add: The tide has left plates of ice, stacked like dishes.
    details:
      sand beach: Ribbed and hard, except where it is smooth and shivers.
      branches laurel brobs: Moved after every tide by a man who has never been thanked.
      sea line tide plates: It was not so wide a moment ago.
      road: It comes up again on the other side, they say.
      ice: >-
        When the Long Cold comes it follows the road, like any traveller, and gives out near the
        sea.
    exits: *back

  sea-bank:
    name: The Sea Bank
    description: >-
      A green wall winds along the coast, with the road on top and the sea rather higher than the
      fields. Ahead, white steam stands over a huddle of black roofs. You can `journey` on to be
      surer of the tide, `fulfill` to make for Saltby, or turn back west.
    variants:
      - if: *snow
        add: The snow gives out here. Even the Long Cold does not care for Saltby.
    details:
      wall bank: Mended with anything, including in one place a boat with the name still on.
      sea fields coast: They have changed places before.
      steam roofs saltby: You can taste it from here.
      road tide: The one is a yard above the other, at present.
      snow: >-
        When the Long Cold comes it follows the road, like any traveller, and gives out near the
        sea.
    exits: *back

  quay:
    name: Saltby Quay
    safe: true
    description: >-
      Tarred sheds stand on legs along a creek, and everything that is not black is white. Herring
      hang in rows. The Salt Hall is north, the pans steam to the east, and steel is ringing in a
      boathouse to the south. An empty wagon is always about to leave for the hold: type `wagon` to
      ride back for nothing.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        add: >-
          Families from the hold are camped under the sheds, asking the price of a passage anywhere.
    details:
      sheds legs: At spring tides people fish through the floor.
      creek: Mud, with a rumour of water.
      herring: Breakfast, dinner, small change and roofing.
      wagon: They are glad of the ballast.
      hall pans boathouse: That is all of Saltby, and it thinks it plenty.
      salt steam: It settles on everything, and the gulls are pickled in flight.
      families: When the Cold is bad they come this far, and find that the sea is not a way out.
    exits:
      north: salt-hall
      east: pans
      south: boathouse
      wagon: {to: stand, oneway: true}

  salt-hall:
    name: The Salt Hall
    outdoors: false
    safe: true
    description: >-
      A beam scale hangs from the roof, big enough to weigh a cow and fine enough to notice her
      breathing. The roll of accounts lies open on a lectern, and goes back to the first year.
      Through an arch to the north is a storeroom that seems to be full of snow.
    details:
      beam scale roof: The pans are worn thin, and the factor knows by how much.
      roll accounts lectern: >-
        One skin sewn to the next, for three hundred years. You could `read roll`.
      arch storeroom snow: Salt. It is not for sale.
    exits:
      north: salt-store
    npcs: [factor]

  salt-store:
    name: The Waiting Salt
    outdoors: false
    description: >-
      Sacks go up into the dark, three to a year. At the front they are new canvas. Further back the
      canvas has rotted and the salt stands by itself, and at the far end it has run together into a
      grey cliff. Every sack has the same label, and none has ever been called for.
    details:
      sacks canvas: About nine hundred.
      salt cliff: It weeps in wet weather.
      label: TO BE KEPT UNTIL THEY COME.

  pans:
    name: The Salt Pans
    description: >-
      Iron pans as wide as barn floors simmer over fires of sea coal, and figures with rakes come
      and go in the steam. The crystals form on top like a thought. It is the only warm place on the
      coast, and they are always short of a hand. Duckboards lead east into the marsh.
    variants:
      - if: *snow
        add: Every cat for ten miles has moved in under the flues.
    details:
      iron pans: Patched so often that none of the first pan is left.
      fires coal flues: Lit with a flint, like anyone's. They think the hold is soft in the head.
      figures rakes steam: Pickled. They are said to live to a hundred, and then to keep.
      crystals salt: Little hollow pyramids. You could `rake salt`, and be paid in it.
      duckboards: Slimy.
      marsh: Flat, grey and full of birds.
    exits:
      east: marsh

  marsh:
    name: Samphire Marsh
    description: >-
      Creeks wriggle through a mile of grey-green flats. Samphire stands in the mud like small green
      bones, and sea wormwood silvers the banks. Half a boat has been stood on end to make a house,
      with a copper still beside the door. Far out to the east lie the ribs of a ship.
    variants:
      - if: *snow
        add: The geese that left the moor are all here, discussing it.
    details:
      creeks flats mud banks: They fill from behind you.
      boat house door: The blunt half. Her sister has the sharp half, and they do not speak.
      ribs ship wreck: A foreigner, forty years ago. You could `cross flats`, between tides.
    items: [town:still]
    npcs: [marsh-wife]
    patches:
      - {herb: samphire, rare: red-samphire, stock: 10, regrow: 5m}
      - {herb: wormwood, rare: white-wormwood, stock: 6, regrow: 8m}

  wreck:
    name: The Wreck
    description: >-
      You stand in the belly of a ship, with weed hanging from her ribs and crabs going about their
      business. Everything that could be prised off has been. The captain's chest is still bolted to
      the keel, ringed with forty years of broken picks. Your own footprints lead back west, and are
      filling.
    details:
      ship ribs weed keel: Some wood that nobody here can name, and it is still sound.
      crabs: They have the look of a crew.
      picks: A sort of rust-coloured nest.
      footprints: There is time, but not a great deal.
    exits:
      west: {to: marsh, oneway: true}
    items: [sea-chest]

  boathouse:
    name: The Boathouse
    outdoors: false
    description: >-
      There is no boat. The floor has been planed and chalked with circles, and a cork hangs from a
      rafter on a thread, with a great many holes in it. Light comes up off the water and wobbles on
      the roof. One sword rests on two pegs, and is the only thing in Saltby without a speck of
      rust.
    details:
      floor circles chalk: A diagram of everywhere that you might be, and why each is a mistake.
      cork thread rafter holes: All the holes are on the side away from him.
      light water roof: He says that it is like home, if you shut your eyes and are warm.
      sword pegs: Narrow, foreign and not for sale.
      boat: He came ashore without it.
    npcs: [fencer]

items:
  samphire:
    <<: &herb {weight: 0.1, value: 5, goods: herbs}
    name: bunch of samphire
    description: Crisp, jointed and salt. It keeps the teeth in through a long winter.
  red-samphire:
    <<: &rare {weight: 0.1, value: 24, goods: herbs}
    name: bunch of red samphire
    description: Crimson to the root, from a pool that only the highest tide reaches.
  wormwood:
    <<: *herb
    name: sprig of sea wormwood
    description: >-
      Silver, feathery and bitter past belief. Nothing that lives in you will stay for a second
      dose.
  white-wormwood:
    <<: *rare
    name: sprig of white wormwood
    description: It looks like frost and tastes like being told the truth.
  salt:
    name: bag of salt
    plural: bags of salt
    description: Grey and damp. If you `give salt to wilkin`, the hold's baker, he pays twelve coins.
    weight: 1
    value: 8
    goods: provisions
  herring:
    name: string of herring
    plural: strings of herring
    description: Smoked as stiff as pegs. They will get you home, and you will be thirsty.
    keywords: [food, fish]
    weight: 0.8
    value: 6
    goods: provisions
    supply: rations
    die: d10
  sea-chest:
    name: captain's chest
    description: Black wood and white brass, with a keyhole shaped like a question.
    fixed: true
    lock: masterwork
    items: [foreign-coins, lodestone]
  foreign-coins: {name: roll of square coins, coins: 70}
  lodestone:
    name: lodestone needle
    description: >-
      A sliver of iron on a thread, in a brass box. It is homesick for the north, and can be used by
      people going anywhere.
    keywords: compass
    weight: 0.1
    value: 80
    goods: [tools, valuables]
    tool: wayfinding
    quality: masterwork
  cordial:
    name: flask of hill cordial
    plural: flasks of hill cordial
    description: >-
      Gold, and smelling of hot rock. It goes down like a live bee, and you find that you have stood
      up.
    weight: 0.2
    value: 30
    goods: remedies
    remedy: {stamina: 30}
  black-drop:
    name: phial of black drop
    plural: phials of black drop
    description: >-
      You take it, and somebody else has your injuries for a while, and gives them back mended.
    weight: 0.1
    value: 55
    goods: remedies
    remedy: 10
  bitters:
    name: bottle of marsh bitters
    plural: bottles of marsh bitters
    description: Green. The body heals in order not to be given any more.
    weight: 0.3
    value: 26
    goods: remedies
    remedy: {heals: 4, stamina: 10}

recipes:
  cordial:
    skill: remedies
    makes: cordial
    materials:
      - moor:roseroot
      - item: [crags:thyme, mugwort]
      - wood:honey
    station: town:still
    least: 40
    <<: &brew
      begin: "{Actor} {set/sets} water on the brazier, and {measure/measures} by eye."
      stages:
        success: The colour comes up clear.
        failure: It catches the boil, and clouds.
      ruin: It boils dry, and smells of burnt hay.
      stamina: 2
  bitters:
    skill: remedies
    makes: bitters
    materials:
      - wormwood
      - item: [moor:bogbean, samphire]
      - item: [wood:meadowsweet, wood:ramsons]
    station: town:still
    least: 30
    <<: *brew
  black-drop:
    skill: remedies
    makes: black-drop
    materials:
      - henbane
      - moor:sundew
      - crags:saxifrage
    station: town:still
    least: 60
    level: 80
    <<: *brew

npcs:
  factor:
    name: Factor Sallis
    keywords: [merchant, man]
    description: A dry little man, cured rather than aged.
    stands: Factor Sallis is weighing something against a feather.
    greeting: >-
      From the hold? Then you'll have hides, ore or herbs, and no idea what they're worth. `list`,
      or `sell`.
    topics:
      salt: &factor-salt >-
        Three sacks a year, paid for in advance, in perpetuity, by the first Hearthward. We don't
        ask. It's the best account we have.
      sacks, hearthward, account: *factor-salt
      roll: It's open to anyone. The early part is in a shocking hand.
      scale: It has been wrong once, and I have kept the fly.
      wreck, chest, boathouse: >-
        The chest's still there. The lock is a masterwork, and the man in the boathouse says that he
        never had the key.
      quenchers: &factor-quenchers >-
        They did Nether Cawl in a single winter. We sold them the pails, I'm sorry to say.
      cawl, pails: *factor-quenchers
      reeve: He has offered to buy the Hall. We have offered to weigh him.
      trade, prices, hides, ore, herbs: >-
        I take hides, ore, herbs, wax and timber. Going home, take salt. Your baker is said to be
        desperate.
    shop:
      sells: [{item: salt, stock: 10}, {item: herring, stock: 8}, {item: rope, stock: 1}]
      deals_in: [hides, ore, herbs, wax, timber]
  marsh-wife:
    name: Gammer Eel
    keywords: [marsh, wife, woman]
    description: >-
      She might be any age over eighty. She is mud to the thighs, and her hands are as clean as a
      bride's.
    stands: Gammer Eel is sniffing what comes out of the still.
    greeting: Put out your tongue. Hm. Well, you got here.
    topics:
      still: &marsh-wife-still >-
        Bitters for a beginner, cordial for a journeyman, black drop when you've stopped killing
        people. `recipes` will tell you what goes in.
      recipes, bitters, cordial, black drop: *marsh-wife-still
      herbs, sundew, bogbean, thyme, roseroot, saxifrage, henbane: >-
        Sundew and bogbean off the moor. Thyme, roseroot and saxifrage off the crags. Henbane from
        under the gibbet. You'll have good legs by the time you're any use.
      rare: >-
        Every herb has a better self, one plant in a thousand. You'll not find it by looking. You
        find it by being very good, and then not stopping.
      sanne: I taught her. Is she still not labelling things? That was because she couldn't spell.
      sister: She knows what she did.
    shop:
      sells: [{item: bitters, stock: 1}, {item: town:mortar, stock: 1}]
      deals_in: [herbs, remedies]
    teaches:
      herbalism: {up_to: 92, price: 16, say: "Ask it. No, not out loud."}
      remedies: {up_to: 92, price: 16, say: "It's all poison. The rest is arithmetic."}
      medicine: {up_to: 90, price: 16, say: "Wash. Again. Now you may look at him."}
  fencer:
    name: Captain Ilario
    keywords: [fencer, man]
    description: >-
      An old brown man in three jerseys, who stands as if he were hanging from a thread. He has been
      meaning to go home for forty years.
    stands: Captain Ilario is not quite touching the cork.
    greeting: >-
      You have come to learn, or to be a draught? You may `bout with ilario`, and we shall see
      which.
    topics:
      sword: &fencer-sword >-
        It is not to hit the cork. Anyone can hit the cork. It is that the cork should have no
        alternative.
      cork: *fencer-sword
      wreck: &fencer-wreck >-
        There is a needle in it that points home. I found that I preferred not to be told.
      chest, needle: *fencer-wreck
      home: >-
        It is warm, and I am wanted for something there. I forget if it was a wedding or a murder.
      circles: Stand there. No. You see? Already you are dead.
    teaches:
      blades: {up_to: 92, price: 20, say: "Smaller. Smaller. There: you did nothing, and it was enough."}
      parry: {up_to: 92, price: 20, say: "Do not refuse him. Merely suggest somewhere else."}
      dodge: {up_to: 88, price: 18, say: "One inch. The rest is vanity."}

journeys:
  salt-way:
    name: The Salt Way
    rank: dangerous
    description: Nineteen miles, between the first milestone and the sea.
    from: milestone
    to: quay
    waypoints: [long-straight, cawl, sands, sea-bank]
    perils:
      - - tell: You take a short cut, and it takes you.
        - tire: 8
      - - tell: A man with a tray sells you a sure way across the sands. It is a stick.
        - charge: 3
      - - tell: A gull that has been following you for some miles turns out to have had a plan.
        - take: rations
    strong:
      tell: You come in with the tide just closing behind you, like a well-trained servant.
    weak:
      - tell: You arrive wet to the neck, with a small crab.
      - tire: 10
    miss:
      tell: >-
        The tide is over the road, and you sit on a bank to watch it. As it drops it shows a line of
        old posts, going the right way.
    moves:
      - journey: salt-way
        if: {missed: salt-way}
        settles: weak
        hint: Follow the old posts. One more good leg will do it, so `journey`.

attempts:
  read-roll:
    verb: [read, study]
    target: [roll, accounts]
    in: salt-hall
    skill: lore
    difficulty: 3
    retry: 30s
    begin: "{Actor} {wind/winds} the roll back, and back, and back."
    stages:
      success: The hand changes, and the ink goes brown.
      failure: Herring.
    success:
      tell: >-
        The first entry. "Salt for Aske, Merrin and Tolle, who will want it when they are fetched."
        Each year he has signed for it himself, and each year the signature is worse.
    mixed:
      tell: >-
        The first entry is for three households, to be collected. The word "fetched" has been
        blotted by something.
    failure:
      tell: You learn a good deal about the price of herring.
  rake-salt:
    verb: [rake, work]
    target: [salt, pans, crystals]
    in: pans
    skill: athletics
    difficulty: 3
    stamina: 4
    retry: 5m
    begin: "{Actor} {take/takes} a rake and {step/steps} into the steam."
    stages:
      success: A long drift comes in to the side.
      failure: The steam gets in your eyes.
    success:
      - tell: You draw it to the side in long white ridges, and discover every cut that you have.
      - {reward: salt, count: 2, repeat: true}
    mixed:
      - tell: You break most of the crystals, and are given the broken ones.
      - {reward: salt, repeat: true}
    failure:
      tell: You lose the rake. It will be quite pretty when they get it out.
  cross-flats:
    verb: [cross, wade]
    target: [flats, mud, creeks, wreck]
    in: marsh
    skill: wayfinding
    difficulty: 4
    begin: "{Actor} {set/sets} out across the flats."
    stages:
      success: The mud firms.
      failure: The mud takes an interest in your boot.
    success:
      - tell: You keep to where the worm casts are, and hardly wet your ankles.
      - move: wreck
    mixed:
      - tell: You arrive in a pair of thigh boots made of mud.
      - tire: 8
      - move: wreck
    failure:
      - tell: Every creek that you follow brings you back to Gammer Eel, who waves.
      - tire: 5
  bout:
    verb: [bout, spar, fence]
    npc: fencer
    skill: parry
    difficulty: 7
    stamina: 3
    retry: 5m
    begin: "{Actor} {take/takes} up a lath, and Captain Ilario sighs and takes up another."
    stages:
      success: Wood clicks on wood.
      failure: You parry where he has been.
    success:
      - tell: >-
          You turn three in a row. He lowers the lath and asks your name, and then how it is spelt.
      - {teach: parry, by: 2}
    mixed:
      tell: You turn one. "That was an accident," he says, "but have it again."
    failure:
      tell: He undoes your top button, and does it up again.
