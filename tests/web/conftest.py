import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.live import PATIENCE, Server
from tests.programs import program
from tests.web.browser import Tab

AXE = Path(__file__).parents[2] / ".venv/node_modules/axe-core/axe.min.js"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The bundled world. Tests in a module share it, so each makes its own characters."""
    with Server(tmp_path_factory.mktemp("web") / "data", web=True) as running:
        yield running
        assert "Traceback" not in running.errors


@pytest.fixture(scope="module")
def chromium():
    path = program("chromium")
    expect.set_options(timeout=PATIENCE * 1000 / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(chromium):
    """Opens the page in a browser of its own. Ends by checking that no script failed."""
    tabs = []

    def open_tab(server, **device):
        tabs.append(Tab(chromium, f"http://127.0.0.1:{server.web_port}/", **device))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def axe():
    """Gives a page's accessibility findings."""
    if not AXE.exists():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("axe-core is not installed (npm install --no-save --prefix .venv axe-core@4)")

    def findings(page):
        page.evaluate(f"() => {{ {AXE.read_text()} }}")
        found = page.evaluate("axe.run({preload: false})")["violations"]
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]

    return findings
