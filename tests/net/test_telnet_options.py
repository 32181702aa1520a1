import pytest

from emberhold.net.abilities import Abilities
from emberhold.net.telnet_codes import (
    CHARSET,
    DO,
    DONT,
    ECHO,
    END_OF_RECORD,
    EOR,
    GA,
    NAWS,
    TIMING_MARK,
    TTYPE,
    WILL,
    WONT,
    command,
    subnegotiation,
)
from emberhold.net.telnet_options import TelnetOptions
from emberhold.text.render import Colour

SGA = 3


@pytest.fixture
def abilities():
    return Abilities()


@pytest.fixture
def options(abilities):
    return TelnetOptions(abilities)


@pytest.mark.parametrize(
    ("names", "terminal"),
    [
        ([], (Colour.NONE, False, 80)),
        ([b"dumb", b"dumb"], (Colour.NONE, False, 80)),
        ([b"XTERM", b"XTERM"], (Colour.BASIC, False, 80)),
        ([b"TINTIN++", b"xterm", b"MTTS 271"], (Colour.TRUE, True, 80)),
        ([b"TINTIN++", b"xterm", b"MTTS 335"], (Colour.TRUE, True, 0)),
        ([b"CLIENT", b"DUMB", b"MTTS 0"], (Colour.NONE, False, 80)),
        ([b"MTTS " + b"9" * 5000], (Colour.BASIC, False, 80)),
    ],
)
def test_terminal_types(options, abilities, names, terminal):
    for name in names:
        options.subnegotiate(TTYPE, b"\0" + name)
    found = abilities.terminal
    assert (found.colour, found.box_glyphs, found.width) == terminal


@pytest.mark.parametrize(("names", "questions"), [(b"AAAA", 2), (b"ABCDE", 3)])
def test_asking_for_terminal_types_stops(options, names, questions):
    sent = options.negotiate(WILL, TTYPE)
    sent += b"".join(options.subnegotiate(TTYPE, bytes([0, name])) for name in names)
    assert sent == subnegotiation(TTYPE, b"\x01") * questions


@pytest.mark.parametrize(("reported", "used"), [(0, 80), (1, 20), (132, 132), (65535, 500)])
def test_window_width(options, abilities, reported, used):
    options.subnegotiate(NAWS, reported.to_bytes(2) + b"\0\x18")
    assert abilities.terminal.width == used


@pytest.mark.parametrize(("answer", "boxes"), [(b"\x02utf-8", True), (b"\x03", False)])
def test_charset(options, abilities, answer, boxes):
    assert options.negotiate(DO, CHARSET) == subnegotiation(CHARSET, b"\x01;UTF-8")
    options.subnegotiate(CHARSET, answer)
    assert abilities.terminal.box_glyphs == boxes


def test_the_prompt_mark_is_eor_only_while_agreed(options):
    assert options.negotiate(DO, END_OF_RECORD) == b""
    assert options.prompt_mark == command(EOR)
    assert options.negotiate(DONT, END_OF_RECORD) == command(WONT, END_OF_RECORD)
    assert options.prompt_mark == command(GA)


@pytest.mark.parametrize("option", [ECHO, SGA])
def test_other_requests_are_refused(options, option):
    assert options.negotiate(DO, option) == command(WONT, option)
    assert options.negotiate(WILL, option) == command(DONT, option)


def test_only_timing_marks_are_answered_for_ever(options):
    def ask_everything():
        verbs = (DO, DONT, WILL, WONT) * 2
        return b"".join(options.negotiate(verb, each) for each in range(256) for verb in verbs)

    ask_everything()
    assert ask_everything() == command(WONT, TIMING_MARK) * 2


def test_hiding_never_waits_for_an_answer(options):
    sent = [options.hide_input(secret) for secret in (True, True, False, True)]
    assert sent == [command(WILL, ECHO), b"", command(WONT, ECHO), command(WILL, ECHO)]


def test_late_answers_do_not_expose_the_next_password(options):
    for secret in (True, False, True):
        options.hide_input(secret)
    assert [options.negotiate(verb, ECHO) for verb in (DO, DONT, DO)] == [b""] * 3
    assert options.input_hidden
