"""Limits on guessing passwords and on making characters."""

import pytest
from twisted.internet.defer import Deferred

from emberhold.app.gate import LONGEST_FOR_A_NAME
from tests.game.callers import calls
from tests.game.worlds import MILL
from tests.scenario import PASSWORD


def guesses(game, addresses, name="Ada"):
    return [calls(game, address, f"connect {name} not-her-password") for address in addresses]


def answered(callers):
    return sum("not the password" in each.screen for each in callers)


@pytest.mark.parametrize(
    "addresses",
    [
        ["192.0.2.1"] * 40,
        [f"192.0.2.{n}" for n in range(40)],
    ],
)
def test_guesses_are_slowed_however_many_connections_make_them(game, ada, addresses):
    callers = guesses(game, addresses)
    assert answered(callers) == 10
    game.wait(10)
    assert answered(callers) == 15
    assert "waiting its turn" in callers[-1].screen


def test_one_subscribers_ipv6_addresses_count_as_one(game, ada, bram):
    guesses(game, [f"2001:db8::{n}" for n in range(10)])
    assert not answered(guesses(game, ["2001:db8::ffff"], "Bram"))
    assert answered(guesses(game, ["2001:db8:0:1::1"], "Bram"))


def test_no_guessing_holds_up_the_owner_at_home_or_for_long_elsewhere(game, ada, bram):
    guesses(game, [f"192.0.2.{n}" for n in range(100)])
    guesses(game, [ada.address] * 30, "Bram")
    assert "Exits:" in ada.logs_in()

    travelling = calls(game, "198.51.100.1", f"connect Ada {PASSWORD}")
    game.wait(LONGEST_FOR_A_NAME)
    assert "Exits:" in travelling.screen


def test_a_guesser_at_the_owners_own_address_only_delays_her(game, ada):
    for caller in guesses(game, [ada.address] * 200):
        caller.sends("connect Ada and-another")
        caller.hangs_up()
    assert "Exits:" not in ada.logs_in()
    game.wait(game.settings.accounts.guess_every)
    assert "Exits:" in ada.news()


def test_right_passwords_use_nothing_up(game, mill, monkeypatch):
    names = [f"Pupil{letter}" for letter in "abcdefghijklmnopqrst"]
    for name in names:
        game.player(name)
    checks = []
    monkeypatch.setattr(
        game.host.passwords, "verify", lambda *_: checks.append(Deferred()) or checks[-1]
    )
    pupils = [calls(game, "192.0.2.1", f"connect {name} {PASSWORD}") for name in names]
    for check in checks:
        check.callback(True)
    assert all("Exits:" in each.screen for each in pupils)


def test_new_characters_are_limited_by_address_and_in_all(game):
    game.world(MILL, settings="[accounts]\nnew_per_address = 2\nnew_in_all = 3")

    def create(name, address):
        return calls(game, address, f"create {name} {PASSWORD}").screen

    assert "Welcome" in create("Ada", "192.0.2.1")
    assert "is taken" in create("Ada", "192.0.2.1")
    assert "Welcome" in create("Bram", "192.0.2.1")
    assert "from your address lately. Try again in 30 minutes" in create("Cass", "192.0.2.1")
    assert "Too many characters" in calls(game, "192.0.2.1", "Cass").screen
    assert "Welcome back" in calls(game, "192.0.2.1", f"connect Ada {PASSWORD}").screen
    assert "Welcome" in create("Cass", "192.0.2.2")
    assert "have been made lately" in create("Dov", "192.0.2.3")
    game.wait(1800)
    assert "Welcome" in create("Dov", "192.0.2.1")
