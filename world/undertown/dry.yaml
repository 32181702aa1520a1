# The thieves' tavern, its fence and its school.
rooms:
  smugglers-stair:
    name: Smugglers' Stair
    description: >-
      Behind the false tun a stair winds down inside the rock, with a plank beside it for sliding
      kegs. Candle ends are stuck along the way at the public expense, though the public does not
      know. There is a noise of company from below.
    details:
      tun: From this side it is a door, with a notice about wiping your feet.
      stair: Cut by people who were paid in brandy, and it shows towards the bottom.
      plank: Do not stand on it. It is very well waxed.
      candle ends: They are from the Moot Hall.
      kegs: Marked VINEGAR, HONESTLY.
      rock: Soft red stuff. The whole hill must be like a cheese by now.
    exits:
      down: the-dry

  the-dry:
    name: The Dry
    safe: true
    description: >-
      It was a cistern once, and is the one room under the hold that does not drip. Tables made of
      doors stand round a brazier, and talk stops at each as you pass. There is cheering from the
      south, a curtain to the west and a ticking sound from the north. The drain is east, and a stair
      goes up.
    details:
      tables: Each still has its lock, for the customers to fiddle with.
      doors: Their owners have been wondering for years.
      brazier: Lit from the Ember, like every other. They are thieves, not heathens.
      curtain: Velvet, with the Crake arms on it upside down.
      stair: It comes out in Brisa's cellar. She has never noticed, for a consideration.
      cistern drain: The old waterline goes round the wall, and is used for chalking up debts.
    exits:
      south: ring
      west: fence
      north: school
    npcs: [potman]

  ring:
    name: The Ring
    description: >-
      A rope has been run round four barrels on a floor of wet sand. Bargees and porters line the
      walls with their wages in their fists. The rules are chalked on a board, and do not take up
      much of it.
    details:
      rope: It has been used for other things.
      barrels: The corner men sit on them, and in the end lie behind them.
      sand floor: Pink.
      bargees crowd walls: They are off the Patient Margaret, and will talk to anyone who can take a punch.
      porters: They have backed Ox every night for six years, and are very slightly ahead.
      rules: NO EELS.
      board: NO EELS.
    npcs: [champion]

  fence:
    name: Dilys's
    safe: true
    description: >-
      Shelves go up into the dark, full of things that are resting between owners. A pair of scales
      stands on the counter, and a crucible behind it for anything with initials. In the west wall
      is a steel door, with a card on it.
    details:
      shelves wall: You see the alderman's other boot.
      scales: Perfectly honest. She does it all with the price.
      counter: There is a flap in it at the height of a crossbow.
      crucible: It has been a great many christening presents.
      card: ANYONE WHO CAN OPEN THIS MAY HAVE WHAT IS ON THE CUSHION. D.
    exits:
      west:
        to: strongroom
        door: steel door
        lock: masterwork
        jam: 2m
        relock: 2m
    npcs: [dilys]

  strongroom:
    name: Dilys's Strongroom
    description: >-
      It is a cupboard, and quite bare but for a cushion on a stool. Dilys keeps her money somewhere
      else. This is how she finds out who is worth knowing, and those who were have signed the wall.
    details:
      cushion: Red plush, with a dent in it.
      stool cupboard: Screwed down. She knows her public.
      wall: Four names, three of them false. The fourth is the Reeve's mother.

  school:
    name: The Infants' Class
    description: >-
      Locks of every size are screwed to the walls, and a clockwork arm goes round shutting them
      again. Three boxes stand on a bench in order of difficulty. A tailor's dummy hung with little
      bells waits in the corner, with a purse in its pocket.
    details:
      locks walls: Each has a label saying whose it was.
      arm: It ticks, reaches, and snaps one shut. It has had several fingers.
      bench: Low, for the younger pupils.
      dummy: It is called the Alderman.
      bells: Forty, and each has ended a career.
      purse pocket: Full of washers.
    items: [first-box, second-box, third-box]
    npcs: [dame]

items:
  first-box: &practice
    name: deal box
    plural: deal boxes
    description: For beginners. There is nothing in it but the satisfaction.
    fixed: true
    lock: rough
    jam: 20s
    relock: 20s
  second-box:
    <<: *practice
    name: oak box
    plural: oak boxes
    description: An honest householder's lock, such as you will meet every day.
    lock: normal
  third-box:
    <<: *practice
    name: brass box
    plural: brass boxes
    description: Off a bishop. When you can open this one, Dame Latchet calls you by your name.
    lock: fine
  brandy:
    name: nip of brandy
    plural: nips of brandy
    value: 6
    goods: provisions
    description: The label says vinegar. `apply brandy`, inwardly, for a little false strength.
    weight: 0.2
    remedy: {stamina: 6}
  knuckles:
    name: set of brass knuckles
    plural: sets of brass knuckles
    value: 22
    goods: weapons
    description: Four rings that have decided to stick together.
    weight: 0.3
    weapon: brawling

npcs:
  potman:
    name: Silent Ned
    keywords: [potman, man]
    description: He got the name in court.
    stands: Silent Ned is wiping a table that used to be somebody's front door.
    greeting: Evening. It's always evening. No fighting in here, that's south.
    topics:
      dilys, fence: West, through the curtain. She buys what you found, and doesn't ask where it was lost.
      school, dame, latchet: North. Dame Latchet taught everyone here, and can still make them stand up.
      ring, ox, purse, bargees: South. `box ox`. There's a purse if you stay upright, and the bargees will love you.
      work, warehouse, manor, crakemoor, tithe house: >-
        The tithe house, if you're new. Crake's warehouse on the quay, if you're not. Crakemoor
        Manor, if you're tired of it all.
      mudge: Never heard of him. Nor has Dilys, and she's very reasonable.
      watch: They come in on Thursdays.
      tables: That one's the alderman's. He's been using a curtain.
    shop:
      sells: [{item: brandy, stock: 6}, {item: smoked-eel, stock: 3}]
  dilys:
    name: Dilys
    keywords: [fence, woman]
    description: >-
      A comfortable woman with a glass screwed into one eye. She has already priced your boots.
    stands: Dilys sits behind her counter, knitting something with no neck.
    greeting: Put it on the counter, dear, and don't tell me a story. `value all`, or `list`.
    topics:
      valuables, plate, rings, spoons, fence: >-
        Plate, rings, spoons, anything of the Reeve's. I pay half, like everyone. I just smile less.
      mudge, barge, cabin, toll-keeper:
        - if: {flag: dilys-told}
          say: >-
            I've said. The barge, in the cabin. There's a window at the stern, and the mate has the
            key.
        - if: {on: tolls}
          say: >-
            That's stock, dear, and stock is fifteen coins. `pay dilys`, or try to
            `wheedle dilys`.
        - Is that a kind of cake?
      payment:
        - if: {on: tolls, coins: 15}
          unless: {flag: dilys-told}
          say: >-
            He's in the cabin of the Patient Margaret, and not as a passenger. There's a window at
            the stern that doesn't latch. Lovely doing business.
          do: [{charge: 15}, {set: dilys-told}, {mark: tolls}]
        - Everything has one, dear. Come back when you've the need and the money together.
      door, cushion, card: Hedric's best, and he thinks that it went to a convent. Do try.
      reeve: We're in the same line, but he has the better premises.
      price, stock, coins: >-
        Anything that I know is fifteen coins, dear. `pay dilys`, when you have the need.
      work, job: >-
        I don't commission, dear, I only admire. Brisa upstairs wants her jug, and Crake's warehouse
        on the quay has a trunk that I think about.
      manor, crakemoor, nan: >-
        See Nan Pickerel, in the lime kiln, out past the Reeve's postern. Tell her that she still
        has my jam pan.
      shoes, slippers, stealth: >-
        There's a good pair on the `list`. Their owner was heard, once. Any leatherworker can make
        more.
    shop:
      sells:
        - {item: lockpick, stock: 8}
        - {item: knuckles, stock: 1}
        - {item: town:soft-shoes, stock: 1, quality: fine}
      buys: [ town:padlock, town:crowbar]
      deals_in: valuables
  dame:
    name: Dame Latchet
    keywords: [teacher, woman]
    description: Tiny, blind and terrifying. She can hear a pin set from across the room.
    stands: Dame Latchet sits with a ruler across her knees.
    greeting: You walk like a cow. Sit down. `train`, or `pick deal box` and let me hear the worst.
    topics:
      locks: Know what it needs before you start. `assess pick oak box`. Hope is for burglars.
      picks, smith, wire: Dilys's are wire. Find a smith who can make a fine one, and marry them.
      hiding, stealth, sneaking: >-
        Read the odds before you `press`. And once you are hidden, be quick, for every fidget
        costs you.
      dummy, bells, ruler: '`lift purse`. If I hear a bell, you will hear the ruler.'
      masters, crakemoor, manor, nan: I can take you so far. For the rest you must go to Crakemoor, and not by the front.
    teaches:
      lockpicking: {up_to: 60, price: 5, say: Ask it. Do not tell it.}
      stealth: {up_to: 60, price: 5, say: Be dull. Nobody ever saw a dull person.}
  champion:
    name: Ox
    keywords: [champion, man]
    description: His ears are on at different heights. He keeps linnets.
    stands: Ox sits on a barrel, having his hands wrapped.
    greeting: Hello. You can `box ox`, or just `duck ox` for a round. I'll try not to.
    topics:
      linnets: I've got nine. They sit on my head.
      rules, eels: There was a man with an eel once.
      barge, skerry, mate: The mate's called Skerry. He kicks. I don't think that's nice.
    teaches:
      brawling: {up_to: 65, price: 5, say: Sorry. Like that. Sorry.}
      dodge: {up_to: 60, price: 5, say: When I do this you should be over there.}

triggers:
  on-the-cushion:
    when: {pick: fence/west, result: success}
    once: character
    do:
      - tell: >-
          Dilys puts down her knitting, goes in ahead of you, and brings you what was on the
          cushion.
      - {reward: town:soft-shoes, quality: masterwork}

attempts:
  lift-purse:
    verb: [lift, steal, filch]
    target: [purse, dummy]
    in: school
    skill: stealth
    difficulty: 4
    begin: "{Actor} {drift/drifts} towards the dummy."
    stages:
      success: Two fingers are in the pocket, and all is still.
      failure: A bell trembles.
    success: {tell: '"Well, go on," says Dame Latchet. You put the purse in her lap.'}
    mixed: {tell: One bell clears its throat. The ruler twitches.}
    failure: [{narrate: It sounds like a sleigh going downstairs.}, {tire: 2}]
  box-ox:
    verb: [box, punch, challenge, fight, attack]
    npc: champion
    skill: brawling
    difficulty: 4
    stamina: 3
    retry: 3m
    begin: "{Actor} {duck/ducks} under the rope. Ox gets up, and goes on getting up."
    stages:
      success: You land one. It is like hitting a cow.
      failure: The roof goes by.
    success:
      - narrate: Ox sits down, looking pleased for you. The bargees roar.
      - {pay: 3, repeat: true}
    mixed:
      - narrate: The round ends with both parties upright, which the bargees count as news.
      - wound: bruise
    failure:
      - tell: '"Sorry," says Ox, from a long way up.'
      - wound: bruise
  duck-ox:
    verb: duck
    npc: champion
    skill: dodge
    difficulty: 4
    retry: 3m
    begin: "{Actor} {step/steps} into the ring, with no intention of staying in one place."
    stages:
      success: A fist goes by like a cart.
      failure: You find the corner, and it is a dead end.
    success: {narrate: "Ox hits the air, the rope and a barrel. The crowd is delighted."}
    mixed: [{tell: You last the round by running.}, {tire: 5}]
    failure: [{tell: You duck into it.}, {wound: bruise}]
