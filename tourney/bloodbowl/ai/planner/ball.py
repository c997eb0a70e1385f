"""What v1.0 does with the ball: score, or leave it where it is worth most, with an escort."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai import ratings, throws
from tourney.bloodbowl.ai.chains import Leg
from tourney.bloodbowl.ai.planner.ball_plan import BallPlan, restore
from tourney.bloodbowl.ai.planner.escorts import Escorts
from tourney.bloodbowl.ai.planner.evaluation import Evaluator
from tourney.bloodbowl.ai.planner.memory import PlannerMemory
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.ai.routes import ready
from tourney.bloodbowl.odds.paths import Paths
from tourney.bloodbowl.odds.rolls import Odds, both, total
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    LAST_X,
    LAST_Y,
    NOWHERE,
    distance,
    forward,
    steps_to_score,
    y_of,
)
from tourney.bloodbowl.state.player import Player
from tourney.bloodbowl.state.questions import Action

_PATCH_COLUMNS: Final = 2  # a wider search tries one square in each patch of this size
_PATCH_ROWS: Final = 3


def reroll_price(tools: Toolkit, state: State, side: i64) -> float:
    """What a team re-roll is worth: the more, the fewer are left for the turns to come."""
    weights = tools.params.order
    turns = float(state.turns_left(side) + 1)
    shortage = max(0.0, 1.0 - float(state.team(side).rerolls_left()) / turns)
    return weights.least_reroll + tools.params.reroll * weights.last_reroll * shortage


@final
class BallSearch:
    """One search for a plan that beats leaving the ball alone, which is worth `now`.

    It tries plans on `board`, a copy of `state`, and leaves that as it found it.
    """

    def __init__(
        self,
        tools: Toolkit,
        memory: PlannerMemory,
        evaluator: Evaluator,
        state: State,
        board: State,
        now: float,
    ) -> None:
        weights, carrier = tools.params.ball, state.carrier
        self._tools = tools
        self._weights = weights
        self._memory = memory
        self._evaluator = evaluator
        self._state = state
        self._board = board
        self._now = now
        self._reroll_price = reroll_price(tools, state, state.active)
        self._team = [each for each in state.team(state.active).players if ready(state, each)]

        failure = now
        if carrier is not None:
            failure = evaluator.loose(state, carrier.square, -2.0) - tools.params.knock_down
        # The value of the position after a ball play that goes wrong
        self._failure = failure - weights.per_idle_player * float(len(self._team))

        self._best = BallPlan(None, None, NOWHERE)
        self._best.value = now
        self._plans = [self._best]
        self._slack = 0.0
        self._more_squares: i64 = 0

    def widen(self, slack: float, more_squares: i64) -> None:
        """Also judge plans that fall up to `slack` points short, and runs to more squares."""
        self._slack, self._more_squares = slack, more_squares

    def plans(self) -> list[BallPlan]:
        """Every plan that was judged in full, the best first and the rest in no order."""
        state = self._state
        handlers = self._tools.chains.handlers(state)
        self._try_to_score()
        if handlers and self._to_beat() <= self._evaluator.ours.ceiling():
            escorts = Escorts(self._tools, state, self._team)
            for handler in handlers:
                self._try_runs(escorts, handler)
            self._try_deliveries(escorts, handlers[0])
        self._memory.ball_square = self._best.square
        return [self._best] + [plan for plan in self._plans if plan is not self._best]

    def _try_to_score(self) -> None:
        tools, state, evaluator = self._tools, self._state, self._evaluator
        worth, faint = evaluator.ours.now, self._weights.least_score
        if evaluator.ours.turns <= 0 and evaluator.theirs.turns <= 0:
            floor, self._failure = faint, 0.0
        else:
            floor = max(faint, self._break_even(worth))
        play = tools.chains.best_score(state, floor)
        if tools.params.throw_to_score and state.actor is None:
            throw = throws.throw_to_score(state, tools.routes, tools.chains)
            if throw is not None and throw.chance > (floor if play is None else play.chance):
                play = throw
        if play is not None:
            plan = self._best = BallPlan(play, None, NOWHERE)
            plan.chance = play.chance
            plan.value = self._failure + play.chance * (worth - self._failure)
            if state.can_reroll(state.active):
                plan.cost = self._reroll_price * min(play.chance, 1.0 - play.chance)
                plan.value -= plan.cost
            play.gain = plan.value - self._now
            self._plans.append(plan)

    def _try_runs(self, escorts: Escorts, handler: Player) -> None:
        state = self._state
        paths = self._tools.chains.paths(state, handler, self._weights.least_run, True)
        squares = self._shortlist(escorts, handler, paths, self._weights.squares)
        extras = [self._memory.ball_square, state.ball]
        if self._more_squares > 0:
            more = self._more_squares
            extras += self._shortlist(escorts, handler, paths, more, _PATCH_COLUMNS, _PATCH_ROWS)
        for extra in extras:
            if paths.chance[extra] > 0.0 and extra not in squares:
                if steps_to_score(handler.side, extra) > 0:
                    squares.append(extra)
        for square in squares:
            play: Play | None = None
            if square != handler.square or state.carrier is None:
                reason = "fetches the ball" if state.carrier is None else "carries the ball on"
                play = Play(Action.MOVE, handler.id, square, reason)
                play.fetch = state.carrier is None
            self._judge(escorts, BallPlan(play, handler, square), handler, paths.odds(square))

    def _try_deliveries(self, escorts: Escorts, handler: Player) -> None:
        """Try a hand-off or a pass, whichever is likelier, to each of the best receivers."""
        chains, state = self._tools.chains, self._state
        for mate in self._receivers(handler):
            floor = self._least_chance(self._guess_worth(mate))
            leg = chains.deliver(state, Action.HAND_OFF, handler, mate, floor)
            thrown = chains.deliver(state, Action.PASS, handler, mate, floor)
            if total(thrown.odds) > total(leg.odds):
                leg = thrown
            if total(leg.odds) > floor:
                self._try_receiver(escorts, leg)

    def _try_receiver(self, escorts: Escorts, leg: Leg) -> None:
        state, mate = self._state, leg.receiver
        if not ready(state, mate):
            self._judge(escorts, self._delivery(leg, mate.square), leg.player, leg.odds)
            return
        paths = self._tools.routes.of(state, mate, self._tools.params.moves.free_path)
        for square in self._shortlist(escorts, mate, paths, self._weights.receiver_squares):
            odds = both(leg.odds, paths.odds(square))
            self._judge(escorts, self._delivery(leg, square), leg.player, odds)

    def _delivery(self, leg: Leg, square: i64) -> BallPlan:
        reason = "gives the ball to a better placed team-mate"
        return BallPlan(leg.play(self._state, reason, total(leg.odds)), leg.receiver, square)

    def _to_beat(self) -> float:
        return self._best.value - self._slack

    def _break_even(self, worth: float) -> float:
        """The chance at which a play that is worth this much equals the best so far."""
        if worth == self._failure:
            return 1.0
        return (self._to_beat() - self._failure) / (worth - self._failure)

    def _least_chance(self, worth: float) -> float:
        """The least chance at which a hand-off or pass that is worth this much is considered."""
        if worth <= self._to_beat() or worth <= self._failure:
            return 1.0
        return max(self._weights.least_delivery, self._break_even(worth))

    def _guess_worth(self, mate: Player) -> float:
        """What the ball might be worth in his hands, once he has run straight on."""
        ours = self._evaluator.ours
        run = 0 if mate.acted else min(mate.ma, steps_to_score(mate.side, mate.square) - 1)
        square = mate.square + run * forward(mate.side)
        return self._weights.receiver_safety * ours.holding(mate.ma, square, ours.turns)

    def _receivers(self, handler: Player) -> list[Player]:
        """The few most promising, by a quick guess at the chance of getting the ball to each."""
        state, weights = self._state, self._weights
        ranked: list[tuple[float, int]] = []
        for mate in state.team(handler.side).players:
            if mate is not handler and mate.can_catch() and not ratings.unreliable(mate):
                agility = float(mate.ag) + (weights.guess_catch if mate.has(skills.CATCH) else 0.0)
                agility -= float(state.zones_against(mate.side, mate.square))
                far = max(0, distance(handler.square, mate.square) - handler.ma)
                guess = min(weights.guess_most, weights.guess_base + weights.guess_per_ag * agility)
                guess *= 1.0 - weights.guess_per_square * float(far)
                worth = self._guess_worth(mate)
                if guess > self._least_chance(worth) - weights.guess_margin:
                    ranked.append((-guess * (worth - self._failure), mate.id))
        return [state.players[id] for _, id in sorted(ranked)[: weights.receivers]]

    def _shortlist(
        self,
        escorts: Escorts,
        holder: Player,
        paths: Paths,
        length: i64,
        columns: i64 = 1,
        rows: i64 = LAST_Y,
    ) -> list[int]:
        """The most promising squares to take the ball to, no two in one patch of this size."""
        ours, bias = self._evaluator.ours, self._weights.shortlist_caution
        across = LAST_Y // rows
        guesses = vec[float]([0.0] * (LAST_X * across))
        squares = vec[i64]([NOWHERE] * (LAST_X * across))
        holdings = ours.holdings(holder.ma, ours.turns)
        for rank in range(paths.count):
            square = paths.reached[rank]
            to_go, chance = steps_to_score(holder.side, square), paths.chance[square]
            guess = chance * (ours.recalled(holdings, square) - self._failure + bias)
            guess *= chance if chance < 1.0 else 1.0  # rolls also cost re-rolls
            patch = to_go // columns * across + (y_of(square) - 1) // rows
            if to_go > 0 and guess > guesses[patch]:
                guess *= 1.0 - escorts.guess_danger(holder, square)
                if guess > guesses[patch]:
                    guesses[patch], squares[patch] = guess, square
        ranked: list[tuple[float, int]] = []
        for patch in range(len(squares)):
            if squares[patch] != NOWHERE:
                ranked.append((-guesses[patch], int(squares[patch])))
        return [square for _, square in sorted(ranked)[:length]]

    def _judge(self, escorts: Escorts, plan: BallPlan, handler: Player, odds: Odds) -> None:
        """Give the plan its escorts and its value, unless it cannot beat the best so far."""
        holder, play, chance, failure = plan.holder, plan.play, total(odds), self._failure
        assert holder is not None
        weights, ours = self._weights, self._evaluator.ours
        at_best = ours.holding(holder.ma, plan.square, ours.turns)
        if chance * (at_best - failure) <= self._to_beat() - failure:
            return
        if play is not None and play.player != holder.id and play.square == plan.square:
            return
        cost = self._reroll_price * (odds[1] + (1.0 - chance if odds[1] > 0.0 else 0.0))
        cost += weights.worse_hands * max(0.0, ratings.handling(handler) - ratings.handling(holder))
        if chance >= weights.reliable:
            cost += escorts.assign(plan, handler)
        plan.act_out(self._board)
        evaluation = self._evaluator.evaluate(self._board, False)
        restore(self._board, self._state)
        if evaluation.danger == 0.0 and not self._memory.threatened:
            cost -= self._tools.params.escorts.cost * float(len(plan.escorts))
            plan.escorts = []
        plan.chance, plan.cost = chance, cost
        plan.value = failure + chance * (evaluation.value - failure) - cost
        if play is not None:
            play.chance, play.risk, play.gain = chance, 1.0 - chance, plan.value - self._now
        self._plans.append(plan)
        if plan.value > self._best.value:
            self._best = plan
