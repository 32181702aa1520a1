import pytest

from tests.game.worlds import MILL
from tests.scenario import CRITICAL, FAILURE, FUMBLE, SUCCESS


@pytest.fixture
def ada(mill):
    return mill.player("Ada", at="bank", herbalism=60)


@pytest.fixture
def bram(mill):
    return mill.player("Bram", at="bank", herbalism=60)


def gather(game, player, *rolls):
    game.dice.will_roll(*rolls)
    return player.types("gather", *["press"] * (len(rolls) - 1), "hold")


@pytest.mark.parametrize(
    ("rolls", "haul", "left"),
    [
        ([FAILURE], "a crude sprig of comfrey, limp", 5),
        ([SUCCESS], "a rough sprig of comfrey, ragged", 5),
        ([SUCCESS] * 2, "two sprigs of comfrey, clean", 4),
        ([SUCCESS] * 3, "two fine sprigs of comfrey, every leaf", 4),
        ([CRITICAL, CRITICAL, SUCCESS], "three masterwork sprigs of comfrey, taken", 3),
        ([CRITICAL] * 3, "and a legendary sprig of white comfrey: the find", 3),
    ],
)
def test_the_total_decides_how_much_and_how_good(game, ada, bram, rolls, haul, left):
    assert haul in gather(game, ada, *rolls)
    assert haul in bram.news()
    assert f"with {left} ready" in bram.types("look")


@pytest.mark.parametrize(
    "line",
    [
        "gather herbs",
        "pick comfrey",
        "harvest the patch",
        "forage for herbs",
        "gather all",
        "gat com",
    ],
)
def test_ways_to_say_it(game, ada, line):
    game.dice.will_roll(SUCCESS)
    assert "Stage 1 of 3" in ada.types(line)


def test_what_cannot_be_gathered(ada):
    assert "You can 'gather' it" in ada.types("get comfrey")
    assert 'No "mint" grows here' in ada.types("gather mint")
    assert "Nothing here is worth gathering" in ada.types("west", "gather")


def test_a_catastrophe_leaves_less_for_the_next_and_heals_slowly(game, ada, bram):
    assert "You get nothing" in gather(game, ada, FUMBLE)
    assert "carrying nothing" in ada.types("i")
    assert "with 4 ready to gather; some of it is torn up" in bram.types("look")
    game.restart(down_for=3599)
    assert "with 4 ready" in bram.types("look")
    game.restart(down_for=3601)
    assert "with 6 ready to gather." in bram.types("look")


def test_one_player_cannot_keep_a_patch_spoilt(game, ada, bram):
    gather(game, ada, FUMBLE)
    assert "Leave it be for another 10 minutes" in ada.types("gather")
    assert "If you roll" in bram.types("assess gather")
    game.wait(600)
    gather(game, ada, FUMBLE)
    game.wait(4 * 3600)
    assert "with 6 ready to gather." in ada.types("look")
    assert "Leave it be" in ada.types("gather")


def test_a_patch_is_finite_and_regrows_while_the_server_is_down(game, ada):
    for _ in range(3):
        gather(game, ada, SUCCESS, SUCCESS)
    assert "picked bare. More will be ready in 20 minutes" in ada.types("gather")
    game.restart(down_for=50 * 60)
    assert "with 2 ready" in ada.types("look")
    gather(game, ada, SUCCESS)
    game.wait(10 * 60)  # picking does not set back what was already growing
    assert "with 2 ready" in ada.types("look")
    game.restart(down_for=10**7)
    assert "with 6 ready" in ada.types("look")


@pytest.mark.parametrize(("roll", "told"), [(SUCCESS, "no worse for it"), (FUMBLE, "damaged")])
def test_two_cannot_both_have_the_last_plant(game, roll, told):
    game.world(MILL.replace("stock: 6", "stock: 1"))
    ada, bram = (game.player(name, at="bank", herbalism=60) for name in ("Ada", "Bram"))
    game.dice.will_roll(roll)
    bram.types("gather")
    assert "You gather a sprig" in gather(game, ada, SUCCESS, SUCCESS)
    reply = bram.types("hold")
    assert "picked bare" in reply
    assert told in reply
    assert "carrying nothing" in bram.types("i")
    game.wait(1200)
    assert ("picked bare" in ada.types("look")) is (roll == FUMBLE)


def test_walking_off_does_not_undo_a_catastrophe(game, ada, bram):
    game.dice.will_roll(FUMBLE)
    ada.types("gather", "west")
    assert "torn up" in bram.types("look")
