"""Speaking to one player, a party or the neighbourhood, and choosing whom not to hear."""

from functools import partial

from emberhold.game.bodies import Body, Character, player_named
from emberhold.game.moderation.sanctions import check_voice
from emberhold.game.parser import command
from emberhold.game.parties import companions, party_of
from emberhold.game.perception import SOMEONE, in_plain_view, is_dark, sight
from emberhold.game.readouts.talk import on_channel
from emberhold.game.scopes import body
from emberhold.game.social import tells
from emberhold.game.social.mail import Letter
from emberhold.game.social.pacing import known, look_up, pace
from emberhold.game.social.writing import is_deleted, spoken
from emberhold.game.stealth import hiding
from emberhold.game.turn import Refused, Turn
from emberhold.text.style import Style
from emberhold.text.words import capital, excerpt, listed

SHOUT_CARRIES = 3  # rooms
MOST_IGNORED = 100


@command("tell|t <name:word> <words:text>", speech=True)
def tell(turn: Turn, name: str, words: str) -> None:
    """Say something privately to a player, wherever they are.

    > tell bram Meet me at the gate.
    """
    name = name.rstrip(",:")
    if not (other := player_named(turn.world, name)):
        template = "Nobody called {name} is in the game. See `who`, or leave word by `mail`."
        raise Refused(template, name=excerpt(name))
    tells.send(turn, other, spoken(words))


@command("reply|r <words:text>", speech=True)
def reply(turn: Turn, words: str) -> None:
    """Answer whoever last sent you a tell.

    > reply On my way.
    """
    if not (received := [each for each in tells.history(turn.player) if each.received]):
        raise Refused("You have had no tell to answer. To answer a letter, `mail reply`.")
    other = turn.world.find(Character, received[-1].author)
    if not (other and other.holder):
        raise Refused("{Name} is not in the game.", name=received[-1].signature)
    tells.send(turn, other, spoken(words))


@command("tells")
def recent_tells(turn: Turn) -> None:
    """Show the last tells that you sent and were sent.

    > tells
    """
    history = tells.history(turn.player)
    turn.show(tells.recount("Your last tells:", history) if history else "You have had no tells.")


@command("whisper <name:word> <words:text>", "whisper to <name:word> <words:text>", speech=True)
def whisper(turn: Turn, name: str, words: str) -> None:
    """Say something to one person here. The others see that you whisper, but not what.

    > whisper bram The warden is watching.
    """
    me, other, aloud = turn.player, body(turn, name.rstrip(",:")), turn.aloud()
    check_voice(me, other if isinstance(other, Character) else None)
    if isinstance(other, Character):
        tells.check_heeded(me, other)
    roles = {"speaker": me, "other": other, "words": Style.SPEECH(spoken(words))}
    with on_channel(turn, "whisper"):
        turn.tell('You whisper to {the other}, "{words}"', **roles)
        aloud.by(other).tell('{Speaker} whispers to you, "{words}"', **roles)
    dark = is_dark(turn.world, turn.room)
    for viewer in turn.world.held(Character, me.holder):
        if viewer not in (me, other) and sight(viewer, me, dark):
            aloud.by(viewer).tell("{Speaker} whispers something to {the other}.", **roles)


@command("shout|yell <words:text>", speech=True)
def shout(turn: Turn, words: str) -> None:
    """Call out, loudly enough to be heard a few rooms away. It ends any hiding.

    > shout Is anyone down there?
    """
    world, me, aloud = turn.world, turn.player, turn.aloud()
    words = Style.SPEECH(spoken(words))
    check_voice(me)
    pace(me, "shout")
    hiding.reveal(turn)
    with on_channel(turn, "shout"):
        turn.tell('You shout, "{words}"', words=words)
        aloud.sound('{Actor} {shout/shouts}, "{words}"', words=words)
        name = me.called() if in_plain_view(me, is_dark(world, me.room)) else capital(SOMEONE)
        hearers = [each for room in _in_earshot(me) for each in world.held(Character, room)]
        aloud.broadcast(hearers, f'{name} shouts from nearby, "{words}"')


def _in_earshot(shouter: Body) -> list[str]:
    rooms, reached, edge = shouter.world.atlas.rooms, {shouter.holder}, {shouter.holder}
    for _ in range(SHOUT_CARRIES):
        near = [rooms[id_] for id_ in edge]
        edge = {way.to for room in near for way in room.exits.values()}
        edge |= {to for room in near for _, to in room.descents}
        edge |= {to for room in near for route in room.routes for _, to in route.rests}
        edge -= reached
        reached |= edge
    return sorted(reached - {shouter.holder})


@command("ptell|pt|psay|gtell|gt|gsay <words:text>", speech=True)
def party_talk(turn: Turn, words: str) -> None:
    """Say something to your party, wherever they are.

    > ptell Hold at the ledge.
    """
    me = turn.player
    check_voice(me)
    if not party_of(me):
        raise Refused("You are in no party.")
    line = f"{Style.NOTICE('[party]')} {me.called()}: {Style.SPEECH(spoken(words))}"
    with on_channel(turn, "party"):
        turn.aloud("party").broadcast(companions(me), line)


@command("ignore", "ignore <name:word>")
def ignore(turn: Turn, name: str = "") -> None:
    """Stop everything from one player: speech, emotes, tells, channel lines, mail, notices,
    invitations and gifts. They are not told. Staff cannot be ignored.

    With no name, list those you ignore. To tell the staff about someone, `report` them.

    > ignore bram
    > ignore
    """
    me = turn.player
    _forget_the_deleted(me)
    if name:
        look_up(turn, name, partial(_ignore, name))
    else:
        names = sorted(me.ignoring.values())
        turn.tell("You are ignoring {names}.", names=listed(names) if names else "nobody")


def _forget_the_deleted(me: Character) -> None:
    """What they wrote goes too, or it would come back into view."""
    world = me.world
    gone = {id_ for id_ in me.ignoring if is_deleted(world, id_)}
    for writing in (*world.held(Letter, me.id), *world.held(tells.Tell, me.id)):
        if writing.author in gone:
            world.destroy(writing)
    me.ignoring = {id_: name for id_, name in me.ignoring.items() if id_ not in gone}


def _ignore(name: str, turn: Turn, found: Character | None) -> None:
    me, other = turn.player, known(found, name)
    if other is me:
        raise Refused("That is you.")
    if other.voice.staff:
        raise Refused("{Name} is on the staff, and cannot be ignored.", name=other.called())
    if other.id not in me.ignoring and len(me.ignoring) >= MOST_IGNORED:
        raise Refused("You can ignore {most} players; `unignore` one first.", most=MOST_IGNORED)
    me.ignoring = {**me.ignoring, other.id: other.name}
    turn.tell(
        "You are ignoring {name}, who is not told. `unignore` undoes it.", name=other.called()
    )


@command("unignore <name:word>")
def unignore(turn: Turn, name: str) -> None:
    """Hear from a player again. Letters that they sent meanwhile appear in your mailbox.

    > unignore bram
    """
    me = turn.player
    heeded = {i: n for i, n in me.ignoring.items() if n.casefold() == name.casefold()}
    if not heeded:
        raise Refused("You are not ignoring {name}.", name=excerpt(name))
    me.ignoring = {i: n for i, n in me.ignoring.items() if i not in heeded}
    turn.tell("You will hear from {name} again.", name=Style.PERSON(heeded.popitem()[1]))
