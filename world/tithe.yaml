# A first heist. There are four ways in (the door, the porter, the drainpipe and the barn), and the
# vault opens to any mix of five moves, or to a Master's pick. The Reeve's faction is in manor/.
name: The Tithe House

rooms:
  court:
    name: Tithe Court
    outdoors: true
    description: >-
      The reeve's tithe house has the best walls in the hold and no windows below the eaves. A
      studded door to the north is the only way in that the builder intended. He also put up a leaky
      drainpipe, with brackets like the rungs of a ladder. His barn is northwest, his court east, and his
      private way out of the hold lies west.
    variants:
      - if: {track: "manor:reeve", at_least: 1}
        add: Writs are nailed up on every side, overlapping like slates.
      - if: {track: "moor:long-cold", at_least: 3}
        add: An icicle as long as a pike hangs from the eaves, and has been entered in the books.
      - if: {done: patience}
        add: The reeve has been robbed once too often, and has doubled the guard.
    details:
      walls: Dressed blocks, from what used to be the almshouse.
      eaves: A skylight glints just above them.
      brackets: Each is stamped with the reeve's arms.
      arms: A small brown bird, holding a very large key.
      house windows: It was designed by a man who thought of daylight as a kind of leak.
      writs: WHEREAS, they begin, and it gets no friendlier. When they are up, you can `tear writs`.
      icicle: It is aimed at the spot where complaints are made.
      barn: Northwest, and fuller than it looks. Its loft is very near the tithe house roof.
      court: East. There is a queue in most weathers.
    exits:
      east: claims
      northwest: barn
      west: pound
      north:
        to: counting-room
        door: studded door
        lock: rough
        key: clerk-key
        jam: 2m
        relock: 3m
    npcs:
      - porter
      - {npc: guard, count: 2, if: {done: patience}}
      # He starts outside, so that a thief has time to do as the bell's warning says.
      - {npc: roused-guard, patrol: counting-room, if: {track: suspicion, at_least: 4}}
    climbs:
      drainpipe: {to: roof, height: 3, wet: true, description: "It leaks at every joint."}

  roof:
    name: Tithe House Roof
    outdoors: true
    description: >-
      The slates are slick and every one of them wants to tell the street about you. Houseleeks
      have rooted along the gutter. A skylight has been wedged open with a spoon.
    variants:
      - if: {track: "moor:long-cold", at_least: 4}
        add: The snow has melted in a neat square over the clerk's stove.
    details:
      snow square stove: So that is where the warm is.
      slates: Blue, and brought forty miles at the parish's expense.
      gutter: It holds a drowned quill and a good deal of soil.
      skylight: There is a desk right underneath. Type `skylight` to drop in.
      spoon: Somebody's tithe.
      street: A long way down, and cobbled.
    exits:
      skylight: {to: counting-room, oneway: true}
    patches:
      - {herb: houseleek, stock: 4, regrow: 10m}

  counting-room:
    name: Counting Room
    description: >-
      Shelves of tally sticks make aisles where a quiet person might go unremarked. The clerk's
      ledger lies open on his desk. The vault door fills the north wall, with a fine show of lock
      on one side and rather less of hinge on the other.
    variants:
      - if: {track: suspicion, at_least: 4}
        add: A lantern is coming and going.
    details:
      shelves: Every debt in the hold, notched in hazel.
      sticks tally: Some of the notches are fresher than the debts.
      ledger: The clerk cannot remember how the vault works, and has written himself notes.
      hinge pins: The pins are on the outside.
      aisles lanterns: Narrow, dim and dusty. You could `hide` in them.
      wall: Three feet thick, all but the door.
      stool: It has learned to lean with him.
    cover: 25
    exits:
      north:
        to: vault
        door: vault door
        lock: masterwork
        jam: 2m
        relock: 5m
    items: [desk]
    npcs: [watchman]

  vault:
    name: The Vault
    description: >-
      It is less a treasury than a lumber room. Spinning wheels, cradles and Sunday boots are
      stacked to the roof, each with a ticket. The door opens from this side, since the reeve
      once spent a night here. The purses would chink, and each one taken will be heard next door.
    details:
      wheels spinning: Taken from people who could have paid, if they had had a wheel.
      cradles: Empty, you are glad to find.
      boots sunday: In pairs, at least.
      ticket tickets: Each gives a name, a sum, and a larger sum.
      door: It has a handle on the inside, worn by one long night. Just go `south`.
    items: [jug, {item: silver, count: 2}]

  claims:
    name: Court of Small Debts
    description: >-
      One bench faces one table, across a rail worn thin by gripping. The statutes are chained to a
      lectern, where anybody may read them who can. A sandglass stands at the registrar's elbow, and
      on the wall behind her is a map of the hold, on which some of the houses are coloured red.
    variants:
      - if: {track: "manor:reeve", at_least: 4}
        add: There is a queue out of the door, and she has sent for more red.
    details:
      bench: It slopes forward a little, so that nobody settles.
      table: Green baize, with a bald place where the coins are slid across.
      rail: The defendant's side has had to be replaced twice.
      statutes lectern: >-
        A debt stands while its paper stands, and no longer. That is the whole law of the hold. The
        other nine hundred pages are about geese.
      sandglass glass: It allows three minutes to a case. The sand is very fine and dry.
      map houses wall: Red is for mortgaged. The Hearth Hall has been outlined, ready.
      queue door: Each holds a piece of paper, several of them upside down.
    npcs: [registrar]

  barn:
    name: Tithe Barn
    description: >-
      A tenth of everything is in here, and it looks like more. Sheaves go up into the gloom between
      crucks as thick as a horse. A through draught crosses the threshing floor, where there is
      always a day's work for somebody with a flail. A ladder leads up to the loft.
    variants:
      - if: {track: "moor:long-cold", at_least: 4}
        add: The price of oats is chalked on a cruck, over the smears of six lower prices.
    details:
      sheaves oats: Oats and bere barley. They rustle, though the draught does not reach them.
      crucks: Each pair was one oak. An owl has the third.
      owl: The only servant of the reeve's who is paid in full.
      floor draught: The grain falls here, and the chaff blows into the street, for the poor.
      flail: Two sticks and an eelskin. Beginners are known by their ears.
      ladder loft: Nine rungs, the tenth having been taken.
      price: It is going up faster than the chalk can follow.
    cover: 15
    exits:
      up: barn-loft

  barn-loft:
    name: Barn Loft
    description: >-
      Fleeces are piled to the rafters, and something has been nesting in them. A pitching door
      looks east across an alley at the roof of the tithe house. Somebody has laid a plank over the
      gap, and left a crust and a candle end, as if they came here often.
    details:
      roof house: Blue slate, and a skylight propped with a spoon.
      fleeces nest: Greasy, warm and tunnelled all through.
      rafters: Scratched on one are a ladder, a kiln and the words NAN SENT ME.
      door alley gap: It is four strides across, and a good deal more than that down.
      plank: It bends, but it has bent before. Go `east` and do not bounce.
      crust candle: The supper of a person with small teeth and steady nerves.
    cover: 20
    exits:
      east: roof
    npcs: [{npc: rat, count: 2}]

  pound:
    name: The Pound
    outdoors: true
    description: >-
      Whatever the reeve has seized that cannot be stacked is kept here, behind hurdles. At present
      that is three ewes, a donkey and a goose with a ticket round its neck. Their keep is added to
      the debt, at a rate that would board an alderman. The cobbles run on west to a gate in the wall.
    variants:
      - if: {track: "manor:reeve", at_least: 4}
        add: More hurdles have been put up, and there is a cow in the gangway.
      - if: {track: "moor:long-cold", at_least: 2}
        add: The trough has frozen, and water is now an extra.
    details:
      hurdles: Hazel, tied with string. Only the law keeps anything in.
      ewes sheep: They owe eleven coins between them, and are bearing it well.
      donkey: It has been here so long that it has seniority over the pinder.
      goose ticket: ONE GOOSE, DISPUTED. It has bitten both parties and the registrar.
      cobbles gate wall: The gate is the reeve's own. He had the town wall pierced to save a walk.
      trough water: Stone. It used to be somebody's coffin.
      cow gangway: She has the look of one who has told them that there is some mistake.
    exits:
      west: postern
    npcs: [pinder]

  postern:
    name: The Reeve's Postern
    description: >-
      A tunnel just wide enough for a loaded cart goes through twelve feet of town wall. Both sides
      are scored at the height of a hub. A board gives the tolls, and beneath it less official hands
      have left advice. Westward, a well-kept lane climbs towards a great many chimneys.
    variants:
      - if: {track: "moor:long-cold", at_least: 3}
        add: The wind has packed one side of the tunnel with snow.
    details:
      tunnel wall sides hub: The scores are all on the way out. The carts come back empty.
      board tolls: GOING OUT, NOTHING. COMING BACK, WE SHALL SEE.
      advice: >-
        THEY DON'T KILL YOU, THEY BILL YOU. And lower down, very small: BEFORE YOU TRY THE HOUSE, TRY
        THE KILN.
      lane chimneys: Crakemoor Manor. You count fourteen, and smoke in all of them.
      snow: It has a cart track in it already.

items:
  clerk-key:
    name: brass key
    description: Its tag reads TITHE HO., DO NOT LOSE. There are beak marks on it.
    weight: 0.1
    renew: 5m
  desk:
    name: clerk's desk
    description: The drawer is where he keeps the vault's spare workings.
    keywords: drawer
    fixed: true
    lock: crude
    jam: 1m
    relock: 2m
    items: [town:candle]
  jug:
    name: pewter jug
    description: It holds an honest quart, which is why the reeve wanted it out of sight.
    keywords: measure
    renew: 2m
  silver:
    name: purse of tithe silver
    description: >-
      Small coins, worn thin by being counted before they were handed over. Each is punched with the
      reeve's mark, so that only a fence will change them.
    value: 16
    goods: valuables
    weight: 0.5
  houseleek:
    name: rosette of houseleek
    description: Fat cool leaves, good for burns.
    value: 3
    goods: herbs
    weight: 0.1

npcs:
  brisa:
    name: Brisa
    keywords: [alewife, woman]
    description: She has forearms like a ferryman's, and she is drying a mug as if it were a neck.
    shop: {sells: road:ale}
    stands: Brisa the alewife stands behind the barrels.
    greeting:
      - if: {on: measure, track: measure, at_least: 9}
        unless: {missed: measure}
        say: Is that her? Oh, it is. `fulfill`, and we'll have that measuring.
      - if: {done: measure}
        say: Your mug's on the house, and it's a full one.
      - Sit anywhere. Take some food for the road, it only goes in the pot otherwise.
    topics:
      jug, quart, measure, work:
        - if: {done: measure}
          say: >-
            Measured against his in front of everybody, and his was the bigger. I could hear it told
            again.
        - My grandmother's. It's a true quart, and the reeve's tithe quart is a good bit bigger.
      reeve: He has never stolen a thing. He's had it all written down first.
      key, clerk, jackdaw: The clerk lost his on the wall walk. Ask the jackdaw.
      vault, tithe house: Northwest of the market. Every slip you make in there, they get a bit more awake.
      manor, guards, buttery, barrels: >-
        West of the tithe house and keep going. I send up two barrels a week for the guards, and it
        stands in the buttery with the bung out. Anybody might drop anything in it.
      ale: The one on the left is for strangers.
      food, pot, mutton: Take a packet. It's mutton, or it has been near some.
      fence, cellar, thieves, lockpicks: >-
        I keep nothing in my cellar but ale. If somebody went down and tried the big tun, they'd
        meet a Dilys, who buys things. But I wouldn't know.
  porter:
    name: porter
    description: He has been told to admit tradesmen, and not told what they look like.
    stands: A porter leans by the door, cleaning his ear.
    greeting: Tithes on quarter day. Complaints the day after never.
    topics:
      door: Locked. It's more than my job's worth, and my job's worth very little.
      reeve, manor: Up at the manor, west through the pound. He doesn't come down. Things go up.
      tithes: One in ten. He picks which one, and he counts the ten.
      key, clerk: Clerk had it last. He went for a walk on the wall by the gate, and came back swearing.
      writs, court, complaints, grievance: I only hold the nails. If you've a grievance, the court's east.
      mice: Don't. The clerk's on at me daily. I'd let in anyone who said he'd come about the mice.
  watchman:
    name: old watchman
    description: He is on a stool with his back to the aisles, and he is very nearly awake.
    stands: An old watchman nods on a stool.
    greeting: Mm? You'll be the new clerk.
    topics:
      wars, horse, siege: I held a horse at the siege of somewhere. Lovely horse.
      vault: It's never been opened by force. It's been opened by leaning on it.
      cat: There isn't one, strictly. But it's a comfort to have something to blame.
      clerk: They don't last. It's the ledger that does it.
    skills: {awareness: 5}
    watch:
      raises: suspicion
      keys: false
      puzzled: Mm? Is that the cat?
      challenge: Here. You're never the new clerk.
      satisfied: It'll be the cat.
  guard: &guard
    name: reeve's guard
    description: A padded coat, a cudgel and a grievance about the hours.
    greeting: Do I know you?
    says: [Thought I heard something., "Who left that open?"]
    watch: {raises: suspicion, forbids: [counting-room, vault], challenge: "Here, you're no clerk!"}
    skills: {awareness: 45, axes: 45}
    topics:
      hours: Dusk till dawn, and then dawn till dusk.
      manor, livery, dinner: They get a livery up there, and a dinner. We get this.
  roused-guard:
    <<: *guard
    name: night guard
    every: 20s
  registrar:
    name: Registrar Thole
    keywords: [woman, clerk]
    description: >-
      Ink to the second knuckle, and the eyes of someone who has been perfectly fair for twenty years
      and has seen where it leads.
    stands: Registrar Thole sits behind the table, ruling lines.
    greeting: If you owe, sit down. If you wish to speak for someone who does, `plead case`.
    topics:
      law, debt, paper, case: >-
        A debt stands while its paper stands. I am bound to tell you that. I am not bound to tell you
        that paper burns, so I shall not.
      reeve: >-
        He gains a little every eight hours, by the ordinary working of arithmetic. Each case that he
        loses here sets him back. So does each writ that fails to stay on its nail.
      map: When it is all red, he will foreclose on the Ember, and sell it back by the shovelful.
      quenchers: >-
        People who expect the world to end do not pay instalments. He cannot abide them. Whatever
        either gains, the other loses, and I do not know which way to hope.
      work, writ: He pays three coins to anyone who will `serve writ`. It is legal. That is all that it is.
      goose: I have recused myself.
    teaches:
      lore: {up_to: 65, price: 8, say: Read what it says. Then read what it was careful not to.}
  pinder:
    name: pinder
    description: A slow, mild man with a bandaged thumb. He has named all of them, which was a mistake.
    stands: The pinder is keeping the hurdles between himself and the goose.
    greeting: Come to pay? No. Nobody has.
    topics:
      goose: It's the one thing he's ever taken that he'd like to give back.
      ewes, widow, edda, bailiffs: Widow Edda's, from up the lane, west. The bailiffs have gone back for the furniture.
      donkey, patience: That's Patience. Her owner's been dead six years, and she's still running up a bill.
      dogs: >-
        The manor's? I reared them. They'll have your leg off, unless you've a marrowbone, and then
        they'll have the marrowbone. There's always one in the kitchen up there.
      bone, marrowbone:
        - unless: {carrying: "manor:bone"}
          say: Here. It's off something that was in arrears.
          do: {reward: "manor:bone"}
        - One's plenty.
  rat:
    name: barn rat
    description: It has had a tenth of the tenth, and can hardly see its feet.
    temper: timid
    prowess: 20
    natural: teeth
    heft: light
    toughness: 4
    renew: 3m
    loot: ["goods:tallow"]

quests:
  measure:
    name: An Honest Measure
    rank: dangerous
    description: Show the hold that the reeve's tithe quart is too big.
    offered_by: brisa
    offer: >-
      "The reeve seized my jug because it shows up his own. Get into the tithe house, northwest of
      the market, and bring me whatever proves it. Then we'll have a measuring, in public."
    fulfill_in: town:alehouse
    reach: 9   # more than can be had without the jug
    moves:
      - enter: counting-room
        hint: >-
          In Tithe Court, `pick door` and `sneak north`; or `bluff porter`; or `climb drainpipe` to
          the skylight.
      - {attempt: study-ledger, hint: "Inside, `study ledger` for the reeve's own figures."}
      - {pick: desk, hint: "Inside, `pick desk` for his letters."}
      - {enter: vault, hint: "Inside, `heave pins`, `grease hinge` and `listen to wards` until the vault opens. Then go `north`."}
      - {take: jug, by: 3, hint: "In the vault, `get jug`. Then back to the alehouse."}
      - attempt: cite-law
        if: {missed: measure}
        settles: weak
        hint: In the Hearth Hall, `cite law` to have the Hearthward judge it.
    strong:
      - narrate: The reeve's quart fills the jug and goes on across the floor. The room roars.
      - take: jug
      - {reward: lockpick, quality: masterwork}
      - {teach: lockpicking, by: 3}
      - pay: 25
      - &nan
        tell: >-
          "You've a gift," says Brisa. "There's an old woman at the lime kiln, out past the reeve's
          postern, who'd like to hear about it."
    weak:
      - if: {in: town:hall}
        tell: You carry her seal back to the Banked Fire, with half the market behind you.
      - {move: town:alehouse, if: {in: town:hall}}
      - tell: The point is proved, and the reeve blames his clerk.
      - tell: On your way to the bar, one of his guards treads on you with great care.
      - take: jug
      - {reward: lockpick, quality: fine, count: 2}
      - pay: 15
      - mark: patience
      - *nan
    miss:
      - tell: >-
          The reeve's man calls it all forgery, and the room looks into its ale. "Then we'll go over
          his head," says Brisa. "There's old law about measures. Try the Hearth Hall."

tracks:
  vault:
    name: The Tithe Vault
    kind: progress
    description: Find the vault door's weaknesses. Every failure feeds the guards' suspicion.
    rooms: [counting-room, vault]
    opposed_by: suspicion
    reset: 3m
    moves:
      - {attempt: study-ledger, hint: "`study ledger` for the clerk's notes."}
      - {attempt: listen, repeat: true, hint: "`listen to wards` while you work the handle."}
      - {attempt: heave-pins, repeat: true, hint: "`heave pins` out of the hinge."}
      - {attempt: grease-hinge, repeat: true, hint: "`grease hinge` without being noticed."}
      - {pick: desk, hint: "`pick desk` for the spare workings."}
    steps:
      2: {narrate: Something inside the vault door drops with a soft clunk.}
      4:
        - narrate: The vault door sighs, and leans open from the wrong side.
        - open: counting-room/north
        - mark: patience
    afterwards:
      lock: counting-room/north
  suspicion:
    name: Guards' Suspicion
    kind: danger
    description: It rises with every blunder and sinks with time. At 4 a guard comes, and at 6 you go.
    rooms: [counting-room, vault]
    calm: 45s
    moves:
      - {attempt: distract, repeat: true, hint: "`distract watchman` to settle things down."}
      - {take: silver, by: 2, repeat: true}
    steps:
      2: {narrate: "The watchman grunts, and feels about for his little bell."}
      4: {narrate: "The bell has roused a guard outside. Get out, or `hide` until things settle."}
      6:
        - tell: A lantern opens in your face. They take back what is the reeve's, and throw you far.
        - {take: silver, count: 10}
        - take: jug
        - wound: bruise
        - move: town:market
        - reset: vault
        - reset: suspicion
  patience:
    name: The Reeve's Temper
    kind: clock
    description: It shortens each time that his vault is opened.
    reset: 1h
    steps:
      4: {announce: The reeve has doubled the guard on the tithe house.}

attempts:
  bluff-porter:
    verb: [bluff, persuade]
    npc: porter
    skill: persuasion
    difficulty: 2
    retry: 30s
    unless: {done: patience}
    refusal: Not with the reeve's guards listening.
    begin: "{Actor} {tell/tells} the porter about a complaint of mice."
    stages:
      success: He has stopped cleaning his ear.
      failure: He starts on the other one.
    success:
      - tell: '"About time," he says, and lets you in.'
      - open: court/north
      - {set: expected, for: 20m}
    mixed:
      - tell: He opens the door, but calls through it that someone should keep an eye on you.
      - open: court/north
      - {mark: suspicion, by: 2}
      - {set: expected, for: 20m}
    failure: {tell: '"We have a cat," he says.'}
  study-ledger:
    verb: study
    target: [ledger, notes]
    in: counting-room
    skill: lore
    difficulty: 1
    begin: "{Actor} {run/runs} a finger down the ledger."
    stages:
      success: The columns begin to confess.
      failure: The clerk writes like a fly in a pie.
    success: {tell: "Two columns for every quart, and in the margin: LIFT, THEN TURN."}
    mixed: {tell: "The sums are crooked, but the notes on the vault are beyond you."}
    failure: {tell: A page tears. It is astonishingly loud.}
  listen:
    verb: listen
    target: [to wards, vault door]
    in: counting-room
    skill: awareness
    difficulty: 1
    begin: "{Actor} {lay/lays} an ear to the vault door."
    stages:
      success: "Tick, tick, and a gap."
      failure: The watchman snores.
    success: {tell: One ward is not catching at all. You ease it aside.}
    mixed: {tell: "You hear mainly your own pulse. No harm is done, and you can listen again."}
    failure: {tell: The handle slips and clanks.}
    unless: {done: vault}
    refusal: The vault is open already. Go `north`.
  heave-pins:
    verb: [heave, pull]
    target: [pins, hinge]
    in: counting-room
    skill: athletics
    difficulty: 1
    stamina: 3
    begin: "{Actor} {get/gets} a grip on a hinge pin."
    stages:
      success: "It squeaks, and shifts."
      failure: It has been painted in.
    success: {tell: It comes up an inch at a time.}
    mixed: {tell: It turns but will not rise.}
    failure: {tell: "Your hands slip, and you sit down among the tally sticks."}
    unless: {done: vault}
    refusal: The vault is open already. Go `north`.
  grease-hinge:
    verb: [grease, oil]
    target: hinge
    in: counting-room
    skill: stealth
    difficulty: 1
    begin: "{Actor} {creep/creeps} past the watchman with a candle end."
    stages:
      success: One more aisle.
      failure: A tally stick rolls.
    success: {tell: The hinge takes the tallow and forgets how to squeak.}
    mixed: {tell: "He stirs, and you have to creep back."}
    failure: {tell: You find the one loose board.}
    unless: {done: vault}
    refusal: The vault is open already. Go `north`.
  distract:
    verb: distract
    npc: watchman
    skill: persuasion
    difficulty: 1
    if: {track: suspicion, at_least: 1}
    refusal: He is as distracted as he can be.
    begin: "{Actor} {ask/asks} the watchman about his time in the wars."
    stages:
      success: His eyes have gone far away.
      failure: He has lost the thread.
    success: {tell: He calls out that it is only the new clerk.}
    mixed: {tell: "He talks, but he is looking at your boots."}
    failure: {tell: '"What wars?" he says.'}
  cite-law:
    verb: cite
    target: law
    in: town:hall
    skill: lore
    difficulty: 1
    if: {missed: measure, on: measure}
    refusal: You have no case to bring.
    begin: "{Actor} {appeal/appeals} to the founders' law of measures."
    stages:
      success: She is mouthing it with you.
      failure: You have skipped a clause.
    success: {tell: "The Hearthward finishes the quotation for you, and sets her seal to it."}
    mixed: {tell: "You have it nearly backwards, but she lends you her seal."}
    failure: {tell: '"That is the law about geese," she says.'}
  thresh:
    verb: [thresh, flail, winnow]
    target: [oats, sheaves, barley, grain]
    in: barn
    skill: athletics
    difficulty: 1
    stamina: 4
    retry: 10m
    begin: "{Actor} {take/takes} up the flail."
    stages:
      success: "The flail comes down flat, and the grain jumps."
      failure: You hit the floor a good one.
    success:
      - tell: You find the swing of it, and the floor is ankle deep by the time that you lose it.
      - {pay: 2, repeat: true}
    mixed:
      - tell: You thresh some of the oats and a good deal of the floor.
      - {pay: 1, repeat: true}
    failure: [{tell: The loose end comes round and finds your ear.}, {tire: 4}]

  mew:
    verb: [meow, mew, miaow]
    npc: watchman
    skill: stealth
    difficulty: 1
    retry: 1m
    hidden: true
    begin: "{Actor} {try/tries} to sound like something with a tail."
    success: [{tell: '"Thought so," says the watchman, and settles.'}, {mark: suspicion, by: -2}]
    mixed: [{tell: It is a cat with a cold. He lets it pass.}, {mark: suspicion, by: -1}]
    failure: {tell: '"That''s never a cat," says the watchman.'}

  case-house:
    verb: [case, scout]
    target: [house, tithe house]
    in: court
    skill: awareness
    difficulty: 0
    begin: "{Actor} {take/takes} an idle interest in the architecture."
    success: &cased
      tell: >-
        The lock is a rough one, and the porter a fool. The drainpipe leads to a skylight, and so does
        a plank from the barn loft. Inside, one old man is snoring.
    mixed: *cased
    failure: {tell: It is a house. The porter asks whether you are thinking of buying it.}

triggers:
  jug-comes-home:
    when: {give: jug, to: brisa}
    do:
      - tell: >-
          Brisa turns it over, finds the dent, and has to wipe the counter. If the measuring is still
          to come, `fulfill` will begin it.

  walked-in:
    when: {enter: counting-room}
    unless: [{hidden: true}, {flag: expected}]
    do:
      - tell: The watchman opens one eye and takes you for the new clerk, for now. Sneaks go unremarked.
      - {mark: suspicion, by: 2}
  come-inside:
    when: {enter: counting-room}
    do: {set: expected, for: 3m}
  out-of-the-vault:
    when: {leave: vault}
    do: {set: expected, for: 3m}
  porter-looks-away:
    when: {pick: court/north}
    once: character
    do:
      tell: The porter studies what he has found in his ear. He is paid to mind the door, not the lock.

flags:
  expected: character   # the watchman has already made what he will of them
