"""Which lines are talk, for clients that keep it in a window of its own."""

from collections.abc import Iterator
from contextlib import contextmanager

from emberhold.game.perception import SOMEONE
from emberhold.game.readouts.reading import Readout
from emberhold.game.turn import Script, Turn
from emberhold.text import words
from emberhold.text.style import Style, plain


@contextmanager
def on_channel(turn: Turn, channel: str) -> Iterator[None]:
    """Whatever is said meanwhile is the actor's talk."""
    start = len(turn.script.said)
    yield
    turn.script.talk.append((channel, turn.actor, slice(start, len(turn.script.said))))


def lines(script: Script) -> Iterator[tuple[list[int], Readout]]:
    """The talker is named only to those whose own line names them."""
    for channel, talker, part in script.talk:
        own, name = talker.world.links.get(talker.id), plain(talker.called(True))
        for connections, text in script.said[part]:
            lead = plain(text.partition(Style.SPEECH("")[:-1])[0])
            known = (own and own.connection in connections) or name.lower() in lead.lower()
            named = words.capital(name if known else SOMEONE)
            yield connections, {"channel": channel, "talker": named, "text": plain(text)}
