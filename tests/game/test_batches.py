"""A batch ends when its time is up. Here the clock moves only as the work is said to take."""

import pytest

from emberhold.app import batches
from emberhold.app.batches import IN_DOUBT, RETRY, SHORTEST_BATCH, UNSAVED
from emberhold.app.keeper import TIME_FOR_TIMERS
from emberhold.game.ledger import WORLD
from emberhold.game.turn import TIMERS
from emberhold.net.messages import Entered
from emberhold.store.errors import CommitFailed, CommitUnknown, StoreError


class Pace:
    """Notes who acted in each batch. A command takes over half of the shortest."""

    def __init__(self, game, monkeypatch):
        self.game, self.batches, self._acted = game, [], []
        self.commit_takes, self.failures = 0, []
        self._obey, self._commit = batches.obey, game.store.commit
        monkeypatch.setattr(batches, "obey", self.obey)
        monkeypatch.setattr(game.store, "commit", self.commit)

    def take(self, seconds):
        self.game.clock.rightNow += seconds  # with no alarm rung

    def obey(self, turn, line):
        self._acted.append(turn.actor.name)
        self.take(0.6 * SHORTEST_BATCH)
        self._obey(turn, line)

    def commit(self, changes):
        self.batches += filter(None, ["".join(name[0] for name in self._acted)])
        self._acted.clear()
        self.take(self.commit_takes)
        if self.failures:
            raise self.failures.pop()("on purpose")
        self._commit(changes)


@pytest.fixture
def crowd(mill):
    return [mill.player(name, carrying=["ring"]) for name in ("Ada", "Bram", "Cole", "Dee", "Eda")]


@pytest.fixture
def pace(game, crowd, monkeypatch):
    return Pace(game, monkeypatch)


def all_type(game, crowd, *lines):
    for player in crowd:
        player.news()
        for line in lines:
            player.sends(line)
    game.wait(RETRY / 2)


def test_those_whom_a_batch_did_not_reach_come_first_in_the_next(game, crowd, pace):
    all_type(game, crowd, "drop ring", "get ring")
    assert pace.batches == ["AB", "CD", "EA", "BC", "DE"]
    for player in crowd:
        news = player.news()
        assert news.count("You drop") == news.count("You pick up") == 1
        assert news.index("You drop") < news.index("You pick up")


def test_batches_grow_on_a_slow_disk(game, crowd, pace):
    pace.commit_takes = SHORTEST_BATCH
    all_type(game, crowd, "drop ring")
    assert pace.batches == ["AB", "CDE"]


@pytest.mark.parametrize(("error", "told"), [(CommitFailed, UNSAVED), (CommitUnknown, IN_DOUBT)])
def test_only_those_in_a_failed_batch_are_left_in_doubt(game, crowd, pace, caplog, error, told):
    pace.failures = [error]
    all_type(game, crowd, "drop ring", "say Typed ahead.")
    assert pace.batches == ["AB"]
    for player, why in zip(crowd, [told] * 2 + [UNSAVED] * 3, strict=True):
        assert player.news().count(why) == 1
    game.wait(RETRY)
    for player in crowd:
        assert "silver ring" in player.types("inventory")
        assert "Typed ahead" not in player.screen
    caplog.clear()


def test_lines_are_refused_while_the_world_cannot_be_loaded(game, crowd, pace, monkeypatch, caplog):
    def unreadable():
        raise StoreError("on purpose")

    pace.failures = [CommitUnknown]
    crowd[0].types("drop ring")
    with monkeypatch.context() as patch:
        patch.setattr(game.store, "load_world", unreadable)
        pace.take(RETRY)
        all_type(game, crowd, "drop ring")
    assert [player.news() for player in crowd] == [UNSAVED] * len(crowd)
    game.wait(RETRY)
    assert "You drop" in crowd[0].types("drop ring")
    caplog.clear()


@pytest.fixture
def chores(game, pace, monkeypatch):
    """Three timers, due in a second, each too slow to share a batch. Gives what has been run."""
    done = []

    def chore(turn, deadline):
        done.append(deadline.subject)
        pace.take(2 * TIME_FOR_TIMERS)

    monkeypatch.setitem(TIMERS, "chore", chore)
    game.host.at_once(None, lambda turn: [turn.world.schedule(WORLD, "chore", 1, n) for n in "123"])
    return done


def test_slow_timers_let_commands_in_between(game, crowd, pace, chores, monkeypatch):
    monkeypatch.setattr(batches, "obey", lambda turn, line: chores.append(line))
    pace.take(1)
    all_type(game, crowd[:1], "a", "b")
    assert chores == ["1", "a", "2", "b", "3"]


def test_a_timer_is_run_though_the_clock_has_drifted_back(game, pace, chores):
    pace.take(1.1)
    game.host.at_once(None, lambda _: None)
    pace.take(-0.05)
    game.host.keeper.run_timers()
    assert chores == ["1"]
    game.wait(1)


def test_the_gateway_knows_of_a_login_before_the_first_room_is_shown(game):
    game.world("start: yard\nrooms: {yard: {name: Yard, description: Mud.}}")
    ada = game.player("Ada")
    entered = next(n for n, each in enumerate(ada.messages) if isinstance(each, Entered))
    assert not any("Mud." in getattr(each, "text", "") for each in ada.messages[:entered])
    assert "Mud." in ada.screen
