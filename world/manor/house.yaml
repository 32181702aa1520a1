# Downstairs and the cellars. Livery passes everywhere here but the office and the lock-up.
rooms:
  hall:
    name: Great Hall
    description: >-
      The hall is hung with other families' ancestors. Petitioners wait on a bench at the cold end,
      a long way from a fire that would roast an ox, and a staircase goes up between two suits of
      armour with tickets on their wrists. The parlour is west. A baize door to the southwest swallows
      servants.
    details:
      ancestors portraits: Taken in settlement. He has had the same nose painted on all of them.
      petitioners bench: One has brought his dinner, and one has a cobweb.
      fire: Lit from the Ember, like every other. He has kept the receipt.
      staircase stairs: For family and guests. A servant on it would be noticed like a goat.
      suits armour tickets: Roomy. You would not be the first to `hide` behind one.
      baize door servants: It leads to the service passage, and the steward's office.
    cover: 5
    exits:
      west: parlour
      southwest: passage
      up: landing
    npcs:
      - {npc: house-guard, patrol: [parlour, passage]}

  parlour:
    name: Winter Parlour
    description: >-
      Everything in here is under a dust sheet, including, by the shape, a harp. Only the long-case
      clock is allowed to work. A cabinet of plate glimmers between the curtains, and a glazed door
      looks northeast on the garden. The servants' way is south.
    details:
      sheet sheets dust: With one over you, you would make a convincing chair.
      harp: It sighs when a door shuts anywhere in the house.
      curtains: Floor length, and lined. They might have been hung with burglars in mind.
      garden: Twelve beds and an old man's back.
    cover: 20
    exits:
      south: passage
    items: [clock, cabinet]

  kitchen:
    name: Kitchen
    description: >-
      A whole sheep is going round in front of the range, for the guards, and one egg is being
      coddled, for the Reeve. Pans hang in ranks over a table like a drawbridge. The yard is east,
      the passage west and the buttery south, and a stack of greasy pots is waiting for anyone who
      stands still.
    details:
      sheep range: The spit is turned by a weight, since the boy was found to be eating.
      egg: He has it at six, and asks what became of the shell.
      pans ranks: Forty of them, hung so close that one would set off the rest.
      table: There is room under it for a family.
      pots stack: In livery, you could `scour pots`. It is wonderful how it settles suspicion.
    cover: 10
    exits:
      west: passage
      south: buttery
    items: [{item: bone, count: 2}]
    npcs: [cook]

  buttery:
    name: Buttery
    description: >-
      Hams and cheeses crowd the shelves, each with a chalk line to show how far it had got. The
      guards' ale stands on a trestle with the bung out, and a jug beside it marked UPSTAIRS. Stone
      steps go down to the cellar.
    details:
      hams cheeses shelves line: The mice have learnt to eat from behind.
      ale barrel trestle bung: From the Banked Fire. With valerian or poppy you could `dose ale`.
      jug: It goes up to the man on the gallery, who has the dullest round and the greatest thirst.
      steps cellar: Hollowed by butlers.
    cover: 15
    exits:
      down: cellar
    items: [rations]

  passage:
    name: Service Passage
    description: >-
      All the house's business goes along this flagged gut: kitchen to the east, parlour north, hall
      northeast, and the back stair winding up. A row of bells on springs runs along the cornice. At
      the west end is a door marked STEWARD, with a mat in front of it worn through in two places.
    details:
      flags flagstones floor: They carry a footstep from one end to the other. It pays to `listen` here.
      stair: It goes to the linen room, and on to the garret. There is a dark cupboard under it.
      cupboard: Brooms, and room for one more.
      bells springs cornice: >-
        HALL, PARLOUR, BEDCHAMBER. The wire marked STUDY does not stop here, but goes off upstairs
        towards the strongroom.
      mat: Knees.
    cover: 10
    exits:
      west: {to: office, door: office door, lock: normal, key: office-key, jam: 1m, relock: 3m}
      up: linen-room

  office:
    name: Steward's Office
    description: >-
      Pigeonholes cover three walls, and there is somebody's life rolled up in each. A japanned deed
      box is bolted to the floor beside the high desk. The ceiling sags in the middle, under some
      great weight in the room above, and has been propped with a pit prop and forgotten.
    details:
      pigeonholes walls: Arranged by how long each can last. You could `rifle pigeonholes`.
      desk floor: The stool is screwed down, so that it cannot be taken to a more comfortable distance.
      ceiling joists prop weight: >-
        That is the strongroom floor, and the joists are half worm. A carpenter could `saw joists`,
        though not quietly.
    cover: 10
    items: [deed-box]
    npcs:
      - {npc: steward, patrol: [passage, hall]}

  cellar:
    name: Cellar
    description: >-
      One lantern does for a vault as long as the house. Coal is heaped under the chute at one end,
      and wine is racked at the other, with the level marked on every bottle. Steps go up to the
      buttery. There is a cold draught from the south, a cough from the west, and to the east an iron
      door with barrow tracks going under it.
    details:
      lantern vault: Most of the place is shadow, and you are welcome to it.
      coal chute: The chute is a one-way arrangement.
      wine bottle racks: He does not drink it. He likes to know that others are not.
      steps: The buttery is at the top, and then the kitchen.
      draught: It smells of ice and drains.
      cough: A young man's, getting older.
      tracks barrow: Grey grit, with a glitter in it. This house is not supposed to have a mine.
    cover: 25
    exits:
      south: ice-house
      west: lock-up

  ice-house:
    name: Ice House
    description: >-
      Last winter is stored here in blocks, packed in straw, in a brick pit the shape of an egg. A
      little daylight comes down a vent. Game hangs from a wheel overhead. The meltwater runs away
      east down a drain just wider than your shoulders, and a passage goes north to the cellar.
    variants:
      - if: {track: "moor:long-cold", at_least: 3}
        add: It is noticeably warmer in here than outside.
    details:
      blocks ice straw winter: Cut from the common pond, and sold back at midsummer.
      pit brick vent daylight: No guard comes here. It is a good place to let an alarm die down.
      game wheel: Hares, mostly, and one heron that was a mistake.
      meltwater drain: It comes out at the pond, beyond the wall.
      passage: It goes north, to the cellar and the rest of the house.
    cover: 20
    exits:
      east: culvert

  culvert:
    name: The Culvert
    dark: true
    cramped: true
    description: >-
      You go on hands and knees up a brick throat, through six inches of what the kitchen has
      finished with. It is lighter to the east and colder to the west. Former users have signed the
      roof. On the north side, mortar has trickled from round a big square stone.
    details:
      brick throat kitchen water: It has been cabbage.
      roof names signatures: N. PICKEREL, four times, with dates.
      stone mortar: It is the back of the lock-up wall, and it only pushes outward.
    cover: 20

  lock-up:
    name: Turnkey's Passage
    description: >-
      The Reeve has no right to keep a prison, so this is down in the books as a guest wing. It has
      a stool, a brazier and a tariff. To the north is a barred door, and the cellar is east.
    details:
      stool brazier: The warmth stops a foot short of the bars. It has been measured.
      tariff: BED, ONE COIN. STRAW, ONE COIN. IRONS, TWO. REMOVAL OF IRONS, FOUR.
      bars: Somebody has been at one with a spoon, for years, and has polished it nicely.
    cover: 5
    exits:
      north:
        to: cell
        door: barred door
        lock: rough
        key: cell-key
        bolt: false
        jam: 30s
        relock: 1m
    npcs: [turnkey]

  cell:
    name: The Guest Wing
    description: >-
      It is four paces by three, with straw at one end and a bucket at the other. The walls are
      covered in sums. You could `pick door`, or `bribe turnkey`, or `prise stone` where the
      mortar is a different colour. Failing all that, guests who cannot pay are put out after a few
      minutes, to save the straw.
    details:
      straw: You could `rest` on it. It goes on the bill either way.
      bucket: The only thing in the house that nobody has counted.
      walls sums: All different, and all coming to the same thing.
      stone mortar: The mortar is bread. There is a sound of water behind it.
    npcs: [dickon]

npcs:
  cook:
    name: Mistress Ambry
    keywords: [cook, woman]
    description: A great artist, who has been asked for one egg a day for eleven years.
    stands: Mistress Ambry the cook is glaring at the egg.
    skills: {awareness: 25}
    greeting: I don't know you and I don't want to. If you're stealing, shut the door after.
    topics:
      egg, swan: Four minutes. I can do a swan inside a swan, you know.
      dog bones: Take one. Put it in his dish, east of the yard, and count your fingers.
      guards and ale: In the buttery. If the upstairs man slept through his round, I'd not be the one to tell.
      steward, office: Office, passage, hall, passage, office. A minute each. You could boil eggs by him.
      reeve's daughter, avice, schoolroom: Shut in the schoolroom, north of the landing. She knows this house like a mouse.
      pots: They're there. You're there. I don't see the difficulty.
  turnkey:
    name: turnkey
    description: He came in for a fortnight, owing nine coins, and has worked his way up.
    stands: The turnkey dozes over the brazier, with his back to the bars.
    greeting: Visiting's extra.
    topics:
      tariff: I don't set it. I'm on it.
      dickon: Nice lad. He could go tomorrow if he'd take back the word.
    skills: {awareness: 20}
    temper: timid
    prowess: 25
    gear: [cudgel]
    loot: [cell-key]
    renew: 5m
    watch:
      raises: alarm
      forbids: lock-up
      keys: false
      puzzled: Settle down in there.
      challenge: Here! You've not settled your bill!
      satisfied: Rats. They're on the tariff too.
  dickon:
    name: Dickon
    keywords: [prisoner, lad, son]
    description: The widow's son. He has her jaw, and has been using it.
    stands: Dickon sits against the wall, not apologising.
    skills: {awareness: 10}
    greeting: What did you call him? Oh, burglary. Well, we can't all be political.
    topics:
      turnkey: Eight coins, less if you argue. `bribe turnkey`, and he walks you out with the slops.
      stone, drain, pond: Goes into the drain. East for the pond, west for the cellars. I could go any time.
      word: I'm saving it for the trial.
      mother, edda: Is she still on the stool? Good.
      iron door, silver, barrows: >-
        They bring silver in by the iron door at night, with barrows. And once I heard two men singing
        a Quencher hymn, a long way down.

triggers:
  put-out:
    when: {every: 4m, in: cell}
    do:
      - tell: The turnkey adds up your bill, looks at you, and has you carried out to the lane.
      - move: lane

  under-the-stewards-nose:
    when: {open: passage/west}
    if: {present: steward}
    unless: {hidden: true}
    do:
      - narrate: '"That is my door," says Steward Voyle, and calls down the passage.'
      - {mark: alarm, by: 3}

  papers-in-plain-sight:
    when: {enter: any, in: [passage, hall]}
    if: {present: steward, carrying: note}
    unless: {hidden: true}
    do:
      - narrate: Steward Voyle knows his own paper by the corner of it. "Stop that person!"
      - {mark: alarm, by: 3}

attempts:
  scour-pots:
    verb: [scour, wash, scrub]
    target: pots
    in: kitchen
    skill: athletics
    difficulty: 1
    retry: 2m
    if: {flag: liveried, carrying: livery}
    refusal: Out of livery, it would only make people wonder.
    begin: "{Actor} {roll/rolls} up both sleeves and {disappear/disappears} into the pots."
    stages:
      success: You get down to the metal.
      failure: This one was last clean under another Reeve.
    success: [{tell: A guard looks in and sees nobody at all.}, {mark: alarm, by: -2}]
    mixed: [{tell: You are told that you have missed a bit. It is a kind of acceptance.}, {mark: alarm, by: -1}]
    failure: [{tell: "You catch one pan with your elbow, and it tells the other thirty-nine."}, {mark: alarm}]
  dose-ale:
    verb: [dose, drug, spike, put, add]
    target: [ale, barrel, jug, valerian, poppy]
    in: buttery
    skill: herbalism
    difficulty: 1
    if: {carrying: "wood:valerian"}
    refusal: You need valerian from the pond, or poppy from the poppy garden.
    begin: "{Actor} {shred/shreds} valerian into the bunghole."
    stages:
      success: "About that much, for a man of his size."
      failure: "Was that a pinch or a handful?"
    success:
      - take: wood:valerian
      - tell: The jug goes up. The guard upstairs will be asleep in a cupboard for a quarter of an hour.
      - {set: ale-dosed, for: 15m}
    mixed:
      - take: wood:valerian
      - tell: He leaves half, because of the taste. The guard upstairs will be gone for five minutes.
      - {set: ale-dosed, for: 5m}
    failure: {tell: "It floats, and you have to fish it out again."}
  poppy-ale:
    verb: [dose, drug, spike, put, add]
    target: [ale, barrel, jug, valerian, poppy]
    in: buttery
    skill: herbalism
    difficulty: 1
    modifier: 15
    if: {carrying: poppy}
    unless: {carrying: "wood:valerian"}
    refusal: You need valerian from the pond, or poppy from the poppy garden.
    begin: "{Actor} {bleed/bleeds} a poppy head into the bunghole."
    stages:
      success: "A white bead gathers, and falls."
      failure: This one is dry.
    success: &poppied
      - take: poppy
      - tell: The jug goes up. The guard upstairs will be asleep in a cupboard for a quarter of an hour.
      - {set: ale-dosed, for: 15m}
    mixed: *poppied
    failure: {tell: "You lick your finger without thinking, and lose your place."}
  rifle-pigeonholes:
    verb: [rifle, search]
    target: pigeonholes
    in: office
    skill: awareness
    difficulty: 1
    retry: 30s
    begin: "{Actor} {walk/walks} two fingers along the pigeonholes."
    stages:
      success: "Eames, Earwaker, Eckley. You are close."
      failure: It is not alphabetical. It is by despair.
    success: &docket
      - tell: >-
          Under E is a docket: the widow's six coins were repaid in the first year, and posted to
          Sundries. Pinned to it is a small key.
      - {reward: deed-key, repeat: true, unless: {carrying: deed-key}}
    mixed: *docket
    failure: [{tell: A dozen lives roll off along the floor.}, {mark: alarm}]
  saw-joists:
    verb: [saw, cut]
    target: [joists, ceiling]
    in: office
    skill: woodwork
    difficulty: 5
    stamina: 4
    retry: 1m
    begin: "{Actor} {climb/climbs} on the desk with the steward's own pruning saw."
    stages:
      success: It is like sawing cake.
      failure: "The saw binds, and squeals."
    success:
      - tell: A square of ceiling comes away like the lid of a pie. You go up, and draw it shut after you.
      - mark: alarm
      - move: strongroom
    mixed:
      - tell: It lets go all at once, with a christening mug on top. You scramble up through the dust.
      - {mark: alarm, by: 3}
      - move: strongroom
    failure: [{tell: "You find a nail, and the whole house hears you find it."}, {mark: alarm, by: 2}]
  bribe-turnkey:
    verb: [bribe, pay]
    target: [turnkey, bill]
    in: cell
    skill: persuasion
    difficulty: 0
    if: {coins: 8}
    refusal: He wants eight coins. The stone is free.
    begin: "{Actor} {ask/asks} through the bars whether the bill could be made up early."
    stages:
      success: You query the straw, and he concedes it.
      failure: He has remembered the use of the bucket.
    success: [{charge: 4}, &slops {tell: You leave by the back way with the slops.}, {move: lane}]
    mixed: [{charge: 8}, *slops, {move: lane}]
    failure: {tell: He has lost his place and must add it up again.}
  prise-stone:
    verb: [prise, pry, push]
    target: stone
    in: cell
    skill: athletics
    difficulty: 1
    begin: "{Actor} {set/sets} both feet against the stone."
    stages:
      success: Crumbs trickle out of the joint.
      failure: Your knees crack.
    success:
      - tell: It swings out. You follow it, and Dickon pulls it shut. The pond is `east`, the cellars `west`.
      - move: culvert
    mixed: [{tire: 4}, {tell: "It gives, grudgingly. The pond is `east`, the cellars `west`."}, {move: culvert}]
    failure: {tell: '"Other stone," says Dickon.'}
