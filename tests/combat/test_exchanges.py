import pytest

from tests.combat.play import (
    BIND,
    GLANCING,
    GRIEVOUS,
    HEAVY,
    HIT,
    MISS,
    OPENING,
    RUINOUS,
    SOLID,
    exchange,
    fighter,
)
from tests.scenario import FAILURE


def test_a_newcomer_who_only_attacks_is_armed_and_told_what_to_do(wilds):
    ada = fighter(wilds, "Ada", carrying=["knife", "sword", "buckler"])
    said = exchange(ada, "attack thug", SOLID, MISS)
    assert "You ready a short sword and a buckler." in said
    assert "You catch the thug's head with the short sword: a Solid Blow (net +3)." in said
    assert "Blades 45: 1, 97 = 3 SP. Parry 40: 97, 97 = 0 SP." in said
    assert "You take the thug's short sword on the shield (net -3)." in said
    assert "(Bold, which Steady answers.)" in said
    assert "In 15 seconds: strike, Steady, Block. 'attack' goes now" in said
    assert ada.prompt == "[fighting] > "


@pytest.mark.parametrize(
    ("rolls", "told", "wounds"),
    [
        (GLANCING, "a Glancing Blow (net +2).", "wounds 1 of 12"),
        (SOLID, "a Solid Blow (net +3).", "wounds 3 of 12"),
        (HEAVY, "a Heavy Blow (net +6). The thug gains momentum.", "stamina 21 of 24, wounds 4"),
        (GRIEVOUS, "a Grievous Blow (net +10). You stagger.", "(-12 to skills), staggered"),
        (RUINOUS, "a Ruinous Blow (net +12).", "You go down."),
        (BIND, "a bind.", "stamina 22 of 24."),
    ],
)
def test_each_blow_has_its_own_consequences(ada, rolls, told, wounds):
    said = exchange(ada, "attack thug", MISS, rolls)
    assert told in said
    assert wounds in said


@pytest.mark.parametrize(
    ("defence", "counter"),
    [
        (
            "block",
            "bash the thug's head with the shield: an Opening (net -5). The thug staggers.",
        ),
        ("parry", "You parry, and riposte to the thug's head: an Opening"),
        ("dodge", "You dodge, and find the gap at the thug's head: an Opening"),
    ],
)
def test_each_defence_has_its_own_opening(wilds, defence, counter):
    ada = fighter(wilds, "Ada", carrying=["sword", "buckler"])
    said = exchange(ada, f"attack thug {defence}", MISS, OPENING)
    assert counter in said
    assert "momentum 1" in said


@pytest.mark.parametrize(
    ("stance", "attack", "defence"),
    [("guarded", 35, 55), ("steady", 45, 45), ("bold", 55, 35), ("reckless", 65, 25)],
)
def test_a_stance_modifies_every_roll(ada, stance, attack, defence):
    ada.types(f"stance {stance}")
    said = exchange(ada, "attack thug", MISS, MISS)
    assert f"Blades {attack}: 97, 97" in said
    assert f"Parry {defence}: 1, 97" in said
    assert "upper hand" not in said  # nobody has had time to read anybody


def test_momentum_is_burnt_for_one_exchange(ada):
    assert "You are not fighting." in ada.types("burn")
    exchange(ada, "attack thug", HEAVY, MISS)
    assert "You have only 1 momentum." in ada.types("burn 2")
    assert "no amount" in ada.types("burn -1")
    assert "Your orders: strike, Steady, Parry, burn 1." in ada.types("burn")
    said = exchange(ada, "attack", MISS, MISS)
    assert "you are Steady and burning 1" in said
    assert "Parry 70:" in said  # and the upper hand
    assert "You have no momentum." in ada.types("burn")


def test_one_word_changes_an_order_and_goes(ada):
    exchange(ada, "attack thug", MISS, MISS)
    said = exchange(ada, "guarded dodge", MISS, MISS)
    assert "Exchange 2: you are Guarded" in said
    assert "Dodge 55:" in said


def test_orders_that_cannot_be_carried_out_are_refused(ada):
    exchange(ada, "attack thug", MISS, MISS)
    assert "You cannot block: you have no shield" in ada.types("block")
    assert "The stances are 'guarded', 'steady', 'bold' and 'reckless'." in ada.types("stance {x}")
    assert "The defences are" in ada.types("defend myself")
    assert "no stance or defence" in ada.types("bold as brass")
    assert "strike, Steady, Parry" in ada.types("fight")


def test_typing_faster_gives_no_more_blows(ada):
    exchange(ada, "attack thug", MISS, MISS)
    assert "Exchange" not in ada.types("attack", "attack", "bold", "attack")
    assert ada.prompt == "[fighting: ready] > "
    ada.game.dice.will_roll(*MISS, *MISS)
    ada.game.wait(3)
    assert ada.news().count("Exchange") == 1


def test_nor_does_starting_a_fresh_fight(wilds):
    ada = fighter(wilds, "Ada", at="perch")
    bram = fighter(wilds, "Bram", at="perch")
    wilds.dice.seed(1)
    while ada.types("attack rat") and ada.character.fighting:
        wilds.wait(3)
    bram.types("duel ada")
    ada.types("consent")
    assert "Exchange" not in bram.types("attack") + ada.types("attack")


def test_silence_keeps_the_last_orders(ada):
    exchange(ada, "attack thug guarded", MISS, MISS)
    ada.game.wait(14)
    assert ada.news() == ""
    ada.game.dice.will_roll(*MISS, *MISS)
    ada.game.wait(1)
    assert "Exchange 2: you are Guarded" in ada.news()


def test_a_fight_with_npcs_can_wait_and_waiting_gains_no_stamina(ada):
    ada.types("set pace wait")
    said = exchange(ada, "attack thug", MISS, MISS)
    assert "stamina 23 of 24" in said
    ada.game.wait(86400)
    assert ada.news() == ""
    assert "stamina 23 of 24" in ada.types("fight")


def test_a_slower_pace_and_a_brief_account(ada):
    ada.types("set pace 60", "set brief on")
    said = exchange(ada, "attack thug", MISS, SOLID)
    assert said.splitlines()[-4:] == [
        "The thug turns your short sword aside (net -3).",
        "The thug catches your head with the short sword: a Solid Blow (net +3).",
        "You: stamina 23 of 24, wounds 3 of 12 (-6 to skills).",
        "The thug: unhurt. Bold.",
    ]
    ada.game.wait(59)
    assert ada.news() == ""


def test_a_fighter_may_be_asked_between_stages_and_holds_alone(ada):
    dice = ada.game.dice
    dice.will_roll(HIT, FAILURE)
    said = ada.types("attack thug, ask")
    assert "Striking at the thug. Stage 1 of 2: rolled 1 against 45" in said
    assert (
        "The thug has 0 SP, and 1 stage to come. Hold now: 60% a Solid Blow, 40% no blow." in said
    )
    assert ada.prompt == "[press/hold] > "
    assert "The exchange is under way" in ada.types("stance bold")
    dice.will_roll(FAILURE, HIT, HIT)  # the thug's second stage, then the first of its blow
    said = ada.types("hold")
    assert "Blades 45: 1, held = 3 SP. Parry 40: 97, 97 = 0 SP." in said
    assert "Parry against the thug. Stage 1 of 2" in said
    dice.will_roll(FAILURE, HIT)
    assert "(net -3)" in ada.types("press")
    assert ada.prompt == "[fighting] > "


def test_silence_at_the_prompt_holds(ada):
    ada.game.dice.will_roll(HIT, FAILURE)
    ada.types("attack thug, ask")
    ada.game.dice.will_roll(FAILURE, HIT, HIT)
    ada.game.wait(60)
    assert "You have waited long enough, and hold." in ada.news()


def test_by_default_a_stage_that_cannot_help_is_not_paid_for(wilds):
    ada = fighter(wilds, "Ada", at="perch", parry=85)
    ada.types("set fighting sparing")
    wilds.dice.will_roll(FAILURE, HIT, FAILURE, FAILURE, HIT, HIT)
    assert "Parry 85: 1, 1, held = 6 SP." in ada.types("attack rat")


def test_wounds_lower_the_skill_and_never_the_stages(wilds):
    ada = fighter(wilds, "Ada", blades=25)
    exchange(ada, "attack thug", MISS, HEAVY)
    assert "Blades 7: 97, 97 = 0 SP." in exchange(ada, "guarded", MISS, MISS)


def test_assessing_gives_exact_odds_and_starts_nothing(ada):
    said = ada.types("assess attack thug")
    assert "If you are Steady, the thug is Steady, and both roll every stage:" in said
    assert "You: Blades 45: 2 stages.\n  Against: Parry 40: 2 stages." in said
    assert "Your defence:" in said
    assert not ada.character.fighting
    assert "Bold +10" in ada.types("assess attack thug bold")
    assert "Your blow:" in ada.types("assess thug")


def test_several_against_one(wilds):
    ada = fighter(wilds, "Ada", at="road")
    wilds.dice.will_roll(FAILURE, HIT, FAILURE, *[FAILURE, HIT, FAILURE] * 2)
    said = ada.types("attack raider")
    assert "A raider joins in against you." in said
    assert "Parry 45:" in said
    assert "Parry 35:" in said
    assert "The first raider (your target): unhurt." in said
    assert "The second raider: unhurt." in said
    ada.types("attack the second raider")
    assert "The second raider (your target)" in ada.types("fight")


def test_an_onlooker_sees_only_what_lands_and_may_join(ada):
    bram = fighter(ada.game, "Bram")
    exchange(ada, "attack thug", SOLID, MISS)
    seen = bram.news()
    assert "Ada catches the thug's head with the short sword: a Solid Blow" in seen
    assert "SP" not in seen
    assert "Ada (fighting)" in bram.types("look")
    assert "You are ready" in exchange(bram, "attack thug")
    assert "Exchange 2" in exchange(ada, "attack", MISS, MISS, MISS)
