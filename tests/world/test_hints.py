"""`hint`, in worlds whose builders wrote nothing for it."""

import pytest

from emberhold.game.tracks.track import track_for
from tests.scenario import FAILURE, SUCCESS
from tests.world.follower import follow, next_step

VILLAGE = """
start: green
rooms:
  green:
    name: Green
    description: Grass.
    exits:
      north: lane
      west: {to: store, door: oak door, lock: crude, key: key, pickable: false}
      down: cellar
      burrow: {to: den, hidden: true}
  lane:
    name: Lane
    description: Mud.
    exits: {north: forge, east: bank}
    npcs: [miller]
  forge:
    name: Forge
    description: Soot.
    items: [anvil, torch, lockpick, chest]
    npcs: [pedlar]
  bank:
    name: Bank
    description: Reeds.
    patches: [{herb: reed, stock: 50}]
    items: [key]
    climbs: {willow: {to: crown, height: 3}}
  crown: {name: Crown, description: Leaves.}
  store: {name: Store, description: Sacks., items: [sack], npcs: [rat]}
  cellar: {name: Cellar, description: Damp., dark: true, items: [crock]}
  den: {name: Den, description: Bones.}
items:
  key: {name: iron key}
  sack: {name: "miller's sack"}
  crock: {name: crock}
  reed: {name: bundle of reeds}
  whistle: {name: reed whistle}
  salt: {name: twist of salt, value: 1}
  ring: {name: tin ring}
  anvil: {name: anvil, fixed: true}
  chest: {name: chest, fixed: true, lock: crude, items: [ring], jam: 10s}
  salve: {name: salve, remedy: 4}
  club: {name: club, weapon: axes}
npcs:
  miller:
    name: miller
    topics: {rats: {say: Ugh., do: {set: told}}}
  pedlar: {name: pedlar, shop: {sells: salt}}
  rat: {name: rat, temper: fierce, prowess: 5, toughness: 1, natural: teeth}
flags: {told: character}
recipes:
  whistle: {skill: smithing, makes: whistle, materials: [{item: reed, count: 2}], station: anvil}
attempts:
  dredge: {verb: dredge, target: pool, in: bank, skill: athletics, difficulty: 1}
triggers:
  thorn: {when: {say: ouch}, do: {wound: deep, part: chest}}
  slog: {when: {say: phew}, do: {tire: 24}}
quests:
  errand:
    name: The Errand
    rank: troublesome
    offered_by: miller
    reach: 3
    moves: [MOVE]
  saga:
    name: The Saga
    rank: epic
    offered_by: green
"""
ABLE = dict.fromkeys(("lockpicking", "herbalism", "climbing", "smithing", "athletics", "axes"), 70)


def village(game, move="{talk: pedlar}", **traits):
    game.world(VILLAGE.replace("MOVE", move))
    return game.player("Ada", **traits)


def errand(player):
    return track_for(player.game.host.world, "test:errand", player.character)


@pytest.mark.parametrize(
    ("move", "needed"),
    [
        ("{enter: crown}", ["climb willow"]),
        ("{enter: lane}", ["north"]),
        ("{enter: any, in: crown}", ["climb willow"]),
        ("{leave: bank}", ["east"]),
        ("{take: sack}", ["get iron key", "get miller's sack"]),
        ("{take: ring}", ["get lockpick", "pick chest", "get tin ring from chest"]),
        ("{take: crock}", ["get torch", "light torch", "get crock"]),
        ("{give: salt, to: miller}", ["buy twist of salt", "give twist of salt to miller"]),
        ("{drop: reed, in: green}", ["gather reeds", "drop bundle of reeds"]),
        ("{craft: whistle}", ["gather reeds", "craft reed whistle"]),
        ("{say: open sesame, in: forge}", ["say open sesame"]),
        ("{talk: pedlar, if: {flag: told}}", ["ask miller about rats", "talk to pedlar"]),
        ("{talk: pedlar, if: {carrying: key}}", ["get iron key", "talk to pedlar"]),
        ("{attempt: dredge}", ["dredge pool"]),
        ("{skill: athletics}", ["dredge pool"]),
        ("{pick: any}", ["get lockpick", "pick chest"]),
        ("{open: green/west}", ["get iron key", "open west"]),
        ("{defeat: rat}", ["wield club", "get iron key", "attack rat"]),
    ],
)
def test_hints_alone_lead_to_every_kind_of_move(game, move, needed):
    ada = village(game, move, carrying=["club"], **ABLE)
    game.dice.seed(3)

    typed = follow(ada, lambda: errand(ada) and errand(ada).value)

    assert [each for each in dict.fromkeys(typed) if each in needed] == needed


def test_work_that_suits_comes_before_work_that_is_nearer(game):
    told, command = next_step(village(game))

    assert "A miller has work: The Errand, a Troublesome quest." in told
    assert "The way to Lane: north. There, 'accept errand'." in told
    assert command == "north"


def test_a_quest_within_reach_is_fulfilled_and_then_other_work_is_found(game):
    ada = village(game)
    game.dice.seed(1)
    follow(ada, lambda: errand(ada) and errand(ada).done, most=400)

    assert "The Saga, an Epic quest" in next_step(ada)[0]


def test_the_builders_own_words_are_used(game):
    ada = village(game, "{talk: pedlar, hint: The pedlar has news.}", at="lane")
    ada.types("accept")

    assert "The pedlar has news.\nThe way to Forge: north." in ada.types("hint")


def test_a_hidden_exit_is_not_given_away(game):
    ada = village(game, "{enter: den, hint: Find the den.}", at="lane")
    ada.types("accept")
    told, command = next_step(ada)

    assert "Find the den." in told
    assert "burrow" not in told
    assert command


def test_an_open_attempt_comes_first_and_is_left_as_it_was(game):
    ada = village(game, at="forge", carrying=["lockpick"], lockpicking=60)
    game.dice.will_roll(FAILURE)
    ada.types("pick chest")
    assert next_step(ada)[1] == "press"
    assert ada.prompt.startswith("[press/hold]")

    game.dice.will_roll(SUCCESS)
    assert "Stage 2 of 3" in ada.types("press")


def test_wounds_call_for_a_remedy_or_for_rest(game):
    ada = village(game, carrying=["salve"])
    ada.types("say ouch")
    assert next_step(ada)[1] == "apply salve"

    ada.types("drop salve")
    assert next_step(ada)[1] == "rest"
    ada.types("rest")
    assert "Rest a while longer" in ada.types("hint")
    game.wait(600)
    assert "The Errand" in ada.types("hint")


def test_tiredness_calls_for_rest(game):
    ada = village(game)
    ada.types("say phew")

    assert next_step(ada)[1] == "rest"


def test_in_a_fight_it_says_how_to_fight_and_how_to_stop(game):
    game.world(VILLAGE.replace("MOVE", "").replace("toughness: 1", "toughness: 40"))
    ada = game.player("Ada", at="store")
    game.dice.seed(1)
    ada.types("attack rat")
    told = []
    for _ in range(8):
        told.append(next_step(ada))
        ada.types(told[-1][1] or "")
        game.wait(1)

    assert any(command == "attack" and "'flee'" in text for text, command in told)


def test_on_a_road_it_says_to_go_on_and_then_to_arrive(game):
    game.world("""
        start: here
        rooms:
          here: {name: Here, description: Mud.}
          camp: {name: Camp, description: Mud.}
          there: {name: There, description: Mud.}
        journeys:
          road: {name: the Long Road, rank: troublesome, from: here, to: there, waypoints: camp}
        """)
    ada = game.player("Ada", wayfinding=80)
    game.dice.seed(2)

    typed = follow(ada, lambda: ada.character.holder == "test:there")

    assert typed[0] == "journey long road"
    assert typed[-1] == "fulfill now"


def test_a_world_with_no_quests_is_explored_and_one_bare_room_still_gets_an_answer(game):
    game.world("""
        start: cell
        rooms:
          cell: {name: Cell, description: Stone., exits: {north: yard}}
          yard: {name: Yard, description: Stone.}
        """)
    ada = game.player("Ada")
    assert next_step(ada)[1] == "north"

    ada.types("north")
    assert next_step(ada)[1] == "who"


TARN = """
start: shore
flags: {drained: character}
rooms:
  shore:
    name: Shore
    description: Shingle.
    exits: {north: {to: bed, if: {flag: drained}}, east: den, west: path}
  den: {name: Den, description: Bones., npcs: [wolf], exits: {north: knoll}}
  path: {name: Path, description: Mud., exits: {north: {to: knoll, back: west}}}
  knoll: {name: Knoll, description: Turf.}
  isle: {name: Isle, description: Rock.}
  bed: {name: Lake Bed, description: Silt.}
npcs:
  wolf: {name: wolf, temper: savage, hostile: true}
attempts:
  swim: {verb: swim, target: tarn, in: shore, skill: athletics, retry: 1m, success: {move: isle}}
  sluice: {verb: lift, target: sluice, in: path, skill: athletics, success: {set: drained}}
quests:
  errand: {name: The Errand, rank: troublesome, offered_by: shore, moves: {enter: GOAL}}
"""


def by_the_tarn(game, goal):
    ada = game.world(TARN.replace("GOAL", goal)).player("Ada", athletics=60)
    ada.types("accept")
    return ada


def test_an_attempt_can_be_a_way_and_its_wait_is_told(game):
    ada = by_the_tarn(game, "isle")
    assert next_step(ada)[1] == "swim tarn"

    game.dice.will_roll(FAILURE)
    ada.types("swim tarn", "hold")

    assert "You can 'swim tarn' again in 60 seconds." in ada.types("hint")


def test_a_way_that_is_closed_leads_to_what_opens_it(game):
    assert "west. There, 'lift sluice'." in by_the_tarn(game, "bed").types("hint")


def test_a_hostile_creature_is_gone_round(game):
    assert "The way to Knoll: west, then north." in by_the_tarn(game, "knoll").types("hint")


def test_a_hostile_creature_at_the_goal_is_warned_of(game):
    assert "Beware of the wolf." in by_the_tarn(game, "den").types("hint")


def test_one_who_can_carry_no_more_is_told_what_to_leave(game):
    ada = village(game, carrying=["crock"] * 39)

    assert next_step(ada)[1] == "drop crock"


def test_a_guard_who_is_not_on_duty_is_not_warned_of(game):
    off_duty = TARN.replace("[wolf]", "[{npc: wolf, if: {track: moon, at_least: 1}}]")
    game.world(off_duty.replace("GOAL", "den") + "tracks: {moon: {name: Moon, kind: clock}}")

    assert game.player("Ada").types("accept", "hint").endswith("Den: east.\nNext, type 'east'.")


def test_a_quest_that_is_named_is_the_one_advised_on(game):
    ada = village(game, "{talk: pedlar, hint: The pedlar has news.}")
    ada.types("accept", "north", "accept")

    assert ada.types("hint please").startswith("The Errand")
    assert "The Errand" not in ada.types("hint for the saga")


def test_the_step_after_a_rest_is_named_last(game):
    ada = village(game)

    assert ada.types("say phew", "hint").endswith("\nNext, type 'rest', and later 'north'.")
    assert ada.types("rest", "hint").endswith("\nWhen you are ready, type 'north'.")


def test_a_full_quest_lists_no_more_errands(game):
    ada = village(game, "{enter: forge, by: 4}, {talk: pedlar, hint: Ask the pedlar.}")
    assert "Ask the pedlar." in ada.types("north", "accept", "tracks")

    assert "Ask the pedlar." not in ada.types("north", "tracks")


def test_one_who_is_laden_keeps_what_a_story_needs_and_what_was_just_fetched(game):
    ada = village(game, "{give: crock, to: miller}", carrying=["salt", *["crock"] * 37, "ring"])

    assert next_step(ada)[1] == "drop twist of salt"


def test_the_way_to_the_foot_of_a_climb_is_run_in_one_line(game):
    ada = village(game, "{enter: crown}", at="lane", **ABLE)
    ada.types("accept", "south")

    assert next_step(ada)[1] == "run n e"


def test_nobody_is_sent_to_a_shop_that_has_sold_out(game):
    ada = village(game, "{give: salt, to: miller}", at="lane")
    ada.types("accept", "north")
    assert next_step(ada)[1] == "buy twist of salt"

    game.player("Bram", at="forge").types("buy all salt")
    assert "buy" not in ada.types("hint")


def test_the_quest_last_marked_is_kept_to_though_another_has_a_nearer_step(game):
    saga = "offered_by: green\n    moves: {say: hail, hint: Cry hail.}"
    moves = "{say: aye}, {talk: pedlar, hint: The pedlar has news.}"
    game.world(
        VILLAGE.replace("reach: 3", "reach: 9")
        .replace("MOVE", moves)
        .replace("offered_by: green", saga)
    )
    ada = game.player("Ada")

    assert "Cry hail." in ada.types("accept", "north", "accept", "hint").rpartition("of 10.")[2]
    assert "The pedlar has news." in ada.types("say aye", "hint").partition("(+3)")[2]
