"""Repeating what a builder wrote, and guessing what was meant."""

from collections.abc import Iterable
from functools import lru_cache
from unicodedata import normalize

from emberhold.text import words

_ELSEWHERE_CALLED = {
    **dict.fromkeys(("title", "short"), "name"),
    **dict.fromkeys(("text", "long"), "description"),
    **dict.fromkeys(("aliases", "synonyms"), "keywords"),
    **dict.fromkeys(("objects", "contents", "contains"), "items"),
    **dict.fromkeys(("mobs", "monsters"), "npcs"),
    **dict.fromkeys(("room", "destination"), "to"),
    **dict.fromkeys(("then", "effects", "actions"), "do"),
    **dict.fromkeys(("on", "event"), "when"),
    **dict.fromkeys(("condition", "conditions", "requires"), "if"),
    **dict.fromkeys(("cost", "price"), "value"),
    "ingredients": "materials",
}


def nearest(written: str, options: Iterable[str]) -> str | None:
    """What was probably meant. In a short word, one slip leaves too little for likeness alone."""
    word, known = normalize("NFKC", written).lower(), sorted(options)
    alike = [each for each in known if len(each) == len(word) > 2]
    jumbled = next((each for each in alike if sorted(each) == sorted(word)), None)
    one_off = (each for each in alike if sum(map(str.__ne__, each, word, strict=False)) == 1)
    return jumbled or words.nearest(word, known) or next(one_off, None)


def quoted(written: object) -> str:
    """What a builder wrote, short enough to repeat on one line."""
    text = " ".join(str(written)[:200].split())
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


def did_you_mean(word: str | None) -> str:
    return f"; did you mean '{word}'?" if word else ""


@lru_cache(maxsize=1024)
def near_field(written: str, fields: frozenset[str]) -> str:
    if _ELSEWHERE_CALLED.get(written) in fields:
        return _ELSEWHERE_CALLED[written]
    begun = [name for name in fields if len(written) > 3 and name.startswith(written)]
    return nearest(written, fields) or (begun[0] if len(begun) == 1 else "")
