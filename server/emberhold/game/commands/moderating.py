"""The staff's means of keeping order."""

import re
import time
from collections.abc import Callable
from functools import partial
from operator import attrgetter

from emberhold.game import paging, presence
from emberhold.game.bodies import Account, Character, Role, player_named
from emberhold.game.ledger import WORLD
from emberhold.game.moderation import addresses, audit, sanctions
from emberhold.game.moderation.sanctions import REGISTRATION, Curb, Sanction, because, standing
from emberhold.game.moderation.terms import reason_given, time_and_reason
from emberhold.game.parser import command
from emberhold.game.social.pacing import known, look_up
from emberhold.game.social.writing import spoken
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline
from emberhold.text.style import Style
from emberhold.text.words import counted, excerpt

MOST_LISTED = 50
MOST_PUT_OUT = 10  # players in one turn
BREATHER = 0.05  # seconds
_MOST_SOUGHT = 4  # words
_PAGE = re.compile(r"\bpage ([1-9][0-9]{0,5})$", re.IGNORECASE)
_DONE = {Curb.MUTE: "muted", Curb.BAN: "banned"}


@command(
    "@kick <other:player>",
    "@kick <other:player> <reason:text>",
    speech=True,
    spelt_out=True,
    role=Role.GM,
)
def kick(turn: Turn, other: Character, reason: str = "") -> None:
    """Put a player out of the game. They can log in again; to stop that, an admin can ban them.

    > @kick bram Stop blocking the gate.
    """
    _check_rank(turn, other)
    why = because(reason_given(reason))
    audit.note(turn, f"kicked {other.name}{why}")
    turn.tell("You put {name} out of the game.", name=other.called())
    _put_out(turn, other, f"The staff have put you out of the game{why}")


@command(
    "@mute <name:word>",
    "@mute <name:word> <terms:text>",
    speech=True,
    spelt_out=True,
    role=Role.GM,
)
def mute(turn: Turn, name: str, terms: str = "") -> None:
    """Stop a player's words from reaching other players. They can still play, and reach the staff.

    Give a time, such as 30m, 2h or 7d, then a reason; both are optional, and they are told both.

    > @mute bram 2h Insults on the newbie channel.
    > @mute bram
    """
    look_up(turn, name, partial(_mute, name, *time_and_reason(terms)))


def _mute(name: str, lasting: float, reason: str, turn: Turn, found: Character | None) -> None:
    _check_rank(turn, other := known(found, name))
    made = _impose(turn, Curb.MUTE, other.name, other.name, lasting, reason)
    turn.by(other).show(Style.NOTICE(f"The staff have muted you {made.terms}"))


@command("@unmute <name:word>", role=Role.GM)
def unmute(turn: Turn, name: str) -> None:
    """End a mute before its time.

    > @unmute bram
    """
    if name.casefold() == turn.player.name.casefold() and turn.player.account.role is Role.GM:
        raise Refused("That is for an admin to do.")
    _lift(turn, Curb.MUTE, name, name)
    if other := player_named(turn.world, name):
        turn.by(other).show(Style.NOTICE("You are no longer muted."))


@command(
    "@ban <whom:word>",
    "@ban <whom:word> <terms:text>",
    speech=True,
    spelt_out=True,
    role=Role.ADMIN,
)
def ban(turn: Turn, whom: str, terms: str = "") -> None:
    """Shut out a character, an address or a range of addresses, and put out whoever that covers.

    Give a time, such as 30m, 2h or 7d, then a reason; both are optional, and they are told both.
    The ban of an address spares the staff. `@whois` shows a player's addresses.

    > @ban bram 7d Cheating.
    > @ban 203.0.113.0/24 12h
    > @ban 2001:db8::/32 forever Spam.
    """
    if addresses.looks_like_range(whom):
        _ban_range(turn, addresses.range_of(whom), *time_and_reason(terms))
    else:
        look_up(turn, whom, partial(_ban_name, whom, *time_and_reason(terms)))


def _ban_name(name: str, lasting: float, reason: str, turn: Turn, found: Character | None) -> None:
    _check_rank(turn, other := known(found, name))
    made = _impose(turn, Curb.BAN, other.name, other.name, lasting, reason)
    _put_out(turn, other, f"You are banned {made.terms}")


def _ban_range(turn: Turn, banned: addresses.Range, lasting: float, reason: str) -> None:
    made = _impose(
        turn, Curb.BAN, addresses.key(banned), addresses.written(banned), lasting, reason
    )
    if caught := _caught_by(made):
        turn.tell("That puts out {some}.", some=counted(len(caught), "player"))
        _put_out_some(turn, made, caught)


def _caught_by(ban: Sanction) -> list[Character]:
    world, player = ban.world, Role.PLAYER
    covers = addresses.coverage_of(addresses.range_of(ban.subject))
    ids = (
        account.holder
        for account in world.every(Account)
        if account.addresses and account.role is player and covers(account.addresses[0])
    )
    return [each for id_ in ids if (each := world.find(Character, id_)) and each.holder]


def _put_out_some(turn: Turn, ban: Sanction, caught: list[Character]) -> None:
    """A crowd goes a few to a turn, so that nobody else is held up."""
    for other in caught[:MOST_PUT_OUT]:
        _put_out(turn, other, f"Your address is banned {ban.terms}")
    if len(caught) > MOST_PUT_OUT:
        turn.world.schedule(ban.id, "put out", BREATHER)


@timer("put out")
def put_out_more(turn: Turn, deadline: Deadline) -> None:
    if ban := turn.world.find(Sanction, deadline.holder):
        _put_out_some(turn, ban, _caught_by(ban))


@command("@unban <whom:word>", role=Role.ADMIN)
def unban(turn: Turn, whom: str) -> None:
    """End a ban before its time. Name it as `@bans` does.

    > @unban bram
    > @unban 203.0.113.0/24
    """
    key = addresses.key(addresses.range_of(whom)) if addresses.looks_like_range(whom) else whom
    _lift(turn, Curb.BAN, key, whom)


@command("@bans", "@bans <words:text>", role=Role.ADMIN)
def bans(turn: Turn, words: str = "") -> None:
    """List the bans in force, newest first. With words, only those that mention them.

    > @bans
    > @bans 203.0.113
    """
    _list_sanctions(turn, Curb.BAN, words)


@command("@mutes", "@mutes <words:text>", role=Role.GM)
def mutes(turn: Turn, words: str = "") -> None:
    """List the mutes in force, newest first. With words, only those that mention them.

    > @mutes
    """
    _list_sanctions(turn, Curb.MUTE, words)


@command("@whois <name:word>", role=Role.ADMIN)
def whois(turn: Turn, name: str) -> None:
    """Show a character's role, the addresses that they last came from, and any mute or ban.

    > @whois bram
    """
    look_up(turn, name, partial(_whois, name))


def _whois(name: str, turn: Turn, found: Character | None) -> None:
    other = known(found, name)
    lines = [
        f"{other.called()} ({other.account.role}) is {'in the game' if other.holder else 'away'}.",
        f"Addresses, the latest first: {', '.join(other.account.addresses) or 'none'}",
    ]
    for kind, done in _DONE.items():
        if each := standing(turn.world, kind, other.name):
            lines.append(f"{done.capitalize()} by {each.by} {each.terms}")
    audit.note(turn, f"looked up {other.name}.", audit.Book.ROUTINE)
    turn.show("\n  ".join(lines))


@command("@announce <text:text>", speech=True, spelt_out=True, role=Role.GM)
def announce(turn: Turn, text: str) -> None:
    """Tell everyone in the game something, in your own name. Nobody can turn it off.

    > @announce The server restarts at noon.
    """
    sanctions.check_voice(turn.player)
    text = spoken(text)
    audit.note(turn, f"announced: {text}", audit.Book.ROUTINE)
    line = Style.NOTICE(f"[announcement] {turn.player.name}: {text}")
    turn.broadcast(turn.world.every(Character), line)


@command("@registration", role=Role.ADMIN)
def registration(turn: Turn) -> None:
    """Say whether new characters can be made, or change that. Those who have one can still log in.

    > @registration
    > @registration close 2h We are full for tonight.
    > @registration open
    """
    turn.show(sanctions.closure(turn.world) or "Registration is open.")


@command(
    "@registration close|closed|off",
    "@registration close|closed|off <terms:text>",
    speech=True,
    role=Role.ADMIN,
)
def close_registration(turn: Turn, terms: str = "") -> None:
    made = sanctions.impose(
        turn.player, Curb.CLOSURE, REGISTRATION, REGISTRATION, *time_and_reason(terms)
    )
    audit.note(turn, f"closed registration {made.terms}")
    registration(turn)


@command("@registration open|on", role=Role.ADMIN)
def open_registration(turn: Turn) -> None:
    if closure := standing(turn.world, Curb.CLOSURE, REGISTRATION):
        turn.world.destroy(closure)
        audit.note(turn, "opened registration.")
    registration(turn)


@command("@audit", "@audit <words:text>", role=Role.ADMIN)
def read_audit(turn: Turn, words: str = "") -> None:
    """Show what the staff have done, newest first. With words, only entries that mention them all.

    > @audit
    > @audit banned bram
    > @audit page 2
    """
    found = _matching(audit.newest_first(turn.world), words, attrgetter("text"))
    _list(turn, "audit entries", found, words, lambda each: f"{_when(each.at)} {each.text}")


def _list_sanctions(turn: Turn, kind: Curb, words: str) -> None:
    every = [s for s in turn.world.held(Sanction, WORLD) if s.kind is kind and s.left > 0]
    every.sort(key=attrgetter("at"), reverse=True)
    found = _matching(every, words, lambda each: f"{each.subject} {each.by} {each.reason}")
    _list(turn, f"{kind}s", found, words, lambda s: f"{s.subject}, by {s.by}, {s.terms}")


def _matching[T](among: list[T], typed: str, text_of: Callable[[T], str]) -> list[T]:
    for word in set(_PAGE.sub("", typed).casefold().split()[:_MOST_SOUGHT]):
        among = [each for each in among if word in text_of(each).casefold()]
    return among


def _list[T](
    turn: Turn, what: str, found: list[T], typed: str, line_of: Callable[[T], str]
) -> None:
    page = int(asked[1]) if (asked := _PAGE.search(typed)) else 1
    if not (shown := found[(page - 1) * MOST_LISTED : page * MOST_LISTED]):
        return turn.show(f"There are no {'such ' if typed else ''}{what}.")
    lines = [f"The {what}, newest first:", *map(line_of, shown)]
    if (older := len(found) - page * MOST_LISTED) > 0:
        lines.append(f"And {older} more: add the words page {page + 1}.")
    return paging.show(turn, "\n  ".join(lines))


def _when(at: float) -> str:
    return Style.FAINT(time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(at)))


def _impose(
    turn: Turn, kind: Curb, key: str, subject: str, lasting: float, reason: str
) -> Sanction:
    made = sanctions.impose(turn.player, kind, key, subject, lasting, reason)
    audit.note(turn, f"{_DONE[kind]} {subject} {made.terms}")
    turn.show(f"{subject} is {_DONE[kind]} {made.terms}")
    return made


def _lift(turn: Turn, kind: Curb, key: str, typed: str) -> None:
    if not (found := standing(turn.world, kind, key)):
        template = "There is no {kind} of {typed}; see `@{kind}s`."
        raise Refused(template, kind=kind, typed=excerpt(typed))
    audit.note(turn, f"un{_DONE[kind]} {found.subject}.")
    turn.show(f"{found.subject} is no longer {_DONE[kind]}.")
    turn.world.destroy(found)


def _check_rank(turn: Turn, other: Character) -> None:
    if other is turn.player:
        raise Refused("That is you.")
    if other.account.role.step >= turn.player.account.role.step:
        raise Refused("You do not outrank {name}.", name=other.called())


def _put_out(turn: Turn, other: Character, farewell: str) -> None:
    other.account.key_expires = 0  # or their client would come straight back
    if other.holder:
        presence.leave(theirs := turn.by(other))
        turn.at_last(lambda: theirs.show(Style.NOTICE(farewell)))
