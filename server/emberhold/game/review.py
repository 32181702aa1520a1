"""The latest messages of each player who uses a screen reader. None of this is stored."""

from collections import deque
from collections.abc import Iterable

MOST_MESSAGES = 100
LONGEST_MESSAGE = 4000


class Review:
    """Kept by connection. With no screen reader in the game it costs nothing."""

    def __init__(self) -> None:
        self.kept: dict[int, deque[str]] = {}

    def follow(self, connection: int, wanted: bool) -> None:
        if not wanted:
            self.kept.pop(connection, None)
        elif connection not in self.kept:
            self.kept[connection] = deque(maxlen=MOST_MESSAGES)

    def note(self, said: Iterable[tuple[list[int], str]]) -> None:
        if self.kept:
            for connections, text in said:
                for connection in self.kept.keys() & connections:
                    self.kept[connection].append(_cut(text))


def _cut(text: str) -> str:
    """Between words, where no style mark is split."""
    if len(text) <= LONGEST_MESSAGE:
        return text
    return text[:LONGEST_MESSAGE].rpartition(" ")[0] + " ..."
