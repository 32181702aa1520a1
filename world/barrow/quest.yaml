# The epic. It crosses the whole world: the barrow, the manor or the mine for a helm, the Hearth Hall
# for a coal, and back. Only lighting the hearth brings it within reach.
flags:
  coal-alive: character

quests:
  fire:
    name: The Borrowed Fire
    rank: epic
    description: Carry a coal of the Ember back to the hearth that it was taken from.
    offered_by: doorkeeper
    offer: >-
      "Your people borrowed something. I don't want it all, you've got used to it. One coal, carried
      in the proper hat, and put back where it was. Go in first and see what you owe. It will take
      everything that you know and some friends, and it may do nothing at all. But I should like to
      stop tying knots."
    fulfill_in: [hearth, bothy]
    reach: 7
    moves:
      - {attempt: trace-rings, hint: "At the west end of the avenue, `trace rings` to open the slab."}
      - {attempt: study-paintings, by: 2, hint: "In the barrow, north of the capstone, `study paintings`."}
      - {enter: stair, by: 2, hint: "Pass the pit with `test flagstones`, or go round it by the bones."}
      - {attempt: keep-vigil, by: 2, hint: "Below the stair and west, `keep vigil`."}
      - {enter: hearth, by: 2, hint: "See the First Hearth, at the far west end."}
      - {attempt: chip-ice, hint: "North of the mere, `chip ice` for star-iron."}
      - {talk: ketil, hint: "Get a helm: `talk to ketil`, east of Aud, or rob the Reeve's strongroom."}
      - {attempt: beg-coal, by: 4, if: {carrying: "manor:helm"}, hint: &ask "In the Hearth Hall, `beg coal`."}
      - {attempt: beg-coal-anew, by: 4, if: {carrying: new-helm}, hint: *ask}
      - enter: avenue
        if: {flag: coal-alive}
        unless: {missed: fire}
        by: 5
        hint: Bring the coal to the barrow within two hours.
      - {attempt: lay-coal, if: {flag: coal-alive}, hint: "At the First Hearth, `lay coal`."}
      - step: kindling
        at: 4
        by: 24
        unless: {missed: fire}
        hint: In the end, light the First Hearth with a coal begged from the Ember.
      - attempt: say-sorry
        if: {missed: fire}
        settles: weak
        hint: Something is still owing. At the First Hearth, `thank her`.
    strong:
      - announce: >-
          The wind has gone round to the south. On the moor, smoke is rising from the Long Barrow, and
          the Ember is burning on half the wood.
      - &knife
        tell: >-
          Aud cuts the cord. Then she gives you the knife that she did it with, and a pot of coins
          that people have been leaving at the door for three hundred years.
      - pay: 300
      - {reward: thaw, quality: legendary}
      - {teach: lore, by: 5}
      - {mark: "moor:long-cold", by: -3}
      - {mark: "moor:quenchers", by: -2}
      - {mark: "manor:reeve", by: -2}
    weak:
      - announce: Smoke is rising from the Long Barrow. The cold has drawn back a little, to consider.
      - *knife
      - tell: The fire has been paid for, and the interest was two of your fingertips.
      - {wound: deep, part: left arm}
      - pay: 200
      - reward: thaw
      - {teach: lore, by: 3}
      - {mark: "moor:long-cold", by: -2}
    miss:
      - tell: >-
          It burns, and gives no heat at all. The thing has been brought back, but it comes to you that
          there is something else that one says, on returning what one has borrowed.

tracks:
  kindling:
    name: Kindling the First Hearth
    kind: progress
    description: Make the coal catch. Every failure costs warmth.
    dormant: true
    opposed_by: warmth
    moves:
      - {attempt: blow-coal, repeat: true, hint: "`blow on coal`, gently."}
      - {attempt: shave-kindling, repeat: true, hint: "`shave kindling` finer."}
      - {attempt: shield-flame, repeat: true, hint: "`shield flame` from the draught."}
      - {attempt: sing-kindling, repeat: true, hint: "`sing` the kindling song."}
    steps:
      2: {narrate: A thread of smoke stands up and looks about.}
      4:
        - narrate: >-
            It catches. The light goes out through the doorway and along seventy pairs of hands. You put
            the helm back on her head, since it is hers.
        - {take: new-helm, unless: {carrying: "manor:helm"}}
        - take: manor:helm
        - unset: coal-alive
        - {mark: warmth, by: -6}

attempts:
  beg-coal: &beg
    verb: [beg, borrow]
    target: [coal, ember]
    in: town:hall
    skill: persuasion
    difficulty: 2
    retry: 1m
    if: {on: fire, carrying: "manor:helm"}
    refusal: You would need a reason, and a star-iron helm to carry it in.
    begin: "{Actor} {kneel/kneels} by the pit, and {tell/tells} the Hearthward what is painted in the barrow."
    stages:
      success: She has put down the tongs.
      failure: "She is watching the fire, not you."
    success: &given
      - tell: >-
          "I know," she says. "It is the first thing that we are told, and we are told not to say."
          She picks out the best coal in the pit and lays it in the helm. It will live for two hours.
      - {set: coal-alive, for: 2h}
    mixed: *given
    failure: {tell: '"The last person who wanted a coal had a pail," she says. "Tell it again, slowly."'}
  beg-coal-anew:
    <<: *beg
    if: {on: fire, carrying: new-helm}
    unless: {carrying: "manor:helm"}
  lay-coal:
    verb: [lay, kindle]
    target: [coal, hearth, fire]
    in: hearth
    skill: lore
    difficulty: 0
    if: {flag: coal-alive, on: fire}
    unless: {on: kindling}
    refusal: It needs a live coal from the Ember, and needs laying only once.
    begin: "{Actor} {borrow/borrows} the wooden tongs."
    stages:
      success: The tongs fit your hand.
      failure: You cannot feel what you are holding.
    success: &laid
      - tell: It lies in the ring, the size of a plum and going grey. `tracks` shows how to make it catch.
      - start: kindling
    mixed: *laid
    failure: {tell: It rolls away under her knee. You apologise.}
  blow-coal:
    verb: blow
    target: [on coal]
    skill: athletics
    <<: &tending
      in: hearth
      difficulty: 3
      if: {on: kindling}
      refusal: No coal has been laid.
    begin: "{Actor} {lie/lies} down and {breathe/breathes} on the coal."
    stages:
      success: Long and low.
      failure: Too hard. Ash flies.
    success: {tell: "It blushes, from the inside."}
    mixed: {tell: It brightens for as long as you have breath.}
    failure: {tell: You cough.}
  shave-kindling:
    <<: *tending
    verb: [shave, feather]
    target: [kindling, bark]
    skill: blades
    begin: "{Actor} {pare/pares} the bark into curls."
    stages:
      success: "A curl comes away, and another."
      failure: The bark snaps.
    success: {tell: "Fine as hair. One of them shrinks, and glows."}
    mixed: {tell: Your fingers are like parsnips.}
    failure: {tell: You drop the lot on top of it.}
  shield-flame:
    <<: *tending
    verb: [shield, shelter]
    target: [flame, coal]
    skill: block
    begin: "{Actor} {crouch/crouches} between the coal and the doorway."
    stages:
      success: The smoke stands straighter.
      failure: The draught has moved.
    success: {tell: "The cold leans on your back like a cow, and you lean back."}
    mixed: {tell: It gets round you.}
    failure: {tell: It goes through you.}
  sing-kindling:
    <<: *tending
    verb: [sing, recite]
    skill: lore
    begin: "{Actor} {begin/begins} the founders' kindling song."
    stages:
      success: The stones pick up the note.
      failure: Your jaw will not keep still.
    success: {tell: In this room it has an echo that supplies the other part. It was always a round.}
    mixed: {tell: Your teeth keep the time.}
    failure: {tell: You cannot think how it starts.}
  say-sorry:
    verb: [thank, apologise]
    target: [her, queen, woman]
    in: hearth
    skill: persuasion
    difficulty: 0
    if: {missed: fire, on: fire}
    refusal: It would be a little early.
    begin: "{Actor} {stand/stands} in front of her, and {clear/clears} a dry throat."
    stages:
      success: You find the plain words.
      failure: You begin with the weather.
    success: {tell: '"Thank you for the loan," you say. A drop of water falls from the roof, and then another.'}
    mixed: {tell: It comes out as a mumble. She has had children; she knows what it means.}
    failure: {tell: You find that you are explaining how it was not really anyone's fault.}

items:
  thaw:
    name: thaw-knife
    description: >-
      A knife as long as your forearm, of black dimpled iron, beaten out with stones. Snow will not lie
      on it. That is probably something to do with the metal.
    keywords: [knife, blade]
    quality: masterwork
    value: 120
    weight: 1
    weapon: blades
  ketils-hammer:
    name: hammer of Ketil
    description: Small, plain and faintly warm. It seems to know where you meant.
    quality: legendary
    value: 60
    weight: 1.5
    tool: smithing
    weapon: axes
    heft: light
  new-helm:
    name: star-iron helm
    description: A plain black cap. A coal will live in it for two hours, and a head indefinitely.
    keywords: helmet
    value: 100
    goods: armour
    weight: 1.5
  boulder:
    name: polished boulder
    description: Ketil's anvil. He says that iron ones are too forgiving.
    keywords: anvil
    fixed: true
  cist:
    name: diggers' strongbox
    description: Brought for the gold, and used meanwhile for anything that they are ashamed to have taken.
    keywords: box
    fixed: true
    lock: fine
    jam: 2m
    relock: 10m
    items: [beads, duck]
  kist:
    name: stone kist
    description: The lid slides, with a noise that you would rather it did not make.
    fixed: true
    lid: true
    items: [torc, flint-spear]
  beads:
    name: string of amber
    description: There is a gnat in the biggest bead, which was having a worse day than you.
    keywords: beads
    value: 24
    goods: valuables
    weight: 0.1
  duck:
    name: clay duck
    description: It has a hole in the tail, and if you blow there it says what it said three thousand years ago.
    value: 6
    goods: valuables
    weight: 0.2
  torc:
    name: gold torc
    description: So there was gold. It has been slept on until it is nearly straight.
    value: 120
    goods: valuables
    weight: 0.5
    renew: 2h
  flint-spear:
    name: flint spear
    description: The head is a leaf of brown glass that you can see your fingers through. The shaft is bog yew.
    quality: fine
    value: 40
    goods: weapons
    weight: 2
    weapon: spears
    renew: 1h
  bearskin:
    name: white bearskin
    description: It would go round you twice, and has turned a good many spades.
    keywords: [skin, armour]
    quality: fine
    value: 70
    goods: [armour, hides]
    weight: 5
    armour: light
  cloudberry:
    name: handful of cloudberries
    description: Amber, and tasting of baked apple and weather. They put heart into the cold.
    keywords: [berries, cloudberry]
    value: 5
    goods: herbs
    weight: 0.1
    remedy: {stamina: 8}
  winter-cloudberry:
    name: handful of winter cloudberries
    description: They ripen under snow, one year in twenty, and are warm to the touch.
    keywords: [berries, cloudberry]
    value: 28
    goods: herbs
    weight: 0.1
    remedy: {heals: 2, stamina: 30}

recipes:
  new-helm:
    skill: smithing
    makes: new-helm
    materials: goods:star-iron
    tools: hammer
    station: boulder
    least: 50
    begin: "{Actor} {bring/brings} the star-iron to a dull red. Ketil stops filing."
    stages:
      success: It moves, a hair's breadth, like a door in a dream.
      failure: It rings, and stays exactly as it was.
    ruin: It flies into three pieces. Ketil goes back to his filing.
