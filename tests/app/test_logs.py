import json
import logging
import subprocess
import sys

from hypothesis import example, given, settings
from hypothesis import strategies as st

from emberhold.app.logs import Entries, JsonEntries
from tests.live import PATIENCE

CHATTER = """
import logging, pathlib, sys
from emberhold.app import logs
logs.FILE_SIZE = int(sys.argv[2])
logs.log_to_file(pathlib.Path(sys.argv[1]))
logs.log_to_terminal()
for number in range(5000):
    logging.getLogger("emberhold").info("Entry %d", number)
"""


@settings(max_examples=200)
@given(st.text())
@example("x\n2030-01-01T00:00:00+0000 INFO emberhold: forged\r\x1b[2J\u2028\x85\u202e")
def test_typed_text_can_neither_start_an_entry_nor_act_on_a_terminal(typed):
    record = logging.makeLogRecord({"msg": "Ada typed %s", "args": (typed,)})
    assert Entries().format(record).isprintable()

    assert JsonEntries().format(record).isprintable()
    assert json.loads(JsonEntries().format(record))["message"] == f"Ada typed {typed}"

    record.exc_info = (ValueError, ValueError(typed), None)
    first, *rest = Entries().format(record).splitlines()
    assert first.isprintable()
    assert all(line.startswith("    ") and line.isprintable() for line in rest)


def test_an_unread_pipe_stops_nothing_and_the_file_gets_every_entry(tmp_path):
    file = tmp_path / "log"
    with subprocess.Popen(
        [sys.executable, "-c", CHATTER, file, "10000000"], stderr=subprocess.PIPE
    ) as process:
        assert process.wait(PATIENCE) == 0
    assert len(file.read_text().splitlines()) == 5000


def test_the_file_rotates_and_every_part_is_private(tmp_path):
    command = [sys.executable, "-c", CHATTER, tmp_path / "log", "20000"]
    subprocess.run(command, stderr=subprocess.DEVNULL, check=True, umask=0)
    assert [each.stat().st_mode & 0o777 for each in tmp_path.iterdir()] == [0o600] * 6
    last = json.loads((tmp_path / "log").read_text().splitlines()[-1])
    assert (last["level"], last["logger"], last["message"]) == ("INFO", "emberhold", "Entry 4999")
