"""The pitch's geometry.

A square is an int, `y * WIDTH + x`, on a 28 x 17 grid whose outer ring is the crowd: the pitch
is x 1-26 and y 1-15. So `square + step` is always a valid index for a square on the pitch.
Home (side 0) defends x = 1 and scores on x = 26; away (side 1) does the opposite, all match.
"""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

HOME: Final = 0
AWAY: Final = 1

WIDTH: Final = 28
HEIGHT: Final = 17
SIZE: Final = WIDTH * HEIGHT
LAST_X: Final = 26
LAST_Y: Final = 15
MIDDLE_Y: Final = 8
NOWHERE: Final = 0  # a corner of the crowd: the square of whatever is off the pitch

# The eight neighbours as offsets, clockwise from north. Even indices are the straight ones.
STEPS: Final = vec[i64]([-WIDTH, 1 - WIDTH, 1, WIDTH + 1, WIDTH, WIDTH - 1, -1, -WIDTH - 1])

QUICK: Final = 0
SHORT: Final = 1
LONG: Final = 2
LONG_BOMB: Final = 3
OUT_OF_RANGE: Final = 4
RANGE_NAMES: Final = ("quick pass", "short pass", "long pass", "long bomb", "Hail Mary pass")

_RANGE_ROWS: Final = (  # a row is |dy| and a column |dx|
    "00001112222333",
    "00001112222333",
    "00011112222334",
    "00111112223334",
    "11111122223334",
    "11111222233344",
    "11112222233344",
    "22222222333444",
    "22222223333444",
    "22222333334444",
    "22233333344444",
    "33333334444444",
    "33333444444444",
    "33444444444444",
)
_RANGE_SPAN: Final = 14
_RANGES: Final = vec[i64]([int(band) for band in "".join(_RANGE_ROWS)])
_HALF_RULER: Final = 0.87  # squares
_TOUCHING: Final[i64] = 1 << 1 | 0b111 << (WIDTH - 1)  # a bit for each gap between neighbours
_PER_WIDTH: Final = 2341  # 2**16 / WIDTH


def square_at(x: i64, y: i64) -> i64:
    return y * WIDTH + x


def x_of(square: i64) -> i64:
    return square - WIDTH * y_of(square)


def y_of(square: i64) -> i64:
    """`square // WIDTH`, for anything within 90 rows of the pitch. That would round slowly."""
    return (square * _PER_WIDTH + _PER_WIDTH // 2) >> 16


def inside(x: i64, y: i64) -> bool:
    """Whether these coordinates are on the pitch."""
    return 1 <= x <= LAST_X and 1 <= y <= LAST_Y


def on_pitch(square: i64) -> bool:
    """False for the crowd, and for any int that is not a square."""
    return inside(x_of(square), y_of(square))


def describe(square: i64) -> str:
    return f"({x_of(square)}, {y_of(square)})"


def gap(a: i64, b: i64) -> i64:
    """|a - b|. The built-in `abs` would box its argument."""
    return a - b if a > b else b - a


def distance(a: i64, b: i64) -> i64:
    """The number of steps between two squares."""
    dx = gap(x_of(a), x_of(b))
    dy = gap(y_of(a), y_of(b))
    return dx if dx > dy else dy


def adjacent(a: i64, b: i64) -> bool:
    """Whether two squares touch. At least one of them must be on the pitch."""
    apart = gap(a, b)
    return (_TOUCHING >> min(apart, WIDTH + 2)) & 1 != 0


def leap_to(square: i64) -> i64:
    """The entry of a path for a Leap to `square`. An ordinary step's entry is just its square."""
    return -square


def is_leap(entry: i64) -> bool:
    """Whether an entry of a path is a Leap."""
    return entry < 0


def square_of(entry: i64) -> i64:
    """Where an entry of a path leads, by a step or by a Leap."""
    return -entry if is_leap(entry) else entry


def turned(step: i64, eighths: i64) -> i64:
    """One of `STEPS`, turned clockwise by so many eighths of a circle."""
    index: i64 = 0
    while STEPS[index] != step:
        index += 1
    return STEPS[(index + eighths) % 8]


def within(centre: i64, reach: i64) -> list[int]:
    """The other squares of the pitch at most `reach` steps from `centre`."""
    squares: list[int] = []
    for y in range(y_of(centre) - reach, y_of(centre) + reach + 1):
        for x in range(x_of(centre) - reach, x_of(centre) + reach + 1):
            if inside(x, y) and square_at(x, y) != centre:
                squares.append(square_at(x, y))
    return squares


def forward(side: i64) -> i64:
    """The step, and the change of x, that takes `side` toward a touchdown."""
    return 1 if side == HOME else -1


def scoring_x(side: i64) -> i64:
    """The column in which `side` scores."""
    return LAST_X if side == HOME else 1


def steps_to_score(side: i64, square: i64) -> i64:
    return gap(scoring_x(side), x_of(square))


def scrimmage_x(side: i64) -> i64:
    """The column of `side`'s line of scrimmage."""
    return 13 + side


def in_half(side: i64, square: i64) -> bool:
    """Whether `square` is in the half that `side` defends."""
    return on_pitch(square) and (x_of(square) <= 13) == (side == HOME)


def wide_zone(square: i64) -> i64:
    """-1 in the wide zone of y 1-4, +1 in that of y 12-15, and 0 between them."""
    y = y_of(square)
    return -1 if y <= 4 else 1 if y >= 12 else 0


def on_scrimmage(side: i64, square: i64) -> bool:
    return x_of(square) == scrimmage_x(side) and wide_zone(square) == 0


def pass_range(origin: i64, target: i64) -> i64:
    """`QUICK`, `SHORT`, `LONG`, `LONG_BOMB` or `OUT_OF_RANGE`."""
    dx = gap(x_of(origin), x_of(target))
    dy = gap(y_of(origin), y_of(target))
    if dx >= _RANGE_SPAN or dy >= _RANGE_SPAN:
        return OUT_OF_RANGE
    return _RANGES[dy * _RANGE_SPAN + dx]


def under_pass(origin: i64, target: i64, square: i64) -> bool:
    """Whether a player on `square` is placed to intercept a pass from `origin` to `target`."""
    tx = x_of(target) - x_of(origin)
    ty = y_of(target) - y_of(origin)
    px = x_of(square) - x_of(origin)
    py = y_of(square) - y_of(origin)
    length = tx * tx + ty * ty
    if px * px + py * py >= length or (tx - px) * (tx - px) + (ty - py) * (ty - py) >= length:
        return False
    clearance = float(gap(tx * py, ty * px)) - float(gap(tx, 0) + gap(ty, 0)) / 2.0
    return clearance < _HALF_RULER * math.sqrt(float(length))


PITCH: Final = [square for square in range(SIZE) if on_pitch(square)]
HALVES: Final = [[square for square in PITCH if in_half(side, square)] for side in (HOME, AWAY)]
