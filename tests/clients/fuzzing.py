"""Fuzz a parser with atheris, which is not among the test extras. What it finds becomes a test.

pip install atheris
python -m tests.clients.fuzzing telnet -max_total_time=300
python -m tests.clients.fuzzing commands -max_total_time=300
"""

import logging
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["emberhold"]):
    from emberhold import paths
    from emberhold.game.parser import VERBS
    from emberhold.net import gmcp, msdp
    from emberhold.net.limits import Limits
    from emberhold.net.messages import Send
    from emberhold.net.proxy_header import read_header
    from emberhold.net.telnet_parser import TelnetParser
    from emberhold.text.style import clean
    from tests.net.rig import Rig
    from tests.scenario import Scenario

LIMITS = Limits(
    connections=9, connections_per_address=9, lines_per_second=99, line_burst=99, output_buffer=9999
)
OPTIONS = (1, 24, 25, 31, 39, 42, 69, 70, 86, 201)
TELNET_WORDS = [
    *(bytes([255, verb, option]) for verb in range(250, 255) for option in OPTIONS),
    *(each.encode() + b" " for each in (*gmcp._MODULES, *msdp.VARIABLES)),
    *(b"\xff\xf0", b"\1REPORT\2", b"\1LIST\2", b"\0MTTS ", b"\1;", b"UTF-8", b"PROXY TCP4 "),
    *(b'core.supports.set ["char 1"]', b'core.hello {"client":"mudlet"}', b"char.items.inv"),
    *(b'char.login.credentials {"account":"a","password":"b"}', b'emberhold.window {"width":1}'),
]
NOUNS = """all me it them from to in on at with about except and until hold press fine ada bram
locker chest lockpick torch satchel rations carter coins wall north east west down
0 1 2. 99999999999
-1 , ; " ' $* ! ² ① İ ß 日
{x} {0} `"""


def spelt(data, vocabulary, gap):
    """Bytes as words, so that the fuzzer need not discover each by chance."""
    pieces, source = [], iter(data)
    for byte in source:
        index = (byte << 8 | next(source, 0)) % len(vocabulary) if byte < 200 else None
        pieces.append(bytes([next(source, 0)]) if index is None else vocabulary[index] + gap)
    return b"".join(pieces)


def telnet(data):
    stream = spelt(data, TELNET_WORDS, b"") if data[:1] < b"\xc0" else data[1:]
    whole, split = TelnetParser(), TelnetParser()
    assert whole.feed(stream) == [event for byte in stream for event in split.feed(bytes([byte]))]
    rig = Rig(LIMITS)
    rig.connect().types(stream)
    rig.clock.pump([1] * 3)
    rig.deliver(Send([1], "héllo"))
    assert all(line == clean(line) for line in rig.lines())
    try:
        read_header(stream)
    except ValueError:
        return


class Faults(logging.Handler):
    """The game survives a command's exception, and only logs it."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []

    def emit(self, record):
        self.found.append(self.format(record))


def commands():
    logging.getLogger().addHandler(faults := Faults())
    game = Scenario(Path(tempfile.mkdtemp()))
    game.dice.seed(1)
    ada, _ = (game.world(paths.WORLD).player("Ada", kit=True), game.player("Bram"))
    verbs = sorted(set(VERBS) - {"quit", "logout", "password", "delete"})
    nouns = [each.encode() for each in NOUNS.split()]

    def one(data):
        verb = verbs[int.from_bytes(data[:2]) % len(verbs)]
        line = clean(f"{verb} {spelt(data[2:], nouns, b' ').decode(errors='replace')}")
        if not ada.connected or ada.secret:
            ada.logs_in()
        ada.types(line.replace("\n", ""))
        game.wait(2)
        for player in game.connections.values():
            player.messages.clear()
        assert not faults.found, (line, faults.found)

    return one


if __name__ == "__main__":
    atheris.Setup(sys.argv[1:], telnet if sys.argv[1] == "telnet" else commands())
    atheris.Fuzz()
