"""A short run of the simulation whose full figures are in docs/combat.md."""

import math

from tests.combat import simulation as sim
from tests.combat.arena import ANSWERS, Stubborn, Watchful


def test_net_sp_agrees_with_the_exact_odds():
    blows = 600
    for net, (seen, exact) in sim.net_sp(blows).items():
        assert abs(seen - exact) <= 4 * math.sqrt(exact / blows), net


def test_each_stance_is_the_best_answer_to_another():
    for foe, answer in ANSWERS.items():
        assert sim.wins(Stubborn(answer), Stubborn(foe.lower()), 40) > 0.65


def test_the_right_defence_depends_on_the_foe():
    tunnel, no_shield = sim.defences(60, list(sim.SITUATIONS)[-2:]).values()
    assert tunnel["block"] > tunnel["dodge"]
    assert no_shield["dodge"] > no_shield["parry"]


def test_holding_early_is_sometimes_best():
    assert sim.holding(20)["85 against 40"] > 0.2


def test_a_watchful_player_beats_one_who_never_changes_orders():
    for by_defence in sim.watchful_in_duels(50, ["auto"]).values():
        assert by_defence["auto"] >= 0.65


def test_reading_an_npc_beats_ignoring_it():
    assert sim.wins(Watchful(), "drilled", 50) > sim.wins(Stubborn(), "drilled", 50) + 0.2


def test_an_even_fight_lasts_four_to_ten_exchanges():
    for name, (_, median, _) in sim.lengths(21).items():
        assert 4 <= median <= 10, name
