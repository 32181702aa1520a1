"""Every page that one role may read, written once for a world and its rules."""

from collections import defaultdict
from functools import cached_property
from weakref import WeakKeyDictionary

from emberhold.content.atlas import Atlas
from emberhold.game.bodies import Character, Role
from emberhold.game.help.callings import calling_pages
from emberhold.game.help.pages import TOPICS, Kind, Page
from emberhold.game.help.search import Index
from emberhold.game.help.verbs import command_pages
from emberhold.game.interpreter import SIGNS
from emberhold.game.world import World
from emberhold.rules.rulebook import Rules
from emberhold.text import words


class Library:
    def __init__(self, rules: Rules, atlas: Atlas, role: Role) -> None:
        self.rules, self.atlas = rules, atlas
        topics = (each.page(rules, atlas) for each in TOPICS.values())
        every = (*topics, *command_pages(), *calling_pages(rules, atlas))
        self.pages = [page for page in every if page.role.step <= role.step]
        self._names: dict[str, list[Page]] = defaultdict(list)
        for page in self.pages:
            self._names[_key(page.name)].append(page)
        self._others: dict[str, list[Page]] = defaultdict(list)
        for page in self.pages:
            for name in dict.fromkeys(map(_key, (*page.also, page.title))):
                if name != _key(page.name):
                    self._others[name].append(page)

    @cached_property
    def index(self) -> Index:
        return Index(self.pages)

    def named(self, typed: str) -> list[Page]:
        """A topic, a command and a skill may share a name. Other names count if none has it."""
        name = _key(SIGNS.get(typed, typed))
        for each in (name, f"@{name}", words.stem(name), words.plural(name)):
            if found := self._names.get(each) or self._others.get(each, [])[:1]:
                return found
        return []

    def sharing(self, typed: str) -> list[str]:
        """The commands for which this is another word."""
        return [
            page.name for page in self._others.get(_key(typed), ()) if page.kind is Kind.COMMAND
        ]

    def begun(self, typed: str) -> list[Page]:
        """What is named by the one name that starts so."""
        start = _key(typed)
        names = {_key(page.name) for page in self.pages if _key(page.name).startswith(start)}
        return self._names[names.pop()] if len(names) == 1 else []

    def nearest(self, typed: str) -> str | None:
        return words.nearest(typed, (*self._names, *self._others))


def _key(name: str) -> str:
    return " ".join(words.split(name.strip("`<>"))) or name


_LIBRARIES: WeakKeyDictionary[World, dict[Role, Library]] = WeakKeyDictionary()


def library_for(reader: Character) -> Library:
    return _library(reader.world, reader.account.role)


def write_ahead(world: World) -> Index:
    """So that the first player to ask for help holds nobody up."""
    return _library(world, Role.PLAYER).index


def _library(world: World, role: Role) -> Library:
    kept = _LIBRARIES.setdefault(world, {})
    if (
        role not in kept
        or kept[role].atlas is not world.atlas
        or kept[role].rules is not world.rules
    ):
        kept[role] = Library(world.rules, world.atlas, role)
    return kept[role]
