"""Where settings come from: files, variables and flags, each able to say where it set one."""

import re
import tomllib
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from emberhold.app.failure import Failure
from emberhold.text.words import nearest

LARGEST_FILE = 2**16  # bytes
PREFIX = "EMBERHOLD_"
CONFIG_VARIABLE = f"{PREFIX}CONFIG"
PATHS = ("data", "world", "backup_folder", "tls_certificate", "tls_key")

Key = tuple[str, ...]
Table = dict[str, Any]

_TOML_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_LOOKALIKES = re.compile("[\u00a0\u2000-\u200b\u2018-\u201f\u202f\u3000\ufeff]")


class BadSetting(Failure):
    pass


class Layer(NamedTuple):
    values: Table
    locate: Callable[[Key], str]


def entries(table: Table, above: Key = ()) -> Iterator[tuple[Key, Any]]:
    """Every section and every value, at any depth."""
    for name, value in table.items():
        yield (*above, name), value
        if isinstance(value, dict):
            yield from entries(value, (*above, name))


def known_keys(defaults: Table) -> list[Key]:
    return [key for key, _ in entries(defaults | dict.fromkeys(PATHS))]


def holds(table: Table, key: Key) -> bool:
    return any(found == key for found, _ in entries(table))


def merged(lower: Table, upper: Table) -> Table:
    both = {
        name: merged(lower[name], value)
        for name, value in upper.items()
        if isinstance(value, dict) and isinstance(lower.get(name), dict)
    }
    return lower | upper | both


def from_file(path: Path, under: Key = ()) -> Layer:
    """`under` is the section that the whole file stands for."""
    text = _read(path)
    try:
        values = _nested(under, _parse(text))
    except tomllib.TOMLDecodeError as error:
        line, why = _syntax(text, str(error))
        raise BadSetting(f"{path}:{line}: this is not valid TOML: {why}.") from None
    except ValueError as error:
        raise BadSetting(f"{path}: {error}.") from None
    except RecursionError:
        raise BadSetting(f"{path}: this is nested too deeply to be settings.") from None
    for name in PATHS:
        if isinstance(folder := values.get(name), str) and folder.strip()[:1] not in ("", "~"):
            values[name] = str(path.parent / folder)
    return Layer(values, lambda key: f"{path}:{_line_of(text, key[len(under) :])}")


def from_environment(environment: Mapping[str, str], defaults: Table) -> Iterator[Layer]:
    """`limits.line_burst` is EMBERHOLD_LIMITS_LINE_BURST; doubled underscores do as well."""
    known = {"_".join(key): key for key in known_keys(defaults)}
    for variable, text in sorted(environment.items()):
        if not variable.startswith(PREFIX) or variable == CONFIG_VARIABLE:
            continue
        name = variable.removeprefix(PREFIX).lower().replace("__", "_")
        if name not in known:
            meant = nearest(name, known)
            hint = f"; did you mean {PREFIX}{meant.upper()}?" if meant else "."
            raise BadSetting(f"{variable}: there is no such setting{hint}")
        value = text.strip("[] ").split(",") if _is_list(defaults, known[name]) else text
        yield _single(variable, known[name], value)


def from_flags(flags: Mapping[str, object]) -> Iterator[Layer]:
    for name, value in flags.items():
        if value is not None:
            yield _single(f"--{name.replace('_', '-')}", (name,), value)


def _is_list(table: Table, key: Key) -> bool:
    return isinstance(dict(entries(table)).get(key), list)


def _single(source: str, key: Key, value: object) -> Layer:
    return Layer(_nested(key, value), lambda _: source)


def _nested(key: Key, value: Any) -> Any:
    return {key[0]: _nested(key[1:], value)} if key else value


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            source = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadSetting(f"{path}: cannot read the settings: {error.strerror}.") from None
    if len(source) > LARGEST_FILE:
        raise BadSetting(f"{path}: a settings file may be {LARGEST_FILE >> 10} KiB at most.")
    try:
        return re.sub(r"\r\n?", "\n", source.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        raise BadSetting(f"{path}:{line}: this is not UTF-8; save the file as UTF-8.") from None


def _parse(text: str) -> Table:
    return _plain_names(tomllib.loads(text))


def _syntax(text: str, complaint: str) -> tuple[int, str]:
    at = _TOML_POSITION.search(complaint)
    line = int(at[1]) if at and at[1] else text.rstrip().count("\n") + 1
    why = _TOML_POSITION.sub("", complaint)
    if stray := _LOOKALIKES.search(text.split("\n")[line - 1].partition("#")[0]):
        why = f"replace the {unicodedata.name(stray[0]).lower()} with a plain space or quote"
    elif why == "Invalid value":
        why += "; text goes in quotes, and a number has no unit"
    return line, why


def _plain_names(table: Table) -> Table:
    """Names may be in any letter case, with hyphens for underscores."""
    plain: Table = {}
    for written, value in table.items():
        name = written.lower().replace("-", "_")
        if name in plain:
            raise ValueError(f"'{name}' is written twice, in different spellings")
        plain[name] = _plain_names(value) if isinstance(value, dict) else value
    return plain


def _line_of(text: str, key: Key) -> int:
    """Tomllib keeps no positions, so find the shortest start of the file that holds the key."""
    lines = text.split("\n")

    def set_by(line: int) -> bool:
        # A cut in the middle of a long value does not parse; read on to the value's end.
        for end in range(line, len(lines)):
            with suppress(tomllib.TOMLDecodeError):
                return holds(_parse("\n".join(lines[:end])), key)
        return True

    return bisect_left(range(len(lines)), True, lo=1, key=set_by)
