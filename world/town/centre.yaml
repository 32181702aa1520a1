# Cinder Street, the market and the Hearth Hall. The other files here are the quarters round them,
# and one for each quest.
name: The Hold

rooms:
  street:
    name: Cinder Street
    outdoors: true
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
      - if: {track: moor:long-cold, at_least: 3}
        add: The ash has frozen into ridges, and every chimney is going.
      - if: {track: manor:reeve, at_least: 2}
        add: Two bailiffs are measuring somebody's front door.
      - if: {flag: moor:thaw}
        add: Every eave is dripping, and people stand under them on purpose.
    details:
      ash street: Every hearth in the hold is lit from the Ember, and all of it ends up here.
      doorsteps: One steps down into a house in Emberhold, and so does the rain.
      sign: A heap of turf with one red eye. This is the Banked Fire.
      trestle: Candles at one end and torches at the other, with a bucket of sand between.
      thatch: It is the fifth this year.
      circles doors: A ring with nothing in it is the Quenchers' sign for a cold hearth.
      neighbours ladders: They keep their ladders by the door, on account of the chandler.
      chimneys smoke eaves: All of it is the same fire, let out in small lots.
      bailiffs: When they come, they bring their own tape, and charge for the use of it.
    exits:
      north: market
      west: alehouse
      east:
        to: chandlery
        unless: {done: fire}
        refusal: The embers are too hot. Give the neighbours a few minutes.
    npcs: [chandler]

  alehouse:
    name: The Banked Fire
    safe: true
    description: >-
      The ceiling is low and the benches are lower. A turf fire mutters under a pot that has not
      been emptied in living memory. Over the barrels is a clean patch of wall, the shape of a jug.
      There are beds up the stair, a yard to the west, and a trap down to the cellar.
    details:
      ceiling: Black, with a polished dent where tall strangers come in.
      benches: Good for a `rest`, if you are hurt or winded.
      fire turf: It is covered every night and woken every morning, like a grandparent.
      pot: Mutton, in the sense that a river is rain.
      barrels ale: One is marked ALE and the other BETTER ALE. They share a tap.
      patch wall: Something hung there for a very long time, and lately stopped.
      stair beds: Each tread is a different height, so that Brisa can tell who has had enough.
      trap cellar: Propped open with a skittle. A river smell comes up it, which is odd in a cellar.
      jug: Gone. Brisa would be glad to tell you where.
    exits:
      up: sleeping-loft
      west: inn-yard
      down: ale-cellar
    npcs: [tithe:brisa, drinker]
    items: [{item: rations, count: 3}]

  sleeping-loft:
    name: Sleeping Loft
    safe: true
    storage: true
    description: >-
      One bed runs the whole length of the roof, and is let by the yard. The chimney comes up
      through the middle of it and keeps the best places warm. Lodgers' boxes are chained along the
      eaves, and one of them can be yours: `storage` shows what is in it.
    details:
      bed: Straw, ticking and a small permanent population. You could `rest` on it.
      roof: Lodgers have stuffed the gaps with whatever they were trying to forget.
      chimney: Warm as a cow. Whatever is said by the fire below comes up it perfectly.
      boxes: >-
        Brisa's potboy carries things between these and the Common Store faster than you can walk.
      eaves: Sparrows have the other side, and pay nothing.

  inn-yard:
    name: Skittle Yard
    outdoors: true
    description: >-
      A plank alley runs between the stable and the privy, with nine skittles at the far end. The
      ball was turned from a knot of elm and has never forgiven it. Plantain grows flat between the
      cobbles, thriving on being trodden on.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: The alley is glazed with ice, and scores have never been higher.
    details:
      alley plank: It falls away to the left. Everybody knows, and everybody forgets.
      stable: One stall, let to a man who is between horses.
      privy: Two seats. It is a sociable town.
      skittles: The kingpin has a chain of office painted on it, and takes most of the damage.
      ball elm knot: Round, from some angles.
      cobbles: Like walking on loaves.
      ice: When the Long Cold brings it, it is white for about an hour. Then the soot comes down.
    patches:
      - {herb: plantain, name: mat of plantain, stock: 10, regrow: 2m}

  ale-cellar:
    name: Ale Cellar
    description: >-
      Casks lie in the half-light along both walls, ticking as they work. The last is far too big to
      have come down the trap. It has no tap, its front is hinged, and a good many wet footprints
      go in at it: type `tun` to follow them.
    details:
      casks walls: Some bear the Reeve's duty mark. The marks are very well done.
      trap: Boots go to and fro across the light.
      footprints: They go in light and come out laden.
      front tun: The hinges are the best oiled in the hold.
    exits:
      tun: {to: undertown:smugglers-stair, back: up}

  market:
    name: Market Cross
    outdoors: true
    description: >-
      A dozen stalls huddle round a cross that has lost its arms. Hammering comes from the east and
      shouted orders from the northeast, and a green door to the west smells of mint. The Hearth
      Hall stands north, the tithe house northwest, and a black track runs southeast to the mine.
      Women with pails come and go from the southwest, and steps lead down to the Common Store.
    variants:
      - if: {track: moor:quenchers, at_least: 4}
        add: Half the stallholders wear a smear of ash on the brow, and will not meet your eye.
      - if: {track: moor:long-cold, at_least: 4}
        add: Snow lies on the awnings, and there is little under them but turnips.
      - if: {track: manor:reeve, at_least: 4}
        add: Every stall has a ticket on it, and the prices have a pinched look.
      - if: {flag: moor:thaw}
        add: Somebody has a basket of something green, and a crowd has come to look at it.
    details:
      stalls basket ticket: Wool, turnips, nails, and turnips.
      cross: The arms went to mend the well. It is still called the cross.
      door: The healer's. The paint is worn away at the height of a kick.
      pails: Full going one way and empty going the other, like their owners' news.
      steps common store: Dished by three centuries of people with something to put by.
      turnips: There is a poem about them, but it is not polite.
      track: Coal dust and hobnails.
      hall hearth: Slate-roofed and windowless, with the air wobbling over it.
      tithe house: The best-built thing in the hold, and the only one that nobody is proud of.
      awnings: Sailcloth, sacking and one tapestry.
      mine: A notch in the hill, with a stain running down from it.
      women crowd stallholders: >-
        They have all known each other since birth, and are still finding things out.
      snow: When the Long Cold brings it, it is white for about an hour. Then the soot comes down.
    exits:
      east: smithy
      west: healer
      northeast: practice-yard
      north: hall
      northwest: tithe:court
      southeast: mine:adit
      southwest: well-square
      down: store
    items: [notice-board]
    npcs:
      - huckster
      - {npc: dog, wanders: [street, smithy, practice-yard]}
      - {npc: moor:preacher, if: {track: moor:quenchers, at_least: 2}}

  store:
    name: The Common Store
    safe: true
    storage: true
    description: >-
      A vault as wide as the market runs underneath it, racked to the roof with wicker hampers. The
      founders laid it down that everyone in the hold should have one, and that nobody should ask
      what is in it. You can `deposit` things here and `withdraw` them; `storage` shows yours.
    details:
      vault roof: When a cart crosses the market, a little of it comes down.
      hampers wicker: Each has a wooden tag. Yours has your name on it already, spelt nearly right.
      racks: They go back further than the candle does.
      founders: 'Their rule is cut over the stair: WHAT IS PUT BY IS NOT ASKED AFTER.'
    npcs: [storekeeper]

  hall:
    name: Hearth Hall
    description: >-
      In a pit in the middle of the floor lies the Ember, a bed of coals no wider than a cartwheel
      that has never once gone out. The pillars round it are glossy with soot. A chopping block
      stands by the woodpile, for anyone who cares to be useful. A low door leads north.
    variants:
      - if: {done: moor:long-cold}
        description: >-
          The whole hold is camped between the pillars, in every blanket that it owns. In the pit,
          one coal the size of a fist is being fed with splinters of the chopping block. Nobody
          speaks. If it lasts until tomorrow, there will be a thaw.
      - if: {track: moor:quenchers, at_least: 6}
        add: Grey-robed figures line the walls, each with a pail of water, waiting.
      - if: {track: manor:reeve, at_least: 6}
        add: >-
          A lot number has been chalked on each pillar, and another on the floor beside the Ember.
    details:
      ember coals coal fire: The founders carried it here from Cold Howe in a helmet. You feel it in your teeth.
      pit floor: Lined with firebrick, and ringed with the prints of knees.
      pillars soot walls: Each bears the names of the Hearthwards. There is room for about four more.
      block chopping: Elm, and older than the roof.
      woodpile: When it reaches the rafters, the winter is said to lose heart.
      door: Low, so that everyone who comes in bows to the Ember, whatever their views.
      blankets pails: >-
        They come out when things are bad, the blankets for one party and the pails for the other.
    exits:
      north: close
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
    description: >-
      An old door, nailed to the foot of the cross and furred with the corners of lost notices.
    fixed: true
    board: true
  plantain:
    name: plantain leaf
    plural: plantain leaves
    value: 2
    goods: herbs
    description: Ribbed and leathery. Chewed and slapped on, it is better than nothing, by a little.
    weight: 0.1

npcs:
  dog:
    name: yellow dog
    description: It belongs to nobody, and has a round to make.
    greeting:
      do: {tell: "The dog inspects your hands, finds them empty, and forgives you."}
    every: 1m
  huckster:
    name: Peg Tuckett
    keywords: [huckster, stallholder, woman]
    description: She wears most of her stock, and jingles when she turns round.
    stands: Peg Tuckett has the stall with everything on it.
    greeting: Buying, selling or sheltering? `list` for the first and `value all` for the second.
    topics:
      trade, ore, hides, timber, herbs, selling, prices: >-
        I've plain goods and few of them. If you want better, make it, or find someone who can.
        Ore goes to Hedric, hides to the tanner, timber to the joiner and herbs to Sanne.
      crafts, smithy, leather, rope, hedric, sanne, tanner, joiner, lessons: >-
        The smithy's east and the stillroom's behind the healer's. Leather, wood and rope are all
        down Sawpit Lane, southwest past the well. They'll each `train` you for a few coins.
      way, directions, gate, river, quay, moot, bell: >-
        Gate's south. Hall's north, with the Moot and the bell behind it. For the river, it's
        southwest to the well, then west, then follow your nose downhill.
      lockpicks, picks, fence: Certainly not. Try under the quay, and I never said so.
      turnips: Don't.
      haggling: >-
        It's all in the face. I give lessons, `learn persuasion`, and you'll overpay for them.
      cross: It had arms in my mother's day. So did a lot of people.
      stalls: Turnips, turnips, turnips, wool and me.
      weapons, armour, sword, shield, tails: >-
        Corporal Stubbs, in the barracks. Northeast and then north. He buys rats' tails, too, and I
        don't ask.
      work, job: >-
        Sanne's west, Hedric's east and the sergeant's northeast, and they're all behind with
        something.
      spoons, valuables, silver, brooch: >-
        I don't touch anything with initials on. There's a woman called Dilys, under the alehouse
        cellar, who isn't so nice.
    says:
      - Rope, rations, things I can't identify!
      - All genuine, whatever it is!
    every: 3m
    teaches:
      persuasion: {up_to: 55, price: 6, say: Name your price and then look at something else.}
    shop:
      sells:
        - rations
        - torch
        - {item: rope, stock: 2}
        - {item: satchel, stock: 2}
        - {item: knife, stock: 2}
        - {item: herb-knife, stock: 2}
      buys: [pack, staff, coffret, padlock]
      deals_in: [provisions, tools]
  storekeeper:
    name: Dunstan
    keywords: [storekeeper, keeper, man]
    description: Pale as a leek. He has not been upstairs since a disagreement about an awning.
    stands: Dunstan the storekeeper is dusting a hamper that is not his business.
    greeting: I don't look, I don't ask and I don't lend. `deposit` and `withdraw` as you please.
    topics:
      hampers, storage, store, reeve: >-
        One each, for ever, for nothing. It's the only thing that the Reeve hasn't a paper on.
      coins: Leave them with me before you go fighting. What's down here can't be shaken out of you.
      founders, siege: They expected a siege every year. They'd have been so disappointed.
  drinker:
    name: Old Pask
    keywords: [drinker, man]
    description: He has sat in that corner so long that the wall has taken his shape.
    stands: Old Pask is making a half pint last.
    greeting: >-
      I know everything that goes on, and none of it does me any good. `ask pask about news`.
    topics:
      news, work, rumours, gossip:
        - if: {track: moor:long-cold, at_least: 4}
          say: >-
            They're burning the skittles. If that woodpile in the hall isn't filled, it's us next.
        - if: {track: moor:quenchers, at_least: 4}
          say: My own daughter's wearing the ash. Somebody should shout that preacher down.
        - if: {track: moor:long-cold, at_least: 1}
          say: >-
            Geese gone early. Last time they did that I buried two aunts, and had to wait till May.
        - Bell's dumb, well's sour, rats in the corn and the toll-keeper's run off. Quiet week.
      bell, tongue, hedric: Lost its tongue. Hedric's taking it personally. East of the market.
      well, ibbot: Tastes like a boot. Ibbot's beside herself, southwest of the market.
      rats, sergeant, corn: The sergeant's declared war. Northeast of the market, if you want to enlist.
      toll-keeper, mudge, moot: Ask at the Moot Hall. Or ask downstairs, but I don't know what I mean by that.
      cellar, barrel, tun, downstairs, fence: There's a barrel down there that I've seen eleven men come out of.
      skittles: Out the back. `bowl ball`, and aim right. No, more than that.
      cold, geese, woodpile, winter: >-
        It's coming. The woodpile's in the Hearth Hall, if you've a back. I had one.
      quenchers, preacher, ash: >-
        They want the fire out. I'd be for it, if I thought that they'd stop talking after.
    says:
      - It was all fields, this. Still is, mostly.
      - That pot was lamb when I was a boy.
    every: 3m

tracks:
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

attempts:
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
    stages:
      success: The axe finds the shake in the log.
      failure: The log falls over to watch.
    success: {tell: The billets fall away clean and sweet-smelling.}
    mixed: {tell: It is all knots. You make some kindling.}
    failure: {tell: "The axe sticks, and the Hearthward has to get it out for you."}
  bowl:
    verb: [bowl, play, roll]
    target: [ball, skittles]
    in: inn-yard
    skill: bows
    difficulty: 3
    retry: 1m
    begin: "{Actor} {take/takes} up the ball and {sight/sights} down the alley."
    stages:
      success: It holds its line.
      failure: It begins to think about the privy.
    success:
      - narrate: All nine go down, and the kingpin lands in the horse trough.
      - {pay: 3}
    mixed: {narrate: "Five fall. The kingpin rocks, and stays in office."}
    failure: {narrate: "The ball hits the privy door. \"Occupied,\" says someone."}

  pat-dog:
    verb: [pet, pat, stroke]
    npc: dog
    skill: persuasion
    difficulty: 0
    stamina: 0
    hidden: true
    begin: "{Actor} {hold/holds} out a hand to the yellow dog."
    success: {narrate: The dog leans on the hand with its whole weight.}
    mixed: {narrate: "The dog allows it, and consults its round."}
    failure: {narrate: The dog has an appointment.}
