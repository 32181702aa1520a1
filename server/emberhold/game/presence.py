"""A character's comings and goings: logging in, quitting, a lost link, an outage."""

from collections.abc import Callable

from emberhold.game import growth, movement, stock, wounds
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Character
from emberhold.game.fighting import fights
from emberhold.game.fighting.fighters import prompt_in_fight
from emberhold.game.items import Item
from emberhold.game.ledger import AWAY
from emberhold.game.reloading import renaming, strays
from emberhold.game.reloading.tracks import FormerTrack, refit
from emberhold.game.sights import room_view
from emberhold.game.stealth import hiding
from emberhold.game.supplies import douse
from emberhold.game.tracks import marking, news
from emberhold.game.tracks.track import Track
from emberhold.game.trade.offers import call_off
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline

# What else a player is told on logging in, after the room.
GREETERS: list[Callable[[Turn], None]] = []


def enter(turn: Turn) -> None:
    """The character has just been given a link."""
    world, character = turn.world, turn.player
    since, character.left_at = character.left_at, None
    world.cancel(character.id, "absence")
    if character.holder == AWAY:
        _come_back(turn)
    else:
        strays.explain(turn)
        turn.show(room_view(character))
        if since is not None:
            turn.tell_others("{Actor} {stir/stirs}.")
            movement.wake_room(turn)
    if since is not None:
        news.catch_up(turn, since)
    for greeter in GREETERS:
        greeter(turn)
    stages.resume(turn)
    fights.resume(turn)


def _come_back(turn: Turn) -> None:
    world, character = turn.world, turn.player
    renaming.catch_up(character)
    room = character.last_room or world.atlas.start
    character.holder = room if room in world.atlas.rooms else strays.haven(character)
    strays.explain(turn)
    gone_at, character.gone_at = character.gone_at or world.now, None
    for item in [each for each in world.within(character) if isinstance(each, Item)]:
        stock.conform(item)
    for track in world.held(Track, character.id):
        if tick := world.deadline(track.id, "tick"):  # its own clocks stood still meanwhile
            world.schedule(track.id, "tick", max(0, tick.at - gone_at))
    refit(world, world.held(Track, character.id), world.held(FormerTrack, character.id))
    turn.tell_others("{Actor} {arrive/arrives}.")
    movement.arrive(turn)
    if rests := int(max(0, world.now - gone_at) // world.rules.wounds.rest):
        wounds.heal(turn, rests)
    if world.now - gone_at >= world.rules.growth.rest:
        growth.reflect(turn)


def leave(turn: Turn) -> None:
    fights.abandon(turn)
    stages.hold(turn)
    turn.at_last(lambda: _vanish(turn))  # whatever that attempt earned is theirs first


def _vanish(turn: Turn) -> None:
    world, character = turn.world, turn.player
    stages.release(turn)
    call_off(turn)
    wounds.set_resting(character, False)
    turn.tell_others("{Actor} {leave/leaves} the game.")
    hiding.drop_cover(character)
    for item in character.carried:
        douse(item)
    marking.leave_scenes(turn, turn.room.scenes)
    world.cancel(character.id, "absence")
    character.last_room, character.holder = character.holder, AWAY
    character.gone_at, character.renamings = world.now, renaming.count(world)
    turn.script.addressed.add(character)
    if character.left_at is None:
        character.left_at = world.now


def lose_link(turn: Turn) -> None:
    if stages.is_paced(turn):
        stages.hold(turn)
    await_player(turn)
    turn.tell_others("{Actor} {seem/seems} lost in thought.")
    fights.falter(turn)


def await_player(turn: Turn) -> None:
    """Keep the body, and its attempt, for a while."""
    world, character = turn.world, turn.player
    stages.pause(turn)
    call_off(turn)
    if character.left_at is None:
        character.left_at = world.now
    world.schedule(character.id, "absence", world.rules.attempts.absence)


@timer("absence")
def give_up_waiting(turn: Turn, deadline: Deadline) -> None:
    leave(turn)


def prompt_for(character: Character) -> str:
    if character.fighting:
        return prompt_in_fight(character)
    if attempt_of(character):
        return stages.prompt(Turn(character.world, character))
    if character.cover is not None:
        return "[hiding] > "
    return "[resting] > " if character.resting else "> "
