import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emberhold.net.line_editor import TooLong
from emberhold.net.telnet_codes import DO, NAWS, TTYPE
from emberhold.net.telnet_parser import Negotiation, Subnegotiation, TelnetParser


def parse(packets):
    parser = TelnetParser()
    return [event for packet in packets for event in parser.feed(packet)]


def window(payload):
    return [Subnegotiation(NAWS, payload), "a"]


EXAMPLES = {
    "line endings": (b"a\r\nb\nc\r\0d\re\n\rf\r", list("abcdef")),
    "blank lines": (b"\r\n\r\n\n\n", [""] * 4),
    "backspace and delete": (b"\x08lox\x08oz\x7fk\n", ["look"]),
    "backspace over UTF-8": ("aé日😀\b\b\bb\n".encode(), ["ab"]),
    "backspace over a stray byte": (b"a\xa3\x08\n", ["a"]),
    "erase character and line": (b"no\xff\xf8ab\xff\xf7\n", ["a"]),
    "Ctrl-C and Ctrl-U": (b"no\x03a\nno\x15b\n", ["a", "b"]),
    "interrupt": (b"no\xff\xf4\xff\xfd\x06a\n", [Negotiation(DO, 6), "a"]),
    "unknown commands": (b"a\xff\xec\xff\xed\xff\xf0\xff\xf1\xff\xef\xff\x00b\n", ["ab"]),
    "bad UTF-8": (b"a\xff\xff\xc3\n", ["a\ufffd\ufffd"]),
    "controls": ("a\0\x02\x07\tb\u202e\x9b\n".encode(), ["a b"]),
    "special keys": (b"l\x1b[Ao\x1bOPo\x1b[1;5C\x1b[3~\x1b[[Ak\x1bx\n", ["look"]),
    "escape strings": (b"a\x1b]0;title\x07b\x1bPq\x1b\\c\n", ["abc"]),
    "unfinished escape": (b"a\x1b[1\nb\x1b\n", ["a", "b"]),
    "backspace after an arrow": (b"ab\x1b[D\x7fc\n", ["ac"]),
    "longest line": (b"x" * 4096 + b"\r\n", ["x" * 4096]),
    "too long a line": (b"x" * 4097 + b"\x08y\r\na\n", [TooLong(), "a"]),
    "empty subnegotiation": (b"\xff\xfa\xff\xf0a\n", ["a"]),
    "doubled IAC": (b"\xff\xfa\x18\0\xff\xff\n\xff\xf0", [Subnegotiation(TTYPE, b"\0\xff\n")]),
    "huge subnegotiation": (b"\xff\xfa\x18" + b"x\n" * 5000 + b"\xff\xf0a\n", ["a"]),
    "abandoned subnegotiation": (b"\xff\xfa\x18x\xff\xfd\x03a\n", [Negotiation(DO, 3), "a"]),
    "window size": (b"\xff\xfa\x1f\0P\0\xff\xff\xff\xf0a\n", window(b"\0P\0\xff")),
    "undoubled height": (b"\xff\xfa\x1f\0P\0\xff\xff\xf0a\n", window(b"\0P\0\xff")),
    "undoubled width": (b"\xff\xfa\x1f\0\xff\0\x18\xff\xf0a\n", window(b"\0\xff\0\x18")),
}


@pytest.mark.parametrize(("stream", "events"), EXAMPLES.values(), ids=EXAMPLES)
def test_whole_and_byte_by_byte(stream, events):
    assert parse([stream]) == events
    assert parse(bytes([byte]) for byte in stream) == events


@pytest.mark.parametrize("start", [b"", b"\x1b[", b"\xff\xfa\x18"])
def test_endless_input_takes_little_memory(start):
    tracemalloc.start()
    parse([start, *[b"1" * 1000] * 2000])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 200_000


fragments = st.binary(max_size=3) | st.sampled_from(
    [bytes([byte]) for byte in b"\r\n\0\x03\x08\x1b[A\xff\xf0\xfd"]
    + [b"\xff\xfa\x1f", b"\xff\xfa\x18", b"\xff\xf0", b"\r\n", "日".encode(), b"x" * 3000]
)


@settings(max_examples=300)
@given(st.lists(fragments, min_size=5, max_size=40).map(b"".join), st.data())
def test_any_split_parses_alike(stream, data):
    cuts = sorted(data.draw(st.lists(st.integers(0, len(stream)), max_size=20)))
    packets = [stream[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    assert parse(packets) == parse([stream])
