"""What each side of the contest is told of it."""

from collections.abc import Iterable, Iterator
from functools import cache

from emberhold.game.attempts import forecast
from emberhold.game.attempts.attempt import Prospect
from emberhold.game.bodies import Body
from emberhold.game.perception import SOMEONE, Sight, allied, company, is_dark
from emberhold.game.stealth.eyes import eye_of
from emberhold.game.stealth.regard import Regard, regard_of
from emberhold.rules import odds
from emberhold.rules.stealth import worst_of
from emberhold.rules.terms import Detection
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

MOST_NAMED = 3  # observers in one line

_MEANING = {
    Detection.GHOST: ("has no trace of you", "have no trace of you"),
    Detection.HIDDEN: ("has not noticed you", "have not noticed you"),
    Detection.SUSPICIOUS: ("senses something amiss", "sense something amiss"),
    Detection.GLIMPSED: ("sees a shape, but not whose", "see a shape, but not whose"),
    Detection.DETECTED: ("has found you out", "have found you out"),
}
_UNEASY = commands_marked("You have a feeling that someone is about. You could `search`.")


@cache
def as_prospect(tier: Detection) -> Prospect:
    return Prospect(tier.step - Detection.SUSPICIOUS.step, tier.label)


def known_regards(hider: Body) -> dict[Body, tuple[Regard, Sight]]:
    """The hider learns nothing of an observer whom they have not noticed in their turn."""
    return {
        body: (regard, seen)
        for body, seen in company(hider)
        if (regard := regard_of(body, hider)) and not allied(body, hider)
    }


def standing(hider: Body, observers: Iterable[Body], choices: bool = True) -> str:
    """A line for each tier that these observers are at, and what can be done about it."""
    assert hider.cover is not None
    known = known_regards(hider)
    names: dict[Detection, list[str]] = {tier: [] for tier in reversed(Detection)}
    for observer in (each for each in observers if each in known):
        regard, seen = known[observer]
        names[regard.tier].append(f"{_named(observer, seen)} ({hider.cover - regard.points:+})")
    lines = [_tier_line(tier, who) for tier, who in names.items() if who]
    if choices and any(who for tier, who in names.items() if tier.unsettled):
        lines.append(_choices(hider, {b: r for b, (r, _) in known.items() if r.tier.unsettled}))
    return "\n".join(lines)


def second_look(hider: Body, lookers: Iterable[Body], moved: list[Body]) -> str:
    """Only what has changed is told in full. The odds were shown when the looking began."""
    known = known_regards(hider)
    lines = [standing(hider, moved, choices=False)]
    if same := [each for each in lookers if each in known and each not in moved]:
        names = few([_named(each, known[each][1]) for each in same])
        bonus = (
            max(known[each][0].checks for each in same) * hider.world.rules.stealth.recheck_bonus
        )
        look, be = ("look", "are") if same[1:] else ("looks", "is")
        lines.append(f"{words.capital(names)} {look} again, at {bonus:+}, and {be} no wiser.")
    if any(known[each][0].tier.unsettled for each in moved if each in known):
        lines.append(commands_marked("Keep `still` and see the odds, `reposition`, or `go loud`."))
    return "\n".join(filter(None, lines))


def _named(observer: Body, seen: Sight) -> str:
    return observer.called(True) if seen is Sight.CLEAR else SOMEONE


def _tier_line(tier: Detection, who: list[str]) -> str:
    style = Style.GOOD if tier.unnoticed else Style.NOTICE if tier.unsettled else Style.BAD
    return f"{style(tier.label)}: {few(who)} {_MEANING[tier][len(who) > 1]}."


def few(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return words.listed([*names[:MOST_NAMED], f"{more} others"] if more > 1 else names)


def _choices(hider: Body, unsettled: dict[Body, Regard]) -> str:
    assert hider.cover is not None
    world, rules = hider.world, hider.world.rules.stealth
    due = min(regard.next_check for regard in unsettled.values())
    bonuses = {
        body: (regard.checks + 1) * rules.recheck_bonus
        for body, regard in unsettled.items()
        if regard.checks < rules.rechecks
    }
    wait = words.duration(due - world.now)
    if bonuses:
        eyes = [eye_of(body, bonus) for body, bonus in bonuses.items()]
        worst = worst_of(world.rules.prs, rules, hider.cover, (), tuple(eyes))
        ends = odds.grouped(worst, lambda t: as_prospect(Detection.HIDDEN if t.unnoticed else t))
        still = f"another look in {wait}, at {max(bonuses.values()):+}: {forecast.spread(ends)}"
    else:
        still = f"they give up in {wait}"
    return commands_marked(f"Keep `still` ({still}), `reposition`, or `go loud`.")


def impression(hider: Body, old: Detection, new: Detection, doing: str) -> Iterator[str]:
    """What an observer makes of a change. Of one who stays unnoticed, that is nothing."""
    name = SOMEONE if is_dark(hider.world, hider.room) else hider.called()
    if new is Detection.DETECTED:
        yield f"You {'see' if old is new else 'spot'} {name} {doing}."
        return
    if old is Detection.DETECTED and new is not Detection.GHOST:
        yield f"You lose sight of {name}."
    if new is Detection.GLIMPSED:
        yield f"You glimpse a shape {doing}, but cannot tell whose."
    elif new is Detection.SUSPICIOUS:
        yield "The shape is gone. " + _UNEASY if old is Detection.GLIMPSED else _UNEASY
    elif old.unsettled:
        yield "Whatever you noticed, there is no sign of it now."
