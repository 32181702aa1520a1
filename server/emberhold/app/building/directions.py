"""What each line of a playtest script does."""

import re
from collections.abc import Callable
from typing import Any

from emberhold.app.building.playtest_game import Playtest
from emberhold.app.building.rigged_dice import Roll
from emberhold.content.area import snippet
from emberhold.content.fields import GRADES, seconds
from emberhold.content.spelling import did_you_mean, quoted
from emberhold.content.vocabulary import Condition, Effects, Guarded
from emberhold.game import movement, stock
from emberhold.game.amounts import whole
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Role
from emberhold.game.conditions import holds
from emberhold.game.cues import Cue, cue
from emberhold.game.tracks.track import track_for
from emberhold.game.turn import Turn
from emberhold.rules import prs
from emberhold.rules.terms import Characteristic, Hit, Result, Tier
from emberhold.text.words import listed, nearest

LONGEST_WAIT = 7 * 86400
LONGEST_OUTAGE = 366 * 86400
LONGEST_FINISH = 1800  # seconds of game time
MOST_GIVEN = 100

_RESULTS = {
    "critical": Result.CRITICAL_SUCCESS,
    "success": Result.SUCCESS,
    "succeed": Result.SUCCESS,
    "failure": Result.FAILURE,
    "fail": Result.FAILURE,
    "fumble": Result.CRITICAL_FAILURE,
    **{result.words: result for result in Result},
}
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


def _one_of(written: str, options: dict[str, Any]) -> Any:
    if (word := " ".join(written.lower().split())) not in options:
        hint = did_you_mean(nearest(word, options))
        raise ValueError(f"{quoted(written)} is not {listed(list(options)[:20], 'or')}{hint}")
    return options[word]


def _number(written: str, least: int, most: int) -> int:
    if (number := whole(written)) is None or not least <= number <= most:
        raise ValueError(f"{quoted(written)} is not a whole number from {least} to {most}")
    return number


def _span(written: str, most: float) -> float:
    if (span := seconds(written)) > most:
        raise ValueError(f"that is longer than {most // 86400:g} days, the most for one line")
    return span


def _parts(text: str) -> list[str]:
    return [part.strip() for part in text.lower().split(",")]


# Each is given the run, the player that its line names (if any), and the rest of the line.
Direction = Callable[[Playtest, str, str], None]
DIRECTIONS: dict[str, Direction] = {}
BARE = frozenset({"restart", "finish", "disconnect", "reconnect", "random"})  # need no more words
EXPECTATIONS = frozenset({"see", "never", "expect"})


def direction(function: Direction) -> Direction:
    DIRECTIONS[function.__name__.rstrip("_")] = function
    return function


def type_(run: Playtest, who: str, line: str) -> None:
    player = run.lead = run.player(who)
    if not player.connected:
        raise ValueError(f"{player.name} is not connected; add 'reconnect' above")
    run.begin_action()
    player.types(line)


@direction
def player(run: Playtest, who: str, text: str) -> None:
    name, _, callings = text.replace(",", " ").partition(" ")
    known = {id_: id_ for id_ in (*run.atlas.apprenticeships, *run.atlas.backgrounds)}
    run.begin_action()
    run.enter(name, *(_one_of(word, known) for word in callings.lower().split() if word != "as"))


@direction
def at(run: Playtest, who: str, text: str) -> None:
    room = run.names.resolve(text, ("room",))
    run.player(who)
    run.begin_action()
    run.arrange(who, lambda turn: movement.carry_off(turn, room))


@direction
def skill(run: Playtest, who: str, text: str) -> None:
    """Characteristics too: `skill lockpicking 60, strength 16`."""
    scores: dict[str, int] = {}
    for part in _parts(text):
        name, _, score = part.rpartition(" ")
        if not name:
            raise ValueError("write a skill and its score, such as 'skill climbing 60'")
        name = name.strip()
        key = name if name in list(Characteristic) else run.names.resolve(name, ("skill",))
        scores[key] = _number(score, 1, prs.DIE)

    def train(turn: Turn) -> None:
        for key, score in scores.items():
            if key in list(Characteristic):
                setattr(turn.player, key, score)
            else:
                turn.player.skills = {**turn.player.skills, key: score}

    run.arrange(who, train)


@direction
def carry(run: Playtest, who: str, text: str) -> None:
    """`carry rope, 2 fine lockpick`, or `carry nothing`."""
    if text.lower() == "nothing":
        return run.arrange(who, _empty_hands)
    things: list[tuple[str, Tier | None]] = []
    for part in _parts(text):
        *before, name = part.split() or [""]
        count = _number(before.pop(0), 1, MOST_GIVEN) if before and before[0].isdigit() else 1
        grade = _one_of(" ".join(before), GRADES) if before else None
        things += [(run.names.resolve(name, ("item",)), grade)] * count
    return run.arrange(
        who, lambda t: [stock.make(t.world, kind, t.actor.id, grade) for kind, grade in things]
    )


def _empty_hands(turn: Turn) -> None:
    for item in turn.player.carried:
        stock.destroy(item)


@direction
def role(run: Playtest, who: str, text: str) -> None:
    run.host.set_role(run.player(who).name, _one_of(text, {each.value: each for each in Role}))


@direction
def do(run: Playtest, who: str, text: str) -> None:
    effects = snippet(text, Effects, run.names)
    run.player(who)
    run.begin_action()
    run.marks += 1
    source = f"playtest/{run.marks}"
    run.arrange(who, lambda turn: cue(turn, effects, Cue.for_actor(turn, source, "playtest")))


@direction
def wait(run: Playtest, who: str, text: str) -> None:
    span = _span(text, LONGEST_WAIT)
    run.begin_action()
    run.wait(span)


@direction
def restart(run: Playtest, who: str, text: str) -> None:
    down_for = _span(text.lower().removeprefix("after "), LONGEST_OUTAGE) if text else 0
    run.begin_action()
    run.restart(down_for)


@direction
def disconnect(run: Playtest, who: str, text: str) -> None:
    run.begin_action()
    run.player(who).hangs_up()


@direction
def reconnect(run: Playtest, who: str, text: str) -> None:
    run.begin_action()
    run.player(who).logs_in()


@direction
def finish(run: Playtest, who: str, text: str) -> None:
    """Press, or wait, to the end of an attempt or a fight. It is part of the action before it."""
    player = run.player(who)
    for _ in range(LONGEST_FINISH):
        me = player.character
        if not (me.fighting or attempt_of(me)):
            return
        if me.fighting or stages.is_paced(Turn(me.world, me)):
            run.wait(1)
        else:
            player.types("press")
    raise ValueError(f"it was still going on after {LONGEST_FINISH // 60} minutes")


def _roll(written: str) -> Roll:
    if written.isdigit():
        return _number(written, 1, prs.DIE)
    result: Result = _one_of(written, _RESULTS)
    return result


def _rig(run: Playtest, player: bool, text: str) -> None:
    """The last roll named stands from then on."""
    *first, last = (_roll(part) for part in _parts(text))
    run.dice.next[player].clear()
    run.dice.next[player].extend(first)
    run.dice.usual[player] = last


@direction
def rolls(run: Playtest, who: str, text: str) -> None:
    _rig(run, True, text)


@direction
def foes(run: Playtest, who: str, text: str) -> None:
    _rig(run, False, text)


@direction
def fulfillment(run: Playtest, who: str, text: str) -> None:
    run.dice.hit = _one_of(text.lower().removesuffix(" hit"), {hit.value: hit for hit in Hit})


@direction
def chance(run: Playtest, who: str, text: str) -> None:
    run.dice.lucky = _one_of(text, {"always": True, "never": False})


@direction
def random(run: Playtest, who: str, text: str) -> None:
    run.dice.unrig(_number(text or "0", 0, 10**9 - 1))


def _even(text: str) -> str:
    return " ".join(text.translate(_STRAIGHT).replace("`", "").casefold().split())


def _appears(wanted: str, shown: str) -> bool:
    rest = _even(shown)
    for piece in filter(None, map(_even, wanted.split("..."))):
        _, found, rest = rest.partition(piece)
        if not found:
            return False
    return True


@direction
def see(run: Playtest, who: str, text: str) -> None:
    player = run.player(who)
    if not _appears(text, run.shown(player)):
        raise ValueError(f"{player.name} did not see {quoted(text)}")


@direction
def never(run: Playtest, who: str, text: str) -> None:
    player, text = run.player(who), re.sub("(?i)^see ", "", text)
    if _appears(text, run.shown(player)):
        raise ValueError(f"{player.name} saw {quoted(text)}")


@direction
def expect(run: Playtest, who: str, text: str) -> None:
    denied = text.lower().startswith("not ")
    condition = snippet(text[4:] if denied else text, Condition, run.names)
    me = run.player(who).character
    if holds(me.world, Guarded.model_construct(if_=(condition,)), me) == denied:
        facts = [f"{me.name} is in {me.holder}"]
        for id_ in condition.tracks:
            track = track_for(me.world, id_, me)
            facts.append(f"{id_} " + (f"is at {track.value:g}" if track else "has not begun"))
        raise ValueError(f"{quoted(text)} is not so; {listed(facts)}")
