"""A turn: one command, timer or disconnect. It happens whole or not at all."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from emberhold.content.atlas import Room
from emberhold.game.bodies import Body, Character
from emberhold.game.perception import SOMEONE, Sight, in_plain_view, is_dark, sight
from emberhold.game.world import Deadline, Link, Remark, Voice, World
from emberhold.text import sentence
from emberhold.text.sentence import Noun

log = logging.getLogger(__name__)

LONGEST_CHAIN = 200  # firings that triggers and steps may set off in one turn
_LAST = "last"


class Refused(Exception):
    """The action cannot be done. Nothing changes, and the actor is told this sentence."""

    def __init__(self, template: str, **roles: object) -> None:
        self.template, self.roles = template, roles


Errand = Callable[["Turn", Character | None], None]


@dataclass(slots=True)
class Script:
    """What a turn has said, and what it still has to do."""

    said: list[tuple[list[int], str]] = field(default_factory=list)
    addressed: set[Character] = field(default_factory=set)  # their prompts may have changed
    waiting: deque[tuple[str, Callable[[], None]]] = field(default_factory=deque)
    refused: bool = False
    wrote: bool = False  # it changed something
    staff_use: tuple[str, str, str] | None = None  # who, where and what; logged once it is stored
    reviewable: bool = True
    heard: list[tuple[list[Link], str, Remark]] = field(default_factory=list)
    talk: list[tuple[str, Body, slice]] = field(default_factory=list)  # channel, who, of `said`
    errand: tuple[str, Errand] | None = None
    reload_for: str = ""  # the builder who has asked for the world files to be read again
    dialogue: str = ""  # questions that the host is to ask the actor, outside the game


# Told what a hidden actor does: a small deed, or (True) a dealing with someone, which ends hiding.
GIVEAWAYS: list[Callable[[Turn, bool], None]] = []


class Turn:
    __slots__ = ("actor", "quoted", "script", "who", "world")

    def __init__(self, world: World, who: Body | None = None, script: Script | None = None) -> None:
        self.world, self.who, self.script = world, who, script or Script()
        self.quoted: tuple[Voice, str] | None = None
        if who is not None:
            self.actor = who

    @property
    def player(self) -> Character:
        assert isinstance(self.who, Character)
        return self.who

    @property
    def room(self) -> Room:
        return self.world.atlas.rooms[self.actor.holder]

    def by(self, who: Body | None) -> Turn:
        """The same turn, with someone else acting."""
        turn = Turn(self.world, who, self.script)
        turn.quoted = self.quoted
        return turn

    def quoting(self, voice: Voice, medium: str = "room") -> Turn:
        """The same turn, with all its text a player's own: it can be ignored, and reported."""
        turn = self.by(self.who)
        turn.quoted = voice, medium
        return turn

    def aloud(self, medium: str = "room") -> Turn:
        return self.quoting(self.player.voice, medium)

    def send_for(self, name: str, errand: Errand) -> None:
        """Have a second turn follow at once, given whoever has this name, in the game or not."""
        self.script.errand = name, errand

    def then(self, action: Callable[[], None], origin: str = "") -> None:
        """Do something once the present action is over. A builder's doings give their origin."""
        self.script.waiting.append((origin, action))

    def at_last(self, action: Callable[[], None]) -> None:
        """Do something once all that this turn has set going is over."""
        self.then(lambda: self.at_last(action) if self._busy() else action(), _LAST)

    def _busy(self) -> bool:
        return any(origin is not _LAST for origin, _ in self.script.waiting)

    def show(self, text: str) -> None:
        """Finished text, for the actor."""
        if isinstance(self.who, Character):
            self.script.addressed.add(self.who)
            if self.quoted:
                self.broadcast((self.who,), text)
            elif link := self.world.links.get(self.who.id):
                self.script.said.append(([link.connection], text))

    def broadcast(self, viewers: Iterable[Body], text: str) -> None:
        """Finished text, the same for all."""
        links = self.world.links
        if self.quoted:
            voice, medium = self.quoted
            hearers = [
                link
                for each in viewers
                if type(each) is Character
                and not (each.ignoring and each.ignores(voice))
                and (link := links.get(each.id))
            ]
            self.script.heard.append((hearers, medium, Remark(voice, self.world.now, text)))
            connections = [link.connection for link in hearers]
        else:
            connections = [link.connection for each in viewers if (link := links.get(each.id))]
        if connections:
            self.script.said.append((connections, text))

    def tell(self, template: str, **roles: object) -> None:
        """A sentence for the actor alone."""
        if isinstance(self.who, Character):
            roles["actor"] = self.who
            self.show(_as_seen(self.who, template, roles, self._is_dark))

    def narrate(self, template: str, **roles: object) -> None:
        """A sentence for the actor and everyone who can perceive them."""
        others = self._give_away(roles, deed=True)
        self.tell(template, **roles)
        self._tell_others(template, roles, others, heard=False)

    def tell_others(self, template: str, **roles: object) -> None:
        """A sentence for those others here who can perceive the actor."""
        self._tell_others(template, roles, self._give_away(roles, deed=False), heard=False)

    def sound(self, template: str, **roles: object) -> None:
        """A sentence for the rest of the room, which needs no sight of the actor."""
        self._tell_others(template, roles, self._others_named(roles), heard=True)

    def _others_named(self, roles: dict[str, object]) -> list[Body]:
        others = []
        for role in roles.values():
            if type(role) is not str and isinstance(role, Body) and role is not self.actor:
                others.append(role)
        return others

    def _give_away(self, roles: dict[str, object], deed: bool) -> list[Body]:
        """Gives the others whom the sentence names."""
        actor, others = self.actor, self._others_named(roles)
        for body in (actor, *others) if others or deed else ():
            if body.cover is not None and body.holder == actor.holder:
                for giveaway in GIVEAWAYS:
                    giveaway(Turn(self.world, body, self.script), bool(others))
        return others

    def _tell_others(
        self, template: str, roles: dict[str, object], others: list[Body], heard: bool
    ) -> None:
        actor = roles["actor"] = self.actor
        viewers = self.world.held(Character, actor.holder)
        if actor in viewers:
            viewers.remove(actor)
        if not viewers:
            return
        dark = is_dark(self.world, self.room)
        apart: Sequence[Body] = ()
        if not in_plain_view(actor, dark) or (
            others and not all(in_plain_view(body, dark) for body in others)
        ):
            apart = [viewer for viewer in viewers if heard or sight(viewer, actor, dark)]
        else:
            if others:
                apart = [body for body in others if body in viewers]
                viewers = [viewer for viewer in viewers if viewer not in apart]
            self.broadcast(viewers, sentence.tell(template, roles))
        for viewer in apart:
            self.by(viewer).show(_as_seen(viewer, template, roles, lambda: dark))

    def tell_room(self, room: str, text: str) -> None:
        """Finished text about what the actor, if there is one, has made happen in a place."""
        self.broadcast(self.witnesses(self.world.held(Character, room)), text)

    def witnesses(self, viewers: list[Character]) -> list[Character]:
        """Those who may learn of the actor's doings: all of them, unless the actor is hiding."""
        actor = self.who
        if actor is None or actor.cover is None:
            return viewers
        return [viewer for viewer in viewers if sight(viewer, actor, dark=False)]

    def _is_dark(self) -> bool:
        return is_dark(self.world, self.room)


def _as_seen(
    viewer: Body, template: str, roles: Mapping[str, object], dark: Callable[[], bool]
) -> str:
    def unseen(noun: Noun) -> str | None:
        if not isinstance(noun, Body) or noun.holder != viewer.holder:
            return None
        return None if sight(viewer, noun, dark()) is Sight.CLEAR else SOMEONE

    return sentence.tell(template, roles, viewer, unseen)


def play(world: World, who: Body | None, action: Callable[[Turn], None]) -> Script:
    """Run one turn. If it raises, the world is as it was and nothing has been said."""
    world.now = world.clock()
    before = len(world.journal)
    turn = Turn(world, who)
    try:
        action(turn)
        chained = -len(turn.script.waiting)  # what the action itself set off is no loop
        while turn.script.waiting:
            origin, sequel = turn.script.waiting.popleft()
            counts = bool(origin) and origin is not _LAST
            chained += counts
            if not counts or chained <= LONGEST_CHAIN:
                sequel()
            elif chained == LONGEST_CHAIN + 1:
                log.error("%s: stopped after %d firings set each other off", origin, LONGEST_CHAIN)
    except Refused as refusal:
        world.undo(before)
        if not isinstance(who, Character):
            raise
        turn = Turn(world, who)
        turn.script.refused = True
        turn.tell(refusal.template, **refusal.roles)
    except BaseException:
        world.undo(before)
        raise
    turn.script.wrote = len(world.journal) > before
    return turn.script


Timer = Callable[[Turn, Deadline], None]
TIMERS: dict[str, Timer] = {}


def timer(action: str) -> Callable[[Timer], Timer]:
    """Say what happens when a deadline with this action falls due."""

    def register(function: Timer) -> Timer:
        TIMERS[action] = function
        return function

    return register
