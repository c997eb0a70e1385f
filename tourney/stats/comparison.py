"""How much better A is than B, and how sure that is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tourney.stats import sparse
from tourney.stats.counts import moments, regularised
from tourney.stats.elo import NORMAL, Z, to_elo, to_score

Verdict = Literal["better", "worse", "inconclusive", "identical"]

POWER = 0.8  # the chance that the advised number of matches settles a comparison
_FEW = 30  # samples, below which their own spread is no guide to that of more
_USUAL_VARIANCE = 0.1875  # of a match's score, between equals who draw one match in four


@dataclass(frozen=True)
class Comparison:
    """An estimate from A's side, with its 95% interval."""

    counts: tuple[int, ...]
    score: float
    score_low: float
    score_high: float
    elo: float
    los: float  # the likelihood of superiority
    sparse: bool  # whether the interval is the wider one, for few or sparse results

    @property
    def elo_low(self) -> float:
        """The lower end of the interval in Elo."""
        return to_elo(self.score_low)

    @property
    def elo_high(self) -> float:
        """The upper end of the interval in Elo."""
        return to_elo(self.score_high)

    @property
    def verdict(self) -> Verdict:
        """Which side of a tie the interval lies on. Counts alone never show `identical` play."""
        if self.score_low > 0.5:
            return "better"
        return "worse" if self.score_high < 0.5 else "inconclusive"


def compare(counts: Sequence[int]) -> Comparison | None:
    """The estimate from three or five counts, worst first, or None if they are all zero."""
    if not any(counts):
        return None
    score, _ = moments(counts)
    filled = regularised(counts)
    centre, variance = moments(filled)
    error = math.sqrt(variance / sum(filled))
    low, high = max(centre - Z * error, 0.0), min(centre + Z * error, 1.0)
    if sparse.is_sparse(counts):
        sound_low, sound_high = sparse.interval(counts)
        low, high, los = min(low, sound_low), max(high, sound_high), sparse.superiority(counts)
        return Comparison(tuple(counts), score, low, high, to_elo(score), los, sparse=True)
    los = NORMAL.cdf((centre - 0.5) / error)
    return Comparison(tuple(counts), score, low, high, to_elo(centre), los, sparse=False)


def matches_to_settle(comparison: Comparison) -> int | None:
    """About how many matches in all would give a verdict, if the estimate is the truth.

    None if the estimate is a dead heat, which no number of matches turns into a verdict.
    """
    if comparison.score == 0.5:
        return None
    counts = comparison.counts
    samples = (Z + NORMAL.inv_cdf(POWER)) ** 2 * moments(counts)[1] / (comparison.score - 0.5) ** 2
    times = 1  # sparse counts understate their variance, so try the sound interval too
    while sparse.is_sparse(more := [times * count for count in counts]):
        low, high = sparse.interval(more)
        if not low <= 0.5 <= high:
            break
        times += 1
    return math.ceil(max(samples, times * sum(counts))) * _matches_per_sample(counts)


def matches_for_margin(comparison: Comparison, elo: float) -> int:
    """About how many matches in all would give two close AIs an interval of `elo` either way."""
    if sum(comparison.counts) < _FEW:
        return math.ceil(_USUAL_VARIANCE * (Z / (to_score(elo) - 0.5)) ** 2)
    half_width = (comparison.score_high - comparison.score_low) / 2
    shrink = half_width / (to_score(elo) - 0.5)
    if moments(comparison.counts)[1] > 0:
        shrink **= 2  # without any spread, an interval narrows as 1 / n rather than 1 / sqrt(n)
    return math.ceil(sum(comparison.counts) * shrink) * _matches_per_sample(comparison.counts)


def _matches_per_sample(counts: Sequence[int]) -> int:
    return (len(counts) - 1) // 2
