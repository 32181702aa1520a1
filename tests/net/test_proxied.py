"""The PROXY protocol."""

from ipaddress import ip_address

import pytest
from twisted.internet.address import IPv4Address

from emberhold.net.messages import Opened
from emberhold.net.proxied import TIME_FOR_HEADER, ProxiedFactory
from emberhold.net.telnet_server import TelnetFactory
from tests.net.rig import ROOMY, Rig, Socket

PROXY = "10.0.0.9"
TEXT = b"PROXY TCP4 192.0.2.7 10.0.0.1 5555 4000\r\n"


def binary(command, stream, body):
    return b"\r\n\r\n\x00\r\nQUIT\n" + bytes([command, stream]) + len(body).to_bytes(2) + body


def addresses(source):
    return ip_address(source).packed * 2 + bytes(4)


@pytest.fixture
def rig():
    return Rig(ROOMY.model_copy(update={"connections_per_address": 1}))


def dial(rig, *packets, peer=PROXY):
    factory = ProxiedFactory(TelnetFactory(rig.gateway), rig.clock, ["10.0.0.8/30"])
    socket = Socket(factory.buildProtocol(IPv4Address("TCP", peer, 1)))
    for packet in packets:
        if not socket.disconnecting:
            socket.types(packet)
    return socket


@pytest.mark.parametrize(
    ("header", "address"),
    [
        (TEXT, "192.0.2.7"),
        (b"PROXY TCP6 2001:DB8:0::7 ::1 5555 4000\r\n", "2001:db8::7"),
        (b"PROXY UNKNOWN\r\n", PROXY),
        (binary(0x21, 0x11, addresses("192.0.2.7") + b"\x04\0\2hi"), "192.0.2.7"),
        (binary(0x21, 0x21, addresses("2001:db8::7")), "2001:db8::7"),
        (binary(0x21, 0x21, addresses("::ffff:192.0.2.7")), "192.0.2.7"),
        (binary(0x20, 0x11, addresses("192.0.2.7")), PROXY),
        (binary(0x21, 0x00, b""), PROXY),
    ],
)
@pytest.mark.parametrize("size", [1, 999])
def test_a_named_proxy_is_believed_and_no_line_is_lost(rig, header, address, size):
    stream = header + b"look\r\n"
    socket = dial(rig, *(stream[at : at + size] for at in range(0, len(stream), size)))
    rig.clock.advance(TIME_FOR_HEADER)
    assert (rig.heard[0], rig.lines()) == (Opened(1, address), ["look"])
    assert not socket.disconnecting


def test_from_anyone_else_a_header_is_only_a_line(rig):
    dial(rig, TEXT, peer="10.0.0.12")
    assert (rig.heard[0], rig.lines()) == (Opened(1, "10.0.0.12"), [TEXT.decode().strip()])


def test_limits_count_the_players_address_and_not_the_proxys(rig):
    sockets = [dial(rig, each) for each in (TEXT, TEXT.replace(b".7", b".8"), TEXT)]
    assert [each.disconnecting for each in sockets] == [False, False, True]


@pytest.mark.parametrize(
    "header",
    [
        b"look\r\n",
        b"PROXY " + b"x" * 200,
        TEXT.replace(b"192", b"999"),
        TEXT.replace(b"TCP4", b"TCP6"),
        TEXT.replace(b" 4000", b""),
        binary(0x11, 0x11, addresses("192.0.2.7")),
        binary(0x21, 0x21, addresses("192.0.2.7")),
        binary(0x21, 0x11, bytes(5000))[:16],
        TEXT[:20],
    ],
)
def test_a_proxy_without_a_sound_header_is_hung_up_on_and_the_log_says_why(rig, header, caplog):
    socket = dial(rig, header)
    assert socket.disconnecting == (header != TEXT[:20])
    rig.clock.advance(TIME_FOR_HEADER)
    assert socket.disconnecting and rig.heard == []
    assert len(caplog.records) == 1 and PROXY in caplog.text
