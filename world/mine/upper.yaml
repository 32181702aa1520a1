# The pit head and the top level, where a newcomer can dig. The gallery caves in; the air shaft is
# the other way in and out.
name: The Old Delving

rooms:
  adit:
    name: Mine Mouth
    outdoors: true
    description: >-
      A square black hole goes east into the hill, between heaps of spoil. Coltsfoot is the only
      thing that will grow on them. By the entrance is a board of tally pegs, and a notice that
      says `light torch` before you go in. Hammers are clinking under a roof to the south, and a
      path goes up the hill.
    variants:
      - if: {track: "moor:long-cold", at_least: 3}
        add: The mine's breath has grown a beard of icicles on the lintel.
      - if: {done: cave-in}
        add: Dust is rolling out of the hole, and rubble chokes it to the lintel.
    details:
      hole entrance dust: It breathes out, cold and steady.
      spoil heaps: Rust-red, and still sliding a little.
      board tally: Each miner takes a peg in and brings it out. Two holes have been empty since spring.
      notice: NO LIGHT, NO WAGES. NO WHISTLING. IF THE PROPS TALK, ANSWER WITH YOUR FEET.
      pegs holes: The empty two are side by side. Their sister works under the roof to the south.
      hill path: There is a chimney of sorts at the top, which is the air shaft.
      roof hammers: The dressing floor, where ore is bought and tools are sold.
      lintel icicles: One oak baulk, with a horseshoe on it for the look of the thing.
      rubble: It will be cleared in a few minutes, or sooner if you dig.
    exits:
      east:
        to: gallery
        unless: {done: cave-in}
        refusal: Rubble fills the way. You could `dig rubble`, or wait for the miners to.
      south: dressing-floor
      up: hilltop
    npcs: [foreman]
    items: [{item: torch, count: 4}]
    patches:
      - {herb: coltsfoot, stock: 6, regrow: 5m}

  gallery:
    name: Propped Gallery
    dark: true
    description: >-
      The roof is held up by pit props, and the props by habit. A barrow plank runs east towards
      the ore face. Water trickles away down a shaft with a chain in it, and a crosscut goes
      north into sounder rock.
    details:
      roof: Shale, in leaves, like a book left out in the rain.
      props: Larch, which groans before it breaks. That is what it is chosen for.
      plank: Grooved by one wheel.
      shaft: It goes down to the sump.
      chain: Slimy, but sound.
      water: It tastes of nails.
      crosscut rock: Sandstone. If the roof starts to go, it is as safe that way as outside.
    exits:
      north: crosscut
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
      seam ore face: The best in thirty years, and it is all that holds the hill up.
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
      dome rock: Nothing has fallen here since the world was made.
      ladder: It goes down a good deal further than the mine does.
      shelf camp: A blanket, a stub of chalk, and a great many grey circles. You could `search camp`.
      circles chalk blanket: The last circle has an arrow in it, pointing into the water.
    items: [coffer]
    patches:
      - {herb: pale-cap, name: cluster of pale caps, rare: lantern-cap, stock: 4, regrow: 15m}

  dressing-floor:
    name: Dressing Floor
    outdoors: true
    safe: true
    description: >-
      Under a roof with no walls, women sit in a row breaking big stones into small ones. Water runs
      down a wooden buddle and carries off whatever is not worth having. There is a beam scale at the
      end, and a heap of waste that has never been properly gone through.
    variants:
      - if: {track: "moor:long-cold", at_least: 2}
        add: A child has been posted to keep breaking the ice on the buddle.
    details:
      roof walls: The walls were thought to encourage lingering.
      women stones row: They can hit a walnut without hurting the kernel, and talk the whole time.
      buddle water ice child: Heavy things stay and light things go. Mab says that it is the same with men.
      scale beam: Honest. The women see to that, and they have hammers.
      heap waste: Anyone may `sort waste`, and keep what they find.
    npcs: [mab]

  hilltop:
    name: Air Shaft
    outdoors: true
    description: >-
      A ring of dry stone keeps the sheep from falling down the mine, most years. Warm air comes up
      out of it, and thyme has crept in close. From here you can see a line of sunken places in the
      fields, running dead straight from this hill to the chimneys of the manor.
    variants:
      - if: {track: "moor:long-cold", at_least: 3}
        add: It is the only green spot for miles, and eleven sheep are standing on it.
    details:
      ring stone shaft: Iron staples go down inside. You can `climb down`, with a light.
      sheep: They have the look of regulars.
      air: Tallow, wet rock and pony.
      line places fields hill: Ground sinks like that over a tunnel. No tunnel is on the plans.
      chimneys manor: A mile off, or less for a mole.
    patches:
      - {herb: "crags:thyme", stock: 6, regrow: 5m}

  crosscut:
    name: The Crosscut
    dark: true
    description: >-
      Four ways meet under a roof of good yellow sandstone. The floor is black to the west and grey to
      the east, from what has been dragged over it, and there is lamplight to the north. A spot of
      day shows at the top of the air shaft. In the middle, ladders go down a winze, behind a
      warning.
    details:
      roof sandstone: It rings like a plate. The gallery, south, does not.
      floor: Coal one way and tin the other. Neither roof has ever been known to fall.
      lamplight: The shaftsman's. It has a kettle in it.
      day spot: About the size of a pea.
      ladders winze warning: LOW LEVEL CLOSED BY ORDER OF THE REEVE. BAD AIR. NOTHING THERE. ARMED MEN.
    exits:
      west: coal-drift
      east: tin-stope
      north: cabin
      down: low-level
    climbs:
      shaft: {to: hilltop, name: air shaft, height: 3, description: "Staples, and most of them still in."}

  coal-drift:
    name: Coal Drift
    dark: true
    cramped: true
    description: >-
      The seam is a yard high, and so is the passage. You work lying on your side, with a short pick
      that is kept here on a string. Overhead the shale is printed all over with ferns, finer than
      any that grow now.
    details:
      seam coal passage: Bright as a beetle. You can `hew coal` here without troubling the roof.
      pick string: The string is to find it by when your light goes.
      shale ferns: Nobody can say who put them there, or what they wanted with ferns in the dark.

  tin-stope:
    name: Tin Stope
    dark: true
    description: >-
      The old men followed the lode upward and left a slot like a nave, crossed by stemples that go
      up out of the light. What they missed shows as a brown stain in the end wall. A crust has been
      left on a ledge, and from somewhere in the rock comes a small, patient knocking.
    details:
      lode stain wall tin: Hard, thin and wandering. You could `hew tin`.
      stemples slot: Oak bars, jammed across. They were a ladder for people with longer legs.
      crust ledge: For the knockers. Nobody believes in them, and nobody forgets.
      knocking rock: It comes from below, and it has a pattern. You could `answer knocking`.

  cabin:
    name: Shaftsman's Cabin
    safe: true
    description: >-
      A chamber has been cut square, limed, and furnished with a bench, a lamp and a kettle. Half of
      it is a stall. The plans of the mine are pinned to the wall, and a wicker cage hangs by the door
      with a finch in it, off duty.
    details:
      bench lamp kettle: A good place to `rest`. What is in the kettle would stand a prop up.
      stall: Cleaner than the other half.
      plans wall: >-
        Down the winze is the low level. East of that is the dead end, marked with a skull, and beyond
        it a later hand has drawn a large blank. North is the fall, and a star with a query.
      cage finch: The ninth of that name. When it stops singing, so will you.
      door: There is a hook for one.
    npcs: [shaftsman, pony]

items:
  ore:
    name: lump of iron ore
    description: Red, greasy and heavier than it looks.
    plural: lumps of iron ore
    value: 5
    goods: ore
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
    value: 16
    goods: tools
  mattock:
    name: miner's mattock
    description: A pick at one end and an argument at the other. It helps with any digging or heaving.
    keywords: pickaxe
    value: 22
    goods: tools
    weight: 3
    tool: athletics
    weapon: axes
  lamp:
    name: miner's lamp
    description: A fist of clay and a fat wick, to be stuck on the hat. It outlasts a torch.
    value: 8
    goods: provisions
    weight: 0.3
    supply: light
    die: d10
  coltsfoot:
    name: sprig of coltsfoot
    description: Hoof-shaped leaves, white underneath.
    value: 2
    goods: herbs
    weight: 0.1
  pale-cap:
    name: pale cap
    description: A little dulls pain. A little more dulls everything.
    value: 5
    goods: herbs
    weight: 0.1
  lantern-cap:
    name: lantern cap
    description: It gives just enough light to show that it is there.
    value: 25
    goods: herbs
    weight: 0.1

npcs:
  foreman:
    name: Garrow
    keywords: foreman
    description: Blue scars on his brow, and a habit of glancing upward even out of doors.
    stands: Garrow the foreman stands well clear of the entrance.
    greeting:
      - if: {on: seam, track: seam, at_least: 6}
        unless: {missed: seam}
        say: >-
          Two legs, and dust on both. `fulfill` and I'll call the lads over, or `hew ore` again to
          make surer.
      - say: Take a torch. If the roof starts counting, prop it or run.
    topics:
      roof, seam, work, torch:
        - if: {done: seam}
          say: >-
            It can be worked, as you showed them. It still talks, mind, so `shore props` when you're
            at it.
        - Quiet until you touch the seam. After that, a couple of minutes. `shore props` buys more.
      pegs, quenchers, sump: Two brothers. They'd taken up with the Quenchers, and were forever down the sump.
      cough, sanne, mullein, dust: Sanne, west of the market. Take her some mullein.
      brothers, joss, perrin, tunn, mab: Joss and Perrin Tunn. Their sister's on the dressing floor, south. She's not given up.
      coal and tin ore: Iron's at the face. Coal and tin are off the crosscut, north, and safe. Mab buys.
      silver, reeve, low level: There's no silver. The Reeve had it surveyed, and shut the low level, and built a wing.
      props: Larch. They tell you first.
  mab:
    name: Mab Tunn
    keywords: [woman, sister]
    description: She goes on breaking stones while she talks, and seems to have someone in mind for each.
    stands: Mab Tunn sits nearest the scale, with a hammer.
    greeting:
      - if: {on: pegs, track: pegs, at_least: 8}
        unless: {missed: pegs}
        say: You've found them. I can see that you have. `fulfill`, before I hit something.
      - if: {done: pegs}
        say: They're home, and eating like horses, and I'd forgotten how they go on. Selling?
      - If you've ore, I'll weigh it. If you're going down, I'd like a word.
    topics:
      brothers, joss, perrin, pegs, sump, reeve, work:
        - if: {done: pegs}
          say: Home, and under my feet. I count their pegs every night.
        - >-
          Joss and Perrin. They got religion, and used to go and be cold in the sump. Then one day
          the pegs didn't come back, and the next day the Reeve shut the low level.
      quenchers: Soft in the head. But they never chained anybody up.
      ore, smith: I'll buy it, but a smith will give you more, and give you it back with an edge on.
      waste: Help yourself. We miss a bit when the talk's good.
      brannoch, crosscut, air: >-
        Into the mine, north, and north again. He knows the air down there like his own wife.
    shop:
      sells: [{item: mattock, stock: 2, quality: rough}, {item: lamp, stock: 4}]
      buys: "goods:coal"
      deals_in: ore
  shaftsman:
    name: Old Brannoch
    keywords: [shaftsman, man]
    description: Five feet tall and four across. He came down for a shift some years ago.
    stands: Old Brannoch the shaftsman is combing the pony.
    greeting: Shut the door. There isn't one, but it's manners.
    topics:
      bad air: >-
        East of the low level. You've a minute or so, so keep walking, or `fan air` and win some back.
        There's a way round by the water, if you'd rather drown.
      sump water: Under the sump and up again. Twelve strokes. `dive` and don't stop to think.
      star, fall: >-
        North of the low level, behind the fall. Something came down through the hill before there
        was anyone to duck. It's still there, at the bottom of its hole. It eats picks.
      knocking, knockers, tunn, brothers: Knockers go tap, tap, tap. That's tap-tap, tap, tap-tap. That's a Tunn.
      pony, duchess: Duchess. She's not seen the sun in nine years and doesn't think much of it.
      reeve, barrows: I hear barrows at night, going west. I'm not paid to hear barrows.
    teaches:
      athletics: {up_to: 85, price: 15, say: Legs. It's all legs. The arms are just for holding on to it.}
      axes: {up_to: 85, price: 15, say: "Look at where it wants to split, and then agree with it."}
  pony:
    name: pit pony
    keywords: duchess
    description: Round, grey and blind, with a leather cap against the roof.
    greeting: {do: {tell: She goes through your pockets with more skill than most professionals.}}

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
      - {attempt: hew-ore, repeat: true, hint: "At the face, `hew ore` as often as you dare. Every lump counts."}
      - {attempt: shore-props, hint: "When the roof moves, `shore props`."}
      - {enter: sump, hint: "Go `down` from the gallery, to see whether the sump is rising."}
      - talk: town:smith
        if: {missed: seam}
        settles: weak
        hint: Have the smith vouch for the ore. In the smithy, `talk to hedric`.
    strong:
      - narrate: One by one the miners take their pegs from the board.
      - {reward: hatchet, quality: fine}
      - {teach: athletics, by: 3}
      - pay: 25
      - &mab
        unless: [{on: pegs}, {done: pegs}]
        tell: '"Mab Tunn was asking after you," says Garrow. "South, on the dressing floor."'
    weak:
      - if: {in: town:smithy}
        tell: >-
          Hedric takes off his apron, and comes up to the mine with you to say it to their faces.
      - {move: adit, if: {in: town:smithy}}
      - tell: Three miners go in. The rest say that they will see how those three get on.
      - tell: You have proved it with your lungs.
      - start: dust-lung
      - {reward: hatchet, quality: normal}
      - pay: 15
      - *mab
    miss:
      - tell: >-
          "Poor stuff, and not worth dying for," says a miner. Garrow spits. "They'd believe it
          from Hedric. Go and talk to him."

tracks:
  cave-in:
    name: The Roof
    kind: countdown
    description: It loses a box every half minute, and falls when none is left. Be out by then.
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
      1: {narrate: A prop bursts like a trodden reed. Get out of the gallery.}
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
    stages:
      success: That rang true.
      failure: You cannot tell.
    success: {tell: "It rings, rings, and then knocks like a coffin lid. You chalk the place."}
    mixed: {tell: Some of it sounds worse than the rest.}
    failure: {tell: A piece comes away in your hand. You put it back.}
  hew-ore:
    verb: [hew, mine, dig]
    target: [ore, seam]
    in: face
    skill: athletics
    difficulty: 2
    modifier: 20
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
    stages:
      success: It comes an inch towards upright.
      failure: Your boots plough the floor.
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
    stages:
      success: You open a hole the size of a hat.
      failure: It fills again.
    success:
      - narrate: The rubble slumps, and cold air comes through. The way east is open.
      - reset: cave-in
    mixed: {tell: As much slides down as you take away.}
    failure: [{tell: You drop a good deal of it on yourself.}, {tire: 4}]
  sort-waste:
    verb: [sort, search]
    target: [waste, heap]
    in: dressing-floor
    skill: awareness
    difficulty: 1
    retry: 5m
    begin: "{Actor} {squat/squats} by the heap and {turn/turns} stones over."
    stages:
      success: That one is heavier than it should be.
      failure: Stone. Stone. Stone.
    success: {reward: ore, quality: rough, repeat: true}
    mixed: {reward: "goods:coal", quality: rough, repeat: true}
    failure: {tell: You find a very interesting stone. Mab tells you that it is a stone.}
  hew-coal:
    verb: [hew, mine, dig]
    target: [coal, seam]
    in: coal-drift
    skill: athletics
    difficulty: 1
    modifier: 20
    retry: 30s
    begin: "{Actor} {lie/lies} down to it."
    stages: &hewing
      success: The pick finds the grain.
      failure: Chips go down your neck.
    success: {reward: "goods:coal", count: 3, repeat: true}
    mixed: {reward: "goods:coal", repeat: true}
    failure: {tell: "You make a quantity of dust, and breathe it."}
  hew-tin:
    verb: [hew, mine, dig]
    target: [tin, ore, lode, stain]
    in: tin-stope
    skill: athletics
    difficulty: 3
    modifier: 20
    retry: 30s
    begin: "{Actor} {set/sets} about the lode."
    stages: *hewing
    success: {reward: "goods:tin-ore", quality: fine, repeat: true}
    mixed: {reward: "goods:tin-ore", repeat: true}
    failure: {tell: The lode goes one way and you go the other.}

triggers:
  roof-explained:
    when: {attempt: hew-ore}
    once: character
    do:
      tell: >-
        You have woken the roof. It loses a box every half minute and falls when none is left, so
        `shore props` or be gone by then.
