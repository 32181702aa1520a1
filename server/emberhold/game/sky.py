"""Day, night and weather. They are worked out from the clock and a seed, and never stored."""

import random
from functools import lru_cache
from typing import NamedTuple

from emberhold.game.bodies import Body
from emberhold.game.perception import carries_flame
from emberhold.game.world import World
from emberhold.rules.rulebook import Sky
from emberhold.rules.terms import Daytime, Weather

HOURS = 24

_DAYTIMES = {
    Daytime.DAWN: "It is dawn",
    Daytime.DAY: "It is day",
    Daytime.DUSK: "It is dusk",
    Daytime.NIGHT: "It is night",
}
_WEATHERS = {
    Weather.CLEAR: "the sky is clear",
    Weather.CLOUD: "the sky is overcast",
    Weather.WIND: "a hard wind is blowing",
    Weather.FOG: "fog lies thick",
    Weather.RAIN: "rain is falling",
    Weather.STORM: "a storm is raging",
}


class Outlook(NamedTuple):
    daytime: Daytime
    weather: Weather
    damp: bool  # it has lately stopped raining

    @property
    def line(self) -> str:
        damp = " The ground is still wet." if self.damp else ""
        return f"{_DAYTIMES[self.daytime]}, and {_WEATHERS[self.weather]}.{damp}"


def hour_at(rules: Sky, at: float) -> float:
    return at % rules.day / rules.day * HOURS


def daytime_at(rules: Sky, at: float) -> Daytime:
    hour = hour_at(rules, at)
    return next((each for each in reversed(Daytime) if hour >= rules.begins[each]), Daytime.NIGHT)


def until(rules: Sky, at: float, daytime: Daytime) -> float:
    """Seconds until it next begins."""
    return (rules.begins[daytime] * rules.day / HOURS - at) % rules.day or rules.day


def next_daytime(rules: Sky, at: float) -> Daytime:
    return list(Daytime)[(daytime_at(rules, at).step + 1) % len(Daytime)]


def spell_left(rules: Sky, at: float) -> float:
    return rules.spell - at % rules.spell


@lru_cache(maxsize=16)
def _drawn(rules: Sky, spell: int) -> Weather:
    kinds, weights = zip(*rules.chances.items(), strict=True)
    weather: Weather = random.Random(f"{rules.seed}/{spell}").choices(kinds, weights)[0]
    return weather


@lru_cache(maxsize=16)
def outlook_at(rules: Sky, at: float) -> Outlook:
    spell = int(at // rules.spell)
    last, weather, coming = (_drawn(rules, spell + n) for n in (-1, 0, 1))
    if weather is Weather.CLEAR and coming.wet:
        weather = Weather.CLOUD  # rain never falls out of a clear sky
    return Outlook(daytime_at(rules, at), weather, last.wet and not weather.wet)


def outlook(world: World) -> Outlook:
    return outlook_at(world.rules.sky, world.now)


def influences(body: Body, by_ear: bool = False) -> list[tuple[str, dict[str, int]]]:
    """What the sky does to skills where the body stands, by name."""
    room, rules = body.room.spec, body.world.rules.sky
    if not room.outdoors:
        return []
    daytime, weather, damp = outlook(body.world)
    found = [(weather.words, rules.weather[weather])]
    if damp:
        found.append(("wet ground", rules.wet))
    flame = carries_flame(body)
    if daytime is not Daytime.DAY and not (flame or room.dark or by_ear):
        found.append((daytime.words, rules.night if daytime is Daytime.NIGHT else rules.twilight))
    return found


def modifiers(body: Body, skill: str, needs_light: bool) -> list[tuple[str, int]]:
    by_ear = skill == "awareness" and not needs_light
    return [(why, table[skill]) for why, table in influences(body, by_ear) if skill in table]
