"""The verbs of the command line that act on a running server."""

import json
import time
from pathlib import Path
from typing import Any

import typer

from emberhold.app.failure import Failure
from emberhold.app.options import Config, Data, Json

LONG_PATIENCE = 600.0  # seconds; a large world takes a while to read


def register(app: typer.Typer) -> None:
    for verb in (status, reload, restart, stop):
        app.command()(verb)


def status(data: Data = None, config: Config = None, as_json: Json = False) -> None:
    """Show how the running server is. Fails if there is none."""
    from emberhold.app.requests import Status
    from emberhold.text.words import counted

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


def reload(data: Data = None, config: Config = None) -> None:
    """Read the world files into the running game, whole or not at all."""
    from emberhold.app.requests import Reload

    print(_ask(data, config, Reload(), LONG_PATIENCE))


def restart(data: Data = None, config: Config = None) -> None:
    """Bring in new code and rules, with nobody disconnected."""
    from emberhold.app.requests import Restart

    print(_ask(data, config, Restart(), LONG_PATIENCE))


def stop(data: Data = None, config: Config = None) -> None:
    """Tell the players, and stop the running server. Returns once it has stopped."""
    from emberhold.app.requests import Stop

    print(_ask(data, config, Stop()))


def _ask(data: str | None, config: Path | None, request: Any, patience: float = 30) -> str:
    from emberhold.app.data_folder import DataFolder
    from emberhold.app.requests import ask
    from emberhold.app.settings import load_settings

    folder = DataFolder(load_settings(config, data=data).data)
    if (answer := ask(folder.socket, request, patience)) is None:
        raise Failure(f"No server is running on {folder.path}; name its folder with --data.")
    return answer
