"""What players send while no game is playing."""

from emberhold.net.messages import Closed, Opened, ToGame

MOST_HELD = 1000  # messages from one connection


class WaitingRoom:
    def __init__(self) -> None:
        self._messages: dict[int, ToGame] = {}  # in the order that they came
        self._sent_by: dict[int, list[int]] = {}
        self._count = 0

    def hold(self, message: ToGame) -> bool:
        """False if there is no room for it."""
        theirs = self._sent_by.setdefault(message.connection, [])
        if len(theirs) >= MOST_HELD and type(message) is not Closed:
            return False
        self._count += 1
        self._messages[self._count] = message
        theirs.append(self._count)
        return True

    def is_new(self, connection: int) -> bool:
        """No game has heard of it."""
        theirs = self._sent_by.get(connection)
        return theirs is not None and type(self._messages[theirs[0]]) is Opened

    def forget(self, connection: int) -> None:
        for number in self._sent_by.pop(connection):
            del self._messages[number]

    def take_all(self) -> list[ToGame]:
        messages = list(self._messages.values())
        self._messages, self._sent_by = {}, {}
        return messages
