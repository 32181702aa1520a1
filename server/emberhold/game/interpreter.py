"""From one typed command to the action that it asks for."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from emberhold.content.atlas import OPPOSITE, SHORT_DIRECTIONS, Exit
from emberhold.game import movement
from emberhold.game.attempts import orders, stages
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Character, Role
from emberhold.game.choosing import Ambiguous
from emberhold.game.parser import (
    LOCAL_VERBS,
    MOST_READINGS,
    SCOPES,
    VERBS,
    Action,
    Command,
    Form,
    Slot,
    verbs_for,
)
from emberhold.game.turn import Refused, Turn
from emberhold.game.world import Question
from emberhold.text import words
from emberhold.text.sentence import commands_marked

SIGNS = {"'": "say", '"': "say", ":": "emote", "+": "write", "?": "help"}
ANSWERS = frozenset({"press", "p", "continue", "hold", "h", "stop", "abort"})
_AFTER_OBJECT = re.compile(r"(?=,| until | hold at | always | about |$)", re.IGNORECASE)
_NEVER_AN_EXIT = frozenset({"quit", "help", "look"})

# Each is given a line that was refused, and may offer what was meant or a better refusal.
SECOND_GUESSES: list[Callable[[Turn, str, Refused], Action | None]] = []


def obey(turn: Turn, line: str) -> None:
    link = turn.world.links[turn.actor.id]
    if link.question:
        line, link.question = _answered(link.question, line), None
    link.paging = False
    link.it = link.named
    try:
        _act_or_guess(turn, line)
    except Ambiguous as doubt:
        link.question = Question(line, doubt.phrase, doubt.answers)
        raise
    if attempt_of(turn.actor):
        stages.under_way(turn)  # they may have just given their tool away


def _act_or_guess(turn: Turn, line: str) -> None:
    journal, script = turn.world.journal, turn.script
    written = len(journal)
    try:
        interpret(turn, line)()
    except Refused as refusal:
        begun = len(journal) > written or script.said or script.waiting
        for guess in () if begun or isinstance(refusal, Ambiguous) else SECOND_GUESSES:
            if action := guess(turn, line, refusal):
                script.staff_use = None
                return action()
        raise
    return None


def divide(line: str) -> tuple[str, str]:
    """The verb, as it is filed, and the rest."""
    if line[:1] in SIGNS:
        return SIGNS[line[0]], line[1:].removesuffix(line[0] if line[0] == '"' else "").strip()
    verb = line.partition(" ")[0].partition(",")[0]
    return verb.lower(), line[len(verb) :].strip()


def interpret(turn: Turn, line: str, order: str = "") -> Action:
    """Find the objects and change nothing. With an order, only an attempt will do."""
    verb, rest = divide(line)
    if not order and not (verb in ANSWERS and attempt_of(turn.actor)):
        way = exit_named(turn, line)
        if way and line.lower() not in _NEVER_AN_EXIT:
            return partial(movement.walk, turn, way)
    for local in LOCAL_VERBS:
        if action := local(turn, line, order):
            return action
    forms = forms_for(turn.player, verb)
    if not forms:
        raise _not_understood(turn, verb)
    if order and not (forms := [form for form in forms if form.command.attempt]):
        raise Refused("That takes no roll.")
    first_refusal = None
    for form in forms:
        if form.parts and not rest:
            continue
        try:
            if action := _bind(turn, form, rest, order):
                return action
        except Ambiguous:
            raise
        except Refused as refusal:
            first_refusal = first_refusal or refusal
    raise first_refusal or _usage(forms, verb if verb in VERBS else "")


def exit_named(turn: Turn, typed: str) -> Exit | None:
    name = typed.lower()
    exits = turn.room.exits
    return exits.get(name) or exits.get(SHORT_DIRECTIONS.get(name) or " ".join(name.split()))


def forms_for(character: Character, verb: str) -> Sequence[Form]:
    """Those of the verb, or of the one command that it is short for."""
    known = verbs_for(character.account.role)
    if verb in VERBS:
        return known.get(verb, ())
    longer = _completions(character, verb)
    if len({VERBS[each][0].command.name for each in longer}) != 1:
        return ()
    forms = known[longer[0]]
    return () if any(form.command.spelt_out for form in forms) else forms


def _completions(character: Character, prefix: str) -> list[str]:
    """A command's own name outranks the other words for it."""
    found = [verb for verb in verbs_for(character.account.role) if verb.startswith(prefix)]
    return sorted(
        [verb for verb in found if any(form.command.name == verb for form in VERBS[verb])] or found
    )


def _bind(turn: Turn, form: Form, rest: str, order: str) -> Action | None:
    command = form.command
    given: dict[str, object] = {}
    if command.attempt:
        rest, own = orders.split(rest)
        given["order"] = order or own
    first_refusal = None
    for reading in islice(form.readings(rest), MOST_READINGS):
        try:
            found = {slot.name: SCOPES[slot.scope](turn, text) for slot, text in reading.items()}
        except Ambiguous:
            raise
        except Refused as refusal:
            first_refusal = first_refusal or refusal
        else:
            return partial(_act, turn, command, given | found, rest)
    if first_refusal:
        raise first_refusal
    return None


def _act(turn: Turn, command: Command, arguments: dict[str, object], typed: str) -> None:
    if command.role is not Role.PLAYER:
        turn.script.staff_use = turn.player.name, turn.room.id, f"{command.name} {typed}".strip()
    if command.hands:
        stages.check_hands(turn)
    command.function(turn, **arguments)


def _usage(forms: Sequence[Form], verb: str) -> Refused:
    plainest = sorted(forms, key=lambda form: not form.command.help)
    plainest.sort(key=lambda form: sum(not isinstance(part, Slot) for part in form.parts))
    usages = list(dict.fromkeys(f"`{form.usage(verb)}`" for form in plainest))[:3]
    return Refused("Try {usage}.", usage=commands_marked(words.listed(usages, "or")))


def _not_understood(turn: Turn, verb: str) -> Refused:
    character = turn.player
    if verb in VERBS:
        return Refused("Only staff can use that.")
    longer = [f"`{each}`" for each in _completions(character, verb)[:6]]
    if longer:
        return Refused("Do you mean {verbs}?", verbs=commands_marked(words.listed(longer, "or")))
    if verb in turn.world.atlas.verbs:
        return Refused("You see nothing like that to {verb} here.", verb=verb)
    ways = [way.name for way in turn.room.exits.values() if not way.spec.hidden]
    near = words.nearest(verb, [*verbs_for(character.account.role), *ways, *OPPOSITE])
    advice = f"did you mean `{near}`?" if near else "`help` lists the commands."
    template = "There is no command {verb}; {advice}"
    return Refused(template, verb=words.excerpt(verb), advice=commands_marked(advice))


def _answered(question: Question, line: str) -> str:
    """The earlier command made clear, if this line answers "Which do you mean?"."""
    typed = [word for word in words.split(line) if word not in words.ARTICLES | {"one"}]
    chosen = [each for n, (_, each) in enumerate(question.answers, 1) if typed == [str(n)]] or [
        replacement
        for known, replacement in question.answers
        if typed and typed[0] not in VERBS and known >= set(typed)
    ]
    if len(chosen) != 1:
        return line
    if question.phrase:
        place = re.compile(rf" {re.escape(question.phrase)}(?![^ ,])")
    else:
        place = _AFTER_OBJECT
    return place.sub(lambda _: f" {chosen[0]}", question.line, count=1)
