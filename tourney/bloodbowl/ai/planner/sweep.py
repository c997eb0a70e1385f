"""A rough and quick path search, for the many boards that v1.0 only imagines.

It knows tackle zones and nothing else: one table gives the chance of a dodge. Moves that are
really made use the exact `odds.paths`.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.state.pitch import SIZE, WIDTH

MOST_ZONES: Final = 8
_MOST_STEPS: Final = 16
_FLOOR: Final = 0.18
_NO_CHANCES: Final = vec[float]([0.0] * SIZE)


@final
class Sweep:
    """Spreads from seeded squares one step at a time, keeping each square's best chance.

    Going `backward`, a chance is that of getting from the square to the seed.
    """

    def __init__(self) -> None:
        self.dodges = vec[float]([1.0] * (MOST_ZONES + 1))  # by tackle zones on the destination
        self.chance = _NO_CHANCES[:]
        self.entry = vec[i64]([0] * SIZE)  # by square: its best entry below

        self.count: i64 = 0
        self.squares = vec[i64]([0] * (SIZE * _MOST_STEPS))  # by entry, in order of steps
        self.labels = vec[float]([0.0] * (SIZE * _MOST_STEPS))
        self.parents = vec[i64]([0] * (SIZE * _MOST_STEPS))  # -1 for a seed

        self._first: i64 = 0  # the entries from here on have yet to be extended
        self._backward = False
        self._blocked = vec[i64]()
        self._zones = vec[i64]()

    def begin(self, blocked: vec[i64], zones: vec[i64], backward: bool) -> None:
        chance, squares = self.chance, self.squares
        for entry in range(self.count):
            chance[squares[entry]] = 0.0
        self.count = self._first = 0
        self._blocked, self._zones, self._backward = blocked, zones, backward

    def seed(self, square: i64, chance: float) -> None:
        self._reach(square, chance, -1)

    def step(self, toll: float, least_x: i64, most_x: i64) -> None:
        """Go one step further, which succeeds with the chance `toll`, from these columns only."""
        chance, squares, labels, zones = self.chance, self.squares, self.labels, self._zones
        blocked, dodges, backward = self._blocked, self.dodges, self._backward
        first, self._first = self._first, self.count
        for entry in range(first, self._first):
            square = squares[entry]
            label = labels[entry] * toll
            if label < _FLOOR or not least_x <= square % WIDTH <= most_x:
                continue
            for row in range(square - WIDTH, square + WIDTH + 1, WIDTH):
                for other in range(row - 1, row + 2):
                    if chance[other] < label and not blocked[other]:
                        left, entered = (other, square) if backward else (square, other)
                        onward = label * dodges[zones[entered]] if zones[left] else label
                        if onward > chance[other]:
                            self._reach(other, onward, entry)

    def seed_of(self, square: i64) -> i64:
        """The seed that the best way to or from `square` begins at."""
        entry = self.entry[square]
        while self.parents[entry] >= 0:
            entry = self.parents[entry]
        return self.squares[entry]

    def trail(self, square: i64) -> list[int]:
        """That way's squares, from `square` to the seed."""
        trail: list[int] = []
        entry = self.entry[square]
        while entry >= 0:
            trail.append(self.squares[entry])
            entry = self.parents[entry]
        return trail

    def _reach(self, square: i64, chance: float, parent: i64) -> None:
        entry = self.entry[square]
        if self.chance[square] == 0.0 or entry < self._first:
            entry = self.entry[square] = self.count
            self.count += 1
            self.squares[entry] = square
        self.chance[square] = self.labels[entry] = chance
        self.parents[entry] = parent
