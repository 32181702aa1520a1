"""One connection, as the game knows it."""

from collections import deque
from collections.abc import Callable, Sequence

from twisted.internet.defer import Deferred

from emberhold.game.world import Typed, Window
from emberhold.net.allowance import Allowance
from emberhold.net.messages import Credentials, Display, Prompt, Send, ToGateway, Traits
from emberhold.text.sentence import commands_marked

Deliver = Callable[[Sequence[ToGateway]], None]


class LoginOffered(Exception):
    """Raised in place of an answer, when a client would log in by itself."""

    def __init__(self, credentials: Credentials) -> None:
        self.credentials = credentials


class Session:
    __slots__ = (
        "_deliver",
        "_wake",
        "address",
        "ahead",
        "allowance",
        "answer",
        "character",
        "closing",
        "connection",
        "credentials",
        "dialogue",
        "display",
        "lines",
        "prompt",
        "traits",
    )

    def __init__(
        self,
        connection: int,
        address: str,
        allowance: Allowance,
        deliver: Deliver,
        wake: Callable[[Session], None],
    ) -> None:
        self.connection, self.address, self.allowance = connection, address, allowance
        self._deliver, self._wake = deliver, wake
        self.lines: deque[str] = deque()
        self.ahead: list[Typed] = []  # the rest of the line being run; the next one is last
        self.character = ""
        self.closing = False  # the link is gone, but its last lines are still to be run
        self.dialogue: Deferred[None] | None = None  # questions outside the game, such as login
        self.answer: Deferred[str] | None = None
        self.prompt: str | None = None
        self.display: tuple[bool | None, int | None, bool | None] = (None, None, None)
        self.traits = Traits(connection)
        self.credentials: Credentials | None = None  # waiting for the login's next question

    @property
    def window(self) -> Window:
        return Window(self.traits.width, self.traits.height, self.traits.reader)

    @property
    def ready(self) -> bool:
        if self.dialogue:
            return bool(self.answer and (self.lines or self.credentials))
        return bool(self.character and (self.ahead or self.lines))

    def say(self, text: str) -> None:
        """Text that depends on no commit. It is the game's own, with `commands` in it."""
        self.show(commands_marked(text))

    def show(self, text: str) -> None:
        self._deliver([Send((self.connection,), text)])

    def use_reader(self) -> None:
        """For what is left of the login."""
        self.display = None, None, True
        self._deliver([Display(self.connection, *self.display)])

    def ask(self, prompt: str, before: str = "", secret: bool = False) -> Deferred[str]:
        self.prompt = prompt
        text = [Send((self.connection,), before)] if before else []
        self._deliver([*text, Prompt(self.connection, prompt, secret)])
        self.answer = answer = Deferred[str]()
        self._wake(self)
        return answer

    def hear(self) -> None:
        """Give the dialogue its next line."""
        answer, self.answer = self.answer, None
        assert answer
        if self.lines:
            answer.callback(self.lines.popleft().strip())
        else:
            credentials, self.credentials = self.credentials, None
            assert credentials
            answer.errback(LoginOffered(credentials))
