"""Twisted's reactor, with the types that mypy cannot read from Zope, and ways to wait on it."""

from collections.abc import Callable, Coroutine
from typing import Any, Protocol, cast

from twisted.internet import reactor as _reactor
from twisted.internet.defer import Deferred
from twisted.internet.interfaces import IAddress, IListeningPort
from twisted.internet.protocol import Factory
from twisted.logger import STDLibLogObserver, globalLogBeginner
from twisted.python import log

from emberhold.net.twisted_types import Clock, Listener


class Reactor(Clock, Listener, Protocol):
    def run(self) -> None: ...
    def stop(self) -> None: ...
    def callWhenRunning(self, action: Callable[[], object], /) -> object: ...
    def callFromThread(self, action: Callable[..., object], /, *args: object) -> None: ...
    def adoptStreamConnection(self, descriptor: int, family: int, factory: Any, /) -> object: ...
    def listenUNIX(
        self, address: str, factory: Any, backlog: int, mode: int, /
    ) -> IListeningPort: ...


reactor = cast(Reactor, _reactor)

_GLANCE = 0.01  # seconds


class Making(Factory):
    noisy = False

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make

    def buildProtocol(self, addr: IAddress | None) -> Any:
        return self._make()


async def sleep(seconds: float) -> None:
    woken = Deferred[None]()
    reactor.callLater(seconds, lambda: woken.callback(None))
    await woken


async def until(condition: Callable[[], bool], patience: float) -> None:
    """Wait for something brief and rare, which sends no word when it is done."""
    give_up = reactor.seconds() + patience
    while not condition() and reactor.seconds() < give_up:
        await sleep(_GLANCE)


def run(main: Coroutine[Any, Any, None]) -> None:
    """Run the reactor until `main` ends, and raise what it raises."""
    twisted_log: Any = STDLibLogObserver()
    globalLogBeginner.beginLoggingTo([twisted_log], redirectStandardIO=False)
    # Twisted names each socket for its log at every read, which costs more than the read does.
    vars(log)["callWithLogger"] = lambda _, action, *arguments: action(*arguments)
    outcome: list[Any] = []

    def start() -> None:
        Deferred.fromCoroutine(main).addBoth(outcome.append).addBoth(lambda _: reactor.stop())

    reactor.callWhenRunning(start)
    reactor.run()
    for failure in filter(None, outcome):
        failure.raiseException()
