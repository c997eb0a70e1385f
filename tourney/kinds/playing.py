"""Starting a run of any kind, and going on with one."""

import shutil
from dataclasses import replace
from pathlib import Path

from tourney.game import GAMES
from tourney.kinds.kind import kind_of
from tourney.runner.builder import RunBuilder
from tourney.runner.changes import refuse_changes
from tourney.runner.options import PlayOptions
from tourney.runner.runner import check_options, running
from tourney.store.manifest import Manifest
from tourney.store.moves import note_folder
from tourney.store.run import Run
from tourney.store.writer import Writer, create_run, refuse_if_being_written, reopen_run


def start_run(builder: RunBuilder, manifest: Manifest, folder: Path, options: PlayOptions) -> Path:
    """Play a new run into `folder`, and return that."""
    check_options(options, manifest)
    if _needs_no_worker(manifest, options):
        options = replace(options, in_process=True)
    note_folder(manifest, folder)
    with create_run(folder, manifest, builder.bots) as writer:
        shutil.rmtree(builder.staging)  # the run has its own copies now
        _play(writer, options)
    return _concluded(folder)


def resume_run(folder: Path, as_started: bool, options: PlayOptions) -> Path:
    """Play what is left of the run in `folder`, and return that."""
    run = Run(folder)
    if not run.manifest.finished:
        refuse_if_being_written(folder)
        next(run.batches("matches", ["match"]), None)  # a damaged journal is bad input
        refuse_changes(run, as_started)
        check_options(options, run.manifest)
        with reopen_run(folder) as writer:
            writer.save()  # for the workers, if the project has moved
            _play(writer, options)
    return _concluded(folder)


def _needs_no_worker(manifest: Manifest, options: PlayOptions) -> bool:
    """Whether it is one pair between our own AIs, which costs less than starting a worker does."""
    ours = all(each.kind == "builtin" and each.game in GAMES for each in manifest.entrants)
    is_one_pair = manifest.kind == "match" and manifest.contests[0].matches == 2
    return ours and is_one_pair and not options.cluster and options.workers in (None, 1)


def _play(writer: Writer, options: PlayOptions) -> None:
    kind = kind_of(writer.run)
    with running(writer, options, kind.long_tasks) as runner:
        kind.play(runner)


def _concluded(folder: Path) -> Path:
    run = Run(folder)
    kind_of(run).after(run)
    return folder
