"""Quick ways to copy and to clear a grid, which holds a number for each square."""

from librt.vecs import extend, vec
from mypy_extensions import i64

from tourney.bloodbowl.state.pitch import SIZE


def copy_of_floats(grid: vec[float]) -> vec[float]:
    return extend(vec[float](capacity=len(grid)), grid)


def copy_of_ints(grid: vec[i64]) -> vec[i64]:
    return extend(vec[i64](capacity=len(grid)), grid)


def clear_floats(grid: vec[float]) -> None:
    """Fill it with 0. Once it knows the length, the C compiler tests no index."""
    assert len(grid) == SIZE
    for square in range(i64(SIZE)):
        grid[square] = 0.0
