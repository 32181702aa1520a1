"""Logins that a client makes by itself."""

import pytest

from emberhold.app.resuming import LIFETIME
from emberhold.net.messages import Credentials, Feed
from tests.clients.data import asks, every, latest
from tests.game.worlds import MILL
from tests.scenario import PASSWORD


@pytest.fixture
def ada(game):
    return game.world(MILL).player("Ada")


def offers(game, password, name="Ada", caller=None):
    caller = asks(caller or game.caller(), Feed.RESUME, Feed.ROOM)
    game.host.receive(Credentials(caller.connection, name, password))
    game.wait(0)
    return caller


def succeeds(game, password):
    return latest(offers(game, password), Feed.LOGIN)["success"]


def test_credentials_log_in_and_the_data_follows(game, ada):
    caller = offers(game, PASSWORD)
    assert every(caller, Feed.LOGIN) == [{"success": True}]
    assert latest(caller, Feed.ROOM)["name"] == "Mill Yard"


@pytest.mark.parametrize("name", ["Ada", "Nobody", "", "two words"])
def test_wrong_ones_leave_the_player_at_the_first_prompt(game, ada, name):
    caller = offers(game, "not it at all", name)
    result = latest(caller, Feed.LOGIN)
    assert not result["success"] and result["message"]
    assert every(caller, Feed.ROOM) == []
    assert "Exits:" in caller.types(f"connect Ada {PASSWORD}")


def test_they_count_as_tries(game, ada):
    caller = game.caller()
    for _ in range(game.settings.accounts.login_attempts):
        offers(game, "not it at all", caller=caller)
        game.wait(30)
    assert not caller.connected


def test_they_may_come_late_but_not_after_login(game, ada):
    caller = game.caller()
    caller.types("Ada")
    offers(game, PASSWORD, caller=caller)
    assert "Exits:" in caller.screen and not caller.secret
    bram = offers(game, PASSWORD, caller=game.player("Bram"))
    assert caller.connected and "Bram" in bram.types("sheet")


def test_a_key_works_once_even_after_a_crash(game, ada):
    key = latest(offers(game, PASSWORD), Feed.RESUME)["key"]
    assert key not in repr(ada.character.account)
    game.stop()
    game.start()
    assert succeeds(game, key)
    assert not succeeds(game, key)


@pytest.mark.parametrize("spoiler", ["quit", "login", "age"])
def test_a_key_is_spoilt(game, ada, spoiler):
    caller = offers(game, PASSWORD)
    key = latest(caller, Feed.RESUME)["key"]
    if spoiler == "quit":
        caller.types("quit")
    elif spoiler == "login":
        ada.logs_in()
    else:
        caller.hangs_up()
        game.wait(LIFETIME + 1)
    assert not succeeds(game, key)


def test_an_empty_password_is_not_the_key_of_one_who_has_none(game, ada):
    assert not succeeds(game, "")
