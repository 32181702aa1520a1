"""What players have written on the things that are looked at."""

from emberhold.game.bodies import Body, Character
from emberhold.game.items import Item
from emberhold.game.social.boards import list_notices
from emberhold.game.social.writing import set_off
from emberhold.game.turn import Turn


def show_writing(turn: Turn, thing: Body | Item) -> None:
    if isinstance(thing, Character) and thing.description:
        turn.quoting(thing.voice).show(set_off(thing.description))
    elif isinstance(thing, Item) and thing.spec.board:
        list_notices(turn, thing)
