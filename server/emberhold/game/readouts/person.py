"""The character: name, stamina, wounds and tracks."""

from emberhold.game.bodies import Character
from emberhold.game.fighting.fighters import toughness
from emberhold.game.readouts.reading import Reading, Readout
from emberhold.game.tracks import fulfillment, journal, news
from emberhold.game.tracks.track import Track, tracks_here
from emberhold.game.world import World
from emberhold.game.wounds import boxes_in, recoveries, wound_penalty
from emberhold.rules.odds import fulfillment_odds

MOST_TRACKS = 40  # of one's own, and of the room's


def name(me: Character, now: Reading) -> Readout:
    return {"name": me.name, "fullname": me.name}


def vitals(me: Character, now: Reading) -> Readout:
    tough, hurt = toughness(me), boxes_in(me)
    return {
        "hp": max(0, tough - hurt),
        "maxhp": tough,
        "mv": me.stamina,
        "maxmv": me.full_stamina,
        "penalty": hurt and wound_penalty(me),
        "load": round(me.load, 1),
        "maxload": me.greatest_load,
        "coins": me.coins,
        "state": _state(me),
    }


def _state(me: Character) -> str:
    if me.fighting:
        return "fighting"
    return "hiding" if me.cover is not None else "resting" if me.resting else ""


def wounds(me: Character, now: Reading) -> Readout:
    hurts = (track for track in recoveries(me) if track.part)
    return {
        "wounds": [
            {"name": t.name, "part": t.part, "value": int(t.value), "size": t.size} for t in hurts
        ]
    }


def tracks(me: Character, now: Reading) -> Readout:
    own = [track for track in journal.own(me) if not (track.done or track.part)]
    here = journal.visible(tracks_here(me))
    return {
        "tracks": [
            *(_track(each, "own") | {"fulfill": _chances(each, me)} for each in own[:MOST_TRACKS]),
            *(_track(each, "here") for each in here[:MOST_TRACKS]),
            *now.once(_headlines),
        ]
    }


def _headlines(world: World) -> list[Readout]:
    return [_track(each, "world") for each in sorted(news.headlines(world), key=lambda t: t.id)]


def _track(track: Track, scope: str) -> Readout:
    return {
        "name": track.spec.name,
        "scope": scope,
        "kind": track.kind,
        "rank": track.rank,
        "value": float(track.value),  # 0 and 0.0 would differ in JSON, and show a change undone
        "size": track.size,
        "good": track.kind.welcome and not track.kind.empties,
        "fulfill": None,
    }


def _chances(track: Track, me: Character) -> dict[str, float] | None:
    if not track.kind.ranked or fulfillment.obstacle(track, me):
        return None
    odds = fulfillment_odds(me.world.rules.tracks, track.value)
    return {hit.value: float(share) for hit, share in odds.items()}
