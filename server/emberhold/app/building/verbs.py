"""The builder's verbs. Each imports its own machinery, so that none waits for another's."""

import gc
from pathlib import Path
from typing import Annotated

import typer

from emberhold.app.options import WORLD, Config, Json

WorldArgument = Annotated[str | None, typer.Argument(metavar="[DIR]", help=WORLD)]


def check(
    world: WorldArgument = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    config: Config = None,
    as_json: Json = False,
) -> None:
    """Check a world, and list each problem with its file and line."""
    gc.disable()  # nothing that a check builds is garbage before it ends
    from emberhold.app.settings import load_settings
    from emberhold.app.worlds import check

    settings = load_settings(config, world=world)
    check(settings.world, settings.rules, as_json, strict)
    gc.freeze()  # nor need it be walked on the way out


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
    for verb in (check, playtest):
        app.command()(verb)
