# The east road as far as the quarry. The river is passed by paying, talking, sneaking or wading.
name: The Salt Road
outdoors: true

flags:
  toll-paid: character

rooms:
  fingerpost:
    name: The Fingerpost
    description: >-
      A made road sets off east along the edge of the moor, white with two centuries of spilt salt.
      Mugwort grows grey along the verge. The post has three fingers, of which one says SALTBY, one
      says THE HOLD, and one points at the ground. On a knoll to the north stands a gibbet.
    variants:
      - if: &snow {track: moor:long-cold, at_least: 3}
        add: The salt has kept the road black and wet, between two banks of snow.
      - if: &thaw {flag: moor:thaw}
        add: The first wagons since the Cold have left ruts that you could bathe in.
    details:
      road salt ruts ground: Sheep come miles to lick it, and are the chief danger to traffic.
      post fingers: The third is loose, but is felt to be right in the long run.
      verge: Carters put the mugwort in their boots.
      knoll gibbet: It is occupied, after a fashion.
      moor: It comes right up to the verge, and has to be cut back.
      snow: >-
        When the Long Cold comes it follows the road, like any traveller, and gives out near the
        sea.
    exits:
      west: moor:causeway
      north: gibbet
      east: stand
    patches:
      - {herb: mugwort, rare: silver-mugwort, stock: 10, regrow: 4m}

  gibbet:
    name: Gibbet Knoll
    description: >-
      An iron cage turns on its chain, with a placard round its neck. The hold has not hanged anyone
      for years, so the Reeve has had it stuffed with straw, to keep the idea alive. Wrens are
      nesting in the ribs. Henbane grows underneath, on what was dropped in livelier times.
    variants:
      - if: *snow
        add: Someone has given the straw man a scarf.
    details:
      iron cage chain gibbet: One size, adjustable.
      placard: HE WAS BEHIND WITH HIS RENT.
      straw man ribs scarf: He has a turnip for a head, and a look of the Reeve that cannot be proved.
      wrens: Six, and behind with nothing.
    patches:
      - {herb: henbane, rare: black-henbane, stock: 5, regrow: 10m}

  stand:
    name: Wagon Stand
    description: >-
      The road widens into a yard, where three wagons wait with their shafts down and their oxen
      thinking. They are loaded with wool and bar iron for the coast. One has a wheel off. An inn
      leans over the north side, under the sign of a horseshoe, and eastward the road drops to a
      bridge.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        add: The wagons have been put on runners, and the oxen into sacking coats.
    details:
      wagons shafts runners: Each has a patch on the tilt, where an arrow went in.
      oxen coats: Duke, Dumpling, and four who have not been there long enough.
      wool iron load: It goes out as this and comes back as salt and herring, when it comes back.
      wheel: Two spokes are sprung.
      inn sign horseshoe: The Last Shoe. It is nailed on points down, the luck having been needed.
      bridge road yard: There is a pole across the bridge, and a man beside the pole.
    exits:
      north: inn
      east: bridge
    npcs: [dorrit]

  inn:
    name: The Last Shoe
    outdoors: false
    safe: true
    description: >-
      The taproom is built round a settle, and the settle round a fire. Carters' whips stand in a
      churn by the door. A map of the road has been drawn on the chimney breast in beer and soot,
      and corrected by many thumbs. The table in the window is kept for arm wrestling, and has two
      dents in it.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        add: It is full of people who set out for the coast and thought better of it.
    details:
      settle fire: A good place to `rest`. The seat nearest the fire is inherited.
      whips churn door: Left at the door since the night of the argument.
      map chimney road breast soot: >-
        Bridge, milestone, then a long straight. A village, crossed out. Sands, with a skull.
        Saltby, with a herring.
      table dents window: The left-hand dent is much the deeper.
      taproom: Brown, all of it, including things that began white.
    npcs: [landlady]

  bridge:
    name: Toll Bridge
    cover: 5
    description: >-
      One high arch crosses the river, and one striped pole crosses the arch. The Reeve did not
      build the bridge, but he did build the hut. A board gives the tolls. The way east is over the
      pole, and a fishermen's path goes down to the water for those who have more time than money.
    variants:
      - if: {flag: toll-paid}
        add: The pole is up, for you.
      - if: *snow
        add: The tollman has a brazier, and a second board giving the charge for standing near it.
    details:
      arch bridge river: >-
        Founders' work. It has never needed a repair, though repairs are what the toll is for.
      pole: Counterweighted with a bucket of confiscated things.
      hut: It has a window on each side and a chair that swivels.
      board tolls: >-
        ON FOOT, 2. OXEN, 1 A LEG. WAGON GUARDS FREE. COMING BACK, FREE, AS WE WANT YOU BACK. Kindly
        `pay tollman`.
      path water: Well worn.
      brazier: It comes out with the first snow, and so does the charge for it.
    exits:
      east:
        to: milestone
        oneway: true
        if: {flag: toll-paid}
        refusal: >-
          The pole is down. You could `pay tollman`, `bluff tollman` or `duck pole`, or
          go `down` to the ford.
      down: shallows
    npcs: [tollman]

  shallows:
    name: Under the Bridge
    description: >-
      The river spreads over gravel here, quick and thigh deep, and the arch throws your breathing
      back at you. Willows trail in the eddy. Someone has chalked the Reeve's likeness on the pier,
      and others have been improving it. The far bank is thirty feet off.
    variants:
      - if: &ice {track: moor:long-cold, at_least: 2}
        description: >-
          The river has frozen from bank to bank, and the whole district is walking east across it,
          in full view of the tollman. Willows are stuck in the ice by their hair. Someone has
          chalked the Reeve's likeness on the pier, and others have been improving it.
    details:
      river gravel eddy ice: Pushy, but not deep. It can be waded.
      arch pier bridge: Each stone has a mason's mark, and there are nine different marks.
      likeness chalk reeve: The tail is a recent addition.
      bank: Free of charge.
    exits:
      east:
        to: milestone
        oneway: true
        if: *ice
        refusal: There is a river in the way. You could `wade river`.
    patches:
      - {herb: wood:willow-bark, rare: wood:rare-willow-bark, name: trailing willow, stock: 6, regrow: 6m}

  milestone:
    name: First Milestone
    description: >-
      A stone like a bad tooth says SALTBY XIX, and the road goes off to prove it. Walkers take the
      old way over the top. Wagons must go east through the cutting, where the quarrymen used to
      work and now lie in wait. A sheep track slants northeast on to the bluff above it, and the
      bridge is back to the west.
    variants:
      - if: *snow
        add: Only the top of the stone shows, saying SALT.
    details:
      stone milestone: Under the number someone has added AND THEY ARE LONG ONES.
      road way: Take rations, and `journey`.
      cutting quarrymen: >-
        Sheer on both sides, and one wagon wide. They leave foot travellers alone, as not worth the
        climb.
      track bluff: It would give you a view of anybody who had a view of the road.
      bridge: There is no charge in that direction.
    exits:
      west: {to: bridge, oneway: true}
      east: cutting
      northeast: bluff

  cutting:
    name: The Cutting
    description: >-
      Walls of raw stone rise on either hand, striped with drill marks and hung with convenient
      ledges. The ruts are full of broken crockery and old wool. A side road, much used, goes north
      between two spoil heaps to the quarry, and is marked with a sheep's skull: their lookout
      attacks callers.
    variants:
      - if: {on: caravan}
        add: >-
          This is where Dorrit expects trouble.
      - if: *snow
        add: Cornices of snow lean out from both sides.
    details:
      walls stone marks ledges drill: Each ledge has a cushion on it.
      ruts crockery wool: What was not worth carrying up the hill.
      road heaps skull quarry lookout: You could `sneak north`, or go round by the bluff.
      wagons tree oxen: The tree has handles. They use the same one every time.
      snow: >-
        When the Long Cold comes it follows the road, like any traveller, and gives out near the
        sea.
    exits:
      north: quarry-gate

  bluff:
    name: The Bluff
    cover: 15
    description: >-
      You lie in the gorse at the edge, with the cutting under your chin. A boulder is poised here
      with a crowbar already beneath it, by people who meant it for the wagons. To the north you
      look down into the quarry, and the jib of an old crane comes up almost to your feet.
    variants:
      - if: *snow
        add: Their paths show in the snow like lines on a hand.
    details:
      gorse edge: In flower, as always, and sharp, as always.
      cutting wagons hats: You can see the tops of several hats.
      boulder crowbar: It could as easily be dropped on the ledges.
      quarry: >-
        Washing, hens, children. It is less like a robbers' den than a village with a grievance.
      jib crane: You could go `down` it, and come in behind the lookout.
      snow: >-
        When the Long Cold comes it follows the road, like any traveller, and gives out near the
        sea.
    exits:
      down: {to: crane, oneway: true}

  quarry-gate:
    name: Quarry Gate
    cover: 10
    description: >-
      Two blocks that were cut for the Reeve's new stair, and never paid for, have been dragged
      across the road with a gap between. The bill is painted on one of them. There is a brazier,
      and a gong made from a saw. The quarry opens to the north.
    variants:
      - if: *snow
        add: The lookout's footprints go round and round the brazier.
    details:
      blocks gap stair road: Beautiful work. You could not get a hair into the joint, if there were one.
      bill: >-
        TO 400 TONS, DRESSED, 900 COINS. TO WAITING, THREE YEARS. TO WHAT HAPPENS NEXT, NO CHARGE.
      brazier gong saw: Both have been much used.
    exits:
      north: quarry
    npcs: [lookout]

  quarry:
    name: Quarry Floor
    description: >-
      A dozen families are living in the hole that they made. Huts of perfect masonry stand about
      under the face, roofed with stolen wagon tilts, and hens pick among the chippings. A crane
      leans against the cliff. The old pay office is to the east, and is still where the money is
      kept. A chute for chippings goes southwest, down to the road, and avoids the lookout to the
      south, who attacks strangers.
    variants:
      - if: *snow
        add: They are burning the wagons now, and the children are dressed in the wool.
    details:
      families huts masonry tilts wagon wool: They could not build badly if they tried.
      hens chippings: The eggs have very good shells.
      face cliff hole: The next block is marked out, in case anybody should pay.
      office: A stone box with an iron door.
      chute: The children go down it on shovels. It comes out by the milestone.
      children: They are playing at wagons. Nobody wants to be Dorrit.
    exits:
      southwest: {to: milestone, oneway: true}
      east: {to: pay-office, door: iron door, lock: normal, key: office-key, relock: 5m}
    npcs: [gaffer]
    climbs:
      crane:
        to: crane
        height: 3
        description: It has rungs, most of them.

  crane:
    name: Head of the Crane
    cover: 20
    description: >-
      You are on a greasy platform beside a wheel taller than you are. The jib goes up to the bluff,
      too smooth to climb. A `chain` hangs straight down through a hatch in the roof of the pay
      office, which was how the wages were delivered, when there were any.
    variants:
      - if: *snow
        add: The chain is furred with frost, and would take the skin off a bare hand.
    details:
      platform wheel: >-
        Two men walked in it all day, and got nowhere, for wages. They say that they miss it.
      jib bluff: One way only.
      chain hatch roof: Type `chain` to slide down it.
      pay office: A stone box, directly below.
      frost: >-
        When the Long Cold comes it follows the road, like any traveller, and gives out near the
        sea.
    exits:
      chain: {to: pay-office, oneway: true}

  pay-office:
    name: The Pay Office
    outdoors: false
    description: >-
      Bales and barrels are stacked to the roof, each labelled with whose it was. On the desk lies a
      ledger, in which every theft has been entered and set against what the Reeve owes. There is a
      pay chest under the desk. The door opens from this side.
    details:
      bales barrels labels: They mean to give it all back when they are paid.
      desk ledger: >-
        At the present rate they will be square in eleven years. None of it was the Reeve's, but
        they have not found a column for that.
      roof hatch chain: The chain is too greasy to go up.
      door: Iron, with a bolt on this side.
    items: [pay-chest]

items:
  mugwort:
    <<: &herb {weight: 0.1, value: 3, goods: herbs}
    name: sprig of mugwort
    description: Green above and white beneath. A leaf in each boot is good for a mile.
    remedy: {stamina: 4}
  silver-mugwort:
    <<: &rare {weight: 0.1, value: 20, goods: herbs}
    name: sprig of silver mugwort
    description: White on both sides. Carters say that you could walk to the moon on it.
    remedy: {stamina: 20}
  henbane:
    <<: *herb
    name: head of henbane
    plural: heads of henbane
    value: 6
    description: >-
      Clammy, and veined like something that should be inside. Surgeons use it to be somewhere the
      patient is not.
  black-henbane:
    <<: *rare
    name: head of black henbane
    plural: heads of black henbane
    description: Carry it at arm's length, and do not believe anything that you see for an hour.
  office-key:
    name: pay office key
    description: It has a label, saying KEY.
    weight: 0.1
  pay-chest:
    name: pay chest
    description: Iron-bound, with a slot in the lid that has been worn wide by hope.
    fixed: true
    lock: fine
    items: [takings, {item: salt, count: 2}]
  takings: {name: bag of takings, coins: 45}
  purse: {name: thin purse, coins: 4}
  maul:
    name: quarry maul
    description: Fourteen pounds of iron on a stick. It has one idea.
    keywords: hammer
    weight: 6
    value: 38
    goods: weapons
    weapon: axes
    heft: heavy
    two_handed: true
  pick-handle:
    name: pick handle
    description: A yard of ash, with the argument at the thick end.
    keywords: club
    weight: 1.2
    value: 4
    goods: weapons
    weapon: axes
    heft: light
  tailboard:
    name: tailboard shield
    description: >-
      Cut from a wagon, with a strap on the back. It says RRIT, CARRIE. A shield is
      as good as its grade, whatever its size.
    weight: 3
    value: 28
    goods: armour
    shield: true
  ale:
    name: bottle of small ale
    plural: bottles of small ale
    description: It has been in the same room as some barley.
    weight: 0.5
    value: 3
    goods: provisions
    remedy: {stamina: 6}

npcs:
  dorrit:
    name: Dorrit
    keywords: [carrier, woman]
    description: >-
      A leathery woman with a whip round her neck and a stub of chalk behind each ear. She knows
      what everything weighs, including you.
    stands: Dorrit the carrier is looking at a wheel as if it had done it on purpose.
    greeting:
      - if: {missed: caravan, on: caravan}
        say: We're not through yet. Get back to the cutting and `rally carters`.
      - if: {done: caravan}
        say: >-
          That was well done, and I don't say it often. There's another load in a few hours. If
          you've blood left, they keep my goods in the quarry, and Isbel in the wood has a boar.
      - Can you hit people? It's not the only way, but it's the one I ask about first.
    topics:
      wagons: &dorrit-wagons >-
        Three wagons, as far as the other end of the cutting. Expect two men with pick handles. Have
        a weapon and a whole skin, or else do your thinking beforehand, up on the bluff.
      caravan, work, guard, cutting, bluff, fight: *dorrit-wagons
      raiders, reeve: &dorrit-raiders >-
        The Reeve never paid them, so they rob me. I've asked where the sense is, and they say that
        I'm nearer.
      quarry: *dorrit-raiders
      wheel: If it goes in the cutting we're a shop. `mend wheel`, if you know how.
      saltby, milestone, pelts, journey: >-
        Nineteen miles. From the milestone you can `journey`, or `pay dorrit` twelve coins to ride. They pay
        well there for pelts and ore.
      payment, fare:
        - if: {coins: 12}
          say: Twelve coins, and you sit on the iron. Up you get.
          do: [{charge: 12}, {move: quay}]
        - It's twelve coins to Saltby. Walking's free.
      toll: >-
        My guards go over for nothing. It's the only thing that the Reeve's ever given me, and it
        was a slip of the brush.
      ride, lift, passage: >-
        Twelve coins to Saltby, and the way back is free. `pay dorrit`, and we go at once.
    teaches:
      wayfinding: {up_to: 88, price: 14, say: "Look behind you now and then. That's what it'll look like coming home."}
  landlady:
    name: Big Hulda
    keywords: [landlady, woman]
    description: She shod oxen until the inn came to her, and sometimes picked them up to do it.
    stands: Big Hulda is drying a mug, which creaks.
    greeting: >-
      Sit anywhere that isn't somebody. You can `list` what there is, or `wrestle hulda` for the
      honour.
    topics:
      map: &landlady-map >-
        Keep the sea bank on your left and don't sleep in Nether Cawl. On the sands, follow the
        brobs.
      road, sands, brobs, sea bank: *landlady-map
      village: &landlady-village >-
        They let their fire go out, and were too proud to ask the hold for a light. That's the
        hold's story.
      cawl: *landlady-village
      wrestling: Five coins to anyone who puts me down. I've had the same five since I was married.
      quarry: &landlady-quarry >-
        Gaffer Stroud's no villain. He'll talk, if you get past the lad with the bow. Go over the
        bluff and down the crane.
      gaffer, bluff, crane, stroud: *landlady-quarry
      saltby, marsh, boathouse: >-
        There's an old woman in the marsh there who can cure anything, and a man in the boathouse
        who can cause it.
      whips: We don't talk about that.
    shop:
      sells: [{item: ale, stock: 8}, {item: rations, stock: 5}, {item: torch, stock: 3}]
      buys: [wood:venison, wood:honey, wood:ramsons, moor:bog-myrtle, salt]
    teaches:
      brawling: {up_to: 85, price: 12, say: "Get hold of something that he's fond of, and walk away with it."}
      block: {up_to: 80, price: 12, say: "It's only a tray, love. Meet him with it."}
  tollman:
    name: tollman
    description: >-
      He wears the Reeve's badge, and a look of having been about to be promoted for some years.
    stands: The tollman has one hand on the pole and the other out.
    greeting: Two coins. You can `pay tollman`, or stand there.
    skills: {awareness: 35}
    topics:
      payment:
        - if: {flag: toll-paid}
          say: You're clear for today. Don't spoil it.
        - if: {coins: 2}
          say: Two coins, good for the day. Mind your head.
          do: [{charge: 2}, {set: toll-paid, for: 2h}]
        - No coins? I'm not allowed to mention the ford, which is down there.
      reeve: A very thorough gentleman. He counts the pole.
      quarry: &tollman-quarry That's the other side of the bridge. I do this side.
      raiders: *tollman-quarry
      ford: There is no ford. It's about thigh deep.
      toll, pole, bridge, coins: Two coins, good for the day. `pay tollman`.
  raider:
    name: quarry raider
    keywords: quarryman
    description: >-
      A big man with stone dust in his creases and a sack over his head. He has cut the eye holes
      very accurately.
    stands: A raider with a sack over his head is eyeing the road.
    greeting: Nothing personal.
    temper: fierce
    prowess: 32
    toughness: 7
    gear: [pick-handle]
    loot: [pick-handle]
    coins: 2
    allies: [raider]
    tells:
      guarded: "{The actor} steps back, and straightens his sack."
      steady: "{The actor} measures you, as he would a block."
      bold: "{The actor} spits on his hands."
      reckless: "{The actor} swings from the heels, shouting about wages."
  lookout:
    name: quarry lookout
    keywords: lad
    description: Seventeen, with a bow that he is longing to be told to use.
    stands: A lookout sits on the blocks, with an arrow on the string.
    temper: drilled
    hostile: true
    prowess: 36
    skills: {awareness: 35}
    toughness: 7
    gear: [bow, arrows]
    loot: [arrows, purse]
    renew: 6m
  gaffer:
    name: Gaffer Stroud
    keywords: [foreman, man]
    description: >-
      He is about as wide as he is tall, and the same colour all over. The maul looks small on him.
    stands: Gaffer Stroud is dressing a block, to keep his hand in.
    greeting: You've got past the lad, so you're either good or quiet. Say your piece.
    temper: drilled
    prowess: 66
    toughness: 16
    gear: [maul, jerkin]
    loot: [maul, office-key]
    renew: 10m
    topics:
      reeve: &gaffer-reeve >-
        Four hundred tons for his grand stair, and then he found a shell in one step and said that
        it was second-hand.
      bill, stair, shell: *gaffer-reeve
      wagons: &gaffer-wagons >-
        I don't like it. But the Reeve's goods go with six guards, and hers go with you.
      dorrit, caravan, guards: *gaffer-wagons
      ledger: &gaffer-ledger All written down. We're not thieves. We're creditors.
      office: *gaffer-ledger
      crane: Keep off the one and don't tread on the other.
      lad, lookout: My sister's boy. He's never hit anything that he was aiming at, so keep still.

attempts:
  bluff-tollman:
    verb: [bluff, persuade, haggle]
    npc: tollman
    skill: persuasion
    difficulty: 3
    retry: 2m
    unless: {flag: toll-paid}
    refusal: The pole is up already.
    begin: "{Actor} {explain/explains} to the tollman that this is really a case of coming back."
    stages:
      success: He frowns at the board.
      failure: He has been told this before, by experts.
    success: &let-by
      - tell: He looks at the board for some time, moving his lips, and then raises the pole.
      - {set: toll-paid, for: 2h}
    mixed: *let-by
    failure:
      tell: >-
        "Then you'll be wanting to go that way," he says, and points west.
  duck-pole:
    verb: [duck, dodge, slip]
    target: [pole, under, past, tollman]
    in: bridge
    skill: stealth
    difficulty: 2
    retry: 1m
    unless: {flag: toll-paid}
    refusal: The pole is up already.
    begin: "{Actor} {wait/waits} for the tollman to start counting his takings."
    stages:
      success: He drops a coin, and goes after it.
      failure: The chair swivels.
    success: &ducked
      - tell: He gets to eleven, and you get to the other side.
      - move: milestone
    mixed: *ducked
    failure:
      tell: He lowers the pole another foot, without looking up.
  wade-river:
    verb: [wade, ford, swim, cross]
    target: [river, water, ford, across]
    in: shallows
    skill: athletics
    difficulty: 1
    unless: *ice
    refusal: It is frozen. You can walk `east`.
    begin: "{Actor} {wade/wades} into the river."
    stages:
      success: You lean on the current, and it bears you.
      failure: The gravel walks out from under you.
    success:
      - tell: You climb out two coins to the good.
      - move: milestone
    mixed:
      - tell: You sit down in the middle, but you sit down facing east.
      - tire: 5
      - move: milestone
    failure:
      - tell: The river takes your legs, and returns you to the same bank.
      - tire: 5
  wrestle-hulda:
    verb: [wrestle, challenge]
    npc: landlady
    skill: brawling
    difficulty: 8
    stamina: 4
    retry: 5m
    begin: "{Actor} {sit/sits} down at the window table, and Big Hulda rolls up a sleeve."
    stages:
      success: She stops drying the mug.
      failure: She asks somebody whether he wants the same again.
    success:
      - narrate: There is a crack, and a silence. The right-hand dent has got deeper.
      - pay: 5
      - {teach: brawling, by: 2}
    mixed:
      tell: Nothing moves for five minutes, and then a customer wants serving. She calls it a draw.
    failure:
      tell: She goes on drying the mug with her other hand.
