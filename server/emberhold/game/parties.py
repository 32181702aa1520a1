"""Parties: players who follow a leader and share quests."""

from emberhold.game.bodies import Character
from emberhold.game.ledger import Record, record


@record("parties")
class Party(Record):
    members: tuple[str, ...]  # in order of seniority; they stay members while offline
    invited: tuple[str, ...] = ()

    @property
    def present(self) -> list[Character]:
        """The members who are in the game. The first leads."""
        found = (self.world.find(Character, id_) for id_ in self.members)
        return [member for member in found if member and member.holder]


def party_of(character: Character) -> Party | None:
    party = character.world.find(Party, character.party) if character.party else None
    return party if party and character.id in party.members else None


def companions(character: Character) -> list[Character]:
    """The character, then the rest of their party who are in the game."""
    party = party_of(character)
    return (
        [character, *(each for each in party.present if each is not character)]
        if party
        else [character]
    )


def leader_of(character: Character) -> Character:
    party = party_of(character)
    return party.present[0] if party else character
