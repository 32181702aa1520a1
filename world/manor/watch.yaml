# The alarm, and those who raise it. A guard's `forbids` is the whole estate, and `unless` lists who
# may be where: so a disguise is only a flag, a list of rooms and a quiet house.
flags:
  admitted: character     # a petitioner
  liveried: character
  guest: character
  excused: character      # has just talked a guard round
  audience: character     # has been shown in to the Reeve
  rumbled: character      # was in the house when the bell went
  arrested: character
  carried-down: character
  knows-hole: character
  beat-ketil: character
  inside: character       # coming out of the strongroom, so behind the wire
  yard-drawn: world
  dog-fed: world
  ale-dosed: world
  bell-tied: world
  wire-cut: world
  sentry-called: world
  lectern-weighted: world
  shutter-down: world
  been-inside: character

tracks:
  alarm:
    name: The Manor's Alarm
    kind: danger
    size: 10
    description: >-
      At 2 the dog is loosed. At 4 the bell brings more guards. At 6 the gate is chained, disguises
      fail and the guards strike. At 8 the captain turns out. At 10 they seize everyone who is not
      hidden. It eases while nobody is noticed.
    rooms: &estate
      [forecourt, lodge, stable-yard, kennel, laundry, yew-walk, orchard, garden, chapel, hall,
       parlour, kitchen, buttery, passage, office, cellar, lock-up, landing, gallery, linen-room,
       bedchamber, study, wire-passage, strongroom]
    calm: 40s
    steps:
      2: {narrate: "Across the yard, a chain is unhooked from a dog.", unless: {flag: dog-fed}}
      4:
        - narrate: The bell on the roof begins to clang. Boots hit the floor in the lodge.
          unless: {flag: bell-tied}
        - narrate: Somebody is hauling on the bell rope, and swearing at the silence.
          if: {flag: bell-tied}
        - {set: rumbled, for: 1h}
      6:
        - narrate: '"Chain the gate! Stop everyone, I don''t care whose coat they''ve got on!"'
        - lock: passage/west
        - lock: gallery/west
      8: {narrate: "A level voice says that it will see to this itself. Get out, or `hide`."}
      10:
        - narrate: They link arms and sweep the place from end to end.
        - {tell: A boot stops an inch from your hand. Then it goes on., if: {hidden: true}}
        - {set: arrested, for: 1m, unless: {hidden: true}}
        - {move: cell, unless: {hidden: true}}
        - reset: alarm
        - {mark: alarm, by: 3}

npcs:
  yard-guard: &guard
    name: yard guard
    description: A brown coat, a blackthorn cudgel and wet feet. He knows every stone by its crunch.
    stands: The yard guard is going his round.
    greeting: Keep moving. I have to.
    topics:
      round: Gravel, yews, apples, yews, gravel, horses. I dream it.
      reeve: Pays on the day. It goes straight back, but it's nice to hold.
    every: 30s
    skills: {awareness: 35}
    temper: drilled
    prowess: 40
    gear: [cudgel, jerkin]
    coins: 4
    renew: 4m
    watch: &watch
      raises: alarm
      forbids: *estate
      unless:
        - flag: excused
        - {flag: admitted, track: alarm, at_most: 5, in: [forecourt, hall]}
        - flag: liveried
          carrying: livery
          track: alarm
          at_most: 5
          in: [forecourt, lodge, stable-yard, kennel, laundry, yew-walk, orchard, garden, chapel,
               hall, parlour, kitchen, buttery, passage, cellar, linen-room]
        - flag: guest
          track: alarm
          at_most: 5
          in: [forecourt, lodge, stable-yard, yew-walk, orchard, garden, chapel, hall, parlour,
               landing, gallery]
        - {flag: audience, track: alarm, at_most: 5, in: study}
      puzzled: Who's that on the gravel?
      challenge: You! You've no business here!
      satisfied: Hedgehog.
  house-guard:
    <<: *guard
    name: house guard
    description: He has been made to wear felt slippers, and it has soured him.
    stands: The house guard pads by in felt slippers.
    topics:
      round: Hall, parlour, passage. Always the same way about. It's wearing one leg down.
      slippers: Say one word.
    skills: {awareness: 40}
    watch: {<<: *watch, puzzled: "Hello?", satisfied: It's that harp again.}
  upstairs-guard:
    <<: *guard
    name: upstairs guard
    description: Sharp-eared, dry-mouthed, and listening chiefly for the jug.
    stands: The upstairs guard is pacing, and looking towards the back stair.
    topics:
      round: Landing, gallery, linen, and back. And that jig the whole time.
      jug: Is it coming? Did they say?
    skills: {awareness: 55}
    prowess: 50
    loot: [study-key]
    watch: {<<: *watch, puzzled: That was a board., satisfied: Old houses.}
  roused-guard:
    <<: *guard
    name: half-dressed guard
    description: He was asleep two minutes ago, and means somebody to pay for it.
    stands: A half-dressed guard is poking into corners.
    topics:
      bell: Third time this month. It's always a hedgehog.
    every: 20s
    skills: {awareness: 45}
    watch: {<<: *watch, puzzled: "Come out, I can see you. Can I?", satisfied: I'm going back to bed.}
  sentry:
    <<: *guard
    name: Bulmer
    keywords: [sentry, guard]
    description: He was chosen for having no inner life. He fills the passage like a cork.
    stands: Bulmer the sentry stands with his back to the steel door.
    greeting: "No."
    topics:
      door: "No."
      egg: When the bell goes.
    skills: {awareness: 60}
    prowess: 60
    toughness: 16
    gear: [cudgel, mail]
    watch: {<<: *watch, puzzled: Hm., challenge: "No.", satisfied: Hm.}
  captain:
    name: Captain Sayle
    keywords: guard
    description: >-
      Grey, courteous and the best sword in the north. He owes the Reeve for a wife's long illness,
      and does the work properly because there is no other way that he knows. A key hangs at his belt.
    stands: Captain Sayle is here, with one hand resting on his hilt.
    greeting: Good day. I hope that we shall not be meeting professionally.
    topics:
      key: The strongroom's second. You may have it when I am lying down. I do not advise it.
      sword lessons: I teach anyone who is here by daylight and the front gate. It makes for better evenings.
      debt: Eleven more years. She would have laughed.
      guards: Decent men. Kindly do not break them.
    every: 25s
    skills: {awareness: 65, blades: 85, parry: 85}
    temper: cunning
    prowess: 70
    toughness: 16
    nerve: 100
    gear: [sword, mail]
    loot: [great-key]
    coins: 20
    renew: 10m
    tells:
      guarded: "{The actor} lowers his point an inch, and waits for you to be ready."
      reckless: "{The actor} sighs, and takes the hilt in both hands."
    watch: {<<: *watch, puzzled: I should come out now., challenge: "Stand, if you please.", satisfied: Another time.}
    teaches:
      blades: {up_to: 90, price: 20, say: Less. Less again. There.}
      parry: {up_to: 90, price: 20, say: You need only move it by the width of yourself.}
  steward:
    name: Steward Voyle
    description: A long, damp, stooping man, like something grown under a pot.
    stands: Steward Voyle stoops over an armful of other people's troubles.
    greeting: The Reeve is not at home to petitioners. You may wait, at a coin an hour.
    topics:
      audience, guests, letter, reeve:
        - if: {flag: guest, track: alarm, at_most: 3}
          say: A person of quality, wishing to borrow? This way. You have five minutes.
          do: [{set: audience, for: 5m}, {move: study}]
        - He sees guests, with letters, when the house is quiet.
      widow's note: The account is in order. All the accounts are in order.
      prisoner, dickon: I have looked it up, and it is not even accurate.
      ceiling: It has been reported.
    every: 1m
    skills: {awareness: 35}
    watch: {<<: *watch, puzzled: "Is someone waiting?", challenge: "Guard! An unauthorised person!", satisfied: I am overtired.}
  crake:
    name: Reeve Crake
    keywords: [aldous, man]
    description: >-
      A small, clean, tired man in a darned gown, with a great key on a chain round his neck. He has
      never raised his voice or broken a law. He honestly cannot see why he is not liked.
    stands: Reeve Crake is here, adding something up under his breath.
    greeting: How much, and on what security?
    topics:
      ember: Three hundred years of fuel, and nobody has ever been sent a bill. It keeps me awake.
      bond, grandfather, debt: Freely signed. They were cold, and my grandfather had wood. Would you rather he had said no?
      quenchers: Vandals. One does not destroy an asset.
      key: It does not come off.
      helm: The founders' own. It came in as a pledge for roof repairs. I am told that it was stolen to begin with.
      wife: That account is closed.
      filing: You noticed? No. People only say that.
    every: 75s
    skills: {awareness: 40}
    watch: {<<: *watch, puzzled: "Avice? Is that you?", challenge: "Help! Bulmer! I am being cost money!", satisfied: "I shall have the guards look into it, and dock them."}
  mastiff:
    name: mastiff
    keywords: [dog, arrears]
    description: The size of a calf, with a face like a collapsed pudding. No coat deceives him.
    stands: The mastiff is quartering the ground with his nose down.
    greeting: {do: {tell: He looks at your leg as one looks at a bill of fare.}}
    every: 25s
    skills: {awareness: 60}
    temper: fierce
    prowess: 35
    toughness: 8
    natural: jaws
    hostile: true
    renew: 5m
  dozing-mastiff:
    name: dozing mastiff
    keywords: [dog, arrears]
    description: His name is Arrears, because he mounts up.
    stands: A mastiff lies on his chain with one eye open.
    greeting: {do: {tell: "He looks at you, and then at the dish."}}
    skills: {awareness: 30}

triggers:
  first-sight:
    when: {enter: any, in: [forecourt, orchard, stable-yard, laundry, cellar]}
    once: character
    do:
      - tell: >-
          You are inside the wall. `listen` tells you who is next door, `sneak` and `hide` get you
          past them, and `bluff guard` may save you if you are seen. `tracks alarm` says what each
          step of the alarm will bring.

  inside-the-wall:
    when: {enter: any, in: [forecourt, orchard, stable-yard, laundry, cellar]}
    do: {set: been-inside, for: 1h}
  livery-ends:
    when: {enter: any, in: [office, lock-up, landing, gallery]}
    if: {flag: liveried}
    do: {tell: Livery is no excuse for being here.}
  welcome-ends:
    when: {enter: any, in: [passage, kitchen, linen-room, bedchamber, wire-passage]}
    if: {flag: guest}
    do: {tell: No guest has any reason to be here.}
  petition-ends:
    when: {enter: any, in: [stable-yard, yew-walk, lodge, parlour, passage, landing]}
    if: {flag: admitted}
    unless: [{flag: liveried}, {flag: guest}]
    do: {tell: Petitioners are not allowed this far.}
  lay-hands:
    when: {detected: any, in: *estate}
    if: {track: alarm, at_least: 6}
    unless: {flag: excused}
    do:
      - attack: yard-guard
      - attack: house-guard
      - attack: upstairs-guard
      - attack: roused-guard
      - attack: sentry
      - attack: captain
  a-body-on-the-floor:
    when: {defeat: any, in: *estate}
    do: {mark: alarm, by: 2}
  taken:
    when: {beaten: any, in: *estate}
    do:
      - {set: carried-down, for: 1m}
      - {set: arrested, for: 1m}
      - move: cell
  searched:
    when: {enter: cell}
    if: {flag: arrested}
    do:
      - tell: You have been carried downstairs by the arms and legs.
        if: {flag: carried-down}
      - unset: carried-down
      - tell: They go through your things, take back what is the Reeve's, and give you a receipt.
      - tell: The Bond goes back to the strongroom. It could be stolen again.
        if: {carrying: great-bond}
      - tell: The note goes back to the steward's deed box. It could be stolen again.
        if: {carrying: note}
      - {take: great-bond, count: 10}
      - {take: note, count: 10}
      - {take: helm, count: 10}
      - {take: great-key, count: 10}
      - {take: seal, count: 10}
      - {take: mug, count: 10}
      - {take: salt, count: 10}
      - {take: spoons, count: 10}
      - {take: pearls, count: 10}
      - {take: livery, count: 10}
      - unset: arrested
      - unset: liveried
      - unset: guest
      - lock: lock-up/north

attempts:
  bluff-guard:
    verb: [bluff, persuade]
    target: [guard, steward, captain, sentry, turnkey, bulmer]
    in: *estate
    skill: persuasion
    difficulty: 3
    retry: 3m
    hidden: true
    if: {track: alarm, at_least: 1}
    refusal: Nobody suspects you of anything. It would be a pity to start them.
    begin: "{Actor} {demand/demands} to know which way the intruder went."
    stages:
      success: You sound like somebody's superior.
      failure: Your voice has gone rather high.
    success:
      - tell: Somebody points. You have a minute in which no guard will question you.
      - {set: excused, for: 1m}
      - {mark: alarm, by: -3}
    mixed:
      - tell: It takes some thinking about. You have twenty seconds.
      - {set: excused, for: 20s}
      - {mark: alarm, by: -1}
    failure: [{tell: Somebody points. It is at you.}, {mark: alarm}]
