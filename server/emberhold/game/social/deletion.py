"""Deleting a character for good."""

from emberhold.game import presence, stock
from emberhold.game.attempts import stages
from emberhold.game.items import Item
from emberhold.game.parties import party_of
from emberhold.game.social.boards import Notice
from emberhold.game.social.channels import ChannelLine
from emberhold.game.social.writing import mark_deleted
from emberhold.game.turn import Turn


def check_may_go(turn: Turn) -> None:
    stages.check_free(turn.actor)


def delete(turn: Turn) -> None:
    check_may_go(turn)
    presence.leave(turn)
    turn.at_last(lambda: _erase(turn))


def _erase(turn: Turn) -> None:
    world, me = turn.world, turn.player
    if party := party_of(me):
        party.members = tuple(id_ for id_ in party.members if id_ != me.id)
        if not party.members:
            world.destroy(party)
    # The world never makes a second of a unique thing, and a quest may need it.
    for item in [each for each in world.within(me) if isinstance(each, Item) and each.spec.unique]:
        stock.move(item, me.last_room)
    for writing in (*world.every(Notice), *world.every(ChannelLine)):
        if writing.author == me.id:
            world.destroy(writing)
    mark_deleted(me)
    turn.show(f"{me.name} is gone, and the name is free. Farewell.")
    world.destroy(me)
