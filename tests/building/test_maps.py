import random
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from emberhold import paths
from emberhold.app.building.maps.command import drawn
from emberhold.app.failure import Failure
from emberhold.content.atlas import OPPOSITE
from tests.building import generated, reference
from tests.building.samples import MILL, two_rooms
from tests.live import emberhold, refusal

LANE = "rooms: {end: {name: Lane End, description: D., exits: {east: 'mill:yard'}}}"


class Picture:
    def __init__(self, svg):
        root = ElementTree.fromstring(svg)
        self.words = [text.text.replace("\xa0", " ") for text in root.findall(".//{*}text")]
        self.boxes, self.lines = {}, []
        _, lines, boxes, *_ = root.findall("{*}g")
        for group in boxes:
            rect = group.find("{*}rect")
            x, y, width, height = (float(rect.get(name)) for name in ("x", "y", "width", "height"))
            self.boxes[group.find("{*}title").text.split("\n")[0]] = x, y, x + width, y + height
        for line in lines:
            points = line.get("points").split()
            self.lines.append([tuple(map(float, point.split(","))) for point in points])

    def assert_is_clear(self):
        for a, b in combinations(self.boxes.values(), 2):
            assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
        for (x, y), (x2, y2) in (pair for line in self.lines for pair in pairwise(line)):
            for px, py in ((x + (x2 - x) * n / 16, y + (y2 - y) * n / 16) for n in range(17)):
                assert not any(b[0] < px < b[2] and b[1] < py < b[3] for b in self.boxes.values())


def test_an_area_shows_its_locks_climbs_and_patches_with_north_up(world, rules):
    picture = Picture(drawn(world(MILL, lane=LANE), rules, "Mill", False))

    assert {"oak door", "crude 3 SP", "wall 3 SP", "comfrey", "lane:end"} <= set(picture.words)
    yard, store, bank = (
        picture.boxes[name]
        for name in ("Mill Yard (mill:yard)", "Grain Store (mill:store)", "River Bank (mill:bank)")
    )
    assert (store[0], bank[1]) == yard[:2]
    assert store[1] < yard[1]
    assert bank[0] > yard[0]
    assert len(picture.lines) == 4


def test_a_whole_world_and_its_overview(world, rules):
    folder = world(MILL, lane=LANE)

    assert len(Picture(drawn(folder, rules, None, False)).boxes) == 5
    assert {"4 rooms", "1 room"} <= set(Picture(drawn(folder, rules, None, True)).words)


def test_names_stay_text(world, rules):
    source = two_rooms().replace("name: Room", "name: '<script>&水車'")

    assert "<script>&水車" in Picture(drawn(world(source), rules, None, False)).words


@pytest.mark.parametrize("seed", range(4))
def test_a_tangle_that_cannot_lie_flat_has_no_line_under_a_box(world, rules, seed):
    chance, lines = random.Random(seed), ["start: r0", "rooms:"]
    for n in range(14):
        ways = chance.sample([*OPPOSITE, "hatch"], 2)
        exits = ", ".join(f"{way}: {{to: r{chance.randrange(14)}, oneway: true}}" for way in ways)
        lines.append(f"  r{n}: {{name: R{n}, description: D., exits: {{{exits}}}}}")

    picture = Picture(drawn(world("\n".join(lines)), rules, None, False))

    assert len(picture.boxes) == 14
    picture.assert_is_clear()


def test_the_bundled_town_is_clear(rules):
    Picture(drawn(paths.WORLD, rules, "town", False)).assert_is_clear()


def test_too_many_rooms_are_refused(tmp_path, rules):
    with pytest.raises(Failure, match="2,500 rooms, not 2,600; name an area"):
        drawn(generated.write(tmp_path, 2600), rules, None, False)


def test_the_command_draws_the_guides_picture_and_suggests_an_area(world):
    folder = world(MILL)

    in_the_guide = (reference.PAGE.parent / "images/mill.svg").read_text(encoding="utf-8")
    assert emberhold("map", folder).stdout == in_the_guide, "draw the starter world there again"
    assert "did you mean 'mill'?" in refusal(emberhold("map", folder, "mil"))
