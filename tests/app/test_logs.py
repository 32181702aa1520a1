import logging
import subprocess
import sys

from hypothesis import example, given, settings
from hypothesis import strategies as st

from emberhold.app.logs import Entries
from tests.live import PATIENCE

CHATTER = """
import logging, pathlib, sys
from emberhold.app import logs
logs.log_to_file(pathlib.Path(sys.argv[1]))
logs.log_to_terminal()
for number in range(5000):
    logging.getLogger("emberhold").info("Entry %d", number)
"""


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text())
@example("x\n2030-01-01T00:00:00+0000 INFO emberhold: forged\r\x1b[2J\u2028\x85\u202e")
def test_typed_text_can_neither_start_an_entry_nor_act_on_a_terminal(typed):
    record = logging.makeLogRecord({"msg": "Ada typed %s", "args": (typed,)})
    assert Entries().format(record).isprintable()

    record.exc_info = (ValueError, ValueError(typed), None)
    first, *rest = Entries().format(record).splitlines()
    assert first.isprintable()
    assert all(line.startswith("    ") and line.isprintable() for line in rest)


def test_an_unread_pipe_stops_nothing_and_the_file_gets_every_entry(tmp_path):
    file = tmp_path / "log"
    with subprocess.Popen([sys.executable, "-c", CHATTER, file], stderr=subprocess.PIPE) as process:
        assert process.wait(PATIENCE) == 0
    assert len(file.read_text().splitlines()) == 5000
