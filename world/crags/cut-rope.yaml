# Maud's brother: a formidable quest for climbers.
quests:
  cut-rope:
    name: The Cut Rope
    rank: formidable
    description: Find Maud's brother on the Widow, and learn who cut the rope.
    offered_by: maud
    offer: >-
      Maud does not stop working. "My brother's somewhere on the Widow. Twenty years. I think I cut
      him loose, and I can't remember. I'd like to know, either way. I can pay."
    fulfill_in: hut
    reach: 7   # more than can be had without finding him
    moves:
      - attempt: study-line
        hint: In Maud's hut, `study line`.
      - enter: corrie
        unless: &missed {missed: cut-rope}   # after a miss, nobody is sent all that way again
        hint: Get above the face. From its foot, `climb staircase`; or go `west` and `follow goats`.
      - {enter: cave, if: {track: moor:long-cold, at_least: 2}}
      - attempt: brave-waterfall
        unless: [*missed, {track: moor:long-cold, at_least: 2}]
        hint: >-
          See what has washed down. At the force, `east` of the face, `brave waterfall`. Take a
          light.
      - enter: shoulder
        unless: *missed
        hint: >-
          Stand where she stood. Go `northwest` from the corrie, `climb ridge`, and `hold` at the
          ledge.
      - attempt: study-scrapes
        unless: *missed
        hint: On the Widow's Shoulder, `study scrapes`.
      - climb: widow-foot/ridge
        unless: *missed
        result: success
        hint: See what they left on top. From the shoulder, `climb ridge`.
      - {enter: cleft, by: 2}
      - attempt: descend-cleft
        unless: *missed
        hint: Find him. From the shoulder, `descend cleft`; or from the cave, `squeeze slot`.
      - attempt: bury-alwin
        unless: *missed
        by: 2
        hint: In the cleft, `bury alwin`.
      - attempt: match-ends
        if: {missed: cut-rope}
        settles: weak
        hint: Prove it to her. In the hut, `match ends`.
    strong:
      - tell: >-
          You tell her what you found. She takes her own knife down from the beam, where it has been
          for twenty years, and opens it, and the grease is still on the blade. "The little sod,"
          she says. Then she gets a claw hammer and starts on the window.
      - pay: 60
      - {reward: alwin-rope, quality: masterwork}
      - {teach: climbing, by: 3}
    weak:
      - tell: >-
          She hears you out. "So he did it because he saw me get the knife out," she says. It is not
          what you meant, and it is lighter than what she had, but not by as much as you hoped. She
          goes to cut a name on the tenth stone.
      - pay: 45
      - {reward: alwin-rope, quality: fine}
    miss:
      - tell: >-
          "That's kind," says Maud. "It's just what I'd have made up myself." She will not take it
          from you. She might take it from the rope, if you `match ends`.

attempts:
  study-line:
    verb: [study, inspect]
    target: [line, rope, end]
    in: hut
    skill: awareness
    difficulty: 2
    modifier: 10
    <<: &for-maud
      if: {on: cut-rope}
      refusal: That is between Maud and her brother, unless she asks you.
    begin: "{Actor} {take/takes} the old line down from its nail."
    stages:
      success: You start measuring it in arm spans.
      failure: Maud is watching you, and it is hard to think.
    success:
      tell: >-
        There is a worn place where it ran round a spike, and the cut is thirty feet below that. She
        must have had very long arms.
    mixed:
      tell: It seems a lot of rope to have left, for someone who cut it at her own end.
    failure:
      tell: It is a rope, and it has been cut. Maud takes it back.
  study-scrapes:
    <<: *for-maud
    verb: [study, inspect]
    target: [scrapes, marks, groove, spike]
    in: shoulder
    skill: awareness
    difficulty: 3
    begin: "{Actor} {set/sets} both heels in the old scrapes."
    stages:
      success: You begin to see how she was sitting.
      failure: Twenty winters have been at it.
    success:
      tell: >-
        Sitting so, with the rope so, you need both hands. If she had let go with either, she would
        have gone too. She was going anyway, an inch an hour.
    mixed:
      tell: The scrapes are deepest at the very end. She was still pulling.
    failure:
      - tell: You look down, and for some time can study nothing else.
      - tire: 4
  bury-alwin:
    <<: *for-maud
    verb: [bury, cover]
    target: [alwin, body, brother]
    in: cleft
    skill: athletics
    difficulty: 1
    begin: "{Actor} {begin/begins} to gather loose stones."
    stages:
      success: You find a flat one, that will do for the top.
      failure: The snow will not give them up.
    success:
      tell: You wall him in where he sits, leave the writing clear, and get it by heart.
    mixed:
      tell: There are not many stones. You do what you can, and get the writing by heart.
    failure:
      tell: The stones are frozen in, and you break a nail to the quick.
  match-ends:
    verb: [match, compare]
    target: [ends, rope, line]
    in: hut
    skill: persuasion
    difficulty: 1
    retry: 1m
    if: {missed: cut-rope, on: cut-rope}
    refusal: There is nothing to prove just now.
    begin: "{Actor} {lay/lays} the old line out along the floor of the hut."
    stages:
      success: She has stopped working.
      failure: She says that she has a rope to finish.
    success:
      tell: You make her pace it, from the worn place to the cut. She does it twice.
    mixed:
      tell: She says that rope stretches. But she is looking at it.
    failure:
      tell: She coils it up again.
