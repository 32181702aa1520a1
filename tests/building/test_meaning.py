"""Each fault of meaning draws one warning, and the world that mends it draws none."""

import pytest

from emberhold.app.settings import load_settings
from emberhold.app.worlds import examine
from tests.building import generated
from tests.building.samples import two_rooms
from tests.live import Server

EAST = "exits: {east: hut}"
KEY = "items: {key: {name: key}}"
VAULT = "exits: {east: {to: hut, lock: fine, key: key, pickable: no}}"
SMITH = f"{EAST}, npcs: smith"
QUEST = "quests: {q: {name: Q, rank: RANK, offered_by: yard, moves: [{enter: hut}, {say: hi}]}}"
FORGE = """\
items: {ore: {name: ore, value: 4}, bar: {name: bar, value: 1}, axe: {name: axe, value: WORTH}}
npcs: {smith: {name: smith, shop: {sells: ore, buys: axe}}}
recipes:
  bar: {skill: smithing, makes: bar, materials: [ore, ore]}
  axe: {skill: smithing, makes: axe, materials: bar}"""
BOUNTY = """\
items: {ore: {name: ore, value: 4}}
npcs: {smith: {name: smith, shop: {sells: ore}}}
triggers: {t: {when: {give: ore, to: smith}, do: {pay: WORTH, repeat: true}}}"""
BARGAIN = """\
items: {ore: {name: ore, value: 40}}
npcs:
  smith:
    name: smith
    shop: {buys: ore}
    topics: {ore: {if: {coins: WORTH}, do: [{charge: WORTH}, {reward: ore, repeat: true}]}}"""
CYCLE = """\
triggers:
  out: {when: {enter: yard}, do: {move: hut}}
  back: {when: {enter: hut}, ONCE do: {move: yard}}"""
RECIPE = """\
items: {ore: {name: ore}, bar: {name: bar}}
recipes: {bar: {skill: smithing, makes: bar, materials: ore}}"""
CHEST = """\
items:
  key: {name: key}
  box: {name: box, lock: fine, key: key, items: key, pickable: PICK}"""
GATE = "exits: {east: {to: hut, if: {flag: rung}}}"
BELL = "flags: {rung: world}\ntriggers: {t: {when: {say: ding, in: ROOM}, do: {set: rung}}}"
ALARM = "tracks: {a: {name: A, kind: danger, rooms: hut, moves: {enter: hut, repeat: AGAIN}}}"
FOE = "npcs: {smith: {name: smith, TEMPER}}\ntriggers: {t: {when: {defeat: smith}, do: {heal: 1}}}"


def varied(yard, rest, blank, faulty, mended):
    return tuple(two_rooms(yard, rest=rest.replace(blank, each)) for each in (faulty, mended))


FAULTS = {
    "'hut' cannot be reached": (two_rooms(""), two_rooms("climbs: {wall: {to: hut, height: 3}}")),
    "'hut' cannot be left": (
        two_rooms("exits: {chute: {to: hut, oneway: true}}"),
        two_rooms(
            "exits: {chute: {to: hut, oneway: true}}",
            rest="triggers: {t: {when: {say: help, in: hut}, do: {move: yard}}}",
        ),
    ),
    "the key 'key' lies behind its own lock": (
        two_rooms(VAULT, "items: key", KEY),
        two_rooms(f"{VAULT}, items: key", rest=KEY),
    ),
    "the key 'key' lies inside its own lock": varied(
        f"{EAST}, items: box", CHEST, "PICK", "no", "yes"
    ),
    "has no key and cannot be picked": (
        two_rooms("exits: {east: {to: hut, lock: fine, pickable: no}}"),
        two_rooms(
            "exits: {east: {to: hut, lock: fine, pickable: no}}",
            rest="triggers: {t: {when: {say: open}, do: {unlock: hut/west}}}",
        ),
    ),
    "a climb of 30 SP without a ledge is beyond anyone": (
        two_rooms("climbs: {wall: {to: hut, height: 30}}"),
        two_rooms(
            "climbs: {wall: {to: hut, height: 30, ledges: {15: ledge}}}",
            rest="  ledge: {name: Ledge, description: Thin.}",
        ),
    ),
    "success at difficulty 25 is beyond anyone": varied(
        EAST, "attempts: {a: {verb: heave, in: hut, skill: lore, difficulty: N}}", "N", "25", "9"
    ),
    "nothing can finish 'q'": varied(EAST, QUEST, "RANK", "epic", "troublesome"),
    "nothing can finish 'a'": varied(EAST, ALARM, "AGAIN", "no", "yes"),
    "nobody offers 'q'": varied(EAST, QUEST.replace("RANK", "troublesome"), "yard", "[]", "hut"),
    "no 'ore' is placed, grown, sold or given": (
        two_rooms(rest=RECIPE),
        two_rooms(hut="patches: ore", rest=RECIPE),
    ),
    "'bar' can be bought for 8, and 'axe' sold for 15": varied(SMITH, FORGE, "WORTH", "30", "16"),
    "'ore' can be bought for 4, and this pays 5": varied(SMITH, BOUNTY, "WORTH", "5", "4"),
    "this costs 5, and 'ore' sold for 20": varied(SMITH, BARGAIN, "WORTH", "5", "25"),
    "'out' and 'back' set each other off": varied(EAST, CYCLE, "ONCE", "", "once: character,"),
    "'t' sets itself off in a cycle until a track is full": varied(
        EAST,
        ALARM.replace("AGAIN", "yes") + "\ntriggers: {t: {when: {step: a, AT}, do: {mark: a}}}",
        "AT",
        "",
        "at: 2",
    ),
    "is met only beyond it": varied(GATE, BELL, "ROOM", "hut", "yard"),
    "nobody can fight 'smith'": varied(SMITH, FOE, "TEMPER", "", "temper: timid"),
    "did you mean 'north'?": (two_rooms("exits: {nroth: hut}"), two_rooms("exits: {mouth: hut}")),
    "disagrees, which makes two passages": (
        two_rooms(hut="exits: {north: yard}"),
        two_rooms(hut="exits: {west: yard, up: yard}"),
    ),
    "this is one-way, but 'west'": (
        two_rooms("exits: {east: {to: hut, oneway: true}}", "exits: {west: yard}"),
        two_rooms(
            "exits: {east: {to: hut, oneway: true}}", "exits: {west: {to: yard, oneway: true}}"
        ),
    ),
    "leads to its own room": (
        two_rooms(hut="exits: {up: hut}"),
        two_rooms(hut="exits: {up: {to: hut, oneway: true}}"),
    ),
    "this answer is never given": varied(
        SMITH,
        "npcs: {smith: {name: smith, greeting: [SAID]}}",
        "SAID",
        "Hi, friend.",
        "'Hi, friend.'",
    ),
    "'yard/east' has no lock": varied(
        "exits: {east: {to: hut, door: gate}}",
        "triggers: {t: {when: {enter: hut}, do: {DO: yard/east}}}",
        "DO",
        "lock",
        "close",
    ),
}


@pytest.mark.parametrize("warning", FAULTS)
def test_a_fault_is_one_warning_until_it_is_mended(check, warning):
    faulty, mended = FAULTS[warning]

    (line,) = check(faulty)

    assert ": warning: " in line
    assert warning in line
    assert check(mended) == []


def test_a_lock_is_beyond_anyone_by_the_rules_in_force(check, world, tmp_path):
    source = two_rooms("exits: {east: {to: hut, lock: legendary}}")
    (config := tmp_path / "own.toml").write_text("[rules.lockpicking.ratings]\nlegendary = 40\n")

    assert check(source) == []
    (problem,) = examine(world(source), load_settings(config).rules)[1]
    assert problem.message.startswith("a legendary lock is beyond anyone")


def test_a_payment_that_is_rationed_is_no_loop(check):
    rationed = BOUNTY.replace("WORTH", "50").replace("do:", "once: character, do:")

    assert check(two_rooms(SMITH, rest=rationed)) == []


def test_a_large_sound_world_draws_no_warning(tmp_path, rules):
    reading, problems = examine(generated.write(tmp_path, 300), rules)

    assert (len(reading.atlas.rooms), problems) == (300, [])


def test_the_server_starts_in_spite_of_warnings_and_shows_them(world, tmp_path):
    with Server(tmp_path / ".data", world=world(two_rooms("")).absolute()) as server:
        assert "mill.yaml:4:3: warning: the room 'hut' cannot be reached" in server.errors
