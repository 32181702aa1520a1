"""A reload is all or nothing, and says what it did."""

import pytest
from twisted.internet.defer import Deferred, maybeDeferred

from emberhold.app import reloading, watching
from emberhold.store.errors import CommitFailed, CommitUnknown
from tests.reload.mill import MILL, NO_BARN, changed, reload, respelt, save

COBBLED = changed("Mud.", "Cobbles.")


def test_the_summary_names_what_changed(mill, live):
    mill.player("Ada", at="barn", carrying=["ring"]).types("drop ring")
    text = respelt("key", "pass", NO_BARN, declared=True).replace(" pass: pass", " key: pass")

    lines = live(changed("items:\n  pass", "items:\n  egg: {name: egg}\n  pass", text=text))

    assert lines.splitlines()[:7] == [
        "The world is reloaded.",
        "Changed 2 rooms: test:yard and test:store.",
        "Removed 1 room: test:barn.",
        "Added 1 item: test:egg.",
        "Renamed 1 item: test:key to test:pass.",
        "Changed 1 track: test:flour.",
        "Moved 1 player and 1 thing to safety.",
    ]


def test_moving_lines_about_changes_nothing_but_where_things_are_defined(mill, live):
    gwen = mill.player("Gwen", role="builder")
    before = mill.snapshot()

    assert live("# A note.\n\n" + MILL).startswith("Reloaded; no changes.")
    assert mill.snapshot() == before
    assert "test.yaml:8:" in gwen.types("@inspect")


def test_a_warning_is_given_once(live):
    stray = changed("  store:\n", "  attic: {name: Attic, description: Dust.}\n  store:\n")

    assert "test.yaml:26:3: warning: " in live(stray)
    assert "warning" not in live("\n" + stray)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed("east: bank", "east: bnak", text=COBBLED), "did you mean 'bank'"),
        (changed("    name: Yard", "\tname: Yard"), "tab"),
        (COBBLED[: COBBLED.index("items:\n  key")], "there is no item"),
        ("", "start"),
    ],
    ids=["typo", "tab", "half-saved", "empty"],
)
def test_a_bad_reload_leaves_the_world_untouched(mill, text, cause):
    gwen, ada = mill.player("Gwen", role="builder"), mill.player("Ada")
    before = mill.snapshot()
    save(mill, text)

    answer = gwen.types("@reload")

    assert "The running world is untouched" in answer
    assert "test.yaml:" in answer
    assert cause in answer
    assert str(mill.folder) not in answer
    assert ada.news() == ""
    assert mill.snapshot() == before
    assert "Mud." in ada.types("look")
    save(mill, COBBLED)
    assert "Changed 1 room: test:yard." in gwen.types("@reload")
    assert "Cobbles." in ada.types("look")


def test_a_folder_that_has_gone_is_refused(mill):
    (mill.folder / "world").rename(mill.folder / "elsewhere")

    outcome = reload(mill)

    assert not outcome.ok
    assert "no such folder" in outcome.text


def test_a_file_that_was_not_edited_follows_one_that_was(mill, live):
    save(
        mill,
        "rooms: {loft: {name: Loft, description: Dust., exits: {down: 'test:barn'}}}",
        "up.yaml",
    )
    live()
    ada = mill.player("Ada", at="barn")

    save(mill, NO_BARN)
    assert "up.yaml:1:" in reload(mill).text
    live(COBBLED)
    assert "Loft" in ada.types("up")


@pytest.mark.parametrize(
    ("error", "stored"), [(CommitFailed, False), (CommitUnknown, False), (CommitUnknown, True)]
)
def test_a_failed_commit_leaves_the_old_world_and_loses_nothing(mill, live, caplog, error, stored):
    ada = mill.player("Ada", at="barn", carrying=["ring", "medal"])
    ada.types("drop medal")
    mill.fail_commits(error, stored=stored)
    save(mill, respelt("ring", "band", changed("Mud.", "Cobbles.", text=NO_BARN), declared=True))

    outcome = reload(mill)

    assert not outcome.ok
    assert "cannot save just now" in outcome.in_game
    mill.wait(60)  # play is paused until the database has been tried again
    assert "tin ring" in ada.types("i")
    seen = ada.types("look", "east" if ada.character.holder == "test:barn" else "look")
    assert "lead medal" in seen
    assert "Mud." in seen
    caplog.clear()
    assert "Removed 1 room" in live()
    assert "tin ring" in ada.types("i")


def test_a_fault_half_way_is_undone(mill, monkeypatch, caplog):
    ada = mill.player("Ada", at="barn")
    before, take_in = mill.snapshot(), reloading.take_in
    monkeypatch.setattr(reloading, "take_in", lambda *given: [take_in(*given), 1 / 0])
    save(mill, NO_BARN)

    assert "the fault has been logged" in reload(mill).text
    assert mill.snapshot() == before
    assert ada.news() == ""
    assert "Barn" in ada.types("look")
    caplog.clear()


def test_play_goes_on_while_the_files_are_read_and_askers_share_a_reload(mill):
    gwen, ada = mill.player("Gwen", role="builder"), mill.player("Ada", carrying=["ring"])
    held = []

    def aside(work, *given):
        if work is not reloading._read:
            return maybeDeferred(work, *given)
        held.append((waiting := Deferred(), work(*given)))
        return waiting

    mill.host.reloader.aside = aside
    save(mill, NO_BARN)
    gwen.types("@reload", "@reload", "@reload")
    assert "Barn" in ada.types("west", "drop ring")

    for waiting, result in held:  # the second is added as the first ends
        waiting.callback(result)

    assert len(held) == 2
    assert "tin ring" in ada.news()
    assert gwen.news().count("no changes") == 2


def test_a_watcher_waits_for_the_files_to_lie_still_and_tells_only_staff(mill):
    gwen, ada = mill.player("Gwen", role="builder"), mill.player("Ada")
    gwen.news()
    Deferred.fromCoroutine(watching.watch(mill.host.reloader, watching.stamps(mill.atlas.folder)))
    for length in range(1, 6):
        save(mill, COBBLED[: 100 * length])
        mill.wait(watching.GLANCE)
    save(mill, COBBLED)
    save(mill, "{", ".test.yaml.swp")
    mill.wait(3)

    told = gwen.news()
    assert told.startswith("The world is reloaded.\n  Changed 1 room: test:yard.")
    assert told.count("eloaded") == 1
    assert ada.news() == ""

    save(mill, changed("east: bank", "east: bnak"))
    mill.wait(3)
    assert gwen.news().count("Not reloaded") == 1
