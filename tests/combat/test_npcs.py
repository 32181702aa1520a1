import pytest

from emberhold.content.reader import BadWorld
from tests.combat.play import HEAVY, HIT, MISS, SOLID, exchange, fighter
from tests.combat.worlds import WILDS
from tests.scenario import CRITICAL, FAILURE, SUCCESS

MISSES_A_NOVICE = [FAILURE, HIT, FAILURE]  # two stages against one, whichever strikes


def test_the_peaceful_and_the_sheltered_cannot_be_attacked(ada):
    assert "You have no quarrel with the pedlar." in ada.types("attack pedlar")
    assert "That is you." in ada.types("attack me")
    ada.types("south")
    assert "nobody here to fight" in ada.types("attack")
    ada.types("west")
    assert "Nobody fights here." in ada.types("kill thug")


def test_a_hostile_npc_attacks_and_gives_its_tell_first(ada):
    said = ada.types("north")
    assert "The grey wolf attacks you!" in said
    assert "The grey wolf lays its ears flat. (Reckless, which Guarded answers.)" in said
    said = exchange(ada, "guarded parry", MISS, MISS)
    assert "You have the upper hand." in said
    assert "Parry 50:" in said  # Guarded, the upper hand, and a weighty blow


def test_a_tight_place_hampers_dodging(ada):
    ada.types("north")
    assert "no room -20" in ada.types("assess attack dodge")


def test_an_unwatchful_player_gets_the_tell_but_not_its_name(wilds):
    ada = fighter(wilds, "Ada", awareness=10)
    said = ada.types("north")
    assert "lays its ears flat.\n" in said
    assert "the grey wolf is Steady" in ada.types("assess attack")


def test_a_hurt_npc_calls_its_allies_who_later_go_home(ada):
    ada.types("north")
    said = exchange(ada, "attack", MISS, SOLID)
    assert "The grey wolf calls to its kind!\nA cub arrives from below." in said
    ada.types("yield")
    ada.game.wait(121)
    assert "A cub is here." in fighter(ada.game, "Bram", at="burrow").types("look")


def test_a_cunning_npc_answers_a_stance_that_is_kept(wilds):
    ada = fighter(wilds, "Ada", at="ford")
    exchange(ada, "attack duellist bold", MISS, MISS)
    assert "(Steady, which Reckless answers.)" in exchange(ada, "attack", MISS, MISS)


@pytest.mark.parametrize(("awareness", "sees_through"), [(24, False), (60, True)])
def test_only_a_sharp_eye_sees_through_a_feint(game, awareness, sees_through):
    game.world(WILDS, settings="[rules.combat.tempers.cunning]\nfeints = 1")
    ada = fighter(game, "Ada", at="ford", awareness=awareness)
    said = exchange(ada, "attack duellist", MISS, MISS)
    assert "circles at an even pace" in said
    assert ("A feint: really Guarded" in said) == sees_through


def test_an_npc_shows_that_it_will_burn_momentum(ada):
    assert "about to burn 1 momentum" in exchange(ada, "attack thug", MISS, HEAVY)
    assert "the thug is Bold and burning 1" in exchange(ada, "attack", MISS, MISS)


def test_a_trigger_can_set_even_the_peaceful_on_a_player(wilds):
    ada = fighter(wilds, "Ada", at="ford")
    assert "The ferryman attacks you!" in ada.types("say your boat is leaky")


def test_being_attacked_means_hold(game):
    game.world("""
        start: bank
        rooms:
          bank: {name: Bank, description: Mud., patches: [cress], npcs: [otter]}
        items: {cress: {name: cress}}
        npcs: {otter: {name: otter, natural: teeth}}
        triggers: {bite: {when: {say: shoo}, do: {attack: otter}}}
    """)
    ada = game.player("Ada", herbalism=60)
    game.dice.will_roll(SUCCESS)
    ada.types("gather cress")
    said = ada.types("say shoo")
    assert said.index("You gather") < said.index("The otter attacks you!")


def test_a_blow_from_hiding_is_an_ambush(wilds):
    ada = fighter(wilds, "Ada", at="camp", stealth=90)
    wilds.dice.seed(3)
    wilds.dice.will_roll(CRITICAL)
    ada.types("sneak north, press")
    assert "ambush +20" in ada.types("assess attack thug")
    wilds.dice.will_roll(*MISS)
    said = ada.types("attack thug")
    assert "You burst from hiding!" in said
    assert "Blades 65: 97, 97 = 0 SP. Parry 20:" in said
    assert said.count(" SP. ") == 1  # it does not strike back


def test_a_combat_goal_ends_the_fight_by_the_fulfillment_roll(wilds):
    ada = fighter(wilds, "Ada", at="road")
    fells = [HIT, FAILURE, FAILURE]
    said = exchange(ada, "attack raider", fells, MISSES_A_NOVICE)
    assert "You take on Drive Off the Raiders" in said
    assert "3 of 10" in said
    said = exchange(ada, "attack", fells)
    assert "There are more where that one came from." in said
    assert "within reach" in said
    ada.types("fulfill")
    wilds.dice.will_roll(1)
    said = ada.types("fulfill now")
    assert "The raider turns tail, and is gone.\nThe wagoner cheers.\nThe fight is over." in said
    wilds.wait(1800)
    assert "Two raiders are here." in ada.types("look")


def test_what_is_being_protected_suffers_when_an_exchange_goes_badly(wilds):
    ada = fighter(wilds, "Ada", at="road")
    said = exchange(ada, "attack raider", *[MISSES_A_NOVICE] * 3)
    assert "Wagon Plundered" in said
    assert "1 of 6" in said


@pytest.mark.parametrize(
    ("section", "complaint"),
    [
        ("npcs: {x: {name: x, hostile: true}}", "needs a temper"),
        ("npcs: {x: {name: x, temper: feirce}}", "did you mean 'fierce'"),
        ("npcs: {x: {name: x, gear: [swrod]}}", "did you mean 'sword'"),
        ("items: {x: {name: x, heft: heavy}}", "this is no weapon"),
        ("items: {x: {name: x, shield: true, armour: light}}", "only one of them"),
    ],
)
def test_a_builder_is_told_what_is_wrong(game, section, complaint):
    with pytest.raises(BadWorld, match=complaint):
        game.world(f"start: a\nrooms: {{a: {{name: A, description: B.}}}}\n{section}")
