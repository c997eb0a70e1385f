"""Adding up a run's plays, in one pass over its events, in memory that does not grow with the run.

The two matches of a pair start from the same value with the AIs at opposite ends. So the starting
values cancel, and A's score less a half is the plays' gains plus their luck. Whatever the value
gets wrong for both AIs alike, such as a drift at the end of each turn, cancels in the same way.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from tourney.game import SIDES, load_game
from tourney.report.totals import Array, is_word, numbers, unsplit_pairs
from tourney.stats.student import student
from tourney.store.run import Run
from tourney.tallies import Cells, Figure, Figures, game_report

FEWEST_PAIRS = 10  # for an interval
COSTLIEST = 10  # decisions that are kept for each entrant
NEGLIGIBLE = 1e-9  # points: what rounding leaves of gains that cancel
_RISK = 0.05
_GAIN, _LUCK = "home_play_gain", "home_play_luck"
_COLUMNS = ("match", "side", "frame", "clock", "text", "note", "play", "phase", "play_side")


class Decision(NamedTuple):
    """A play that cost its side some expected points, both with the dice and without them.

    The cost is the lesser of those two losses. One play's luck is only an estimate, so the greatest
    losses without the dice are mostly errors in that, each beside as much good luck.
    """

    cost: float
    match: int
    frame: int  # the last before it
    clock: str
    play: str
    text: str
    note: str | None


class Explanation:
    """What the plays of a contest's pairs add up to. A pair with a fault has no events."""

    def __init__(self, game: str) -> None:
        self.game = game_report(game)
        self.pairs = 0
        self.costliest: dict[str, list[Decision]] = {"a": [], "b": []}
        # By group and name: the sums for A and for B, and that of the pairs' differences squared.
        self._sums: dict[str, dict[str, Array]] = {}

    @cached_property
    def figures(self) -> Figures:
        """The game's tallies; `made`, which counts plays; and the points of each `play`, `phase`
        and `total`, for which only the difference has a meaning."""
        return {
            group: {name: self._figure(*sums.tolist()) for name, sums in rows.items()}
            for group, rows in self._sums.items()
        }

    def is_clear(self, figure: Figure) -> bool:
        """Whether chance would make any row of plays or phases look so, 1 time in 20 at most."""
        rows = len(self._sums["play"]) + len(self._sums["phase"])
        margin = self._margin(figure.error, _RISK / rows)  # Bonferroni's correction
        return margin is not None and abs(figure.difference) > margin + NEGLIGIBLE

    def add(self, events: pa.RecordBatch) -> None:
        """Count the events of whole pairs."""
        match = numbers(events, "match")
        pairs, pair = np.unique(match // 2, return_inverse=True)
        self.pairs += len(pairs)
        a_at_home = match % 2 == 0

        def is_a(sides: Cells) -> Array:
            return np.asarray(is_word(sides, SIDES[0]) == a_at_home)

        gain, luck = numbers(events, _GAIN), numbers(events, _LUCK)
        for column in ("play", "phase"):
            self._count(column, events[column], gain, a_at_home, pair)
        for name, amounts in {"play": gain, "luck": luck, "gap": gain + luck}.items():
            self._count("total", pa.repeat(name, len(events)), amounts, a_at_home, pair)
        ones, played_by_a = np.ones(len(events)), is_a(events["play_side"])
        sided = events["play_side"].is_valid().to_numpy(zero_copy_only=False)
        self._count("made", events["play"], ones * sided, played_by_a, pair)
        for group, names, sides, worth in self.game.tallies(events):
            amounts = ones if worth is None else worth.fill_null(0).to_numpy()
            self._count(group, names, amounts, is_a(sides), pair)
        turn = np.where(is_word(events["play_side"], SIDES[0]), -1, 1) * sided
        cost = np.minimum(turn * gain, turn * (gain + luck))
        self._keep_costliest("a", events, cost * played_by_a)
        self._keep_costliest("b", events, cost * ~played_by_a)

    def _count(self, group: str, names: Cells, amounts: Array, is_a: Array, pair: Array) -> None:
        rows = self._sums.setdefault(group, defaultdict(lambda: np.zeros(3)))
        named = names.is_valid().to_numpy(zero_copy_only=False)
        words = names.drop_null().dictionary_encode()
        sums = np.zeros((len(words.dictionary), 2, pair[-1] + 1))
        places = words.indices.to_numpy(), 1 - is_a[named], pair[named]
        np.add.at(sums, places, amounts[named] / 2)  # each pair's mean per match
        for name, (a, b) in zip(words.dictionary.to_pylist(), sums, strict=True):
            rows[str(name)] += a.sum(), b.sum(), np.square(a - b).sum()

    def _keep_costliest(self, entrant: str, events: pa.RecordBatch, cost: Array) -> None:
        kept = self.costliest[entrant]
        least = kept[-1].cost if len(kept) == COSTLIEST else NEGLIGIBLE
        places = np.flatnonzero(cost > least)
        places = places[np.argsort(-cost[places], kind="stable")[:COSTLIEST]]
        for each, row in zip(cost[places].tolist(), events.take(places).to_pylist(), strict=True):
            frame, text = self.game.moment(row)
            match, clock, play, note = (row[name] for name in ("match", "clock", "play", "note"))
            kept.append(Decision(each, match, frame, clock, play, text, note))
        kept[:] = sorted(kept, key=lambda each: -each.cost)[:COSTLIEST]

    def _figure(self, a: float, b: float, squares: float) -> Figure:
        count = self.pairs
        variance = max(0.0, squares - (a - b) ** 2 / count) / max(1, count - 1)
        error = math.sqrt(variance / count)
        return Figure(a / count, b / count, error, self._margin(error, _RISK))

    def _margin(self, error: float, risk: float) -> float | None:
        return student(self.pairs - 1, 1 - risk) * error if self.pairs >= FEWEST_PAIRS else None


class Explanations:
    """Those of a run's contests. Its events are read only if one is asked for."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def of(self, contest: int) -> Explanation | None:
        """None unless some pair of that contest has events with values."""
        return found if (found := self._all.get(contest)) and found.pairs else None

    @cached_property
    def _all(self) -> dict[int, Explanation]:
        contests = self._run.manifest.contests
        valued = [n for n, contest in enumerate(contests) if has_value(contest.game)]
        if not (valued and has_plays(self._run)):
            return {}
        found = {n: Explanation(contests[n].game) for n in valued}
        extra = [name for each in found.values() for name in each.game.COLUMNS]
        columns = list(dict.fromkeys([*_COLUMNS, _GAIN, _LUCK, *extra]))
        for events in _whole_pairs(self._run.batches("events", columns)):
            match = numbers(events, "match")
            for index, explanation in found.items():
                contest = contests[index]
                end = contest.end if contest.played is None else contest.first + contest.played
                start, stop = np.searchsorted(match, [contest.first, end]).tolist()
                if start < stop:
                    explanation.add(events[start:stop])
        return found


def has_value(game: str) -> bool:
    """Whether the game can value a position, and so a play."""
    return bool(load_game(game).value_id)


def has_plays(run: Run) -> bool:
    """Whether the run keeps events, and is not older than their values."""
    return _GAIN in run.manifest.tables.get("events", ())


def _whole_pairs(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    for events in unsplit_pairs(batches):
        match = numbers(events, "match")
        yield events.filter(pa.array(np.isin(match ^ 1, match)))
