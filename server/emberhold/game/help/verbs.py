"""Each command's page, from its patterns and its docstring."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from emberhold.content.atlas import OPPOSITE
from emberhold.game.bodies import Role
from emberhold.game.help.pages import Kind, Page, blocks_of
from emberhold.game.parser import COMMANDS, VERBS, Command, Form
from emberhold.text import words

# The modules whose commands are listed together. Any other is listed under its own name.
SUBJECTS = {
    "Looking": "looking weather",
    "Getting about": "moving finding doors",
    "Things": "carrying gear",
    "Attempts": "attempting",
    "Skills": "lockpicking herbalism climbing treatment learning",
    "Making": "crafting making",
    "Trade": "trading shopping storing",
    "Stealth": "sneaking",
    "Fighting": "fighting fighting_orders",
    "Quests": "quests journeying",
    "Parties": "parties",
    "Talking": "talking company emotes channels",
    "Letters": "mail",
    "Yourself": "sheet settings account",
    "Help": "help reports",
}
_MODULES = {module: subject for subject, listed in SUBJECTS.items() for module in listed.split()}
STAFF = "Staff"
_TERSE = 16  # characters
_MOST_ALIKE = 3


def command_pages() -> Iterator[Page]:
    forms: dict[str, dict[Form, None]] = defaultdict(dict)
    for filed in VERBS.values():
        for form in filed:
            forms["go" if form.command.name in OPPOSITE else form.command.name][form] = None
    place = {module: number for number, module in enumerate(_MODULES)}
    for command in sorted(COMMANDS.values(), key=lambda c: (place.get(_module(c), 0), c.subject)):
        yield _page(
            command, sorted(forms[command.name], key=lambda f: (not f.command.help, len(f.parts)))
        )


def _page(command: Command, forms: list[Form]) -> Page:
    forms = [form for form in forms if form.command.role.step <= command.role.step]
    verbs = dict.fromkeys(verb for form in forms for verb in form.verbs)
    # A verb with nothing after it, such as `north`, is named but needs no pattern; nor does each
    # of many verbs that are used alike.
    alike = Counter(form.parts for form in forms)
    exemplars = {form.parts: form for form in reversed(forms)}
    usages = dict.fromkeys(
        form.usage()
        for form in forms
        if form.verbs[0] == command.name
        or (form.parts and (alike[form.parts] <= _MOST_ALIKE or exemplars[form.parts] is form))
    )
    if command.name == "socials":  # dozens of verbs, all used alike
        usages = dict.fromkeys(("socials", "smile", "smile at <other>"))
    spelt = {usage.split()[0] for usage in usages}
    how = f"Type {words.listed((f'`{usage}`' for usage in usages), 'or')}."
    # In `group invite`, the first word stands for another command.
    borrowed = (f for f in forms if f.verbs[0] in COMMANDS and f.verbs[0] != command.name)
    left_out = spelt.union(*(form.verbs for form in borrowed))
    if others := [f"`{verb}`" for verb in verbs if verb not in left_out]:
        how += f" Other words: {', '.join(others)}."
    first, *rest = blocks_of([command.help])
    return Page(
        Kind.COMMAND,
        command.name,
        command.name,
        _summary(str(first)),
        (first, how, *rest),
        also=tuple(verb for verb in verbs if verb != command.name),
        see=("attempts", "assess") if command.attempt else (),
        subject=_subject(command),
        role=command.role,
    )


def _subject(command: Command) -> str:
    if command.role is not Role.PLAYER:
        return STAFF
    module = _module(command)
    return _MODULES.get(module, module.capitalize())


def _module(command: Command) -> str:
    """`mail_boards` goes with `mail`, unless it has a place of its own."""
    return command.subject if command.subject in _MODULES else command.subject.partition("_")[0]


def _summary(paragraph: str) -> str:
    """The first sentence, and the second too if the first says very little."""
    first = words.first_sentence(paragraph)
    if len(first) >= _TERSE:
        return first
    return f"{first} {words.first_sentence(paragraph.removeprefix(first).strip())}".strip()


def by_subject(pages: list[Page]) -> dict[str, list[Page]]:
    grouped: dict[str, list[Page]] = {subject: [] for subject in SUBJECTS}
    for page in sorted(pages, key=lambda page: page.subject == STAFF):
        if page.kind is Kind.COMMAND:
            grouped.setdefault(page.subject, []).append(page)
    return {subject: listed for subject, listed in grouped.items() if listed}
