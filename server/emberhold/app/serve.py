"""`emberhold serve`: the gateway's process, from its start to its stop."""

import json
import logging
import os
import signal
from contextlib import ExitStack, suppress
from logging.handlers import BufferingHandler
from pathlib import Path

from twisted.internet.defer import Deferred

from emberhold.app import logs
from emberhold.app.backup_schedule import start_backups
from emberhold.app.daemon.child import Child
from emberhold.app.daemon.ports import Ports, within_file_limit
from emberhold.app.daemon.steady_clock import SteadyClock
from emberhold.app.daemon.supervisor import Supervisor
from emberhold.app.daemon.sweeping import Sweeper
from emberhold.app.daemon.unheeded import Unheeded
from emberhold.app.daemon.wire import BEAT
from emberhold.app.data_folder import DataFolder
from emberhold.app.failure import Failure
from emberhold.app.reactor import reactor, run, sleep, until
from emberhold.app.requests import Restart, Status, Stop, read_request
from emberhold.app.settings import Settings
from emberhold.net.connection import TIME_TO_CLOSE

_EARLY_ENTRIES = 1000
FAREWELL = "The server is stopping. Everything you have seen is saved."

log = logging.getLogger(__name__)


def serve(settings: Settings, config: Path | None, watch: bool, child: Child) -> None:
    # The process is about to move into the data folder.
    given = {name: getattr(settings, name) for name in ("data", "world", "backup_folder")}
    places = {name: path and path.absolute() for name, path in given.items()}
    settings = settings.model_copy(update=places)
    # A restarted game reads the settings again, but it must remain the same game.
    fixed = {name: getattr(settings, name) for name in (*places, "host", "database")}
    options = {"config": config and config.absolute(), "watch": watch, "fixed": fixed}
    server = _Server(settings, json.dumps(options, default=str), Unheeded(config))
    run(server.run(child))


class _Server:
    def __init__(self, settings: Settings, options: str, unheeded: Unheeded) -> None:
        self._unheeded = unheeded
        self._early = BufferingHandler(_EARLY_ENTRIES)  # until there is a file to log to
        logging.getLogger().addHandler(self._early)
        settings = within_file_limit(settings)
        self._clock = SteadyClock()
        self._clock.drive_reactor()
        self._settings, self._folder = settings, DataFolder(settings.data)
        self._supervisor = Supervisor(settings, options, self._clock)
        self._gateway = self._supervisor.gateway
        self._ports = Ports(settings, self._supervisor)
        self._told_to_stop = Deferred[None]()
        self._stop_askers: list[Deferred[str]] = []

    async def run(self, child: Child) -> None:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, lambda *_: reactor.callFromThread(self._stop))
        with ExitStack() as held:
            try:
                await self._start(child, held)
                await self._told_to_stop
                log.info("Stopping")
            except Failure:
                if not self._told_to_stop.called:
                    raise
            finally:
                await self._ports.close()
                await self._supervisor.stop()
                self._gateway.close_all(FAREWELL)
                await until(lambda: not self._gateway.connections, TIME_TO_CLOSE)
            log.info("Stopped")
        for asker in self._stop_askers:
            asker.callback("The server has stopped.")
        await sleep(0.01)  # for those answers to leave

    async def _start(self, child: Child, held: ExitStack) -> None:
        """In this order a bad world makes nothing, and a taken port leaves the game untouched."""
        game = await self._supervisor.prepare(child)
        self._folder.prepare()
        held.enter_context(self._folder.locked())
        self._open_log()
        self._ports.open(self._folder.socket, self._obey)
        await self._supervisor.begin(game)
        held.callback(start_backups(reactor, self._settings).stop)
        self._sweeper = Sweeper(turnover=2)  # each TLS connection leaves a large cycle
        self._tick()
        self._ports.announce()

    def _open_log(self) -> None:
        logging.getLogger().removeHandler(self._early)
        logs.log_to_file(self._folder.log)
        logs.log_to_terminal()
        for record in self._early.buffer:
            logging.getLogger().handle(record)

    def _tick(self) -> None:
        reactor.callLater(BEAT, self._tick)
        self._clock.drift()
        self._sweeper.tend(self._gateway.connections, self._gateway.departures)
        self._supervisor.tick()

    def _stop(self) -> None:
        if not self._told_to_stop.called:
            self._supervisor.abandon_starts()
            self._told_to_stop.callback(None)

    async def _obey(self, line: bytes) -> str:
        request = None
        with suppress(Failure):  # a newer game may understand it
            request = read_request(line)
        match request:
            case Status():
                return json.dumps(self._status())
            case Restart():
                return await self._supervisor.restart() + self._unheeded.remark()
            case Stop():
                self._stop_askers.append(stopped := Deferred[str]())
                self._stop()
                return await stopped
        return await self._supervisor.ask(line)

    def _status(self) -> dict[str, object]:
        supervisor, gateway = self._supervisor, self._gateway
        return {
            "state": supervisor.state,
            "players": gateway.players,
            "connections": gateway.connections,
            "gateway_pid": os.getpid(),
            "game_pid": supervisor.playing and supervisor.playing.pid,
            "started": round(gateway.started),
            "restarts": supervisor.restarts,
            "crashes": supervisor.crashes,
            "port": gateway.site.port,
            "web_port": gateway.site.web_port,
        }
