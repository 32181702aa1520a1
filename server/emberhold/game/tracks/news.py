"""What a returning player is told of the world's doings."""

from emberhold.game.bodies import Character
from emberhold.game.ledger import WORLD, Record, record
from emberhold.game.tracks.track import Track
from emberhold.game.turn import Turn
from emberhold.game.world import World
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

MOST_TOLD = 12  # announcements
MOST_HEADLINES = 20


@record("news")
class News(Record):
    text: str
    at: float


@record("headlines")
class Headlines(Record):
    """The world's tracks that moved last, so that nobody need look through them all."""

    tracks: tuple[str, ...] = ()


def headline(track: Track, moved: bool = True) -> None:
    """One that has not moved gets a place only while there is one to spare."""
    if track.holder != WORLD or track.secret:
        return
    world = track.world
    page = world.find(Headlines, "headlines") or world.add(Headlines(id="headlines", holder=WORLD))
    if moved or (len(page.tracks) < MOST_HEADLINES and track.id not in page.tracks):
        others = [each.id for each in headlines(world) if each is not track]
        page.tracks = (track.id, *others)[:MOST_HEADLINES] if moved else (*others, track.id)


def headlines(world: World) -> list[Track]:
    page = world.find(Headlines, "headlines")
    found = (world.find(Track, id_) for id_ in (page.tracks if page else ()))
    return [track for track in found if track and not track.secret]


def _in_order(world: World) -> list[News]:
    """Of two at one moment, the one with the lower serial number came first."""
    return sorted(world.held(News, WORLD), key=lambda news: (news.at, len(news.id), news.id))


def announce(turn: Turn, text: str) -> None:
    world = turn.world
    earlier = _in_order(world)
    for old in earlier[: 1 - MOST_TOLD] + [news for news in earlier if news.text == text]:
        world.destroy(old)
    world.add(News(id=world.new_id("news"), holder=WORLD, text=text, at=world.clock()))
    turn.broadcast(world.every(Character), Style.NOTICE(text))


def catch_up(turn: Turn, since: float) -> None:
    world, reader = turn.world, turn.player.reader
    lines = [news.text for news in _in_order(world) if news.at >= since]
    moved = [track for track in headlines(world) if track.moved_at >= since]
    lines += (f"{track.called()} has moved to {track.drawn(reader)}." for track in moved)
    if len(moved) == MOST_HEADLINES:
        lines.append(commands_marked("`tracks world` lists more."))
    if lines:
        turn.show("\n  ".join([Style.NOTICE("While you were away:"), *lines]))
