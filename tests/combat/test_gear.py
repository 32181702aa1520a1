import pytest

from emberhold.rules.terms import Tier
from tests.combat.play import GLANCING, GRIEVOUS, HIT, MISS, OPENING, SOLID, exchange, fighter
from tests.scenario import FAILURE, FUMBLE


def test_wielding_wearing_and_removing(wilds):
    ada = fighter(wilds, "Ada", carrying=["sword", "buckler", "greataxe", "jerkin", "rope"])
    ada.types("wield sword", "wear buckler", "put on jerkin")
    assert "a short sword (wielded)\n  a buckler (worn)" in ada.types("inventory")
    assert "Light armour: -10 to attacks on you, -5 to Dodge" in ada.types("equipment")
    assert "You put away the short sword and the buckler." in ada.types("wield axe")
    assert "no weapon, shield or armour" in ada.types("wield rope")
    assert "already" in ada.types("wear jerkin")
    ada.types("remove all")
    assert "You wield and wear nothing." in ada.types("eq")


@pytest.mark.parametrize(
    "lines", [("drop sword", "get sword"), ("put sword in satchel", "get sword from satchel")]
)
def test_what_leaves_the_hand_is_no_longer_wielded(wilds, lines):
    ada = fighter(wilds, "Ada", carrying=["sword", "satchel"])
    ada.types("wield sword", *lines)
    assert "wielded" not in ada.types("inventory")


def test_quality_counts_for_weapon_shield_and_armour(wilds):
    kit = [("sword", Tier.MASTERWORK), ("buckler", Tier.FINE), ("jerkin", Tier.CRUDE)]
    ada = fighter(wilds, "Ada", carrying=[*kit, ("mail", Tier.FINE)])
    ada.types("wear jerkin")
    said = ada.types("assess attack thug block")
    assert "Blades 45, masterwork tool +10, a start of +1 SP" in said
    assert "Block 45, fine tool +5" in said
    assert "their armour" not in said
    ada.types("wear mail")
    said = ada.types("assess attack thug dodge")
    assert "their armour -15" in said
    assert "armour -15: 2 stages" in said


def test_mail_stops_a_glancing_blow(wilds):
    ada = fighter(wilds, "Ada", carrying=["sword", "mail"])
    ada.types("wear mail")
    said = exchange(ada, "attack thug", MISS, GLANCING)
    assert "Your armour holds." in said
    assert "wounds" not in said
    assert "Not in the middle of a fight." in ada.types("remove mail")


def test_using_the_hands_in_a_fight_takes_the_place_of_a_blow(wilds):
    ada = fighter(wilds, "Ada", carrying=["sword", "knife", "rations"])
    exchange(ada, "attack thug", MISS, MISS)
    assert "no time to eat" in ada.types("eat")
    assert "That takes the place of your next blow." in ada.types("wield knife")
    assert "no more than defend yourself" in ada.types("wield sword")
    assert "Blades 45" not in exchange(ada, "attack", MISS)


def test_a_bow_gets_a_free_shot_and_runs_out_by_a_countdown_die(wilds):
    ada = fighter(wilds, "Ada", carrying=["sword", "bow", "arrows"])
    said = exchange(ada, "shoot thug", SOLID, [1])
    assert "Bows 45: 1, 97 = 3 SP. Dodge 40" in said
    assert "d10 becomes d8" in said
    assert "The thug closes in on you." in said
    assert "nothing" not in said
    assert "no weapon in hand to parry with" in ada.types("parry")
    assert "hard pressed -10" in ada.types("assess shoot")
    for _ in range(3):
        said = exchange(ada, "shoot", MISS, MISS, [1])
    assert "That was the last of the quiver of arrows." in said
    said = exchange(ada, "attack", MISS, MISS)
    assert "You have nothing left to shoot.\nYou ready a short sword." in said
    assert "no arrows" in ada.types("shoot")


def test_a_shield_arm_is_jarred_by_a_weighty_blow(wilds):
    ada = fighter(wilds, "Ada", carrying=["sword", "buckler"])
    ada.types("north")
    assert "stamina 19 of 24" in exchange(ada, "block", OPENING, MISS)


@pytest.fixture
def hurt(ada):
    """At camp, with six boxes of wounds."""
    exchange(ada, "attack thug", MISS, GRIEVOUS)
    ada.types("yield")
    ada.game.wait(240)
    return ada


def test_a_healer_has_one_try_at_each_hurt(hurt):
    game, bram = hurt.game, hurt.game.player("Bram", medicine=40)
    game.dice.will_roll(HIT)
    assert "Hold now and you clear 2 boxes." in bram.types("treat ada")
    game.dice.will_roll(HIT)
    bram.types("press")
    assert "2 of 6 left" in hurt.news()
    assert "You have done all you can." in bram.types("treat ada")
    assert "You have no hurts to tend." in bram.types("treat me")
    game.dice.will_roll(FUMBLE)
    said = hurt.types("treat me")
    assert "your own hurts -10" in said
    assert "3 of 6 left" in said


def test_a_patient_who_walks_off_ends_the_treatment(hurt):
    bram = hurt.game.player("Bram", medicine=40)
    hurt.game.dice.will_roll(FAILURE)
    bram.types("treat ada")
    hurt.types("west")
    assert "Your patient is gone." in bram.types("press")


@pytest.mark.parametrize(
    ("grade", "left", "refusal"),
    [(Tier.CRUDE, "4 of 6", "still at work"), (Tier.FINE, "sound again", "Ada has no need")],
)
def test_a_remedy_does_more_the_better_it_is(hurt, grade, left, refusal):
    bram = hurt.game.player("Bram", carrying=[("salve", grade), "salve"])
    assert "You have no need of it." in bram.types("apply 1.salve")
    bram.types("apply 1.salve to ada")
    assert left in hurt.news()
    assert refusal in bram.types("use salve on ada")
    assert "a pot of salve" in bram.types("inventory")
