"""A player's own settings, and aliases."""

from collections.abc import Callable
from dataclasses import dataclass

from emberhold.game import paging, prompts
from emberhold.game.amounts import between
from emberhold.game.attempts import orders
from emberhold.game.bodies import Character
from emberhold.game.parser import command
from emberhold.game.shorthand import check_alias
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.style import Style

MOST_ALIASES = 100
LONGEST_ALIAS = 500
SHORTEST_SILENCE = 5
WIDTHS = (20, 500)
PAGES = (5, 500)

_AUTO = ("auto", "default")
_SWITCH = {"on": True, "yes": True, "off": False, "no": False}


@dataclass(frozen=True)
class Setting:
    meaning: str
    shown: Callable[[Character], str]
    change: Callable[[Character, str], None]


def switch(typed: str) -> bool:
    if typed.lower() not in _SWITCH:
        raise Refused("That setting is `on` or `off`.")
    return _SWITCH[typed.lower()]


def on_or_off(value: bool | None) -> str:
    return "auto" if value is None else "on" if value else "off"


def _seconds(typed: str, least: float, most: float) -> int:
    return between(typed.lower().removesuffix("s"), least, most)


def _colour(me: Character, typed: str) -> None:
    me.colour = None if typed.lower() in _AUTO else switch(typed)


def _width(me: Character, typed: str) -> None:
    typed = typed.lower()
    me.width = None if typed in _AUTO else 0 if typed in ("off", "0") else between(typed, *WIDTHS)


def _silence(me: Character, typed: str) -> None:
    longest = me.world.rules.attempts.longest_silence
    me.silence = None if typed.lower() in _AUTO else _seconds(typed, SHORTEST_SILENCE, longest)


def _reader(me: Character, typed: str) -> None:
    me.reader_choice = None if typed.lower() in _AUTO else switch(typed)


def _page(me: Character, typed: str) -> None:
    typed = typed.lower()
    if typed in (*_AUTO, "on"):
        me.page = paging.USUAL_LINES if typed == "on" else None
    else:
        me.page = 0 if typed in ("off", "0") else between(typed, *PAGES)


def _prompt(me: Character, typed: str) -> None:
    me.prompt = prompts.parse(typed)


def _orders(me: Character, typed: str) -> None:
    me.orders = orders.parse(typed)


def _brief(me: Character, typed: str) -> None:
    me.brief = switch(typed)


def _pace(me: Character, typed: str) -> None:
    rules, typed = me.world.rules.combat, typed.lower()
    if typed in (*_AUTO, "wait"):
        me.pace = 0 if typed == "wait" else None
    else:
        me.pace = _seconds(typed, rules.least, rules.slowest_pace)


def _fighting(me: Character, typed: str) -> None:
    me.fight_orders = orders.parse(typed)


SETTINGS = {
    "colour": Setting(
        "on, off, or auto to follow your client", lambda me: on_or_off(me.colour), _colour
    ),
    "width": Setting(
        "columns to wrap at; off, or auto to follow your window",
        lambda me: "auto" if me.width is None else str(me.width or "off"),
        _width,
    ),
    "page": Setting(
        "lines of a long reply at a time; off, or auto",
        lambda me: str(paging.lines_for(me) or "off"),
        _page,
    ),
    "prompt": Setting(
        "plain, quiet, auto, or any of stamina, wounds, load, room",
        lambda me: me.prompt or "auto",
        _prompt,
    ),
    "orders": Setting(
        "ask, wise, sparing, press, or hold at a tier", lambda me: me.orders, _orders
    ),
    "fighting": Setting(
        "the same, for the stages of a fight", lambda me: me.fight_orders, _fighting
    ),
    "pace": Setting(
        "seconds that an exchange waits for your orders, or wait",
        lambda me: "wait" if me.pace == 0 else f"{me.pace or me.world.rules.combat.pace:g}",
        _pace,
    ),
    "brief": Setting(
        "on to be told less of fights, and of rooms you know",
        lambda me: on_or_off(me.brief),
        _brief,
    ),
    "silence": Setting(
        "seconds before an unanswered prompt holds",
        lambda me: f"{me.patience:g}",
        _silence,
    ),
    "reader": Setting(
        "on for a screen reader, off, or auto to follow your client",
        lambda me: on_or_off(me.reader),
        _reader,
    ),
}


@command("set|settings|config", "set <name:word>", "set|config <name:word> <value:text>")
def set_(turn: Turn, name: str = "", value: str = "") -> None:
    """Show or change your settings. See `help settings`.

    > set
    > set silence 120
    > set colour off
    """
    name = name.lower().replace("color", "colour")
    names = [name] if name in SETTINGS else [each for each in SETTINGS if each.startswith(name)]
    if not names or (value and len(names) > 1):
        raise Refused("The settings are {names}.", names=words.listed(SETTINGS))
    if value:
        SETTINGS[names[0]].change(turn.player, value)
    turn.show(
        "\n".join(
            f"{Style.COMMAND(each)} is {SETTINGS[each].shown(turn.player)} "
            + Style.FAINT(f"({SETTINGS[each].meaning})")
            for each in names
        )
    )


@command("brief", "brief <value:word>", part_of="set")
def brief(turn: Turn, value: str = "") -> None:
    set_(turn, "brief", value or on_or_off(not turn.player.brief))


@command("alias|aliases", "alias <name:word>", "alias <name:word> <commands:text>", speech=True)
def alias(turn: Turn, name: str = "", commands: str = "") -> None:
    """Make a word of your own stand for one or more commands.

    What you type after it is added at the end, or put in place of `$*`.

    > alias loot open chest; get all from chest
    > alias g gather $* until fine
    > alias
    """
    me, name = turn.player, name.lower()
    if commands:
        if name in ("alias", "unalias") or not name.isalnum() or len(name) > 20:
            raise Refused("An alias is one word of up to 20 letters and digits, but not `alias`.")
        if len(commands) > LONGEST_ALIAS:
            raise Refused("An alias holds at most {most} characters.", most=LONGEST_ALIAS)
        if name not in me.aliases and len(me.aliases) >= MOST_ALIASES:
            raise Refused("You can have {most} aliases; `unalias` one first.", most=MOST_ALIASES)
        me.aliases = {**me.aliases, name: commands}
        check_alias(me, name)
    lines = [f"{Style.COMMAND(k)} means: {v}" for k, v in me.aliases.items() if name in ("", k)]
    turn.show("\n".join(lines) or f"You have no {'such alias' if name else 'aliases'}.")


@command("unalias <name:word>")
def unalias(turn: Turn, name: str) -> None:
    """Forget an alias.

    > unalias loot
    """
    me, name = turn.player, name.lower()
    if name not in me.aliases:
        raise Refused("You have no alias {name}.", name=words.excerpt(name))
    me.aliases = {key: value for key, value in me.aliases.items() if key != name}
    turn.tell("The alias {name} is forgotten.", name=name)
