WORKSHOP = """
start: smithy

rooms:
  smithy:
    name: Smithy
    description: The forge breathes.
    exits: {east: yard}
    items: [anvil]
    npcs: [smith]
  yard:
    name: Yard
    description: Cinders underfoot.
    items: [coffer, strongbox, cashbox, chest, relic]
    patches: [comfrey]

items:
  anvil: {name: anvil, fixed: true}
  iron: {name: iron bar}
  charcoal: {name: lump of charcoal, weight: 0.1}
  sword: {name: iron sword}
  tongs: {name: pair of tongs}
  padlock: {name: iron lock, keys: [small-key, small-key]}
  small-key: {name: small key, weight: 0}
  chest: {name: pine chest, lid: true}
  coffer: {name: town coffer, lid: true, fixed: true}
  strongbox: {name: strongbox, lock: fine, fixed: true}
  cashbox: {name: cashbox, lock: crude, fixed: true}
  relic: {name: holy relic, unique: true}
  comfrey: {name: sprig of comfrey, weight: 0.1}
  yarrow: {name: sprig of yarrow, weight: 0.1}
  salve: {name: pot of salve}
  millstone: {name: millstone, weight: 60}

recipes:
  sword:
    skill: smithing
    makes: sword
    materials: [iron, iron]
    tools: [hammer, tongs]
    station: anvil
  padlock: {skill: smithing, makes: padlock, materials: iron, station: anvil, least: 25}
  picks:
    skill: smithing
    makes: lockpick
    count: 3
    materials: iron
    station: anvil
    fuel: charcoal
    level: 20
  salve:
    skill: remedies
    makes: salve
    materials: {item: [comfrey, yarrow], count: 2}
  millstone: {skill: woodwork, makes: millstone, materials: iron}

npcs:
  smith:
    name: Hedric
    keywords: smith
    teaches:
      smithing: {up_to: 51, say: Let the hammer do it.}
      axes: {up_to: 60, if: {carrying: hatchet}, refusal: Come back with an axe.}
"""

SMITH_KIT = ["hammer", "tongs", "iron", "iron"]
