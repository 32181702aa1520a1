# A heist. There are three ways in (the door, the porter and the roof), and the vault opens to any
# mix of five moves, or to a Master's pick.
name: The Tithe House

rooms:
  court:
    name: Tithe Court
    description: >-
      The reeve's tithe house has the best walls in the hold and no windows below the eaves. A
      studded door to the north is the only way in that the builder intended. He also put up a lead
      drainpipe, with brackets like the rungs of a ladder.
    variants:
      - if: {done: patience}
        add: The reeve has been robbed once too often, and has doubled the guard.
    details:
      walls: Dressed blocks, from what used to be the almshouse.
      eaves: A skylight glints just above them.
      brackets: Each is stamped with the reeve's arms.
    exits:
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
    climbs:
      drainpipe: {to: roof, height: 3, wet: true, description: "It leaks at every joint."}

  roof:
    name: Tithe House Roof
    description: >-
      The slates are slick and every one of them wants to tell the street about you. Houseleeks
      have rooted along the gutter. A skylight has been wedged open with a spoon.
    details:
      slates: Blue, and brought forty miles at the parish's expense.
      gutter: It holds a drowned quill and a good deal of soil.
      skylight: There is a desk right underneath. Type `skylight` to drop in.
      spoon: Somebody's tithe.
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
        add: Lanterns are moving along the aisles.
    details:
      shelves: Every debt in the hold, notched in hazel.
      sticks: Some of the notches are fresher than the debts.
      ledger: The clerk cannot remember how the vault works, and has written himself notes.
      hinge: The pins are on the outside.
      aisles: Narrow, dim and dusty. You could `hide` in them.
    cover: 15
    exits:
      north:
        to: vault
        door: vault door
        lock: masterwork
        jam: 2m
        relock: 5m
    items: [desk]
    npcs:
      - watchman
      - {npc: guard, patrol: court, if: {track: suspicion, at_least: 2}}

  vault:
    name: The Vault
    description: >-
      It is less a treasury than a lumber room. Spinning wheels, cradles and Sunday boots are
      stacked to the roof, each with a ticket. The door has a bolt on this side, since the reeve
      once spent a night here.
    details:
      wheels: Taken from people who could have paid, if they had had a wheel.
      cradles: Empty, you are glad to find.
      boots: In pairs, at least.
      ticket: Each gives a name, a sum, and a larger sum.
      bolt: It opens the door from inside. Just go `south`.
    items: [jug, {item: silver, count: 2}]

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
    description: Small coins, worn thin by being counted before they were handed over.
    weight: 0.5
  houseleek:
    name: rosette of houseleek
    description: Fat cool leaves, good for burns.
    weight: 0.1

npcs:
  brisa:
    name: Brisa
    keywords: [alewife, woman]
    description: She has forearms like a ferryman's, and she is drying a mug as if it were a neck.
    stands: Brisa the alewife stands behind the barrels.
    greeting:
      - if: {done: measure}
        say: Your mug's on the house, and it's a full one.
      - Sit anywhere. Take some food for the road, it only goes in the pot otherwise.
    topics:
      jug: My grandmother's. It's a true quart, and the reeve's tithe quart is a good bit bigger.
      reeve: He has never stolen a thing. He's had it all written down first.
      key: The clerk lost his on the wall walk. Ask the jackdaw.
      vault: Northwest of the market. Every slip you make in there, they get a bit more awake.
  porter:
    name: porter
    description: He has been told to admit tradesmen, and not told what they look like.
    stands: A porter leans by the door, cleaning his ear.
    greeting: Tithes on quarter day. Complaints the day after never.
    topics:
      door: Locked. It's more than my job's worth, and my job's worth very little.
  watchman:
    name: old watchman
    description: He is on a stool with his back to the aisles, and he is very nearly awake.
    stands: An old watchman nods on a stool.
    greeting: Mm? You'll be the new clerk.
    skills: {awareness: 30}
    watch:
      raises: suspicion
      keys: false
      puzzled: Mm? Is that the cat?
      challenge: Here. You're never the new clerk.
      satisfied: It'll be the cat.
  guard:
    name: reeve's guard
    description: A padded coat, a cudgel and a grievance about the hours.
    greeting: Do I know you?
    says: [Thought I heard something., Who left that open?]
    watch: {raises: suspicion, forbids: vault}
    skills: {awareness: 45, axes: 45}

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
    moves:
      - enter: counting-room
        hint: Get into the tithe house, by the lock, the porter or the roof.
      - {attempt: study-ledger, hint: "Inside, `study ledger` for the reeve's own figures."}
      - {pick: desk, hint: "Inside, `pick desk` for his letters."}
      - {enter: vault, hint: Open the vault and go in.}
      - {take: jug, hint: Take Brisa's jug.}
      - attempt: cite-law
        if: {missed: measure}
        hint: In the Hearth Hall, `cite law` to have the Hearthward judge it.
    strong:
      - narrate: The reeve's quart fills the jug and goes on across the floor. The room roars.
      - take: jug
      - {reward: lockpick, quality: masterwork}
      - {teach: lockpicking, by: 3}
    weak:
      - narrate: The point is proved, and the reeve blames his clerk.
      - tell: On your way to the bar, one of his guards treads on you with great care.
      - take: jug
      - {wound: bruise, part: right leg}
      - {reward: lockpick, quality: fine, count: 2}
      - mark: patience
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
      - {attempt: listen, hint: "`listen to wards` while you work the handle."}
      - {attempt: heave-pins, hint: "`heave pins` out of the hinge."}
      - {attempt: grease-hinge, hint: "`grease hinge` without being noticed."}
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
    description: It rises with every blunder, and sinks if you keep still.
    rooms: [counting-room, vault]
    calm: 45s
    moves:
      - {attempt: distract, repeat: true, hint: "`distract watchman` to settle things down."}
      - {take: silver, by: 2, repeat: true}
    steps:
      2: {narrate: The watchman grunts and rings a little bell.}
      4: {narrate: '"Search the aisles," someone says.'}
      6:
        - tell: A lantern opens in your face. The guards turn out your pockets and throw you far.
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
    success:
      - tell: '"About time," he says, and lets you in.'
      - open: court/north
    mixed:
      - tell: He opens the door, but calls through it that someone should keep an eye on you.
      - open: court/north
      - {mark: suspicion, by: 2}
    failure: {tell: '"We have a cat," he says.'}
  study-ledger:
    verb: study
    target: [ledger, notes]
    in: counting-room
    skill: lore
    difficulty: 1
    begin: "{Actor} {run/runs} a finger down the ledger."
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
    success: {tell: One ward is not catching at all. You ease it aside.}
    mixed: {tell: You hear mainly your own pulse.}
    failure: {tell: The handle slips and clanks.}
  heave-pins:
    verb: [heave, pull]
    target: [pins, hinge]
    in: counting-room
    skill: athletics
    difficulty: 1
    stamina: 3
    begin: "{Actor} {get/gets} a grip on a hinge pin."
    success: {tell: It comes up an inch at a time.}
    mixed: {tell: It turns but will not rise.}
    failure: {tell: "Your hands slip, and you sit down among the tally sticks."}
  grease-hinge:
    verb: [grease, oil]
    target: hinge
    in: counting-room
    skill: stealth
    difficulty: 1
    begin: "{Actor} {creep/creeps} past the watchman with a candle end."
    success: {tell: The hinge takes the tallow and forgets how to squeak.}
    mixed: {tell: "He stirs, and you have to creep back."}
    failure: {tell: You find the one loose board.}
  distract:
    verb: distract
    npc: watchman
    skill: persuasion
    difficulty: 1
    if: {track: suspicion, at_least: 1}
    refusal: He is as distracted as he can be.
    begin: "{Actor} {ask/asks} the watchman about his time in the wars."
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
    success: {tell: "The Hearthward finishes the quotation for you, and sets her seal to it."}
    mixed: {tell: "You have it nearly backwards, but she lends you her seal."}
    failure: {tell: '"That is the law about geese," she says.'}
