import pytest

from emberhold.game.world import Deadline
from tests.scenario import FAILURE, SUCCESS
from tests.stealth.worlds import TOWER, hides, looks


@pytest.fixture
def ada(game):
    game.world(TOWER)
    return game.player("Ada", at="passage", stealth=85, lockpicking=60, carrying=["lockpick"] * 2)


def rattles(game, ada, heard=True):
    """A slip of the pick, and then a quiet opening."""
    game.dice.will_roll(FAILURE, *((SUCCESS, FAILURE) if heard else (21, 21)))
    shown = ada.types("pick chest")
    game.dice.will_roll(5, 5)
    return shown + ada.types("press", "press")


def test_a_closed_door_muffles_a_slipping_pick(game, ada):
    assert "Alarm" not in rattles(game, ada, heard=False)
    game.wait(60)
    assert ada.news() == ""


def test_a_guard_hears_comes_searches_calms_down_and_goes_back(game, ada):
    assert "1 of 10 (+1)" in rattles(game, ada)
    hides(game, ada, stages=3)

    looks(game, 5)
    game.wait(4)
    came = ada.news()
    assert "A guard arrives from the east.\nThe guard locks the iron door again." in came
    assert "Hidden: the guard (+4)" in came

    looks(game, 0, 3, 6)
    game.wait(24)
    assert ada.news().count("search") == 3
    game.wait(8)
    assert 'The guard says, "Nothing. I must be hearing things."' in (calmed := ada.news())
    assert "0 of 10 (-1)" in calmed
    game.wait(4)
    assert "A guard goes east." in ada.news()
    assert "locked iron door" in ada.types("look")
    assert not [each for each in game.host.world.every(Deadline) if each.action == "alert"]


def test_a_search_grows_sharper_and_a_guard_who_finds_her_tells_everyone(game, ada):
    rattles(game, ada)
    hides(game, ada, stages=1)
    looks(game, 0)
    game.dice.will_roll(51, 51, 55, 59)  # nothing at +10; 8 SP at +20

    game.wait(20)

    shown = ada.news()
    assert "Detected: the guard (-5)" in shown
    assert '"You there! Stand where you are!"\nYou are forced out of hiding.' in shown
    assert "4 of 10 (+3)" in shown


def test_a_ghost_is_not_even_rolled_for(game, ada):
    rattles(game, ada)
    hides(game, ada, stages=3)
    looks(game, 0)

    game.wait(60)

    assert "A guard goes east." in ada.news()


def test_a_guard_on_the_way_is_still_on_the_way_after_a_restart(game, ada):
    rattles(game, ada)

    game.restart()
    game.wait(4)

    assert "A guard arrives from the east." in ada.news()


def test_a_snapped_pick_is_always_heard_but_a_guard_without_keys_stays_out(game):
    game.world(TOWER.replace("raises: alarm,", "raises: alarm, keys: false,"))
    ada = game.player("Ada", at="passage", lockpicking=60, carrying=["lockpick"])
    bram = game.player("Bram", at="guardroom", carrying=["pass"])
    game.dice.will_roll(SUCCESS)

    ada.types("pick chest", "hold")
    game.wait(60)

    assert 'The guard says, "What was that?"' in bram.news()
    assert "guard" not in ada.news()


def test_picking_a_lock_under_a_guards_nose_is_challenged(game, ada):
    bram = game.player("Bram", at="guardroom", lockpicking=60, carrying=["pass", "lockpick"])
    game.dice.will_roll(SUCCESS)

    assert "You there!" in bram.types("pick iron door")


def test_a_guard_keeps_challenging_one_who_may_not_be_there(game, ada):
    bram = game.player("Bram", at="guardroom", carrying=["pass"])
    assert "You there!" not in bram.screen

    cara = game.player("Cara", at="guardroom")
    assert "3 of 10 (+3)" in cara.screen
    game.wait(24)
    assert "6 of 10 (+3)" in cara.news()


def test_many_suspicious_guards_speak_and_raise_the_alarm_once(game):
    open_tower = TOWER.replace(", door: iron door, lock: crude", "")
    game.world(open_tower.replace("npcs: [guard]", "npcs: [{npc: guard, count: 5}]"))
    ada = game.player("Ada", at="passage", stealth=60)

    shown = hides(game, ada, *[6] * 5, command="sneak east")

    assert shown.count("What was that?") == 1
    assert shown.count("(+1)") == 1
    looks(game, *[0] * 5)
    game.wait(30)
    assert ada.news().count("Nothing.") == 1


def test_a_guard_goes_after_a_shape_seen_leaving(game, ada):
    bram = game.player("Bram", at="guardroom", stealth=60, carrying=["pass"])
    hides(game, bram, 8, command="sneak east")
    looks(game, 0)

    game.wait(4)

    assert "A guard arrives from the west." in bram.news()
