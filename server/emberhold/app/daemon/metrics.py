"""The port for monitoring: Prometheus metrics, and /healthz."""

from collections.abc import Callable
from typing import Any

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily
from twisted.web.resource import Resource
from twisted.web.server import Site

from emberhold.app.daemon.supervisor import Supervisor
from emberhold.net.web_pages import Page

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5)
_TIMINGS = {
    "command": "From a command being ready in the game until its answer is stored and sent.",
    "commit": "Storing one batch of turns.",
    "timer_lag": "How late timers fire.",
}
_IDLE = 30  # seconds


class _Changes:
    def __init__(self, supervisor: Supervisor) -> None:
        self._supervisor = supervisor

    def collect(self) -> list[CounterMetricFamily]:
        seen = self._supervisor
        return [
            CounterMetricFamily("emberhold_restarts", "Restarts asked for.", seen.restarts),
            CounterMetricFamily("emberhold_crashes", "Games that crashed or hung.", seen.crashes),
        ]


def _registry(supervisor: Supervisor) -> CollectorRegistry:
    registry, gateway = CollectorRegistry(), supervisor.gateway
    for name, meaning, read in (
        ("players", "Connections in the game.", lambda: gateway.players),
        ("connections", "All connections.", lambda: gateway.connections),
        ("playing", "1 unless paused, restarting or down.", lambda: supervisor.state == "playing"),
    ):
        Gauge(f"emberhold_{name}", meaning, registry=registry).set_function(read)
    timings = {
        name: Histogram(f"emberhold_{name}_seconds", meaning, registry=registry, buckets=_BUCKETS)
        for name, meaning in _TIMINGS.items()
    }

    def note(taken: dict[str, list[float]]) -> None:
        for name, histogram in timings.items():
            for seconds in taken.get(name, ()):
                histogram.observe(seconds)

    def game_pid() -> int:
        return supervisor.playing.pid if supervisor.playing else 0

    supervisor.note_timings = note
    registry.register(_Changes(supervisor))
    ProcessCollector("emberhold_gateway", registry=registry)
    ProcessCollector("emberhold_game", game_pid, registry=registry)
    return registry


class _Leaf(Resource):
    def __init__(self, page: Callable[[], Page]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._page = page

    def render_GET(self, request: Any) -> bytes:
        page = self._page()
        request.setResponseCode(page.status)
        request.setHeader("Content-Type", page.media_type)
        return page.body


def monitoring_site(supervisor: Supervisor, health: Callable[[], Page]) -> object:
    registry = _registry(supervisor)
    root: Any = Resource()  # type: ignore[no-untyped-call]
    root.putChild(b"healthz", _Leaf(health))
    root.putChild(b"metrics", _Leaf(lambda: Page(generate_latest(registry), CONTENT_TYPE_LATEST)))
    site: Any = Site(root, timeout=_IDLE)  # type: ignore[no-untyped-call]
    site.log = lambda _: None
    return site
