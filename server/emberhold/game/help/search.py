"""Ranking pages against a question in a player's own words."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from emberhold.game.help.pages import Examples, Kind, Page, prose_of
from emberhold.text import words

MOST_TERMS = 8  # of one question

_IDLE = words.keywords(
    "a about am an and any are as at be by can cant could do does doesnt dont for from get have "
    "help how i if im in into is it its me mean my of on or please should so some that the there "
    "this to up want what whats when where which who why will with work works would you your"
)
# What players ask for, and the words that the pages use for it.
_SYNONYMS = {
    "hp health hitpoints hurt injury injured damage cure": "wound heal",
    "die death dead dying killed": "defeat wound",
    "kill battle slay hit": "attack fight",
    "mana energy tired fatigue exhausted": "stamina",
    "xp exp experience level levelling leveling practice practise": "skill rank",
    "class race profession": "background apprenticeship",
    "attribute stat ability": "characteristic",
    "chance probability percent luck": "odds dice",
    "mission job task": "quest",
    "group team friend": "party",
    "herb plant flower": "herbalism gather",
    "steal thief burgle": "lockpicking stealth",
    "chat speak message": "say tell",
    "lost navigate direction": "map route",
    "dark lantern lamp": "light torch",
    "food hungry hunger": "rations",
    "heavy weight encumbered": "load",
    "color ansi": "colour",
    "armor": "armour",
    "defense": "defence",
    "fulfil": "fulfill",
    "blind accessibility": "reader",
    "macro shortcut": "alias typing",
    "money gold": "coin",
    "save logoff disconnect": "quit",
}
_WORD = re.compile(r"[^\W\d_]{2,}")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|e)$")

_NAME, _OTHER_NAME, _SUMMARY = 3.0, 2.0, 1.0  # a word's weight there; the text gives under 1
_SYNONYM, _PREFIX, _MISSPELT = 0.8, 0.6, 0.6
_CALLING = 0.7  # a skill's few lines seldom answer a question as well as its rules do


@lru_cache(maxsize=2048)  # few pages change at a reload
def terms(text: str) -> tuple[str, ...]:
    return tuple(map(_root, _WORD.findall(" ".join(words.split(text)))))


@lru_cache(maxsize=8192)
def _root(word: str) -> str:
    root = _ENDING.sub("", words.stem(word))
    return root[:-1] if len(root) > 3 and root[-1] == root[-2] else root


_MEANT = {term: terms(meant) for asked, meant in _SYNONYMS.items() for term in terms(asked)}


class Index:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._weights: dict[str, dict[Page, float]] = defaultdict(dict)
        for page in pages:
            for term, weight in _weighed(page).items():
                self._weights[term][page] = weight
        for found in self._weights.values():
            rarity = math.log(1 + len(pages) / len(found))
            found.update({page: weight * rarity for page, weight in found.items()})
        # Spelling is corrected among words of the same first letter, to keep it cheap.
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for term in dict.fromkeys((*self._weights, *_MEANT)):
            self._by_initial[term[0]].append(term)

    def search(self, question: str) -> list[tuple[Page, float]]:
        """Best first. A page that meets more of the question outranks one that harps on a word."""
        typed = words.split(question)
        telling = [word for word in typed if word not in _IDLE]
        if typed and not telling:
            telling = ["started"]  # "what do I do?"
        asked = list(dict.fromkeys(terms(" ".join(telling[:MOST_TERMS]))))[:MOST_TERMS]
        scores: dict[Page, list[float]] = defaultdict(list)
        for term in asked:
            best: dict[Page, float] = {}
            for reading, trust in self._readings(term):
                for page, weight in self._weights.get(reading, {}).items():
                    best[page] = max(best.get(page, 0), trust * weight)
            for page, score in best.items():
                scores[page].append(score)
        ranked = ((page, sum(each) * len(each)) for page, each in scores.items())
        return sorted(ranked, key=lambda hit: (-hit[1], hit[0].name))

    def _readings(self, term: str) -> Iterator[tuple[str, float]]:
        alike = self._by_initial.get(term[0], [])
        longer = [each for each in alike if len(term) > 2 and each.startswith(term)]
        yield term, 1
        yield from ((each, _SYNONYM) for each in _MEANT.get(term, ()))
        yield from ((each, _PREFIX) for each in longer)
        if not longer and len(term) > 3 and (near := words.nearest(term, alike)):
            yield from ((each, _MISSPELT) for each in (near, *_MEANT.get(near, ())))


def _weighed(page: Page) -> dict[str, float]:
    examples = (line for b in page.blocks if isinstance(b, Examples) for line in b.lines)
    counts = Counter(terms(" ".join((prose_of(page), *examples))))
    weights = {term: count / (count + 1.5) for term, count in counts.items()}
    for text, weight in (
        (page.summary, _SUMMARY),
        (" ".join(page.also), _OTHER_NAME),
        (f"{page.name} {page.title}", _NAME),
    ):
        for term in set(terms(text)):
            weights[term] = weights.get(term, 0) + weight
    share = 1 if page.kind in (Kind.TOPIC, Kind.COMMAND) else _CALLING
    return {term: weight * share for term, weight in weights.items()}
