"""Loading a world for `serve`, and `emberhold check`."""

import json
import logging
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from emberhold.app.failure import Failure
from emberhold.content.atlas import Atlas
from emberhold.content.loader import Reading, survey
from emberhold.content.meaning.everything import warnings
from emberhold.content.reader import Problem
from emberhold.rules.rulebook import Rules
from emberhold.text.style import clean
from emberhold.text.words import counted, listed

_COUNTED = ("room", "item", "npc", "recipe", "track")
_MOST_AT_START = 10  # warnings

log = logging.getLogger(__name__)


def game_verbs() -> Collection[str]:
    """The game takes longer to import than most worlds to check, so it waits to be needed."""
    import emberhold.game.everything  # noqa: F401
    from emberhold.game.parser import VERBS

    return VERBS


def load_world(folder: Path, rules: Rules | None = None) -> Atlas:
    """Given the rules, it also logs the first of the warnings that `check` would give."""
    game_verbs()
    reading = sound_world(folder)
    if rules and (found := warnings(reading, rules, game_verbs)):
        rest = f" `emberhold check {folder}` lists them all." * (len(found) > _MOST_AT_START)
        for line in (*found[:_MOST_AT_START], _verdict(folder, found) + rest):
            log.warning("%s", line)
    return reading.atlas


def sound_world(folder: Path) -> Reading:
    reading = survey(folder, for_calls=game_verbs)
    if problems := sorted(set(reading.problems)):
        raise Failure("\n".join([*map(str, problems), _verdict(folder, problems)]))
    return reading


def examine(folder: Path, rules: Rules) -> tuple[Reading, list[Problem]]:
    """Every error and warning, in the order of the files."""
    reading = survey(folder, for_calls=game_verbs)
    return reading, sorted({*reading.problems, *warnings(reading, rules, game_verbs)})


def check(folder: Path, rules: Rules, as_json: bool, strict: bool) -> None:
    """Problems go to standard output, one a line. Raises Failure if any is an error."""
    reading, problems = examine(folder, rules)
    counts = _counts(reading)
    failed = bool(reading.problems or (strict and problems))
    if as_json:
        print(json.dumps({"problems": [_fields(each) for each in problems], "counts": counts}))
    elif problems:
        print(*problems, *[clean(_verdict(folder, problems))] * (not failed), sep="\n", flush=True)
    else:
        sizes = (counted(size, kind.removesuffix("s")) for kind, size in counts.items() if size)
        print(clean(f"No problems in {folder}: {listed(sizes).replace('npc', 'NPC')}."))
    if failed:
        raise Failure(_verdict(folder, problems))


def _counts(reading: Reading) -> dict[str, int]:
    """Of what the world defines for itself."""
    own = {file.document.file for file in reading.files if reading.is_own(file.document.file)}
    kinds = Counter(kind for (kind, _), (home, _) in reading.homes.items() if home.file in own)
    return {"areas": len(reading.atlas.areas)} | {f"{kind}s": kinds[kind] for kind in _COUNTED}


def _fields(problem: Problem) -> dict[str, object]:
    return {**problem.position._asdict(), "severity": problem.severity, "message": problem.message}


def _verdict(folder: Path, problems: Sequence[Problem]) -> str:
    severities = [each.severity for each in problems]
    sizes = (counted(severities.count(name), name) for name in sorted(set(severities)))
    return f"The world in {folder} has {listed(sizes)}."
