"""Small pieces of English."""

import difflib
import math
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from emberhold.text.style import START

ARTICLES = frozenset({"a", "an", "the", "some"})

_ALIKE = 0.7
_WORD = re.compile(r"[^\s,.;:!?()\"-]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![a-z])")
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_IRREGULAR = {
    **{one: f"{one[:-1]}ves" for one in ("calf", "dwarf", "elf", "leaf", "loaf", "thief", "wolf")},
    **{"knife": "knives", "wife": "wives", "staff": "staves", "child": "children"},
    **{"goose": "geese", "mouse": "mice", "ox": "oxen", "deer": "deer", "sheep": "sheep"},
}
_MAN = re.compile(r"(?<!hu)(?<!sha)(?<!talis)man$")
_SINGULAR = {many: one for one, many in _IRREGULAR.items()}


def capital(text: str) -> str:
    """Raise the first letter, looking past any style marks before it."""
    at = 0
    while (first := text[at : at + 1]) == START:
        at += 2
    return text if first.isupper() else text[:at] + first.upper() + text[at + 1 :]


def bare(name: str) -> str:
    """A name without the article that its author may have given it."""
    first, _, rest = name.partition(" ")
    return rest if rest and first.lower() in ARTICLES else name


@lru_cache(maxsize=4096)
def indefinite(name: str) -> str:
    if bare(name) != name:
        return name
    return f"{'an' if name[:1].lower() in 'aeiou' else 'a'} {name}"


def definite(name: str) -> str:
    return f"the {bare(name)}"


@lru_cache(maxsize=4096)
def plural(name: str) -> str:
    head, of, tail = bare(name).partition(" of ")
    before, space, noun = head.rpartition(" ")
    if (last := noun.rpartition("-")[2]) in _IRREGULAR:
        noun = noun.removesuffix(last) + _IRREGULAR[last]
    elif _MAN.search(noun):
        noun = _MAN.sub("men", noun)
    elif noun.endswith(("s", "x", "z", "ch", "sh")):
        noun += "es"
    elif noun.endswith("y") and noun[-2:-1] not in "aeiou":
        noun = noun[:-1] + "ies"
    else:
        noun += "s"
    return before + space + noun + of + tail


def singular(word: str) -> str:
    """A guess, good enough for matching what a player typed."""
    if word in _SINGULAR:
        return _SINGULAR[word]
    if word.endswith(("ches", "shes", "xes", "sses")):
        return word[:-2]
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


def stem(word: str) -> str:
    return singular(word) if len(word) > 3 else word


@lru_cache(maxsize=4096)
def number(count: int) -> str:
    names = _NUMBERS.split()
    return names[count] if 0 <= count < len(names) else str(count)


def several(count: int, name: str) -> str:
    """Such as "three grey wolves". One is left as it is named."""
    return name if count == 1 else f"{number(count)} {plural(name)}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def listed(parts: Iterable[str], last: str = "and") -> str:
    *others, final = list(parts) or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def duration(seconds: float) -> str:
    """Rounded up, so that whoever waits that long has waited enough."""
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * size:
            return counted(math.ceil(seconds / size), unit)
    return counted(max(1, math.ceil(seconds)), "second")


def first_sentence(text: str) -> str:
    return _SENTENCE_END.split(text, maxsplit=1)[0]


def excerpt(typed: str) -> str:
    """What a player typed, in quotes and short enough to repeat back."""
    return f'"{typed}"' if len(typed) <= 40 else f'"{typed[:37]}..."'


def nearest(word: str, known: Iterable[str]) -> str | None:
    word = word[:60].lower()
    # difflib is slow, so it is spared those that have too few of the word's letters.
    letters = set(word).intersection
    spare, needed = len(word) - len(set(word)), _ALIKE / 2
    likely = [w for w in known if len(letters(w)) + spare >= needed * (len(w) + len(word)) - 1e-9]
    close = difflib.get_close_matches(word, likely, n=1, cutoff=_ALIKE)
    return close[0] if close else None


def split(text: str) -> list[str]:
    """The words of a name as they are matched: any letter case, no accents, no punctuation."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text.replace("\u2019", "'"))
        text = "".join(char for char in decomposed if not unicodedata.combining(char))
    return _WORD.findall(text.casefold().replace("'", ""))


@lru_cache(maxsize=16384)
def keywords(name: str) -> frozenset[str]:
    return frozenset(split(name))


def matches(typed: Iterable[str], known: frozenset[str]) -> bool:
    """Whether every typed word begins one of the known ones."""
    return all(word in known or any(k.startswith(word) for k in known) for word in typed)
