"""Times the whole `emberhold check` command: `python -m tests.building.benchmark`."""

import compileall
import resource
import statistics
import tempfile
import time
from pathlib import Path

import emberhold as emberhold_package
from tests.building import generated
from tests.live import emberhold

RUNS = 5


def cpu_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(folder):
    cpu, wall = cpu_of_children(), time.perf_counter()
    result = emberhold("check", folder, "--strict")
    assert result.returncode == 0, result
    return cpu_of_children() - cpu, time.perf_counter() - wall


def main():
    compileall.compile_dir(Path(emberhold_package.__file__).parent, quiet=1)  # as pip does
    print(f"Seconds, the median of {RUNS} runs.\n rooms  commands in prose    CPU   wall")
    for rooms in (2_000, 20_000):
        for commands in (False, True):
            with tempfile.TemporaryDirectory() as name:
                folder = generated.write(Path(name), rooms)
                if commands:  # to check one, the game itself must be imported
                    (folder / "welcome.yaml").write_text("welcome: Try `look`.")
                runs = [timed(folder) for _ in range(RUNS)]
            cpu, wall = map(statistics.median, zip(*runs, strict=True))
            print(f"{rooms:6}  {'yes' if commands else 'no':17}  {cpu:5.2f}  {wall:5.2f}")


if __name__ == "__main__":
    main()
