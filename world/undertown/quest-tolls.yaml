# An inquiry that ends on a guarded barge. The deck is passed by bluff, stealth, a climb or a fight,
# and being caught costs only a wetting.
flags:
  dilys-told: character
  taken-for-crew: character

quests:
  tolls:
    name: The Toll-Keeper's Box
    rank: formidable
    description: Find Osbert Mudge and the quarter's tolls, before the gate is forfeit to the Reeve.
    offered_by: town:alderman
    offer: >-
      "Our toll-keeper has vanished with the whole quarter's takings, and if we cannot pay the Reeve
      he gets the gate. Find Mudge. Find the box. If you can only find one, the box."
    fulfill_in: town:moot-hall
    moves:
      - attempt: drag-river
        if: {missed: tolls}
        settles: weak
        hint: The coin went overboard. On the jetty, west of the quay, `drag river`.
      - attempt: audit
        hint: Go `up` from the Moot Hall and `study accounts`.
      - attempt: sift-litter
        hint: In the toll shed by the gate, `sift litter`.
      - attempt: wheedle
        unless: {flag: dilys-told}
        hint: >-
          Go `down` from the alehouse, through the `tun`, `down` and `west`, and `wheedle dilys`.
      - attempt: box-ox
        hint: Loosen the bargees' tongues. In the ring, south of the Dry, `box ox`.
      - attempt: freight-book
        hint: >-
          On the quay, below the Water Stair, `pick door` or `climb chain`. Then, in the tally loft,
          `study book`.
      - enter: cabin
        by: 2
        hint: >-
          Get into the barge's cabin. From the jetty, `bluff lookout`, `sneak west` or fight, and
          then get the hatch open; or `climb hawser` and take the `window`.
      - attempt: turn-mudge
        by: 2
        hint: In the cabin, `persuade mudge` to tell the Moot what he knows.
      - pick: toll-box
        hint: In the cabin, `pick toll box`.
    steps:
      4: {tell: "It all points one way: to the barge at the end of the jetty, below the Water Stair."}
    strong:
      - announce: The gate tolls have been found, and the Reeve has had to write a receipt.
      - tell: >-
          Mudge tells the Moot who paid the bargees, in order and with dates. The alderman weeps on
          the table, and presents you with the only thing in the room that has no ticket on it.
      - reward: moot-seal
      - {teach: persuasion, by: 3}
      - {mark: manor:reeve, by: -1}
      - pay: 70
      - &next
        tell: >-
          That is one quarter day, the alderman says, and there will be another. The bond itself is
          at Crakemoor Manor, up the lane from Tithe Court. He merely mentions it.
    weak:
      - if: {in: jetty}
        tell: You follow it up to the Moot Hall, dripping.
      - {move: town:moot-hall, if: {in: jetty}}
      - tell: >-
          The tolls are paid with an hour to spare, but nothing is proved against the Reeve. On the
          Moot Hall stair a bargee's friend explains how he feels about you.
      - wound: wound
      - {reward: moot-seal, quality: fine}
      - pay: 50
      - *next
    miss:
      - tell: >-
          The box is sent for and opened before the Moot. It is full of washers. "Then he hid the
          coin before they took him," says the alderman. Somewhere near the jetty, and in a hurry.

rooms:
  deck:
    name: Deck of the Patient Margaret
    outdoors: true
    cover: 10
    description: >-
      Wool sacks are stacked under a tarpaulin, with room for a quiet person between them. The mast
      has been lowered and has washing on it. Aft, a hatch leads down to the cabin, and four dirty
      plates are waiting beside it. The gangplank is east.
    details:
      sacks wool: >-
        They have been aboard so long that one has a thrush's nest in it. You could `hide` here.
      tarpaulin: Stiff as a board.
      mast: It comes down for bridges, and has not seen the point of getting up.
      washing: Three vast shirts and one small one with a darned collar.
      plates: Three licked clean, and one with the knife and fork put together.
      gangplank: It leads back to the jetty, and so does the river.
    exits:
      down:
        to: cabin
        door: cabin hatch
        lock: normal
        key: hatch-key
        jam: 1m
        relock: 2m
    npcs: [mate]

  stern:
    name: On the Rudder
    outdoors: true
    description: >-
      You crouch on a rudder as big as a door, with the river chuckling under it. The barge's name
      goes by over your head in flaking roses. The cabin window is at your elbow, and its latch is a
      piece of string: type `window` to wriggle in.
    details:
      rudder: It stirs now and then, like a sleeping dog.
      river: It would like your boots.
      name: It was the IMPATIENT MARGARET until the owner married her.
      roses: And castles. All barges have them, and no bargee knows why.
      latch string: Granny knot.
      barge: From here she is all backside.
    exits:
      window: {to: cabin, oneway: true}

  cabin:
    name: Barge Cabin
    cramped: true
    description: >-
      Nine feet by six, with a stove, a bunk and a great deal of brass. It has lately been tidied by
      someone with nothing else to do. A ring of keys hangs on a nail, in order of size. The hatch
      is overhead, and from the window you could `dive` for the shore.
    details:
      stove: Blackleaded within an inch of its life.
      bunk: The blanket has been folded into a perfect square.
      brass: You can see eleven of yourself, all looking furtive.
      keys ring: The toll shed's. He brought them so that nobody should get at the oil without signing.
      nail: Polished.
      window: Too small for Mudge, he says. He has not tried. It would be irregular.
      shore: Mud, by the outfall. It is not far, and at least it is not Skerry.
    exits:
      dive: {to: outfall, oneway: true}
    items: [toll-box]
    npcs: [mudge]

items:
  toll-box:
    name: toll box
    plural: toll boxes
    description: Oak and iron, with the hold's flame on the lid. It is chained to the bunk.
    fixed: true
    lock: fine
    jam: 1m
    relock: 2m
    items: [reeve-note]
  reeve-note:
    name: unsigned note
    description: >-
      KEEP HIM UNTIL THE DAY AFTER QUARTER DAY. FEED HIM, WITHIN REASON. The paper is very good.
    weight: 0
    renew: 2m
  hatch-key:
    name: hatch key
    description: On a cork, in case of accidents.
    weight: 0.1
  moot-seal:
    name: seal of the Moot
    plural: seals of the Moot
    value: 30
    description: >-
      A brass flame on a boxwood handle. Whoever shows it speaks for the hold, and is listened to a
      little better than they deserve.
    weight: 0.2
    quality: masterwork
    tool: persuasion

npcs:
  lookout:
    name: Dab
    keywords: [lookout, bargee, boy]
    description: The youngest of the crew, posted here because he is no use aboard.
    stands: Dab, the barge's lookout, is fishing off the jetty with no bait.
    greeting: >-
      You can't go aboard. Skerry will put you in the river. We haven't got anybody in the cabin.
    topics:
      cabin, mudge: Nobody's in it. He's very quiet.
      skerry, mate, hatch, key, boathook: The mate. He's got the hatch key and a boathook, and he was in a war. I wouldn't.
      barge: We're waiting for water. Or quarter day. I forget which I'm to say.
      crew: We're a hand short. Somebody's meant to be coming, I don't know what they look like.
    skills: {awareness: 20}
  mate:
    name: Skerry
    keywords: [mate, bargee, man]
    description: >-
      Wide, tarry and tattooed with a list. He will throw a trespasser in the river, and do worse to
      anyone who draws on him.
    stands: Skerry the mate leans on a boathook, watching the gangplank.
    greeting:
      - if: {flag: taken-for-crew}
        say: New hand? Touch nothing, and stay off that hatch.
      - Off.
    topics:
      hatch, ballast, cabin, mudge: Ballast.
      tattoo: People who asked about the hatch.
    temper: cunning
    prowess: 48
    skills: {awareness: 40}
    gear: [spear, jerkin]
    loot: [hatch-key, brandy]
    coins: 8
    renew: 3m
    watch:
      raises: barge-wakes
      forbids: deck
      unless: {flag: taken-for-crew}
      puzzled: Dab? Is that you?
      challenge: Off my deck, or you'll go off the side of it.
      satisfied: Rats.
  mudge:
    name: Osbert Mudge
    keywords: [toll-keeper, keeper, man]
    description: >-
      A grey, exact little man, who has been kidnapped for three weeks and has shaved every day.
    stands: Osbert Mudge sits on the bunk with his hands on his knees.
    greeting: If you are a rescue, I must ask whether it has been authorised.
    topics:
      tolls, coins, button: Two hundred and six coins and a button. I was told that the Reeve wished to check them.
      reeve, summons, sack: It was a very proper-looking summons. I did think it odd to be put in a sack.
      rescue: I left my post. I could not face Odda. You would have to `persuade mudge` quite hard.
      odda, lamp, oil: Is the lamp lit? I had the key to the oil. I have thought about it a great deal.
      box, key: They have not got it open. It is a fine lock, and I have mislaid the key in my stomach.

tracks:
  barge-wakes:
    name: Skerry's Patience
    kind: danger
    description: When it runs out, whoever is on deck goes in the river.
    rooms: deck
    size: 8
    calm: 30s
    steps:
      5: {narrate: Skerry spits on his hands.}
      8:
        - tell: A boathook takes you by the belt. The river is as cold as it looks, and thicker.
        - tire: 8
        - move: outfall
        - reset: barge-wakes

attempts:
  audit:
    <<: &for-the-moot
      difficulty: 3
      if: {on: tolls}
      refusal: You have no reason to, unless the alderman at the Moot Hall gives you one.
    verb: [study, audit]
    target: accounts
    in: town:muniments
    skill: lore
    begin: "{Actor} {turn/turns} back through nineteen years of tolls."
    stages:
      success: The hand changes, very slightly, on the last page.
      failure: Wool, wool, turnips, wool.
    success: {tell: "There is one blot, on the last day, beside the words SUMMONED TO QUAY. BRING BOX."}
    mixed: {tell: They are right to the farthing. This is not a man who was planning to run.}
    failure: {tell: You wake with a column of figures printed on your cheek.}
  sift-litter:
    <<: *for-the-moot
    verb: [sift, comb]
    target: [litter, floor]
    in: gate:toll-shed
    skill: awareness
    begin: "{Actor} {go/goes} over the floor of the shed on hands and knees."
    stages:
      success: That smear is not from any cart.
      failure: Fluff.
    success: {tell: "Three sets of tarry boots came in. Two heels went out, dragging."}
    mixed: {tell: "He left his supper and his hat. There is tar on the hat."}
    failure: {tell: You find a great many broken lockpicks.}
  wheedle:
    <<: *for-the-moot
    verb: [wheedle, persuade, coax]
    npc: dilys
    skill: persuasion
    difficulty: 4
    retry: 2m
    unless: {flag: dilys-told}
    refusal: Dilys has nothing to tell you that you need.
    begin: "{Actor} {ask/asks} Dilys what a toll on the gate would do to her trade."
    stages:
      success: The needles slow down.
      failure: She counts her stitches at you.
    success:
      - tell: '"The barge," she says. "In the cabin. The stern window doesn''t latch."'
      - set: dilys-told
    mixed:
      - tell: '"I couldn''t say, dear," she says, and knits a small barge.'
      - set: dilys-told
    failure: {tell: '"Fifteen coins," she says. You could `pay dilys`.'}
  freight-book:
    <<: *for-the-moot
    verb: study
    target: [book, freight book]
    in: hoist-loft
    skill: lore
    difficulty: 2
    begin: "{Actor} {run/runs} a finger down the column headed OTHER."
    stages:
      success: The same mark comes every day for three weeks.
      failure: That is either a cargo or a sneeze.
    success: {tell: "One clerk, in sack, to lie aboard till called for. Charged to Crakemoor."}
    mixed: {tell: The Reeve is paying that barge by the day to go nowhere.}
    failure: {tell: It is all in tallyman's hooks.}
  bluff-lookout:
    verb: [bluff, persuade]
    npc: lookout
    skill: persuasion
    difficulty: 3
    modifier: 10
    retry: 1m
    begin: "{Actor} {ask/asks} Dab whether this is the barge that wanted a hand."
    stages:
      success: Dab nods. He likes being told things.
      failure: Dab frowns, which takes some time.
    success:
      - narrate: '"It''s the new hand, Skerry!" Dab shouts.'
      - {set: taken-for-crew, for: 20m}
    mixed:
      - tell: >-
          "I'll say that you are," says Dab, "but he'll work it out." You have about three minutes.
      - {set: taken-for-crew, for: 3m}
    failure: {tell: '"What''s a bowline, then?" says Dab. It seems that he would really like to know.'}
  force-hatch:
    verb: [force, lever, prise]
    target: hatch
    in: deck
    skill: athletics
    difficulty: 4
    stamina: 3
    unless: {open: deck/down}
    refusal: The hatch is open already.
    begin: "{Actor} {get/gets} some fingers under the edge of the hatch."
    stages:
      success: A nail squeals.
      failure: It is better made than the rest of the boat.
    success:
      - narrate: The staple draws out of the wood like a carrot.
      - open: deck/down
    mixed:
      - narrate: The hatch comes up with a crack that is heard across the river.
      - open: deck/down
      - {mark: barge-wakes, by: 2, if: {present: mate}}
    failure:
      - tell: The hatch stays. Your fingernails nearly do.
      - {mark: barge-wakes, if: {present: mate}}
  turn-mudge:
    <<: *for-the-moot
    verb: [persuade, coax, rescue]
    npc: mudge
    skill: persuasion
    begin: "{Actor} {tell/tells} Mudge that the accounts have not been made up for three weeks."
    stages:
      success: His fingers move, adding something up.
      failure: He straightens the blanket.
    success: {tell: He goes white. He will come before the Moot whenever you send for him.}
    mixed: {tell: "He will not stir without a warrant, but he writes out a statement, in duplicate."}
    failure: {tell: '"I should need that in writing," he says.'}
  drag-river:
    <<: *for-the-moot
    verb: [drag, dredge]
    target: river
    in: jetty
    skill: athletics
    difficulty: 1
    if: {on: tolls, missed: tolls}
    refusal: You would get nothing but weed, without knowing what to drag for.
    begin: "{Actor} {swing/swings} a grapnel out from the jetty."
    stages:
      success: The grapnel bumps something that is not a stone.
      failure: Weed.
    success: {tell: "Up comes a darned stocking, full of coin and labelled. You send it up to the Moot."}
    mixed: {tell: "Up comes a darned stocking, with most of the coin still in it."}
    failure: {tell: You land an eel trap. Mother Grig would like a word.}

triggers:
  note-for-the-moot:
    when: {give: reeve-note, to: town:alderman}
    do:
      - tell: >-
          The alderman holds it to the light. "His paper," he says, and puts it in his hat for
          evidence.
