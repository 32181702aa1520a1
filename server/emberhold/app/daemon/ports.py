"""Opening the ports that the settings ask for."""

import errno
import logging
import os
import resource
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from twisted.internet.error import CannotListenError

from emberhold.app.control import Obey, listen_control
from emberhold.app.daemon.supervisor import Supervisor
from emberhold.app.failure import Failure
from emberhold.app.reactor import reactor
from emberhold.app.settings import Settings
from emberhold.net.gateway import Gateway
from emberhold.net.listening import listen
from emberhold.net.site import Site
from emberhold.net.telnet_server import listen_telnet
from emberhold.net.web_pages import Page
from emberhold.net.web_server import listen_web
lazy from emberhold.app.daemon.metrics import monitoring_site

_SPARE_FILES = 64  # for the games, the log, the control socket and clients being turned away

log = logging.getLogger(__name__)

Listen = Callable[[Any, Gateway, str, int], Any]


class Ports:
    def __init__(self, settings: Settings, supervisor: Supervisor) -> None:
        self._settings, self._supervisor = settings, supervisor
        self._listen_tls = _tls_listener(settings)
        self._open: list[Any] = []
        self._control: Any = None

    def open(self, control: Path, obey: Obey) -> None:
        settings, gateway = self._settings, self._supervisor.gateway
        telnet = partial(listen_telnet, proxies=settings.telnet_proxies)
        web = partial(
            listen_web,
            origins=settings.origins,
            proxies=settings.web_proxies,
            routes={"/healthz": self._health},
        )
        port, tls_port, web_port = self._listen(telnet, settings.port, "--port"), 0, 0
        if self._listen_tls:
            tls_port = self._listen(self._listen_tls, settings.tls_port, "tls_port")
        if settings.web_port != 0:  # None asks for a free one
            web_port = self._listen(web, settings.web_port or 0, "--web-port", settings.web_host)
        gateway.site = Site(
            port=port,
            tls_port=tls_port,
            web_port=web_port,
            public_url=settings.public_url,
            facts=self._supervisor.facts,
        )
        if port := settings.daemon.metrics_port:
            site = monitoring_site(self._supervisor, self._health)
            host = settings.daemon.metrics_host
            with _explaining(f"on {host}, port {port}", "daemon.metrics_port"):
                self._open.append(listen(reactor, site, host, port))
        with _explaining(f"at {control}", "--data"):
            self._control = listen_control(control, obey)

    def announce(self) -> None:
        bound, site = self._open[0].getHost(), self._supervisor.gateway.site
        address = ip_address(bound.host)
        shown = f"[{address}]" if address.version == 6 else address
        near = "localhost" if address.is_unspecified else address
        lines = [
            f"Emberhold is listening on {shown}:{bound.port}",
            f"To play, run: telnet {near} {bound.port}    (Ctrl-C here stops it)",
        ]
        if url := site.url(self._settings.web_host or str(near)):
            lines.append(f"In a browser: {url}/")
        if site.tls_port:
            lines.append(f"Telnet over TLS is on port {site.tls_port}")
        if sys.stdout:
            with suppress(OSError):  # unbuffered, so a full disk fails neither start nor exit
                os.write(sys.stdout.fileno(), "\n".join([*lines, ""]).encode())
        log.info("Started on %s:%d, with its data in %s", shown, bound.port, self._settings.data)

    async def close(self) -> None:
        for port in filter(None, (*self._open, self._control)):
            with suppress(OSError):  # the control socket's file may be gone, or read-only
                await port.stopListening()

    def _listen(self, how: Listen, port: int, setting: str, host: str = "") -> int:
        host = host or self._settings.host
        with _explaining(f"on {host}, port {port}", setting):
            self._open.append(how(reactor, self._supervisor.gateway, host, port))
        return int(self._open[-1].getHost().port)

    def _health(self) -> Page:
        state = self._supervisor.state
        well = state in ("playing", "restarting")
        status = HTTPStatus.OK if well else HTTPStatus.SERVICE_UNAVAILABLE
        return Page(f"{state}\n".encode(), status=status)


def _tls_listener(settings: Settings) -> Listen | None:
    if not (chain := settings.tls_certificate):
        return None
    try:
        from emberhold.net import tls
    except ImportError:
        raise Failure("A TLS port needs an extra: pip install 'emberhold[tls]'.") from None
    try:
        return partial(
            tls.listen_tls,
            proxies=settings.telnet_proxies,
            certificate=tls.Certificate(chain, settings.tls_key or chain),
        )
    except tls.BadCertificate as fault:
        raise Failure(f"Cannot serve TLS: {fault}.") from None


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


def within_file_limit(settings: Settings) -> Settings:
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
