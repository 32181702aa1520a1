"""The figures in docs/combat.md: `python -m tests.combat.simulation [TABLE...]`."""

import re
import statistics
import sys
from collections import Counter

from emberhold.app.settings import load_settings
from emberhold.rules import odds
from tests.combat.arena import TEMPERS, Arena, Stubborn, Watchful

SEED = 1
FIGHTS = 400
STANCES = ("guarded", "steady", "bold", "reckless")
DEFENCES = ("block", "parry", "dodge")
RANKS = {"Novice": 24, "Apprentice": 40, "Journeyman": 60, "Master": 85}

# Ada's gear, her foe's, the place, and the defences that are open to her there.
ARMED, AXE, BOW = ("sword", "buckler"), ("greataxe",), ("bow", "arrows", "arrows")
SITUATIONS = {
    "sword and shield, against the same": (ARMED, ARMED, "field", DEFENCES),
    "sword and shield, against a bow": (ARMED, BOW, "field", ("block", "dodge")),
    "sword and shield, against a felling axe": (ARMED, AXE, "field", DEFENCES),
    "the same, in a tunnel": (ARMED, AXE, "tunnel", DEFENCES),
    "sword alone, against a felling axe": (("sword",), AXE, "field", ("parry", "dodge")),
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
    found = {}
    for name in situations:
        own, theirs, room, usable = SITUATIONS[name]
        found[name] = dict.fromkeys(DEFENCES, "-")
        for how in usable:
            found[name][how] = wins(
                Stubborn(defence=how, gear=own), Stubborn(gear=theirs), fights, room
            )
    return found


def holding(fights):
    """The share of Ada's contests in which `wise` holds: the next stage could do her no good."""
    found = {}
    for own, foe in ((55, 55), (55, 24), (85, 40)):
        name = f"{own} against {foe}"
        ada, bram = Stubborn(holding="wise", skill=own), Stubborn(holding="press", skill=foe)
        text = "\n".join(bout.text for bout in Arena(ada, bram, SEED).bouts(fights))
        found[name] = text.count(", held = ") / text.count(" SP. ")
    return found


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


def _net_sp_table(fights):
    shares = net_sp(10 * fights)
    means = [sum(net * pair[i] for net, pair in shares.items()) for i in (0, 1)]
    gap = max(abs(seen - exact) for seen, exact in shares.values())
    row = {"mean": f"{means[0]:.2f}", "exact mean": f"{means[1]:.2f}", "widest gap": f"{gap:.2%}"}
    return {f"{10 * fights} blows": row}


def _lengths_table(fights):
    spans = lengths(fights).items()
    return {
        n: {"median": f"{m:g}", "four in five": f"{a:.0f} to {z:.0f}"} for n, (a, m, z) in spans
    }


TABLES = {
    "net": _net_sp_table,
    "stances": stances,
    "defences": lambda fights: defences(3 * fights),
    "holding": lambda fights: {n: {"held": share} for n, share in holding(fights // 2).items()},
    "duels": lambda fights: watchful_in_duels(fights // 2),
    "npcs": lambda fights: against_npcs(fights // 4),
    "lengths": lambda fights: _lengths_table(fights // 2),
}

if __name__ == "__main__":
    for title in sys.argv[1:] or TABLES:
        _table(title, TABLES[title](FIGHTS))
