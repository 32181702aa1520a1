# The near moor, which can be walked without a journey: sheep, bog, and the tarn.
flags:
  met-linnet: character

rooms:
  sheepwalk:
    name: The Sheepwalk
    description: >-
      A ribbon of bitten turf winds through the heather, starred with eyebright. Wool hangs on every
      twig. A stone fold stands on the rise to the south, and eastward the ground turns a bright,
      untrustworthy green. To the west a whole hillside has been burnt black.
    variants:
      - if: &frost {track: long-cold, at_least: 1}
        unless: &snow {track: long-cold, at_least: 3}
        add: The heather is grey with a frost that does not lift.
      - if: *snow
        add: The path is a blue trench between drifts.
      - if: &thaw {flag: thaw}
        add: Water is running under everything, and a lark has gone up to see about it.
    details:
      turf ribbon path: Made by sheep, so it goes nowhere much, by the easiest way.
      heather twig: It smells of honey and wet dog.
      wool: Children come out from the hold to pick it. A summer's worth makes a sock.
      fold rise stone: There is smoke behind it, and someone swearing in a steady, practised way.
      ground green: Nothing honest is that colour.
      hillside: Burnt on purpose, for the sake of the new shoots.
      frost: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
      lark: You can hear where it has been.
    exits:
      south: fold
      east: moss
      west: burnt-heath
    patches:
      - {herb: wood:eyebright, rare: wood:rare-eyebright, stock: 10, regrow: 4m}
    npcs:
      - {npc: tup, wanders: [burnt-heath]}

  fold:
    name: Wenna's Fold
    description: >-
      A ring of wall, chest high, holds forty ewes and their opinions. The gap is closed by a hurdle
      that has been tied up more often than mended. A bothy is built into the lee side, and you can
      go in. Southward a line of white stones has been laid across the heather by somebody else.
    variants:
      - if: {done: ewes}
        add: A thin girl in a grey robe and Wenna's other boots is learning to count sheep.
      - if: *snow
        add: The ewes stand in one steaming lump, and take turns at the outside.
    details:
      wall ring: No blood on it, and no wool on the top. Nothing has been dragged over.
      ewes sheep: Black-faced, with a red smit on the near shoulder. They count you back.
      hurdle gap: The cord has been untied and tied again, in a bow. Wolves seldom do that.
      bothy: Turf on top, stone below, and dry in the middle.
      white stones line: They lead to the Quenchers' camp, for anyone who feels called.
      heather: Nibbled into cushions.
      girl robe boots: >-
        Wenna has been heard to say that she could do with a girl, if she could find one who
        counted.
    exits:
      in: bothy
      south: white-stones
    npcs: [wenna]

  bothy:
    name: The Bothy
    outdoors: false
    safe: true
    description: >-
      There is just room for a heather bed, a peat fire and a door. By the law of the moor anyone
      may `rest` here, and must leave the fire as they found it. A crook and a pair of shears hang
      from the roof tree, over a shelf.
    variants:
      - if: {track: long-cold, at_least: 4}
        add: Three lambs are sharing the bed, and do not propose to move.
    details:
      heather bed: Springy, fragrant and inhabited.
      peat fire: Lit from the Ember by Wenna's grandmother, and carried here in a boot.
      door: It was a table once, and sometimes is again.
      crook shears roof tree: Both are worn thin in the same hand's places.
      shelf: It has a lip, against mice. The mice are grateful for it.
      lambs: They come in when it is bitter, and are not told to go.
    items: [rations]

  moss:
    name: Quaking Moss
    description: >-
      The ground here is a skin, and ripples go out from your feet. Sphagnum lies in cushions of
      green and gold, with sundews glittering along the edges. A row of sticks marks the firm way
      east to the tarn. Out beyond them is a pool, with a pair of horns in it.
    variants:
      - if: {on: ewes}
        add: A ewe is in up to her shoulders, and has decided to make the best of it.
      - if: &ice {track: long-cold, at_least: 2}
        add: The frost has made it firm, and it creaks like a stair.
    details:
      ground skin ripples: >-
        It is twenty feet to the bottom, and everything that ever fell in is still in good
        condition.
      sticks: Keep them on your left going out. Nobody has said about coming back.
      pool horns: The rest of the cow is underneath, standing up.
      ewe: She has a twist of grey wool cord round her neck. Someone was leading her.
      tarn: A black gleam, with an island in it.
      frost: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    exits:
      east: tarn
    patches:
      - {herb: wood:sphagnum, rare: wood:rare-sphagnum, name: cushion of sphagnum, stock: 12, regrow: 3m}
      - {herb: sundew, rare: great-sundew, stock: 5, regrow: 10m}

  tarn:
    name: Blackwater Tarn
    description: >-
      The water lies in the peat like a dropped slate, fringed with bogbean. A stone's throw out is
      an island, too round to be natural, with one rowan and the stump of a hut. There is no boat. A
      good swimmer could get there, and they say that there is a causeway just under the surface,
      with a bend in it.
    variants:
      - if: *ice
        description: >-
          The tarn has frozen from shore to shore, black and clear, with the bogbean standing in it
          like something in a jelly. You could walk east to the island, where there is one rowan and
          the stump of a hut.
    details:
      water surface peat tarn shore: Your hand goes brown at the wrist and vanishes at the elbow.
      island rowan hut stump: Somebody went to great trouble to be left alone.
      causeway bend: A slight unwillingness in the ripples shows where it starts.
      boat: There is none. It is on the island.
    exits:
      east:
        to: island
        oneway: true
        if: *ice
        refusal: >-
          That is deep water. You could `swim tarn` or `feel for causeway`, or wait for a hard
          frost.
    patches:
      - {herb: bogbean, rare: rose-bogbean, name: fringe of bogbean, stock: 8, regrow: 6m}

  island:
    name: The Hearthward's Island
    description: >-
      The first Hearthward gave up his tongs at sixty, and came here to live without a fire. His hut
      has no chimney, and its one window looks south to the crags. He lies under the rowan, beneath
      a stone that he cut himself. From this end the sunken causeway is plain to see, going west.
    variants:
      - if: *snow
        add: The rowan's berries are the only colour for five miles.
    details:
      hut chimney: He lasted eleven winters, which he seems to have thought excessive.
      window crags: >-
        The sill is worn into two hollows by his elbows. It frames a notch in the skyline, with
        something white behind it.
      rowan berries: Planted upside down, the story goes, and it grew anyway.
      stone grave: No name. It says WE SAID THAT WE WOULD BE BACK BY THE THAW.
      causeway: Two dozen flat stones and a dog-leg.
      tongs: He gave them up, but did not leave them behind. They are probably in the kist.
    exits:
      west: {to: tarn, oneway: true}
    items: [kist]

  burnt-heath:
    name: Burnt Heath
    cover: -15
    description: >-
      Black stalks crunch underfoot, and the ash takes a print like wax. Green is already pricking
      through. Adders like the warmth of the bare ground, and will leave you alone if you return the
      favour. Down in a fold of the hill to the southwest is a roofless shieling, where nobody has
      lived for years.
    variants:
      - if: *snow
        add: Snow and ash have blown together into something like a badger.
    details:
      stalks: They draw on your shins as you go by.
      ash prints tracks ground: Sheep, grouse, a large dog, and something small with five toes.
      green shoots: Grouse food.
      shieling hill: The air above it trembles a little.
      snow: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    exits:
      southwest: shieling
    npcs: [adder, grey-dog]

  shieling:
    name: Ruined Shieling
    cover: 10
    description: >-
      Four walls stand among nettles and feverfew, and one corner has been roofed again with
      fleeces, red smit inwards. Under them, screened by slates so that no gleam can get out, is the
      smallest fire that you have ever seen. There is a pail on it. Seven wooden spoons are laid out
      in order of size.
    variants:
      - if: *snow
        add: Many very small bare footprints come here through the snow, and have been brushed over.
    details:
      walls corner nettles: The nettles have been cropped for the pot.
      fleeces smit: Wenna's. They were taken off by someone who was crying too hard to do it well.
      fire slates: >-
        Five twigs, fed one at a time. For a Quencher it is about the worst thing that there is.
      pail: A Quencher's pail, black on the bottom. It has mutton broth in it.
      spoons: The smallest has tooth marks. Two teeth.
      footprints: Whoever makes them brushes them out again, as far as she can reach.
      snow: It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    npcs: [linnet]
    patches:
      - {herb: wood:feverfew, rare: wood:rare-feverfew, stock: 6, regrow: 6m}

items:
  kist:
    name: stone kist
    description: Slabs, with an oak lid and a bronze lock gone green.
    keywords: [chest, box]
    fixed: true
    lock: normal
    items: [old-tongs, old-coins]
  old-coins: {name: stack of thin old coins, coins: 18}
  old-tongs:
    name: pair of bronze tongs
    plural: pairs of bronze tongs
    description: The first that ever turned the Ember. They still close on a hair.
    weight: 1
    value: 40
    goods: tools
    tool: smithing
    quality: fine
  crook:
    name: shepherd's crook
    description: Hazel and ram's horn. It finds the bottom of a bog before you do.
    keywords: staff
    weight: 1.2
    value: 22
    goods: tools
    tool: wayfinding
    weapon: spears
    heft: light
  cheese:
    name: ewe's cheese
    description: The size and hardness of a quoit. It keeps for ever, having nothing to lose.
    keywords: food
    weight: 0.6
    value: 4
    goods: provisions
    supply: rations
    die: d6
  sundew:
    <<: &herb {weight: 0.1, value: 5, goods: herbs}
    name: rosette of sundew
    plural: rosettes of sundew
    description: >-
      Red hairs, each with a drop that never dries. It eats midges, and has the moor's good wishes.
  great-sundew:
    <<: &rare {weight: 0.1, value: 24, goods: herbs}
    name: rosette of great sundew
    plural: rosettes of great sundew
    description: As long as your hand, with most of a dragonfly in it. The dew will stop any cough.
  bogbean:
    <<: *herb
    name: bogbean leaf
    plural: bogbean leaves
    description: Three-lobed and ferociously bitter. It gives you an appetite, for anything else.
  rose-bogbean:
    <<: *rare
    name: spike of rose bogbean
    plural: spikes of rose bogbean
    description: >-
      Pink stars with white beards. It takes the ache out of joints that had forgotten they had one.
  bog-myrtle:
    <<: *herb
    name: sprig of bog myrtle
    description: Sweet and resinous. It keeps off midges and fever.
  amber-myrtle:
    <<: *rare
    name: sprig of amber myrtle
    description: So thick with gum that it burns green. One sprig will sweeten a whole brewing.
  roseroot:
    <<: *herb
    name: piece of roseroot
    description: It puts another mile in tired legs, if you `apply roseroot`.
    remedy: {stamina: 8}
  golden-roseroot:
    <<: *rare
    name: piece of golden roseroot
    description: As old as you are, and yellow right through.
    remedy: {stamina: 30}

npcs:
  wenna:
    name: Wenna
    keywords: [shepherd, woman]
    description: >-
      Short and wide, in so many layers of wool that the rain has never got to the bottom of her.
    stands: Wenna the shepherd is counting ewes, and getting the same wrong answer.
    greeting:
      - if: {on: ewes, track: ewes, at_least: 6}
        unless: {missed: ewes}
        say: You know something. `fulfill`, and out with it.
      - if: {done: ewes}
        say: Forty, and it stays forty. There's cheese, if you `list`.
      - if: {missed: ewes}
        say: I'll believe it when I see it. So we'll see it. `keep watch` with me.
      - Shut the hurdle. No, it doesn't, but it's the thought.
    topics:
      ewes: &wenna-ewes
        - if: {done: ewes}
          say: >-
            All there, since you found my wolf. She's doing mornings, and she's not bad with a
            hurdle.
        - Six gone since shearing, one at a time, and never a drop of blood. It's a very tidy wolf.
      sheep, wolf, hurdle: *wenna-ewes
      dog: >-
        Grey, lean, belongs to nobody. He's mostly on the burnt ground. I've a stone picked out for
        him.
      moor, moss, howe, causeway: >-
        Moss and tarn east of the walk, burnt ground west. For Cold Howe go back to the causeway and
        `journey`, and eat before you're hungry.
      tarn: &wenna-tarn >-
        The first Hearthward's buried there. You can walk over in a frost, and we're getting plenty.
      island: *wenna-tarn
      quenchers, ice house, children, stones: >-
        South, by the white stones. Sixty of them, and no fire, and they've children there. They're
        civil enough. Keep out of their ice house.
      cold, wolfskin, crags: >-
        It comes down from behind the crags, not from the north like a proper winter. When it's at
        its worst you'll want a wolfskin out here.
      work, maud: >-
        Maud at the crag foot has something on her mind, and has had for twenty years. Southwest
        from the causeway.
      cheese: It's last year's. It's always last year's. `list`.
    says:
      - Thirty-eight, thirty-nine, keep still, thirty-nine.
      - Don't look at me like that, you were there.
    every: 2m
    shop:
      sells: [{item: cheese, stock: 6}, {item: goods:tallow, stock: 3}]
      buys: [goods:wolf-pelt]
    teaches:
      wayfinding: {up_to: 60, price: 5, say: "Rushes, wet. Heather, dry. Bright green, goodbye."}
  linnet:
    name: Linnet
    keywords: [girl, quencher]
    description: >-
      Fourteen, perhaps, in a grey robe scorched at the cuff. She has put herself between you and
      the fire, and it is not clear which she is protecting.
    stands: A girl called Linnet crouches over the fire, with a ladle held like a club.
    greeting:
      - if: {done: ewes}
        say: >-
          I work mornings for Wenna, and she pays in mutton. The little ones have all got fat.
          Mother Sele says that it shows what faith can do.
      - It isn't a fire. It's only some sticks that are hot.
    topics:
      fire: I struck it myself, off a flint. It's not the Ember's, so I thought it mightn't count.
      ewes: &linnet-ewes >-
        I took the ones that limped. I said sorry. I was going to pay when the world ends.
      sheep: *linnet-ewes
      spoons: &linnet-spoons >-
        Under six, they can't keep raw meal down. We buried two in spring. So now I take them for
        walks.
      children, broth, mutton: *linnet-spoons
      quenchers: &linnet-quenchers >-
        She isn't wicked. She gives her own share away. She just knows something, and it's too
        heavy.
      sele, mother: *linnet-quenchers
      dog: He has the bones, and he tells me when anybody's coming. He was supposed to.
      wenna, shepherd: She has a stone. I've seen her practise.
  grey-dog:
    name: lean grey dog
    description: >-
      All ribs and eyebrows. He has been blamed for things before, and has a way of standing for it.
    stands: A lean grey dog sits just out of stone's throw.
    greeting:
      do:
        tell: He looks at your pack, then at you, then at your pack. You might `call dog`.
  tup:
    name: moor ram
    keywords: [tup, sheep]
    description: He went wild years ago, and belongs to nobody. His horns have been round twice.
    stands: A wild moor ram is looking for something to disagree with.
    temper: fierce
    prowess: 24
    natural: horns
    heft: light
    toughness: 6
    nerve: 85
    loot: [goods:horn, goods:hide, goods:tallow]
    renew: 4m
    every: 2m
  adder:
    name: adder
    keywords: snake
    description: >-
      Two feet long, with a zigzag down it like a warning in a language that everyone reads.
    stands: An adder lies coiled on a warm stone.
    temper: timid
    prowess: 30
    natural: fangs
    heft: light
    toughness: 2
    renew: 5m

triggers:
  bitter-wind:
    when: {enter: any, in: [sheepwalk, moss, tarn, burnt-heath, white-stones]}
    if: {track: long-cold, at_least: 5}
    unless: [{carrying: wood:wolfskin}, {carrying: brand}]
    do:
      - tell: The wind finds every seam that you have. A wolfskin would turn it.
      - tire: 3

attempts:
  swim-tarn:
    verb: [swim]
    target: [tarn, water, island, across]
    in: tarn
    skill: athletics
    difficulty: 3
    stamina: 4
    unless: *ice
    refusal: It is frozen. You can walk `east`.
    begin: "{Actor} {wade/wades} in, {gasp/gasps}, and {strike/strikes} out."
    stages:
      success: The rowan gets nearer.
      failure: Weed takes you by the ankle.
    success:
      - tell: It is like swimming in cold tea, and is soon over.
      - move: island
    mixed: &soaked
      - tell: You arrive on all fours, with a good deal of the tarn inside you.
      - tire: 8
      - move: island
    failure: &ducked
      - tell: The cold shuts on your chest like a door, and you flounder back.
      - tire: 8
  feel-causeway:
    verb: [feel for, wade, find]
    target: [causeway, tarn, stones]
    in: tarn
    skill: wayfinding
    difficulty: 3
    unless: *ice
    refusal: It is frozen. You can walk `east`.
    begin: "{Actor} {shuffle/shuffles} out into the tarn, feeling ahead with one foot."
    stages:
      success: Your toe finds stone.
      failure: Your toe finds nothing, for a long way.
    success:
      - tell: >-
          Eleven stones, sharp left, and thirteen more. From the shore it must look like a miracle.
      - move: island
    mixed: *soaked
    failure: *ducked
