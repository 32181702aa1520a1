# The drains join the well, the lock-up, the alehouse cellar and the river. Only the warren is
# dangerous, and three people and a sign say so.
rooms:
  great-drain:
    name: The Great Drain
    dark: true
    description: >-
      A brick barrel runs north under the hold, with a ledge for walking and a stream for everything
      else. Pipes dribble into it from overhead, each with its street chalked beside it. To the west
      is a dry side passage, where somebody has put down a mat.
    details:
      brick barrel: Every one is stamped with a flame. They were proud of this.
      ledge: Eighteen inches wide, and you are grateful for each.
      stream: You can tell what day it is by it. Today is washing.
      pipes street chalk: CINDER ST. MARKET. ALDERMAN (STAND CLEAR).
      mat: It says WELL?
      passage: Swept, and with a smell of brandy.
      drain: The founders allowed for a much bigger town, or a much worse one.
    exits:
      north: crossing
      west: the-dry

  crossing:
    name: Drain Crossing
    dark: true
    description: >-
      Four drains meet under a dome, and your breath comes back to you from all of them. A brown
      stain runs along one wall. Water drips to the north, and iron creaks to the northeast; there
      is a glimmer to the southeast, and a stink to the west. Over the east arm is daubed RATS. NO,
      REALLY.
    details:
      dome drains water: A cart goes over, and you realise that you are under the market.
      stain: The colour of strong tea. It is going towards the well.
      wall: Furred with white crystals, which you do not taste.
      rats: The paint has run, and the painter evidently did. They will attack anyone who goes east.
      arm: Small bones have been pushed out of it, tidily.
      glimmer: A candle, and somebody singing flat.
      sign: RATS. NO, REALLY. It is over the east arm.
    exits:
      north: cistern
      northeast: sluice-chamber
      west: culvert
      southeast: toshers-nook
      east: gnawed-arch

  cistern:
    name: The Cistern
    description: >-
      A coin of daylight lies on a round black pool, and the bucket comes down through it now and
      then like a judgement. Rungs go up the shaft to the square. An overflow leads south into the
      dark, and lately it has been flowing the wrong way.
    variants:
      - if: {flag: town:knows-conduit}
        add: In the west wall you can make out the slab that turns.
    details:
      daylight: With Ibbot's head in it, very small.
      pool water: It is full of pins, thrown in by people who wanted something.
      bucket: Stand to one side.
      rungs: Cold, wet and all present.
      overflow: You will need to `light torch` beyond here.
      slab: One stone is cleaner round the edges than the rest. The founders' plan might say why.
      shaft: Forty feet of wet stone, with ferns near the top.
      wall: Dressed blocks, and one of them a slab.
    exits:
      west:
        to: conduit
        if: {flag: town:knows-conduit}
        refusal: The wall looks solid. There is a plan of the drains over the Moot Hall.

  conduit:
    name: The Founders' Conduit
    safe: true
    description: >-
      A spring as thick as your arm comes out of the living rock, into a basin worn by forty pairs
      of hands. They sheltered here the first winter, before there was a wall. Their soot is on the
      roof, and the heights of their children are cut by the door. A lamp burns in a niche.
    details:
      spring: So cold that it rings. With the slab open, it runs through into the cistern.
      basin: You put your hands where theirs went. They were small people.
      soot: The first that the Ember ever made.
      heights children marks: Seven children in the autumn. Five sets of marks go on into the spring.
      lamp: Somebody fills it. There is a Hearthward's thumbprint in the grease.
      niche: Just the size of a helmet.
      rock wall: The only thing in the hold that nobody has lent money on.
      roof: Black, and low enough to touch.
      door: The slab, from behind. It turns on a pin as thick as your leg.
    exits:
      east: cistern

  culvert:
    name: Tannery Culvert
    dark: true
    cramped: true
    description: >-
      You go on hands and knees, and wish that you had fewer of each. A crack in the roof weeps
      brown liquor, and a bank of blue clay has slumped out of the side. A rat lies here that fell
      in last year, beautifully preserved.
    details:
      crack: Through it you can hear the tanner telling somebody that it is evaporation.
      liquor: It is tanning your sleeves.
      clay bank: Stiff, cold and just the thing.
      rat: You could make a purse of it without doing anything.
      roof: The underside of a tan pit.

  sluice-chamber:
    name: Sluice Chamber
    dark: true
    description: >-
      An oak gate as big as a barn door holds back the hold's rainwater, and sweats with the effort.
      It is raised by a wheel, through a ratchet that has not been oiled in living memory. Directions
      are cut in the wall, above a tidemark well over your head. A crawl goes north.
    variants:
      - if: {done: sluice}
        add: The gate is up, and clean water is thundering through.
    details:
      gate sluice water: Black, and bowed like a belly.
      wheel: It has handles for four.
      ratchet: A lock, really, with one very large pin.
      directions wall: In the founders' spelling, with a drawing of a man being sorry.
      tidemark: >-
        If the water gets away from you, it will put you out at the river, unhurt but changed.
      crawl: It smells of soup.
    exits:
      north: gaol-drain

  gaol-drain:
    name: Prisoners' Crawl
    dark: true
    cramped: true
    description: >-
      The bricks have been polished by the stomachs of everyone ever arrested in the hold. A grille
      overhead lets down a little warmth from the lock-up. There is a hook for leaving your fetters
      on, so that the watch can have them back.
    details:
      bricks: Somebody has scratched MIND THE STEP, and there is one.
      hook: Two pairs, and a note of apology.
      fetters: One size, which fits nobody.

  toshers-nook:
    name: The Tosher's Nook
    safe: true
    description: >-
      A blind arch has been fitted up as a parlour, entirely with things that came down the pipes.
      There is a candle in a gravy jug, a chair with three kinds of leg, and a map of the drains done
      on the wall in buttons. It is rather cosy.
    details:
      arch: It was to have been a fifth drain, but the hold never got that big.
      candle: Made of other candles.
      gravy jug: It came down in eleven pieces, over four years.
      chair: You could `rest` in it, carefully.
      map wall drains: >-
        From the crossing it is north to the well, northeast to the sluice and the lock-up, west to
        the tannery, and south for the Dry and the river. East is done in teeth.
      buttons: He can tell you whose each one was.
      pipes: He sits under the alderman's on feast days.
    npcs: [tosher]

  gnawed-arch:
    name: Gnawed Arch
    dark: true
    description: >-
      The bricks here have been rounded off by teeth. A hurdle was once tied across the way, and the
      string is still there. From the east comes a sound like a great many people eating soup. This
      is the last place to turn back, unless you came for a fight.
    details:
      bricks: The marks are as wide as your finger.
      hurdle: Eaten.
      string: They are saving it.
      teeth: One has been left in the mortar. You could use it as a chisel.
    exits:
      east: warren

  warren:
    name: The Warren
    dark: true
    cramped: true
    description: >-
      The drain ends in a fall of earth, riddled like a cheese. The floor is a felt of rags, hair and
      small bones. In the middle is a hoard of whatever shone, and a tosher's hat.
    details:
      earth fall: It goes back a long way, and all of it is occupied.
      floor rags hair: It is springy, and you try not to think why.
      bones: Cats, in the main.
      hat: Not the present tosher's. His father's.
    items: [hoard]
    npcs: [{npc: drain-rat, count: 2}]

items:
  hoard:
    name: rats' hoard
    description: Glass, tin and fish scales, with a few better things by accident.
    fixed: true
    items: [lost-brooch, spoons]

npcs:
  tosher:
    name: Sprat
    keywords: [tosher, man]
    description: He is dressed from head to foot in other people's bad luck, and is perfectly happy.
    stands: Sprat the tosher is sorting buttons.
    greeting: Visitors! Wipe your feet. No, after, when you go.
    topics:
      way, map, drains: Look at my map. If your light goes, the ways out can still be felt for.
      rats: >-
        East of the crossing. Two big ones at the door, and they go for you. They had my dad's hat.
      hat: He wasn't in it. He'd like that known. He's in Buttercup's old stall but one.
      sluice, wheel, ratchet: >-
        Northeast of the crossing. Wheel, ratchet or reading, any will shift it. Make a mess of it
        and you'll be out at the river before you can say so.
      stain, gorse, tanner: That's Gorse's. West of the crossing. I've mentioned it, up the pipe.
      dry: South of the crossing and turn west. They've a mat.
      buttons: That one's the Reeve's. He had the drain searched.
    teaches:
      wayfinding: {up_to: 55, price: 3, say: Everything runs downhill. Start from that.}
    shop:
      sells: [{item: town:candle, stock: 6}]
      buys: [lost-brooch]
  drain-rat:
    name: drain rat
    description: >-
      As long as your leg, and bald in patches. It has never had to be afraid of anything.
    temper: savage
    prowess: 32
    hostile: true
    natural: yellow teeth
    heft: light
    toughness: 6
    renew: 5m
    loot: [town:rat-tail, goods:hide, goods:tallow]
    tells:
      bold: "{The actor} comes on in short rushes."
      reckless: "{The actor} runs up the wall to get above you."

tracks:
  sluice:
    name: The Sluice Gate
    kind: progress
    description: Get the gate up. Every failure lets the water rise behind you.
    rooms: sluice-chamber
    opposed_by: backwater
    reset: 1m
    moves:
      - {attempt: turn-wheel, repeat: true, hint: "`turn wheel` by main force."}
      - {attempt: ease-ratchet, repeat: true, hint: "`ease ratchet` a tooth at a time."}
      - {attempt: follow-directions, repeat: true, hint: "`study directions` for the knack."}
    steps:
      2: {narrate: "The gate lifts a finger's breadth, and a blade of water comes under it."}
      4:
        - narrate: >-
            The gate goes up with a groan, and a month of rain goes through the drains like a brush.
        - reset: backwater
  backwater:
    name: Rising Water
    kind: danger
    size: 4
    description: When it reaches the tidemark, you will leave by the river.
    rooms: sluice-chamber
    calm: 1m
    steps:
      2: {narrate: The water is over your knees.}
      4:
        - tell: >-
            The water picks you up, shows you the whole of the great drain, and sets you down
            outside.
        - tire: 8
        - move: outfall
        - reset: backwater

triggers:
  rats-ahead:   # told as well as described, for those who come without a light
    when: {enter: gnawed-arch}
    do: {tell: "Rats as big as dogs live just east of here, and attack on sight. The way back is `west`."}

attempts:
  turn-wheel:
    <<: &at-the-sluice
      in: sluice-chamber
      difficulty: 1
      unless: {done: sluice}
      refusal: The gate is up. It will sink again in a minute.
    verb: [turn, heave, wind]
    target: [wheel, gate, sluice]
    skill: athletics
    stamina: 3
    begin: "{Actor} {lean/leans} on the wheel."
    stages:
      success: A spoke goes by.
      failure: Your feet slide, and the wheel does not.
    success: {narrate: The wheel comes round with a shriek.}
    mixed: {tell: "It gives an inch, and takes it back."}
    failure: {narrate: "The wheel kicks, and water spurts round the edge of the gate."}
  ease-ratchet:
    <<: *at-the-sluice
    verb: [ease, free, oil]
    target: ratchet
    skill: lockpicking
    begin: "{Actor} {feel/feels} behind the ratchet for the pawl."
    stages:
      success: The pawl rides up a tooth.
      failure: Rust crumbles under your nail.
    success: {narrate: "Clank, goes the ratchet, and clank again."}
    mixed: {tell: You get a handful of rust.}
    failure: {narrate: "The pawl slips, and the gate drops with a slap."}
  follow-directions:
    <<: *at-the-sluice
    verb: study
    target: directions
    skill: lore
    begin: "{Actor} {spell/spells} out the founders' directions."
    stages:
      success: That word is WIDDERSHINS, which explains the next.
      failure: Slime has eaten the verb.
    success: {narrate: "There is a counterweight, it turns out. The gate stirs."}
    mixed: {tell: It says to turn it sunwise. You are underground.}
    failure: {narrate: That was the lever in the drawing.}
  trace-seep:
    <<: &for-ibbot
      difficulty: 2
      if: {on: town:sweet-water}
      refusal: It is no business of yours, unless Ibbot at the well makes it so.
    verb: [trace, track, follow]
    target: [stain, seep]
    in: crossing
    skill: wayfinding
    begin: "{Actor} {follow/follows} the stain along the wall."
    stages:
      success: It is darker here, and fresher.
      failure: You lose it among other stains.
    success: {tell: "You pace it out. It comes from the west, from exactly under the tannery."}
    mixed: {tell: "It comes from the west, as far as you can tell without tasting."}
    failure: {tell: You go all round the dome and meet your own footprints.}
  clay-crack:
    <<: *for-ibbot
    verb: [plug, stop, seal]
    target: [crack, leak]
    in: culvert
    skill: athletics
    begin: "{Actor} {ram/rams} clay into the crack, lying on one side."
    stages:
      success: The clay squeezes in and stays.
      failure: It squirts out somewhere else.
    success: {tell: "The drip slows, swells, and thinks better of it."}
    mixed: {tell: It is down to a dribble. The rest is in your hair.}
    failure: [{tell: The whole lot comes back on your face.}, {tire: 3}]
