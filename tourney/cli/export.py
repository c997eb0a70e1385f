"""`tourney export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tourney.cli.report import Runs

EXAMPLES = """\
tourney export results/first results/second --to matches.parquet
tourney export results/first --table players --to players.csv
tourney export results --table summaries --to nights.csv"""


def export(
    runs: Runs,
    to: Annotated[Path, typer.Option("--to", metavar="FILE", help="A .parquet or .csv file.")],
    table: Annotated[
        str,
        typer.Option(
            "--table", metavar="NAME", help="matches, players, events, summaries, or a league's."
        ),
    ] = "matches",
) -> None:
    """Join a table of one or more runs into one Parquet or CSV file."""
    from tourney.report.export import export as export_runs
    from tourney.report.wording import counted

    written = export_runs(runs, to, table)
    for folder in written.skipped:
        print(f"note: {folder} has no {table}, and is left out.", file=sys.stderr)
    print(f"Wrote {counted(written.rows, 'row')} of {counted(len(written.runs), 'run')} to {to}.")
