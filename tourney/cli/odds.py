"""`tourney odds`."""

import json
from pathlib import Path
from typing import Annotated

import typer

EXAMPLES = """\
tourney odds examples/positions.jsonl
tourney odds examples/positions.jsonl --json"""


def odds(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="One position in JSON, or several in JSON Lines.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON list, with one object per position.")
    ] = False,
) -> None:
    """Give the exact odds of a Blood Bowl move, block, blitz, foul, hand-off or pass."""
    from tourney.bloodbowl.positions.answers import answer
    from tourney.bloodbowl.positions.drawing import draw
    from tourney.bloodbowl.positions.reading import read_positions

    positions = read_positions(file)
    answers = [answer(position) for position in positions]
    print(json.dumps(answers) if as_json else "\n\n".join(map(draw, positions, answers)))
