"""A large, honest world. `python -m tests.building.generated DIR ROOMS` writes one."""

import sys
from pathlib import Path

AREA = 100  # rooms, in a grid of ten by ten


def area(number, last):
    lines = [f"name: Area {number}", *(["start: r0"] if number == 0 else []), "rooms:"]
    for n in range(AREA):
        lines += [
            f"  r{n}:",
            f"    name: Room {n} of Area {number}",
            f"    description: Stones lie about room {n} of area {number}, and the wind finds every"
            " gap between them. A path leads on through the wet grass.",
            "    exits:",
        ]
        if n % 10 < 9:
            lines.append(f"      east: r{n + 1}")
        if n % 20 == 5:
            lines.append(f"      south: {{to: r{n + 10}, door: gate, lock: crude, key: thing0}}")
        elif n < AREA - 10:
            lines.append(f"      south: r{n + 10}")
        if n == AREA - 1 and not last:
            lines.append(f"      down: a{number + 1}:r0")
        if n % 2 == 0:
            lines.append(f"    items: [thing{n // 2 % 20}]")
        if n % 10 == 0:
            lines.append(f"    npcs: [folk{n // 10}]")
    lines.append("items:")
    for n in range(20):
        lines.append(f"  thing{n}: {{name: thing {n}, description: It is worn., weight: 2}}")
    lines.append("npcs:")
    for n in range(10):
        lines.append(f"  folk{n}: {{name: drover, greeting: Well met., topics: {{road: Long.}}}}")
    lines.append("triggers:")
    for n in range(10):
        lines.append(f"  t{n}: {{when: {{enter: r{n * 7}}}, do: {{tell: A crow calls.}}}}")
    return "\n".join(lines) + "\n"


def write(folder, rooms):
    folder.mkdir(parents=True, exist_ok=True)
    count = rooms // AREA
    for number in range(count):
        (folder / f"a{number}.yaml").write_text(area(number, number == count - 1))
    return folder


if __name__ == "__main__":
    write(Path(sys.argv[1]), int(sys.argv[2]))
