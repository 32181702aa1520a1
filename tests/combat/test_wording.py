"""The other ways in which players say what they mean in and around a fight."""

from tests.combat.play import BIND, MISS, RUINOUS, SOLID, exchange, fighter
from tests.combat.worlds import WILDS


def test_a_friend_is_assisted_by_name_or_by_a_bare_attack(wilds):
    ada, bram, cora = (fighter(wilds, name, at="ford") for name in ("Ada", "Bram", "Cora"))
    assert bram.types("assist ada") == "Ada is not fighting."
    ada.types("say leaky")
    assert "You attack the ferryman!" in bram.types("assist ada")
    assert "You attack the ferryman!" in cora.types("assist")


def test_nobody_assists_in_a_duel(ada):
    bram, cora = fighter(ada.game, "Bram"), fighter(ada.game, "Cora")
    ada.types("duel bram")
    bram.types("consent")
    assert cora.types("assist ada") == "Nobody can join in a duel."


def test_the_fallen_are_looted(ada):
    exchange(ada, "backstab thug", RUINOUS)
    assert "lies on the ground" in ada.types("get all from corpse")
    assert ada.types("get pelt from crate") == 'You see no "crate" here.'
    assert ada.types("loot thug") == "You pick up a wolf pelt."


def test_wounds_are_counted_and_run_flees(ada):
    assert ada.types("hp") == "Stamina 24 of 24. No wounds."
    exchange(ada, "attack thug", MISS, SOLID)
    assert "Wounds 3 (you fall at 12), and -6 to every skill." in ada.types("wounds")
    assert ada.types("run").startswith("You are ready: flee")
    ada.types("yield")
    assert ada.types("run to glade").startswith("Glade\n")


def test_everything_is_worn_at_once_and_a_weapon_sheathed(wilds):
    ada = fighter(wilds, "Ada", carrying=["sword", "buckler", "jerkin", "rope"])
    said = ada.types("wear all")
    assert said == "You put on a leather jerkin.\nYou ready a short sword and a buckler."
    assert ada.types("wear all") == "You carry nothing more to wield or wear."
    assert ada.types("sheathe") == "You put away the short sword."


def test_a_remedy_may_be_eaten(wilds):
    ada = fighter(wilds, "Ada", carrying=["tonic"])
    exchange(ada, "attack thug", BIND, BIND)
    assert ada.types("chew tonic").startswith("You use a tonic.")
    assert ada.types("drink water").startswith("Nobody goes thirsty")


def test_sparring_is_a_fight_with_an_npc_and_a_duel_with_a_player(ada):
    fighter(ada.game, "Bram")
    assert ada.types("spar with bram") == "You offer Bram a duel."
    assert "You attack the thug!" in exchange(ada, "spar thug", BIND, BIND)


def test_a_person_may_have_a_natural_weapon(game):
    world = WILDS.replace("gear: [sword], loot", "natural: knuckles, person: true, loot")
    said = exchange(fighter(game.world(world), "Ada"), "attack thug", SOLID, SOLID)
    assert "with their knuckles" in said
    assert " its " not in said


def test_a_foe_is_sized_up_in_a_sentence(ada):
    assert ada.types("consider thug").startswith("It looks an even match.")
    master = fighter(ada.game, "Bram", blades=90, parry=90)
    assert master.types("consider thug").startswith("This should be easy.")
    novice = fighter(ada.game, "Cora", carrying=[], brawling=10, dodge=10)
    assert novice.types("consider thug").startswith("You would very likely be beaten.")


def test_one_who_flees_goes_guarded_and_keeps_their_stance_for_later(ada):
    exchange(ada, "attack thug reckless", BIND, BIND)
    assert ada.types("flee south") == "You are ready: flee south, Guarded, Parry."
    assert ada.types("attack") == "You are ready: strike, Reckless, Parry."


def test_stopping_what_is_no_attempt_names_the_right_command(ada):
    assert ada.types("stop following") == "You have no attempt to stop."
    ada.types("rest")
    assert ada.types("stop resting") == "To get up, 'stand'."
    exchange(ada, "attack thug", BIND, BIND)
    assert ada.types("stop fighting") == "To get out of a fight, 'flee' or 'yield'."
