"""Argon2id, away from the game's thread."""

import logging
import os
import sys
import unicodedata
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError, VerifyMismatchError
from twisted.internet.defer import Deferred

from emberhold.app.reactor import reactor
from emberhold.app.settings import Accounts

LENGTHS = range(8, 257)
# One core is left to the game. Only a running hash takes memory, so this bounds that too.
THREADS = max(1, min(4, (os.process_cpu_count() or 1) - 1))

log = logging.getLogger(__name__)


def fault_in_password(password: str, name: str) -> str:
    if len(password) not in LENGTHS:
        return f"A password is {LENGTHS[0]} to {LENGTHS[-1]} characters long."
    return "Your password cannot be your name." if password.lower() == name.lower() else ""


def hashed(password: str, accounts: Accounts) -> str:
    hasher = PasswordHasher(accounts.hash_passes, accounts.hash_memory, parallelism=1)
    return hasher.hash(_encoded(password))


class Passwords:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._pool = ThreadPoolExecutor(THREADS, "passwords", initializer=_give_way)
        self._closed = False

    def hash(self, password: str) -> Deferred[str]:
        return self._in_pool(lambda: hashed(password, self._accounts))

    def verify(self, stored_hash: str, password: str) -> Deferred[bool]:
        """A hash carries its own costs, so it verifies whatever the settings are now."""
        return self._in_pool(lambda: self._matches(stored_hash, password))

    def close(self) -> None:
        """Drop the work that is waiting. No result is given after this."""
        self._closed = True
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _matches(self, stored_hash: str, password: str) -> bool:
        try:
            return PasswordHasher().verify(stored_hash, _encoded(password))
        except VerifyMismatchError:
            return False
        except (InvalidHashError, VerificationError, UnicodeError) as error:
            log.error("A stored password hash cannot be checked: %r", error)
            return False

    def _in_pool[T](self, work: Callable[[], T]) -> Deferred[T]:
        result: Deferred[T] = Deferred()

        def finish(future: Future[T]) -> None:
            if self._closed:
                return
            if error := future.exception():
                result.errback(error)
            else:
                result.callback(future.result())

        self._pool.submit(work).add_done_callback(lambda done: reactor.callFromThread(finish, done))
        return result


def _give_way() -> None:
    """Play comes before logins. Elsewhere this would slow the whole process, not one thread."""
    if sys.platform == "linux":
        os.nice(5)


def _encoded(password: str) -> bytes:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFC", password).encode(errors="surrogatepass")
