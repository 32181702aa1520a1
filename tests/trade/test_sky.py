import pytest

from tests.trade.market import MARKET, customer

HOUR = 300  # of the game's, in seconds; the tests' clock starts at midnight


def under(game, weather):
    kinds = ("clear", "cloud", "wind", "fog", "rain", "storm")
    chances = "\n".join(f"{kind} = {100 * (kind == weather)}" for kind in kinds)
    game.world(MARKET, f"[rules.sky.chances]\n{chances}")
    return customer(game, at="square", carrying=["torch"], climbing=50, stealth=50)


def test_the_day_turns_and_only_those_outside_are_told(game):
    ada, bram = under(game, "clear"), customer(game, "Bram")
    assert ada.types("time").startswith("It is 00:00, and night. Dawn comes in 20 minutes")
    game.wait(23 * HOUR)
    assert ada.news().splitlines() == [
        "The east grows pale.",
        "It is full daylight.",
        "The light begins to fail.",
        "Night falls.",
    ]
    assert bram.news() == ""
    assert "cannot see the sky" in bram.types("weather")


def test_night_changes_skill_unless_there_is_a_flame(game):
    ada = under(game, "clear")
    assert "Climbing 50, night -5:" in ada.types("assess climb wall")
    assert "Stealth 50, night +10:" in ada.types("assess hide")
    game.dice.will_roll(8)
    ada.types("light torch")
    assert "Climbing 50:" in ada.types("assess climb wall")


@pytest.mark.parametrize(("weather", "change"), [("rain", -10), ("storm", -20)])
def test_weather_changes_skill_and_never_the_stages(game, weather, change):
    ada = under(game, weather)
    game.wait(12 * HOUR)
    assert f"Climbing 50, {weather} {change}: 3 stages." in ada.types("assess climb wall")


def test_no_weather_reaches_indoors(game):
    ada = under(game, "fog")
    assert "Fog: Stealth +15" in ada.types("weather")
    assert "Stealth 50:" in ada.types("east", "assess hide")


def test_the_forecast_comes_true_across_a_restart(market):
    ada = customer(market, at="square")
    assert "It looks like a storm in 15 minutes." in ada.types("weather")
    market.restart(down_for=901)
    assert "a storm is raging" in ada.types("look")


def test_the_sky_costs_nothing_with_nobody_under_it(market):
    customer(market, at="square").types("east")
    market.wait(901)
    assert not market.host.world.deadline("world", "sky")
