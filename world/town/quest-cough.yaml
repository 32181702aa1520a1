# A first taste of gathering and making.
quests:
  byre-cough:
    name: The Cough in the Byre
    rank: troublesome
    description: Get old Annis a night's sleep.
    offered_by: sanne
    offer: >-
      "Annis has had a cough since spring, and she won't have me in the place. She might have you.
      She's in the Byre: southwest from the market, then south. Take her something hot."
    fulfill_in: [byre, healer]
    moves:
      - attempt: sweep-flue
        if: {missed: byre-cough}
        settles: weak
        hint: It is the smoke. In the Byre, `sweep flue`.
      - gather: mint
        hint: From Sanne's go `west` and `north` to the garden, and `gather mint`.
      - craft: tisane
        difficulty: 1
        hint: With mint in hand, `brew tea` in the stillroom, west of Sanne.
      - attempt: sound-chest
        hint: In the Byre, south of the well, `nurse annis`.
      - attempt: hear-annis
        hint: She is lonely too. In the Byre, `humour annis`.
    strong:
      - tell: >-
          Annis is asleep, with her mouth open, in the middle of saying that she will not. Sanne
          sends her own second-best mortar, and no message, which from her is a speech.
      - {reward: mortar, quality: fine}
      - {teach: remedies, by: 2}
      - pay: 12
      - &lead-1
        unless: [{on: bell}, {done: bell}]
        tell: Hedric the smith, east of the market, has work for careful hands.
      - &lead-2
        unless: [{on: wood:swarm}, {done: wood:swarm}]
        tell: >-
          The stronger herbs grow outside the walls. Tibb keeps bees among them, west of the
          causeway, and could use some help.
    weak:
      - tell: Annis sleeps at last. You have sat up with her so long that you can hardly stand.
      - tire: 4
      - reward: mortar
      - {teach: remedies, by: 1}
      - pay: 8
      - *lead-1
      - *lead-2
    miss:
      - tell: >-
          She is quiet for an hour, and then the wind shifts, the Byre fills with smoke and she
          begins again. So do you. It is not her chest that wants clearing, but the flue.

triggers:
  tea-for-annis:
    when: {give: tisane, to: widow}
    do:
      - tell: '"It''s very green," says Annis, and drinks it all.'
      - {mark: byre-cough, if: {on: byre-cough}}

attempts:
  sound-chest:
    <<: &for-sanne
      in: byre
      difficulty: 1
      if: {on: byre-cough}
      refusal: Annis does not take that from strangers. Sanne, west of the market, could send you.
    verb: [nurse, tend, treat]
    npc: widow
    skill: medicine
    begin: "{Actor} {prop/props} Annis up and {listen/listens} at her back."
    stages:
      success: There it is, low on the left, like a boot in mud.
      failure: You cannot hear for her telling you that there is nothing to hear.
    success: {tell: "You thump the right place, and something lets go. \"Impertinence,\" she says, clearly."}
    mixed: {tell: You rub in some goose grease. It does no harm and she enjoys objecting.}
    failure: {tell: Your hands are cold. She tells the whole Byre.}
  hear-annis:
    <<: *for-sanne
    verb: [humour, humor, comfort]
    npc: widow
    skill: persuasion
    begin: "{Actor} {sit/sits} down on the manger and {ask/asks} Annis about her husband."
    stages:
      success: She sniffs, and moves up a little.
      failure: She looks at you as if you were a draught.
    success: {tell: "She talks for half an hour, laughs twice, and forgets to cough at all."}
    mixed: {tell: "It was a different husband, but she tells you anyway."}
    failure: {tell: '"Dead," she says, and that seems to be that.'}
  sweep-flue:
    <<: *for-sanne
    verb: [sweep, clean, clear]
    target: [flue, chimney]
    skill: climbing
    if: {on: byre-cough, missed: byre-cough}
    refusal: Nobody has asked you to, and it looks as if the soot is holding it up.
    begin: "{Actor} {go/goes} up the flue with a holly bush."
    stages:
      success: A black slab lets go and slides past you.
      failure: The holly sticks, and so nearly do you.
    success: {narrate: "Down come a barrowload of soot and a very old owl. The fire stands up and draws."}
    mixed: {narrate: A good deal of soot comes down. Some of the smoke takes the hint.}
    failure: {tell: "You stick, and are pulled out by the poor."}
