"""What a player most likely meant by a line that no command would take.

What is harmless, or plainly asked for, is done. Anything else is only suggested.
"""

import re
from collections.abc import Callable

from emberhold.content.atlas import OPPOSITE
from emberhold.content.places import Supply
from emberhold.game import sayings, scopes, sights
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Body, Npc
from emberhold.game.choosing import Ambiguous
from emberhold.game.conditions import holds
from emberhold.game.hints.gazetteer import spoken
from emberhold.game.interpreter import SECOND_GUESSES, divide, interpret
from emberhold.game.locks import to_hand
from emberhold.game.parser import VERBS, Action
from emberhold.game.patches import patches_in
from emberhold.game.perception import is_dark
from emberhold.game.skills.general import FILLER, attempts_here, words_for
from emberhold.game.slips import Guess, Slip, suggest
from emberhold.game.tracks.track import track_for
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.sentence import commands_marked

LONGEST_LINE = 8  # words


def _name_of(body: Body) -> str:
    return spoken(body.spec) if isinstance(body, Npc) else min(body.words)


def _stock_phrase(slip: Slip) -> Guess:
    said = " ".join(words.split(f"{slip.verb} {slip.rest}"))
    me = slip.turn.player
    if attempt_of(me) and said in sayings.PRESSING | sayings.HOLDING:
        return "press" if said in sayings.PRESSING else "hold"
    if said.partition(" ")[0] in sayings.AGREEING:
        givers = (me.holder, *(b.kind for b in scopes.others(slip.turn) if isinstance(b, Npc)))
        if any(sights.offers(me, giver) for giver in givers):
            return "accept"
    if said in sayings.ANSWERS:
        return Refused(sayings.ANSWERS[said])
    return "hint" if sayings.LOST.fullmatch(said) else sayings.PHRASES.get(said)


def _own_body(slip: Slip) -> Guess:
    """`use poultice on my arm`."""
    line = f"{slip.verb} {slip.rest}".lower()
    return sayings.OWN_BODY.sub("me", line) if sayings.OWN_BODY.search(line) else None


def _question(slip: Slip) -> Guess:
    said = " ".join(words.split(f"{slip.verb} {slip.rest}"))
    for opening, verb in sayings.OPENINGS if slip.unfound else ():
        if found := opening.fullmatch(said):
            about = Slip(slip.turn, verb, found[1], slip.refusal)
            seen = about.things or about.people or about.scenery or slip.verb.startswith("pee")
            return f"{verb if verb != 'look' or seen else 'help'} {found[1]}"
    if slip.unknown and slip.verb in sayings.FIGHTING and slip.turn.actor.fighting:
        return Refused("To strike, `attack`. `stance` and `defend` choose how you fight.")
    return (
        Refused(sayings.ADVICE[slip.verb]) if slip.unknown and slip.verb in sayings.ADVICE else None
    )


def _way_described(slip: Slip) -> Guess:
    """`go down the hatch`, or `open the green door` where the room says which way that lies."""
    turn, entering = slip.turn, slip.verb in (*sayings.GOING, "go", "walk", "enter", "open")
    if not (entering and slip.unfound and slip.nouns) or slip.things or slip.people:
        return None
    ways = {way.name for way in sights.open_ways(turn.actor)}
    if (first := words.split(slip.rest)[0]) in ways and slip.verb in ("go", "walk"):
        return first
    clauses = re.split(r"[.;]|,? and ", turn.room.spec.description)
    for said in map(words.keywords, () if is_dark(turn.world, turn.room) else clauses):
        if slip.nouns[-1] in map(words.stem, said) and len(named := ways & said) == 1:
            return suggest(*named, lead="For that way, type")
    return None


def _gift(slip: Slip) -> Guess:
    """Whoever asked for a thing to be fetched expects `fulfill`, and not to be handed it."""
    npc, turn = slip.refusal.roles.get("npc"), slip.turn
    if slip.verb in ("give", "hand") and isinstance(npc, Npc):
        for id_ in turn.world.atlas.offers.get(npc.kind, ()):
            if (track := track_for(turn.world, id_, turn.actor)) and not track.done:
                template = (
                    "Keep it for now. To finish {track}, `fulfill`; `tracks` shows what is left."
                )
                return Refused(template, track=track)
    return None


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
    held = set(to_hand(slip.turn.actor)) if slip.verb in (*sayings.EATING, "use", "hold") else set()
    for item in filter(held.__contains__, slip.things if held else ()):
        spec = item.spec
        uses: dict[str, object] = {"apply": spec.remedy, "eat": spec.supply is Supply.RATIONS}
        if slip.verb == "hold":
            uses = {"light": spec.supply is Supply.LIGHT, "wield": spec.weapon}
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
    if slip.verb in sayings.LOOKING and slip.scenery:
        return None
    world, found = slip.turn.world, []
    for spec in attempts_here(slip.turn):
        line = sights.command_for(world, spec)
        named = not set(slip.nouns).isdisjoint(map(words.stem, words_for(world.atlas, spec)))
        if slip.verb in spec.verb and (named or not slip.nouns):
            return line
        if likely and not spec.hidden and holds(world, spec, slip.turn.actor):
            found += [line] * (named or slip.verb in spec.verb)
    return suggest(*found) if found else None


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
        return suggest(f"{'attack' if is_npc else 'duel'} {name}", lead="To fight,")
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
            return f"pick {name}" if asked else suggest(f"pick {name}", f"unlock {name}")
    return None


def _patch(slip: Slip) -> Guess:
    growing = patches_in(slip.turn.world, slip.turn.room)
    if slip.verb in sayings.GATHERING and any(slip.names(each.words) for each in growing):
        return f"gather {' '.join(slip.nouns)}"
    if growing and slip.unfound and slip.verb in ("pick", "gather", "harvest", "forage"):
        herbs = (spoken(slip.turn.world.atlas.items[each.herb]) for each in growing)
        lines = (f"gather {herb.rpartition(' of ')[2]}" for herb in herbs)
        return (
            suggest(*lines, lead=f"No {words.excerpt(slip.rest)} grows here. You could")
            if not slip.things and "`" not in slip.rest
            else None
        )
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
    if slip.verb in ("where", "find", "locate") and slip.unknown and slip.nouns:
        return f"route {re.sub(r'^(is|are) ', '', slip.rest.lower())}"
    return None


_GUESSES: tuple[Callable[[Slip], Guess], ...] = (
    _stock_phrase,
    _way_out,
    _use,
    _own_body,
    _attempt,
    _gift,
    _making,
    _addressed,
    _person,
    _lock,
    _patch,
    _way_described,
    _question,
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
