"""Channels: talk that reaches everyone who has joined, and is kept for those who come later."""

from dataclasses import dataclass

from emberhold.game.bodies import Character, Role
from emberhold.game.ledger import record
from emberhold.game.moderation.sanctions import check_voice
from emberhold.game.readouts.talk import on_channel
from emberhold.game.social.audiences import staff
from emberhold.game.social.pacing import pace
from emberhold.game.social.writing import Writing, file, in_order, keep_last
from emberhold.game.turn import Turn
from emberhold.game.world import World
from emberhold.text.style import Style

MOST_KEPT = 100  # lines of each channel


@record("channel_lines")
class ChannelLine(Writing):
    pass


@dataclass(frozen=True)
class Channel:
    name: str
    purpose: str
    role: Role = Role.PLAYER

    @property
    def id(self) -> str:
        return f"channel/{self.name}"

    @property
    def verb(self) -> str:
        return self.name if self.role is Role.PLAYER else f"@{self.name}"

    def admits(self, character: Character) -> bool:
        return character.account.role.step >= self.role.step

    def listeners(self, world: World) -> list[Character]:
        """Some may have lost their link."""
        admitted = world.every(Character) if self.role is Role.PLAYER else staff(world)
        return [each for each in admitted if self.name in each.channels]

    def shown(self, line: ChannelLine) -> str:
        return f"{Style.NOTICE(f'[{self.name}]')} {line.signature}: {Style.SPEECH(line.text)}"


CHANNELS = {
    channel.name: channel
    for channel in (
        Channel("newbie", "questions from newcomers, and answers"),
        Channel("chat", "anything at all"),
        Channel("market", "buying, selling and finding a party"),
        Channel("staff", "builders, game masters and admins", Role.BUILDER),
    )
}


def talk(turn: Turn, channel: Channel, text: str) -> None:
    world, me = turn.world, turn.player
    if channel.role is Role.PLAYER:
        check_voice(me)
    pace(me, "channel")
    line = file(ChannelLine, channel.id, me, text)
    keep_last(MOST_KEPT, in_order(world, ChannelLine, channel.id))
    with on_channel(turn, channel.name):
        turn.aloud("channel").broadcast(channel.listeners(world), channel.shown(line))
