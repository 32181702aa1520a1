"""Which of several things a player means: adjectives, `2.key`, `all`, counts and `it`."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NoReturn, Protocol
from weakref import WeakKeyDictionary

from emberhold.content.atlas import Atlas, Route
from emberhold.game.amounts import amount, is_amount
from emberhold.game.bodies import ORDINALS, Npc
from emberhold.game.items import Item, unpacked
from emberhold.game.ledger import Record
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.sentence import Noun, commands_marked

MOST_CHOICES = 8
LONGEST_LIST = 12  # names joined by commas and "and"

_PRONOUNS = frozenset({"it", "them", "him", "her", "that"})
_IGNORED = words.ARTICLES | {"my", "of", "on", "this"}
_NTH = {word: number for number, word in enumerate(ORDINALS, 1)}
_NUMBERED = re.compile(r"([0-9]{1,9})(?:\.|st |nd |rd |th )\s*(\S.*)")
_ALL = re.compile(r"(?:all|every|everything)(?:[. ]\s*(.*))?", re.IGNORECASE)
_ALL_BUT = re.compile(r"(?:all|everything) (?:but|except) (.+)", re.IGNORECASE)
_AND = re.compile(r",? and |, ", re.IGNORECASE)
_ALL_NAMES: WeakKeyDictionary[Atlas, str] = WeakKeyDictionary()


class Choosable(Protocol):
    @property
    def words(self) -> frozenset[str]: ...


@dataclass(frozen=True, eq=False)
class Option[V]:
    """Lets anything be chosen by name."""

    name: str
    value: V
    also: str = ""

    @property
    def words(self) -> frozenset[str]:
        return words.keywords(f"{self.name} {self.also}")


class Ambiguous(Refused):
    """`answers` holds the words for each choice, and what to put in place of `phrase` for it."""

    def __init__(self, phrase: str, choices: Sequence[tuple[Choosable, str]]) -> None:
        shown = choices[:MOST_CHOICES]
        self.phrase = phrase
        self.answers = [(each.words, replacement) for each, replacement in shown]
        names = [
            f"{commands_marked(f'`{number}`')} for {name_of(each)}"
            for number, (each, _) in enumerate(shown, 1)
        ]
        super().__init__("Which do you mean? Type {names}.", names=words.listed(names, "or"))


def name_of(thing: object) -> str:
    return thing.called(True) if isinstance(thing, Noun) else str(getattr(thing, "name", thing))


def choose[C: Choosable](turn: Turn, phrase: str, candidates: Sequence[C], missing: str) -> C:
    """`missing` is the refusal if nothing fits; it may use {phrase}."""
    nth, name = _ordinal(phrase, candidates)
    found = _matching(turn, name, candidates)
    if not found or (nth is not None and not 1 <= nth <= len(found)):
        _refuse(missing, phrase)
    chosen = _unambiguous(phrase, name, found) if nth is None else found[nth - 1]
    remember(turn, chosen)
    return chosen


def check_spelt_out(phrase: str, chosen: Choosable) -> None:
    """For what cannot be undone, no abbreviation will do."""
    typed = words.keywords(_ordinal(phrase, [chosen])[1]) - _IGNORED - _PRONOUNS
    if any(chosen.words.isdisjoint((word, words.singular(word))) for word in typed):
        raise Refused("If you mean {name}, give a whole word of its name.", name=name_of(chosen))


def check_meant(turn: Turn, phrase: str, chosen: Sequence[Choosable]) -> None:
    """Where a loss could follow, `rat` is not short for rations in a world that has rats."""
    owners = {known: each for each in chosen for known in each.words}
    for word in dict.fromkeys(words.split(phrase)):
        forms = {word, words.stem(word)}
        if word in _IGNORED or is_everything(word) or not forms.isdisjoint(owners):
            continue
        whole = min((known for known in owners if known.startswith(tuple(forms))), default=None)
        if whole and any(_is_in_a_name(turn.world.atlas, form) for form in forms):
            raise Refused(
                '{word} could mean something else. For {name}, use the whole word "{whole}".',
                word=words.excerpt(word),
                name=name_of(owners[whole]),
                whole=whole,
            )


def _is_in_a_name(atlas: Atlas, word: str) -> bool:
    """Of any thing or creature. One text is quicker to make than a set, in a large world."""
    if atlas not in _ALL_NAMES:
        names = [spec.name for table in (atlas.items, atlas.npcs) for spec in table.values()]
        _ALL_NAMES[atlas] = f" {' '.join(names)} ".casefold().replace("-", " ")
    return f" {word} " in _ALL_NAMES[atlas]


def is_everything(phrase: str) -> bool:
    return phrase.lower() in ("all", "everything")


def meant_by[C: Choosable](turn: Turn, phrase: str, candidates: Sequence[C]) -> list[C]:
    """Those among which `choose` would have to decide."""
    return _matching(turn, _ordinal(phrase, candidates)[1], candidates)


def choose_many[C: Choosable](
    turn: Turn, phrase: str, candidates: Sequence[C], missing: str
) -> list[C]:
    """`all`, `all.herb`, `all but rope`, `3 stones`, `them`, or `rope, torch and 2 stones`."""
    if but := _ALL_BUT.fullmatch(phrase):
        return _all_but(turn, but[1], candidates, missing)
    found: dict[int, C] = {}
    for part in parts_of(phrase, candidates):
        found |= {id(each): each for each in _several(turn, part, candidates, missing)}
    remember(turn, *found.values())
    return list(found.values())


def parts_of(phrase: str, candidates: Sequence[Choosable]) -> list[str]:
    """The names in a list. "Mortar and pestle" is a name before it is a list."""
    parts = _AND.split(phrase, maxsplit=LONGEST_LIST)
    whole = parts[1:] and "," not in phrase and _exact(words.split(words.bare(phrase)), candidates)
    return [phrase] if whole else parts


def _all_but[C: Choosable](
    turn: Turn, phrase: str, candidates: Sequence[C], missing: str
) -> list[C]:
    """Whatever holds one of the exceptions is spared too, and so is what they hold."""
    spared: set[object] = set()
    for name in _AND.split(phrase, maxsplit=LONGEST_LIST):
        spared.update(_matching(turn, name, candidates) or _refuse(missing, name))
    bags = [each for each in candidates if isinstance(each, Item) and each.spec.container]
    spared.update(bag for bag in bags if not spared.isdisjoint(unpacked([bag])))
    spared.update(inside for bag in bags for inside in bag.contents)
    return [each for each in candidates if each not in spared] or _refuse(missing, "")


def _several[C: Choosable](
    turn: Turn, phrase: str, candidates: Sequence[C], missing: str
) -> list[C]:
    if phrase.lower() == "them":
        return _matching(turn, phrase, candidates) or _refuse(missing, phrase)
    if everything := _ALL.fullmatch(phrase):
        found = _matching(turn, everything[1], candidates) if everything[1] else list(candidates)
        return found or _refuse(missing, everything[1] or "")
    first, _, name = phrase.partition(" ")
    # "two-handed axe" and "3 of cups" are names before they are counts.
    if name and is_amount(first) and not _exact(words.split(phrase), candidates):
        count = amount(first)
        found = _matching(turn, name, candidates) or _refuse(missing, name)
        if len(found) < count:
            there = "there is only one" if len(found) == 1 else f"there are only {len(found)}"
            raise Refused("That is too many: {there}.", there=there)
        if len({each.kind for each in found if isinstance(each, Item)}) > 1:
            raise _which_of(name, found)
        return found[:count]
    return _plural(phrase, candidates) or [choose(turn, phrase, candidates, missing)]


def _plural[C: Choosable](phrase: str, candidates: Sequence[C]) -> list[C]:
    """`torches` is all of them, but `rations` is a name."""
    typed = [word for word in words.split(phrase) if word not in _IGNORED]
    single = [words.singular(word) for word in typed]
    found = [] if single == typed or _exact(typed, candidates) else _exact(single, candidates)
    return found if len({each.kind for each in found if isinstance(each, Item)}) == 1 else []


def only[C: Choosable](candidates: Sequence[C], missing: str) -> C:
    """The thing that a player must mean, having named none."""
    if not candidates:
        raise Refused(missing)
    if len(_distinct(candidates)) > 1:
        raise _which_of("", candidates)
    return candidates[0]


def _which_of(phrase: str, found: Sequence[Choosable]) -> Ambiguous:
    unlike = _distinct(found)[:MOST_CHOICES]
    return Ambiguous(phrase, [(each, " ".join(sorted(each.words))) for each, _ in unlike])


def remember(turn: Turn, *things: object) -> None:
    """Let `it` mean these, from the next command on."""
    ids = frozenset(filter(None, map(_id_of, things)))
    if ids and turn.who and (link := turn.world.links.get(turn.who.id)):
        link.named = ids


def _refuse(missing: str, phrase: str) -> NoReturn:
    named = phrase and phrase.lower() not in _PRONOUNS
    raise Refused(missing, phrase=words.excerpt(phrase) if named else "such thing")


def _ordinal(phrase: str, candidates: Sequence[Choosable]) -> tuple[int | None, str]:
    if phrase[:1].isdigit() and (numbered := _NUMBERED.fullmatch(phrase)):
        return int(numbered[1]), numbered[2]
    first, _, rest = words.bare(phrase).partition(" ")
    # "Third House" is a name before it is the third of the houses.
    if rest and first.lower() in _NTH and not _exact(words.split(words.bare(phrase)), candidates):
        return _NTH[first.lower()], rest
    return None, phrase


def _matching[C: Choosable](turn: Turn, phrase: str, candidates: Sequence[C]) -> list[C]:
    typed = words.split(phrase)
    if len(typed) == 1 and typed[0] in _PRONOUNS:
        link = turn.world.links.get(turn.actor.id)
        return [each for each in candidates if link and _id_of(each) in link.it]
    typed = list(dict.fromkeys(word for word in typed if word not in _IGNORED)) or typed
    if not typed:
        return []
    if found := _exact(typed, candidates):
        return found
    single = [words.singular(word) for word in typed]
    stems = [words.stem(word) for word in typed]
    return (
        (_exact(single, candidates) if single != typed else [])
        or _begun(typed, candidates)
        or (_begun(stems, candidates) if stems != typed else [])
    )


def _exact[C: Choosable](typed: list[str], candidates: Sequence[C]) -> list[C]:
    wanted = frozenset(typed)
    return [each for each in candidates if wanted <= each.words]


def _begun[C: Choosable](typed: list[str], candidates: Sequence[C]) -> list[C]:
    """Each word is tried once, however many things share it."""
    found = [(each, each.words) for each in candidates]
    for start in typed:
        every = frozenset().union(*(known for _, known in found))
        longer = {word for word in every if word.startswith(start)}
        found = [(each, known) for each, known in found if not longer.isdisjoint(known)]
    return [each for each, _ in found]


def _id_of(thing: object) -> str:
    value = thing.value if isinstance(thing, Option) else thing
    return value.id.removeprefix("lock@") if isinstance(value, Record | Route) else ""


def _likeness(thing: object) -> Hashable:
    if isinstance(thing, Item):
        return thing.name
    return thing.kind if isinstance(thing, Npc) else id(thing)


def _distinct[C: Choosable](found: Sequence[C]) -> list[tuple[C, int]]:
    """The first of each unlike thing, with its number among them all."""
    firsts: dict[Hashable, tuple[C, int]] = {}
    for number, each in enumerate(found, 1):
        firsts.setdefault(_likeness(each), (each, number))
    return list(firsts.values())


def _unambiguous[C: Choosable](phrase: str, name: str, found: list[C]) -> C:
    choices = _distinct(found) if len(found) > 1 else ()
    if len(choices) < 2:
        return found[0]
    typed = words.keywords(name) - _IGNORED
    whole = [each for each, _ in choices if _name_words(each) - _IGNORED == typed]
    if len(whole) == 1:
        return whole[0]
    raise Ambiguous(phrase, [(each, f"{number}.{name}") for each, number in choices])


def _name_words(thing: Choosable) -> frozenset[str]:
    name = thing.spec.name if isinstance(thing, Npc) else getattr(thing, "name", "")
    return words.keywords(name)
