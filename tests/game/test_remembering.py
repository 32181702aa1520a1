"""What the ledger remembers about a holder's records is what it would work out afresh."""

import random

import pytest

from emberhold.game import stock
from emberhold.game.ledger import Ledger
from emberhold.store.errors import CommitFailed, CommitUnknown
from tests.reload.mill import changed, reload, save

CAMP = """\
start: yard
rooms:
  yard:
    name: Yard
    description: Mud.
    exits: {down: cellar, east: barn}
    items: [sack, sack, stone, stone, ring, club, torch, torch, heap]
  cellar: {name: Cellar, description: Barrels., dark: true, items: [stone]}
  barn: {name: Barn, description: Straw., npcs: [rat, rat]}
items:
  sack: {name: sack, capacity: 9, weight: 0.3}
  stone: {name: stone, weight: 1}
  ring: {name: tin ring, weight: 0.1}
  club: {name: club, weapon: axes}
  heap: {name: heap of coins, coins: 7}
npcs:
  rat: {name: rat, temper: fierce, prowess: 40, natural: teeth}
"""
EDITS = [CAMP, changed("stone, weight: 1", "flint stone, weight: 2", text=CAMP)]
COMMANDS = """
get all; get sack; get torch; drop all; drop torch; drop 1 coins; put stone in sack;
put sack in sack; get all from sack; give ring to ada; give club to bram; wield club; remove club;
light torch; douse torch; look; inventory; score; tracks; down; up; east; west;
attack rat; flee; rest
"""


@pytest.fixture
def checked(monkeypatch):
    """Compares every answer with a fresh one. Gives the questions that were asked."""
    about, asked = Ledger.about, set()

    def checking(world, kind, holder, work_out):
        asked.add((kind, work_out))
        found = about(world, kind, holder, work_out)
        assert found == work_out(world.held(kind, holder)), work_out
        return found

    monkeypatch.setattr(Ledger, "about", checking)
    return asked


@pytest.mark.parametrize("seed", range(2))
def test_it_holds_through_play_undoing_reloading_and_leaving(game, checked, caplog, seed):
    chance = random.Random(seed)
    game.world(CAMP).dice.seed(seed)
    players = [game.player("Ada"), game.player("Bram")]

    def fail_once(changes):
        del game.store.commit
        raise chance.choice([CommitFailed, CommitUnknown])("on purpose")

    for _ in range(300):
        player = chance.choice(players)
        match chance.randrange(30):
            case 0:
                save(game, chance.choice(EDITS))
                reload(game)
            case 1:
                game.store.commit = fail_once
                player.types("drop all", "get all")
                vars(game.store).pop("commit", None)
                game.wait(1)
            case 2:
                player.hangs_up()
                game.wait(600)
                player.logs_in()
            case 3:
                game.wait(10)
            case _:
                player.types(chance.choice(COMMANDS.split(";")))
        world = game.host.world
        for kind, work_out in list(checked):
            for holder in [*world.atlas.rooms, *world.records]:
                world.about(kind, holder, work_out)
    assert len(checked) >= 8
    assert not any(record.exc_info for record in caplog.records)
    caplog.clear()


def test_it_is_worked_out_again_only_after_a_change(game, ada):
    world, [pick], calls = game.host.world, ada.character.carried, []

    def ask(_):
        world.about(type(pick), ada.character.id, calls.append)

    for action in (ask, ask, lambda _: stock.make(world, "test:stone", "test:yard"), ask):
        game.host.at_once(None, action)
    assert calls == [[pick]]
    for action in (lambda _: stock.destroy(pick), ask):
        game.host.at_once(None, action)
    assert calls == [[pick], []]


def test_small_weights_add_up_to_no_more_than_they_should(mill):
    ada = mill.player("Ada", carrying=["ring"] * 195)
    assert "(load 19.5 of 39):" in ada.types("inventory")
    ada.types("get stone")
    assert "burdened" in ada.types("inventory")
