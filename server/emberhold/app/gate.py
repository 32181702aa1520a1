"""How fast passwords may be tried and characters made.

A try is only ever made to wait, never refused, so nobody can lock an owner out by guessing.
"""

from collections import OrderedDict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ipaddress import IPv6Network

from twisted.internet.defer import CancelledError, Deferred

from emberhold.app.settings import Accounts
from emberhold.game.moderation.addresses import parsed
from emberhold.net.allowance import Allowance
from emberhold.net.twisted_types import Clock, Timer
from emberhold.text.words import duration

LONGEST_FOR_A_NAME = 30  # seconds that guesses from other addresses can hold up a login
_HOUR = 3600
_MOST_REMEMBERED = 100_000  # addresses and names


class Queue:
    """Each try is paid for beforehand, so that many at once gain nothing."""

    def __init__(self, clock: Clock, rate: float, burst: int) -> None:
        self._clock = clock
        self.allowance = Allowance(rate, burst)
        self.asked_at = 0.0
        self._waiting: deque[tuple[Deferred[bool], Callable[[], bool]]] = deque()
        self._timer: Timer | None = None
        self._moving = False

    @property
    def wait(self) -> float:
        return self.allowance.wait(self._clock.seconds())

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def join(self, gone: Callable[[], bool]) -> Deferred[bool]:
        """Fires with True at this caller's turn. One who has gone gets False, and costs nothing."""
        self._waiting.append((turn := Deferred[bool](), gone))
        self._move()
        return turn

    def refund(self) -> None:
        self.allowance.spend(-1)
        self._move()

    def _move(self) -> None:
        if self._moving:  # whoever was let through has come back already
            return
        if self._timer and self._timer.active():
            self._timer.cancel()
        self._moving = True
        while self._waiting:
            turn, gone = self._waiting[0]
            if wait := not turn.called and self.wait:
                self._timer = self._clock.callLater(wait, self._move)
                break
            self._waiting.popleft()
            if not turn.called:
                late = self._timer is not None and gone()
                self.allowance.spend(not late)
                turn.callback(not late)
        else:
            self._timer = None
        self._moving = False


class _Queues:
    """One for each key, forgotten once it is as good as new."""

    def __init__(self, clock: Clock, rate: float, burst: int) -> None:
        self._clock, self._rate, self._burst = clock, rate, burst
        self._queues: OrderedDict[str, Queue] = OrderedDict()

    def __getitem__(self, key: str) -> Queue:
        now, queues = self._clock.seconds(), self._queues
        queue = queues.pop(key, None) or Queue(self._clock, self._rate, self._burst)
        for _ in range(min(2, len(queues))):
            name, oldest = next(iter(queues.items()))
            refilled = now - oldest.asked_at > min(self._burst / self._rate, _HOUR)
            if oldest.busy:
                oldest.asked_at = now
                queues.move_to_end(name)
            elif refilled or len(queues) >= _MOST_REMEMBERED:
                del queues[name]
        queue.asked_at, queues[key] = now, queue
        return queue


class TooManyNew(Exception):
    """With a sentence for the caller."""


class Gate:
    def __init__(self, accounts: Accounts, clock: Clock) -> None:
        self._clock = clock
        self._guesses = _Queues(clock, 1 / accounts.guess_every, accounts.free_guesses)
        self._made = _Queues(clock, accounts.new_per_address / _HOUR, accounts.new_per_address)
        self._made_in_all = Queue(clock, accounts.new_in_all / _HOUR, accounts.new_in_all)

    async def try_password(
        self,
        name: str,
        address: str,
        familiar: Sequence[str],
        check: Callable[[], Deferred[bool]],
        gone: Callable[[], bool],
    ) -> bool:
        """`familiar` are addresses that the owner has used, where strangers hold nobody up."""
        name, place = name.casefold(), _neighbourhood(address)
        at_home = place in map(_neighbourhood, familiar)
        paid = [self._guesses[f"{name} at {place}" if at_home else f"at {place}"]]
        if not await paid[0].join(gone):
            return False
        if not at_home and await self._turn_or_enough(by_name := self._guesses[name], gone):
            paid.append(by_name)
        if right := await check():
            for queue in paid:
                queue.refund()
        return right

    def check_room(self, address: str) -> None:
        """For a new character. Raises TooManyNew."""
        for queue in self._makers(address):
            if wait := queue.wait:
                where = "" if queue is self._made_in_all else " from your address"
                raise TooManyNew(
                    f"Too many characters have been made{where} lately. "
                    f"Try again in {duration(wait)}."
                )

    @contextmanager
    def making(self, address: str) -> Iterator[None]:
        """Counts a new character, unless making it fails. Raises TooManyNew."""
        self.check_room(address)
        queues = self._makers(address)
        for queue in queues:
            queue.allowance.spend(1)
        try:
            yield
        except CancelledError:  # hanging up does not earn a free hash
            raise
        except Exception:
            for queue in queues:
                queue.refund()
            raise

    def _makers(self, address: str) -> tuple[Queue, Queue]:
        return self._made[_neighbourhood(address)], self._made_in_all

    async def _turn_or_enough(self, queue: Queue, gone: Callable[[], bool]) -> bool:
        if (turn := queue.join(gone)).called:
            return await turn
        timer = self._clock.callLater(LONGEST_FOR_A_NAME, lambda: turn.callback(False))
        try:
            return await turn
        finally:
            if timer.active():
                timer.cancel()


def _neighbourhood(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    if (found := parsed(address)) and found.version == 6:
        return str(IPv6Network((int(found), 64), strict=False))
    return str(found or address)
