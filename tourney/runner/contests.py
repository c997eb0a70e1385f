"""Playing the contests of a run, one after another."""

import time
from contextlib import AbstractContextManager
from typing import Any, Protocol

from tourney.bots.watch import Fault
from tourney.runner.arena import Task
from tourney.runner.logs import log
from tourney.runner.pool import Done, Pool, count_workers
from tourney.runner.progress import Progress
from tourney.runner.schedule import fixtures
from tourney.runner.sitting import Sitting, Venue, sitting
from tourney.runner.tally import Streaks, Tally
from tourney.store.rows import unpack
from tourney.store.writer import Writer

_LEAD = 2_000  # how far play may run ahead of a slow match: this bounds the parent's memory
_SAVE_SECONDS = 10.0


class Workers(Protocol):
    """A `Pool` or a `Cluster`."""

    @property
    def capacity(self) -> int: ...

    def __len__(self) -> int: ...

    def submit(self, task: Task[Any]) -> None: ...

    def collect(self) -> list[Done]: ...


def play_contests(writer: Writer, venue: Venue) -> None:
    """Play what is left of a run, and finish it."""
    manifest = writer.manifest
    streaks = Streaks()
    with sitting(writer, venue.progress) as current:
        with _workers(writer, venue) as workers:
            for index, contest in enumerate(manifest.contests):
                tally = Tally(contest, streaks)
                for packed in writer.journal.read("matches", contest.first, contest.end):
                    tally.add({name: cells[0] for name, cells in unpack(packed).items()})
                if contest.played is None:
                    _play(writer, index, tally, workers, current, venue.progress)
                    contest.played = tally.counted
                    contest.given_up = tally.is_over and not tally.is_complete
                    writer.drop(contest.first + tally.counted, contest.end)
                    writer.save()
                    log.info("%s: %s", contest.name, _standing(tally))
        manifest.stopped = streaks.verdict
        writer.finish()


def _workers(writer: Writer, venue: Venue) -> AbstractContextManager[Workers]:
    if venue.cluster:
        from tourney.runner.cluster import Cluster

        return Cluster(venue.cluster, writer.run)
    return Pool(writer.run.folder, writer.manifest.timeout, count_workers(venue.workers))


def _play(
    writer: Writer, index: int, tally: Tally, workers: Workers, current: Sitting, shown: bool
) -> None:
    contest = writer.manifest.contests[index]
    schedule = fixtures(writer.manifest, index, tally.counted // 2)
    unplayed = (fixture for fixture in schedule if not tally.holds(fixture.match))
    upcoming = next(unplayed, None)
    saved = time.monotonic()
    began = saved - contest.seconds
    with Progress(contest.name, contest.matches, tally.counted, shown) as progress:
        while not tally.is_over and contest.seconds < (contest.max_seconds or float("inf")):
            horizon = contest.first + tally.counted + _LEAD + 2 * workers.capacity
            while upcoming and upcoming.match < horizon and len(workers) < workers.capacity:
                workers.submit(upcoming)
                upcoming = next(unplayed, None)
            for fixture, outcome in workers.collect():
                if fixture.contest == index:  # or it was still being played when its SPRT ended
                    played = fixture.faulted(outcome) if isinstance(outcome, Fault) else outcome
                    writer.add(played)
                    tally.add(played.row)
            progress.show(tally.counted, _standing(tally))
            contest.seconds = round(time.monotonic() - began, 3)
            current.stop_if_signalled()
            writer.commit_if_due()
            if time.monotonic() - saved > _SAVE_SECONDS:
                writer.save()
                saved = time.monotonic()


def _standing(tally: Tally) -> str:
    losses, draws, wins = tally.losses_draws_wins
    return f"W/D/L {wins}/{draws}/{losses}"
