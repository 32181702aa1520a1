"""Whatever is typed, and whenever links drop or the server stops, no fight is left broken."""

import random

import pytest

from tests.combat.play import fighter

LINES = """attack; attack; attack; attack, ask; shoot; bold; guarded dodge; reckless burn; burn;
block; press; press; hold; flee; flee; yield; fight; assess attack;
north; south; east; west; down; up; climb birch;
climb down; duel ada; duel bram; consent; say away; say begone; say leaky; drop all; get all; wield;
apply salve; treat me; rest; hide; sneak north; attack thug; attack raider; fulfill; fulfill now;
set pace wait; set pace 5; set fighting wise; quit"""


@pytest.mark.parametrize("seed", range(6))
def test_every_fight_comes_to_an_end(wilds, seed):
    chance, lines = random.Random(seed), [line.strip() for line in LINES.split(";")]
    wilds.dice.seed(seed)
    kit = ["sword", "buckler", "bow", "arrows", "salve"]
    start = chance.choice(["glade", "road"])
    players = [fighter(wilds, name, start, kit) for name in ("Ada", "Bram", "Cora")]
    for _ in range(400):
        player, luck = chance.choice(players), chance.random()
        if not player.connected:
            player.logs_in()
        elif luck < 0.02:
            player.hangs_up()
        elif luck < 0.025:
            wilds.restart(down_for=chance.choice([0, 500]))
        elif luck < 0.25:
            wilds.wait(chance.choice([3, 3, 15, 70]))
        else:
            player.types(chance.choice(lines))
    assert any("Exchange 2" in player.screen for player in players)
    for player in players:
        if player.connected:
            player.hangs_up()
    wilds.wait(200)
    assert not [id_ for id_ in wilds.host.world.records if id_.startswith(("fight", "attempt"))]
