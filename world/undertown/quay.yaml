# The river front, below the wall, where the watch does not go.
name: The Undertown

rooms:
  quay:
    name: Sallow Quay
    outdoors: true
    description: >-
      The river slides by, brown and in no hurry, under a wall that has turned its back. Sacks wait
      by a treadwheel crane for anyone who wants a coin. A warehouse stands to the north, a jetty
      runs out west, and smoke blows along from some huts to the south. The Water Stair goes up.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        description: >-
          The river has frozen in the act of going by. Sacks wait by a treadwheel crane, and have to
          be kicked loose. A warehouse stands to the north, a jetty runs out west, and smoke blows
          along from some huts to the south. The Water Stair goes up.
      - if: {flag: moor:thaw}
        add: Plates of ice go by, nudging each other towards the sea.
    details:
      river water: The Sallow. It goes to the sea eventually, like a man going to have a tooth drawn.
      wall: From this side it is all drainpipes.
      sacks: Salt coming in and wool going out. The salt is heavier and the wool is damper.
      crane treadwheel: It was worked by a blind donkey, who has retired.
      warehouse: Crake and Company. The hoist beam sticks out over the quay, with its chain hanging.
      huts smoke: Made of boats, by people who had finished with them.
      jetty: A barge is tied up at the end.
      stair: Sixty steps, and they have been counted by everyone who ever carried a sack up.
      ice: In a hard winter it comes up the river by night, and the eels go down to think.
    exits:
      north:
        to: warehouse
        door: warehouse door
        lock: normal
        jam: 1m
        relock: 3m
      west: jetty
      south: eel-huts
    climbs:
      chain:
        to: hoist-loft
        height: 5
        description: It hangs from the warehouse hoist, and the links are big enough for a toe.

  warehouse:
    name: Crake's Warehouse
    cover: 15
    description: >-
      Bales and barrels make streets in the gloom. Everything has been taken from somebody for debt,
      and is waiting to be sold back to them. An iron-bound trunk stands by itself, and a ladder
      goes up to the tally loft.
    details:
      bales: Wool, with the marks of six farms painted out.
      barrels: Salt. He has all of it, and is waiting for the pig-killing.
      ladder loft: Its rungs are worn on the left, by a man with a book under his right arm.
    exits:
      up: hoist-loft
    items: [trunk]

  hoist-loft:
    name: Tally Loft
    description: >-
      A desk stands in the light from the hoist door, with the freight book chained to it. The
      tallyman has gone to his dinner, and by the state of the crust he went in August. You can see
      straight down on to the deck of the barge.
    details:
      desk: Built for standing at, so that nobody should get comfortable.
      door hoist: It opens on twenty feet of air and the chain. You can `climb down`.
      freight book: Every load in or out, with a column headed OTHER.
      crust: It has grown a beard.
      barge deck: One man on deck. A rope hangs over the stern, just by the cabin window.
      tallyman: His hat is here, and his opinion of the job, carved in the desk.

  eel-huts:
    name: Eel Huts
    outdoors: true
    description: >-
      Half a dozen boats have been turned over and moved into. Eels hang in the smoke like a
      fringe, and wicker traps are stacked to the eaves. Watercress grows where a spring comes out
      of the bank. To the east, across the mud, is the mouth of the great drain.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        add: They have cut holes in the ice, and sit round them like mourners.
    details:
      boats: They leak from the other side now.
      eels: Gold, stiff and surprised.
      smoke: Alder. It is the only thing down here that smells of just one thing.
      traps wicker: Easy to get into and hard to leave. The Reeve is said to have one on his desk.
      spring: It comes from under the hold, and is the last that is seen of it clean.
      mud: There is a line of stones through it, for those who know.
      bank: Held up by alder roots and dead baskets.
      huts: One still has its name on, upside down.
      drain mouth: East, over the mud. You would not mistake it for anything else.
      ice: In a hard winter it comes up the river by night, and the eels go down to think.
    exits:
      east: outfall
    npcs: [eel-wife]
    patches:
      - {herb: cress, name: bed of watercress, stock: 8, regrow: 3m}

  outfall:
    name: The Outfall
    outdoors: true
    description: >-
      The great drain comes out under the wall through an arch that you could drive a cart into,
      once. Whatever the hold has lost fetches up on the mud here, and so does anyone thrown off the
      jetty. The drain goes north into the dark, and you will want a light.
    variants:
      - if: {track: moor:long-cold, at_least: 3}
        add: The arch steams in the cold, like a horse.
    details:
      arch: The founders' best work, and they put it where nobody would look.
      mud: Black, deep and full of spoons.
      wall: Ferns grow out of it, very lush.
      drain: There is a ledge along one side, and a handrail of sorts.
    exits:
      north: great-drain

  jetty:
    name: The Jetty
    outdoors: true
    description: >-
      Tarred piles walk out into the river, with planks across most of them. The barge Patient
      Margaret lies at the end, waiting for water. Her gangplank is to the west, under a sign that
      says CREW ONLY, OTHERS SWIM. A hawser droops from her stern, within reach.
    variants:
      - if: {track: moor:long-cold, at_least: 4}
        add: She is frozen in, and will need all her patience.
    details:
      piles: Each wears a skirt of green weed.
      planks jetty: You can see the river between them, and sometimes instead of them.
      barge patient margaret stern: >-
        Sixty feet of black elm. There is a light in the cabin, and somebody is coughing tidily.
      gangplank: In full view of the deck. You could `sneak west`, or `bluff lookout` first.
      sign: Illustrated, for those who cannot read.
      river water: Deep here, and slow. Anything dropped in would stay put.
    exits:
      west: deck
    npcs: [lookout]
    climbs:
      hawser:
        to: stern
        height: 5
        wet: true
        description: It sags to the water and goes up again, out of sight of the deck.

items:
  trunk:
    name: iron-bound trunk
    description: Stencilled SUNDRY FORFEITS.
    fixed: true
    lock: normal
    jam: 2m
    relock: 15m
    items: [spoons, goods:leather]
  spoons:
    name: set of silver spoons
    plural: sets of silver spoons
    value: 18
    goods: valuables
    description: Six, with somebody's grandmother's initials. Only a fence would take them.
    weight: 0.3
  lost-brooch:
    name: bent brooch
    plural: bent brooches
    value: 10
    goods: valuables
    description: It says TRUE LOVE, and has been thrown a long way.
    weight: 0.1
  cress:
    name: bunch of watercress
    plural: bunches of watercress
    value: 2
    goods: herbs
    description: Peppery, and good for the gums. It was picked upstream of the outfall.
    weight: 0.1
  smoked-eel:
    name: smoked eel
    value: 3
    goods: provisions
    description: A yard of dinner, which can be carried through the belt.
    keywords: food
    weight: 0.5
    supply: rations
    die: d6

npcs:
  eel-wife:
    name: Mother Grig
    keywords: [eel-wife, woman]
    description: Kippered by her trade. She is up all night with the traps, and misses nothing.
    stands: Mother Grig is threading eels on a stick.
    greeting: Eel, my lover? It's that or go without. `list`.
    topics:
      eels: They come from the sea and they go back to it, and in between I have a word with them.
      barge, margaret, crew: >-
        The Margaret. Three weeks she's lain there, with four dinners going aboard and three crew.
        They drink in the Dry.
      dry, tavern: It's a tavern, up the great drain and turn west. They call it that because of the roof.
      drain: Take a light. Straight on for the crossing, and never go east of that.
      mudge, splash, toll-keeper:
        - if: {missed: tolls}
          say: I did hear a splash, that night. Off the jetty, and square. `drag river` there.
        - I see a lot of things, my lover, and I'm still here. There's a connection.
      mud: People find all sorts. `comb mud`, east of here. Wash after.
    shop:
      sells: [{item: smoked-eel, stock: 8}]
      buys: [cress]

attempts:
  carry-sacks:
    verb: [carry, haul, lift]
    target: sacks
    in: quay
    skill: athletics
    difficulty: 2
    stamina: 4
    retry: 10m
    begin: "{Actor} {back/backs} up to a sack of salt and {take/takes} it by the ears."
    stages:
      success: Another sack goes up the plank.
      failure: This one has been rained on, and weighs double.
    success: [{tell: "You clear the stack, and a hand comes out of the crane with your pay."}, {pay: 4, repeat: true}]
    mixed: [{tell: "You shift half, and are paid for a third."}, {pay: 2, repeat: true}]
    failure: {tell: "The sack stays where it is, and you sit down beside it."}
  comb-mud:
    verb: [comb, sift, dig]
    target: mud
    in: outfall
    skill: awareness
    difficulty: 3
    retry: 15m
    begin: "{Actor} {wade/wades} out on to the mud, head down."
    stages:
      success: There is an edge here that is not a shell.
      failure: The mud lets go of your arm with a kiss.
    success: [{tell: Something winks at you.}, {reward: lost-brooch, repeat: true}]
    mixed: [{tell: You find a coin with your foot.}, {pay: 1, repeat: true}]
    failure: {tell: "You find a boot, and then realise that it is yours."}
