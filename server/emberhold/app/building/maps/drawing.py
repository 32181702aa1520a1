"""A plan as SVG. It is built as a tree, so whatever builders wrote stays text."""

from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from emberhold.app.building.maps.layout import Cell, bounds, lay_out
from emberhold.app.building.maps.plan import COMPASS, Box, Link, Note, Plan
from emberhold.app.building.maps.routing import HALF, PITCH, Ground, Point, centre
from emberhold.text.render import columns, wrap

SIGNATURE = "emberhold-map"
UNIT = 24  # pixels
LINE = 13  # from one line of text to the next

_LETTER, _ICON = 5.9, 13  # the widths allowed for a letter of small text, and for an icon
_LINES_IN_A_BOX, _LINES_IN_A_LABEL = 5, 4
_NAME_COLUMNS, _NOTE_COLUMNS, _LABEL_COLUMNS = 17, 23, 13
_MARGIN, _KEY_ENTRY = 36, 165

_INKS = {"compass": "#4a443c", "named": "#6b4fa0", "climb": "#a85416", "journey": "#1d6a96"}
_STYLE = """
text { font: 10px Helvetica, Arial, sans-serif; fill: #26221d; text-anchor: middle }
.title { font-size: 22px; font-weight: bold; text-anchor: start }
.name { font-size: 12px; font-weight: bold }
.caption { fill: #6d655a; font-size: 9px }
.key { font-size: 11px; text-anchor: start }
.end { fill: #4d3680; font-style: italic; stroke: #fbf8f1; stroke-width: 3; paint-order: stroke }
.paper, .label { fill: #fbf8f1 }
.label { stroke: #cfc6b5 }
.area { fill: #f1ebdd; stroke: #d9cfba }
.room { fill: #fff; stroke: #4a443c; stroke-width: 1.2 }
.dark { fill: #d5d7de; stroke: #4a443c; stroke-width: 1.2 }
.beyond { fill: none; stroke: #8a8172; stroke-dasharray: 4 3 }
.start { stroke: #d2420f; stroke-width: 3.5 }
polyline { fill: none; stroke-width: 1.8; stroke-linejoin: round }
.climb { stroke-width: 3.5; stroke-dasharray: 2 2 }
.journey { stroke-width: 3; stroke-dasharray: 0.1 6; stroke-linecap: round }
.hidden { stroke-dasharray: 6 5 }
"""
_ICONS = {  # each is ten pixels square
    "lock": ("#b3261e", "M1 4h1V3a3 3 0 0 1 6 0v1h1v6H1zM3.4 4h3.2V3a1.6 1.6 0 0 0-3.2 0z"),
    "door": ("#7a5a2e", "M2 0h6v10H2zM6 4.5v1.3h1.2V4.5z"),
    "patch": ("#2c7a35", "M0 10C0 3 4 0 10 0c0 6-3 9-8 8.6L1 10z"),
    "climb": (_INKS["climb"], "M0 10L4 0l2.2 5 1.3-2L10 10z"),
}
_KEY = {
    "start": "the start",
    "dark": "dark room",
    "beyond": "in another area",
    "named": "up, down, other exit",
    "oneway": "one way",
    "hidden": "hidden exit",
    "journey": "journey",
    "climb": "climb, and its SP",
    "door": "door",
    "lock": "lock, SP to pick",
    "patch": "herb patch",
}


def svg(plan: Plan) -> str:
    return _Picture(plan).finished()


def _add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    written = {
        name.rstrip("_").replace("_", "-"): f"{value:.1f}".removesuffix(".0")
        if isinstance(value, float)
        else str(value)
        for name, value in attributes.items()
    }
    element = SubElement(parent, tag, written)
    element.text = text
    return element


def _folded(text: str, width: int, most: int) -> list[str]:
    lines = [line.strip() for line in wrap(text, width).split("\n")]
    return lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1][:-1] + "\u2026"]


def _width(note: Note) -> float:
    return columns(note[1]) * _LETTER + _ICON * bool(note[0])


def _described(link: Link) -> str:
    words = [" / ".join(filter(None, link.names)), *(text for _, text in link.notes)]
    return f"{' to '.join(link.ends)}: {', '.join(filter(None, words))}"


class _Picture:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.cells = plan, lay_out(plan)
        self.ground = Ground(self.cells)
        self.root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "class": SIGNATURE})
        _add(self.root, "title", plan.title)
        _add(self.root, "style", _STYLE)
        for look, ink in _INKS.items():
            size = {"markerWidth": 11, "markerHeight": 10, "markerUnits": "userSpaceOnUse"}
            head = _add(self.root, "marker", None, id=look, refX=11, refY=5, orient="auto", **size)
            _add(head, "path", d="M0 0L11 5L0 10z", fill=ink)
        self.paper = _add(self.root, "rect", class_="paper")
        self.frames, self.lines, self.boxes, self.labels = (_add(self.root, "g") for _ in range(4))
        self.shown: set[str] = set()  # what the key must explain
        self.extent: list[Point] = []

    def finished(self) -> str:
        members: dict[str, list[Cell]] = defaultdict(list)
        for box in self.plan.boxes.values():
            self._box(box)
            members[box.area].append(self.cells[box.id])
        for area, name in self.plan.areas.items():
            if members[area]:
                self._frame(name, members[area])
        self._links()
        xs, ys = zip(*self.extent, strict=True)
        left, top = min(xs) * UNIT - _MARGIN, min(ys) * UNIT - _MARGIN - 30
        title = _add(self.root, "text", self.plan.title, x=left + _MARGIN, y=top + 40)
        title.set("class", "title")
        least = max(3 * _KEY_ENTRY, 13 * columns(self.plan.title))
        width = max((max(xs) - min(xs)) * UNIT, least) + 2 * _MARGIN
        bottom = self._key(left + _MARGIN, max(ys) * UNIT + _MARGIN, width - 2 * _MARGIN)
        frame = {"x": left, "y": top, "width": width, "height": bottom - top}
        self.paper.attrib.update({name: f"{value:.0f}" for name, value in frame.items()})
        self.root.set("viewBox", " ".join(self.paper.attrib[name] for name in frame))
        self.root.attrib.update({name: self.paper.attrib[name] for name in ("width", "height")})
        indent(self.root, "")
        return tostring(self.root, encoding="unicode") + "\n"

    def _rectangle(self, parent: Element, at: Point, half: Point, look: str) -> None:
        (x, y), (across, down) = at, half
        size = {"width": 2.0 * across * UNIT, "height": 2.0 * down * UNIT}
        corner = {"x": float(x - across) * UNIT, "y": float(y - down) * UNIT}
        _add(parent, "rect", None, class_=look, rx=5, **corner, **size)
        self.extent += (x - across, y - down), (x + across, y + down)

    def _frame(self, name: str, cells: list[Cell]) -> None:
        left, top, right, bottom = bounds(cells)
        (x, y), (x2, y2) = centre((left, top)), centre((right, bottom))
        y, y2, half = y - PITCH[1] + 1, y2 + 3, (x2 - x) / 2 + PITCH[0] / 2 - 0.4
        self._rectangle(self.frames, ((x + x2) / 2, (y + y2) / 2), (half, (y2 - y) / 2), "area")
        name = _folded(name, int(2 * half * UNIT / 13), 1)[0]
        _add(self.frames, "text", name, class_="title", x=(x - 4) * UNIT, y=(y + 1.4) * UNIT)
        width = columns(name) * 13 / UNIT
        self.ground.reserve((x - 4 + width / 2, y + 1), width, 1)

    def _box(self, box: Box) -> None:
        group, (x, y) = _add(self.boxes, "g"), centre(self.cells[box.id])
        told = (f"{box.name} ({box.id})", box.origin, *(text for _, text in box.notes))
        _add(group, "title", "\n".join(filter(None, told)))
        self._rectangle(group, (x, y), HALF, box.look + " start" * box.start)
        self.shown.update((box.look, "start" * box.start))
        name = _folded(box.name, _NAME_COLUMNS, 2 if box.notes else 3)
        room = _LINES_IN_A_BOX - len(name) - 1
        notes = [(icon, _folded(text, _NOTE_COLUMNS, 1)[0]) for icon, text in box.notes]
        if len(notes) > room:
            notes[room - 1 :] = [("", f"and {len(notes) - room + 1} more")]
        top = y * UNIT - (len(name) + len(notes)) * LINE / 2 + 4
        for line in name:
            _add(group, "text", line, class_="name", x=x * UNIT, y=top)
            top += LINE
        caption = _folded(box.caption, _NOTE_COLUMNS + 6, 1)[0]
        _add(group, "text", caption, class_="caption", x=x * UNIT, y=top - 1)
        self._notes(group, notes, x * UNIT, top + LINE - 1)

    def _notes(self, parent: Element, notes: list[Note], x: float, y: float) -> None:
        for row, note in enumerate(notes):
            icon, text = note
            if icon:
                self._icon(parent, icon, x - _width(note) / 2, y + row * LINE - 9)
            _add(parent, "text", text, x=x + _ICON * bool(icon) / 2, y=y + row * LINE)

    def _icon(self, parent: Element, icon: str, x: float, y: float) -> None:
        ink, shape = _ICONS[icon]
        where = f"translate({x:.1f} {y:.1f})"
        _add(parent, "path", d=shape, fill=ink, fill_rule="evenodd", transform=where)
        self.shown.add(icon)

    def _links(self) -> None:
        """Straight lines go first, then the shortest, since each must find a way past the rest."""
        ground = self.ground
        straight = {link: line for link in self.plan.links if (line := ground.straight(link))}
        for line in straight.values():
            ground.draw(line)
        for link, line in straight.items():
            self._link(link, line)

        def turn(link: Link) -> tuple[bool, int]:
            (x, y), (x2, y2) = (self.cells[end] for end in link.ends)
            return link.look != "compass", abs(x2 - x) + abs(y2 - y)

        winding = sorted((each for each in self.plan.links if each not in straight), key=turn)
        for link in winding:
            ground.keep_clear(link)
        for link in winding:
            ground.draw(line := ground.winding(link))
            self._link(link, line)

    def _link(self, link: Link, line: list[Point]) -> None:
        pixels = [(x * UNIT, y * UNIT) for x, y in line]
        drawn = self._line(self.lines, pixels, link.look, link.hidden, link.oneway)
        _add(drawn, "title", _described(link))
        self.extent += line
        notes, (name, back) = list(link.notes), link.names
        if link.look == "named" and back in ("", name):
            notes.insert(0, ("", name))
            name = back = ""
        rows = [
            (icon * (not row), text)
            for icon, words in notes
            for row, text in enumerate(_folded(words, _LABEL_COLUMNS, 3))
        ][:_LINES_IN_A_LABEL]
        if rows:
            width, height = (max(map(_width, rows)) + 6) / UNIT, (len(rows) * LINE + 3) / UNIT
            x, y = self.ground.label(line, width, height)
            group = _add(self.labels, "g")
            _add(group, "title", _described(link))
            self._rectangle(group, (x, y), (width / 2, height / 2), "label")
            self._notes(group, rows, x * UNIT, y * UNIT - (len(rows) - 1) * LINE / 2 + 3.5)
        for word, (at, onward) in ((name, line[:2]), (back, line[:-3:-1])):
            if word and word not in COMPASS:
                self._end(word, at, onward)

    def _line(
        self, parent: Element, points: list[Point], look: str, hidden: bool, oneway: bool
    ) -> Element:
        written = " ".join(f"{x:g},{y:g}" for x, y in points)
        line = _add(parent, "polyline", points=written, stroke=_INKS[look])
        line.set("class", look + " hidden" * hidden)
        if oneway:
            line.set("marker-end", f"url(#{look})")
        self.shown.update((look, "hidden" * hidden, "oneway" * oneway))
        return line

    def _end(self, word: str, at: Point, onward: Point) -> None:
        """What is typed at one end of a line, written where it leaves the box."""
        word = _folded(word, _LABEL_COLUMNS, 1)[0]
        (x, y), half = at, (columns(word) * _LETTER / 2 + 3) / UNIT
        if onward[1] == y:
            x, y = x + (half if onward[0] > x else -half), y - 0.35
        else:
            x, y = x + half + 0.05, y + (0.3 if onward[1] > y else -0.3)
        _add(self.labels, "text", word, class_="end", x=float(x) * UNIT, y=y * UNIT + 3.5)
        self.ground.reserve((x, y), 2 * half, 0.5)

    def _key(self, left: float, top: float, width: float) -> float:
        """Gives the foot of the picture."""
        group, across = _add(self.root, "g"), int(width // _KEY_ENTRY)
        entries = [("", "North is up.")] + [each for each in _KEY.items() if each[0] in self.shown]
        for at, (look, meaning) in enumerate(entries):
            x, y = left + at % across * _KEY_ENTRY, top + at // across * 22
            if look in _ICONS:
                self._icon(group, look, x + 14, y - 5)
            elif look in ("start", "dark", "beyond"):
                style = "room start" if look == "start" else look
                _add(group, "rect", class_=style, x=x + 2, y=y - 7, width=22, height=14, rx=3)
            elif look:
                ink = look if look in _INKS else "compass"
                self._line(group, [(x, y), (x + 26, y)], ink, look == "hidden", look == "oneway")
            _add(group, "text", meaning, class_="key", x=x + 32 * bool(look), y=y + 4)
        return top + (len(entries) - 1) // across * 22 + _MARGIN
