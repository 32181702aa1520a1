# Where everyone begins. No visitor can spoil the first quest for the next: locks, picks and herbs
# come back within a minute, and the attempts in the yard use nothing up.
name: The Gate
outdoors: true
start: yard
welcome: >-
  Emberhold is the last walled place before the moor, and it has kept one fire alight for three
  hundred years. You have come in with sore feet and no friends. There is work at the gate:
  `accept` it, and `hint` will always tell you what to do next.

flags:
  lately-oiled: character

rooms:
  yard:
    name: Gate Yard
    safe: true
    outdoors: false   # the arch shelters it, so that no storm spoils a newcomer's first roll
    description: >-
      Cart ruts full of brown water run in under the gate and north towards the smoke of the town.
      The wall is old rubble, rough enough to climb, and the great lamp on top of it is out. A toll
      shed leans against it to the east, and to the west steps go down into the weedy ditch.
    variants:
      - if: {done: lamp}
        description: >-
          Cart ruts full of brown water run in under the gate and north towards the smoke of the
          town. On top of the rubble wall the great lamp burns, thanks to you. A toll shed leans
          against the wall to the east, and to the west steps go down into the weedy ditch.
      - if: {missed: lamp}
        add: Odda has kicked the straw off a hatch, which leads down.
      - if: {track: moor:long-cold, at_least: 2}
        add: The puddles are skinned with ice.
      - if: {track: moor:long-cold, at_least: 5}
        add: Snow has drifted as high as the hinges, and a path is dug through it daily.
      - if: {flag: moor:thaw}
        add: The snow is going, and everything dropped since autumn has come back.
    details:
      water: It has been walked through by everything that ever came to market.
      straw: Put down to soak up the mud, and now part of it.
      hatch: Oak, with a ring in it. Odda sits near it, and says that it is nothing.
      bucket: It has a hole in it, and has been promoted to furniture.
      firepot: Red clay, with a lid. It ticks as it cools.
      cask: Lamp oil, by the smell, and a long way from the foot of the wall.
      shutter: The lamp's wind shutter, taken down for repair. Its catch has rusted solid.
      stalks: Last year's wicks, hung on a nail. Some are dry and some only look it.
      chain: It lets the oil pail down from the lamp, and has fouled on a spike.
      bracket: The lamp's iron arm, bent like a dog's leg.
      bellows: They sigh at both ends.
      ladder: Four rungs, then a gap, then an opinion about a fifth.
      wick: Odda has been trimming it with her teeth.
      pulley: It hangs from the gate arch, with a jackdaw's sticks jammed in it.
      wind: It comes over the wall in lumps.
      jackdaw: It sits on the lamp with a length of wick in its beak.
      ruts: Deep going in and shallow going out. The hold eats more than it sells.
      gate arch causeway: Two leaves of black oak. Beyond them, to the south, a causeway runs out to the moor.
      lamp: An iron basket glazed with horn, as big as a calf. Travellers on the moor steer by it.
      shed: The toll-keeper left in the night, with the takings and all the keys.
      ditch: Nobody has scoured it since the last siege, and it has become a sort of garden.
      steps: Six of them, green and slick.
      smoke: Peat, tallow and tannery. You will stop noticing in a week.
      town: Thatch, smoke and one bell tower, to the north.
      puddles: Each has a small piece of sky in it, the worse for wear.
      rubble: Whatever was lying about three hundred years ago, stood on end. You can `climb wall`.
      snow ice: >-
        The Long Cold brings it, and Odda is out with a shovel before it has finished landing.
    exits:
      north: town:street
      east: toll-shed
      west: ditch
      south: moor:causeway
      down:
        to: lamp-cellar
        if: {missed: lamp}
        refusal: There is only trodden straw underfoot.
    npcs: [odda, carter]
    items: [{item: rope, count: 2}]
    climbs:
      wall:
        to: wall-walk
        height: 6
        ledges: {3: corbel}
        description: Frost has picked out the mortar and left a toehold every foot or so.

  toll-shed:
    name: Toll Shed
    outdoors: false
    description: >-
      Everything the toll-keeper ever seized is still here, under four of the cheapest locks in the
      north. The lamp oil is in one of them, or a little is in each. A sign hangs over a heap of
      confiscated lockpicks: `get lockpick` if you need one, then `pick locker`, or any of the rest.
    details:
      sign: PICKLOCKS TO BE SURRENDERED HERE. It does not say that they must stay.
      locks: Crude, all four, with springs so stiff that they snap shut again by themselves.
      litter: The toll-keeper packed in a hurry, and what he dropped is still on the floor.
      heap: People bring them in faster than anyone can break them.
      oil: You can smell it, behind one lock or another.
    items: [locker, chest, cupboard, strongbox, {item: lockpick, count: 8}]

  ditch:
    name: The Dry Ditch
    description: >-
      Out of the wind, the old ditch has filled with everything that the sheep cannot get at.
      Mullein stands in grey spikes along the bank, and rushes mark the one wet corner. Both make
      good wicks: `gather mullein` or `gather rushes`.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: The wall keeps off the snow, and this is the last green place in sight.
    details:
      sheep: They look down from the far side, like people outside a cookshop.
      bank spikes: Steep, and held together by roots and broken crockery.
      corner: The wall's drain comes out here. It is best not to ask from where.
      ditch: Dug to drown invaders. It would now give them a rash.
      wall: Its feet are green. The way up is from the yard.
      steps: They go back up to the yard, to the east.
      snow: The Long Cold brings it, and Odda is out with a shovel before it has finished landing.
    patches:
      - {herb: mullein, rare: moth-mullein, stock: 20, regrow: 10s}
      - {herb: rush, name: stand of rushes, stock: 20, regrow: 10s}
      - {herb: comfrey, rare: white-comfrey, stock: 8, regrow: 2m}

  corbel:
    name: Corbel Ledge
    description: >-
      A row of corbels juts from the wall, where a wooden gallery once hung. There is room for both
      your feet if they are friendly. Someone has scratched a few words at eye level.
    details:
      corbels: Each is carved with a face, and each face looks sorry that it came.
      words: HALF WAY. DO NOT LOOK DOWN. And under that, in another hand, TOO LATE.
      gallery: Only the sockets are left. It went the way of all dry timber here.
      wall: Very close, and full of interest.

  wall-walk:
    name: Wall Walk
    description: >-
      The wind comes straight off the moor and goes through you. The gate lamp squats on the
      parapet, and a jackdaw has built in the angle behind it. On one side lie the roofs of the
      hold, and on the other miles of heather, with a single hill like an upturned bowl.
    details:
      lamp: Soot, old wick and feathers. It lives on oil, wicks and live coals.
      parapet: Worn into hollows by three centuries of elbows.
      roofs: All thatch but two, the Hearth Hall and the tithe house. Those have slate.
      moor: Brown, wide and wet. The road across it is more of an opinion.
      hill: Cold Howe. A thread of smoke stands over it, though nobody lives there.
      jackdaw: It watches you from the gate arch, and is plainly counting your buttons.
      heather: Purple for three weeks of the year. This is not one of them.
      wind: It has had twenty miles of moor in which to think what to say to you.
      snow icicles: >-
        The Long Cold brings it, and Odda is out with a shovel before it has finished landing.
    variants:
      - if: {done: lamp}
        add: The lamp is burning, and one side of you is warm.
      - if: {track: moor:long-cold, at_least: 3}
        add: All of it is under snow, and the lamp wears a beard of icicles.
    exits:
      east: winch-room
      west: broken-tower
    items: [nest]

  winch-room:
    name: Winch Room
    outdoors: false
    description: >-
      The room over the gate is mostly drum and chain, for a portcullis that was sold in a hard
      year. Odda lived here until her knee went. Her hammock is slung over the murder hole, for the
      view, and she has kept a tally on the plaster.
    details:
      drum: It still turns. On feast days they wind it down and up again, for the noise.
      chain: It ends in the air.
      portcullis: It is now the Reeve's park gates, and some of his spoons.
      hammock: Sailcloth, in the shape of Odda.
      hole: You can see the top of the carter's head. He is not as well thatched as he thinks.
      tally: One stroke for each traveller out, crossed when they come home. Most are crossed.
      plaster: Horsehair and lime.
      view: Hats, chiefly.
      gate: You are standing on it.

  broken-tower:
    name: The Broken Tower
    description: >-
      The wall walk ends at a tower that some old siege opened like an egg. Stonecrop has made a
      yellow carpet of the floor. Through the breach you can see how the hold lies: the market in
      the middle, the bell tower north of it, the forge smoking to the east, and in the west the
      tannery roofs going down to the river.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        add: The river has stopped moving.
    details:
      breach: The stone that made it is still here. Somebody has carved MISSED on it, unfairly.
      floor: Soft, and not everywhere present.
      market: Two minutes north of the gate. Every errand in the hold goes through it.
      bell tower: Behind the Hearth Hall. You have not heard it ring, and nor has anyone lately.
      forge: Hedric's, east of the market. The smoke is thinner than it should be.
      tannery roofs: Southwest of the market, past the well. The joiner and the roper are there too.
      river: The Sallow. It has a quay, and under the quay are things that the watch leaves alone.
      tower wall: Three sides of it, and a draught.
    patches:
      - {herb: stonecrop, stock: 6, regrow: 5m}

  lamp-cellar:
    name: Lampman's Cellar
    outdoors: false
    description: >-
      Daylight falls through the hatch on a bench, a crock of tallow and forty years of spiders.
      The last lampman chalked his method on the beam, and it is not the one you tried.
    details:
      bench: Scarred by wick shears, in neat rows.
      crock tallow: The tallow is as hard as cheese and smells much the same.
      spiders: They have had a good forty years.
      beam method chalk: TALLOW THE WICK FIRST. BACK TO THE WIND. DO NOT LISTEN TO ODDA.
      hatch daylight: It is propped with a broom.
    exits:
      up: yard
    items: [torch]

items:
  locker: &crude
    name: pine locker
    description: Tall and warped. It smells of lamp oil.
    fixed: true
    lock: crude
    jam: 30s
    relock: 1m
    items: [torch]
  chest:
    <<: *crude
    name: elm chest
    description: A sailor's, a very long way from the sea.
    items: [rations]
  cupboard:
    <<: *crude
    name: corner cupboard
    description: The door is painted with what may be a saint or a turnip.
    items: [rope]
  strongbox:
    <<: *crude
    name: tin strongbox
    description: Bolted to the floor, which is the only strong thing about it.
    keywords: box
    items: [{item: lockpick, count: 2}]
  nest:
    name: jackdaw's nest
    description: A barrowload of sticks, lined with wool and stolen goods.
    fixed: true
    items: [tithe:clerk-key]
  lantern:
    name: horn lantern
    value: 18
    goods: tools
    description: The gate lamp's little brother. It outlasts any torch.
    supply: light
    die: d12
  token:
    name: lamplighter's token
    description: >-
      A brass disc on a bootlace, stamped with a flame. It says that you lit the gate, and
      Odda will stand behind it: `ask odda about oil` whenever your lantern has burnt out.
    keywords: disc
    weight: 0
  shears:
    name: pair of wick shears
    plural: pairs of wick shears
    value: 6
    goods: tools
    description: The old lampman's, and still sweet in the hinge. They take a stem very cleanly.
    weight: 0.2
    quality: fine
    tool: herbalism
  stonecrop:
    name: tuft of stonecrop
    plural: tufts of stonecrop
    value: 3
    goods: herbs
    description: Fat little leaves that taste of pepper. It lives on nothing, and cools a scald.
    weight: 0.1
  mullein:
    name: stalk of mullein
    value: 2
    goods: herbs
    description: Grey and soft as flannel. Dried, it makes a wick; stewed, it eases a cough.
    weight: 0.1
  moth-mullein:
    name: stalk of moth mullein
    value: 25
    goods: herbs
    description: White flowers with a violet eye, open only at dusk.
    weight: 0.1
  rush:
    name: bundle of rushes
    value: 1
    goods: herbs
    description: Peel one and the pith will drink oil like a carter.
    weight: 0.1
  comfrey:
    name: sprig of comfrey
    value: 3
    goods: herbs
    description: Bristly leaves that healers call knitbone.
    weight: 0.1
  white-comfrey:
    name: sprig of white comfrey
    value: 30
    goods: herbs
    description: Most healers have heard of someone who once saw it.
    weight: 0.1

npcs:
  odda:
    name: Odda
    keywords: [gatekeeper, keeper, woman]
    description: A broad grey woman in a man's coat, with one knee bound up in sacking.
    stands: Odda the gatekeeper sits on an upturned bucket, rubbing her knee.
    greeting:
      - if: {on: lamp, track: lamp, at_least: 6}
        unless: {missed: lamp}
        say: >-
          That might do it. `fulfill` when you like, or fetch more first. If it drowns, I know
          another way.
      - if: {done: lamp}
        say: There's my lamplighter. You can `ask odda about work`, if you've a taste for it.
      - if: {missed: lamp}
        say: Go `down` and see how the old lampman did it. Then come `up`, and we'll do it properly.
      - if: {on: lamp}
        say: Oil's east, wicks are west, lamp's up. The more you fetch, the likelier it catches.
      - New, are you? Then nobody's told you not to help me. `accept`, and I'll say what's wanted.
    topics:
      lamp:
        - if: {done: lamp}
          say: >-
            Burning like a good deed. They've been coming in off the moor ever since, and in
            straight lines.
        - Out three nights now. There's folk on that moor walking in circles.
      knee: I fell off the wall. Take a rope, and `hold` when you've a ledge under you.
      locks: Get your three points and `hold`, or `press` for a neater job. Greed breaks picks.
      hold, town, emberhold, ember, fire: One fire, one well, four hundred people and a reeve. We could spare the reeve.
      work, job, leads, brisa, sanne, orrec, sergeant: >-
        It's all north. Brisa at the alehouse wants a thief, Sanne the healer wants a pair of hands,
        and the sergeant wants something killed. When those are done, `ask odda about trouble`.
      trouble, hedric, bell, well, mine, moot, hearthward: >-
        Hedric the smith is fretting over the bell, and the well's gone sour. The mine's short of
        hands. The Moot wants my toll-keeper found. And the Hearthward needs the moor crossed.
      oil, cask, lantern, token:
        - if: {carrying: token}
          unless: [{carrying: lantern}, {flag: lately-oiled}]
          say: Burnt it dry? Take mine, and I'll fill yours.
          do: [{reward: lantern, quality: crude, repeat: true}, {set: lately-oiled, for: 20h}]
        - if: {done: lamp}
          say: Show me your token and an empty hand, and there's a light for you. Once a day, mind.
        - The toll-keeper locked it in the shed, east. There's a cask here too, if you can shift it.
      toll-keeper, mudge, osbert, keys: >-
        Osbert Mudge. Nineteen years without a day off, and then gone with the box. They're very
        upset about it at the Moot Hall, behind the Hearth Hall.
      reeve, crake, crakemoor: Aldous Crake, of Crakemoor. He lends you a ladder and then charges for the way down.
      moor, food, causeway: South. Not tonight, and not without food.
      jackdaw, key, nest, thimble: It's had my thimble, my spoon and the tithe clerk's key. The nest's behind the lamp.
      gate: Shut at dusk, in theory. I've not been able to shift it since the knee.
      shed: East. Mudge took the keys, so you've my blessing to pick anything in it.
      wall, rope, ledge, climbing: Six points to the top, and a ledge at three. Take a rope from the yard.
      carter: He's been waiting for a load since Tuesday week. I think that he likes it here.
      wicks, mullein, rushes, ditch: Mullein or rushes, from the ditch. That's west.
      odds, luck, lampman, miss: >-
        Do every errand and it's still a toss of a coin. That's lamps, and most things. But when a
        thing won't go one way it'll go another, and you'll be told which.
    says:
      - Let the lamp go out? My mother would have had me flogged.
      - Wipe your feet. No, I don't know on what.
    every: 2m
  carter:
    name: carter
    description: He is nursing a clay firepot between his boots, and shares it with nobody.
    stands: A carter hunches over a firepot, waiting for a load.
    greeting: It's my fire. I carried it from home.
    topics:
      fire, firepot, ember, home: Lit from the Ember itself. I don't hand it out to just anyone who can `coax carter`.
      moor, food: Take food. Take more than that.
      coal, nicely, asking nicely: It's not for sale. It might be for asking nicely.
      load, wool, geese, work: Wool out, everything else in. I've been waiting on wool since the geese left.
      road, wood, crags, causeway: Past the causeway there's the wood, the crags and the long road. I like none of them.
