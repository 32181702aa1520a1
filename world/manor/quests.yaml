# A fight on the doorstep, a small burglary that teaches the house, and the great one.
flags:
  lately-foiled: world   # so that the small quests set the Reeve back only now and then

quests:
  distraint:
    name: Quarter Day
    rank: dangerous
    description: Drive the bailiffs off Edda's croft before the cart is loaded.
    offered_by: croft
    offer: >-
      A voice from the cottage remarks that if anybody were passing who had a stick, or a tongue in
      their head, now would be the time. The bailiffs will hit back, though not very well.
    against: [bailiff]
    opposed_by: cartload
    fulfill_in: croft
    moves:
      - {exchange: bailiff, repeat: true, hint: "At the croft, `attack bailiff`. You can `fulfill` between blows."}
      - {attempt: cow-bailiff, repeat: true, hint: "Or `scare bailiff`, with no blow struck."}
      - {attempt: query-list, hint: "`query list`, which has mistakes in it."}
      - {attempt: tip-cart, hint: "`tip cart` into the kale."}
      - attempt: bar-door
        if: {missed: distraint}
        settles: weak
        hint: They have got their second wind. Take up the clothes prop and `guard doorway`.
    strong:
      - narrate: The list blows away over the hedge, and nobody goes after it.
      - tell: >-
          "That's today seen to," calls Edda. "Take the stick he dropped, and what's in the churn lid.
          Then come in, north, and I'll tell you how to make it stick."
      - {reward: cudgel, quality: fine}
      - pay: 25
      - {teach: brawling, by: 2}
      - &foil {mark: reeve, by: -1, unless: {flag: lately-foiled}}
      - &foiled {set: lately-foiled, for: 2h, unless: {flag: lately-foiled}}
      - reset: cartload
    weak:
      - narrate: They go, but the bed goes with them.
      - tell: '"I never liked it," calls Edda. "Come in, north. There''s a way to stop them coming back."'
      - reward: cudgel
      - pay: 15
      - reset: cartload
    miss:
      - tell: >-
          They get as far as the hedge, remember what they owe, and come back at the cottage door with
          their heads down. There is a clothes prop by your hand.

  paper:
    name: Small Paper
    rank: formidable
    description: A debt stands while its paper stands. Get Edda's note out of the steward's office.
    offered_by: edda
    offer: >-
      "They'll be back as long as he has my note. It's in the deed box in the steward's office, on the
      ground floor. I don't ask you to steal it. I only say that I've a fire here and nothing to put
      on it. See Nan at the kiln first, south of the lane."
    fulfill_in: cottage
    reach: 9
    moves:
      - {talk: nan, hint: "South of the lane, `talk to nan` and `look plan`."}
      - {attempt: study-rounds, hint: "Up from the kiln, `study rounds`."}
      - attempt: stow-away
        unless: {flag: been-inside}
        hint: Get inside the wall. In the lane, `stow away` is one way of six.
      - {talk: laundress, hint: "South of the stable yard, `talk to dorcas` for a servant's coat."}
      - {take: office-key, hint: "The office key is in the parlour clock. Or trust to your picks."}
      - {attempt: rifle-pigeonholes, hint: "When the steward has left his office, west of the passage, `rifle pigeonholes`."}
      - {take: note, unless: {missed: paper}, hint: "Open the deed box, and `get note from box`."}
      - enter: culvert
        if: {carrying: note}
        unless: {missed: paper}
        hint: The quiet way out is down from the buttery, south to the ice house, and along the drain.
      - enter: cottage
        if: {carrying: note}
        unless: {missed: paper}
        by: 8
        hint: Bring the note to Edda, and not by the gate. Beware of the dog in the gardens.
      - attempt: strike-entry
        if: {missed: paper}
        settles: weak
        hint: The debt is entered at the court too. East of Tithe Court, `strike entry`.
    strong:
      - take: note
      - narrate: The note burns like any other paper. Widow Edda watches it out, and then she stands up.
      - tell: She gives you what was sewn in the gown, and the slippers that she wore for twenty years.
      - pay: 60
      - reward: list-slippers
      - {teach: stealth, by: 3}
      - *foil
      - *foiled
      - &onward {tell: Nan Pickerel will want to hear of this. She has something larger in mind.}
    weak:
      - if: {in: tithe:claims}
        tell: You take the news back up the lane to Edda.
      - {move: cottage, if: {in: tithe:claims}}
      - take: note
      - tell: The note burns. The steward will make it up out of the neighbours, and Edda knows it.
      - pay: 40
      - {reward: list-slippers, quality: normal}
      - mark: tithe:patience
      - *onward
    miss:
      - tell: >-
          Edda turns it to the light. "There's a number in the corner. He's had it entered at the
          court, the weasel. That'll want striking out first."

  bond:
    name: The Great Bond
    rank: extreme
    description: Steal the mortgage on the Ember from the Reeve's strongroom, and bring it to the kiln.
    offered_by: nan
    if: {done: paper}
    offer: >-
      "Everything he has hangs from one calfskin, upstairs, behind the only lock that ever beat me.
      Bring it here and we'll burn it under the bacon. Go softly and see to the dog, the ale and the bell,
      or go like a bull, it's your neck. But if you do it without the alarm reaching four, I've
      something put by."
    fulfill_in: kiln
    reach: 7
    moves:
      - attempt: study-rounds
        unless: &in-hand {carrying: great-bond}   # with that, the only work left is to leave
        hint: To prepare, go up to the knoll and `study rounds`.
      - attempt: bait-dish
        unless: *in-hand
        by: 2
        hint: Busy the dog. In the kennel, with a marrowbone, `bait dish`.
      - skill: herbalism
        in: buttery
        unless: *in-hand
        by: 2
        hint: Be rid of the upstairs guard. In the buttery, with valerian or poppy, `dose ale`.
      - skill: any
        in: bellcote
        unless: *in-hand
        by: 2
        hint: Stop them ringing for help. On the roof, `muffle bell`.
      - enter: hole
        unless: *in-hand
        hint: There is a secret way. Try the chapel brass, or `talk to avice` upstairs.
      - enter: study
        unless: *in-hand
        hint: Reach the study, west of the gallery. There, `ring bell` and `cut wire`.
      - enter: strongroom
        by: 2
        hint: Get in by key, pick, chimney, ceiling or flattery. `ask nan about strongroom`.
      - attempt: weight-lectern
        unless: *in-hand
        hint: The lectern is a trap. In the strongroom, `get mug` and `weight lectern`.
      - take: great-bond
        if: {flag: lectern-weighted}
        hint: Now `get bond`.
      - attempt: shin-up-flue
        if: *in-hand
        hint: Nobody watches the roof. From the strongroom, `shin up flue`.
      - attempt: jump-for-it
        if: *in-hand
        hint: From the leads, `jump` into the pond, which is outside the wall.
      - enter: kiln
        if: {carrying: great-bond}
        unless: {missed: bond}
        by: 14
        hint: Get it to the kiln, and not by the gate. `ask nan about ways out`.
      - attempt: lift-seals
        if: {missed: bond}
        settles: weak
        hint: Each seal binds by itself. At the kiln, `lift seals`.
    strong:
      - take: great-bond
      - announce: The Great Bond has been burnt. All over the hold, people are sitting down in their own chairs.
      - tell: Nan turns the bacon. She seems to have some smoke in her eye.
      - {mark: reeve, by: -4}
      - pay: 150
      - {teach: lockpicking, by: 3}
      - {teach: stealth, by: 3}
      - {reward: list-slippers, quality: masterwork}
      - &unseen
        tell: '"And never a note out of that bell," she says, and takes something from her hair.'
        unless: {flag: rumbled}
      - &finger {reward: quiet-pick, unless: {flag: rumbled}}
      - &barrow
        tell: '"That old helmet he keeps in there. There''s a woman at the Long Barrow has been asking after it."'
    weak:
      - take: great-bond
      - announce: The Great Bond has been burnt. The Reeve has sent to the city for lawyers.
      - tell: It burns, but he knows whom to thank, and the Quenchers are saying that fire did them a favour for once.
      - {mark: reeve, by: -2}
      - mark: moor:quenchers
      - pay: 100
      - {teach: stealth, by: 2}
      - *unseen
      - *finger
      - *barrow
    miss:
      - tell: >-
          Nan has it half way to the fire when she stops. "Oh, the cunning old stick. Severally. Each
          seal's a bond by itself, and wax only runs. They'll have to come off whole and go home."

tracks:
  cartload:
    name: The Bailiffs' Cart
    kind: danger
    description: Each of your misses gives them time to load something else.
    rooms: croft
    calm: 1m
    steps:
      2: {narrate: The churn goes on the cart.}
      4: {narrate: "The dresser goes on the cart, shedding spoons."}
      6:
        - narrate: The cart is full. The bailiffs run it off down the lane, and will be back for the rest.
        - rout: bailiff
        - {mark: distraint, by: -1}
        - reset: cartload

triggers:
  fresh-start:
    when: {enter: knoll}
    if: {flag: rumbled, on: bond}
    unless: [{carrying: great-bond}, {missed: bond}, {track: bond, at_least: 7}]
    do:
      - tell: From up here you can see where you went wrong. Next time, they need never ring the bell.
      - unset: rumbled

  note-in-hand:
    when: {give: note, to: edda}
    do:
      - tell: >-
          Edda holds it by one corner. If the debt still stands, `fulfill` will put it on the fire.

  bond-in-hand:
    when: {give: great-bond, to: nan}
    do:
      - tell: Nan weighs it on one palm, and looks at the forge. It only wants you to `fulfill`.

attempts:
  cow-bailiff:
    verb: [scare, threaten, persuade, shame]
    npc: bailiff
    skill: persuasion
    difficulty: 2
    begin: "{Actor} {ask/asks} the bailiff whether he was told what happened to the last one."
    stages:
      success: He swallows.
      failure: He is not a man who imagines things.
    success: {tell: He looks at the kale. It is growing very well just there.}
    mixed: {tell: "He says that he is not paid to listen, but he has put the ladle down."}
    failure: {tell: '"Promoted," he says.'}
  query-list:
    verb: [query, check, dispute]
    target: list
    in: croft
    skill: lore
    difficulty: 1
    if: &bailiffs-here {present: bailiff}
    refusal: The bailiffs have taken it with them.
    begin: "{Actor} {read/reads} the list over a bailiff's shoulder."
    stages:
      success: There is an item there twice.
      failure: He turns his shoulder.
    success: {tell: A bed is a tool of trade if anyone was ever born in it. They take it off again.}
    mixed: {tell: You get a ladle struck out.}
    failure: {tell: You point out that they have missed the pothook.}
  tip-cart:
    verb: [tip, overturn]
    target: [cart, handcart]
    in: croft
    skill: athletics
    difficulty: 2
    if: *bailiffs-here
    refusal: The cart has gone.
    begin: "{Actor} {get/gets} a shoulder under the handcart."
    stages:
      success: One wheel leaves the ground.
      failure: Your feet go from under you.
    success: [{narrate: The cart goes over with a noise like a wedding.}, {mark: cartload, by: -2}]
    mixed: {narrate: A wheel comes off and sets out for the hold.}
    failure: {tell: You have helped them over a rut. One of them thanks you.}
  bar-door:
    verb: [guard, bar, defend]
    target: [doorway, door]
    in: croft
    skill: spears
    difficulty: 1
    if: {missed: distraint, on: distraint}
    refusal: Nobody is rushing the door.
    begin: "{Actor} {level/levels} the clothes prop."
    stages:
      success: You keep the point in his face.
      failure: The prop sags.
    success: {tell: "The first one runs on to it, and the second runs on to him."}
    mixed: {tell: They stop just short of the stocking on the end.}
    failure: {tell: It is the wrong end.}
  strike-entry:
    verb: [strike, cancel]
    target: entry
    in: tithe:claims
    skill: lore
    difficulty: 1
    if: {missed: paper, on: paper}
    refusal: You have no business with the register.
    begin: "{Actor} {ask/asks} the court to produce the widow's note, or strike out the entry."
    stages:
      success: The registrar reaches for the volume.
      failure: She waits for you to finish.
    success: {tell: '"How careless of him," says the registrar, and uses the ruler.'}
    mixed: {tell: "She supplies the words that you should have used, and rules it through."}
    failure: {tell: You have asked for the goose.}
  lift-seals:
    verb: [lift, peel]
    target: seals
    in: kiln
    skill: lockpicking
    difficulty: 2
    retry: 1m
    if: {missed: bond, on: bond}
    refusal: You have no seals to lift.
    begin: "{Actor} {warm/warms} a knife, and {start/starts} along the fringe."
    stages:
      success: Another household comes away whole.
      failure: That was the chandler. Never mind.
    success: {tell: They come away like limpets. Nan sorts them by street.}
    mixed: {tell: "You get most of them whole, and the rest belonged to people who are dead."}
    failure: {tell: You have made one large seal out of five families.}
