"""What an admin may ask of a running server, and the asking: one JSON line each way."""

import socket
from contextlib import chdir
from pathlib import Path

import msgspec

from emberhold.app.failure import Failure
from emberhold.game.bodies import Role

LONGEST_REQUEST = 4096  # bytes
PATIENCE = 30.0  # seconds that either side waits for the other


class SetRole(msgspec.Struct, tag="role", tag_field="verb", forbid_unknown_fields=True):
    name: str
    role: Role


class Reload(msgspec.Struct, tag="reload", tag_field="verb", forbid_unknown_fields=True):
    pass


Request = SetRole | Reload


class Reply(msgspec.Struct):
    ok: bool
    text: str


def ask(address: Path, request: Request, patience: float = PATIENCE) -> str | None:
    """The server's answer, or None if no server is listening. Raises Failure at a refusal."""
    with socket.socket(socket.AF_UNIX) as link:
        link.settimeout(patience)
        try:
            # A whole path may be longer than a socket's address can be.
            with chdir(address.parent):
                link.connect(address.name)
        except (FileNotFoundError, ConnectionRefusedError):
            return None
        except OSError as error:
            raise Failure(
                f"Cannot reach the server at {address}: {error.strerror or error}."
            ) from None
        try:
            link.sendall(msgspec.json.encode(request) + b"\n")
            with link.makefile("rb") as answers:
                reply = msgspec.json.decode(answers.readline(), type=Reply)
        except (OSError, msgspec.DecodeError):
            raise Failure("The server did not answer; see its log for what was done.") from None
    if not reply.ok:
        raise Failure(reply.text)
    return reply.text
