"""The sequential probability ratio test, in logistic Elo.

It is the generalised test that fishtest uses: each hypothesis is given the likeliest distribution
of results that has its score. That may include results not yet seen, so a run of ties is weighed
against a rare heavy loss, and the test keeps its error rates on sparse counts.
"""

import math
from collections.abc import Sequence
from typing import Literal

from tourney.stats.counts import regularised, tilt, worths
from tourney.stats.elo import to_score

Decision = Literal["h0", "h1", "undecided"]


def llr(counts: Sequence[int], elo0: float, elo1: float) -> float:
    """The log-likelihood ratio of "A is `elo1` better" against "A is `elo0` better"."""
    if not any(counts):
        return 0.0
    cells = list(zip(regularised(counts), worths(counts), strict=True))
    return _misfit(cells, to_score(elo0)) - _misfit(cells, to_score(elo1))


def thresholds(alpha: float, beta: float) -> tuple[float, float]:
    """The ratios below which h0 is accepted, and above which h1 is."""
    return math.log(beta / (1 - alpha)), math.log((1 - beta) / alpha)


def decide(
    pairs: Sequence[int], elo0: float, elo1: float, alpha: float = 0.05, beta: float = 0.05
) -> Decision:
    """The test's state after `pairs`. `alpha` is the risk of a wrong h1, `beta` of a wrong h0."""
    ratio = llr(pairs, elo0, elo1)
    lower, upper = thresholds(alpha, beta)
    if ratio > upper:
        return "h1"
    return "h0" if ratio < lower else "undecided"


def _misfit(cells: list[tuple[float, float]], score: float) -> float:
    """The log-likelihood that cells of (count, worth) lose by having to average `score`."""
    gaps = [(count, worth - score) for count, worth in cells]
    x = tilt(gaps)
    return sum([count * math.log1p(x * gap) for count, gap in gaps])
