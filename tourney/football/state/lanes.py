"""Who is near a point, and who is in the way of a pass."""

import math

from tourney.football.state.ball import ROLLING
from tourney.football.state.pitch import clamp, length
from tourney.football.state.player import BLOCK_REACH, MOMENTUM, REACH, REACTION, Player


def nearest(players: list[Player], x: float, y: float, skip: Player | None = None) -> Player:
    """The one of `players`, other than `skip`, who is nearest to a point."""
    best = players[0]
    least = 1e18
    for player in players:
        dx = player.x - x
        dy = player.y - y
        if dx * dx + dy * dy < least and player is not skip:
            best = player
            least = dx * dx + dy * dy
    return best


def blocker(
    opponents: list[Player], x0: float, y0: float, x1: float, y1: float, width: float
) -> Player | None:
    """The first opponent between two points who is within `width` of the line, if there is one."""
    span = length(x1 - x0, y1 - y0) + 1e-9
    ux = (x1 - x0) / span
    uy = (y1 - y0) / span
    first: Player | None = None
    for opponent in opponents:
        dx = opponent.x - x0
        dy = opponent.y - y0
        along = dx * ux + dy * uy
        if 0.0 < along < span and abs(dx * uy - dy * ux) < width:
            first = opponent
            span = along
    return first


def lane_margin(
    opponents: list[Player], x0: float, y0: float, x1: float, y1: float, speed: float
) -> float:
    """By how many metres a ground pass hit at `speed` beats the quickest opponent to its lane.

    Negative if one of them can cut it out. `ball.pass_speed` gives the speed for a pass.
    """
    span = length(x1 - x0, y1 - y0) + 1e-9
    ux = (x1 - x0) / span
    uy = (y1 - y0) / span
    least = 99.0
    for opponent in opponents:
        dx = opponent.x - x0
        dy = opponent.y - y0
        along = dx * ux + dy * uy
        if along < -BLOCK_REACH:
            continue
        # His best chance is a little downstream of the nearest point, which buys him time.
        along = clamp(along + 0.5 * abs(dx * uy - dy * ux) * min(1.0, along / 15.0), 0.0, span)
        left = max(1.0, speed * speed - 2.0 * ROLLING * along)
        seconds = 2.0 * along / (speed + math.sqrt(left))
        drift = 2.0 * MOMENTUM * seconds / (seconds + 2.0 * MOMENTUM)
        gap = length(dx + opponent.vx * drift - ux * along, dy + opponent.vy * drift - uy * along)
        if seconds > REACTION:
            gap -= REACH + opponent.range_in(seconds - REACTION)
        else:
            gap -= BLOCK_REACH
        least = min(least, gap)
    return least
