# The worked side of the wood, between the hold and the beck. Nothing here starts a fight.
name: Harrow Wood
outdoors: true

rooms:
  stile:
    name: Wood Stile
    description: >-
      A thorn hedge keeps the moor out of Harrow Wood, or the other way about, and a stile goes over
      it. A drag road scored by logs leads west under the trees. Something hums behind a wall to the
      north, and from the south comes a smell that can only be flax.
    variants:
      - if: &frost {track: moor:long-cold, at_least: 1}
        add: The hedge is red with haws, and there are no birds left to eat them.
      - if: &thaw {flag: moor:thaw}
        add: Every twig has a drop of water on the end of it, and a bud behind the drop.
    details:
      thorn hedge haws twigs: Laid by someone who knew how. Woundwort crowds along the foot of it.
      stile: Two steps up and two down, each dished like a spoon.
      drag road: Everything that the Ember has eaten went this way, on its back.
      logs: Only the grooves that they left, all running towards the gate.
      trees harrow wood: Thin ones. You have to walk a good way now to find a thick one.
      wall: Dry stone, and warm to the hand. The hum is bees.
      flax: South, in a pond. It is meant to smell like that.
      moor: It stops at the hedge, and looks over.
    exits:
      east: moor:causeway
      north: bee-garth
      south: flax-field
      west: coppice
    patches:
      - {herb: woundwort, rare: rare-woundwort, stock: 10, regrow: 3m}

  bee-garth:
    name: Bee Garth
    safe: true
    description: >-
      Nine straw skeps sit in nine niches of a south-facing wall, and eight of them are busy. There
      is a turf hut hardly bigger than a tenth, with a bench outside it and a pan hanging by the
      door. A gap in the wall leads west, towards a very large oak.
    variants:
      - if: {done: swarm}
        description: >-
          Nine straw skeps sit in nine niches of a south-facing wall, and the ninth, which you
          filled, is the loudest. There is a turf hut hardly bigger than a tenth, with a bench
          outside it and a pan hanging by the door. A gap in the wall leads west, towards a very
          large oak.
      - if: &snow {track: moor:long-cold, at_least: 3}
        add: The skeps have been wrapped in Tibb's own blankets.
    details:
      skeps hives straw blankets: Coiled straw, stitched with bramble. Each has a name, and is told the news daily.
      bees: Small, black and local. They go about their work like people who are owed money.
      niches wall: The bees have better masonry than their keeper.
      turf hut door: A bed, a crock and a smell of wax.
      bench: Sticky. You could `rest` on it, and might have to.
      pan: Beaten nearly flat. A swarm is supposed to settle at the noise, if only to make it stop.
      gap: A cow made it, and Tibb has come to find it handy.
      oak: It stands over the rest of the wood like a hen over chicks.
    exits:
      west: moot-oak
    npcs: [tibb]
    patches:
      - {herb: feverfew, rare: rare-feverfew, stock: 8, regrow: 4m}

  flax-field:
    name: Retting Field
    description: >-
      A strip of flax runs down to a pond, where last month's crop is rotting under stones, on
      purpose. A scarecrow stands with its face turned away. Anyone may pull what they can carry,
      and a path goes on west along the water to the willows.
    variants:
      - if: &ice {track: moor:long-cold, at_least: 2}
        add: The pond has frozen, and for the first time in memory you can breathe here.
      - if: *thaw
        add: Someone has already been out to sow, in mud to the shins.
    details:
      pond water: Ten days in this, and the stalk lets go of the fibre. So would you.
      stones crop: The bundles heave a little now and then, and let up a bubble.
      scarecrow: It wears a grey robe. The Quenchers have asked for it back.
      path mud: Planks, laid end to end and sinking.
      willows: A row of knuckled stumps with their hair on end.
    exits:
      west: withy-beds
    patches:
      - {herb: goods:flax, name: strip of flax, stock: 14, regrow: 2m}

  withy-beds:
    name: Withy Beds
    description: >-
      Pollard willows stand up to their knees in the beck's overflow, each with a shock of rods.
      Meadowsweet froths between them. An eel trap lies on the bank, with a heron standing over it
      like a bailiff. The ground is firmer to the north, and a good deal less so to the west.
    variants:
      - if: *ice
        add: Each willow wears a collar of ice, a hand above where the water is now.
    details:
      rods pollards: Baskets, hurdles, and the education of the young.
      beck overflow water: Clear, brown and in no hurry.
      eel trap: Easy to get into and narrower thereafter. The Reeve is said to admire the design.
      heron: It was here first and will be here last.
      bank ground: Slotted with the prints of deer.
      ice: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    exits:
      north: coppice
      west: carr
    patches:
      - {herb: willow-bark, rare: rare-willow-bark, name: pollard willow, stock: 10, regrow: 4m}
      - {herb: meadowsweet, rare: rare-meadowsweet, stock: 8, regrow: 5m}

  carr:
    name: Alder Carr
    cover: 15
    description: >-
      Alders stand on stilts of their own roots, in black water that gives back nothing. You go from
      tussock to tussock. Valerian grows head high here, and a tabby cat from the hold lies in the
      middle of it with all four feet in the air. A line of logs leads northwest to the crossing.
    variants:
      - if: *snow
        add: The water has set like pitch, and the cat has gone home in disgust, leaving a hollow.
    details:
      alders roots: Cut one and the wood turns red. The woodmen leave them alone.
      water: Ankle deep, for the first ankle.
      tussocks: Two in three will bear you.
      tabby cat: It walks a mile each way for this, and has lost a good position at the alehouse.
      logs: Somebody's idea of a road.
    exits:
      northwest: crossing
    patches:
      - {herb: valerian, rare: rare-valerian, name: stand of valerian, stock: 8, regrow: 5m}

  coppice:
    name: Ash Coppice
    description: >-
      Straight grey poles spring by the dozen from stools as wide as tables. The wood is cut in
      turn, a panel each year, and a notched post shows that the turn used to take twenty years and
      now takes seven. The drag road goes on west towards smoke. Paths lead north to a great oak,
      and south downhill.
    variants:
      - if: &bitter {track: moor:long-cold, at_least: 4}
        add: People have been out from the hold with saws, and have not kept to the panel.
    details:
      ash poles coppice wood trees: Wrist thick and clean of knots. Anyone may `cut ash`, and an axe makes it easier.
      stools: Some were old when the hold was new. Cutting is what keeps them young.
      notched post: The notches get closer together, like the steps of someone starting to run.
      panel: This year's is marked with a twist of straw.
      drag road paths: Greasy with bark.
      smoke: Thin and blue, which a collier would tell you is bad.
      oak: You can see the top of it from here, and from most places.
    exits:
      north: moot-oak
      west: pitstead

  moot-oak:
    name: The Moot Oak
    description: >-
      One tree has been let alone, because the founders met under it before there was a hall. It
      would take seven people to reach round the trunk, and iron pegs go up it as far as the fork. A
      ring of sitting stones has been tipped outwards by the roots. Tibb's wall is to the east, and
      the coppice south.
    variants:
      - if: {on: swarm}
        add: High in the crown hangs something like a brown beard, and it is humming.
      - if: {track: moor:long-cold, at_least: 5}
        add: Someone has chalked a felling mark on the trunk, and someone else has rubbed at it.
    details:
      trunk mark: Furrowed deep enough to lose a hand in.
      iron pegs: Put in for boys, by men who remembered being boys.
      sitting stones ring: Twelve. The story has always been that there were nine households.
      roots: They have been moving the meeting to adjourn for three hundred years.
      beard swarm crown: You would have to `climb oak` for a proper look.
      wall: It hums.
    climbs:
      oak:
        name: oak tree
        to: oak-crown
        height: 6
        ledges: {3: oak-fork}
        description: Pegs to the fork, and after that more branches than you have hands.

  oak-fork:
    name: Fork of the Oak
    cover: 20
    description: >-
      Four limbs part here, and leave a floor of leaf mould with ferns growing in it. Every child
      who ever got this far has cut a mark in the bark. One limb is hollow, and things get left in
      it.
    variants:
      - if: *snow
        add: Snow has filled the fork like a basin.
    details:
      limbs fork: Each would be a respectable tree anywhere else.
      ferns mould floor leaf: A small wood, up a tree.
      marks bark: ODDA, very low down and much stretched. HEDRIC, with the R backwards.
      snow: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    items: [hollow]

  oak-crown:
    name: Crown of the Oak
    description: >-
      The branches thin, and sway, and you can see the shape of things. Eastward the wood is all
      stumps and stubble as far as the hold. Westward, over the beck, it rises dark and whole to a
      ridge of pines, and in one place the treetops shake as something goes by underneath.
    variants:
      - if: {on: swarm}
        add: The swarm hangs from a bough by your ear, as big as a calf's head.
      - if: *snow
        add: To the south, the white on the crags has come down to meet the white on the moor.
    details:
      branches bough: They bend more than you would like, and less than you fear.
      stumps stubble: From here it looks like a chin.
      hold: A smudge with a wall round it.
      beck: A bright thread, and the end of the woodmen's courage.
      pines ridge: Grey rocks show among them. That is where the howling comes from.
      treetops: Those are forty-foot beeches, and it is only scratching itself.
      swarm bees: Twenty thousand bees holding hands. Full of honey, they are nearly good-tempered.
      wood: What is left of it is very fine.
      crags moor: Southward, one behind the other, and both a long way from a fire.

  pitstead:
    name: Collier's Pitstead
    safe: true
    description: >-
      A turfed mound as high as your head leaks smoke from a ring of vents. It must be watched for
      five days and nights, so the collier's stool has one leg. His cabin of poles and his shaving
      horse stand upwind. The road goes on west to the beck, and north lies what has already been
      burnt.
    variants:
      - if: *bitter
        add: There are three mounds now, and he goes between them at a trot.
    details:
      mound clamp turf: Four cords of ash, being persuaded not to quite burn.
      smoke vents: White is water, blue is money going up.
      stool: If he sleeps, he falls over. He has learned to sleep through that.
      cabin poles hut: He was born in one like it, about two miles nearer the hold.
      shaving horse: A bench with a foot clamp, polished by trousers. He makes hafts between fires.
      road: It gets grassier from here.
      beck: You can hear it from here.
    exits:
      north: stumps
      west: crossing
    npcs: [collier]

  stumps:
    name: The Stumps
    description: >-
      This was the best oak in the north, and it kept the Ember in for sixty years. The stumps go on
      up the hill in their hundreds, grey and level, like a congregation of stools. Foxgloves have
      come up everywhere between them. A few trunks felled this spring still lie waiting to be
      peeled.
    variants:
      - if: {track: moor:quenchers, at_least: 2}
        add: A grey circle has been chalked on every stump. It must have taken days.
      - if: *snow
        add: Each stump has a neat white cushion.
    details:
      stumps: You count two hundred rings on one, and it burned for a week.
      hill: Bald, and beginning to slip.
      trunks oak bark: The tanners want the bark. You could `peel bark`.
      circles: The Quenchers bring doubters here, and say nothing, and it often works.
    patches:
      - {herb: foxglove, rare: rare-foxglove, name: stand of foxgloves, stock: 8, regrow: 6m}
    npcs: [hare]

  crossing:
    name: Harrow Beck
    description: >-
      The drag road ends at a row of stepping stones. On the far bank, to the west, the trees are
      suddenly twice the size. A board has been nailed up where nobody can miss it: WOLVES IN THE
      PINES. BOAR PAST THE THORNS. KEEP TO THE RIDE AND YOU WILL LIKELY BE ALL RIGHT.
    variants:
      - if: *ice
        add: The beck runs under a lid of ice, knocking to be let out.
      - if: *thaw
        add: The beck is roaring with snow water, and the stones are barely showing.
    details:
      stepping stones: Seven. The fifth rocks, and is known as the Parson.
      board: Lower down, and newer, ASK ISBEL AT THE LODGE BEFORE YOU DO ANYTHING BRAVE.
      trees bank: Nobody has felled there for nine years. Several have started to.
      beck water: Trout hang in it, all facing the same way.
      drag road: It ends in a wide place, where teams have turned round.
      snow ice: When the Long Cold comes it gets in among the trees last, and is the last to leave.
    exits:
      west: ride

items:
  hollow:
    name: hollow limb
    description: Dry inside. By custom, you take what you find and leave something as good.
    fixed: true
    items: [whistle]
  whistle:
    name: elder whistle
    description: It has one note, and that is not a good one. You could `blow whistle`.
    weight: 0.05
    value: 1
    renew: 10m
  honey:
    name: crock of honey
    plural: crocks of honey
    description: >-
      Heather honey, so stiff that it has to be dug. It dresses a burn or revives a walker.
    weight: 0.4
    value: 8
    goods: provisions
    remedy: {heals: 1, stamina: 10}
  wax-candle:
    name: beeswax candle
    description: It burns clear, and smells like a better life.
    weight: 0.1
    value: 6
    goods: provisions
    supply: light
    die: d10
  billhook:
    name: billhook
    description: A hand of iron with a beak on it. It was meant for hedges, but is not particular.
    keywords: [hook, axe]
    weight: 1.2
    value: 18
    goods: [tools, weapons]
    tool: axes
    weapon: axes
    heft: light

npcs:
  tibb:
    name: Tibb
    keywords: [beekeeper, keeper, man]
    description: >-
      A long, slow man with a lumpy face. He has been stung so often that he takes it for
      conversation.
    stands: Tibb the beekeeper is telling the skeps the news.
    greeting:
      - if: {on: swarm, track: swarm, at_least: 6}
        unless: {missed: swarm}
        say: They're coming round. `fulfill`, and we'll offer them the skep.
      - if: {done: swarm}
        say: I've told them about you. They were quite interested.
      - if: {missed: swarm}
        say: It's manners. You never introduced yourself. Go on, `tell bees` who you are.
      - if: {on: swarm}
        say: Gently does it. They can smell hurry.
      - Walk slow, and don't breathe on anybody. I've wax and honey, if you `list`.
    topics:
      bees: You tell them births, deaths and the price of wool. Leave anything out and they go.
      swarm, wedding, skep:
        - if: {done: swarm}
          say: >-
            Home and hived. I've told them all about the wedding, and they don't think it will last
            either.
        - Number nine. I'd not mentioned my sister's wedding. I didn't think it would last.
      wax, comb, chapel, honey: I sell a little. There's wild comb in the old chapel over the beck, if you've the nerve.
      herbs, woundwort, feverfew, willow, valerian, foxglove, eyebright, juniper: >-
        Woundwort at the stile, feverfew by my feet. Willow and valerian in the wet, foxglove in the
        Stumps. For eyebright and moss you want the moor, and for juniper the crags.
      oak, stones, households: >-
        Twelve stones under it, and nine households founded the hold. I've often thought someone
        should count again.
      cold, geese: They knew before the geese did. They've glued their doors up to a slit.
      work, wenna, ewes, isbel, pig: >-
        Wenna's losing ewes, south of the causeway. And Isbel over the beck has a pig she'd like a
        word with.
    says:
      - And the chandler's burnt down again, so that's all as usual.
      - No, I don't know what she sees in him either.
    every: 2m
    shop:
      sells: [{item: honey, stock: 3}, {item: goods:beeswax, stock: 4}, {item: wax-candle, stock: 3}]
      deals_in: herbs
    teaches:
      herbalism: {up_to: 50, price: 4, say: "Watch where the bees go. They've tried everything."}
  collier:
    name: Osric
    keywords: [collier, burner, man]
    description: Black to the eyelids, except for two clean tracks where the smoke makes him weep.
    stands: Osric the collier sways on a one-legged stool.
    greeting:
      - if: {on: old-harrow}
        say: >-
          Isbel's sent you, has she? I was there. Her father had the spear in fair and square,
          behind the left shoulder, and the shaft broke. That pig was as mild as milk till then.
          It's still in him. You'd be cross.
      - I'm awake. I'll buy timber, and you can `list` what I sell.
    topics:
      smoke, bees, puffball: For Tibb's bees? If you're on that errand, just `talk to osric`.
      charcoal: Five days' watching for one day's forge. Bring me ash and I'll not have to stand up.
      timber, ash, coppice, bark, yew, resin: >-
        East, in the coppice. Oak bark north. Yew and resin are over the beck, and so am I not.
      stumps: >-
        My grandfather's work. He said that it would all grow back, and then they put sheep on it.
      boar: &collier-boar >-
        The wood's not named for him, whatever he thinks. Ask at the lodge, west along the ride.
      harrow, pig, spear, isbel, lodge: *collier-boar
      wolves, pines: They keep to the pines until the snow comes. Then they keep to wherever they like.
      quenchers: >-
        They say we'll run out of trees. I tell them it's wicked talk. About forty years, I make it.
    says:
      - I'm awake.
      - Blue. That's blue, that is. Where's my shovel?
    every: 2m
    shop:
      sells: [{item: goods:charcoal, stock: 6}, {item: billhook, stock: 1}, {item: drawknife, stock: 1}]
      deals_in: timber
    teaches:
      woodwork: {up_to: 85, price: 14, say: "It wants to split somewhere. Find out where, and agree."}
      axes: {up_to: 85, price: 14, say: "Lift it, and then stop interfering."}
  hare:
    name: brown hare
    description: All legs and suspicion.
    stands: A brown hare sits on a stump, pretending to be more stump.
    temper: timid
    prowess: 20
    skills: {dodge: 45}
    natural: hind feet
    heft: light
    toughness: 3
    loot: [goods:sinew]
    renew: 4m

attempts:
  cut-ash:
    verb: [cut, cut down, chop, chop down, fell, gather]
    target: [ash, poles, wood, timber, tree]
    in: coppice
    skill: axes
    difficulty: 1
    retry: 1m
    begin: "{Actor} {choose/chooses} a pole and {set/sets} about the foot of it."
    stages:
      success: A white chip flies.
      failure: The pole whips, and the blow skids.
    success:
      - tell: It comes off clean and slanting, so that the stool will shed the rain.
      - {reward: goods:ash-wood, count: 2, repeat: true}
    mixed:
      - tell: It tears at the last, but there is one good length in it.
      - {reward: goods:ash-wood, repeat: true}
    failure:
      tell: The pole splits from end to end, and is good for nothing but beans.
  peel-bark:
    verb: [peel, strip, gather]
    target: [bark, oak, trunks]
    in: stumps
    skill: athletics
    difficulty: 1
    retry: 1m
    begin: "{Actor} {work/works} a wedge under the bark of a fallen oak."
    stages:
      success: The wedge slides in along the sap.
      failure: You strike a knot.
    success:
      - tell: It comes away in one piece, with a kiss, like a boot out of mud.
      - {reward: goods:oak-bark, count: 3, repeat: true}
    mixed:
      - tell: It comes away in bits.
      - {reward: goods:oak-bark, repeat: true}
    failure:
      tell: The sap is down in this one, and the bark might as well be nailed on.
  blow-whistle:
    verb: [blow, play]
    item: whistle
    skill: persuasion
    difficulty: 2
    stamina: 1
    retry: 1m
    hidden: true
    begin: "{Actor} {put/puts} an elder whistle to the test."
    stages:
      success: You find a second note.
      failure: It is mostly spit.
    success:
      narrate: It is very nearly a tune. A long way off, a curlew answers.
    mixed:
      narrate: The note goes through everyone present like a skewer.
    failure:
      tell: There was an earwig in it.
