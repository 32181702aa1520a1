"""Carries what is stored to a definition's new id.

Each renaming is kept for good, and is played over a character who was away when they come back.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import field, fields, replace
from itertools import compress
from operator import attrgetter
from typing import Any

from emberhold.content.atlas import Atlas
from emberhold.content.renames import AREA, defines
from emberhold.game import visits
from emberhold.game.bodies import Character
from emberhold.game.ledger import TABLES, WORLD, Record, record
from emberhold.game.reloading.references import ADDRESS, FIELDS, Moves
from emberhold.game.stock import Stock
from emberhold.game.tracks.track import Track
from emberhold.game.world import Flag, World

_RECEIPTS = ("paid", "taught")
_PAYERS = ("track", "trigger", "attempt", "npc")  # a receipt does not say which of them paid


@record("renamings")
class Renaming(Record):
    number: int
    moves: Mapping[str, str]  # as in `Moves`


@record("former_ids")
class FormerIds(Record):
    """Each id that was given up and has not been used since, and the id that stands for it now."""

    now: Mapping[str, str] = field(default_factory=dict)


def count(world: World) -> int:
    return len(world.held(Renaming, WORLD))


def since(world: World, seen: int) -> list[Moves]:
    later = (each for each in world.held(Renaming, WORLD) if each.number > seen)
    return [Moves(each.moves) for each in sorted(later, key=lambda each: each.number)]


def follow_files(world: World) -> list[Record]:
    """Make the renamings that the files now call for. Gives the records that were rewritten."""
    former = world.find(FormerIds, "former ids")
    if not (former or world.atlas.renamed):
        return []
    former = former or world.add(FormerIds(id="former ids", holder=WORLD))
    rewritten = []
    for areas in (True, False):
        moves = Moves(dict(_called_for(world.atlas, former.now, areas)))
        former.now = dict(_carried_on(world.atlas, former.now, moves, areas))
        if moves.table:
            number = count(world) + 1
            world.add(
                Renaming(id=f"renaming {number}", holder=WORLD, number=number, moves=moves.table)
            )
            rewritten += _rewrite(world, moves, world.every)
    return [each for each in rewritten if each.exists]


def catch_up(character: Character) -> None:
    world = character.world
    for moves in since(world, character.renamings):
        own: dict[type[Record], list[Record]] = defaultdict(list)
        for each in world.within(character):
            own[type(each)].append(each)
        _rewrite(world, moves, own.__getitem__)


def _called_for(atlas: Atlas, former: Mapping[str, str], areas: bool) -> Iterator[tuple[str, str]]:
    """Of whole areas, or else of definitions. A later pair outranks an earlier one."""
    for name, latest in former.items():
        kind, old = name.split()
        taken_back = defines(atlas, kind, old) and not defines(atlas, kind, latest)
        if (kind == AREA) == areas and taken_back:
            yield f"{kind} {latest}", old
    in_renamed_area = Moves({n: new for n, new in former.items() if n.startswith(f"{AREA} ")})
    for (kind, written), new in atlas.renamed.items():
        old = written if kind == AREA else in_renamed_area(kind, written)
        latest = former.get(f"{kind} {old}", old)
        if (kind == AREA) == areas and latest != new:
            # It may have been renamed again with the line left as it was.
            yield from ((f"{kind} {i}", new) for i in (old, latest) if not defines(atlas, kind, i))


def _carried_on(
    atlas: Atlas, former: Mapping[str, str], moves: Moves, areas: bool
) -> Iterator[tuple[str, str]]:
    for name, latest in (*former.items(), *moves.table.items()):
        kind, old = name.split()
        if kind != AREA and areas:
            yield f"{kind} {moves(kind, old)}", moves(kind, latest)
        elif not defines(atlas, kind, old):
            yield name, moves(kind, latest)


def _rewrite(world: World, moves: Moves, of_kind: Callable[[Any], list[Any]]) -> list[Record]:
    clue = moves.clue().search
    concerned: dict[Record, str] = {}
    for table, kind in TABLES.items():
        records = of_kind(kind)
        for name in ("id", "holder", *FIELDS.get(table, ())):
            texts = map(str, map(attrgetter(name), records))
            concerned |= dict.fromkeys(compress(records, map(clue, texts)), table)
    rewritten, replaced = [], []
    for old, table in concerned.items():
        values = {name: moves.field(table, old, name) for name in FIELDS.get(table, ())}
        values["holder"] = moves.text(old.holder, ADDRESS)
        ids = _receipts(world.atlas, moves, moves.id_of(table, old), old)
        if old.id in ids:
            ids.remove(old.id)
            for name, value in values.items():
                setattr(old, name, value)
            rewritten.append(old)
        else:
            replaced.append(old)
        rewritten += (_settle(world, replace(old, id=id_, **values)) for id_ in ids)
    for old in replaced:  # only now, when they hold nothing that is wanted
        world.destroy(old)
    _revisit(world, moves, (each for each in of_kind(visits.Visits) if clue(str(each.rooms))))
    return rewritten


def _receipts(atlas: Atlas, moves: Moves, id_: str, old: Record) -> set[str]:
    """The ids that a record is to have: one, unless it is a receipt that several could own."""
    if not isinstance(old, Flag):
        return {id_}
    start = f"flag@{moves.text(old.holder, ADDRESS)}/"
    sort, _, rest = id_.removeprefix(start).partition("/")
    payer, slash, rest = rest.partition("/")
    if sort not in _RECEIPTS:
        return {id_}
    heirs = {
        moves(kind, payer)
        for kind in _PAYERS
        if moves(kind, payer) != payer or defines(atlas, kind, payer)
    }
    return {f"{start}{sort}/{heir}{slash}{rest}" for heir in heirs or [payer]}


def _settle(world: World, new: Record) -> Record:
    """The new id may have been in play for a while before it was said to be a renaming."""
    there = world.records.get(new.id)
    if there is None:
        return world.add(new)
    if isinstance(there, Stock) and isinstance(new, Stock):
        there.count += new.count
    elif isinstance(there, Track) and isinstance(new, Track) and _progress(new) > _progress(there):
        for each in fields(new):
            setattr(there, each.name, getattr(new, each.name))
    return there


def _progress(track: Track) -> tuple[bool, float]:
    return track.done and not track.abandoned, abs(track.value - track.first)


def _revisit(world: World, moves: Moves, shares: Iterable[visits.Visits]) -> None:
    """A room's id says which share it belongs in."""
    for share in list(shares):
        now = {room: moves.text(room, ADDRESS) for room in share.rooms}
        share.rooms = tuple(room for room, new in now.items() if new == room)
        if who := world.find(Character, share.holder):
            for new in set(now.values()).difference(share.rooms):
                visits.note(who, new)
