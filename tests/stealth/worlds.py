from tests.scenario import SUCCESS

# yard - hall - store, with a locked door before the store. Below the yard is a dark cellar.
KEEP = """
name: The Keep
start: road
rooms:
  road: {name: Road, description: Ruts., exits: {east: yard}}
  yard:
    name: Yard
    description: Cobbles.
    exits: {east: hall, down: cellar}
    items: [coin, chest]
    climbs: {wall: {to: roof, height: 3}}
  hall:
    name: Hall
    description: Rushes.
    exits:
      east: {to: store, door: oak door, lock: crude, key: key}
      north: {to: pantry, door: plank door}
    npcs: [clerk]
  store: {name: Store, description: Sacks.}
  pantry: {name: Pantry, description: Shelves., cover: 15}
  cellar: {name: Cellar, description: Barrels., dark: true}
  roof: {name: Roof, description: Slates.}
items:
  coin: {name: gold coin}
  key: {name: iron key}
  anvil: {name: anvil, weight: 30}
  chest: {name: oak chest, fixed: true, lock: crude}
npcs:
  clerk: {name: clerk, skills: {awareness: 40}}
"""

# A guard stands in the guardroom, behind a locked door from the passage.
TOWER = """
name: The Tower
start: road
rooms:
  road: {name: Road, description: Ruts., exits: {east: passage}}
  passage:
    name: Passage
    description: Flagstones.
    exits:
      east: {to: guardroom, door: iron door, lock: crude}
    items: [chest]
  guardroom: {name: Guardroom, description: Benches., npcs: [guard], exits: {east: vault}}
  vault: {name: Vault, description: Empty shelves.}
items:
  chest: {name: oak chest, fixed: true, lock: normal}
  pass: {name: sealed pass}
npcs:
  guard:
    name: guard
    skills: {awareness: 40}
    watch: {raises: alarm, forbids: [guardroom, vault], unless: {carrying: pass}}
tracks:
  alarm: {name: Alarm, kind: danger, size: 10, rooms: [passage, guardroom, vault]}
"""

# An observer's two stages at Awareness 40, by their total. A roll of 96 and up always fails.
LOOKS = {-2: (100, 100), 0: (97, 97), 3: (11, 97), 5: (5, 97), 6: (11, 11), 8: (5, 11), 10: (5, 5)}


def hides(game, player, *looks, stages=2, command="hide"):
    """The player locks in 3 SP for each stage, and the observers' totals are `looks`."""
    game.dice.will_roll(*[SUCCESS] * stages, *(roll for total in looks for roll in LOOKS[total]))
    shown = [player.types(command), *(player.types("press") for _ in range(stages - 1))]
    if "press" in player.prompt:
        shown.append(player.types("hold"))
    return "\n".join(shown)


def looks(game, *totals):
    game.dice.will_roll(*(roll for total in totals for roll in LOOKS[total]))
