# A hunt for those who have outgrown rats and are not ready for the boar. It can be done again.
quests:
  wolves:
    name: The Tapper's Pots
    rank: dangerous
    description: Push the wolves back from the pines, so that the resin can be got in.
    offered_by: collier
    offer: >-
      "My sister's lad taps the pines, and he's been under his bed since Tuesday. It's wolves. Make
      them think again and there's money in it. Mind, they come in twos, and two is plenty."
    fulfill_in: [pitstead, pines]
    reset: 6h
    moves:
      - attempt: follow-spoor
        hint: Count them. In the pines, `north` of the chapel over the beck, `study spoor`.
      - attempt: hang-rags
        hint: Wolves will not cross a line of rags. In the pines, `hang rags`.
      - attempt: burn-resin
        hint: Spoil the air for them. In the pines, `burn resin`.
      - defeat: wolf
        repeat: true
        hint: Or meet them, armed, `north` of the pines. Two at once are work for a Journeyman.
      - {defeat: she-wolf, by: 3}
      - attempt: walk-the-tapper
        if: {missed: wolves}
        settles: weak
        hint: The lad will not go alone. In the pines, `escort tapper`.
    strong:
      - tell: The pack moves over the ridge, and the tapper comes out from under the bed.
      - {pay: 25, repeat: true}
      - {reward: jerkin, quality: fine}
      - &resin {reward: goods:resin, count: 2, repeat: true}
      - &boar
        unless: [{on: old-harrow}, {done: old-harrow}]
        tell: Isbel, at the lodge, buys pelts. She has something worse than wolves, when you are ready.
    weak:
      - tell: The pots are got in, at a run, and about half of them are full.
      - {pay: 16, repeat: true}
      - *resin
      - *boar
    miss:
      - tell: >-
          The wolves have drawn off, but the tapper says that this is just what they would do. He
          will go as far as the pines if somebody walks in front.

attempts:
  follow-spoor:
    <<: &for-osric
      in: pines
      difficulty: 2
      if: {on: wolves}
      refusal: That is Osric's trouble. He is at the pitstead, east of the beck.
    verb: [study, track, follow]
    target: [spoor, tracks, wolves, prints]
    skill: awareness
    begin: "{Actor} {cast/casts} about among the dropped pots."
    stages:
      success: The needles are turned over, here, and here.
      failure: That was the tapper. He had a long stride by then.
    success: {tell: "Two young ones, who do the running, and an old one who stays at home and thinks."}
    mixed: {tell: More than one. They step in each other's prints.}
    failure: {tell: You find that you are being followed by your own feet.}

  hang-rags:
    <<: *for-osric
    verb: [hang, string]
    target: [rags, line]
    skill: climbing
    begin: "{Actor} {go/goes} from trunk to trunk with the tapper's spare shirt."
    stages:
      success: Another strip goes up, and stirs.
      failure: You are stuck to the tree.
    success: {tell: "The line flutters from end to end. Uphill, something stops in mid stride."}
    mixed: {tell: It sags in the middle. A wolf would have to be trying to misunderstand.}
    failure: {tell: It all comes down on you.}

  burn-resin:
    <<: *for-osric
    verb: [burn, smoke]
    target: [resin, pots, wolves]
    skill: wayfinding
    begin: "{Actor} {try/tries} the wind, and {set/sets} a light to one of the pots."
    stages:
      success: The smoke leans uphill.
      failure: The wind comes round to have a look.
    success: {tell: A black rope of smoke goes straight in among the rocks. Somebody sneezes.}
    mixed: {tell: You share it with them about equally.}
    failure: [{tell: You get all of it.}, {tire: 3}]

  walk-the-tapper:
    <<: *for-osric
    verb: [escort, guard]
    target: [tapper, lad]
    skill: persuasion
    difficulty: 1
    if: {on: wolves, missed: wolves}
    refusal: The tapper is still under his bed.
    begin: "{Actor} {stroll/strolls} up the path, talking loudly about something else."
    stages:
      success: He has let go of your belt.
      failure: A cone falls, and you have to fetch him back.
    success: {tell: By the third tree he is telling you that you are holding the pot wrong.}
    mixed: {tell: "He does it with his eyes shut, but he does it."}
    failure: {tell: He has remembered something that he left under the bed.}
