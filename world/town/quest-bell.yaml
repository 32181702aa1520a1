# Work for a maker. The belfry is reached by key, pick or climb.
quests:
  bell:
    name: A Tongue for Clemency
    rank: dangerous
    description: Give the fog bell a new clapper.
    offered_by: smith
    offer: >-
      "The fog bell's lost her tongue, and folk will drown for want of her. I can't leave
      the forge and I can't abide heights. You be the legs, and we'll make her another."
    accepted:
      - tell: >-
          Hedric takes one of his last bars from the rack. "That's for the bell, mind." Then he
          spends a quarter of an hour on how you stand.
      - {teach: smithing, by: 5}
      - reward: goods:iron-bar
    fulfill_in: [belfry, tower-foot, smithy]
    moves:
      - attempt: dig-mound
        if: {missed: bell}
        settles: weak
        hint: Find the old tongue. In the burial ground, north of the close, `dig mound`.
      - attempt: work-bellows
        hint: In the smithy, `work bellows` for Hedric.
      - craft: clapper
        difficulty: 1
        hint: With a bar of iron, `forge clapper` in the smithy. 
      - attempt: beg-strap
        hint: She needs a strap. At the tannery, south of Sawpit Lane, `coax gorse`.
      - enter: belfry
        hint: >-
          Get up the tower, north of the Hearth Hall and then east. `ask amory about key`, or
          `pick door`, or `climb buttress`.
      - attempt: measure-bell
        hint: In the belfry, `measure bell`.
      - attempt: hang-clapper
        hint: Carry the clapper to the belfry, and `hang clapper`.
    strong:
      - announce: Old Clemency speaks from the bell tower, and every pigeon in the hold takes off.
      - tell: >-
          Hedric listens until the last of it has gone. Then he gives you his grandfather's hammer.
      - take: clapper
      - {reward: hammer, quality: masterwork}
      - {teach: smithing, by: 2}
      - pay: 28
      - &lead-1
        unless: [{on: mine:seam}, {done: mine:seam}]
        tell: >-
          Hedric needs ore, and Garrow the foreman, southeast of the market, needs somebody to cut
          it.
      - &lead-2
        unless: [{on: undertown:tolls}, {done: undertown:tolls}]
        tell: >-
          In the Moot Hall, west of the close, the alderman has lost something larger than a
          clapper.
    weak:
      - if: {in: graves}
        tell: >-
          With the pattern in hand, Hedric has it right in an afternoon, and you hang it between
          you.
      - {move: tower-foot, if: {in: graves}}
      - tell: The bell speaks, half a tone flat. It will bring people in, if only to complain.
      - tell: You were a good deal too near. Hedric says something, and hands you a hammer.
      - take: clapper
      - {reward: hammer, quality: fine}
      - {teach: smithing, by: 1}
      - pay: 20
      - *lead-1
      - *lead-2
    miss:
      - tell: >-
          The bell says "clunk". Nothing will do but to match the old tongue, and it strikes you that
          forty pounds of iron did not fly away, that the sexton looks very well rested, and that
          there is a small new mound in the burial ground.

items:
  clapper:
    name: bell clapper
    description: A great iron tadpole, for Old Clemency in the bell tower.
    keywords: tongue
    weight: 4

recipes:
  clapper:
    skill: smithing
    makes: clapper
    materials: goods:iron-bar
    station: anvil
    if: {on: bell}
    hidden: true
    begin: "{Actor} {take/takes} the sledge, and {strike/strikes} where Hedric points."
    ruin: It cracks at the neck. Hedric sighs, and says that the other errands will have to do.

attempts:
  work-bellows:
    <<: &for-hedric
      difficulty: 2
      if: {on: bell}
      refusal: There is no call for that, unless Hedric the smith has asked you.
    verb: [work, pump, blow]
    target: bellows
    in: smithy
    skill: athletics
    begin: "{Actor} {hang/hangs} on the pole of the bellows."
    stages:
      success: The fire goes from cherry towards carrot.
      failure: You lose the beat, and the fire sulks.
    success: {tell: "The fire stands at the colour of a carrot, which is what Hedric wanted."}
    mixed: {tell: "The fire is more swede than carrot, but it will do."}
    failure: [{tell: You blow most of the fire on to the floor.}, {tire: 3}]
  beg-strap:
    <<: *for-hedric
    verb: [coax, beg]
    npc: tanner
    skill: persuasion
    begin: "{Actor} {put/puts} it to Gorse that the bell is everybody's business."
    stages:
      success: He remembers a cousin who was lost in a fog.
      failure: He goes on scraping.
    success: {tell: "He cuts a strap from the best bull hide that he has, and sends it up himself."}
    mixed: {tell: "He sends one up, on condition that his name is on it."}
    failure: {tell: '"It''s nothing to do with me," he says.'}
  measure-bell:
    <<: *for-hedric
    verb: measure
    target: [bell, clemency]
    in: belfry
    skill: awareness
    difficulty: 1
    begin: "{Actor} {duck/ducks} inside the bell with a piece of string."
    stages:
      success: You tie a knot at the place.
      failure: The string slips.
    success: {tell: "You have it to a hair. You also see that the old strap was cut, with a spade."}
    mixed: {tell: It is about an arm and a bit.}
    failure: {tell: You stand up too soon. It is a beautiful note.}
  hang-clapper:
    <<: *for-hedric
    verb: [hang, hoist]
    target: [clapper, tongue]
    in: belfry
    skill: athletics
    if: {on: bell, carrying: clapper}
    refusal: You have no clapper to hang. One can be forged at the smithy.
    begin: "{Actor} {heave/heaves} the clapper up towards the staple."
    stages:
      success: The eye touches the staple.
      failure: It gets heavier as you think about it.
    success: {tell: It swings true. You take it down again until Hedric has seen the strap.}
    mixed: {tell: "It fits, at the third try. You lift it off again to grease the eye."}
    failure: [{tell: You catch it with your foot.}, {wound: bruise, part: left leg}]
  dig-mound:
    <<: *for-hedric
    verb: dig
    target: [mound, docks]
    in: graves
    skill: athletics
    difficulty: 1
    if: {on: bell, missed: bell}
    refusal: You would want a very good reason to dig here.
    begin: "{Actor} {borrow/borrows} the sexton's spade."
    stages:
      success: The spade rings on something.
      failure: Dock roots go down for ever.
    success: {tell: "There it lies, in a little shroud, rusted through. But now you have the pattern."}
    mixed: {tell: "You get it out in two pieces, which is enough to take the pattern from."}
    failure: {tell: You find somebody else. You apologise and fill it in.}

triggers:
  clapper-admired:
    when: {give: clapper, to: smith}
    do:
      - tell: Hedric flicks it with a nail, listens, and hands it back. "Up the tower with it."
      - {reward: clapper, repeat: true}
