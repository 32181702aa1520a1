"""Where a fight meets coins, trades and sneaking."""

from tests.combat.play import BIND, HIT, MISS, RUINOUS, exchange, fighter
from tests.combat.worlds import WILDS

RICH = WILDS.replace("loot: [pelt]", "loot: [pelt], coins: 95")


def test_coins_are_won_from_the_fallen_and_lost_by_defeat_even_from_a_bag(game):
    ada = fighter(game.world(RICH), "Ada", carrying=["sword", "satchel"])
    assert "leaves a wolf pelt and 95 coins behind" in exchange(ada, "attack thug", RUINOUS)
    assert "Your purse holds 105 coins." in ada.types("get all")
    ada.types("put 100 coins in satchel")
    game.wait(1800)
    exchange(ada, "attack thug", MISS, MISS)
    assert "You have lost 10 coins on the way." in ada.types("yield")
    game.restart()
    assert "95 coins" in ada.types("look in satchel")
    assert ada.types("purse") == "Your purse is empty."


def test_what_one_who_never_returns_has_dropped_is_never_cleared(game):
    ada = fighter(game.world(WILDS.replace("loot: [pelt]", "loot: [pelt], renew: never")), "Ada")
    exchange(ada, "attack thug", RUINOUS)
    game.wait(24 * 3600)
    assert "You see a wolf pelt." in ada.types("look")


def test_a_fight_calls_off_a_trade(ada):
    bram = fighter(ada.game, "Bram")
    ada.types("trade bram")
    bram.types("trade ada", "offer sword", "agree")
    assert "Your trade with Bram is off." in exchange(ada, "attack thug", BIND, BIND)
    assert "Your trade with Ada is off." in bram.news()
    assert "You are not trading." in bram.types("agree")


def test_attacking_gives_up_a_sneak_and_stays_in_the_room(wilds):
    ada = fighter(wilds, "Ada", stealth=45)
    ada.game.dice.will_roll(HIT)
    ada.types("sneak south, ask")
    said = exchange(ada, "attack thug", BIND, BIND)
    assert said.startswith("You think better of it.\nYou attack the thug!")
    assert ada.types("look").startswith("Glade")


def test_a_sneak_is_no_way_out_of_being_attacked(wilds):
    ada = fighter(wilds, "Ada", at="ford", stealth=45)
    wilds.dice.will_roll(HIT)
    ada.types("sneak west")
    assert "The ferryman attacks you!" in ada.types("say leaky")
    assert ada.types("look").startswith("Ford")


def test_a_screen_reader_has_longer_alone_and_in_company(ada):
    ada.types("set reader on")
    assert "In 45 seconds:" in exchange(ada, "attack thug", BIND, BIND)
    fighter(ada.game, "Bram").types("attack thug")
    assert "In 45 seconds:" in ada.types("fight")


def test_a_trigger_may_say_where_the_beaten_come_to(game):
    ada = fighter(game.world(WILDS.replace("{tell: You hear laughter.}", "{move: vault}")), "Ada")
    said = exchange(ada, "attack thug", MISS, RUINOUS)
    assert "You are beaten.\nVault\n" in said
    assert "Camp" not in said


def test_a_fighter_can_be_handed_a_salve_but_not_a_burden(ada):
    bram = fighter(ada.game, "Bram", carrying=["salve", *["greataxe"] * 8])
    exchange(ada, "attack thug", BIND, BIND)
    assert bram.types("give all axes to ada") == "Ada is too busy to take on such a load."
    assert bram.types("give salve to ada") == "You give a pot of salve to Ada."
