"""The verbs of the command line that act on a running server."""

import json
import time
from pathlib import Path

import click

from emberhold.app import options
from emberhold.app.failure import Failure
from emberhold.app.requests import PATIENCE, Reload, Restart, Status, Stop, Verb, ask
lazy from emberhold.app.finding import find_folder
lazy from emberhold.text.words import counted

LONG_PATIENCE = 600.0  # seconds; a large world takes a while to read


@click.command
@options.data
@options.config
@options.as_json
def status(data: str | None, config: Path | None, as_json: bool) -> None:
    """Show how the running server is. Fails if there is none."""
    answer = _ask(data, config, Status())
    now = json.loads(answer)
    lines = (
        f"The game is {now['state']}, with {counted(now['players'], 'player')} "
        f"on {counted(now['connections'], 'connection')}.",
        f"Up since {time.strftime('%Y-%m-%d %H:%M', time.localtime(now['started']))}; "
        f"restarts: {now['restarts']}; crashes: {now['crashes']}.",
        f"Processes: gateway {now['gateway_pid']}, game {now['game_pid'] or 'none'}.",
    )
    print(answer if as_json else "\n".join(lines))


@click.command
@options.data
@options.config
def reload(data: str | None, config: Path | None) -> None:
    """Read the world files into the running game, whole or not at all."""
    print(_ask(data, config, Reload(), LONG_PATIENCE))


@click.command
@options.data
@options.config
def restart(data: str | None, config: Path | None) -> None:
    """Bring in new code and rules, with nobody disconnected."""
    print(_ask(data, config, Restart(), LONG_PATIENCE))


@click.command
@options.data
@options.config
def stop(data: str | None, config: Path | None) -> None:
    """Tell the players, and stop the running server. Returns once it has stopped."""
    print(_ask(data, config, Stop()))


VERBS = (status, reload, restart, stop)


def _ask(data: str | None, config: Path | None, request: Verb, patience: float = PATIENCE) -> str:
    folder = find_folder(config, data)
    if (answer := ask(folder.socket, request, patience)) is None:
        raise Failure(f"No server is running on {folder.path}; name its folder with --data.")
    return answer
