import pytest
from twisted.internet.defer import Deferred

from emberhold.game import newcomers
from emberhold.net.messages import Prompt
from tests.scenario import PASSWORD, Player


def test_guided_creation_asks_five_questions(game, mill):
    new = game.caller()
    assert "Name" in new.prompt
    new.types("ada")
    assert new.secret
    new.types(PASSWORD)
    assert new.secret
    assert "Where do you come from?" in new.types(PASSWORD)
    assert not new.secret
    assert "Exits:" in new.types("2", "slater")
    assert len([m for m in new.messages if isinstance(m, Prompt)]) == 5 + 1
    assert "trained as a slater" in new.types("look me")
    assert PASSWORD not in new.screen


def test_a_slip_in_creation_asks_again(game, mill):
    new = game.caller()
    assert "8 to 256 characters" in new.types("Ada", "short")
    assert "not the same" in new.types(PASSWORD, "something else")
    new.types(PASSWORD, PASSWORD)
    for wrong in ("0", "99", "", "{0}"):
        assert "one of the numbers" in new.types(wrong)
    assert "Exits:" in new.types("1", "1")


@pytest.mark.parametrize(
    "name", ["Al", "A" * 21, "Ada2", "Ada Byron", "Zoë", "{ada}", "all", "Admin"]
)
def test_bad_names(game, mill, name):
    new = game.caller()
    assert "name" in new.types(name)
    assert "Name" in new.prompt


def test_names_are_unique_in_any_case(game, ada):
    ada.types("quit")
    other = game.caller()
    assert "is taken" in other.types(f"create ADA {PASSWORD}")
    other.types("aDA")
    assert (other.prompt, other.secret) == ("Password: ", True)
    assert "Welcome back, Ada" in other.types(PASSWORD)


def test_of_two_who_race_for_a_name_one_has_it(game, mill, monkeypatch):
    hashes = []
    monkeypatch.setattr(
        game.host.passwords, "hash", lambda _: hashes.append(Deferred()) or hashes[-1]
    )
    first, second = game.caller(), game.caller()
    first.types(f"create Ada {PASSWORD}")
    second.types(f"create ada {PASSWORD}")
    for waiting in reversed(hashes):
        waiting.callback("hashed")
    assert "Exits:" in second.news()
    assert "is taken" in first.news()
    assert "Name" in first.prompt


def test_wrong_passwords_disturb_nobody_and_end_the_call(game, ada):
    stranger = game.caller()
    assert "no such character" in stranger.types("connect Nobody whatever")
    assert "not the password" in stranger.types("connect Ada wrong")
    stranger.types("Ada", *["wrong"] * 20)
    assert stranger.screen.count("not the password") < game.settings.accounts.login_attempts
    assert "Too many wrong passwords" in stranger.screen
    assert (stranger.connected, ada.connected, ada.news()) == (False, True, "")


def test_lines_typed_ahead_wait_for_the_login(game, mill, monkeypatch):
    hashing = Deferred()
    monkeypatch.setattr(game.host.passwords, "hash", lambda _: hashing)
    new = game.caller()
    for line in ("Ada", PASSWORD, PASSWORD, "1", "1", "get stone", "east"):
        new.sends(line)
    game.wait(1)
    hashing.callback("hashed")
    game.wait(0)
    assert new.screen.index("You pick up a stone") < new.screen.index("River Bank")


@pytest.mark.parametrize("answered", range(5))
def test_hanging_up_half_way_leaves_the_name_free(game, mill, answered):
    new = game.caller()
    new.types(*["Ada", PASSWORD, PASSWORD, "1"][:answered])
    new.hangs_up()
    assert not game.clock.getDelayedCalls()
    assert "Welcome, Ada" in game.caller().types(f"create Ada {PASSWORD}")


def test_hanging_up_while_the_password_is_checked_takes_nothing_over(game, ada, monkeypatch):
    checking = Deferred()
    monkeypatch.setattr(game.host.passwords, "verify", lambda *_: checking)
    again = Player(game, "Ada")
    again.logs_in()
    again.hangs_up()
    checking.callback(True)
    assert "Mill Yard" in ada.types("look")


def test_an_idle_caller_is_sent_away_but_a_player_is_not(game, ada):
    idler = game.caller()
    game.wait(game.settings.accounts.login_idle)
    assert (idler.connected, ada.connected) == (False, True)


def test_a_second_login_takes_over_the_body_and_tells_the_first(game, ada, bram):
    ada.types("get stone")
    again = Player(game, "Ada")
    again.logs_in()
    assert "logged in from somewhere else" in ada.news()
    assert not ada.connected
    ada.hangs_up()
    game.wait(1000)
    assert "stone" in again.types("i")
    assert "Ada is here" in bram.types("look")


def test_everyone_starts_with_a_journeyman_skill_and_three_more_at_apprentice(game, mill):
    world = game.host.world
    for seed in range(30):
        game.dice.seed(seed)
        for born in world.atlas.backgrounds.values():
            for trade in world.atlas.apprenticeships.values():
                made = newcomers.create(world, "Ada", "", born, trade)
                skills = sorted(map(made.skill, world.atlas.skills), reverse=True)
                assert 50 <= skills[0] < 80, (seed, born.id, trade.id)
                assert skills[3] >= 25, (seed, born.id, trade.id)
                world.undo()
