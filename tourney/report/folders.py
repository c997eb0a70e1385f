"""The runs and the output files that a user names."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tourney.errors import InputError
from tourney.store import journal
from tourney.store.manifest import FILE_NAME
from tourney.store.run import LOG, Run
from tourney.store.writer import replacing


def open_runs(paths: Sequence[Path]) -> list[Run]:
    """The runs in `paths`, oldest first and each once. A folder of runs stands for them all."""
    # `results/*` also matches a README or a log.
    folders = [path for path in paths if not path.is_file()] or paths
    if not folders:
        raise InputError("no run is named. Give a run's folder.")
    runs: dict[Path, Run] = {}
    for folder in folders:
        for each in _run_folders(folder):
            runs.setdefault(each.resolve(), Run(each))
    return sorted(runs.values(), key=lambda run: run.manifest.created)


@contextmanager
def output(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which appears whole or not at all, and is never one of a run's own."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: it is a folder, a pipe or a device. Name an ordinary file.")
        target = Path(os.path.realpath(path))  # a link stays, and leads to the new file
        if _belongs_to_a_run(target):
            raise InputError(f"{path}: it is part of a run, which never changes. Name another.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as file:
            yield file
    except OSError as error:
        reason = error.strerror or error
        raise InputError(f"{path}: cannot write it: {reason}. Name another file.") from None


def _belongs_to_a_run(path: Path) -> bool:
    if not (path.parent / FILE_NAME).is_file():
        return False
    run = Run(path.parent)
    tables = [run.parquet(table).name for table in run.manifest.tables]
    return path.name.casefold() in (FILE_NAME, LOG, journal.FILE_NAME, *tables)


def _run_folders(folder: Path) -> list[Path]:
    if (folder / FILE_NAME).is_file():
        return [folder]
    return sorted(path.parent for path in folder.glob(f"*/{FILE_NAME}")) or [folder]
