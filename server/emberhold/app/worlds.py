"""Loading a world for `serve`, and `emberhold check`."""

import json
from collections.abc import Sequence
from pathlib import Path

import emberhold.game.everything  # noqa: F401 - a world may name the effects that this registers
from emberhold.app.failure import Failure
from emberhold.content.atlas import Atlas
from emberhold.content.loader import Reading, load, read_world
from emberhold.content.reader import BadWorld, Problem
from emberhold.text.words import counted, listed

_COUNTED = ("areas", "rooms", "items", "npcs", "recipes", "tracks")


def load_world(folder: Path) -> Atlas:
    return sound_world(folder).atlas


def sound_world(folder: Path) -> Reading:
    try:
        return read_world(folder)
    except BadWorld as bad:
        raise Failure(f"{bad}\n{_verdict(folder, bad.problems)}") from None


def check(folder: Path, as_json: bool) -> None:
    """Problems go to standard output, one a line. Raises Failure if there are any."""
    problems: Sequence[Problem] = []
    counts: dict[str, int | None] = dict.fromkeys(_COUNTED)  # unknown until the world loads
    try:
        atlas = load(folder)
        counts.update({kind: len(getattr(atlas, kind, ())) for kind in _COUNTED})
    except BadWorld as bad:
        problems = bad.problems
    if as_json:
        print(json.dumps({"problems": [_fields(each) for each in problems], "counts": counts}))
    elif problems:
        print(*problems, sep="\n", flush=True)
    else:
        sizes = (counted(size, kind.removesuffix("s")) for kind, size in counts.items() if size)
        print(f"No problems in {folder}: {listed(sizes).replace('npc', 'NPC')}.")
    if problems:
        raise Failure(_verdict(folder, problems))


def _fields(problem: Problem) -> dict[str, object]:
    return {**problem.position._asdict(), "severity": problem.severity, "message": problem.message}


def _verdict(folder: Path, problems: Sequence[Problem]) -> str:
    return f"The world in {folder} has {counted(len(problems), 'problem')}."
