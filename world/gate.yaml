# Where everyone begins. No visitor can spoil the first quest for the next: locks, picks and herbs
# come back within a minute, and the attempts in the yard use nothing up.
name: The Gate
outdoors: true
start: yard
welcome: >-
  Emberhold is the last walled place before the moor, and it has kept one fire alight for three
  hundred years. You have come in at dusk with sore feet and no friends. There is work at the gate:
  `accept` it, and `tracks` will always show what to do next.

flags:
  knack-shown: character   # has done the errand that suits their apprenticeship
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
      heather: Purple for three weeks of the year. This is not one of them.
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
        It's all north. Brisa at the alehouse wants a thief, Sanne the healer wants a pair of hands,
        and the sergeant wants something killed. When those are done, `ask odda about trouble`.
      trouble: >-
        Hedric the smith is fretting over the bell, and the well's gone sour. The mine's short of
        hands. The Moot wants my toll-keeper found. And the Hearthward needs the moor crossed.
      oil:
        - if: {carrying: token}
          unless: [{carrying: lantern}, {flag: lately-oiled}]
          say: Burnt it dry? Take mine, and I'll fill yours.
          do: [{reward: lantern, quality: crude, repeat: true}, {set: lately-oiled, for: 20h}]
        - if: {done: lamp}
          say: Show me your token and an empty hand, and there's a light for you. Once a day, mind.
        - The toll-keeper locked it in the shed, east. There's a cask here too, if you can shift it.
      toll-keeper: >-
        Osbert Mudge. Nineteen years without a day off, and then gone with the box. They're very
        upset about it at the Moot Hall, north of the Ember.
      reeve: Aldous Crake, of Crakemoor. He lends you a ladder and then charges for the way down.
      moor: South. Not tonight, and not without food.
      jackdaw: It's had my thimble, my spoon and the tithe clerk's key. The nest's behind the lamp.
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
      coal: It's not for sale. It might be for asking nicely.
      load: Wool out, everything else in. I've been waiting on wool since the geese left.
      road: Past the causeway there's the wood, the crags and the long road. I like none of them.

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
      - enter: lamp-cellar
        if: {missed: lamp}
        hint: Learn the old lampman's way. Go `down` from the yard.
      # One errand for each apprenticeship's main skill, so that everyone has stages to press.
      - attempt: free-shutter
        if: &lockpicking {on: lamp, skill: lockpicking, at_least: 50}
        unless: {flag: knack-shown}
        hint: Your trade is locks. In the yard, `free shutter`.
      - attempt: sort-stalks
        if: &herbalism {on: lamp, skill: herbalism, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know plants. In the yard, `sort stalks` for a dry wick.
      - attempt: clear-pulley
        if: &climbing {on: lamp, skill: climbing, at_least: 50}
        unless: {flag: knack-shown}
        hint: You have a head for heights. In the yard, `unjam pulley`.
      - attempt: hook-chain
        if: &spears {on: lamp, skill: spears, at_least: 50}
        unless: {flag: knack-shown}
        hint: You can handle a pole. In the yard, `hook chain` off its spike.
      - attempt: mend-bracket
        if: &smithing {on: lamp, skill: smithing, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know iron. In the yard, `straighten bracket`.
      - attempt: judge-wind
        if: &wayfinding {on: lamp, skill: wayfinding, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know weather. In the yard, `judge wind` for Odda.
      - attempt: scare-jackdaw
        if: &bows {on: lamp, skill: bows, at_least: 50}
        unless: {flag: knack-shown}
        hint: You have an eye. In the yard, `scare jackdaw` off the wick.
      - attempt: trim-wick
        if: &blades {on: lamp, skill: blades, at_least: 50}
        unless: {flag: knack-shown}
        hint: You keep an edge. In the yard, `trim wick`.
      - attempt: filch-coal
        if: &stealth {on: lamp, skill: stealth, at_least: 50}
        unless: {flag: knack-shown}
        hint: You have quiet hands. In the yard, `filch coal` from the carter.
      - attempt: bind-knee
        if: &medicine {on: lamp, skill: medicine, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know joints. In the yard, `strap knee` so that Odda can help.
      - attempt: patch-bellows
        if: &leatherwork {on: lamp, skill: leatherwork, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know leather. In the yard, `patch bellows`.
      - attempt: mend-ladder
        if: &woodwork {on: lamp, skill: woodwork, at_least: 50}
        unless: {flag: knack-shown}
        hint: You know timber. In the yard, `mend ladder`.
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
      - attempt: roll-cask
        hint: Lend a shoulder. In the yard, `roll cask`.
    steps:
      6:
        tell: You could try the lamp now, but every further errand betters the odds.
    strong:
      - narrate: The wick takes at the first touch, and yellow light rolls out over the causeway.
      - tell: Odda looks at it for a good while. "Have these. I never saw where they came from."
      - reward: lantern
      - reward: token
      - {reward: lockpick, quality: fine, count: 2}
      - pay: 12
      - &leads
        tell: |-
          "Now, there's three that I know of who could use you."
            - Brisa wants a thief. Go `north`, then `west`, and `talk to brisa`.
            - Sanne wants help with the sick. Go `north` twice, then `west`, and `talk to sanne`.
            - Orrec wants a fighter. Go `north` twice, then `northeast`, and `talk to orrec`.
    weak:
      - narrate: The lamp coughs, spits burning oil, and settles to a smoky glow.
      - tell: Some of the oil finds your sleeve. "It's lit," says Odda, "and so were you. Here."
      - {wound: bruise, part: left arm}
      - reward: lantern
      - reward: token
      - pay: 8
      - *leads
    miss:
      - narrate: The flame stands up, thinks better of it, and drowns.
      - tell: >-
          "It does that," says Odda, and kicks the straw off a hatch in the yard. "The old lampman
          had a trick to it. Go `down` and see if he left word."
      - unset: knack-shown

triggers:
  lampmans-shears:   # so that the unlucky have something to keep as soon as the lucky do
    when: {enter: lamp-cellar}
    once: character
    do:
      - tell: Under the beam hang his wick shears, and a label that says FOR WHOEVER IT BEATS NEXT.
      - reward: shears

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
  roll-cask:
    verb: [roll, push, shift]
    target: [cask, oil]
    in: yard
    skill: athletics
    difficulty: 1
    if: {on: lamp}
    refusal: The cask is well enough where it is.
    begin: "{Actor} {put/puts} a shoulder to the oil cask."
    stages:
      success: It climbs out of one rut.
      failure: It rocks, and thinks about your foot.
    success: {tell: The cask trundles up to the wall and sits down like a good dog.}
    mixed: {tell: "The cask gets there, by way of most of the yard."}
    failure: {tell: The cask rolls back to where it was happy.}
  tend-lamp:
    verb: [tend, light, relight]
    target: lamp
    in: [yard, wall-walk]
    skill: awareness
    difficulty: 2
    retry: 2h
    if: {done: lamp}
    refusal: >-
      It wants more than a flame. `accept` Odda's work and run the errands in `tracks`; then
      `fulfill` lights it.
    begin: "{Actor} {squint/squints} at the gate lamp's flame."
    success:
      - tell: You catch a thief in the wick before it can gutter. Odda pays by the thief.
      - {pay: 2, repeat: true}
    mixed: {tell: "It is burning nicely, and you tell it so."}
    failure: {tell: You see a green spot for some time afterwards.}

  # The errands that suit each apprenticeship.
  free-shutter:
    <<: &knack
      in: yard
      difficulty: 4   # one success will do, but a second counts double and a fumble undoes it
      unless: {flag: knack-shown}
      refusal: That is not wanted of you just now. `tracks` shows what is.
    verb: [free, unstick, fix]
    target: [shutter, catch]
    skill: lockpicking
    if: *lockpicking
    begin: "{Actor} {take/takes} the lamp's shutter on one knee and {feel/feels} for the catch."
    stages:
      success: A flake of rust lets go.
      failure: The catch stays where it has been since spring.
    success:
      - tell: The shutter slides like a fish. Odda tries it six times, for pleasure.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: The shutter opens, if you thump it.
      - set: knack-shown
    failure:
      tell: It is as stuck as ever, but no worse.
  sort-stalks:
    <<: *knack
    verb: [sort, choose]
    target: [stalks, wicks]
    skill: herbalism
    if: *herbalism
    begin: "{Actor} {go/goes} through the old stalks, bending each by one ear."
    stages:
      success: That one snaps clean.
      failure: That one is mould all through.
    success:
      - tell: You find a winter's worth of sound wicks, and one that was a parsnip.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: You find one that will probably burn.
      - set: knack-shown
    failure:
      tell: Nothing sound yet, but it is a big bunch.
  clear-pulley:
    <<: *knack
    verb: [unjam, clear, fix]
    target: pulley
    skill: climbing
    if: *climbing
    begin: "{Actor} {go/goes} up the back of the gate by its studs."
    stages:
      success: You hook a knee over the hinge and pull out a stick.
      failure: Your boot skids on the wet oak.
    success:
      - tell: The pulley spins. You drop lightly, and find that Odda had shut her eyes.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: The pulley turns, with a noise like a goose.
      - set: knack-shown
    failure:
      tell: You slide back down, with your dignity in your armpits.
  hook-chain:
    <<: *knack
    verb: [hook, poke]
    target: chain
    skill: spears
    if: *spears
    begin: "{Actor} {take/takes} the lamp pole by its very end, and {reach/reaches}."
    stages:
      success: The point finds a link and lifts it.
      failure: The pole wavers and clouts the wall.
    success:
      - tell: The chain runs free, and the oil pail comes down into your hand.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: The chain comes free, and the pail comes down on the carter.
      - set: knack-shown
    failure:
      tell: The chain swings back on to its spike.
  mend-bracket:
    <<: *knack
    verb: [straighten, mend, fix]
    target: bracket
    skill: smithing
    if: *smithing
    begin: "{Actor} {lay/lays} the lamp bracket on the mounting block and {sight/sights} along it."
    stages:
      success: The iron gives a little, and rings truer.
      failure: It springs back, and stings your hand.
    success:
      - tell: >-
          It is straighter than the day that it was made. Odda looks round for other things to bring you.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: It is straight enough to hang a lamp on.
      - set: knack-shown
    failure:
      tell: It is now bent in a different place.
  judge-wind:
    <<: *knack
    verb: [judge, gauge]
    target: [wind, weather]
    skill: wayfinding
    if: *wayfinding
    begin: "{Actor} {wet/wets} a finger and {watch/watches} the smoke."
    stages:
      success: There is a pattern to the gusts.
      failure: The wind drops, just to be awkward.
    success:
      - tell: >-
          "North shutter closed, and light it in the lull," you say. The lull comes as you say it.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: You can tell her which side to stand, at least.
      - set: knack-shown
    failure:
      tell: It seems to be coming from everywhere.
  scare-jackdaw:
    <<: *knack
    verb: [scare, shoo]
    target: [jackdaw, bird]
    skill: bows
    if: *bows
    begin: "{Actor} {weigh/weighs} a few pebbles and {measure/measures} the distance to the lamp."
    stages:
      success: A pebble rings on the iron, an inch from its foot.
      failure: The jackdaw watches that one go by.
    success:
      - tell: The jackdaw opens its beak to swear, and the wick drops into Odda's lap.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: The jackdaw leaves, and the wick lands in a puddle.
      - set: knack-shown
    failure:
      tell: The jackdaw turns its back.
  trim-wick:
    <<: *knack
    verb: [trim, cut]
    target: wick
    skill: blades
    if: *blades
    begin: "{Actor} {pinch/pinches} out the great wick and {set/sets} an edge to it."
    stages:
      success: The char comes away in one curl.
      failure: The wick squashes and frays.
    success:
      - tell: 'You leave it as square as a die. "Is that what those are for?" says Odda.'
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: It is ragged, but it is all wick.
      - set: knack-shown
    failure:
      tell: It looks chewed still. There is plenty left to try on.
  filch-coal:
    <<: *knack
    verb: [filch, steal, pinch]
    target: [coal, firepot]
    skill: stealth
    if: *stealth
    begin: "{Actor} {stroll/strolls} behind the carter, taking an interest in the weather."
    stages:
      success: The lid comes up without a sound.
      failure: The carter scratches his neck, and you admire the gate.
    success:
      - tell: You hand Odda a live coal in a crock. The carter is still guarding it.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: You get a coal, and pass it quickly from hand to hand.
      - set: knack-shown
    failure:
      tell: '"Cold, are you?" says the carter, and moves the pot.'
  bind-knee:
    <<: *knack
    verb: [strap, bind, bandage]
    target: knee
    skill: medicine
    if: *medicine
    begin: "{Actor} {unwind/unwinds} the sacking from Odda's knee."
    stages:
      success: Something slides back to where it lives.
      failure: '"That is the good one," says Odda.'
    success:
      - tell: >-
          Odda stands up, stamps, and kicks the bucket across the yard for joy. Then she fetches it.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: She can stand on it long enough to hold a ladder.
      - set: knack-shown
    failure:
      tell: She takes her leg back until you have thought about it.
  patch-bellows:
    <<: *knack
    verb: [patch, mend, fix]
    target: bellows
    skill: leatherwork
    if: *leatherwork
    begin: "{Actor} {squeeze/squeezes} the lamp bellows and {listen/listens} for the leak."
    stages:
      success: The stitches pull down tight.
      failure: The old hide tears ahead of the needle.
    success:
      - tell: One puff takes the carter's hat off.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: They blow more at the front than at the back.
      - set: knack-shown
    failure:
      tell: They still sigh at both ends.
  mend-ladder:
    <<: *knack
    verb: [mend, wedge, fix]
    target: [ladder, rungs]
    skill: woodwork
    if: *woodwork
    begin: "{Actor} {whittle/whittles} a rung for the lamp ladder."
    stages:
      success: It goes home with a squeak.
      failure: That one splits.
    success:
      - tell: >-
          It would bear an ox, if the ox had a reason. It reaches the oil shelf with a rung to spare.
      - mark: lamp
      - set: knack-shown
    mixed:
      - tell: It will bear Odda as far as the oil shelf, once.
      - set: knack-shown
    failure:
      tell: You have made some kindling.
