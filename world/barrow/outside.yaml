# The Long Barrow, west of Cold Howe: the far end of the world, and its teachers.
name: The Long Barrow

rooms:
  avenue:
    name: The Avenue
    outdoors: true
    description: >-
      Two rows of stones go west from the howe, in pairs, a tall and a short, like people walking a
      child home. The heather will not grow between them. At the far end lies a long green mound with
      its back to the weather. There is a thread of peat smoke to the north, and to the south a
      clink of spades.
    variants:
      - if: {track: "moor:long-cold", at_least: 2}
        add: A cold wind is blowing along it, from the mound, whichever way the clouds are going.
      - if: {flag: "moor:thaw"}
        add: The thaw has come as far as the first pair of stones.
    details:
      stones rows pairs: Each has a hollow in the top, black inside. They were lamps.
      heather: It stops as if at a kerb.
      mound: It makes the howe look recent.
      smoke: It comes out of what you took for a boulder.
      spades: The Reeve's men. They are rough with visitors who get between them and their hole.
      wind clouds: It smells of stone.
    exits:
      east: moor:howe-foot
      north: bothy
      south: diggings
      west: horns

  bothy:
    name: The Doorkeeper's Bothy
    safe: true
    description: >-
      The hut is half sunk in the ground and roofed with a whale's rib, a long way from any whale. A
      knotted cord goes round and round the wall on pegs. There is a box bed, a crock of oatmeal and a
      very small fire, and a hide curtain to the east keeps out some of the noise of hammering.
    details:
      rib whale roof hut: They came from somewhere else too, once.
      cord knots pegs wall: One knot for each winter since the fire was borrowed. There are three hundred and four.
      bed: You are welcome to `rest` in it. She has not lain down for some time.
      crock oatmeal: For travellers. She is the only one who has ever stayed.
      fire: Struck from a flint. She will not have the other kind in the house.
      curtain hide: Elk. There are no elk.
    exits:
      east: smithy
    items: [{item: rations, count: 2}, {item: torch, count: 2}]
    npcs: [doorkeeper]

  smithy:
    name: Ketil's Lean-to
    outdoors: true
    safe: true
    description: >-
      Three hurdles and a sail shelter the best set of tools in the north. They hang in a row over a
      boulder with a face like a mirror. All round, in the heather, are locks, dozens of them, each
      finished, shut once and thrown over a shoulder.
    variants:
      - if: {track: "moor:long-cold", at_least: 3}
        add: The snow stops in a circle six feet from the fire.
    details:
      hurdles sail: He does not notice weather.
      tools row: Promised, in verse, to whoever picks the Reeve's strongroom.
      locks heather: Any of them would be the pride of a city. He says that they are all the same lock.
      fire: Peat and a goatskin, and white in the middle.
      snow: When it comes, it comes here first. It seems to know the way.
    items: [boulder]
    npcs: [ketil]

  diggings:
    name: The Reeve's Diggings
    outdoors: true
    description: >-
      A tent, a spoil heap and a trestle have been set up against the flank of the mound. Finds are
      laid out in two piles, marked GOLD and OTHER, and the first is empty. To the west the diggers
      have driven a burrow into the turf, propped with what look like somebody's bedposts.
    variants:
      - if: {track: "manor:reeve", at_least: 4}
        add: A board announces that the dead are in arrears of ground rent.
      - if: {track: "moor:long-cold", at_least: 3}
        add: The ground is like iron, and they are burning the tent pegs.
    details:
      tent trestle pegs: Nobody sleeps in it. They say that the mound breathes.
      heap spoil: Full of small bones and beads, which are OTHER.
      finds piles: Combs, needles, a clay duck. It is all the sort of thing that you would take for a long stay.
      burrow turf bedposts flank mound ground: It misses the front door altogether. The diggers mind who uses it.
      board: Three thousand years, at a coin a year.
    cover: 10
    exits:
      west:
        to: burrow
        if: {flag: diggers-off}
        refusal: >-
          A spade comes down across the way. You could `bluff digger`, `slip past`, or fight the pair
          of them.
    npcs: [{npc: digger, count: 2, unless: {flag: diggers-off}}]

  horns:
    name: Between the Horns
    outdoors: true
    description: >-
      The mound puts out two walls, like arms, and you are standing where it would hold you. The
      doorway is to the west, closed by a slab the size of a barn door that is carved all over with
      rings. Frost has furred its edges from within. The facade beside it is rough enough to climb.
    variants:
      - if: {flag: slab-open}
        add: The slab stands edgeways on its pivot, and the dark is coming out.
    details:
      walls arms horns mound facade: They are worn smooth at the height of a hand, by people feeling their way in.
      slab doorway pivot: It is balanced on a point. You could `heave slab`, if you did not know where to press.
      rings: They are a kind of writing, or a kind of directions. You could `trace rings`.
      frost edges: It is growing outward.
    exits:
      west:
        to: creep
        if: {flag: slab-open}
        refusal: The slab is shut. You could `heave slab` or `trace rings`, or look for another way in.
    climbs:
      facade: {to: ridge, height: 6, description: "Dry stone, laid by people who did not expect to be climbed."}

  ridge:
    name: The Barrow's Back
    outdoors: true
    description: >-
      You walk along the spine of the thing for a hundred paces, on turf as fine as a cat's fur.
      Cloudberries grow here and nowhere else. Near the middle is a smoke hole with a stone collar,
      though there has been no smoke for three centuries, and the air is going down it, not up.
    variants:
      - if: {done: fire}
        add: Today it is going up, and there is a little blue in it.
      - if: {track: "moor:long-cold", at_least: 1}
        add: From here you can see that the frost on the moor lies in rings, and that this is the middle.
    details:
      turf spine: It gives slightly, like a mattress with someone in it.
      hole collar smoke air: Type `hole` to drop in, among the paintings. It is not a way out.
      frost rings moor: The outermost has nearly reached the hold.
    exits:
      hole: {to: painted-room, oneway: true}
    patches:
      - {herb: cloudberry, rare: winter-cloudberry, stock: 5, regrow: 15m}

npcs:
  doorkeeper:
    name: Aud
    keywords: [doorkeeper, woman]
    description: >-
      Very old, and small, and dark, and not related to anybody in the hold. Her family have been
      waiting here for someone to bring a thing back.
    stands: Aud the doorkeeper sits by the fire, tying a knot.
    greeting:
      - if: {done: fire}
        say: I have been thinking of going to see the sea. I find that I don't know how one starts.
      - You'll be from the hold. Have you brought it? No. Well, sit down.
    topics:
      ember fire, lightning, founders: >-
        Lightning, they tell you? They came to this door in a bad winter, forty of them, with children,
        and asked for a light. We said take a coal. They took the hearth, and the hat to carry it in.
      cold: >-
        I don't say that she sends it. I say that there was a fire in there from the beginning, and no
        long winters, and now there isn't, and there are.
      queen, hearth: We don't know that she was a queen. She was whoever kept the fire in. You would call it that.
      helm, hat, ketil, strongroom: >-
        Your Reeve has it in his strongroom. Or Ketil would make another, if you brought him the iron.
        Nothing else will keep a coal alive across the moor.
      star iron: There's a piece in her forge, off the ice. There's more under your mine.
      coal: From your Ember. Take the helm to the hall and `beg coal`. It will last two hours.
      quenchers, debt: They have it half right. It is a debt. But you don't pay a debt by drowning the money.
      way into the barrow, slab, smoke hole, pit, stair: >-
        By the slab, the smoke hole or the Reeve's rabbit run. Take two lights. Mind the pit. There's a
        bear in the south room, and she was there first. Past the stair, don't stand still.
      bear: White with age. Go by softly and she'll let you. She kills about one digger a year.
      knots: I am nearly out of wall.
      diggers, reeve: >-
        They are looking for gold. I have told them where it is, and about the bear. They only
        believed the one.
    teaches:
      lore: {up_to: 90, price: 15, say: "Ask who is telling it, and what they were carrying at the time."}
      medicine: {up_to: 85, price: 15, say: Warm them first. You can be clever afterwards.}
  ketil:
    name: Ketil
    keywords: [smith, locksmith]
    description: >-
      A long, scorched, silent man. He made one perfect lock, saw what it was used for, and came out
      here to think.
    stands: Ketil the smith is filing something too small to see.
    greeting:
      - if: {flag: "manor:beat-ketil"}
        say: You. The eleventh lever, did it drag? I always thought that it might. A promise is a promise.
        do: {reward: ketils-hammer}
      - Mm.
    topics:
      strongroom lock, lever, promise: It can be picked. I could not do it. If you ever do, come and tell me.
      payment:
        - if: {carrying: new-helm}
          say: You have one.
        - if: {carrying: "goods:star-iron", coins: 40}
          say: Stand back. Further. There. It is not as good as hers, but then I had steel tools.
          do:
            - take: goods:star-iron
            - charge: 40
            - {reward: new-helm, repeat: true}
        - A lump of star-iron and forty coins. Or use my boulder and `craft helm` yourself.
      star iron: It fell. It has not forgiven anyone. Work it cooler than you think.
      hedric: My prentice. Is he still on nails?
      tools, hammer, boulder: They are only tools. The hammer is rather good.
      helm, helmet, hat: >-
        Bring a lump of star-iron and forty coins, and `pay ketil`. Or `craft helm` on my boulder.
    teaches:
      smithing: {up_to: 90, price: 25, say: Stop one blow sooner.}
  digger:
    name: Reeve's digger
    description: Clay to the eyes, and jumpy. He is paid by the ounce, and has not been paid.
    stands: A digger leans on his spade, with his back to the daylight side.
    greeting: Private hole. Unless you're from the Reeve, clear off.
    topics:
      gold: There's always gold. It's just always in the next bit.
      burrow, hole, bones: Comes out by the bones. Nobody goes in but us, and we don't.
      bear, noll, spade: That was Noll. We found his spade.
      mound: In for six hours, out for six. You can watch the candle do it.
    skills: {awareness: 45}
    temper: fierce
    prowess: 50
    gear: ["mine:mattock"]
    loot: [beads]
    coins: 5
    allies: [digger]
    renew: 5m

flags:
  slab-open: world
  diggers-off: world

triggers:
  down-tools:
    when: {defeat: digger}
    do: {set: diggers-off, for: 5m}

attempts:
  slip-past:
    verb: [slip, sneak]
    target: [past, west]
    in: diggings
    skill: stealth
    difficulty: 4
    unless: {flag: diggers-off}
    refusal: There is nobody to slip past. Go `west`.
    begin: "{Actor} {drift/drifts} round behind the spoil heap."
    stages:
      success: They have begun to argue about whose turn it is.
      failure: A bead crunches.
    success: {move: burrow}
    mixed: [{tell: A clod bursts on your back as you go in.}, {tire: 4}, {move: burrow}]
    failure: [{tell: '"Claim jumper!"'}, {attack: digger}]
  heave-slab:
    verb: [heave, push]
    target: slab
    in: horns
    skill: athletics
    difficulty: 6
    stamina: 4
    unless: &open {flag: slab-open}
    refusal: It is open. Go `west`.
    begin: "{Actor} {set/sets} a shoulder to four tons of stone."
    stages:
      success: "There is a gritty sound, far down."
      failure: It is like pushing the moor.
    success: &turns
      - narrate: The slab turns on its point without a sound. The way `west` is open.
      - {set: slab-open, for: 10m}
    mixed: [{narrate: "The slab turns, and begins slowly to turn back."}, {set: slab-open, for: 1m}, {tire: 6}]
    failure: [{tell: Something gives. It is you.}, {tire: 6}]
  trace-rings:
    verb: [trace, study, decipher]
    target: rings
    in: horns
    skill: lore
    difficulty: 4
    retry: 30s
    unless: *open
    refusal: It is open. Go `west`.
    begin: "{Actor} {follow/follows} the rings inward with one finger."
    stages:
      success: This ring is deeper than the rest.
      failure: "Two lines cross, and you take the wrong one."
    success: *turns
    mixed: *turns
    failure: {tell: You come out again at the edge.}
  bluff-digger:
    verb: [bluff, persuade]
    npc: digger
    skill: persuasion
    difficulty: 3
    retry: 1m
    begin: "{Actor} {announce/announces} an inspection of the works."
    stages:
      success: He tries to hide the bedposts.
      failure: He spits.
    success: [{narrate: They go off to put on clean shirts. The way `west` is clear.}, {set: diggers-off, for: 10m}]
    mixed: [{narrate: They go behind the tent to discuss it. The way `west` is clear.}, {set: diggers-off, for: 1m}]
    failure: {tell: '"He''d never pay for an inspector," says the digger.'}
