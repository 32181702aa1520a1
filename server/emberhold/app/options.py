"""The options that several verbs of the command line share."""

from pathlib import Path
from typing import Annotated

import typer

WORLD = "A folder of world files. Default: the bundled world."

Config = Annotated[
    Path | None,
    typer.Option(metavar="FILE", envvar="EMBERHOLD_CONFIG", help="Your own settings, in TOML."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
WorldOption = Annotated[str | None, typer.Option(metavar="DIR", help=WORLD)]
Data = Annotated[
    str | None,
    typer.Option(metavar="DIR", help="The game's data folder. Default: your user data folder."),
]
