"""`make bench`: the figures in docs/performance.md. Run it on an otherwise idle Linux machine."""

import argparse
import json
import resource
import tempfile
from pathlib import Path

from tests.bench import commands, measures, servers

MEASURES = {each.__name__: each for each in (*measures.MEASURES, *commands.MEASURES)}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("measure", nargs="*", help=f"any of {', '.join(MEASURES)}; by default all")
parser.add_argument("--evennia", type=Path, metavar="DIR", help="compare, installing it there")
arguments = parser.parse_args()
if unknown := set(arguments.measure) - set(MEASURES):
    parser.error(f"there is no measure {min(unknown)}")

most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
evennia = arguments.evennia and servers.Evennia(arguments.evennia.absolute())
for name in arguments.measure or MEASURES:
    with tempfile.TemporaryDirectory() as scratch:
        for label, figures in MEASURES[name](Path(scratch), evennia):
            print(f"{name}: {label}: {json.dumps(figures)}", flush=True)
