"""Reading and posting notices."""

import logging

from emberhold.game.bodies import Role
from emberhold.game.moderation import audit
from emberhold.game.parser import command, scope
from emberhold.game.social import boards, drafts
from emberhold.game.social.boards import board_here
from emberhold.game.social.writing import numbered, set_off, written
from emberhold.game.turn import Refused, Turn
from emberhold.text.words import excerpt

log = logging.getLogger(__name__)

NO_NOTICE = "There is no notice {number}. `board` lists them."


@scope("number", one_word=True)
def a_number(turn: Turn, phrase: str) -> str:
    if not phrase.strip("#.").isdigit():
        raise Refused("{typed} is not a number.", typed=excerpt(phrase))
    return phrase


@command("board|notices", "board list|read")
def board(turn: Turn) -> None:
    """List the notices on a board that is here. Read one by its number. See `post` and `unpin`.

    > board
    > read 3
    """
    boards.list_notices(turn, board_here(turn))


@command(
    "read <number:number>",
    "read notice|note <number:number>",
    "board <number:number>",
    "board read <number:number>",
    part_of="board",
)
def read(turn: Turn, number: str) -> None:
    notice = numbered(boards.notices_on(board_here(turn), turn.player), number, NO_NOTICE)
    heading = f"Notice {notice.number}, from {notice.signature}, {notice.age}:"
    turn.quoting(notice.voice, "board").show(f"{heading}\n{set_off(notice.text)}")


@command("post <words:text>", "post", "board post <words:text>", "board post", speech=True)
def post(turn: Turn, words: str = "") -> None:
    """Pin a notice to a board that is here. With no words, begin a longer one: see `draft`.

    > post Wanted: a climber, for one afternoon.
    """
    here = board_here(turn)
    if words:
        boards.post(turn, here, written(words))
    else:
        boards.check_room(turn.player, here)
        drafts.begin(turn, drafts.Purpose.NOTICE)


@command("unpin <number:number>", "board remove|delete <number:number>", spelt_out=True)
def unpin(turn: Turn, number: str) -> None:
    """Take down a notice of your own. Game masters can take down anyone's.

    > unpin 3
    """
    me, here = turn.player, board_here(turn)
    moderates = me.account.role.step >= Role.GM.step
    notices = boards.every_notice_on(here) if moderates else boards.notices_on(here, me)
    notice = numbered(notices, number, NO_NOTICE)
    if notice.author != me.id:
        if not moderates:
            raise Refused(
                "That notice is not yours. If it should not be there, `report` its author."
            )
        log.info("%s took down a notice by %s", me.name, notice.name)
        audit.note(turn, f"took down a notice by {notice.name}.")
    turn.tell("You take notice {number} down from {the board}.", number=notice.number, board=here)
    turn.world.destroy(notice)
