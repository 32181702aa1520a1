"""The fulfillment roll, which ends a ranked track or sends it on another way."""

from functools import partial

from emberhold.content.story import JourneySpec, QuestSpec, RankedSpec
from emberhold.game.bodies import Character
from emberhold.game.cues import Cue, cue, world_changed
from emberhold.game.ledger import Record, record
from emberhold.game.tracks.marking import finish, shift
from emberhold.game.tracks.quests import sure_ways, ways_forward
from emberhold.game.tracks.road import end_journey, fellow_travellers
from emberhold.game.tracks.sharing import with_fellows
from emberhold.game.tracks.track import Track
from emberhold.game.turn import Refused, Turn
from emberhold.rules.odds import fulfillment_odds, percent
from emberhold.rules.terms import Hit
from emberhold.rules.tracks import fulfillment
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

_VERDICTS = {
    Hit.STRONG: Style.GOOD("a strong hit") + ". It is won outright.",
    Hit.WEAK: Style.GOOD("a weak hit") + ". It is won, at a price.",
    Hit.MISS: Style.BAD("a miss") + ". Not this way.",
}
_SURE_WAY = commands_marked("That way failed, but there is a sure one: `tracks` shows it.")


@record("weighings")
class Weighing(Record):
    """The odds that a player was last shown. The roll is never made on worse."""

    track: str
    progress: float
    at: float


def weighed(who: Character) -> Weighing | None:
    world = who.world
    shown = world.find(Weighing, f"weighing@{who.id}")
    return shown if shown and world.now - shown.at <= world.rules.attempts.longest_silence else None


def has_worsened(shown: Weighing, track: Track) -> bool:
    return track.value < shown.progress


def weigh(turn: Turn, track: Track) -> None:
    world, me, odds = turn.world, turn.player, odds_line(track)
    _forget_odds(me)
    id_ = f"weighing@{me.id}"
    world.add(Weighing(id=id_, holder=me.id, track=track.id, progress=track.value, at=world.now))
    turn.tell(
        "{track}\nThe fulfillment roll, one d{die}: {odds}.\n"
        "A miss pays nothing and costs {cost} progress{but}. To roll, type `fulfill now`.",
        but=", but is not the end" if any(move.settles for move in track.spec.moves) else "",
        track=track.with_bar(me.reader),
        die=world.rules.tracks.die,
        odds=odds,
        cost=world.rules.tracks.miss_cost,
    )


def _forget_odds(who: Character) -> None:
    who.world.destroy(who.world.find(Weighing, f"weighing@{who.id}"))


def odds_line(track: Track) -> str:
    odds = fulfillment_odds(track.world.rules.tracks, track.value)
    return ", ".join(f"{percent(odds[hit])} {hit}{' hit' * (hit is not Hit.MISS)}" for hit in odds)


def obstacle(track: Track, who: Character) -> str:
    """Why the roll cannot be made yet, if it cannot."""
    spec = track.spec
    if track.stalled and sure_ways(track, who):
        return _SURE_WAY
    if track.stalled:
        return "That way failed. Mark fresh progress, then try again."
    if track.value < track.reach:
        return f"The goal comes within reach at {track.reach:g}."
    if isinstance(spec, QuestSpec) and spec.fulfill_in and who.holder not in spec.fulfill_in:
        places = (track.world.atlas.rooms[room].name for room in spec.fulfill_in)
        return f"To finish it, go to {words.listed(places, 'or')}."
    return ""


def obstacle_to_list(track: Track, who: Character) -> str:
    """Beside the ways forward, which show a sure one for themselves."""
    why = obstacle(track, who)
    return "" if why == _SURE_WAY else why


def check(turn: Turn, track: Track) -> None:
    if why := obstacle(track, turn.player):
        raise Refused("{track}. {why}", track=track.with_bar(turn.player.reader), why=why)


def roll(turn: Turn, track: Track) -> None:
    world, spec = turn.world, track.spec
    die = world.dice.fulfillment(world.rules.tracks.die, track.value)
    hit = fulfillment(world.rules.tracks, track.value, die)
    copies = fellow_travellers(track) if isinstance(spec, JourneySpec) else with_fellows(track)
    copies = [copy for copy in copies if not copy.secret]
    _forget_odds(turn.player)
    for person in _audience(copies):
        turn.by(person).tell(
            "{Roller} {roll/rolls} {die} against progress {progress} on {track}: {verdict}",
            roller=turn.actor,
            die=die,
            progress=f"{track.value:g}",
            track=track,
            verdict=_VERDICTS[hit],
        )
    if hit is Hit.MISS:
        _set_back(turn, copies)
    else:
        _win(turn, copies, hit)


def _set_back(turn: Turn, copies: list[Track]) -> None:
    world, spec = turn.world, copies[0].spec
    assert isinstance(spec, RankedSpec)
    given = Cue(f"{spec.id}/miss", spec.origin, _audience(copies), [turn.actor.holder])
    for copy in copies:
        # Every move is open again, and `regroup` stands in for any that cannot be repeated.
        copy.misses, copy.stalled, copy.sources = copy.misses + 1, True, ()
        copy.lost, copy.moved_at = max(copy.lost, copy.value), world.now
    shift(turn, copies, lambda _: -world.rules.tracks.miss_cost)
    cue(turn, spec.miss, given)
    turn.then(partial(_lead_on, turn, copies))


def _win(turn: Turn, copies: list[Track], hit: Hit) -> None:
    spec, people = copies[0].spec, _audience(copies)
    assert isinstance(spec, RankedSpec)
    rooms = [turn.actor.holder] if turn.who else []
    if isinstance(spec, JourneySpec):
        rooms = [end_journey(turn, copies, arrived=True)]
    else:
        for copy in copies:
            copy.stalled, copy.moved_at = False, turn.world.now
            finish(copy)
        world_changed(turn, spec.id)
    cue(turn, spec.ending(hit), Cue(spec.id, spec.origin, people, rooms))


def _lead_on(turn: Turn, copies: list[Track]) -> None:
    for copy in copies:
        for person in copy.audience if copy.exists and not copy.done else ():
            if sure_ways(copy, person):
                turn.by(person).show("\n".join(["It is not over.", *ways_forward(copy, person)]))
            else:
                turn.by(person).tell("Mark fresh progress, then try again: `tracks` shows how.")


def settle(turn: Turn, tracks: list[Track], hit: Hit) -> None:
    """End a quest with no roll, as a builder's move may."""
    if not (copies := [each for each in tracks if each.exists and not each.done]):
        return
    if isinstance(copies[0].spec, JourneySpec):
        movers = [each for each in copies if turn.who in each.audience]
        copies = fellow_travellers((movers or copies)[0])
    for person in _audience([copy for copy in copies if not copy.secret]):
        turn.by(person).tell("That settles {track}.", track=copies[0])
    _win(turn, copies, hit)


def _audience(copies: list[Track]) -> list[Character]:
    return list(dict.fromkeys(person for copy in copies for person in copy.audience))
