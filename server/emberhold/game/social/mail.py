"""Letters. Each is held by its reader, so it is in memory only while they are."""

from emberhold.game import presence
from emberhold.game.bodies import Character
from emberhold.game.ledger import record
from emberhold.game.moderation.sanctions import check_voice
from emberhold.game.social.pacing import pace
from emberhold.game.social.tells import check_heeded
from emberhold.game.social.writing import Writing, file, shown_to
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

MOST_LETTERS = 100
MOST_FROM_ONE = 20
MOST_UNREAD_FROM_ONE = 5


@record("letters")
class Letter(Writing):
    read: bool = False


def mailbox(character: Character) -> list[Letter]:
    return shown_to(character, Letter, character.id)


def check_room(me: Character, reader: Character) -> None:
    """Ignored letters are kept out of sight, so their sender meets the same limits as anyone."""
    check_voice(me, reader)
    check_heeded(me, reader)
    mine = [letter for letter in me.world.held(Letter, reader.id) if letter.author == me.id]
    if len(mine) >= MOST_FROM_ONE or sum(not each.read for each in mine) >= MOST_UNREAD_FROM_ONE:
        template = "{Reader's} mailbox will take no more from you until some are read or deleted."
        raise Refused(template, reader=reader)
    if len(mailbox(reader)) >= MOST_LETTERS and not me.voice.staff:
        raise Refused("{Reader's} mailbox is full.", reader=reader)


def send(turn: Turn, reader: Character, text: str) -> None:
    me = turn.player
    check_room(me, reader)
    pace(me, "writing")
    letter = file(Letter, reader.id, me, text)
    turn.tell("You send your letter to {name}.", name=reader.called())
    if reader.linked and not reader.ignores(letter.voice):
        template = "A letter has come from {sender}: `mail read` opens it."
        turn.by(reader).tell(template, sender=letter.signature)


def _mention_letters(turn: Turn) -> None:
    letters = mailbox(turn.player)
    if unread := sum(not letter.read for letter in letters):
        turn.tell("You have {some}: see `mail`.", some=words.counted(unread, "unread letter"))
    if len(letters) >= MOST_LETTERS:
        turn.tell("Your mailbox is full. `mail delete read` makes room.")


presence.GREETERS.append(_mention_letters)
