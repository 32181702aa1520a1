"""The options that several verbs of the command line share."""

from pathlib import Path

import click

WORLD = "A folder of world files. Default: the bundled world."
PATH = click.Path(path_type=Path, readable=False)  # each verb says for itself what is wrong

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
