# The edge of the moor, and the two slow threats that change the land.
# Other areas test long-cold in their variants, exits and posts, so all of it changes back.
flags:
  thaw: world             # for two days after the Long Cold has run its course
  wintered: world         # ever since the first time that it did

rooms:
  causeway:
    name: Causeway End
    description: >-
      The paving gives out a bowshot from the gate, at a post hung with rags. Harrow Wood lies west,
      and the salt road east. A sheep track goes south into the heather, and a stony one southwest
      to the crags. A line of cairns leads away towards Cold Howe. Nobody crosses without rations,
      and a dole box on the post sees to it that nobody has to.
    variants:
      - if: {track: long-cold, at_least: 1, at_most: 2}
        add: The rags are stiff with frost, and the sky is empty of birds.
      - if: {track: long-cold, at_least: 3}
        add: The moor is white from edge to edge.
      - if: &deep {track: long-cold, at_least: 5}
        add: A drift as high as a house has closed the way to the crags.
      - if: {done: long-cold}
        add: Nothing moves. The air is so cold that it rings.
      - if: {flag: thaw}
        add: The snow is going off in sheets, and people have come out just to stand in the mud.
      - if: {flag: wintered}
        add: A new stone has been set up beside the post.
    details:
      paving causeway mud: The founders meant to go on with it next year.
      post: Travellers tie a rag on going out and untie it coming home.
      rags: There are a great many.
      heather track: Knee deep, over holes that are deeper.
      cairns: Each is just too far away to see from the last.
      howe: A hill like an upturned bowl. It is a dangerous journey, and no place to begin.
      wood: The nearest work, and the gentlest. Tibb the beekeeper is just over the stile.
      road: It goes to the sea. Carriers wait along it for anyone who can use a weapon.
      crags drift: Grey, with something white behind them. That is where the cold comes from.
      stone: The hold sets one up each time that it outlives the Long Cold. They all say STILL HERE.
      gate: North, and there is a fire behind it.
      moor sky birds: There is a great deal of both, and it is hard to say where they change over.
      snow frost: >-
        It comes with the Long Cold, from the south, and finds nothing out here to stop it.
    exits:
      south: sheepwalk
      southwest:
        to: crags:gill-foot
        oneway: true
        unless: *deep
        refusal: The drift is over your head. You could `dig drift`.
    items: [dole-box]

items:
  dole-box:
    name: dole box
    description: A slate-roofed box, filled by those who got back.
    fixed: true
    lid: true
    items: [{item: rations, count: 3}]

npcs:
  hearthward:
    name: Ysolt
    keywords: [hearthward, woman]
    description: She has not slept more than two hours together for thirty years.
    stands: Ysolt the Hearthward kneels by the pit with a pair of tongs.
    greeting:
      - if: {on: coal, track: coal, at_least: 6}
        unless: {missed: coal}
        say: You smell of the howe. `fulfill`, and we shall see whether it has noticed.
      - if: {done: long-cold}
        say: Not now. One more splinter. There. It has only to last until tomorrow.
      - if: {done: crags:debt}
        say: I slept five hours last night, and it was still in when I woke. Thank you.
      - if: {flag: thaw}
        say: >-
          We are still here. It will come again, so `split wood`, but sit in the sun a little first.
      - Softly. You can `ask ysolt about ember`, or the Quenchers, or the cold.
    topics:
      ember, fire, pit: >-
        It is only a fire. But while it burns the winters end, and nobody has tried the other way.
      quenchers, preacher, marks, camp, debt: >-
        They think that the cold is a debt, and grows while we put it off. They gain a little every
        few hours. Scrub out their marks, answer their preacher, or go to the howe. Their camp is
        south, past the sheepfold.
      cold, woodpile, winter: >-
        It comes closer every few days. A full woodpile drives it back, so `split wood`. There is a
        hermit above the crags who thinks that it could be cured.
      coal: &hearthward-coal >-
        It is where the Ember was first lit. Go south from the gate and `journey`.
      howe, work: *hearthward-coal
      reeve: >-
        He has worked out what the fire owes him. I have told him that he may take it out in heat.
      hermit, crags, records: >-
        He kept our records, until he read them. Southwest from the causeway, and then upwards.
  preacher:
    name: barefoot preacher
    description: He has a kind, tired face, and chilblains to the knee.
    stands: A barefoot preacher stands on the steps of the cross, with a pail.
    greeting: Are you not tired, friend, of feeding it?
    topics:
      ember, stumps, forests, fire: Three hundred years of forests, and it is still hungry. Go and see the Stumps.
      cold, debt: One hard winter, paid in full, and then we could all sleep.
      pail: It is for when you are ready.
      quenchers: &preacher-quenchers >-
        South of the causeway, by the white stones. Ask for Mother Sele.
      camp, sele, mother sele, stones: *preacher-quenchers
      reeve: He and I agree that there is a debt. He thinks that it is owed to him.
    says:
      - Who owns whom, the hold or the hearth?
      - Let it rest, and rest yourselves.
    every: 90s

tracks:
  quenchers:
    name: The Quenchers
    kind: faction
    faction: The Quenchers
    description: >-
      They mean to put out the Ember, and gain ground every six hours. They can be set back in the
      hold, at their camp on the moor, or at Cold Howe.
    every: 6h
    cap: 1
    reset: 6h
    table: {failure: 0, strong failure: 0}
    moves:
      - {attempt: scrub-marks, repeat: true, hint: "In Cinder Street, `scrub circles`."}
      - {attempt: heckle, repeat: true, hint: "In the market, `heckle preacher`."}
    steps:
      2: {announce: A barefoot preacher has taken his stand at the Market Cross.}
      4: {announce: People in the market have begun to wear ash on their brows.}
      6: {announce: The Quenchers have broken through the crypt into the Hearth Hall.}
      8:
        - announce: The Quenchers have emptied their pails on the Ember. A corner of it still glows.
        - mark: long-cold
    afterwards:
      announce: The watch has turned the Quenchers out of the hall. They go back to the moor.
  long-cold:
    name: The Long Cold
    kind: doom
    description: >-
      A winter that means to stay. It comes a step closer every three days. A full woodpile in the
      Hearth Hall drives it back, and the hermit above the crags knows where it comes from.
    every: 3d
    reset: 1d
    steps:
      1:
        announce: The geese have gone, two months early.
      2:
        announce: >-
          There is ice in the gate yard at noon. The tarn, the river and the force will bear.
      3:
        announce: Snow has covered the moor.
      4:
        announce: Snow is falling in the market, and the wolves have come down from the rocks.
      5:
        announce: >-
          The well has frozen, and drifts have closed the crags. People are burning their furniture.
      6:
        announce: The Long Cold has come. The whole hold has crowded into the Hearth Hall.
    afterwards:
      - announce: One coal lasted the night. The eaves are dripping, and the hold begins again.
      - reset: quenchers
      - {set: thaw, for: 2d}
      - set: wintered

attempts:
  scrub-marks:
    verb: [scrub, wash]
    target: [circles, marks, chalk]
    in: town:street
    skill: athletics
    difficulty: 1
    retry: 30m
    if: {on: quenchers, track: quenchers, at_least: 1}
    refusal: Scrubbing would do no good just now.
    begin: "{Actor} {set/sets} about the chalk circles with a wet sleeve."
    success: {tell: "A door opens, and a woman comes out to help, and then another."}
    mixed: {tell: You turn the circles into smears.}
    failure: {tell: Someone is following you down the street with a piece of chalk.}
  heckle:
    verb: [heckle, answer]
    npc: preacher
    skill: persuasion
    difficulty: 1
    retry: 30m
    begin: "{Actor} {ask/asks} the preacher, loudly, how he cooks his dinner."
    success: {narrate: "Someone laughs, and the crowd remembers that it has shopping to do."}
    mixed: {narrate: The crowd enjoys both sides equally.}
    failure: {narrate: '"Raw, friend," he says, and the crowd is rather moved.'}
  dig-drift:
    verb: [dig, tunnel]
    target: [drift, snow]
    in: causeway
    skill: athletics
    difficulty: 2
    stamina: 4
    if: *deep
    refusal: There is no drift to speak of.
    begin: "{Actor} {start/starts} into the drift with both hands."
    stages:
      success: The snow cuts like cheese.
      failure: The roof comes in.
    success:
      - tell: You come out on the far side like a mole, and the hole falls in behind you.
      - move: crags:gill-foot
    mixed:
      - tell: It takes two hours, and you come out at the top by mistake and roll down.
      - tire: 8
      - move: crags:gill-foot
    failure:
      - tell: It fills in faster than you dig.
      - tire: 4
  sow-field:
    verb: [sow, plant]
    target: [field, flax, seed]
    in: wood:flax-field
    skill: herbalism
    difficulty: 1
    retry: 20m
    if: {flag: thaw}
    refusal: It is sown after a thaw, and then every hand is paid.
    begin: "{Actor} {take/takes} a seed basket and {join/joins} the line going up the field."
    stages:
      success: You fall into step.
      failure: A rook has that handful.
    success:
      - tell: It goes out from your hand in an even fan. Somebody has started singing.
      - {pay: 6, repeat: true}
    mixed:
      - tell: It will come up in tufts, but it will come up.
      - {pay: 3, repeat: true}
    failure:
      tell: You sow a good deal of it down your own boots.
