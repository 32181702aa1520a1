# A combat goal, most of which can be won before the fight.
quests:
  caravan:
    name: Guard the Caravan
    rank: dangerous
    description: See Dorrit's wagons through the cutting before the quarrymen strip them.
    offered_by: dorrit
    offer: >-
      "I need a guard as far as the other end of the cutting," says Dorrit. "There will be a fight.
      There's always a fight. It's best to have won most of it before it starts."
    against: [raider]
    opposed_by: plunder
    fulfill_in: cutting
    reset: 6h
    accepted:
      - set: toll-paid
      - tell: >-
          "We'll roll when we see you go into the cutting. Over the bridge, and east again."
    moves:
      - attempt: mend-wheel
        hint: Before you start, at the Wagon Stand, `mend wheel`.
      - attempt: count-hats
        hint: Spy out the ambush. On the bluff, `northeast` of the milestone, `count hats`.
      - attempt: lever-boulder
        hint: Spoil it. On the bluff, `lever boulder`.
      - attempt: parley
        hint: Thin it. From the bluff go `down`, then `climb down`, and `parley with gaffer`.
      - exchange: raider
        repeat: true
        hint: >-
          Go `east` from the milestone and fight. Every blow that tells counts, and you can
          `fulfill` between blows.
      - attempt: rally-carters
        if: {missed: caravan}
        settles: weak
        hint: Out of the fight, in the cutting or at the milestone, `rally carters`.
    strong:
      - tell: >-
          Somebody blows a whistle, and the raiders knock off as one man. They even take their tree.
          Dorrit counts the bales twice, and seems put out to find nothing to complain of.
      - {pay: 30, repeat: true}
      - {reward: tailboard, quality: fine}
      - reset: plunder
    weak:
      - tell: >-
          The raiders give it up, and the wagons grind out at the far end. One has cracked an axle
          on the tree. Dorrit stops it out of your pay.
      - {pay: 18, repeat: true}
      - reward: tailboard
      - reset: plunder
    miss:
      - tell: >-
          The lead ox lies down, and the carters get under the wagons. Get clear and
          `rally carters`, for there are six of them if they would only stand up.

tracks:
  plunder:
    name: Wagons Plundered
    kind: danger
    description: Each blow that you miss gives somebody time to get a bale away.
    rooms: cutting
    cap: 1
    steps:
      2:
        narrate: A bale of wool goes up the rock on a rope.
      4:
        narrate: They have the tilt off the second wagon, and have formed a chain.
      6:
        - narrate: >-
            The raiders make off with all that they can carry. Dorrit backs the wagons out to load
            again, and will be ready when you next come into the cutting.
        - rout: raider
        - {mark: caravan, by: -1}
        - reset: plunder

triggers:
  ambush:
    when: {enter: cutting}
    if: {on: caravan}
    do:
      - narrate: >-
          The wagons rumble in. A tree falls across the road, and men with sacks on their heads come
          down the rock.
      - {spawn: raider, count: 2}
      - {attack: raider, unless: {hidden: true}}

attempts:
  mend-wheel:
    verb: [mend, fix, repair]
    target: [wheel, spokes, wagon]
    in: stand
    skill: woodwork
    difficulty: 1
    <<: &for-dorrit
      if: {on: caravan}
      retry: 10s
      refusal: That is for Dorrit's guards to think of.
    begin: "{Actor} {knock/knocks} the sprung spokes back into the wheel."
    stages:
      success: A spoke goes home with a squeak.
      failure: The one opposite comes out.
    success:
      tell: It rings true all the way round. That wagon can gallop now, if the oxen can be told.
    mixed:
      tell: You bind it with wet cord. It will last, if nobody looks at it.
    failure:
      tell: Now three spokes are sprung.
  count-hats:
    <<: *for-dorrit
    verb: [count, scout, spy]
    target: [hats, raiders, cutting, ambush]
    in: bluff
    skill: awareness
    difficulty: 2
    modifier: 10
    begin: "{Actor} {part/parts} the gorse and {look/looks} down."
    stages:
      success: One of them scratches itself.
      failure: That one is a crow.
    success:
      tell: Nine hats, and seven of them are on sticks. You signal as much to Dorrit.
    mixed:
      tell: Some of those hats have not moved for a very long time.
    failure:
      tell: You make it forty, and feel unwell.
  lever-boulder:
    <<: *for-dorrit
    verb: [lever, push, roll]
    target: [boulder, crowbar]
    in: bluff
    skill: athletics
    difficulty: 3
    begin: "{Actor} {throw/throws} some weight on the crowbar."
    stages:
      success: It rocks.
      failure: It has been here a long time, and likes it.
    success:
      tell: >-
        It goes down the ledges one at a time, like someone coming downstairs in a temper, and takes
        the best of them away.
    mixed:
      tell: It rolls a yard and sticks. At least it cannot be dropped on you now.
    failure:
      - tell: Your hands slip, and you sit down in the gorse.
      - tire: 4
  parley:
    <<: *for-dorrit
    verb: [parley, persuade, bargain]
    npc: gaffer
    skill: persuasion
    difficulty: 3
    begin: "{Actor} {put/puts} it to the Gaffer that Dorrit is not the Reeve."
    stages:
      success: He puts down the chisel.
      failure: He goes on tapping.
    success:
      tell: >-
        "I can't call it off," he says, "it's in the book. But I could send the two who are no
        good."
    mixed:
      tell: He agrees to leave the big hammers at home.
    failure:
      tell: He shows you the bill, line by line, until you are quite angry with Dorrit yourself.
  rally-carters:
    verb: [rally]
    target: [carters, drivers]
    in: [cutting, milestone]
    skill: persuasion
    difficulty: 1
    retry: 1m
    if: {missed: caravan, on: caravan}
    refusal: The carters are as rallied as they get.
    begin: "{Actor} {tell/tells} the carters what Big Hulda will say when she hears."
    stages:
      success: A boot emerges.
      failure: The boot is withdrawn.
    success:
      tell: They come out from under the wagons, pale, and with their whips.
    mixed:
      tell: One comes out, and the others say that they are holding his coat.
    failure:
      tell: They say that they are checking the axles.
