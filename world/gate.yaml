# Where everyone begins. Its locks, picks and herbs come back within a minute, so that no visitor
# can spoil the first quest for the next.
name: The Gate
start: yard
welcome: >-
  Emberhold is the last walled place before the moor, and it has kept one fire alight for three
  hundred years. You have come in at dusk with sore feet and no friends. There is work at the gate:
  `accept` it, and `tracks` will always show what to do next.

rooms:
  yard:
    name: Gate Yard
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
    details:
      ruts: Deep going in and shallow going out. The hold eats more than it sells.
      gate: Two leaves of black oak. Beyond them, to the south, a causeway runs out to the moor.
      lamp: An iron basket glazed with horn, as big as a calf. Travellers on the moor steer by it.
      shed: The toll-keeper left in the night, with the takings and all the keys.
      ditch: Nobody has scoured it since the last siege, and it has become a sort of garden.
      steps: Six of them, green and slick.
      smoke: Peat, tallow and tannery. You will stop noticing in a week.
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
    description: >-
      Everything the toll-keeper ever seized is still here, under four of the cheapest locks in the
      north. The lamp oil is in one of them, or a little is in each. A sign hangs over a heap of
      confiscated lockpicks: `get lockpick` if you need one, then `pick locker`, or any of the rest.
    details:
      sign: PICKLOCKS TO BE SURRENDERED HERE. It does not say that they must stay.
      locks: Crude, all four, with springs so stiff that they snap shut again by themselves.
      heap: People bring them in faster than anyone can break them.
    items: [locker, chest, cupboard, strongbox, {item: lockpick, count: 8}]

  ditch:
    name: The Dry Ditch
    description: >-
      Out of the wind, the old ditch has filled with everything that the sheep cannot get at.
      Mullein stands in grey spikes along the bank, and rushes mark the one wet corner. Both make
      good wicks: `gather mullein` or `gather rushes`.
    details:
      bank: Steep, and held together by roots and broken crockery.
      corner: The wall's drain comes out here. It is best not to ask from where.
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

  wall-walk:
    name: Wall Walk
    description: >-
      The wind comes straight off the moor and goes through you. The gate lamp squats on the
      parapet, and a jackdaw has built in the angle behind it. On one side lie the roofs of the
      hold, and on the other miles of heather, with a single hill like an upturned bowl.
    details:
      lamp: Soot, old wick and feathers. It wants oil, a wick and a live coal.
      parapet: Worn into hollows by three centuries of elbows.
      roofs: All thatch but two, the Hearth Hall and the tithe house. Those have slate.
      moor: Brown, wide and wet. The road across it is more of an opinion.
      hill: Cold Howe. A thread of smoke stands over it, though nobody lives there.
      jackdaw: It watches you from the gate arch, and is plainly counting your buttons.
    items: [nest]

  lamp-cellar:
    name: Lampman's Cellar
    description: >-
      Daylight falls through the hatch on a bench, a crock of tallow and forty years of spiders.
      The last lampman chalked his method on the beam, and it is not the one you tried.
    details:
      bench: Scarred by wick shears, in neat rows.
      crock: The tallow is as hard as cheese and smells much the same.
      spiders: They have had a good forty years.
      beam: TALLOW THE WICK FIRST. BACK TO THE WIND. DO NOT LISTEN TO ODDA.
      hatch: It is propped with a broom.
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
    description: The gate lamp's little brother. It outlasts any torch.
    supply: light
    die: d12
  mullein:
    name: stalk of mullein
    description: Grey and soft as flannel. Dried, it makes a wick; stewed, it eases a cough.
    weight: 0.1
  moth-mullein:
    name: stalk of moth mullein
    description: White flowers with a violet eye, open only at dusk.
    weight: 0.1
  rush:
    name: bundle of rushes
    description: Peel one and the pith will drink oil like a carter.
    weight: 0.1
  comfrey:
    name: sprig of comfrey
    description: Bristly leaves that healers call knitbone.
    weight: 0.1
  white-comfrey:
    name: sprig of white comfrey
    description: Most healers have heard of someone who once saw it.
    weight: 0.1

npcs:
  odda:
    name: Odda
    keywords: [gatekeeper, keeper, woman]
    description: A broad grey woman in a man's coat, with one knee bound up in sacking.
    stands: Odda the gatekeeper sits on an upturned bucket, rubbing her knee.
    greeting:
      - if: {done: lamp}
        say: There's my lamplighter. You can `ask odda about work`, if you've a taste for it.
      - if: {missed: lamp}
        say: Go `down` and see how the old lampman did it. Then we'll `fulfill` it properly.
      - if: {on: lamp}
        say: Oil's east, wicks are west, lamp's up. The more you fetch, the likelier it catches.
      - New, are you? Then nobody's told you not to help me. `accept`, and I'll say what's wanted.
    topics:
      lamp: Out three nights now. There's folk on that moor walking in circles.
      knee: I fell off the wall. Take a rope, and `hold` when you've a ledge under you.
      locks: Get your three points and `hold`, or `press` for a neater job. Greed breaks picks.
      hold: One fire, one well, four hundred people and a reeve. We could spare the reeve.
      work: >-
        Brisa at the Banked Fire has a grudge that wants carrying. The mine's short of hands, for
        reasons you'll see. And the Hearthward needs someone to cross the moor. All north of here.
    says:
      - Three nights dark. My mother would have had me flogged.
      - Wipe your feet. No, I don't know on what.
    every: 2m
  carter:
    name: carter
    description: He is nursing a clay firepot between his boots, and shares it with nobody.
    stands: A carter hunches over a firepot, waiting for a load.
    greeting: It's my fire. I carried it from home.
    topics:
      fire: Lit from the Ember itself. I don't hand it out to just anyone who can `coax carter`.
      moor: Take food. Take more than that.

quests:
  lamp:
    name: The Gate Lamp
    rank: troublesome
    description: Get the lamp over the gate burning again.
    offered_by: yard
    offer: >-
      "You there, with the knees," Odda calls. "Get my lamp lit and I'll see you right."
    fulfill_in: [yard, wall-walk]
    moves:
      - pick: any
        in: toll-shed
        hint: Find oil. Go `east` from the yard and `pick locker`, or any lock there.
      - gather: mullein
        hint: Cut a wick. Go `west` from the yard and `gather mullein`.
      - gather: rush
        hint: Cut a spare. Go `west` from the yard and `gather rushes`.
      - climb: yard/wall
        hint: Clean the lamp. From the yard, `climb wall` to the top. A rope helps.
      - attempt: coax-carter
        hint: Beg a live coal. In the yard, `coax carter`.
      - enter: lamp-cellar
        if: {missed: lamp}
        hint: Learn the old lampman's way. Go `down` from the yard.
    steps:
      6:
        tell: You could try the lamp now, but every further errand betters the odds.
    strong:
      - narrate: The wick takes at the first touch, and yellow light rolls out over the causeway.
      - tell: Odda looks at it for a good while. "Have these. I never saw where they came from."
      - reward: lantern
      - {reward: lockpick, quality: fine, count: 2}
      - &leads
        tell: >-
          "There's more work north. Try Brisa at the alehouse, the foreman at the mine, or the
          Hearthward in the hall."
    weak:
      - narrate: The lamp coughs, spits burning oil, and settles to a smoky glow.
      - tell: Some of the oil finds your sleeve. "It's lit," says Odda, "and so were you. Here."
      - {wound: bruise, part: left arm}
      - reward: lantern
      - *leads
    miss:
      - narrate: The flame stands up, thinks better of it, and drowns.
      - tell: >-
          "It does that," says Odda, and kicks the straw off a hatch in the yard. "The old lampman
          had a trick to it. Go `down` and see if he left word."

attempts:
  coax-carter:
    verb: [coax, persuade, beg]
    npc: carter
    skill: persuasion
    difficulty: 2
    modifier: 15
    if: {on: lamp}
    refusal: You have no use for his coal just now.
    begin: "{Actor} {squat/squats} by the carter and {admire/admires} his firepot."
    stages:
      success: You mention carters lost in the dark. He shifts on his seat.
      failure: He moves the pot to his other side.
    success: {tell: He picks out his best coal and tells you its name.}
    mixed: {tell: He parts with the smallest coal that he can find.}
    failure: {tell: '"No," he says, though not as if it were the last word.'}
