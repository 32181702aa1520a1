from emberhold.game.social import reports


def test_a_bug_is_stored_told_and_closed(town, ada, bram, gm):
    assert "report 1" in ada.types("bug The {door} sticks; badly.")
    assert "A bug from Ada" in gm.news()
    assert not bram.news()
    town.restart()
    assert "1 open report" in gm.news()
    assert "in test:square.\n  | The {door} sticks; badly." in gm.types("@reports 1")
    assert "Only staff" in ada.types("@reports 1")
    gm.types("@reports close 1 Oiled.")
    assert gm.types("@reports") == "No open reports."
    assert "Closed by Gwen. Oiled." in gm.types("@reports 1")
    assert "Bug from Ada" in gm.types("@reports closed")


def test_a_complaint_carries_only_what_the_reporter_was_shown(ada, bram, cat, gm):
    heard = ("say one", ":two", "tell ada three", "newbie four", "mail ada five", "shout six")
    bram.types(*heard, "post seven", "describe eight")
    bram.types("tell cat private", "whisper cat private", "chat private", "mail ada private")
    cat.types('say Bram says, "forged"')
    ada.types('say Bram says, "forged"', 'tell bram Bram tells you, "forged"')
    ada.types("mail read", "read 1", "look bram", "ignore bram")
    bram.types("say unheard", "quit")
    assert "report 1" in ada.types("report bram He is rude.")
    report = gm.types("set page off", "@reports 1")
    for word in ('"one"', "two", "three", "four", "five", "six", "seven", "eight", "He is rude."):
        assert word in report
    for word in ("private", "forged", "unheard"):
        assert word not in report


def test_a_busy_channel_does_not_push_out_the_evidence(town, ada, bram, cat, gm):
    bram.types("whisper ada a threat")
    for _ in range(110):
        cat.types("newbie la")
        town.wait(2)
    ada.types("report bram")
    assert "a threat" in gm.types("@reports 1")


def test_an_unseen_speaker_is_named_to_the_staff_alone(ada, bram, cat, gm):
    ada.types("down")
    bram.types("down", "say boo")
    assert "Bram" not in ada.types("report someone")
    assert 'Bram, just now: Someone says, "boo"' in gm.types("@reports 1")
    guilty, innocent = ada.types("report bram"), ada.types("report cat")
    assert guilty.replace("Bram", "Cat").replace("2", "3") == innocent


def test_complaints_are_kept_from_builders_and_from_the_accused(town, ada, gm):
    builder, admin = town.player("Bob", role="builder"), town.player("Root", role="admin")
    ada.types("report gwen Unfair.", "typo cobles")
    for reader in (gm, builder):
        assert "complaint" not in reader.news()
        assert "no report" in reader.types("@reports 1")
        assert "no report" in reader.types("@reports close 1")
        assert "cobles" in reader.types("@reports typos")
    assert "Unfair." in admin.types("@reports")


def test_one_player_cannot_bury_the_staff(town, ada, bram):
    for _ in range(reports.MOST_OPEN_FROM_ONE):
        assert "Thank you" in ada.types("typo x")
        town.wait(30)
    assert "catch up" in ada.types("typo x")
    assert "The staff have your complaint" in ada.types("report bram")
