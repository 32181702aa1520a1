"""The command line. Each verb imports its own machinery, so that none waits for another's."""

import gc
import json
import logging
import signal
import sys
from typing import Annotated

import typer
from typer.exceptions import TyperException

from emberhold.app import admin_verbs
from emberhold.app.building import verbs as building
from emberhold.app.daemon import verbs as daemon
from emberhold.app.failure import Failure
from emberhold.app.logs import escaped
from emberhold.app.options import Config, Data, Json, WorldOption

app = typer.Typer(
    help="A MUD server where every attempt is a press-or-hold gamble.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def _options(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        print(f"emberhold {metadata.version('emberhold')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


@app.command()
def serve(
    world: WorldOption = None,
    data: Data = None,
    config: Config = None,
    host: Annotated[
        str | None,
        typer.Option(metavar="H", help="The address to listen on. Default: this machine only."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", help="The telnet port; 0 picks a free one.")
    ] = None,
    web_port: Annotated[
        int | None, typer.Option(metavar="N", help="The browser client's port; 0 turns it off.")
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Reload the world whenever its files are saved.")
    ] = False,
) -> None:
    """Run the game until Ctrl-C or SIGTERM."""
    from emberhold.app.daemon.child import Child

    for number in (signal.SIGINT, signal.SIGTERM):  # until there are players to tell
        signal.signal(number, lambda *_: sys.exit(0))
    child = Child()
    gc.disable()  # until the server has started
    try:
        from emberhold.app.serve import serve
        from emberhold.app.settings import load_settings

        flags = {"world": world, "data": data, "host": host, "port": port, "web_port": web_port}
        serve(load_settings(config, **flags), config, watch, child)
    finally:
        child.process.kill()
        child.process.wait()


@app.command()
def odds(
    skill: Annotated[int | None, typer.Option(metavar="N", help="A base skill, 0-100.")] = None,
    against: Annotated[
        int | None, typer.Option(metavar="M", help="The opponent's skill in a contest.")
    ] = None,
    progress: Annotated[
        float | None, typer.Option(metavar="P", help="A ranked track's progress, such as 7.5.")
    ] = None,
    config: Config = None,
    as_json: Json = False,
) -> None:
    """Show the exact odds of an attempt, a contest or a fulfillment roll."""
    from emberhold.app.odds import report
    from emberhold.app.settings import load_settings

    found = report(load_settings(config).rules, skill, against, progress)
    print(json.dumps(found.data) if as_json else found.text)


daemon.register(app)
admin_verbs.register(app)
building.register(app)


def main() -> None:
    try:
        sys.exit(app(standalone_mode=False))
    except TyperException as misuse:
        _say(f"{misuse.format_message().removesuffix('.')} (see --help).")
        sys.exit(2)
    except Failure as failure:
        _say(str(failure))
    except OSError as error:
        about = f"Cannot use {error.filename}" if error.filename else "The system refused"
        _say(f"{about}: {error.strerror or error}.")
    except Exception as error:
        if logging.getLogger().hasHandlers():
            logging.getLogger(__name__).exception("Stopped by a fault")
        _say(f"Emberhold stopped on a fault of its own: {error!r}.")
    sys.exit(1)


def _say(text: str) -> None:
    print(*map(escaped, text.split("\n")), sep="\n", file=sys.stderr)
