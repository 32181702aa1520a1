"""The tracks that a player can see, and how they are laid out."""

from collections.abc import Iterable
from itertools import islice

from emberhold.content.story import JourneySpec, StepSpec
from emberhold.game.bodies import Character
from emberhold.game.choosing import Option
from emberhold.game.ledger import WORLD
from emberhold.game.tracks import fulfillment, news, road
from emberhold.game.tracks.quests import ways_forward
from emberhold.game.tracks.sharing import with_fellows
from emberhold.game.tracks.track import Track, tracks_here, tracks_of
from emberhold.rules.terms import TrackKind
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

MOST_FINISHED = 5  # named under the list
FEW_QUIET = 2  # of the world's that have not moved, and are listed all the same
MOST_LISTED = 200  # of the world's


def visible(tracks: Iterable[Track]) -> list[Track]:
    return [track for track in tracks if not (track.secret or track.abandoned)]


def own(who: Character) -> list[Track]:
    return visible(tracks_of(who.world, who.id))


def close_at_hand(who: Character) -> list[Track]:
    return [*own(who), *visible(tracks_here(who)), *news.headlines(who.world)]


def of_the_world(who: Character, named: str = "") -> list[Track]:
    """A cheap sift comes first, since a world may have thousands."""
    tracks = who.world.held(Track, WORLD)
    for word in set(words.split(named)) - words.ARTICLES:
        tracks = [track for track in tracks if word in track.name.casefold()]
    return list(islice((track for track in tracks if not track.secret), MOST_LISTED))


def options(tracks: Iterable[Track]) -> list[Option[Track]]:
    return [Option(track.spec.name, track, track.kind) for track in tracks]


def overview(who: Character) -> str:
    mine, abroad = own(who), news.headlines(who.world)
    abroad.sort(key=lambda track: track.id)
    going = [track for track in mine if not track.done]
    # To one with work in hand, what has yet to stir is only noise.
    quiet = [t for t in abroad if t.value == t.first] if any(t.kind.ranked for t in going) else []
    quiet = quiet if len(quiet) > FEW_QUIET else []
    crowded, abroad = len(abroad) == news.MOST_HEADLINES, [t for t in abroad if t not in quiet]
    sections = {
        "Yours": [track for track in going if not _partners(track)],
        "Your party's": [track for track in going if _partners(track)],
        "Here": visible(tracks_here(who)),
        "Factions": [track for track in abroad if track.kind is TrackKind.FACTION],
        "The world": [track for track in abroad if track.kind is not TrackKind.FACTION],
    }
    lines = []
    for heading, tracks in sections.items():
        lines += [Style.NOTICE(f"{heading}:")] if tracks else []
        for track in tracks:
            lines.append(f"  {summary(track, who)}")
            lines += (f"  {line}" for line in _next_steps(track, who))
    if quiet and not crowded:
        lines.append(commands_marked(f"{len(quiet)} more have yet to stir: `tracks world`."))
    if crowded:
        lines.append(commands_marked("Those moved last; `tracks world` lists more."))
    if finished := sorted((t for t in mine if t.done), key=lambda track: -track.moved_at):
        names = [track.called() for track in finished[:MOST_FINISHED]]
        names += [f"{len(finished) - MOST_FINISHED} more"] * (len(finished) > MOST_FINISHED)
        lines.append(f"Finished: {words.listed(names)}.")
    if not any(track.kind.ranked for track in going):
        lines.insert(
            0,
            commands_marked(
                "You are on no quest. `talk` to people to find work, or ask for a `hint`."
            ),
        )
    return "\n".join(lines)


def summary(track: Track, who: Character) -> str:
    state = ", finished" if track.done else ""
    return f"{track.called()} ({sort_of(track)}{state}) {track.drawn(who.reader)}"


def sort_of(track: Track) -> str:
    return f"{track.rank.label} {track.kind}" if track.rank else track.kind


def detail(track: Track, who: Character) -> str:
    spec, world = track.spec, track.world
    lines = [summary(track, who), spec.description]
    if track.rank:
        lines.append(f"Each hit marks {world.rules.tracks.ranks[track.rank]:g}.")
    if isinstance(spec, JourneySpec):
        lines.append(f"It leads to {world.atlas.rooms[road.destination(track, spec)].name}.")
    if isinstance(spec, StepSpec):
        lines += [f"It is the work of {spec.faction}."] if spec.faction else []
        lines += (
            [f"It takes {spec.penalty} off every skill."] if spec.penalty and track.value else []
        )
        if tick := world.deadline(track.id, "tick"):
            wait = words.duration(tick.at - world.now)
            lines.append(f"It {'moves on' if spec.every else 'eases'} in {wait}.")
    if partners := _partners(track):
        lines.append(f"You share it with {words.listed(each.called() for each in partners)}.")
    if track.kind.ranked and not track.done and (why := fulfillment.obstacle(track, who)):
        lines.append(why)
    return "\n".join(filter(None, [*lines, *_next_steps(track, who, in_brief=False)]))


def _next_steps(track: Track, who: Character, in_brief: bool = True) -> list[str]:
    if track.done:
        return []
    lines = ways_forward(track, who)
    if track.kind.ranked and not (why := fulfillment.obstacle(track, who)):
        lines.append(commands_marked("  - `fulfill`: ") + f"{fulfillment.odds_line(track)}.")
    elif track.kind.ranked and in_brief and track.value >= track.reach:
        lines.append(f"  - {why}")
    return lines


def _partners(track: Track) -> list[Character]:
    others = visible(with_fellows(track)[1:]) if not track.done else []
    return [person for copy in others for person in copy.audience]
