# East of the market: iron, the watch and the corn.
rooms:
  smithy:
    name: Smithy
    description: >-
      The forge breathes in the back of an open shed, and the anvil rings on an elm stump. Tongs
      hang in order of size. The rack for bar iron is nearly empty. A cinder path goes east to the
      furnace, and Hedric lets anyone use either who sweeps up: `recipes` shows what can be made.
    details:
      forge: Lit from the Ember each morning, by a girl who runs the whole way.
      bellows: A whole ox went into them, and it can still be heard complaining.
      stump: It goes four feet into the ground, and was here before the shed.
      tongs: Nineteen pairs, each made with the one before.
      rack iron bars: Three bars and a cobweb. The mine is sending nothing up.
      path cinder furnace: It crunches, and in places it is warm.
      shed: It has no front wall, so that things which go wrong can leave.
    exits:
      east: furnace-yard
    items: [anvil]
    npcs: [smith]

  furnace-yard:
    name: Furnace Yard
    outdoors: true
    description: >-
      A clay furnace stands as high as your chin, with a red eye near its foot. Across the yard a
      charcoal clamp leaks smoke through its turves. The old smelters were careless, and their slag
      heap is still worth a rake. A lane goes north towards the granary.
    variants:
      - if: {track: moor:long-cold, at_least: 2}
        add: Children have been sent to stand round the furnace, in shifts.
    details:
      eye: Cherry is too cold and white is too late. Hedric calls the right colour carrot.
      turves smoke: If the smoke turns blue, somebody has to run with a shovel.
      slag heap: Glassy black toffee, with here and there a lump of honest ore.
      lane granary: It is scattered with grain, and the grain with droppings.
      rake: It has three teeth left. You could `rake slag` with it.
      children: In hard weather they are sent here to be warmed, like plates.
    exits:
      north: barn-end
    items: [furnace, clamp]

  practice-yard:
    name: Practice Yard
    outdoors: true
    description: >-
      Sand has been spread between the barracks and the wall, to soak up what needs soaking up. An
      oak pell stands in the middle, chewed to an hourglass. The barracks door is north, and a gap
      to the east leads to the granary and the butts.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: The sand has frozen, and falling down has become a serious matter.
    details:
      sand: Raked every morning. There is a tooth in it.
      barracks door: Built for sixty, and home to eleven.
      pell: A post for hitting. It has never lost.
      wall: Chalked with the outline of a man, and the places that the sergeant recommends.
      gap granary butts: It was a gate until the gate was needed for firewood.
    exits:
      north: barracks
      east: barn-end
    npcs: [sergeant, recruit]

  barracks:
    name: Barracks
    safe: true
    description: >-
      Sixty pegs run down the wall, and eleven have coats on them. The watch lives at the stove end
      and has let the rest go to pigeons. The armoury is a counter with a grating over it, and a
      stair goes down to the lock-up.
    details:
      pegs wall: Each has a name over it. Some of the names have been dead for ninety years.
      coats: Red once. They are handed on with the holes, which are considered lucky.
      stove: There is a sock on it, either drying or cooking.
      pigeons: They keep better order than the watch does.
      armoury: Mostly racks. `list` shows what can be spared.
      counter: Notched by people trying the edge of what they had just been issued.
      grating: To keep the quartermaster in, it is said.
      stair: It goes down to the lock-up, and smells of soup.
    exits:
      down: lock-up
    npcs: [quartermaster]

  lock-up:
    name: The Lock-Up
    description: >-
      There is one cell, with a plank in it and the door off for mending. Prisoners have covered the
      walls with advice. In the corner an iron grille is let into the floor, and its padlock has
      been picked so often that it has gone shiny.
    details:
      cell door prisoners: Prisoners are asked to stay on the honour system, and get soup if they do.
      plank: Surprisingly comfortable. People have come back for it.
      walls: GRILLE GOES TO DRAINS. TAKE A LIGHT. KEEP OUT OF THE EAST ONE. SOUP IS GOOD.
      advice: GRILLE GOES TO DRAINS. TAKE A LIGHT. KEEP OUT OF THE EAST ONE. SOUP IS GOOD.
      padlock: It has a resigned look.
      floor: Flagstones, with a path worn from the plank to the grille.
    exits:
      down:
        to: undertown:gaol-drain
        door: iron grille
        lock: rough
        jam: 1m
        relock: 3m

  barn-end:
    name: Barn End
    outdoors: true
    description: >-
      The granary stands to the north on mushrooms of stone, which no rat can climb. Somebody has
      left a plank against it. You could crawl down underneath, among the chaff. The butts are to
      the east, the practice yard west and the furnace south.
    variants:
      - if: {done: rats}
        add: The plank has been taken away, and the miller is telling people that it was his idea.
      - if: {track: moor:long-cold, at_least: 4}
        add: A queue has formed, with bowls.
    details:
      granary: >-
        Tarred boards and no windows. Everything that the hold will eat until August is in it.
      mushrooms stone: Staddle stones, with a lip that has baffled forty generations of rats.
      plank: It has a greasy stripe up the middle, about as wide as a rat.
      chaff: It moves a little when there is no wind.
      butts: East, behind the sound of somebody saying "sorry".
      queue bowls miller: When the winter is long, the miller stands on the plank and ladles.
    exits:
      north: granary
      east: butts
      down: staddles

  granary:
    name: Granary
    description: >-
      Oats stand in bins as high as your head, and the air is sweet and full of dust. The sacks by
      the door have been opened from the bottom. There are holes all along the skirting, and a
      ladder goes up to the loft.
    details:
      oats: Four hundred people's winter. It does not look like enough, and it is not.
      bins: Each has a line for where the oats should come to, and a gap.
      dust: Nobody brings a flame in here twice.
      sacks door: They stand up out of habit.
      holes: Neat, round and new. You could stop them, if you had a reason to.
      skirting: More hole than board.
      ladder loft: A tail is just going out of sight at the top.
    exits:
      up: granary-loft
    npcs: [{npc: rat, count: 3}, cat]

  granary-loft:
    name: Granary Loft
    cramped: true
    description: >-
      The seed corn is hung from the rafters in crocks, out of harm's way. Behind the hoist wheel
      lies a heap of chewed sacking as big as a bed. It is warm to the touch.
    details:
      crocks: Next year, in nine pots. The miller counts them when he cannot sleep.
      corn seed: Nobody is to eat it, however bad things get. It has been close.
      rafters: Polished on top by small feet.
      wheel hoist: Its rope has been eaten.
      heap sacking: A nest. It is made of sacking, wool and most of a tithe demand.
      nest: It squeaks, in several keys.
    npcs: [{npc: rat, count: 2}]

  staddles:
    name: Under the Granary
    cramped: true
    cover: 20
    description: >-
      You lie on your elbows in a foot of chaff, with the floor just over your head. Runs cross it
      in all directions, like the streets of a better-planned town. Some child has had a den here,
      and left in a hurry.
    details:
      chaff: It gets into everything, and then works inwards.
      floor: Oats trickle through it in one or two places, like an hourglass.
      runs: The busiest are worn down to the earth.
      den: A doll with its face eaten, and a sign that says NO RATS.

  butts:
    name: The Butts
    outdoors: true
    description: >-
      A strip of turf runs sixty paces along the inside of the wall to two straw targets. The wall
      behind them is a good deal more worn than they are. A goat keeps the grass short, and has
      learned that the safest place is in front of the gold.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: Arrows stand up out of the snow like a poor crop.
    details:
      turf arrows: Springy, with a lost arrow in every yard of it.
      targets straw: One has been given a hat like the Reeve's. There is a practice bow on a peg.
      wall: Pecked all over, to a surprising height.
      goat: It has one ear, and no hard feelings.
      gold: As good as new.
      grass: The goat has been over it twice.
      snow: When the Long Cold brings it, it is white for about an hour. Then the soot comes down.
    npcs: [archer]

items:
  anvil:
    name: anvil
    description: One corner is missing. Hedric says that you should see the other fellow.
    fixed: true
  furnace:
    name: clay furnace
    description: Ore and fuel go in at the top, and some hours later a sort of iron sponge is born.
    keywords: bloomery
    fixed: true
  clamp:
    name: charcoal clamp
    description: A stack of wood under a coat of turf, being almost burnt.
    fixed: true
  rat-tail:
    name: rat's tail
    value: 2
    description: The quartermaster buys them, as proof. Nobody has asked what he does with them.
    weight: 0

npcs:
  smith:
    name: Hedric
    keywords: [smith, blacksmith]
    description: A small, neat man with no eyebrows.
    stands: Hedric the smith is straightening old nails.
    greeting:
      - if: {on: mine:seam}
        say: >-
          Garrow's sent you? That's red ore on your boots, and the best I've seen. Tell them that I
          said so.
      - if: {on: bell, track: bell, at_least: 6}
        unless: {missed: bell}
        say: That's most of a job. `fulfill` when you want to hear her.
      - say: Mind the floor, it's hot in places. You can `ask hedric about smithing`, or iron.
    topics:
      smithing: >-
        `learn smithing`, and `ask hedric about hammer`. Ore makes bars at the furnace, and bars make the rest on
        my anvil. Carry spare coal, for every heat after the first burns some.
      iron, ore, bars, mine, foreman, garrow, slag: >-
        None since the roof started talking. See the foreman, southeast of the market. Or
        `rake slag` out the back, if you've more time than pride.
      steel, charcoal: >-
        Iron, baked in charcoal. It's no work for a beginner, and no good edge comes without it.
      star-iron, barrow: >-
        I've held it once. It comes out of the barrow or the bottom of the mine, and it laughed at
        me. That's for a Master, and I can't make you one.
      locks, vault, door: >-
        I made the tithe vault's. You'll not pick it. But I didn't hang the door, and the man who
        did was paid by the day.
      bell, clemency, tongue, clapper: >-
        Old Clemency, behind the hall. My grandfather made her tongue, and tongues don't fall out.
      nails: >-
        The hold has had the same eleven thousand since I was born. I just keep them going round.
      forge, furnace, coal: Use it and welcome. `recipes` says what you lack, and it's usually ore.
      anvil: It was like that when I got it. No, it wasn't.
      work: There's the bell. After that, make picks and blades, for nobody else is.
      hammer, loan, borrow, tools:
        - unless: [{carrying: hammer}, {flag: lent-hammer}]
          say: Have the prentice's. The head only comes off on the upstroke.
          do: [{reward: hammer, quality: rough}, {set: lent-hammer}]
        - I had the one to spare. The rest are on the `list`.
      sword, weapons, armour, blades, tails: >-
        I've no iron to spare for them. Stubbs has a few, in the barracks north of the practice
        yard. Or bring me steel and make your own.
    says: Nails. Eleven years a prentice, for nails.
    every: 3m
    teaches:
      smithing: {up_to: 60, price: 4, say: Let the hammer fall. It knows the way.}
      axes: {up_to: 45, price: 4, say: It's the same as smithing but the work moves.}
    shop:
      sells:
        - {item: hammer, stock: 2}
        - {item: hatchet, stock: 1}
        - {item: goods:iron-bar, stock: 3}
        - {item: goods:coal, stock: 8}
      deals_in: [ore, metal, fuel, tools]
  sergeant:
    name: Sergeant Orrec
    description: What is left of him is in excellent condition.
    stands: Sergeant Orrec watches the yard with his one eye.
    greeting:
      - if: {done: rats}
        say: >-
          The victor of the granary. If you want something that hits back, `ask orrec about
          caravan`.
      - if: {on: rats, track: rats, at_least: 6}
        unless: {missed: rats}
        say: The enemy is wavering. `fulfill`, and we'll see whether he runs.
      - say: >-
          The pell's there. `strike pell` until I stop wincing, or `attack recruit`. He's paid for it.
    topics:
      fighting, stances, yield: >-
        Watch what he's about to do, and answer it. Guarded beats Reckless, Reckless beats Steady,
        Steady beats Bold and Bold beats Guarded. If it goes badly, `yield`. Nobody dies of yielding.
      recruit, wat: Wat. He's had a staff and his mother's quilting since spring, and he's coming on.
      rats, granary, enemy:
        - if: {done: rats}
          say: >-
            Beaten in the field. There are stragglers in the granary, east and then north, if you
            want drill.
        - East, then north. They won't start it, which is more than I can say for the drains.
      drains: >-
        The ones down there are as big as dogs, and they do start it. Keep out of the east arm.
      watch, reeve: Eleven of us, and the reeve borrows three to sit on his silver.
      quenchers: No law against carrying a pail. I've looked.
      work, wolves, wood, job, hunting: >-
        When you've outgrown rats, Osric the collier pays for wolves, west of the causeway, and
        Dorrit wants a guard, east of it.
      lessons, spear, shield, training: Spear, shield, fist and getting out of the way. `train` lists them.
      pell: Oak. It's had three hundred years of recruits and learned more than any of them.
      eye: I know exactly where it is.
      road, caravan, dorrit, guards: >-
        Dorrit's forever wanting guards for her caravan. South gate, then east from the causeway.
      weapons, armour, sword, tails: >-
        Stubbs, through the door to the north. He'll sell you the one and buy the other.
    skills: {spears: 75, brawling: 65, block: 70}
    teaches:
      spears: {up_to: 60, price: 5, say: The sharp end is a long way off. Keep it there.}
      block: {up_to: 60, price: 5, say: It's a shield and not a parasol.}
      brawling: {up_to: 45, price: 3, say: Anything that bends one way will bend the other.}
      dodge: {up_to: 45, price: 3, say: Don't be there. That's the whole of it.}
  recruit:
    name: Wat
    keywords: [recruit, lad]
    description: >-
      A long lad in so much quilting that his arms stick out. He will spar with anyone. His staff
      leaves real bruises, but he soon sits down, and you can always `yield`.
    stands: Wat the recruit is waiting for somebody to practise on him.
    greeting: You can `attack wat` if you like. Not the face, I'm walking out with someone.
    topics:
      quilting, mother, staff: My mother made it. There's a blanket in each sleeve.
      sergeant, orrec: He said "not bad" to me once. It turned out that he was talking about the weather.
    temper: drilled
    prowess: 25
    gear: [staff]
    toughness: 5
    nerve: 100
    renew: 30s
    tells:
      guarded: "{The actor} shuts his eyes and holds the staff out crosswise."
      steady: "{The actor} counts under his breath, as he was taught."
      bold: "{The actor} remembers that someone may be watching, and steps in."
      reckless: "{The actor} goes red, and takes the staff by one end."
  quartermaster:
    name: Corporal Stubbs
    keywords: [quartermaster, man]
    description: He counts things under his breath, and has just counted you.
    stands: Corporal Stubbs, the quartermaster, sits behind his grating.
    greeting: Nothing's free and nothing's good. `list`. If you've better to sell, I'll look at it.
    topics:
      armour, jerkin, mail: >-
        One jerkin and one mail shirt, both died in. For better, get a hide to a leatherworker.
      swords, weapons, steel, smith: One, and it's a disgrace. For a good one, find a smith with some steel.
      tails, rats: Rats' tails, a coin apiece. `sell all tails`. Don't cut them in half, I measure.
      lock-up: Downstairs. It's empty. It generally is by morning.
      pigeons: Forty-one. They're on the strength as messengers, and draw corn.
    teaches:
      blades: {up_to: 55, price: 5, say: Point first. The edge is for people with time.}
      parry: {up_to: 55, price: 5, say: An inch is enough. You're not waving him goodbye.}
    shop:
      sells:
        - {item: spear, stock: 2}
        - {item: buckler, stock: 2}
        - {item: cudgel, stock: 3}
        - {item: arrows, stock: 3}
        - {item: bow, stock: 1, quality: rough}
        - {item: sword, stock: 1, quality: rough}
        - {item: jerkin, stock: 1, quality: rough}
        - {item: mail, stock: 1, quality: rough}
      buys: [rat-tail]
      deals_in: [weapons, armour]
  archer:
    name: Long Meg
    keywords: [archer, woman]
    description: >-
      One shoulder is higher than the other, and she looks at everything as if it were further off.
    stands: Long Meg is waxing a bowstring.
    greeting: There's a bow on the peg. `loose arrow`, and try to miss the goat.
    topics:
      bows, yew, sinew, arrows: Yew from the wood, sinew from whatever objects, and the joiner's bench in Sawpit Lane.
      goat: Nobody's hit her since the ear, and that was a visitor.
      wind, weather: In wind or the dark, go home. `weather` will tell you what it's costing.
      wand: A peeled stick at sixty paces. `split wand`, and I'll give you something. Two have.
      targets: The hat's nothing to do with me. I only repair it.
    teaches:
      bows: {up_to: 60, price: 5, say: Push the bow. Don't pull the string.}
      awareness: {up_to: 50, price: 4, say: Stop looking for it and see what's there.}
  rat:
    name: granary rat
    description: Sleek as an alderman, and about as easy to shift. It will not start a fight.
    temper: fierce
    prowess: 18
    natural: teeth
    heft: light
    toughness: 3
    nerve: 100
    renew: 40s
    loot: [rat-tail]
    tells:
      guarded: "{The actor} backs against a bin, whiskers going."
      steady: "{The actor} sidles along the skirting."
      bold: "{The actor} sits up and shows its teeth."
      reckless: "{The actor} screams, and gathers itself to jump."
  cat:
    name: granary cat
    description: >-
      It is on the strength, at a penny a week, and has reached an understanding with the rats.
    stands: The granary cat lies on the highest bin with its eyes shut.
    greeting:
      do: {tell: "One ear turns towards you, and then turns back."}

tracks:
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

attempts:
  strike-pell:
    verb: [strike, punch, hit]
    target: [pell, post]
    in: practice-yard
    skill: brawling
    difficulty: 1
    begin: "{Actor} {square/squares} up to the pell."
    stages:
      success: That one came from the hip.
      failure: That one came from the elbow, and goes back there.
    success: {tell: The pell shudders. The sergeant says nothing unkind.}
    mixed: {tell: '"Were you dusting it?" the sergeant asks.'}
    failure: [{tell: The pell wins.}, {tire: 3}]
  rake-slag:
    verb: [rake, sift, dig]
    target: [slag, heap]
    in: furnace-yard
    skill: awareness
    difficulty: 1
    retry: 5m
    begin: "{Actor} {turn/turns} over the slag heap."
    stages:
      success: The rake snags on something dull and red.
      failure: Clinker, and more clinker.
    success:
      - tell: Under a crust of glass you find what somebody spilled a hundred years ago.
      - {reward: mine:ore, quality: rough, count: 2, repeat: true}
    mixed:
      - tell: One lump is heavier than the rest.
      - {reward: mine:ore, quality: crude, repeat: true}
    failure: {tell: You find an edge with your thumb.}
  loose-arrow:
    verb: [loose, shoot]
    target: [arrow, targets, butts]
    in: butts
    skill: bows
    difficulty: 3
    begin: "{Actor} {take/takes} down the practice bow and {draw/draws}."
    stages:
      success: The point settles under the gold.
      failure: Your arm begins to shake.
    success: {narrate: The arrow takes the Reeve's hat off.}
    mixed: {narrate: "The arrow finds straw, at the edge."}
    failure: {narrate: "The arrow finds the wall. The goat does not look up."}
  split-wand:
    verb: split
    target: wand
    in: butts
    skill: bows
    difficulty: 10
    retry: 20m
    begin: "Meg sets up a peeled wand at sixty paces, and {actor} {draw/draws} on it."
    stages:
      success: The wand seems to thicken and come nearer.
      failure: You blink, and have to find it again.
    success:
      - narrate: The wand falls in two halves. Meg walks all the way down to make sure.
      - {reward: bow, quality: masterwork}
    mixed: {narrate: "The wand quivers. \"That's the wind of it,\" says Meg, with some respect."}
    failure: {narrate: The wand goes on standing there.}

triggers:
  wat-gets-up:
    when: {defeat: recruit}
    do:
      narrate: >-
        "He's had worse off his mother," says the sergeant. Wat totters away to put his head under
        the pump, and will be back directly.

flags:
  lent-hammer: character
