"""What no roll, and no number of rolls, could achieve."""

import math
from collections import Counter
from itertools import pairwise

from emberhold.content.fields import ANY
from emberhold.content.meaning.access import lock_at
from emberhold.content.meaning.possible import Possible
from emberhold.content.meaning.review import Review, named
from emberhold.content.story import JourneySpec, Owner, RankedSpec, StepSpec, TrackMove, TrackSpec
from emberhold.content.vocabulary import ROLLED_EVENTS, Mark
from emberhold.rules import prs
from emberhold.rules.rulebook import Rules
from emberhold.rules.terms import Hit, TrackKind
from emberhold.rules.tracks import outcome_of


def beyond_anyone(review: Review) -> None:
    atlas, rules, best = review.atlas, review.rules, _best_total(review.rules)
    limit = f"is beyond anyone: the best possible total is {best} SP"
    too_fine = {grade for grade, rating in rules.lockpicking.ratings.items() if rating > best}
    for id_ in (*atlas.doors, *atlas.items) if too_fine else ():
        lock, kind, owner, path = lock_at(review, id_)
        if lock.lock in too_fine and lock.pickable:
            review.warn(kind, owner, path, f"a {lock.lock} lock {limit}")
    for room in atlas.rooms.values():
        for key, climb in room.spec.climbs.items():
            pitch = max(high - low for (low, _), (high, _) in pairwise(climb.rests(room.id)))
            if pitch > best:
                message = f"a climb of {pitch} SP without a ledge {limit}"
                review.warn("room", room.id, ("climbs", key, "height"), message)
    for id_, attempt in atlas.attempts.items():
        if outcome_of(rules.tracks, best - attempt.difficulty).hit is not Hit.STRONG:
            message = f"success at difficulty {attempt.difficulty} {limit}"
            review.warn("attempt", id_, ["difficulty"], message)
    for id_, track in atlas.tracks.items():
        hard = [(("moves", at), move.difficulty) for at, move in enumerate(track.moves)]
        for path, difficulty in hard if _is_welcome(track) else ():
            if difficulty and outcome_of(rules.tracks, best - difficulty).hit is Hit.MISS:
                review.warn("track", id_, path, f"a hit at difficulty {difficulty} {limit}")
        road = isinstance(track, JourneySpec) and track.difficulty
        if road and outcome_of(rules.tracks, best - road).hit is Hit.MISS:
            review.warn("track", id_, ["difficulty"], f"a leg at difficulty {road} {limit}")


def _best_total(rules: Rules) -> int:
    """The most SP that anyone can make in one attempt."""
    stages = max(rank.stages for rank in rules.prs.ranks.values())
    return prs.best_total(rules.prs, stages) + max([0, *rules.tools.head_start.values()])


def _is_welcome(track: TrackSpec) -> bool:
    return not isinstance(track, StepSpec) or track.kind.welcome


def unfinishable(review: Review, possible: Possible) -> None:
    """Adds up the most that everything which marks a track could mark."""
    atlas, rules = review.atlas, review.rules
    marks: Counter[str] = Counter()
    endless = {npc.watch.raises for npc in atlas.npcs.values() if npc.watch}
    endless.update(track.opposed_by for track in atlas.tracks.values())
    for passage in review.passages:
        own_step = passage.kind == "track" and passage.path[0] in ("steps", "accepted")
        for effect in passage.effects:
            if isinstance(effect, Mark) and effect.by > 0:
                once = passage.once or _once_each(review, passage.kind, passage.id, effect.mark)
                if once or (own_step and passage.id == effect.mark):
                    marks[effect.mark] += effect.by
                else:
                    endless.add(effect.mark)
    for id_, track in atlas.tracks.items():
        if id_ in endless or id_ in review.reading.doubtful or isinstance(track, JourneySpec):
            continue
        if possible.unmet(need for needs in possible.move_needs[id_] for need in needs):
            continue  # a move that cannot be made has been named
        by_source: dict[str, float] = {}
        for move in track.moves:
            by_source[move.key] = max(by_source.get(move.key, 0), _most(review, track, move))
        most, name = marks[id_] + sum(by_source.values()), named([id_], id_)
        if isinstance(track, RankedSpec):
            most *= rules.tracks.ranks[track.rank]
            reach = max(1, rules.tracks.reach if track.reach is None else track.reach)
            advice = "add moves or 'repeat: true', or lower its rank or 'reach'"
            if most < reach:
                fault = f"its moves make {most:g} progress at most, and it needs {reach:g}"
                review.warn("track", id_, (), f"nothing can finish {name}: {fault}; {advice}")
        elif isinstance(track, StepSpec) and not track.every and most < track.size:
            fault = f"only {most:g} of its {track.size} boxes can ever be marked"
            if not (track.kind is TrackKind.RECOVERY and track.owner.personal):  # rest clears it
                advice = "add moves, 'repeat: true' or 'every', or lower its 'size'"
                review.warn("track", id_, (), f"nothing can finish {name}: {fault}; {advice}")


def _once_each(review: Review, kind: str, id_: str, marked: str) -> bool:
    """A trigger that fires once for each character marks a shared track again for the next."""
    track = review.atlas.tracks[marked]
    personal = not isinstance(track, StepSpec) or track.owner is Owner.CHARACTER
    return kind == "trigger" and personal and review.atlas.triggers[id_].once is not None


def _most(review: Review, track: TrackSpec, move: TrackMove) -> float:
    if move.by is not None and move.by <= 0 and move.event not in ROLLED_EVENTS:
        return 0
    if move.repeat or (move.subject == ANY and move.event != "say"):
        return math.inf
    if move.event not in ROLLED_EVENTS or not isinstance(track, StepSpec):
        return max(0, 1 if move.by is None else move.by)
    changes = [
        track.table.get(name, row.change) for name, row in review.rules.tracks.outcomes.items()
    ]
    most = max(changes) if track.kind.welcome else -min(changes)
    fixed = move.by is not None and move.by > 0
    return move.by or 0 if fixed else min(most, track.cap or most)
