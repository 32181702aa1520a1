import pytest

from tests.game.worlds import MILL
from tests.scenario import CRITICAL, FAILURE, FUMBLE, SUCCESS


@pytest.fixture
def ada(mill):
    return mill.player("Ada", at="bank", climbing=80)


def climb(game, player, route, *rolls):
    game.dice.will_roll(*rolls)
    player.types(f"climb {route}")
    game.wait(5 * len(rolls))
    return player.news()


def where(player):
    return player.types("look").splitlines()[0]


def test_the_clock_rolls_each_stage_and_the_odds_are_shown_meanwhile(game, ada):
    bram = game.player("Bram", at="bank")
    game.dice.will_roll(SUCCESS, SUCCESS)
    assert "In 5 seconds" in ada.types("climb wall")
    assert "in its own time" in ada.types("press")
    game.wait(4.9)
    assert ada.news() == ""
    game.wait(0.2)
    news = ada.news()
    assert "You are 3 of 6 SP up" in news
    assert (
        "80% you reach the top, 16% you fall 3 SP for a bruise, 4% you fall 3 SP for a wound"
        in news
    )
    game.wait(5)
    assert "Hoist Loft" in ada.news()
    assert bram.news().splitlines() == [
        "Ada starts up the wall.",
        "Ada climbs higher up the wall.",
        "Ada pulls up over the top of the wall.",
    ]


@pytest.mark.parametrize(
    ("rolls", "room", "hurt"),
    [
        ([FAILURE], "River Bank", None),
        ([FUMBLE], "River Bank", None),
        ([SUCCESS, FAILURE], "River Bank", "Bruised"),
        ([SUCCESS, FUMBLE], "River Bank", "Wounded"),
        ([SUCCESS, SUCCESS, FUMBLE], "Narrow Ledge", None),
        ([SUCCESS, SUCCESS, SUCCESS, FAILURE], "Narrow Ledge", "Bruised"),
        ([CRITICAL, SUCCESS, FUMBLE], "Narrow Ledge", "Bruised"),
    ],
)
def test_a_fall_ends_at_the_last_ledge_and_wounds_by_the_distance(game, ada, rolls, room, hurt):
    news = climb(game, ada, "cliff", *rolls)
    assert (hurt or "unhurt") in news
    assert ("Hurts" in ada.types("look me")) is bool(hurt)
    assert where(ada) == room


def test_a_long_fall_is_a_deep_wound(game):
    game.world(MILL.replace(", ledges: {6: ledge}", "").replace("  ledge: {", "  #"))
    ada = game.player("Ada", at="bank", climbing=80)
    assert "Badly wounded" in climb(game, ada, "cliff", SUCCESS, SUCCESS, SUCCESS, FAILURE)


def test_wounds_lower_the_skill_until_rest_heals_them(game, ada):
    climb(game, ada, "wall", SUCCESS, FAILURE)
    game.wait(600)
    assert "Climbing 80, wounds -4: 4 stages" in ada.types("assess wall")
    ada.types("rest")
    game.wait(60)
    assert "sound again" in ada.news()
    assert "Climbing 80: 4 stages" in ada.types("assess wall")


def test_a_rope_catches_a_failure_but_not_a_critical_one(game, mill):
    ada = game.player("Ada", at="bank", climbing=80, carrying=["rope"])
    assert "The rope catches you. You are 3 of 6" in climb(
        game, ada, "wall with rope", SUCCESS, FAILURE
    )
    assert "both hands" in ada.types("drop rope")
    game.dice.will_roll(FUMBLE)
    game.wait(5)
    assert "You fall from the wall" in ada.news()


@pytest.mark.parametrize(
    "line", ["hold", "stop climbing", "climb down", "down", "west", "hold at normal"]
)
def test_stopping_leaves_one_on_the_highest_ledge(game, ada, line):
    climb(game, ada, "cliff", CRITICAL, SUCCESS)
    assert "Narrow Ledge" in ada.types(line)
    game.wait(60)
    assert where(ada) == "Narrow Ledge"


def test_stopping_below_any_ledge_is_safe(game, ada):
    climb(game, ada, "cliff", CRITICAL)
    assert "safely back down" in ada.types("hold")


def test_out_of_stages_one_goes_on_from_the_ledge(game, mill):
    ada = game.player("Ada", at="bank", climbing=40)
    assert "Narrow Ledge" in climb(game, ada, "cliff", SUCCESS, SUCCESS)
    assert "Cliff Top" in climb(game, ada, "up", SUCCESS, SUCCESS)
    ada.types("down", "down")
    assert where(ada) == "River Bank"


def test_a_novice_needs_ledges_three_points_apart(game):
    game.world(
        MILL.replace("height: 6}", "height: 6, ledges: {3: sill}}").replace(
            "  top: {", "  sill: {name: Sill, description: Stone.}\n  top: {"
        )
    )
    ada = game.player("Ada", at="bank", climbing=20)
    assert "beyond you" in ada.types("climb cliff")
    climb(game, ada, "wall", SUCCESS)
    assert "Hoist Loft" in climb(game, ada, "wall", SUCCESS)


def test_a_lost_link_stops_on_the_ledge(game, ada):
    climb(game, ada, "cliff", SUCCESS, SUCCESS)
    ada.hangs_up()
    game.wait(60)
    assert "Narrow Ledge" in ada.logs_in()
    assert ada.prompt == "> "


def test_an_outage_keeps_the_climber_where_they_were(game, ada):
    climb(game, ada, "wall", SUCCESS)
    game.stop()
    game.clock.advance(3600)
    game.start()
    game.wait(100)
    assert "Stage 1 of 4: rolled 11" in ada.logs_in()
    game.dice.will_roll(SUCCESS)
    game.wait(5)
    assert "Hoist Loft" in ada.news()


def test_load_wet_and_darkness_lower_the_skill(game):
    wet = MILL.replace("height: 6}", "height: 6, wet: true}")
    game.world(wet.replace("    patches:", "    dark: true\n    patches:"))
    ada = game.player("Ada", at="bank", climbing=80, carrying=["anvil", "torch"])
    assert "Stage 1 of 4: rolled 11 against 40" in climb(game, ada, "wall", SUCCESS)
    game.dice.seed(1)
    ada.types("hold", "drop anvil", "light torch")
    assert "Climbing 80, wet -10: 4 stages" in ada.types("assess wall")


def test_a_standing_order_to_press_does_not_hurry_the_clock(game, ada):
    assert "Stage" not in ada.types("orders press", "climb wall, press")
    assert "safely back down" in ada.types("hold")
