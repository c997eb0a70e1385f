"""Sine and cosine from their series, since those of C libraries differ in the last bit."""

import math
from typing import Final

_TERMS: Final = 20  # exact to 1e-13 for a whole turn


def cosine(degrees: float) -> float:
    """The cosine of an angle of at most a whole turn either way."""
    radians = degrees * math.pi / 180.0
    total = term = 1.0
    for n in range(1, _TERMS):
        term *= -radians * radians / float(2 * n * (2 * n - 1))
        total += term
    return total


def sine(degrees: float) -> float:
    """The sine of an angle from 0 to a whole turn."""
    return cosine(degrees - 90.0)
