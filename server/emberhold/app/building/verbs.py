"""The builder's verbs. Each imports its own machinery, so that none waits for another's."""

import gc
from pathlib import Path
from typing import Annotated

import typer

from emberhold.app.options import WORLD, Config, Json

WorldArgument = Annotated[str | None, typer.Argument(metavar="[DIR]", help=WORLD)]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")
]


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


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the new world goes.")],
) -> None:
    """Write a small, commented world to start from."""
    from emberhold.app.building.starter import init

    print(init(folder))


def schema(output: Output = None) -> None:
    """Print the JSON Schema of world files, for completion and squiggles in an editor."""
    from emberhold.app.building.starter import schema_text

    if output:
        output.write_text(schema_text(), encoding="utf-8")
        print(f"Wrote {output}.")
    else:
        print(schema_text(), end="")


def map_(
    world: WorldArgument = None,
    area: Annotated[
        str | None, typer.Argument(metavar="[AREA]", help="An area's id. Default: every area.")
    ] = None,
    world_option: Annotated[str | None, typer.Option("--world", hidden=True)] = None,
    area_option: Annotated[str | None, typer.Option("--area", hidden=True)] = None,
    overview: Annotated[
        bool, typer.Option("--overview", help="Draw one box for each area.")
    ] = False,
    output: Output = None,
    config: Config = None,
) -> None:
    """Draw an area or a whole world as SVG, with its locks, climbs and patches."""
    from emberhold.app.building.maps.command import deliver, drawn
    from emberhold.app.settings import load_settings

    area = area_option or area
    if (
        world
        and not area
        and (world_option or (Path(world).name == world and not Path(world).exists()))
    ):
        world, area = None, world  # `emberhold map moor`
    settings = load_settings(config, world=world_option or world)
    deliver(drawn(settings.world, settings.rules, area, overview), output, area or "world")


def register(app: typer.Typer) -> None:
    for verb in (init, check, playtest, map_, schema):
        app.command(verb.__name__.rstrip("_"))(verb)
