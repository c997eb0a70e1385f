"""Thousands of headless matches between sports-game AIs, and a verdict that can be trusted."""

from importlib import import_module
from typing import TYPE_CHECKING

from tourney.errors import IllegalAnswer, InputError, Unfinished

if TYPE_CHECKING:
    from tourney.api import (
        Results,
        bisect,
        open_run,
        play_league,
        play_match,
        play_plan,
        resume,
        tune,
    )
    from tourney.parameters import Range
    from tourney.stepping import start

__version__ = "1.1.0"
__all__ = [
    "IllegalAnswer",
    "InputError",
    "Range",
    "Results",
    "Unfinished",
    "bisect",
    "open_run",
    "play_league",
    "play_match",
    "play_plan",
    "resume",
    "start",
    "tune",
]
# Bots use these too, so they are not in `api`.
_HOMES = {"Range": "tourney.parameters", "start": "tourney.stepping"}


def __getattr__(name: str) -> object:
    # Workers and `tourney --help` import this package too, and must not pay for pyarrow.
    if name in __all__:
        return getattr(import_module(_HOMES.get(name, "tourney.api")), name)
    raise AttributeError(f"module 'tourney' has no attribute {name!r}")
