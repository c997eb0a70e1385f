"""Finding the runs that a user names."""

from collections.abc import Sequence
from pathlib import Path

from tourney.errors import InputError
from tourney.store.manifest import FILE_NAME
from tourney.store.run import Run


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


def _run_folders(folder: Path) -> list[Path]:
    if (folder / FILE_NAME).is_file():
        return [folder]
    return sorted(path.parent for path in folder.glob(f"*/{FILE_NAME}")) or [folder]
