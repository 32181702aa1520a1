"""The requests from the control socket that only the game can carry out."""

from emberhold.app.failure import Failure
from emberhold.app.host import Host
from emberhold.app.requests import Reload, SetPassword, SetRole, read_request
from emberhold.app.roles import change_account
from emberhold.store.errors import StoreError


async def obey(host: Host, line: bytes) -> str:
    """Raises Failure to refuse."""
    try:
        match read_request(line):
            case Reload():
                return await host.reloader.reload_for_admin()
            case SetRole() | SetPassword() as change:
                return change_account(host, change)
    except StoreError as refusal:
        raise Failure(refusal.args[0]) from None
    raise Failure("That request is not for the game.")
