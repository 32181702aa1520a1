"""The command line's verbs for a game's data. Each imports its own machinery."""

from pathlib import Path
from typing import Annotated

import typer

from emberhold.app.options import Config, Data


def role(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A character who exists.")],
    role: Annotated[str, typer.Argument(metavar="ROLE", help="player, builder, gm or admin.")],
    data: Data = None,
    config: Config = None,
) -> None:
    """Set a character's role, whether or not the server is running."""
    from emberhold.app.roles import set_role
    from emberhold.app.settings import load_settings

    print(set_role(load_settings(config, data=data), name, role))


def passwd(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A character who exists.")],
    data: Data = None,
    config: Config = None,
) -> None:
    """Set a character's password, whether or not the server is running.

    It is asked for twice, unseen. From a pipe, it is the first line.
    """
    from emberhold.app.roles import set_password
    from emberhold.app.settings import load_settings

    print(set_password(load_settings(config, data=data), name))


def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The file to write, or a folder to put it in.")
    ],
    data: Data = None,
    config: Config = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace FILE if it exists.")] = False,
) -> None:
    """Write the game to one file, whether or not the server is running."""
    from emberhold.app.backing_up import back_up
    from emberhold.app.settings import load_settings

    print(back_up(load_settings(config, data=data), file, replace))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    data: Data = None,
    config: Config = None,
) -> None:
    """Replace a stopped game with a backup, after backing it up."""
    from emberhold.app.backing_up import restore
    from emberhold.app.settings import load_settings

    print(restore(load_settings(config, data=data), file))


def move(
    to: Annotated[str, typer.Argument(metavar="TO", help="A postgresql:// URL, or sqlite.")],
    data: Data = None,
    config: Config = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Back up and replace a game that is there.")
    ] = False,
) -> None:
    """Move a stopped game from the database in your settings to another."""
    from emberhold.app.backing_up import move
    from emberhold.app.settings import load_settings

    print(move(load_settings(config, data=data), to, replace))


def register(app: typer.Typer) -> None:
    for verb in (role, passwd, backup, restore, move):
        app.command()(verb)
