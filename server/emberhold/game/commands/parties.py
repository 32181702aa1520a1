"""Forming a party, and leaving one."""

from emberhold.game import parties, presence
from emberhold.game.bodies import Character
from emberhold.game.choosing import only
from emberhold.game.parser import command
from emberhold.game.parties import Overture, Party, leader_of, overture, party_of, tell_party
from emberhold.game.tracks.quests import fall_in
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.style import Style

ALONE = "You are in no party. `invite` someone, or ask to `join` them."


@command("party|group")
def party(turn: Turn) -> None:
    """List your party. Its members follow the leader, travel together and can `share` quests.

    While the leader is out of the game, the next in the list leads. A leader can hand over.

    > party
    > party lead bram
    """
    mine = _own_party(turn)
    present = {member.id: member for member in mine.present}
    lines = [
        Style.NOTICE(f"Your party, {len(mine.members)} of {turn.world.rules.world.party_size}:")
    ]
    for id_, name in mine.roll.items():
        if member := present.get(id_):
            where = "here" if member.holder == turn.actor.holder else f"at {member.room.name}"
            leads = " (leader)" if member is leader_of(member) else ""
            lines.append(f"{member.called()}{leads}, {where}")
        else:
            lines.append(f"{Style.PERSON(name)}, out of the game")
    turn.show("\n  ".join(lines))


@command("party|group lead|leader <other:player>")
def hand_over(turn: Turn, other: Character) -> None:
    mine = _led_party(turn)
    if other.id not in mine.members:
        raise Refused("{Other} is not in your party.", other=other)
    mine.enrol({other.id: other.name} | mine.roll)
    tell_party(turn, mine, "{Who} now {lead/leads} the party.", other)


@command("invite <other:player>", "party|group invite <other:player>")
def invite(turn: Turn, other: Character) -> None:
    """Ask a player into your party, or let in one who has asked. You lead.

    > invite bram
    """
    me = turn.player
    if party_of(me):
        _led_party(turn)
    _check_room(me, other)
    if overture(other, me, inviting=False):
        return _unite(turn, me, other)
    _propose(turn, other, inviting=True)
    return turn.tell("You invite {other} to join you.", other=other)


@command(
    "join|follow <other:player>",
    "join|follow",
    "join party|group",
    "party|group join <other:player>",
    "party|group join",
)
def join(turn: Turn, other: Character | None = None) -> None:
    """Take up an invitation to a party, or ask a player for one. You then follow its leader.

    You stay behind while you rest or are in the middle of an attempt.

    > join ada
    > follow ada
    """
    world, me = turn.world, turn.player
    senders = (world.find(Character, o.sender) for o in world.held(Overture, me.id) if o.inviting)
    inviters = [each for each in senders if each and each.holder and not me.ignores(each.voice)]
    leader = leader_of(other or only(inviters, "Nobody has invited you. Name whom to `join`."))
    if party_of(me):
        raise Refused("You are in a party already. To get out of it, `leave party`.")
    _check_room(leader, me)
    if overture(leader, me, inviting=True):
        return _unite(turn, leader, me)
    _propose(turn, leader, inviting=False)
    return turn.tell("You ask to join {other}.", other=leader)


def _check_room(leader: Character, newcomer: Character) -> None:
    if leader is newcomer:
        raise Refused("That is you.")
    if party_of(newcomer):
        raise Refused("{Other} is in a party already.", other=newcomer)
    led, most = party_of(leader), leader.world.rules.world.party_size
    if (len(led.members) if led else 1) >= most:
        raise Refused("The party is full: it can have {most} members.", most=most)


def _propose(turn: Turn, other: Character, inviting: bool) -> None:
    me = turn.player
    if overture(me, other, inviting):
        raise Refused("You have asked already. It is for {other} to answer.", other=other)
    parties.propose(me, other, inviting)
    if not other.ignores(me.voice):
        wish, verb = (
            ("invites you to a party", "join") if inviting else ("asks to join you", "invite")
        )
        typed = Style.COMMAND(f"{verb} {me.name.lower()}")
        turn.by(other).show(f"{me.called()} {wish}. To agree, type '{typed}'.")


def _unite(turn: Turn, leader: Character, newcomer: Character) -> None:
    united = parties.admit(leader, newcomer)
    tell_party(turn, united, "{Who} {join/joins} {leader's} party.", newcomer, leader=leader)
    for member in united.present if len(united.members) == 2 else [newcomer]:
        fall_in(turn.by(member))


@command("unfollow", "leave party|group", "party|group leave")
def unfollow(turn: Turn) -> None:
    """Leave your party. You keep its quests, and their progress so far.

    > leave party
    > unfollow
    """
    mine = _own_party(turn)
    tell_party(turn, mine, "{Who} {leave/leaves} the party.", turn.player)
    parties.remove(turn, mine, turn.player.id)


@command("dismiss <name:word>", "party|group dismiss|kick <name:word>")
def dismiss(turn: Turn, name: str) -> None:
    """Put someone out of the party that you lead, whether or not they are in the game.

    > dismiss bram
    """
    mine = _led_party(turn)
    member = next((i for i, its in mine.roll.items() if its.casefold() == name.casefold()), None)
    if not member:
        raise Refused("Nobody called {name} is in your party.", name=words.excerpt(name))
    if member == turn.player.id:
        raise Refused("That is you. To go, `leave party`.")
    other = next((each for each in mine.present if each.id == member), mine.roll[member])
    tell_party(turn, mine, "{Who} {dismiss/dismisses} {other}.", turn.player, other=other)
    parties.remove(turn, mine, member)


def _own_party(turn: Turn) -> Party:
    if not (mine := party_of(turn.player)):
        raise Refused(ALONE)
    return mine


def _led_party(turn: Turn) -> Party:
    mine = _own_party(turn)
    if (leader := leader_of(turn.player)) is not turn.player:
        raise Refused("That is for {leader} to do, who leads the party.", leader=leader)
    return mine


def _greet(turn: Turn) -> None:
    me = turn.player
    if mine := party_of(me):
        parties.keep(mine)
    elif me.party:
        me.party = ""
        turn.tell("You are no longer in a party.")


presence.GREETERS.append(_greet)
