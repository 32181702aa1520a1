"""Writes docs/rules.md and docs/commands.md from the game's help: python -m tests.help.manual"""

import re
from functools import cache
from pathlib import Path

import emberhold.game.everything  # noqa: F401
from emberhold import paths
from emberhold.app.settings import load_settings
from emberhold.content.loader import load
from emberhold.game.bodies import Role
from emberhold.game.help.library import libraries
from emberhold.game.help.pages import Examples, Kind, Points, Table
from emberhold.game.help.verbs import by_subject

DOCS = Path(__file__).parents[2] / "docs"
REGENERATE = "python -m tests.help.manual"

# These come first, in this order. The rest follow by name.
LEADING = (
    "attempts dice chances tools skills characteristics backgrounds stamina load wounds "
    "lockpicking herbalism climbing supplies tracks outcomes quests fulfillment journeys parties"
)
NOT_RULES = ("start", "typing", "maps", "settings", "prompt", "reader", "clients")


@cache
def library():
    return libraries(load_settings().rules, load(paths.WORLD))[Role.ADMIN]


def documents():
    pages = library().pages
    topics = {page.name: page for page in pages if page.kind is Kind.TOPIC}
    names = dict.fromkeys((*LEADING.split(), *sorted(topics)))
    rules = [topics[name] for name in names if name not in NOT_RULES]
    advice = [topics[name] for name in NOT_RULES[1:]]
    subjects = by_subject(pages)
    commands = [_contents([*subjects, *(page.title for page in advice)])]
    for subject, listed in subjects.items():
        commands += (f"## {subject}", *(_section(page, "###") for page in listed))
    commands += (_section(page, "##") for page in advice)
    return {
        "rules.md": _document(
            "Rules",
            "The figures are those of `config/rules.toml` and the bundled world. In the game, "
            "`help` gives those of the server you are playing on.",
            [_contents(page.title for page in rules), *(_section(page, "##") for page in rules)],
        ),
        "commands.md": _document(
            "Commands", "In the game, `help` and a command's name shows the same.", commands
        ),
    }


def _document(title, lead, parts):
    notice = f"<!-- Written from the game's help pages by `{REGENERATE}`. Edit those instead. -->"
    return "\n\n".join((notice, f"# {title}", lead, *parts)) + "\n"


def _contents(titles):
    anchors = ((title, re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")) for title in titles)
    return " · ".join(f"[{title}](#{anchor})" for title, anchor in anchors)


def _section(page, level):
    title = f"`{page.title}`" if page.kind is Kind.COMMAND else page.title
    role = [f"Needs the {page.role} role."] if page.role is not Role.PLAYER else []
    return "\n\n".join((f"{level} {title}", *role, *map(_block, page.blocks)))


def _block(block):
    if isinstance(block, Table):
        rows = (block.headings, ["---"] * len(block.headings), *block.rows)
        return "\n".join(
            "| " + " | ".join(_prose(cell).replace("|", r"\|") for cell in row) + " |"
            for row in rows
        )
    if isinstance(block, Examples):
        return "\n".join(("```", *block.lines, "```"))
    if isinstance(block, Points):
        return "\n".join(f"- {_prose(line)}" for line in block.lines)
    return _prose(block)


def _prose(text):
    return re.sub(r"(`[^`]*`)|([<*_$])", lambda found: found[1] or f"\\{found[2]}", text)


if __name__ == "__main__":
    for name, text in documents().items():
        (DOCS / name).write_text(text, encoding="utf-8")
        print(f"Wrote docs/{name}")
