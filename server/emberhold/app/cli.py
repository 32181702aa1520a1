"""The command line. Machinery is imported lazily, so that no verb waits for another's."""

import atexit
import gc
import json
import logging
import signal
import sys
from pathlib import Path

import click

from emberhold.app import admin_verbs, options
from emberhold.app.building import verbs as building
from emberhold.app.daemon import verbs as daemon
from emberhold.app.failure import Failure
from emberhold.app.logs import escaped
lazy from emberhold.app.daemon.child import Child
lazy from emberhold.app.odds import report
lazy from emberhold.app.serve import serve as run_server
lazy from emberhold.app.settings import load_settings

# Imports make many objects and little garbage. A server sets its own figure once it has started.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


@click.command
@click.option("--world", metavar="DIR", help=options.WORLD)
@options.data
@options.config
@click.option("--host", metavar="H", help="The address to listen on. Default: this machine only.")
@click.option("--port", type=int, metavar="N", help="The telnet port; 0 picks a free one.")
@click.option(
    "--web-port", type=int, metavar="N", help="The browser client's port; 0 turns it off."
)
@click.option("--watch", is_flag=True, help="Reload the world whenever its files are saved.")
def serve(config: Path | None, watch: bool, **flags: object) -> None:
    """Run the game until Ctrl-C or SIGTERM."""
    for number in (signal.SIGINT, signal.SIGTERM):  # until there are players to tell
        signal.signal(number, lambda *_: sys.exit(0))
    child = Child()  # first, so that the game loads while the gateway does
    try:
        run_server(load_settings(config, **flags), config, watch, child)
    finally:
        child.process.kill()
        child.process.wait()


@click.command
@click.option("--skill", type=int, metavar="N", help="A base skill, 0-100.")
@click.option("--against", type=int, metavar="M", help="The opponent's skill in a contest.")
@click.option("--progress", type=float, metavar="P", help="A ranked track's progress, such as 7.5.")
@options.config
@options.as_json
def odds(
    skill: int | None,
    against: int | None,
    progress: float | None,
    config: Path | None,
    as_json: bool,
) -> None:
    """Show the exact odds of an attempt, a contest or a fulfillment."""
    found = report(load_settings(config).rules, skill, against, progress)
    print(json.dumps(found.data) if as_json else found.text)


class _InGivenOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_InGivenOrder,
    commands=[serve, odds, *daemon.VERBS, *admin_verbs.VERBS, *building.VERBS],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="emberhold", message="emberhold %(version)s")
@click.pass_context
def verbs(context: click.Context) -> None:
    """A MUD server where every attempt is a press-or-hold gamble."""
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python would search them all once more, on its way out
    try:
        sys.exit(verbs(standalone_mode=False))
    except click.Abort:  # Ctrl-C
        sys.exit(128 + signal.SIGINT)
    except click.ClickException as misuse:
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
