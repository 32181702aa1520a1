MILL = """
name: The Old Mill
start: yard

rooms:
  yard:
    name: Mill Yard
    description: Weeds push up between the cobbles.
    details: {cobbles: They are worn round.}
    exits:
      north: {to: store, door: oak door, lock: crude, key: mill-key}
      east: bank
      down: cellar
    items: [bucket, chest, stone, stone, stone]
  store:
    name: Grain Store
    description: Split sacks slump against the walls.
    items: [safe]
  cellar:
    name: Cellar
    description: Barrels line the walls.
    dark: true
    items: [bucket]
  bank:
    name: River Bank
    description: The wheel hangs still over brown water.
    patches:
      - {herb: comfrey, rare: white-comfrey, stock: 6, regrow: 20m}
    climbs:
      wall: {to: loft, height: 6}
      cliff: {to: top, height: 12, ledges: {6: ledge}}
  ledge: {name: Narrow Ledge, description: There is room to sit.}
  top: {name: Cliff Top, description: The wind is cold.}
  loft:
    name: Hoist Loft
    description: Pigeons shuffle along the beam.
    items: [mill-key]
    exits:
      chute: {to: yard, oneway: true, hidden: true}

items:
  mill-key: {name: iron key}
  brass-key: {name: brass key}
  bucket: {name: wooden bucket, capacity: 5}
  stone: {name: stone}
  anvil: {name: anvil, weight: 30}
  chest: {name: oak chest, fixed: true, lock: normal, key: brass-key, items: [ring]}
  safe: {name: iron safe, fixed: true, lock: masterwork}
  ring: {name: silver ring, weight: 0.1}
  comfrey: {name: sprig of comfrey}
  white-comfrey: {name: sprig of white comfrey}
"""
