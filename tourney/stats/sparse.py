"""An interval for small or sparse counts, where the normal one is too narrow.

It extends the Clopper-Pearson interval to more than two kinds of result (Gaffke's bound). For the
lower end, add one worst result, weigh all results at random with flat Dirichlet weights, and take
the 2.5% quantile of the weighted score. The upper end mirrors it.
"""

import math
from collections.abc import Sequence

from tourney.stats.counts import tilt, worths
from tourney.stats.elo import NORMAL, TAIL

_LEAST_DIFFERING = 20  # samples outside the commonest cell that the normal interval needs
_HALVINGS = 40
_NEAR_CENTRE = 1e-3  # in standard deviations; nearer, the saddlepoint correction is 0 / 0


def is_sparse(counts: Sequence[int]) -> bool:
    """Whether too few results differ from the commonest one to estimate their spread."""
    return sum(counts) - max(counts) < _LEAST_DIFFERING


def interval(counts: Sequence[int]) -> tuple[float, float]:
    """A 95% interval of the score."""
    return _lower_end(counts), 1 - _lower_end(counts[::-1])


def superiority(counts: Sequence[int]) -> float:
    """The likelihood that the score is over a half: midway between the two ends' views of it."""
    return 0.5 + (_chance_below(counts[::-1], 0.5) - _chance_below(counts, 0.5)) / 2


def _lower_end(counts: Sequence[int]) -> float:
    low, high = 0.0, 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if _chance_below(counts, middle) < TAIL else (low, middle)
    return low


def _chance_below(counts: Sequence[int], score: float) -> float:
    """The chance that the weighted score, with one worst result added, is below `score`.

    That is the chance that a weighted sum of gamma variables is negative, found here by
    Barndorff-Nielsen's saddlepoint formula.
    """
    padded = zip([counts[0] + 1, *counts[1:]], worths(counts), strict=True)
    cells = [(count, worth - score) for count, worth in padded if count]
    if cells[-1][1] <= 0:
        return 1.0
    x = tilt(cells)
    deviance = 2 * sum(count * math.log1p(x * gap) for count, gap in cells)
    root = math.copysign(math.sqrt(max(deviance, 0.0)), x)
    if abs(root) < _NEAR_CENTRE:
        skew = sum(n * gap**3 for n, gap in cells) / sum(n * gap**2 for n, gap in cells) ** 1.5
        return NORMAL.cdf(skew / 3 - root)
    wald = x * math.sqrt(sum(count * (gap / (1 + x * gap)) ** 2 for count, gap in cells))
    return NORMAL.cdf(-root - math.log(wald / root) / root)
