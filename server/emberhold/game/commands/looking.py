"""Looking at places, things and people."""

from collections.abc import Callable
from functools import partial

from emberhold.content.atlas import SHORT_DIRECTIONS, Exit
from emberhold.game import paging, sights
from emberhold.game.attempts import forecast, stages
from emberhold.game.bodies import Body
from emberhold.game.choosing import Ambiguous, Option, choose
from emberhold.game.commands import shopping
from emberhold.game.conditions import holds
from emberhold.game.items import Item, inventory_of
from emberhold.game.locks import lock_of, to_hand
from emberhold.game.parser import command
from emberhold.game.patches import patches_in
from emberhold.game.perception import is_dark
from emberhold.game.scopes import SELF, lock_options, lying_here, near, not_here, others
from emberhold.game.social.views import show_writing
from emberhold.game.trade.coins import purse_line
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.style import Style

View = Callable[[], str]


@command("look|l", "look|l around|here|room")
def look(turn: Turn) -> None:
    """Look at where you are, at something or someone, into a container, or along an exit.

    > look
    > look at chest
    > look in satchel
    > look north
    > look all
    """
    paging.show_seldom_long(turn, sights.room_view(turn.player, in_full=True))


@command("look|l all|everything", "look|l at all|everything")
def look_all(turn: Turn) -> None:
    if is_dark(turn.world, turn.room):
        raise Refused(sights.TOO_DARK)
    names = [*inventory_of(lying_here(turn)), *(each.called() for each in others(turn))]
    paging.show(turn, "\n  ".join(["You see:", *names]) if names else "You see nothing lying here.")


@command("look|l|examine|x|inspect|read <thing:text>", "look|l at|to|on <thing:text>")
def look_at(turn: Turn, thing: str) -> None:
    name = thing.lower()
    way = turn.room.exits.get(SHORT_DIRECTIONS.get(name, name))
    if name in SELF:
        turn.show(sights.body_view(turn.actor))
        show_writing(turn, turn.actor)
    elif way and way in sights.open_ways(turn.actor) and name not in turn.room.spec.details:
        turn.show(_way_view(turn, way))
    else:
        try:
            paging.show_seldom_long(turn, _view_of(turn, thing)())
        except Refused as refusal:
            if isinstance(refusal, Ambiguous) or not shopping.look_over(turn, thing):
                raise


@command("look|l in|into|inside <container:container>")
def look_in(turn: Turn, container: Item) -> None:
    paging.show_seldom_long(turn, sights.contents_view(container))


def _view_of(turn: Turn, phrase: str) -> View:
    viewer, room = turn.player, turn.room
    if is_dark(turn.world, room):
        return partial(
            sights.item_view, viewer, choose(turn, phrase, to_hand(viewer), not_here(turn))
        )
    things: list[Body | Item] = [*others(turn), *near(turn), viewer]
    doors = [each for each in lock_options(turn) if each.value.door]
    scenery = [
        *(
            Option[View](p.name, partial(sights.patch_view, p), " ".join(p.words))
            for p in patches_in(turn.world, room)
        ),
        *(Option[View](name, partial(str, text)) for name, text in room.spec.details.items()),
        *(Option[View](r.name, partial(sights.route_view, r), r.key) for r in room.routes),
        *(Option[View](d.name, partial(sights.lock_view, d.value), d.also) for d in doors),
    ]
    # A whole word beats the start of one; after that, what can be handled beats scenery.
    typed = words.keywords(phrase) - words.ARTICLES
    if any(typed <= each.words for each in scenery) and not any(typed <= t.words for t in things):
        return _scenery(turn, phrase, scenery)
    try:
        found = choose(turn, phrase, things, "")
    except Ambiguous:
        raise
    except Refused:
        return _scenery(turn, phrase, scenery)
    turn.then(partial(show_writing, turn, found))
    if isinstance(found, Item):
        return partial(sights.item_view, viewer, found)
    return partial(sights.body_view, found)


def _scenery(turn: Turn, phrase: str, scenery: list[Option[View]]) -> View:
    """A door or a climb may also be written up as a detail: show both, and ask nothing."""
    typed = words.keywords(phrase) - words.ARTICLES
    if named := [each.value for each in scenery if typed and typed <= each.words]:
        return lambda: "\n".join(dict.fromkeys(view() for view in named))
    return choose(turn, phrase, scenery, not_here(turn)).value


def _way_view(turn: Turn, way: Exit) -> str:
    lock = lock_of(turn.world, way.door) if way.door else None
    lines = [sights.lock_view(lock)] if lock else []
    if not (lock and lock.closed) and holds(turn.world, way.spec, turn.actor):
        lines.append(f"That way lies {Style.TITLE(turn.world.atlas.rooms[way.to].name)}.")
    return "\n".join(lines)


@command("exits")
def exits(turn: Turn) -> None:
    """List the ways out of here, and where they lead.

    > exits
    """
    ways = sights.open_ways(turn.actor)
    lines = [f"{Style.EXIT(w.name)}: {' '.join(_way_view(turn, w).splitlines())}" for w in ways]
    lines += sights.ways_up_and_down(turn.world, turn.room)
    turn.show("\n".join(lines) or "You see no way out.")


@command("inventory|i|inv")
def inventory(turn: Turn) -> None:
    """List what you are carrying.

    > inventory
    """
    actor = turn.actor
    if not (carried := actor.carried):
        return turn.show(f"You are carrying nothing. {purse_line(turn.player)}")
    state = ", burdened" if actor.burdened else ""
    heading = f"You are carrying (load {round(actor.load, 1):g} of {actor.greatest_load:g}{state}):"
    listing = "\n  ".join([heading, *inventory_of(carried)])
    return paging.show(turn, f"{listing}\n{purse_line(turn.player)}")


@command("odds")
def odds(turn: Turn) -> None:
    """Show again where your attempt stands, and the chances of going on.

    > odds
    """
    if not (skill := stages.under_way(turn)):
        raise Refused("You are not in the middle of anything. `assess` shows odds beforehand.")
    if skill.attempt.rolls:
        turn.show(forecast.stage_line(skill.attempt))
    turn.show(forecast.choice(skill))
