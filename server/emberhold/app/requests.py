"""What an admin may ask of a running server, and the asking: one JSON line each way."""

import socket
from contextlib import chdir
from pathlib import Path

import msgspec

from emberhold.app.failure import Failure

LONGEST_REQUEST = 4096  # bytes
_LONGEST_ADDRESS = 100  # bytes of a socket's path
PATIENCE = 30.0  # seconds that either side waits for the other


class Verb(msgspec.Struct, tag=str.lower, tag_field="verb", forbid_unknown_fields=True):
    pass


class Status(Verb):
    pass


class Restart(Verb):
    pass


class Stop(Verb):
    pass


class Reload(Verb):
    pass


class SetRole(Verb, tag="role"):
    name: str
    role: str


class SetPassword(Verb, tag="passwd"):
    name: str
    password_hash: str


Change = SetRole | SetPassword
Request = Status | Restart | Stop | Reload | Change


def read_request(line: bytes) -> Request:
    try:
        request: Request = msgspec.json.decode(line, type=Request)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise Failure(f"The server does not understand that request: {error}.") from None
    return request


class Reply(msgspec.Struct):
    ok: bool
    text: str


def ask(address: Path, request: Verb, patience: float = PATIENCE) -> str | None:
    """The server's answer, or None if no server is listening. Raises Failure at a refusal."""
    with socket.socket(socket.AF_UNIX) as link:
        link.settimeout(patience)
        try:
            # Only if need be: under sudo, there may be no way back to the present folder.
            if len(bytes(address)) <= _LONGEST_ADDRESS:
                link.connect(bytes(address))
            else:
                with chdir(address.parent):
                    link.connect(address.name)
        except FileNotFoundError, ConnectionRefusedError:
            return None
        except OSError as error:
            raise Failure(
                f"Cannot reach the server at {address}: {error.strerror or error}."
            ) from None
        try:
            link.sendall(msgspec.json.encode(request) + b"\n")
            with link.makefile("rb") as answers:
                reply = msgspec.json.decode(answers.readline(), type=Reply)
        except OSError, msgspec.DecodeError:
            raise Failure("The server did not answer; see its log for what was done.") from None
    if not reply.ok:
        raise Failure(reply.text)
    return reply.text
