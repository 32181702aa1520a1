"""What play has made outlasts any edit, whether it is reloaded or made while the server is down."""

from dataclasses import asdict
from functools import reduce

import pytest

from emberhold.game.bodies import Character
from emberhold.game.items import Item
from emberhold.game.trade.coins import Tally
from tests.reload.mill import MILL, NO_BARN, carried, changed, reload, respelt, save, without
from tests.scenario import FUMBLE, SUCCESS

REWORDED = changed(
    *("Mud.", "Cobbles."),
    *("Reeds.", "Rushes."),
    *("Straw.", "Hay."),
    *("size: 6", "size: 6\n    description: Wet."),
    *("name: Flour", "name: Fine Flour"),
    *("wooden bucket", "oaken bucket"),
)
NO_RAT = changed("    npcs: [rat]\n", "", text=without("rat"))
NO_RING = changed(
    ", buys: ring", "", ", items: [ring]", "", "[ring]", "[bucket]", text=without("ring")
)


def coins_add_up(game):
    world = game.host.world
    held = sum(each.coins for each in (*world.every(Character), *world.every(Item)))
    return held == sum(world.find(Tally, "tally").totals.values())


def test_dropped_things_jams_patches_and_progress_stay(mill, edit):
    ada = mill.player("Ada", carrying=["ring", "lockpick"], lockpicking=60, herbalism=60)
    ada.types("accept", "drop ring", "say drip", "get bucket")
    mill.dice.will_roll(FUMBLE, FUMBLE)
    ada.types("pick north", "hold", "east", "gather comfrey", "hold")
    patch = ada.types("look comfrey")
    assert "torn up" in patch

    edit(REWORDED)

    assert ada.types("look comfrey") == patch
    yard = ada.types("west")
    assert "Cobbles." in yard
    assert "jammed oak door" in yard
    assert "You see a tin ring." in yard
    assert "oaken bucket" in carried(ada)
    assert "3 of 10" in ada.types("tracks fine flour")
    assert "1 of 6" in ada.types("tracks damp")


@pytest.mark.parametrize(
    ("room", "begin", "won"),
    [
        ("yard", "pick north", "open"),
        ("bank", "gather comfrey", "comfrey"),
        ("bank", "dredge pool", "against difficulty"),
        ("bank", "craft medal", "medal"),
    ],
)
def test_an_open_attempt_goes_on(mill, edit, room, begin, won):
    skills = dict.fromkeys(("lockpicking", "herbalism", "athletics", "smithing"), 60)
    ada = mill.player("Ada", at=room, carrying=["lockpick", "ring"], **skills)
    mill.dice.will_roll(SUCCESS, SUCCESS)
    ada.types(begin)

    edit(REWORDED)

    assert "Stage 2 of 3" in ada.types("press")
    assert won in ada.types("hold")


@pytest.mark.parametrize(
    ("room", "begin", "text"),
    [
        ("yard", "pick north", changed(", door: oak door, lock: crude, key: key", "")),
        ("barn", "pick safe", changed("bin, safe", "bin")),
        ("barn", "pick safe", NO_BARN),
        ("bank", "gather comfrey", changed("    patches: [{herb: comfrey, stock: 6}]\n", "")),
        ("bank", "dredge pool", without("dredge")),
        ("bank", "craft medal", without("casting")),
        ("bank", "craft medal", changed("heap, anvil", "heap")),
    ],
    ids=["door", "safe", "room", "patch", "attempt", "recipe", "station"],
)
def test_an_attempt_at_what_is_removed_costs_nothing(mill, edit, room, begin, text):
    skills = dict.fromkeys(("lockpicking", "herbalism", "athletics", "smithing"), 60)
    ada = mill.player("Ada", at=room, carrying=["lockpick", "ring"], **skills)
    mill.dice.will_roll(FUMBLE)
    ada.types(begin)

    edit(text)

    assert "lockpick" in carried(ada)
    assert ("medal" if "craft" in begin else "tin ring") in carried(ada)
    assert ada.prompt == "> "
    assert "Hurts" not in ada.types("look me")


@pytest.mark.parametrize("state", ["playing", "quit", "linkless"])
def test_people_and_things_in_a_deleted_room_go_to_the_start(mill, edit, state):
    ada = mill.player("Ada", at="barn", carrying=["ring", "medal"])
    ada.types("drop ring", "put medal in bin", "drop 3 coins")
    if state != "playing":
        ada.types("quit") if state == "quit" else ada.hangs_up()

    edit(NO_BARN)

    seen = ada.news() if state == "playing" else ada.logs_in()
    assert "The place where you were is no more" in seen
    assert all(each in seen for each in ("Yard", "tin ring", "lead medal", "3 coins"))
    assert "safe" not in seen
    assert coins_add_up(mill)


def test_a_room_that_comes_back_is_furnished_once(mill, edit):
    ada = mill.player("Ada", at="barn")
    ada.types("get crown")

    edit(NO_BARN)
    edit(MILL)

    barn = ada.types("west")
    assert "You see a bin and a safe." in barn
    assert "A rat is here.\n" in barn + "\n"
    assert "crown" in carried(ada)


def test_an_item_whose_definition_is_removed_is_kept_wherever_it_is(mill, edit):
    ada = mill.player("Ada", at="bank", carrying=[("ring", "fine")] * 3)
    bram = mill.player("Bram", carrying=["ring"])
    ada.types("deposit ring", "drop ring")
    bram.types("quit")

    edit(NO_RING)
    assert "a fine ring" in carried(ada)
    assert ada.types("look ring").startswith("A fine ring.")
    edit(MILL)

    assert all("a fine tin ring" in ada.types(line) for line in ("i", "look", "storage"))
    bram.logs_in()
    assert "tin ring" in carried(bram)


def lived_in(mill):
    """Two players who have touched one of everything; the second then leaves."""
    people = [mill.player(name, carrying=["ring"] * 2) for name in ("Ada", "Bram")]
    for each in people:
        each.types("accept", "say ding", "sell ring", "talk to miller", "east", "west", "west")
    ada, bram = people
    ada.types("get crown", "east", "get bucket", "buy bucket", "say drip", "east", "get coins")
    ada.types("deposit bucket", "west")
    bram.types("quit")
    return ada, bram


def outlook(player):
    lines = ("i", "purse", "tracks flour", "tracks damp", "say dong", "say ding", "list", "look")
    lines += ("talk to miller", "west", "east", "east", "storage", "west", "places")
    return [player.types(line) for line in lines]


STAGES = ("bank barn flour", "ring bucket crown heap rung", "miller bell damp")


def test_ids_that_are_misspelt_for_a_while_lose_nothing(mill, edit):
    ada, bram = lived_in(mill)
    before = outlook(ada)

    for ids in STAGES:
        edit(reduce(lambda text, id_: respelt(id_, f"oops-{id_}", text), ids.split(), MILL))
        edit(MILL)
        assert outlook(ada) == before, ids

    bram.logs_in()
    assert "9 of 10" in bram.types("tracks flour")
    assert coins_add_up(mill)


def test_renamings_are_not_noticed_by_any_player(mill, edit):
    ada, bram = lived_in(mill)
    before, text = outlook(ada), MILL

    for ids in STAGES:
        for id_ in ids.split():
            text = respelt(id_, f"new-{id_}", text, declared=True)
        edit(text)
        assert outlook(ada) == before, ids

    assert "Barn" in bram.logs_in()
    bram.types("east")
    assert outlook(bram)[2:6] == before[2:6]
    assert "a lead medal" in carried(bram)
    assert "a tin ring" in carried(bram)
    assert coins_add_up(mill)


def test_a_renamed_area_is_not_noticed_either(mill, edit):
    ada, bram = lived_in(mill)
    before = outlook(ada)
    (mill.folder / "world/test.yaml").unlink()
    (mill.folder / "world/mill.yaml").write_text("renamed_from: test\n" + MILL)

    edit()

    assert ada.character.holder == "mill:yard"
    assert outlook(ada) == before
    assert "Barn" in bram.logs_in()
    assert "9 of 10" in bram.types("tracks flour")
    records = mill.host.world.records.values()
    assert [each.id for each in records if "test:" in repr(asdict(each))] == []


def test_a_renaming_that_is_declared_late_or_taken_back_loses_nothing(mill, edit):
    ada = mill.player("Ada", carrying=["ring"])
    ada.types("accept", "east")

    for declared in (False, True):
        edit(respelt("flour", "meal", respelt("ring", "band", declared=declared), declared))
    assert "tin ring" in carried(ada)
    assert "3 of 10" in ada.types("tracks flour")

    edit(MILL)
    assert "tin ring" in carried(ada)
    assert "3 of 10" in ada.types("tracks flour")


def test_a_finished_quest_is_not_paid_again_after_being_removed_or_renamed(mill, edit):
    ada = mill.player("Ada")
    mill.dice.will_roll(1)
    ada.types("accept", "talk to miller", "east", "west", "fulfill", "fulfill now")
    purse = ada.types("purse")

    for text in (without("flour"), MILL, respelt("flour", "meal", declared=True)):
        edit(text)
        assert "Nothing is on offer" in ada.types("accept")
    assert ada.types("purse") == purse


def test_a_track_that_changes_size_keeps_its_steps(mill, edit):
    ada = mill.player("Ada")
    ada.types(*["say drip"] * 5)

    edit(changed("size: 6", "size: 4"))
    assert "3 of 4" in ada.types("tracks damp")
    edit(MILL)
    assert "5 of 6" in ada.types("tracks damp")


def fighter(mill):
    ada = mill.player("Ada", at="barn")
    mill.dice.seed(4)
    ada.types("set fight press", "attack rat")
    mill.wait(4)
    assert ada.character.fighting
    return ada


def test_a_fight_goes_on_through_an_edit_and_a_renaming(mill, edit):
    ada = fighter(mill)

    edit(respelt("barn", "byre", respelt("rat", "vermin", REWORDED, True), True))

    assert ada.character.fighting
    mill.wait(60)
    assert "Exchange 3" in ada.news()


@pytest.mark.parametrize("text", [NO_RAT, NO_BARN], ids=["foe", "room"])
def test_a_fight_ends_with_its_foe_or_its_room(mill, edit, text):
    ada = fighter(mill)

    edit(text)

    assert "You sit down" in ada.types("rest")
    mill.wait(600)
    assert not ada.character.fighting


def test_a_shop_keeps_its_stock_through_its_keepers_absence(mill, edit):
    ada = mill.player("Ada", carrying=[("ring", "fine")])
    ada.types("sell ring", "buy bucket")
    wares = ada.types("list")
    assert "fine tin ring" in wares

    edit(changed("    npcs: [miller]\n", "", ", {talk: miller}", "", text=without("miller")))
    edit(NO_RING)
    assert "bucket" in ada.types("list")
    edit(MILL)

    assert ada.types("list") == wares


def test_a_heap_of_coins_is_not_placed_again_by_any_edit(mill, edit):
    ada = mill.player("Ada", at="bank")
    ada.types("get coins")

    for text in (REWORDED, changed("heap, anvil", "anvil"), MILL, changed("coins: 7", "coins: 9")):
        edit(text)
        assert "heap" not in ada.types("look")
    assert coins_add_up(mill)


def test_a_heap_that_still_lies_there_takes_its_new_size(mill, edit):
    ada = mill.player("Ada", at="bank")

    edit(changed("coins: 7", "coins: 9"))

    assert "19 coins" in ada.types("get coins")
    assert coins_add_up(mill)


def test_a_unique_thing_that_is_moved_in_the_files_is_still_one(mill, edit):
    ada = mill.player("Ada")
    moved = changed("safe, crown", "safe", "items: [bucket]", "items: [bucket, crown]")

    edit(moved)
    assert "crown" not in ada.types("west")
    assert "You pick up" in ada.types("east", "get crown")
    edit(MILL)
    assert "crown" not in ada.types("west")


def test_what_is_new_appears_at_once(mill, edit):
    ada = mill.player("Ada")

    edit(
        changed(
            *("items: [bucket]", "items: [bucket, ring]"),
            *("npcs: [miller]", "npcs: [miller, rat]"),
            *("east: bank", "east: {to: bank, door: wicket, lock: crude}"),
            *("triggers:", "triggers:\n  owl: {when: {every: 1m, in: yard}, do: {narrate: Hoo.}}"),
        )
    )

    yard = ada.types("look")
    assert all(each in yard for each in ("tin ring", "A rat is here", "locked wicket"))
    mill.wait(60)
    assert "Hoo." in ada.news()


def test_many_things_can_be_renamed_at_once(game):
    def with_beads(definition):
        beads = "".join(f"  {definition.format(n=n)}\n" for n in range(25))
        return changed("\nitems:\n", f"\nitems:\n{beads}")

    game.world(with_beads("old{n}: {{name: bead {n}}}"))
    ada = game.player("Ada", carrying=["old0", "old24"])

    save(game, with_beads("new{n}: {{name: pearl {n}, renamed_from: old{n}}}"))

    assert "Renamed 25 items" in reload(game).text
    assert carried(ada).count("pearl") == 2
