"""Action zones: the part of the pitch that each player keeps to, and his station within it."""

from typing import Final, final

from mypy_extensions import i64

from tourney.football.state.ball import Ball
from tourney.football.state.pitch import (
    BOX_X,
    HALF_LENGTH,
    HALF_WIDTH,
    RUN_OFF,
    clamp,
    goal_distance,
)
from tourney.football.state.sheet import DEFENDER, KEEPER, Slot

# By role: keeper, defender, midfielder, forward. In metres.
BACK_EDGE: Final = [-HALF_LENGTH, -HALF_LENGTH, -44.0, -14.0]
FRONT_EDGE: Final = [-BOX_X - 3.0, 8.0, 44.0, HALF_LENGTH]
HALF_BREADTH: Final = [11.0, 15.0, 17.0, 28.0]

# A station slides with the ball, by these shares of its distance from the centre spot.
SLIDE_ALONG: Final = 0.62
SLIDE_ACROSS: Final = 0.25
PUSH_UP: Final = 7.0  # m further forward when we have the ball
NARROW: Final = 0.65  # share of its width that the team keeps without the ball,
NARROWER: Final = 0.3  # less this when the ball is on our goal line
COVER: Final = 5.0  # m by which defenders stay behind the ball
DEEPEST: Final = -HALF_LENGTH + 6.0  # x of an outfield station
KEEPER_OUT: Final = 2.2  # m from the middle of his goal


@final
class Zone:
    """A rectangle around a formation slot, and the station `x`, `y` where its player waits."""

    def __init__(self, slot: Slot, confined: bool) -> None:
        self.slot = slot
        self.role: i64 = slot.role
        self.home_x = self.x = slot.x
        self.home_y = self.y = slot.y
        if confined or slot.role == KEEPER:
            self.back = BACK_EDGE[slot.role]
            self.front = FRONT_EDGE[slot.role]
            breadth = HALF_BREADTH[slot.role]
        else:
            self.back = -HALF_LENGTH
            self.front = HALF_LENGTH
            breadth = 2.0 * HALF_WIDTH
        self.left = min(slot.y + breadth, HALF_WIDTH + RUN_OFF)
        self.right = max(slot.y - breadth, -HALF_WIDTH - RUN_OFF)

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is in the zone."""
        return self.back <= x <= self.front and self.right <= y <= self.left

    def follow(self, ball: Ball, attacking: bool) -> None:
        """Move the station in parallel with the ball."""
        if self.role == KEEPER:
            share = KEEPER_OUT / max(KEEPER_OUT, goal_distance(-ball.x, ball.y))
            self.x = -HALF_LENGTH + (ball.x + HALF_LENGTH) * share
            self.y = ball.y * share
            return
        x = self.home_x + SLIDE_ALONG * ball.x
        y = SLIDE_ACROSS * ball.y
        if attacking:
            x += PUSH_UP
            y += self.home_y
        else:
            y += self.home_y * (NARROW + NARROWER * min(0.0, ball.x / HALF_LENGTH))
        if self.role == DEFENDER:
            x = min(max(x, -BOX_X), ball.x - COVER)
        self.x = clamp(max(x, DEEPEST), self.back, self.front)
        self.y = clamp(y, self.right, self.left)
