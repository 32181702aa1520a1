import logging

import pytest

from emberhold.rules.terms import TrackKind, TrackRank
from emberhold.store.errors import CommitFailed
from tests.story.play import GOOD, MISS, ROOMS, STRONG_HIT, band, count, fulfills, person, tries

TABLE = (
    ROOMS
    + """
quests:
  task: {name: The Task, rank: troublesome, strong: {reward: coin}}
tracks:
  cult: {name: The Cult, kind: faction, size: 2, reset: 1m, steps: {1: {reward: gem}}}
  fire: {name: The Fire, kind: scene, rooms: hall, dormant: true}
"""
)


@pytest.fixture
def table(game):
    game.world(TABLE)
    return person(game, "Gwen", role="gm"), person(game), person(game, "Bram")


@pytest.mark.parametrize("role", [None, "builder", "gm", "admin"])
def test_only_a_game_master_or_an_admin_has_the_tools(game, role):
    ada = person(game.world(TABLE), role=role)
    for line in ("@track", "@track make here clock Bell", "@narrate Boo.", "@roll ada nothing"):
        assert ("Only staff" in ada.types(line)) is (role not in ("gm", "admin"))


@pytest.mark.parametrize("whom", ["ada", "party:ada", "here", "world"])
def test_any_kind_is_made_marked_cleared_and_deleted_for_anyone(game, table, whom):
    gwen, ada, bram = table
    band(ada, bram)
    omens = {kind: f"Omen of {kind.title()}" for kind in TrackKind if not kind.ranked}
    there, back = {TrackKind.RECOVERY: "clear"}, {TrackKind.RECOVERY: "mark"}
    for kind, omen in omens.items():
        gwen.types(f"@track make {whom} {kind} 7 {omen}")
        assert omen in ada.news()
        assert (omen in bram.news()) is (whom != "ada")
        gwen.types(f"@track {there.get(kind, 'mark')} {whom} {omen} 3")
    game.restart()
    for kind, omen in omens.items():
        gwen.types(f"@track {back.get(kind, 'clear')} {whom} {omen} by 1")
        assert f"{5 if kind.empties else 2} of 7" in ada.types(f"tracks {omen}")
        assert omen in gwen.types(f"@track list {whom}")
        gwen.types(f"@track delete {whom} {omen}")
    assert "Omen" not in ada.types("tracks", "look", "sheet") + bram.types("tracks")


@pytest.mark.parametrize("whom", ["ada", "party:bram", "here", "world"])
def test_a_ranked_track_made_on_the_spot_can_be_fulfilled(table, whom):
    gwen, ada, bram = table
    band(ada, bram)
    for rank in TrackRank:
        gwen.types(f"@track make {whom} {rank} Find the Heir", f"@track mark {whom} heir 40")
        assert "8 of 10" in fulfills(ada, MISS)
        gwen.types(f"@track mark {whom} heir")
        assert "won outright" in fulfills(ada, STRONG_HIT)
        assert "You are on no quest" in bram.types("fulfill")
        gwen.types(f"@track delete {whom} heir")


def test_defined_tracks_are_begun_for_their_proper_owners(table):
    gwen, ada, _ = table
    assert "room:test:hall" in gwen.types("@track make ada fire")
    assert "for 'world'" in gwen.types("@track make here cult")
    assert "begun already" in gwen.types("@track make world cult")
    gwen.types("@track make room:test:hall fire", "@track mark room:test:hall test:fire")
    assert "The Fire [■□□□] 1 of 4" in ada.types("north")
    for _ in range(2):
        gwen.types("@track make ada task", "@track mark ada task 3")
        fulfills(ada, STRONG_HIT)
        gwen.types("@track delete ada task")
    gwen.types("@track mark world cult")
    assert (count(ada, "coin"), count(gwen, "gem")) == (1, 0)


def test_a_finished_track_is_opened_again_by_clearing_it(game, table):
    gwen, ada, _ = table
    assert "is finished" in gwen.types("@track mark world cult 5", "@track mark world cult")
    gwen.types("@track clear world cult 1")
    game.wait(120)
    assert "1 of 2" in ada.types("tracks cult")
    assert "0 of 2" in gwen.types("@track clear world cult")


@pytest.mark.parametrize("whom", ["ada", "party:ada", "here", "world"])
@pytest.mark.parametrize("what", ["hidden danger Zircon", "hidden troublesome Zircon"])
def test_a_hidden_track_reaches_no_player_by_any_route(game, table, whom, what):
    gwen, ada, bram = table
    band(ada, bram)
    gwen.types(f"@track make {whom} {what}")
    bram.types("quit")
    gwen.types(f"@track mark {whom} zircon 3")
    tries(gwen, "@roll ada lore 1 for zircon", GOOD)
    bram.logs_in()
    game.restart()
    for line in ("look", "sheet", "tracks", "tracks world", "tracks z", "share", "regroup"):
        ada.types(line, "fulfill", "fulfill now", "abandon", "accept", "look at me")
    assert "Zircon" not in ada.screen + bram.screen + gwen.types("tracks", "look")
    assert "hidden" in gwen.types("@track")
    gwen.types(f"@track show {whom} zircon")
    assert "Zircon" in ada.types("tracks")
    gwen.types(f"@track hide {whom} zircon", f"@track delete {whom} zircon")
    assert not ada.news()


def test_a_track_that_was_hidden_stays_so_when_it_resets(game, table):
    gwen, ada, _ = table
    gwen.types("@track hide world cult", "@track mark world cult 2")
    game.wait(60)
    ada.types("tracks")
    assert "Cult" not in ada.screen


def test_a_bad_number_is_refused_and_changes_nothing(table):
    gwen, ada, _ = table
    gwen.types("@track make here clock Bell")
    ada.news()
    for typed in ("0", "-1", "1001", "1.5", "1e9", "9" * 3000, "٣", "1_0", "+-1"):
        for verb in ("mark", "clear"):
            refusal = gwen.types(f"@track {verb} here bell {typed}")
            assert "whole number" in refusal or "No track" in refusal, typed
        if typed != "+-1":
            assert "whole number" in gwen.types(f"@track make here danger {typed} Omen"), typed
        if typed not in ("0", "-1", "+-1"):
            assert "whole number" in gwen.types(f"@roll ada lore {typed}"), typed
    assert not ada.news()


MISTAKES = {
    "@track make nobody clock Bell": "Nobody called",
    "@track make room:void clock Bell": "no room",
    "@track make party:ada clock Bell": "Ada is in no party",
    "@track make here bell": "Give a rank",
    "@track make here hidden": "Give a rank",
    "@track make here clock 4": "Give it a name",
    "@track make here clock " + "x" * 121: "Give it a name",
    "@track mark here bell": "No track there",
    "@track mark here": "Say whose track and which",
    "@roll world lore": "a player, a party or a room",
    "@roll ada juggling": "no skill",
    "@narrate adda = A secret.": "Nobody called",
}


def test_a_mistake_is_named(table):
    gwen, ada, _ = table
    for line, refusal in MISTAKES.items():
        assert refusal in gwen.types(line), line
    assert not ada.news()


def test_a_called_roll_is_the_players_to_press_and_can_move_a_track(game, table):
    gwen, ada, _ = table
    cass = person(game, "Cass", lore=60)
    gwen.types("@track make here progress 6 Riddle")
    told = tries(gwen, "@roll here lore 1 for riddle", GOOD, GOOD, GOOD)
    assert "Ada, Lore: 3 SP against difficulty 1: a Success." in told
    assert "Cass cannot roll just now." in gwen.types("@roll cass lore")
    game.restart()
    tries(cass, "press", GOOD)
    cass.types("hold")
    assert "Cass, Lore: 6 SP against difficulty 1: a Strong Success." in gwen.news()
    assert "4 of 6" in ada.types("tracks riddle")


def test_narration_reaches_whom_it_is_meant_for_as_plain_text(table):
    gwen, ada, bram = table
    gwen.types("@narrate The {actor} groans; `look` out.")
    assert ada.news() == bram.news() == "The {actor} groans; `look` out."
    assert "To Ada: Psst." in gwen.types("@narrate ada = Psst.")
    assert (ada.news(), bram.news()) == ("Psst.", "")
    bram.types("north")
    gwen.types("@narrate world = Bells.")
    assert bram.news() == "Bells."


def test_each_use_is_logged_on_one_line_once_it_is_stored(game, table, caplog):
    gwen, ada, _ = table
    caplog.set_level(logging.INFO, "emberhold.staff")
    ada.types("@narrate Boo.", "look")
    gwen.types("@track mark here nothing", "@narrate %s a\u2028b")
    game.fail_commits(CommitFailed)
    assert "cannot save" in gwen.types("@track make here clock Bell")
    (entry,) = [each.getMessage() for each in caplog.records if each.name == "emberhold.staff"]
    assert entry.startswith("Gwen in test:yard: '@narrate %s a")
    assert entry.isprintable()
    caplog.clear()
