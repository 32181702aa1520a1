from emberhold.game.social import boards, mail
from emberhold.game.social.mail import Letter
from emberhold.store.errors import CommitFailed


def test_a_letter_waits_on_disk_for_one_who_is_away(town, ada, bram):
    bram.types("quit")
    assert ada.types("mail bRAM The key is here.") == "You send your letter to Bram."
    assert not town.host.world.every(Letter)
    town.restart()
    assert not town.host.world.every(Letter)
    assert "1 unread letter" in bram.logs_in()
    assert '1. Ada: "The key is here." (just now) unread' in bram.types("mail")
    assert bram.types("mail read") == "Letter 1, from Ada, just now:\n  | The key is here."
    assert "no unread" in bram.types("mail read")
    bram.types("mail reply 1 Thanks.")
    assert "A letter has come from Bram" in ada.news()
    assert "burn letter 1" in bram.types("mail delete 1")
    assert "no mail" in bram.types("mail")


def test_letters_to_one_who_quits_in_the_same_batch(town, ada, bram, cat):
    bram.sends("quit")
    ada.sends("mail bram one")
    cat.sends("mail bram two")
    town.wait(0)
    ada.sends("mail bram three")
    cat.sends("mail bram four")
    town.wait(0)
    assert "4 unread letters" in bram.logs_in()


def test_a_letter_that_cannot_be_saved_is_not_sent(town, ada, bram, caplog):
    bram.types("quit")
    town.fail_commits(CommitFailed)
    assert "did not happen" in ada.types("mail bram hello")
    caplog.clear()
    town.check_stored()
    assert "letter" not in bram.logs_in()


def test_bad_mail_commands_change_nothing(ada, bram):
    bram.types("mail ada keep me")
    assert "no character called" in ada.types("mail nobody hi")
    assert "no letter" in ada.types("mail delete 1 7")
    assert "no letter" in ada.types("mail delete -1")
    assert "no letter" in ada.types("mail " + "9" * 3000)
    assert "Try" in ada.types("mail delete")
    assert "number" in ada.types("mail reply hello")
    assert "the most is 4000" in ada.types("mail bram " + "x" * 4001)
    assert "0 letters" in ada.types("mail delete read")
    assert "keep me" in ada.types("mail")


def test_one_sender_cannot_fill_a_mailbox(town, ada, bram, cat):
    ada.types(*["mail bram hi"] * mail.MOST_UNREAD_FROM_ONE)
    assert "no more from you" in ada.types("mail bram hi")
    for _ in range(mail.MOST_FROM_ONE):
        bram.types("mail read")
        town.wait(30)
        answer = ada.types("mail bram hi")
    assert "no more from you" in answer
    assert "You send" in cat.types("mail bram hi")


def test_a_full_mailbox_takes_only_the_staffs_letters(town, ada, bram, gm, monkeypatch):
    monkeypatch.setattr(mail, "MOST_LETTERS", 2)
    ada.types("mail bram one", "mail bram two")
    assert "mailbox is full" in ada.types("mail bram three")
    assert "You send" in gm.types("mail bram three")


def test_a_draft_traps_nobody_and_survives_a_restart(town, ada, bram):
    bram.types("quit")
    assert "You begin a letter to Bram" in ada.types("mail bram")
    assert "empty" in ada.types("send")
    ada.types("write Dear Bram; hello,", "write oops", "draft undo")
    assert "Lane" in ada.types("east")
    assert "unfinished" in ada.types("draft description")
    town.restart()
    assert "You send" in ada.types("write Ada", "send")
    assert "writing nothing" in ada.types("send")
    bram.logs_in()
    assert bram.types("mail 1").endswith("\n  | Dear Bram; hello,\n  | Ada")


def test_a_draft_is_kept_when_it_is_refused(ada):
    ada.types("post", "write " + "x" * 3000)
    assert "the most is 4000" in ada.types("write " + "y" * 3000)
    assert "no notice board" in ada.types("east", "send")
    assert "You pin notice 1" in ada.types("west", "send")


def test_a_board(town, ada, bram, gm):
    assert "Nothing is pinned" in ada.types("read board")
    ada.types("post Rope wanted.", "post Rope found.")
    town.restart()
    assert '1. Ada: "Rope wanted."' in bram.types("look board")
    assert bram.types("read 2").endswith("| Rope found.")
    assert "not yours" in bram.types("unpin 1")
    assert "take notice 1 down" in ada.types("unpin 1")
    assert "Rope found" in bram.types("read notice 2")
    assert "take notice 2 down" in gm.types("board remove 2")
    assert "no notice" in bram.types("read 2")


def test_a_board_is_bounded(ada, bram, gm, monkeypatch):
    monkeypatch.setattr(boards, "MOST_NOTICES", boards.MOST_FROM_ONE + 1)
    gm.types("post Rules.")
    ada.types(*(f"post Mine {n}." for n in range(boards.MOST_FROM_ONE)))
    assert "one first" in ada.types("post More.")
    listing = bram.types("post New.", "board")
    assert "Rules." in listing and "Mine 1." in listing and "Mine 0." not in listing
