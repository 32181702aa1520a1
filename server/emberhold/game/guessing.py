"""What a player most likely meant by a line that no command would take.

What is harmless, or plainly asked for, is done. Anything else is only suggested, and so is all
but the harmless when the line is a question, or the player is hiding, fighting or at work.
"""

import re
from collections.abc import Callable

from emberhold.content.atlas import OPPOSITE
from emberhold.content.places import Supply
from emberhold.content.vocabulary import Charge, Move, Take, Tire, Wound
from emberhold.game import sayings, scopes, sights
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Body, Npc
from emberhold.game.choosing import Ambiguous
from emberhold.game.commands.making import recipes_of
from emberhold.game.conditions import holds
from emberhold.game.crafts import recipes
from emberhold.game.hints.gazetteer import spoken
from emberhold.game.interpreter import SECOND_GUESSES, divide, forms_for, interpret
from emberhold.game.locks import to_hand
from emberhold.game.parser import LOCAL_VERBS, VERBS, Action
from emberhold.game.patches import patches_in
from emberhold.game.perception import is_dark
from emberhold.game.skills.general import FILLER, attempts_here, words_for
from emberhold.game.slips import Guess, Slip, suggest
from emberhold.game.tracks.road import journey_of
from emberhold.game.tracks.track import track_for
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.sentence import commands_marked

LONGEST_LINE = 8  # words

_ON = re.compile(r" (on|to) my")
_THAT_WAY = "For that way, type"
_COSTS = Charge | Move | Take | Tire | Wound


def _name_of(body: Body) -> str:
    return spoken(body.spec) if isinstance(body, Npc) else min(body.words)


def _commands(turn: Turn, verb: str) -> set[str]:
    return {form.command.name for form in forms_for(turn.player, verb)}


def _stock_phrase(slip: Slip) -> Guess:
    said = " ".join(words.split(f"{slip.verb} {slip.rest}"))
    me = slip.turn.player
    if attempt_of(me) and said in sayings.PRESSING | sayings.HOLDING:
        return "press" if said in sayings.PRESSING else "hold"
    if said in ("turn back", "give up"):
        if said == "turn back" and not journey_of(me):
            return "go back"
        if me.fighting:
            return suggest("yield", "flee")
        return suggest("abandon", lead="To give up a quest or a journey,")
    if said != "please" and sayings.AGREEING.fullmatch(said):
        givers = (me.holder, *(b.kind for b in scopes.others(slip.turn) if isinstance(b, Npc)))
        if offered := [quest for giver in givers for quest in sights.offers(me, giver)]:
            costly = any(isinstance(e, _COSTS) for quest in offered for e in quest.accepted)
            return suggest("accept", lead="To take on the work,") if costly else "accept"
    if said in sayings.ANSWERS:
        return Refused(sayings.ANSWERS[said])
    return "hint" if sayings.LOST.fullmatch(said) else sayings.PHRASES.get(said)


def _own_body(slip: Slip) -> Guess:
    """`use poultice on my arm`. To `sell` or `drop`, "me" would be short for a medal."""
    line = f"{slip.verb} {slip.rest}".lower()
    if not sayings.OWN_BODY.search(line):
        return None
    bodily = _commands(slip.turn, slip.verb) & {"look", "apply", "treat"}
    if bodily and ("apply" not in bodily or _ON.search(line)):
        return sayings.OWN_BODY.sub("me", line)
    return None


def _question(slip: Slip) -> Guess:
    said = " ".join(words.split(f"{slip.verb} {slip.rest}"))
    for opening, verb in sayings.OPENINGS if slip.unfound else ():
        if found := opening.fullmatch(said):
            if verb == "learn":
                return suggest(f"learn {found[1]}", lead="`train` lists the fees. For a lesson,")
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
    first, *later = words.split(slip.rest)
    if first in ways and slip.verb in ("go", "walk"):
        approaching = later[:1] == ["to"] and slip.scenery  # `walk up to the altar`
        return suggest(first, lead=_THAT_WAY) if approaching else first
    clauses = re.split(r"[.;]|,? and ", turn.room.spec.description)
    for said in map(words.keywords, () if is_dark(turn.world, turn.room) else clauses):
        if slip.nouns[-1] in map(words.stem, said) and len(named := ways & said) == 1:
            return suggest(*named, lead=_THAT_WAY)
    return None


def _gift(slip: Slip) -> Guess:
    """Whoever asked for a thing to be fetched expects `fulfill`, and not to be handed it."""
    npc, turn = slip.refusal.roles.get("npc"), slip.turn
    if slip.verb in ("give", "hand") and isinstance(npc, Npc):
        for id_ in turn.world.atlas.offers.get(npc.kind, ()):
            track = track_for(turn.world, id_, turn.actor)
            if track and not (track.done or track.secret):
                template = (
                    "Keep it for now. To finish {track}, `fulfill`; `tracks` shows what is left."
                )
                return Refused(template, track=track)
    return None


def _plainer(slip: Slip) -> str | None:
    """Without its punctuation and its manners. The words of speech are left as they are."""
    line = f"{slip.verb} {slip.rest}".strip()
    plain = sayings.POLITENESS.sub("", line)
    if any(form.command.speech for form in forms_for(slip.turn.player, divide(plain)[0])):
        return plain if plain != line else None
    plain = sayings.AFTERTHOUGHT.sub("", plain, count=1)
    joined = re.sub(r"\b(north|south)[ -](east|west)$", r"\1\2", plain, flags=re.I)
    return joined if joined != line and (slip.unfound or joined != plain) else None


def _way_out(slip: Slip) -> Guess:
    """`ride wagon` or `slide down the chain`, where an exit has that name."""
    if slip.verb not in sayings.GOING or (slip.verb in ("drop", "take", "use") and slip.things):
        return None
    typed = words.split(slip.rest)
    for way in sights.open_ways(slip.turn.actor):
        by_direction = way.name in OPPOSITE and typed == [way.name] and slip.verb != "take"
        if by_direction or (way.name not in OPPOSITE and slip.names(words.keywords(way.name))):
            plain = slip.verb not in sayings.PERHAPS_GOING or (by_direction and slip.verb == "move")
            return way.name if plain else suggest(way.name, lead=_THAT_WAY)
    return None


def _use(slip: Slip) -> Guess:
    """A thing that is carried is used as what it is."""
    if not (slip.nouns and slip.verb in (*sayings.EATING, "use", "hold")):
        return None
    held = set(to_hand(slip.turn.actor))
    for item in filter(held.__contains__, slip.things):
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
    """By the piece, or by what goes into it. `prepare sword` need not mean forging one."""
    if not (slip.verb in sayings.MAKING and slip.unknown and slip.nouns) or slip.scenery:
        return None
    try:
        found = recipes_of(slip.turn, slip.rest)
    except Refused:  # whose words would repeat the password in `create NAME PASSWORD`
        return Refused("`recipes` lists what can be made here.")
    return suggest(*(f"craft {recipes.name_of(slip.turn.world.atlas, each)}" for each in found))


def _logging_in(slip: Slip) -> Guess:
    """A client may send its login late. What follows the verb is never repeated."""
    own_name = words.split(slip.rest)[:1] == [slip.turn.player.name.lower()]
    if slip.verb in ("connect", "login") or (own_name and slip.verb in ("create", "con", "conn")):
        return Refused("You are in the game already. To play someone else, `quit` first.")
    return None


def _attempt(slip: Slip) -> Guess:
    """The builder has given the thing a verb of its own, or the verb a thing."""
    likely = slip.unfound or slip.verb in sayings.GOING or not slip.rest
    if slip.verb in sayings.LOOKING and slip.scenery:
        return None
    if not (slip.nouns or slip.verb in slip.turn.world.atlas.verbs):
        return None
    world, here = slip.turn.world, attempts_here(slip.turn)
    own = [spec for spec in here if slip.verb in spec.verb and not spec.hidden]
    plain = slip.unknown or slip.verb in sayings.GOING - sayings.PERHAPS_GOING
    if plain and not slip.rest and len(own) == 1:
        return sights.command_for(world, own[0])
    found: list[str] = []
    for spec in here:
        line = sights.command_for(world, spec)
        known = words_for(world.atlas, spec)
        named = not set(slip.nouns).isdisjoint(map(words.stem, known))
        if slip.verb in spec.verb and slip.names(known):
            return line
        if slip.verb in spec.verb and named:
            found.insert(0, line)  # `cut red wire` must not cut the blue one
        elif likely and not spec.hidden and holds(world, spec, slip.turn.actor):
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
            if slip.verb == "whisper" or (slip.verb == "listen" and slip.turn.actor.cover):
                return None  # they do not mean to be heard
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
    if not slip.nouns:
        return None
    tools = (each for each in to_hand(slip.turn.actor) if each.spec.tool == "lockpicking")
    names = [[words.stem(word) for word in words.split(each.spec.name)] for each in tools]
    picks = {"lockpick", *(name[-1] for name in names if name)}  # an iron door is no iron pick
    keyed = slip.verb in ("use", "unlock", "open") and not picks.isdisjoint(slip.nouns)
    picks.update(*(names if keyed else ()))
    if not (keyed or slip.unknown) or slip.verb in sayings.LOOKING | sayings.TAKING:
        return None
    name = " ".join(word for word in slip.nouns if word not in picks)
    for each in scopes.lock_options(slip.turn) if name else ():
        if each.value.locked and words.keywords(name) <= each.words:
            asked = keyed or slip.verb == "lockpick"
            return f"pick {name}" if asked else suggest(f"pick {name}", f"unlock {name}")
    return None


def _patch(slip: Slip) -> Guess:
    if not slip.rest:
        return None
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
    if not (slip.unfound and slip.nouns and (slip.scenery or slip.things or slip.people)):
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
    _logging_in,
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
_FOR_A_BARE_COMMAND = (_stock_phrase, _attempt)


def _unless_risky(turn: Turn, line: str) -> Action:
    """Do what only informs. The rest is for the player to type."""
    action = interpret(turn, line)
    verb = divide(line)[0]
    meant = _commands(turn, verb)
    # A builder's own verb may have any name, and do anything.
    if meant and meant <= sayings.HARMLESS and not any(own(turn, line, "") for own in LOCAL_VERBS):
        return action
    if meant & {"password", "delete"}:
        line = verb
    raise suggest(line, lead="To do that, type")


def _second_guess(turn: Turn, line: str, refusal: Refused) -> Action | None:
    if len(line.split()) > LONGEST_LINE or line.startswith("@"):
        return None
    slip = Slip(turn, *divide(line), refusal)
    musing, me = bool(sayings.MUSING.search(line)), turn.actor
    if line not in VERBS and (plain := _plainer(slip)):
        try:
            action = interpret(turn, plain)
        except Ambiguous:
            return None
        except Refused as again:
            slip = Slip(turn, *divide(plain), again)
        else:
            return _unless_risky(turn, plain) if musing else action
    guesses = _GUESSES if slip.rest or slip.verb not in VERBS else _FOR_A_BARE_COMMAND
    guess = next(filter(None, (each(slip) for each in guesses)), None)
    if isinstance(guess, Refused):
        raise guess
    if guess and guess != line.lower():
        at_stake = (me.cover or me.fighting or attempt_of(me)) and guess not in ("press", "hold")
        return _unless_risky(turn, guess) if musing or at_stake else interpret(turn, guess)
    raise slip.refusal


SECOND_GUESSES.append(_second_guess)
