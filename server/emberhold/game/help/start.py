"""The first page, and how to type and set things up."""

from emberhold.content.atlas import Atlas
from emberhold.game import prompts
from emberhold.game.commands.settings import SETTINGS
from emberhold.game.help.pages import Text, table, topic
from emberhold.game.review import MOST_MESSAGES
from emberhold.game.shorthand import MOST_COMMANDS
from emberhold.rules.rulebook import Rules


@topic("start", "Getting started", also="newbie, beginner, tutorial, intro, basics, new, me")
def start(rules: Rules, atlas: Atlas) -> Text:
    """Your first few commands, and where to read on."""
    yield table(
        "|",
        [
            ("Look", "`look`, `look at chest`, `exits`"),
            ("Walk", "`north` or `n`, or any exit's name; `map`, `places`"),
            ("Handle", "`get rope`, `drop rope`, `open door`, `inventory`"),
            ("Speak", "`say hello`, `talk to warden`, `who`"),
            ("Try", "`pick chest`, `gather comfrey`, `climb wall`"),
            ("Yourself", "`sheet`, `rest`, `set`, `quit` (all is saved as you go)"),
        ],
    )
    yield """Whatever you try is rolled in stages. After each one, `press` to roll again for
        a better result, or `hold` to keep what you have. You are always shown the odds, and
        `assess pick chest` shows them before you begin.

        People with work to offer say so when you `talk` to them. Whenever you are not sure what to
        do, type `hint`.

        Read on with `help attempts`. `commands` lists what you can type, and `topics` the rules.
        Or just ask: `help how do I open a lock`."""


@topic(
    "typing",
    "Typing less",
    also="shortcuts, abbreviations, speedwalk, syntax, parser, all, it, ;, !",
    see="alias, orders",
)
def typing(rules: Rules, atlas: Atlas) -> Text:
    """Abbreviations, naming things, and several commands at once."""
    yield table(
        "|",
        [
            ("`inv`", "the start of a command, if it can mean only one"),
            ("`get rusty key`", "any of a thing's words, or the start of them"),
            ("`get 2.key`", "the second of several"),
            ("`get 3 torches`", "that many"),
            ("`drop all.comfrey`", "every one of a kind; `get all` is everything"),
            ("`open it`", "the last thing you named"),
            ("`open chest; get all from it`", "one after another, except inside speech"),
            ("`!`", "your last line again"),
            ("`3n2e` or `.nne`", "several steps, stopping if one fails"),
        ],
    )
    yield f"""Capitals and little words such as "the" make no difference. If a name could mean
        several things you are asked which, and a number will answer. One line holds up to
        {MOST_COMMANDS} commands."""


@topic("maps", "Finding your way", also="directions", see="map, places, route")
def maps(rules: Rules, atlas: Atlas) -> Text:
    """The map, the places you know, and directions to them."""
    yield """You remember every place you have been. `map` draws those around you, `places` lists
        them, and `route` tells the way to one. They tell nothing of a place you have not been
        to. The map shows no hidden exit; directions use one only if you have been through it.

        Directions keep clear of locks, climbs and journeys where a short way round will do. They
        cannot tell you whether a distant door is locked just now."""


@topic("settings", also="options, " + ", ".join(SETTINGS), see="prompt, reader")
def settings(rules: Rules, atlas: Atlas) -> Text:
    """Colour, width, paging, the prompt, brief rooms and more."""
    yield table("|", ((f"`set {name}`", each.meaning) for name, each in SETTINGS.items()))
    yield "They are kept with your character."


@topic("prompt", see="settings")
def prompt(rules: Rules, atlas: Atlas) -> Text:
    """Showing stamina, wounds or the room in your prompt, or silencing it."""
    yield """Name what you want to see, or write your own text with a $ before each name. It is
        brought up to date whenever the game answers you."""
    yield table("|", ((name, token.meaning) for name, token in prompts.TOKENS.items()))
    yield """A quiet prompt shows nothing. Whatever you choose, [press/hold] and the like still
        appear when the game is waiting on you.

        > set prompt stamina wounds
        > set prompt $stamina/$full in $room
        > set prompt quiet
        > set prompt plain"""


@topic("reader", "Screen readers", also="screen reader, accessibility", see="review, settings")
def reader(rules: Rules, atlas: Atlas) -> Text:
    """Playing by ear, or with a braille display."""
    yield f"""`set reader on`, or type "reader" at the first prompt. Until you choose, or after
        `set reader auto`, the game follows what your client reports. With it on:
        - Tracks are told in words, tables as lists, and `map` as directions.
        - The prompt is silent unless you are to press or hold, and long replies are not paged.
        - Rolls are told shortly, and `odds` has the rest. The weather is told when it changes.
        - You have {rules.attempts.reader_factor:g} times as long to press or hold, and between the
          stages of a climb; `press` cuts the extra short.
        - `go to market` walks to a place that you know, and `places` lists them.
        - A fight says "Your move" when it waits for you. `wounds` gives your stamina.
        - `review` repeats any of your last {MOST_MESSAGES} messages.

        Colour never carries a meaning that the words do not. To hear less, `set brief on`, which
        also leaves an attempt's chances to `odds`, and `orders wise`."""


@topic("clients", "Clients", also="client, mudlet, tintin, browser, gmcp, msdp", see="settings")
def clients(rules: Rules, atlas: Atlas) -> Text:
    """Maps, gauges and keys in a browser, Mudlet or TinTin++."""
    yield """The game's web page draws the map, your tracks and the odds of each attempt. Mudlet is
        offered a package with a mapper and gauges when it connects, and the page's Options have a
        script for TinTin++. In those two, F7 presses and F8 holds.

        For scripts of your own, the game speaks GMCP and MSDP."""
