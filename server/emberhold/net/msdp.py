"""MSDP: the game's feeds, as flat variables and tables. No I/O: methods return what to send."""

import re
from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import Any

from msgspec import json

from emberhold.net.messages import Feed

_VAR, _VAL, _TABLE_OPEN, _TABLE_CLOSE, _ARRAY_OPEN, _ARRAY_CLOSE = map(chr, range(1, 7))
_WITHIN_VARIABLE = re.compile("[\x02-\x06]+")  # requests are flat, so nesting means nothing
_COMMANDS = ("LIST", "REPORT", "RESET", "SEND", "UNREPORT")


def _room(info: dict[str, Any]) -> dict[str, object]:
    names = {"VNUM": "num", "NAME": "name", "AREA": "area", "TERRAIN": "environment"}
    return {name: info[key] for name, key in names.items()} | {"EXITS": info["exits"]}


def _opponent(fight: dict[str, Any]) -> object:
    return next((foe["name"] for foe in fight.get("foes", ()) if foe["target"]), "")


def _whole(body: object) -> object:
    return body


VARIABLES: dict[str, tuple[Feed, Callable[[Any], object]]] = {
    "CHARACTER_NAME": (Feed.NAME, itemgetter("name")),
    "HEALTH": (Feed.VITALS, itemgetter("hp")),
    "HEALTH_MAX": (Feed.VITALS, itemgetter("maxhp")),
    "MOVEMENT": (Feed.VITALS, itemgetter("mv")),
    "MOVEMENT_MAX": (Feed.VITALS, itemgetter("maxmv")),
    "ROOM": (Feed.ROOM, _room),
    "ROOM_VNUM": (Feed.ROOM, itemgetter("num")),
    "ROOM_NAME": (Feed.ROOM, itemgetter("name")),
    "ROOM_EXITS": (Feed.ROOM, itemgetter("exits")),
    "AREA_NAME": (Feed.ROOM, itemgetter("area")),
    "OPPONENT_NAME": (Feed.FIGHT, _opponent),
    "INVENTORY": (Feed.CARRIED, itemgetter("items")),
    "ATTEMPT": (Feed.ATTEMPT, _whole),
    "FIGHT": (Feed.FIGHT, _whole),
    "TRACKS": (Feed.TRACKS, itemgetter("tracks")),
    "WOUNDS": (Feed.WOUNDS, itemgetter("wounds")),
}


def _value(value: object) -> str:
    match value:
        case dict():
            pairs = "".join(_variable(name, each) for name, each in value.items())
            return _TABLE_OPEN + pairs + _TABLE_CLOSE
        case list() | tuple():
            return _ARRAY_OPEN + "".join(_VAL + _value(each) for each in value) + _ARRAY_CLOSE
        case bool():
            return str(int(value))
    return "" if value is None else str(value)


def _variable(name: str, value: object) -> str:
    return _VAR + name + _VAL + _value(value)


class Msdp:
    __slots__ = ("_latest", "_owed", "_reported")

    def __init__(self, latest: Mapping[Feed, bytes]) -> None:
        self._latest = latest
        self._reported: dict[str, str] = {}  # each as it was last sent
        self._owed: set[str] = set()  # asked for, and not yet had from the game

    @property
    def feeds(self) -> set[Feed]:
        return {VARIABLES[name][0] for name in (*self._reported, *self._owed)}

    def hear(self, payload: bytes) -> list[str]:
        """However often a message repeats itself, each thing is answered once."""
        requests: dict[tuple[str, str], None] = {}
        for variable in payload.decode("latin-1").upper().split(_VAR)[1:]:
            verb, *names = _WITHIN_VARIABLE.split(variable)
            requests.update(dict.fromkeys((verb, name) for name in names))
        lists = self._lists()
        answers = []
        for verb, name in requests:
            if verb == "LIST" and name in lists:
                answers.append(_variable(name, tuple(lists[name])))
            elif verb == "RESET" and name in ("REPORTABLE_VARIABLES", "REPORTED_VARIABLES"):
                self._reported.clear()
            elif verb == "UNREPORT":
                self._reported.pop(name, None)
            elif verb in ("SEND", "REPORT") and name in VARIABLES:
                self._owed.add(name)
                if verb == "REPORT":
                    self._reported[name] = ""
        for feed in {VARIABLES[name][0] for name in self._owed} & self._latest.keys():
            answers += self.update(feed)
        return answers

    def update(self, feed: Feed) -> list[str]:
        """The variables that are owed, or that this feed's latest has changed."""
        wanted = self._owed | self._reported.keys()
        names = sorted(name for name in wanted if VARIABLES[name][0] is feed)
        body = json.decode(self._latest[feed]) if names else None
        news = []
        for name in names:
            variable = _variable(name, VARIABLES[name][1](body))
            if name in self._owed or variable != self._reported[name]:
                news.append(variable)
            if name in self._reported:
                self._reported[name] = variable
            self._owed.discard(name)
        return news

    def _lists(self) -> dict[str, Iterable[str]]:
        lists: dict[str, Iterable[str]] = {
            "COMMANDS": _COMMANDS,
            "CONFIGURABLE_VARIABLES": (),
            "REPORTABLE_VARIABLES": VARIABLES,
            "REPORTED_VARIABLES": self._reported,
            "SENDABLE_VARIABLES": VARIABLES,
        }
        return lists | {"LISTS": ("LISTS", *lists)}
