"""The proximity rating, which the weighted dribble and the weighted positions share."""

import math
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.football.state.player import Player
from tourney.football.state.sheet import TEAM_SIZE


@final
class Crowd:
    """The few players near a point, kept so that many spots around it can be rated cheaply."""

    def __init__(self, reach: float, momentum: float) -> None:
        self.reach = reach  # m, beyond which a player does not count
        self.momentum = momentum  # s by which each is carried on
        self._x = vec[float]([0.0] * TEAM_SIZE)
        self._y = vec[float]([0.0] * TEAM_SIZE)
        self._count: i64 = 0

    def gather(
        self, players: list[Player], skip: Player, x: float, y: float, radius: float
    ) -> None:
        """Keep those of `players` who count for some spot within `radius` of a point."""
        limit = radius + self.reach
        count: i64 = 0
        for player in players:
            ahead_x = player.x + player.vx * self.momentum
            ahead_y = player.y + player.vy * self.momentum
            dx = ahead_x - x
            dy = ahead_y - y
            if dx * dx + dy * dy < limit * limit and player is not skip:
                self._x[count] = ahead_x
                self._y[count] = ahead_y
                count += 1
        self._count = count

    def proximity(self, x: float, y: float) -> float:
        """The sum over the crowd of 1 for a player on the spot, falling to 0 at `reach`."""
        total = 0.0
        reach = self.reach
        for n in range(self._count):
            dx = self._x[n] - x
            dy = self._y[n] - y
            squared = dx * dx + dy * dy
            if squared < reach * reach:
                total += 1.0 - math.sqrt(squared) / reach
        return total
