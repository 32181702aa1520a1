"""Prompts, pacing, limits and closing, at the gateway."""

import gc
import weakref

import pytest

from emberhold.net.connection import TIME_TO_CLOSE, TIME_TO_DRAIN
from emberhold.net.limits import Limits
from emberhold.net.messages import Close, Closed, Display, Line, Opened, Prompt, Send
from emberhold.net.onlookers import TIME_FOR_ANSWER, WRITES_AT_ONCE
from emberhold.text.style import Style
from tests.net.rig import Rig

GA = b"\xff\xf9"
WILL_ECHO, WONT_ECHO, DO_ECHO = b"\xff\xfb\x01", b"\xff\xfc\x01", b"\xff\xfd\x01"
LIMITS = Limits(
    connections=3, connections_per_address=2, lines_per_second=10, line_burst=3, output_buffer=1000
)


@pytest.fixture
def rig():
    return Rig(LIMITS)


@pytest.fixture
def ada(rig):
    return rig.connect()


def test_a_batch_is_one_write_with_one_prompt(rig, ada):
    rig.deliver(Prompt(1, "> "), Send([1, 99], "a\nb"), Send([1], "é"), Close(99), Prompt(99, ""))
    assert ada.taken() == ["a\r\nb\r\né\r\n> ".encode() + GA]


def test_text_leaves_the_prompts_line_unless_enter_did(rig, ada):
    rig.deliver(Prompt(1, "> "))
    rig.deliver(Send([1], "a"))
    ada.types(b"look\n")
    rig.deliver(Send([1], "b"))
    assert ada.taken() == [b"> " + GA, b"\r\na\r\n> " + GA, b"b\r\n> " + GA]


def test_input_stays_hidden_across_secret_prompts(rig, ada):
    rig.deliver(Prompt(1, "Password: ", secret=True))
    ada.types(DO_ECHO + b"one\r\n")
    rig.deliver(Prompt(1, "Again: ", secret=True))
    ada.types(b"one\r\n")
    rig.deliver(Send([1], "Welcome."), Prompt(1, "> "))
    assert ada.taken() == [
        WILL_ECHO + b"Password: " + GA,
        b"\r\nAgain: " + GA,
        WONT_ECHO + b"\r\nWelcome.\r\n> " + GA,
    ]


def test_each_listener_gets_their_own_display(rig, ada):
    bea = rig.connect()
    rig.deliver(Display(1, colour=True, width=4), Send([1, 2], Style.BAD("one two")))
    assert ada.taken() == [b"\x1b[0;31mone\r\ntwo\x1b[0m\r\n"]
    assert bea.taken() == [b"one two\r\n"]


def test_close_draws_no_prompt_and_restores_echo(rig, ada):
    rig.deliver(Prompt(1, "Password: ", secret=True))
    rig.deliver(Send([1], "Bye."), Close(1), Send([1], "late"), Close(1))
    assert ada.taken()[1:] == [WONT_ECHO + b"\r\nBye.\r\n"]
    assert ada.disconnecting


def test_no_line_is_passed_on_after_close(rig, ada):
    ada.types(b"a\nb\nquit\nd\n")
    rig.deliver(Close(1))
    ada.types(b"e\n")
    rig.clock.advance(1)
    ada.protocol.connectionLost()
    assert rig.heard[-2:] == [Line(1, "quit"), Closed(1)]
    assert not rig.clock.getDelayedCalls()


def test_close_gives_up_on_a_client_that_does_not_read(rig, ada):
    rig.deliver(Close(1))
    rig.clock.advance(TIME_TO_CLOSE)
    assert ada.disconnected


def test_too_long_a_line_is_answered_by_the_gateway(rig, ada):
    rig.deliver(Prompt(1, "> "))
    ada.types(b"x" * 5000 + b"\nlook\n")
    assert ada.taken()[1].endswith(b"4,096 bytes.\r\n> " + GA)
    assert rig.lines() == ["look"]


def test_lines_past_the_rate_are_delayed_in_order(rig, ada):
    sent = [f"say {number}" for number in range(1000)]
    ada.types("".join(f"{line}\n" for line in sent).encode())
    assert (len(rig.lines()), ada.producerState) == (3, "paused")
    rig.clock.advance(0.25)
    assert len(rig.lines()) == 5
    rig.clock.pump([0.25] * 1000)
    assert (rig.lines(), ada.producerState) == (sent, "producing")


@pytest.mark.parametrize("unit", [b"\n", b"x", b"\xff\xfd\x06", b"\x08", b"\xff\xfa\xff\xf0"])
def test_any_flood_pauses_only_its_sender(rig, ada, unit):
    ada.types(unit * 400_000)
    rig.connect().types(b"look\n")
    assert ada.producerState == "paused"
    assert rig.lines(2) == ["look"]


def test_delayed_lines_outlive_their_socket(rig, ada):
    ada.types(b"a\nb\nc\nd\ne\n")
    ada.protocol.connectionLost()
    rig.clock.pump([0.1] * 2)
    assert rig.heard[-3:] == [Line(1, "d"), Line(1, "e"), Closed(1)]
    assert not rig.clock.getDelayedCalls()


@pytest.mark.parametrize(("batch", "seconds"), [([], TIME_TO_DRAIN), ([Close(1)], 0)])
def test_a_vanished_flooder_does_not_linger(rig, ada, batch, seconds):
    ada.types(b"\n" * 10_000)
    ada.protocol.connectionLost()
    rig.deliver(*batch)
    rig.clock.advance(seconds)
    assert rig.heard.index(Closed(1)) == len(rig.heard) - 1
    assert not rig.clock.getDelayedCalls()


def test_a_slow_reader_who_catches_up_is_kept(rig, ada):
    for _ in range(3):
        ada.producer.pauseProducing()
        rig.deliver(Send([1], "x" * 900))
        ada.producer.resumeProducing()
    assert not ada.disconnected


def test_connections_over_a_limit_never_reach_the_game(rig, ada):
    rig.connect()
    assert b"your address" in rig.connect("::ffff:127.0.0.1").greeting[0]
    rig.connect("127.0.0.2")
    refused = rig.connect("127.0.0.3")
    assert refused.greeting == [b"The server is full; please try again later.\r\n"]
    assert refused.disconnecting
    assert len(rig.heard) == 3

    ada.protocol.connectionLost()
    rig.connect()
    assert rig.heard[3:] == [Closed(1), Opened(4, "127.0.0.1")]


def test_words_to_everyone_hold_up_no_answer():
    rig = Rig(LIMITS.model_copy(update={"connections": 999, "connections_per_address": 999}))
    crowd = [rig.connect() for _ in range(3 * WRITES_AT_ONCE)]
    everyone = range(1, len(crowd) + 1)
    rig.deliver(*(Prompt(each, "> ") for each in everyone))
    for each in crowd:
        each.taken()
    crowd[-1].types(b"look\n")
    rig.deliver(Send(everyone, "news"))
    rig.deliver(Send([everyone[-2]], "more"))
    assert crowd[-2].taken() == [b"\r\nnews\r\nmore\r\n> " + GA]
    assert crowd[-3].taken() == []
    rig.clock.advance(0)
    assert all(each.taken() == [b"\r\nnews\r\n> " + GA] for each in crowd[:-2])
    assert crowd[-2].taken() == []

    assert crowd[-1].taken() == []  # their answer is on its way, and the news can go with it
    rig.clock.advance(TIME_FOR_ANSWER)
    assert crowd[-1].taken() == [b"news\r\n> " + GA]


def test_a_client_who_has_gone_is_freed_without_a_collection():
    rig = Rig(LIMITS)
    socket = rig.connect()
    protocol, socket.protocol = socket.protocol, None
    gone = weakref.ref(protocol)
    gc.disable()
    try:
        protocol.connectionLost()
        del protocol
        assert gone() is None
    finally:
        gc.enable()
