"""The options that several verbs of the command line share."""

from pathlib import Path

import click

WORLD = "A folder of world files. Default: the bundled world."


def _path(given: str) -> Path:
    """Python would read an empty one, as from a variable that is not set, as this folder."""
    if not given.strip():
        raise ValueError("it is empty")
    if given == "-":
        raise ValueError("give a name, since - cannot stand for a pipe here")
    return Path(given)


def _destination(given: str) -> Path:
    """A final slash means a folder, and Python would drop it."""
    if given.endswith("/") and not Path(given).is_dir():
        raise ValueError(f"there is no folder {given}")
    return _path(given)


PATH = click.types.convert_type(_path)
DESTINATION = click.types.convert_type(_destination)

config = click.option(
    "--config",
    type=PATH,
    metavar="FILE",
    envvar="EMBERHOLD_CONFIG",
    show_envvar=True,
    help="Your own settings, in TOML.",
)
data = click.option(
    "--data", metavar="DIR", help="The game's data folder. Default: your user data folder."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
