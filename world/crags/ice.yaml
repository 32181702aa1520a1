# Beyond the notch: the journey over the ice, and the end of the founders' story.
flags:
  debt-paid: world        # so that a party of heroes cannot turn the doom back more than once a day

rooms:
  notch:
    name: The Notch
    description: >-
      The path tops out between two horns of rock, and the cold leans on you like a cow. Southward
      there is no more green. A line of iron stakes goes down into a waste of stones and up on to
      the ice, and that is the White Stair. A beehive cell has been built against the rock, with a
      way in at the bottom.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        add: The ice has come up to the last stake but three, and you can hear it chewing.
      - if: {flag: debt-paid}
        add: Far out on the ice, a thread of smoke is going straight up.
    details:
      horns rock: The wind has worn them to the same note.
      iron stakes line stair: >-
        The founders put them in on the way down, so as to find the way back. Take rations, more
        than one packet.
      waste stones ice: It is not white, close to. It is grey and blue, and it groans.
      beehive cell: No mortar, and no chimney either.
      path: North, and down, and warmer with every step.
      smoke: >-
        Only someone with a fire could make any, and there has been nobody out there with one for
        three hundred years, unless lately.
    exits:
      in: cell
    items: [rations]

  cell:
    name: Oswin's Cell
    outdoors: false
    safe: true
    description: >-
      The walls close in overhead, and every stone of them is written on in charcoal. Lines run from
      one note to another, and all end at a drawing of twelve houses, three of them empty. A goat
      serves as stove. There is a heap of bracken where a guest may `rest`.
    details:
      walls stones notes charcoal lines: >-
        TWELVE SEATS AT THE OAK. WHY? And across the room, WHO IS THE SALT FOR?
      drawing houses: Nine have smoke coming out, done with a curly stroke, as a child would.
      goat stove: She is called Prudence, as a reproach.
      bracken heap: The goat has had the best of it.
    npcs: [oswin]

  moraine:
    name: The Moraine
    description: >-
      The ice has shovelled up a range of hills out of broken stone, and every piece is loose. The
      stakes go over them, bent flat. You can `journey` on, and `fulfill` when the end is in reach,
      or give up and go north to the notch.
    variants:
      - if: &bitter {track: moor:long-cold, at_least: 3}
        add: The hills are moving, a pebble at a time.
    details:
      hills stone: Nothing has had time to grow on them.
      stakes: Each has a rag of sealskin on it, tied at the height of a child's reach.
      ice: It is under the stones too.
    exits: &back
      north: {to: notch, oneway: true}

  crevasses:
    name: The Blue Doors
    description: >-
      The ice is split from side to side, again and again, and each crack goes down through blue to
      black. Bridges of old snow cross some of them. A sledge is jammed in one, a long way down,
      still loaded. You can `journey` on, or turn back north.
    variants:
      - if: *bitter
        add: New snow has hidden which are bridges and which are only lids.
    details:
      ice cracks crevasses: >-
        Water is running at the bottom, with a sound like people in another room.
      bridges snow: The sagging ones are honest, at least.
      sledge: Firewood, corded and tarred. It was going south. So somebody did try.
    exits: *back

  icefall:
    name: The Icefall
    description: >-
      Here the glacier goes over a step, and breaks into towers as big as the Hearth Hall. They
      lean. Now and then one makes up its mind. Steps were cut through here once, and the ice has
      carried them off in order, so that they go by overhead. You can `journey` on, or turn back
      north.
    variants:
      - if: *bitter
        add: The towers are falling as often as a slow drum.
    details:
      towers glacier: It is best to go under them early, quickly and without remarks.
      steps: Short ones, cut by people carrying children.
      ice: It is never quiet.
    exits: *back

  white-field:
    name: The White Field
    description: >-
      Above the icefall it is perfectly flat, and there is nothing at all. You are the only upright
      thing under the sky, until you see another, and it is the last stake. Beyond it is a speck
      with corners. You can `journey` on to be surer, `fulfill` to make for it, or turn back north.
    variants:
      - if: *bitter
        add: The snow is blowing outwards from the speck, in all directions.
    details:
      stake: The first that they put in. There are handprints in the rust, of two sizes.
      speck corners: Nothing in nature is that shape.
      sky: Nearly black, straight up.
      icefall: Behind you, and already too small to have been so much trouble.
      snow: It comes down from behind the notch, and up here it is never far off.
    exits: *back

  waiting-place:
    name: The Waiting Place
    safe: true
    description: >-
      An island of rock stands out of the ice, with three stone houses on it, built in a hurry.
      Their doors all face north. Two are empty, and their roof beams have been taken out. The third
      has been swallowed to the eaves by a wave of blue ice. A long smooth slide goes back north,
      for those who have finished here.
    variants:
      - if: {done: debt}
        add: The ice has drawn back from the third house, and is dripping.
    details:
      island rock: There is a seat worn in the north end of it, where somebody kept a lookout.
      houses doors beams stone roof: They burned the sledges, then the roofs, and then all moved in together.
      wave ice: >-
        A yard thick over the door. You could `cut ice`, or climb the wave to the smoke hole.
      slide: It comes out under the notch, and you could not get up it again.
      third eaves: You can see the door through the ice. It has a latch string, left out.
    exits:
      north: {to: notch, oneway: true}
    items: [torch]
    climbs:
      wave:
        name: ice wave
        to: smoke-hole
        height: 11
        ledges: {5: ice-shelf}
        wet: true
        description: It overhangs at the top, like any wave.

  ice-shelf:
    name: In the Wave
    description: >-
      A hollow has melted in the face of the ice, just big enough to kneel in. The wall is as clear
      as water. A fathom inside it hangs a snow bunting with its wings open, and beyond that, dimly,
      you can see down through the rafters into a room.
    details:
      hollow wall ice: It is like being inside an eye.
      bunting bird wings: It has a straw in its beak. It was spring, then.
      rafters room: There are people in it, sitting in a ring.

  smoke-hole:
    name: The Smoke Hole
    description: >-
      The crest of the wave is level with the ridge of the third house. One hole has stayed open in
      it, as round as a well, and the cold comes up out of it so steadily that it has a shape. All
      the wind on the moor starts here. It is a short drop down.
    details:
      crest ridge wave house: The thatch is sealskin, weighted with stones.
      hole well: There is hardly any soot on it.
      cold wind: It does not feel like hatred. It feels like a door left open for someone.
    exits:
      down: {to: last-house, oneway: true}

  last-house:
    name: The Third House
    outdoors: false
    description: >-
      Blue light comes through the walls. Eighteen people sit round a hearth, with the children in
      the middle, and frost has furred them all to the same soft shape. The fire is laid. They kept
      back enough to lay it properly, shavings and sticks and one last rafter, so that it would be
      ready when the others came. The door can be forced from inside, and leads out.
    variants:
      - if: {done: debt}
        description: >-
          Eighteen people sit round a hearth, with the children in the middle, and a small fire is
          burning in it. The frost has gone from their faces. They look like anyone in the hold, and
          like several people in particular. Water ticks from the eaves, and the door stands open to
          let you out.
    details:
      people children faces: >-
        One place in the ring is empty, and a small one. She had been sent to ask.
      hearth fire shavings sticks rafter: They could have had one more warm night out of it.
      walls light frost eaves water: >-
        Three names are cut over the door, in the same hand as the slab in the chapel.
      door names: ASKE. MERRIN. TOLLE. You could `call names`.
    exits:
      out: {to: waiting-place, oneway: true}

items:
  fire-pot:
    name: Hearthward's firepot
    keywords: [pot, coal, ember]
    description: >-
      A clay pot in a wicker jacket, with a coal of the Ember asleep in moss. Ysolt has tied the lid
      on with her own hair ribbon.
    weight: 1
  latecomer:
    name: Latecomer
    keywords: [axe, ice]
    description: >-
      An ice axe of black star-iron, that stood inside the door of the third house, where a guest
      would leave it. It bites ice, rock and anything else, and the haft is never cold.
    weight: 1.5
    value: 300
    goods: [weapons, tools]
    weapon: axes
    tool: climbing

npcs:
  oswin:
    name: Oswin
    keywords: [hermit, man]
    description: >-
      He was clerk of the hold's records until he noticed something in them. That was thirty years
      and six toes ago.
    stands: Oswin the hermit is writing on the wall, in a gap between two other thoughts.
    greeting:
      - if: {done: debt}
        say: I have washed the walls. I thought that I might take up the flute.
      - if: {missed: debt}
        say: >-
          Three hundred years, and you expected them to come round in an afternoon? Go back and
          `keep vigil`.
      - A visitor! Mind the goat. Have you ever counted the stones at the Moot Oak?
    topics:
      stones: &oswin-stones >-
        Twelve households came over the ice, and their fire died. Nine went ahead to find more. They
        found it, on Cold Howe. And then it was so very nice and warm.
      houses, households, oak, founders, fire, howe: *oswin-stones
      causeway: It points here. They got a bowshot of it built.
      cold: >-
        It comes from one place, and it has been getting worse for three centuries. I do not say
        that it is them. I say that if I had been left, I should be hard to ignore.
      quenchers, debt: >-
        They remember that there is a debt, and have forgotten to whom. So they pay it to the
        weather.
      salt, saltby, roll: Somebody has a standing order at Saltby. Go and read the roll.
      stair: &oswin-stair >-
        From the notch, `journey`. It is formidable, and there is nothing to eat. The way home is a
        slide.
      ice, notch, slide: *oswin-stair
      goat: She came for a night, eleven years ago.
    teaches:
      lore: {up_to: 92, price: 10, say: "Never mind what it says. Ask who paid for the ink."}

journeys:
  white-stair:
    name: The White Stair
    rank: formidable
    description: Up the glacier, by the founders' stakes.
    from: notch
    to: waiting-place
    waypoints: [moraine, crevasses, icefall, white-field]
    difficulty: 2
    perils:
      - - tell: >-
            The snow opens under one leg, and you look down past your own boot at a great deal of
            blue.
        - tire: 8
      - - tell: A block the size of a bed goes by, and a piece the size of a loaf does not.
        - wound: wound
      - - tell: Cloud comes down, and you sit in it for a day, eating.
        - take: rations
      - - tell: You notice that your hand has stopped hurting, and know that for bad news.
        - {wound: bruise, part: right arm, unless: {carrying: wood:wolfskin}}
    strong:
      tell: The wind drops as you come up to the rock, like a dog that has been expecting you.
    weak:
      - tell: You do the last mile on your knees, with your eyes frozen shut.
      - tire: 15
    miss:
      tell: >-
        The speck is a boulder. But from beside it you can see another stake, well off to the left.
    moves:
      - journey: white-stair
        if: {missed: white-stair}
        settles: weak
        hint: Make for the other stake. One more good leg will do it, so `journey`.

triggers:
  top-of-the-widow:
    when: {enter: widow-head}
    once: character
    do:
      - tell: >-
          Not many have stood here. It is some time before you can make your hands let go and enjoy
          it.
      - {teach: climbing, by: 1}

attempts:
  cut-ice:
    verb: [cut, chop, hack, break]
    target: [ice, door, wave]
    in: waiting-place
    skill: axes
    difficulty: 6
    stamina: 4
    begin: "{Actor} {start/starts} cutting towards the door of the third house."
    stages:
      success: A slab as big as a door slides off.
      failure: The blow rings, and leaves a white dot.
    success:
      - tell: The last of it falls inwards. The door was not barred.
      - move: last-house
    mixed:
      - tell: It takes all day, and most of the skin of your hands.
      - tire: 12
      - move: last-house
    failure:
      - tell: The ice heals nearly as fast as you cut it.
      - tire: 6
