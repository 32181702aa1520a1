"""The shape of the settings. The defaults and their meanings are in config/, not here."""

import re
from functools import partial
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from emberhold.app import layers
from emberhold.app.data_folder import DataFolder
from emberhold.app.layers import BadSetting
from emberhold.app.sources import Sources, as_path
from emberhold.net.limits import Limits
from emberhold.rules.rulebook import Rules
from emberhold.rules.section import Section
from emberhold.text.words import excerpt

# Memory times passes. The weakest argon2id setting that OWASP advises is 7 MiB, five times over.
LEAST_PUBLIC_HASH_MEMORY = 7 * 1024
LEAST_PUBLIC_HASH_WORK = 5 * LEAST_PUBLIC_HASH_MEMORY

SQLITE = "sqlite"

_MOST_FAULTS = 10
_POSTGRES = re.compile(r"postgres(?:ql)?(?:\+psycopg2?)?://(?:[^@\s/:]*(?::[^@\s]*)?@)?[^@\s]*")
_URL = re.compile(
    r"(?P<origin>https?://(?:[a-z0-9._-]+|\[[0-9a-f:.]+\])(?::[0-9]{1,5})?)(?P<path>[/][\w./~%-]*)?",
    re.IGNORECASE | re.ASCII,
)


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


Folder = Annotated[Path, BeforeValidator(partial(as_path, "folder"))]
File = Annotated[Path | None, BeforeValidator(partial(as_path, "file"))]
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
    data: Folder
    world: Folder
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

    @property
    def backups_kept_in(self) -> Path:
        return self.backup_folder or DataFolder(self.data).backups


def load_settings(config: Path | None = None, **flags: object) -> Settings:
    """Raises BadSetting."""
    sources = Sources(config, **flags)
    try:
        settings = Settings.model_validate(sources.values)
    except ValidationError as invalid:
        faults = dict.fromkeys(_explain(error, sources) for error in invalid.errors())
        raise BadSetting("\n".join(list(faults)[:_MOST_FAULTS])) from None
    _check_as_a_whole(settings, sources)
    if settings.port:
        return settings
    # Whoever wants a free port for telnet would not have the start fail on another.
    free = {"web_port": None, "tls_port": 0}
    return settings.model_copy(update={name: free[name] for name in free.keys() - sources.given})


def _check_as_a_whole(settings: Settings, sources: Sources) -> None:
    typed = dict(layers.entries(settings.model_dump(mode="json")))
    for key, value in layers.entries(sources.values):
        if isinstance(value, bool) and not isinstance(typed.get(key), bool):  # read as 1 or 0
            raise BadSetting(f"{sources.locate(key)}: {'.'.join(key)} must be a number.")
    public = [
        each for each in (settings.host, settings.web_host) if each and not _is_loopback(each)
    ]
    if settings.accounts.cheap_hashing and public:
        where = sources.locate(("accounts", "hash_memory"), ("accounts", "hash_passes"))
        raise BadSetting(
            f"{where}: password hashing this cheap is for load tests on loopback (127.0.0.1), "
            f"and is refused on {public[0]}."
        )
    if settings.tls_key and not settings.tls_certificate:
        raise BadSetting(f"{sources.locate(('tls_key',))}: tls_key needs a tls_certificate.")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _explain(error: ErrorDetails, sources: Sources) -> str:
    key = tuple(step for step in error["loc"] if isinstance(step, str) and step != "[key]")
    where, name, given = sources.locate(key), ".".join(key), error["input"]
    if error["type"] == "extra_forbidden" or error["loc"][-1] == "[key]":
        meant = sources.meant(key)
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
