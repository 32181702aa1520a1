"""The package as it is served, run in Mudlet's version of Lua against a stand-in for Mudlet."""

import io
import json
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from lupa.lua51 import LuaRuntime

from emberhold.net.downloads import DOWNLOADS, MUDLET
from emberhold.net.messages import Data, Feed
from tests.clients.data import asks
from tests.game.worlds import MILL
from tests.scenario import SUCCESS

NORTH, EAST, WEST, DOWN = 1, 4, 5, 10


class Mudlet:
    def __init__(self, player):
        self.player, self.lua = player, LuaRuntime()
        self.lua.execute(Path(__file__).with_name("mudlet.lua").read_text())
        self.state = self.lua.globals()
        self.install()

    def install(self):
        xml = zipfile.ZipFile(io.BytesIO(DOWNLOADS[MUDLET].build())).read("emberhold.xml")
        for script in ElementTree.fromstring(xml).iter("script"):
            self.lua.execute(script.text)
        self.state.raiseEvent("sysInstall", "emberhold")

    def types(self, line):
        self.player.types(line)
        for each in self.player.messages:
            if isinstance(each, Data):
                module, name = each.feed.split(".")
                self.state.gmcp[module][name] = self.lua.table_from(
                    json.loads(each.body), recursive=True
                )
                self.state.raiseEvent(f"gmcp.{each.feed}")
        self.player.messages.clear()


@pytest.fixture
def mudlet(game):
    ada = game.world(MILL).player("Ada", lockpicking=60, carrying=["lockpick"])
    return Mudlet(asks(ada, Feed.ROOM, Feed.VITALS, Feed.ATTEMPT))


def test_the_mapper_draws_rooms_as_they_are_walked(mudlet):
    for line in ("east", "west", "down"):
        mudlet.types(line)
    rooms = {room.name: room for room in mudlet.state.rooms.values()}
    yard, bank, cellar = rooms["Mill Yard"], rooms["River Bank"], rooms["Cellar"]
    assert [(r.x - yard.x, r.y - yard.y, r.z) for r in (bank, cellar)] == [(1, 0, 0), (0, 0, -1)]
    assert dict(yard.exits) == {EAST: "River Bank", DOWN: "Cellar"}
    assert dict(bank.exits) == {WEST: "Mill Yard"}
    assert (dict(yard.stubs), dict(yard.doors)) == ({NORTH: True}, {"n": 3})
    assert mudlet.state.rooms[mudlet.state.centre].name == "Cellar"


def test_the_gauges_and_keys_see_an_attempt_through(game, mudlet):
    game.dice.will_roll(SUCCESS)
    mudlet.types("pick chest")
    widgets = mudlet.state.widgets
    assert f"Stamina {mudlet.player.character.stamina} of 24" in widgets["emberhold.Stamina"].text
    assert "3 SP after 1 of 3 stages<br><b>F7 Press</b>: " in widgets["emberhold.stakes"].text
    mudlet.state["keys"][8]()
    mudlet.types(list(mudlet.state.sent.values())[-1])
    assert widgets["emberhold.stakes"].text == ""


def test_a_new_version_doubles_nothing_and_uninstalling_leaves_nothing(mudlet):
    state = mudlet.state
    count = len(dict(state.handlers))
    mudlet.install()
    assert len(dict(state.handlers)) == count
    assert "Emberhold.Attempt 1" in list(state.sent.values())[-1]
    state.raiseEvent("sysUninstall", "emberhold")
    assert (dict(state.handlers), dict(state["keys"]), state.border) == ({}, {}, 0)
