"""What a worker and its children print."""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

_KEPT_BYTES = 8_000  # of each task's output, from its start and from its end
_STDOUT, _STDERR = 1, 2


class Output:
    """A file in place of a worker's stdout and stderr, emptied after each task.

    Unlike a pipe it never blocks a bot, and it still holds the last words of one that crashed.
    """

    def __init__(self) -> None:
        descriptor, name = tempfile.mkstemp(prefix="tourney-", suffix=".out")
        os.close(descriptor)
        self.path = Path(name)

    def capture(self) -> None:
        """Send this process's output here from now on."""
        descriptor = os.open(self.path, os.O_WRONLY | os.O_APPEND)
        os.dup2(descriptor, _STDOUT)
        os.dup2(descriptor, _STDERR)
        os.close(descriptor)
        sys.stdout = sys.stderr = open(  # noqa: SIM115 (it lasts as long as the process)
            _STDERR, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False
        )

    def size(self) -> int:
        """How many bytes were printed since the last `take`."""
        try:
            return self.path.stat().st_size
        except OSError:
            return 0

    def take(self) -> str:
        """What was printed since the last `take`, without the middle if it is long."""
        with suppress(OSError, ValueError):
            sys.stdout.flush()
        size = self.size()
        if not size:
            return ""
        with self.path.open("r+b") as file:
            text = file.read(_KEPT_BYTES)
            if size > 2 * _KEPT_BYTES:
                text += f"\n[{size - 2 * _KEPT_BYTES:,} bytes left out]\n".encode()
                file.seek(size - _KEPT_BYTES)
            text += file.read(_KEPT_BYTES)
            file.truncate(0)
        return text.decode(errors="replace").rstrip("\n") + "\n"
