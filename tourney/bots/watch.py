"""Knowing whose code is running, so that a fault is laid at the right door."""

from collections.abc import Callable
from dataclasses import dataclass
from types import TracebackType
from typing import NamedTuple

from tourney.bots.accounts import Accounts
from tourney.bots.activity import ENGINE, Activity
from tourney.bots.modules import Modules
from tourney.errors import IllegalAnswer
from tourney.game import Result

MAX_OUTPUT_BYTES = 10_000_000  # for one bot in one match


class Fault(NamedTuple):
    """Why a task gave no result. `kind` is a `status`; `side` is None if no bot is to blame."""

    kind: str
    side: int | None
    message: str
    call: int = 0  # the call into a bot that it came in, counting both sides' from 1
    so_far: Result | None = None  # the play up to the fault, if the match kept its events


class BotFault(Exception):
    """A bot has forfeited. The `Watch` that it passes through fills in `side`."""

    def __init__(self, kind: str, message: str, side: int | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.side = side


class Killed(BotFault):
    """An external bot was ended by a signal of the kind that a user or the system sends."""


def flooded(side: int | None) -> Fault:
    """The fault of a bot that printed too much."""
    return Fault("flood", side, f"printed over {MAX_OUTPUT_BYTES // 1_000_000} MB in one match")


class Stop(NamedTuple):
    """Something to do just before the call into a bot that has this number."""

    call: int
    action: Callable[[], None]


@dataclass
class Monitor:
    """What all the watches of one process share."""

    activity: Activity
    accounts: Accounts
    output_size: Callable[[], int]  # all that has been printed during this task
    stop: Stop | None = None


class Watch:
    """Surrounds every call into one side's bot during a match. A Python bot has `modules`."""

    def __init__(self, side: int, account: int, monitor: Monitor, modules: Modules | None) -> None:
        self._side = side
        self._account = account
        self._monitor = monitor
        self._activity = monitor.activity
        self._modules = modules
        self._printed = 0
        self._output_size = 0
        self._activity.accounts[side] = account

    def __enter__(self) -> None:
        monitor, activity = self._monitor, self._activity
        if self._modules:
            self._modules.activate()
            if activity.latest != self._account:
                monitor.accounts.turn_to(self._account)
        self._output_size = monitor.output_size()
        activity.calls += 1
        if monitor.stop and monitor.stop.call == activity.calls:
            monitor.stop.action()
        activity.doing = self._side

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._activity.doing = ENGINE
        self._printed += self._monitor.output_size() - self._output_size
        match error:
            case None:
                if self._printed > MAX_OUTPUT_BYTES:
                    raise BotFault("flood", flooded(self._side).message, self._side)
            case BotFault():
                error.side = self._side
            case IllegalAnswer():
                raise BotFault("illegal", str(error), self._side) from error
            case _:
                message = self._modules.explain(error) if self._modules else repr(error)
                status = "exit" if isinstance(error, SystemExit) else "exception"
                raise BotFault(status, message, self._side) from error
