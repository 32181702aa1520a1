# Behind the Hearth Hall: the law, the dead and the bell.
flags:
  knows-conduit: character

rooms:
  close:
    name: Founders' Close
    outdoors: true
    description: >-
      The noise of the market stops at the Hearth Hall, and behind it there is grass. The Moot Hall
      stands to the west on wooden legs, and the bell tower to the east. To the north a lych gate
      leads to the graves. A sundial in the middle is in the shadow of one or another all day.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: The snow has melted in a neat strip along the back of the Hearth Hall.
    details:
      grass: It is forbidden to walk on it, and there is no path.
      moot hall: It was built to have a market under it, but the market would not come.
      bell tower: Square, grey and a little out of true, with a gilt cock on top.
      lych gate: It has a shelf for the coffin and a bench for the bearers. The bench is more worn.
      sundial: The motto is IT IS LATER THAN IT WAS.
      graves: They are over the wall, and somewhat above it.
      hearth hall: The back of it. The wall is warm, and has a row of cats along it.
      snow: When the Long Cold brings it, it is white for about an hour. Then the soot comes down.
    exits:
      west: moot-hall
      east: tower-foot
      north: graves

  moot-hall:
    name: Moot Hall
    safe: true
    description: >-
      Twelve chairs stand round a table, and eleven have the Reeve's ticket on them. The hold's
      charter hangs in a frame, beside a much longer document that is its debt. A stair goes up to
      the muniment room, where somebody is chanting the alphabet.
    variants:
      - if: {track: manor:reeve, at_least: 6}
        add: The twelfth chair has a ticket now, and so has the alderman's hat.
    details:
      chairs: They are pledged, but may be sat on gently.
      table: It was built in the room, and so cannot be seized. It is the council's great comfort.
      ticket: PROPERTY OF A. CRAKE UPON DEFAULT.
      charter: It grants the hold to those who keep the fire, for as long as they do.
      debt: A copy of the Bond. It began as one winter's firewood, and would now buy the forest.
      document: It has had extra sheets sewn on, and reaches the floor.
      stair: Inky, at the height of a child's hand.
      frame: Ticketed.
      hat: The alderman's. It is the last thing that he owns outright, most weeks.
    exits:
      up: muniments
    npcs: [alderman]

  muniments:
    name: Muniment Room
    description: >-
      Three centuries of rolls are pigeonholed up to the ridge, and the school is held in what space
      remains. The toll accounts lie on a lectern. The founders' plan of the drains has been pinned
      over a broken window, and one roll, black with age, is kept under a stone.
    details:
      rolls pigeonholes: Births, deaths and drains. The mice have read the most.
      school: Seven children and one slate.
      accounts toll: Nineteen years of Osbert Mudge's handwriting, like a row of pins.
      lectern: Carved as an eagle by someone who had seen a hen.
      plan drains: Brown ink on calfskin. It would repay study.
      window: The hole is the shape of a slate.
      black roll: The founders' own, in a script that nobody has read for two hundred years.
      stone: To stop it curling up, or leaving.
    npcs: [schoolmaster]

  graves:
    name: Burial Ground
    outdoors: true
    description: >-
      The ground is a yard higher than the close, and all of the difference is people. Each grave
      has a niche for a candle, lit from the Ember on the day of the death. A yew leans over the
      founders' slab, and behind it the docks grow rank on a mound with no stone.
    variants:
      - if: {track: moor:long-cold, at_least: 2}
        add: The sexton has dug six graves ahead, while he still can.
      - if: {flag: moor:thaw}
        add: There are snowdrops, and fewer new mounds than he had dug for.
    details:
      grave graves stone headstones: HERE LIES JOHN TUCKETT, PRICE ON APPLICATION.
      niche: Most have a stub in them. Somebody goes round.
      yew: The joiner visits it, and sighs.
      slab: Forty names, and under them WE WERE COLD. It does not say anything else.
      docks: They like disturbed ground.
      mound: About three feet long, and not very old. Nobody that size has died.
      candle: Tallow for most. The alderman's mother has wax.
      ground: Very good soil.
      snowdrops: They come up after every thaw, in rows, over the oldest inhabitants.
    patches:
      - {herb: yarrow, stock: 6, regrow: 5m}

  tower-foot:
    name: Foot of the Bell Tower
    outdoors: true
    description: >-
      The tower goes up in three stages, each a little less sure of itself. A narrow door shuts off
      the stair, and the bell rope comes out through a hole beside it, so that the sexton can ring
      from his hut. One buttress is stepped like a ladder for a giant.
    details:
      tower: It was built to call people in off the moor in fog.
      rope: It has a grip of red wool, worn thin by the sexton.
      hole: Worn to the shape of a keyhole.
      hut: A bed, a spade and a great many things for putting in the ears.
      stair: A hundred and four steps, behind the door.
      bell: Old Clemency. You can see her lip through the louvres.
    exits:
      up:
        to: belfry
        door: narrow door
        lock: rough
        key: tower-key
        jam: 1m
        relock: 3m
    npcs: [sexton]
    climbs:
      buttress:
        name: tower buttress
        to: belfry
        height: 8
        ledges: {3: gargoyle, 6: louvres}
        description: Big rough blocks, with a rest at each stage of the tower.

  gargoyle:
    name: On the Gargoyle
    outdoors: true
    description: >-
      You sit astride a stone beast with a lead pipe in its mouth. From here you can see over the
      Hearth Hall, whose slates are always dry. The beast has been given a face that somebody must
      have known well.
    details:
      beast gargoyle mouth stone: Part dog, part toad and part creditor.
      pipe: It is aimed at the Moot Hall door.
      slates hearth hall: Sparrows sit on them in rows, warming their feet.
      face: It has the Crake nose. The family is older than it looks.

  louvres:
    name: Under the Louvres
    outdoors: true
    description: >-
      A string course as wide as a hand runs round the tower, just below the belfry. Wallflowers
      have seeded in it. The roper has tied a knot of red yarn here, to mark how far she has fallen
      from without the rope breaking.
    details:
      course: It slopes outwards, to shed the rain and you.
      wallflowers: They smell wonderful. It is a poor place to shut your eyes.
      yarn mark: There is an older one, lower down.
      louvres belfry: Slate, and far enough apart for a thin person or a frightened one.
      tower: You are as close to it as you have ever been to anything.
      knot rope: A roper's knot, and will be here when the tower is not.

  belfry:
    name: Belfry
    description: >-
      Old Clemency hangs in her oak frame with her mouth open, two tons of green bronze. Words run
      round her lip. Where her tongue should be there is a staple and a stump of strap. A trap
      lets out on to the spire.
    variants:
      - if: {done: bell}
        description: >-
          Old Clemency hangs in her oak frame, two tons of green bronze with a bright new tongue.
          Words run round her lip, and she is still humming from the last time. A trap lets out on
          to the spire.
    details:
      clemency: Flick her with a nail and she remembers it for a minute.
      bell bronze mouth: Flick her with a nail and she remembers it for a minute.
      frame: Pegged and not nailed, so that it can flinch.
      words: COME IN, COME IN, WHOEVER YOU ARE, IT IS GETTING DARK.
      lip: Worn bright in two places.
      staple tongue: Sound as the day that it was cast in.
      strap stump: The old one did not wear through. It was cut.
      trap: It is a long way to the cock, and there is nowhere to rest.
    climbs:
      spire:
        to: weathercock
        height: 12
        description: >-
          Oak shingles, as steep as a candle flame, and no ledge at all. It is a Master's climb.

  weathercock:
    name: At the Weathercock
    outdoors: true
    description: >-
      You stand on a ball the size of a cheese with your arms round a gilt cockerel. The hold is a
      dropped plate. Beyond it you can see the dark of the wood, the crags like bad teeth, the
      chimneys of Crakemoor and, a long way off, a road going somewhere warm.
    details:
      ball: Lead, and signed by everyone who has stood on it. There are five names.
      cockerel weathercock cock: It has been shot twice, and points a little south of the truth.
      wood: It is bigger than anyone in the hold believes.
      crags: There is snow on them, or sheep.
      chimneys crakemoor: Fourteen, all smoking, for one man.
      road: It gets narrower and narrower, and does not come back.
      hold: You could cover it with your hand, if you had one free.

items:
  tower-key:
    name: tower key
    description: As long as your forearm. It opens the narrow door of the bell tower.
    weight: 0.3
  founders-receipt:
    name: copy of the founders' receipt
    description: >-
      In your own hand. The black roll was a cookery book, and one page is a cordial for those found
      in the snow. While you carry this, you can make it at a still.
    keywords: recipe
    weight: 0

npcs:
  alderman:
    name: Alderman Thrupp
    keywords: man
    description: He wears the cord of the chain of office. The chain is with the Reeve.
    stands: Alderman Thrupp is adding up a column again, in case it has changed.
    greeting:
      - if: {on: undertown:tolls, track: undertown:tolls, at_least: 6}
        unless: {missed: undertown:tolls}
        say: You have the look of news. `fulfill`, and I shall call the Moot.
      - if: {done: undertown:tolls}
        say: The gate is ours until next quarter day. I hardly know what to do with my face.
      - If you are from the Reeve, I am out. If not, good day.
    topics:
      debt, gate, tolls, interest, bond: >-
        We pay the interest out of the gate tolls, each quarter day. Miss once and the gate is his,
        and then he can charge us to go in and out of our own town.
      mudge, osbert, box, takings, work:
        - if: {done: undertown:tolls}
          say: Found, and the tolls with him. I shall never call a man dull again.
        - >-
          The toll-keeper. The dullest man I ever trusted. He did not go by the moor, for the carter
          would have seen him. That leaves the river.
      toll-keeper, accounts, shed: Osbert Mudge. His accounts are upstairs, and his shed is by the gate.
      reeve, crake, crakemoor: >-
        He lives at Crakemoor, beyond the tithe house. Our bond is in his study. I dream about it.
      river, quay, barge, water stair: >-
        Southwest from the market, then west, and down the Water Stair. I have never been,
        officially.
      charter, ember, quenchers: >-
        While the Ember burns, the hold is ours. The Reeve and the Quenchers have both read it.
      chairs: We keep the twelfth for him, when he calls. It has a short leg.
      chain: He lets me visit it.
  schoolmaster:
    name: Master Quill
    keywords: [schoolmaster, man]
    description: It is his real name, and he feels that he was never given a choice.
    stands: Master Quill is hearing the alphabet, with his eyes shut.
    greeting: Are you a parent? Then you are welcome. Do not touch anything older than yourself.
    topics:
      plan, passage, drains: It shows a passage that is not there now, or not so that you would notice. `study plan`.
      black roll: >-
        I have given it thirty years and got as far as "take". You may `decipher roll` if you are a
        great scholar.
      founders: >-
        Forty people, running from something, who saw lightning strike a hill. The rest is upkeep.
      accounts, mudge, blot: Mudge never made a blot in his life. Look for the day on which he did.
      barrow, howe: >-
        West of Cold Howe. Those inside were here before the founders, and have not been told of
        them.
      maps, lessons, wayfinding: I can teach you to find your way, `learn wayfinding`. I have never tried it myself.
    says:
      - No, Perkin. After G. What comes after G? No, that is a noise.
    every: 3m
    teaches:
      lore: {up_to: 60, price: 5, say: Read what it says and not what you hoped.}
      wayfinding: {up_to: 45, price: 4, say: Turn round often. That is what the way home looks like.}
  sexton:
    name: Amory
    keywords: [sexton, man]
    description: He looks wonderfully well rested, for a man whose bell has been broken.
    stands: Amory the sexton is sitting outside his hut, enjoying the quiet.
    greeting: Lovely and peaceful, isn't it? Terrible thing. Terrible.
    topics:
      bell, tongue, clapper, clemency, jackdaws, hedric: Her tongue just went, one night. Jackdaws, I expect. It only weighed forty pounds.
      key:
        - if: {carrying: tower-key}
          say: You've got it. Don't hurry.
        - if: {on: bell}
          say: If Hedric says so. A hundred and four steps, mind. I'd think it over.
          do: {reward: tower-key}
        - Not without a reason. Hedric the smith is forever having reasons, you might ask him.
      mound, moles, burial, graves:
        - if: {missed: bell}
          say: Thirty years, every hour of every foggy night. I gave it a decent burial. Dig, then.
        - Moles.
      spire: Five have been up. Four came down the same way.
      tower, stair, steps, door: Up the stair with the key, or up the outside with a death wish.
      rope: Pull it all you like, these days.

triggers:
  top-of-the-spire:
    when: {enter: weathercock}
    once: character
    do:
      - tell: >-
          You scratch a sixth name in the lead. The fifth has left a coil of line round the cock's
          legs, for whoever came next.
      - {reward: light-line, quality: masterwork}
      - {teach: climbing, by: 2}

attempts:
  study-plan:
    verb: study
    target: [plan, drains]
    in: muniments
    skill: lore
    difficulty: 2
    retry: 1m
    begin: "{Actor} {trace/traces} the founders' drains with one finger."
    stages:
      success: That squiggle is the well, so this must be north.
      failure: You have it upside down, or they did.
    success: &conduit
      - tell: >-
          A dotted line runs west from the cistern under the well, behind a slab that turns. You
          could find it now.
      - set: knows-conduit
    mixed: *conduit
    failure: {tell: You follow a promising tunnel for some time. It is a vein in the calfskin.}
  decipher-roll:
    verb: decipher
    target: [roll, black roll]
    in: muniments
    skill: lore
    difficulty: 9
    retry: 20m
    begin: "{Actor} {lift/lifts} the stone off the black roll."
    stages:
      success: One hook is always followed by another. It must be a letter.
      failure: That word is a squashed fly.
    success:
      - tell: >-
          It is written from right to left, by someone with cold hands. Master Quill has to sit
          down.
      - reward: founders-receipt
      - {teach: lore, by: 2}
    mixed: {tell: The second word is "two". Master Quill kisses you on the forehead.}
    failure: {tell: It might be a curse or a laundry list.}
  ring-bell:
    verb: [ring, pull, toll]
    target: [bell, rope]
    in: [tower-foot, belfry]
    skill: athletics
    difficulty: 1
    retry: 10m
    if: {done: bell}
    refusal: >-
      Two tons of bronze swing, and say nothing. Hedric the smith would like that put
      right.
    begin: "{Actor} {take/takes} hold of the bell rope."
    success: {narrate: "Old Clemency calls across the moor, and far out somebody stops walking in circles."}
    mixed: {narrate: Old Clemency clears her throat.}
    failure: {tell: "You forget to let go, and see a good deal of the tower."}
