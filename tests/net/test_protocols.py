"""GMCP, MSDP, MSSP, MCCP2, NEW-ENVIRON and CHARSET, as bytes on a fake socket."""

import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emberhold.net.messages import Close, Credentials, Data, Entered, Feed, Prompt, Send, Traits
from emberhold.net.site import Site
from emberhold.net.telnet_codes import (
    CHARSET,
    DO,
    DONT,
    GMCP,
    MCCP2,
    MSDP,
    MSSP,
    NAWS,
    NEW_ENVIRON,
    TTYPE,
    WILL,
    command,
    subnegotiation,
)
from emberhold.net.telnet_parser import Subnegotiation, TelnetParser
from emberhold.text.style import Style
from tests.net.rig import Rig

VITALS = Data([1], Feed.VITALS, b'{"hp":9,"maxhp":12,"mv":20,"maxmv":24}')
ROOM = {"num": 7, "name": "Yard", "area": "Mill", "environment": "outdoors", "exits": {"n": 8}}


@pytest.fixture
def rig():
    return Rig()


def client(rig, *options):
    socket = rig.connect()
    socket.types(b"".join(command(DO, option) for option in options))
    return socket


def payloads(socket, option):
    events = TelnetParser().feed(b"".join(socket.taken()))
    return [e.payload for e in events if isinstance(e, Subnegotiation) and e.option == option]


def tells(socket, payload, option=GMCP):
    socket.types(subnegotiation(option, payload))
    return payloads(socket, option)


def traits(rig):
    return [Traits(1), *(each for each in rig.heard if isinstance(each, Traits))][-1]


def test_subscriptions_are_set_added_and_removed_in_any_case(rig):
    ada = client(rig, GMCP)
    tells(ada, b'core.supports.set ["char.vitals 1", "Nothing.Known 1", 7]')
    assert traits(rig).feeds == {Feed.VITALS}
    tells(ada, b'Core.Supports.Add ["Room 1", "Comm.Channel 1"]')
    assert traits(rig).feeds == {Feed.VITALS, Feed.ROOM, Feed.TALK}
    tells(ada, b'Core.Supports.Remove ["Room"]')
    rig.deliver(VITALS, Data([1], Feed.ROOM, b"{}"))
    assert payloads(ada, GMCP) == [b"Char.Vitals " + VITALS.body]
    tells(ada, b'Core.Supports.Set ["Emberhold 1"]')
    assert Feed.ATTEMPT in traits(rig).feeds and not {Feed.VITALS, Feed.RESUME} & traits(rig).feeds
    ada.types(command(DONT, GMCP))
    assert not traits(rig).feeds


def test_gmcp_that_was_never_agreed_is_neither_heard_nor_sent(rig):
    ada = client(rig)
    assert tells(ada, b"Core.Ping") + tells(ada, b'Core.Supports.Set ["Char 1"]') == []
    assert not traits(rig).feeds


def test_data_shares_one_write_with_its_text_and_draws_no_prompt_alone(rig):
    ada = client(rig, GMCP)
    tells(ada, b'Core.Supports.Set ["Char.Vitals 1"]')
    rig.deliver(VITALS, Send([1], "Ouch."), Prompt(1, "> "))
    assert len(ada.taken()) == 1
    rig.deliver(VITALS)
    assert ada.taken() == [subnegotiation(GMCP, b"Char.Vitals " + VITALS.body)]


def test_ping_items_and_goodbye(rig):
    ada = client(rig, GMCP)
    assert tells(ada, b"Core.Ping 120") == [b"Core.Ping"]
    tells(ada, b"Char.Items.Inv")
    rig.deliver(Data([1], Feed.CARRIED, b'{"items":[]}'))
    assert payloads(ada, GMCP) == tells(ada, b"Char.Items.Inv") == [b'Char.Items.List {"items":[]}']
    rig.deliver(Close(1))
    assert payloads(ada, GMCP) == [b'Core.Goodbye "Farewell."']


def test_a_login_is_offered_and_its_password_has_no_printed_form(rig):
    ada = client(rig, GMCP)
    offer = b'Char.Login.Default {"type":["password-credentials"]}'
    assert tells(ada, b'Core.Supports.Set ["Char.Login 1"]') == [offer]
    tells(ada, b"Char.Login.Credentials {}")
    tells(ada, b'Char.Login.Credentials {"account": "A\\u001bda", "password": "s3cret\\n"}')
    assert [e for e in rig.heard if isinstance(e, Credentials)] == [Credentials(1, "Ada", "s3cret")]
    assert "s3cret" not in repr(rig.heard)


@pytest.mark.parametrize(
    ("site", "url"),
    [
        (Site(), None),
        (Site(web_port=81), "http://10.0.0.1:81/clients/emberhold.mpackage"),
        (
            Site(web_port=81, public_url="https://example.org/play"),
            "https://example.org/play/clients/emberhold.mpackage",
        ),
    ],
)
def test_only_mudlet_is_offered_its_package(rig, site, url):
    rig.gateway.site = site
    assert tells(client(rig, GMCP), b'Core.Hello {"client": "Other", "version": "1"}') == []
    offers = tells(client(rig, GMCP), b'Core.Hello {"Client": "Mudlet", "Version": "4.18"}')
    urls = [json.loads(each.removeprefix(b"Client.GUI "))["url"] for each in offers]
    assert urls == ([url] if url else [])


BAD_GMCP = [
    *(
        b"",
        b" ",
        b"\xfe\xfd {}",
        b"Core.Supports.Set",
        b'Core.Supports.Set ["Char',
        b"Core.Hello 3",
    ),
    *(b"Core.Supports.Set " + b"[" * 4000 + b"]" * 4000, b'Core.Supports.Set ["\xc3"]'),
    *(b'Core.Supports.Set {"Char": 1}', b'Char.Login.Credentials {"account": 1, "password": []}'),
    *(b'Core.Hello {"client": "\\ud800"}', b'Emberhold.Window {"width": 1e999, "reader": 1}'),
    b'Emberhold.Window {"width": ' + b"9" * 5000 + b"}",
    b'Core.Supports.Set ["Char 1"' + b" " * 9000 + b"]",
]


@pytest.mark.parametrize("payload", BAD_GMCP, ids=range(len(BAD_GMCP)))
def test_bad_gmcp_is_passed_over(rig, payload):
    ada = client(rig, GMCP)
    tells(ada, payload)
    ada.types(b"look\n")
    rig.clock.pump([1] * 3)
    assert (rig.lines(), traits(rig), ada.disconnecting) == (["look"], Traits(1), False)


def test_msdp_reports_changes_and_sends_once(rig):
    ada = client(rig, MSDP)
    assert tells(ada, b"\1REPORT\2HEALTH\2NONSENSE\1SEND\2MOVEMENT", MSDP) == []
    assert traits(rig).feeds == {Feed.VITALS}
    rig.deliver(VITALS)
    assert payloads(ada, MSDP) == [b"\1HEALTH\x029", b"\1MOVEMENT\x0220"]
    rig.deliver(Data([1], Feed.VITALS, VITALS.body.replace(b"20", b"19")))
    assert payloads(ada, MSDP) == []
    rig.deliver(Data([1], Feed.VITALS, VITALS.body.replace(b"9", b"8")))
    assert payloads(ada, MSDP) == [b"\1HEALTH\x028"]
    assert tells(ada, b"\1LIST\2REPORTED_VARIABLES", MSDP) == [
        b"\1REPORTED_VARIABLES\2\5\2HEALTH\6"
    ]
    tells(ada, b"\1UNREPORT\2HEALTH", MSDP)
    assert not traits(rig).feeds


def test_msdp_tables_nest(rig):
    ada = client(rig, MSDP)
    tells(ada, b"\1REPORT\2\5\2ROOM\6", MSDP)
    rig.deliver(Data([1], Feed.ROOM, json.dumps(ROOM).encode()))
    assert payloads(ada, MSDP) == [
        b"\1ROOM\2\3\1VNUM\x027\1NAME\2Yard\1AREA\2Mill\1TERRAIN\2outdoors\1EXITS\2\3\1n\x028\4\4"
    ]


def test_a_request_that_repeats_itself_is_answered_once(rig):
    ada = client(rig, MSDP)
    ada.types(subnegotiation(MSDP, b"\1LIST\2COMMANDS" * 200))
    rig.clock.pump([1] * 3)
    assert len(payloads(ada, MSDP)) == 1


def test_mssp_counts_players_and_not_connections(rig):
    rig.gateway.site = Site(port=4000, tls_port=4002, facts={"ROOMS": 3})
    client(rig), client(rig)
    rig.deliver(Entered(1, "ada"))
    [status] = payloads(client(rig, MSSP, MSSP), MSSP)
    facts = dict(each.split("\2") for each in status.decode().split("\1")[1:])
    wanted = {"NAME": "Emberhold", "PLAYERS": "1", "UPTIME": "0", "SSL": "4002", "ROOMS": "3"}
    assert wanted.items() <= facts.items()


def test_compression_is_flushed_at_each_write_and_ended_at_the_close(rig):
    ada, stream = client(rig, MCCP2), zlib.decompressobj()
    assert ada.taken() == [subnegotiation(MCCP2, b"")]
    rig.deliver(Send([1], "one"))
    assert stream.decompress(b"".join(ada.taken())) == b"one\r\n"
    rig.deliver(Send([1], "two"), Close(1))
    assert stream.decompress(b"".join(ada.taken())) == b"two\r\n"
    assert stream.eof


def test_compression_can_be_stopped_and_never_starts_twice(rig):
    ada, stream = client(rig, MCCP2), zlib.decompressobj()
    ada.taken()
    ada.types(command(DO, MCCP2) + command(DONT, MCCP2) + command(DO, MCCP2))
    rig.deliver(Send([1], "plain"))
    assert stream.decompress(b"".join(ada.taken())) == b""
    assert stream.unused_data == b"\xff\xfc\x56plain\r\n"


def test_a_client_that_answers_late_is_upgraded(rig):
    ada = client(rig)
    text = Send([1], Style.GOOD("■") + " " + "word " * 9 + "end")
    rig.deliver(text)
    assert ada.taken() == [b"# " + b"word " * 9 + b"end\r\n"]
    ada.types(command(WILL, TTYPE) + subnegotiation(TTYPE, b"\0MTTS 269"))
    ada.types(subnegotiation(NAWS, b"\0\x1e\0\x18"))
    ada.taken()
    rig.deliver(text)
    [shown] = ada.taken()
    assert b"38;2;" in shown and "■".encode() in shown and shown.count(b"\r\n") == 2
    assert traits(rig) == Traits(1, 30, 24)


@pytest.mark.parametrize("told", [b"\0\0MTTS\x0165", b"\2\3SCREEN_READER\x011\3OTHER"])
def test_the_environment_can_tell_of_a_screen_reader(rig, told):
    ada = client(rig)
    ada.types(command(WILL, NEW_ENVIRON))
    assert b"\0MTTS" in payloads(ada, NEW_ENVIRON)[0]
    tells(ada, told, NEW_ENVIRON)
    assert traits(rig).reader


def test_latin_1_goes_both_ways_with_its_byte_255_doubled(rig):
    ada = client(rig, CHARSET)
    ada.taken()
    assert tells(ada, b"\3", CHARSET) == [b"\1;ISO-8859-1"]
    tells(ada, b"\2ISO-8859-1", CHARSET)
    ada.types(b"caf\xe9 \xff\xff\n")
    rig.deliver(Send([1], "ÿ é “日”"))
    assert (rig.lines(), ada.taken()) == (["café ÿ"], [b'\xff\xff \xe9 "?"\r\n'])


options = st.sampled_from([1, 3, TTYPE, NAWS, NEW_ENVIRON, CHARSET, MSDP, MSSP, MCCP2, GMCP])
bodies = st.lists(
    st.sampled_from([b"\0", b"\1", b"\2", b"\3", b"\xff", b";", b"MTTS", b"REPORT", b"ROOM", b"9"])
).map(b"".join)
pieces = st.one_of(
    st.builds(command, st.integers(251, 254), options),
    st.builds(subnegotiation, options, bodies | st.sampled_from(BAD_GMCP[:6])),
    st.binary(max_size=5),
)


@settings(max_examples=150)
@given(st.lists(pieces, max_size=30))
def test_no_negotiation_raises_or_touches_another_player(stream):
    rig = Rig()
    ada, bram = rig.connect(), rig.connect()
    for piece in stream:
        ada.types(piece)
    rig.deliver(VITALS, Send([1, 2], "héllo"))
    assert bram.taken() == ["héllo\r\n".encode()]
    assert not ada.disconnecting
