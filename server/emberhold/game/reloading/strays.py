"""Those whose room, post or definition has gone from the files."""

from collections.abc import Iterable
from functools import partial

from emberhold.content.atlas import Post
from emberhold.content.story import JourneySpec
from emberhold.game import movement, npcs, stock
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Character, Npc
from emberhold.game.fighting import muster
from emberhold.game.items import Item, items_in, named
from emberhold.game.reloading.placing import left_in
from emberhold.game.stealth import hiding
from emberhold.game.tracks import road
from emberhold.game.tracks.track import Track
from emberhold.game.turn import Turn
from emberhold.game.world import World
from emberhold.text.style import Style

DISPLACED = "displaced"  # the flag of one who has yet to be told


def retire_npcs(world: World) -> list[Post]:
    """Gives the posts that this has left empty."""
    atlas, emptied = world.atlas, []
    for npc in world.every(Npc):
        post = atlas.posts.get(npc.id)
        belongs = post or npc.id.startswith(npcs.SPAWNED)
        if not belongs or npc.kind not in atlas.npcs or npc.holder not in atlas.rooms:
            muster.discharge(npc)
            world.destroy(npc)
            emptied += [post] if post else []
    return emptied


def rescue_things(turn: Turn, rooms: Iterable[str]) -> int:
    """A room that is gone keeps what the files placed in it, in case it was only misspelt."""
    world = turn.world
    saved: list[Item] = []
    for room in rooms:
        for item in items_in(world, room):
            saved += left_in(item) if item.placed or item.spec.fixed else [item]
    for item in saved:
        stock.move(item, world.atlas.start)
    if saved:
        things = named(saved) if len(saved) <= 10 else "a heap of things"
        turn.tell_room(world.atlas.start, f"From a place that is no more, {things} turned up here.")
    return len(saved)


def rescue_players(turn: Turn) -> int:
    world = turn.world
    lost = [c for c in world.every(Character) if c.holder and c.holder not in world.atlas.rooms]
    for character in lost:
        muster.discharge(character)
        hiding.drop_cover(character)
        character.holder = haven(character)
        turn.then(partial(_land, turn.by(character)))  # once the place is ready for them
    return len(lost)


def _land(turn: Turn) -> None:
    if turn.player.linked:
        explain(turn)
    let_off(turn)
    turn.tell_others("{Actor} {arrive/arrives}.")
    movement.arrive(turn)


def let_off(turn: Turn) -> None:
    """End an attempt that an edit has cut short. A bad total might have been mended."""
    if attempt := attempt_of(turn.actor):
        attempt.points = max(0, attempt.points)
        stages.release(turn)


def haven(character: Character) -> str:
    """Where one goes whose room is gone. They are told why when `explain` is next called."""
    world = character.world
    world.flag(character.id, DISPLACED)
    journeys = (
        road.waypoint(track, spec)
        for track in world.held(Track, character.id)
        if isinstance(spec := track.spec, JourneySpec)
    )
    return next(journeys, world.atlas.start)


def explain(turn: Turn) -> None:
    if turn.world.flagged(turn.actor.id, DISPLACED):
        turn.world.unflag(turn.actor.id, DISPLACED)
        start = turn.world.atlas.rooms[turn.world.atlas.start].name
        news = f"The place where you were is no more. Anything that you left there is in {start}."
        turn.show(Style.NOTICE(news))
