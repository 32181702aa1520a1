"""`emberhold playtest`: reading scripts, running them, and saying where they went wrong."""

import logging
import re
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from emberhold.app.building.directions import BARE, DIRECTIONS, EXPECTATIONS, type_
from emberhold.app.building.playtest_game import Playtest
from emberhold.app.failure import Failure
from emberhold.app.settings import Settings
from emberhold.app.worlds import sound_world
from emberhold.content.files import files_in
from emberhold.content.loader import Reading
from emberhold.content.reader import BadWorld, Position, Problem, read_text
from emberhold.content.spelling import did_you_mean, quoted
from emberhold.text.style import clean
from emberhold.text.words import counted, listed, nearest

SUFFIX = ".playtest"
LARGEST_SCRIPT = 2**20
LONGEST_LINE = 2000
MOST_SHOWN = 40  # lines of a screen that are repeated with a failure

_LINE = re.compile(r"(?:(\w*) ?> *(.*))|(?:(?:(\w+): +)?(\S+) *(.*))")
_TYPE = ">"
_START = re.compile("^start *:", re.IGNORECASE | re.MULTILINE)
_MOST_SEARCHED = 1000  # files, in the search for a script's world


class Step(NamedTuple):
    position: Position
    source: str
    who: str
    verb: str
    text: str


@dataclass
class Test:
    name: str
    steps: list[Step] = field(default_factory=list)
    heading: Position | None = None


def parse(path: Path) -> list[Test]:
    """Lines above the first `test` begin each of them. Raises BadWorld."""
    shared, problems = Test(str(path)), []
    tests: list[Test] = []
    source = normalize("NFC", read_text(path, LARGEST_SCRIPT))
    for number, written in enumerate(re.split("\r\n|\r|\n", source), 1):
        line = clean(" ".join(written.split()))
        if not (found := _LINE.fullmatch(line)) or line.startswith("#"):
            continue
        where = Position(str(path), number, len(written) - len(written.lstrip()) + 1)
        if found[4] is None:
            step = Step(where, line, found[1], _TYPE, found[2])
        else:
            verb = found[4].lower().removesuffix(":")
            who, text = found[3] or "", found[5]
            if who.lower() in (*DIRECTIONS, "test"):  # `see: this`
                who, verb, text = "", who.lower(), line.partition(" ")[2]
            step = Step(where, line, who, verb, text)
        if fault := _fault_in(step):
            problems.append(Problem(where, fault))
        elif step.verb == "test":
            tests.append(Test(f"{path}: {step.text}", list(shared.steps), where))
        else:
            (tests[-1] if tests else shared).steps.append(step)
    if not (problems or tests or shared.steps):
        problems.append(Problem(Position(str(path)), "this script has nothing in it to run"))
    for test in () if problems else tests:
        if test.heading and test.steps == shared.steps:
            problems.append(Problem(test.heading, "this test has nothing in it to run"))
    if problems:
        raise BadWorld(*problems)
    return tests or [shared]


def _fault_in(step: Step) -> str:
    known = [*DIRECTIONS, "test"]
    if len(step.source) > LONGEST_LINE:
        return f"a line holds at most {LONGEST_LINE:,} characters"
    if step.verb == _TYPE:
        return ""
    if step.verb not in known:
        hint = did_you_mean(nearest(step.verb, known))
        otherwise = f"; start a command with '>', or use {listed(known, 'or')}"
        return f"{quoted(step.verb)} is no direction{hint or otherwise}"
    if step.text and step.verb in ("finish", "disconnect", "reconnect"):
        return f"'{step.verb}' stands alone; to say who, write 'Name: {step.verb}'"
    if step.verb in ("see", "never") and step.text and not step.text.replace("...", "").strip():
        return f"'{step.verb}' needs some words to look for, besides '...'"
    return "" if step.text or step.verb in BARE else f"'{step.verb}' needs more words after it"


class _Faults(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.logged: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        cause = f" ({record.exc_info[1]!r})" if record.exc_info else ""
        self.logged.append(record.getMessage() + cause)


@contextmanager
def _new_game(world: Reading, settings: Settings) -> Iterator[tuple[Playtest, list[str]]]:
    faults, log = _Faults(), logging.getLogger("emberhold")
    with tempfile.TemporaryDirectory() as folder:
        run = Playtest(Path(folder), world.atlas, world.names, settings)
        log.addHandler(faults)
        run.start()
        try:
            yield run, faults.logged
        finally:
            log.removeHandler(faults)
            run.stop()


def play(test: Test, world: Reading, settings: Settings, show: bool = False) -> str:
    """What went wrong, or nothing."""
    world.names.anywhere = True
    with _new_game(world, settings) as (run, logged):
        told: dict[str, int] = {}
        for step, following in zip(test.steps, [*test.steps[1:], None], strict=True):
            refusals = run.host.refusals
            try:
                (type_ if step.verb == _TYPE else DIRECTIONS[step.verb])(run, step.who, step.text)
                expected = following is not None and following.verb in EXPECTATIONS
                if step.verb == _TYPE and run.host.refusals > refusals and not expected:
                    raise ValueError("the game refused this; if it should, put a 'see' after it")
                if logged or run.dice.impossible:
                    raise ValueError(run.dice.impossible or f"the game logged: {logged[0]}")
            except (ValueError, LookupError) as fault:
                return _account(run, step, str(fault))
            finally:
                if show:
                    _transcribe(run, step, told)
    return ""


def _transcribe(run: Playtest, step: Step, told: dict[str, int]) -> None:
    print(f"{step.position.line:4} {step.source}")
    for name, player in run.cast.items():
        new = player.lines[told.get(name, run.since.get(player, 0)) :]
        told[name] = len(player.lines)
        margin = f"     {player.name if len(run.cast) > 1 else ''}| "
        for line in "\n".join(new).splitlines():
            print(clean(margin + line))


def _account(run: Playtest, step: Step, fault: str) -> str:
    lines = [str(Problem(step.position, fault))]
    player = run.cast.get(step.who.lower(), run.lead)
    if player and step.verb in (*EXPECTATIONS, _TYPE, "finish"):
        shown = "\n".join(run.shown(player).splitlines()[-MOST_SHOWN:])
        lines += [f"  {player.name} was shown:", textwrap.indent(clean(shown), "  | ", bool)]
    return "\n".join(lines)


def playtest(targets: Sequence[Path], given: bool, settings: Settings, show: bool) -> None:
    """Unless the world was `given`, each target is a world, or a script that is kept in one."""
    passed = failed = 0
    worlds: dict[Path, Reading] = {}
    home = settings.world if given else None
    if not home and targets[1:] and targets[0].is_dir() and all(map(Path.is_file, targets[1:])):
        home, *targets = targets  # a world, and then scripts for it
    for target in targets or [settings.world]:
        if not target.exists():
            raise Failure(f"There is no script or folder {target}.")
        folder = home or _world_of(target)
        if folder not in worlds:
            worlds[folder] = sound_world(folder)
        scripts = list(files_in(target, (SUFFIX,))) if target.is_dir() else [target]
        if not scripts:
            raise Failure(f"There are no {SUFFIX} files in {target}.")
        for script in scripts:
            try:
                tests = parse(script)
            except BadWorld as bad:
                print(f"FAILED {clean(str(script))}\n{bad}", flush=True)
                tests, failed = [], failed + 1
            for test in tests:
                fault = play(test, worlds[folder], settings, show)
                name = clean(test.name)
                print(f"FAILED {name}\n{fault}" if fault else f"passed {name}", flush=True)
                passed, failed = passed + (not fault), failed + bool(fault)
    if failed:
        raise Failure(f"{failed} of {counted(passed + failed, 'playtest')} failed.")
    print(f"{counted(passed, 'playtest')} passed.")


def _world_of(target: Path) -> Path:
    """A script lies among its world's files, or in one of the world's sub-folders."""
    folder = target if target.is_dir() else target.parent
    if any(map(_has_start, files_in(folder))):
        return folder
    above = folder.resolve().parent
    if any(map(_has_start, islice(files_in(above), _MOST_SEARCHED))):
        return above
    if any(files_in(folder)):
        return folder  # whose own errors say what it lacks
    raise Failure(f"There is no world in or around {folder}; name one with --world.")


def _has_start(path: Path) -> bool:
    try:
        return bool(_START.search(read_text(path)))
    except BadWorld:
        return False
