"""Arithmetic on counts of results, worst first."""

from collections.abc import Sequence

_EMPTY_CELL = 0.001  # as in fishtest: a result that was never seen is not ruled out
_MAX_STEPS = 100
_TOLERANCE = 1e-9  # of a Newton step, as a share of the way to the nearest pole


def worths(counts: Sequence[float]) -> list[float]:
    """The share of the points that each cell stands for."""
    return [cell / (len(counts) - 1) for cell in range(len(counts))]


def regularised(counts: Sequence[float]) -> list[float]:
    """The counts with a trace in each empty cell."""
    return [count or _EMPTY_CELL for count in counts]


def moments(counts: Sequence[float]) -> tuple[float, float]:
    """The mean and the variance of one sample's share of the points."""
    cells, total = list(zip(counts, worths(counts), strict=True)), sum(counts)
    mean = sum(count * worth for count, worth in cells) / total
    return mean, sum(count * (worth - mean) ** 2 for count, worth in cells) / total


def tilt(cells: Sequence[tuple[float, float]]) -> float:
    """For cells of (count, gap), the x at which the sum of count * gap / (1 + x * gap) is zero.

    Dividing each count by 1 + x * gap gives the likeliest distribution whose mean gap is zero.
    The counts are positive, and the gaps ascend from below zero to above it.
    """
    least, most = cells[0][1], cells[-1][1]
    low, high, x = -1 / most, -1 / least, 0.0
    for _ in range(_MAX_STEPS):
        value = slope = 0.0
        for count, gap in cells:
            share = gap / (1 + x * gap)
            value += count * share
            slope += count * share * share
        low, high = (x, high) if value > 0 else (low, x)
        # Newton's step for the sum times (1 + x * least) * (1 + x * most). That has no poles, and
        # the root lies very near one when an end cell is empty.
        left, right = most / (1 + x * most), least / (1 + x * least)
        step = value / max(slope - value * (left + right), slope * _TOLERANCE)
        if abs(step) * max(left, -right) < _TOLERANCE:
            return x + step
        x = x + step if low < x + step < high else (low + high) / 2
    return x
