# Leads players into the drains, which are in the undertown.
quests:
  sweet-water:
    name: Sweet Water
    rank: dangerous
    description: Find what is fouling the well, and stop it.
    offered_by: well-wife
    offer: >-
      "Something's getting into my well, and I'm too wide to go and see. Take a light, go down the
      rungs, and don't come up until it tastes of nothing."
    accepted:
      - tell: Ibbot hands you a torch. "Keep out of the east arm. There's rats."
      - reward: torch
    fulfill_in: well-square
    moves:
      - enter: undertown:conduit
        if: {missed: sweet-water}
        settles: weak
        hint: Let in the founders' spring. Go `down` the well and then `west`.
      - attempt: taste-water
        hint: At the well, `taste water`.
      - attempt: undertown:trace-seep
        hint: Go `down` the well, `light torch`, go `south` to the crossing and `trace stain`.
      - attempt: undertown:clay-crack
        hint: West of the crossing, under the tannery, `plug crack`.
      - step: undertown:sluice
        at: 4
        by: 2
        hint: Flush the drains. From the crossing go `northeast`, and get the sluice open.
      - attempt: accuse-tanner
        hint: At the tannery, south of Sawpit Lane, `accuse gorse`.
    strong:
      - narrate: Ibbot winds up a bucket, sips, and bursts into tears. It tastes of nothing at all.
      - tell: >-
          She gives you the line that they keep for fetching out cats, and all that is in the
          dipper.
      - {reward: light-line, quality: fine}
      - {teach: wayfinding, by: 2}
      - pay: 28
      - &lead-1
        unless: [{on: undertown:tolls}, {done: undertown:tolls}]
        tell: >-
          Now that you know the drains, she says, the alderman could use you. He is in the Moot
          Hall, behind the Hearth Hall, and his trouble went by water.
    weak:
      - if: {in: undertown:conduit}
        tell: >-
          You wedge the slab wide, let the spring run until your feet are numb, and climb back to
          Ibbot.
      - {move: well-square, if: {in: undertown:conduit}}
      - tell: The water comes up clear, with only a memory of boots.
      - tell: You have swallowed a good deal of the other kind, and it has begun to tell.
      - start: gripes
      - reward: light-line
      - pay: 20
      - *lead-1
    miss:
      - tell: >-
          Ibbot sips, and spits. "It's soaked into the stones. My gran said that there was a spring
          shut up behind the cistern, west side, where a slab turns. Let that in on it."
      - set: knows-conduit

tracks:
  gripes:
    name: The Gripes
    kind: recovery
    description: Drain water. Time or rest will clear it, and so will fresh mint.
    size: 4
    dormant: true
    every: 2m
    penalty: 5
    moves:
      - {gather: mint, by: 4, repeat: true, hint: "In Sanne's garden, `gather mint`."}
    steps:
      0: {tell: Your insides stop arguing.}

attempts:
  taste-water:
    <<: &for-ibbot
      if: {on: sweet-water}
      refusal: Ibbot at the well would have to put you up to that.
    verb: [taste, sip, drink, draw]
    target: [water, from well]
    in: well-square
    skill: herbalism
    difficulty: 1
    begin: "{Actor} {take/takes} the dipper and {roll/rolls} a little round the mouth."
    stages:
      success: There is something behind the mud, and you almost have its name.
      failure: It is wet, certainly.
    success: {tell: "Oak bark, lime and a finish of dog. That is tan liquor."}
    mixed: {tell: It tastes like a shoe. That must mean something.}
    failure: [{tell: You swallow by mistake.}, {tire: 4}]
  accuse-tanner:
    <<: *for-ibbot
    verb: [accuse, confront]
    npc: tanner
    skill: persuasion
    difficulty: 3
    modifier: 10
    begin: "{Actor} {stand/stands} by the low pit and {ask/asks} Gorse where it all goes."
    stages:
      success: He looks at the pit, and then quickly at the sky.
      failure: He asks whether you are a qualified person.
    success: {tell: "He holds out for a moment, and then goes to fetch the clay."}
    mixed: {tell: He admits nothing. But he stops filling that pit.}
    failure: {tell: '"Evaporation," he says, and shows you the scraper.'}
