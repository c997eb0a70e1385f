"""A bot's fault costs it one match, and nobody anything else."""

import json
import os

import psutil
import pytest
from running import cli, is_gone, start_cli, stored, untimed, wait_until, write_bot, write_program

import tourney
from tourney.bots.watch import Fault
from tourney.runner.pool import Pool


def play(tmp_path, a, b="random", **options):
    options = {"matches": 4, "seed": 1, "workers": 2, "out": tmp_path / "run"} | options
    return tourney.play_match("bloodbowl", a, b, **options)


@pytest.mark.parametrize(
    ("deed", "status", "logged"),
    [
        ("1 / 0", "exception", "ZeroDivisionError: division by zero (bot.py, line 8)"),
        ("raise KeyboardInterrupt", "exception", "KeyboardInterrupt"),
        ("return 'north'", "illegal", "returned str"),
        ("return choose(99)", "illegal", "asked about"),
        ("while True: pass", "timeout", "took over 1 s"),
        ("time.sleep(1000)", "timeout", "took over 1 s"),
        ("sys.exit(4)", "exit", "SystemExit: 4"),
        ("print('last words'); os._exit(5)", "exit", "last words"),
        ("ctypes.string_at(0)", "crash", 'bot.py", line 8'),
        ("os.kill(os.getpid(), signal.SIGKILL)", "crash", "signal 9"),
        ("print('x' * 1_000_000)", "flood", "bytes left out"),
        ("while True: print('x' * 10_000)", "flood", "bytes left out"),
    ],
)
def test_a_python_bot_forfeits_only_the_matches_it_spoils(tmp_path, deed, status, logged):
    bot = write_bot(tmp_path / "bot.py", f"if question.side == 1:\n    {deed}")
    results = play(tmp_path, bot, timeout=1 if status == "timeout" else 60)
    rows = results.matches.to_pylist()
    assert [row["status"] for row in rows] == ["ok", status] * 2
    for row in rows[1::2]:
        assert (row["culprit"], row["away_ai"], row["winner"]) == ("away", str(bot), "home")
    assert results.summary["faults"] == 2
    log = (results.folder / "run.log").read_text()
    assert logged in log
    assert len(log) < 100_000


@pytest.mark.parametrize(
    ("deed", "status"),
    [
        ("print('debugging', flush=True)", "illegal"),
        ("print('{}', flush=True)", "illegal"),
        ("print('[]', flush=True)", "illegal"),
        ("time.sleep(1000)", "timeout"),
        ("sys.exit(3)", "exit"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", "crash"),
        ("while True: sys.stdout.write('x' * 10_000)", "flood"),
        ("while True: sys.stderr.write('x' * 10_000)", "flood"),
    ],
)
def test_an_external_bot_forfeits(tmp_path, deed, status):
    program = write_program(tmp_path / "program.py", f"print('thinking', file=sys.stderr)\n{deed}")
    results = play(tmp_path, program, matches=2, timeout=1 if status == "timeout" else 60)
    rows = results.matches.select(["status", "culprit"]).to_pylist()
    assert rows == [{"status": status, "culprit": end} for end in ("home", "away")]
    assert "thinking" in (results.folder / "run.log").read_text()


def test_forfeits_exit_3_and_the_printed_command_reproduces_one(tmp_path):
    write_bot(tmp_path / "bot.py", "print('noise')\nassert question.side == 0, 'not away'")
    done = cli("match", "bloodbowl", "bot.py", "random", "-n", 2, "--out", "run", cwd=tmp_path)
    assert done.returncode == 3
    assert "tourney replay run 1" in done.stdout
    again = cli("replay", "run", 1, cwd=tmp_path)
    assert again.returncode == 3
    assert "AssertionError: not away" in again.stderr
    assert "forfeited by bot.py" in again.stdout


def test_prints_never_reach_json(tmp_path):
    bot = write_bot(tmp_path / "bot.py", "os.write(1, b'raw')", top="print('on import')")
    done = cli("match", "bloodbowl", bot, "random", "-n", 2, "--json", "--out", tmp_path / "run")
    assert done.returncode == 0
    assert json.loads(done.stdout)["faults"] == 0
    assert "raw" in (tmp_path / "run" / "run.log").read_text()


@pytest.mark.parametrize(
    ("top", "body", "said"),
    [
        ("import nowhere", "", r"No module named 'nowhere' \(bot.py, line 3\)"),
        ("def (", "", r"SyntaxError.*line 3"),
        ("sys.exit(1)", "", "SystemExit"),
        ("ctypes.string_at(0)", "", "bot.py: the bot was killed by signal"),
        ("", "def __init__(self): pass", "TypeError"),
        ("class Other(Coach): pass", "", "several coaches: Bot, Other"),
    ],
)
def test_a_bot_that_fails_to_load_stops_the_run_before_it_begins(tmp_path, top, body, said):
    with pytest.raises(tourney.InputError, match=said):
        play(tmp_path, write_bot(tmp_path / "bot.py", top=top, body=body))
    assert not (tmp_path / "run").exists()


def test_a_program_that_fails_to_start_stops_the_run_before_it_begins(tmp_path):
    with pytest.raises(tourney.InputError, match="no program 'no-such-program'"):
        play(tmp_path, "cmd:no-such-program")
    with pytest.raises(tourney.InputError, match="must answer hello"):
        play(tmp_path, write_program(tmp_path / "program.py", hello='{"protocol": 2}'))
    assert not (tmp_path / "run").exists()


def test_twenty_faults_running_stop_the_run(tmp_path):
    bot = write_bot(tmp_path / "bot.py", "1 / 0")
    done = cli("match", "bloodbowl", "random", bot, "-n", 5000, "--out", tmp_path / "run")
    assert done.returncode == 3
    assert "faulted 20 times running" in " ".join(done.stdout.split())
    assert stored(tmp_path / "run") == 20


class Breaks:
    def run(self, context):
        raise ValueError("ours")


class DiesOnce:
    def __init__(self, mark):
        self.mark = mark

    def run(self, context):
        if not self.mark.exists():
            self.mark.touch()
            os.kill(os.getpid(), 9)
        return "done"


def test_a_worker_killed_from_outside_costs_nothing_and_our_own_error_blames_no_bot(
    tmp_path, forking
):
    with Pool(tmp_path, 60, workers=1) as pool:
        outcomes = pool.map([DiesOnce(tmp_path / "mark"), Breaks()])
    assert outcomes == ["done", Fault("engine", None, "ValueError: ours")]


def test_an_engine_fault_drops_its_whole_pair(tmp_path, forking, monkeypatch):
    from tourney.runner.fixture import Fixture

    whole = play(tmp_path, "v0.2", matches=6, out=tmp_path / "whole")
    sound = Fixture.run
    monkeypatch.setattr(
        Fixture, "run", lambda self, context: 1 / 0 if self.match == 3 else sound(self, context)
    )
    results = play(tmp_path, "v0.2", matches=6)
    rows = untimed(results.matches)
    assert (rows[3]["status"], rows[3]["winner"], rows[3]["culprit"]) == ("engine", None, None)
    assert rows[4:] == untimed(whole.matches)[4:]
    assert (sum(results.summary["pairs"]), results.summary["faults"]) == (2, 1)


def test_no_process_outlives_a_killed_parent(tmp_path):
    stuck = f"""
        subprocess.Popen(['sleep', '1000'])
        open({str(tmp_path / "stuck")!r}, 'w').close()
        ctypes.PyDLL(None).sleep(1000)  # which keeps the interpreter's lock
    """
    bot = write_bot(tmp_path / "bot.py", stuck)
    program = write_program(tmp_path / "program.py", "time.sleep(1000)")
    with start_cli(
        "match", "bloodbowl", bot, program, "-j", 2, "--out", tmp_path / "run"
    ) as parent:
        wait_until((tmp_path / "stuck").exists)
        family = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert len(family) >= 5
    wait_until(lambda: all(map(is_gone, family)))
