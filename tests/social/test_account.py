import logging

from twisted.internet.defer import Deferred

from emberhold.game.interpreter import obey
from tests.scenario import PASSWORD, SUCCESS

NEW = "say new; {secret}"
DEN = """
name: Den
start: mouth
rooms:
  mouth: {name: Mouth, description: Bones., exits: {north: den}}
  den: {name: Den, description: More bones., npcs: [wolf]}
npcs:
  wolf: {name: wolf, temper: savage, prowess: 20}
"""


def delete(player):
    return player.types("delete account", PASSWORD, player.name)


def test_changing_a_password(town, ada, caplog):
    caplog.set_level(logging.DEBUG)
    for line in ("password", PASSWORD, "short", NEW, "mistyped", NEW):
        ada.types(line)
        assert ada.secret
    assert ada.types(NEW) == "Your password is changed."
    assert (ada.prompt, ada.secret) == ("> ", False)
    assert "8 to 256" in ada.screen and "not the same" in ada.screen
    assert "nothing to repeat" in ada.types("!")
    assert NEW not in ada.screen + caplog.text and PASSWORD not in ada.screen + caplog.text
    town.restart()
    assert "not the password" in ada.news()
    assert "Welcome back" in ada.types(f"connect Ada {NEW}")


def test_answers_typed_ahead_are_not_run_as_commands(town, ada, bram):
    for line in ("password", "wrong", NEW, NEW):
        ada.sends(line)
    town.wait(0)
    assert "not your password" in ada.news()
    assert "new" not in bram.news() and (ada.prompt, ada.secret) == ("> ", False)


def test_the_prompt_stays_secret_while_the_game_goes_on(ada, bram):
    ada.types("password")
    bram.types("tell ada hello", "give stone to ada")
    assert "hello" in ada.news() and ada.secret
    assert ada.types("") == "Nothing is changed."
    assert not ada.secret


def test_a_password_on_the_command_line_is_not_kept(ada):
    for line in ("password hunter22; say x", "passw hunter22", "delete account hunter22"):
        assert "has not been kept" in ada.types(line)
        assert "nothing to repeat" in ada.types("!")
    assert "hunter22" not in ada.screen


def test_guessing_is_paced(town, ada):
    for _ in range(town.settings.rules.paces.password.burst):
        ada.types("password", "guess")
    assert "Not so fast" in ada.types("password")


def test_logging_in_elsewhere_ends_the_dialogue(town, ada):
    hashing = Deferred()
    town.host.passwords.hash = lambda password: hashing
    ada.types("password", PASSWORD, NEW, NEW)
    ada.logs_in()
    hashing.callback("too late")
    ada.types("quit")
    assert "Welcome back" in ada.logs_in()


def test_deleting_takes_the_whole_verb_the_password_and_the_name(ada):
    ada.types("delet account")
    assert not ada.secret
    assert "not your password" in ada.types("delete account", "wrong")
    assert "Ada is safe" in ada.types("delete account", PASSWORD, "yes")
    assert "stone" in ada.types("inventory")


def test_deleting_is_refused_in_an_attempt(town):
    thief = town.player("Thief", lockpicking=60, carrying=["lockpick"])
    town.dice.will_roll(SUCCESS)
    thief.types("pick chest", "pick chest")  # at such long odds it must be asked twice
    assert "You are still" in thief.types("delete account")
    assert not thief.secret


def test_deleting_is_refused_in_a_fight_even_if_it_begins_meanwhile(game):
    game.world(DEN).dice.seed(1)
    ada = game.player("Ada")
    ada.types("north", "delete account", PASSWORD)
    game.host.at_once(ada.character, lambda turn: obey(turn, "attack wolf"))
    assert ada.character.fighting
    assert "middle of a fight" in ada.types("Ada")
    assert ada.connected and not ada.secret
    assert "middle of a fight" in ada.types("delete account")


def test_deleting_leaves_nothing_but_what_is_unique(town, bram):
    dan = town.player("Dan", carrying=["stone", "crown"])
    id_ = dan.character.id
    dan.types("invite bram", "newbie hello", "post hello", "mail bram", "write hello")
    bram.types("join dan", "mail dan hello", "tell dan hello")
    assert "Dan is gone" in delete(dan)
    assert not dan.connected
    assert "on your own" in bram.news()
    assert town.store.load_character(id_) == []
    assert not [each for each in town.host.world.records.values() if each.holder == id_]
    room = bram.types("look")
    assert "crown" in room and "stone" not in room
    assert "hello" not in bram.types("newbie", "board")


def test_the_next_of_that_name_inherits_nothing(town, ada, bram, cat, gm):
    ada.types("mail bram old", "tell bram old", "mail cat old", "ignore cat", "bug old")
    bram.types("mail ada private", "mail ada", "write private", "quit")
    cat.types("ignore ada")
    delete(ada)
    town.restart()
    heir = town.player("Ada")
    assert "private" not in heir.types("mail", "tells")
    assert heir.types("ignore") == "You are ignoring nobody."
    heir.types("say hello")
    assert "hello" in cat.news()
    assert cat.types("ignore") == "You are ignoring nobody."
    assert "no mail" in cat.types("mail")
    bram.logs_in()
    assert "Ada (deleted)" in bram.types("mail")
    assert "for good" in bram.types("mail reply 1 private")
    assert "for good" in bram.types("send")
    assert "not in the game" in bram.types("reply private")
    assert "from Ada (deleted)" in gm.types("@reports")
    assert "private" not in heir.screen + heir.types("mail")
