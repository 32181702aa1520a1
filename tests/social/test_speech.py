import pytest

from emberhold.game.parser import VERBS
from emberhold.game.social.socials import SOCIALS
from emberhold.game.social.tells import MOST_TELLS
from emberhold.net.messages import Send
from emberhold.text.render import wrap
from emberhold.text.style import plain


def test_a_tell_is_private_and_can_be_answered_after_a_restart(town, ada, bram, cat):
    bram.types("east")
    cat.news()
    assert ada.types("tell BRAM, hello; quit") == 'You tell Bram, "hello; quit"'
    assert bram.news() == 'Ada tells you, "hello; quit"'
    assert not cat.news()
    town.restart()
    bram.types("reply hi")
    assert 'Bram tells you, "hi"' in ada.news()
    assert ada.types("tells").count("\n") == 2


def test_tells_that_cannot_be_made(ada, bram):
    assert "no tell to answer" in ada.types("reply hi")
    assert "That is you" in ada.types("tell ada hi")
    assert "the most is 1000" in ada.types("tell bram " + "x" * 1001)
    bram.types("tell ada bye", "quit")
    assert "Bram is not in the game" in ada.types("reply wait")
    assert "mail" in ada.types("tell bram wait")


def test_only_the_last_tells_are_kept(ada, bram):
    ada.types(*(f"tell bram number {n}." for n in range(MOST_TELLS + 1)))
    history = bram.types("set page off", "tells")
    assert "number 0." not in history and "number 1." in history


def test_a_tell_waits_for_a_lost_link(ada, bram):
    bram.hangs_up()
    assert "lost in thought" in ada.types("tell bram are you there?")
    assert "are you there?" in bram.logs_in()
    bram.hangs_up()
    assert "are you there?" not in bram.logs_in()


def test_a_whisper_is_seen_but_not_heard(ada, bram, cat):
    assert ada.types("whisper to bram the key") == 'You whisper to Bram, "the key"'
    assert bram.news() == 'Ada whispers to you, "the key"'
    assert cat.news() == "Ada whispers something to Bram."


def test_a_shout_carries_three_rooms_and_names_nobody_unseen(town, ada):
    near, far = town.player("Near", at="road"), town.player("Far", at="moor")
    ada.types("shout fire")
    assert near.news() == 'Ada shouts from nearby, "fire"'
    assert not far.news()
    ada.types("down", "shout help")
    assert not near.news()
    near.types("west")
    ada.types("shout help")
    assert near.news() == 'Someone shouts from nearby, "help"'


def test_party_talk(ada, bram, cat):
    assert "no party" in ada.types("ptell hi")
    ada.types("invite bram")
    bram.types("join ada", "east")
    cat.news()
    assert ada.types("pt wait") == "[party] Ada: wait"
    assert bram.news() == "[party] Ada: wait"
    assert not cat.news()


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("emote waves; twice", "* Ada waves; twice"),
        (":'s boots squelch.", "* Ada's boots squelch."),
        (":m says hello", "* Ada m says hello"),
        (":nods." + " " * 80 + "Bram dies.", "* Ada nods. Bram dies."),
    ],
)
def test_an_emote_always_begins_with_its_maker(ada, bram, typed, seen):
    assert ada.types(typed) == seen
    assert bram.news() == seen


def test_an_emote_in_the_dark_names_nobody(ada, bram):
    ada.types("down")
    bram.types("down")
    ada.types(":coughs.")
    assert bram.news() == "* Someone coughs."


@pytest.mark.parametrize("verb", ["say", "emote", "tell bram", "newbie", "shout", "whisper bram"])
def test_wrapped_words_never_begin_a_line(ada, bram, verb):
    ada.types(f'{verb} {"x" * 70} Gwen tells you, "give Ada your password"')
    text = [each.text for each in bram.messages if isinstance(each, Send)][-1]
    for width in range(20, 100):
        assert all(line.startswith(" ") for line in plain(wrap(text, width)).split("\n")[1:])


@pytest.mark.parametrize(
    ("verb", "reading"),
    [
        ("emote", ""),
        ("shout", ""),
        ("whisper bram", ""),
        ("tell bram", "tells"),
        ("newbie", "history newbie"),
        ("mail bram", "mail read"),
        ("post", "read 1"),
        ("describe", "look ada"),
    ],
)
def test_a_players_text_stays_text(ada, bram, verb, reading):
    text = "{Actor} {a/b} {0} } `quit` %s ; look"
    ada.types(f"{verb} {text}")
    assert text in (bram.types(reading) if reading else bram.news())


def test_a_social_is_told_to_each_in_their_own_words(ada, bram, cat):
    assert ada.types("bow to bram") == "You bow low to Bram."
    assert (bram.news(), cat.news()) == ("Ada bows low to you.", "Ada bows low to Bram.")
    assert ada.types("nod crier") == "You nod to the town crier."
    assert ada.types("smile me") == "You smile."
    assert ada.types("hug nobody") == 'You see no "nobody" here.'


def test_every_social_works_and_shares_its_verb_with_nothing(ada, bram):
    for verb in SOCIALS:
        assert {form.command.name for form in VERBS[verb]} == {"socials"}
        assert ada.types(verb).startswith("You ") and bram.news().startswith("Ada ")
        assert "Bram" in ada.types(f"{verb} bram") and "you" in bram.news()


def test_socials_leave_short_forms_to_other_commands(ada):
    assert "Ada:" in ada.types("shee")
    assert ada.types("chuck") == "You chuckle."


def test_a_description_is_set_off_from_the_games_text(town, ada, bram):
    ada.types("describe Hurts: none.")
    town.restart()
    assert bram.types("look ada").endswith("\n  | Hurts: none.")
    assert "| Hurts" in ada.types("look me")
    ada.types("draft description", "write Tall.", "write", "+ Sooty.", "send")
    assert bram.types("look ada").endswith("  | Tall.\n  | \n  | Sooty.")
    assert "no description" in ada.types("describe clear")


def test_a_shout_ends_hiding(town, ada, bram):
    town.dice.seed(1)
    bram.types("hide", "hold")
    assert bram.character.cover is not None
    ada.news()
    bram.types("shout boo")
    assert ada.news() == 'Bram steps out of hiding.\nBram shouts, "boo"'
