"""What the ball is worth in a place, in goals. The carrier's options are compared on this scale."""

import math
from typing import Final

from tourney.football.state.pitch import HALF_LENGTH, HALF_WIDTH, goal_distance
from tourney.football.state.player import Player

ANYWHERE: Final = 0.006  # having the ball at all
PER_METRE: Final = 0.0004  # up the pitch
PER_METRE_BEYOND: Final = 0.00047  # more beyond ATTACKING_X; twice that on the wing, for a cross
ATTACKING_X: Final = 10.0
TOUCHLINE_COST: Final = 0.14  # share of PER_METRE lost on the touchline, with half the options
AT_THE_GOAL: Final = 0.5
THREAT_RANGE: Final = 9.5  # m over which the threat of being near goal fades

TAP_IN: Final = 0.8  # the chance of a shot from no distance
SHOT_RANGE: Final = 9.0  # m over which that chance fades
HEADER_RANGE: Final = 6.0

BREAKAWAY: Final = 0.12  # with only the keeper to beat, however far off
HEAD_START: Final = 3.0  # m that he needs on a defender, who is quicker without the ball

ROOM: Final = 12.0  # m from the nearest opponent at which a player is quite free
CROWDED: Final = 0.72  # share of the ball's worth left with no room at all


def threat(x: float, y: float) -> float:
    """The goals to be expected from having the ball at a point. For theirs, negate `x`."""
    wide = y / HALF_WIDTH
    ground = PER_METRE * (x + HALF_LENGTH) * (1.0 - TOUCHLINE_COST * wide * wide)
    ground += PER_METRE_BEYOND * (1.0 + wide * wide) * max(0.0, x - ATTACKING_X)
    return ANYWHERE + ground + AT_THE_GOAL * _fading(x, y, THREAT_RANGE)


def threat_with_room(x: float, y: float, room: float) -> float:
    """`threat` for a player with `room` metres to the nearest opponent."""
    return threat(x, y) * (CROWDED + (1.0 - CROWDED) * min(1.0, room / ROOM))


def breakaway(opponents: list[Player], x: float, y: float) -> float:
    """What a point is worth for the open road from it: nothing if three defenders bar the way."""
    distance = goal_distance(x, y) + HEAD_START
    cover = 0.0
    for opponent in opponents:
        dx = HALF_LENGTH - opponent.x
        if opponent.index != 0 and dx * dx + opponent.y * opponent.y < distance * distance:
            cover += 1.0
    return BREAKAWAY / (1.0 + cover) if cover < 3.0 else 0.0


def shot_chance(x: float, y: float) -> float:
    """The chance of scoring from a point, with only the keeper to beat."""
    return TAP_IN * _fading(x, y, SHOT_RANGE)


def header_chance(x: float, y: float) -> float:
    """The same with the head."""
    return TAP_IN * _fading(x, y, HEADER_RANGE)


def odds(margin: float) -> float:
    """A smooth step: 0.5 for a margin of 0, 0.85 for 1, 0.95 for 2."""
    return 0.5 + 0.5 * margin / math.sqrt(1.0 + margin * margin)


def room_at(opponents: list[Player], x: float, y: float) -> float:
    """The distance from a point to the nearest of `opponents`."""
    least = 1e9
    for opponent in opponents:
        dx = opponent.x - x
        dy = opponent.y - y
        least = min(least, dx * dx + dy * dy)
    return math.sqrt(least)


def crowd(opponents: list[Player], x: float, y: float, radius: float) -> float:
    """How many of `opponents` are within `radius` of a point."""
    count = 0.0
    for opponent in opponents:
        dx = opponent.x - x
        dy = opponent.y - y
        if dx * dx + dy * dy < radius * radius:
            count += 1.0
    return count


def _facing(x: float, y: float) -> float:
    """How much of the goal's mouth shows: 1 from straight in front, 0 from the goal line."""
    return max(0.0, HALF_LENGTH - x + 0.5) / (goal_distance(x, y) + 0.5)


def _fading(x: float, y: float, reach: float) -> float:
    ratio = goal_distance(x, y) / reach
    near = 1.0 / (1.0 + ratio * ratio)
    return near * math.sqrt(near) * (0.3 + 0.7 * _facing(x, y))
