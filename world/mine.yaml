name: The Old Delving

rooms:
  adit:
    name: Mine Mouth
    description: >-
      A square black hole goes east into the hill, between heaps of spoil. Coltsfoot is the only
      thing that will grow on them. By the entrance is a board of tally pegs, and a notice that
      says `light torch` before you go in.
    variants:
      - if: {done: cave-in}
        add: Dust is rolling out of the hole, and rubble chokes it to the lintel.
    details:
      hole: It breathes out, cold and steady.
      spoil: Rust-red, and still sliding a little.
      board: Each miner takes a peg in and brings it out. Two holes have been empty since spring.
      notice: NO LIGHT, NO WAGES. NO WHISTLING. IF THE PROPS TALK, ANSWER WITH YOUR FEET.
      rubble: It will be cleared in a few minutes, or sooner if you dig.
    exits:
      east:
        to: gallery
        unless: {done: cave-in}
        refusal: Rubble fills the way. You could `dig rubble`, or wait for the miners to.
    npcs: [foreman]
    items: [{item: torch, count: 4}]
    patches:
      - {herb: coltsfoot, stock: 6, regrow: 5m}

  gallery:
    name: Propped Gallery
    dark: true
    description: >-
      The roof is held up by pit props, and the props by habit. A barrow plank runs east towards
      the ore face. Water trickles away down a shaft with a chain in it.
    details:
      roof: Shale, in leaves, like a book left out in the rain.
      props: Larch, which groans before it breaks. That is what it is chosen for.
      plank: Grooved by one wheel.
      shaft: It goes down to the sump.
      chain: Slimy, but sound.
    exits:
      west: adit
      east: face
      down: sump

  face:
    name: Ore Face
    dark: true
    description: >-
      The gallery ends at a seam of red ore as thick as a mattress. Picks lie where they were
      dropped. Above the seam runs a crack, with a wooden wedge in it to show whether it is moving.
    details:
      seam: The best in thirty years, and it is all that holds the hill up.
      picks: Their owners left quickly, and have not asked for them back.
      crack: You could post a loaf in it.
      wedge: It is loose.

  sump:
    name: The Sump
    dark: true
    description: >-
      Black water lies without a ripple under a dome of sound rock. Pale caps grow on a drowned
      ladder. On a dry shelf, somebody once made a camp and meant to come back to it.
    details:
      water: Your light goes in and does not come out.
      dome: Nothing has fallen here since the world was made.
      ladder: It goes down a good deal further than the mine does.
      shelf: A blanket, a stub of chalk, and a great many grey circles.
    items: [coffer]
    patches:
      - {herb: pale-cap, name: cluster of pale caps, rare: lantern-cap, stock: 4, regrow: 15m}

items:
  ore:
    name: lump of iron ore
    description: Red, greasy and heavier than it looks.
    weight: 2
  coffer:
    name: rusted coffer
    description: Too heavy with rust and wet to shift.
    fixed: true
    lock: normal
    jam: 3m
    relock: 10m
    items: [hair-rope]
  hair-rope:
    name: horsehair rope
    description: Thin, black and beautifully laid.
    quality: fine
    tool: climbing
  coltsfoot:
    name: sprig of coltsfoot
    description: Hoof-shaped leaves, white underneath.
    weight: 0.1
  pale-cap:
    name: pale cap
    description: A little dulls pain. A little more dulls everything.
    weight: 0.1
  lantern-cap:
    name: lantern cap
    description: It gives just enough light to show that it is there.
    weight: 0.1

npcs:
  foreman:
    name: Garrow
    keywords: foreman
    description: Blue scars on his brow, and a habit of glancing upward even out of doors.
    stands: Garrow the foreman stands well clear of the entrance.
    greeting: Take a torch. If the roof starts counting, prop it or run.
    topics:
      roof: Quiet until you touch the seam. After that, a couple of minutes. `shore props` buys more.
      pegs: Two brothers. They'd taken up with the Quenchers, and were forever down the sump.
      cough: Sanne, west of the market. Take her some mullein.

quests:
  seam:
    name: The Red Seam
    rank: dangerous
    description: Prove to the miners that the seam can be worked.
    offered_by: foreman
    offer: >-
      "My lot won't go in until they've seen someone come out. Sound the roof, cut some ore, and
      walk back here with the same number of legs."
    fulfill_in: adit
    moves:
      - {attempt: sound-roof, hint: "In the gallery or at the face, `sound roof`."}
      - {attempt: hew-ore, repeat: true, hint: "At the face, `hew ore`, as often as you dare."}
      - {attempt: shore-props, hint: "When the roof moves, `shore props`."}
      - {enter: sump, hint: See whether the sump is rising.}
      - talk: town:smith
        if: {missed: seam}
        hint: Have the smith vouch for the ore. In the smithy, `talk to hedric`.
    strong:
      - narrate: One by one the miners take their pegs from the board.
      - {reward: hatchet, quality: fine}
      - {teach: athletics, by: 3}
    weak:
      - narrate: Three miners go in. The rest say that they will see how those three get on.
      - tell: You have proved it with your lungs.
      - start: dust-lung
      - {reward: hatchet, quality: normal}
    miss:
      - tell: >-
          "Poor stuff, and not worth dying for," says a miner. Garrow spits. "They'd believe it
          from Hedric. Go and talk to him."

tracks:
  cave-in:
    name: The Roof
    kind: countdown
    description: Be out of the gallery before it reaches nothing.
    rooms: [gallery, face]
    dormant: true
    every: 30s
    cap: 1
    reset: 3m
    moves:
      - {attempt: shore-props, repeat: true, hint: "`shore props` to win time."}
      - {attempt: hew-ore, result: failure, repeat: true}
    steps:
      3: {narrate: Grit patters on your shoulders.}
      2: {narrate: "A prop groans, and the next one takes it up."}
      1: {narrate: A prop bursts like a trodden reed. The way out is west.}
      0:
        - tell: The hill sits down. Some time later, hands pull you out by the ankles.
        - wound: wound
        - start: dust-lung
        - move: adit
  dust-lung:
    name: Dust Lung
    kind: recovery
    description: A cough that spoils everything you try. Time, rest or the healer will clear it.
    dormant: true
    every: 3m
    penalty: 5
    steps:
      0: {tell: "You bring up something like a slate, and can breathe again."}

attempts:
  sound-roof:
    verb: [sound, tap]
    target: roof
    in: [gallery, face]
    skill: awareness
    difficulty: 1
    begin: "{Actor} {tap/taps} along the roof and {listen/listens}."
    success: {tell: "It rings, rings, and then knocks like a coffin lid. You chalk the place."}
    mixed: {tell: Some of it sounds worse than the rest.}
    failure: {tell: A piece comes away in your hand. You put it back.}
  hew-ore:
    verb: [hew, mine, dig]
    target: [ore, seam]
    in: face
    skill: athletics
    difficulty: 2
    stamina: 3
    begin: "{Actor} {take/takes} up a pick and {swing/swings} at the seam."
    stages:
      success: The pick bites deep.
      failure: The pick rings off, and you feel it in your elbows.
    success:
      - {reward: ore, quality: fine, repeat: true}
      - start: cave-in
    mixed:
      - {reward: ore, repeat: true}
      - start: cave-in
    failure:
      - tell: You get no ore, but the wedge drops out of the crack.
      - start: cave-in
  shore-props:
    verb: [shore, brace]
    target: [props, roof]
    in: [gallery, face]
    skill: athletics
    difficulty: 1
    if: {on: cave-in}
    refusal: The props are quiet. Leave them so.
    begin: "{Actor} {put/puts} a shoulder to a leaning prop."
    success: {narrate: "The prop grinds upright, and the roof thinks again."}
    mixed: {narrate: The prop gets no worse.}
    failure: {narrate: The prop kicks out.}
  dig-rubble:
    verb: dig
    target: rubble
    in: adit
    skill: athletics
    difficulty: 1
    if: {done: cave-in}
    refusal: The way is clear.
    success:
      - narrate: The rubble slumps, and cold air comes through. The way east is open.
      - reset: cave-in
    mixed: {tell: As much slides down as you take away.}
    failure: [{tell: You drop a good deal of it on yourself.}, {tire: 4}]
