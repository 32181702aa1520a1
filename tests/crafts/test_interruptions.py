"""Materials are never both kept and used, and no interruption escapes a poor total."""

import random

import pytest

from emberhold.content.vocabulary import NAMED_EFFECTS
from emberhold.game.bodies import Npc
from emberhold.game.fighting import fights
from emberhold.game.items import Item
from emberhold.game.skills.crafting import Crafting
from tests.crafts.workshop import SMITH_KIT, WORKSHOP
from tests.scenario import FUMBLE, SUCCESS


def lose_link(game, ada):
    ada.hangs_up()
    game.wait(600)
    ada.logs_in()


def quit_and_return(game, ada):
    ada.types("quit")
    ada.logs_in()


def crash(game, ada):
    game.restart(down_for=3600)
    ada.types("hold")


def rewrite(old, new):
    def interrupt(game, ada):
        assert old in WORKSHOP
        game.world(WORKSHOP.replace(old, new))
        ada.logs_in()

    return interrupt


INTERRUPTIONS = {
    "stopping": lambda game, ada: ada.types("stop crafting"),
    "walking off": lambda game, ada: ada.types("east"),
    "dropping a tool": lambda game, ada: ada.types("drop tongs"),
    "dropping everything": lambda game, ada: ada.types("drop all"),
    "silence": lambda game, ada: game.wait(61),
    "quitting": quit_and_return,
    "a lost link": lose_link,
    "a crash": crash,
    "being carried off": lambda game, ada: game.carry_off(ada, "yard"),
    "the recipe removed": rewrite("  sword:\n", "  blade:\n"),
    "the recipe changed": rewrite("makes: sword", "makes: salve"),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
@pytest.mark.parametrize("roll", [SUCCESS, FUMBLE])
def test_the_work_ends_as_its_total_stands(shop, ada, interruption, roll):
    shop.dice.will_roll(roll)
    shop.dice.seed(1)  # for the growth roll that time away may bring
    ada.types("craft sword")
    INTERRUPTIONS[interruption](shop, ada)
    assert "press" not in ada.prompt
    irons = [item.name for item in shop.host.world.every(Item) if "iron" in item.name]
    ruined = ["crude iron sword"] if "recipe" in interruption else []  # no edit ruins the work
    assert irons == (["rough iron sword"] if roll == SUCCESS else ruined)


def test_any_skill_may_be_paced_and_is_not_taken_for_a_climb(shop, ada, monkeypatch):
    monkeypatch.setattr(Crafting, "pace", 3)
    ada.types("craft sword")
    assert "both hands while you are making something" in ada.types("drop tongs")
    assert "no way to climb down" in ada.types("climb down")
    assert "You are still making something" in ada.types("stop climbing")
    shop.dice.will_roll(SUCCESS)
    shop.wait(3)
    assert "You finish a rough iron sword." in ada.types("stop making")


def test_materials_cannot_be_passed_on_or_used_again_between_stages(shop, ada):
    shop.player("Bram")
    shop.dice.will_roll(SUCCESS)
    ada.types("craft sword")
    assert "You are carrying no" in ada.types("give bar to bram")
    assert "You are still making something" in ada.types("craft sword")


@pytest.mark.parametrize("roll", [SUCCESS, FUMBLE])
def test_materials_come_back_if_the_piece_no_longer_exists(shop, ada, roll):
    shop.dice.will_roll(roll)
    ada.types("craft sword")
    rewrite("sword", "sabre")(shop, ada)
    assert "two iron bars" in ada.types("inventory")


def test_being_attacked_holds_the_work(shop, ada):
    shop.world(WORKSHOP.replace("keywords: smith", "temper: fierce"))
    ada.logs_in()
    shop.dice.will_roll(SUCCESS)
    ada.types("craft sword")
    shop.dice.seed(1)
    smith = shop.host.world.every(Npc)[0]
    shop.host.at_once(ada.character, lambda turn: fights.engage(turn, smith, turn.actor))
    shop.wait(0)
    assert "You finish a rough iron sword." in ada.news()


def test_a_timer_that_raises_still_leaves_the_piece(game, caplog, monkeypatch):
    monkeypatch.setitem(NAMED_EFFECTS, "fault", lambda turn, cue: 1 / 0)
    game.world(WORKSHOP + "triggers:\n  bad: {when: {craft: any}, do: {call: fault}}\n")
    ada = game.player("Ada", smithing=60, carrying=SMITH_KIT)
    game.dice.will_roll(SUCCESS)
    ada.types("craft sword")
    game.wait(61)
    assert "Something went wrong" in ada.news()
    caplog.clear()
    pack = ada.types("inventory")
    assert "a rough iron sword" in pack
    assert "iron bar" not in pack


@pytest.mark.parametrize("seed", range(3))
def test_every_bar_is_accounted_for_whatever_is_typed(shop, seed):
    kit = ["hammer", "tongs", *["iron"] * 12]
    smiths = [shop.player(name, smithing=50, carrying=kit) for name in ("Ada", "Bram")]
    lines = ["craft sword"] * 4 + ["press", "hold", "get all", "get all", "drop tongs", "drop bar"]
    lines += [
        "east",
        "west",
        "west",
        "give bar to ada",
        "give hammer to bram",
        "assess craft sword",
    ]
    chance = random.Random(seed)
    shop.dice.seed(seed)
    for step in range(150):
        chance.choice(smiths).types(chance.choice(lines))
        shop.wait(chance.choice([0, 0, 0, 70]))
        if step % 50 == 25:
            shop.restart()
    shop.wait(70)
    kinds = [item.kind for item in shop.host.world.every(Item)]
    ruined = sum(smith.screen.count("The materials are ruined.") for smith in smiths)
    assert kinds.count("test:sword")
    assert kinds.count("test:iron") + 2 * (kinds.count("test:sword") + ruined) == 24
