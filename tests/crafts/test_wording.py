"""The other ways in which players say what they want made."""

from tests.crafts.workshop import WORKSHOP


def test_a_craft_goes_by_its_own_verb_its_material_or_its_count(game):
    ada = game.world(WORKSHOP).player("Ada", carrying=["comfrey", "yarrow", "iron"], smithing=30)
    assert ada.types("recipes").startswith("Smithing 30")
    assert "Remedies 5" in ada.types("assess mix yarrow")
    assert ada.types("smith bar").startswith("Into what? Try 'craft iron sword'")
    assert ada.types("craft 2 swords") == "One attempt makes an iron sword. Leave out the number."
    assert "Smithing 30" in ada.types("assess craft 3 lockpicks")


def test_a_name_may_begin_with_an_ordinal(game):
    game.world(WORKSHOP.replace("name: holy relic", "name: Ninth Relic"))
    assert game.player("Ada", at="yard").types("get ninth relic").startswith("You pick up")


def test_a_material_and_a_skill_lead_to_their_recipes(game):
    ada = game.world(WORKSHOP).player("Ada", carrying=["comfrey"])
    assert "It goes into: pot of salve." in ada.types("look comfrey")
    for line in ("recipes remedies", "make a remedy"):
        assert ada.types(line).startswith("Remedies 5\n  pot of salve:")
