"""`emberhold role`: through the running server, or else straight into the database."""

import logging
import time
from contextlib import closing

from emberhold.app import logs
from emberhold.app.data_folder import DataFolder, InUse
from emberhold.app.failure import Failure
from emberhold.app.requests import PATIENCE, SetRole, ask
from emberhold.game.bodies import Account, Role
from emberhold.game.ledger import Changes
from emberhold.text.words import excerpt, listed

log = logging.getLogger(__name__)


def set_role(folder: DataFolder, name: str, role: str) -> str:
    try:
        request = SetRole(name.strip(), Role(role))
    except ValueError:
        raise Failure(f"{excerpt(role)} is not a role; choose {listed(Role, 'or')}.") from None
    if not request.name.isalpha():
        raise Failure(f"{excerpt(name)} cannot be a character's name, which is all letters.")
    if not folder.database.is_file():
        raise Failure(f"There is no game in {folder.path}; name its folder with --data.")
    give_up = time.monotonic() + PATIENCE
    while (answer := ask(folder.socket, request)) is None:
        try:
            with folder.locked():
                return _write(folder, request)
        except InUse:  # a server is starting or stopping
            if time.monotonic() > give_up:
                raise Failure(f"The server that holds {folder.path} does not answer.") from None
    return answer


def _write(folder: DataFolder, request: SetRole) -> str:
    from emberhold.store.store import Store, StoreError  # slow to import, and often not needed

    logs.log_to_file(folder.log)
    try:
        with closing(Store(folder.database)) as store:
            account = store.account(Account.id_for(request.name))
            if account is None:
                raise Failure(f"There is no character called {excerpt(request.name)}.")
            account.role = request.role
            store.commit(Changes(changed={account: {"role"}}))
    except StoreError as error:
        raise Failure(str(error)) from None
    log.info("With the server stopped, the role of %s was set to %s", request.name, request.role)
    return f"{request.name.capitalize()}'s role is now {request.role}."
