"""A rough and quick path search, for the many boards that v1.0 only imagines.

It knows tackle zones and nothing else: one table gives the chance of a dodge. Moves that are
really made use the exact `odds.paths`.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from tourney.bloodbowl.odds.neighbours import ROW_BY_ROW, SETS, less_likely, open_squares
from tourney.bloodbowl.state.grids import clear_floats
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import HEIGHT, SIZE, WIDTH, x_of, y_of

MOST_ZONES: Final = 8

_NONE: Final = -1
_ONE: Final[i64] = 1
_EVERY_COLUMN: Final = -1  # as a mask
_JUST_UNDER: Final = 1.0 - 1e-12  # keeps a bound clear of rounding
_NO_CHANCES: Final = vec[float]([0.0] * SIZE)
_NONES: Final = vec[i64]([_NONE] * SIZE)


@final
class RoughPaths:
    """Spreads from starting squares one step at a time, keeping each square's best chance.

    A *route* is one way of getting to a square. In a `backward` search, its chance is that of
    walking it the other way: from the square to the start.
    """

    def __init__(self, floor: float) -> None:
        self.chance = _NO_CHANCES[:]  # by square: 0 if not reached

        # By route, in order of steps
        self.count: i64 = 0
        self.squares = _NONES[:]
        self.chances = _NO_CHANCES[:]
        self._parents = _NONES[:]

        self._best = _NONES[:]  # by square: its likeliest route
        self._floor = floor  # less likely routes go no further
        self._first: i64 = 0  # the routes from here on have yet to be extended
        self._backward = False
        self._wanted = vec[i64]([0] * HEIGHT)  # by row: the columns that routes go on from, a mask
        self._zones = vec[i64]()

        # By square: a route that is no likelier than this, before it steps there, cannot improve it
        self._bar = _NO_CHANCES[:]
        # By kind of step, which is 0 without a dodge and else 1 more than the zones that it enters
        self._passes = vec[float]([1.0] * (MOST_ZONES + 2))  # its chance
        self._bars = vec[float]([1.0] * (MOST_ZONES + 2))  # the bar that a sure route leaves by it

    def begin(self, state: State, zones: vec[i64], dodges: vec[float], backward: bool) -> None:
        """`dodges` gives the chance of a dodge, by the tackle zones on the square it goes to."""
        clear_floats(self.chance)
        open_squares(self._bar, state)
        self.count = self._first = 0
        for y in range(HEIGHT):
            self._wanted[y] = _EVERY_COLUMN
        self._zones, self._backward = zones, backward
        easiest = dodges[0]
        for entered in range(MOST_ZONES + 1):
            dodge = self._passes[entered + 1] = self._bars[entered + 1] = dodges[entered]
            if backward:  # any other step back to that square is a dodge too
                self._bars[entered + 1] = 1.0 if dodge == easiest else dodge / easiest * _JUST_UNDER

    def start_from(self, square: i64, chance: float) -> None:
        route = self._best[square] = self.count
        self.count += 1
        self.squares[route] = square
        self.chance[square] = self._bar[square] = self.chances[route] = chance
        self._parents[route] = _NONE

    def want_nothing(self) -> None:
        """From now on, extend only the routes that end where `want_around` says."""
        wanted = self._wanted
        for y in range(HEIGHT):
            wanted[y] = 0

    def want_around(self, centre: i64, radius: i64) -> None:
        wanted, x, y = self._wanted, x_of(centre), y_of(centre)
        columns = _columns(x - radius, x + radius)
        for row in range(max(0, y - radius), min(HEIGHT, y + radius + 1)):
            wanted[row] |= columns

    def step(self, success: float, least_x: i64, most_x: i64) -> None:
        """Go one step further, which has the chance `success`, from these columns only."""
        if self.count + SIZE > len(self.squares):
            self._grow()
        chance, squares, chances = self.chance, self.squares, self.chances
        best, parents, wanted, bar = self._best, self._parents, self._wanted, self._bar
        zones, passes, bars, backward = self._zones, self._passes, self._bars, self._backward
        first, end, count, floor = self._first, self.count, self.count, self._floor
        steps, rest = ROW_BY_ROW.step, ROW_BY_ROW.rest
        columns = _columns(least_x, most_x)
        # Once it knows these lengths, the C compiler leaves out most tests of an index.
        assert len(chance) == len(best) == len(bar) == len(zones) == SIZE and len(wanted) == HEIGHT
        assert len(squares) == len(chances) == len(parents) and len(steps) == len(rest) == SETS
        assert len(passes) == len(bars) == MOST_ZONES + 2
        for route in range(first, end):
            square = squares[route]
            free = chances[route] * success
            y = y_of(square)
            if i64(free >= floor) & (wanted[y] & columns) >> (square - WIDTH * y) == 0:
                continue
            here = zones[square]
            left = less_likely(bar, square, free if backward else free * passes[i64(here > 0)])
            while left:
                other = square + steps[left]
                left = rest[left]
                there = zones[other]
                kind = (here + 1) * i64(there > 0) if backward else (there + 1) * i64(here > 0)
                onward = free * passes[kind]
                if onward > chance[other]:
                    new = best[other]
                    fresh = i64(chance[other] == 0.0) | i64(new < end)  # else replace one as long
                    new = best[other] = new + fresh * (count - new)
                    count += fresh
                    squares[new], parents[new] = other, route
                    chance[other] = chances[new] = onward
                    bar[other] = free * bars[kind]
        self._first, self.count = end, count

    def start_of(self, square: i64) -> i64:
        """The starting square of the best route to `square`."""
        route = self._best[square]
        while self._parents[route] != _NONE:
            route = self._parents[route]
        return self.squares[route]

    def trail(self, square: i64) -> list[int]:
        """That route's squares, from `square` to the start."""
        trail: list[int] = []
        route = self._best[square]
        while route != _NONE:
            trail.append(self.squares[route])
            route = self._parents[route]
        return trail

    def _grow(self) -> None:
        self.squares = extend(self.squares, _NONES)
        self.chances = extend(self.chances, _NO_CHANCES)
        self._parents = extend(self._parents, _NONES)


def _columns(least_x: i64, most_x: i64) -> i64:
    """A mask of those from one to the other."""
    up_to = (_ONE << max(0, min(WIDTH, most_x + 1))) - 1
    return up_to & -(_ONE << max(0, min(WIDTH, least_x)))
