"""Timing a worker's task in a way that a busy machine does not count against anyone."""

import sys
import time
from collections import defaultdict

import psutil

from tourney.bots.processes import cpu_seconds, family

_LONGEST_STEP = 1.0  # seconds; a longer gap means that we ourselves were held up or suspended
_WANTS_TO_RUN = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Stopwatch:
    """Charges time, by sampling, to whoever a worker is running.

    The charge is the CPU time of the worker and its children, or the wall time while all of them
    sleep. Time spent waiting for a core is charged to nobody.
    """

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self.started = time.monotonic()
        self._charged: defaultdict[int, float] = defaultdict(float)
        self._last: tuple[float, float] | None = None  # wall and CPU time of the last sample

    def charge(self, doing: int) -> float:
        """Charge the time since the last call to `doing`, and return its total."""
        now = time.monotonic()
        processes = family(self._pid)
        cpu, awake = cpu_seconds(processes), any(map(_is_awake, processes))
        if self._last:
            wall = min(now - self._last[0], _LONGEST_STEP)
            self._charged[doing] += max(0.0, cpu - self._last[1]) if awake else wall
        self._last = now, cpu
        return self._charged[doing]


def _is_awake(process: psutil.Process) -> bool:
    try:
        threads = [process]
        if sys.platform == "linux":  # where a process's status is that of its first thread alone
            threads = [psutil.Process(thread.id) for thread in process.threads()]
        return any(thread.status() in _WANTS_TO_RUN for thread in threads)
    except psutil.Error:
        return True  # something has just ended, so it was running
