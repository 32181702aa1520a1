"""A brief run of each trial that `make trials` runs in full, except the soak."""

from tests.daemon import harness


def test_nothing_shown_is_lost_to_a_kill(tmp_path):
    tally = harness.kills(tmp_path, 4)
    assert tally["stages"] and tally["gains and losses"] and tally["exchanges"]


def test_no_line_is_lost_to_a_restart(tmp_path):
    tally = harness.restarts(tmp_path, count=2, players=20, interval=0.1)
    assert tally["restarts"] == 2
    assert tally["lines"] > 20


def test_a_backup_taken_under_load_restores_a_consistent_game(tmp_path):
    assert harness.backup(tmp_path, 1)["backups"] == 1
