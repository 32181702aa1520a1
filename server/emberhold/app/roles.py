"""`emberhold role` and `passwd`: through the running server, or else straight into the database."""

import logging
import sys
import time
from contextlib import closing
from getpass import getpass
from typing import TYPE_CHECKING

from emberhold.app import logs
from emberhold.app.data_folder import DataFolder, InUse
from emberhold.app.failure import Failure
from emberhold.app.requests import PATIENCE, SetPassword, SetRole, ask
from emberhold.app.settings import Settings
from emberhold.game.bodies import Account, Character, Role
from emberhold.game.ledger import Ledger
from emberhold.game.moderation import audit
from emberhold.game.turn import Turn
from emberhold.text.style import clean
from emberhold.text.words import excerpt, indefinite, listed

if TYPE_CHECKING:
    from emberhold.app.host import Host

Change = SetRole | SetPassword

_LONGEST_LINE = 4096

log = logging.getLogger(__name__)


def set_role(settings: Settings, name: str, role: str) -> str:
    chosen = _role(role)
    return _carry_out(settings, SetRole(_name(name), chosen))


def set_password(settings: Settings, name: str) -> str:
    from emberhold.app.passwords import fault_in_password, hashed

    name = _name(name)
    password = _read_password(name)
    if fault := fault_in_password(password, name):
        raise Failure(f"{fault} Nothing is changed.")
    return _carry_out(settings, SetPassword(name, hashed(password, settings.accounts)))


def change_account(host: "Host", change: Change) -> str:
    """In the running game. Raises Failure or StoreError."""
    character = host.keeper.fetch(_found(host.keeper.account(_name(change.name)), change).holder)
    assert character
    said = []

    def apply(turn: Turn) -> None:
        me = turn.player
        said.append(_apply(turn.world, turn.world.now, me, change))
        if isinstance(change, SetRole):
            turn.tell("Your role is now {role}.", role=me.account.role)
        elif me.linked:
            turn.tell("An admin has changed your password.")
            said.append(f"Whoever is playing {me.name} now stays on, unless you `@kick` them.")

    host.at_once(character, apply)
    _log("Over the control socket", change)
    return " ".join(said)


def _apply(ledger: Ledger, now: float, character: Character, change: Change) -> str:
    account, name = character.account, character.name
    if isinstance(change, SetRole):
        account.role = _role(change.role)
        audit.enter(ledger, now, f"{audit.CONSOLE} made {name} {indefinite(account.role)}.")
        return f"{name} is now {indefinite(account.role)}."
    if not change.password_hash.startswith("$argon2"):
        raise Failure("That is no password hash.")
    account.password_hash = change.password_hash
    audit.enter(ledger, now, f"{audit.CONSOLE} set the password of {name}.")
    return f"{name}'s password is changed."


def _carry_out(settings: Settings, change: Change) -> str:
    folder, give_up = DataFolder(settings.data), time.monotonic() + PATIENCE
    while (answer := ask(folder.socket, change)) is None:
        try:
            return _write(settings, folder, change)
        except InUse:  # a server is starting or stopping
            if time.monotonic() > give_up:
                raise Failure(f"The server that holds {folder.path} does not answer.") from None
    return answer


def _write(settings: Settings, folder: DataFolder, change: Change) -> str:
    from emberhold.app import storage  # slow to import, and often not needed

    folder.check_owner()
    with storage.explaining():
        storage.existing_game(settings)
        folder.prepare()
        with folder.locked(), folder.playing(), closing(storage.open_store(settings)) as store:
            logs.log_to_file(folder.log)
            ledger = Ledger()
            ledger.load(store.load_world())
            account = _found(store.account(Account.id_for(change.name)), change)
            ledger.load(store.load_character(account.holder))
            character = ledger.find(Character, account.holder)
            assert character
            said = _apply(ledger, time.time(), character, change)
            store.commit(ledger.changes())
            _log("With the server stopped", change)
    return said


def _log(how: str, change: Change) -> None:
    if isinstance(change, SetRole):
        event, deed = "role", f"the role of {change.name} was set to {change.role}"
    else:
        event, deed = "passwd", f"the password of {change.name} was set"
    log.info("%s, %s", how, deed, extra={"event": event, "player": change.name})


def _found(account: Account | None, change: Change) -> Account:
    if account is None:
        raise Failure(f"There is no character called {excerpt(change.name)}.")
    return account


def _name(typed: str) -> str:
    if not typed.strip().isalpha():
        raise Failure(f"{excerpt(typed)} cannot be a character's name, which is all letters.")
    return typed.strip()


def _role(typed: str) -> Role:
    try:
        return Role(typed)
    except ValueError:
        raise Failure(f"{excerpt(typed)} is not a role; choose {listed(Role, 'or')}.") from None


def _read_password(name: str) -> str:
    """As the login would take it: a password that cannot be typed there is no use."""
    try:
        if sys.stdin.isatty():
            typed = getpass(f"New password for {name}: ")
            if typed != getpass("Password again: "):
                raise Failure("Those were not the same. Nothing is changed.")
        else:
            typed = sys.stdin.buffer.readline(_LONGEST_LINE).decode("utf-8-sig")
    except EOFError:
        typed = ""
    except UnicodeError:
        raise Failure("That password is not UTF-8. Nothing is changed.") from None
    if not (typed := typed.strip()):
        raise Failure("No password was given. Type it at the prompt, or pipe it in.")
    if clean(typed) != typed:
        raise Failure("A password cannot hold control characters. Nothing is changed.")
    return typed
