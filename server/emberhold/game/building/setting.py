"""Changing how something stands, so that a builder can try any state without playing up to it."""

from collections.abc import Callable
from functools import partial

from emberhold.content.atlas import Exit
from emberhold.content.fields import GRADES
from emberhold.content.story import JourneySpec
from emberhold.content.vocabulary import Set, Unset
from emberhold.game import locks
from emberhold.game.amounts import between
from emberhold.game.bodies import Body, Character, Role
from emberhold.game.building.inspecting import home_of
from emberhold.game.building.subjects import Defined, Subject
from emberhold.game.cues import Cue, perform
from emberhold.game.items import Item
from emberhold.game.locks import Lock, lock_of
from emberhold.game.patches import Patch
from emberhold.game.tracks import marking
from emberhold.game.tracks.track import holder_for
from emberhold.game.trade import coins
from emberhold.game.turn import Refused, Turn
from emberhold.rules.terms import Characteristic
from emberhold.text import words

GREATEST_SCORE = 200
LONGEST_NAME = 4  # words

Setter = Callable[[str], None]
Setters = dict[str, Setter]  # the first is meant if none is named

_SWITCH = {"yes": "on", "true": "on", "no": "off", "false": "off"}
LOCK_STATES = ("open", "closed", "unlocked", "locked", "jammed")


def _one_of(typed: str, *choices: str) -> str:
    if typed.lower() not in choices:
        template = "Give {choices}, not {typed}."
        raise Refused(template, choices=words.listed(choices, "or"), typed=words.excerpt(typed))
    return typed.lower()


def setters(turn: Turn, subject: Subject) -> Setters:
    if isinstance(subject, Body):
        return _for_body(turn, subject)
    if isinstance(subject, Patch):
        return {"stock": partial(_stock, subject)}
    if isinstance(subject, Defined):
        if subject.kind == "flag":
            return {"state": partial(_flag, turn, subject.id)}
        return {"boxes": partial(_boxes, turn, subject.id)} if subject.kind == "track" else {}
    fitted_to = subject.door if isinstance(subject, Exit) else subject
    lock = lock_of(turn.world, fitted_to) if fitted_to else None
    found: Setters = {"state": partial(_lock, turn, lock)} if lock else {}
    if isinstance(subject, Item):
        found["quality"] = partial(_quality, subject)
        if subject.die:
            found["die"] = partial(_die, subject)
    return found


def origin_of(turn: Turn, subject: Subject) -> str:
    if isinstance(subject, Exit):
        return home_of(turn, subject).spec.origin
    if isinstance(subject, Patch):
        return turn.room.spec.origin
    return getattr(getattr(subject, "spec", None), "origin", "")


def check_may_change(turn: Turn, body: Body) -> None:
    theirs = isinstance(body, Character) and body is not turn.who
    if theirs and turn.player.account.role.step < Role.GM.step:
        raise Refused("Only a game master can change another player's character.")


def _for_body(turn: Turn, body: Body) -> Setters:
    check_may_change(turn, body)
    found: Setters = {"stamina": partial(_stamina, body)}
    if isinstance(body, Character):
        found["coins"] = partial(_coins, body)
        found |= {id_: partial(_skill, body, id_) for id_ in turn.world.atlas.skills}
        found |= {each.value: partial(_score, body, each) for each in Characteristic}
    return found


def _stamina(body: Body, typed: str) -> None:
    body.tire(-body.full_stamina)
    body.tire(body.full_stamina - between(typed, 0, body.full_stamina))


def _coins(who: Character, typed: str) -> None:
    more = between(typed, 0, who.world.rules.coins.most) - who.coins
    coins.mint(who, max(0, more), coins.Cause.REWARD)
    coins.melt(who, max(0, -more), coins.Cause.CHARGE)


def _skill(who: Character, skill: str, typed: str) -> None:
    who.skills = {**who.skills, skill: between(typed, 1, GREATEST_SCORE)}


def _score(who: Character, characteristic: Characteristic, typed: str) -> None:
    setattr(who, characteristic, between(typed, 1, GREATEST_SCORE))
    who.tire(0)


def _quality(item: Item, typed: str) -> None:
    item.quality = GRADES[_one_of(typed, *GRADES)]


def _die(item: Item, typed: str) -> None:
    dice = map(str, item.world.rules.tracks.countdown_dice)
    item.die = int(_one_of(typed.lstrip("dD"), *dice))


def _stock(patch: Patch, typed: str) -> None:
    wanted = between(typed, 0, patch.spec.stock)
    patch.picked = patch.damaged = 0
    patch.pick(patch.spec.stock - wanted)


def _lock(turn: Turn, lock: Lock, typed: str) -> None:
    state = _one_of(typed, *LOCK_STATES[: None if lock.spec.lock else 2])
    if state == "open":
        locks.unlock(lock)
        return locks.swing_open(turn.by(None), lock) if lock.closed else None
    locks.swing_shut(turn.by(None), lock)
    if state in ("closed", "unlocked"):
        return locks.unlock(lock)
    jam = min(lock.spec.jam or turn.world.rules.lockpicking.jam, locks.FOR_GOOD)
    lock.locked, lock.jammed_until = True, turn.world.now + jam if state == "jammed" else 0
    return None


def _flag(turn: Turn, id_: str, typed: str) -> None:
    raised = _one_of(_SWITCH.get(typed.lower(), typed), "on", "off") == "on"
    effect = Set.model_construct(set=id_) if raised else Unset.model_construct(unset=id_)
    perform(effect, turn, Cue.for_actor(turn, id_, ""))


def _boxes(turn: Turn, id_: str, typed: str) -> None:
    """The steps on the way happen, as they would in play."""
    spec = turn.world.atlas.tracks[id_]
    if isinstance(spec, JourneySpec) and turn.room.id not in spec.waypoints:
        raise Refused("Set out on that journey first.")
    track = marking.start(turn, spec, holder_for(spec, turn.who) or "")
    more = between(typed, 0, track.size) - track.value
    if more:
        marking.reopen(track)
        marking.shift(turn, [track], lambda _: -more if track.kind.empties else more)
