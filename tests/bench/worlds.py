"""The worlds that the benchmarks play in."""

import json
import random
import re
import shutil

import emberhold.game.everything  # noqa: F401
from emberhold import paths
from emberhold.content.loader import load

DESCRIPTION = (
    "Worn flagstones run between two rows of pillars, and dust hangs in the light. " * 4
)[:-1]
FEEDS = (
    'Core.Supports.Set ["Char 1", "Room 1", "Comm 1", "Emberhold.Attempt 1", "Emberhold.Fight 1", '
)
FEEDS += '"Emberhold.Tracks 1"]'


def write(folder, **areas):
    """JSON is YAML."""
    folder.mkdir(exist_ok=True)
    for name, area in areas.items():
        (folder / f"{name}.yaml").write_text(json.dumps(area, indent=1))
    return folder


def lobby(ways):
    exits = {name: {"to": to, "oneway": True, "hidden": True} for name, to in ways.items()}
    return {"name": "Lobby", "description": "Many gates.", "exits": exits}


def halls(folder, groups, rooms=0, npcs=0, items=0):
    """A group is two joined halls for twenty players. The rest is ballast, where nobody goes."""
    sides = [(group, side) for group in range(groups) for side in (0, 1)]
    places = {"lobby": lobby({f"gate{g}x{side}": f"hall-{g}-{side}" for g, side in sides})}
    for group, side in sides:
        places[f"hall-{group}-{side}"] = {
            "name": f"Hall {group}-{side}",
            "description": DESCRIPTION,
            "items": ["stone"] * 10,
            "exits": {} if side else {"east": f"hall-{group}-1"},
        }
    things = {"items": {"stone": {"name": "stone"}}, "npcs": {"crow": {"name": "crow"}}}
    ballast = {}
    for n in range(rooms):
        area = ballast.setdefault(f"waste{n // 200}", {"rooms": {}})
        area["rooms"][f"r{n}"] = {
            "name": f"Waste {n}",
            "description": DESCRIPTION,
            "exits": {"north": f"r{n - 1}"} if n % 200 else {},
            "items": ["bench:stone"] * (items // rooms),
            "npcs": [{"npc": "bench:crow", "wanders": [f"r{n - 1}"]}] * _has_npc(n, rooms, npcs),
        }
    return write(folder, bench={"start": "lobby", "rooms": places, **things}, **ballast)


def _has_npc(n, rooms, npcs):
    return bool(npcs) and n % (rooms // npcs) == 1


def one_hall(folder):
    """Every gate leads to the same room."""
    places = {
        "lobby": lobby({"gate0x0": "hall", "gate0x1": "hall"}),
        "hall": {"name": "Hall 0-0, Hall 0-1", "description": DESCRIPTION},
    }
    places["hall"]["items"] = [{"item": "stone", "count": 100}] * 3
    area = {"start": "lobby", "rooms": places, "items": {"stone": {"name": "stone"}}}
    return write(folder, bench=area)


def bundled(folder, copies):
    """The bundled world over and over. Gives a load profile whose players work all across it."""
    atlas = load(paths.WORLD)
    shared = {"basics", "goods"}
    names = "|".join(sorted(set(atlas.areas) - shared))
    reference = re.compile(rf"(?<![\w-])({names}):(?=[a-z0-9])")
    folder.mkdir()
    for source in paths.WORLD.rglob("*.yaml"):
        first, *rest = source.relative_to(paths.WORLD).parts
        area = first.removesuffix(".yaml")
        if area in shared:
            shutil.copy(source, folder / first)
            continue
        text = re.sub(r"(?m)^start:.*\n", "", source.read_text())
        for copy in range(copies):
            target = folder.joinpath(first.replace(area, f"{area}{copy}", 1), *rest)
            target.parent.mkdir(exist_ok=True)
            target.write_text(reference.sub(rf"\g<1>{copy}:", text))
    jobs = [random.Random(1).sample(each, len(each)) for each in _jobs(atlas)]
    parts, ways, triggers, chance = [], {}, {}, random.Random(1)
    for n in range(copies * max(map(len, jobs)) * len(jobs)):
        kind, turn = jobs[n % len(jobs)], n // len(jobs)
        room, lines, needs = kind[turn // copies % len(kind)]
        own = rf"\g<1>{turn % copies}:"
        ways[gate := f"gate{n}"] = reference.sub(own, room)
        if needs:
            rewards = [{"reward": reference.sub(own, each), "repeat": True} for each in needs]
            word = f"stores{'abcdefghijklmnopqrstuvwxyz'[turn % copies]}{len(needs) * 'x'}"
            triggers[word] = {"when": {"say": word}, "do": rewards}
        lines = [f"say {word}", *lines[1:]] if needs else lines
        part, timed = {"gate": gate, "start": str(chance.randrange(6))}, chance.randrange(6)
        for place, line in enumerate(lines):
            # Others' doings end in a prompt too, so a timed line ends with a known answer.
            sure = {"": f"{line};set brief", "-done": "brief is", "-label": "timed"}
            if line.startswith("say"):
                sure |= {"": line, "-done": "You say"}
            step = sure if place == timed else {"": line, "-done": "> ", "-label": "other"}
            step["-if"] = "[press/hold]" if line in ("press", "hold") else ""
            part |= {f"line{place}{key}": value for key, value in step.items()}
        parts.append(part)
    write(folder, bench={"start": "lobby", "rooms": {"lobby": lobby(ways)}, "triggers": triggers})
    return _profile(parts)


def _jobs(atlas):
    """For each kind of work: the rooms that have it, six lines to repeat there, and supplies."""
    rooms = [room for room in atlas.rooms.values() if not room.spec.dark]

    def attempt(line, last="look"):
        return ["tracks", line, "press", "press", "hold", last]

    def kinds(room):
        return [atlas.items[each.item] for each in room.spec.items]

    locked = [(room, kind) for room in rooms for kind in kinds(room) if kind.lock]
    yield [(r.id, attempt(f"pick {kind.name}"), ["lockpick"]) for r, kind in locked]
    herbs = [(room, atlas.items[each.herb]) for room in rooms for each in room.spec.patches]
    yield [(r.id, attempt(f"gather {herb.name}"), []) for r, herb in herbs]
    climbs = [(room, route) for room in rooms for route in room.routes]
    yield [
        (r.id, ["look", f"climb {way.key}, press", "i", "tracks", "look", "climb down"], [])
        for r, way in climbs
    ]
    recipe = next(each for each in atlas.recipes.values() if not (each.station or each.tools))
    needs = [each.item[0] for each in recipe.materials for _ in range(each.count)]
    crafting = attempt(f"craft {atlas.items[recipe.makes].name}", "i")
    yield [(room.id, crafting, needs) for room in rooms if room.id.startswith("town:")]
    # Where there are guards, every bot would soon be in the same cell.
    free = [room for room in rooms if not room.id.startswith(("manor:", "tithe:"))]
    watched = [room for room in free if room.beats]
    ways = [(r, way) for r in watched for way in r.exits.values() if way.back and not way.door]
    yield [
        (r.id, ["hide", "press", f"sneak {way.name}", "hold", f"sneak {way.back}", "hold"], [])
        for r, way in ways
    ]
    foes = [(r, atlas.npcs[post.spec.npc]) for r in free for post in r.beats if not r.spec.safe]
    yield [
        (r.id, [f"attack {foe.name}", "bold", "attack", "hold", "attack", "look"], [])
        for r, foe in foes
        if foe.temper and (foe.prowess or 0) <= 30
    ]


def _profile(parts):
    step = '{send = "{N}", expect = "{N-done}", label = "{N-label}", only_after = "{N-if}"}'
    steps = ", ".join(step.replace("N", f"line{place}") for place in range(6))
    tables = (
        "[[part]]\n" + "".join(f"{key} = {json.dumps(line)}\n" for key, line in part.items())
        for part in parts
    )
    return f"""
password = "x7-Quiet-Lantern"
accept = [86, 201]
gmcp = '{FEEDS}'
count = ["You ease", "You kneel", "to climb", "You use", "Stealth", "Exchange ",
    "Stage ", "Char.Vitals"]
create = [{{expect = "Name"}}, {{send = "create {{name}} {{password}}", expect = "Exits:"}}]
setup = [{{send = "{{gate}}", expect = "Exits:"}}]
[[command]]
name = "work"
weight = 1
cycle = true
steps = [{steps}]
{"".join(tables)}"""
