"""One's own account. The questions are asked outside the game, by app/account_dialogues.py."""

from emberhold.game.attempts import stages
from emberhold.game.parser import command
from emberhold.game.social.pacing import pace
from emberhold.game.turn import Refused, Turn


def _begin(turn: Turn, dialogue: str, stray: str) -> None:
    """`stray` is whatever followed the command, which may well be a password."""
    turn.world.links[turn.actor.id].last = ""
    if stray:
        raise Refused(
            "Type `{command}` alone: your password is asked for where it cannot be seen. "
            "What you typed has not been kept.",
            command=dialogue,
        )
    pace(turn.player, "password")
    turn.script.dialogue = dialogue


@command("password|passwd", "password|passwd <nothing:text>", speech=True)
def password(turn: Turn, nothing: str = "") -> None:
    """Change your password. You are asked for the old one, then for the new one twice.

    > password
    """
    _begin(turn, "password", nothing)


@command("delete <what:text>", "delete", speech=True, spelt_out=True)
def delete(turn: Turn, what: str = "") -> None:
    """Delete your account for good: your character, their things, their mail and their notices.

    You are asked for your password, and to confirm. Anyone may then take the name.

    > delete account
    """
    what, _, stray = what.partition(" ")
    if what.lower() not in ("account", "character", "me", "myself"):
        raise Refused(
            "For a letter, use `mail delete`, and for a notice, `unpin`. "
            "To end your character for good, `delete account`."
        )
    _begin(turn, "delete account", stray)
    stages.check_free(turn.actor)
