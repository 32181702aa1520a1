import pytest

from emberhold.content.loader import load
from tests.reload.mill import MILL, reload, save


@pytest.fixture
def mill(game):
    return game.world(MILL)


@pytest.fixture
def live(mill):
    """Edits the world file, and reloads. Gives the summary."""

    def edit(text=None):
        if text:
            save(mill, text)
        outcome = reload(mill)
        assert outcome.ok, outcome.text
        mill.check_stored()
        return outcome.text

    return edit


@pytest.fixture(params=["reloaded", "restarted"])
def edit(request, mill, live):
    """Edits the world file under the running game, or else while it is down."""

    def while_down(text=None):
        if text:
            save(mill, text)
        mill.atlas = load(mill.folder / "world")
        mill.restart()

    return live if request.param == "reloaded" else while_down
