"""What the ball is worth to us if the turn ends with the board as it is."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.blows import Blows
from tourney.bloodbowl.ai.cages import is_corner
from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.ai.planner.prospects import Prospects
from tourney.bloodbowl.ai.planner.raids import RUSH, SPARE_REROLL, Raider, Raids
from tourney.bloodbowl.ai.planner.sweep import MOST_ZONES, Sweep
from tourney.bloodbowl.odds.rolls import d6
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    LAST_X,
    NOWHERE,
    distance,
    forward,
    on_pitch,
    steps_to_score,
    x_of,
    y_of,
)
from tourney.bloodbowl.state.player import Player, Status

TO_MOVE: Final = 0.15  # what being the side that moves next adds to its share of a loose ball

_TYPICAL_MA: Final = 6
_SCRAMBLE: Final = 0.85  # what a loose ball leaves of the prospects of whoever gets it
_RUNS_ON: Final = 1.3  # what running on after a pick-up adds to them
_PER_NEIGHBOUR: Final = 0.064  # the share of a loose ball that each nearby player wins his side
_NEARBY: Final = 2  # squares
_KNOCKED_AWAY: Final = 0.45  # the chance that escorts in contact are blocked out of the way
_LONG_ODDS: Final = 0.3  # how often opponents try a sack that has almost no chance
_BOLDER: Final = 1.1  # how fast that rises with its chance
_GROUND_KEPT: Final = 0.7  # the share of what a run gains that the runner can hope to keep
_HARRIED: Final = 0.015  # the share of our prospects that each raider who can get there takes
_MARKED: Final = 0.66  # what ending in our tackle zone leaves of their carrier's prospects
_UNMARKED: Final = 0.92
_HEMMED_IN: Final = 0.46  # the same if he has nowhere to go
_LANE_WEIGHTS: Final = vec[float]([0.6, 0.25, 0.15])  # his best lane first
_LANE_WIDTH: Final = 3  # rows: the middle lane is his own row and those beside it


@final
class Study:
    def __init__(
        self, value: float, danger: float, raiders: list[Raider], squares: list[int]
    ) -> None:
        self.value = value
        self.danger = danger
        self.raiders = raiders  # the most dangerous
        self.squares = squares  # where one more player is likeliest to change the value


@final
class Outlook:
    """Each value is in points for our side, after the opponents' best reply on the ball."""

    def __init__(self, params: PlannerParameters, blows: Blows) -> None:
        self.ours = Prospects(params)
        self.theirs = Prospects(params)
        self.raids = Raids(blows)
        self.danger = 0.0  # after `value`: the chance that they get at our ball, or the loose one
        self._blows = blows
        self._caution = params.caution
        self._sweep = Sweep()
        self._lane_worth = vec[float]([0.0] * 3)
        self._lane_end = vec[i64]([0] * 3)

    def survey(self, state: State, side: i64) -> None:
        """Call this at every question."""
        self.ours.survey(state, side)
        self.theirs.survey(state, 1 - side)

    def study(self, state: State) -> Study:
        """The value, and what it hangs on."""
        value = self.value(state)
        raiders = self.raids.raiders[:2] if self.danger else []
        return Study(value, self.danger, raiders, self._key_squares(state))

    def value(self, state: State) -> float:
        carrier = state.carrier
        self.danger = 0.0
        if carrier is None:
            return self._lying(state) if on_pitch(state.ball) else 0.0
        if carrier.side == self.ours.side:
            return self._held(state, carrier)
        return -self._conceded(state, carrier)

    def loose(self, state: State, square: i64, edge: float) -> float:
        """A ball that comes loose on `square`. `edge` is added to our share of it."""
        share = 0.5 + edge
        for player in state.players:
            if player.has_zone and player is not state.carrier:
                if distance(player.square, square) <= _NEARBY:
                    share += _PER_NEIGHBOUR if player.side == self.ours.side else -_PER_NEIGHBOUR
        share = max(0.1, min(0.9, share))
        return _SCRAMBLE * (share * self._ours_at(square) - (1.0 - share) * self._theirs_at(square))

    def best_run(self, state: State, carrier: Player, prospects: Prospects, turns: i64) -> float:
        """The most that `carrier` can make of his next move, with `turns` to play after it."""
        self._run(state, carrier)
        sweep, zones = self._sweep, state.opponents(carrier.side).zones
        worths, ends = self._lane_worth, self._lane_end
        stuck = _HEMMED_IN * prospects.holding(carrier.ma, carrier.square, turns + 1)
        for lane in range(len(worths)):
            worths[lane], ends[lane] = stuck, NOWHERE
        here = prospects.holding(carrier.ma, carrier.square, turns)
        ceiling = max(prospects.now, prospects.ceiling())
        behind = steps_to_score(carrier.side, carrier.square) + 1
        for entry in range(sweep.count - 1, -1, -1):
            square, chance = sweep.squares[entry], sweep.labels[entry]
            to_go = steps_to_score(carrier.side, square)
            if to_go > behind:
                continue
            across = y_of(square) - y_of(carrier.square)
            lane = 0 if across < -(_LANE_WIDTH // 2) else 2 if across > _LANE_WIDTH // 2 else 1
            if chance * ceiling > worths[lane]:
                worth = prospects.now
                if to_go > 0:
                    worth = prospects.holding(carrier.ma, square, turns)
                    worth = min(worth, here + _GROUND_KEPT * (worth - here))
                    worth *= _MARKED if zones[square] else _UNMARKED
                if chance * worth > worths[lane]:
                    worths[lane], ends[lane] = chance * worth, square
        return max(worths[0], max(worths[1], worths[2]))

    def _key_squares(self, state: State) -> list[int]:
        carrier, side = state.carrier, self.ours.side
        if not on_pitch(state.ball) or self.theirs.turns <= 0:
            return []
        squares = state.empty_around(state.ball)
        if carrier is not None and carrier.side != side:
            level = steps_to_score(side, state.ball)
            squares = [square for square in squares if steps_to_score(side, square) >= level]
            for lane in range(len(self._lane_end)):
                if self._lane_end[lane] != NOWHERE:
                    squares += self._sweep.trail(self._lane_end[lane])[::2]
            return squares
        if self.danger == 0.0:
            return []
        if carrier is not None:
            squares = [square for square in squares if is_corner(square, state.ball)]
        for raider in self.raids.raiders[:2]:
            squares += self.raids.way_in(raider)[::2]
        return squares

    def _held(self, state: State, carrier: Player) -> float:
        worth = self.ours.holding(carrier.ma, carrier.square, self.ours.turns)
        if self.theirs.turns <= 0:
            return worth
        escorts = _in_contact(state, carrier)
        exposed = 0.0
        if escorts:
            for escort in escorts:
                state.set_status(escort, Status.PRONE)
            exposed = self.raids.sack_chance(state, carrier)
            for escort in escorts:
                state.set_status(escort, Status.STANDING)
        danger = self.raids.sack_chance(state, carrier)
        danger += _KNOCKED_AWAY * max(0.0, exposed - danger)
        self.danger = danger * min(1.0, _LONG_ODDS + _BOLDER * danger)
        if self.danger == 0.0:
            return worth
        for raider in self.raids.raiders:
            worth *= 1.0 - _HARRIED * raider.arrives
        sacked = self.loose(state, carrier.square, -TO_MOVE) - self._blows.knock_down
        return worth - self._caution * self.danger * (worth - sacked)

    def _lying(self, state: State) -> float:
        ours = _SCRAMBLE * self._ours_at(state.ball)
        if self.theirs.turns <= 0:
            return ours * _SCRAMBLE
        self.danger = self.raids.pick_up_chance(state, self.ours.side)
        contested = min(ours * _SCRAMBLE, self.loose(state, state.ball, 2.0 * TO_MOVE))
        return (1.0 - self.danger) * contested - self.danger * _RUNS_ON * self._theirs_at(
            state.ball
        )

    def _conceded(self, state: State, carrier: Player) -> float:
        """Their prospects over three lanes, so that closing one of several counts for something."""
        if self.theirs.turns <= 0:
            return 0.0
        best = self.best_run(state, carrier, self.theirs, self.theirs.turns - 1)
        worths = self._lane_worth
        worst = min(worths[0], min(worths[1], worths[2]))
        middle = worths[0] + worths[1] + worths[2] - best - worst
        return _LANE_WEIGHTS[0] * best + _LANE_WEIGHTS[1] * middle + _LANE_WEIGHTS[2] * worst

    def _run(self, state: State, carrier: Player) -> None:
        sweep = self._sweep
        again = SPARE_REROLL if state.team(carrier.side).rerolls > 0 else 0.0
        for zones in range(MOST_ZONES + 1):
            chance = d6(
                targets.agility_need(carrier.ag, 1 if carrier.has(skills.STUNTY) else 1 - zones)
            )
            sweep.dodges[zones] = chance + (1.0 - chance) * chance * (
                1.0 if carrier.has(skills.DODGE) else again
            )
        sweep.begin(state.blocked, state.opponents(carrier.side).zones, False)
        sweep.seed(carrier.square, 1.0)
        back = x_of(carrier.square) - forward(carrier.side)
        least_x, most_x = (back, LAST_X - 1) if forward(carrier.side) > 0 else (2, back)
        rushes = (
            carrier.sprints()
            if steps_to_score(carrier.side, carrier.square) <= carrier.ma + 3
            else 0
        )
        for steps in range(carrier.ma + rushes):
            sweep.step(1.0 if steps < carrier.ma else RUSH, least_x, most_x)

    def _ours_at(self, square: i64) -> float:
        return self.ours.holding(_TYPICAL_MA, square, self.ours.turns)

    def _theirs_at(self, square: i64) -> float:
        return self.theirs.holding(_TYPICAL_MA, square, self.theirs.turns)


def _in_contact(state: State, carrier: Player) -> list[Player]:
    """His escorts whom an opponent can block without using the blitz."""
    zones = state.opponents(carrier.side).zones
    return [
        mate
        for mate in state.team(carrier.side).players
        if mate.has_zone
        and mate is not carrier
        and zones[mate.square] > 0
        and distance(mate.square, carrier.square) <= 2
    ]
