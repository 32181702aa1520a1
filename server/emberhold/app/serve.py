"""`emberhold serve`: joins the store, the game and the gateway, and runs them."""

import errno
import logging
import resource
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from ipaddress import ip_address
from typing import Any

from twisted.internet.defer import Deferred, gatherResults
from twisted.internet.error import CannotListenError, ReactorNotRunning
from twisted.logger import STDLibLogObserver, globalLogBeginner

from emberhold.app import logs
from emberhold.app.control import listen_control
from emberhold.app.data_folder import DataFolder
from emberhold.app.failure import Failure
from emberhold.app.host import Host
from emberhold.app.passwords import Passwords
from emberhold.app.reactor import reactor
from emberhold.app.requests import Reload, Request
from emberhold.app.settings import Settings
from emberhold.app.worlds import load_world
from emberhold.content.atlas import Atlas
from emberhold.net.connection import TIME_TO_CLOSE
from emberhold.net.gateway import Gateway
from emberhold.net.messages import Closed, Opened, ToGame
from emberhold.net.site import Site
from emberhold.net.telnet_server import listen_telnet
from emberhold.net.web_server import listen_web
from emberhold.rules.dice import Dice
from emberhold.store.store import Store, StoreError

_SPARE_FILES = 64  # for the database, the log, the control socket and clients being turned away

log = logging.getLogger(__name__)

Listen = Callable[[Any, Gateway, str, int], Any]


def serve(settings: Settings) -> None:
    atlas = load_world(settings.world)
    listen_tls = _tls_listener(settings)
    folder = DataFolder(settings.data)
    folder.prepare()
    # The process is about to move into the data folder.
    settings = settings.model_copy(update={"data": folder.path, "world": settings.world.absolute()})
    with folder.locked():
        logs.log_to_file(folder.log)
        logs.log_to_terminal()
        twisted_log: Any = STDLibLogObserver()
        globalLogBeginner.beginLoggingTo([twisted_log], redirectStandardIO=False)
        try:
            with closing(Store(folder.database)) as store:
                _Server(_within_file_limit(settings), folder, atlas, store, listen_tls).run()
        except StoreError as error:
            raise Failure(str(error)) from None


class _Server:
    def __init__(
        self,
        settings: Settings,
        folder: DataFolder,
        atlas: Atlas,
        store: Store,
        listen_tls: Listen | None,
    ) -> None:
        self._passwords = Passwords(settings.accounts)
        gateway = Gateway(reactor, settings.limits, self._tell_game)
        self._host = Host(atlas, settings, store, Dice(), reactor, self._passwords, gateway.deliver)
        self._connections = 0
        self._stopping = False
        self._all_gone: Deferred[None] = Deferred()
        self._stop_failed = False
        # Nobody is accepted until the reactor runs, and a taken port leaves the game untouched.
        self._ports: list[Any] = []

        def listen(how: Listen, port: int, setting: str) -> int:
            with _explaining(f"on {settings.host}, port {port}", setting):
                self._ports.append(how(reactor, gateway, settings.host, port))
            return int(self._ports[-1].getHost().port)

        web = partial(listen_web, origins=settings.origins, proxies=settings.web_proxies)
        self._site = gateway.site = Site(
            port=listen(listen_telnet, settings.port, "--port"),
            tls_port=listen(listen_tls, settings.tls_port, "tls_port") if listen_tls else 0,
            web_port=0
            if settings.web_port == 0
            else listen(web, settings.web_port or 0, "--web-port"),
            public_url=settings.public_url,
            facts={"AREAS": len(atlas.areas), "ROOMS": len(atlas.rooms)},
        )
        with _explaining(f"at {folder.socket}", "--data"):
            self._ports.append(listen_control(folder.socket, self._obey))
        self._folder = folder

    def run(self) -> None:
        self._host.start()
        reactor.callWhenRunning(self._open)
        reactor.addSystemEventTrigger("before", "shutdown", self._stop)
        reactor.run()
        if self._stop_failed:
            raise Failure(f"The server did not stop cleanly; see {self._folder.log}.")
        log.info("Stopped")

    def _open(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: reactor.callFromThread(_stop_reactor))
        bound = self._ports[0].getHost()
        address = ip_address(bound.host)
        shown = f"[{address}]" if address.version == 6 else address
        near = "localhost" if address.is_unspecified else address
        print(f"Emberhold is listening on {shown}:{bound.port}")
        print(f"To play, run: telnet {near} {bound.port}    (Ctrl-C here stops it)")
        if url := self._site.url(str(near)):
            print(f"In a browser: {url}/")
        if self._site.tls_port:
            print(f"Telnet over TLS is on port {self._site.tls_port}")
        sys.stdout.flush()
        log.info("Started on %s:%d, with its data in %s", shown, bound.port, self._folder.path)

    def _tell_game(self, message: ToGame) -> None:
        if type(message) is Opened:
            self._connections += 1
        elif type(message) is Closed:
            self._connections -= 1
        if not self._stopping:
            self._host.receive(message)
        elif not self._connections:
            self._finish()

    def _obey(self, request: Request) -> str | Deferred[str]:
        if self._stopping:
            raise Failure("The server is stopping; try again in a moment.")
        if isinstance(request, Reload):
            return self._host.reloader.reload_for_admin()
        try:
            answer = self._host.set_role(request.name, request.role)
        except (LookupError, StoreError) as refusal:
            raise Failure(refusal.args[0]) from None
        log.info(
            "Over the control socket, the role of %s was set to %s", request.name, request.role
        )
        return answer

    def _stop(self) -> Deferred[list[None]]:
        """The reactor goes on until the result fires, so that the last text reaches players."""
        log.info("Stopping")
        self._stopping = True
        closing_ports = [port.stopListening() for port in self._ports]
        self._passwords.close()
        try:
            self._host.stop()
        except Exception:
            log.exception("The game failed while stopping")
            self._stop_failed = True
        reactor.callLater(TIME_TO_CLOSE if self._connections else 0, self._finish)
        return gatherResults([*closing_ports, self._all_gone])

    def _finish(self) -> None:
        if not self._all_gone.called:
            self._all_gone.callback(None)


def _tls_listener(settings: Settings) -> Listen | None:
    if not (chain := settings.tls_certificate):
        return None
    try:
        from emberhold.net import tls
    except ImportError:
        raise Failure("A TLS port needs an extra: pip install 'emberhold[tls]'.") from None
    try:
        return partial(
            tls.listen_tls, certificate=tls.Certificate(chain, settings.tls_key or chain)
        )
    except tls.BadCertificate as fault:
        raise Failure(f"Cannot serve TLS: {fault}.") from None


def _stop_reactor() -> None:
    with suppress(ReactorNotRunning):  # a second Ctrl-C
        reactor.stop()


@contextmanager
def _explaining(where: str, setting: str) -> Iterator[None]:
    try:
        yield
    except CannotListenError as error:
        cause = error.socketError
        why = {
            errno.EADDRINUSE: f"the port is already in use; free it, or set another with {setting}",
            errno.EADDRNOTAVAIL: "that is not one of this machine's addresses",
        }.get(getattr(cause, "errno", 0), getattr(cause, "strerror", cause))
        raise Failure(f"Cannot listen {where}: {why}.") from None


def _within_file_limit(settings: Settings) -> Settings:
    """Each connection is an open file. Ask for enough, and admit no more than there are."""
    wanted = settings.limits.connections + _SPARE_FILES
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= allowed < wanted:
        with suppress(ValueError, OSError):
            reach = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (reach, most))
            allowed = reach
    if not 0 <= allowed < wanted:
        return settings
    room = max(1, allowed - _SPARE_FILES)
    log.warning("The limit on open files (ulimit -n) leaves room for %d connections", room)
    limits = settings.limits.model_copy(update={"connections": room})
    return settings.model_copy(update={"limits": limits})
