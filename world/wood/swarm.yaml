# Tibb's swarm: a first quest outside the walls.
quests:
  swarm:
    name: The Sulking Swarm
    rank: troublesome
    description: Fetch Tibb's runaway swarm down from the Moot Oak.
    offered_by: tibb
    offer: >-
      "Number nine's swarmed," says Tibb. "They're up the Moot Oak, sulking. I'd go myself, but it's
      me they're sulking at."
    fulfill_in: [bee-garth, moot-oak, oak-crown]
    accepted:
      tell: He says that you will find a pan and an empty skep at the foot of the oak.
    moves:
      - attempt: beat-pan
        hint: Call them down. At the Moot Oak, `west` of the garth, `beat pan`.
      - climb: moot-oak/oak
        hint: Get a look at them. At the Moot Oak, `climb oak`.
      - attempt: shake-bough
        hint: At the top of the oak, `shake bough` over the skep.
      - gather: meadowsweet
        hint: Sweeten the skep. In the Withy Beds, two `south` of the oak, `gather meadowsweet`.
      - talk: collier
        hint: Beg some smoke. From the oak go `south` and `west`, and `talk to osric`.
      - attempt: tell-bees
        if: {missed: swarm}
        settles: weak
        hint: Mind your manners. In the Bee Garth, `tell bees` your news.
    strong:
      - tell: >-
          The swarm pours into the skep like porridge, and the last few walk in after it. Tibb puts
          his ear to the straw. "They say you'll do."
      - pay: 12
      - {reward: honey, quality: fine}
      - {reward: goods:beeswax, count: 2}
      - &lead-1
        unless: [{on: moor:ewes}, {done: moor:ewes}]
        tell: >-
          "If you've a taste for fetching things back, Wenna's short of some ewes. South of the
          causeway."
    weak:
      - tell: >-
          Most of the swarm goes into the skep, and the rest goes down your neck. "They're only
          getting to know you," says Tibb.
      - pay: 8
      - reward: honey
      - *lead-1
    miss:
      - tell: >-
          The swarm lifts, circles you once, and goes back to the same bough. Tibb is shocked. "Has
          nobody introduced you? Come to the garth and `tell bees` who you are."

triggers:
  smoke-for-bees:
    when: {talk: collier}
    if: {on: swarm}
    once: character
    do:
      tell: >-
        "Bees, is it?" He hands you a smouldering puffball. "Wave that at them. Don't breathe it, or
        you'll want to go in the skep too."

attempts:
  beat-pan:
    verb: [beat, bang, tang]
    target: [pan]
    in: moot-oak
    skill: athletics
    difficulty: 1
    if: {on: swarm}
    refusal: There is no call for that noise.
    begin: "{Actor} {beat/beats} Tibb's pan with a stone."
    stages:
      success: You find a rhythm that gets into the teeth.
      failure: You lose the beat.
    success:
      tell: The hum drops a note, and the whole beard of bees sags a yard nearer the ground.
    mixed:
      tell: A few bees come down to see what is the matter with you.
    failure:
      tell: You beat your thumb. The bees take no notice of what you say then, either.
  shake-bough:
    verb: [shake, catch, take]
    target: [bough, branch, swarm, bees]
    in: oak-crown
    skill: climbing
    difficulty: 1
    if: {on: swarm}
    refusal: There is nothing on it but leaves.
    begin: "{Actor} {edge/edges} out along the bough with a skep held underneath."
    stages:
      success: You get a knee over the bough and both hands free.
      failure: A bee walks across your eyelid, and you wait.
    success:
      tell: One sharp jerk, and the skep is suddenly five pounds heavier.
    mixed:
      tell: You get about half. The other half goes round and round your head, counting.
    failure:
      - tell: The bough shakes you.
      - tire: 4
  tell-bees:
    verb: [tell]
    target: [bees, skeps, news]
    in: bee-garth
    skill: persuasion
    difficulty: 1
    modifier: 15
    if: {missed: swarm, on: swarm}
    refusal: Tibb has told them already.
    begin: "{Actor} {knock/knocks} on each skep in turn, and {say/says} a few words."
    stages:
      success: A few come out on the step to listen.
      failure: You feel a fool, and it shows.
    success:
      tell: You tell them where you came from, and then, to your surprise, why. The hum softens.
    mixed:
      tell: You give your name and remark on the weather. It is a start.
    failure:
      tell: You embroider a little. They can tell.
