import pytest

from emberhold.rules.terms import Tier
from tests.game.worlds import MILL
from tests.scenario import CRITICAL, FAILURE, FUMBLE, SUCCESS

CASKET = MILL.replace("[bucket, chest,", "[casket, crate, bucket, chest,") + (
    "  casket: {name: tin casket, lock: normal, key: brass-key}\n"
    "  crate: {name: crate, lid: true, capacity: 50}\n"
)


def jam(game, player, lock="door"):
    game.dice.will_roll(FUMBLE)
    return player.types(f"pick {lock}", "hold")


@pytest.mark.parametrize(
    ("rolls", "told", "seen", "scratched"),
    [
        ((SUCCESS, SUCCESS, FAILURE), "with a loud scrape. The oak chest is", "scrapes open", True),
        ((SUCCESS, SUCCESS, SUCCESS), "The lock clicks open", "clicks open for Ada", True),
        ((SUCCESS, SUCCESS, CRITICAL), "without a sound or a mark", "Ada straightens up", False),
    ],
)
def test_spare_points_are_quieter_and_leave_fewer_marks(
    game, ada, bram, rolls, told, seen, scratched
):
    game.dice.will_roll(*rolls)
    assert told in ada.types("pick chest, press")
    assert seen in bram.news()
    assert ("scratches" in bram.types("look at chest")) is scratched
    assert "silver ring" in bram.types("open chest")
    assert "lockpick" in ada.types("i")


def test_each_result_reads_differently_and_bystanders_see_no_dice(game, mill, bram):
    told, seen = set(), set()
    for name, roll in zip(
        ["Ada", "Cyn", "Dov", "Eli"], [CRITICAL, SUCCESS, FAILURE, FUMBLE], strict=True
    ):
        picker = game.player(name, lockpicking=60, carrying=["lockpick"])
        game.dice.will_roll(roll)
        told.add(picker.types("pick chest").split("in all.\n")[1].split(" Hold now")[0])
        seen.add(bram.news().replace(name, "X"))
    assert len(told) == len(seen) == 4
    assert not any("rolled" in text for text in seen)


def test_falling_short_breaks_the_pick(game, ada, bram):
    game.dice.will_roll(CRITICAL)
    assert "your pick breaks" in ada.types("pick chest", "hold")
    assert "Ada's pick breaks" in bram.news()
    assert "You need a lockpick" in ada.types("pick chest")
    assert "scratches" in bram.types("look chest")
    game.wait(1800)
    assert "scratches" not in bram.types("look chest")


def test_a_lock_beyond_ones_best_is_refused_at_no_cost(game, mill):
    ada = game.player("Ada", at="store", lockpicking=49, carrying=["lockpick"])
    assert "it needs 12 SP, and your best is 10" in ada.types("pick safe")
    assert "lockpick" in ada.types("i")
    assert ada.character.stamina == 24


def test_the_best_pick_is_used_unless_one_is_named(game, mill):
    picks = [("lockpick", Tier.CRUDE), ("lockpick", Tier.FINE), "stone"]
    ada = game.player("Ada", lockpicking=60, carrying=picks)
    assert "fine tool +5" in ada.types("assess pick chest")
    assert "will not pick a lock" in ada.types("pick chest with stone")
    game.dice.will_roll(FAILURE)
    assert "against 50" in ada.types("pick the lock on the chest with crude lockpick", "hold")
    assert "fine lockpick" in ada.types("i")


def test_a_jam_stops_everyone_and_their_keys_until_its_time_is_up(game, ada, bram):
    cyn = game.player("Cyn", carrying=["mill-key"])
    assert "The lock is jammed" in jam(game, ada)
    game.restart(down_for=599)
    assert "jammed by a broken pick" in bram.types("pick door")
    for line in ("unlock door", "open door", "north"):
        assert "jammed by a broken pick" in cyn.types(line)
    game.wait(1)
    assert "Grain Store" in cyn.types("north")


def test_the_builder_sets_how_long_a_jam_lasts(game):
    game.world(MILL.replace("lock: crude,", "lock: crude, jam: 30s,"))
    ada = game.player("Ada", lockpicking=60, carrying=["lockpick", "mill-key"])
    jam(game, ada)
    assert "wait 30 seconds" in ada.types("north")
    game.wait(30)
    assert "Grain Store" in ada.types("north")


def test_an_attempt_clears_a_jam(game, ada, bram):
    jam(game, ada)
    game.dice.will_roll(FUMBLE, FAILURE, SUCCESS)
    assert "stays jammed" in bram.types("clear door", "hold")
    assert "You draw the broken pick out" in bram.types("clear, press")
    assert "is locked" in bram.types("look door")


def test_a_key_holder_clears_a_jam_by_staying_with_it(game, ada):
    cyn = game.player("Cyn", carrying=["mill-key"])
    jam(game, ada)
    assert "takes no roll" in cyn.types("assess clear door")
    game.wait(20)
    assert "jammed" in cyn.types("look door")
    cyn.types("clear door", "east")
    game.wait(20)
    assert "still jammed" in cyn.news()
    cyn.types("west", "clear door")
    game.wait(20)
    assert "Grain Store" in cyn.types("north")


def test_nobody_is_shut_in_by_a_jam(game, ada):
    inside = game.player("Cyn", at="store")
    jam(game, ada)
    assert "Mill Yard" in inside.types("south")


def test_nobody_is_shut_in_by_their_own_jam(game):
    game.world(MILL.replace("lock: crude,", "lock: crude, bolt: false,"))
    ada = game.player("Ada", at="store", lockpicking=60, carrying=["lockpick"] * 2)
    jam(game, ada)
    game.dice.will_roll(SUCCESS)
    assert "Mill Yard" in ada.types("pick door", "south")


def test_whoever_jams_a_lock_must_leave_it_alone(game, mill, bram):
    ada = game.player("Ada", lockpicking=60, carrying=["lockpick"] * 2)
    jam(game, ada)
    game.dice.seed(1)
    ada.types("quit")
    game.restart(down_for=600)
    ada.logs_in()
    assert "Leave it be for another 10 minutes" in ada.types("pick door")
    assert "If you roll" in bram.types("assess door")
    game.wait(600)
    assert "If you roll" in ada.types("assess door")


@pytest.mark.parametrize(
    ("second", "keeps_pick"), [(FAILURE, True), (SUCCESS, True), (FUMBLE, False)]
)
def test_two_at_one_lock_cannot_both_open_it(game, ada, bram, second, keeps_pick):
    game.dice.will_roll(SUCCESS, second)
    ada.types("pick door")
    bram.types("pick door")
    ada.sends("hold")
    bram.sends("hold")
    game.wait(0)
    assert "The lock opens" in ada.news()
    assert "The lock opens" not in bram.news()
    assert bram.prompt == "> "
    assert ("lockpick" in bram.types("i")) is keeps_pick


def test_a_rivals_jam_ends_ones_attempt(game, ada, bram):
    game.dice.will_roll(SUCCESS)
    bram.types("pick chest")
    jam(game, ada, "chest")
    assert "is now jammed" in bram.news()
    assert "lockpick" in bram.types("i")


@pytest.mark.parametrize("roll", [FAILURE, FUMBLE])
@pytest.mark.parametrize(
    ("own", "friends"),
    [
        ("drop lockpick", ""),
        ("give lockpick to bram", ""),
        ("open crate; put lockpick in crate; close crate", ""),
        ("get casket; open crate; put casket in crate; close crate", ""),
        ("get casket; give casket to bram", ""),
        ("get casket; east", ""),
        ("unlock casket", ""),
        ("", "get casket"),
        ("", "get casket; east"),
        ("", "get casket; quit"),
        ("", "unlock casket"),
    ],
)
def test_there_is_no_free_way_out_of_a_bad_total(game, roll, own, friends):
    game.world(CASKET)
    ada = game.player("Ada", lockpicking=60, carrying=["lockpick", "brass-key"])
    bram = game.player("Bram", carrying=["brass-key"])
    game.dice.will_roll(roll)
    ada.types("pick casket", own)
    bram.types(friends)
    assert "Stage 2" not in ada.types("press")
    assert ada.prompt == "> "
    kinds = [getattr(each, "kind", "") for each in game.host.world.records.values()]
    assert "basics:lockpick" not in kinds
    if roll == FUMBLE and "unlock" not in own + friends and "quit" not in friends:
        assert "The lock is jammed" in ada.screen


def test_a_good_total_costs_nothing_when_the_lock_is_taken_away(game):
    game.world(CASKET)
    ada, bram = game.player("Ada", lockpicking=60, carrying=["lockpick"]), game.player("Bram")
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("pick casket", "press")
    bram.types("get casket")
    assert "no worse for it" in ada.types("hold")
    assert "lockpick" in ada.types("i")


def test_a_tool_given_away_between_stages_is_noticed(game, ada, bram):
    game.dice.will_roll(SUCCESS)
    assert "Without your tool" in ada.types("pick door", "give lockpick to bram")
    assert "two lockpicks" in bram.types("i")


def test_a_picked_lock_relocks_a_full_time_after_it_was_last_opened(game, mill):
    ada = game.player("Ada", lockpicking=60, carrying=["lockpick", "mill-key"])
    game.dice.will_roll(SUCCESS)
    ada.types("pick door", "hold", "lock door")
    game.wait(1000)
    ada.types("open door")
    game.restart(down_for=1799)
    assert "is open" in ada.types("look door")
    game.wait(1)
    assert "is locked" in ada.types("look door")


def test_being_carried_off_is_no_way_out_of_a_bad_total(game, ada, bram):
    game.dice.will_roll(FUMBLE)
    ada.types("pick chest")
    game.carry_off(ada, "bank")
    assert "The lock is jammed" in bram.news()


def test_walking_into_the_door_one_is_picking_settles_nothing(game, ada):
    game.dice.will_roll(FUMBLE, CRITICAL)
    ada.types("pick door")
    assert "still picking a lock" in ada.types("north")
    assert "Grain Store" in ada.types("press", "north")
