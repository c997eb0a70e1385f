"""Which play with the ball ends best, once the rest of the team has moved to suit it."""

from typing import final

from librt.vecs import vec

from tourney.bloodbowl.ai.lookahead.endings import Endings
from tourney.bloodbowl.ai.lookahead.risks import stranded
from tourney.bloodbowl.ai.lookahead.squares import Squares
from tourney.bloodbowl.ai.lookahead.value import Value
from tourney.bloodbowl.ai.lookahead.weights import LookaheadWeights
from tourney.bloodbowl.ai.planner.ball_plan import BallPlan
from tourney.bloodbowl.ai.planner.positioning import Positioning
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.routes import ready
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.player import NOBODY, Player, Status


@final
class BallChoice:
    def __init__(
        self, tools: Toolkit, weights: LookaheadWeights, value: Value, state: State, effort: int
    ) -> None:
        self._tools = tools
        self._weights = weights
        self._value = value
        self._state = state
        self._stranded = 0.0 if state.actor is None else stranded(weights, state, state.actor)
        self._finalists = effort
        self._width = 1 + int(weights.follow_squares * effort)

    def ranked(self, plans: list[BallPlan]) -> list[BallPlan]:
        """The best few of the planner's plans, in order, each with its new value and gain.

        All are first judged with only their escorts moved, and the finalists with everyone.
        """
        if len(plans) == 1:
            return plans
        tries = [plan for plan in plans if plan.play is not None and plan.holder is None]
        waits = self._best_first([plan for plan in plans if plan.play is None])[:1]
        others = [plan for plan in plans if plan.play is not None and plan.holder is not None]
        found = waits + tries + self._best_first(others)[: self._finalists]
        endings = [self._endings(plan, True) for plan in found]
        for plan, ending in zip(found, endings, strict=True):
            plan.value = self._judged(plan, ending)
        self._look_closely(found, endings)
        for plan in found:
            if plan.play is not None:
                plan.play.gain = plan.value - waits[0].value
        return sorted(found, key=lambda plan: -plan.value)

    def best_at_a_glance(self, plans: list[BallPlan]) -> BallPlan | None:
        """Of those that move the ball, with only their escorts moved."""
        found = self._best_first([plan for plan in plans if plan.play is not None])
        return found[0] if found else None

    def points(self, plan: BallPlan, with_everyone: bool) -> float:
        """By the learned value alone."""
        return self._points(plan, self._endings(plan, with_everyone))

    def _look_closely(self, plans: list[BallPlan], endings: list[Endings]) -> None:
        """Correct the values of the plans that are near the best by the opponents' reply."""
        weights = self._weights
        floor = max([plan.value for plan in plans]) - weights.close_plans * float(self._finalists)
        near = [index for index in range(len(plans)) if plans[index].value > floor]
        if len(near) > 1:
            for index in near:
                plans[index].value += weights.trust_reply_to_ball * endings[index].correction()

    def _endings(self, plan: BallPlan, with_everyone: bool) -> Endings:
        endings = Endings(self._value, self._state, plan, 0.0)
        if with_everyone and (plan.play is None or plan.holder is not None):
            self._follow(plan, endings)
        return endings

    def _points(self, plan: BallPlan, endings: Endings) -> float:
        weights = self._weights
        points = endings.points() - plan.cost
        if plan.play is not None:
            points -= (1.0 - plan.chance) * (weights.dropped + self._stranded)
            points += weights.eagerness if plan.holder is None else 0.0
        return points

    def _best_first(self, plans: list[BallPlan]) -> list[BallPlan]:
        if len(plans) < 2:
            return plans
        return sorted(plans, key=lambda plan: -self._judged(plan, self._endings(plan, False)))

    def _judged(self, plan: BallPlan, endings: Endings) -> float:
        points = self._points(plan, endings)
        return plan.value + self._weights.trust_ball * (points - plan.value)

    def _follow(self, plan: BallPlan, endings: Endings) -> None:
        """Move everyone who is free, and has no part in the plan, to the best of a few squares."""
        state, board = self._state, endings.board
        threats = vec[float]([0.0] * len(state.players))
        positioning = Positioning(self._tools, state, state.active, board.ball, True, threats, None)
        squares = Squares(self._tools, positioning, state, board)
        busy = [id for id, _ in plan.escorts]
        busy.append(NOBODY if plan.play is None else plan.play.player)
        busy.append(NOBODY if board.carrier is None else board.carrier.id)
        for player in state.team(state.active).players:
            if ready(state, player) and player.id not in busy:
                if state.zones_against(player.side, player.square):
                    endings.put(player, player.square)
                else:
                    _put_on_best(endings, player, squares.best(player, self._width))


def _put_on_best(endings: Endings, player: Player, squares: list[int]) -> None:
    if len(squares) > 1:
        points = [endings.points_with(player, square, Status.STANDING) for square in squares]
        endings.put(player, squares[points.index(max(points))])
    elif squares:
        endings.put(player, squares[0])
