"""A real client in a pseudo-terminal."""

import os
import subprocess
import termios

from pexpect.fdpexpect import fdspawn

from tests.live import PATIENCE, environment
from tests.programs import program


class Terminal:
    """`shown` is every byte that the client has put on the screen, its own echo among them."""

    def __init__(self, home, *command):
        # Not pexpect.spawn, which forks: that is unsafe in a process with threads.
        command = [program("setsid", "util-linux"), "--ctty", *map(str, command)]
        variables = environment(HOME=str(home), TERM="xterm-256color", LANG="C.UTF-8")
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (40, 120))
        self.process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=variables
        )
        os.close(theirs)
        self.shown = ""
        self._pty = fdspawn(ours, timeout=PATIENCE, encoding="utf-8", codec_errors="replace")
        self._pty.logfile_read = self

    def write(self, text):
        self.shown += text

    def flush(self):
        pass

    def press(self, keys):
        self._pty.send(keys)

    def sees(self, *patterns):
        """Waits for one of them, and gives its index."""
        return self._pty.expect(list(patterns))

    def answer(self, prompt, line):
        self.sees(prompt)
        self.press(line + "\r")

    def close(self):
        self.process.kill()
        self.process.wait()
        self._pty.close()
