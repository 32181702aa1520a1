"""Those who can act: players' characters and NPCs."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import field
from enum import auto
from functools import lru_cache
from operator import attrgetter

from emberhold.content.atlas import Room
from emberhold.content.places import NpcSpec
from emberhold.game.items import Item, items_in, load_of
from emberhold.game.ledger import Record, record
from emberhold.game.world import Voice, Window, World
from emberhold.rules.terms import Characteristic, Defence, Stance, Term
from emberhold.text import words
from emberhold.text.sentence import Noun
from emberhold.text.style import Style

_ID = attrgetter("id")
_NO_WINDOW = Window()
_styled = lru_cache(maxsize=16384)(Style.PERSON.__call__)

ORDINARY = 12  # an NPC's every characteristic
ORDINALS = tuple(words.split("first second third fourth fifth sixth seventh eighth ninth tenth"))


class Role(Term):
    PLAYER = auto()
    BUILDER = auto()
    GM = auto()
    ADMIN = auto()


@record("accounts")
class Account(Record):
    """Held by its character. Its id carries the name, which makes names unique."""

    password_hash: str
    key_digest: str = ""  # of the key that resumes a lost link
    key_expires: float = 0
    role: Role = Role.PLAYER
    addresses: tuple[str, ...] = ()  # of the last logins, the latest first

    @staticmethod
    def id_for(name: str) -> str:
        return f"account#{name.casefold()}"


@record(None)
class Body(Record, Noun):
    fatigue: float = 0  # stamina spent, as of `fatigue_at`
    fatigue_at: float = 0
    resting: bool = False
    stance: Stance = Stance.STEADY
    defence: Defence | None = None  # None for whichever suits the foe
    cover: int | None = None  # the Stealth total, while hiding

    @property
    def fighting(self) -> bool:
        return f"fighter@{self.id}" in self.world.records

    @property
    def room(self) -> Room:
        return self.world.atlas.rooms[self.holder]

    @property
    def carried(self) -> list[Item]:
        return items_in(self.world, self.id)

    @property
    def words(self) -> frozenset[str]:
        raise TypeError("a body is a character or an NPC")

    def score(self, characteristic: Characteristic) -> int:
        return ORDINARY

    def skill(self, id_: str) -> int:
        """The base skill, before wounds, tools and surroundings."""
        spec = self.world.atlas.skills.get(id_)
        if spec is None or spec.learned:
            return self.world.rules.prs.least
        return self.opening(id_)

    def opening(self, skill: str) -> int:
        return sum(map(self.score, self.world.atlas.skills[skill].from_))

    @property
    def full_stamina(self) -> int:
        return self.world.rules.stamina.per_constitution * self.score(Characteristic.CONSTITUTION)

    @property
    def stamina(self) -> int:
        return int(self.full_stamina - self._fatigue_now() + 1e-9)

    def tire(self, stamina: float) -> None:
        self.fatigue = max(0, min(self.full_stamina, self._fatigue_now() + stamina))
        self.fatigue_at = self.world.now

    def _fatigue_now(self) -> float:
        # In a fight breath comes by the exchange, so that waiting gains nothing.
        if not self.fatigue or self.fighting:
            return self.fatigue
        return max(0, self.fatigue - self._breath * max(0, self.world.now - self.fatigue_at))

    @property
    def _breath(self) -> float:
        """Stamina regained in a second."""
        rules = self.world.rules.stamina
        return self.full_stamina / rules.refill * (rules.rest_factor if self.resting else 1)

    @property
    def until_fresh(self) -> int:
        """Seconds until stamina is full, if nothing changes. Whole, so that no timer spins."""
        tired = self.stamina < self.full_stamina
        return math.ceil(self._fatigue_now() / self._breath) if tired else 0

    @property
    def load(self) -> float:
        return load_of(self.world, self.id)

    @property
    def greatest_load(self) -> float:
        return (
            self.world.rules.load.per_strength * self.score(Characteristic.STRENGTH)
            + self.world.rules.load.base
        )

    @property
    def burdened(self) -> bool:
        return self.load > self.greatest_load * self.world.rules.load.burdened_above


@record("characters")
class Character(Body):
    name: str
    strength: int
    constitution: int
    speed: int
    dexterity: int
    intelligence: int
    power: int
    charisma: int
    willpower: int
    perception: int
    background: str
    apprenticeship: str
    skills: Mapping[str, int] = field(default_factory=dict)  # those trained above their opening
    coins: int = 0  # changed only by trade/coins.py
    last_room: str = ""
    renamings: int = 0  # how many the world had been through when the body left it
    left_at: float | None = None  # when the player stopped watching
    gone_at: float | None = None  # when the body left the world
    party: str = ""
    aliases: Mapping[str, str] = field(default_factory=dict)
    orders: str = "ask"
    silence: float | None = None
    colour: bool | None = None
    width: int | None = None
    reader_choice: bool | None = None  # None follows the client
    brief: bool = False
    pace: float | None = None  # how long an exchange waits for orders; 0 for as long as it takes
    fight_orders: str = "sparing"
    refuge: str = ""  # the last safe room
    page: int | None = None  # lines; 0 is no paging
    prompt: str = ""
    description: str = ""
    channels: tuple[str, ...] = ("newbie", "staff")  # the second only counts once they are staff
    ignoring: Mapping[str, str] = field(default_factory=dict)  # names, by id

    @property
    def account(self) -> Account:
        return self.world.held(Account, self.id)[0]

    @property
    def voice(self) -> Voice:
        return Voice(self.id, self.name, self.account.role is not Role.PLAYER)

    def ignores(self, voice: Voice) -> bool:
        """The one rule for whose words and offers do not reach this player."""
        return voice.id in self.ignoring and not voice.staff

    @property
    def window(self) -> Window:
        link = self.world.links.get(self.id)
        return link.window if link else _NO_WINDOW

    @property
    def reader(self) -> bool:
        """Whether the player listens to a screen reader."""
        return self.window.reader if self.reader_choice is None else self.reader_choice

    @property
    def time_factor(self) -> float:
        """Listening takes longer than reading, so whatever waits for this player waits longer."""
        return self.world.rules.attempts.reader_factor if self.reader else 1

    @property
    def patience(self) -> float:
        """How long an unanswered prompt stands."""
        return self.silence or self.world.rules.attempts.silence * self.time_factor

    @property
    def linked(self) -> bool:
        return self.id in self.world.links

    @property
    def words(self) -> frozenset[str]:
        return words.keywords(self.name)

    def called(self, definite: bool = False) -> str:
        return _styled(self.name)

    def score(self, characteristic: Characteristic) -> int:
        return int(getattr(self, characteristic))

    def skill(self, id_: str) -> int:
        return self.skills.get(id_) or super().skill(id_)

    def train(self, id_: str, by: int) -> None:
        self.skills = {**self.skills, id_: self.skill(id_) + by}


@record("npcs")
class Npc(Body):
    """One who has a post takes the post's id, so a post can never hold two."""

    kind: str

    @property
    def spec(self) -> NpcSpec:
        return self.world.atlas.npcs[self.kind]

    @property
    def words(self) -> frozenset[str]:
        return self.spec.words

    def called(self, definite: bool = False) -> str:
        name = self.spec.name
        if definite and self.fighting and (place := self._place_among_like()):
            name = f"the {_ordinal(place)} {words.bare(name)}"
        elif not name[0].isupper():
            name = words.definite(name) if definite else words.indefinite(name)
        return Style.PERSON(name)

    def several(self, count: int) -> str:
        return self.called() if count == 1 else Style.PERSON(words.several(count, self.spec.name))

    def _place_among_like(self) -> int:
        """As `attack` counts them, if another of its kind is fighting too."""
        alike = [npc for npc in self.world.held(Npc, self.holder) if npc.kind == self.kind]
        several = sum(npc.fighting for npc in alike) > 1
        return sum(npc.id <= self.id for npc in alike) if several else 0

    def skill(self, id_: str) -> int:
        return self.spec.skills.get(id_) or self.spec.prowess or super().skill(id_)


def _ordinal(number: int) -> str:
    if number <= len(ORDINALS):
        return ORDINALS[number - 1]
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def bodies_in(world: World, room: str) -> list[Body]:
    return [*world.about(Npc, room, _by_id), *world.held(Character, room)]


def npcs_in(world: World, room: str) -> list[Npc]:
    """In an order that a restart does not change."""
    return [*world.about(Npc, room, _by_id)]


def _by_id(npcs: list[Npc]) -> list[Npc]:
    return sorted(npcs, key=_ID)


def by_kind(npcs: Iterable[Npc]) -> list[list[Npc]]:
    kinds: dict[str, list[Npc]] = {}
    for npc in npcs:
        kinds.setdefault(npc.kind, []).append(npc)
    return list(kinds.values())


def player_named(world: World, name: str) -> Character | None:
    """Someone who is in the game now."""
    account = world.find(Account, Account.id_for(name))
    found = world.find(Character, account.holder) if account else None
    return found if found and found.holder else None
