"""Great numbers of things, and short names that could cost a player something."""

import pytest

from emberhold.game.items import Item
from tests.trade.market import customer

KINDS = 250
TRINKETS = "".join(f"  t{n}: {{name: trinket {n}, weight: 0, value: 9}}\n" for n in range(KINDS))
FAIR = f"""
start: fair
rooms:
  fair: {{name: Fair, description: Stalls., npcs: [dealer]}}
npcs:
  rat: {{name: rat}}
  dealer: {{name: dealer, shop: {{sells: [rations], deals_in: toys}}}}
items:
  pelt: {{name: rat pelt, value: 6, goods: toys}}
  bead: {{name: bead, weight: 0}}
{TRINKETS.replace("9}", "9, goods: toys}")}
triggers:
  beads: {{when: {{give: bead, to: dealer}}, do: {{tell: Thank you.}}}}
"""


@pytest.fixture
def fair(game):
    return game.world(FAIR)


def test_the_name_of_one_thing_is_not_short_for_another_where_that_would_cost(fair):
    ada = customer(fair, at="fair", carrying=["rations", "pelt"])
    fair.player("Bram")
    assert "You sell a rat pelt" in ada.types("sell rat")
    ada.types("buy rat pelt", "drop pelt")
    coins = ada.character.coins
    for line in ("sell rat", "drop rat", "drop all.rats", "give rat to bram", "buy rat"):
        answer = ada.types(line)
        assert "could mean something else" in answer
        assert 'the whole word "rations"' in answer
    assert (ada.character.coins, len(ada.character.carried)) == (coins, 1)
    assert "You drop" in ada.types("drop rati")
    ada.types("get pelt", "sell pelt")
    assert "rations" in ada.types("get rat")


def test_hundreds_of_things_are_summed_up_and_sold_in_lots(fair):
    ada = customer(fair, at="fair", carrying=[f"t{n}" for n in range(KINDS)])
    assert ada.types("drop all").endswith("and 238 other things.")
    assert ada.types("get all").endswith("and 238 other things.")
    assert "has not looked at the other 50" in ada.types("sell all")
    assert len(ada.character.carried) == 50
    assert "not looked" not in ada.types("sell all")
    assert not ada.character.carried


def test_a_great_heap_is_cleared_in_parts(fair):
    ada = fair.player("Ada", carrying=["bead"] * 450)
    ada.types("drop all")
    fair.wait(fair.settings.rules.litter.lies + 0.5)
    assert len(fair.host.world.held(Item, "test:fair")) == 250
    fair.wait(2)
    assert not fair.host.world.held(Item, "test:fair")


def test_an_npc_takes_only_so_many_at_once(fair):
    ada = fair.player("Ada", carrying=["bead"] * 25)
    assert "can take no more at once" in ada.types("give beads to dealer")
    assert len(ada.character.carried) == 5


def test_what_one_part_of_a_purchase_takes_is_gone_for_the_next(fair):
    ada = customer(fair, at="fair", carrying=["pelt"])
    ada.types("sell pelt")
    assert "sold out" in ada.types("buy pelt and pelt")
    assert not ada.character.carried
