import random

import pytest

from emberhold.game import amounts
from emberhold.game.items import Item
from emberhold.game.parser import VERBS
from emberhold.rules.terms import Tier
from tests.game.worlds import MILL
from tests.scenario import SUCCESS


@pytest.fixture
def keys(mill):
    return mill.player("Ada", carrying=["mill-key", "brass-key"])


@pytest.mark.parametrize(
    ("line", "taken"),
    [
        ("GET BUCKET", "a wooden bucket"),
        ("  take   the Wooden   bucket. ", "a wooden bucket"),
        ("pick up wood buck", "a wooden bucket"),
        ("pick the bucket up", "a wooden bucket"),
        ("look at bucket; get it", "a wooden bucket"),
        ("get a stone", "a stone"),
        ("get 2.stone", "a stone"),
        ("get the third stone", "a stone"),
        ("get 2 stones", "two stones"),
        ("get two stones", "two stones"),
        ("get all.stone", "three stones"),
        ("get all of the stones", "three stones"),
        ("get all", "a wooden bucket and three stones"),
        ("get bucket and 2 stones", "a wooden bucket and two stones"),
        ("get stone, stone, bucket", "a stone and a wooden bucket"),
    ],
)
def test_ways_to_name_things(ada, line, taken):
    assert ada.types(line).splitlines()[-1] == f"You pick up {taken}."


def test_all_but(game, mill):
    ada = game.player("Ada", carrying=["satchel", "ring", "stone", "stone", "rope", "torch"])
    ada.types("put ring in satchel", "put stone in satchel")
    assert 'no "rign"' in ada.types("drop all but rign")
    assert ada.types("drop all but ring and torch") == "You drop a stone and a coil of rope."


def test_prepositions_can_be_left_out(ada):
    assert "in the wooden bucket" in ada.types(
        "get 2 stones", "put stones bucket", "put stone bucket"
    )
    assert ada.types("get all bucket") == "You pick up two stones from the wooden bucket."
    assert "a lockpick from the wooden" in ada.types("put pick bucket", "get pick bucket")


def test_using_a_key_or_a_pick_on_a_lock(game, mill):
    ada = game.player("Ada", lockpicking=60, carrying=["mill-key", "lockpick"])
    assert "You unlock the oak door" in ada.types("use key on door")
    assert "not the key" in ada.types("use key on chest")
    game.dice.will_roll(SUCCESS)
    assert "Stage 1 of 3" in ada.types("use lockpick on chest")


def test_a_name_with_and_in_it_is_no_list(game):
    game.world(MILL + "  mortar: {name: mortar and pestle}\n  pestle: {name: pestle}\n")
    ada = game.player("Ada", carrying=["pestle", "mortar"])
    assert ada.types("drop the mortar and pestle") == "You drop a mortar and pestle."


def test_it_and_them_mean_what_the_last_command_named(game, ada):
    assert "You drop two stones" in ada.types("get 2 stones", "drop them")
    assert "You put a lockpick in the wooden bucket" in ada.types("x bucket", "put lockpick in it")
    game.dice.will_roll(SUCCESS)
    assert "into the oak chest" in ada.types("get lockpick", "open chest", "pick it")


@pytest.mark.parametrize(
    "amount", ["0", "-1", "1.5", "4", "1e9", "9" * 3000, "zero", "+0", "0.", "4.", "9" * 50 + "."]
)
def test_a_bad_amount_takes_nothing(ada, amount):
    reply = ada.types(f"get {amount}{'' if amount.endswith('.') else ' '}stone")
    assert len(reply) < 100
    assert "stone" not in ada.types("i")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("7", 7), ("+7", 7), ("-7", -7), ("1,000", 1000), ("0" * 5000 + "7", 7)]
    + [(bad, None) for bad in ("", "-", "1.5", "1e3", "1_0", "\u0663", "9" * 10, "7\n")],
    ids=lambda each: str(each)[:8],
)
def test_whole_numbers(typed, meant):
    assert amounts.whole(typed) == meant


def test_prefixes(ada):
    assert "You are carrying" in ada.types("inve")
    assert "Do you mean" in ada.types("cl")
    assert "quit" in ada.types("qui")
    assert ada.connected


def test_no_prefix_reaches_a_verb_that_must_be_spelt_out(game, ada):
    costly = [verb for verb, forms in VERBS.items() if forms[0].command.spelt_out]
    for prefix in {verb[:-1] for verb in costly} - set(VERBS):
        ada.types(prefix)
        assert (ada.connected, ada.prompt) == (True, "> ")


def test_mistakes_get_one_helpful_sentence(ada):
    assert "did you mean 'north'" in ada.types("nroth")
    assert "did you mean 'inventory'" in ada.types("invnetory")
    assert "'help' lists the commands" in ada.types("xyzzy")
    assert ada.types("get moon") == 'You see no "moon" here.'
    assert ada.types("drop") == "Try 'drop <things>'."


@pytest.mark.parametrize("answer", ["2", "brass", "the brass one", "BRASS KEY", "drop 2.key"])
def test_an_ambiguity_can_be_typed_back(keys, answer):
    assert "'1' for the iron key or '2' for the brass key" in keys.types("drop key")
    assert keys.types(answer) == "You drop a brass key."


def test_a_question_can_be_ignored(keys):
    keys.types("drop key", "look")
    assert "no command" in keys.types("2")


def test_an_answer_goes_where_the_doubt_was(game, mill):
    ada = game.player("Ada", carrying=["satchel", "bucket", ("bucket", Tier.FINE), "brass-key"])
    assert "in the fine wooden bucket" in ada.types("east", "put brass in b", "fine")


@pytest.mark.parametrize("line", ["pick, press", "pick always press", "pick lock, press"])
def test_an_answer_keeps_the_order(game, ada, line):
    game.dice.will_roll(SUCCESS, SUCCESS, SUCCESS)
    assert "The oak chest is unlocked" in ada.types(line, "2")


@pytest.mark.parametrize(
    "line", ["say a; east", "'a; east", '"a; east"', "SAY a; east", "s1 a; east"]
)
def test_a_semicolon_is_part_of_speech(ada, line):
    assert ada.types("alias s1 say", line).splitlines()[-1] == 'You say, "a; east"'


def test_several_commands_on_a_line(ada):
    assert ada.types(";get stone;; drop stone ;say a;b").splitlines() == [
        "You pick up a stone.",
        "You drop a stone.",
        'You say, "a;b"',
    ]
    assert "River Bank" in ada.types("alias hi say hello", "hi;east")
    assert "more than 60 commands" in ada.types("look;" * 61)


def test_repeating(ada):
    assert "nothing to repeat" in ada.types("!")
    ada.types("get stone", "!", "", "!")
    assert "three stones" in ada.types("i")


def test_aliases(game, ada):
    ada.types("alias g get $*; put $* in bucket", "alias two g stone; g stone")
    game.restart()
    assert "two stones" in ada.types("TWO", "look in bucket")
    assert "forgotten" in ada.types("unalias two")


def test_an_alias_cannot_call_itself_or_run_away(ada):
    assert "calls itself" in ada.types("alias aa look; aa")
    assert "calls itself" in ada.types("alias bb cc", "alias cc bb")
    assert "calls itself" in ada.types("alias dd $*", "dd dd dd")
    assert "cc means" not in ada.types("alias")
    ada.types(*(f"alias z{n} z{n + 1} $* $* $* $* $* $*; z{n + 1}" for n in range(40)))
    assert "too long" in ada.types("z0 word")
    assert "only 8 deep" in ada.types("z0")


ROAD = """
name: Road
start: a
rooms:
  a: {name: A, description: One., exits: {north: b}}
  b: {name: B, description: Two., exits: {north: c}}
  c: {name: C, description: Three., exits: {east: d}}
  d: {name: D, description: Four., exits: {northeast: e}}
  e: {name: E, description: Five.}
"""


@pytest.mark.parametrize(
    ("line", "end"),
    [
        ("2n1e", "D"),
        ("2ne", "D"),
        (".nne", "D"),
        (".nnene", "E"),
        ("run n n e ne", "E"),
        ("2 north, east", "D"),
        ("3N1E", "C"),  # the third step fails, and so the rest are not taken
        ("0n", "A"),
        ("999n", "A"),
    ],
)
def test_speed_walking(game, line, end):
    ada = game.world(ROAD).player("Ada")
    ada.types(line)
    assert ada.types("look").splitlines()[0] == end


@pytest.mark.parametrize("text", ["{actor}", "{0}{", "}{a/b}", "`quit`", "%s$*", "\\1\\g<9>"])
def test_typed_text_stays_text(ada, bram, text):
    assert text in ada.types(f"say {text}")
    assert text in bram.news()
    for line in ("{}", "get {}", "go {}", "pick {}", "alias x {}", "assess {}", "give pick to {}"):
        assert text in ada.types(line.format(text))


NOUNS = """
stone stones bucket chest door north ring key satchel lockpick bram me it them all all.stone 2.stone
0 -1 2 in to from with at up down the and , ; ! $* {actor} ` " ' é ² 3n until fine press wall
comfrey lock . ..
"""


def playable_verbs():
    forms = [(verb, VERBS[verb][0].command) for verb in sorted(VERBS)]
    ours = (
        "carrying",
        "doors",
        "moving",
        "looking",
        "attempting",
        "settings",
        "lockpicking",
        "herbalism",
        "climbing",
    )
    return [verb for verb, command in forms if command.subject in ours and not command.spelt_out]


@pytest.mark.parametrize("seed", range(4))
def test_no_line_raises_and_nothing_goes_missing(game, mill, seed):
    kit = ["satchel", "brass-key", "lockpick", "lockpick"]
    players = [game.player(name, lockpicking=60, carrying=kit) for name in ("Ada", "Bram")]
    game.dice.seed(seed)
    chance, verbs = random.Random(seed), playable_verbs() + ["get", "put", "give", "drop"] * 6

    def lasting():
        return {item.id for item in game.host.world.every(Item) if "lockpick" not in item.kind}

    before = lasting()
    for _ in range(500):
        line = " ".join(
            [chance.choice(verbs), *chance.choices(NOUNS.split(), k=chance.randrange(5))]
        )
        assert "went wrong" not in chance.choice(players).types(line), line
    assert before <= lasting()
    world = game.host.world
    rooted = {each.id for room in world.atlas.rooms for each in world.held(Item, room)}
    roots = [*(world.records[id_] for id_ in rooted), *(player.character for player in players)]
    assert lasting() <= {each.id for root in roots for each in world.within(root)}


def test_the_longest_junk_gets_a_short_answer(game, ada):
    chance = random.Random(1)
    for verb in ["", "get", "give", "put", "pick", "look", "assess", "go", "climb", "run", "alias"]:
        for filler in (["to", "in", "from", "with", "a"], ["stone", "and"], ["1"], list("abcdef")):
            line = " ".join([verb, *chance.choices(filler, k=2000)])[:4096]
            assert len(ada.types(line)) < 200, line[:40]
