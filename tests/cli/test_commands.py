"""The command line's own behaviour: help, errors, lists and progress."""

import json
import os
import pty
import re
import subprocess
import sys
import termios

import pytest
from running import COMMAND, ENVIRONMENT, cli
from typer.testing import CliRunner

import tourney
from tourney import bench
from tourney.build import BUILD
from tourney.cli.app import app
from tourney.game import GAMES, load_game
from tourney.signatures import SIGNATURES
from tourney.stats.comparison import compare

KEYS = {"wins", "draws", "losses", "pairs", "score", "elo", "elo_low", "elo_high", "los", "verdict"}


def invoke(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_version_names_the_build():
    assert invoke("--version").stdout == f"tourney {tourney.__version__} ({BUILD})\n"


@pytest.mark.parametrize("command", ["", *(each.name for each in app.registered_commands)])
def test_help_has_examples(command):
    assert (
        f"Examples:\n    tourney {command if command != 'serve' else ''}"
        in invoke(*command.split(), "--help").stdout
    )


def test_help_imports_nothing_heavy():
    probe = "import sys, tourney.cli.app; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-P", "-c", probe], env=ENVIRONMENT, text=True
    )
    assert not {"numpy", "pyarrow", "rich", "jinja2", "tourney.bloodbowl"} & set(loaded.split())


def test_a_worker_imports_only_what_a_match_needs():
    probe = "import sys, tourney.runner.worker, tourney.runner.fixture; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-P", "-c", probe], env=ENVIRONMENT, text=True
    )
    assert not {"numpy", "pyarrow", "typer", "tqdm", "tourney.football"} & set(loaded.split())


def test_one_pair_loads_no_library_that_it_has_no_use_for(tmp_path):
    timed = ENVIRONMENT | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = cli("match", "bloodbowl", "random", "random", "-n", 2, cwd=tmp_path, env=timed)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "pyarrow.parquet" in loaded
    assert not {"pandas.core", "jinja2", "distributed", "tourney.football"} & loaded
    assert not {"pyarrow.compute", "pydantic", "tqdm", "multiprocessing.spawn"} & loaded


def test_a_match_prints_strict_json_and_rounds_an_odd_count_up(tmp_path):
    done = cli("match", "BloodBowl", "v0.2", "random", "-n", 3, "--json", cwd=tmp_path)
    result = json.loads(done.stdout, parse_constant=pytest.fail)
    assert done.returncode == 0
    assert result.keys() >= KEYS | {"run", "seed", "faults"}
    assert result["wins"] + result["draws"] + result["losses"] == 4
    assert "3 is rounded up to 4" in done.stderr
    assert f"seed {result['seed']}" in done.stderr
    assert (tmp_path / result["run"] / "matches.parquet").exists()


def test_a_terminal_gets_a_bar_with_the_running_result(tmp_path):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 120))
    words = ["match", "bloodbowl", "v0.2", "random", "-n", "4"]
    subprocess.run(
        [*COMMAND, *words], cwd=tmp_path, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=theirs
    )
    shown = os.read(ours, 100_000).decode()
    assert "100%|" in shown
    assert "W/D/L" in shown


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("bloodball v0.2 random", "Did you mean 'bloodbowl'"),
        ("bloodbowl v0.2 randon", "Did you mean 'random'"),
        ("bloodbowl v0.22 random", "Did you mean 'v0.2'"),
        ("bloodbowl v0.4,stal=false random", "Did you mean 'stall'"),
        ("bloodbowl v0.4,stall=maybe random", "stall: expected true or false"),
        ("bloodbowl v0.4,stall random", "as key=value"),
        ("bloodbowl v0.4@HEAD random", "tourney serve"),
        ("bloodbowl missing.py random", "missing.py"),
        ("bloodbowl v0.2 random --teams wood-elve", "Did you mean 'wood-elf'"),
        ("bloodbowl v0.2 random --teams mine.toml", "mine.toml: cannot read it"),
        ("football v0.2 random --ruleset fifa", "Did you mean 'ifab'"),
        ("bloodbowl v0.2 random -n 0", "0 matches is out of range"),
        ("bloodbowl v0.2 random -n 1000000000", "out of range"),
        ("bloodbowl v0.2 random -j 0", "-j"),
        ("bloodbowl v0.2 random --seed -1", "seed"),
        ("bloodbowl v0.2 random --timeout nan", "timeout"),
        ("bloodbowl v0.2 random --sprt 20,0", "must rise"),
        ("bloodbowl v0.2 random --sprt 20", "two numbers"),
        ("bloodbowl v0.2 random --record loses", "Did you mean 'losses'"),
        ("bloodbowl v0.2 random --out /dev/null/run", "cannot write a run there"),
    ],
)
def test_bad_input_is_refused_before_any_match(tmp_path, monkeypatch, words, said):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(tourney.InputError, match=said):
        invoke("match", *words.split())
    assert not list(tmp_path.iterdir())


def test_bad_input_exits_2_with_one_line_and_no_traceback(tmp_path):
    done = cli("resume", tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines()[-1].startswith(f"error: {tmp_path}: this is not a run")
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("name", GAMES)
def test_lists_show_every_ai_parameter_team_and_rule_set(name):
    game = load_game(name)
    shown = invoke("list", "ais", name).stdout
    everything = invoke("list", "ais", name, "--all").stdout
    for version in game.versions.values():
        assert version.about
        assert version.about in shown
        assert all(key in everything for key in vars(version.defaults))
    assert game.default_teams[0] in invoke("list", "Teams", name).stdout
    assert game.default_ruleset in invoke("list", "rulesets", name).stdout


def test_bench_reports_each_game_and_ai():
    figures = json.loads(invoke("bench", "--seconds", 0.01, "-j", 1, "--json").stdout)
    for name in GAMES:
        game = figures["games"][name]
        assert game["signature"] == SIGNATURES[name]
        assert list(game["cpu_seconds_a_match"]) == ["random", "v0.4", "v1.0"]
        assert game["peak_worker_mb"] > 0
        assert game["margin"]["with_luck"]["elo"] is None  # from so few matches


def test_the_margin_of_a_cpu_minute_is_the_interval_of_that_many_matches():
    scores = [1.0] * 375 + [0.5] * 250 + [0.0] * 375
    margin = bench._margin(bench._Stretch(scores[::5], 12.0, 0.0, 0))  # 1,000 take a minute
    assert margin["elo"] == pytest.approx(compare([375, 250, 375]).elo_high, rel=0.01)


def test_help_lists_every_command_under_a_heading():
    headed = re.findall(r"^(\w[\w ]+):\n((?:  .*\n)+)", invoke("--help").stdout, re.MULTILINE)
    listed = {
        name: heading for heading, rows in headed for name in re.findall(r"(?m)^  (\w+) ", rows)
    }
    assert listed.keys() >= {each.name for each in app.registered_commands}
    assert (listed["match"], listed["replay"]) == ("Compare AIs", "Read results")


def test_a_report_explains_the_terms_that_it_uses_and_no_others():
    plain = invoke("stats", "--wdl", "40,26,34").stdout
    assert "Elo measures" in plain and "LOS is the chance" in plain
    assert "A pair is" not in plain and "An SPRT" not in plain
    test = invoke("stats", "--pairs", "8,11,16,9,6", "--sprt", "0,20").stdout
    assert "A pair is" in test and "An SPRT" in test
