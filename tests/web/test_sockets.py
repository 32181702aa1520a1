"""MUD clients on the web port, over real sockets."""

import contextlib
import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.live import PASSWORD, PATIENCE

WILL_ECHO = b"\xff\xfb\x01"


def open_socket(server, *offered, **options):
    address = f"ws://127.0.0.1:{server.web_port}/"
    return connect(address, subprotocols=offered or None, proxy=None, **options)


def read_until(link, wanted):
    """Binary frames as one stream, and text frames as a list."""
    stream, texts = b"", []
    while wanted.encode() not in stream and not any(wanted in each for each in texts):
        frame = link.recv(PATIENCE)
        if isinstance(frame, str):
            texts.append(frame)
        else:
            stream += frame
    return stream, texts


def closing_code(link):
    with pytest.raises(ConnectionClosed) as closed:
        read_until(link, "what is never said")
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    ("offered", "chosen", "name"),
    [
        (["telnet.mudstandards.org"], "telnet.mudstandards.org", "Tam"),
        (["base64", "binary"], "binary", "Bin"),
        (["telnet"], "telnet", "Tel"),
        ([], None, "Nona"),
    ],
)
def test_telnet_comes_whole(server, offered, chosen, name):
    with open_socket(server, *offered) as link:
        assert link.subprotocol == chosen
        link.send(name[:2].encode())
        link.send(f"{name[2:]}\r\n".encode())
        assert WILL_ECHO in read_until(link, "New Password")[0]
        link.send(f"\r\ncreate {name} {PASSWORD}\r\nquit\r\n".encode())
        read_until(link, "Farewell")
        assert closing_code(link) == 1000


def test_terminal_is_utf8_and_colour_alone(server):
    with open_socket(server, "terminal.mudstandards.org") as link:
        link.send(f"create Terra {PASSWORD}\n".encode())
        link.send("say café")  # a text frame is a line
        stream, texts = read_until(link, "café")
    assert "\x1b[" in stream.decode()
    assert texts == []


def test_gmcp_has_text_frames_to_itself(server):
    with open_socket(server, "gmcp.mudstandards.org", "telnet.mudstandards.org") as link:
        link.send('Core.Supports.Set ["Room 1"]')
        link.send(f"create Gemma {PASSWORD}\n".encode())
        _, [room] = read_until(link, "Room.Info")
        read_until(link, "Exits:")
    assert json.loads(room.removeprefix("Room.Info "))["name"] == "Gate Yard"


def test_json_wraps_gmcp_and_passes_over_what_it_cannot_read(server):
    with open_socket(server, "json.mudstandards.org") as link:
        for junk in ("{", "[]", '{"proto": 1}', '{"x":' + "[" * 30000, '{"proto": "\\ud800"}'):
            link.send(junk)
        link.send(json.dumps({"proto": "gmcp", "id": "Core.Supports.Set", "data": '["Room 1"]'}))
        link.send(json.dumps({"proto": "text", "data": f"create Jason {PASSWORD}"}))
        _, [frame] = read_until(link, "Room.Info")
    envelope = json.loads(frame)
    assert (envelope["proto"], envelope["id"]) == ("gmcp", "Room.Info")
    assert json.loads(envelope["data"])["name"] == "Gate Yard"


def test_a_page_from_another_origin_cannot_open_the_socket(server):
    with pytest.raises(InvalidStatus) as refused:
        open_socket(server, origin="https://other.example")
    assert refused.value.response.status_code == 403
    assert b"public_url" in refused.value.response.body


def test_a_long_line_is_explained(server):
    with open_socket(server) as link:
        link.send(b"a" * 5000 + b"\n")
        assert b"That line was ignored" in read_until(link, "4,096")[0]


@pytest.mark.parametrize("message", [b"a" * 2**20, [b"a" * 1024] * 65], ids=["whole", "in parts"])
def test_an_oversized_message_closes_its_own_link_alone(server, message):
    other = server.connect()
    with open_socket(server) as link:
        with contextlib.suppress(ConnectionClosed):
            link.send(message)
        assert closing_code(link) == 1009
    assert "Screen-reader" in other.type("reader")
