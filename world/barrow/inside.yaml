# Three ways in, two ways past the pit, and then a cold that will not let anyone linger.
rooms:
  creep:
    name: The Creep
    dark: true
    cramped: true
    description: >-
      The roof comes down until you are on your knees, which is the idea. Along both walls are the
      outlines of hands, hundreds of them, blown in red ochre. The passage runs west. From this side,
      the slab to the east will turn at a touch.
    details:
      passage: It was built to make you arrive politely.
      roof knees: Polished by the backs of heads.
      hands walls ochre outlines: All sizes. Low down, there is one that had to be held still.
      slab: There is a hand on that too, just where you should push.
    exits:
      east: horns
      west: crossing

  crossing:
    name: Under the Capstone
    dark: true
    description: >-
      You can stand up here, under a capstone like a thundercloud. There is a low doorway on each
      side. The north one has colour in it. The south one smells strongly of bear, and has been rubbed
      smooth by something wider than itself. Westward the floor is suspiciously well swept.
    details:
      capstone: There is a stone shell in it, and somebody has given the shell a face.
      doorway colour: Red, black and yellow, as fresh as fruit.
      bear smell: White hairs are caught in the lintel. She will attack anyone she sees.
      floor: Nothing has walked on it for a long time, even the mice.
    cover: 10
    exits:
      north: painted-room
      south: den
      west: pit-edge

  painted-room:
    name: The Painted Room
    dark: true
    description: >-
      A procession goes round the walls, and moves when your light does. There are elk, boats, and a
      thing with a tail falling on a hill. At the end a woman in a black cap sits by a fire, and then
      there is one more picture, in charcoal, by somebody who was not a painter. A smoke hole shows
      far overhead.
    details:
      procession walls paintings: It is a history. You could `study paintings`.
      elk boats: The elk are done with love, and the boats from hearsay.
      thing tail hill: You know that hill. It has a mine in it now.
      woman cap fire: She is holding out a coal to someone. In every picture, she is holding out a coal.
      picture charcoal: Forty stick figures, running. Under it, in the hold's own letters, WE WILL BRING IT BACK.
      hole smoke: Too high and too smooth.
    exits:
      west: ossuary

  ossuary:
    name: The Sorting Room
    dark: true
    description: >-
      They did not keep their dead in one piece. Skulls are on one shelf and shins on another, all
      clean and tidy, like a good larder. The diggers' burrow has broken in to the north, and spoiled
      the ribs. In the west wall is a gap a foot wide, through which the bones were passed further in.
    details:
      skulls shelf shins bones: The skulls all face the same way, west, like people round a fire.
      ribs burrow: Somebody has tried to put them back, and has some left over.
      gap wall: It goes round behind the pit. You could `thread gap`, if you are good at mazes.
    items: [cist]
    exits:
      north: {to: burrow, back: south}

  burrow:
    name: The Diggers' Burrow
    dark: true
    cramped: true
    description: >-
      It goes in from the east, loses its nerve, and turns south. The roof is clay and dribbles. A
      spade is stuck in the floor at the bend, with a hat on it.
    details:
      roof clay floor: Held up by bedposts and the diggers' not having sneezed.
      spade hat bend: NOLL, it says on the handle. The hat has been bitten.
    cover: 15
    exits:
      east: diggings
    items: [torch]

  den:
    name: The Bear's Room
    dark: true
    description: >-
      This was where they left the gifts, and a bear has been sleeping on them for thirty winters.
      Bracken, fur and amber are trodden into one great mattress. Claws have scored the wall to twice
      your height. A stone kist stands at the back, where she uses it to scratch on.
    details:
      gifts bracken fur amber mattress: Worth a farm, if you could get the bear out of it.
      claws wall: The lowest marks are a cub's. She was born here.
    cover: 15
    items: [kist]
    npcs: [bear]

  pit-edge:
    name: The Swept Floor
    dark: true
    description: >-
      The passage goes on west, wide and level and inviting. One of its flagstones has tipped on an
      axle and stuck, showing that there is nothing under any of them. A ledge about as wide as a book
      runs along one wall. Beyond, a stair goes down, and glitters.
    details:
      passage flagstones axle: Some bear weight, and there is a pattern to it. You could `test flagstones`.
      ledge wall: You could `edge along ledge`. Or it is five strides, if you would rather `leap pit`.
      pit nothing: Twice your height, and not spiked. They only wanted you to think.
      stair: Ice.
    exits:
      west:
        to: stair
        oneway: true
        if: {flag: knows-flagstones}
        refusal: The floor is a trap. You could `test flagstones`, `edge along ledge` or `leap pit`.

  pit:
    name: The Thinking Place
    dark: true
    description: >-
      You are at the bottom of a smooth stone bottle, on a heap of very old heather. There is a seat.
      Opposite the seat somebody has painted a person with their head in their hands. Notches go up one
      side, and a drain leads off at floor level, for those who have thought better of it.
    details:
      bottle heather heap: They padded it. They were not unkind people.
      seat person: It is a good likeness.
      drain: Type `drain` to crawl out by it. It ends in the open air.
    exits:
      drain: {to: horns, oneway: true}
    climbs:
      notches: {to: pit-edge, name: line of notches, height: 3, description: They are just where you want them.}

  stair:
    name: The Ice Stair
    dark: true
    description: >-
      Forty steps go down, each under a hand's depth of clear ice. The cold comes up them like a smell.
      Frozen into the steps are things dropped by people leaving in a hurry: a mitten, a spoon, a
      child's shoe. Eastward a counterweight will hold the flagstones level for anyone going out.
    details:
      steps ice: It is best done sitting. Below, you will have only a few minutes' warmth.
      mitten spoon shoe things: The spoon is of a pattern that the hold still uses.
      counterweight flagstones: Leaving was never discouraged.
    exits:
      east: {to: pit-edge, oneway: true}
      down: mere

  mere:
    name: The Black Mere
    dark: true
    description: >-
      The barrow was built over a cave, and the cave has a lake in it, frozen to the bottom. Fish hang
      in the ice at all depths, pointing west. Your breath falls at your feet with a small tinkle.
      There is an opening to the north with soot over it, and to the west a row of shapes.
    details:
      lake ice cave barrow mere: It ticks.
      fish: Blind and white. It happened between one flick and the next.
      breath: You could `stamp feet` to keep the blood moving.
      opening soot: A workshop.
      shapes row: They are sitting down.
    exits:
      north: old-forge
      west: sitters

  old-forge:
    name: The First Forge
    dark: true
    description: >-
      It is only a hollow in the floor, a flat stone and a heap of round ones, graded by size. With
      these, somebody beat a piece of a star into a hat. Their seat is worn into the rock. What was
      left over is still on the flat stone, under a skin of ice.
    details:
      hollow floor stones heap: Each hammer has been used until it was too small, and then kept.
      seat rock: Two hollows, side by side. It took more than one lifetime.
      piece star ice skin offcut: Star-iron. You could `chip ice` to get it out.
      hat: It is not here. That is the whole trouble.

  sitters:
    name: The Hall of Sitters
    dark: true
    description: >-
      They sit along both walls with their knees drawn up and their hands held out, sixty or seventy
      of them, in furs, glazed. They were not buried. They came down here when the fire was taken,
      to be where it had been. There is one gap in the row, and a doorway to the west.
    details:
      sitters them furs hands walls: None of them looks angry. They look like people waiting for a kettle.
      gap row: It is Aud's, when she has finished. You could `keep vigil` in it.
      doorway: They are all facing it.
      fire: There is none. Every hand is held out to it.
    exits:
      west: hearth

  hearth:
    name: The First Hearth
    dark: true
    description: >-
      The room is round, and small, and plainly somebody's kitchen. She sits on the far side, brown as
      a saddle and bareheaded, with a pair of wooden tongs in her lap. In front of her is a ring of
      stones, scraped clean. Kindling has been laid ready beside it, and renewed every year.
    variants:
      - if: {done: fire}
        description: >-
          The room is round, and small, and plainly somebody's kitchen. She sits on the far side, brown
          as a saddle, with a black cap on her head and wooden tongs in her lap. In the ring of stones
          a fire about as big as a hen is getting on with its work. The walls have begun to drip.
    details:
      her she woman queen: She had been dead two thousand years when they took her hat. It still seems rude.
      tongs lap: One hand is a little raised, as if to say that there was plenty for everybody.
      ring stones fire: You can see the marks of the shovel.
      kindling: Birch bark and heather. It only wants a coal.
      walls kitchen room: There is a peg for the hat.
      cap hat helm: Black, dimpled iron. Her brow still has the mark of its rim.

npcs:
  bear:
    name: old white bear
    description: Yellow-white, rheumy and as big as a hayrick. She has never met anything that she had to go round.
    stands: An old white bear lies across the room, breathing like a tide.
    greeting: {do: {tell: She opens one eye. It is a good time to stop.}}
    skills: {awareness: 35}
    temper: savage
    prowess: 70
    natural: claws
    heft: heavy
    toughness: 24
    hostile: true
    loot: [bearskin, "goods:sinew", "goods:tallow"]
    renew: 20m
    tells:
      reckless: "{The actor} stands up, and goes on standing up."
      steady: "{The actor} swings her head from side to side."

tracks:
  warmth:
    name: Warmth
    kind: countdown
    size: 6
    description: The cold under the barrow takes it, a little at a time. Go up the stair to get it back.
    rooms: [mere, old-forge, sitters, hearth]
    every: 45s
    cap: 2
    reset: 20s
    moves:
      - {attempt: stamp-feet, repeat: true, hint: "`stamp feet` to win some back."}
    steps:
      4: {narrate: You cannot feel your ears.}
      2: [{narrate: "You have stopped shivering, which is not good news."}, {tire: 6}]
      1: {narrate: The sitters seem to have moved up to make room.}
      0:
        - tell: You sit down for a moment. You wake on a sledge, being sworn at in a dead language.
        - {wound: wound, part: left arm}
        - move: bothy
        - reset: warmth

attempts:
  study-paintings:
    verb: [study, decipher]
    target: [paintings, procession, pictures, walls]
    in: painted-room
    skill: lore
    difficulty: 3
    begin: "{Actor} {walk/walks} slowly round the walls."
    stages:
      success: You begin to see who is who.
      failure: "The light jumps, and the elk all move."
    success:
      tell: >-
        Everyone who came was given a coal, and the fire was never the less. It did not need guarding,
        or owning, or putting out. It needed sharing, and to be kept in at home.
    mixed: {tell: "It is about a fire, and about giving bits of it away. The elk may be a digression."}
    failure: {tell: You have been going round backwards. It ends with everyone getting into boats.}
  test-flagstones:
    verb: [test, probe]
    target: [flagstones, floor]
    in: pit-edge
    skill: awareness
    difficulty: 4
    begin: "{Actor} {try/tries} each stone with a toe."
    stages:
      success: That one is solid. So the next is two along.
      failure: That one nods.
    success: &over [{tell: You are across.}, {move: stair}]
    mixed: &barely [{tell: "You are across, by the fingernails."}, {tire: 6}, {move: stair}]
    failure: &fallen [{tell: The floor turns over like a page.}, {wound: bruise}, {move: pit}]
  edge-along:
    verb: [edge, traverse]
    target: [along ledge]
    in: pit-edge
    skill: climbing
    difficulty: 4
    begin: "{Actor} {put/puts} a cheek to the wall, and {start/starts} sideways."
    stages:
      success: "Slide, and close up. Slide, and close up."
      failure: The wall seems to be pushing back.
    success: *over
    mixed: *barely
    failure: *fallen
  leap-pit:
    verb: [leap, jump]
    target: [pit, across]
    in: pit-edge
    skill: athletics
    difficulty: 5
    stamina: 4
    begin: "{Actor} {go/goes} back as far as there is, and {run/runs}."
    stages:
      success: You are going faster than you knew you could.
      failure: You are on the wrong foot.
    success: *over
    mixed: *barely
    failure: *fallen
  thread-gap:
    verb: [thread, enter, crawl]
    target: [gap, maze]
    in: ossuary
    skill: wayfinding
    difficulty: 3
    begin: "{Actor} {go/goes} into the gap sideways, counting turnings."
    stages:
      success: The draught is stronger this way.
      failure: This is more shins.
    success: [{tell: "Left at the kneecaps, and keep the draught on your face."}, {move: stair}]
    mixed: [{tell: You pass the same jawbone three times before it lets you go.}, {tire: 6}, {move: stair}]
    failure: [{tell: "After a long time you see a light. It is the one that you came in by."}, {tire: 4}]
  stamp-feet:
    verb: [stamp, warm]
    target: [feet, myself]
    in: [mere, old-forge, sitters, hearth]
    skill: athletics
    difficulty: 1
    stamina: 3
    begin: "{Actor} {stamp/stamps} and {flail/flails}."
    stages:
      success: Pins and needles.
      failure: Nothing below the knee.
    success: {tell: "Your feet come back, complaining."}
    mixed: {tell: You hear them hit the ground.}
    failure: {tell: "You sweat, and it freezes."}
  chip-ice:
    verb: [chip, hew, break]
    target: [ice, star-iron, offcut]
    in: old-forge
    skill: axes
    difficulty: 4
    stamina: 3
    begin: "{Actor} {choose/chooses} a hammer stone."
    stages:
      success: "A crack runs in, white."
      failure: The stone bounces.
    success: &offcut
      - {tell: You have had what there was. The rest is under the mine., if: {flag: had-offcut}}
      - reward: goods:star-iron
      - set: had-offcut
    mixed: *offcut
    failure: {tell: The ice is harder than the stone.}
  keep-vigil:
    verb: [keep, sit]
    target: [vigil, gap]
    in: sitters
    skill: lore
    difficulty: 3
    begin: "{Actor} {sit/sits} down in the gap, and {hold/holds} out both hands."
    stages:
      success: Your breathing slows to theirs.
      failure: You keep thinking about your feet.
    success: {tell: You understand that they did not think it was stolen. They thought that it was late.}
    mixed: [{tell: You last until your neighbour's sleeve freezes to yours.}, {mark: warmth}]
    failure: [{tell: It is really very comfortable.}, {mark: warmth, by: 2}]

flags:
  had-offcut: character
  knows-flagstones: character

triggers:
  pattern-seen:
    when: {enter: stair}
    unless: {flag: knows-flagstones}
    do:
      - tell: From this side the sound flagstones are marked. You will be able to walk across again.
      - set: knows-flagstones

  bear-ahead:   # told as well as described, for those who come without a light
    when: {enter: crossing}
    do: {tell: Something huge is breathing to the south. It will attack anyone that it sees.}
