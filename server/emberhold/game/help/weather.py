"""The rules of day, night and weather."""

from emberhold.content.atlas import Atlas
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules.rulebook import Rules
from emberhold.text.words import duration, listed


@topic("weather", also="night, rain, fog, wind", see="time, assess, light")
def weather(rules: Rules, atlas: Atlas) -> Text:
    """How day, night and weather change your skills."""
    sky, skills = rules.sky, atlas.skills
    begins = listed(f"{daytime.words} at {hour:02}:00" for daytime, hour in sky.begins.items())
    yield f"""A day and a night take {duration(sky.day)}, with {begins}. The weather may change
        every {duration(sky.spell)}.

        Out of doors they change your effective skill, and `assess` names each change. You can
        always see where you are at night. A flame in your hand does away with all that the hour
        does to you, good and bad."""
    rows = {"Dawn, dusk": sky.twilight, "Night": sky.night}
    rows |= {kind.label: effects for kind, effects in sky.weather.items()} | {"After rain": sky.wet}
    yield table(
        "When | Changes",
        (
            (name, ", ".join(f"{skills[i].name} {n:+}" for i, n in effects.items() if i in skills))
            for name, effects in rows.items()
            if effects.keys() & skills.keys()
        ),
    )
