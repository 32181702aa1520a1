"""The figures in docs/combat.md: `python -m tests.combat.simulation [FIGHTS]`."""

import re
import statistics
import sys
from collections import Counter
from dataclasses import replace

from emberhold.app.settings import load_settings
from emberhold.rules import odds
from tests.combat.arena import TEMPERS, Arena, Stubborn, Watchful

SEED = 1
STANCES = ("guarded", "steady", "bold", "reckless")
DEFENCES = ("block", "parry", "dodge")
RANKS = {"Novice": 24, "Apprentice": 40, "Journeyman": 60, "Master": 85}

# Ada has a sword, a shield and the same skill in every defence.
SITUATIONS = {
    "a sword": (Stubborn(), "field"),
    "a bow": (Stubborn(gear=("bow", "arrows", "arrows", "sword")), "field"),
    "a felling axe": (Stubborn(gear=("greataxe",)), "field"),
    "a felling axe, in a tunnel": (Stubborn(gear=("greataxe",)), "tunnel"),
}


def wins(ada, foe, fights, room="field"):
    return statistics.fmean(bout.won for bout in Arena(ada, foe, SEED, room).bouts(fights))


def net_sp(blows):
    """The first blow, Steady at 55 on a Guarded parry at 40: (seen, exact) shares by Net SP."""
    arena = Arena(Stubborn(holding="press"), Stubborn("guarded", "parry", "press", 40), SEED)
    dice = re.compile(r"Blades 55: .* = (-?\d+) SP. Parry 50: .* = (-?\d+) SP")
    totals = (dice.search(arena.fight(1).text).groups() for _ in range(blows))
    seen = Counter(int(own) - int(other) for own, other in totals)
    exact = odds.totals(load_settings().rules.prs, [55] * 3, [50] * 2)
    return {net: (seen[net] / blows, float(exact.get(net, 0))) for net in sorted({*exact, *seen})}


def stances(fights):
    """Wins by the foe's stance, then by Ada's."""
    return {
        foe: {own: wins(Stubborn(own), Stubborn(foe), fights) for own in STANCES} for foe in STANCES
    }


def defences(fights, situations=SITUATIONS):
    return {
        name: {
            how: wins(Stubborn(defence=how), SITUATIONS[name][0], fights, SITUATIONS[name][1])
            for how in DEFENCES
        }
        for name in situations
    }


def holding(fights):
    """Wins against the same fighter who always presses."""
    styles = {
        "sword and shield": Stubborn(),
        "felling axe, dodging": Stubborn(defence="dodge", gear=("greataxe",)),
        "Masters, dodging": Stubborn(defence="dodge", skill=85),
    }
    return {
        name: wins(style, replace(style, holding="press"), fights) for name, style in styles.items()
    }


def watchful_in_duels(fights, how=DEFENCES):
    return {s: {d: wins(Watchful(), Stubborn(s, d), fights) for d in how} for s in STANCES}


def against_npcs(fights):
    styles = {"watchful": Watchful(), **{stance: Stubborn(stance) for stance in STANCES}}
    return {t: {name: wins(style, t, fights) for name, style in styles.items()} for t in TEMPERS}


def lengths(fights):
    """Exchanges in even fights, as (tenth, median, ninetieth) percentiles."""
    pairs = {rank: (Stubborn(skill=skill), Stubborn(skill=skill)) for rank, skill in RANKS.items()}
    pairs |= {f"a {temper} NPC": (Stubborn(), temper) for temper in TEMPERS}
    found = {}
    for name, (ada, foe) in pairs.items():
        tenths = statistics.quantiles(
            (b.exchanges for b in Arena(ada, foe, SEED).bouts(fights)), n=10
        )
        found[name] = tenths[0], tenths[4], tenths[8]
    return found


def _table(title, rows):
    print(f"\n| {title} | {' | '.join(next(iter(rows.values())))} |")
    print("|---" * (1 + len(next(iter(rows.values())))) + "|")
    for name, row in rows.items():
        cells = (cell if isinstance(cell, str) else f"{cell:.0%}" for cell in row.values())
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main(fights=1000):
    shares = net_sp(10 * fights)
    means = [sum(net * pair[i] for net, pair in shares.items()) for i in (0, 1)]
    gap = max(abs(seen - exact) for seen, exact in shares.values())
    print(
        f"Mean Net SP {means[0]:.2f}, exactly {means[1]:.2f}; the widest gap in a share is {gap:.2%}."
    )
    _table("foe's stance", stances(fights))
    _table("foe has", defences(fights))
    _table("both have", {name: {"sparing wins": won} for name, won in holding(fights).items()})
    _table("stubborn foe", watchful_in_duels(fights))
    _table("NPC's temper", against_npcs(fights))
    spans = lengths(fights).items()
    _table(
        "even fight",
        {n: {"median": f"{m:g}", "four in five": f"{a:g} to {z:g}"} for n, (a, m, z) in spans},
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
