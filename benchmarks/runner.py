"""What the runner costs. Run it on an idle Linux machine, with tourney installed compiled.

python benchmarks/runner.py [overhead] [scaling] [linearity] [memory] [start] [bots]
"""

import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
import pyarrow.compute as pc

import tourney

COMMAND = [sys.executable, "-P", "-m", "tourney"]
EXAMPLES = Path(__file__).parents[1] / "examples"
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Cost(NamedTuple):
    wall: float
    cpu: float  # of all processes
    in_matches: float  # the sum of the `cpu_seconds` column
    parent_mb: float


def children_cpu() -> float:
    return sum(psutil.Process().cpu_times()[2:4])


def peak_mb(pid: int) -> float:
    for line in Path(f"/proc/{pid}/status").read_text().splitlines():
        if line.startswith("VmHWM"):
            return int(line.split()[1]) / 1000
    return 0.0


def cost(game: str, a: str, b: str, matches: int, *more: str, copies: int = 1) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(copy)) for copy in range(copies)]
        words = ["match", game, a, b, "-n", str(matches), "--seed", "1", *more, "--out"]
        started, before, peak = time.monotonic(), children_cpu(), 0.0
        processes = [subprocess.Popen([*COMMAND, *words, each], **QUIET) for each in folders]
        while any([each.poll() is None for each in processes]):  # noqa: C419 (poll them all)
            with suppress(OSError):
                peak = max(peak, peak_mb(processes[0].pid))
            time.sleep(0.05)
        wall, cpu = time.monotonic() - started, children_cpu() - before
        assert not any(each.returncode for each in processes)
        played = pc.sum(tourney.open_run(folders[0]).matches["cpu_seconds"]).as_py()
    return Cost(wall, cpu, played, peak)


def overhead() -> None:
    for game, ai in (("bloodbowl", "v0.4"), ("bloodbowl", "v1.0"), ("football", "v1.0")):
        run = cost(game, ai, ai, 2000)
        outside = run.cpu - run.in_matches
        print(f"{game} {ai}: {outside:.1f} of {run.cpu:.1f} CPU s outside, {outside / run.cpu:.1%}")


def scaling() -> None:
    mirror = "bloodbowl", "v0.4", "v0.4"
    one = cost(*mirror, 2000, "-j", "1").wall
    two = cost(*mirror, 2000, "-j", "2").wall
    apart = cost(*mirror, 1000, "-j", "1", copies=2).wall
    print(f"two workers: {one / two:.2f} x one; two independent runs: {one / apart:.2f} x")


def linearity() -> None:
    for matches in (2_000, 20_000):
        print(f"{matches} matches: {cost('bloodbowl', 'random', 'random', matches).wall:.1f} s")


def memory() -> None:
    with tempfile.NamedTemporaryFile("w", suffix=".toml") as rules:
        print("turns_per_half = 1", file=rules, flush=True)
        for matches in (20_000, 200_000):
            run = cost("bloodbowl", "random", "random", matches, "--ruleset", rules.name)
            print(f"{matches} matches: the parent's peak is {run.parent_mb:.0f} MB")


def start() -> None:
    def seconds(*words: str) -> float:
        started = time.monotonic()
        subprocess.run([*COMMAND, *words], check=True, **QUIET)
        return time.monotonic() - started

    print(f"--help: {median(seconds('--help') for _ in range(9)):.2f} s")
    for game in ("bloodbowl", "football"):
        wall = median(cost(game, "v0.4", "v0.4", 2).wall for _ in range(5))
        print(f"{game}: a whole run of one pair, report included: {wall:.2f} s")


def bots() -> None:
    for game, matches in (("bloodbowl", 100), ("football", 10)):
        entrants = {
            "v0.2, built in": "v0.2",
            "v0.2, served": f"cmd:{shlex.join(COMMAND)} serve {game} v0.2",
            "the Python example": str(EXAMPLES / f"{game}_bot.py"),
        }
        if game == "bloodbowl":
            entrants["the JavaScript example"] = f"cmd:node {EXAMPLES / 'external_bot.js'}"
        for name, ai in entrants.items():
            seconds = cost(game, ai, "v0.2", matches).in_matches / matches
            print(f"{game}, {name}, against v0.2: {seconds:.3f} CPU s a match")


if __name__ == "__main__":
    for measure in (overhead, scaling, linearity, memory, start, bots):
        if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
            measure()
