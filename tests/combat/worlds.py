WILDS = """
name: The Wilds
start: camp

rooms:
  camp:
    name: Camp
    description: A ring of stones.
    exits: {north: glade, west: shrine}
  shrine:
    name: Shrine
    description: Nobody draws steel here.
    safe: true
    npcs: [thug]
  glade:
    name: Glade
    description: Grass between birches.
    exits:
      north: den
      east: road
      west: {to: vault, door: iron gate, lock: crude}
    npcs: [thug, pedlar]
    patches: [comfrey]
    climbs:
      birch: {to: perch, height: 6}
  perch: {name: Perch, description: The branch sways., npcs: [rat]}
  vault: {name: Vault, description: Dust.}
  den:
    name: Den
    description: Bones and old fur.
    cramped: true
    npcs: [wolf]
    exits: {down: burrow}
  burrow: {name: Burrow, description: Roots., npcs: [cub]}
  road:
    name: Road
    description: A wagon stands with its traces cut.
    exits: {east: ford}
    npcs: [{npc: raider, count: 2}]
  ford:
    name: Ford
    description: Brown water.
    npcs: [duellist, ferryman]

items:
  pelt: {name: wolf pelt}
  comfrey: {name: sprig of comfrey}
  tonic: {name: tonic, remedy: {stamina: 10}}

npcs:
  pedlar: {name: pedlar}
  ferryman: {name: ferryman}
  thug: {name: thug, temper: fierce, prowess: 40, gear: [sword], loot: [pelt]}
  rat: {name: rat, temper: timid, prowess: 20, natural: teeth, heft: light, toughness: 4}
  wolf:
    name: grey wolf
    temper: savage
    prowess: 40
    natural: fangs
    hostile: true
    allies: [cub]
    tells: {reckless: "{The actor} lays its ears flat."}
  cub: {name: cub, temper: timid, prowess: 20, natural: teeth}
  raider: {name: raider, temper: drilled, prowess: 20, toughness: 2, allies: [raider]}
  duellist: {name: duellist, temper: cunning, prowess: 40, gear: [sword, jerkin]}

quests:
  raid:
    name: Drive Off the Raiders
    rank: troublesome
    against: raider
    opposed_by: wagon
    strong: {tell: The wagoner cheers.}
    weak: {tell: They take a sack with them.}

tracks:
  wagon: {name: Wagon Plundered, kind: danger, rooms: road}

triggers:
  bounty:
    when: {defeat: thug}
    do: {tell: That is one fewer.}
  shame:
    when: {beaten: thug}
    do: {tell: You hear laughter.}
  insult:
    when: {say: leaky, in: ford}
    do: {attack: ferryman}
  whisk:
    when: {say: away}
    do: {move: vault}
  banish:
    when: {say: begone}
    do: {remove: thug}
"""
