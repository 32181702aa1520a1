"""`emberhold odds`: the same figures as a table for people and as data for scripts."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from emberhold.app.failure import Failure
from emberhold.rules.odds import Odds, fulfillment_odds, grouped, percent, totals
from emberhold.rules.prs import DIE, effective, rank_of, stages_for, tier_of
from emberhold.rules.rulebook import Prs, Rules, Tracks
from emberhold.rules.terms import Hit, Tier
from emberhold.rules.tracks import outcome_of
from emberhold.text.words import counted

_HITS = {Hit.STRONG: "Strong hit", Hit.WEAK: "Weak hit", Hit.MISS: "Miss"}
_LONGEST_BAR = 30


class Report(NamedTuple):
    text: str
    data: dict[str, object]


def report(rules: Rules, skill: int | None, against: int | None, progress: float | None) -> Report:
    if progress is not None:
        if skill is not None or against is not None:
            raise Failure("--progress is a roll of its own; give it without --skill or --against.")
        if not 0 <= progress <= rules.tracks.full:
            raise Failure(f"--progress must be from 0 to {rules.tracks.full}, not {progress:g}.")
        return _fulfillment(rules.tracks, progress)
    if skill is None:
        raise Failure("Give --skill N for an attempt or a contest, or --progress P for a track.")
    for flag, value in (("--skill", skill), ("--against", against)):
        if value is not None and not 0 <= value <= DIE:
            raise Failure(f"{flag} is a percentage from 0 to {DIE}, not {value}.")
    return _attempt(rules.prs, skill) if against is None else _contest(rules, skill, against)


def _attempt(prs: Prs, skill: int) -> Report:
    odds = totals(prs, _stages(prs, skill))
    reached = grouped(odds, lambda total: tier_of(prs, total))
    tiers = {tier: reached.get(tier, Fraction()) for tier in Tier}
    parts = (
        f"Skill {_describe(prs, skill)}, with every stage rolled.",
        _ladder("Tier", {tier.label: share for tier, share in tiers.items()}),
        _ladder("SP", {str(total): share for total, share in odds.items()}),
    )
    data = {"stages": stages_for(prs, skill), "totals": _numbers(odds), "tiers": _numbers(tiers)}
    return Report("\n\n".join(parts), data)


def _contest(rules: Rules, skill: int, against: int) -> Report:
    prs = rules.prs
    odds = totals(prs, _stages(prs, skill), _stages(prs, against))
    outcomes = grouped(odds, lambda net: outcome_of(rules.tracks, net))
    signs = grouped(odds, lambda net: (net > 0) - (net < 0))
    ahead, level, behind = (percent(signs.get(sign, Fraction())) for sign in (1, 0, -1))
    parts = (
        f"Skill {_describe(prs, skill)} against {_describe(prs, against)}.\n"
        f"With every stage rolled: ahead {ahead}, level {level}, behind {behind}.",
        _ladder("Outcome", {outcome.label: share for outcome, share in outcomes.items()}),
        _ladder("Net SP", {f"{net:+}" if net else "0": share for net, share in odds.items()}),
    )
    data = {
        "stages": stages_for(prs, skill),
        "against_stages": stages_for(prs, against),
        "totals": _numbers(odds),
        "outcomes": _numbers(outcomes),
    }
    return Report("\n\n".join(parts), data)


def _fulfillment(tracks: Tracks, progress: float) -> Report:
    odds = fulfillment_odds(tracks, progress)
    parts = (
        f"The fulfillment roll (d{tracks.die}) at progress {progress:g} of {tracks.full}.",
        _ladder("Result", {_HITS[hit]: odds[hit] for hit in Hit}),
    )
    return Report("\n\n".join(parts), {hit: float(share) for hit, share in odds.items()})


def _stages(prs: Prs, skill: int) -> list[int]:
    return [skill] * stages_for(prs, skill)


def _describe(prs: Prs, skill: int) -> str:
    facts = [rank_of(prs, skill).label, counted(stages_for(prs, skill), "stage")]
    if effective(prs, skill) != skill:
        facts.append(f"rolls as {effective(prs, skill)}")
    return f"{skill} ({', '.join(facts)})"


def _numbers(odds: Odds[Any]) -> dict[str, float]:
    return {str(value): float(share) for value, share in odds.items()}


def _ladder(heading: str, odds: Odds[str]) -> str:
    """Rows run from worst to best. The likeliest has the longest bar."""
    rows: list[Sequence[str]] = [(heading, "Chance", "This or better", "")]
    left, likeliest = Fraction(1), max(odds.values())
    for name, share in odds.items():
        rows.append((name, percent(share), percent(left), _bar(share / likeliest)))
        left -= share
    width = max(len(row[0]) for row in rows)
    lines = (
        f"{name:<{width}}  {chance:>10}  {rest:>14}  {bar}" for name, chance, rest, bar in rows
    )
    return "\n".join(line.rstrip() for line in lines)


def _bar(share: Fraction) -> str:
    """In plain ASCII, which every terminal and every pipe can carry."""
    return "#" * round(share * _LONGEST_BAR) or "." * (share > 0)
