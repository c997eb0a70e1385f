"""What a worker inherits. Nothing in it may make one shell or machine play unlike another."""

import multiprocessing
import multiprocessing.util
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import ModuleType

from tourney.files import pick
from tourney.scratch import MARK

# These replace the shell's or Dask's own values. None unsets a variable.
FIXED: dict[str, str | None] = {
    "PYTHONHASHSEED": "0",  # the order of a set of strings
    "OPENBLAS_NUM_THREADS": "1",  # the order in which a library adds numbers, and its CPU time
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYTHONOPTIMIZE": None,  # whether `assert` runs
    "PYTHONWARNINGS": None,  # whether a warning raises
    "PYTHONINTMAXSTRDIGITS": None,
    "PYTHONINSPECT": None,  # whether a program ends
}
_ONE_AT_A_TIME = threading.Lock()  # Dask starts workers from several threads


def start_method() -> str:
    """How workers start. Python's own default is no guide: tqdm or a log queue may have set it."""
    asked = os.environ.get("TOURNEY_START_METHOD", "spawn")
    return pick("start method", asked, multiprocessing.get_all_start_methods(), "environment")


def set_variable(name: str, value: str | None) -> None:
    """Set a variable of this process's environment, or unset it with None."""
    if value is None:
        os.environ.pop(name, None)
    else:
        os.environ[name] = value


@contextmanager
def starting_worker(home: Path) -> Iterator[None]:
    """Put this process in the state that a new worker should inherit. `home` is its folder."""
    with _ONE_AT_A_TIME, ExitStack() as restore:
        if sys.platform != "win32":
            from multiprocessing import resource_tracker  # a run with no worker never loads it

            resource_tracker.ensure_running()  # first, since starting it lets Ctrl-C through again
        # A spawned worker would run the user's main script again, though it needs none of it.
        restore.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        sys.modules["__main__"] = ModuleType("__main__")
        # It would also get our own options: -O, -W, or the -E that hides PYTHONHASHSEED from it.
        util = vars(multiprocessing.util)
        options = "_args_from_interpreter_flags"
        restore.callback(util.__setitem__, options, util[options])
        util[options] = lambda: ["-P", *["-s"] * sys.flags.no_user_site, *_utf8_option()]
        ignored = [each for each in os.environ if each.startswith("PYTHON")]
        unset = dict.fromkeys(ignored if sys.flags.ignore_environment else [])
        for name, value in (unset | FIXED | {MARK: str(home)}).items():
            restore.callback(set_variable, name, os.environ.get(name))
            set_variable(name, value)
        restore.enter_context(_deaf_to_ctrl_c())
        yield


def _utf8_option() -> list[str]:
    return ["-X", f"utf8={sys.flags.utf8_mode}"]  # or it might read the names of files otherwise


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl-C is the parent's to handle. A worker, and all that it starts, inherits this."""
    with ExitStack() as restore:
        if sys.platform == "win32":
            from ctypes import windll

            windll.kernel32.SetConsoleCtrlHandler(None, True)
            restore.callback(windll.kernel32.SetConsoleCtrlHandler, None, False)
        else:
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            restore.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield
