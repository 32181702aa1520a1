"""The world's own tracks: they move on wall time, and cost nothing while they do not."""

import pytest

from emberhold.game.ledger import WORLD
from emberhold.game.tracks.track import Track
from tests.story.play import GOOD, ROOMS, person, tries

HOUR, DAY = 3600, 86400

CULT = """
start: square
rooms:
  square:
    name: Square
    description: A quiet square.
    variants: {if: {track: cult, at_least: 4}, add: Ash is on every brow.}
    exits:
      down: {to: crypt, if: {track: cult, at_least: 6}}
    npcs: {npc: preacher, if: {track: cult, at_least: 2}}
  crypt: {name: Crypt, description: Bones.}
npcs: {preacher: {name: preacher}}
attempts:
  heckle: {verb: heckle, npc: preacher, skill: lore, difficulty: 1}
tracks:
  cult:
    name: The Cult
    kind: faction
    faction: the Grey Brothers
    every: 6h
    reset: 12h
    moves: {attempt: heckle, repeat: true}
    steps:
      2: {announce: A preacher has come.}
      4: [{announce: People wear ash.}, {mark: tally}]
      8: [{announce: The cult has won.}, {mark: winter}]
    afterwards: {announce: The cult has scattered.}
  winter:
    name: The Winter
    kind: doom
    every: 10d
    reset: 1d
    steps:
      1: {announce: The geese have gone.}
      6: [{announce: All is ice.}, {reset: cult}]
  tally: {name: Secret Tally, kind: progress, owner: world, size: 1000, hidden: true}
  tithes: {name: Tithes, kind: progress, owner: world, size: 1000, hidden: true}
triggers:
  tithe: {when: {every: 1d}, unless: {done: cult}, do: {mark: tithes}}
"""


def standing(game):
    world = game.host.world
    return {
        track.name: (track.value, track.done, track.reached, tick.at if tick else None)
        for track in world.held(Track, WORLD)
        for tick in [world.deadline(track.id, "tick") or world.deadline(track.id, "reset")]
    }


def test_a_plan_goes_on_with_nobody_playing_and_changes_the_world(game):
    game.world(CULT)
    ada = person(game)
    assert "preacher" not in ada.types("look", "quit")
    game.wait(13 * HOUR)
    game.restart(down_for=24 * HOUR)
    view, _, news = ada.logs_in().partition("While you were away:")
    assert "Ash is on every brow." in view
    assert "Exits: down." in view
    assert "A preacher is here." in view
    assert news.split("\n  ")[1:] == [
        "A preacher has come.",
        "People wear ash.",
        "The Cult has moved to [■■■■■■□□] 6 of 8.",
    ]
    game.wait(1)
    ada.types("quit")
    assert "While you were away" not in ada.logs_in()
    detail = ada.types("tracks cult")
    assert "the Grey Brothers" in detail
    assert "It moves on in 5 hours." in detail


def test_players_push_a_faction_back_and_no_step_happens_twice(game):
    game.world(CULT)
    ada = person(game)
    game.wait(25 * HOUR)
    assert "3 of 8 (-1)" in tries(ada, "heckle preacher", GOOD)
    assert "Ash" not in ada.types("look")
    game.restart()
    game.wait(6 * HOUR)
    assert "Ash is on every brow." in ada.types("look")
    assert ada.screen.count("People wear ash.") == 1
    assert standing(game)["Secret Tally"][0] == 1


@pytest.mark.parametrize("days", [0.3, 2.1, 2.6, 11, 70])
def test_an_outage_of_any_length_leaves_the_world_as_if_it_had_run(game, twin, days):
    twin.world(CULT).wait(days * DAY)
    game.world(CULT)
    game.restart(down_for=days * DAY / 3)
    game.restart(down_for=days * DAY * 2 / 3)
    assert standing(game) == standing(twin)


def test_one_who_was_playing_when_the_server_fell_is_told_too(game):
    game.world(CULT)
    ada = person(game)
    game.restart(down_for=49 * HOUR)
    news = ada.news()
    assert news.index("The cult has won.") < news.index("The geese have gone.")
    assert "The Winter has moved to [■□□□□□] 1 of 6." in news
    assert "Secret" not in ada.screen


def test_a_clock_is_ticked_by_events(game):
    game.world(
        ROOMS + "tracks: {bell: {name: Bell, kind: clock, moves: {enter: hall, repeat: true}}}"
    )
    ada = person(game)
    assert "Bell [■■□□] 2 of 4" in ada.types("n", "s", "n")
    ada.types("set reader on")
    assert "Bell (clock) 2 of 4" in ada.types("tracks")


def test_a_track_follows_changes_to_its_definition(game):
    def define(fields):
        game.world(ROOMS + f"tracks: {{plot: {{name: Plot, {fields}}}}}")

    define("kind: faction, every: 1h")
    game.wait(5 * HOUR)
    define("kind: faction, size: 4, every: 1m, steps: {4: {announce: Done.}}")
    ada = person(game)
    game.wait(60)
    assert "Done." in ada.news()
    define("kind: faction, size: 4, reset: 1m")
    game.wait(60)
    assert standing(game)["Plot"][:2] == (0, False)
    define("kind: countdown, owner: world")
    assert standing(game)["Plot"][:2] == (4, False)
    define("kind: countdown, owner: character")
    assert not standing(game)


def test_a_hidden_track_stays_hidden_when_its_definition_goes(game):
    game.world(CULT)
    game.wait(2 * DAY)
    game.world(ROOMS)
    assert "Secret" not in person(game).types("tracks", "tracks world", "tracks tally")


def test_a_thousand_idle_tracks_are_never_looked_at(game, monkeypatch):
    tracks = "".join(f"  t{n}: {{name: Plot {n}, kind: faction, every: 9d}}\n" for n in range(1000))
    game.world(f"{ROOMS}tracks:\n{tracks}")
    ada = person(game)
    looked_at = set()

    def noting(track, name):
        looked_at.add(id(track))
        return object.__getattribute__(track, name)

    with monkeypatch.context() as patch:
        patch.setattr(Track, "__getattribute__", noting, raising=False)
        game.wait(DAY)
        ada.types("look", "north", "say hello", "sheet")
        assert not looked_at
        ada.types("tracks", "fulfill", "quit")
        ada.logs_in()
    assert len(looked_at) <= 20
    assert "Plot 999 (faction)" in ada.types("tracks plot 999")
