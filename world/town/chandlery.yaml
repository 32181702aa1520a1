# A scene: the shop catches fire when somebody walks in, and is rebuilt for the next visitor.
flags:
  lately-burnt: world
  singed: character   # leaves those who come back to dip candles in peace

rooms:
  chandlery:
    name: Chandler's Shop
    description: >-
      Candles hang by their wicks from every rafter, over a copper of tallow that is always a
      little too full. A rain butt stands just inside the door, and a ladder goes up to the loft.
    variants:
      - if: {on: fire}
        description: >-
          Burning tallow is spreading from the copper across the floor, and the candles drip from
          the rafters like rain. The butt by the door is still full. Up the ladder, a child is
          coughing.
    details:
      candles wicks: Mutton fat, twelve to the pound.
      rafters: New wood, pegged to charred wood.
      tallow: It has a skin on it, and now and then the skin breathes.
      butt rain water: The neighbours paid for it.
      ladder loft: Greasy, like everything else.
      door: It has been rehung so often that it opens both ways.
      floor: It has been waterproofed, by accident, many times.
    exits:
      west: street
      up: loft
    items: [copper]

  loft:
    name: Chandler's Loft
    description: >-
      Bales of wick are stacked to the thatch, around a straw bed. A hoist door hangs open over the
      street, with a midden conveniently below.
    variants:
      - if: {on: fire}
        add: Smoke is coming up between the boards.
    details:
      bales wick: It would be hard to think of anything that burns better.
      bed straw boards: A boy's. He keeps his boots on and his things in a bundle.
      thatch smoke: Dry as a biscuit.
      door street: It is for hoisting bales in, and boys out.
      midden: Soft, at least. Type `hoist` to jump.
    exits:
      hoist: {to: street, oneway: true}
    npcs:
      - {npc: boy, if: {on: fire}}

items:
  copper:
    name: copper
    description: >-
      It stands on three legs of different lengths. `recipes` shows what can be dipped in it.
    fixed: true
  candle:
    name: tallow candle
    value: 2
    goods: provisions
    description: Slightly melted already.
    weight: 0.1
    supply: light
    die: d6

npcs:
  boy:
    name: chandler's boy
    description: About eight, and wedged behind the bales with his eyes shut.
    stands: The chandler's boy is hiding behind the bales.
    greeting: I only stirred it!
  chandler:
    name: Mistress Gaunt
    keywords: [chandler, woman]
    description: She shines a little all over, and her eyebrows are drawn on with soot.
    stands: Mistress Gaunt the chandler minds a trestle in the street, upwind of her own shop.
    greeting: Lights, dear? `list` shows them. I'd not go inside, the boy's minding the copper.
    topics:
      boy: My sister's. He has a gift for it. I only wish that I knew what it was a gift for.
      thatch, fire, thatcher: The thatcher has named a daughter after me.
      copper: Anyone may use it who brings their own tallow. Try `recipes` when it isn't alight.
      tallow, wax, resin, candles: I'll buy any you get off a beast, and wax and resin from the wood.
      circles, quenchers: They did my door twice. I think that they feel I'm overdoing it.
    shop:
      sells: [{item: torch, stock: 10}, candle, {item: goods:tallow, stock: 4}]
      buys: [wax-candle, pitch-torch, gate:lantern, gate:rush]
      deals_in: wax

tracks:
  fire:
    name: Fire at the Chandler's
    kind: scene
    description: Get the boy out of the loft before the roof comes down. Water buys time.
    rooms: [chandlery, loft]
    dormant: true
    every: 40s
    cap: 1
    reset: 3m
    moves:
      - {attempt: haul-water, repeat: true, hint: "Downstairs, `haul water` to hold it back."}
    steps:
      1: {narrate: The fire finds the ladder and starts to climb.}
      2:
        - narrate: The smoke comes down to shoulder height.
        - tire: 4
      3: {narrate: The thatch catches with a thump. There is very little time.}
      4:
        - tell: The roof comes in. Someone drags you out by the collar, and the boy by the ear.
        - wound: bruise
        - move: street

triggers:
  copper-boils-over:
    when: {enter: chandlery}
    unless: [{on: fire}, {flag: lately-burnt}, {flag: singed}]
    do:
      - narrate: >-
          The copper tilts, slops, and goes up in a sheet of flame. A boy drops his paddle and
          bolts `up` the ladder, which is the wrong way.
      - {set: lately-burnt, for: 5m}
      - {set: singed, for: 1d}
      - start: fire

attempts:
  haul-water:
    verb: [haul, throw, fetch]
    target: [water, bucket, butt]
    in: chandlery
    skill: athletics
    difficulty: 1
    if: {on: fire}
    refusal: Nothing is burning, for once.
    begin: "{Actor} {plunge/plunges} a bucket into the butt."
    stages:
      success: A bucketful goes where it was sent.
      failure: Most of that went in your boots.
    success: {narrate: "Soaked, the ladder and the walls hiss and hold."}
    mixed: {narrate: "The fire gives up one corner and takes another."}
    failure: {narrate: "The water lands in the tallow, and flings it everywhere."}
  coax-boy: &rescue
    verb: [coax, calm, persuade]
    npc: boy
    skill: persuasion
    difficulty: 2
    modifier: 15
    begin: "{Actor} {crouch/crouches} and {hold/holds} out a hand to the boy."
    success:
      - &jump
        narrate: >-
          {Actor} {go/goes} out by the hoist with the boy, as the neighbours run in with sand.
      - move: street
      - tell: The chandler counts the boy's limbs, and then looks round for something to give you.
      - {reward: candle, count: 3}
      - reset: fire
    mixed:
      - *jump
      - move: street
      - tell: The boy lands on the midden, and you land on the edge of it.
      - wound: bruise
      - reward: candle
      - reset: fire
    failure: {tell: He burrows further in among the bales.}
  drag-boy:
    <<: *rescue
    verb: [drag, rescue, save]
    skill: athletics
    begin: "{Actor} {wade/wades} into the bales after the boy."
