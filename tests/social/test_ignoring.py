import pytest

APPROACHES = [
    "say psst",
    "emote leers",
    "smile",
    "poke ada",
    "tell ada psst",
    "whisper ada psst",
    "whisper crier psst",
    "shout psst",
    "newbie psst",
    "mail ada psst",
    "post psst",
    "invite ada",
    "join ada",
]


@pytest.mark.parametrize("line", APPROACHES)
def test_nothing_gets_through_and_the_sender_cannot_tell(town, ada, bram, cat, line):
    ada.types("ignore bram")
    usual = cat.types(line)
    assert ada.news()
    answer = bram.types(line)
    assert not ada.news()
    assert answer == usual.replace("Cat", "Bram").replace("notice 1", "notice 2")


def test_what_is_kept_is_hidden_too_until_unignored(town, ada, bram):
    bram.types("tell ada psst", "newbie psst", "mail ada psst", "post psst", "describe psst")
    ada.types("ignore bram")
    town.restart()
    assert "unread" not in ada.news()
    readings = ("tells", "newbie", "mail", "mail 1", "board", "read 1", "look board", "look bram")
    for line in readings:
        assert "psst" not in ada.types(line), line
    ada.types("unignore BRAM")
    for line in readings:
        assert "psst" in ada.types(line), line


def test_party_talk_and_gifts(ada, bram):
    ada.types("invite bram")
    bram.types("join ada")
    ada.types("ignore bram")
    bram.types("ptell psst")
    assert bram.types("give stone to ada") == "Ada does not take it."
    assert not ada.news()
    assert "stone" in bram.types("inventory")


def test_one_who_is_away_can_be_ignored(ada, bram):
    bram.types("quit")
    assert "You are ignoring Bram" in ada.types("ignore bram")
    assert ada.types("ignore") == "You are ignoring Bram."
    assert "no character called" in ada.types("ignore nobody")
    assert "That is you" in ada.types("ignore me")


def test_nobody_gets_the_last_word_by_ignoring(ada, bram):
    ada.types("ignore bram")
    for line in ("tell bram ha", "mail bram ha", "whisper bram ha"):
        assert "You are ignoring Bram" in ada.types(line)


def test_staff_cannot_be_ignored_even_from_before(town, ada, bram, gm):
    assert "cannot be ignored" in ada.types("ignore gwen")
    ada.types("ignore bram")
    town.host.set_role("Bram", gm.character.account.role)
    bram.types("tell ada listen")
    assert ada.news() == 'Bram (staff) tells you, "listen"'
