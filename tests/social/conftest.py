import pytest

TOWN = """
name: Town
start: square

rooms:
  square:
    name: Square
    description: Stalls lean together.
    exits: {east: lane, down: cellar}
    items: [board, chest]
    npcs: [crier]
  cellar: {name: Cellar, description: Barrels., dark: true}
  lane: {name: Lane, description: Mud., exits: {east: gate}}
  gate: {name: Gate, description: Oak., exits: {east: road}}
  road: {name: Road, description: Ruts., exits: {east: moor}}
  moor: {name: Moor, description: Heather.}

items:
  board: {name: notice board, fixed: true, board: true}
  chest: {name: oak chest, fixed: true, lock: masterwork}
  stone: {name: stone}
  crown: {name: tin crown, unique: true}

npcs:
  crier: {name: town crier}
"""


@pytest.fixture
def town(game):
    return game.world(TOWN)


@pytest.fixture
def ada(town):
    return town.player("Ada", carrying=["stone"])


@pytest.fixture
def bram(town):
    return town.player("Bram", carrying=["stone"])


@pytest.fixture
def cat(town):
    return town.player("Cat")


@pytest.fixture
def gm(town):
    return town.player("Gwen", role="gm")
