"""The builder's verbs."""

import gc
from pathlib import Path

import click

from emberhold.app import options
lazy from emberhold.app import worlds
lazy from emberhold.app.building import playtest as playtesting
lazy from emberhold.app.building import starter
lazy from emberhold.app.building.maps.command import deliver, drawn
lazy from emberhold.app.settings import load_settings

_world = click.argument("world", metavar="[DIR]", required=False, help=options.WORLD)
_output = click.option(
    "--output", "-o", type=options.PATH, metavar="FILE", help="Write to this file."
)


@click.command
@_world
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.config
@options.as_json
def check(world: str | None, strict: bool, config: Path | None, as_json: bool) -> None:
    """Check a world, and list each problem with its file and line."""
    gc.disable()  # nothing that a check builds is garbage before it ends
    settings = load_settings(config, world=world)
    worlds.check(settings.world, settings.rules, as_json, strict)


@click.command
@click.argument(
    "paths",
    type=options.PATH,
    nargs=-1,
    help="Scripts, or worlds. Default: the bundled world's scripts.",
)
@click.option("--world", metavar="DIR", help="The world, if the scripts are kept apart.")
@click.option("--show", is_flag=True, help="Print all that players see.")
@options.config
def playtest(paths: tuple[Path, ...], world: str | None, show: bool, config: Path | None) -> None:
    """Play scripts against the real game, on a simulated clock."""
    playtesting.playtest(list(paths), world is not None, load_settings(config, world=world), show)


@click.command
@click.argument("folder", type=options.PATH, metavar="DIR", help="Where the new world goes.")
def init(folder: Path) -> None:
    """Write a small, commented world to start from."""
    print(starter.init(folder))


@click.command
@_output
def schema(output: Path | None) -> None:
    """Print the JSON Schema of world files. Editors complete and check by it."""
    if output:
        output.write_text(starter.schema_text(), encoding="utf-8")
        print(f"Wrote {output}.")
    else:
        print(starter.schema_text(), end="")


@click.command("map")
@_world
@click.argument("area", required=False, help="An area's id. Default: every area.")
@click.option("--world", "world_option", hidden=True)
@click.option("--area", "area_option", hidden=True)
@click.option("--overview", is_flag=True, help="Draw one box for each area.")
@_output
@options.config
def map_(
    world: str | None,
    area: str | None,
    world_option: str | None,
    area_option: str | None,
    overview: bool,
    output: Path | None,
    config: Path | None,
) -> None:
    """Draw an area or a world as SVG, with locks, climbs and patches."""
    area = area_option or area
    no_folder = world and Path(world).name == world and not Path(world).exists()
    if not area and (world_option or no_folder):
        world, area = None, world  # `emberhold map moor`
    settings = load_settings(config, world=world_option or world)
    deliver(drawn(settings.world, settings.rules, area, overview), output, area or "world")


VERBS = (init, check, playtest, map_, schema)
