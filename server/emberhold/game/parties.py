"""Parties: players who follow a leader and share quests."""

from emberhold.game.bodies import Character
from emberhold.game.ledger import WORLD, Record, record
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline


@record("parties")
class Party(Record):
    members: tuple[str, ...]  # in order of seniority; they stay members while offline
    names: tuple[str, ...]  # theirs, since one who is offline is not in memory

    @property
    def present(self) -> list[Character]:
        """The members who are in the game. The first leads."""
        found = (self.world.find(Character, id_) for id_ in self.members)
        return [member for member in found if member and member.holder]

    @property
    def roll(self) -> dict[str, str]:
        """Names, by id."""
        return dict(zip(self.members, self.names, strict=True))

    def enrol(self, roll: dict[str, str]) -> None:
        self.members, self.names = tuple(roll), tuple(roll.values())


@record("overtures")
class Overture(Record):
    """Half of a consent, held by the player whose answer it waits for."""

    sender: str
    inviting: bool  # or else asking to join


def party_of(character: Character) -> Party | None:
    party = character.world.find(Party, character.party) if character.party else None
    return party if party and character.id in party.members else None


def companions(character: Character) -> list[Character]:
    """The character, then the rest of their party who are in the game."""
    party = party_of(character)
    others = [each for each in party.present if each is not character] if party else []
    return [character, *others]


def leader_of(character: Character) -> Character:
    party = party_of(character)
    return next(iter(party.present), character) if party else character


def overture(sender: Character, to: Character, inviting: bool) -> Overture | None:
    found = to.world.find(Overture, f"overture@{to.id}/{sender.id}")
    return found if found and found.inviting == inviting else None


def propose(sender: Character, to: Character, inviting: bool) -> None:
    world, id_ = to.world, f"overture@{to.id}/{sender.id}"
    world.destroy(world.find(Overture, id_))
    world.add(Overture(id=id_, holder=to.id, sender=sender.id, inviting=inviting))
    world.schedule(id_, "overture", world.rules.world.invitation)


@timer("overture")
def lapse(turn: Turn, deadline: Deadline) -> None:
    turn.world.destroy(turn.world.find(Overture, deadline.holder))


def admit(leader: Character, newcomer: Character) -> Party:
    """A party is made only when it has two members."""
    world = leader.world
    party = party_of(leader) or world.add(
        Party(id=world.new_id("party"), holder=WORLD, members=(leader.id,), names=(leader.name,))
    )
    party.enrol(party.roll | {newcomer.id: newcomer.name})
    leader.party = newcomer.party = party.id
    world.destroy(overture(leader, newcomer, inviting=True))
    world.destroy(overture(newcomer, leader, inviting=False))
    keep(party)
    return party


def remove(turn: Turn, party: Party, member: str) -> None:
    """Those who are offline learn of it when they next log in."""
    leader = party.present[0]
    party.enrol({id_: name for id_, name in party.roll.items() if id_ != member})
    if (gone := turn.world.find(Character, member)) and gone.holder:
        gone.party = ""
    if len(party.members) < 2:
        for last in party.present:
            last.party = ""
            turn.by(last).tell("You are on your own again.")
        turn.world.destroy(party)
    elif party.present and party.present[0] is not leader:
        tell_party(turn, party, "{Who} now {lead/leads} the party.", party.present[0])


def tell_party(turn: Turn, party: Party, template: str, who: Character, **roles: object) -> None:
    for member in party.present:
        turn.by(member).tell(template, who=who, **roles)


def keep(party: Party) -> None:
    party.world.schedule(party.id, "disband", party.world.rules.world.party_lapse)


@timer("disband")
def disband_if_forsaken(turn: Turn, deadline: Deadline) -> None:
    party = turn.world.find(Party, deadline.holder)
    if party and party.present:
        keep(party)
    else:
        turn.world.destroy(party)
