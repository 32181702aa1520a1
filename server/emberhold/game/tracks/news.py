"""What a returning player is told of the world's doings."""

from emberhold.game.bodies import Character
from emberhold.game.ledger import WORLD, Record, record
from emberhold.game.tracks.track import Track
from emberhold.game.turn import Turn
from emberhold.text.style import Style

MOST_TOLD = 12  # of announcements, and of tracks


@record("news")
class News(Record):
    text: str
    at: float


def announce(turn: Turn, text: str) -> None:
    world = turn.world
    earlier = sorted(world.held(News, WORLD), key=lambda news: (news.at, len(news.id), news.id))
    for old in earlier[: 1 - MOST_TOLD] + [news for news in earlier if news.text == text]:
        world.destroy(old)
    world.add(News(id=world.new_id("news"), holder=WORLD, text=text, at=world.now))
    turn.broadcast(world.every(Character), Style.NOTICE(text))


def catch_up(turn: Turn, since: float) -> None:
    world, reader = turn.world, turn.player.reader
    told = [news for news in world.held(News, WORLD) if news.at >= since]
    lines = [news.text for news in sorted(told, key=lambda n: (n.at, len(n.id), n.id))]
    moved = [t for t in world.held(Track, WORLD) if t.moved_at >= since and not t.secret]
    moved.sort(key=lambda track: (-track.moved_at, track.id))
    lines += (f"{t.called()} has moved to {t.drawn(reader)}." for t in moved[:MOST_TOLD])
    if len(moved) > MOST_TOLD:
        lines.append(f"So have {len(moved) - MOST_TOLD} other tracks.")
    if lines:
        turn.show("\n  ".join([Style.NOTICE("While you were away:"), *lines]))
