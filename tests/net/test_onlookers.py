"""News for many waits in a queue, and reaches each of them once and in order."""

import random
import re

import pytest

from emberhold.net.limits import Limits
from emberhold.net.messages import Close, Data, Feed, Prompt, Send
from emberhold.net.onlookers import BACKLOG, REST, TIME_FOR_ANSWER, WRITES_AT_ONCE
from emberhold.net.telnet_codes import GMCP, subnegotiation
from tests.net.rig import Rig

LIMITS = Limits(
    connections=999, connections_per_address=999, lines_per_second=1, line_burst=99, output_buffer=9
)
DO_GMCP = b"\xff\xfd\xc9"


@pytest.fixture
def rig():
    return Rig(LIMITS)


def gather(rig, count=WRITES_AT_ONCE + 2):
    """By number, each at a prompt."""
    crowd = {number: rig.connect() for number in range(1, count + 1)}
    rig.deliver(*(Prompt(each, "> ") for each in crowd))
    for each in crowd.values():
        each.taken()
    return crowd


@pytest.mark.parametrize("seed", range(5))
def test_all_hear_everything_once_and_in_order(rig, seed):
    chance, crowd = random.Random(seed), gather(rig, BACKLOG + 2 * WRITES_AT_ONCE)
    present, due = list(crowd), {number: [] for number in crowd}
    for line in range(200):
        hearers = chance.sample(present, chance.choice([1, 2, 50, len(present)]))
        for each in hearers:
            due[each].append(line)
        rig.deliver(Send(hearers, f"<{line}>"))
        someone = chance.choice(present)
        match chance.randrange(8):
            case 0:
                rig.deliver(Close(someone))
                present.remove(someone)
            case 1:
                crowd[someone].protocol.connectionLost()
                present.remove(someone)
                del due[someone]
            case 2 | 3:
                crowd[someone].types(b"look\n")
            case 4:
                rig.clock.advance(REST)
    rig.clock.pump([TIME_FOR_ANSWER] * 5)
    for number, lines in due.items():
        assert re.findall(rb"<(\d+)>", b"".join(crowd[number].taken())) == [
            b"%d" % n for n in lines
        ]


def test_news_goes_with_the_answer_and_is_not_written_again(rig):
    crowd = gather(rig, 2)
    crowd[1].types(b"look\n")
    rig.deliver(Send([1, 2], "news"))
    rig.deliver(Send([1], "answer"))
    rig.clock.advance(TIME_FOR_ANSWER)
    assert crowd[1].taken() == [b"news\r\nanswer\r\n> \xff\xf9"]


def test_data_waits_with_the_text_that_it_goes_with(rig):
    crowd = gather(rig)
    last = crowd[number := len(crowd)]
    last.types(DO_GMCP + subnegotiation(GMCP, b'Core.Supports.Set ["Char 1"]'))
    last.taken()
    rig.deliver(Data([number], Feed.VITALS, b"{}"), Send(list(crowd), "news"))
    assert last.taken() == []
    rig.clock.advance(0)
    [write] = last.taken()
    assert re.search(rb"Char.Vitals.*news", write, re.DOTALL)


def test_news_that_the_gateway_has_since_written_draws_no_second_prompt(rig):
    crowd = gather(rig)
    last = crowd[len(crowd)]
    rig.deliver(Send(list(crowd), "news"))
    last.types(b"x" * 5000 + b"\n")
    rig.clock.advance(0)
    [write] = last.taken()
    assert write.startswith(b"news\r\nThat line was ignored")


def test_a_fault_in_one_write_silences_nobody_else(rig, monkeypatch):
    crowd = gather(rig, 3)
    monkeypatch.setattr(crowd[1], "write", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        rig.deliver(Send(list(crowd), "news"))
    rig.deliver(Send([2, 3], "more"))
    rig.clock.advance(0)
    assert crowd[3].taken() == [b"\r\nnews\r\nmore\r\n> \xff\xf9"]


def test_a_greeting_that_outlives_its_socket_holds_up_no_lines(rig, monkeypatch):
    gone = rig.connect()
    hello = subnegotiation(GMCP, b'Core.Hello {"client": "Mudlet"}')
    gone.types(DO_GMCP + b"\n" * LIMITS.line_burst + hello + b"last\n")
    gone.protocol.connectionLost()
    monkeypatch.setattr(gone, "getHost", None)  # a closed socket has no address
    rig.clock.pump([1] * 3)
    assert rig.lines()[-1] == "last"
