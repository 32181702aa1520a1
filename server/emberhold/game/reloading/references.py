"""Where records name definitions, and how those names are rewritten.

A room and an item may have the same id, so each place in a stored text says which kind it holds.
A shape such as `patch@{room}/{item}` does that. The first shape that fits a text is used.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from emberhold.content.area import SECTIONS, WORLD_WIDE
from emberhold.content.fields import FULL_ID, ID
from emberhold.content.names import area_of
from emberhold.content.renames import AREA
from emberhold.content.vocabulary import NPC_EVENTS
from emberhold.game.ledger import Record

Shapes = tuple[str, ...]

_WITHOUT_AREA = [SECTIONS[section] for section in WORLD_WIDE]

# Whatever can hold a record or be aimed at: a room, a door, a climb or another record.
ADDRESS: Shapes = (
    "{room}",
    "{room}/{any}",
    "npc#spawned/{room}/{npc}/{any}",
    "npc#{room}/{npc}/{any}",
    "patch@{room}/{item}",
    "board/{item}",
    "shop#{npc}",
    "track@{address}/{track}",
    "stock@{address}/{item}",
    "{word}@{address}",
)
ROOM, ITEM, NPC, TRACK, SKILL = (("{room}",), ("{item}",), ("{npc}",), ("{track}",), ("{skill}",))

_SUBJECTS = {"renew": ITEM, "trigger": ("{trigger}",), "lapse": ("{flag}",)}  # by action
_TARGETS = {"crafting": ("{recipe}", "{recipe} {any}"), "general": ("{attempt}",)}  # by kind
_CALLED = "{word} {word} {address}"

# What follows the holder in an id of the form `sort@holder/...`, by table. Usually an address.
TAILS: dict[str, Shapes] = {
    "stocks": ITEM,
    "patches": ITEM,
    "tracks": TRACK,
    "former_tracks": ("{word}/{track}",),
    "practice": SKILL,
    "flags": (
        "{flag}",
        "fired/{trigger}",
        "tried/{attempt}",
        "hidden/{track}",
        "shown/{track}",
        "looted/{item}",
        "lesson/{skill}",
        "paid/{any}/{item}/{any}",
        "taught/{any}/{skill}",
        "paid/{any}",
        "{word}/{address}",
    ),
}

# What the subject of each event is, in the memory of a track's moves.
EVENTS: dict[str, Shapes] = {
    **dict.fromkeys(("enter", "leave", "climb"), ADDRESS),
    **dict.fromkeys(("take", "drop", "give", "gather", "craft"), ITEM),
    **dict.fromkeys(NPC_EVENTS, NPC),
    **dict.fromkeys(("open", "pick"), ("{item}", "{room}/{any}")),
    **dict.fromkeys(("journey", "step"), TRACK),
    **dict.fromkeys(("say", "every"), ()),
    "attempt": ("{attempt}",),
    "skill": SKILL,
}

_TRACK_FIELDS = {"definition": TRACK, "origin": ROOM, "sources": ("{move}",)}

# By table. Every id and holder is rewritten too. In a mapping, the keys are what is meant.
FIELDS: dict[str, Mapping[str, Shapes | Callable[[Any], Shapes]]] = {
    "alerts": {"goal": ROOM, "trail": ROOM},
    "attempts": {
        "skill": SKILL,
        "rival": ADDRESS,
        "target": lambda attempt: _TARGETS.get(attempt.kind, (*ADDRESS, _CALLED)),
    },
    "characters": {
        "background": ("{background}",),
        "apprenticeship": ("{apprenticeship}",),
        "skills": SKILL,
        "last_room": ROOM,
        "refuge": ROOM,
    },
    "deadlines": {"subject": lambda deadline: _SUBJECTS.get(deadline.action, ADDRESS)},
    "fighters": {"target": ADDRESS},
    "fights": {"members": ADDRESS, "queue": ADDRESS},
    "former_tracks": _TRACK_FIELDS,
    "headlines": {"tracks": ADDRESS},
    "items": {"kind": ITEM, "readied_by": ADDRESS},
    "npcs": {"kind": NPC},
    "patches": {"herb": ITEM},
    "practice": {"skill": SKILL},
    "regards": {"observer": ADDRESS},
    "reports": {"room": ROOM},
    "shops": {"levels": ("{item}", "used/{item}")},
    "tracks": _TRACK_FIELDS,
    "weighings": {"track": ADDRESS},
    "works": {"makes": ITEM, "materials": ITEM},
}

_MOST_CLUES = 20  # ids; to look for more would be slower than to look for their areas
_PLACE = re.compile(r"\{(\w+)\}")
_LOOSE = {"any": ".*", "address": ".*", "move": ".*", "word": r"[\w#-]+"}


@cache
def _compiled(shape: str) -> tuple[re.Pattern[str], list[str]]:
    def pattern(kind: str) -> str:
        whole = ID.pattern if kind in _WITHOUT_AREA else FULL_ID.pattern
        return f"({_LOOSE.get(kind, whole)})"

    return re.compile(_PLACE.sub(lambda place: pattern(place[1]), shape)), _PLACE.findall(shape)


@dataclass(frozen=True)
class Moves:
    """Ids that change at one stroke. A key is a kind and an old id, with a space between."""

    table: Mapping[str, str]

    def __call__(self, kind: str, id_: str) -> str:
        area, colon, key = id_.partition(":")
        if colon and (moved := self.table.get(f"{AREA} {area}")):
            return f"{moved}:{key}"
        return self.table.get(f"{kind} {id_}", id_)

    def clue(self) -> re.Pattern[str]:
        """Found in every text that would be rewritten, and in few others."""
        olds = [old + ":" * (kind == AREA) for kind, old in map(str.split, self.table)]
        if len(olds) > _MOST_CLUES:
            olds = list(dict.fromkeys(map(area_of, olds)))
        return re.compile("|".join(map(re.escape, olds)))

    def field(self, table: str, record: Record, name: str) -> Any:
        shapes = FIELDS[table][name]
        return self._value(getattr(record, name), shapes(record) if callable(shapes) else shapes)

    def id_of(self, table: str, record: Record) -> str:
        sort, at, rest = record.id.partition("@")
        if not (at and rest.startswith(f"{record.holder}/")):
            return self.text(record.id, ADDRESS)
        tail = rest[len(record.holder) + 1 :]
        shapes = _SUBJECTS.get(sort, ADDRESS) if table == "deadlines" else TAILS.get(table, ADDRESS)
        return f"{sort}@{self.text(record.holder, ADDRESS)}/{self.text(tail, shapes)}"

    def text(self, text: str, shapes: Shapes) -> str:
        for shape in shapes:
            pattern, kinds = _compiled(shape)
            if found := pattern.fullmatch(text):
                parts = map(self._part, kinds, found.groups(), strict=False)
                return _PLACE.sub("{}", shape).format(*parts)
        return text

    def _part(self, kind: str, text: str) -> str:
        if kind == "address":
            return self.text(text, ADDRESS)
        if kind == "move":
            return self._move(text)
        return text if kind in _LOOSE else self(kind, text)

    def _move(self, source: str) -> str:
        """A move's key, a bar, and the subject of the event that made it."""
        key, bar, subject = source.rpartition("|")
        event, _, rest = key.partition("/")
        heard, _, narrowed = rest.rpartition("/")
        if not bar:
            return source
        limits = narrowed.split(",")
        to = self.text(limits[0], NPC) if event == "give" else limits[0]
        limits = [self.text(each, ROOM) for each in (to, *limits[1:])]
        heard, subject = (self.text(each, EVENTS.get(event, ITEM)) for each in (heard, subject))
        return f"{event}/{heard}/{','.join(limits)}|{subject}"

    def _value(self, value: Any, shapes: Shapes) -> Any:
        if isinstance(value, tuple):
            return tuple(self._value(each, shapes) for each in value)
        if isinstance(value, Mapping):  # where two come to one name, the greater is kept
            ranked = sorted(value.items(), key=lambda pair: pair[1])
            return {self.text(key, shapes): each for key, each in ranked}
        return self.text(value, shapes) if type(value) is str else value
