from emberhold.game.trade import coins

MARKET = """
name: The Market
start: square

rooms:
  square:
    name: Square
    description: Cobbles and cabbage leaves.
    outdoors: true
    exits: {north: shop, east: bank, south: cellar, west: smithy}
    items: [trough, relic]
    patches: [comfrey]
    climbs: {wall: {to: roof, height: 3}}
  roof: {name: Roof, description: Slates., outdoors: true}
  shop:
    name: Chandlery
    description: Tar and tallow.
    npcs: [chandler]
  bank:
    name: Counting House
    description: Iron doors.
    safe: true
    storage: true
  smithy:
    name: Smithy
    description: The forge breathes.
    litter: 5m
    items: [anvil, {item: iron, count: 3}]
    npcs: [smith]
  cellar:
    name: Cellar
    description: Barrels.
    items: [hoard, coffer]
    npcs: [rat, thug]

items:
  trough: {name: stone trough, fixed: true, capacity: 100}
  relic: {name: holy relic, unique: true, value: 500}
  hoard: {name: heap of silver, coins: 200}
  coffer: {name: coffer, lid: true, weight: 2, value: 30}
  comfrey: {name: sprig of comfrey, weight: 0.1, value: 2, goods: herbs}
  anvil: {name: anvil, fixed: true}
  iron: {name: iron bar, value: 10, renew: 1m}
  blade: {name: long blade, value: 100, goods: weapons, weapon: blades}
  padlock: {name: iron lock, keys: [small-key]}
  small-key: {name: small key, weight: 0}
  millstone: {name: millstone, weight: 30, value: 2}
  pebble: {name: pebble, weight: 0}
  pelt: {name: rat pelt, value: 6, goods: leather}

recipes:
  blade: {skill: smithing, makes: blade, materials: iron, station: anvil}
  padlock: {skill: smithing, makes: padlock, materials: iron, station: anvil}

npcs:
  chandler:
    name: chandler
    shop:
      sells: [rope, {item: torch, stock: 10}, satchel, millstone]
      deals_in: [herbs, leather]
  smith:
    name: smith
    shop:
      sells: [iron, {item: blade, stock: 1, quality: fine}]
      deals_in: weapons
      unless: {carrying: relic}
      refusal: Put that back first.
  rat: {name: rat, temper: timid, prowess: 20, natural: teeth, toughness: 2, loot: pelt, renew: 1m}
  thug: {name: thug, temper: fierce, prowess: 60, gear: [sword], coins: 30, renew: 1m}
"""


def customer(game, name="Ada", at="shop", purse=100, **more):
    """One who cannot haggle, with this many coins."""
    player = game.player(name, at=at, **{"persuasion": 1, **more})

    def fill(turn):
        coins.melt(turn.player, turn.player.coins, coins.Cause.CHARGE)
        coins.mint(turn.player, purse, coins.Cause.REWARD)

    game.host.at_once(player.character, fill)
    return player
