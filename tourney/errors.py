"""The errors that reach a user."""

import difflib
from collections.abc import Iterable
from pathlib import Path

_LONGEST_LIST = 12


class InputError(Exception):
    """Bad usage or input. The message names the file, the key and the likely fix."""


class Unfinished(Exception):
    """A run stopped early. What was played is in `folder`, and `resume` goes on from there."""

    def __init__(self, message: str, folder: Path) -> None:
        super().__init__(message)
        self.folder = folder


class StillRunning(InputError):
    """A plan was skipped, since its last run has not ended."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C or SIGTERM stopped the run in `folder`, with everything played so far stored."""

    def __init__(self, folder: Path) -> None:
        super().__init__(f"the run in {folder} was interrupted")
        self.folder = folder


class IllegalAnswer(Exception):
    """A coach answered something that the rules do not allow. `side` is 0 home, 1 away."""

    def __init__(self, side: int, message: str) -> None:
        super().__init__(side, message)
        self.side = side
        self.message = message

    def __str__(self) -> str:
        return self.message


def unknown(what: str, given: str, valid: Iterable[str], where: str = "") -> InputError:
    """The error for a name that does not exist, naming the nearest one that does."""
    names = {name.casefold(): name for name in valid}
    message = f"unknown {what} {given!r}."
    if nearest := difflib.get_close_matches(given.casefold(), names, n=1, cutoff=0.0):
        message += f" Did you mean {names[nearest[0]]!r}?"
    if not names:
        message += " There is none to choose from."
    elif 1 < len(names) <= _LONGEST_LIST:
        message += f" Choose from: {', '.join(names.values())}."
    return InputError(f"{where}: {message}" if where else message)
