"""The requests from the control socket that only the game can carry out."""

import logging

from emberhold.app.failure import Failure
from emberhold.app.host import Host
from emberhold.app.requests import Reload, SetRole, read_request
from emberhold.game.bodies import Role
from emberhold.store.errors import StoreError

log = logging.getLogger(__name__)


async def obey(host: Host, line: bytes) -> str:
    """Raises Failure to refuse."""
    try:
        match read_request(line):
            case Reload():
                return await host.reloader.reload_for_admin()
            case SetRole(name, role):
                answer = host.set_role(name, Role(role))
                log.info("Over the control socket, the role of %s was set to %s", name, role)
                return answer
    except (LookupError, ValueError, StoreError) as refusal:
        raise Failure(refusal.args[0]) from None
    raise Failure("That request is not for the game.")
