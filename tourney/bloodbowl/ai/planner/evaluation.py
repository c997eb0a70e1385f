"""What the ball is worth to us if the turn ends with the board as it is."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.ai.cages import is_corner
from tourney.bloodbowl.ai.planner.memory import PlannerMemory
from tourney.bloodbowl.ai.planner.scoring import Scoring
from tourney.bloodbowl.ai.planner.threats import Danger, Threat, ThreatSearch
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    NOWHERE,
    distance,
    on_pitch,
    steps_to_score,
    y_of,
)
from tourney.bloodbowl.state.player import Player, Status

_LANES: Final = 3  # a carrier can run to his left, straight on or to his right
_NO_THREATS: Final[list[Threat]] = []
_NO_SQUARES: Final[list[int]] = []


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Evaluation:
    """The value of a position, and what it depends on."""

    def __init__(self, value: float) -> None:
        self.value = value
        self.danger = 0.0  # the chance that the opponents get at our ball, or at the loose one
        self.threats = _NO_THREATS  # the worst two, if there is danger
        self.squares = _NO_SQUARES  # where one more player is likeliest to change the value


@final
class Runs:
    """A carrier's best run in each lane."""

    def __init__(self, stuck: float) -> None:
        self.worths = vec[float]([stuck] * _LANES)
        self.ends = vec[i64]([NOWHERE] * _LANES)

    def best(self) -> float:
        return max(self.worths[0], max(self.worths[1], self.worths[2]))

    def worst(self) -> float:
        return min(self.worths[0], min(self.worths[1], self.worths[2]))


def marked_escorts(state: State, carrier: Player, within: i64) -> list[Player]:
    """His team-mates within so many squares whom an opponent could block."""
    zones = state.opponents(carrier.side).zones
    return [
        mate
        for mate in state.team(carrier.side).players
        if mate.has_zone
        and zones[mate.square] > 0
        and mate is not carrier
        and distance(mate.square, carrier.square) <= within
    ]


@final
class Evaluator:
    """Values positions that could follow from `state`, in points for `side`.

    Each value allows for the opponents' best reply on the ball.
    """

    def __init__(self, tools: Toolkit, memory: PlannerMemory, state: State, side: i64) -> None:
        params = tools.params
        self.ours = Scoring(tools.prospects, state, side)
        self.theirs = Scoring(tools.prospects, state, 1 - side)
        self._weights = params.evaluation
        self._caution = params.caution
        self._knock_down = params.knock_down
        self._memory = memory
        self._search = ThreatSearch(tools)
        self._paths = tools.rough_paths

    def value(self, state: State) -> float:
        return self.evaluate(state, False).value

    def evaluate(self, state: State, with_squares: bool) -> Evaluation:
        carrier = state.carrier
        if carrier is None:
            return self._lying(state, with_squares) if on_pitch(state.ball) else Evaluation(0.0)
        if carrier.side == self.ours.side:
            return self._held_by_us(state, carrier, with_squares)
        return self._held_by_them(state, carrier, with_squares)

    def loose(self, state: State, square: i64, initiative: float) -> float:
        """Points for a ball that comes loose on `square`.

        `initiative` is 1 if we move next and -1 if they do. It is doubled where the side that
        moves next has had time to gather round the ball.
        """
        weights = self._weights
        share = 0.5 + initiative * weights.initiative
        for player in state.players:
            if player.has_zone and distance(player.square, square) <= weights.nearby:
                if player is not state.carrier:
                    ours = player.side == self.ours.side
                    share += weights.per_neighbour if ours else -weights.per_neighbour
        share = max(weights.least_share, min(1.0 - weights.least_share, share))
        won, lost = self._fetched(self.ours, square), self._fetched(self.theirs, square)
        return weights.scramble * (share * won - (1.0 - share) * lost)

    def runs(self, state: State, carrier: Player, scoring: Scoring, turns: i64) -> Runs:
        """The most that `carrier` can make of his next move, with `turns` to play after it."""
        self._search.runs(state, carrier, self._weights.rushes_within)
        weights, paths, zones = self._weights, self._paths, state.opponents(carrier.side).zones
        runs = Runs(weights.hemmed_in * scoring.holding(carrier.ma, carrier.square, turns + 1))
        worths, ends = runs.worths, runs.ends
        here = scoring.holding(carrier.ma, carrier.square, turns)
        ceiling = max(scoring.now, scoring.ceiling())
        behind = steps_to_score(carrier.side, carrier.square) + 1
        holdings = scoring.holdings(carrier.ma, turns)
        squares, chances = paths.squares, paths.chances
        side, row = carrier.side, y_of(carrier.square)
        lane_rows: i64 = weights.lane_rows
        ground_kept = weights.ground_kept
        ends_marked, ends_free = weights.ends_marked, weights.ends_free
        for route in range(paths.count - 1, -1, -1):
            square, chance = squares[route], chances[route]
            to_go, across = steps_to_score(side, square), y_of(square) - row
            lane = i64(across >= -lane_rows) + i64(across > lane_rows)
            if to_go <= behind and chance * ceiling > worths[lane]:
                worth = scoring.now
                if to_go > 0:
                    worth = scoring.recalled(holdings, square)
                    worth = min(worth, here + ground_kept * (worth - here))
                    worth *= ends_marked if zones[square] else ends_free
                if chance * worth > worths[lane]:
                    worths[lane], ends[lane] = chance * worth, square
        return runs

    def _held_by_us(self, state: State, carrier: Player, with_squares: bool) -> Evaluation:
        weights = self._weights
        worth = self.ours.holding(carrier.ma, carrier.square, self.ours.turns)
        if self.theirs.turns <= 0:
            return Evaluation(worth)
        exposed = self._sack_after_blocks(state, carrier)
        danger = self._search.sack(state, carrier, with_squares)
        chance = danger.chance + weights.escorts_blocked * max(0.0, exposed - danger.chance)
        chance *= min(1.0, weights.tries_long_odds + weights.tries_good_odds * chance)
        if chance > 0.0:
            for threat in danger.threats:
                worth *= 1.0 - weights.harried * threat.arrives
            sacked = self.loose(state, carrier.square, -1.0) - self._knock_down
            worth -= self._caution * chance * (worth - sacked)
        return self._endangered(state, worth, danger, chance, with_squares)

    def _sack_after_blocks(self, state: State, carrier: Player) -> float:
        """The chance of a sack if the opponents first knock down every escort whom they mark."""
        escorts = marked_escorts(state, carrier, self._weights.escort_distance)
        if not escorts:
            return 0.0
        for escort in escorts:
            state.set_status(escort, Status.PRONE)
        chance = self._search.sack(state, carrier, False).chance
        for escort in escorts:
            state.set_status(escort, Status.STANDING)
        return chance

    def _lying(self, state: State, with_squares: bool) -> Evaluation:
        weights = self._weights
        at_best = weights.scramble * self._fetched(self.ours, state.ball) * weights.scramble
        if self.theirs.turns <= 0:
            return Evaluation(at_best)
        danger = self._search.pick_up(state, self.ours.side, with_squares)
        contested = min(at_best, self.loose(state, state.ball, 2.0))
        lost = danger.chance * weights.runs_on * self._fetched(self.theirs, state.ball)
        worth = (1.0 - danger.chance) * contested - lost
        return self._endangered(state, worth, danger, danger.chance, with_squares)

    def _endangered(
        self, state: State, value: float, danger: Danger, chance: float, with_squares: bool
    ) -> Evaluation:
        """The evaluation of our ball or the loose one, which the opponents get with `chance`."""
        self._memory.threatened = danger.in_range > 0
        evaluation = Evaluation(value)
        evaluation.danger = chance
        if with_squares and chance > 0.0:
            squares = state.empty_around(state.ball)
            if state.carrier is not None:
                squares = [square for square in squares if is_corner(square, state.ball)]
            evaluation.threats = danger.threats[:2]
            for threat in evaluation.threats:
                squares += self._search.way_in(threat)[::2]
            evaluation.squares = squares
        return evaluation

    def _held_by_them(self, state: State, carrier: Player, with_squares: bool) -> Evaluation:
        """All three lanes count, so that closing one of several open ones is worth something."""
        if self.theirs.turns <= 0:
            return Evaluation(0.0)
        weights, side = self._weights, self.ours.side
        runs = self.runs(state, carrier, self.theirs, self.theirs.turns - 1)
        best, worst = runs.best(), runs.worst()
        middle = runs.worths[0] + runs.worths[1] + runs.worths[2] - best - worst
        evaluation = Evaluation(
            -(weights.best_lane * best + weights.middle_lane * middle + weights.worst_lane * worst)
        )
        if with_squares:
            level = steps_to_score(side, state.ball)
            around = state.empty_around(state.ball)
            squares = [square for square in around if steps_to_score(side, square) >= level]
            for end in runs.ends:
                if end != NOWHERE:
                    squares += self._paths.trail(end)[::2]
            evaluation.squares = squares
        return evaluation

    def _fetched(self, scoring: Scoring, square: i64) -> float:
        """Points for that side, if a typical player has picked the ball up on `square`."""
        return scoring.holding(self._weights.typical_ma, square, scoring.turns)
