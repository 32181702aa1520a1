"""The time and the weather, and telling those out of doors when they change."""

from emberhold.game import movement, sky
from emberhold.game.ledger import WORLD
from emberhold.game.parser import command
from emberhold.game.social.audiences import playing
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.rules.terms import Daytime, Weather
from emberhold.text import words

_MOMENT = 0.01  # seconds; a deadline falls just after a change, whatever the rounding

_BEGINS = {
    Daytime.DAWN: "The east grows pale.",
    Daytime.DAY: "It is full daylight.",
    Daytime.DUSK: "The light begins to fail.",
    Daytime.NIGHT: "Night falls.",
}
_COMES = {
    Weather.CLEAR: "The sky clears.",
    Weather.CLOUD: "Cloud covers the sky.",
    Weather.WIND: "A hard wind gets up.",
    Weather.FOG: "Fog rolls in.",
    Weather.RAIN: "Rain sets in.",
    Weather.STORM: "A storm breaks.",
}
_GOES = {
    Weather.WIND: "The wind drops.",
    Weather.FOG: "The fog lifts.",
    Weather.RAIN: "The rain stops.",
    Weather.STORM: "The storm passes.",
}


@command("time|date")
def time(turn: Turn) -> None:
    """Tell the time of day, and how long it is until that changes.

    > time
    """
    rules, now = turn.world.rules.sky, turn.world.now
    hour, minute = divmod(int(sky.hour_at(rules, now) * 60), 60)
    coming = sky.next_daytime(rules, now)
    turn.tell(
        "It is {clock}, and {daytime}. {Coming} comes in {wait} of real time.",
        clock=f"{hour:02}:{minute:02}",
        daytime=sky.daytime_at(rules, now).words,
        coming=coming.words,
        wait=words.duration(sky.until(rules, now, coming)),
    )


@command("weather|sky")
def weather(turn: Turn) -> None:
    """Look at the sky: what it does to your skills now, and what is on the way.

    > weather
    """
    world, rules = turn.world, turn.world.rules.sky
    if not turn.room.spec.outdoors:
        raise Refused("You cannot see the sky from here, and no weather reaches you.")
    now, skills = sky.outlook(world), world.atlas.skills
    lines = [now.line]
    for why, table in sky.influences(turn.actor):
        if effects := [f"{skills[id_].name} {n:+}" for id_, n in table.items() if id_ in skills]:
            lines.append(f"{words.capital(why)}: {', '.join(effects)}.")
    left = sky.spell_left(rules, world.now)
    coming = sky.outlook_at(rules, world.now + left + _MOMENT).weather
    if coming is now.weather:
        lines.append("It looks set to stay that way.")
    else:
        name = {Weather.CLEAR: "a clear sky", Weather.STORM: "a storm"}.get(coming, coming.words)
        lines.append(f"It looks like {name} in {words.duration(left)}.")
    turn.show("\n".join(lines))


def _await_change(world: World) -> None:
    rules, now = world.rules.sky, world.now
    wait = min(sky.spell_left(rules, now), sky.until(rules, now, sky.next_daytime(rules, now)))
    world.schedule(WORLD, "sky", wait + _MOMENT)


def _step_outside(turn: Turn) -> None:
    if turn.room.spec.outdoors and not turn.world.deadline(WORLD, "sky"):
        _await_change(turn.world)


@timer("sky")
def change(turn: Turn, deadline: Deadline) -> None:
    """It is set again only while somebody is out under it."""
    world = turn.world
    if not (outside := [c for c in playing(world) if c.holder and c.room.spec.outdoors]):
        return
    was, now = sky.outlook_at(world.rules.sky, deadline.at - 2 * _MOMENT), sky.outlook(world)
    news = [_BEGINS[now.daytime]] if now.daytime is not was.daytime else []
    if now.weather is not was.weather:
        if was.weather in _GOES and not (was.weather.wet and now.weather.wet):
            news.append(_GOES[was.weather])
        news.append(_COMES[now.weather])
    if news:
        turn.broadcast(outside, " ".join(news))
    _await_change(world)


movement.WAKERS.append(_step_outside)
