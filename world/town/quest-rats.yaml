# A first fight, which can also be won without one.
quests:
  rats:
    name: One Sack in Ten
    rank: troublesome
    description: Get the rats out of the granary.
    offered_by: sergeant
    offer: >-
      "The enemy holds the granary, east and then north. He is four inches high and he's eating our
      winter. Kill him or outwit him, I don't mind which, and report back."
    fulfill_in: [practice-yard, barn-end, granary, granary-loft]
    moves:
      - attempt: smoke-nest
        if: {missed: rats}
        settles: weak
        hint: Find where they breed. Go `up` from the granary and `rout nest`.
      - defeat: rat
        repeat: true
        hint: Thin them out. From the practice yard go `east` and `north`, and `attack rat`.
      - attempt: stop-holes
        hint: Shut their doors. In the granary, `stop holes`.
      - attempt: shame-cat
        hint: Get the cat back to work. In the granary, `coax cat`.
      - attempt: trace-runs
        hint: Find how they get in. Go `down` from Barn End and `trace runs`.
    strong:
      - narrate: >-
          A grey stream pours out of the granary and away under the wall, with the cat behind it.
      - tell: >-
          "A rout," says the sergeant, and sees to it that you are issued with a dead man's jerkin.
      - reward: jerkin
      - pay: 12
      - &lead-1
        unless: [{on: sweet-water}, {done: sweet-water}]
        tell: Ibbot at the well, southwest of the market, wants someone who is not afraid of drains.
      - &lead-2
        unless: [{on: road:caravan}, {done: road:caravan}]
        tell: >-
          For a real fight, the sergeant says, Dorrit wants a guard. Go out of the gate, and east
          from the causeway.
    weak:
      - narrate: The rats withdraw in good order, taking what they can carry.
      - tell: >-
          The last one leaves by way of your sleeve. The sergeant finds you a jerkin with holes to
          match.
      - {reward: jerkin, quality: rough}
      - pay: 8
      - *lead-1
      - *lead-2
    miss:
      - tell: >-
          For a moment all is still. Then something patters overhead, and a great many smaller
          somethings. You have been fighting the garrison, and the town is `up` in the granary loft.

attempts:
  stop-holes:
    <<: &for-the-sergeant
      difficulty: 1
      if: {on: rats}
      refusal: That is the sergeant's war. You could `talk to orrec` in the practice yard.
    verb: [stop, plug, block]
    target: [holes, skirting]
    in: granary
    skill: woodwork
    begin: "{Actor} {go/goes} along the skirting with a mallet and some bungs."
    stages:
      success: A bung goes home with a pop.
      failure: That hole turns out to be two holes.
    success: {tell: Every hole is stopped. From behind the last comes a small bump.}
    mixed: {tell: "You run out of bungs, and finish with turnips."}
    failure: {tell: A rat takes the bung from your hand and goes in with it.}
  shame-cat:
    <<: *for-the-sergeant
    verb: [coax, shame, persuade]
    npc: cat
    skill: persuasion
    difficulty: 2
    modifier: 15
    begin: "{Actor} {speak/speaks} to the cat about its forefathers."
    stages:
      success: The tip of its tail twitches.
      failure: It yawns, all the way down.
    success: {narrate: "The cat stretches, drops off the bin, and does something brief and dreadful."}
    mixed: {narrate: "The cat opens its eyes. The rats, who have never seen that, are shaken."}
    failure: {narrate: The cat washes a part of itself at you.}
  trace-runs:
    <<: *for-the-sergeant
    verb: [trace, track]
    target: [runs, rats]
    in: staddles
    skill: awareness
    begin: "{Actor} {follow/follows} the runs, nose to the chaff."
    stages:
      success: Fresh droppings, and they lead somewhere.
      failure: This run goes round in a ring, for exercise.
    success: {tell: They all lead to the plank. You kick it away from underneath.}
    mixed: {tell: You find one way in and put a stone in it. There will be others.}
    failure: [{tell: You raise your head to think.}, {tire: 3}]
  smoke-nest:
    <<: *for-the-sergeant
    verb: [rout, destroy, kick]
    target: [nest, heap]
    in: granary-loft
    skill: athletics
    if: {on: rats, missed: rats}
    refusal: You have no call to put your hands in that, yet.
    begin: "{Actor} {get/gets} both arms round the nest."
    stages:
      success: It tears away from the boards.
      failure: It wriggles.
    success: {narrate: "The whole nest goes out of the hoist door, complaining."}
    mixed: {narrate: "Half the nest goes out of the hoist door, and the other half runs."}
    failure: {tell: Somebody is at home. You let go.}
