"""The builder's commands."""

import logging

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from emberhold.game.bodies import Role
from tests.reload.mill import MILL, changed
from tests.scenario import FUMBLE

EACH = [
    "@reload",
    "@goto bank",
    "@spawn ring",
    "@purge ring",
    "@inspect",
    "@set me stamina 1",
    "@reset",
    "@trace",
]


@pytest.fixture
def gwen(mill):
    return mill.player("Gwen", role="builder")


def line_of(text):
    return f"test.yaml:{MILL[: MILL.index(text) + 1].count(chr(10)) + 1}:"


def test_they_are_for_staff_and_each_use_is_logged(mill, gwen, caplog):
    ada = mill.player("Ada")
    caplog.set_level(logging.INFO, "emberhold.staff")

    for line in EACH:
        assert ada.types(line) == "Only staff can use that."
        assert line.split()[0] not in ada.types("commands", "more all")
        assert "Type '@" in gwen.types(f"help {line.split()[0]}")
        gwen.types(line)

    logged = [r.getMessage() for r in caplog.records if r.name == "emberhold.staff"]
    assert [each.partition(": '")[2][:-1] for each in logged] == EACH


@pytest.mark.parametrize(
    ("place", "room"),
    [
        ("test:store", "Store"),
        ("STORE", "Store"),
        ("loft", "Hoist Loft"),
        ("hoist", "Hoist Loft"),
        ("up", "Hoist Loft"),
        ("ada", "Bank"),
        ("rat", "Barn"),
        ("start", "Yard"),
    ],
)
def test_goto(game, place, room):
    game.world(MILL, up="rooms: {loft: {name: Hoist Loft, description: Dust.}}")
    game.player("Ada", at="bank")

    assert game.player("Gwen", role="builder").types(f"@goto {place}").startswith(room)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("@goto test:stoer", "did you mean 'test:store'?"),
        ("@goto tset:store", "did you mean 'test:store'?"),
        ("@goto ba", "That could be test:bank (Bank) or test:barn (Barn)"),
        ("@spawn bukcet", "did you mean 'test:bucket'?"),
        ("@spawn 0 ring", "from 1 to 100"),
        ("@spawn 11 rat", "from 1 to 10"),
        ("@purge buck", "If you mean the"),
        ("@purge me", "No item or NPC here"),
        ("@set me lockpiking 5", "you can set lockpicking"),
        ("@set me stamina lots", "Give a whole number"),
        ("@set north ajar", "Give open, closed, unlocked, locked or jammed"),
        ("@set here name The Big Yard", f"edit {line_of('  yard:')}3 and '@reload'"),
        ("@set bucket weight 3", f"edit {line_of('  bucket:')}3"),
        ("@set damp 7", "from 0 to 6"),
        ("@set rung", "Give a thing, a field and a value"),
        ("@reset area nowhere", "There is no area"),
        ("@reset east", "no door"),
        ("@trace bel", "did you mean 'test:bell'?"),
    ],
)
def test_a_slip_is_named_and_changes_nothing(mill, gwen, line, answer):
    assert answer in gwen.types(line)
    assert mill.host.refusals == 1


def test_what_is_spawned_is_real_and_lasts(mill, gwen):
    gwen.types("@spawn 3 fine ring", "@spawn rat", "@spawn rat", "@spawn safe")
    mill.restart()

    yard = gwen.types("look")
    assert all(each in yard for each in ("three fine tin rings", "Two rats", "a safe"))
    gwen.types("@purge rat", "@purge safe")
    assert "A rat is here.\n" in gwen.types("look")
    assert "safe" not in gwen.types("look")


@pytest.mark.parametrize(
    ("what", "defined", "fact"),
    [
        ("", "  yard:", "exit north: to test:store, locked"),
        ("bucket", "  bucket:", "placed: true"),
        ("miller", "  miller:", "post: test:yard"),
        ("oak door", "  yard:", "state: locked"),
        ("test:barn", "  barn:", "heard by: test:flour"),
        ("crown", "  crown:", "placed in: test:barn"),
        ("bell", "  bell:", "when: {say: ding, in: test:yard}"),
        ("quest flour", "  flour:", "not begun"),
        ("damp", "  damp:", "state: 0 of 6"),
        ("rung", "  rung:", "state: off"),
        ("casting", "  casting:", "makes: test:medal"),
        ("dredge", "  dredge:", "difficulty: 1"),
    ],
)
def test_inspect_gives_the_file_and_line(gwen, what, defined, fact):
    seen = gwen.types(f"@inspect {what}")

    assert f"defined at {line_of(defined)}" in seen
    assert fact in seen


def test_inspecting_a_player_shows_nothing_private(mill, gwen):
    mill.player("Ada").types("say ding", "alias zz say secret")

    seen = gwen.types("@inspect ada")

    assert "flags: test:rung" in seen
    assert "secret" not in seen
    assert "password" not in seen


@pytest.mark.parametrize(
    ("line", "then", "seen"),
    [
        ("@set oak door jammed", "look", "jammed oak door"),
        ("@set n state = open", "look", "open oak door"),
        ("@set rung on", "say dong", "It echoes."),
        ("@set damp 3", "tracks damp", "3 of 6"),
        ("@set flour 7", "fulfill", "7 of 10"),
        ("@set bucket quality fine", "look", "fine wooden bucket"),
        ("@set me lockpicking 80", "skills", "80"),
        ("@set coins 123", "purse", "123 coins"),
    ],
)
def test_set(gwen, line, then, seen):
    assert "You set" in gwen.types(line)
    assert seen in gwen.types(then)


def test_setting_a_track_takes_its_steps_and_a_patch_is_told_from_its_herb(gwen):
    assert "The walls run." in gwen.types("@set damp 2")

    gwen.types("east", "@spawn comfrey", "@set comfrey stock 0")
    assert "picked bare" in gwen.types("look")


def test_only_a_game_master_changes_another_player(mill, gwen):
    ada = mill.player("Ada")

    assert "Only a game master" in gwen.types("@set ada coins 0")
    assert "Only a game master" in gwen.types("@reset ada")
    mill.player("Hal", role="gm").types("@set ada coins 5")
    assert "sets your coins to 5" in ada.news()


@pytest.mark.parametrize("what", ["", "area"])
def test_reset_restores_a_room_and_spares_what_is_a_players(mill, gwen, what):
    ada = mill.player("Ada", carrying=["ring", "lockpick"], lockpicking=60)
    mill.dice.will_roll(FUMBLE)
    ada.types("get bucket", "drop ring", "pick north", "hold")
    gwen.types("@purge miller", "@spawn rat", "@spawn anvil", f"@reset {what}", f"@reset {what}")

    yard = ada.types("look")
    assert all(
        each in yard
        for each in ("locked oak door", "A miller is here", "a tin ring", "a wooden bucket")
    )
    assert "rat" not in yard
    assert "anvil" not in yard
    assert "bucket" in ada.types("i")


def test_a_great_area_is_reset_over_several_turns(game):
    rooms = "".join(f"  r{n}: {{name: Cell {n}, description: Bare.}}\n" for n in range(400))
    game.world(MILL.replace("rooms:\n", f"rooms:\n{rooms}"))
    gwen = game.player("Gwen", role="builder")
    gwen.types("get bucket", "@purge miller")

    assert "404 rooms of test.\nSo many will take a moment." in gwen.types("@reset area")
    assert "bucket" not in gwen.types("look")
    game.wait(1)
    yard = gwen.types("look")
    assert "a wooden bucket" in yard
    assert "A miller is here" in yard


def test_a_great_hoard_is_put_back_over_several_turns(game):
    beads = [f"bead{n}" for n in range(160)]
    defined = "".join(f"  {bead}: {{name: bead, weight: 0}}\n" for bead in beads)
    hoard = f"items: [{', '.join(beads)}, bucket]"
    game.world(changed("items: [bucket]", hoard, "\nitems:\n", f"\nitems:\n{defined}"))
    gwen = game.player("Gwen", role="builder")

    gwen.types("get all", "@reset")

    assert "You pick up" not in gwen.types("get bucket")
    game.wait(1)
    assert "You pick up a wooden bucket" in gwen.types("get bucket")


def test_a_whole_name_outranks_any_number_that_contain_it(game):
    rooms = "".join(f"  r{n}: {{name: Barn Loft {n}, description: Bare.}}\n" for n in range(200))
    game.world(
        MILL.replace("rooms:\n", f"rooms:\n{rooms}").replace("name: Store", "name: The Loft")
    )

    assert "Sacks." in game.player("Gwen", role="builder").types("@goto loft")


def test_inspect_shows_no_field_that_was_not_written(gwen):
    assert "false" not in gwen.types("@inspect bucket")


def test_reset_makes_no_second_of_a_unique_thing(gwen):
    gwen.types("west", "get crown", "@reset")

    assert "crown" not in gwen.types("look")


def test_a_reset_quest_or_trigger_can_be_played_and_paid_again(mill, gwen):
    for _ in range(2):
        mill.dice.will_roll(1)
        assert "50 coins" in gwen.types("@set flour 10", "fulfill", "fulfill now")
        assert "lead medal" in gwen.types("say ding")
        gwen.types("@reset flour", "@reset bell")


def test_a_trace_says_why(mill, gwen):
    ada = mill.player("Ada")
    gwen.types("@trace")

    assert "if: {flag: test:rung} does not hold for Gwen" in gwen.types("say dong")
    assert f"test:bell ({line_of('  bell:')}3) fired" in gwen.types("say ding")
    assert "once for each character" in gwen.types("say ding")
    assert "nothing listens for {take: test:bucket}" in gwen.types("get bucket")
    assert "test:flour" in gwen.types("talk to miller")
    assert "Trace" not in ada.news()
    assert "Trace" not in gwen.types("@trace off", "say dong")


def test_one_trigger_is_traced_everywhere_until_the_role_is_lost(mill, gwen):
    ada = mill.player("Ada", at="bank")
    assert "{say: ding, in: test:yard}" in gwen.types("@trace bell")

    ada.types("say ding")
    assert gwen.news().endswith("it wants {in: test:yard}, and this was test:bank.")

    mill.host.set_role("Gwen", Role.PLAYER)
    ada.types("say ding")
    assert "Trace" not in gwen.news()


WORDS = (
    "me here area north east door bucket miller rat safe heap comfrey flour damp bell rung dredge "
    "test:barn test: : item npc quest room fine on 0 3 -1 1e9 state stock quality die coins "
    "stamina strength open jammed torch = {x} `a` it all 2.rat é"
)


@settings(max_examples=30, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.tuples(st.sampled_from(EACH[1:]), st.lists(st.sampled_from(WORDS.split()), max_size=3)),
        min_size=5,
        max_size=10,
    )
)
def test_any_words_get_an_answer(gwen, lines):
    for example, rest in lines:
        answer = gwen.types(" ".join([example.split()[0], *rest]))
        assert answer
        assert "went wrong" not in answer
