"""Bodies take up room: a player who runs into another is checked, and steps round him."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.football.physics.body import Body
from tourney.football.state.pitch import STEP, length
from tourney.football.state.player import SHOULDERS

SIDESTEP: Final = 0.5  # share of the speed that he loses which carries him round the other
MAKING_ROOM: Final = 1.0  # m/s at which each of two who stand too close moves away
STRIP_WIDTH: Final = 2.0  # m: to save time, only players in neighbouring strips are compared
STRIPS: Final = 64
# The place of a lone bit, by its remainder: the first 28 powers of two all differ modulo 29.
_PLACES: Final = vec[i64]([{2**n % 29: n for n in range(28)}.get(rest, 0) for rest in range(29)])


def keep_apart(bodies: list[Body], carrier: Body | None) -> None:
    """After everyone has run for a step, part those who overlap."""
    columns = vec[i64]([0] * STRIPS)  # a bit for each player so far who is in the strip
    rows = vec[i64]([0] * STRIPS)
    bit: i64 = 1
    for body in bodies:
        column, row = _strip(body.x), _strip(body.y)
        near = columns[column - 1] | columns[column] | columns[column + 1]
        near &= rows[row - 1] | rows[row] | rows[row + 1]
        while near:
            lowest = near & -near
            _part(bodies[_PLACES[lowest % 29]], body, carrier)
            near -= lowest
        columns[column] |= bit
        rows[row] |= bit
        bit <<= 1


def _strip(place: float) -> i64:
    """The strip of the pitch, along or across, that a coordinate is in."""
    strip = i64(place / STRIP_WIDTH + 0.5 * float(STRIPS))
    return max(i64(1), min(strip, i64(STRIPS - 2)))


def _part(one: Body, other: Body, carrier: Body | None) -> None:
    """Each gives up the ground that he gained on the other, so nobody is shoved off his spot."""
    dx = other.x - one.x
    dy = other.y - one.y
    gap = math.sqrt(dx * dx + dy * dy)
    if gap >= SHOULDERS:
        return
    ux, uy = (dx / gap, dy / gap) if gap > 0.0 else (0.0, one.turn)
    towards = one.vx * ux + one.vy * uy
    others_towards = -other.vx * ux - other.vy * uy
    closing = max(0.0, towards + others_towards)
    ahead, others_ahead = max(0.0, towards), max(0.0, others_towards)
    share = ahead / (ahead + others_ahead) if closing > 0.0 else 0.5
    ground = min(SHOULDERS - gap, max(closing, 2.0 * MAKING_ROOM) * STEP)
    _give_way(one, ux, uy, share * ground, share * closing, one is not carrier)
    _give_way(
        other, -ux, -uy, (1.0 - share) * ground, (1.0 - share) * closing, other is not carrier
    )


def _give_way(body: Body, ux: float, uy: float, ground: float, speed: float, free: bool) -> None:
    """Lose some ground and speed along (ux, uy). A player `free` of the ball veers aside."""
    body.x -= ux * ground
    body.y -= uy * ground
    before = length(body.vx, body.vy)
    body.vx -= ux * speed
    body.vy -= uy * speed
    if free:
        aside = min(SIDESTEP * speed, before - length(body.vx, body.vy))
        if ux * body.vy - uy * body.vx < 0.0:
            aside = -aside
        body.vx -= uy * aside
        body.vy += ux * aside
