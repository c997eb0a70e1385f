"""The posts and the bar."""

from typing import Final

from tourney.chance import Random
from tourney.football.physics.kick import send
from tourney.football.state.ball import Ball
from tourney.football.state.pitch import GOAL_HALF_WIDTH, GOAL_HEIGHT

THICKNESS: Final = 0.12  # m either side of the frame's line within which the ball comes back
REBOUND: Final = 0.55  # share of its speed


def hits_frame(ball: Ball) -> bool:
    """Whether a ball on the goal line is on a post or the bar."""
    wide = abs(ball.y) - GOAL_HALF_WIDTH
    high = ball.z - GOAL_HEIGHT
    return abs(max(wide, high)) < THICKNESS


def rebound(ball: Ball, rng: Random) -> None:
    """Come back off the frame."""
    swerve = rng.uniform(-1.4, 1.4)
    send(ball, -ball.x, 0.0, swerve, ball.speed() * REBOUND, ball.vz * REBOUND if ball.z else 0.0)
