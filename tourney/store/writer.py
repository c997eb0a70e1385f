"""Writing a run's folder, so that a kill at any moment leaves one that can be resumed."""

import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, cast

import pyarrow.parquet as pq
from filelock import FileLock, Timeout

from tourney.errors import InputError, MachineFailure, Unfinished
from tourney.store import journal, manifest
from tourney.store.journal import Journal
from tourney.store.manifest import BOTS, Manifest, encode_manifest
from tourney.store.rows import Played, pack
from tourney.store.run import Run, to_batches

COMMIT_SECONDS = 0.5
_PATIENCE_SECONDS = 10.0  # with a reader that keeps Windows from changing a file
_LOCK = ".lock"
# All that a run leaves if it is killed as it begins. It holds no result, so another may take over.
_BEFORE_THE_MANIFEST = {_LOCK, BOTS, f"{manifest.FILE_NAME}.partial", *journal.FILE_NAMES}


class Writer:
    """The one process that may write a run. Get one from `create_run` or `reopen_run`."""

    def __init__(self, run: Run, rows: Journal) -> None:
        self.run = run
        self.manifest = run.manifest
        self.journal = rows
        self._committed = time.monotonic()

    def add(self, played: Played) -> None:
        """Store a match. It lasts from the next commit."""
        match = cast(int, played.row["match"])
        if played.replay:
            self.run.recording(match).parent.mkdir(exist_ok=True)
            with replacing(self.run.recording(match)) as file:
                file.write(played.replay)
        self.journal.put(
            "matches", match, pack({name: [cell] for name, cell in played.row.items()})
        )
        for table, packed in played.packed.items():
            self.journal.put(table, match, packed)

    def drop(self, start: int, stop: int) -> None:
        """Forget the matches from `start` up to `stop`."""
        for table in self.manifest.tables:
            self.journal.drop(table, start, stop)
        for path in self.run.recording(start).parent.glob("[0-9]*"):
            if start <= int(path.name.partition(".")[0]) < stop:
                patiently(path.unlink)

    def commit_if_due(self) -> None:
        """Commit, unless that was done a moment ago."""
        if time.monotonic() - self._committed >= COMMIT_SECONDS:
            self.journal.commit()
            self._committed = time.monotonic()

    def save(self) -> None:
        """Commit the journal, then the manifest."""
        self.journal.commit()
        _write_manifest(self.run.folder, self.manifest)

    def finish(self) -> None:
        """Turn the journal into Parquet tables."""
        self.save()
        for table in self.manifest.tables:
            schema = self.run.schema(table)
            with (
                replacing(self.run.parquet(table)) as file,
                pq.ParquetWriter(file, schema, compression="zstd") as parquet,
            ):
                for batch in to_batches(self.journal.read(table), schema):
                    parquet.write_batch(batch)
        self.manifest.finished = True
        self.save()
        self.journal.close()
        with suppress(PermissionError):  # a report still reads it; it does no harm if it stays
            patiently((self.run.folder / journal.FILE_NAME).unlink)


def patiently(change: Callable[[], object]) -> None:
    """Replace or delete a file, which Windows refuses for as long as another process reads it."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while sys.platform == "win32" and time.monotonic() < deadline:
        with suppress(PermissionError):
            change()
            return
        time.sleep(0.05)
    change()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write that takes the place of `path` only once it is whole."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: partial.replace(path))
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def create_run(folder: Path, plan: Manifest, bots: Path) -> Iterator[Writer]:
    """Start a run in a new or empty folder, with the copies of bots that are in `bots`."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            _refuse_unless_empty(folder)
            stack.enter_context(_locked(folder))
            _refuse_unless_empty(folder)  # another process may have come and gone meanwhile
            for entrant in plan.entrants:
                if entrant.kind == "python":
                    copy = folder / BOTS / entrant.source_hash
                    shutil.copytree(bots / entrant.source_hash, copy, dirs_exist_ok=True)
            Journal(folder, create=True).close()
            _write_manifest(folder, plan)
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"{folder}: cannot write a run there: {_reason(error)}. Name another with --out."
            ) from None
        yield stack.enter_context(_writing(folder))


@contextmanager
def reopen_run(folder: Path) -> Iterator[Writer]:
    """Go on writing an unfinished run."""
    with _locked(folder), _writing(folder) as writer:
        yield writer


def refuse_if_being_written(folder: Path) -> None:
    """Raise `InputError` at once, where reading might wait for a writer that is suspended."""
    with _locked(folder):
        pass


def _refuse_unless_empty(folder: Path) -> None:
    if (folder / manifest.FILE_NAME).exists():
        raise InputError(
            f"{folder}: it already holds a run, and a run is never overwritten. "
            "Name another folder with --out, or go on with `tourney resume`."
        )
    names = {path.name for path in folder.iterdir()}
    if names and not (_LOCK in names and names <= _BEFORE_THE_MANIFEST):
        raise InputError(f"{folder}: it is not empty. Name a new folder with --out.")


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / _LOCK, timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(
            f"{folder}: another tourney is writing this run. Let it end; if it is suspended, "
            "continue it (`fg`) or end it."
        ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _writing(folder: Path) -> Iterator[Writer]:
    try:
        with closing(Journal(folder)) as rows:
            writer = Writer(Run(folder), rows)
            try:
                yield writer
            except MachineFailure as failure:
                with suppress(OSError, sqlite3.Error):
                    writer.save()
                raise Unfinished(str(failure), folder) from None
    except MemoryError:
        raise Unfinished(f"{folder}: the machine is out of memory.", folder) from None
    except (OSError, sqlite3.Error) as error:
        raise Unfinished(f"{folder}: cannot write the run: {_reason(error)}.", folder) from None


def _write_manifest(folder: Path, plan: Manifest) -> None:
    with replacing(folder / manifest.FILE_NAME) as file:
        file.write(encode_manifest(plan))


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
