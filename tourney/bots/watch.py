"""Knowing whose code is running, so that a fault is laid at the right door."""

import os
from collections.abc import MutableSequence
from types import TracebackType
from typing import NamedTuple

from tourney.bots.modules import Modules
from tourney.errors import IllegalAnswer

# What a worker is doing, beside running the code of side 0 or 1.
ENGINE = 2
LOADING = 3

MAX_OUTPUT_BYTES = 10_000_000  # for one bot in one match
_STDERR = 2


class Fault(NamedTuple):
    """Why a task gave no result. `kind` is a `status`; `side` is None if no bot is to blame."""

    kind: str
    side: int | None
    message: str


class BotFault(Exception):
    """A bot has forfeited. The `Watch` that it passes through fills in `side`."""

    def __init__(self, kind: str, message: str, side: int | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.side = side


def flooded(side: int | None) -> Fault:
    """The fault of a bot that printed too much."""
    return Fault("flood", side, f"printed over {MAX_OUTPUT_BYTES // 1_000_000} MB in one match")


class Watch:
    """Surrounds every call into one side's bot during a match, in a worker.

    `doing[0]` is shared with the supervisor, who reads it when the worker hangs or dies.
    """

    def __init__(self, side: int, doing: MutableSequence[int], modules: Modules | None) -> None:
        self._side = side
        self._doing = doing
        self._modules = modules
        self._printed = 0
        self._output_size = 0

    def __enter__(self) -> None:
        if self._modules:
            self._modules.activate()
        self._output_size = _output_size()
        self._doing[0] = self._side

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._doing[0] = ENGINE
        self._printed += _output_size() - self._output_size
        match error:
            case None if self._printed > MAX_OUTPUT_BYTES:
                raise BotFault("flood", flooded(self._side).message, self._side)
            case None:
                pass
            case BotFault():
                error.side = self._side
            case IllegalAnswer():
                raise BotFault("illegal", str(error), self._side) from error
            case _:
                message = self._modules.explain(error) if self._modules else repr(error)
                status = "exit" if isinstance(error, SystemExit) else "exception"
                raise BotFault(status, message, self._side) from error


def _output_size() -> int:
    """All that the worker and its children have printed during this task: see `Output`."""
    return os.lseek(_STDERR, 0, os.SEEK_END)
