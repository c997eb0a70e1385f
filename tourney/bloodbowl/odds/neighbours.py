"""Going through the neighbours that a path search can still improve on.

This is the hottest work of a match. Whether a neighbour is worth a visit is as good as random to
the processor, so all eight are tested without a branch, and only those that pass are visited:

    left = less_likely(chances, square, chance)
    while left:
        visit(square + CLOCKWISE.step[left])
        left = CLOCKWISE.rest[left]
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.state.grids import clear_floats
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import HEIGHT, SIZE, STEPS, WIDTH

CLOSED: Final = 2.0  # for a square that cannot be entered: no chance is greater
SETS: Final = 256  # of the eight neighbours


def open_squares(chances: vec[float], state: State) -> None:
    """Fill a grid with 0 for each empty square, and `CLOSED` for a player or the crowd."""
    clear_floats(chances)
    assert len(chances) == SIZE
    for x in range(i64(WIDTH)):
        chances[x] = chances[SIZE - WIDTH + x] = CLOSED
    for y in range(i64(1), i64(HEIGHT)):
        chances[y * WIDTH - 1] = chances[y * WIDTH] = CLOSED
    for player in state.players:
        chances[player.square] = CLOSED


def less_likely(chances: vec[float], square: i64, chance: float) -> i64:
    """The neighbours whose entry in `chances` is under `chance`, with a bit for each of `STEPS`."""
    if len(chances) != SIZE or square <= WIDTH or square >= SIZE - WIDTH - 1:
        return 0  # in the crowd. This one test spares the C compiler those of the eight indices
    return (
        i64(chances[square - WIDTH] < chance)
        | i64(chances[square - WIDTH + 1] < chance) << 1
        | i64(chances[square + 1] < chance) << 2
        | i64(chances[square + WIDTH + 1] < chance) << 3
        | i64(chances[square + WIDTH] < chance) << 4
        | i64(chances[square + WIDTH - 1] < chance) << 5
        | i64(chances[square - 1] < chance) << 6
        | i64(chances[square - WIDTH - 1] < chance) << 7
    )


@final
class Order:
    """An order in which to visit neighbours. Its tables are by the set of those that are left."""

    def __init__(self, indices: list[int]) -> None:
        self.step = vec[i64]([0] * SETS)  # to the one that comes first
        self.rest = vec[i64]([0] * SETS)  # the set without that one
        for index in reversed(indices):
            for left in range(SETS):
                if left >> index & 1:
                    self.step[left], self.rest[left] = STEPS[index], left ^ (1 << index)


# Of equally likely paths, a search keeps the one that it finds first.
CLOCKWISE: Final = Order([0, 1, 2, 3, 4, 5, 6, 7])
STRAIGHT_FIRST: Final = Order([2, 6, 4, 0, 3, 7, 5, 1])
ROW_BY_ROW: Final = Order([7, 0, 1, 6, 2, 5, 4, 3])
