"""Set-ups: which are legal, and a plain one for coaches that do not care."""

from typing import Final

from mypy_extensions import i64

from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    SIZE,
    describe,
    forward,
    in_half,
    on_scrimmage,
    scrimmage_x,
    square_at,
    wide_zone,
)

TEAM_SIZE: Final = 11
LINE_MINIMUM: Final = 3
WIDE_ZONE_MAXIMUM: Final = 2

# Squares behind the line of scrimmage, and y
_USUAL: Final = [
    (0, 8), (0, 7), (0, 9), (6, 8), (2, 6), (2, 10), (2, 3), (2, 13), (3, 5), (3, 11), (4, 8),
]  # fmt: skip


def usual_formation(side: i64, players: list[int]) -> list[tuple[int, int]]:
    """The first eleven of `players`, with the first three on the line."""
    return [
        (player, square_at(scrimmage_x(side) - depth * forward(side), y))
        for player, (depth, y) in zip(players, _USUAL, strict=False)
    ]


def formation_fault(
    state: State, side: i64, available: list[int], placements: list[tuple[int, int]]
) -> str:
    """Why this set-up of the `available` players is illegal, or "" if it is legal."""
    wanted = min(TEAM_SIZE, len(available))
    if len(placements) != wanted:
        return f"a set-up needs {wanted} players here, not {len(placements)}"
    for player, square in placements:
        if player not in available:
            return f"player {player} is not available for this set-up"
        if not 0 <= square < SIZE or not in_half(side, square):
            return f"{state.players[player]} is not in his own half on square {square}"
    if len({player for player, _ in placements}) < wanted:
        return "a player is set up twice"
    squares = [square for _, square in placements]
    for square in squares:
        if squares.count(square) > 1:
            return f"two players are set up on {describe(square)}"
    if sum(on_scrimmage(side, square) for square in squares) < min(LINE_MINIMUM, wanted):
        return f"a set-up needs {min(LINE_MINIMUM, wanted)} players on the line of scrimmage"
    zones = [wide_zone(square) for square in squares]
    if max(zones.count(-1), zones.count(1)) > WIDE_ZONE_MAXIMUM:
        return f"a wide zone may hold only {WIDE_ZONE_MAXIMUM} players"
    return ""
