"""Tells a builder why each trigger or track move did or did not fire.

Callers first ask whether `world.tracers` is empty, so that this costs nothing while nobody traces.
"""

from collections.abc import Iterator

from emberhold.content.fields import Definition, Spec
from emberhold.content.story import TriggerSpec
from emberhold.game.bodies import Character, Role
from emberhold.game.turn import Turn
from emberhold.text.style import Style

HERE = ""  # a trace of all that happens in the builder's room, rather than of one definition


def note(turn: Turn, room: str, about: Definition | None, verdict: str) -> None:
    world = turn.world
    line = f"{about.id} ({about.origin}) {verdict}" if about else verdict
    for id_, (link, subject) in list(world.tracers.items()):
        builder = world.find(Character, id_)
        if not builder or world.links.get(id_) is not link or builder.account.role is Role.PLAYER:
            del world.tracers[id_]
        elif (about and about.id == subject) or (subject == HERE and builder.holder == room):
            Turn(world, builder, turn.script).show(Style.FAINT(f"Trace: {line}."))


def awaited(spec: Definition) -> str:
    """For one who sees nothing traced, because the event never comes."""
    events = [spec.when] if isinstance(spec, TriggerSpec) else getattr(spec, "moves", ())
    lines = (written({k: v for k, v in entries(each) if k != "hint"}) for each in events)
    return "\n  ".join(["It waits for:" if events else "It has no moves of its own.", *lines])


def entries(spec: Spec) -> Iterator[tuple[str, object]]:
    """The fields that were written."""
    for name, field in type(spec).model_fields.items():
        if name in spec.model_fields_set:
            yield field.alias or name, getattr(spec, name)


def written(value: object) -> str:
    """Part of a definition, much as its file has it."""
    if isinstance(value, Spec):
        return written(dict(entries(value)))
    if isinstance(value, tuple):
        return written(value[0]) if len(value) == 1 else f"[{', '.join(map(written, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {written(each)}' for key, each in value.items())}}}"
    if isinstance(value, float):
        return f"{value:g}"
    return str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())
