"""The shape of the settings. The defaults and their meanings are in config/, not here."""

import os
import re
from collections.abc import Sequence
from functools import partial, reduce
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from emberhold import paths
from emberhold.app import layers
from emberhold.app.layers import BadSetting, Key, Layer, Table
from emberhold.net.limits import Limits
from emberhold.rules.rulebook import Rules
from emberhold.rules.section import Section
from emberhold.text.words import excerpt, nearest

# Memory times passes. The weakest argon2id setting that OWASP advises is 7 MiB, five times over.
LEAST_PUBLIC_HASH_MEMORY = 7 * 1024
LEAST_PUBLIC_HASH_WORK = 5 * LEAST_PUBLIC_HASH_MEMORY

SQLITE = "sqlite"

_POSTGRES = re.compile(r"postgres(?:ql)?(?:\+psycopg2?)?://(?:[^@\s/:]*(?::[^@\s]*)?@)?[^@\s]*")
_URL = re.compile(
    r"(?P<origin>https?://(?:[a-z0-9._-]+|\[[0-9a-f:.]+\])(?::[0-9]{1,5})?)(?P<path>[/][\w./~%-]*)?",
    re.IGNORECASE | re.ASCII,
)


def _path(kind: str, given: object) -> Path:
    if not isinstance(given, str | Path) or not str(given).strip() or "\0" in str(given):
        raise ValueError(f"it must be the path of a {kind}")
    return Path(os.path.expanduser(given))  # noqa: PTH111 - Path's own raises at an unknown user


def _url_parts(given: str) -> tuple[str, str]:
    """The origin as a browser would write it, and the path."""
    if not (url := _URL.fullmatch(given.strip())):
        raise ValueError("it must be an address such as https://play.example.org")
    origin = url["origin"].lower()
    usual_port = ":443" if origin.startswith("https") else ":80"
    return origin.removesuffix(usual_port), (url["path"] or "").rstrip("/")


def _origin(given: str) -> str:
    return _url_parts(given)[0]


def _address(given: str) -> str:
    try:
        return str((ip_network if "/" in given else ip_address)(given.strip()))
    except ValueError:
        raise ValueError("it must be an IP address, or a range such as 10.0.0.0/24") from None


def database_url(given: str) -> str:
    """No complaint repeats what was given, which may hold a password."""
    if (url := given.strip()).lower() in ("", SQLITE):
        return SQLITE
    if not _POSTGRES.fullmatch(url):
        raise ValueError(
            f'it must be "{SQLITE}" or a URL such as postgresql://user:password@host/name, '
            "with %40 for any @ in the password and %20 for a space"
        )
    return url


def _without_blanks(given: object) -> object:
    return [each for each in given if each != ""] if isinstance(given, list) else given


Folder = Annotated[Path, BeforeValidator(partial(_path, "folder"))]
File = Annotated[Path | None, BeforeValidator(partial(_path, "file"))]
# Sockets take an empty host to mean every network, which nobody should get by a slip.
HostName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Port = Annotated[int, Field(ge=0, le=65535)]
Url = Annotated[str, AfterValidator(lambda given: given and "".join(_url_parts(given)))]
Origins = Annotated[
    tuple[Annotated[str, AfterValidator(_origin)], ...], BeforeValidator(_without_blanks)
]
Addresses = Annotated[
    tuple[Annotated[str, AfterValidator(_address)], ...], BeforeValidator(_without_blanks)
]


class Accounts(Section):
    login_attempts: int = Field(gt=0)
    login_idle: float = Field(gt=0)
    free_guesses: int = Field(gt=0)
    guess_every: float = Field(gt=0)
    new_per_address: int = Field(gt=0)  # in an hour
    new_in_all: int = Field(gt=0)
    hash_memory: int = Field(ge=8, le=2**20)  # KiB
    hash_passes: int = Field(ge=1, le=100)

    @property
    def cheap_hashing(self) -> bool:
        work = self.hash_memory * self.hash_passes
        return self.hash_memory < LEAST_PUBLIC_HASH_MEMORY or work < LEAST_PUBLIC_HASH_WORK


class Backups(Section):
    every: float = Field(ge=0, le=366 * 86400)  # 0 is off
    keep: int = Field(ge=1)
    keep_days: int = Field(ge=0)


class Daemon(Section):
    hang: float = Field(gt=0, le=86400)
    start: float = Field(gt=0, le=86400)
    metrics_port: Port  # 0 is off
    metrics_host: HostName


class Settings(Section):
    host: HostName
    port: Port
    web_port: Port | None  # 0 is off, and None a free one
    web_host: Annotated[str, StringConstraints(strip_whitespace=True)]
    tls_port: Port
    tls_certificate: File = None
    tls_key: File = None
    public_url: Url
    web_origins: Origins
    web_proxies: Addresses
    telnet_proxies: Addresses
    data: Folder = Field(default_factory=lambda: user_data_path("emberhold", appauthor=False))
    world: Folder = paths.WORLD
    database: Annotated[str, AfterValidator(database_url)] = Field(repr=False)
    backup_folder: Annotated[Folder, AfterValidator(lambda given: given.absolute())] | None = None
    limits: Limits
    accounts: Accounts
    backups: Backups
    daemon: Daemon
    rules: Rules

    @property
    def origins(self) -> tuple[str, ...]:
        """Those whose pages may open the WebSocket, besides the web port's own."""
        return (
            (*self.web_origins, _origin(self.public_url)) if self.public_url else self.web_origins
        )


def load_settings(config: Path | None = None, **flags: object) -> Settings:
    """Each source overrides those before it; a flag of None is not given. Raises BadSetting."""
    stack = [
        layers.from_file(paths.CONFIG / "rules.toml", under=("rules",)),
        layers.from_file(paths.CONFIG / "emberhold.toml"),
    ]
    defaults = _values(stack)
    bundled = len(stack)
    stack += [layers.from_file(config)] if config else []
    stack += layers.from_environment(os.environ, defaults)
    stack += layers.from_flags(flags)
    values = _values(stack)
    try:
        settings = Settings.model_validate(values)
    except ValidationError as invalid:
        faults = dict.fromkeys(_explain(error, stack, defaults) for error in invalid.errors())
        raise BadSetting("\n".join(list(faults)[:10])) from None
    typed = dict(layers.entries(settings.model_dump(mode="json")))
    for key, value in layers.entries(values):
        if isinstance(value, bool) and not isinstance(typed.get(key), bool):  # read as 1 or 0
            raise BadSetting(f"{_locate(stack, key)}: {'.'.join(key)} must be a number.")
    public = [host for host in (settings.host, settings.web_host) if host and not is_loopback(host)]
    if settings.accounts.cheap_hashing and public:
        where = _locate(stack, ("accounts", "hash_memory"), ("accounts", "hash_passes"))
        raise BadSetting(
            f"{where}: password hashing this cheap is for load tests on loopback (127.0.0.1), "
            f"and is refused on {public[0]}."
        )
    if settings.tls_key and not settings.tls_certificate:
        raise BadSetting(f"{_locate(stack, ('tls_key',))}: tls_key needs a tls_certificate.")
    if settings.port:
        return settings
    # Whoever wants a free port for telnet would not have the start fail on another.
    given = {name for layer in stack[bundled:] for name in layer.values}
    free = {name: any_ for name, any_ in (("web_port", None), ("tls_port", 0)) if name not in given}
    return settings.model_copy(update=free)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _values(stack: Sequence[Layer]) -> Table:
    return reduce(layers.merged, (layer.values for layer in stack))


def _locate(stack: Sequence[Layer], *keys: Key) -> str:
    """The last place that set any of the keys, or else the section around the first."""
    for layer in reversed(stack):
        for key in keys:
            if layers.holds(layer.values, key):
                return layer.locate(key)
    return _locate(stack, keys[0][:-1]) if keys[0] else str(paths.CONFIG)


def _explain(error: ErrorDetails, stack: Sequence[Layer], defaults: Table) -> str:
    key = tuple(step for step in error["loc"] if isinstance(step, str) and step != "[key]")
    where, name, given = _locate(stack, key), ".".join(key), error["input"]
    if error["type"] == "extra_forbidden" or error["loc"][-1] == "[key]":
        meant = _meant(key, defaults)
        return f"{where}: there is no setting '{name}'" + (
            f"; did you mean '{meant}'?" if meant else "."
        )
    if error["type"] in ("model_type", "dict_type"):
        return f"{where}: {name} is a section; write [{name}] with its settings below."
    why = error["msg"].removeprefix("Value error, ").replace("Input should", "it must")
    why = why.replace("String should have at least 1 character", "it must not be empty")
    why = why.replace("valid tuple", "list").replace("valid integer", "whole number")
    why = why.replace("valid ", "").partition(", unable to")[0].partition(", got")[0]
    if isinstance(given, dict) or key == ("database",):
        return f"{where}: in {name}, {why}."
    return f"{where}: {name} cannot be {excerpt(str(given))}: {why}."


def _meant(key: Key, defaults: Table) -> str | None:
    """A like name in the same section, or failing that in any other."""
    known = [found for found, _ in layers.entries(defaults | dict.fromkeys(layers.PATHS))]
    for keys in ([found for found in known if found[:-1] == key[:-1]], known):
        by_name = {found[-1]: found for found in sorted(keys, key=len, reverse=True)}
        if close := nearest(key[-1], by_name):
            return ".".join(by_name[close])
    return None
