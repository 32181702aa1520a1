"""A game process. This imports little, so that the game can load while the gateway does."""

import socket
import subprocess
import sys
from signal import Signals

# Loading makes no garbage worth looking for, and looking would take a third of its time.
# Twisted would load OpenSSL, if it is installed, though only the gateway has a use for it.
_PROGRAM = """
import gc, sys
gc.disable()
sys.modules["OpenSSL"] = None
from emberhold.app.daemon import game
game.main()
"""
_LAST_WORDS = 16384  # bytes


class Child:
    def __init__(self) -> None:
        self.socket, theirs = socket.socketpair()
        # Unlike a file this needs no disk, and unlike a pipe it is never waited for.
        self._errors, errors = socket.socketpair()
        with theirs, errors:
            errors.setblocking(False)
            self._errors.setblocking(False)
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM],
                stdin=theirs.fileno(),
                stdout=errors.fileno(),
                stderr=errors.fileno(),
                umask=0o077,
                start_new_session=True,  # Ctrl-C is for the gateway, which stops the game in order
            )

    def bury(self) -> str:
        """Make sure that it has ended. Gives how, with whatever Python wrote as it did."""
        self.process.kill()
        status = self.process.wait()
        self.socket.close()
        with self._errors, self._errors.makefile("rb") as errors:
            words = (errors.read() or b"")[-_LAST_WORDS:].decode(errors="replace").strip()
        signals = {-each.value: f"signal {each.name}" for each in Signals}
        how = signals.get(status, f"status {status}")
        return f"The game ended with {how}" + (f":\n{words}" if words else ".")
