"""What a player most likely meant by a line that no command would take.

What is harmless, or plainly asked for, is done. Anything else is only suggested.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from emberhold.content.atlas import OPPOSITE
from emberhold.content.places import Supply
from emberhold.game import sayings, scopes, sights
from emberhold.game.bodies import Body, Npc
from emberhold.game.choosing import Ambiguous
from emberhold.game.conditions import holds
from emberhold.game.hints.gazetteer import spoken
from emberhold.game.interpreter import SECOND_GUESSES, divide, forms_for, interpret
from emberhold.game.items import Item
from emberhold.game.locks import to_hand
from emberhold.game.parser import VERBS, Action
from emberhold.game.patches import patches_in
from emberhold.game.perception import is_dark
from emberhold.game.skills.general import FILLER, attempts_here, words_for
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.sentence import commands_marked

LONGEST_LINE = 8  # words
MOST_SUGGESTED = 3

_IDLE = FILLER | {"is", "are"}


@dataclass
class Slip:
    turn: Turn
    verb: str
    rest: str
    refusal: Refused

    @cached_property
    def nouns(self) -> list[str]:
        return [words.stem(word) for word in words.split(self.rest) if word not in _IDLE]

    def names(self, known: frozenset[str]) -> bool:
        """By whole words, since a guess has no business with abbreviations."""
        return bool(self.nouns) and set(self.nouns) <= set(map(words.stem, known))

    @cached_property
    def unknown(self) -> bool:
        return not forms_for(self.turn.player, self.verb) and self.verb not in VERBS

    @cached_property
    def unfound(self) -> bool:
        """Whether it failed for want of a verb, or of the thing that it named."""
        return self.unknown or bool(self.refusal.roles.keys() & {"phrase", "typed", "usage"})

    @cached_property
    def people(self) -> list[Body]:
        return [each for each in scopes.others(self.turn) if self.names(each.words)]

    @cached_property
    def things(self) -> list[Item]:
        dark = is_dark(self.turn.world, self.turn.room)
        seen = to_hand(self.turn.actor) if dark else scopes.near(self.turn)
        return [each for each in seen if self.names(each.words)]

    @cached_property
    def scenery(self) -> str:
        room = self.turn.room
        details = () if is_dark(self.turn.world, room) else room.spec.details
        return next((name for name in details if self.names(words.keywords(name))), "")


Guess = str | Refused | None  # a line to obey instead, or what to say


def _suggest(*lines: str, lead: str = "You could") -> Refused:
    typed = words.listed(
        (f"`{line}`" for line in list(dict.fromkeys(lines))[:MOST_SUGGESTED]), "or"
    )
    return Refused("{advice}", advice=commands_marked(f"{lead} {typed}."))


def _name_of(body: Body) -> str:
    return spoken(body.spec) if isinstance(body, Npc) else min(body.words)


def _stock_phrase(slip: Slip) -> Guess:
    said = " ".join(words.split(f"{slip.verb} {slip.rest}"))
    if said in sayings.ANSWERS:
        return Refused(sayings.ANSWERS[said])
    return "hint" if sayings.LOST.fullmatch(said) else sayings.PHRASES.get(said)


def _plainer(slip: Slip) -> str | None:
    """Without its punctuation and its manners."""
    line = f"{slip.verb} {slip.rest}".strip().lower()
    plain = sayings.POLITENESS.sub("", line.rstrip(".!?"))
    joined = re.sub(r"\b(north|south)[ -](east|west)$", r"\1\2", plain)
    return joined if joined != line and (slip.unfound or joined != plain) else None


def _way_out(slip: Slip) -> Guess:
    """`ride wagon` or `slide down the chain`, where an exit has that name."""
    if slip.verb not in sayings.GOING or (slip.verb in ("drop", "take", "use") and slip.things):
        return None
    typed = words.split(slip.rest)
    for way in sights.open_ways(slip.turn.actor):
        by_direction = way.name in OPPOSITE and typed == [way.name] and slip.verb != "take"
        if by_direction or (way.name not in OPPOSITE and slip.names(words.keywords(way.name))):
            return way.name
    return None


def _use(slip: Slip) -> Guess:
    """A thing that is carried is used as what it is."""
    held = set(to_hand(slip.turn.actor)) if slip.verb in (*sayings.EATING, "use") else set()
    for item in filter(held.__contains__, slip.things if held else ()):
        spec = item.spec
        uses: dict[str, object] = {"apply": spec.remedy, "eat": spec.supply is Supply.RATIONS}
        if slip.verb == "use":
            uses |= {
                "light": spec.supply is Supply.LIGHT,
                "wield": spec.weapon,
                "wear": spec.armour or spec.shield,
            }
        verb = next((each for each, fits in uses.items() if fits), None)
        if verb and not (verb == "apply" and slip.verb in VERBS):
            return f"{verb} {slip.rest}"
        if slip.verb == "use" and not verb and (spec.tool or spec.id in item.world.atlas.keys):
            return Refused("{The item} is used by itself, whenever it would help.", item=item)
    return None


def _making(slip: Slip) -> Guess:
    """`smith` takes the name of the piece, or of what goes into it."""
    if slip.verb in sayings.MAKING and slip.unknown and slip.nouns and not slip.scenery:
        return f"smith {slip.rest}"
    return None


def _attempt(slip: Slip) -> Guess:
    """The builder has given the thing a verb of its own, or the verb a thing."""
    likely = slip.unfound or slip.verb in sayings.GOING or not slip.rest
    if not likely or (slip.verb in sayings.LOOKING and slip.scenery):
        return None
    world, found = slip.turn.world, []
    for spec in attempts_here(slip.turn):
        line = sights.command_for(world, spec)
        if not slip.nouns and slip.verb in spec.verb:
            return line
        if not spec.hidden and holds(world, spec, slip.turn.actor):
            found += [line] * (slip.names(words_for(world.atlas, spec)) or slip.verb in spec.verb)
    return _suggest(*found) if found else None


def _addressed(slip: Slip) -> Guess:
    """`tell odda about the lamp`, `listen to odda`, or `odda, hello`."""
    speaking = slip.verb in ("tell", "whisper", "listen")
    if not (speaking or slip.unknown):
        return None
    whom, _, topic = slip.rest.lower().partition(" about ")
    name = next((word for word in words.split(whom) if word not in FILLER), "")
    for npc in scopes.others(slip.turn):
        if isinstance(npc, Npc) and (name if speaking else slip.verb) in npc.words:
            return f"ask {_name_of(npc)} about {topic}" if topic else f"talk to {_name_of(npc)}"
    return None


def _person(slip: Slip) -> Guess:
    if not (slip.unknown and slip.people):
        return None
    name, is_npc = _name_of(slip.people[0]), isinstance(slip.people[0], Npc)
    if slip.verb in sayings.FIGHTING:
        return _suggest(f"{'attack' if is_npc else 'duel'} {name}", lead="To fight,")
    if slip.verb in sayings.SPEAKING and is_npc:
        return f"talk to {name}"
    if slip.verb in ("where", "find"):
        return f"look {name}"
    return None


def _lock(slip: Slip) -> Guess:
    """Any violence to a lock, or a lockpick used as if it were a key."""
    tools = (each for each in to_hand(slip.turn.actor) if each.spec.tool == "lockpicking")
    picks = frozenset().union(*(each.words for each in tools)) | {"lockpick"}
    keyed = slip.verb in ("use", "unlock", "open") and not picks.isdisjoint(slip.nouns)
    if not (keyed or slip.unknown) or slip.verb in sayings.LOOKING | sayings.TAKING:
        return None
    name = " ".join(word for word in slip.nouns if word not in picks)
    for each in scopes.lock_options(slip.turn) if name else ():
        if each.value.locked and words.keywords(name) <= each.words:
            asked = keyed or slip.verb == "lockpick"
            return f"pick {name}" if asked else _suggest(f"pick {name}", f"unlock {name}")
    return None


def _patch(slip: Slip) -> Guess:
    growing = patches_in(slip.turn.world, slip.turn.room)
    if slip.verb in sayings.GATHERING and any(slip.names(each.words) for each in growing):
        return f"gather {' '.join(slip.nouns)}"
    return None


def _thing(slip: Slip) -> Guess:
    seen = slip.scenery or slip.things or slip.people
    if not seen or not slip.unfound:
        return None
    name = " ".join(word for word in words.split(slip.rest) if word not in FILLER)
    if slip.verb in sayings.LOOKING:
        return f"look {name}"
    if slip.verb in sayings.TAKING and slip.things:
        return f"get {name}"
    has_own_answer = slip.verb in ("get", "take", "grab", "go", "walk", "enter")
    if slip.scenery and not (slip.things or slip.people or has_own_answer):
        if slip.unknown and words.nearest(slip.verb, VERBS):
            return None  # a slip of the finger, which is answered already
        return Refused(
            "There is nothing to be done that way with {thing}. {advice}",
            thing=words.definite(slip.scenery),
            advice=commands_marked(f"You could `look {name}`."),
        )
    return None


def _far_place(slip: Slip) -> Guess:
    """`go to market`, from further off than next door."""
    asking = slip.verb in ("where", "find", "goto", "locate") and slip.unknown
    if not slip.nouns or not (asking or (slip.verb in ("go", "walk") and slip.unfound)):
        return None
    place = re.sub(r"^(is|are|to) ", "", slip.rest.rstrip("?"), flags=re.IGNORECASE)
    if asking:
        return f"route {place}"
    return Refused(
        "No way called {phrase} leads from here. {advice}",
        phrase=words.excerpt(place),
        advice=commands_marked("For somewhere further that you have been, `route` and its name."),
    )


_GUESSES: tuple[Callable[[Slip], Guess], ...] = (
    _stock_phrase,
    _way_out,
    _use,
    _attempt,
    _making,
    _addressed,
    _person,
    _lock,
    _patch,
    _thing,
    _far_place,
)


def _second_guess(turn: Turn, line: str, refusal: Refused) -> Action | None:
    if len(line.split()) > LONGEST_LINE or line.startswith("@"):
        return None
    slip = Slip(turn, *divide(line), refusal)
    if plain := _plainer(slip):
        try:
            return interpret(turn, plain)
        except Ambiguous:
            return None
        except Refused as again:
            slip = Slip(turn, *divide(plain), again)
    guess = next(filter(None, (each(slip) for each in _GUESSES)), None)
    if isinstance(guess, Refused):
        raise guess
    if guess and guess != line.lower():
        return interpret(turn, guess)
    raise slip.refusal


SECOND_GUESSES.append(_second_guess)
