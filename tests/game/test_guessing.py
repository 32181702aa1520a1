"""Lines that a newcomer types, and that no command's pattern takes."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from emberhold.rules.terms import Tier
from tests.scenario import CRITICAL, SUCCESS

QUAY = """
start: quay
rooms:
  quay:
    name: Quay
    description: A stream runs past a heap of slag, and a warehouse stands to the east.
    details: {stream water: Cold and brown., slag: Still warm.}
    exits:
      barge: saltby
      chain: {to: saltby, oneway: true}
      east: saltby
      grating: {to: saltby, oneway: true, hidden: true}
    items: [furnace, bucket, chest]
    patches: [reed]
    npcs: [tollman]
  saltby: {name: Saltby, description: Salt.}
  cell: {name: Cell, description: Bars.}
  yard: {name: Yard, description: Mud., npcs: [bailiff, hound]}
items:
  furnace: {name: furnace, fixed: true}
  chest: {name: chest, fixed: true, lock: crude}
  reed: {name: bundle of reeds}
  bucket: {name: bucket}
  root: {name: roseroot, remedy: {stamina: 5}}
  ore: {name: lump of ore}
  bar: {name: iron bar}
  thaw: {name: the Thaw}
npcs:
  tollman:
    name: tollman
    topics:
      toll: {say: Two coins., do: {charge: 2}}
      ewes, sheep: Not mine.
      ford: &ford There is none.
      crossing: *ford
  bailiff: {name: bailiff, temper: fierce, prowess: 20, allies: hound}
  hound: {name: hound, temper: fierce, prowess: 20}
recipes:
  bar: {skill: smithing, makes: bar, materials: [ore], station: furnace}
attempts:
  winch: {verb: [heave, pull], target: winch, in: quay, skill: athletics}
  well: {verb: draw, target: well, in: quay, skill: athletics}
  crates: {verb: search, target: crates, in: quay, skill: athletics}
  cleft: {verb: descend, target: cleft, in: quay, skill: athletics}
  secret: {verb: twist, target: bollard, in: quay, skill: athletics, hidden: true}
  elsewhere: {verb: [haul, tug], target: net, in: saltby, skill: athletics}
triggers:
  arrest: {when: {beaten: any}, do: [{tell: Hands seize you.}, {move: cell}]}
quests:
  skep: {name: The Ninth Skep, rank: troublesome, offered_by: quay}
"""


@pytest.fixture
def ada(game):
    return game.world(QUAY).player("Ada", carrying=["root", "ore", "lockpick", ("thaw", Tier.FINE)])


def test_what_is_harmless_is_done_and_the_rest_is_suggested(game, ada):
    answers = {
        "search slag": "Still warm.",
        "look under the slag": "Still warm.",
        "stir slag": "nothing to be done that way with the slag. You could 'look slag'.",
        "swallow roseroot": "You have no need of it.",
        "use lockpick": "is used by itself",
        "roast bread": "'recipes' lists what can be made here",
        "punch tollman": "To fight, 'attack tollman'.",
        "hail tollman": "You could 'ask' about toll, ewes or ford.",
        "help tollman": "'talk to tollman'",
        "ask tollman about the lost sheep": "Not mine.",
        "hammer ore": "You could 'craft iron bar'.",
        "heave the rusty winch round": "You could 'heave winch'.",
        "turn winch": "You could 'heave winch'.",
        "climb down cleft": "You could 'descend cleft'.",
        "turn bollard": 'There is no command "turn"',
        "tug rope": "nothing like that to tug",
        "steal bucket": "You pick up a bucket.",
        "go to market": "'places' lists those further off",
        "where am i?": "Exits:",
        "what now?": "Next, type 'accept ninth skep'.",
        "accept ninth skep": "You take on The Ninth Skep",
        "crawl through grating": 'There is no command "crawl"',
        "lok slag": "did you mean",
        "tell tollman about sheep": "Not mine.",
        "tollman, hello": "You could 'ask' about",
        "where is the tollman?": "A tollman.",
        "smash the chest": "You could 'pick chest' or 'unlock chest'.",
        "finish quest": "The goal comes within reach at",
        "south-west": "You cannot go southwest",
        "what do I have?": "You are carrying",
        "what is the bucket for": "A bucket.",
        "how do I pick a lock": "help lockpicking",
        "use roseroot on my left arm": "You have no need of it.",
        "pick mushrooms": "You could 'gather reeds'.",
        "enter the warehouse": "For that way, type 'east'.",
        "peek east": "Saltby",
        "wimpy 5": "'flee' or 'yield'",
        "help dropping": "Type 'drop",
        "save": "saved as you go",
        "inventory": "the Thaw (fine)",
    }

    seen = {line: ada.types(line) for line in answers}

    assert {line: seen[line] for line in answers if answers[line] not in seen[line]} == {}
    assert ada.character.holder == "test:quay"


@pytest.mark.parametrize(
    "line",
    ["board barge", "ride the barge", "slide down chain", "i want to go east, please", "East!"],
)
def test_any_verb_of_going_takes_an_exit(ada, line):
    assert ada.types(line).startswith("Saltby")


@pytest.mark.parametrize(
    ("line", "skill"),
    [
        ("draw from well", "Athletics"),
        ("descend", "Athletics"),
        ("use lockpick on chest", "Lockpicking"),
        ("pluck reeds", "Herbalism"),
        ("search", "Awareness"),
    ],
)
def test_the_attempt_that_was_meant_is_begun(game, ada, line, skill):
    game.dice.will_roll(SUCCESS)

    assert skill in ada.types(line)


def test_a_trigger_on_defeat_fires_once_and_may_take_the_place_of_shelter(game):
    ada = game.world(QUAY).player("Ada", at="yard")
    game.dice.seed(1)

    seen = ada.types("attack bailiff", "yield")

    assert seen.count("Hands seize you.") == 1
    assert "Cell" in seen
    assert "shelter" not in seen
    assert "Quay" not in seen


WORDS = "use drink search smelt ride spar go where look tollman slag barge ore the from 2 , {x} `"


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=4))
def test_any_words_get_an_answer(game, ada, typed):
    game.dice.seed(1)

    answer = ada.types(" ".join(typed))

    assert answer
    assert "went wrong" not in answer


def test_plain_words_answer_the_prompt_and_an_offer(game):
    ada = game.world(QUAY).player("Ada", athletics=60)
    assert "You take on" in ada.types("yes I'll help")
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("heave winch")

    assert "Stage 2 of 3" in ada.types("keep going")
    assert "against difficulty" in ada.types("enough")


RISKS = """
start: hall
rooms:
  hall:
    name: Hall
    description: Stone.
    details: {altar: Bare.}
    exits:
      north: {to: store, door: iron door, lock: crude}
      up: store
      down: {to: store, oneway: true}
      boat: {to: store, oneway: true}
    npcs: [porter]
  store: {name: Lamp Store, description: Dust.}
items:
  medal: {name: medal}
  wire: {name: iron probe, tool: lockpicking}
  sword: {name: sword}
npcs:
  porter: {name: porter, topics: {toll: {say: Pay up., do: {charge: 2}}}}
recipes:
  sword: {skill: smithing, makes: sword, materials: [medal]}
attempts:
  blue: {verb: cut, target: blue cord, in: hall, skill: athletics}
quests:
  debt: {name: The Debt, rank: troublesome, offered_by: hall, accepted: {charge: 5}}
"""


def test_no_guess_spends_speaks_or_walks_unasked(game):
    ada = game.world(RISKS).player("Ada", carrying=["medal", "wire"])
    bram = game.player("Bram")
    ada.types("up", "down")
    bram.news()
    lines = (
        "can i drop all?|can i quit|quit?|up?|i shout a lot|i drop all|can i attack porter|yes|"
        "ok bye|ill pass|drop my chest|use my arm|prepare sword|twist medal|cut red cord|"
        "unlock iron door|move boat|take boat|duck down|return lamp|walk up to the altar|"
        "connect ada hunter2pw|create Ada hunter2pw|create Cora hunter2pw|"
        "con ada hunter2pw|can i password hunter2pw"
    )

    for line in lines.split("|"):
        before = ada.types("i")
        answer = ada.types(line)
        assert (line, bram.news(), ada.types("i")) == (line, "", before)
        assert not any(secret in answer for secret in ("hunter2", "You take on")), line


def test_no_guess_gives_away_one_who_hides(game):
    ada = game.world(RISKS).player("Ada", stealth=24)
    game.dice.will_roll(CRITICAL, 97)
    game.dice.seed(1)
    ada.types("hide")
    assert ada.character.cover

    for line in ("listen to porter", "porter", "thanks", "tell porter about toll", "jump down"):
        answer = ada.types(line)
        assert "You could 'ask'" not in answer and "Pay up" not in answer
        assert ada.character.cover and ada.character.holder == "test:hall", line


def test_polite_speech_keeps_its_words(ada):
    assert ada.types("please say Hello, Bram!") == 'You say, "Hello, Bram!"'
