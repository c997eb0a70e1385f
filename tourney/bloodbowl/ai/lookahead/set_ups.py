"""v2.0's formations for a drive that has time."""

from typing import Final

from mypy_extensions import i64

from tourney.bloodbowl.ai.formations import Place, Role
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import on_scrimmage, y_of

KICK_DEPTH: Final = 7  # behind the receivers' line, without the Kick skill
_SHORT_DRIVE: Final = 3  # turns. v1.0's formations have the receivers and the depth for those
_ON_THE_LINE: Final = 3  # players

# A spread line, and everyone but the safety close behind it, ready to go for the ball
PRESSING: Final[list[Place]] = [
    (0, 6, Role.FODDER),
    (0, 8, Role.FODDER),
    (0, 10, Role.FODDER),
    (5, 8, Role.RECEIVER),
    (1, 5, Role.SWEEPER),
    (1, 11, Role.SWEEPER),
    (1, 3, Role.SWEEPER),
    (1, 13, Role.SWEEPER),
    (1, 6, Role.SWEEPER),
    (1, 10, Role.SWEEPER),
    (1, 8, Role.SWEEPER),
]

_HANDLER: Final[Place] = (6, 8, Role.HANDLER)
_BEHIND_THE_LINE: Final[list[Place]] = [
    (3, 7, Role.SWEEPER),
    (3, 9, Role.HANDLER),
    (0, 6, Role.HITTER),
    (0, 10, Role.HITTER),
    (1, 8, Role.SWEEPER),
    (1, 6, Role.SWEEPER),
]


def has_time(state: State) -> bool:
    return state.turns_left(1 - state.kicking) > _SHORT_DRIVE


def compact(state: State, side: i64) -> list[Place]:
    """A receiving formation that keeps to the middle, with two players who can fetch the ball."""
    rows = line_rows(state, side)
    line: list[Place] = [(0, row, Role.HITTER) for row in rows[:_ON_THE_LINE]]
    return untangled([*line, _HANDLER, (0, rows[_ON_THE_LINE], Role.FODDER), *_BEHIND_THE_LINE])


def line_rows(state: State, side: i64) -> list[int]:
    """The rows of the line of scrimmage: those that face three opponents, and then their sides."""
    faced = [
        int(y_of(other.square))
        for other in state.opponents(side).players
        if on_scrimmage(other.side, other.square)
    ]
    rows = sorted(faced)[:_ON_THE_LINE]
    for row in [*[row + step for row in rows for step in (-1, 1)], 8, 7, 9, 6, 10]:
        if row not in rows and 5 <= row <= 11:
            rows.append(row)
    return rows


def untangled(formation: list[Place]) -> list[Place]:
    """A player whose place is taken stands behind it."""
    places: list[Place] = []
    for depth, row, role in formation:
        while any(other[0] == depth and other[1] == row for other in places):
            depth += 1
        places.append((depth, row, role))
    return places
