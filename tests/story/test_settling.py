"""A move that ends its quest with no roll."""

import pytest

from emberhold.content.reader import BadWorld
from tests.story.play import BAD, GOOD, MISS, ROOMS, band, count, fulfills, person, tries

WELL = f"""{ROOMS}
attempts:
  dowse: {{verb: dowse, in: yard, skill: lore, difficulty: 1}}
quests:
  well:
    name: The Well
    rank: troublesome
    offered_by: yard
    moves:
      - {{say: dig, by: 3, hint: Dig.}}
      - {{attempt: dowse, if: {{missed: well}}, settles: weak, hint: Dowse for it.}}
    weak: [{{tell: Mud.}}, {{reward: coin}}]
"""


def missed(player):
    player.types("say dig")
    return fulfills(player, MISS)


def test_a_miss_leads_on_to_a_sure_ending_that_is_paid_once(game):
    ada = person(game.world(WELL))
    ada.types("accept")
    assert "Mud." not in tries(ada, "dowse", GOOD)

    assert "Dowse for it. That will finish it" in missed(ada)
    listed = ada.types("tracks", "tracks well")
    assert "Dig." not in listed and "'tracks' shows it" not in listed
    assert ada.types("hint").endswith("Next, type 'dowse'.")
    assert "Mud." not in tries(ada, "dowse", BAD)
    assert "That settles The Well.\nMud.\nYou receive a gold coin." in tries(ada, "dowse", GOOD)
    assert "Mud." not in tries(ada, "dowse", GOOD)
    assert "Finished: The Well." in ada.types("tracks")


def test_it_settles_for_the_whole_party(game):
    ada, bram = person(game.world(WELL)), person(game, "Bram")
    ada.types("invite bram")
    bram.types("join")
    ada.types("accept", "share")
    missed(ada)

    tries(bram, "dowse", GOOD)

    assert all("gold coin" in each.types("i") for each in (ada, bram))


def test_it_can_end_a_journey(game):
    game.world("""
        start: here
        rooms:
          here: {name: Here, description: Mud.}
          camp: {name: Camp, description: Mud.}
          there: {name: There, description: Mud.}
        journeys:
          road:
            {name: Road, rank: epic, from: here, to: there, waypoints: camp, weak: {tell: Late.},
             moves: {say: help, in: camp, settles: weak}}
        """)
    ada = person(game)
    tries(ada, "journey", GOOD)

    assert "Late." in ada.types("say help")
    assert ada.character.holder == "test:there"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (WELL.replace("settles: weak", "settles: miss"), "as 'strong' or 'weak'"),
        (
            ROOMS + "tracks: {t: {name: T, kind: clock, moves: {say: x, settles: weak}}}",
            "only a quest",
        ),
    ],
)
def test_what_cannot_be_settled_is_refused(game, text, fault):
    with pytest.raises(BadWorld, match=fault):
        game.world(text)


def test_two_endings_at_once_a_restart_and_a_new_party_pay_once(game):
    twice = WELL.replace(
        "    weak: [",
        "      - {say: enough, settles: weak, repeat: true}\n"
        "      - {say: enough now, settles: strong}\n"
        "    strong: [{reward: gem}]\n    weak: [",
    )
    ada, bram, cora = person(game.world(twice)), person(game, "Bram"), person(game, "Cora")
    band(ada, bram)
    ada.types("accept", "share")
    bram.types("say enough now", "say enough now")
    game.restart()

    band(ada, cora)
    cora.types("accept", "share", "say enough now")
    ada.types("abandon", "accept", "say enough now")

    assert [count(each, "coin") + count(each, "gem") for each in (ada, bram, cora)] == [1, 1, 1]


def test_a_move_that_asks_for_a_failure_settles_on_one(game):
    ada = person(game.world(WELL.replace("if: {missed: well}", "result: failure")))
    ada.types("accept")

    assert "Mud." not in tries(ada, "dowse", GOOD)
    assert "That settles The Well." in tries(ada, "dowse", BAD)


def test_part_of_a_word_gives_nothing_up(game):
    ada = person(game.world(WELL), role="gm")
    ada.types("accept")

    for line in ("abandon we", "@track delete ada we"):
        assert "If you mean The Well" in ada.types(line)
    assert "You give up" in ada.types("abandon the well")
