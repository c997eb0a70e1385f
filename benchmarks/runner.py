"""What the runner costs. Run it on an idle Linux machine, with tourney installed compiled.

python benchmarks/runner.py [engines] [start] [overhead] [bots] [scaling] [linearity] [memory]

With `--beside PYTHON`, the first four also time the tourney that is installed for that Python,
taking turns with it.
"""

import argparse
import ctypes
import os
import resource
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pyarrow.compute as pc

import tourney

COMMAND = [sys.executable, "-P", "-m", "tourney"]
INSTALLS = {"this": COMMAND}
PR_SET_CHILD_SUBREAPER = 36
EXAMPLES = Path(__file__).parents[1] / "examples"
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Cost(NamedTuple):
    wall: float
    cpu: float  # of all processes
    in_matches: float  # the sum of the `cpu_seconds` column
    parent_mb: float


def children_cpu() -> float:
    """The CPU time of all our descendants, once those that outlived their parents have ended."""
    with suppress(ChildProcessError):
        while True:
            os.wait()
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def peak_mb(pid: int) -> float:
    for line in Path(f"/proc/{pid}/status").read_text().splitlines():
        if line.startswith("VmHWM"):
            return int(line.split()[1]) / 1000
    return 0.0


def cost(
    game: str,
    a: str,
    b: str,
    matches: int,
    *more: str,
    copies: int = 1,
    command: list[str] = COMMAND,
) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(copy)) for copy in range(copies)]
        words = ["match", game, a, b, "-n", str(matches), "--seed", "1", *more, "--out"]
        started, before, peak = time.monotonic(), children_cpu(), 0.0
        processes = [subprocess.Popen([*command, *words, each], **QUIET) for each in folders]
        while any([each.poll() is None for each in processes]):  # noqa: C419 (poll them all)
            with suppress(OSError):
                peak = max(peak, peak_mb(processes[0].pid))
            time.sleep(0.05)
        wall, cpu = time.monotonic() - started, children_cpu() - before
        assert not any(each.returncode for each in processes)
        played = pc.sum(tourney.open_run(folders[0]).matches["cpu_seconds"]).as_py()
    return Cost(wall, cpu, played, peak)


def in_turn(rounds: int, *words) -> dict[str, tuple[Cost, ...]]:
    """Each install's costs for one run, which they take turns to play."""
    costs = [[cost(*words, command=each) for each in INSTALLS.values()] for _ in range(rounds)]
    return dict(zip(INSTALLS, zip(*costs, strict=True), strict=True))


def engines() -> None:
    for game, team, matches in (("bloodbowl", "human", 100), ("football", "harbour-athletic", 40)):
        words = game, "v1.0", "v1.0", matches, "--teams", team, "-j", "1"
        for name, runs in in_turn(5, *words).items():
            each = median(run.in_matches for run in runs) / matches
            print(f"{name}, {game} v1.0: {1000 * each:.1f} CPU ms a match")


def overhead() -> None:
    for name, command in INSTALLS.items():
        run = cost("bloodbowl", "v0.4", "v0.4", 2000, command=command)
        outside = run.cpu - run.in_matches
        print(f"{name}: {outside:.1f} of {run.cpu:.1f} CPU s outside, {outside / run.cpu:.1%}")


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
    for game in ("bloodbowl", "football"):
        for name, runs in in_turn(7, game, "v0.4", "v0.4", 2).items():
            whole = median(run.cpu for run in runs)
            outside = median(run.cpu - run.in_matches for run in runs)
            print(
                f"{name}, one pair of {game}: {whole:.2f} CPU s, {outside:.2f} outside the matches"
            )


def bots() -> None:
    for game, matches in (("bloodbowl", 100), ("football", 4)):
        for name, command in INSTALLS.items():
            entrants = {
                "built in": "v0.2",
                "served": f"cmd:{shlex.join(command)} serve {game} v0.2",
            }
            if command is COMMAND:
                entrants["the Python example"] = str(EXAMPLES / f"{game}_bot.py")
            if command is COMMAND and game == "bloodbowl":
                entrants["the JavaScript example"] = f"cmd:node {EXAMPLES / 'external_bot.js'}"
            seconds = {
                kind: cost(game, ai, "v0.2", matches, "-j", "1", command=command).in_matches
                / matches
                for kind, ai in entrants.items()
            }
            for kind, each in seconds.items():
                times = each / seconds["built in"]
                print(f"{name}, {game}, {kind}: {each:.3f} CPU s a match, {times:.1f} x")


if __name__ == "__main__":
    every = engines, start, overhead, bots, scaling, linearity, memory
    measures = {each.__name__: each for each in every}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("measures", nargs="*")
    parser.add_argument("--beside")
    arguments = parser.parse_args()
    if arguments.beside:
        INSTALLS["the other"] = ["env", "-u", "PYTHONPATH", arguments.beside, *COMMAND[1:]]
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # orphans become our children
    for measure in arguments.measures or measures:
        measures[measure]()
