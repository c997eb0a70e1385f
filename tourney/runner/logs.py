"""A run's log file."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from multiprocessing_logging import MultiProcessingHandler

log = logging.getLogger("tourney.run")
log.setLevel(logging.INFO)
log.addHandler(logging.NullHandler())
log.propagate = False


class _LogFile(logging.FileHandler):
    """A log that keeps quiet about a full disk, which the journal reports."""

    def handleError(self, record: logging.LogRecord) -> None:
        pass

    def close(self) -> None:
        with suppress(OSError):
            super().close()


@contextmanager
def logging_to(path: Path) -> Iterator[None]:
    """Append the run's log to `path` meanwhile.

    Workers send their lines over their own pipes. If they shared the handler's queue, killing one
    while it held the queue's lock would wedge all logging.
    """
    file = _LogFile(path, encoding="utf-8", errors="replace")
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    # Closing a MultiProcessingHandler needs `Queue.qsize`, which macOS lacks.
    handler = file if sys.platform == "darwin" else MultiProcessingHandler("run-log", file)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        handler.close()
