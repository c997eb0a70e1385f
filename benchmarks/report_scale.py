"""The CPU time and peak memory of `tourney report` and `tourney export` on large runs.

Run: python benchmarks/report_scale.py [MATCHES...]

Each run is a real one over all Blood Bowl teams, with its rows repeated and its teams drawn anew.
"""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

TOURNEY = [sys.executable, "-m", "tourney"]
SIZES = (20_000, 200_000, 1_000_000)
PLAYED = 24  # matches


def enlarge(small: Path, large: Path, matches: int) -> None:
    """Write a run of `matches` matches, in batches of the size that the runner writes."""
    import numpy as np
    import pyarrow as pa
    import pyarrow.parquet as pq

    from tourney.store.manifest import FILE_NAME, encode_manifest
    from tourney.store.run import Run

    run, rng = Run(small), np.random.default_rng(0)
    (contest,) = run.manifest.contests
    contest.matches = contest.played = matches
    large.mkdir()
    (large / FILE_NAME).write_bytes(encode_manifest(run.manifest))
    real, teams = run.table("matches"), pa.array(contest.teams)
    step = 200_000 // real.num_columns // 2 * 2
    with pq.ParquetWriter(large / "matches.parquet", real.schema, compression="zstd") as writer:
        for start in range(0, matches, step):
            match = np.arange(start, min(start + step, matches))
            pairs = len(match) // 2
            rows = real.take(2 * rng.integers(PLAYED // 2, size=pairs).repeat(2) + match % 2)
            fresh = {"match": match, "pair": match // 2, "cpu_seconds": rng.random(len(match))}
            fresh |= {name: rng.integers(2**62, size=len(match)) for name in ("seed", "course")}
            for name in ("home_team", "away_team"):
                fresh[name] = teams.take(rng.integers(len(teams), size=pairs).repeat(2))
            columns = {name: fresh.get(name, rows[name]) for name in real.column_names}
            writer.write_table(pa.table(columns, real.schema))


def cost(*command: str | Path) -> str:
    """What a command takes, from its start to its exit."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {megabytes:.0f} MB"


def main() -> None:
    """Print a table with a row for each size."""
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(1) as apart:
        small, joined = Path(scratch, "small"), Path(scratch, "joined.parquet")
        match = f"match bloodbowl v0.2 random --teams all --seed 1 -n {PLAYED}".split()
        cost(*TOURNEY, *match, "--out", small)
        print("| Matches | `report --format html` | `export` to Parquet |\n| ---: | ---: | ---: |")
        for matches in map(int, sys.argv[1:] or SIZES):
            large = Path(scratch, str(matches))
            # In another process, since a child's peak memory starts at its parent's.
            apart.submit(enlarge, small, large, matches).result()
            report = cost(*TOURNEY, "report", large, "--format", "html")
            export = cost(*TOURNEY, "export", large, "--to", joined)
            print(f"| {matches:,} | {report} | {export} |", flush=True)


if __name__ == "__main__":
    main()
