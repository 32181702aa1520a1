"""Where each kind of argument is looked for. A star takes `all` and counts, and gives a list."""

import re

from emberhold.content.atlas import SHORT_DIRECTIONS, Route
from emberhold.game.amounts import amount
from emberhold.game.bodies import Body, Character, Npc, player_named
from emberhold.game.choosing import Option, choose, choose_many, is_everything, only
from emberhold.game.items import Item, items_in
from emberhold.game.locks import Lock, in_reach, lock_of, locks_near, to_hand
from emberhold.game.parser import scope
from emberhold.game.patches import Patch, patches_in
from emberhold.game.perception import Sight, company, is_dark
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

NOT_HERE = "You see no {phrase} here."
NOT_CARRIED = "You are carrying no {phrase}."
SELF = frozenset({"me", "myself", "self"})

_OWN_HURT = re.compile(r"my chest|(?:my )?(?:left |right )?(?:arm|leg|head|wound)s?", re.I)


def lying_here(turn: Turn) -> list[Item]:
    return items_in(turn.world, turn.actor.holder)


def near(turn: Turn) -> list[Item]:
    return [*in_reach(lying_here(turn)), *to_hand(turn.actor)]


def others(turn: Turn) -> list[Body]:
    """Those whom the actor can tell apart."""
    return [body for body, seen in company(turn.actor) if seen is Sight.CLEAR]


def lock_options(turn: Turn) -> list[Option[Lock]]:
    ways = {way.door.id: way for way in turn.room.exits.values() if way.door}
    found = []
    for lock in locks_near(turn.actor):
        if way := ways.get(lock.holder):
            assert way.door
            name = f"{words.definite(way.door.name)} ({way.name})"
            found.append(Option(name, lock, "door lock"))
        elif container := lock.container:
            also = " ".join((*container.words, "lock lid"))
            found.append(Option(words.definite(container.name), lock, also))
    return found


def the_lock(turn: Turn, state: str) -> Lock:
    """The one that a player must mean, having named none. `state` is a word of Lock's."""
    options = [each for each in lock_options(turn) if each.value.is_(state)]
    return only(options, f"Nothing here is {state}.").value


def not_here(turn: Turn) -> str:
    dark = is_dark(turn.world, turn.room)
    return "You can make out no {phrase} in the dark." if dark else NOT_HERE


@scope("text")
def text(turn: Turn, phrase: str) -> str:
    return phrase


@scope("word", one_word=True)
def word(turn: Turn, phrase: str) -> str:
    if " " in phrase:
        raise Refused("{typed} should be one word.", typed=words.excerpt(phrase))
    return phrase


@scope("amount", one_word=True)
def an_amount(turn: Turn, phrase: str) -> int:
    return amount(phrase)


@scope("carried")
def carried(turn: Turn, phrase: str) -> Item:
    return choose(turn, phrase, to_hand(turn.actor), NOT_CARRIED)


@scope("carried*")
def several_carried(turn: Turn, phrase: str) -> list[Item]:
    candidates = turn.actor.carried if is_everything(phrase) else to_hand(turn.actor)
    return choose_many(turn, phrase, candidates, NOT_CARRIED)


@scope("near")
def nearby(turn: Turn, phrase: str) -> Item:
    """An item here or carried."""
    return choose(turn, phrase, near(turn), NOT_HERE)


@scope("container")
def container(turn: Turn, phrase: str) -> Item:
    items = near(turn)
    try:
        return choose(turn, phrase, [item for item in items if item.spec.container], NOT_HERE)
    except Refused as refusal:
        if type(refusal) is not Refused:
            raise
    raise Refused("{The item} cannot hold things.", item=choose(turn, phrase, items, NOT_HERE))


@scope("body")
def body(turn: Turn, phrase: str) -> Body:
    """Someone else who is here."""
    if phrase.lower() in SELF or phrase.lower() == turn.player.name.lower():
        raise Refused("That is you.")
    return choose(turn, phrase, others(turn), not_here(turn))


@scope("anybody")
def anybody(turn: Turn, phrase: str) -> Body:
    """Someone here, who may be the actor."""
    if phrase.lower() in SELF or _OWN_HURT.fullmatch(phrase):
        return turn.actor
    return choose(turn, phrase, [*others(turn), turn.actor], not_here(turn))


@scope("npc")
def npc(turn: Turn, phrase: str) -> Npc:
    found = body(turn, phrase)
    if not isinstance(found, Npc):
        raise Refused("{Other} is another player: just `say` something.", other=found)
    return found


@scope("player", one_word=True)
def player(turn: Turn, phrase: str) -> Character:
    """Anyone who is in the game, by their whole name."""
    found = turn.player if phrase.lower() in SELF else player_named(turn.world, phrase)
    if found:
        return found
    for each in turn.world.held(Npc, turn.actor.holder):
        if phrase.lower() in each.words and each in others(turn):
            raise Refused("{The npc} is not a player.", npc=each)
    raise Refused("Nobody called {name} is in the game.", name=words.excerpt(phrase))


@scope("lock")
def lock(turn: Turn, phrase: str) -> Lock:
    name = phrase.lower()
    if way := turn.room.exits.get(SHORT_DIRECTIONS.get(name, name)):
        if found := way.door and lock_of(turn.world, way.door):
            return found
        if not way.spec.hidden:
            raise Refused("There is no door that way.")
    return choose(
        turn, phrase, lock_options(turn), "You see no door or lid like {phrase} here."
    ).value


@scope("patch")
def patch(turn: Turn, phrase: str) -> Patch:
    return choose(turn, phrase, patches_in(turn.world, turn.room), "No {phrase} grows here.")


@scope("route")
def route(turn: Turn, phrase: str) -> Route:
    return choose(turn, phrase, turn.room.routes, "You see no {phrase} to climb here.")
