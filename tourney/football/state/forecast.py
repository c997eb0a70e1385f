"""Where a loose ball is going, and who can get to it."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.football.state.ball import HEAD_HEIGHT, Ball
from tourney.football.state.pitch import HALF_LENGTH, HALF_WIDTH, STEP, clamp, length
from tourney.football.state.player import MOMENTUM, REACH, Player

HORIZON: Final = 50  # steps
SOON: Final[i64] = 10


@final
class Forecast:
    """The path of the ball if nobody touches it.

    Attributes:
        x, y, z: After n tenths of a second the ball is at `x[n]`, `y[n]`, `z[n]`.
        last: The last such n: the ball stops, is about to go out, or has run for five seconds.
        goes_out: It leaves the pitch after step `last`.
        start: The ball at step 0.
    """

    def __init__(self) -> None:
        self.x = vec[float]([0.0] * (HORIZON + 1))
        self.y = vec[float]([0.0] * (HORIZON + 1))
        self.z = vec[float]([0.0] * (HORIZON + 1))
        self.last: i64 = 0
        self.goes_out = False
        self.start = Ball()
        self._ball = Ball()
        self._speed = 0.0  # at the start: it only ever slows down

    def follow(self, start: Ball) -> None:
        """Work out the path from `start`."""
        self.start.take(start)
        ball = self._ball
        ball.take(start)
        self._speed = ball.speed()
        xs, ys, zs = self.x, self.y, self.z
        step: i64 = 0
        while True:
            xs[step] = ball.x
            ys[step] = ball.y
            zs[step] = ball.z
            ball.advance()
            self.goes_out = abs(ball.x) > HALF_LENGTH or abs(ball.y) > HALF_WIDTH
            if self.goes_out or step == HORIZON or (ball.vx == 0.0 and ball.vy == 0.0):
                break
            step += 1
        self.last = step

    def meeting(self, player: Player, height: float = HEAD_HEIGHT, limit: i64 = HORIZON) -> i64:
        """The first step at which `player` can be at the ball while it is below `height`.

        If he cannot by `limit` or by the end of the path, the earlier of those two.
        """
        end = self.last if self.last < limit else limit
        if self._is_out_of_range(player, end):
            return end
        xs, ys, zs = self.x, self.y, self.z
        x, y, vx, vy = player.x, player.y, player.vx, player.vy
        closing = STEP * (self._speed + player.top_speed + length(vx, vy)) + 1e-9  # m, at most
        step: i64 = i64(player.busy / STEP) + 1 if player.busy else i64(1)
        while step < end:
            seconds = float(step) * STEP
            share = seconds / (seconds + 2.0 * MOMENTUM)
            drift = 2.0 * MOMENTUM * share
            dx = xs[step] - x - vx * drift
            dy = ys[step] - y - vy * drift
            radius = REACH + player.top_speed * seconds * share
            squared = dx * dx + dy * dy
            if squared > radius * radius:
                step += i64((math.sqrt(squared) - radius) / closing)  # these are too soon as well
            elif zs[step] <= height:
                return step
            step += 1
        return end

    def time_at(self, player: Player, step: i64) -> float:
        """When `player` has the ball, if `step` is his `meeting`."""
        seconds = float(step) * STEP
        if step < self.last:
            return seconds
        return max(seconds, player.time_to(self.x[step], self.y[step]))

    def first(self, players: list[Player], skip: Player | None = None) -> Player:
        """The one of `players`, other than `skip`, who gets to the ball soonest."""
        best = players[0]
        soonest = 1e9
        limit = self._bound(players, skip)
        for player in players:
            if player is not skip:
                step = self.meeting(player, HEAD_HEIGHT, limit)
                seconds = self.time_at(player, step)
                if seconds < soonest:
                    best = player
                    soonest = seconds
                    limit = min(limit, step + 1)
        return best

    def _bound(self, players: list[Player], skip: Player | None) -> i64:
        """To save time: a step before which one of them gets there, if a likely one does."""
        soon = min(self.last, SOON)
        x, y = self.x[soon], self.y[soon]
        likely: Player | None = None
        least = 1e9
        for player in players:
            squared = (player.x - x) * (player.x - x) + (player.y - y) * (player.y - y)
            if squared < least and player is not skip:
                likely, least = player, squared
        return HORIZON if likely is None else self.meeting(likely) + 1

    def _is_out_of_range(self, player: Player, end: i64) -> bool:
        """To save time: whether all that he can reach by step `end` is clear of the ball's line."""
        seconds = float(end) * STEP
        share = seconds / (seconds + 2.0 * MOMENTUM)
        drift_x, drift_y = MOMENTUM * share * player.vx, MOMENTUM * share * player.vy  # half of it
        radius = REACH + player.top_speed * seconds * share + length(drift_x, drift_y) + 1e-6
        start = self.start
        dx, dy = player.x + drift_x - start.x, player.y + drift_y - start.y
        way_x, way_y = self.x[end] - start.x, self.y[end] - start.y
        along = clamp((dx * way_x + dy * way_y) / (way_x * way_x + way_y * way_y + 1e-18), 0.0, 1.0)
        dx -= along * way_x
        dy -= along * way_y
        return dx * dx + dy * dy > radius * radius
