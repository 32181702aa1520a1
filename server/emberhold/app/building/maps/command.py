"""Which map is wanted, and where it goes."""

import sys
from pathlib import Path

from emberhold.app.building.maps import plan
from emberhold.app.building.maps.drawing import SIGNATURE, svg
from emberhold.app.failure import Failure
from emberhold.app.worlds import sound_world
from emberhold.content.names import area_of
from emberhold.content.spelling import did_you_mean, quoted
from emberhold.rules.rulebook import Rules
from emberhold.text.words import listed, nearest

MOST_BOXES = 2500


def drawn(folder: Path, rules: Rules, area: str | None, overview: bool) -> str:
    if area and overview:
        raise Failure("--overview draws every area; give it without one.")
    atlas = sound_world(folder).atlas
    areas = sorted({area_of(id_) for id_ in atlas.rooms})
    if area and (area := area.lower()) not in areas:
        hint = did_you_mean(nearest(area, areas)) or f"; try {listed(areas[:20], 'or')}."
        raise Failure(f"The world in {folder} has no area {quoted(area)} with rooms{hint}")
    wanted = plan.of_areas(atlas, rules) if overview else plan.of_rooms(atlas, rules, area)
    if len(wanted.boxes) > MOST_BOXES:
        advice = "split the area" if area else "name an area, or use --overview"
        raise Failure(f"A map holds {MOST_BOXES:,} rooms, not {len(wanted.boxes):,}; {advice}.")
    return svg(wanted)


def deliver(picture: str, output: Path | None, name: str) -> None:
    """A terminal has no use for SVG, so there it goes to a file unasked."""
    if output is None and sys.stdout.isatty():
        output = Path(f"{name}.svg")
        if output.exists() and SIGNATURE.encode() not in output.read_bytes()[:200]:
            raise Failure(f"{output} is there already, and is no map; name a file with --output.")
    if output is None:
        sys.stdout.buffer.write(picture.encode())
    else:
        output.write_text(picture, encoding="utf-8")
        print(f"Wrote {output}. Open it in a browser.")
