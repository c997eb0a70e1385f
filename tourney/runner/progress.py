"""Progress on stderr: a bar on a terminal, plain lines in a log."""

import sys
import time
from typing import Self

_LINE_SECONDS = 30.0
_LINE = "{desc}: {n_fmt}/{total_fmt} matches [{elapsed}, {rate_fmt}{postfix}]"


class Progress:
    """How far some matches have come. Use it in a `with`."""

    def __init__(self, title: str, total: int, done: int, shown: bool) -> None:
        self._title, self._total, self._initial = title, total, done
        self._done = done
        self._standing = ""
        self._started = self._printed = time.monotonic()
        self._plain = shown and not sys.stderr.isatty()
        self._bar = None
        if shown and not self._plain:
            from tqdm import tqdm  # here, since it is slow to load

            self._bar = tqdm(desc=title, total=total, initial=done, unit="match")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar is not None:
            self._bar.close()
        self._print()

    def show(self, done: int, standing: str = "") -> None:
        """`done` matches have been played, with `standing` as their result."""
        if self._bar is not None:
            self._bar.set_postfix_str(standing, refresh=False)
            self._bar.update(done - self._done)
        self._done, self._standing = done, standing
        if time.monotonic() - self._printed >= _LINE_SECONDS:
            self._print()

    def _print(self) -> None:
        self._printed = time.monotonic()
        if self._plain:
            from tqdm import tqdm

            line = tqdm.format_meter(
                self._done,
                self._total,
                self._printed - self._started,
                prefix=self._title,
                unit="match",
                bar_format=_LINE,
                postfix=self._standing,
                initial=self._initial,
            )
            print(line, file=sys.stderr, flush=True)
