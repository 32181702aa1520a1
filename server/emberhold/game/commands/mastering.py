"""A game master's voice and dice, and how their commands say whom they are for."""

import re
from dataclasses import dataclass

from emberhold.game.amounts import between, is_figures
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import attempt_of, best_tool
from emberhold.game.bodies import Character, Role
from emberhold.game.choosing import Option, check_spelt_out, choose
from emberhold.game.ledger import WORLD
from emberhold.game.parser import command, scope
from emberhold.game.parties import companions, party_of
from emberhold.game.scopes import player
from emberhold.game.skills.general import Called
from emberhold.game.tracks.track import SCENES, Track, track_id, tracks_here, tracks_of
from emberhold.game.turn import Refused, Turn
from emberhold.game.world import World
from emberhold.text import words
from emberhold.text.style import Style

GREATEST_NUMBER = 1000
USUAL_DIFFICULTY = 3
MOST_CALLED = 50  # players, for one roll

_AIMED = re.compile(r"(\S+?) ?= ?(.*)")


@dataclass(frozen=True, slots=True)
class Whom:
    """A player, a party, a room or the world."""

    name: str
    holders: tuple[str, ...]
    party: bool = False

    def people(self, world: World) -> list[Character]:
        first = self.holders[0]
        if first == WORLD:
            return [each for each in world.every(Character) if each.holder]
        if first in world.atlas.rooms:
            return world.held(Character, first)
        return list(filter(None, (world.find(Character, each) for each in self.holders)))

    def tracks(self, world: World) -> list[Track]:
        room = world.atlas.rooms.get(self.holders[0])
        scenes = (world.find(Track, track_id(SCENES, s.id)) for s in (room.scenes if room else ()))
        held = (track for holder in self.holders for track in tracks_of(world, holder))
        found = (*filter(None, scenes), *held)
        return [t for t in found if not t.abandoned and (t.shared or not self.party)]


@scope("whom", one_word=True)
def whom_(turn: Turn, phrase: str) -> Whom:
    sort, colon, name = phrase.lower().partition(":")
    if sort == "world" and not colon:
        return Whom("the world", (WORLD,))
    if sort in ("here", "room"):
        room = turn.world.atlas.rooms.get(name) if colon else turn.room
        if not room:
            template = "There is no room {id}. Give its whole id, such as room:{here}."
            raise Refused(template, id=words.excerpt(name), here=turn.room.id)
        return Whom(room.name, (room.id,))
    if sort == "party":
        member = player(turn, name) if colon else turn.player
        if not party_of(member):
            raise Refused("{Member} {are/is} in no party.", member=member)
        return Whom(f"{member.name}'s party", tuple(c.id for c in companions(member)), party=True)
    found = player(turn, name if colon and sort == "player" else phrase)
    return Whom(found.name, (found.id,))


def copies_named(turn: Turn, phrase: str, among: list[Track], in_full: bool = False) -> list[Track]:
    """By id or by name. A party has a copy for each member."""
    known = {track.definition: track for track in among}
    found = known.get(phrase.lower())
    if not found:
        options = [Option(t.spec.name, t, t.definition.replace("#", " ")) for t in known.values()]
        missing = "No track there is called {phrase}. `@track list` shows them."
        chosen = choose(turn, phrase, options, missing)
        if in_full:
            check_spelt_out(phrase, chosen)
        found = chosen.value
    return [track for track in among if track.definition == found.definition]


@command("@roll <whom:whom> <skill:text>", role=Role.GM)
def call_for_roll(turn: Turn, whom: Whom, skill: str) -> None:
    """Call for a roll from a player, a party or a room. They press or hold; you see the outcome.

    Give the skill, then the difficulty in SP (3 if you give none). With `for`, the outcome moves a
    track. `help @track` says how to name a party or a room.

    > @roll ada lore
    > @roll here awareness 5
    > @roll party:ada athletics 2 for rope bridge
    """
    world, me = turn.world, turn.player
    if whom.holders == (WORLD,):
        raise Refused("Call on a player, a party or a room.")
    skill, *goal = re.split(r" for ", skill, maxsplit=1, flags=re.IGNORECASE)
    name, _, last = skill.strip().rpartition(" ")
    given = bool(name and is_figures(last))
    difficulty = USUAL_DIFFICULTY
    if given:
        difficulty = between(last, -GREATEST_NUMBER, GREATEST_NUMBER, "a difficulty")
    skills = [Option(spec.name, id_, id_) for id_, spec in world.atlas.skills.items()]
    chosen = choose(turn, name if given else skill, skills, "There is no skill {phrase}.")
    people = [each for each in whom.people(world) if each is not me or whom.holders == (me.id,)]
    if not people:
        raise Refused("Nobody is there to roll.")
    if len(people) > MOST_CALLED:
        template = "{n} are there, and the most for one call is {most}. Call on players or parties."
        raise Refused(template, n=len(people), most=MOST_CALLED)
    tracks = _at_stake(turn, goal[0].strip(), people) if goal else {}
    turn.tell("You call for {skill}, at difficulty {n}.", skill=chosen.name, n=difficulty)
    for person in people:
        if not person.linked or person.fighting or attempt_of(person):
            turn.tell("{Other} cannot roll just now.", other=person)
        else:
            target = Called.target(difficulty, me, tracks.get(person))
            tool = best_tool(person, chosen.value)
            stages.begin(turn.by(person), Called, chosen.value, target, "", tool)


def _at_stake(turn: Turn, phrase: str, people: list[Character]) -> dict[Character, Track]:
    """Each roller's own copy, or else the one where they stand, or the world's."""
    world = turn.world
    near = {each: [*tracks_of(world, each.id), *tracks_here(each)] for each in people}
    abroad = tracks_of(world, WORLD)
    open_ones = [t for tracks in (*near.values(), abroad) for t in tracks if not t.done]
    named = set(copies_named(turn, phrase, open_ones))
    return {each: t for each in people for t in (*abroad, *near[each]) if t in named}


@command("@narrate <text:text>", speech=True, role=Role.GM)
def narrate(turn: Turn, text: str) -> None:
    """Tell the room what happens, in no one's voice. For anyone else, put their name and `=` first.

    > @narrate The bridge groans.
    > @narrate ada = You alone see the rope fray.
    > @narrate world = The bells begin to ring.
    """
    aimed = _AIMED.fullmatch(text)
    whom, text = (whom_(turn, aimed[1]), aimed[2]) if aimed else (whom_(turn, "here"), text)
    if not text:
        raise Refused("Say what they are to be told.")
    people = whom.people(turn.world)
    turn.broadcast(people, Style.NOTICE(text))
    if turn.player not in people:
        turn.tell("To {whom}: {text}", whom=whom.name, text=Style.NOTICE(text))
