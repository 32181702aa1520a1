from emberhold.game.bodies import Role
from emberhold.game.social.channels import MOST_KEPT
from emberhold.net.messages import Send


def test_everyone_starts_on_the_newcomers_channel_and_may_leave(town, ada, bram):
    bram.types("east")
    assert ada.types("newbie where is the rope?") == "[newbie] Ada: where is the rope?"
    assert bram.news() == "[newbie] Ada: where is the rope?"
    assert "You leave" in bram.types("leave newbie")
    town.restart()
    bram.news()
    ada.types("newbie anyone?")
    assert not bram.news()
    assert "newbie (off)" in bram.types("channels")
    assert "You join" in bram.types("channel join new")


def test_talking_joins_a_channel(ada, bram):
    assert "You join the chat channel" in ada.types("chat hello")
    assert not bram.news()
    bram.types("chat on", "chat hi")
    assert ada.news() == "[chat] Bram: hi"


def test_history_is_bounded_and_survives_a_restart(town, ada):
    for n in range(MOST_KEPT + 2):
        ada.types(f"newbie line {n}.")
        town.wait(2)
    town.restart()
    lines = town.player("Late").types("history newbie 500").split("\n")[1:]
    assert [line.split()[3] for line in lines] == [f"{n}." for n in range(2, MOST_KEPT + 2)]
    assert "no amount" in ada.types("history newbie 0")


def test_the_staff_channel_is_closed_to_players(town, ada, gm):
    builder = town.player("Bob", role="builder")
    gm.types("@staff a secret")
    assert builder.news() == "[staff] Gwen (staff): a secret"
    for line in ("@staff", "history staff", "channel join staff", "channels"):
        ada.types(line)
    town.host.set_role("Bob", Role.PLAYER)
    gm.types("@staff another secret")
    assert "secret" not in ada.screen + builder.news()


def test_a_line_is_one_send_and_no_rows_for_listeners(town, ada):
    listeners = [town.player(f"Ear{letter}") for letter in "abcdefgh"]
    commits = town.watch_commits()
    ada.types("newbie hello")
    (sent,) = {id(each.messages[-1]): each.messages[-1] for each in listeners}.values()
    assert isinstance(sent, Send) and len(sent.connections) == 9
    (changes,) = commits
    assert len(changes.added) + len(changes.changed) + len(changes.destroyed) == 3


def test_a_flood_is_refused_even_after_logging_in_again(town, ada):
    burst = town.settings.rules.paces.channel.burst
    assert "Not so fast" not in ada.types(*["newbie spam"] * burst)
    ada.types("quit")
    ada.logs_in()
    assert "Not so fast" in ada.types("chat spam")
    town.wait(2)
    assert "spam" in ada.types("newbie spam")
