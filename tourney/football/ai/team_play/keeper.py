"""Where the keeper stands."""

from typing import Final

from tourney.football.state.orders import Orders
from tourney.football.state.pitch import (
    GOAL_HALF_WIDTH,
    HALF_LENGTH,
    clamp,
    goal_distance,
    in_their_box,
)
from tourney.football.state.player import TACKLE_REACH
from tourney.football.state.view import PENALTY, View

OFF_HIS_LINE: Final = 1.2  # m, with the ball on top of him
ADVANCE: Final = 0.06  # m more for each metre to the ball
SWEEPING: Final = 0.2  # and for each metre beyond shooting range
SHOOTING_RANGE: Final = 45.0
ONE_ON_ONE: Final = 14.0  # m from goal within which he comes out to a carrier who is through
SHOT_SPEED: Final = 10.0  # m/s


def keep_goal(view: View, orders: Orders, rushes: bool) -> None:
    """Stand on the line from the middle of the goal to the ball, or get across to a shot."""
    keeper = view.us[0]
    ball = view.ball
    carrier = view.carrier
    if view.restart == PENALTY and not view.our_ball:
        orders.run(keeper, -HALF_LENGTH, 0.0)
        return
    if carrier is None and ball.vx < 0.0 and ball.speed() > SHOT_SPEED:
        crossing = ball.y + ball.vy * (-HALF_LENGTH - ball.x) / ball.vx
        if abs(crossing) < GOAL_HALF_WIDTH + 1.0 and ball.x < -HALF_LENGTH + SHOOTING_RANGE:
            x = -HALF_LENGTH + 0.5 if ball.z + 0.3 * ball.vz > 3.0 else min(keeper.x, ball.x)
            orders.run(keeper, x, ball.y + ball.vy * (x - ball.x) / ball.vx)
            orders.note(keeper, "get across")
            return
    distance = goal_distance(-ball.x, ball.y) + 1e-9
    out = OFF_HIS_LINE + ADVANCE * distance + SWEEPING * max(0.0, distance - SHOOTING_RANGE)
    orders.note(keeper, "guard the goal")
    if carrier is not None and not carrier.ours:
        if rushes and distance < ONE_ON_ONE and _is_through(view):
            out = 0.45 * distance
            orders.note(keeper, "narrow the angle")
        if in_their_box(-ball.x, ball.y) and keeper.distance(ball.x, ball.y) < 2.0 * TACKLE_REACH:
            orders.tackle(keeper)
            out = distance
    share = min(1.0, out / distance)
    x = -HALF_LENGTH + max(0.4, (ball.x + HALF_LENGTH) * share)
    effort = clamp(1.4 - distance / 50.0, 0.3, 1.0)
    orders.run(keeper, x, ball.y * share, effort)


def _is_through(view: View) -> bool:
    ball = view.ball
    for player in view.us:
        if player.index != 0 and player.x < ball.x and abs(player.y - 0.8 * ball.y) < 3.0:
            return False
    return abs(ball.y) < ball.x + HALF_LENGTH + 4.0
