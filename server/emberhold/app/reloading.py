"""Reading the world files again, and changing over to them whole or not at all."""

import gc
import logging
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from twisted.internet.defer import Deferred, maybeDeferred

from emberhold import paths
from emberhold.app.failure import Failure
from emberhold.app.worlds import game_verbs
from emberhold.content.atlas import Atlas
from emberhold.content.loader import Reading, origin, survey
from emberhold.content.meaning.everything import warnings
from emberhold.content.reader import Problem
from emberhold.game.bodies import Character, Role
from emberhold.game.help.library import libraries
from emberhold.game.opening import take_in
from emberhold.game.reloading.edits import Edits, compare
from emberhold.game.turn import Turn
from emberhold.rules.rulebook import Rules
from emberhold.store.errors import StoreError
from emberhold.text.style import Style, clean
from emberhold.text.words import counted

if TYPE_CHECKING:
    from emberhold.app.host import Host

log = logging.getLogger(__name__)

MOST_SHOWN = 10  # problems, in the game
# Seconds that the game waits for the interpreter, each time it wants it back from the reading
# thread. A command wants it some dozens of times, so Python's usual 5 ms would be felt.
SWITCH_INTERVAL = 0.0002

UNTOUCHED = "The running world is untouched."


class Outcome(NamedTuple):
    ok: bool
    text: str  # for the admin and the log
    in_game: str  # shorter, and with none of the host's paths


class Rereading(NamedTuple):
    reading: Reading
    edits: Edits
    problems: list[Problem]  # the reading's errors, or else its warnings


class Reloader:
    """One reload runs at a time. All who ask meanwhile share the next."""

    def __init__(self, host: Host) -> None:
        self.host = host
        # Where slow work is done. A real server gives this a thread.
        self.aside: Callable[..., Deferred[Any]] = maybeDeferred
        self._waiting: list[Deferred[Outcome]] = []
        self._running = self.stopped = False
        self._earlier = Reading()  # whose unchanged files need not be read again
        self._warned: set[tuple[str, str]] = set()

    def stop(self) -> None:
        self.stopped = True

    def reload(self) -> Deferred[Outcome]:
        self._waiting.append(outcome := Deferred[Outcome]())
        if not self._running:
            self._running = True
            Deferred.fromCoroutine(self._serve())
        return outcome

    def reload_for_admin(self) -> Deferred[str]:
        def answer(outcome: Outcome) -> str:
            if not outcome.ok:
                raise Failure(outcome.text)
            return outcome.text

        return self.reload().addCallback(answer)

    def reload_for(self, builder: str) -> None:
        self.reload().addCallback(self._tell, lambda each: each.id == builder)

    def reload_for_builders(self) -> Deferred[None]:
        return self.reload().addCallback(self._tell, lambda c: c.account.role is not Role.PLAYER)

    def _tell(self, outcome: Outcome, concerned: Callable[[Character], bool]) -> None:
        first, *rest = outcome.in_game.split("\n")
        text = "\n  ".join([(Style.GOOD if outcome.ok else Style.BAD)(first), *rest])

        def tell(turn: Turn) -> None:
            for each in filter(concerned, turn.world.every(Character)):
                turn.by(each).show(text)

        if not self.stopped:
            with suppress(StoreError):  # it has been logged, and so has the outcome
                self.host.at_once(None, tell)

    async def _serve(self) -> None:
        while self._waiting:
            waiting, self._waiting = self._waiting, []
            remains: list[object] = []
            outcome = await self._reload(remains)
            for line in outcome.text.split("\n"):
                log.log(logging.INFO if outcome.ok else logging.WARNING, "%s", line)
            for each in waiting:
                each.callback(outcome)
            await self.aside(_let_go, remains)
        self._running = False

    async def _reload(self, remains: list[object]) -> Outcome:
        world, lines = self.host.world, []
        folder = world.atlas.folder
        try:
            read = await self.aside(_read, world.atlas, world.rules, self._earlier)
            if read.reading.problems:
                remains.append(read.reading)
                return _refusal(world.atlas, read.problems)
            if self.stopped:
                return _failed("the server is stopping")
            remains += world.atlas, self._earlier, read.reading
            self._earlier = Reading(files=read.reading.files)
            atlas = read.reading.atlas
            self.host.adopt(atlas, lambda turn: lines.extend(take_in(turn, read.edits)))
        except StoreError as error:
            return _failed("the game cannot save just now")._replace(
                text=f"The world in {folder} was not reloaded. {error} {UNTOUCHED}"
            )
        except Exception:
            log.exception("A reload failed and was undone")
            return _failed("something went wrong in the game, and the fault has been logged")
        lines.insert(0, "The world is reloaded." if lines else "Reloaded; no changes.")
        # Lines move as a file is edited, so a warning is known by its words.
        fresh = [w for w in read.problems if (w.position.file, w.message) not in self._warned]
        self._warned = {(each.position.file, each.message) for each in read.problems}
        text = "\n".join([*lines, *_listed(atlas, fresh)])
        return Outcome(True, text, text)


def _failed(why: str) -> Outcome:
    text = f"Not reloaded: {why}. {UNTOUCHED}"
    return Outcome(False, text, text)


def _read(running: Atlas, rules: Rules, earlier: Reading) -> Rereading:
    with _giving_way():
        reading = survey(running.folder, earlier)
        if reading.problems:
            return Rereading(reading, Edits(), sorted(set(reading.problems)))
        found = warnings(reading, rules, game_verbs)
        libraries(rules, reading.atlas)  # so that the first to ask for help holds nobody up
        return Rereading(reading, compare(running, reading.atlas), found)


def _refusal(running: Atlas, errors: list[Problem]) -> Outcome:
    verdict = f"Not reloaded: the files have {counted(len(errors), 'problem')}. {UNTOUCHED}"
    in_full = "\n".join([*map(str, errors), verdict])
    return Outcome(False, in_full, "\n".join([verdict, *_listed(running, errors)]))


def _listed(atlas: Atlas, problems: Sequence[Problem]) -> Iterator[str]:
    for each in problems[:MOST_SHOWN]:
        message = _pathless(each.message, atlas.folder)
        yield clean(f"{origin(atlas, each.position)}: {each.severity}: {message}")
    if len(problems) > MOST_SHOWN:
        yield f"And {len(problems) - MOST_SHOWN:,} more, which emberhold check lists."


def _pathless(message: str, folder: Path) -> str:
    return message.replace(f"{folder}/", "").replace(f"{paths.WORLD}/", "bundled ")


@contextmanager
def _giving_way() -> Iterator[None]:
    """A collection of a whole new world could not be interrupted, so it is never collected."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_INTERVAL)
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        sys.setswitchinterval(usual)


def _let_go(remains: list[object]) -> None:
    """Freeing a world all at once would hold the game up, so it is taken apart first."""
    with _giving_way():
        while remains:
            remains += _parts(remains.pop())


def _parts(whole: object) -> Iterable[object]:
    if isinstance(whole, Reading | Atlas):
        return vars(whole).values()
    if isinstance(whole, dict):
        return whole.values()
    return whole if isinstance(whole, list) else ()
