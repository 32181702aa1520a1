"""Changing an account's role or password for the admin, in a running game or a stopped one."""

import logging
import time
from contextlib import closing
from typing import TYPE_CHECKING

from emberhold.app import logs, storage
from emberhold.app.accounts import checked_name
from emberhold.app.data_folder import DataFolder
from emberhold.app.failure import Failure
from emberhold.app.requests import Change, SetRole
from emberhold.app.settings import Settings
from emberhold.game.bodies import Account, Character, Role
from emberhold.game.ledger import Ledger
from emberhold.game.moderation import audit
from emberhold.game.turn import Turn
from emberhold.text.words import excerpt, indefinite, listed

if TYPE_CHECKING:
    from emberhold.app.host import Host

log = logging.getLogger(__name__)


def change_account(host: Host, change: Change) -> str:
    """In the running game. Raises Failure or StoreError."""
    _check(change)
    character = host.keeper.fetch(_found(host.keeper.account(change.name), change).holder)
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


@storage.explaining()
def change_stored_account(settings: Settings, change: Change) -> str:
    """With no server running. Raises Failure, which is InUse if there is one after all."""
    _check(change)
    folder = DataFolder(settings.data)
    folder.check_owner()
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


def _check(change: Change) -> None:
    change.name = checked_name(change.name)
    if isinstance(change, SetRole):
        change.role = _role(change.role)
    elif not change.password_hash.startswith("$argon2"):
        raise Failure("That is no password hash.")


def _apply(ledger: Ledger, now: float, character: Character, change: Change) -> str:
    account, name = character.account, character.name
    if isinstance(change, SetRole):
        account.role = Role(change.role)
        audit.enter(ledger, now, f"{audit.CONSOLE} made {name} {indefinite(account.role)}.")
        return f"{name} is now {indefinite(account.role)}."
    account.password_hash = change.password_hash
    audit.enter(ledger, now, f"{audit.CONSOLE} set the password of {name}.")
    return f"{name}'s password is changed."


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


def _role(typed: str) -> Role:
    try:
        return Role(typed)
    except ValueError:
        raise Failure(f"{excerpt(typed)} is not a role; choose {listed(Role, 'or')}.") from None
