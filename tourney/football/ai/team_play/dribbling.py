"""Rating the ways to carry the ball."""

import math
from typing import Final

from tourney.football.ai.team_play.worth import ROOM, breakaway, odds, threat_with_room
from tourney.football.state.orders import Orders
from tourney.football.state.pitch import HALF_LENGTH, clamp, goal_distance, length, on_pitch
from tourney.football.state.player import Player
from tourney.football.state.view import View

STRIDE: Final = 5.0  # m that a dribble is rated over
DIRECTIONS: Final = 8
DIAGONAL: Final = 0.7071067811865476
TACKLED: Final = 0.45  # the chance of losing the ball by running right at an opponent
TURNING_COST: Final = 0.06  # share of a dribble's worth, for turning right round
STRAYING: Final = 0.17  # share of a breakaway's worth, for going sideways
KEEPER_UNEASE: Final = 0.3  # share of a dribble's worth that a keeper does without
IMPATIENCE: Final = 0.04  # share of it lost for each second on the ball
LOOK_AHEAD: Final = 0.4  # s of the opponents' running
JOG: Final = 0.45  # his effort on the halfway line, with nobody near


def dribble(view: View, orders: Orders, carrier: Player, appetite: float, loss: float) -> float:
    """Order the best of eight strides, and return its worth. `loss` is what a tackle costs."""
    best = -1e9
    distance = goal_distance(carrier.x, carrier.y) + 1e-9
    dx, dy = _first_stride(carrier, distance)
    road = breakaway(view.them, carrier.x, carrier.y)
    orders.run(carrier, 0.0, 0.0, 0.4)  # back onto the pitch, if no stride ends on it
    for _ in range(DIRECTIONS):
        x = carrier.x + dx
        y = carrier.y + dy
        if on_pitch(x, y, 0.5):
            chance, room = _way_through(view, carrier, dx, dy)
            turn = 0.5 - 0.5 * (dx * carrier.face_x + dy * carrier.face_y) / STRIDE
            gain = threat_with_room(x, y, room) * (1.0 - TURNING_COST * turn)
            goalwards = (distance - goal_distance(x, y)) / STRIDE
            gain = max(gain, road * (1.0 - STRAYING * (1.0 - goalwards)))
            worth = chance * gain * appetite - (1.0 - chance) * loss
            orders.arrow(carrier, dx, dy, worth)
            if worth > best:
                best = worth
                orders.run(carrier, x, y, 1.0 if road > 0.0 else _effort(carrier, room))
        dx, dy = (dx - dy) * DIAGONAL, (dx + dy) * DIAGONAL
    orders.note(carrier, "dribble")
    reluctance = IMPATIENCE * view.since_touch + (KEEPER_UNEASE if carrier.index == 0 else 0.0)
    return best - abs(best) * min(0.5, reluctance)


def _first_stride(carrier: Player, distance: float) -> tuple[float, float]:
    """Between straight up the pitch and straight at the goal, which is `distance` away."""
    dx = STRIDE * (HALF_LENGTH - carrier.x + 0.5 * distance)
    dy = STRIDE * -carrier.y
    size = length(dx, dy) / STRIDE + 1e-9
    return dx / size, dy / size


def _effort(carrier: Player, room: float) -> float:
    """Quicker further up the pitch, and with an opponent near."""
    return clamp(JOG + carrier.x / 150.0 + 0.5 / (room + 0.5), 0.3, 1.0)


def _way_through(view: View, carrier: Player, dx: float, dy: float) -> tuple[float, float]:
    """The chance of keeping the ball over a stride, and how near an opponent comes to it."""
    chance = 1.0
    least = ROOM * ROOM
    for opponent in view.them:
        px = opponent.x - carrier.x + LOOK_AHEAD * (opponent.vx - 0.5 * carrier.vx)
        py = opponent.y - carrier.y + LOOK_AHEAD * (opponent.vy - 0.5 * carrier.vy)
        share = clamp((px * dx + py * dy) / (STRIDE * STRIDE), 0.25, 1.0)
        px -= share * dx
        py -= share * dy
        squared = px * px + py * py
        least = min(least, squared)
        if squared < STRIDE * STRIDE:
            chance *= 1.0 - TACKLED * odds(1.0 - 0.9 * math.sqrt(squared))
    return chance, math.sqrt(least)
