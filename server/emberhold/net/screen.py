"""What one player sees: text, the standing prompt, and where that leaves the cursor. No I/O."""

from functools import lru_cache
from typing import Protocol

from emberhold.net.abilities import Abilities
from emberhold.text.render import Terminal, render

_NEWLINE = b"\r\n"


class Dialect(Protocol):
    """What a screen needs to know about the protocol that carries it."""

    prompt_mark: bytes

    @property
    def input_hidden(self) -> bool: ...

    def hide_input(self, secret: bool) -> bytes: ...


@lru_cache(maxsize=1024)
def _encode(text: str, terminal: Terminal) -> bytes:
    data = render(text, terminal).encode(terminal.encoding, "replace")
    # Of our encodings only Latin-1 has the byte 255, and only telnet has Latin-1.
    return data.replace(b"\n", _NEWLINE).replace(b"\xff", b"\xff\xff")


class Screen:
    __slots__ = (
        "_abilities",
        "_dialect",
        "_on_prompt",
        "_said",
        "awaiting",
        "prompt",
        "secret",
        "unseen",
    )

    def __init__(self, abilities: Abilities, dialect: Dialect) -> None:
        self._abilities = abilities
        self._dialect = dialect
        self.prompt = ""
        self.secret = False
        self.unseen: list[str] = []  # text for the next drawing
        self.awaiting = False  # a line has been typed since the last one
        self._on_prompt = False
        self._said = ""  # the prompt last drawn, if nothing has been typed since

    def set_prompt(self, text: str, secret: bool = False) -> None:
        self.prompt = text
        self.secret = secret

    def note_enter(self) -> None:
        self._said, self.awaiting = "", True
        # A client that hides what is typed hides the Enter too, so we still owe it a newline.
        if not self._dialect.input_hidden:
            self._on_prompt = False

    def draw(self) -> bytes:
        """The unseen text, and then the prompt."""
        terminal, prompt = self._abilities.terminal, self.prompt
        rows = [b""] if self._on_prompt else []
        for text in self.unseen:
            rows.append(_encode(text, terminal))
        self.unseen.clear()  # a new list each time would keep the garbage collector busy
        heard = self._abilities.spoken and prompt == self._said  # it would be read out again
        self._said, self._on_prompt, self.awaiting = prompt, prompt != "" and not heard, False
        rows.append(
            _encode(prompt, terminal) + self._dialect.prompt_mark if self._on_prompt else b""
        )
        return self._dialect.hide_input(self.secret) + _NEWLINE.join(rows)
