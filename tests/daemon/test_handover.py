"""What players see of a restart, on a scripted clock."""

import msgspec
import pytest

from emberhold.app import handover
from emberhold.game.bodies import Role
from emberhold.net.messages import Closed, Line, Seat
from tests.scenario import FAILURE, PASSWORD, SUCCESS


@pytest.fixture
def ada(game, mill):
    return game.world(mill).player("Ada", carrying=["lockpick"], lockpicking=60, climbing=60)


def restart(game, *held, crashed=False, taking=0):
    seats = msgspec.msgpack.encode(handover.hand_over(game.host))
    seats = msgspec.msgpack.decode(seats, type=list[Seat])
    game.host.stop()
    game.store.close()
    game.clock.advance(taking)
    game.assemble()
    handover.load(game.host, seats)
    handover.take_over(game.host, seats, list(held), crashed)
    game.wait(0)


def test_a_prompt_goes_on_as_if_nothing_had_happened(game, ada):
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("pick chest")
    restart(game)
    assert (ada.news(), ada.prompt) == ("", "[press/hold] > ")
    assert "6 in all" in ada.types("press")


def test_a_climb_goes_on_by_itself(game, ada):
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("orders press", "climb wall")
    game.wait(2)
    restart(game)
    game.wait(15)
    assert "Hoist Loft" in ada.news()


def test_a_fight_goes_on_by_itself(game, ada):
    game.dice.will_roll(*[FAILURE - 60] * 40)
    assert "Exchange 1" in ada.types("attack rat")
    restart(game)
    game.wait(16)
    assert "Exchange 2" in ada.news()
    game.dice.script.clear()


def test_lines_that_had_not_run_run_once_and_in_order(game, ada):
    ada.sends("get bucket; drop bucket; get bucket")
    ada.sends("say one")
    game.host.batches._run()
    restart(game, Line(ada.connection, "say two"))
    assert [line[:8] for line in ada.news().splitlines()][:3] == [
        "You pick",
        "You drop",
        "You pick",
    ]
    assert ada.lines[-2:] == ['You say, "one"', 'You say, "two"']


def test_it_and_the_last_command_are_remembered(game, ada):
    ada.types("get bucket")
    restart(game)
    assert "You drop" in ada.types("drop it")


def test_the_last_lines_of_one_who_hangs_up_meanwhile_still_count(game, ada):
    bram = game.player("Bram")
    restart(game, Line(ada.connection, "say bye"), Closed(ada.connection))
    assert 'Ada says, "bye"' in bram.news()
    assert "lost in thought" in bram.screen


@pytest.mark.parametrize("crashed", [False, True])
def test_one_half_way_through_login_stays_outside(game, ada, crashed):
    caller = game.caller()
    caller.types("Ada")
    restart(game, Line(caller.connection, PASSWORD), crashed=crashed)
    assert "begin again" in caller.screen
    assert (caller.prompt, caller.secret) == ("Name: ", False)
    assert "Exits:" not in caller.screen
    assert "lantern" not in caller.screen.lower()
    assert ada.connected


def test_a_login_typed_during_the_restart_counts(game, ada):
    caller = game.caller()
    restart(game, Line(caller.connection, f"create Bram {PASSWORD}"))
    assert "Exits:" in caller.screen


def test_a_password_is_never_taken_for_a_command(game, ada):
    ada.types("password")
    restart(game, Line(ada.connection, PASSWORD))
    assert ada.news() == handover.QUESTION_CUT_SHORT
    assert (ada.prompt, ada.secret) == ("> ", False)


def test_after_a_crash_players_are_shown_how_things_stand(game, ada):
    game.dice.will_roll(SUCCESS)
    ada.types("pick chest")
    restart(game, crashed=True)
    news = ada.news()
    assert all(part in news for part in ("The game is back", "Mill Yard", "rolled 11"))


def test_a_long_pause_costs_nobody_their_prompt(game, ada):
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("pick chest")
    restart(game, Line(ada.connection, "press"), taking=100)
    assert "6 in all" in ada.news()


def test_those_who_were_told_of_a_pause_hear_that_it_is_over(game, ada, caplog):
    game.host.batches.pause()
    caplog.clear()
    restart(game)
    assert "play resumes" in ada.news()


def test_what_was_said_before_can_be_reviewed_and_reported(game, ada):
    bram = game.player("Bram")
    ada.types("set reader on")
    bram.types("say You smell of eels.")
    restart(game)
    assert "eels" in ada.types("review")
    ada.types("report bram He is rude.")
    game.host.set_role("Ada", Role.ADMIN)
    assert "eels" in ada.types("@reports 1")
