"""The command line's verbs for a game's data."""

from pathlib import Path

import click

from emberhold.app import options
lazy from emberhold.app import backing_up
lazy from emberhold.app.accounts import set_password, set_role
lazy from emberhold.app.settings import load_settings


@click.command
@click.argument("name", help="A character who exists.")
@click.argument("role", help="player, builder, gm or admin.")
@options.data
@options.config
def role(name: str, role: str, data: str | None, config: Path | None) -> None:
    """Set a character's role, with the server running or not."""
    print(set_role(config, data, name, role))


@click.command
@click.argument("name", help="A character who exists.")
@options.data
@options.config
def passwd(name: str, data: str | None, config: Path | None) -> None:
    """Set a character's password, with the server running or not.

    It is asked for twice, unseen. From a pipe, it is the first line.
    """
    print(set_password(config, data, name))


@click.command
@click.argument(
    "file", type=options.DESTINATION, help="The file to write, or a folder to put it in."
)
@options.data
@options.config
@click.option("--replace", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, data: str | None, config: Path | None, replace: bool) -> None:
    """Write the game to one file, with the server running or not."""
    print(backing_up.back_up(load_settings(config, data=data), file, replace))


@click.command
@click.argument("file", type=options.PATH, help="A backup.")
@options.data
@options.config
def restore(file: Path, data: str | None, config: Path | None) -> None:
    """Replace a stopped game with a backup, after backing it up."""
    print(backing_up.restore(load_settings(config, data=data), file))


@click.command
@click.argument("to", help="A postgresql:// URL, or sqlite.")
@options.data
@options.config
@click.option("--replace", is_flag=True, help="Back up and replace a game that is there.")
def move(to: str, data: str | None, config: Path | None, replace: bool) -> None:
    """Move a stopped game from your settings' database to another."""
    print(backing_up.move(load_settings(config, data=data), to, replace))


VERBS = (role, passwd, backup, restore, move)
