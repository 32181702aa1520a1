# Inside the wall. One guard walks the yards, and the dog has the gardens once the alarm reaches 2.
rooms:
  forecourt:
    name: Forecourt
    outdoors: true
    description: >-
      An acre of raked gravel lies between the gate and the great door, without so much as a daisy
      to hide behind. In the middle is a sundial. A wall of yew closes the north side, an arch leads
      south to the stables, and the guards' lodge is tucked into the northeast corner.
    variants:
      - if: {track: alarm, at_least: 4}
        add: Cressets have been lit on both sides of the door.
      - if: {track: "moor:long-cold", at_least: 3}
        add: The snow has been raked too.
    details:
      house: Grey, square and much too well repaired.
      gravel: Every step sounds like someone eating toast.
      gate: The gatekeeper searches whoever goes out by it, but only for paper.
      door: It stands open, to the west. Getting in to see the Reeve has never been the difficulty.
      sundial dial: The motto is AT TEN PER CENT.
      yew wall: Clipped so hard that it has given up being a plant.
      arch stables: Servants and deliveries. Petitioners are not meant to go that way.
      lodge: Boots, pipe smoke and a voice that is used to being obeyed.
      cressets: They leave no shadow bigger than a hat.
      snow: When it comes, it is the one thing on the estate that nobody has had to sign for.
    cover: -15
    exits:
      east:
        to: gate
        unless: [{track: alarm, at_least: 6}, {carrying: great-bond}, {carrying: note}]
        refusal: >-
          The gate is chained in an alarm, and at other times the gatekeeper searches for the Reeve's
          papers. Find another way, or `brazen it out`.
      west: hall
      north: yew-walk
      south: stable-yard
      northeast: lodge
    npcs:
      - npc: yard-guard
        patrol: [yew-walk, orchard, yew-walk, forecourt, stable-yard]
        unless: {flag: yard-drawn}
      - npc: roused-guard
        patrol: [stable-yard, kitchen, passage, hall]
        if: {track: alarm, at_least: 4}
        unless: {flag: bell-tied}

  lodge:
    name: Guards' Lodge
    description: >-
      Six cots, six pegs and one good chair. The roster is chalked on a slate by the stove, under a
      rack of cudgels. The captain's war chest stands where he can put his feet on it, and a
      practice sword hangs over the mantel with the look of being used daily.
    details:
      cots pegs: Still warm. They are never allowed to get cold.
      chair: Nobody else has ever sat in it, even when he was away for a month.
      roster slate: >-
        YARDS, ONE. DOWNSTAIRS, ONE. UPSTAIRS, ONE. STRONGROOM, BULMER, AND HE IS NOT TO LEAVE IT UNLESS
        THE STUDY BELL GOES. ON THE BIG BELL, TWO MORE. AT EIGHT, MYSELF.
      stove mantel: Someone's socks are being done to a turn.
      rack cudgels: Blackthorn. The Reeve does not allow edges, since a dead man is a bad debt.
      sword: Blunt, and bright all the way down.
    items: [war-chest]
    npcs:
      - {npc: captain, unless: {track: alarm, at_least: 8}}

  stable-yard:
    name: Stable Yard
    outdoors: true
    description: >-
      Carts, barrels and a steaming muck heap make this the one untidy place on the estate. Horses
      look out of a row of half-doors, under a gilt weathercock. The kitchen is west, the laundry
      south, and something heavy is breathing to the east. At the foot of the house wall is the iron
      lid of a coal chute.
    variants:
      - if: {track: "moor:long-cold", at_least: 2}
        add: The muck heap is the warmest thing out of doors, and a cat has claimed the summit.
    details:
      carts barrels: Plenty to `hide` behind.
      muck heap cat: Sold by the load to the people whose horses these were.
      horses half-doors: They have seen all sorts come through, and never said a word.
      weathercock: It points at whoever owes most.
      lid coal chute wall: Type `chute` to go down it to the cellar. You will not come up it.
      kitchen: Mutton and shouting, to the west.
      laundry: Steam is coming out under the door, to the south.
      breathing: It has a chain on, by the sound. You hope that it has.
    cover: 15
    exits:
      west: kitchen
      south: laundry
      east: kennel
      chute: {to: cellar, oneway: true}

  kennel:
    name: Kennel
    description: >-
      It is better built than the widow's cottage, and has more furniture. A chain as thick as your
      wrist is stapled to the wall beside a dish marked ARREARS. The straw is full of things that
      have been taken from trespassers, chiefly the seats of their breeches.
    variants:
      - if: {flag: dog-fed}
        add: From deep in the straw comes the sound of a marrowbone being slowly understood.
    details:
      chain wall: They slip it when the alarm reaches two, and he has the run of the gardens.
      dish: Empty. With a marrowbone you could `bait dish`, and he would be busy for some time.
      straw breeches furniture: Wool, mostly. One is velvet.
      marrowbone bone: The cook has them, and so has the pinder in the pound.
    cover: 10
    npcs:
      - {npc: dozing-mastiff, unless: [{track: alarm, at_least: 2}, {flag: dog-fed}]}

  laundry:
    name: Laundry
    description: >-
      Steam rolls off two coppers and hangs among the sheets, so that you can hardly see your own
      hands. No guard comes in, because it takes the stiffness out of his hat. Brown livery coats
      are airing on a rail. A wooden chute comes down from upstairs into a basket the size of a boat.
    details:
      steam coppers: Lye, lavender and other people's nights.
      sheets washing: Darned, turned sides to middle, and darned again. He is not a hypocrite.
      rail coats: You could `get livery`, and then `don livery`.
      chute basket: Too slick to climb. It would be a quick way down from the linen room.
    cover: 25
    items: [{item: livery, count: 3}]
    npcs: [laundress]

  yew-walk:
    name: Yew Walk
    outdoors: true
    description: >-
      Two black hedges make a corridor along the north front, with niches cut in them for statues
      that have been sold. Ivy as thick as a man's leg goes up the house, past a lighted window, to
      the roof. The orchard is north, and a wicket leads west into a garden.
    variants:
      - if: {track: "moor:long-cold", at_least: 3}
        add: The hedges have kept the snow off, and there is one strip of ground that takes no prints.
    details:
      hedges yew corridor ground: Dense enough to lean on.
      niches statues: Hope, Mercy and Plenty, by the plinths. You could `hide` as any of them.
      window house front: Somebody up there is playing the same four bars, badly and on purpose.
      wicket garden: It smells of rue.
      roof: A long way. The window sill would do for a rest.
      snow: When it comes, it is the one thing on the estate that nobody has had to sign for.
    cover: 20
    exits:
      north: orchard
      west: garden
    climbs:
      ivy:
        to: leads
        height: 6
        ledges: {3: sill}
        description: It has been pulling the house down for a century, and has a good grip.

  orchard:
    name: Orchard
    outdoors: true
    description: >-
      Old apple trees stand about in long grass, propped on crutches. A row of straw hives hums
      under the wall, between a green door and a pear tree that leans on the coping like a neighbour.
      To the west is a small chapel with a very large lock-plate and no lock.
    variants:
      - if: {track: "moor:long-cold", at_least: 2}
        add: The apples have frozen on the bough, and click together when the wind blows.
    details:
      apple apples crutches trees bough: Each has a lead label, with its yield and a remark.
      grass: Long enough to lie down in.
      hives bees straw: They give up nine tenths. You could `rob hives` for some wax.
      wall coping: The pear tree is the easy way over. `climb tree`, and then `climb down wall`.
      chapel lock-plate: The lock was wanted for the pantry.
    cover: 15
    exits:
      west: chapel
    npcs:
      - npc: mastiff
        patrol: [yew-walk, garden]
        if: {track: alarm, at_least: 2}
        unless: {flag: dog-fed}
    climbs:
      tree: {to: wall-top, name: pear tree, height: 3, description: It has been trained flat like a ladder.}

  garden:
    name: Poppy Garden
    outdoors: true
    description: >-
      Box edging divides the ground into twelve beds, one for each of the Reeve's complaints. White
      poppies have the best of the sun. A seat faces away from the house. The chapel is north, and a
      glazed door leads southwest into the parlour.
    variants:
      - if: {track: "moor:long-cold", at_least: 2}
        add: Each plant has been given a little straw coat, which is more than the gardener has.
    details:
      box edging beds plants ground: Gout, wind, stone, spleen, and eight kinds of not sleeping.
      seat: It was his wife's. It faces the green door.
      house chapel: The two are closer than they look, and the lawn between has sunk in a straight line.
      lawn line: As it might over a drain, or a passage.
      coat straw: Tied with a bow.
      parlour: Behind the glazed door, everything is wearing a sheet.
    cover: 5
    exits:
      north: chapel
      southwest: {to: parlour, door: glazed door, lock: rough, key: garden-key, jam: 2m, relock: 5m}
    patches:
      - {herb: poppy, rare: black-poppy, stock: 4, regrow: 15m}
    npcs: [gardener]

  chapel:
    name: Crake Chapel
    description: >-
      There would be room for twenty worshippers if it were not for the tomb. The Reeve has had it
      made in advance, while masons are cheap, and lies on top in alabaster with every button exact
      and a great key on his breast. In the floor is a worn brass to some earlier Crake, who had
      reasons for leaving in a hurry.
    variants:
      - if: {flag: knows-hole}
        add: The brass pivots, as you know, on a stair going down.
    details:
      tomb effigy reeve alabaster button crake: The date is left blank. He has had three estimates.
      key breast: >-
        The mason copied it from life, ward for ward, being paid by the hour. With beeswax or a candle
        you could `mould key`.
      brass floor: Four lines of old verse, and one corner polished by feet. You could `decipher brass`.
      stair: Eighteen inches wide. The earlier Crake was thin with worry.
    cover: 10
    exits:
      down:
        to: crawl
        if: {flag: knows-hole}
        refusal: The floor seems solid.
    items: [alms-box]

npcs:
  laundress:
    name: Dorcas
    keywords: [laundress, woman]
    description: Boiled pink to the shoulder. She has not seen anyone clearly since she took the job.
    stands: Dorcas the laundress looms and fades in the steam.
    skills: {awareness: 10}
    greeting:
      - if: {flag: guest}
        say: You've come the wrong way, your honour. Unless your honour wants to ask about work.
      - &hired-already
        if: {flag: liveried, carrying: livery}
        say: You've got the coat. Now go and be seen not stopping.
      - &hired
        say: >-
          You'll be the new one. You are now. Yards, downstairs, cellar, back stair. Not the office,
          not the lock-up, and not the family's floor.
        do:
          - {reward: livery, repeat: true, unless: {carrying: livery}}
          - {set: liveried, for: 30m}
          - unset: guest
          - {set: admitted, for: 1h}
          - tell: For half an hour you will pass for a servant, so long as you keep the coat.
    topics:
      work, coat, livery: [*hired-already, *hired]
      chute: From the linen room. The last boy came down it with the soup.
      reeve: He doesn't sleep. Study, bed, study, bed, all night. He wears out the carpet first.
      wages: They're being kept safe for me.
  gardener:
    name: old gardener
    description: He is bent at the angle of weeding, and takes no interest in anything above the knee.
    stands: An old gardener is working along a bed on his knees.
    skills: {awareness: 10}
    greeting: Those aren't any boots I know. Still, they're keeping off the beds.
    topics:
      poppies, ale: For his sleep. They'd drop an ox. In a barrel of ale they'd drop six.
      reeve's wife: Went out by the green door for a breath of air, nine years ago. She's breathing it yet.
      sunken lawn, chapel, study: Runs from the chapel to the back of the study. I go through it with a fork, some springs.
      key, avice, ivy, green door: Garden key? One does both doors. Miss Avice has it, up the ivy, and thinks I don't know.
      dog: He's all right if he's eating.

triggers:
  bone-by-hand:
    when: {give: bone, to: dozing-mastiff}
    do:
      - narrate: The mastiff takes the bone, and very nearly the hand. He is off duty for ten minutes.
      - {set: dog-fed, for: 10m}

attempts:
  brazen:
    verb: [brazen, bluff]
    target: [it out, gatekeeper]
    in: forecourt
    skill: persuasion
    difficulty: 4
    retry: 1m
    hidden: true
    begin: "{Actor} {stride/strides} at the gate, calling for it to be opened in the Reeve's name."
    stages:
      success: He is already reaching for the bar.
      failure: He is looking at the shape of your coat.
    success: [{tell: The gatekeeper holds your things while you do up your coat.}, {move: gate}]
    mixed:
      - tell: You are through before he thinks of a question. Then he shouts it.
      - {mark: alarm, by: 2}
      - move: gate
    failure: [{tell: '"Which name would that be?" he asks, and rings his handbell.'}, {mark: alarm, by: 2}]
  don-livery:
    verb: [don, wear]
    item: livery
    skill: stealth
    difficulty: 0
    stamina: 1
    if: {carrying: livery}
    unless: {flag: liveried}
    refusal: If you have the coat on, it is doing its work already. If not, `get livery` first.
    begin: "{Actor} {button/buttons} on the brown coat, and {practise/practises} not being there."
    stages:
      success: Your shoulders find the proper droop.
      failure: You still look as if you had opinions.
    success:
      - tell: For half an hour you will pass for a servant, in the yards, downstairs and on the back stair.
      - {set: liveried, for: 30m}
      - unset: guest
    mixed:
      - tell: >-
          It was cut for someone else. For ten minutes you will pass for a servant, in the yards,
          downstairs and on the back stair.
      - {set: liveried, for: 10m}
      - unset: guest
    failure: {tell: You have it on inside out.}
  bait-dish:
    verb: [bait, feed, fill]
    target: [dish, dog, mastiff, bone]
    in: kennel
    skill: stealth
    difficulty: 0
    if: {carrying: bone}
    refusal: You have nothing that he wants, except legs. There are marrowbones in the kitchen.
    begin: "{Actor} {edge/edges} towards the dish with a marrowbone held well out."
    stages:
      success: His tail thumps once.
      failure: A lip lifts.
    success:
      - take: bone
      - narrate: The mastiff takes it under the straw. He is off duty for twenty minutes.
      - {set: dog-fed, for: 20m}
    mixed:
      - take: bone
      - narrate: It rings in the dish, and the mastiff falls on it. He is off duty for ten minutes.
      - {set: dog-fed, for: 10m}
    failure: [{tell: You tread on the chain.}, {mark: alarm}]
  rob-hives:
    verb: [rob, raid]
    target: [hives, bees, wax]
    in: orchard
    skill: herbalism
    difficulty: 1
    retry: 10m
    begin: "{Actor} {tilt/tilts} a hive, very slowly."
    stages:
      success: The hum stays low and sleepy.
      failure: The hum goes up a tone.
    success: {reward: "goods:beeswax", repeat: true}
    mixed: [{reward: "goods:beeswax", quality: rough, repeat: true}, {tell: You are stung for it.}, {tire: 3}]
    failure: [{tell: "You do not scream, but you run about a good deal."}, {mark: alarm}]
  mould-key:
    verb: [mould, mold, copy]
    target: key
    in: chapel
    skill: lockpicking
    difficulty: 2
    if: {carrying: "goods:beeswax"}
    refusal: You need beeswax or a candle. There are hives in the orchard.
    begin: "{Actor} {warm/warms} the wax, and {lean/leans} over the alabaster Reeve."
    stages:
      success: The wax takes every ward.
      failure: "It sticks, and you have to warm it again."
    success: [{take: "goods:beeswax"}, {reward: impression, quality: fine, repeat: true}]
    mixed: [{take: "goods:beeswax"}, {reward: impression, repeat: true}]
    failure: {tell: You get an excellent likeness of your thumb.}
  mould-in-tallow:
    verb: [mould, mold, copy]
    target: key
    in: chapel
    skill: lockpicking
    difficulty: 2
    if: {carrying: "town:candle"}
    unless: {carrying: "goods:beeswax"}
    refusal: You need beeswax or a candle. There are hives in the orchard.
    begin: "{Actor} {knead/kneads} a candle soft, and {lean/leans} over the alabaster Reeve."
    stages:
      success: "The tallow takes the shape, and keeps it."
      failure: It is melting in your hand.
    success: [{take: "town:candle"}, {reward: impression, repeat: true}]
    mixed: [{take: "town:candle"}, {reward: impression, quality: rough, repeat: true}]
    failure: {tell: The tallow slumps.}
  decipher-brass:
    verb: [decipher, study]
    target: [brass, verse]
    in: chapel
    skill: lore
    difficulty: 2
    retry: 30s
    unless: {flag: knows-hole}
    refusal: You know its secret. Go `down`.
    begin: "{Actor} {kneel/kneels} and {spell/spells} out the brass."
    stages:
      success: That is not a prayer. It is an instruction.
      failure: The next word has been walked off.
    success: &brass
      - tell: HE IS NOT HERE, it ends. TREAD ON HIS LEFT HAND. You do, and there is a way `down`.
      - set: knows-hole
    mixed: *brass
    failure: {tell: It seems to say that he was much missed by his creditors.}
