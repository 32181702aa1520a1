"""Deleting a character for good."""

from emberhold.game import parties, presence, stock
from emberhold.game.attempts import stages
from emberhold.game.items import Item
from emberhold.game.social.boards import Notice
from emberhold.game.social.channels import ChannelLine
from emberhold.game.social.writing import mark_deleted
from emberhold.game.trade import coins
from emberhold.game.turn import Turn


def delete(turn: Turn) -> None:
    me = turn.player
    stages.check_free(me)  # the game went on while they were being asked
    if party := parties.party_of(me):
        parties.tell_party(turn, party, "{Who} {leave/leaves} the party.", me)
        parties.remove(turn, party, me.id)
    presence.leave(turn)
    turn.at_last(lambda: _erase(turn))


def _erase(turn: Turn) -> None:
    world, me = turn.world, turn.player
    # The world never makes a second of a unique thing, and a quest may need it.
    for item in [each for each in world.within(me) if isinstance(each, Item) and each.spec.unique]:
        stock.move(item, me.last_room)
    for writing in (*world.every(Notice), *world.every(ChannelLine)):
        if writing.author == me.id:
            world.destroy(writing)
    mark_deleted(me)
    turn.show(f"{me.name} is gone, and the name is free. Farewell.")
    coins.write_off(me)
    world.destroy(me)
