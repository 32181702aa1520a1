import textwrap
from pathlib import Path

import pytest

from emberhold.app.worlds import examine


@pytest.fixture
def world(tmp_path, monkeypatch):
    """Writes areas, as text or bytes, into the current folder."""
    monkeypatch.chdir(tmp_path)

    def write(mill, **others):
        for area, source in {"mill": mill, **others}.items():
            raw = source if isinstance(source, bytes) else textwrap.dedent(source).encode()
            (tmp_path / f"{area}.yaml").write_bytes(raw)
        return Path()

    return write


@pytest.fixture
def check(world, rules):
    """The lines that `emberhold check` prints for these areas."""
    return lambda *mill, **others: [str(p) for p in examine(world(*mill, **others), rules)[1]]
