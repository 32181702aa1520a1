"""The data that goes to clients beside the text."""

import random

import pytest

from emberhold.app import feeds
from emberhold.game.readouts.things import MOST_LISTED
from emberhold.net.messages import Data, Entered, Feed
from emberhold.net.msdp import VARIABLES, Msdp
from tests.clients.data import asks, every, fed, latest
from tests.combat.worlds import WILDS
from tests.game.worlds import MILL
from tests.reload.mill import reload
from tests.scenario import FAILURE, SUCCESS

ERRAND = """
start: green
rooms:
  green:
    name: Green
    description: Grass.
    items: [stone]
    exits:
      east: lane
      north: {to: bower, if: {carrying: stone}}
      west: {to: glade, if: {chance: 50}}
  lane: {name: Lane, description: Mud.}
  bower: {name: Bower, description: Leaves.}
  glade: {name: Glade, description: Ferns.}
items:
  stone: {name: stone}
tracks:
  unease: {name: Unease, kind: danger, rooms: [green], moves: [{take: stone, by: 1}]}
  plot: {name: The Plot, kind: danger, rooms: [green], hidden: true, moves: [{take: stone, by: 1}]}
"""


@pytest.fixture
def ada(game):
    return asks(game.world(MILL).player("Ada", lockpicking=60, carrying=["lockpick", "torch"]))


def names(listing):
    return [each["name"] for each in listing["items"]]


def test_a_client_that_asks_for_nothing_costs_nothing(game, monkeypatch):
    bram = game.world(MILL).player("Bram")
    monkeypatch.setattr(feeds, "outdated", None)
    monkeypatch.setattr(feeds, "reading", None)
    bram.types("get stone", "east", "say hello")
    assert not [each for each in bram.messages if isinstance(each, Data)]
    assert Entered(bram.connection, bram.character.id) in bram.messages


def test_all_is_sent_at_first_and_then_only_what_changes(ada):
    assert {each.feed for each in ada.messages if isinstance(each, Data)} == set(feeds.READOUTS)
    assert fed(ada, "look", "inventory", "nonsense") == []
    assert fed(ada, "get bucket") == [Feed.VITALS, Feed.CARRIED, Feed.NEARBY]
    assert "a wooden bucket" in names(latest(ada, Feed.CARRIED))
    assert "a wooden bucket" not in names(latest(ada, Feed.NEARBY))


def test_only_what_is_asked_for_is_sent_and_asking_again_sends_it_afresh(ada):
    asks(ada, Feed.ROOM)
    assert fed(ada, "get stone", "east") == [Feed.ROOM]
    count = len(every(ada, Feed.NAME))
    asks(ada, Feed.ROOM, Feed.NAME)
    assert len(every(ada, Feed.NAME)) == count + 1


def test_rooms_keep_their_numbers_and_hidden_exits_stay_hidden(game, ada):
    yard = latest(ada, Feed.ROOM)
    assert (yard["name"], yard["area"], yard["doors"]) == (
        "Mill Yard",
        "The Old Mill",
        {"n": "locked"},
    )
    ada.types("east")
    bank = latest(ada, Feed.ROOM)
    assert (bank["num"], bank["exits"]) == (yard["exits"]["e"], {"w": yard["num"]})
    assert {"name": "wall", "command": "climb wall"} in bank["ways"]
    game.world(MILL + "\n", aaa="rooms: {first: {name: First, description: New.}}")
    bram = asks(game.player("Bram"))
    assert latest(bram, Feed.ROOM)["num"] == yard["num"]
    cara = asks(game.player("Cara", at="loft"))
    assert "chute" not in str([latest(cara, each) for each in (Feed.ROOM, Feed.MAP)])


def test_the_map_names_only_rooms_that_have_been_visited(ada):
    assert [room["name"] for room in latest(ada, Feed.MAP)["rooms"]] == ["Mill Yard"]
    ada.types("east")
    rooms = latest(ada, Feed.MAP)["rooms"]
    assert [(r["name"], r["x"], r["y"]) for r in rooms] == [
        ("River Bank", 0, 0),
        ("Mill Yard", -1, 0),
    ]
    assert {"name": "north", "to": None, "door": True} in rooms[1]["exits"]


def test_the_dark_hides_things_and_names_until_there_is_light(game, ada):
    bram = game.player("Bram", at="cellar", carrying=["torch"])
    ada.types("down")
    bram.types("say Ada, is Bram here?")
    assert names(latest(ada, Feed.NEARBY)) == []
    assert latest(ada, Feed.TALK)["talker"] == "Someone"
    game.dice.will_roll(8)
    bram.types("light torch")
    assert names(latest(ada, Feed.NEARBY)) == ["a wooden bucket"]
    bram.types("up")
    assert names(latest(ada, Feed.NEARBY)) == []


def test_the_attempt_has_the_odds_of_the_prompt(game, ada):
    game.dice.will_roll(SUCCESS)
    text = ada.types("pick chest")
    attempt = latest(ada, Feed.ATTEMPT)
    assert (attempt["skill"], attempt["points"], attempt["asking"]) == ("Lockpicking", 3, True)
    assert [each["roll"] for each in attempt["rolls"]] == [SUCCESS]
    assert sum(each["chance"] for each in attempt["press"]) == pytest.approx(1)
    for each in attempt["press"]:
        assert f"{each['chance']:.0%} {each['outcome']}" in text
    assert f"Hold now and {attempt['hold'][0]['outcome']}" in text
    assert attempt["ends"] == game.clock.seconds() + attempt["wait"]
    game.wait(attempt["wait"])
    assert latest(ada, Feed.ATTEMPT) == {}


def test_stamina_is_seen_to_come_back_and_then_nothing_is_left_running(game, ada):
    game.dice.will_roll(FAILURE)
    ada.types("pick chest", "hold")
    ada.messages.clear()
    game.wait(3600)
    readings = [each["mv"] for each in every(ada, Feed.VITALS)]
    assert readings == sorted(set(readings))
    assert readings[-1] == ada.character.full_stamina
    assert not [call for call in game.clock.calls if call.getTime() < game.clock.seconds() + 10]


def test_tracks_and_conditional_exits_follow_play_and_roll_no_dice(game):
    game.world(ERRAND)
    game.dice.seed(1)
    ada, bram = game.player("Ada"), game.player("Bram")
    game.dice.seeded = False
    asks(ada)
    asks(bram)
    assert list(latest(ada, Feed.ROOM)["exits"]) == ["e"]
    ada.types("get stone")
    assert list(latest(ada, Feed.ROOM)["exits"]) == ["e", "n"]
    assert len(latest(ada, Feed.MAP)["rooms"][0]["exits"]) == 2
    tracks = latest(bram, Feed.TRACKS)["tracks"]
    assert [(t["name"], t["scope"], t["value"]) for t in tracks] == [("Unease", "here", 1)]


@pytest.mark.parametrize(
    ("line", "channel", "heard"),
    [
        ("say hi", "say", 'Bram says, "hi"'),
        ("tell ada hi", "tell", 'Bram tells you, "hi"'),
        ("whisper ada hi", "whisper", 'Bram whispers to you, "hi"'),
        ("shout hi", "shout", 'Bram shouts, "hi"'),
        ("newbie hi", "newbie", "[newbie] Bram: hi"),
    ],
)
def test_talk_is_copied_to_those_who_hear_it(game, ada, line, channel, heard):
    bram, cara = asks(game.player("Bram")), asks(game.player("Cara"))
    cara.types("ignore bram")
    bram.types(line)
    assert every(ada, Feed.TALK) == [{"channel": channel, "talker": "Bram", "text": heard}]
    assert [each["talker"] for each in every(bram, Feed.TALK)] == ["Bram"]
    assert every(cara, Feed.TALK) == []


def test_a_reload_is_seen_without_a_word(game, ada):
    (game.folder / "world/test.yaml").write_text(MILL.replace("Mill Yard", "Cobbled Yard"))
    assert reload(game).ok
    assert latest(ada, Feed.ROOM)["name"] == "Cobbled Yard"


def test_every_msdp_variable_can_be_made_from_the_feeds(game):
    game.dice.seed(1)
    ada = asks(game.world(WILDS).player("Ada", at="glade", carrying=["sword"]))
    ada.types("attack thug")
    msdp = Msdp({each.feed: each.body for each in ada.messages if isinstance(each, Data)})
    answers = msdp.hear("\2".join(["\1SEND", *VARIABLES]).encode())
    assert len(answers) == len(VARIABLES)
    assert {"\1OPPONENT_NAME\2the thug", "\1ROOM_NAME\2Glade"} <= set(answers)


def test_a_long_list_is_cut_and_counted(game):
    ada = asks(game.world(MILL).player("Ada", carrying=["ring"] * (MOST_LISTED + 7)))
    carried = latest(ada, Feed.CARRIED)
    assert (len(carried["items"]), carried["more"]) == (MOST_LISTED, 7)


def test_a_crowd_is_all_told_in_the_end(game, ada, monkeypatch):
    """Together in the light, and one by one in the dark."""
    monkeypatch.setattr(feeds, "MOST_AT_ONCE", 2)
    monkeypatch.setattr(feeds, "SOME", 2)
    crowd = [asks(game.player(f"On{letter}")) for letter in "abcde"]
    ada.types("get bucket")
    assert not any("a wooden bucket" in names(latest(each, Feed.NEARBY)) for each in crowd)
    for each in (*crowd, ada):
        each.types("down")
    assert {latest(each, Feed.ROOM)["name"] for each in (*crowd, ada)} == {"Cellar"}


def test_a_readout_that_fails_does_not_cost_the_text(ada, monkeypatch, caplog):
    monkeypatch.setitem(feeds.READOUTS, Feed.ROOM, None)
    assert "River Bank" in ada.types("east")
    assert "Room.Info could not be read" in caplog.text
    caplog.clear()


PLAY = [
    *("north", "south", "east", "west", "down", "up", "attack thug", "attack wolf", "attack"),
    *("bold", "guarded", "parry", "flee", "yield", "press", "hold", "set fighting ask", "rest"),
    *("get all", "drop sword", "wield sword", "light torch", "drop torch", "pick gate", "hide"),
    *("gather comfrey", "climb birch", "search", "duel ada", "consent", "give torch to bram"),
]


@pytest.mark.parametrize("seed", range(2))
def test_what_was_last_sent_is_how_things_stand_and_asking_changes_nothing(game, twin, seed):
    games = game, twin
    kit = {"carrying": ["sword", "torch", "lockpick"], "lockpicking": 60, "climbing": 60}
    for each in games:
        each.dice.seed(seed)
        each.world(WILDS)
    ada, bram, *twins = (each.player(name, **kit) for each in games for name in ("Ada", "Bram"))
    asks(ada)
    asks(bram)
    chance = random.Random(seed)
    for _ in range(120):
        who, line, wait = chance.randrange(2), chance.choice(PLAY), chance.choice((0, 0, 4))
        player = (ada, bram)[who]
        assert player.types(line) == twins[who].types(line)
        kept = {feed: latest(player, feed) for feed in feeds.READOUTS}
        asks(asks(player, Feed.TALK))
        assert kept == {feed: latest(player, feed) for feed in feeds.READOUTS}, line
        for each in games:
            each.wait(wait)
    fights = [each for player in (ada, bram) for each in every(player, Feed.FIGHT) if each]
    assert any(foe["target"] and foe["health"] for each in fights for foe in each["foes"])
