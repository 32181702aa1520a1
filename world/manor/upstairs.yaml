# The family's floor, the roof, and the strongroom. That has five ways in: the key (lifted, won or
# forged), a Legendary pick, the flue, the office ceiling and the Reeve's vanity.
rooms:
  landing:
    name: Landing
    description: >-
      The great stair arrives under a window full of borrowed heraldry. The carpet stops here, having
      done its work on the visitors. A gallery runs away west. From behind a door to the north come
      four bars of a jig, over and over, like a dripping tap.
    details:
      stair: The hall is at the bottom, and anyone in it can hear you.
      window heraldry: Three extinct families and, if you look closely, a brewery.
      carpet: Beyond it there are bare boards, and a deep window seat.
      seat boards: The seat has a curtain.
      jig: It is being played by somebody who could do better.
      gallery: Very long, and the floor looks talkative.
    cover: 5
    exits:
      west: gallery
      north: {to: schoolroom, door: schoolroom door}
    npcs:
      - {npc: upstairs-guard, patrol: [gallery, linen-room], unless: {flag: ale-dosed}}

  gallery:
    name: Long Gallery
    description: >-
      Ninety feet of oak floor have been laid on purpose to squeak. A tapestry covers the south wall,
      except for the linen room door, and the north is panelled, except for the Reeve's bedchamber.
      At the west end, a long way off and getting no closer, is the door of his study.
    variants:
      - if: {flag: knows-hole}
        add: You know which `panel` opens.
    details:
      floor oak: Each board has its own note. Whoever is not a guest had better `sneak`.
      tapestry wall: The Wise Steward Rewarded. It hangs a foot clear of the wall, and has had feet under it.
      panelling panels: Linenfold. It is a yard shorter inside than out. You could `sound panelling`.
    cover: 10
    exits:
      south: linen-room
      north: {to: bedchamber, door: bedchamber door, lock: normal, jam: 1m, relock: 3m}
      west: {to: study, door: study door, lock: fine, key: study-key, jam: 1m, relock: 3m}
      panel:
        to: hole
        back: gallery
        if: {flag: knows-hole}
        refusal: One panel looks much like another.
    npcs:
      - npc: roused-guard
        patrol: [landing]
        if: {track: alarm, at_least: 4}
        unless: {flag: bell-tied}
      - {npc: captain, patrol: [study], if: {track: alarm, at_least: 8}}

  linen-room:
    name: Linen Room
    description: >-
      Slatted shelves go up to the ceiling, stacked with the trousseaus of the whole parish. This is
      as far as a servant may come without being rung for. The back stair goes down to the passage
      and up to the garret, the gallery is north, and there is a hatch in the wall for the laundry.
    details:
      shelves trousseaus linen ceiling: Every initial but C. There is space behind the bolsters.
      bolsters: Stout, silent and about your size.
      stair: Steep, and roped like a ship's.
      hatch chute wall: Type `chute`, and you will be in the laundry before you can regret it.
    cover: 20
    exits:
      up: garret
      chute: {to: laundry, oneway: true}

  schoolroom:
    name: Schoolroom
    description: >-
      The furniture is for a child of eight, and the occupant is nineteen. She has a spinet, a globe
      with the way to everywhere else marked on it, and a rope of knotted samplers not quite hidden
      under the bed. The guards are forbidden to come in. The `window` is open on the ivy.
    details:
      furniture bed: He has not noticed that she has grown. It would mean an outlay.
      spinet: While it is going, they think that they know where she is.
      globe: Worn bald around one seaport.
      rope samplers: THRIFT IS A GREAT REVENUE, tied to WASTE NOT. It is about six feet short.
      ivy window: It goes down to the yew walk and up to the roof.
    cover: 15
    exits:
      window: sill
    npcs: [avice]

  sill:
    name: Schoolroom Sill
    outdoors: true
    description: >-
      You are on a stone ledge the width of a loaf, up to your ears in ivy and sparrows. Below, the
      yew walk is a black slot. The `window` beside you has been left open, and its hinges greased
      with what looks like butter.
    variants:
      - if: {track: "moor:long-cold", at_least: 2}
        add: Somebody has scattered ash on the ice, for the convenience of callers.
    details:
      ivy: Up for the roof, and down for the yew walk.
      ledge stone ash sill: There are crumbs on it, and the print of a small bare foot.
      sparrows: They are used to traffic.
      hinges butter: It is butter.
      walk yew slot: You can see the top of anyone's hat go by.
      ice: When it comes, it is the one thing on the estate that nobody has had to sign for.
    cover: 20

  bedchamber:
    name: The Reeve's Bedchamber
    description: >-
      A bed like a hearse takes up half the room, and has been slept in along one edge. A path is
      worn in the rug from there to the study, southwest. On the night table stand eleven medicine
      bottles and a jewel casket, and one small picture has been turned to the wall.
    details:
      bed: The curtains are thick and the space beneath is ample. It is the classic place.
      rug path: He walks it every minute or so, day and night.
      table bottles medicine: All for sleep. He has marked the levels, and lies awake checking them.
      picture wall: A woman in a garden, looking at something outside the frame. It has been dusted.
    cover: 20
    exits:
      southwest: study
    items: [casket]

  study:
    name: The Reeve's Study
    description: >-
      You had expected gold, but it is all paper, in drifts and cliffs, with a desk in a clearing. A
      bell-pull hangs by the chair. The gallery is east and the bedchamber northeast. To the west a
      bare stone passage leads off, with a wire at the mouth of it.
    variants:
      - if: {flag: wire-cut}
        add: The wire is lying slack.
      - unless: {flag: wire-cut}
        add: It is stretched tight, at the height of an ankle.
      - if: {flag: knows-hole}
        add: The `bookcase` is a door, if you know where to push.
    details:
      bookcase books: A hundred volumes, all of the same book, which is the accounts.
      paper drifts cliffs: He knows where everything is, and everyone. There is cover behind the arrears.
      desk chair: A sum has been left half done. It is the Ember, divided by the number of hearths.
      bell-pull pull bell: It fetches the sentry away from the strongroom. You could `ring bell`.
      wire glint ankle: It runs to a bunch of sheep bells. You could `cut wire`, or `sneak west` over it.
      passage stone mouth: There is a man at the far end, standing very still.
    cover: 15
    exits:
      west: wire-passage
      bookcase:
        to: hole
        back: study
        if: {flag: knows-hole}
        refusal: It is full of books.
    items: [seal]
    npcs:
      - {npc: crake, patrol: [bedchamber]}

  wire-passage:
    name: The Wire Passage
    cramped: true
    description: >-
      Whitewashed stone, one lamp, and nothing else whatever. At the west end is a door of black
      steel, with a keyhole in the middle like the eye of a fish. The maker has signed it, and added
      a line of verse.
    details:
      stone whitewash lamp: It is limed every month, so that a shadow would show.
      keyhole: Eleven levers, and it keeps any key that opens it until the Reeve comes to let it go.
      verse maker line: WHO OPENS ME WITHOUT MY KEY MAY HAVE MY TOOLS, AND WELCOME. KETIL.
      wire bells: Behind you now. It only rings for those coming in.
    cover: -10
    exits:
      west: {to: strongroom, door: steel door, lock: legendary, key: great-key, jam: 2m, relock: 3m}
    npcs:
      - {npc: sentry, unless: {flag: sentry-called}}

  strongroom:
    name: The Strongroom
    description: >-
      It is very quiet, and smaller than the stories. Plate is stacked along one wall like crockery
      after a feast, and the floor dips under an iron-bound coffer. A lectern stands by itself in the
      light from the barred flue, made to hold one document, and it trembles a little when you
      breathe. The door will let you out, though not in again.
    variants:
      - if: {flag: shutter-down}
        add: An iron shutter has dropped across the flue.
    details:
      plate wall: Christening mugs, in the main. It is heavy stuff, and a load hinders sneaking.
      floor: >-
        The boards are wormy. You could `break floor` into the steward's office, but it
        is loud, and he is often in.
      lectern document: >-
        It is one pan of a balance, and a rod runs from it into the wall. Lift the Bond and the whole
        house will know. You could first `weight lectern`, if you had a mug in your hand.
      shutter rod: It shuts the flue for two minutes, which is how long Captain Sayle takes on the stairs.
      flue light bars: It was put in to keep the paper dry. You could `shin up flue` to the roof.
      door: Go `east`, and it will let you out. The sentry may have views.
    cover: 10
    items: [great-bond, helm, {item: mug, count: 2}, coffer]

  hole:
    name: The Bolt-hole
    cramped: true
    description: >-
      Between the walls is a room the size of a wardrobe, with a seat, a shelf and two spyholes. The
      present Reeve does not know of it, since it is on no bill. One panel gives on the `gallery` and
      the other on the `study`, and a stair like a corkscrew goes down.
    details:
      seat shelf walls: A plate, a cup and a copy of the statute of limitations, much thumbed.
      spyholes: Somebody has hung an ancestor over them. You will have to `listen`.
      panel stair: Both move without a sound. The stair leads to the chapel.
    cover: 30
    exits:
      gallery: {to: gallery, back: panel}
      study: {to: study, back: bookcase}
      down: {to: crawl, back: south}

  crawl:
    name: Under the Lawn
    dark: true
    cramped: true
    description: >-
      A passage lined with old gravestones runs from the chapel stair, which is up, to the house,
      which is south. Roots hang through the roof, and so in one place do the tines of a fork.
    details:
      gravestones passage: All face inward. It makes for something to read.
      roots roof: Box and rue.
      tines fork: The gardener has been looking for it since spring.
      stair: The brass turns easily from below.
    cover: 20
    exits:
      up: chapel

  garret:
    name: Servants' Garret
    description: >-
      Nine pallets lie in a row under the slates, each with a bowl to catch the drip. Nobody is ever
      off duty long enough to be here. The bell rope passes through from floor to roof, boxed in so
      that it cannot be used for anything else. A ladder goes up to a trap.
    details:
      pallets: Straw, let by the night and stopped from wages.
      slates bowl drip roof floor: The bowls are tuned. Someone here had a gift.
      rope bell box: To get at the bell itself you would have to go up, and then north.
      ladder trap: It opens on the leads. The guards do not care for heights.
    cover: 20
    exits:
      up: leads

  leads:
    name: The Leads
    outdoors: true
    description: >-
      The roof is a grey field, ridged like plough, and all the noise of the house is under your
      feet. No alarm reaches here. A bellcote stands to the north, and a grove of chimneys to the
      west. On the south side the parapet overhangs the pond, for anyone who would rather `jump` than
      explain.
    variants:
      - if: {track: "moor:long-cold", at_least: 4}
        add: The pond is a white plate. Jumping is out of the question.
    details:
      roof lead field: Plumbers have traced round their boots on it, and so has Nan Pickerel.
      bellcote: One bell, with a mouth like a bucket.
      chimneys grove: Thirteen are smoking.
      parapet pond: It is outside the wall, and looks about the size of a coin. It is best hit feet first.
      trap: It goes down to the garret.
    cover: 15
    exits:
      north: bellcote
      west: stacks

  bellcote:
    name: Bellcote
    outdoors: true
    description: >-
      Four posts and a lid keep the rain off the alarm bell, which used to call the almshouse to
      dinner. The clapper is as long as your arm and hangs by a leather strap. Pigeons have been
      sitting here for generations, and are all deaf.
    variants:
      - if: {flag: bell-tied}
        add: The bell has been silenced, and swings like a man mouthing through a window.
    details:
      posts lid bellcote: Sound oak, deep in pigeon.
      bell: COME AND BE FILLED, it says round the lip. It brings two more guards.
      clapper strap: You could `muffle bell`. A leatherworker could `unstitch strap`, which lasts longer.
      pigeons: They look at you, and then at each other, and say nothing.
    cover: 10

  stacks:
    name: Among the Chimneys
    outdoors: true
    description: >-
      Fourteen chimneys stand round you, twisted like barley sugar, and voices come up them with the
      smoke. Thirteen are warm. The last is cold and clean, and a long way down it there is a grid of
      bars with a gleam beneath.
    variants:
      - if: {track: "moor:long-cold", at_least: 3}
        add: The snow has melted round all but that one.
    details:
      chimneys smoke: You could `rest` against a warm one. For the cold one, `look flue`.
      voices: One is counting. One is saying that it can do a swan inside a swan.
      flue bars grid gleam last cold chimney: >-
        It is the strongroom's. One bar has rusted at the root, and a good climber could
        `descend flue` and get past it. A rope would help.
      snow: When it comes, it is the one thing on the estate that nobody has had to sign for.
    cover: 20

npcs:
  avice:
    name: Avice Crake
    keywords: [daughter, girl, woman]
    description: >-
      She has her father's head for figures, and has used it to work out exactly what he is. She goes
      on playing with one hand while she looks you over.
    stands: Avice Crake is at the spinet, with a novel propped on the music.
    skills: {awareness: 15}
    greeting: Oh, good. Are you a burglar? Do ask me things. I have been ready for years.
    topics:
      secret passage, panel, bookcase, chapel:
        say: >-
          In the gallery, the ninth panel. It goes behind the study bookcase, and down to the chapel.
          Father has no idea.
        do: [{set: knows-hole}, {tell: "In the gallery you can now go through the `panel`."}]
      garden key:
        - unless: {carrying: garden-key}
          say: Mother's. It does the parlour and the green door. She left it in my shoe, and I had copies made.
          do: {reward: garden-key, repeat: true}
        - You have mine. His is round his neck, and you would have to be hidden to `lift key`.
      father, reeve, filing, audience: >-
        He is not cruel, you know. It would be so much easier. Admire his filing, and he will show you
        anything. You must be a guest, and `flatter reeve`, or ask the steward for an audience.
      sentry, bulmer, bell: Bulmer. Ring the bell in the study and he goes to fetch the egg. It takes him three minutes.
      bond: The whole hold, pledged for one winter's firewood, in my great-grandfather's time. Do burn it.
      mother: She sends a shell every year, with no message. I think that it is the address.
      rope, samplers: Two more samplers. I am doing A PENNY SAVED.
      strongroom: >-
        I have never been let in. The sentry goes if you ring, and Father goes if you flatter.
    teaches:
      persuasion: {up_to: 85, price: 15, say: Find out what they think they are. Then be surprised by it.}

triggers:
  floor-sings:
    when: {enter: gallery}
    unless: [{hidden: true}, {flag: guest}]
    do: [{tell: The floor sings out under you like a nest of thrushes.}, {mark: alarm}]
  wire-rings:
    when: {enter: wire-passage}
    unless: [{hidden: true}, {flag: wire-cut}, {flag: inside}]
    do: [{narrate: A bunch of sheep bells goes off like a stampede.}, {mark: alarm, by: 2}]
  lectern-springs:
    when: {take: great-bond, in: strongroom}
    unless: [{flag: lectern-weighted}, {flag: shutter-down}]
    do:
      - narrate: The lectern rises an inch. A shutter slams across the flue, and gongs go off in the walls.
      - {set: shutter-down, for: 2m}
      - {mark: alarm, by: 4}
  past-the-wire:
    when: {enter: strongroom}
    do: {set: inside, for: 3m}
  lock-keeps-key:
    when: {open: wire-passage/west}
    if: {carrying: great-key, in: wire-passage}
    do: [{tell: Eleven levers lift like a sigh. The lock keeps the key.}, {take: great-key}]
  ketils-wager:
    when: {pick: wire-passage/west, result: mixed}
    do: &wager
      - tell: The eleventh lever lifts. Nobody has ever done that. The maker, at the Long Barrow, should be told.
      - set: beat-ketil
  ketils-wager-outright:
    when: {pick: wire-passage/west, result: success}
    do: *wager

attempts:
  sound-panelling:
    verb: [sound, tap, knock]
    target: [panelling, panels]
    in: gallery
    skill: awareness
    difficulty: 2
    unless: {flag: knows-hole}
    refusal: You know which it is. Type `panel`.
    begin: "{Actor} {go/goes} along the panelling with one knuckle."
    stages:
      success: "Solid, solid, less solid."
      failure: You skin a knuckle.
    success: [{tell: "The ninth `panel` is hollow, and slides."}, {set: knows-hole}]
    mixed: [{tell: "The ninth `panel` is hollow, and booms like a drum."}, {set: knows-hole}, {mark: alarm}]
    failure: [{tell: '"Come in," says somebody, a long way off.'}, {mark: alarm}]
  cut-wire:
    verb: [cut, disarm]
    target: [wire, tripwire]
    in: study
    skill: lockpicking
    difficulty: 2
    unless: {flag: wire-cut}
    refusal: It is slack already.
    begin: "{Actor} {pinch/pinches} the wire on both sides of the place."
    stages:
      success: "You take up the strain, a hair at a time."
      failure: A bell stirs in its sleep.
    success: [{tell: It parts without a tinkle.}, {set: wire-cut, for: 15m}]
    mixed: [{tell: "It parts, and one bell clears its throat."}, {set: wire-cut, for: 15m}, {mark: alarm}]
    failure: [{tell: You might as well have driven sheep through the room.}, {mark: alarm, by: 2}]
  ring-bell:
    verb: [ring, pull, tug]
    target: [bell, bell-pull]
    in: study
    skill: stealth
    difficulty: 1
    unless: {flag: sentry-called}
    refusal: The sentry has gone already.
    begin: "{Actor} {reach/reaches} for the bell-pull."
    stages:
      success: You try to feel like a man who wants an egg.
      failure: Your hand is not steady.
    success:
      - narrate: One peevish tweak, as if of its own accord. The sentry tramps through, eyes front, to be three minutes fetching an egg.
      - {set: sentry-called, for: 3m}
    mixed:
      - narrate: The sentry tramps through, frowning. It is not the time for the egg, and he will be back in a minute.
      - {set: sentry-called, for: 1m}
    failure: [{tell: Nobody in this house has ever rung so generously.}, {mark: alarm, by: 2}]
  lift-key:
    verb: [lift, steal, pickpocket]
    target: key
    npc: crake
    skill: stealth
    difficulty: 5
    retry: 30s
    if: {hidden: true}
    unless: {carrying: great-key}
    refusal: You would have to be hidden, and not to have it already.
    begin: "{Actor} {wait/waits} for the Reeve to come to the foot of a column."
    stages:
      success: The chain creeps up towards one ear.
      failure: He scratches his neck. You wait.
    success:
      - tell: He carries the one, and you carry the other.
      - {reward: great-key, repeat: true}
    mixed:
      - tell: You have it. He feels the cold place on his chest, and begins patting his pockets.
      - {reward: great-key, repeat: true}
      - {mark: alarm, by: 3}
    failure: [{tell: The chain tweaks a hair. He screams like a gate.}, {mark: alarm, by: 3}]
  flatter-reeve:
    verb: [flatter, persuade, admire]
    npc: crake
    skill: persuasion
    difficulty: 6
    retry: 3m
    if: {flag: guest}
    unless: {track: alarm, at_least: 4}
    refusal: He will listen only to a guest, and only while the house is quiet.
    begin: "{Actor} {ask/asks} who can have devised so beautiful a system of filing."
    stages:
      success: A little colour comes into his face.
      failure: He is pricing your boots.
    success:
      - tell: >-
          Nobody has ever asked. He takes you in to see the Bond, and is called away to his egg, and
          tells you to pull the door to when you have finished.
      - move: strongroom
    mixed:
      - tell: He shows you in. Then he remembers that the duchess has no niece or nephew, and runs out.
      - unset: guest
      - {mark: alarm, by: 4}
      - move: strongroom
    failure: [{tell: '"What do you want to borrow?" he says.'}, {mark: alarm}]
  muffle-bell:
    verb: [muffle, tie, silence]
    target: [bell, clapper]
    in: bellcote
    skill: athletics
    difficulty: 1
    unless: &still-rings {flag: bell-tied}
    refusal: It is as quiet as it can be.
    begin: "{Actor} {hug/hugs} the clapper, and {wind/winds} an old sack round it."
    stages:
      success: "Another turn, and tuck it under."
      failure: The bell hums to itself.
    success: [{tell: It will say nothing for twenty minutes.}, {set: bell-tied, for: 20m}]
    mixed: [{tell: The knot should hold for eight minutes.}, {set: bell-tied, for: 8m}]
    failure: [{tell: BONG.}, {mark: alarm, by: 2}]
  unstitch-strap:
    verb: [unstitch, unpick, cut]
    target: strap
    in: bellcote
    skill: leatherwork
    difficulty: 1
    unless: *still-rings
    refusal: It is as quiet as it can be.
    begin: "{Actor} {feel/feels} along the strap for the last stitch."
    stages:
      success: The thread draws like a worm.
      failure: Whoever sewed this was paid by the stitch.
    success: [{tell: You lay the clapper in the gutter. That is an hour's work for somebody.}, {set: bell-tied, for: 1h}]
    mixed: [{tell: It hangs askew. It will miss the bell for twenty minutes.}, {set: bell-tied, for: 20m}]
    failure: [{tell: "The clapper drops, by way of the bell."}, {mark: alarm, by: 2}]
  jump-for-it:
    verb: [jump, dive, leap]
    target: [into pond, off, down]
    in: leads
    skill: athletics
    difficulty: 2
    unless: {track: "moor:long-cold", at_least: 4}
    refusal: The pond is frozen. You would arrive, but not leave.
    begin: "{Actor} {step/steps} up on to the parapet."
    stages:
      success: "You pick your spot, and take a pace back."
      failure: "You look down, which was a mistake."
    success:
      - tell: There is time to think of several other ways. Then green water, and an astonished carp.
      - move: pond
    mixed: [{tell: You meet the pond with the whole of your front.}, {wound: bruise}, {move: pond}]
    failure: [{tell: You find the shallow end.}, {wound: wound}, {move: pond}]
  descend-flue:
    verb: [descend, climb, enter]
    target: [flue, chimney, down]
    in: stacks
    skill: climbing
    difficulty: 7
    stamina: 3
    retry: 1m
    unless: {flag: shutter-down}
    refusal: A shutter has closed it. Somebody will wind that up again in a minute or two.
    begin: "{Actor} {go/goes} into the cold chimney feet first."
    stages:
      success: Back and knees, back and knees. The sky shrinks.
      failure: You slip a yard, and leave some skin.
    success: [{tell: The rusted bar bends like liquorice. You step out of the wall.}, {move: strongroom}]
    mixed:
      - tell: The rusted bar takes your weight, and then resigns.
      - wound: bruise
      - {mark: alarm, by: 3}
      - move: strongroom
    failure:
      - tell: You stick. It takes a long time to get back up, and you are not silent about it.
      - tire: 6
      - mark: alarm
  weight-lectern:
    verb: [weight, swap, put]
    target: [lectern, mug, bond]
    in: strongroom
    skill: stealth
    difficulty: 3
    if: {carrying: mug}
    unless: {flag: lectern-weighted}
    refusal: It needs one christening mug, from your hand, and no more than one.
    begin: "{Actor} {hook/hooks} a mug on the lectern, and {take/takes} the weight with one finger."
    stages:
      success: You let it have a little more.
      failure: The rod twitches.
    success:
      - take: mug
      - tell: It hangs dead still. Now `get bond`.
      - {set: lectern-weighted, for: 3m}
    mixed:
      - take: mug
      - tell: Something in the wall goes tick, once. The mug is sliding, so be quick and `get bond`.
      - {set: lectern-weighted, for: 40s}
      - mark: alarm
    failure: [{tell: You catch the mug on the second bounce.}, {mark: alarm, by: 2}]
  shin-up-flue:
    verb: [shin, climb]
    target: [up flue, chimney]
    in: strongroom
    skill: climbing
    difficulty: 2
    stamina: 3
    unless: {flag: shutter-down}
    refusal: The shutter is down. That leaves the door, the floor, or somewhere to `hide`.
    begin: "{Actor} {get/gets} a knee into the flue."
    stages:
      success: The square of sky gets bigger.
      failure: Soot. You had thought that it was clean.
    success: {move: stacks}
    mixed: [{tell: You arrive with no elbows to speak of.}, {tire: 6}, {move: stacks}]
    failure: [{tell: You come down again among the mugs.}, {mark: alarm}]
  break-floor:
    verb: [break, stamp]
    target: [floor, boards]
    in: strongroom
    skill: athletics
    difficulty: 1
    begin: "{Actor} {choose/chooses} the wormiest board."
    stages:
      success: It crumbles like a biscuit.
      failure: That one was sound.
    success: [{tell: You let yourself down on to the steward's desk.}, {mark: alarm}, {move: office}]
    mixed: [{tell: You arrive with a good deal of ceiling.}, {mark: alarm, by: 2}, {move: office}]
    failure: [{tell: You go in to the thigh and have to climb out.}, {mark: alarm, by: 2}]
