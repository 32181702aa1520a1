import pytest

CRAG = """\
start: yard
rooms:
  yard:
    name: Mill Yard
    description: Weeds push up between the cobbles.
    items: [bucket, chest]
    npcs: [rat]
    climbs:
      wall: {to: loft, height: 6}
  loft: {name: Hoist Loft, description: Pigeons shuffle along the beam.}
items:
  bucket: {name: wooden bucket}
  chest: {name: chest, fixed: true, lock: normal}
npcs:
  rat: {name: rat, temper: savage, prowess: 30, natural: teeth}
"""


@pytest.fixture
def mill(tmp_path):
    (folder := tmp_path / "mill").mkdir()
    (folder / "mill.yaml").write_text(CRAG)
    return folder
