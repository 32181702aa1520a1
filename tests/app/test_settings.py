from pathlib import Path

import pytest

from emberhold import paths
from emberhold.app.finding import find_folder
from emberhold.app.layers import BadSetting, entries
from emberhold.app.settings import load_settings
from tests.live import BENCH

CLEAN = "port = 5000\n\n[limits]\nline_burst = 7\n\n[rules.attempts]\nsilence = 120\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text, **flags):
        Path("my.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_settings(Path("my.toml"), **flags)

    return load


def test_the_defaults_are_private_and_hash_at_full_cost():
    settings = load_settings()
    assert (settings.host, settings.port, settings.world) == ("127.0.0.1", 4000, paths.WORLD)
    assert not settings.accounts.cheap_hashing


def test_a_file_then_a_variable_then_a_flag(load, monkeypatch):
    assert load(CLEAN).port == 5000
    monkeypatch.setenv("EMBERHOLD_PORT", "5001")
    assert load(CLEAN, port=None).port == 5001
    assert load(CLEAN, port=0).port == 0


def test_one_changed_number_leaves_its_neighbours(load):
    ranks = load("[rules.prs.ranks]\nmaster.stages = 5").rules.prs.ranks
    assert (ranks["master"].skill, ranks["master"].stages, ranks["novice"].stages) == (80, 5, 1)


def test_variables_reach_into_sections(monkeypatch):
    monkeypatch.setenv("EMBERHOLD_LIMITS_LINE_BURST", "9")
    monkeypatch.setenv("EMBERHOLD_RULES__ATTEMPTS__SILENCE", "30")
    monkeypatch.setenv("EMBERHOLD_RULES_TRACKS_COUNTDOWN_DICE", "[8, 4]")
    settings = load_settings()
    assert (settings.limits.line_burst, settings.rules.attempts.silence) == (9, 30)
    assert settings.rules.tracks.countdown_dice == (8, 4)


def test_folders_start_from_the_file_that_names_them(tmp_path):
    (file := tmp_path / "my.toml").write_text('world = "areas"\ndata = "~/game"')
    settings = load_settings(file)
    assert (settings.world, settings.data) == (tmp_path / "areas", Path.home() / "game")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.replace("line_burst", "line-burst").replace("5000", '"5000"').rstrip(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, saved):
    assert load(saved) == load(CLEAN)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# mine\nprot = 1", 2, "no setting 'prot'; did you mean 'port'?"),
        ("[limits]\n\nconections = 5\n", 3, "did you mean 'limits.connections'?"),
        ("[limits]\nport = 5\n", 2, "no setting 'limits.port'; did you mean 'port'?"),
        ("\n[attempts]\nsilence = 5\n", 2, "did you mean 'rules.attempts'?"),
        ("[rules.prs.tiers]\nfien = 9", 2, "did you mean 'rules.prs.tiers.fine'?"),
        ("\ufeff\r\n\r\nport = 70000\r\n", 3, "less than or equal to 65535"),
        ("port = 'high'", 1, 'port cannot be "high": it must be a whole number.'),
        ("port = true", 1, "port must be a number"),
        ("host = ''", 1, "must not be empty"),
        ("data = ''", 1, "path of a folder"),
        ("limits = 5", 1, "limits is a section"),
        ("[accounts]\nlogin_idle = nan", 2, "accounts.login_idle cannot be"),
        ("[rules.tracks]\ncountdown_dice = [\n 6,\n 0,\n]\ndie = 20", 2, "greater than 0"),
        ("[rules.tracks]\ncountdown_dice = [\n 6,\n]\ndie = 0", 5, "rules.tracks.die cannot"),
        ("[rules.tracks]\ncountdown_dice = []", 2, "countdown_dice cannot be"),
        ("\n[rules.prs.tiers]\nfine = 2", 2, "tiers must rise"),
        ("[rules.tracks.outcomes]\nsuccess.margin = 9", 1, "margins must rise"),
        ("port = 1\nhost = localhost\n", 2, "text goes in quotes"),
        ("port =\u00a01", 1, "no-break space"),
        ("host = \u201clocalhost\u201d", 1, "left double quotation mark"),
        ("port = 1\nport = 2\n", 2, "not valid TOML"),
        ("port = 1\nhost = 'open\n", 2, "not valid TOML"),
        (b"port = 1\n# caf\xe9\n", 2, "save the file as UTF-8"),
        (CLEAN.encode("utf-16"), 1, "save the file as UTF-8"),
    ],
)
def test_a_bad_setting_is_named_with_its_file_and_line(load, text, line, cause):
    with pytest.raises(BadSetting) as bad:
        load(text)
    assert str(bad.value).startswith(f"my.toml:{line}: ")
    assert cause in str(bad.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("port = 1\nPORT = 2", "written twice"),
        ("#" * 70_000, "64 KiB at most"),
        ("port = " + "[" * 5000, "nested too deeply"),
        ("a." * 5000 + "a = 1", "nested too deeply"),
    ],
    ids=["two spellings", "large", "deep list", "deep section"],
)
def test_an_unusable_file_is_named(load, text, cause):
    with pytest.raises(BadSetting, match=f"my.toml: .*{cause}"):
        load(text)


def test_a_bad_variable_or_flag_is_named(monkeypatch):
    with pytest.raises(BadSetting, match=r"^--port: "):
        load_settings(port=-1)
    monkeypatch.setenv("EMBERHOLD_PORT", "many")
    with pytest.raises(BadSetting, match=r"^EMBERHOLD_PORT: "):
        load_settings()
    monkeypatch.setenv("EMBERHOLD_PROT", "1")
    with pytest.raises(BadSetting, match=r"^EMBERHOLD_PROT: .*did you mean EMBERHOLD_PORT"):
        load_settings()


def test_bench_changes_only_limits_and_hashing():
    usual, bench = (dict(entries(load_settings(file).model_dump())) for file in (None, BENCH))
    changed = {
        key for key in usual if not isinstance(usual[key], dict) and usual[key] != bench[key]
    }
    assert {key[:2] if key[0] == "rules" else key[0] for key in changed} == {
        "limits",
        "accounts",
        ("rules", "paces"),
    }


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.0.2", "::1", "localhost"])
def test_bench_is_allowed_on_loopback(host):
    assert load_settings(BENCH, host=host).accounts.cheap_hashing


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "0", "192.0.2.1", "localhost.example"])
def test_cheap_hashing_is_refused_off_loopback_however_it_is_set(load, monkeypatch, host):
    assert load_settings(host=host).host == host
    with pytest.raises(BadSetting, match=r"my\.toml:\d+: .*loopback"):
        load(BENCH.read_text(), host=host)
    monkeypatch.setenv("EMBERHOLD_ACCOUNTS_HASH_PASSES", "1")
    with pytest.raises(BadSetting, match=r"EMBERHOLD_ACCOUNTS_HASH_PASSES: .*loopback"):
        load_settings(host=host)


def test_a_server_is_found_despite_a_bad_value_unless_that_may_hide_its_folder(tmp_path):
    (file := tmp_path / "my.toml").write_text('data = "game"\nport = "high"')
    assert find_folder(file, None).path == tmp_path / "game"
    for text, cause in (('dta = "game"', "did you mean 'data'"), ("data = 5", "path of a folder")):
        file.write_text(text)
        with pytest.raises(BadSetting, match=cause):
            find_folder(file, None)
