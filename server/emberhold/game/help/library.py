"""The pages that each role may read, written once for a world and its rules."""

from collections import defaultdict
from functools import lru_cache
from weakref import WeakKeyDictionary

from emberhold.content.atlas import Atlas
from emberhold.game.bodies import Character, Role
from emberhold.game.help.callings import calling_pages
from emberhold.game.help.pages import TOPICS, Kind, Page
from emberhold.game.help.search import Index
from emberhold.game.help.verbs import command_pages
from emberhold.game.interpreter import SIGNS
from emberhold.rules.rulebook import Rules
from emberhold.text import words


class Library:
    """One role's pages. The index is of every role's."""

    def __init__(self, every: list[Page], index: Index, role: Role) -> None:
        self.pages = [page for page in every if page.role.step <= role.step]
        self._index, self._role = index, role
        self._names: dict[str, list[Page]] = defaultdict(list)
        for page in self.pages:
            self._names[_key(page.name)].append(page)
        self._others: dict[str, list[Page]] = defaultdict(list)
        for page in self.pages:
            for name in dict.fromkeys(map(_key, (*page.also, page.title))):
                if name != _key(page.name):
                    self._others[name].append(page)

    def search(self, question: str) -> list[tuple[Page, float]]:
        hits = self._index.search(question)
        return [(page, score) for page, score in hits if page.role.step <= self._role.step]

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
        names = [name for name in self._names if name.startswith(start)]
        return self._names[names[0]] if len(names) == 1 else []

    def nearest(self, typed: str) -> str | None:
        return words.nearest(typed, (*self._names, *self._others))


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return " ".join(words.split(name.strip("`<>"))) or name


_WRITTEN: WeakKeyDictionary[Atlas, tuple[Rules, dict[Role, Library]]] = WeakKeyDictionary()


def libraries(rules: Rules, atlas: Atlas) -> dict[Role, Library]:
    """Slow the first time, so a server asks before any player does. Any thread may."""
    if atlas not in _WRITTEN or _WRITTEN[atlas][0] is not rules:
        topics = (each.page(rules, atlas) for each in TOPICS.values())
        every = [*topics, *command_pages(), *calling_pages(rules, atlas)]
        index = Index(every)
        _WRITTEN[atlas] = rules, {role: Library(every, index, role) for role in Role}
    return _WRITTEN[atlas][1]


def library_for(reader: Character) -> Library:
    return libraries(reader.world.rules, reader.world.atlas)[reader.account.role]
