from ipaddress import IPv4Address, IPv4Network

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emberhold.game.moderation import addresses, audit
from tests.game.callers import calls
from tests.scenario import PASSWORD


@pytest.fixture
def root(mill):
    return mill.player("Root", role="admin")


@pytest.fixture
def gwen(mill):
    return mill.player("Gwen", role="gm")


def test_a_kicked_player_is_told_why_and_keeps_everything(game, ada, gwen):
    ada.types("get stone")
    assert "You put Ada out" in gwen.types("@kick ada Stop that; {now}.")
    assert "out of the game. Reason: Stop that; {now}." in ada.news()
    assert not ada.connected
    assert "Ada" not in gwen.types("who")
    ada.logs_in()
    assert "stone" in ada.types("i")


def test_nobody_acts_on_their_equals_or_betters(game, ada, gwen, root):
    game.player("Glen", role="gm")
    for line in ("@kick root", "@mute root", "@kick glen", "@mute glen"):
        assert "do not outrank" in gwen.types(line)
    assert "That is you" in root.types("@ban root")
    for line in ("@ban ada", "@audit", "@whois ada", "@registration close"):
        assert "Only staff" in gwen.types(line)
    assert "Only staff" in ada.types("@announce Hello")
    root.types("@mute gwen")
    assert "for an admin" in gwen.types("@unmute gwen")
    assert "You are muted" in gwen.types("@announce Hello")


def test_a_mute_stops_every_way_of_speaking_until_it_ends(game, ada, bram, gwen):
    ada.types("party invite bram")
    bram.types("party join ada")
    ada.types("mail bram", "write rubbish")
    assert "Ada is muted for 2 hours. Reason: Insults" in gwen.types("@mute ada 2h Insults")
    assert "muted you for 2 hours" in ada.news()
    game.restart()
    bram.news()
    for verb in ("say", "emote", "shout", "newbie", "tell bram", "whisper bram", "ptell"):
        assert "You are muted for 2 hours" in ada.types(f"{verb} rubbish"), verb
    for line in ("smile", "mail bram rubbish", "send", "describe rubbish"):
        assert "You are muted" in ada.types(line), line
    assert bram.news() == ""
    ada.types("tell gwen Sorry.")
    assert "Sorry." in gwen.news()
    assert "Ada, by Gwen, for 2 hours" in gwen.types("@mutes")
    game.wait(7200)
    assert "You say" in ada.types("say Hello")
    assert "no mutes" in gwen.types("@mutes")


def test_an_absent_player_can_be_muted_and_unmuted(game, ada, gwen):
    ada.types("quit")
    assert "Ada is muted until further notice." in gwen.types("@mute ADA")
    ada.logs_in()
    assert "You are muted" in ada.types("say Hello")
    gwen.types("@unmute ada")
    assert "no longer muted" in ada.news()
    assert "There is no mute" in gwen.types("@unmute ada")
    assert "no character called" in gwen.types("@mute nobody")


def test_a_ban_by_name_outlasts_a_restart_and_then_expires(game, ada, root):
    root.types("@ban ada for 3 days Cheating.")
    assert "You are banned for 3 days. Reason: Cheating." in ada.news()
    game.restart(down_for=86400)
    assert "You are banned for 2 days" in ada.logs_in()
    assert not ada.connected
    assert "Cheating" not in calls(game, "192.0.2.1", "connect Ada guessing").screen
    assert "Banned by Root" in root.types("@whois ada")
    game.wait(2 * 86400)
    assert "Exits:" in ada.logs_in()


@pytest.mark.parametrize(
    ("banned", "inside", "outside"),
    [
        ("192.0.2.7", "192.0.2.7", "192.0.2.8"),
        ("192.0.2.9/24", "::ffff:192.0.2.200", "192.0.3.0"),
        ("::ffff:192.0.2.0/120", "192.0.2.200", "::c000:201"),
        ("2001:DB8::/48", "2001:db8:0:5::1", "2001:db8:1::1"),
    ],
)
def test_a_ban_of_addresses_covers_them_but_not_the_staff(game, ada, root, banned, inside, outside):
    ada.address = root.address = inside
    ada.logs_in()
    root.logs_in()
    neighbour = calls(game, outside, f"create Bram {PASSWORD}")
    assert "That puts out 1 player." in root.types(f"@ban {banned} 1h")
    assert (ada.connected, neighbour.connected) == (False, True)
    assert "Your address is banned for 60 minutes" in ada.logs_in()
    assert not calls(game, inside, f"create Cass {PASSWORD}").connected
    assert "Exits:" in root.logs_in()
    assert "Exits:" in calls(game, outside, f"connect Ada {PASSWORD}").screen
    assert "no longer banned" in root.types(f"@unban {banned}")
    assert "Exits:" in ada.logs_in()


@settings(max_examples=200)
@given(st.integers(0, 2**32 - 1), st.integers(8, 32), st.integers(0, 32))
def test_a_range_is_found_from_just_the_addresses_in_it(number, prefix, bit):
    network = IPv4Network((number, prefix), strict=False)
    near = IPv4Address((number ^ 1 << bit) % 2**32)
    assert (addresses.key(network) in addresses.keys_around(str(near))) == (near in network)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("ada 3", "not a time"),
        ("ada 2 months", "not a time"),
        ("ada 0s", "not a time"),
        ("ada -1h", "not a time"),
        ("ada 999999999w", "not a time"),
        ("ada 1h " + "x" * 201, "at most 200"),
        ("300.1.1.1", "no address"),
        ("192.0.2.0/33", "no address"),
        ("0.0.0.0/0", "widest range"),
    ],
)
def test_a_slip_bans_nobody(ada, root, typed, cause):
    assert cause in root.types(f"@ban {typed}")
    assert "no bans" in root.types("@bans")


def test_closed_registration_stops_even_those_half_way_through(game, ada, root):
    early = game.caller()
    early.types("Cass", PASSWORD, PASSWORD, "1")
    root.types("@registration close We are full.")
    assert "We are full." in early.types("1")
    game.restart()
    assert ada.connected
    assert "Registration is closed" in game.caller().types(f"create Dov {PASSWORD}")
    root.types("@registration open")
    assert "Welcome" in game.caller().types(f"create Dov {PASSWORD}")


def test_the_audit_log_has_each_deed_and_nothing_that_was_refused(game, ada, bram, gwen, root):
    ada.types("report bram Rude.")
    gwen.types("@announce Noon.", "@reports 1", "@reports close 1", "@mute bram 1h", "@kick root")
    assert "[announcement] Gwen: Noon." in ada.news()
    gwen.types("@kick bram")
    root.types("@ban bram", "@unban bram", "@registration close")
    game.restart()
    assert [line.partition("UTC ")[2] for line in root.types("@audit").split("\n")[1:9]] == [
        "Root closed registration until further notice.",
        "Root unbanned Bram.",
        "Root banned Bram until further notice.",
        "Gwen kicked Bram.",
        "Gwen muted Bram for 60 minutes.",
        "Gwen closed report 1, a complaint from Ada about Bram.",
        "Gwen read report 1, a complaint from Ada about Bram.",
        "Gwen announced: Noon.",
    ]
    assert root.types("@audit GWEN kicked").count("UTC") == 1


def test_routine_cannot_push_a_deed_out_of_the_audit_log(ada, gwen, root, monkeypatch):
    monkeypatch.setitem(audit.MOST_KEPT, audit.Book.ROUTINE, 50)
    gwen.types("@kick ada", *["@announce Nothing to see."] * 60)
    assert "And 3 more: add the words page 2." in root.types("@audit", "", "", "")
    assert "Gwen kicked Ada." in root.types("@audit page 2")


def test_a_player_is_put_out_of_a_fight_or_from_a_lost_link(game, root):
    ada, bram, cass = (game.player(name) for name in ("Ada", "Bram", "Cass"))
    game.dice.seed(1)
    ada.types("duel bram")
    bram.types("duel ada")
    assert ada.character.fighting
    cass.hangs_up()
    root.types("@kick ada", "@ban cass")
    assert not bram.character.fighting
    who = root.types("who")
    assert ("Ada" in who, "Bram" in who, "Cass" in who) == (False, True, False)
    assert "Exits:" in ada.logs_in()
