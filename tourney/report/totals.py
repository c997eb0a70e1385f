"""Counting a run's matches in one pass, in memory that does not grow with the run.

The usual run is counted by numpy alone: loading `pyarrow.compute` takes as long as a few matches.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from tourney.game import SIDES
from tourney.stats.pairs import DRAW, WIN, Evidence, Pair
from tourney.stats.samples import Sample
from tourney.store.columns import ENGINE_FAULT, LUCK, OK
from tourney.store.manifest import Contest
from tourney.store.run import Run
from tourney.tallies import Cells

_PATH_POINTS = 400  # at most, of an SPRT's path


Array = NDArray[Any]


class Result(NamedTuple):
    """How a match went for A. B played at the other end, with the other team."""

    end: int  # 0 home, 1 away
    a_team: str
    b_team: str
    outcome: int  # LOSS, DRAW or WIN


class Notable(NamedTuple):
    """The match that stands out most by some measure."""

    measure: int
    match: int
    a_score: int
    b_score: int


@dataclass
class Faults:
    """The faults of one kind by one entrant, or by the engine where `culprit` is None."""

    game: str
    culprit: str | None
    kind: str
    first: int  # the first such match
    message: str  # that match's
    count: int = 0


@dataclass
class ContestTotals:
    """What a contest's whole pairs add up to, from A's side."""

    evidence: Evidence = field(default_factory=Evidence)
    matches: int = 0  # all that were played, in whole pairs or not
    teams: list[str] = field(default_factory=list)
    grid: Array = field(default_factory=lambda: np.zeros((2, 0, 0, 3), int))  # as in `Result`
    # For each position: the losses, draws and wins on its home side, and those on its away side.
    by_position: dict[str, list[list[int]]] = field(default_factory=dict)
    differing: int = 0  # pairs whose two matches did not go the same way
    path: list[Sample] = field(default_factory=list)  # an SPRT's, after every `stride` pairs
    stride: int = 1
    forfeits: Counter[str] = field(default_factory=Counter)  # by label, in broken pairs too
    engine_faults: int = 0
    # The rest leaves forfeited matches out.
    completed: int = 0
    cpu_seconds: float = 0.0
    # For each statistic: the sum and the number of values for A, then the same for B.
    sums: defaultdict[str, Array] = field(default_factory=lambda: defaultdict(lambda: np.zeros(4)))
    scorelines: Counter[tuple[int, int]] = field(default_factory=Counter)
    notable: dict[str, Notable] = field(default_factory=dict)

    @property
    def pairs(self) -> list[int]:
        """The five counts of the pairs that count."""
        return self.evidence.counted.counts

    @property
    def faults(self) -> int:
        """How many matches a bot forfeited or the engine failed in."""
        return self.forfeits.total() + self.engine_faults

    def outcomes(self) -> list[int]:
        """A's losses, draws and wins."""
        return self.evidence.counted.outcomes

    @property
    def results(self) -> dict[Result, int]:
        """How often each result came about."""
        return {
            Result(end, self.teams[a], self.teams[b], outcome): int(self.grid[end, a, b, outcome])
            for end, a, b, outcome in np.argwhere(self.grid).tolist()
        }

    def means(self) -> dict[str, tuple[float, float]]:
        """Each statistic of the game, per match, for A and for B."""
        return {
            name: (float(a_sum / a_count), float(b_sum / b_count))
            for name, (a_sum, a_count, b_sum, b_count) in self.sums.items()
            if a_count and b_count
        }

    def add(self, rows: pa.RecordBatch) -> None:
        """Count whole pairs, in order."""
        away = numbers(rows, "match") % 2 == 1
        home_won, away_won = (is_word(rows["winner"], side) for side in SIDES)
        home_outcome = DRAW + home_won.astype(int) - away_won
        outcome = np.where(away, WIN - home_outcome, home_outcome)
        completed = is_word(rows["status"], OK)
        self._add_pairs(rows, outcome, ~completed)
        if self.evidence.baseline and (unearned := ~completed & (outcome == WIN)).any():
            kept = np.repeat(~(unearned[::2] | unearned[1::2]), 2)
            if not kept.any():
                return
            rows = rows.filter(pa.array(kept))
            away, outcome, completed = away[kept], outcome[kept], completed[kept]
        self._add_results(rows, away, outcome)
        if "position" in rows.schema.names and rows["position"][0].is_valid:
            self._add_positions(rows, away, outcome)
        course = numbers(rows, "course")
        same = (course[::2] == course[1::2]) & completed[::2] & completed[1::2]
        self.differing += int((~same).sum())
        if completed.all():
            self._add_play(rows, away)
        elif completed.any():
            self._add_play(rows.filter(pa.array(completed)), away[completed])

    def _add_pairs(self, rows: pa.RecordBatch, outcome: Array, forfeited: Array) -> None:
        luck = np.nan_to_num(_cells(rows[LUCK]))
        columns = *_halves(outcome), *_halves(forfeited), (luck[::2] - luck[1::2]).tolist()
        pairs = zip(*columns, strict=True)
        evidence = self.evidence
        while True:
            seen = sum(self.pairs) + evidence.left_out
            wanted = self.stride - seen % self.stride if evidence.baseline else None
            if not (alike := Counter(islice(pairs, wanted))):
                return
            for pair, times in alike.items():
                evidence.add(Pair(*pair), times)
            if alike.total() == wanted:
                self.path.append(deepcopy(evidence.counted.sample))
            if len(self.path) > _PATH_POINTS:
                self.path, self.stride = self.path[1::2], 2 * self.stride

    def _add_results(self, rows: pa.RecordBatch, away: Array, outcome: Array) -> None:
        teams = [name for side in SIDES for name in _cells(rows[f"{side}_team"]).tolist()]
        if new := [name for name in dict.fromkeys(teams) if name not in self.teams]:
            self.teams += new
            self.grid = np.pad(self.grid, [(0, 0), (0, len(new)), (0, len(new)), (0, 0)])
        places = {name: place for place, name in enumerate(self.teams)}
        home_team, away_team = np.split(np.array([places[name] for name in teams]), 2)
        a_team, b_team = _by_entrant(home_team, away_team, away)
        np.add.at(self.grid, (away.astype(int), a_team, b_team, outcome), 1)

    def _add_positions(self, rows: pa.RecordBatch, away: Array, outcome: Array) -> None:
        results = zip(rows["position"].to_pylist(), away.tolist(), outcome.tolist(), strict=True)
        for (position, end, ending), count in Counter(results).items():
            self.by_position.setdefault(str(position), [[0] * 3, [0] * 3])[end][ending] += count

    def _add_play(self, rows: pa.RecordBatch, away: Array) -> None:
        self.completed += len(rows)
        self.cpu_seconds += float(numbers(rows, "cpu_seconds").sum())
        for name in _statistics(rows.schema):
            at_home, visiting = (_cells(rows[f"{side}_{name}"]).astype(float) for side in SIDES)
            a, b = (each[np.isfinite(each)] for each in _by_entrant(at_home, visiting, away))
            self.sums[name] += (a.sum(), len(a), b.sum(), len(b))
        a, b = _by_entrant(numbers(rows, "home_score"), numbers(rows, "away_score"), away)
        self.scorelines.update(zip(a.tolist(), b.tolist(), strict=True))
        self._add_notable(numbers(rows, "match"), a, b)

    def _add_notable(self, match: Array, a: Array, b: Array) -> None:
        shared = np.where(np.minimum(a, b) > 0, a + b, 0)
        for name, measure in {"win": a - b, "loss": b - a, "thriller": shared}.items():
            top = measure.argmax()
            if measure[top] > (self.notable[name].measure if name in self.notable else 0):
                self.notable[name] = Notable(*(int(each[top]) for each in (measure, match, a, b)))


def count_run(run: Run) -> tuple[list[ContestTotals], list[Faults]]:
    """The totals of each contest of a run, and all its faults."""
    contests = run.manifest.contests
    all_totals = [ContestTotals(Evidence(each.luck, each.sprt is not None)) for each in contests]
    faults: dict[tuple[str, str | None, str], Faults] = {}
    for batch in unsplit_pairs(run.batches("matches")):
        if not contests or batch["contest"].null_count:  # a kind's own matches, in no contest
            own = batch.filter(batch["contest"].is_null()) if contests else batch
            _add_faults(own, faults, ContestTotals())
            if len(own) == len(batch):
                continue
            batch = batch.filter(batch["contest"].is_valid())
        for index, rows in _by_contest(batch, contests):
            all_totals[index].matches += len(rows)
            _add_faults(rows, faults, all_totals[index])
            if len(whole := _whole_pairs(rows)):
                all_totals[index].add(whole)
    return all_totals, list(faults.values())


def unsplit_pairs(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    """The same rows, in batches that never part a pair."""
    held: list[pa.RecordBatch] = []
    for batch in batches:
        (rows,) = pa.Table.from_batches([*held, batch]).combine_chunks().to_batches()
        pair = numbers(rows, "match") // 2
        last = int(np.searchsorted(pair, pair[-1]))
        held = [rows[last:]]
        if last:
            yield rows[:last]
    yield from held


def _by_contest(
    batch: pa.RecordBatch, contests: list[Contest]
) -> Iterator[tuple[int, pa.RecordBatch]]:
    """Each contest's rows, less any that were played after its SPRT had stopped."""
    indices = numbers(batch, "contest")
    for start, stop in pairwise([0, *(np.flatnonzero(np.diff(indices)) + 1).tolist(), len(batch)]):
        index, rows = int(indices[start]), batch[start:stop]
        if (played := contests[index].played) is not None:
            rows = rows[: int((numbers(rows, "match") < contests[index].first + played).sum())]
        yield index, rows


def _whole_pairs(rows: pa.RecordBatch) -> pa.RecordBatch:
    scored = np.flatnonzero(~is_word(rows["status"], ENGINE_FAULT))
    pair = numbers(rows, "match")[scored] // 2
    firsts = np.flatnonzero(pair[:-1] == pair[1:])
    if 2 * len(firsts) == len(rows):
        return rows
    return rows.take(scored[np.column_stack([firsts, firsts + 1]).ravel()])


def _add_faults(
    rows: pa.RecordBatch, faults: dict[tuple[str, str | None, str], Faults], totals: ContestTotals
) -> None:
    columns = ["match", "game", "status", "culprit", "fault", "home_ai", "away_ai"]
    faulted = ~is_word(rows["status"], OK)
    if not faulted.any():
        return
    for row in rows.select(columns).filter(pa.array(faulted)).to_pylist():
        if row["status"] == ENGINE_FAULT:
            culprit = None
            totals.engine_faults += 1
        else:
            culprit = row[f"{row['culprit']}_ai"]
            totals.forfeits[culprit] += 1
        key = (row["game"], culprit, row["status"])
        faults.setdefault(key, Faults(*key, row["match"], row["fault"] or "")).count += 1


def _statistics(schema: pa.Schema) -> list[str]:
    """The numbers that the games store for each side."""
    stored = [each.name for each in schema if each.type != pa.string() and each.name != LUCK]
    names = [name.removeprefix("home_") for name in stored if name.startswith("home_")]
    return [name for name in names if name != "tiebreak"]


def _halves(values: Array) -> tuple[list[Any], list[Any]]:
    """The values of the pairs' first matches, and those of their second."""
    return values[::2].tolist(), values[1::2].tolist()


def numbers(rows: pa.RecordBatch, name: str) -> Array:
    """A column, with 0 for null."""
    column = rows[name]
    return _cells(column.fill_null(0) if column.null_count else column)


def is_word(column: Cells, word: str) -> Array:
    """Where a column holds that word."""
    return np.asarray(_cells(column) == word)


def _cells(column: Cells) -> Array:
    """Null becomes NaN among numbers, and otherwise None."""
    return column.to_numpy(zero_copy_only=False)


def _by_entrant(home: Array, away: Array, a_is_away: Array) -> tuple[Array, Array]:
    return np.where(a_is_away, away, home), np.where(a_is_away, home, away)
