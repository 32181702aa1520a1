# Southwest of the market: the well, the poor, and the trades that need water or smell.
rooms:
  well-square:
    name: Well Square
    outdoors: true
    description: >-
      The houses stand back from the hold's one well, which has a stone arm built into each side of
      it. People sniff their pails before they carry them off. There is bread on the air from the
      north, sawing from the west and coughing from the south, and the market is northeast.
    variants:
      - if: {done: sweet-water}
        description: >-
          The houses stand back from the hold's one well, which has a stone arm built into each side
          of it. People drink straight from the bucket, and nod to you. There is bread on the air
          from the north, sawing from the west and a byre to the south, and the market is northeast.
      - if: {track: moor:long-cold, at_least: 5}
        add: The well is frozen. They are lowering a boy with a hatchet.
      - if: {flag: moor:thaw}
        add: The whole square is running with meltwater, and the children are damming it.
    details:
      houses square: They lean together at the top, to hear better.
      well: Forty feet deep, with iron rungs going `down`. It is dark at the bottom.
      arm: From the market cross. One is blessing the bucket.
      pails water: The water is clear enough, with a faint brown thought at the bottom.
      bucket boy hatchet: Oak, and slimy in a way that it never used to be.
      rungs: Put in for the man who fetches out the cats.
      people children: >-
        They come for the water and stay for what is said about whoever has just left.
    exits:
      north: bakehouse
      west: sawpit-lane
      south: byre
      down:
        to: undertown:cistern
        unless: {track: moor:long-cold, at_least: 5}
        refusal: The shaft is plugged with ice. The drains can still be reached from the quay.
    npcs: [well-wife]

  bakehouse:
    name: Bakehouse
    safe: true
    description: >-
      The oven takes up the whole back wall, and has a mouth like a yawn. Loaves cool on a rack,
      each pricked with its owner's mark, since few in the hold have an oven of their own. Flour has
      rounded all the corners of the room.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        add: The loaves are grey, and have a good deal of bark in them.
    details:
      loaves bread: Oat, mostly. You could shoe a horse with yesterday's.
      rack: Just too high for the yellow dog, as was found by trial.
      mark: Crosses, stars, and one rude one that everybody knows is the schoolmaster's.
      flour: You are already wearing some.
      wall mouth: It is all oven. The healer grows marigolds on the other side of it.
    items: [oven]
    npcs: [baker]

  byre:
    name: The Byre
    description: >-
      When the Reeve took the almshouse for its stone, the poor were moved in here and the cows were
      moved somewhere drier. Each has a stall, with a blanket across it. A fire sulks under a
      wattle flue, and most of the smoke stays to keep them company.
    variants:
      - if: {done: byre-cough}
        add: It is quieter than it was. Somebody is even snoring.
    details:
      stall stalls cows: The cows' names are still up. Annis lives in Buttercup.
      blanket: It is a door by day and a blanket by night.
      fire: Wet peat. It gives about as much heat as a picture of a fire.
      flue: Wattle and daub, and furred almost shut. You cannot see daylight up it.
      smoke: It lies at the height of a seated person's head.
      poor: Nine of them. They look back at you, and think that you could do with feeding.
      buttercup: The stall nearest the fire. Annis had to outlive two people for it.
      almshouse: It is in Tithe Court now, being walls.
    npcs: [widow]

  sawpit-lane:
    name: Sawpit Lane
    outdoors: true
    description: >-
      The lane is ankle deep in sawdust, and goes round both sides of the pit. The joiner's is to
      the north and the ropewalk to the west, and you do not need telling that the tannery is south.
      Offcuts are stacked for anyone who will split them. A stair drops southwest to the river.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: Somebody has been sweeping up the sawdust, to burn.
    details:
      sawdust: The only soft street in the hold. Drunks are brought here.
      pit: The top sawyer has the skill, and the bottom sawyer has the sawdust.
      offcuts: Slabs and ends. There is good ash in some of them.
      stair river: Wet, and worn to a slope.
      lane: It goes round the pit like a stream round a stone.
      tannery: You need not look. It will come to you.
      ropewalk: A shed that goes on until it is tired.
    exits:
      north: joinery
      west: ropewalk
      south: tannery
      southwest: water-stair

  joinery:
    name: Joiner's Shop
    description: >-
      Shavings lie in drifts against a bench as long as a boat. Bow staves season in the rafters,
      each with a year chalked on it. A coffin stands by the door with shelves in it, for the time
      being. The end of the bench is for whoever wants it: `recipes` shows what can be made.
    details:
      shavings: They smell better than anything else in this lane.
      staves bow: The oldest was put up by his father, and is nearly ready.
      rafters: The only ones in the hold that meet properly.
      coffin shelves door: Elm, dovetailed, and his own. He keeps the glue in it.
    items: [bench]
    npcs: [joiner]

  tannery:
    name: Tannery
    outdoors: true
    description: >-
      The smell is so strong that it seems to have a colour. Hides lie in pits of oak liquor, a year
      to each, and others are draped over the beam to be scraped. One pit is a good deal lower than
      the rest. Steps go up to the stitching loft.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: Frost has killed the smell, and the neighbours are quite cheerful about the winter.
    details:
      smell: Bark, lime, and what the dogs contribute.
      hides: They turn over slowly when you are not looking.
      liquor: Like strong tea. It would tan you too, given the year.
      beam: A half log, polished by hair.
      steps loft: Rubbed with tallow by a generation of hands, and lethal.
      frost: When the Long Cold brings it, it is white for about an hour. Then the soot comes down.
    exits:
      up: stitching-loft
    items: [tan-pit]
    npcs: [tanner]

  stitching-loft:
    name: Stitching Loft
    description: >-
      Louvres let the wind through, and up here leather smells as it does in shops. Finished sides
      hang from poles. Patterns for every back and foot in the hold are nailed round the walls, and
      the stitching horse is free: `recipes` shows what can be made.
    details:
      louvres: Through them you can see the quay, and a barge that has been there too long.
      sides leather: Russet, and soft as an ear.
      poles: They bend in the middle.
      patterns: The Reeve's feet are surprisingly small.
      walls: You cannot see them for other people's feet.
    items: [horse]

  ropewalk:
    name: The Ropewalk
    description: >-
      The shed is eight feet wide and two hundred long. Yarns run down it on trestles from a great
      wheel, and dwindle to a point. The roper spends her life walking backwards along them. A door
      in the side opens south on to a green.
    details:
      shed: It was built along the foot of the wall, and has a kink where the wall does.
      yarns: They hum when the wind is west.
      trestles: Each has a row of pegs, like a hay rake.
      door: Everyone comes in by it sideways.
    exits:
      south: drying-green
    items: [wheel]
    npcs: [roper]

  drying-green:
    name: Drying Green
    outdoors: true
    description: >-
      The hold's washing cracks on lines between the wall and a dead pear tree, taking on a flavour
      of tannery. Nettles stand shoulder high wherever the sheets do not reach. They make a fair
      cord, for those who cannot get flax.
    variants:
      - if: {track: moor:long-cold, at_least: 2}
        add: The shirts have frozen, and knock together like people waiting.
    details:
      washing shirts: You now know more about the alderman than you wished to.
      lines: The roper's seconds.
      pear tree: It died of the tannery, but is kept on for its arms.
      sheets: Turned sides to middle so often that they are all seam.
      wall: The inside of the town wall, with a hook in it for every family.
    patches:
      - {herb: nettle, name: bed of nettles, stock: 14, regrow: 1m}

  water-stair:
    name: Water Stair
    outdoors: true
    description: >-
      Sixty steps go down through the thickness of the wall, with a gutter in the middle. The water
      gate at the bottom has rusted open. A board gives notice that the watch does not go beyond
      this point, and somebody has added a word of thanks.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: The gutter is a ribbon of ice, and the children have found out.
    details:
      steps: Every tenth is wider, for putting down a sack and swearing.
      gutter: It is running brown today.
      gate water: An elder has grown through it, and is now the stronger of the two.
      board notice: PERSONS PROCEEDING TO THE QUAY DO SO. The rest has weathered off.
      wall: Fourteen feet thick here, and sweating.
      ice: When the Long Cold brings it, it is white for about an hour. Then the soot comes down.
    exits:
      down: undertown:quay

items:
  oven:
    name: bread oven
    description: It has not been cold since it was built. `recipes` shows what can go in it.
    fixed: true
  bench:
    name: joiner's bench
    description: Beech, with a vice at one end that could crack a cobble.
    fixed: true
  tan-pit:
    name: tan pit
    description: A square of brown quiet. `recipes` shows what can be put in it.
    fixed: true
  horse:
    name: stitching horse
    description: A stool with jaws. You sit on it, and it bites the work.
    fixed: true
  wheel:
    name: roper's wheel
    description: Three hooks and a handle. `recipes` shows what can be twisted on it.
    fixed: true
  nettle:
    name: bundle of nettles
    plural: bundles of nettles
    value: 1
    goods: fibre
    description: There is good thread inside, and it is well defended.
    weight: 0.2
  oatmeal:
    name: bag of oatmeal
    plural: bags of oatmeal
    value: 2
    goods: provisions
    description: Coarse, grey and dependable.
    keywords: oats
    weight: 0.5

npcs:
  well-wife:
    name: Ibbot
    keywords: woman
    description: She has wound the bucket up for thirty years, and has one arm like a wrestler's.
    stands: Ibbot the well-wife is frowning into a dipper.
    greeting:
      - if: {on: sweet-water, track: sweet-water, at_least: 6}
        unless: {missed: sweet-water}
        say: It smells better already. `fulfill`, and I'll draw a bucket.
      - if: {done: sweet-water}
        say: Taste that. Go on. Nothing! Isn't it lovely?
      - Don't drink it unless you're thirsty. And then don't think about it.
    topics:
      well, water, work, taste:
        - if: {done: sweet-water}
          say: Sweet again, thanks to you. I keep tasting it, to be sure.
        - Sweet for three hundred years, and since midsummer it tastes of boots.
      drains, rungs, tosher, rats, sprat: >-
        Down the rungs, with a light. They run under everything. There's a tosher lives down there
        who'll tell you the way, and rats in the east arm who'll eat you.
      tanner, gorse: West and then south. He says that it's nothing to do with him, before you've asked.
      sluice, founders: The founders built it to flush the drains. It's north of the crossing, down below.
      arms: The cross wasn't using them.
    teaches:
      athletics: {up_to: 50, price: 3, say: Legs. Arms are only for holding on.}
  baker:
    name: Wilkin
    keywords: [baker, man]
    description: White to the elbows and red from there up. He has been awake since yesterday.
    stands: Wilkin the baker leans on his peel, asleep or thinking.
    greeting: Mm. Bread's spoken for. There's road food and oatmeal, `list`.
    topics:
      oven, waybread, oatmeal, tallow: Use it if you like. Oatmeal and tallow makes waybread, and it'll outlast the journey.
      journeys, food, rations: Everyone eats on every leg. People forget that they've to come back as well.
      rats: They had a sack in ten last month. Tell the sergeant that I said so, he loves that.
      byre: I send the burnt ones over. Some days I've to burn them specially.
      bread: Spoken for, down to the crumbs. The crumbs are the dog's.
      salt: >-
        The Reeve has it all, at his price. Bring me some from Saltby and it's twelve coins a bag.
        `give salt to wilkin`, quietly.
    shop:
      sells: [{item: rations, stock: 8}, {item: oatmeal, stock: 8}]
      buys: [waybread]
  widow:
    name: Annis
    keywords: [widow, woman]
    description: Very small and very upright, in a shawl that used to be a flag.
    stands: Old Annis sits bolt upright in her stall, with her mouth shut.
    greeting:
      - if: {done: byre-cough}
        say: I slept till dawn. I didn't care for it, I missed things.
      - I'm not ill. It's just a noise that I make.
    topics:
      cough:
        - if: {done: byre-cough}
          say: Gone. I listen for it sometimes. It was company.
        - It came when we moved here. It goes off when I'm out of doors, which shows that it's idle.
      almshouse, window: >-
        We had a window each. I go and look at mine sometimes. It's in the tithe house, blocked up.
      reeve: I wiped that boy's nose. I've often thought that I might have pulled harder.
      winter, cold: >-
        I saw the last long one. It ends, you know. You keep one coal alive and you're civil to each
        other, and it ends.
      flag, husband, ford, shawl: My husband carried it at the Ford. He'd no more use for it after.
      smoke, fire, flue: It keeps the flies down. It keeps most things down.
  joiner:
    name: Lambert
    keywords: [joiner, bowyer, man]
    description: Slow, sandy and short of a finger. He strokes wood as he passes it.
    stands: Lambert the joiner is looking along a plank.
    greeting: Mind the glue. If you've timber I'll buy it, and if you've hands I'll `train` them.
    topics:
      woodwork, drawknife, cudgels, offcuts: >-
        `learn woodwork`, get a drawknife, and start on cudgels. Nobody ever sent back a cudgel.
        You can `split offcuts` in the lane for the ash.
      timber, ash, yew, wolves: >-
        Ash for hafts and yew for bows, both from the wood beyond the causeway. I don't go. It has
        wolves.
      bows, sinew, horn: A stave and a sinew. A war bow wants horn too, and about twenty years.
      coffin: I try it now and then. It's a good fit, if I don't get any happier.
      finger: It's in the Moot Hall roof somewhere.
    teaches:
      woodwork: {up_to: 60, price: 4, say: Go with the grain. It has been there longer than you.}
    shop:
      sells:
        - {item: drawknife, stock: 2}
        - {item: goods:ash-wood, stock: 4}
        - {item: bow, stock: 1}
      buys: [cudgel, staff, coffret, round-shield, war-bow, spear, buckler, arrows]
      deals_in: timber
  tanner:
    name: Gorse
    keywords: [tanner, man]
    description: He is the same colour as his apron, and will probably keep as long.
    stands: Gorse the tanner is scraping a hide, and not looking at the low pit.
    greeting: It's nothing to do with me. Oh, a customer. I buy hides.
    topics:
      leatherwork, bark, awl, cord, leather: >-
        `learn leatherwork`. A hide and oak bark make leather in the pit, and then it's upstairs
        with an awl and some cord.
      hides, deer, wolf, boar: Deer, wolf, boar. Somebody has to go and disagree with the owner, and it won't be me.
      pit, evaporation:
        - if: {done: sweet-water}
          say: Clayed and tight. I'd been meaning to.
        - It's evaporation. It's a very evaporating corner.
      well: I drink ale, myself. For no reason.
      smell: What smell?
      strap, bell: For the bell? I might have one. I'd want asking properly.
    teaches:
      leatherwork: {up_to: 60, price: 4, say: Small stitches. You'll be wearing your mistakes.}
    shop:
      sells:
        - {item: awl, stock: 2}
        - {item: goods:leather, stock: 2}
        - {item: goods:oak-bark, stock: 3}
      deals_in: [hides, leather]
  roper:
    name: Jennet
    keywords: [roper, woman]
    description: >-
      She has a bale of flax round her waist, and has not seen where she is going since she was
      nine.
    stands: Jennet the roper comes slowly by, backwards.
    greeting: Walk with me, I can't stop. Flax, is it, or rope?
    topics:
      rope, cord: >-
        Nettles or flax make cord, and cord makes rope. Anyone who has hung off one can lay one, for
        it goes by your Climbing. A good rope is worth a longer arm.
      flax: It grows out past the causeway. I'll take all that you can carry.
      nettles: South, on the green. Grasp them firmly. It still hurts, but it looks better.
      climbing, tower, crags: I test every rope myself, off the bell tower. The crags are the real thing, mind.
    teaches:
      climbing: {up_to: 55, price: 4, say: Feet climb. Hands just stop you leaving.}
    shop:
      sells: [{item: rope, stock: 3}, {item: goods:cord, stock: 4}]
      buys: [light-line]
      deals_in: fibre

attempts:
  split-offcuts:
    verb: [split, chop]
    target: [offcuts, wood]
    in: sawpit-lane
    skill: axes
    difficulty: 1
    retry: 5m
    begin: "{Actor} {work/works} the sawyers' froe into a slab."
    stages:
      success: The crack runs ahead of the blade.
      failure: It dives towards a knot.
    success:
      - tell: It runs straight from end to end.
      - {reward: goods:ash-wood, count: 2, repeat: true}
    mixed:
      - tell: It wanders, but there is a length in it.
      - {reward: goods:ash-wood, quality: rough, repeat: true}
    failure: {tell: It turns out to be elm. The froe is there yet.}

triggers:
  salt-for-the-baker:
    when: {give: road:salt, to: baker}
    unless: {flag: salted}
    do:
      - tell: Wilkin wakes right up. "Not the Reeve's? Twelve coins a bag, then, up to four, and
          don't come back within the hour."
      - {pay: 12, repeat: true}
      - {set: salted, for: 1h}
      - &another-bag {pay: 12, repeat: true, if: {carrying: road:salt}}
      - &taken {take: road:salt}
      - *another-bag
      - *taken
      - *another-bag
      - *taken

flags:
  salted: character   # has lately sold salt to the baker
