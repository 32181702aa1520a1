"""Notice boards. Notices belong to the kind of board, so they outlast any one item."""

from emberhold.game.bodies import Character
from emberhold.game.items import Item
from emberhold.game.ledger import record
from emberhold.game.moderation.sanctions import check_voice
from emberhold.game.perception import is_dark
from emberhold.game.scopes import near
from emberhold.game.social.pacing import pace
from emberhold.game.social.writing import Writing, file, in_order, shown_to
from emberhold.game.turn import Refused, Turn
from emberhold.text.style import Style

MOST_NOTICES = 40
MOST_FROM_ONE = 4


@record("notices")
class Notice(Writing):
    pass


def board_here(turn: Turn) -> Item:
    """Of several, the one last looked at."""
    if not (boards := [item for item in near(turn) if item.spec.board]):
        raise Refused("There is no notice board here.")
    if is_dark(turn.world, turn.room):
        raise Refused("It is too dark to read or write here.")
    it = turn.world.links[turn.actor.id].it
    return next((board for board in boards if board.id in it), boards[0])


def notices_on(board: Item, viewer: Character) -> list[Notice]:
    return shown_to(viewer, Notice, _holder(board))


def every_notice_on(board: Item) -> list[Notice]:
    return in_order(board.world, Notice, _holder(board))


def _holder(board: Item) -> str:
    return f"board/{board.kind}"


def list_notices(turn: Turn, board: Item) -> None:
    if not (notices := notices_on(board, turn.player)):
        return turn.tell("Nothing is pinned to {the board}. You could `post` to it.", board=board)
    turn.tell("Pinned to {the board}:", board=board)
    for each in notices:
        line = f"  {each.number}. {each.signature}: {each.opening} {Style.FAINT(f'({each.age})')}"
        turn.quoting(each.voice, "board").show(line)
    return turn.tell("You can `read {last}`, or `post` your own.", last=notices[-1].number)


def check_room(me: Character, board: Item) -> None:
    check_voice(me)
    mine = sum(notice.author == me.id for notice in every_notice_on(board))
    if mine >= MOST_FROM_ONE and not me.voice.staff:
        template = "You have {most} notices on {the board} already; `unpin` one first."
        raise Refused(template, most=mine, board=board)


def post(turn: Turn, board: Item, text: str) -> None:
    """On a full board the oldest gives way, and one of the staff's only to another."""
    me, notices = turn.player, every_notice_on(board)
    check_room(me, board)
    pace(me, "writing")
    notice = file(Notice, _holder(board), me, text)
    if len(notices) >= MOST_NOTICES:
        oldest = min(notices, key=lambda each: each.staff)
        if oldest.staff and not notice.staff:
            raise Refused("There is no room left on {the board}.", board=board)
        turn.world.destroy(oldest)
    turn.tell("You pin notice {number} to {the board}.", number=notice.number, board=board)
    turn.aloud().tell_others("{Actor} {pin/pins} a notice to {the board}.", board=board)
