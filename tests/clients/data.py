"""Players in a scenario whose clients ask for data."""

import json

from emberhold.net.messages import Data, Feed, Traits

EVERYTHING = frozenset(Feed) - {Feed.RESUME}  # whose keys differ from game to game


def asks(player, *feeds, **traits):
    """For these feeds, or else for all."""
    feeds = frozenset(feeds) or EVERYTHING
    player.game.host.receive(Traits(player.connection, feeds=feeds, **traits))
    player.game.wait(0)
    return player


def every(player, feed):
    sent = (each for each in player.messages if isinstance(each, Data) and each.feed is feed)
    return [json.loads(each.body) for each in sent]


def latest(player, feed):
    return every(player, feed)[-1]


def fed(player, *lines):
    """The feeds that are sent in answer to these lines."""
    before = len(player.messages)
    player.types(*lines)
    return [each.feed for each in player.messages[before:] if isinstance(each, Data)]
