"""A thing as a builder sees it: where it is defined, what the file says, and how it stands now."""

import math
from collections.abc import Iterator
from dataclasses import fields
from functools import singledispatch

from emberhold.content.atlas import Exit, Room
from emberhold.content.fields import Definition, Spec
from emberhold.content.story import TriggerSpec
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.building.subjects import Defined, definition
from emberhold.game.conditions import flag_holder
from emberhold.game.items import Item, items_in
from emberhold.game.ledger import WORLD, Record
from emberhold.game.locks import Lock, lock_of
from emberhold.game.patches import Patch, patches_in
from emberhold.game.reloading.edits import some_of
from emberhold.game.sights import growth
from emberhold.game.tracing import entries, written
from emberhold.game.tracks.track import Track, track_for, tracks_of
from emberhold.game.turn import Turn
from emberhold.game.world import Deadline, Flag, World
from emberhold.text import words
from emberhold.text.style import Style, plain

LONGEST_VALUE = 400  # characters


@singledispatch
def inspection(subject: object, turn: Turn) -> Iterator[str]:
    raise TypeError(f"nothing inspects {type(subject).__name__}")


def _heading(what: str, origin: str) -> str:
    where = f"defined at {origin}" if origin else "not defined in the world files"
    return f"{Style.TITLE(words.capital(what))}, {where}"


def _as_written(spec: Spec) -> Iterator[str]:
    for name, value in entries(spec):
        text = plain(written(value))
        yield f"  {name}: {text[:LONGEST_VALUE]}{'...' * (len(text) > LONGEST_VALUE)}"


def _now(facts: dict[str, object]) -> Iterator[str]:
    lines = [f"  {name}: {value}" for name, value in facts.items() if value]
    return iter([Style.NOTICE("Now:"), *lines] if lines else [])


def _some(names: list[str]) -> str:
    return some_of(names) if names else ""


def _timers(world: World, *holders: str) -> str:
    due = sorted((d for id_ in holders for d in world.held(Deadline, id_)), key=lambda d: d.at)
    waits = (
        f"{d.action} {d.subject}".strip() + f" in {words.duration(d.at - world.now)}" for d in due
    )
    return _some(list(waits))


def _heard_by(world: World, subject: str) -> str:
    found: list[Definition] = [
        each if isinstance(each, TriggerSpec) else each[0]
        for (_, heard), listeners in world.atlas.listeners.items()
        if heard == subject
        for each in listeners
    ]
    return _some(list(dict.fromkeys(f"{each.id} ({each.origin})" for each in found)))


def _unusual(record: Record, *names: str) -> dict[str, object]:
    usual = {each.name: each.default for each in fields(record)}
    values = ((name, getattr(record, name)) for name in names)
    return {name: written(value) for name, value in values if value != usual[name]}


def _lock(lock: Lock | None) -> str:
    if not lock:
        return ""
    timers = _timers(lock.world, lock.id)
    return lock.state + ", scratched" * lock.scratched + (f"; {timers}" if timers else "")


def _things(world: World, holder: str) -> str:
    return _some([item.kind + " (placed)" * item.placed for item in items_in(world, holder)])


@inspection.register
def _definition(subject: Defined, turn: Turn) -> Iterator[str]:
    world, id_ = turn.world, subject.id
    yield _heading(str(subject), subject.spec.origin)
    yield from _as_written(subject.spec)
    facts: dict[str, object] = {}
    if subject.kind == "room":
        facts = _room(world, world.atlas.rooms[id_])
    elif subject.kind == "item":
        facts["placed in"] = _some(sorted(world.atlas.rooms_with.get(id_, ())))
    elif subject.kind == "npc":
        facts["standing in"] = _some([npc.holder for npc in world.every(Npc) if npc.kind == id_])
    elif subject.kind == "flag":
        left = world.flagged(flag_holder(world, id_, turn.who) or "", id_)
        lasting = f" for {words.duration(left)}" if left < math.inf else ""
        facts["state"] = f"on{lasting}" if left else "off"
    elif subject.kind == "track":
        track = track_for(world, id_, turn.who)
        facts = _track(track) if track else {"state": "not begun"}
    elif subject.kind == "trigger":
        fired = (world.flagged(holder, f"fired/{id_}") for holder in (WORLD, turn.actor.id))
        facts["state"] = "it has had its one firing" if any(fired) else "ready"
    yield from _now(facts | {"heard by": _heard_by(world, id_)})


def _room(world: World, room: Room) -> dict[str, object]:
    facts: dict[str, object] = {}
    for way in room.exits.values():
        state = _lock(lock_of(world, way.door)) if way.door else ""
        notes = [f"to {way.to}", "hidden" * way.spec.hidden, state]
        facts[f"exit {way.name}"] = ", ".join(filter(None, notes))
    facts |= {f"patch {patch.herb}": growth(patch) for patch in patches_in(world, room)}
    return facts | {
        "things": _things(world, room.id),
        "NPCs": _some([npc.kind for npc in world.held(Npc, room.id)]),
        "scenes": _some([spec.id for spec in room.scenes]),
        "attempts": _some([spec.id for spec in world.atlas.attempts_at.get(room.id, ())]),
        "timers": _timers(world, room.id),
    }


def _track(track: Track) -> dict[str, object]:
    return {
        "state": track.drawn(in_words=True) + ", finished" * track.done,
        **_unusual(track, "misses", "stalled", "shared", "reached"),
        "moves made": _some(
            [f"{s.partition('/')[0]} {s.rpartition('|')[2]}" for s in track.sources]
        ),
        "timers": _timers(track.world, track.id),
    }


@inspection.register
def _item(subject: Item, turn: Turn) -> Iterator[str]:
    world = turn.world
    yield _heading(f"item {subject.kind}", subject.spec.origin)
    yield from _as_written(subject.spec) if subject.spec.origin else ()
    state = _unusual(subject, "placed", "quality", "die", "lit", "coins", "maker", "title", "stamp")
    yield from _now(
        {
            "record": subject.id,
            **state,
            "lock": _lock(lock_of(world, subject)),
            "holds": _things(world, subject.id),
            "timers": _timers(world, subject.id),
            "heard by": _heard_by(world, subject.kind),
        }
    )


def _body(body: Body) -> dict[str, object]:
    world = body.world
    tracks = tracks_of(world, body.id)
    return {
        "in": body.holder,
        "stamina": f"{body.stamina} of {body.full_stamina}",
        "fighting": written(True) * body.fighting,
        "carries": _things(world, body.id),
        **{f"track {t.definition}": _track(t)["state"] for t in tracks if not t.abandoned},
        "timers": _timers(world, body.id),
    }


@inspection.register
def _npc(subject: Npc, turn: Turn) -> Iterator[str]:
    world = turn.world
    post = world.atlas.posts.get(subject.id)
    yield _heading(f"NPC {subject.kind}", subject.spec.origin)
    yield from _as_written(subject.spec)
    posted = f"{post.room} ({world.atlas.rooms[post.room].spec.origin})" if post else "none"
    yield from _now({"post": posted, **_body(subject), "heard by": _heard_by(world, subject.kind)})


@inspection.register
def _character(subject: Character, turn: Turn) -> Iterator[str]:
    """Only what the world's files could test, and nothing that is the player's own."""
    world = turn.world
    names = (flag.id.removeprefix(f"flag@{subject.id}/") for flag in world.held(Flag, subject.id))
    flags = [
        name for name in names if name in world.atlas.flags and world.flagged(subject.id, name)
    ]
    yield f"{Style.TITLE(subject.name)}, {words.indefinite(subject.account.role)}"
    facts = {"skills": written(dict(subject.skills)), "coins": subject.coins}
    yield from _now(facts | {"flags": ", ".join(flags)} | _body(subject))


@inspection.register
def _patch(subject: Patch, turn: Turn) -> Iterator[str]:
    yield _heading(f"patch of {subject.herb}", turn.room.spec.origin)
    yield from _as_written(subject.spec)
    yield from _now({"stock": str(subject.stock), "damage": subject.damage})


def home_of(turn: Turn, way: Exit) -> Defined:
    """An exit, or its door, may have been written from its other end."""
    spec = way.door.spec if way.door else way.spec
    here = any(each is spec for each in turn.room.spec.exits.values())
    return definition(turn.world.atlas, "room", turn.room.id if here else way.to)


@inspection.register
def _exit(subject: Exit, turn: Turn) -> Iterator[str]:
    world, door, home = turn.world, subject.door, home_of(turn, subject)
    yield _heading(f"exit {subject.name}, part of {home}", home.spec.origin)
    yield from _as_written(door.spec if door else subject.spec)
    if door:
        lock, heard = _lock(lock_of(world, door)), _heard_by(world, door.id)
        bolt = f"in {door.inside}" if door.inside else "none, as neither side would be shut in"
        bolt = bolt if door.spec.lock and door.spec.bolt else ""
        yield from _now({"door": door.id, "state": lock, "bolt": bolt, "heard by": heard})
