"""However a run is stopped, resuming it gives the table of an unbroken one."""

import json
import resource
import signal

import pytest
from running import cli, start_cli, stored, untimed, wait_until, write_bot

import tourney

MATCHES = 40


@pytest.fixture
def held(tmp_path):
    """Starts a run that cannot end while the file `hold` exists."""
    hold = tmp_path / "hold"
    decide = f"""
        if question.side == 0 and not self.asked:
            self.asked = True
            MATCHES.append(1)
            while len(MATCHES) > 3 and os.path.exists({str(hold)!r}): time.sleep(0.05)
    """
    bot = write_bot(tmp_path / "bot.py", decide, top="MATCHES = []", body="asked = False")
    options = {"matches": MATCHES, "seed": 3, "events": True}
    whole = tourney.play_match("bloodbowl", bot, "random", out=tmp_path / "whole", **options)
    hold.touch()
    words = ("-n", MATCHES, "--seed", 3, "--events", "-j", 2, "--out", tmp_path / "run")
    with start_cli("match", "bloodbowl", bot, "random", *words) as process:
        wait_until(lambda: stored(tmp_path / "run") >= 6)
        yield process, tmp_path / "run", whole
        process.kill()


def assert_resumes_to(whole, folder, *words):
    (folder.parent / "hold").unlink(missing_ok=True)
    done = cli("resume", folder, "--json", *words)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["pairs"] == whole.summary["pairs"]
    resumed = tourney.open_run(folder)
    for table in ("matches", "players", "events"):
        assert untimed(resumed.table(table)) == untimed(whole.table(table))


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_prints_the_report_so_far_and_how_to_resume(held, sent):
    process, folder, whole = held
    process.send_signal(sent)
    out, err = process.communicate()
    assert process.returncode == 130
    assert "vs random:" in out
    assert f"tourney resume {folder}" in err
    assert "Traceback" not in err
    assert_resumes_to(whole, folder)


def test_after_a_kill_the_run_can_be_read_moved_and_resumed(held):
    process, folder, whole = held
    second = cli("resume", folder)
    assert (second.returncode, "another tourney is writing" in second.stderr) == (2, True)
    process.kill()
    process.wait()
    assert "vs random:" in cli("report", folder).stdout
    assert_resumes_to(whole, folder.rename(folder.with_name("moved")), "-j", 3)


def test_resume_refuses_a_changed_engine_or_ai(held):
    process, folder, whole = held
    process.kill()
    process.wait()
    before = (folder / "run.json").read_text()
    signature = json.loads(before)["engines"]["bloodbowl"]["signature"]
    (folder / "run.json").write_text(before.replace(signature, "an-older-one"))
    with pytest.raises(tourney.InputError, match="the bloodbowl engine .* changed"):
        tourney.resume(folder, as_started=True)
    (folder / "run.json").write_text(before)
    write_bot(folder.parent / "bot.py", "1 / 0")
    with pytest.raises(tourney.InputError, match=r"the AI .*bot.py changed.*--as-started"):
        tourney.resume(folder)
    assert_resumes_to(whole, folder, "--as-started")


def test_a_full_disk_stops_the_run_and_loses_nothing_stored(tmp_path):
    def fill_up_at_100_kb():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    words = (
        "match",
        "bloodbowl",
        "random",
        "random",
        "-n",
        MATCHES,
        "--seed",
        3,
        "--events",
        "--out",
    )
    full = cli(*words, tmp_path / "run", preexec_fn=fill_up_at_100_kb)
    assert full.returncode == 3
    assert "cannot write the run" in full.stderr
    assert "Traceback" not in full.stderr
    assert cli(*words, tmp_path / "whole").returncode == 0
    assert_resumes_to(tourney.open_run(tmp_path / "whole"), tmp_path / "run")
