import pytest

MILL = """\
name: The Old Mill
start: yard
rooms:
  yard:
    name: Mill Yard
    description: Weeds push up between the cobbles.
    exits: {east: bank}
    items: [bucket]
  bank:
    name: River Bank
    description: The wheel hangs still over brown water.
items:
  bucket: {name: wooden bucket}
"""


@pytest.fixture
def mill(tmp_path):
    """The folder of a small world."""
    (folder := tmp_path / "world").mkdir()
    (folder / "mill.yaml").write_text(MILL)
    return folder
