from emberhold.game.locks import lock_of
from tests.combat.play import (
    BIND,
    GRIEVOUS,
    HEAVY,
    HIT,
    MISS,
    RUINOUS,
    SOLID,
    contest,
    exchange,
    fighter,
)
from tests.combat.worlds import WILDS
from tests.scenario import FAILURE


def test_a_fallen_npc_drops_its_loot_and_returns_to_its_post_once(ada):
    game = ada.game
    said = exchange(ada, "attack thug", RUINOUS)
    assert "The thug goes down.\nThe thug leaves a wolf pelt behind." in said
    assert said.endswith("That is one fewer.\nThe fight is over.")
    game.restart()
    assert "thug" not in ada.types("look")
    game.wait(1800)
    game.restart()
    assert "A thug is here.\n" in ada.types("look") + "\n"
    exchange(ada, "attack thug", RUINOUS)
    assert "You see two wolf pelts." in ada.types("look")
    game.wait(4 * 3600)
    assert "pelt" not in ada.types("look")


def test_defeat_stings_and_is_soon_played_past(wilds):
    ada = fighter(wilds, "Ada", at="shrine", carrying=["sword", "rations"])
    ada.types("east", "north")
    said = exchange(ada, "attack thug", MISS, RUINOUS)
    assert "You are beaten." in said
    assert "\nShrine\n" in said
    assert "You have lost 1 coin and some of your supplies" in said
    assert "You hear laughter." in said
    wilds.restart()
    assert "packet of rations (d6)" in ada.types("inventory")
    assert "Stamina 0 of 24" in ada.types("sheet")
    wilds.dice.seed(1)
    ada.types("rest")
    wilds.wait(240)
    assert "You are rested and whole." in ada.news()


def test_the_beaten_are_left_alone_where_they_come_to_and_nowhere_else(game):
    game.world(WILDS.replace("description: A ring of stones.", "npcs: [wolf]\n    description: x"))
    ada = fighter(game, "Ada", at="camp")
    assert "attacks" not in ada.types("yield")
    game.restart()
    assert not ada.character.fighting
    assert "The grey wolf attacks you!" in ada.types("north", "north")


def test_there_is_no_free_way_out(ada):
    exchange(ada, "attack thug", MISS, MISS)
    assert "You cannot just walk out of a fight" in ada.types("south")
    assert "You cannot leave in the middle of a fight" in ada.types("quit")
    for line in ("climb birch", "gather comfrey", "rest", "treat me", "hide", "sneak south"):
        assert "fight" in ada.types(line), line
    assert ada.character.fighting
    assert ada.character.room.name == "Glade"


def test_nor_by_climbing_down(wilds):
    ada = fighter(wilds, "Ada", at="perch")
    wilds.dice.will_roll(*[FAILURE, HIT, FAILURE] * 2)
    ada.types("attack rat")
    assert "You cannot just walk out of a fight" in ada.types("climb down")
    assert "nowhere to run" in ada.types("flee")


def test_fleeing_is_a_contest_that_gets_easier(ada):
    exchange(ada, "attack thug", MISS, MISS)
    assert "That way is barred" in ada.types("flee west")
    said = exchange(ada, "flee south", MISS, contest(0, 3))
    assert "You bolt, but the thug bars the way." in said
    assert "flee south, Guarded" in said
    said = exchange(ada, "flee", MISS, BIND)
    assert "Athletics 70:" in said
    assert "You break away!" in said
    assert "\nCamp\n" in said
    assert ada.prompt == "> "


def test_a_bare_flee_finds_another_way_when_the_last_is_barred(ada):
    world = ada.game.host.world
    gate = lock_of(world, world.atlas.rooms["test:glade"].exits["west"].door)
    ada.game.host.at_once(None, lambda turn: setattr(gate, "locked", False))
    exchange(ada, "attack thug", MISS, MISS)
    assert "flee west" in exchange(ada, "flee west", MISS, contest(0, 3))
    ada.game.host.at_once(None, lambda turn: setattr(gate, "locked", True))
    assert "You break away!" in exchange(ada, "flee", MISS, BIND)


def test_an_npc_that_is_left_alone_recovers(ada):
    exchange(ada, "attack thug", SOLID, MISS)
    exchange(ada, "flee south", MISS, BIND)
    ada.types("north")
    assert "Hurts: bruised head." in ada.types("look thug")
    ada.game.wait(120)
    assert "Hurts" not in ada.types("look thug")


def test_an_npc_loses_heart_and_runs(ada):
    exchange(ada, "attack thug", GRIEVOUS, MISS)
    assert "has lost heart" in exchange(ada, "attack", HEAVY, MISS)
    said = exchange(ada, "attack", MISS, BIND)
    assert "The thug breaks away, and is gone." in said
    assert "That is one fewer." in said
    ada.game.wait(120)
    assert "A thug arrives." in ada.news()


def test_being_carried_off_ends_a_fight_cleanly_even_between_stages(ada):
    ada.game.dice.will_roll(HIT, FAILURE)
    ada.types("attack thug, ask")
    assert "Vault" in ada.types("say away")
    assert ada.prompt == "> "
    assert not [r for r in ada.game.host.world.records if r.startswith(("fight", "attempt"))]


def test_so_does_the_removal_of_the_foe(ada):
    ada.types("set pace wait")
    ada.game.dice.will_roll(HIT, FAILURE)
    ada.types("attack thug, ask")
    assert "The fight is over." in ada.types("say begone")
    assert "Camp" in ada.types("south")


def test_a_restart_resumes_the_same_exchange(ada):
    game = ada.game
    game.dice.will_roll(HIT, FAILURE)
    asked = ada.types("attack thug, ask")
    game.restart(down_for=86400)
    assert asked[asked.index("Striking") :] in ada.news()
    game.dice.will_roll(HIT, FAILURE, HIT, HIT)
    assert "Blades 45: 1, 1 = 6 SP." in ada.types("press")


def test_down_time_is_not_counted(ada):
    game = ada.game
    told = exchange(ada, "attack thug", MISS, MISS)
    game.wait(10)
    game.stop()
    game.clock.advance(3600)
    game.start()
    game.wait(170)
    assert told[told.index("You: stamina") :] in ada.logs_in()


def test_an_outage_that_the_player_never_returns_from_costs_nothing(ada):
    game = ada.game
    exchange(ada, "attack thug", MISS, MISS)
    game.stop()
    game.start()
    game.wait(600)
    said = ada.logs_in()
    assert "Glade" in said
    assert "against you" not in said


def test_a_lost_link_defends_and_can_be_resumed(ada):
    game = ada.game
    bram = fighter(game, "Bram")
    exchange(ada, "attack thug", MISS, MISS)
    ada.hangs_up()
    game.wait(44)
    game.dice.will_roll(*SOLID)  # the thug's blow, and none of hers
    game.wait(1)
    assert "The thug catches Ada's head" in bram.news()
    said = ada.logs_in()
    assert "You are still fighting." in said
    assert "wounds 3 of 12" in said
    assert "In 15 seconds: strike, Steady" in said


def test_a_link_that_stays_lost_is_a_yielding(ada):
    game = ada.game
    exchange(ada, "attack thug", MISS, MISS)
    ada.hangs_up()
    game.dice.will_roll(*MISS * 3)
    game.wait(180)
    said = ada.logs_in()
    assert "Camp" in said
    assert "While your link was lost, the fight went against you." in said


def test_a_link_lost_at_the_prompt_does_not_stall_the_exchange(ada):
    ada.game.dice.will_roll(HIT, FAILURE)
    ada.types("attack thug, ask")
    ada.game.dice.seed(1)
    ada.hangs_up()
    assert "You: stamina" in ada.logs_in()


def test_players_fight_only_by_consent(ada):
    bram, cora = fighter(ada.game, "Bram"), fighter(ada.game, "Cora")
    assert "only by consent" in ada.types("attack bram")
    assert "Nobody here has offered you a duel." in bram.types("consent")
    ada.types("duel bram")
    assert "Ada offers you a duel." in bram.news()
    assert "Ada: unhurt. Last seen Steady." in bram.types("consent")
    assert "only by consent" in cora.types("attack ada")
    assert "You are ready: strike, Bold" in ada.types("bold")
    assert "Bold" not in bram.news() + bram.types("fight", "assess attack")
    assert "Ada is Bold. You have the upper hand." in exchange(bram, "attack", MISS, SOLID)
    said = ada.types("yield")
    assert "Bram wins the duel." in said
    assert ada.character.room.name == "Glade"


def test_an_offer_lapses(ada):
    bram = fighter(ada.game, "Bram")
    ada.types("duel bram")
    ada.game.wait(60)
    assert "offered you no duel" in bram.types("consent ada")


def test_in_a_duel_each_side_answers_for_itself(ada):
    game, bram = ada.game, fighter(ada.game, "Bram")
    ada.types("set fighting ask", "duel bram")
    bram.types("set fighting ask", "consent", "attack")
    game.dice.will_roll(HIT, HIT)
    ada.types("attack")
    assert ada.types("press") == ""
    assert ada.prompt != bram.prompt == "[press/hold] > "
    game.dice.will_roll(HIT, FAILURE, FAILURE)
    assert "Blades 45: 1, held = 3 SP. Parry 45: 1, 1 = 6 SP." in bram.types("hold")


def test_nobody_keeps_another_waiting_for_long(ada):
    bram = fighter(ada.game, "Bram")
    bram.types("set pace wait", "duel ada")
    ada.types("consent", "attack")
    ada.game.dice.will_roll(*MISS, *MISS)
    ada.game.wait(30)
    assert "Exchange 1" in ada.news()
