# The epic quest, which turns back the Long Cold.
quests:
  debt:
    name: The Winter's Debt
    rank: epic
    description: >-
      Learn whom the founders left on the ice, and take them the fire that they were promised.
    offered_by: [oswin]
    offer: >-
      "I know what the Long Cold is," says Oswin, "or I would if I had legs. It needs somebody to go
      to every corner of this country and read four things, and then do a fifth that may kill them.
      It is only three hundred years overdue."
    fulfill_in: last-house
    moves:
      - attempt: trace-names
        unless: &missed {missed: debt}   # after a miss, nobody is sent all that way again
        by: 3
        hint: Learn who they were. In the chapel in Harrow Wood, `trace names`.
      - enter: moor:island
        unless: *missed
        by: 3
        hint: >-
          Learn what was promised. Visit the grave on the island in Blackwater Tarn, on the moor.
      - attempt: moor:read-cord
        unless: *missed
        by: 4
        hint: >-
          Learn what they asked. In the Quenchers' ice house, south of Wenna's fold, `read cord`.
      - attempt: road:read-roll
        unless: *missed
        by: 3
        hint: Learn who remembered. In the Salt Hall at Saltby, by the east road, `read roll`.
      - attempt: beg-coal
        by: 4
        hint: In the Hearth Hall, `beg coal` from Ysolt.
      - attempt: moor:dispute-sele
        unless: *missed
        by: 2
        hint: In the Quenchers' longhouse, `dispute sele`.
      - enter: waiting-place
        unless: *missed
        by: 6
        hint: Go back for them. From the notch, `journey`.
      - {enter: last-house, by: 3}
      - attempt: cut-ice
        unless: *missed
        hint: Get into the third house. There, `cut ice` or `climb wave`.
      - attempt: call-names
        by: 5
        hint: In the third house, `call names`.
      - attempt: kindle-hearth
        by: 6
        hint: In the third house, with Ysolt's firepot, `kindle hearth`.
      - attempt: keep-vigil
        if: {missed: debt}
        settles: weak
        hint: Take your turn at waiting. In the third house, `keep vigil`.
    strong:
      - &flint
        unless: {carrying: fire-pot}
        tell: >-
          You have no coal of the Ember, only a flint and your own cold hands. It comes to you that
          they never asked for any fire in particular.
      - tell: >-
          You say that you are sorry to be late. The flame goes along the rafter and stands up, and
          it is only a fire, and the room is only a room with some people in it who have been dead a
          long time. Outside, the wind has stopped. You had not known that it could.
      - announce: >-
          The wind from the south has dropped. Somebody has gone back for the three households.
      - {mark: moor:long-cold, by: -3, unless: &lately {flag: debt-paid}}
      - {mark: moor:quenchers, by: -4, unless: *lately}
      - &paid {set: debt-paid, for: 1d, unless: *lately}
      - {reward: latecomer, quality: legendary}
      - &purse
        tell: >-
          By the door are an axe, and a bag with the three households' share of the common purse.
          They have been keeping it for whoever came.
      - pay: 300
      - take: fire-pot
    weak:
      - *flint
      - tell: >-
          It burns, low and blue, for as long as you shield it with your bare hands, and you keep
          them there until it has taken. The wind falls to a mutter. It is something like being
          forgiven by people who would rather not discuss it.
      - announce: The wind from the south has eased. There is a thread of smoke over the ice.
      - {wound: deep, part: left arm}
      - {mark: moor:long-cold, by: -2, unless: *lately}
      - {mark: moor:quenchers, by: -2, unless: *lately}
      - *paid
      - {reward: latecomer, quality: masterwork}
      - *purse
      - pay: 220
      - take: fire-pot
    miss:
      - tell: >-
          The flame lies down and will not touch the wood. You have come in out of the cold and
          expected to be thanked. They waited a long while for you, and it may be your turn. There
          is a place in the ring, if you will `keep vigil`.

attempts:
  trace-names:
    verb: [trace, read, study]
    target: [names, slab]
    in: wood:chapel
    skill: lore
    difficulty: 3
    retry: 30s
    begin: "{Actor} {feel/feels} along the chiselled lines with a fingertip."
    stages:
      success: The chisel missed the bottom of that letter.
      failure: That is a snail track.
    success:
      tell: >-
        ASKE, MERRIN and TOLLE. After each, where the others have a cross, is a small mark that
        means "to follow".
    mixed:
      tell: ASKE, and MERRIN, and something with two Ls. Nobody in the hold is called any of those.
    failure:
      tell: Moss, and under the moss, damage.
  beg-coal:
    verb: [beg, request]
    target: [coal, ember, fire]
    npc: moor:hearthward
    skill: persuasion
    difficulty: 4
    retry: 1m
    if: {on: debt}
    unless: {carrying: fire-pot}
    refusal: Ysolt does not give the Ember away without a reason, nor twice.
    begin: "{Actor} {kneel/kneels} by Ysolt, and {tell/tells} her who the coal is for."
    stages:
      success: The tongs have stopped moving.
      failure: She turns a coal that did not need turning.
    success: &entrusted
      - tell: >-
          "Each Hearthward tells the next one thing," she says, "and it is 'next year'. I never knew
          what it meant." She picks out the heart of the fire.
      - {reward: fire-pot, repeat: true}
    mixed: *entrusted
    failure:
      tell: >-
        "The last who wanted a coal had a good story too," says Ysolt. "Tell me again when I am less
        tired."
  call-names:
    verb: [call, recite, speak]
    target: [names]
    in: last-house
    skill: lore
    difficulty: 6
    <<: &for-them
      if: {on: debt}
      retry: 30s
      refusal: You have no errand here. The hermit at the notch could give you one.
    begin: "{Actor} {call/calls} the roll of the twelve households, as it was called under the oak."
    stages:
      success: The room takes the sound, and holds it.
      failure: Your lips are too cold for the word.
    success:
      tell: >-
        You answer for nine. After each of the other three you leave a space, and the spaces are not
        quite empty.
    mixed:
      tell: Your voice is very small. But a little frost slides from one bowed head.
    failure:
      tell: You have the old vowels wrong, and it is nobody's name.
  kindle-hearth:
    <<: *for-them
    verb: [kindle, light]
    target: [hearth, fire]
    in: last-house
    skill: wayfinding
    difficulty: 5
    if: {on: debt, carrying: fire-pot}
    refusal: It must be the fire that they were promised. Ysolt has it, in the Hearth Hall.
    begin: "{Actor} {untie/unties} the firepot, and {tip/tips} the coal among the shavings."
    stages:
      success: The coal opens one eye.
      failure: The cold comes down on it like a thumb.
    success:
      tell: >-
        You have lit fires in worse places, though never for so many. One shaving curls, and glows.
    mixed:
      tell: You breathe on it until you see stars, and there is a smell of smoke.
    failure:
      tell: The coal dulls, and you get it back into its moss just in time.
  keep-vigil:
    verb: [keep vigil, vigil]
    in: last-house
    skill: athletics
    difficulty: 2
    stamina: 4
    retry: 1m
    if: {missed: debt, on: debt}
    refusal: It is not your turn to wait.
    begin: "{Actor} {sit/sits} down in the empty place in the ring."
    stages:
      success: An hour goes by.
      failure: You think about your own bed.
    success:
      tell: >-
        You face the door with the rest, and listen for feet. After some hours you would forgive
        anybody anything, if they would only come.
    mixed:
      tell: You last until you catch yourself hearing footsteps.
    failure:
      - tell: You begin to feel warm, and have just enough sense left to stand up.
      - tire: 8
