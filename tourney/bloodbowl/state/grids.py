"""Copies of grids, which hold a number for each square. These are quicker than `[:]`."""

from librt.vecs import extend, vec
from mypy_extensions import i64


def copy_of_floats(grid: vec[float]) -> vec[float]:
    return extend(vec[float](capacity=len(grid)), grid)


def copy_of_ints(grid: vec[i64]) -> vec[i64]:
    return extend(vec[i64](capacity=len(grid)), grid)
