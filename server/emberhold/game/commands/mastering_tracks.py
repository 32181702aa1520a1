"""A game master's hand on any track."""

from itertools import islice

from emberhold.content.story import USUAL, JourneySpec, QuestSpec, StepSpec, TrackSpec
from emberhold.game import paging
from emberhold.game.amounts import between, is_figures
from emberhold.game.bodies import Character, Role
from emberhold.game.commands.mastering import GREATEST_NUMBER, Whom, copies_named
from emberhold.game.ledger import WORLD
from emberhold.game.parser import command
from emberhold.game.tracks import journal, marking, quests, road
from emberhold.game.tracks.sharing import with_fellows
from emberhold.game.tracks.track import SCENES, Track, holder_for, track_id
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline
from emberhold.rules.terms import TrackKind, TrackRank
from emberhold.text import words
from emberhold.text.style import Style

LONGEST_NAME = 120
MOST_MADE = 100  # for one player, one room or the world
MOST_AT_ONCE = 40  # players who are given a track in one turn
BREATHER = 0.05  # seconds

_STEP_KINDS = [kind for kind in TrackKind if not kind.ranked]
_DEEDS = "make|mark|clear|show|hide|delete"
_HOW = (
    f"Give a rank ({words.listed(TrackRank, 'or')}) or a kind ({words.listed(_STEP_KINDS, 'or')}), "
    "and then a name; or the id of a track in the world files."
)


@command("@track|@tracks", "@track|@tracks list", "@track|@tracks list <whom:whom>", role=Role.GM)
def list_tracks(turn: Turn, whom: Whom | None = None) -> None:
    """List, make, mark, clear, show, hide or delete a track.

    Say whose it is: a player's name, party:NAME, here, room:ID or world. To make one, give a rank,
    or a kind and perhaps a size, and then its name; or the id of one in the world files. `mark`
    takes it towards its end. `clear` takes it back, to the start if you give no number.

    > @track list ada
    > @track make here countdown 4 The Rope Bridge
    > @track make party:ada dangerous Find the Heir
    > @track make ada hidden danger 6 The Curse
    > @track mark here bridge 2
    > @track clear here bridge
    > @track show ada curse
    > @track hide ada curse
    > @track delete here bridge
    """
    world = turn.world
    here = [Whom(c.name, (c.id,)) for c in world.held(Character, turn.room.id)]
    usual = [*here, Whom(turn.room.name, (turn.room.id,)), Whom("the world", (WORLD,))]
    lines = []
    for each in [whom] if whom else usual:
        if tracks := {track.definition: track for track in reversed(each.tracks(world))}:
            lines.append(Style.NOTICE(f"{words.capital(each.name)}:"))
            lines += (f"  {_line(turn, track)}" for track in reversed(tracks.values()))
    paging.show(turn, "\n".join(lines) or "There are no tracks there.")


def _line(turn: Turn, track: Track) -> str:
    hidden = ", hidden" if track.secret else ""
    return f"{journal.summary(track, turn.player)}{hidden} {Style.FAINT(f'({track.definition})')}"


def _confirm(turn: Turn, deed: str, whom: Whom, track: Track) -> None:
    turn.show(f"{deed} for {whom.name}: {_line(turn, track)}")


@command("@track make <whom:whom> <what:text>", role=Role.GM)
def make(turn: Turn, whom: Whom, what: str) -> None:
    typed = what.split()
    hidden = typed[0].lower() == "hidden"
    typed = typed[hidden:]
    spec = _defined(turn, typed[0].lower()) if len(typed) == 1 else None
    made = _begin(turn, whom, spec, hidden) if spec else _invent(turn, whom, typed, hidden)
    _confirm(turn, "Made", whom, made[0])


def _defined(turn: Turn, id_: str) -> TrackSpec | None:
    tracks = turn.world.atlas.tracks
    return tracks.get(id_) or tracks.get(f"{turn.room.id.partition(':')[0]}:{id_}")


def _begin(turn: Turn, whom: Whom, spec: TrackSpec, hidden: bool) -> list[Track]:
    world = turn.world
    if isinstance(spec, JourneySpec):
        raise Refused("Only a traveller can set out on a journey.")
    shared_by_all = holder_for(spec, None)
    if shared_by_all == WORLD and whom.holders != (WORLD,):
        raise Refused("{name} is the world's: make it for `world`.", name=spec.name)
    if shared_by_all == SCENES and isinstance(spec, StepSpec) and whom.holders[0] not in spec.rooms:
        raise Refused(
            "{name} is a scene's: make it for room:{id}.", name=spec.name, id=spec.rooms[0]
        )
    if not (made := _hand_out(turn, whom, spec, hidden)):
        nobody = not (shared_by_all or whom.people(world))
        raise Refused("Nobody is there." if nobody else "{name} has begun already.", name=spec.name)
    return made


def _hand_out(turn: Turn, whom: Whom, spec: TrackSpec, hidden: bool) -> list[Track]:
    """To those who lack it. A crowd gets it over several turns, so that nobody is held up."""
    world, shared_by_all = turn.world, holder_for(spec, None)
    holders = [shared_by_all] if shared_by_all else (each.id for each in whom.people(world))
    begun = ((holder, world.find(Track, track_id(holder, spec.id))) for holder in holders)
    lacking = (holder for holder, old in begun if not old or old.abandoned)
    made = []
    for holder in list(lacking if whom.party else islice(lacking, MOST_AT_ONCE)):
        if hidden:
            marking.veil_unbegun(world, holder, spec, hidden=True)
        if isinstance(spec, QuestSpec):
            made.append(quests.take_on(turn.by(world.find(Character, holder)), spec))
        else:
            made.append(marking.start(turn, spec, holder))
            marking.show_begun(turn, made[-1])
        made[-1].shared |= whom.party
    if next(lacking, None):
        subject = f"{whom.holders[0]} {spec.id} {'hidden' if hidden else 'shown'}"
        world.schedule(WORLD, "hand out", BREATHER, subject)
    return made


@timer("hand out")
def hand_out_more(turn: Turn, deadline: Deadline) -> None:
    place, id_, manner = deadline.subject.split()
    if spec := turn.world.atlas.tracks.get(id_):
        _hand_out(turn, Whom(place, (place,)), spec, manner == "hidden")


def _invent(turn: Turn, whom: Whom, typed: list[str], hidden: bool) -> list[Track]:
    world = turn.world
    sort, *rest = typed or [""]
    if (sort := sort.lower()) in list(TrackRank):
        kind, rank, size = TrackKind.QUEST, TrackRank(sort), world.rules.tracks.full
    elif sort in _STEP_KINDS:
        kind, rank, size = TrackKind(sort), None, USUAL[TrackKind(sort)][0]
        if rest and is_figures(rest[0]):
            size = between(rest.pop(0), 1, GREATEST_NUMBER, "a size")
    else:
        raise Refused(_HOW)
    name = " ".join(rest)
    if not words.split(name) or len(name) > LONGEST_NAME:
        raise Refused("Give it a name, of at most {most} letters.", most=LONGEST_NAME)
    definition, made = world.new_id("made"), []
    for holder in whom.holders:
        earlier = [t for t in world.held(Track, holder) if t.definition.startswith("made#")]
        if any(track.name.casefold() == name.casefold() for track in earlier):
            raise Refused("There is a track of that name there already.")
        if len(earlier) >= MOST_MADE:
            raise Refused("{most} have been made there already; delete some.", most=MOST_MADE)
        id_ = track_id(holder, definition)
        track = Track(id=id_, holder=holder, definition=definition, name=name, kind=kind, size=size)
        track.rank, track.value, track.hidden, track.shared = rank, track.first, hidden, whom.party
        made.append(world.add(track))
        marking.show_begun(turn, track)
    return made


def _counted(turn: Turn, whom: Whom, phrase: str) -> tuple[list[Track], int | None]:
    """The copies that move together, and the number after their name."""
    among = whom.tracks(turn.world)
    name, _, last = phrase.rpartition(" ")
    whole = any(track.spec.name.casefold() == phrase.casefold() for track in among)
    given = name and is_figures(last) and not whole
    count = between(last, 1, GREATEST_NUMBER, "a count") if given else None
    named = copies_named(turn, name.removesuffix(" by") if count else phrase, among)
    return list(dict.fromkeys(copy for each in named for copy in with_fellows(each))), count


@command("@track mark <whom:whom> <track:text>", role=Role.GM)
def mark(turn: Turn, whom: Whom, track: str) -> None:
    copies, count = _counted(turn, whom, track)
    if all(copy.done for copy in copies):
        raise Refused("{track} is finished. `@track clear` opens it again.", track=copies[0])
    # The game master is no part of the story, so no effect falls on them as its actor.
    marking.mark(turn.by(None), copies, (count or 1) * _sense(copies[0]))
    _confirm(turn, "Marked", whom, copies[0])


@command("@track clear <whom:whom> <track:text>", role=Role.GM)
def clear(turn: Turn, whom: Whom, track: str) -> None:
    copies, count = _counted(turn, whom, track)
    for copy in copies:
        marking.reopen(copy)
        if not count:
            copy.sources, copy.reached, copy.stalled, copy.lost = (), (), False, 0
    if count:
        marking.mark(turn.by(None), copies, -count * _sense(copies[0]))
    else:
        marking.shift(turn.by(None), copies, lambda copy: -copy.size * _sense(copy))
    _confirm(turn, "Cleared", whom, copies[0])


def _sense(track: Track) -> int:
    """To clear a recovery is to heal it, which is towards its end."""
    return -1 if track.kind is TrackKind.RECOVERY else 1


@command("@track show|reveal <whom:whom> <track:text>", role=Role.GM)
def show(turn: Turn, whom: Whom, track: str) -> None:
    copies = copies_named(turn, track, whom.tracks(turn.world))
    for copy in copies:
        marking.veil(copy, hidden=False)
        marking.report(turn, copy)
    _confirm(turn, "Shown", whom, copies[0])


@command("@track hide <whom:whom> <track:text>", role=Role.GM)
def hide(turn: Turn, whom: Whom, track: str) -> None:
    copies = copies_named(turn, track, whom.tracks(turn.world))
    if copies[0].part or isinstance(copies[0].spec, JourneySpec):
        raise Refused("A wound or a journey cannot be hidden from whoever has it.")
    for copy in copies:
        marking.veil(copy, hidden=True)
    _confirm(turn, "Hidden", whom, copies[0])


@command("@track delete <whom:whom> <track:text>", role=Role.GM)
def delete(turn: Turn, whom: Whom, track: str) -> None:
    copies = copies_named(turn, track, whom.tracks(turn.world), in_full=True)
    _confirm(turn, "Deleted", whom, copies[0])
    for copy in journal.visible(copies):
        turn.broadcast(copy.audience, f"{copy.called()} is called off.")
    for copy in copies:
        if copy.exists:
            road.call_off(turn.by(None), copy)


@command(f"@track {_DEEDS}", f"@track {_DEEDS} <whom:word>", role=Role.GM)
def too_little(turn: Turn, whom: str = "") -> None:
    raise Refused("Say whose track and which, as in `@track mark here bridge`. See `help @track`.")
