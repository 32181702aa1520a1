"""Twisted's reactor, with the types that mypy cannot read from its Zope interfaces."""

from collections.abc import Callable
from typing import Any, Protocol, cast

from twisted.internet import reactor as _reactor
from twisted.internet.interfaces import IListeningPort

from emberhold.net.twisted_types import Clock, Listener


class Reactor(Clock, Listener, Protocol):
    def run(self) -> None: ...
    def stop(self) -> None: ...
    def callWhenRunning(self, action: Callable[[], object], /) -> object: ...
    def callFromThread(self, action: Callable[..., object], /, *args: object) -> None: ...
    def addSystemEventTrigger(
        self, phase: str, event: str, action: Callable[[], object], /
    ) -> object: ...
    def listenUNIX(
        self, address: str, factory: Any, backlog: int, mode: int, /
    ) -> IListeningPort: ...


reactor = cast(Reactor, _reactor)
