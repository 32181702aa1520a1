"""Reading and sending letters."""

from functools import partial

from emberhold.game import paging
from emberhold.game.bodies import Character
from emberhold.game.parser import command
from emberhold.game.social import drafts, mail
from emberhold.game.social.mail import Letter, mailbox
from emberhold.game.social.pacing import known, look_up
from emberhold.game.social.writing import numbered, set_off, written
from emberhold.game.turn import Refused, Turn
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style
from emberhold.text.words import counted

NO_LETTER = "You have no letter {number}. `mail` lists them."


@command("mail|letters", "mail list", speech=True)
def list_mail(turn: Turn) -> None:
    """Write to any player, in the game or not, and read what has been sent to you.

    A name and some words sends a letter at once. A name alone begins a longer one: see `draft`.

    > mail
    > mail bram I have left the key with the warden.
    > mail bram
    > mail read
    > mail read 2
    > mail reply 2 Thank you!
    > mail delete 2
    > mail delete read
    """
    if not (letters := mailbox(turn.player)):
        return turn.tell("You have no mail. To send some, `mail NAME WORDS`.")
    lines = [
        f"{each.number}. {each.signature}: {each.opening} {Style.FAINT(f'({each.age})')}"
        + ("" if each.read else f" {Style.NOTICE('unread')}")
        for each in letters
    ]
    listing = "\n  ".join([f"Your mail ({len(letters)} of {mail.MOST_LETTERS}):", *lines])
    n = letters[-1].number
    hint = commands_marked(f"You can `mail read {n}`, `mail reply {n} WORDS` or `mail delete {n}`.")
    return paging.show(turn, f"{listing}\n{hint}")


@command("mail read|next", "mail read <number:text>")
def read(turn: Turn, number: str = "") -> None:
    letters = mailbox(turn.player)
    unread = (each for each in letters if not each.read)
    if not (letter := numbered(letters, number, NO_LETTER) if number else next(unread, None)):
        raise Refused("You have no unread mail. `mail` lists what you have kept.")
    letter.read = True
    heading = f"Letter {letter.number}, from {letter.signature}, {letter.age}:"
    paging.show(turn, f"{heading}\n{set_off(letter.text)}")


@command("mail reply", "mail reply <text:text>")
def reply(turn: Turn, text: str = "") -> None:
    number, _, words = text.partition(" ")
    if not number.strip("#.").isdigit():
        raise Refused("Give the letter's number: `mail reply NUMBER WORDS`.")
    letter = numbered(mailbox(turn.player), number, NO_LETTER)
    look_up(turn, letter.name, partial(_answer, letter, words.strip()))


def _answer(letter: Letter, text: str, turn: Turn, found: Character | None) -> None:
    _write(turn, still(found, letter.author, letter.name), text)


def still(found: Character | None, id_: str, name: str) -> Character:
    """The one who was meant, and not whoever has taken the name since."""
    if not found or found.id != id_:
        raise Refused("The {name} you knew has left the game for good.", name=name)
    return found


@command("mail delete|del|remove", "mail delete|del|remove <which:text>")
def delete(turn: Turn, which: str = "") -> None:
    letters, which = mailbox(turn.player), which.lower()
    if not which:
        raise Refused("Try `mail delete NUMBER`, `mail delete read` or `mail delete all`.")
    if which in ("all", "read"):
        doomed = [each for each in letters if each.read or which == "all"]
    else:
        typed = dict.fromkeys(which.replace(",", " ").split())
        doomed = list(dict.fromkeys(numbered(letters, each, NO_LETTER) for each in typed))
    for letter in doomed:
        turn.world.destroy(letter)
    if len(doomed) == 1:
        turn.tell("You burn letter {n}, from {name}.", n=doomed[0].number, name=doomed[0].signature)
    else:
        turn.tell("You burn {some}.", some=counted(len(doomed), "letter"))


@command(
    "mail <name:word>",
    "mail <name:word> <words:text>",
    "mail to|send <name:word>",
    "mail to|send <name:word> <words:text>",
)
def send(turn: Turn, name: str, words: str = "") -> None:
    if name.isdigit() and not words:
        return read(turn, name)
    name = name.rstrip(",:")
    return look_up(turn, name, lambda turn, found: _write(turn, known(found, name), words))


def _write(turn: Turn, reader: Character, text: str) -> None:
    if text:
        mail.send(turn, reader, written(text))
    else:
        mail.check_room(turn.player, reader)
        drafts.begin(turn, drafts.Purpose.LETTER, reader)
