import pytest

from emberhold.game.parties import Overture, Party
from tests.story.play import GOOD, MISS, ROOMS, STRONG_HIT, band, count, fulfills, person, tries
from tests.story.well import MORE, QUESTS, ready

WEEK = 7 * 86400


@pytest.fixture
def three(game):
    game.world(QUESTS + MORE)
    return [person(game, name) for name in ("Ada", "Bram", "Cass")]


def test_a_party_takes_the_consent_of_both(game, three):
    ada, bram, cass = three
    assert "Nobody has invited you" in bram.types("join")
    assert "That is you" in ada.types("invite ada")
    assert ada.types("invite warden") == "The warden is not a player."
    ada.types("invite bram")
    assert "'join ada'" in bram.news()
    assert "asked already" in ada.types("invite bram")
    assert "You follow" not in (ada.types("north", "south") + bram.news())
    game.restart()
    assert "You join Ada's party." in bram.types("follow ada")
    assert "You ask to join Ada." in cass.types("join bram")
    assert "That is for Ada to do" in bram.types("invite cass")
    assert "Cass joins your party." in ada.types("invite cass")
    assert "in a party already" in cass.types("join ada")
    assert not game.host.world.every(Overture)


def test_an_invitation_lapses_and_leaves_nothing_behind(game, three):
    ada, bram, _ = three
    ada.types("invite bram")
    game.wait(300)
    assert "Nobody has invited you" in bram.types("join")
    assert not game.host.world.every(Overture) + game.host.world.every(Party)


def test_a_party_has_a_limit_that_old_invitations_do_not_pass(game):
    game.world(ROOMS, settings="[rules.world]\nparty_size = 2")
    ada, bram, cass = (person(game, name) for name in ("Ada", "Bram", "Cass"))
    ada.types("invite bram", "invite cass")
    bram.types("join")
    assert "full" in cass.types("join")


def test_members_follow_the_leader_unless_they_are_resting(three):
    ada, bram, cass = three
    band(ada, bram, cass)
    cass.types("rest")
    ada.types("north")
    assert "You follow Ada." in bram.news()
    assert bram.types("party").split("\n  ")[1:] == [
        "Ada (leader), here",
        "Bram, here",
        "Cass, at Yard",
    ]
    assert "Bram now leads" in ada.types("party lead bram")
    bram.types("south")
    assert "You follow Bram." in ada.news()


def test_the_lead_passes_on_and_the_last_member_is_alone(game, three):
    ada, bram, cass = three
    band(ada, bram, cass)
    assert "You leave the party." in ada.types("leave party")
    assert "You now lead the party." in bram.news()
    assert "That is for Bram" in cass.types("dismiss bram")
    assert "on your own again" in bram.types("dismiss cass")
    assert "Bram dismisses you." in cass.news()
    assert "You are in no party" in cass.types("unfollow")
    assert not game.host.world.every(Party)


def test_those_offline_stay_members_until_dismissed(three):
    ada, bram, cass = three
    band(ada, bram, cass)
    ada.types("quit")
    assert "Ada, out of the game\n  Bram (leader)" in cass.types("party")
    ada.logs_in()
    assert "Ada (leader)" in cass.types("party")
    cass.types("quit")
    assert "You dismiss Cass." in ada.types("dismiss CASS")
    assert "no longer in a party" in cass.logs_in()


def test_a_party_that_nobody_comes_back_to_breaks_up(game, three):
    ada, bram, _ = three
    band(ada, bram)
    game.wait(WEEK + 1)
    assert "Bram" in ada.types("party", "quit")
    bram.types("quit")
    game.restart(down_for=WEEK)
    assert not game.host.world.every(Party)
    assert "no longer in a party" in ada.logs_in()


def test_a_shared_quest_moves_for_all_and_pays_each_once(game, three):
    ada, bram, cass = three
    ada.types("accept")
    assert "no party" in ada.types("share")
    band(ada, bram, cass)
    tries(ada, "toil", GOOD)
    ada.types("share")
    assert "3 of 10" in bram.news()
    tries(bram, "toil", GOOD)
    assert "6 of 10" in cass.news()
    assert "Your party's:\n  The Dry Well" in ada.types("tracks")
    game.restart()
    ada.types("fulfill")
    fulfills(cass, STRONG_HIT)
    assert "has gone" in ada.types("fulfill now")
    assert [count(each, "coin") for each in three] == [2, 2, 2]


def test_sharing_with_one_who_has_done_it_pays_them_nothing_more(game):
    game.world(QUESTS)
    ada, bram = ready(game), ready(game, "Bram")
    fulfills(bram, STRONG_HIT)
    band(ada, bram)
    assert "Bram has finished it already." in ada.types("share")
    fulfills(ada, STRONG_HIT)
    assert count(ada, "coin") == count(bram, "coin") == 2


def test_a_latecomer_can_take_it_up_and_an_absentee_catches_up(three):
    ada, bram, cass = three
    band(ada, bram)
    ada.types("accept", "share")
    bram.types("quit")
    tries(ada, "toil", GOOD)
    tries(ada, "toil", GOOD)
    assert "6 of 10" in bram.logs_in()
    bram.types("quit")
    cass.types("north")
    ada.types("invite cass")
    assert "Your party is on The Dry Well" in cass.types("join")
    assert "6 of 10" in cass.types("accept well")
    fulfills(ada, STRONG_HIT)
    bram.logs_in()
    fulfills(bram, STRONG_HIT)
    assert [count(each, "coin") for each in three] == [2, 2, 2]


def test_leaving_and_rejoining_does_not_undo_a_miss(game):
    game.world(QUESTS)
    ada, bram = ready(game), person(game, "Bram")
    band(ada, bram)
    ada.types("share", "leave party")
    fulfills(ada, MISS)
    band(bram, ada)
    ada.types("share", "abandon", "accept")
    assert "within reach at 6" in ada.types("fulfill")
    assert "70% miss" in bram.types("fulfill")


def test_a_quest_with_terms_is_offered_and_not_forced(three):
    ada, bram, _ = three
    band(ada, bram)
    ada.types("north", "accept sweeping", "south")
    assert "Bram has only to 'accept' it." in ada.types("share")
    assert not count(bram, "coin")
    bram.types("accept sweeping", "say swept")
    assert "2 of 10" in ada.news()


def test_a_partys_step_track_has_one_clock_and_one_ending(game):
    game.world(
        ROOMS
        + """
tracks:
  hunt:
    name: The Hunt
    kind: timer
    owner: party
    size: 3
    dormant: true
    every: 1m
    reset: 1m
    steps: {3: [{narrate: Horns sound.}, {reward: coin}]}
    afterwards: {narrate: The hounds go home.}
triggers: {call: {when: {say: tally ho}, do: {start: hunt}}}
"""
    )
    ada, bram, cass = (person(game, name) for name in ("Ada", "Bram", "Cass"))
    band(ada, bram)
    ada.types("say tally ho")
    game.wait(90)
    band(ada, cass)
    assert "1 of 3" in cass.types("say tally ho")
    game.wait(300)
    for each in (ada, bram, cass):
        assert each.screen.count("Horns sound.") == each.screen.count("The hounds go home.") == 1
        assert count(each, "coin") == 1
