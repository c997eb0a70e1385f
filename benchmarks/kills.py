"""Kill runs at random moments, resume them, and compare each with an unbroken run.

python benchmarks/kills.py [KILLS]
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tourney

COMMAND = [sys.executable, "-P", "-m", "tourney"]
MATCH = ["match", "bloodbowl", "random", "random", "-n", "400", "--seed", "1", "--events", "--out"]
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def tables(folder: Path) -> list[object]:
    run = tourney.open_run(folder)
    return [run.matches.drop_columns("cpu_seconds"), run.players, run.table("events")]


def stored(folder: Path) -> int:
    return tourney.open_run(folder).matches.num_rows if (folder / "run.json").exists() else 0


def main(wanted: int, home: Path) -> None:
    rng = random.Random(1)
    started = time.monotonic()
    subprocess.run([*COMMAND, *MATCH, home / "whole"], check=True, **QUIET)
    length = time.monotonic() - started
    whole = tables(home / "whole")
    kills = runs = 0
    while kills < wanted:
        folder, held, status = home / str(runs), 0, None
        while status != 0:
            words = ["resume"] if (folder / "run.json").exists() else MATCH
            with subprocess.Popen([*COMMAND, *words, folder], **QUIET) as process:
                try:
                    status = process.wait(rng.uniform(0, length) if kills < wanted else None)
                    assert status == 0, f"{folder} ended with status {status}"
                except subprocess.TimeoutExpired:
                    process.kill()
                    kills += 1
            assert stored(folder) >= held, f"{folder} lost rows"
            held = stored(folder)
        assert tables(folder) == whole, f"{folder} differs"
        runs += 1
    print(f"{kills} kills over {runs} runs: every table equals the unbroken run's")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if sys.argv[1:] else 50, Path(scratch))
