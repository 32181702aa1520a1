# The great boar: an extreme quest that can be won without a blow.
quests:
  old-harrow:
    name: Old Harrow
    rank: extreme
    description: Give the wood some peace from the great boar, by the spear or by taking one out.
    offered_by: isbel
    offer: >-
      "There's a boar behind the thorns with my father's spearhead in him," says Isbel. "I want it
      back. I used to care a good deal how. It's no work for a beginner."
    fulfill_in: [lodge, lair]
    moves:
      - talk: collier
        hint: Hear how it began. Now that Isbel has sent you, `talk to osric`, three `east` of the lodge.
      - {enter: beeches}
      - attempt: hack-thorns
        hint: >-
          Get past the brake, `south` and `west` of the lodge. There, `hack thorns`, `crawl tunnel`
          or `climb pine`.
      - attempt: read-slots
        by: 2
        hint: Learn his round. Just past the thorns, in the Beech Hanger, `read slots`.
      - attempt: dig-pit
        by: 3
        hint: Give yourself somewhere to run. At the sawpit, `north` of the Hanger, `dig pit`.
      - attempt: point-stakes
        by: 2
        hint: At the sawpit, `sharpen stakes`.
      - attempt: lay-bait
        by: 3
        hint: >-
          Deepen his sleep. Gather valerian in the Alder Carr, `southeast` of the beck, and at the
          sawpit `lay bait`.
      - attempt: stalk-boar
        by: 3
        hint: Get within reach. In his bed, `southwest` of the sawpit, `stalk harrow`.
      - step: spearhead
        at: 4
        by: 6
        hint: >-
          In his bed, `draw spearhead` until it comes. That takes Medicine; `wrench spearhead`
          takes Athletics, and is harder.
      - exchange: harrow
        repeat: true
        unless: {flag: boar-eased}
        hint: Or `attack harrow`, if you are very good. Every blow that tells counts.
      - {defeat: harrow, by: 6, unless: {flag: boar-eased}}
      - attempt: sit-up
        if: {missed: old-harrow}
        settles: weak
        hint: Learn his new round. On the Deer Lawn, `climb lime` and `sit up`.
    strong:
      - if: {flag: boar-eased}
        tell: >-
          At dusk he walks out on to the lawn, among the deer, and stands there with nothing
          hurting. Isbel has him under her arrow for the twelfth time. Then she unstrings the bow.
      - unless: {flag: boar-eased}
        tell: >-
          He comes down the run at dusk, and it all goes as you laid it out. Isbel cuts the iron
          from his shoulder herself. When he drags himself off into the hollies, she lets him go.
      - tell: She has the head on a new shaft by morning, and cannot look at it. "You'd better."
      - {reward: boar-spear, quality: masterwork}
      - pay: 150
      - {teach: awareness, by: 3}
    weak:
      - if: {in: high-seat}
        tell: Now that you know his road, you and Isbel are waiting on it the next night.
      - {move: lodge, if: {in: high-seat}}
      - tell: >-
          The iron is out, but he has the last word, in passing, and goes through Isbel's paling
          once more for old times' sake. She sews you up and shafts the spearhead with the same look
          on her face.
      - {wound: deep, part: left leg}
      - {reward: boar-spear, quality: fine}
      - pay: 100
    miss:
      - tell: >-
          You wait all night where he has always come, and he comes somewhere else. "He's winded
          you," says Isbel. "He'll have a new round now. There's a seat in the lime tree. Take a
          cushion."

tracks:
  spearhead:
    name: The Spearhead
    kind: progress
    description: Work the iron out of Old Harrow's shoulder, a little at a time.
    table: {mixed: 1, failure: 0, strong failure: 0, catastrophic failure: -1}
    reset: 10m
    moves:
      - attempt: draw-spearhead
        repeat: true
        hint: In Harrow's Bed, `draw spearhead`.
      - {attempt: wrench-spearhead, repeat: true}
    steps:
      2:
        tell: >-
          The crossbar comes clear of the hide. His breathing has changed, and you think that he is
          awake, and keeping still.
      4:
        - tell: >-
            A foot of steel slides out, and after it about a quart of the last nine years. Old
            Harrow lets go a sigh that stirs the hollies.
        - set: boar-eased

attempts:
  read-slots:
    verb: [read, study, track]
    target: [slots, prints, tracks, rubbings]
    in: [beeches, wallow]
    skill: awareness
    difficulty: 4
    <<: &hunting
      if: {on: old-harrow}
      retry: 10s
      refusal: That is Isbel's business, unless she has made it yours.
    begin: "{Actor} {squat/squats} over the prints."
    stages:
      success: One print is shallower than the other three.
      failure: The young ones have trampled this part.
    success:
      tell: >-
        He goes short on the left fore, and so always turns to the right. That is worth a shield.
    mixed:
      tell: Bed, sawpit, beeches, wallow, bed. He is as regular as a clerk.
    failure:
      tell: You establish that he is large.
  dig-pit:
    <<: *hunting
    verb: [dig, clear]
    target: [pit, sawpit]
    in: sawpit
    skill: athletics
    difficulty: 5
    stamina: 4
    begin: "{Actor} {drop/drops} into the sawpit and {start/starts} throwing out silt."
    stages:
      success: The silt comes out in slabs.
      failure: You meet a root as thick as your leg.
    success:
      tell: Seven feet, sheer, and roofed with bracken. You nearly fall in it yourself.
    mixed:
      tell: It would slow him down, if only from surprise.
    failure:
      - tell: The side slumps in, and you have to dig out your own legs.
      - tire: 6
  point-stakes:
    <<: *hunting
    verb: [sharpen, point, whittle]
    target: [stakes, offcuts]
    in: sawpit
    skill: woodwork
    difficulty: 3
    begin: "{Actor} {put/puts} a point on one offcut after another."
    stages:
      success: A long shaving curls away.
      failure: The point snaps.
    success:
      tell: You plant them in two rows, narrowing, so that the run has only one end.
    mixed:
      tell: It is a fence of sorts. He may take the hint.
    failure:
      tell: The oak turns your edge.
  lay-bait:
    <<: *hunting
    verb: [lay, mix, set]
    target: [bait, valerian]
    in: sawpit
    skill: herbalism
    difficulty: 4
    if: {on: old-harrow, carrying: valerian}
    refusal: You would need Isbel's errand, and a valerian root from the Alder Carr.
    begin: "{Actor} {pound/pounds} valerian into a heap of beech mast."
    stages:
      success: The smell is right, which is to say dreadful.
      failure: You cannot decide what he weighs.
    success: &drugged
      - take: valerian
      - tell: >-
          You leave it in the run and stand behind a tree. There is a noise like a drain, and later
          a noise like a falling wall. He will sleep soundly for an hour.
      - {set: boar-drowsy, for: 1h}
    mixed: *drugged
    failure:
      - take: valerian
      - tell: A squirrel gets there first, and will be asleep until spring.
  stalk-boar:
    <<: *hunting
    verb: [stalk, approach]
    target: [harrow, boar]
    npc: harrow
    skill: stealth
    difficulty: 6
    begin: "{Actor} {move/moves} in on the boar, one foot to each snore."
    stages:
      success: You gain a yard between snores.
      failure: A holly leaf crackles.
    success:
      tell: You are near enough to feel the heat of the wound on your face. The barbs lie upwards.
    mixed:
      tell: A twig goes. The snoring stops, considers, and resumes.
    failure: &woken
      - if: {flag: boar-drowsy}
        tell: One red eye opens, fails to focus, and shuts. Be thankful for valerian.
      - unless: {flag: boar-drowsy}
        tell: One red eye opens. It would be no disgrace to `flee`.
      - {attack: harrow, unless: {flag: boar-drowsy}}
  draw-spearhead: &draw
    verb: [draw, remove, ease]
    target: [spearhead, spear, iron]
    npc: harrow
    skill: medicine
    difficulty: 5
    if: {on: old-harrow}
    unless: {done: spearhead}
    refusal: You have no reason to put your hand there.
    begin: "{Actor} {lay/lays} one palm on the boar's shoulder, and {take/takes} hold of the iron."
    stages:
      success: You feel which way the barb is lying.
      failure: The muscle clenches round it.
    success:
      tell: You find the way that it went in, and it comes an inch back along it.
    mixed:
      tell: It grates, and shifts. A shudder goes down him from end to end.
    failure: *woken
  wrench-spearhead:
    <<: *draw
    verb: [wrench, pull, yank]
    skill: athletics
    difficulty: 7
    stamina: 4
    begin: "{Actor} {set/sets} a foot against the boar and {heave/heaves} on the iron."
    stages:
      success: It gives a hair.
      failure: Your hands slip.
    success:
      tell: Something that had grown round it lets go.
  sit-up:
    verb: [sit up, watch]
    in: high-seat
    skill: awareness
    difficulty: 3
    retry: 2m
    if: {missed: old-harrow, on: old-harrow}
    refusal: You sit for a while. It is a nice view.
    begin: "{Actor} {settle/settles} on the plank to watch the thorns."
    stages:
      success: The wood forgets that you are there.
      failure: Your foot goes to sleep, and you envy it.
    success:
      tell: Towards dawn a piece of the dark walks out by a new gap. You cut a notch in the rail.
    mixed:
      tell: You hear him, at least, and can say which side of you he was.
    failure:
      tell: The rail does what it is there for.
