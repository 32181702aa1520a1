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

_NO_QUEST = "You are on no quest. `talk` to people to find work, or ask for a `hint`."


def visible(tracks: Iterable[Track]) -> list[Track]:
    return [track for track in tracks if not (track.secret or track.abandoned)]


def own(who: Character) -> list[Track]:
    return visible(tracks_of(who.world, who.id))


def close_at_hand(who: Character) -> list[Track]:
    return [*own(who), *visible(tracks_here(who)), *news.headlines(who.world)]


def goals(who: Character) -> list[Track]:
    """The quests and journeys that are theirs to fulfill."""
    return [track for track in close_at_hand(who) if track.kind.ranked and not track.done]


def of_the_world(who: Character, named: str = "") -> list[Track]:
    """A cheap sift comes first, since a world may have thousands."""
    tracks = who.world.held(Track, WORLD)
    for word in set(words.split(named)) - words.ARTICLES:
        tracks = [track for track in tracks if word in track.name.casefold()]
    return list(islice((track for track in tracks if not track.secret), MOST_LISTED))


def options(tracks: Iterable[Track]) -> list[Option[Track]]:
    return [Option(track.spec.name, track, track.kind) for track in tracks]


def overview(who: Character) -> str:
    mine = own(who)
    going = [track for track in mine if not track.done]
    on_a_quest = any(track.kind.ranked for track in going)
    abroad, left_out = _abroad(who, busy=on_a_quest)
    shared = [track for track in going if _partners(track)]
    sections = {
        "Yours": [track for track in going if track not in shared],
        "Your party's": shared,
        "Here": visible(tracks_here(who)),
        "Factions": [track for track in abroad if track.kind is TrackKind.FACTION],
        "The world": [track for track in abroad if track.kind is not TrackKind.FACTION],
    }
    lines = [] if on_a_quest else [commands_marked(_NO_QUEST)]
    for heading, tracks in sections.items():
        lines += [Style.NOTICE(f"{heading}:")] if tracks else []
        for track in tracks:
            lines.append(f"  {summary(track, who)}")
            lines += (f"  {line}" for line in _next_steps(track, who))
    lines += (commands_marked(left_out), _finished(mine))
    return "\n".join(filter(None, lines))


def _abroad(who: Character, busy: bool) -> tuple[list[Track], str]:
    """The world's tracks that are worth listing, and a word on the rest."""
    tracks = sorted(news.headlines(who.world), key=lambda track: track.id)
    stirring = [track for track in tracks if track.value != track.first]
    quiet = len(tracks) - len(stirring)
    # To one with work in hand, what has yet to stir is only noise.
    listed = stirring if busy and quiet > FEW_QUIET else tracks
    if len(tracks) == news.MOST_HEADLINES:
        return listed, "Those moved last; `tracks world` lists more."
    return listed, "" if listed is tracks else f"{quiet} more have yet to stir: `tracks world`."


def _finished(tracks: list[Track]) -> str:
    done = sorted((track for track in tracks if track.done), key=lambda track: -track.moved_at)
    names = [track.called() for track in done[:MOST_FINISHED]]
    if len(done) > MOST_FINISHED:
        names.append(f"{len(done) - MOST_FINISHED} more")
    return f"Finished: {words.listed(names)}." if done else ""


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
        if spec.faction:
            lines.append(f"It is the work of {spec.faction}.")
        if spec.penalty and track.value:
            lines.append(f"It takes {spec.penalty} off every skill.")
        if tick := world.deadline(track.id, "tick"):
            wait = words.duration(tick.at - world.now)
            lines.append(f"It {'moves on' if spec.every else 'eases'} in {wait}.")
    if partners := _partners(track):
        lines.append(f"You share it with {words.listed(each.called() for each in partners)}.")
    if track.kind.ranked and not track.done and (why := fulfillment.obstacle_to_list(track, who)):
        lines.append(why)
    return "\n".join(filter(None, [*lines, *_next_steps(track, who, in_brief=False)]))


def _next_steps(track: Track, who: Character, in_brief: bool = True) -> list[str]:
    if track.done:
        return []
    lines = ways_forward(track, who)
    if not track.kind.ranked:
        return lines
    if not fulfillment.obstacle(track, who):
        lines.append(commands_marked("  - `fulfill`: ") + f"{fulfillment.odds_line(track)}.")
    elif in_brief and track.value >= track.reach:
        why = fulfillment.obstacle_to_list(track, who)
        lines += [f"  - {why}"] if why else []
    return lines


def _partners(track: Track) -> list[Character]:
    others = visible(with_fellows(track)[1:]) if not track.done else []
    return [person for copy in others for person in copy.audience]
