"""Parts of the daemon that need no process."""

import time

import pytest

from emberhold.app.daemon.steady_clock import DRIFT, SteadyClock
from emberhold.app.daemon.waiting_room import WaitingRoom
from emberhold.net.messages import Closed, Line, Opened


def test_callers_who_gave_up_during_an_outage_leave_nothing_behind():
    room = WaitingRoom()
    for message in (Line(1, "look"), Opened(2, "::1"), Line(2, "Ada"), Closed(2), Closed(1)):
        assert room.hold(message)
    assert (room.is_new(1), room.is_new(2)) == (False, True)
    room.forget(2)
    assert room.take_all() == [Line(1, "look"), Closed(1)]


@pytest.mark.parametrize("jump", [86400, -86400])
def test_the_clock_drifts_after_the_system_clock_jumps(monkeypatch, jump):
    monkeypatch.setattr(time, "monotonic", lambda: 50.0)
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    clock = SteadyClock()
    monkeypatch.setattr(time, "time", lambda: 1000.0 + jump)
    assert clock.seconds() == 1000
    clock.drift()
    assert clock.seconds() == pytest.approx(1000 + DRIFT * jump / 86400)
