"""The part of the pitch in which each player is wanted: as escort, receiver, defender or safety."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai import ratings
from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.ai.planner.place_weights import RoleWeights
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    HEIGHT,
    LAST_X,
    MIDDLE_Y,
    NOWHERE,
    WIDTH,
    gap,
    steps_to_score,
    x_of,
    y_of,
)
from tourney.bloodbowl.state.player import Player


@final
class Area:
    """A band of columns from `front` to `back`, in steps to score, and `rows` either side of `y`.

    A player loses `pull` points, more or less, for each square that he ends outside his area.
    """

    def __init__(
        self, weights: RoleWeights, side: i64, front: i64, back: i64, y: i64, rows: i64, pull: float
    ) -> None:
        by_row, by_column = vec[float]([0.0] * HEIGHT), vec[float]([0.0] * WIDTH)
        for row in range(HEIGHT):
            by_row[row] = weights.too_wide * float(max(0, gap(row, y) - rows))
        for column in range(WIDTH):
            to_go = steps_to_score(side, column)
            if to_go < front:
                by_column[column] = weights.too_far * float(front - to_go)
            elif to_go > back:
                by_column[column] = weights.too_deep * float(to_go - back)
        self.by_row = by_row
        self.by_column = by_column
        self.pull = pull
        self.per_marker = 0.0  # points that he loses for each opponent who marks him

    def cost(self, square: i64) -> float:
        """Points lost for being on `square`."""
        return self.pull * (self.by_row[y_of(square)] + self.by_column[x_of(square)])


def attacking_areas(params: PlannerParameters, state: State, side: i64, ball: i64) -> list[Area]:
    """By id. Most keep just ahead of the ball, and one or two go where a pass lets them score."""
    weights, to_go, y = params.roles, steps_to_score(side, ball), y_of(ball)
    front, back = to_go - weights.escort_front, to_go - weights.escort_back
    pull = params.pull * weights.escort_pull
    areas = [Area(weights, side, front, back, y, weights.escort_rows, pull)] * len(state.players)

    urgent = state.turns_left(side) <= weights.urgent_turns
    free = [
        each for each in state.team(side).players if each.standing and each is not state.carrier
    ]
    for _ in range(min(len(free), weights.urgent_receivers if urgent else 1)):
        best = _best_receiver(weights, state, free)
        free.remove(best)
        if urgent or best.ag >= 4 or best.has(skills.CATCH):
            back = max(best.ma - weights.receiver_margin, to_go - weights.longest_pass)
            front = back - weights.receiver_columns
            pull = params.pull * (weights.urgent_pull if urgent else weights.receiver_pull)
            area = areas[best.id] = Area(weights, side, front, back, y, weights.receiver_rows, pull)
            area.per_marker = weights.urgent_marked if urgent else weights.receiver_marked
    return areas


def defending_areas(params: PlannerParameters, state: State, side: i64, ball: i64) -> list[Area]:
    """By id. Most form a line between the ball and our end zone, and one stays behind it."""
    weights, to_go, y = params.roles, steps_to_score(side, ball), y_of(ball)
    if state.loose_ball() != NOWHERE and to_go > weights.chase_beyond:
        front, back, rows = to_go, to_go + params.line_depth, weights.chase_rows
    else:
        front = min(LAST_X - 1, to_go + params.line_depth)
        back, rows = front + weights.line_columns, weights.line_rows
    areas = [Area(weights, side, front, back, y, rows, params.pull)] * len(state.players)

    safety = _safety(weights, state, side) if params.safety else None
    if safety is not None:
        front = min(LAST_X - 2, to_go + weights.safety_depth)  # never in the end zone
        back, y = front + weights.safety_columns, (y + MIDDLE_Y) // 2
        pull = params.pull * weights.safety_pull
        areas[safety.id] = Area(weights, side, front, back, y, weights.safety_rows, pull)
    return areas


def _best_receiver(weights: RoleWeights, state: State, players: list[Player]) -> Player:
    best, most = players[0], 0.0
    for player in players:
        far = weights.pick_per_square * float(steps_to_score(player.side, player.square))
        marked = weights.pick_per_marker * float(state.zones_against(player.side, player.square))
        merit = ratings.receiving(player) - far - marked
        if player is best or merit > most:
            best, most = player, merit
    return best


def _safety(weights: RoleWeights, state: State, side: i64) -> Player | None:
    """The free player who can get farthest back, if the team can spare one."""
    deepest: Player | None = None
    most: i64 = 0
    standing: i64 = 0
    for player in state.team(side).players:
        if player.standing:
            standing += 1
            depth = steps_to_score(side, player.square) + player.ma
            if depth > most and not state.zones_against(side, player.square):
                deepest, most = player, depth
    return deepest if standing >= weights.safety_needs else None
