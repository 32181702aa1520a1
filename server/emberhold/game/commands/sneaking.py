"""Hiding, sneaking, and looking for those who do."""

from emberhold.content.atlas import Exit
from emberhold.game import presence
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import best_tool
from emberhold.game.commands.looking import look_at
from emberhold.game.items import Item
from emberhold.game.parser import command
from emberhold.game.sights import contents_view
from emberhold.game.stealth import hiding, noise
from emberhold.game.stealth.eyes import AWARENESS
from emberhold.game.stealth.seeking import Listening, Searching
from emberhold.game.stealth.slipping import Hiding, Sneaking
from emberhold.game.turn import Refused, Turn


@command("hide", "hide here|me|myself", attempt=True)
def hide(turn: Turn, order: str) -> None:
    """Hide where you are: your Stealth against the Awareness of each observer.

    Those who come in later roll against the same total. Speaking, walking or dealing with anyone
    ends it. See `help stealth`.

    > hide
    > hide, press
    """
    if turn.actor.cover is not None:
        raise Refused("You are hiding already. Keep `still`, `reposition`, or `reveal` yourself.")
    Hiding.begin(turn, turn.room.id, "", order)


@command("hide behind|in|under|among|by <place:text>", attempt=True)
def hide_behind(turn: Turn, order: str, place: str) -> None:
    hide(turn, order)  # the roll finds the best place that the room has


@command("sneak|creep <way:way>", "sneak|creep to|through|into <way:way>", attempt=True)
def sneak(turn: Turn, order: str, way: Exit) -> None:
    """Slip into the next room, past those here and those there, and arrive in hiding.

    You go when you `hold`, or after the last stage. Your party does not follow. See `help stealth`.

    > sneak north
    > sneak n, wise
    """
    Sneaking.begin(turn, way.to, way.name, order)


@command("still|freeze", "keep|stay still|hidden")
def still(turn: Turn) -> None:
    """Stay as you are in hiding, and see what each observer has made of you.

    Keeping still costs nothing, but anyone who is Suspicious looks again, harder each time.

    > still
    > keep still
    """
    _check_hiding(turn)
    turn.tell("You keep still.")
    hiding.show_standing(turn)


@command("reposition", attempt=True)
def reposition(turn: Turn, order: str) -> None:
    """Try for a new hiding place in this room.

    You lose your old total, for better or worse. Everyone rolls afresh, and those who were
    Suspicious lose the bonus that they had built up. Each try in one room is harder than the last.

    > reposition
    """
    _check_hiding(turn)
    Hiding.begin(turn, turn.room.id, "", order)


@command("reveal|unhide", "reveal me|myself")
def reveal(turn: Turn) -> None:
    """Stop hiding, quietly.

    > reveal
    """
    _check_hiding(turn)
    hiding.reveal(turn)


@command("loud", "go loud")
def loud(turn: Turn) -> None:
    """Burst out of hiding with a noise that draws the guards from next door, and off your friends.

    To come out quietly, `reveal` yourself.

    > go loud
    """
    _check_hiding(turn)
    hiding.reveal(turn, "{Actor} {burst/bursts} out of hiding!")
    noise.make(turn, noise.Loudness.LOUD)


def _check_hiding(turn: Turn) -> None:
    if turn.actor.cover is None:
        raise Refused("You are not hiding.")


@command("search", "search here|room|around|area", attempt=True)
def search(turn: Turn, order: str) -> None:
    """Search the room for anyone who is hiding, with Awareness. See `help stealth`.

    > search
    """
    stages.begin(turn, Searching, AWARENESS, "", order, best_tool(turn.actor, AWARENESS))


@command("search <container:container>")
def search_in(turn: Turn, container: Item) -> None:
    turn.show(contents_view(container))


@command("search <thing:text>")
def search_over(turn: Turn, thing: str) -> None:
    look_at(turn, thing)


@command("listen", "listen <way:way>", "listen at|to <way:way>", attempt=True)
def listen(turn: Turn, order: str, way: Exit | None = None) -> None:
    """Listen for who is in the rooms next to this one, with Awareness.

    > listen
    > listen at oak door
    """
    target = way.name if way else ""
    stages.begin(turn, Listening, AWARENESS, target, order, best_tool(turn.actor, AWARENESS))


presence.GREETERS.append(hiding.resume)
