"""The game that a playtest is played in, and its cast."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from emberhold.app.building.rigged_dice import RiggedDice
from emberhold.app.building.simulation import PASSWORD, Player, Simulation
from emberhold.app.settings import Settings
from emberhold.content.atlas import Atlas
from emberhold.content.names import Names
from emberhold.content.spelling import quoted
from emberhold.game import newcomers
from emberhold.game.turn import Turn


class Playtest(Simulation):
    """One run, in a new game. A direction that cannot be followed raises ValueError."""

    dice: RiggedDice

    def __init__(self, folder: Path, atlas: Atlas, names: Names, settings: Settings) -> None:
        super().__init__(folder, RiggedDice(settings.rules))
        self.atlas, self.names, self.settings = atlas, names, settings
        self.cast: dict[str, Player] = {}
        self.lead: Player | None = None  # whom a line is for, if it names nobody
        self.since: dict[Player, int] = {}  # where on each screen the latest action began
        self.marks = 0  # lines so far, which keeps one `do` apart from another

    def player(self, name: str) -> Player:
        if not name:
            return self.lead or self.enter("Tester")
        if name.lower() not in self.cast:
            raise ValueError(f"there is no player {quoted(name)}; add 'player {name}' above")
        return self.cast[name.lower()]

    def enter(self, name: str, *callings: str) -> Player:
        if fault := newcomers.fault_in_name(name):
            raise ValueError(f"{quoted(name)}: {fault}")
        if name.lower() in self.cast:
            raise ValueError(f"there is already a player {quoted(name)}")
        atlas = self.atlas
        self.lead = self.cast[name.lower()] = player = Player(self, name).dials()
        self.since[player] = len(player.lines)
        if not callings:
            player.types(f"create {name} {PASSWORD}")
            return player
        born, trade = _chosen(atlas.backgrounds, callings), _chosen(atlas.apprenticeships, callings)

        def create(turn: Turn) -> None:
            newcomers.create(turn.world, name, PASSWORD[::-1], born, trade)

        self.host.at_once(None, create)
        player.types(f"connect {name} {PASSWORD}")
        return player

    def begin_action(self) -> None:
        self.since = {player: len(player.lines) for player in self.cast.values()}

    def shown(self, player: Player) -> str:
        return "\n".join([*player.lines[self.since.get(player, 0) :], player.prompt]).strip()

    def arrange(self, name: str, change: Callable[[Turn], object]) -> None:
        def act(turn: Turn) -> None:
            change(turn)

        self.host.at_once(self.player(name).character, act)
        self.wait(0)


def _chosen(table: dict[str, Any], callings: tuple[str, ...]) -> Any:
    return table[next((id_ for id_ in callings if id_ in table), next(iter(table)))]
