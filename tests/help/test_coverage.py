"""Help covers every verb, and says nothing that cannot be typed."""

import re

import pytest

from emberhold.content.atlas import OPPOSITE
from emberhold.game.attempts import orders
from emberhold.game.help.pages import Examples, Kind, prose_of
from emberhold.game.interpreter import divide
from emberhold.game.parser import COMMANDS, VERBS, Slot
from emberhold.game.turn import Refused
from emberhold.text import words
from tests.help.manual import DOCS, REGENERATE, documents, library

# What the line itself understands, before there is any verb.
SHORTHAND = re.compile(r"!|;|\$\*|\.[nsewud]+|(?:run )?(?:\d*[nsewud]+ ?)+")


def examples_of(page):
    return [line for b in page.blocks if isinstance(b, Examples) for line in b.lines]


def commands_fitting(line):
    """By their patterns alone, so that the things named need not exist."""
    verb, rest = divide(line)
    fitting = set()
    for form in VERBS.get(verb, ()):
        try:
            arguments = orders.split(rest)[0] if form.command.attempt else rest
        except Refused:
            continue
        if next(form.readings(arguments), None) is not None:
            fitting.add("go" if form.command.name in OPPOSITE else form.command.name)
    return fitting


def can_be_typed(snippet, page):
    verb, rest = divide(snippet)
    if verb == "help" and rest and " " not in rest and "<" not in rest:
        return bool(library().named(rest))
    if snippet.lower() in VERBS or SHORTHAND.fullmatch(snippet) or commands_fitting(snippet):
        return True
    # An argument may be named by itself, if it is one that the page's command takes.
    forms = [form for filed in VERBS.values() for form in filed if form.command.name == page.name]
    fixed = {w for form in forms for p in form.parts if not isinstance(p, Slot) for w in p}
    shown = words.keywords(" ".join(examples_of(page)))
    return (
        words.keywords(snippet) <= fixed | shown
        or any(form.usage().startswith(snippet) for filed in VERBS.values() for form in filed)
        or (page.name == "orders" and orders.parse(snippet))
    )


def test_every_verb_leads_to_the_page_of_its_command():
    lacking = {
        f"{verb} ({form.command.function.__module__})"
        for verb, forms in VERBS.items()
        for form in forms
        if form.command.name not in {*COMMANDS, *OPPOSITE} or not library().named(verb)
    }
    assert not lacking, "give these a docstring, or part_of="


def test_every_command_has_an_example_of_itself():
    lacking = [
        page.name
        for page in library().pages
        if page.kind is Kind.COMMAND
        and not any(page.name in commands_fitting(line) for line in examples_of(page))
    ]
    assert not lacking


def test_every_example_parses():
    wrong = [
        (page.name, line)
        for page in library().pages
        for line in examples_of(page)
        if not (commands_fitting(line) or SHORTHAND.fullmatch(line))
    ]
    assert not wrong


def test_help_names_only_commands_and_pages_that_exist():
    wrong = []
    for page in library().pages:
        named = re.findall(r"`([^`]+)`", prose_of(page))
        wrong += ((page.name, each) for each in named if not can_be_typed(each, page))
        wrong += ((page.name, f"see {each}") for each in page.see if not library().named(each))
    assert not wrong


@pytest.mark.parametrize(
    "snippet", ["frobnicate", "help frobnication", "quit at once", "pick chest, sideways"]
)
def test_the_check_itself_notices_what_cannot_be_typed(snippet):
    assert not can_be_typed(snippet, library().named("stamina")[0])


def test_the_players_manual_names_only_commands_that_exist():
    text = re.sub(r"```.*?```", "", (DOCS / "players.md").read_text(), flags=re.DOTALL)
    playing = text.partition("## Playing")[2]
    named = re.findall(r"`([^`]+)`", playing)
    start = library().named("start")[0]
    assert named
    assert [each for each in named if not can_be_typed(each, start)] == []


@pytest.mark.parametrize("name", ["rules.md", "commands.md"])
def test_the_docs_say_what_the_help_says(name):
    fresh = (DOCS / name).read_text(encoding="utf-8") == documents()[name]
    assert fresh, f"docs/{name} is stale; run `{REGENERATE}` and commit the result"
