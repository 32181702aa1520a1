"""What a builder means: something at hand by its name, or any definition by its id."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from emberhold.content.atlas import SHORT_DIRECTIONS, Atlas, Exit
from emberhold.content.fields import Definition
from emberhold.content.names import BASICS, area_of
from emberhold.content.spelling import did_you_mean
from emberhold.game.bodies import Body, bodies_in, player_named
from emberhold.game.choosing import Ambiguous, Option, choose
from emberhold.game.items import Item, unpacked
from emberhold.game.patches import Patch, patches_in
from emberhold.game.reloading.edits import KINDS, noun
from emberhold.game.scopes import SELF, lying_here
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

MOST_COMPARED = 150  # ids, for a suggested spelling
MOST_OFFERED = 6

_UNSEEN = ("flag", "track", "trigger", "attempt", "recipe")  # their ids outrank things' names
_SORTS = {kind: kind for kind in KINDS} | {"quest": "track", "journey": "track"}


class Defined(NamedTuple):
    kind: str
    id: str
    spec: Definition

    def __str__(self) -> str:
        return f"{noun(self.kind)} {self.id}"


Subject = Defined | Item | Body | Patch | Exit


def definition(atlas: Atlas, kind: str, id_: str) -> Defined:
    return Defined(kind, id_, atlas.definition(kind, id_))


def _with_ids(turn: Turn, ids: Collection[str], kinds: Sequence[str]) -> Defined | None:
    atlas = turn.world.atlas
    tables = [(kind, atlas.table(kind)) for kind in kinds]
    found = [definition(atlas, kind, id_) for kind, table in tables for id_ in ids if id_ in table]
    if len(found) > 1:
        choices = [f"{each.kind} {each.id}" for each in found[:MOST_OFFERED]]
        raise Refused("That could be {choices}; say which.", choices=words.listed(choices, "or"))
    return found[0] if found else None


def _local(turn: Turn, key: str) -> list[str]:
    return [key] if ":" in key else [key, f"{area_of(turn.room.id)}:{key}"]


def _sorted_out(phrase: str, kinds: Sequence[str]) -> tuple[str, Sequence[str]]:
    sort, _, rest = phrase.partition(" ")
    kind = _SORTS.get(sort.lower(), "")
    return (rest, [kind]) if rest and kind in kinds else (phrase, kinds)


def by_id(turn: Turn, phrase: str, kinds: Sequence[str] = KINDS) -> Defined | None:
    """An id may lack its area, and follow its kind. This area is tried before the others."""
    phrase, kinds = _sorted_out(phrase, kinds)
    key = phrase.lower().replace(" ", "-")
    anywhere = [f"{area}:{key}" for area in sorted({*turn.world.atlas.area_ids, BASICS})]
    return _with_ids(turn, _local(turn, key), kinds) or _with_ids(turn, anywhere, kinds)


def by_id_or_name(turn: Turn, phrase: str, kinds: Sequence[str]) -> Defined:
    if found := by_id(turn, phrase, kinds):
        return found
    rest, sorts = _sorted_out(phrase, kinds)
    atlas = turn.world.atlas
    named = _with_name(atlas, sorts, rest, phrase)
    if not named:
        raise _unknown(turn, rest, sorts)
    if len(named) == 1:
        return definition(atlas, *named[0])
    choices = [f"{id_} ({atlas.table(kind)[id_].name})" for kind, id_ in named[:MOST_OFFERED]]
    if len(named) > MOST_OFFERED:
        choices.append(f"{len(named) - MOST_OFFERED:,} more")
    raise Refused("That could be {choices}; give its id.", choices=words.listed(choices, "or"))


def _with_name(atlas: Atlas, kinds: Sequence[str], name: str, phrase: str) -> list[tuple[str, str]]:
    """The kinds and ids of all that have this name, or else have it in theirs.

    `phrase` has any kind that was typed first, since "Room 5" may itself be a name.
    """
    typed = words.bare(name).casefold()
    tables = {kind: atlas.names[kind].items() for kind in kinds if kind in atlas.names}
    whole = {typed, phrase.casefold(), *(f"{article} {typed}" for article in words.ARTICLES)}
    exact = [(kind, id_) for kind in tables for id_, its in tables[kind] if its in whole]
    return exact or [(kind, id_) for kind in tables for id_, its in tables[kind] if typed in its]


def _unknown(turn: Turn, phrase: str, kinds: Sequence[str]) -> Refused:
    atlas = turn.world.atlas
    area, _, key = phrase.lower().rpartition(":")
    if area and area not in atlas.area_ids:
        area = words.nearest(area, sorted(atlas.area_ids)[:MOST_COMPARED]) or area
    start = f"{area or area_of(turn.room.id)}:"
    ids = [id_ for kind in kinds for id_ in atlas.table(kind) if id_.startswith(start)]
    near = words.nearest(key, (id_.removeprefix(start) for id_ in ids[:MOST_COMPARED]))
    sorts = words.listed(map(noun, kinds), "or") if len(kinds) < len(KINDS) else "such thing as"
    return Refused(
        "There is no {sorts} {typed}{hint}",
        sorts=sorts,
        typed=words.excerpt(phrase),
        hint=did_you_mean(near and start + near) or ".",
    )


def at_hand(turn: Turn, phrase: str) -> Subject | None:
    """A builder sees in the dark, into shut containers and past cover."""
    exits, name = turn.room.exits, phrase.lower()
    if way := exits.get(SHORT_DIRECTIONS.get(name, name)):
        return way
    things = list(unpacked([*lying_here(turn), *turn.actor.carried]))
    doors = [
        Option(f"{way.door.name} ({way.name})", way, "door") for way in exits.values() if way.door
    ]
    found = _among(turn, phrase, [*bodies_in(turn.world, turn.room.id), *things, *doors])
    return found or _among(turn, phrase, patches_in(turn.world, turn.room))


def _among(turn: Turn, phrase: str, candidates: Sequence[Any]) -> Subject | None:
    try:
        found = choose(turn, phrase, candidates, "")
    except Ambiguous:
        raise
    except Refused:
        return None
    chosen: Subject = found.value if isinstance(found, Option) else found
    return chosen


def patch_instead(turn: Turn, phrase: str, subject: Subject, field: str) -> Subject:
    """A herb in the hand has the same name as its patch, but no stock."""
    patches = patches_in(turn.world, turn.room) if field == "stock" else []
    return _among(turn, phrase, patches) or subject


def subject_of(turn: Turn, phrase: str) -> Subject:
    return readily(turn, phrase) or by_id_or_name(turn, phrase, KINDS)


def readily(turn: Turn, phrase: str) -> Subject | None:
    """What can be found without going through every name in the world."""
    name = phrase.lower()
    if name in ("", "here", "room"):
        return definition(turn.world.atlas, "room", turn.room.id)
    if name in SELF:
        return turn.player
    by_kind = _sorted_out(phrase, KINDS)[0] != phrase
    if (":" in name or by_kind) and (defined := by_id(turn, phrase)):
        return defined
    found = player_named(turn.world, phrase) or _with_ids(turn, _local(turn, name), _UNSEEN)
    return found or at_hand(turn, phrase) or by_id(turn, phrase)
