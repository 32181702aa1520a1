"""A builder's commands."""

from itertools import count

from emberhold.content.atlas import Exit
from emberhold.content.fields import GRADES
from emberhold.content.names import area_of
from emberhold.game import movement, npcs, paging, stock, tracing
from emberhold.game.amounts import between, is_figures
from emberhold.game.bodies import Body, Character, Npc, Role, player_named
from emberhold.game.building import resetting, setting, subjects
from emberhold.game.building.inspecting import inspection
from emberhold.game.building.subjects import Defined, Subject
from emberhold.game.choosing import check_spelt_out
from emberhold.game.items import Item, named
from emberhold.game.parser import command
from emberhold.game.patches import Patch
from emberhold.game.sights import room_view
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

MOST_ITEMS, MOST_NPCS = 100, 10  # at one spawning
MOST_FIELDS = 5  # named in a refusal


@command("@reload", role=Role.BUILDER, spelt_out=True)
def reload(turn: Turn) -> None:
    """Read the world files again, with nobody logged out. You are told what changed.

    If the files have any error you are told where, and the running world is untouched.

    > @reload
    """
    turn.script.reload_for = turn.actor.id
    turn.tell("Reading the world files...")


@command("@goto|@teleport <place:text>", role=Role.BUILDER)
def goto(turn: Turn, place: str) -> None:
    """Go straight to a room, an area, a player or an NPC. Arriving sets off triggers as usual.

    Give an id, with or without its area, or part of a name. `@goto start` goes to where
    players begin.

    > @goto mill:yard
    > @goto grain store
    > @goto ada
    """
    room = _room_meant(turn, place)
    if room == turn.actor.holder:
        return turn.show(room_view(turn.player))
    return movement.carry_off(turn, room)


def _room_meant(turn: Turn, place: str) -> str:
    world, atlas, name = turn.world, turn.world.atlas, place.lower()
    if player := player_named(world, place):
        return player.holder
    if name in atlas.rooms_in and f"{name}:{name}" not in atlas.rooms:
        return atlas.rooms_in[name][0]
    found = subjects.by_id(turn, place, ["room"])
    if not found and name == "start":
        return atlas.start
    found = found or subjects.by_id_or_name(turn, place, ["room", "npc"])
    if found.kind == "room":
        return found.id
    if npc := next((each for each in world.every(Npc) if each.kind == found.id), None):
        return npc.holder
    raise Refused("The {npc} is nowhere just now.", npc=found)


@command("@spawn <what:text>", role=Role.BUILDER)
def spawn(turn: Turn, what: str) -> None:
    """Make an item or an NPC here, from its definition. A count and a grade may come first.

    An item is cleared away like any litter. An NPC stays until it falls, or `@purge` or `@reset`.

    > @spawn bucket
    > @spawn 3 fine lockpick
    > @spawn mill:rat
    """
    world, room = turn.world, turn.room.id
    first, _, rest = what.partition(" ")
    number, what = (first, rest) if rest and is_figures(first) else ("1", what)
    first, _, rest = what.partition(" ")
    graded = rest and first.lower() in GRADES and not subjects.by_id(turn, what, ["item"])
    kinds = ["item"] if graded else ["item", "npc"]
    found = subjects.by_id_or_name(turn, rest if graded else what, kinds)
    if found.kind == "npc":
        ids = (f"{npcs.SPAWNED}{room}/{found.id}/built-{n}" for n in count())
        free = (id_ for id_ in ids if id_ not in world.records)
        for _ in range(between(number, 1, MOST_NPCS)):
            npcs.appear(turn, next(free), found.id, room)
        turn.tell("You spawn the {npc}.", npc=found)
        return movement.wake_room(turn)
    quality = GRADES[first.lower()] if graded else None
    many = between(number, 1, MOST_ITEMS)
    if len(world.held(Item, room)) + many > (most := world.rules.litter.most):
        raise Refused("There is no room here for so many: {most} things is the most.", most=most)
    made = [stock.make(world, found.id, room, quality) for _ in range(many)]
    for item in made:
        if not item.spec.fixed:
            stock.move(item, room)
    return turn.narrate("{Actor} {set/sets} down {things}, from nowhere.", things=named(made))


@command("@purge <what:text>", role=Role.BUILDER, spelt_out=True)
def purge(turn: Turn, what: str) -> None:
    """Do away with an item or an NPC that is here. What players put inside is left behind.

    One that the world files place comes back in time, or at `@reset`.

    > @purge bucket
    """
    found = subjects.at_hand(turn, what)
    if not isinstance(found, Item | Npc):
        raise Refused("No item or NPC here is called {typed}.", typed=words.excerpt(what))
    check_spelt_out(what, found)
    turn.narrate("{Actor} {do/does} away with {the thing}.", thing=found)
    resetting.purge(turn, found)


@command("@inspect|@examine|@stat", "@inspect|@examine|@stat <what:text>", role=Role.BUILDER)
def inspect(turn: Turn, what: str = "") -> None:
    """See the file and line that define a thing, what is written there, and how it stands now.

    Name anything here, an exit or a player, or give the id of any definition. Alone, it shows
    this room. If an id belongs to two kinds, put the kind first.

    > @inspect
    > @inspect north
    > @inspect trigger mill:bell
    """
    paging.show(turn, "\n".join(inspection(subjects.subject_of(turn, what), turn)))


def _called(subject: Subject) -> str:
    if isinstance(subject, Item | Body | Patch):
        return subject.called(True)
    if isinstance(subject, Exit):
        return words.definite(subject.door.name if subject.door else f"exit {subject.name}")
    return f"the {subject}"


@command("@set <what:text>", role=Role.BUILDER)
def set_(turn: Turn, what: str) -> None:
    """Change how something stands: a lock, a patch, a flag, a track, an item or your character.

    Give the thing, the field and the value; the field may be left out for all but a character. A
    definition is changed in its file, and you are told where. Only a game master can change
    another player.

    > @set oak door jammed
    > @set comfrey stock 0
    > @set alarm 3
    > @set bell-rung on
    > @set rope quality fine
    > @set me lockpicking 80
    """
    *rest, value = what.replace("=", " ").split() or [""]
    if not rest:
        raise Refused("Give a thing, a field and a value, such as `@set me stamina 5`.")
    subject, field = _thing_and_field(turn, rest)
    setters = setting.setters(turn, subject)
    usual = None if isinstance(subject, Body) else next(iter(setters), None)
    field = field or usual or ""
    if field not in setters:
        raise _cannot_set(turn, subject, field, list(setters))
    setters[field](value)
    template = "You set {field} to {value} for {thing}."
    turn.tell(template, field=field, value=value.lower(), thing=_called(subject))
    if isinstance(subject, Character) and subject is not turn.who:
        turn.by(subject).tell(
            "A game master sets your {field} to {value}.", field=field, value=value
        )


def _thing_and_field(turn: Turn, typed: list[str]) -> tuple[Subject, str]:
    """A value that runs to several words can only be meant for a definition's field."""
    if len(typed) == 1 and typed[0].lower() in setting.setters(turn, turn.player):
        return turn.player, typed[0].lower()
    for end in range(min(len(typed), setting.LONGEST_NAME), 0, -1):
        phrase, field = " ".join(typed[:end]), "".join(typed[end : end + 1]).lower()
        if subject := subjects.readily(turn, phrase):
            return subjects.patch_instead(turn, phrase, subject, field), field
    return subjects.subject_of(turn, " ".join(typed)), ""


def _cannot_set(turn: Turn, subject: Subject, field: str, fields: list[str]) -> Refused:
    shown = fields
    if near := words.nearest(field, fields):
        shown = [near]
    elif len(fields) > MOST_FIELDS:
        shown = [*fields[:2], "a skill", "a characteristic"]
    can = f"Of {{thing}} you can set {words.listed(shown, 'or')}." if fields else ""
    origin = setting.origin_of(turn, subject)
    edit = "To change what {thing} is, edit {origin} and `@reload`." if origin else ""
    template = f"{can} {edit}".strip() or "Nothing of {thing} can be set."
    return Refused(template, thing=_called(subject), origin=origin)


@command("@reset", "@reset <what:text>", role=Role.BUILDER, spelt_out=True)
def reset(turn: Turn, what: str = "") -> None:
    """Put a room, an area, a track or anything else back as the world files have it.

    A room gets back its things, locks, herbs, NPCs and scenes. What players own or have dropped
    is spared. Reset a quest, a trigger or an attempt and you can play it, and be paid, again.
    `@reset me` heals and rests you.

    > @reset
    > @reset area
    > @reset quest mill:flour
    """
    sort, _, name = what.lower().partition(" ")
    if sort != "area":
        subject = subjects.subject_of(turn, what)
        turn.tell("You reset {thing}.", thing=_called(subject))
        return resetting.reset(turn, subject)
    area = name or area_of(turn.room.id)
    if not (rooms := turn.world.atlas.rooms_in.get(area)):
        raise Refused("There is no area {typed} with rooms.", typed=words.excerpt(area))
    turn.tell("You reset {rooms} of {area}.", rooms=words.counted(len(rooms), "room"), area=area)
    if not resetting.reset_rooms(turn, rooms):
        turn.tell("So many will take a moment.")
    return None


@command("@trace", "@trace <what:text>", role=Role.BUILDER)
def trace(turn: Turn, what: str = "") -> None:
    """Be told why each trigger and track move does or does not fire, until `@trace off`.

    Alone, it follows all that happens in the room where you are. Name a trigger or a track to
    follow that one everywhere. It ends when you leave the game.

    > @trace
    > @trace mill:bell
    > @trace off
    """
    world, me = turn.world, turn.player
    if what.lower() in ("off", "stop"):
        was = world.tracers.pop(me.id, None)
        return turn.tell("You stop tracing." if was else "You were tracing nothing.")
    if what.lower() in ("", "on", "here"):
        world.tracers[me.id] = world.links[me.id], tracing.HERE
        return turn.tell("You trace what happens wherever you are, until `@trace off`.")
    found: Defined = subjects.by_id_or_name(turn, what, ["trigger", "track"])
    world.tracers[me.id] = world.links[me.id], found.id
    turn.tell("You trace the {subject}, until `@trace off`.", subject=found)
    return turn.show(tracing.awaited(found.spec))
