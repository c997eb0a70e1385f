"""A process together with its descendants."""

from contextlib import suppress

import psutil


def family(pid: int) -> list[psutil.Process]:
    """A process and all its descendants; none if it has ended."""
    try:
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def cpu_seconds(processes: list[psutil.Process]) -> float:
    """The CPU time that these processes, and their children that have ended, have used."""
    total = 0.0
    for process in processes:
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


def kill_family(pid: int) -> None:
    """Kill a process and all its descendants."""
    for process in family(pid):
        with suppress(psutil.Error):
            process.kill()


def describe_exit(status: int) -> tuple[str, str]:
    """The kind of fault, and its message, for a process that ended with `status`."""
    if status < 0:
        return "crash", f"was killed by signal {-status}"
    return "exit", f"exited with status {status}"
