"""`tourney serve`."""

from typing import Annotated

import typer

from tourney.cli import playing

EXAMPLES = 'tourney match bloodbowl v1.0 "cmd:old/bin/tourney serve bloodbowl v1.0"'


def serve(
    game: playing.Game,
    ai: Annotated[str, typer.Argument(metavar="AI", help="A built-in version or a Python bot.")],
) -> None:
    """Play as an external bot, over JSON lines on stdin and stdout."""
    from tourney.bots import serve as protocol

    protocol.serve(game, ai)
