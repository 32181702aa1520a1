import pytest

from emberhold.rules.terms import Tier
from tests.crafts.workshop import SMITH_KIT, WORKSHOP
from tests.scenario import CRITICAL, FAILURE, FUMBLE, SUCCESS


def test_a_master_presses_a_masterwork_for_legendary_and_ends_with_fine(shop):
    kit = [("hammer", Tier.MASTERWORK), "tongs", "iron", "iron"]
    ada = shop.player("Ada", smithing=85, carrying=kit)
    shop.dice.will_roll(SUCCESS, CRITICAL, SUCCESS, FUMBLE)

    third = ada.types("forge sword", "press", "press").split("Stage 3 of 4")[1]
    assert "12 in all" in third
    assert "Hold now and the work is Masterwork." in third
    assert "Press (4 stamina): 95% Legendary, 4% no change, 1% Fine (worse)." in third

    last = ada.types("press")
    assert "a critical failure. -1 SP, 11 in all." in last
    assert "You finish a fine iron sword." in last
    pack = ada.types("inventory")
    assert "fine iron sword" in pack
    assert "iron bar" not in pack


@pytest.mark.parametrize(
    ("rolls", "piece"),
    [
        ((FAILURE, FAILURE, FAILURE), "a crude iron sword"),
        ((SUCCESS, FAILURE, FAILURE), "a rough iron sword"),
        ((SUCCESS, SUCCESS, FAILURE), "an iron sword"),
        ((SUCCESS, SUCCESS, SUCCESS), "a fine iron sword"),
        ((CRITICAL, CRITICAL, SUCCESS), "a masterwork iron sword"),
        ((CRITICAL, CRITICAL, CRITICAL), "a legendary iron sword"),
    ],
)
def test_the_tier_is_the_quality(shop, ada, rolls, piece):
    shop.dice.will_roll(*rolls)
    assert f"You finish {piece}" in ada.types("craft sword, press")
    assert piece in ada.types("inventory")


def test_a_catastrophe_ruins_the_materials_and_spares_the_tools(shop, ada):
    shop.dice.will_roll(FUMBLE)
    assert "Hold now and the materials are ruined." in ada.types("make sword")
    assert "The materials are ruined." in ada.types("hold")
    pack = ada.types("inventory")
    assert "iron" not in pack
    assert "hammer" in pack


def test_bystanders_see_the_work_but_not_the_dice(shop, ada):
    bram = shop.player("Bram")
    shop.dice.will_roll(SUCCESS)
    ada.types("craft sword", "hold")
    seen = bram.news()
    assert "Sparks fly from Ada's hammer." in seen
    assert "Ada finishes a rough iron sword." in seen
    assert "rolled" not in seen


def test_all_that_is_missing_is_named_before_any_roll(shop):
    ada = shop.player("Ada", at="yard", smithing=10, carrying=["iron", "hammer"])
    assert ada.types("craft sword") == (
        "To make an iron sword you need an anvil to work at, a pair of tongs and "
        "two iron bars (you have one)."
    )
    assert "you need Smithing 25 and an anvil" in ada.types("craft iron lock")
    assert 'You know no recipe for "moon".' in ada.types("craft moon")
    assert "you need room to carry it" in ada.types("craft millstone")
    assert "The smith's hammer is no material" in ada.types("craft sword from hammer")


def test_recipes_lists_what_can_be_made_here(ada):
    here = ada.types("recipes")
    assert "iron sword: You can make this now." in here
    assert "pot of salve: You need two sprigs of comfrey or sprigs of yarrow." in here
    assert ada.types("craft") == here
    ada.types("east")
    assert "iron sword" not in ada.types("recipes")
    assert "iron sword: You need an anvil to work at." in ada.types("recipes all")


def test_one_recipe_in_full(ada):
    page = ada.types("recipe lockpicks")
    assert "Makes: three lockpicks." in page
    assert "Each stage: 4 stamina, and after the first a lump of charcoal." in page
    assert "It has nothing left to teach you." in page


def test_assessing_gives_the_exact_odds_and_uses_nothing(shop):
    ada = shop.player("Ada", smithing=85, carrying=SMITH_KIT)
    odds = ada.types("assess craft sword")
    assert "9.7% Legendary, 46.4% Masterwork, 29.6% Fine" in odds
    assert "two iron bars" in ada.types("inventory")


def test_the_best_materials_are_used_unless_others_are_named(shop):
    herbs = [("comfrey", Tier.CRUDE), ("yarrow", Tier.MASTERWORK), ("comfrey", Tier.MASTERWORK)]
    ada = shop.player("Ada", remedies=40, carrying=herbs)
    assert "Remedies 40, materials +10" in ada.types("assess brew salve")
    assert "Remedies 40: 2 stages" in ada.types("assess brew salve from crude comfrey")
    shop.dice.will_roll(48, 48)
    assert "rolled 48 against 50" in ada.types("brew salve")
    assert "rolled 48 against 50" in ada.types("press")
    assert "crude sprig of comfrey" in ada.types("inventory")


def test_further_stages_burn_fuel_or_go_worse(shop):
    ada = shop.player("Ada", smithing=60, carrying=["iron", "charcoal"])
    shop.dice.will_roll(SUCCESS, SUCCESS, SUCCESS)
    assert "Press (4 stamina; a lump of charcoal)" in ada.types("craft lockpick")
    second = ada.types("press")
    assert "against 60" in second
    assert "no lump of charcoal, -20 to skill" in second
    third = ada.types("press")
    assert "against 40" in third
    assert "three fine lockpicks" in third
    assert "charcoal" not in ada.types("inventory")
    assert "fine tool +5" in ada.types("east", "assess pick cashbox")


def test_a_builder_gives_conditions_prose_and_triggers(game):
    secret = """
    flags: {told: character}
    recipes:
      charm:
        name: ember charm
        skill: lore
        makes: test:salve
        materials: test:iron
        hidden: true
        if: {flag: told}
        begin: "{Actor} {hum/hums}."
        stages: {success: It grows warm.}
    triggers:
      told: {when: {say: ember}, do: {set: told}}
      made: {when: {craft: "test:salve", result: success}, do: {tell: A bell rings.}}
    """
    game.world(WORKSHOP, secret=secret)
    ada, bram = game.player("Ada", lore=20, carrying=["iron"]), game.player("Bram")
    assert "charm" not in ada.types("recipes all")
    assert "You know no recipe" in ada.types("craft charm")
    ada.types("say ember")
    game.dice.will_roll(SUCCESS)
    told = ada.types("craft charm")
    assert all(line in told for line in ("You hum.", "It grows warm.", "A bell rings."))
    assert "Ada hums.\nAda works steadily." in bram.news()


@pytest.fixture
def legend(shop, ada):
    shop.dice.will_roll(CRITICAL, CRITICAL, CRITICAL)
    assert "yours to name" in ada.types("craft sword, press")


@pytest.mark.usefixtures("legend")
def test_a_legendary_piece_is_named_once_and_remembers_its_maker(shop, ada):
    bram = shop.player("Bram")
    ada.types("give sword to bram")
    assert "Only its maker, Ada, may name it." in bram.types("name sword as Mine")
    bram.types("give sword to ada")
    assert 'name it "Winter\'s Tooth"' in ada.types("name iron sword as winter's Tooth")
    assert "has its name" in ada.types("name sword as Other")
    ada.types("drop tooth")
    shop.restart()
    seen = bram.types("look at winter's tooth")
    assert 'The legendary iron sword "Winter\'s Tooth".' in seen
    assert "the mark of its maker, Ada" in seen


@pytest.mark.usefixtures("legend")
def test_a_named_piece_is_a_material_only_when_asked_for(shop, ada):
    ada.types("name sword as Dawn")
    shop.world(WORKSHOP.replace("millstone, materials: iron", "iron, materials: sword"))
    ada.logs_in()
    assert "an iron sword (you have none to spare)" in ada.types("craft bar")
    assert "If you roll them all" in ada.types("assess craft bar from dawn")


@pytest.mark.usefixtures("legend")
def test_a_bad_name_is_refused_and_the_right_to_name_is_kept(ada):
    bad = ["x", "A" * 31, "{actor}", "<b>Hi</b>", "`quit`", "2.key", "all", "iron sword", "-Ab"]
    for title in [*bad, "Z" + "\u0336" * 9]:
        assert "hold up" not in ada.types(f"name sword as {title}"), title
    assert "Say where the name begins" in ada.types("name sword Iron Tooth")
    assert "Only a Legendary piece" in ada.types("name hammer as Thumper")
    assert 'name it "Dægrún"' in ada.types("name sword Dægrún")
