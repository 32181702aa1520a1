"""Loading a world for `serve`, and `emberhold check`."""

import json
from collections.abc import Sequence
from pathlib import Path

import emberhold.game.everything  # noqa: F401 - a world may name its verbs and effects
from emberhold.app.failure import Failure
from emberhold.content.atlas import Atlas
from emberhold.content.loader import Reading, survey
from emberhold.content.meaning.everything import warnings
from emberhold.content.reader import Problem
from emberhold.game.parser import VERBS
from emberhold.rules.rulebook import Rules
from emberhold.text.style import clean
from emberhold.text.words import counted, listed

_COUNTED = ("areas", "rooms", "items", "npcs", "recipes", "tracks")


def load_world(folder: Path, rules: Rules | None = None) -> Atlas:
    """Given the rules, it also says how many warnings `check` would give."""
    reading = sound_world(folder)
    if rules and (found := warnings(reading, rules, VERBS)):
        advice = f"`emberhold check {folder}` lists them"
        print(clean(f"{_verdict(folder, found)[:-1]}; {advice}."), flush=True)
    return reading.atlas


def sound_world(folder: Path) -> Reading:
    reading = survey(folder)
    if problems := sorted(set(reading.problems)):
        raise Failure("\n".join([*map(str, problems), _verdict(folder, problems)]))
    return reading


def examine(folder: Path, rules: Rules) -> tuple[Reading, list[Problem]]:
    """Every error and warning, in the order of the files."""
    reading = survey(folder)
    return reading, sorted({*reading.problems, *warnings(reading, rules, VERBS)})


def check(folder: Path, rules: Rules, as_json: bool, strict: bool) -> None:
    """Problems go to standard output, one a line. Raises Failure if any is an error."""
    reading, problems = examine(folder, rules)
    counts = {kind: len(getattr(reading.atlas, kind)) for kind in _COUNTED}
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


def _fields(problem: Problem) -> dict[str, object]:
    return {**problem.position._asdict(), "severity": problem.severity, "message": problem.message}


def _verdict(folder: Path, problems: Sequence[Problem]) -> str:
    severities = [each.severity for each in problems]
    sizes = (counted(severities.count(name), name) for name in sorted(set(severities)))
    return f"The world in {folder} has {listed(sizes)}."
