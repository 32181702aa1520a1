# Wenna's ewes: a dangerous quest with no fighting in it.
quests:
  ewes:
    name: A Very Tidy Wolf
    rank: dangerous
    description: Find out what is taking Wenna's ewes, and put a stop to it.
    offered_by: wenna
    offer: >-
      "Something's having my ewes," says Wenna, "and I can't leave forty to look for six. I think
      it's that grey dog. Prove it, and I'll pay."
    fulfill_in: [fold, shieling]
    moves:
      - attempt: mend-hurdle
        hint: Stop the gap. At the fold, `mend hurdle`.
      - attempt: haul-ewe
        hint: One is not lost yet. In the moss, `north` and `east` of the fold, `haul ewe`.
      - attempt: study-prints
        hint: On the burnt heath, `north` and `west` of the fold, `study prints`.
      - attempt: call-dog
        hint: Hear the accused. On the burnt heath, `call dog`.
      - enter: shieling
        hint: See where the trail ends, `southwest` of the burnt heath.
      - attempt: coax-linnet
        hint: In the shieling, `coax linnet` into owning up.
      - attempt: keep-watch
        if: {missed: ewes}
        settles: weak
        hint: Let Wenna see for herself. At the fold, `keep watch`.
    strong:
      - &trail
        unless: {flag: met-linnet}
        tell: >-
          You follow the last of the trail to the old shieling, where a Quencher girl called Linnet
          has been making broth in secret, for seven small children. Then you go and tell Wenna.
      - tell: >-
          Wenna hears it all with her arms folded, and asks how many spoons. Then she goes off and
          comes back with her other boots. "She can work it off. Mornings. And she'll take the broth
          home in something with a lid."
      - tell: She drops the stone that she was keeping for the dog.
      - pay: 28
      - {reward: crook, quality: fine}
      - {mark: quenchers, by: -1}
    weak:
      - *trail
      - tell: >-
          Wenna takes the girl on, but not before she has been to the white stones and said what she
          thinks, at length. No more ewes go missing. The Quenchers keep a closer eye on their
          children.
      - pay: 18
      - reward: crook
    miss:
      - tell: >-
          "A Quencher? What would they do with it, suck it?" Wenna laughs until she coughs. "It's
          the dog. But you can `keep watch` at the fold with me, and we'll see who comes."

triggers:
  feed-the-dog:
    when: {give: rations, to: grey-dog}
    do:
      tell: He sucks it thoughtfully, and then leads you a few steps southwest, and looks back.
  found-the-fire:
    when: {enter: shieling}
    do: {set: met-linnet}

attempts:
  mend-hurdle:
    verb: [mend, fix, repair]
    target: [hurdle, gap]
    in: fold
    skill: athletics
    difficulty: 1
    <<: &for-wenna
      if: {on: ewes}
      refusal: That is Wenna's worry, unless you `talk to wenna` and make it yours.
    begin: "{Actor} {wrestle/wrestles} the hurdle back on to its post."
    stages:
      success: A bar goes home.
      failure: A ewe helps.
    success:
      tell: It shuts. In the old knot you find a thread of undyed grey wool, spun by hand.
    mixed:
      tell: It leans the other way now. You notice that whoever last untied it had to reach up.
    failure:
      tell: It comes apart, and three ewes have to be fetched back.
  haul-ewe:
    <<: *for-wenna
    verb: [haul, pull, rescue, save]
    target: [ewe, sheep]
    in: moss
    skill: athletics
    difficulty: 2
    modifier: 10
    begin: "{Actor} {lie/lies} flat on the moss and {take/takes} two handfuls of ewe."
    stages:
      success: The moss gives up a leg.
      failure: She sighs, and settles an inch.
    success:
      tell: She comes out with a belch, and trots home trailing a halter. No dog tied that.
    mixed:
      - tell: She gets out by climbing over you. There is a halter on her, and no dog tied that.
      - tire: 4
    failure:
      - tell: Now there are two of you. You get yourself out, at least.
      - tire: 6
  study-prints:
    <<: *for-wenna
    verb: [study, track, follow]
    target: [prints, tracks, ash, trail]
    in: burnt-heath
    skill: awareness
    difficulty: 2
    modifier: 10
    begin: "{Actor} {cast/casts} about in the ash, bent double."
    stages:
      success: The light catches an edge in the ash.
      failure: Grouse have been dancing on this part.
    success:
      tell: >-
        A ewe, walking. Beside her, small bare feet. The dog's prints are on top of both, and all go
        southwest.
    mixed:
      tell: A ewe went southwest, and she was not running.
    failure:
      tell: You follow one promising trail in a wide circle, and find that it has your boots.
  call-dog:
    verb: [call, coax, pat, pet]
    target: dog
    npc: grey-dog
    skill: persuasion
    difficulty: 1
    begin: "{Actor} {crouch/crouches}, and {say/says} something foolish to the dog."
    stages:
      success: The tip of his tail moves.
      failure: He looks at the horizon.
    success:
      tell: >-
        He comes in sideways and lets you look. He has four teeth, and his breath smells of broth.
    mixed:
      tell: He yawns at you from a distance. There are not enough teeth in it to worry a bun.
    failure:
      tell: He has heard that one before.
  coax-linnet:
    <<: *for-wenna
    verb: [coax, persuade, reassure]
    npc: linnet
    skill: persuasion
    difficulty: 2
    modifier: 10
    begin: "{Actor} {sit/sits} down by the little fire, and {pass/passes} Linnet a twig."
    stages:
      success: The ladle sinks a little.
      failure: Her chin goes up.
    success:
      - tell: She tells you all of it, in one breath. She will go to Wenna, if you go first.
    mixed:
      tell: '"You can tell the shepherd," she says at last. "Not Mother Sele."'
    failure:
      tell: She raises the ladle.
  keep-watch:
    verb: [keep watch, watch]
    in: fold
    skill: awareness
    difficulty: 1
    retry: 1m
    if: {missed: ewes, on: ewes}
    refusal: Wenna is doing that.
    begin: "{Actor} {get/gets} down behind the wall with Wenna."
    stages:
      success: The ewes have all turned their heads one way.
      failure: It is very warm, among sheep.
    success:
      tell: >-
        A small grey figure comes to the hurdle, stands a long time, and goes away empty-handed.
        Wenna says nothing at all.
    mixed:
      tell: The dog comes, and lies down among the ewes, and they let him.
    failure:
      tell: You wake with a sheep looking at you.
