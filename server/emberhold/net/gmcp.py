"""GMCP, whatever carries it: what a client asks for, and what it is sent."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol

from msgspec import DecodeError, json

from emberhold.net import downloads
from emberhold.net.abilities import Abilities
from emberhold.net.messages import Feed
from emberhold.text.style import clean

_LOGIN = "char.login"
_LISTS = {"char.items.inv": Feed.CARRIED, "char.items.room": Feed.NEARBY}


def _modules() -> dict[str, frozenset[Feed]]:
    """Each name that can be subscribed to, with all that lies under it."""
    modules: dict[str, frozenset[Feed]] = {}
    for feed in Feed:
        name = feed.package.lower()
        while name:
            modules[name] = modules.get(name, frozenset()) | {feed}
            # A key is as good as a password, so it goes only to those who ask for it by name.
            name = "" if feed is Feed.RESUME else name.rpartition(".")[0]
    return modules


_MODULES = _modules()


class Peer(Protocol):
    abilities: Abilities
    character: str

    @property
    def latest(self) -> Mapping[Feed, bytes]: ...

    @property
    def web_url(self) -> str: ...

    def send_gmcp(self, payload: bytes) -> None: ...

    def log_in(self, name: str, password: str) -> None: ...


def message(package: str, body: object) -> bytes:
    return package.encode() + b" " + json.encode(body)


def _parse(payload: bytes) -> tuple[str, object]:
    """A body that cannot be read is no body. Names and keys are put in lower case."""
    name, *rest = payload.split(maxsplit=1) or [b""]
    body = None
    with suppress(DecodeError, UnicodeDecodeError, RecursionError):
        body = json.decode(rest[0]) if rest else None
    if isinstance(body, dict):
        body = {key.lower(): value for key, value in body.items()}
    return name.decode("latin-1").lower(), body


def _modules_in(entries: list[object]) -> set[str]:
    """From such as "Char 1". Only those that we have are kept, so no list can grow."""
    names = (each.strip().partition(" ")[0].lower() for each in entries if isinstance(each, str))
    return {name for name in names if name in _MODULES}


class Gmcp:
    __slots__ = ("_modules", "_peer", "feeds")

    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._modules: set[str] = set()
        self.feeds: frozenset[Feed] = frozenset()

    def hear(self, payload: bytes) -> None:
        peer = self._peer
        match _parse(payload):
            case "core.hello", {"client": str(client)} if client.lower() == "mudlet":
                self._offer_mudlet_package()
            case "core.supports.set", list(entries):
                self._subscribe(_modules_in(entries))
            case "core.supports.add", list(entries):
                self._subscribe(self._modules | _modules_in(entries))
            case "core.supports.remove", list(entries):
                self._subscribe(self._modules - _modules_in(entries))
            case "core.ping", _:
                peer.send_gmcp(b"Core.Ping")
            case "char.login.credentials", {"account": str(name), "password": str(password)}:
                # Just as they would be had they been typed.
                peer.log_in(*(clean(each).replace("\n", "").strip() for each in (name, password)))
            case "emberhold.window", dict(window):
                self._note_window(window)
            case name, _ if name in _LISTS:
                if _LISTS[name] in self.feeds:
                    self._repeat(_LISTS[name])
                else:
                    self._subscribe(self._modules | {"char.items"})

    def pass_on(self, feed: Feed, body: bytes) -> None:
        if feed in self.feeds or feed is Feed.LOGIN:  # to have logged in so is to have asked
            self._peer.send_gmcp(feed.package.encode() + b" " + body)

    def say_goodbye(self, outage: bool) -> None:
        reason = "The server is stopping." if outage else "Farewell."
        self._peer.send_gmcp(message("Core.Goodbye", reason))

    def _subscribe(self, modules: set[str]) -> None:
        if _LOGIN in modules - self._modules and not self._peer.character:
            self._peer.send_gmcp(message("Char.Login.Default", {"type": ["password-credentials"]}))
        before, self._modules = self.feeds, modules
        self.feeds = frozenset().union(*(_MODULES[name] for name in modules))
        for feed in self.feeds - before:
            self._repeat(feed)  # the game may be sending it already, for MSDP

    def _repeat(self, feed: Feed) -> None:
        if body := self._peer.latest.get(feed):
            self.pass_on(feed, body)

    def _offer_mudlet_package(self) -> None:
        if url := self._peer.web_url:
            package = {"version": downloads.mudlet_version(), "url": url + downloads.MUDLET}
            self._peer.send_gmcp(message("Client.GUI", package))

    def _note_window(self, window: dict[str, object]) -> None:
        abilities = self._peer.abilities
        width, height, reader = map(window.get, ("width", "height", "reader"))
        abilities.note_window(
            width if type(width) is int else abilities.width,
            height if type(height) is int else abilities.height,
        )
        if isinstance(reader, bool):
            abilities.note_reader(reader)
