"""The list of numbers that the features are written into."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.state.grids import copy_of_floats

_ZEROS: Final = vec[float]([0.0] * 512)


@final
class Inputs:
    """A network's inputs, written one after another. Those that are passed over stay 0."""

    def __init__(self, count: i64) -> None:
        self.values = _ZEROS[:count]
        self.written: i64 = 0

    def copy(self) -> "Inputs":
        twin = Inputs(0)
        twin.values, twin.written = copy_of_floats(self.values), self.written
        return twin

    def add(self, value: float) -> None:
        self.values[self.written] = value
        self.written += 1

    def flag(self, truth: bool) -> None:
        self.add(1.0 if truth else 0.0)

    def one_of(self, count: i64, index: i64) -> None:
        """So many flags, of which the one at `index` is set, if there is one there."""
        if 0 <= index < count:
            self.values[self.written + index] = 1.0
        self.written += count

    def skip(self, count: i64) -> None:
        self.written += count
