"""`emberhold role` and `passwd`: through the running server, or else straight into the database."""

import sys
import time
from getpass import getpass
from pathlib import Path

from emberhold.app.data_folder import InUse
from emberhold.app.failure import Failure
from emberhold.app.finding import find_folder
from emberhold.app.requests import PATIENCE, Change, SetPassword, SetRole, ask
from emberhold.text.style import clean
from emberhold.text.words import excerpt
lazy from emberhold.app.passwords import fault_in_password, hashed
lazy from emberhold.app.roles import change_stored_account
lazy from emberhold.app.settings import load_settings

_LONGEST_LINE = 4096


def set_role(config: Path | None, data: str | None, name: str, role: str) -> str:
    return _carry_out(config, data, SetRole(checked_name(name), clean(role)))


def set_password(config: Path | None, data: str | None, name: str) -> str:
    costs, name = load_settings(config, data=data).accounts, checked_name(name)
    password = _read_password(name)
    if fault := fault_in_password(password, name):
        raise Failure(f"{fault} Nothing is changed.")
    return _carry_out(config, data, SetPassword(name, hashed(password, costs)))


def checked_name(typed: str) -> str:
    if not typed.strip().isalpha():
        raise Failure(f"{excerpt(typed)} cannot be a character's name, which is all letters.")
    return typed.strip()


def _carry_out(config: Path | None, data: str | None, change: Change) -> str:
    folder, give_up = find_folder(config, data), time.monotonic() + PATIENCE
    while (answer := ask(folder.socket, change)) is None:
        try:
            return change_stored_account(load_settings(config, data=data), change)
        except InUse:  # a server is starting or stopping
            if time.monotonic() > give_up:
                raise Failure(f"The server that holds {folder.path} does not answer.") from None
    return answer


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
