"""The builder's verbs. Each imports its own machinery, so that none waits for another's."""

from pathlib import Path
from typing import Annotated

import typer

Config = Annotated[
    Path | None,
    typer.Option(metavar="FILE", envvar="EMBERHOLD_CONFIG", help="Your own settings, in TOML."),
]
_WORLD = "A folder of world files. Default: the bundled world."
WorldOption = Annotated[str | None, typer.Option(metavar="DIR", help=_WORLD)]


def playtest(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...", help="Scripts, or worlds. Default: the bundled world's scripts."
        ),
    ] = None,
    world: Annotated[
        str | None, typer.Option(metavar="DIR", help="The world, if the scripts are kept apart.")
    ] = None,
    show: Annotated[bool, typer.Option("--show", help="Print all that players see.")] = False,
    config: Config = None,
) -> None:
    """Play scripts against the real game, on a simulated clock."""
    from emberhold.app.building.playtest import playtest
    from emberhold.app.settings import load_settings

    playtest(paths or [], world is not None, load_settings(config, world=world), show)


def register(app: typer.Typer) -> None:
    for verb in (playtest,):
        app.command()(verb)
