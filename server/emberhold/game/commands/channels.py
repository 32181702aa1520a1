"""Joining, leaving, reading and talking on channels."""

from emberhold.game.bodies import Role
from emberhold.game.parser import command, scope
from emberhold.game.social.channels import CHANNELS, Channel, ChannelLine, talk
from emberhold.game.social.writing import shown_to, spoken
from emberhold.game.turn import Refused, Turn
from emberhold.text.style import Style
from emberhold.text.words import excerpt, listed

USUALLY_SHOWN = 20  # lines of history


def _open_to(turn: Turn) -> list[Channel]:
    return [channel for channel in CHANNELS.values() if channel.admits(turn.player)]


@scope("channel", one_word=True)
def channel_named(turn: Turn, phrase: str) -> Channel:
    for channel in _open_to(turn):
        if channel.name.startswith(phrase.lower().removeprefix("@") or "@"):
            return channel
    names = listed(channel.name for channel in _open_to(turn))
    raise Refused("There is no channel {name}, only {names}.", name=excerpt(phrase), names=names)


@command("channels|channel", "channels|channel list")
def channels(turn: Turn) -> None:
    """List the channels, which reach players anywhere. Talk on one by its name.

    You start on `newbie`. Talking on a channel joins it, and its name alone shows its history.

    > channels
    > channel join chat
    > channel leave newbie
    > chat Good evening, all.
    > chat off
    """
    lines = [
        f"{Style.COMMAND(each.verb)} ({'on' if each.name in turn.player.channels else 'off'}): "
        + each.purpose
        for each in _open_to(turn)
    ]
    turn.show("\n  ".join(["Channels:", *lines]))
    turn.tell("Talk with `chat WORDS`, join with `chat on`, and leave with `chat off`.")


@command("channel|channels join|on <channel:channel>", part_of="channels")
def join(turn: Turn, channel: Channel) -> None:
    me = turn.player
    if channel.name in me.channels:
        raise Refused("You are already on the {name} channel.", name=channel.name)
    me.channels = (*me.channels, channel.name)
    turn.tell(
        "You join the {name} channel. `{verb} off` leaves it.", name=channel.name, verb=channel.verb
    )


@command("channel|channels leave|off <channel:channel>", part_of="channels")
def leave(turn: Turn, channel: Channel) -> None:
    me = turn.player
    if channel.name not in me.channels:
        raise Refused("You are not on the {name} channel.", name=channel.name)
    me.channels = tuple(name for name in me.channels if name != channel.name)
    turn.tell("You leave the {name} channel.", name=channel.name)


def _add_short_forms(channel: Channel) -> None:
    command(f"join {channel.name}", part_of="channels")(lambda turn: join(turn, channel))
    command(f"leave {channel.name}", part_of="channels")(lambda turn: leave(turn, channel))


for _channel in CHANNELS.values():
    if _channel.role is Role.PLAYER:
        _add_short_forms(_channel)


@command("history <channel:channel> <count:amount>", "history <channel:channel>")
def history(turn: Turn, channel: Channel, count: int = USUALLY_SHOWN) -> None:
    """Show what was last said on a channel. For private talk, see `tells`.

    > history newbie
    > history chat 50
    """
    if not (lines := shown_to(turn.player, ChannelLine, channel.id)[-count:]):
        raise Refused("Nothing has been said on the {name} channel.", name=channel.name)
    turn.tell("Lately on the {name} channel:", name=channel.name)
    for line in lines:
        text = f"  {channel.shown(line)} {Style.FAINT(f'({line.age})')}"
        turn.quoting(line.voice, "channel").show(text)


def _use(turn: Turn, channel: Channel, words: str) -> None:
    if not words:
        history(turn, channel)
    elif switch := {"on": join, "off": leave}.get(words.lower()):
        switch(turn, channel)
    else:
        if channel.name not in turn.player.channels:
            join(turn, channel)
        talk(turn, channel, spoken(words))


@command("newbie <words:text>", "newbie", speech=True)
def newbie(turn: Turn, words: str = "") -> None:
    """Ask other players anything, or answer them. Everyone starts on this channel.

    > newbie Where can I find a rope?
    > newbie
    > newbie off
    """
    _use(turn, CHANNELS["newbie"], words)


@command("chat|gossip|ooc <words:text>", "chat|gossip|ooc", speech=True)
def chat(turn: Turn, words: str = "") -> None:
    """Talk about anything with everyone on the chat channel. See `channels`.

    > chat on
    > chat Three fumbles in a row!
    """
    _use(turn, CHANNELS["chat"], words)


@command("market|auction <words:text>", "market|auction", speech=True)
def market(turn: Turn, words: str = "") -> None:
    """Offer goods, ask for them or look for a party, on the market channel. See `channels`.

    > market Fine lockpicks for sale at the gate.
    """
    _use(turn, CHANNELS["market"], words)


@command("@staff <words:text>", "@staff", speech=True, role=Role.BUILDER)
def staff(turn: Turn, words: str = "") -> None:
    """Talk on the channel that only staff can hear or read.

    > @staff I am looking into the mine.
    """
    _use(turn, CHANNELS["staff"], words)
