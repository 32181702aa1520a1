"""Turns, commits and floods."""

import pytest

from emberhold.game import stock
from emberhold.game.bodies import Character
from emberhold.game.turn import TIMERS
from emberhold.net.messages import Closed
from emberhold.store.errors import CommitFailed, CommitUnknown
from tests.scenario import FUMBLE, PASSWORD, SUCCESS


def broken(*_):
    raise RuntimeError("on purpose")


def test_a_command_that_raises_half_way_changes_nothing(game, ada, bram, monkeypatch, caplog):
    move_all = stock.move_all
    monkeypatch.setattr(stock, "move_all", lambda items, to: move_all(items[:1], to) or broken())
    ada.sends("get all")
    bram.sends("say Still here.")
    game.wait(0)
    assert "nothing was changed" in ada.news()
    assert "picks up" not in bram.screen
    assert 'You say, "Still here."' in bram.news()
    assert "wooden bucket" in bram.types("look")
    assert "on purpose" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("error", [CommitFailed, CommitUnknown, OSError])
def test_a_failed_commit_shows_nothing_and_loses_nothing(game, ada, bram, caplog, error):
    game.dice.will_roll(SUCCESS, FUMBLE, SUCCESS)
    ada.types("pick chest")
    bram.news()
    game.fail_commits(error)
    ada.sends("press")
    bram.sends("get bucket")
    game.wait(0)
    assert "Stage" not in ada.news()
    assert "bucket" not in bram.news()
    game.wait(1)
    assert "Stage 2 of 3: rolled 11 against 60, a success. +3 SP, 6 in all" in ada.types("press")
    assert "You pick up" in bram.types("get bucket")
    caplog.clear()


def test_a_commit_in_doubt_that_was_stored_stands(game, ada, caplog):
    game.fail_commits(CommitUnknown, stored=True)
    game.dice.will_roll(FUMBLE)
    assert "could not be sure" in ada.types("pick chest")
    game.wait(1)
    assert "rolled 100" in ada.news()
    assert ada.prompt == "[press/hold] > "
    assert "jammed" in ada.types("hold")
    caplog.clear()


@pytest.mark.parametrize("error", [CommitFailed, CommitUnknown])
def test_timers_and_lost_links_outlast_failing_storage(game, ada, bram, caplog, error):
    game.dice.will_roll(SUCCESS)
    ada.types("pick door")
    game.wait(59)
    game.fail_commits(error, times=5)
    bram.hangs_up()
    game.wait(3)
    assert "is unlocked" not in ada.news()
    game.wait(200)
    news = ada.news()
    assert news.count("is unlocked") == news.count("Bram leaves the game") == 1
    caplog.clear()


@pytest.mark.parametrize("stored", [False, True])
def test_a_creation_in_doubt_makes_one_character_or_none(game, mill, caplog, stored):
    game.fail_commits(CommitUnknown, stored=stored)
    new = game.caller()
    assert "cannot reach its storage" in new.types(f"create Ada {PASSWORD}")
    assert "Exits:" in new.types(f"{'connect' if stored else 'create'} Ada {PASSWORD}")
    caplog.clear()


def test_a_timer_that_raises_is_set_aside_at_no_cost(game, ada, monkeypatch, caplog):
    monkeypatch.setitem(TIMERS, "stage", broken)
    game.dice.will_roll(FUMBLE)
    ada.types("pick chest")
    game.wait(600)
    assert "no worse for it" in ada.news()
    assert "lockpick" in ada.types("i")
    assert len([r for r in caplog.records if "set aside" in r.message]) == 1
    caplog.clear()


def test_a_flood_delays_only_its_sender(game, ada, bram):
    for _ in range(300):
        ada.sends("say flood")
    bram.sends("say mine")
    game.wait(0)
    assert "mine" in bram.news().splitlines()[1]


def test_commands_from_one_line_are_paced_like_lines(game, ada, bram):
    for _ in range(20):
        ada.sends("get stone;drop stone;" * 30)
    game.wait(0)
    done = len(ada.news().splitlines())
    assert done < 600
    assert "You say" in bram.types("say mine")
    game.wait(600)
    assert ada.screen.count("You drop") == 600


def test_the_last_lines_before_hanging_up_still_count(game, ada, bram):
    ada.sends("get stone; give stone to bram")
    game.host.receive(Closed(ada.connection))
    game.wait(0)
    assert "stone" in bram.types("i")


@pytest.mark.parametrize("leave", ["quits", "hangs up"])
def test_a_character_who_has_left_is_unloaded(game, mill, leave):
    before = set(game.host.world.records)
    ada = game.player("Ada", kit=True)
    if leave == "quits":
        assert "You pick up" not in ada.types("quit; get stone")
    else:
        ada.hangs_up()
        game.wait(180)
    assert not game.host.world.every(Character)
    assert set(game.host.world.records) - {"tally"} == before
    assert "lockpick" in ada.logs_in() + ada.types("i")
