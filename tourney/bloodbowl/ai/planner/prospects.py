"""What having the ball is worth to one side, by where it is and how much time is left.

The shape of the curves was fitted to who scored next in v1.0's own matches.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai import talents
from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.ai.routes import ready
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import OVERTIME, State
from tourney.bloodbowl.state.pitch import MIDDLE_Y, SIZE, gap, steps_to_score, y_of
from tourney.bloodbowl.state.player import Player, Status

TOUCHDOWN: Final = 100.0

# By the turns that the receivers have: their share of `counter_attack`.
_TIME_TO_REPLY: Final = vec[float]([0.0, 0.04, 0.35, 0.65, 0.85, 1.0])
# In the second half, by the side's lead from -2 to +2: what its next touchdown is worth.
_URGENCY: Final = vec[float]([0.7, 1.1, 1.0, 0.7, 0.5])
# By quarters of his full speed that the carrier must keep up: what is left of the chance.
_IN_TIME: Final = vec[float]([1.0, 0.96, 0.86, 0.7, 0.5, 0.32, 0.2, 0.14, 0.1])
# By thirds of the squares that a pass must fly: the chance that it is accurate.
_ON_TARGET: Final = vec[float]([0.9, 0.75, 0.6, 0.35, 0.2])

_AT_THE_LINE: Final = 0.95  # the chance of scoring from next to the end zone
_HOME_STRAIGHT: Final = 0.5  # the share of his MA within which distance no longer matters
_LEAST: Final = 0.1  # the chance from anywhere, given time
_PER_RUSH: Final = 0.8  # what each Go For It leaves of the chance on the last turn
_LONG_SHOT: Final = 0.079  # what is left of it when running is too slow
_PATIENCE: Final = 1  # turns by which a drive can be expected to run the clock down
_CRAMPED: Final = 0.0034  # of the chance, times the square of his distance from the middle row

_WALL: Final = 0.45  # the most that defenders in the way take of the chance
_HALF_WALL: Final = 5.0  # how many of them take half of that
_PER_ROW_WIDE: Final = 0.13  # of a defender, for each row that he is too wide to cut the run off
_CHASER: Final = 0.3  # of a defender, for one who is behind the ball or far too wide
_TIED_UP: Final = 0.65  # of a defender, for one who is marked or on the ground
_SECOND_STRING: Final = 0.24  # how much the lesser of the run and the pass adds
_STAYS_OPEN: Final = 0.42  # the chance that a receiver survives the opponents' turn and runs in

_UNKNOWN: Final = vec[float]([0.0] * SIZE)


@final
class Prospects:
    def __init__(self, params: PlannerParameters) -> None:
        self._advance = params.advance
        self._counter_attack = params.counter_attack
        self._stall = params.stall
        self.side: i64 = 0
        self.turns: i64 = 0  # that the side has yet to begin
        self.now = 0.0  # points for a touchdown at once, less the reply that it leaves time for
        self._later = 0.0  # the same for one in due course

        self._defenders: list[_Defender] = []
        self._open = _UNKNOWN  # by square, once asked for: what the defenders leave of the chance
        self._outlet = 0.0  # the chance that the best receiver scores from an accurate pass
        self._outlet_reach: i64 = 0  # his MA

    def survey(self, state: State, side: i64) -> None:
        self.side = side
        self.turns = state.turns_left(side)
        lead = state.team(side).score - state.opponents(side).score
        ours, theirs = _urgency(state, lead), _urgency(state, -lead)
        replies = 0 if state.half == OVERTIME else state.turns_left(1 - side)
        self.now = self._later = ours * TOUCHDOWN - theirs * self._reply(replies)
        if self._stall and lead >= 0:
            self._later = ours * TOUCHDOWN - theirs * self._reply(replies - _PATIENCE)
        self._open = _UNKNOWN[:]
        self._defenders = [
            _Defender(state, other)
            for other in state.opponents(side).players
            if other.standing or other.status is Status.PRONE
        ]
        self._find_outlet(state)

    def holding(self, ma: i64, square: i64, turns: i64) -> float:
        """Points for a runner with this MA safely holding the ball, with `turns` to play."""
        if turns <= 0:
            return 0.0
        to_go = steps_to_score(self.side, square)
        far = float(to_go) - _HOME_STRAIGHT * float(ma)
        run = _AT_THE_LINE - self._advance * far if far > 0.0 else _AT_THE_LINE
        run = max(run, _LEAST) * self._openness(square)
        run *= max(_in_time(to_go - ma, ma, turns), _LONG_SHOT)
        band = max(0, to_go - ma - self._outlet_reach + 2) // 3
        thrown = self._outlet * _ON_TARGET[band] if band < len(_ON_TARGET) else 0.0
        best = max(run, thrown)
        return self._later * (best + _SECOND_STRING * (1.0 - best) * min(run, thrown))

    def ceiling(self) -> float:
        """No place for the ball is worth more."""
        return self._later if self.turns > 0 else 0.0

    def scores_on(self, square: i64) -> bool:
        return steps_to_score(self.side, square) == 0

    def _reply(self, turns: i64) -> float:
        return self._counter_attack * _TIME_TO_REPLY[max(0, min(turns, len(_TIME_TO_REPLY) - 1))]

    def _openness(self, square: i64) -> float:
        if self._open[square] == 0.0:
            to_go, y = steps_to_score(self.side, square), y_of(square)
            count = 0.0
            for defender in self._defenders:
                ahead = to_go - defender.depth
                if ahead >= -1:
                    wide = max(0, gap(y, defender.y) - ahead - 1)
                    count += defender.weight * max(_CHASER, 1.0 - _PER_ROW_WIDE * float(wide))
                elif -ahead <= defender.ma:
                    count += defender.weight * _CHASER
            outward = float(gap(y, MIDDLE_Y))
            room = 1.0 - _CRAMPED * outward * outward
            self._open[square] = room * (1.0 - _WALL * count / (count + _HALF_WALL))
        return self._open[square]

    def _find_outlet(self, state: State) -> None:
        self._outlet = 0.0
        for player in state.team(self.side).players:
            if player.can_catch() and player is not state.carrier:
                beyond = steps_to_score(self.side, player.square) - player.ma
                free = not state.zones_against(self.side, player.square)
                arriving = free and ready(state, player) and beyond <= player.ma
                if (beyond <= 1 or arriving) and not talents.unreliable(player):
                    chance = _STAYS_OPEN * hands(player) * (1.0 if free and beyond <= 0 else 0.75)
                    if chance > self._outlet:
                        self._outlet, self._outlet_reach = chance, player.ma


@final
class _Defender:
    def __init__(self, state: State, player: Player) -> None:
        self.depth = steps_to_score(1 - player.side, player.square)  # from his own end zone
        self.y = y_of(player.square)
        self.ma = player.ma
        free = player.standing and not state.zones_against(player.side, player.square)
        self.weight = 1.0 if free else _TIED_UP


def hands(player: Player) -> float:
    """The chance that he catches an accurate pass in the open."""
    chance = min(5.0, float(player.ag + 1)) / 6.0
    return chance * (2.0 - chance) if player.has(skills.CATCH) else chance


def _urgency(state: State, lead: i64) -> float:
    return 1.0 if state.half == 1 else _URGENCY[max(-2, min(2, lead)) + 2]


def _in_time(beyond: i64, ma: i64, turns: i64) -> float:
    """What the clock leaves of his chance, if he is `beyond` squares out of reach of the line."""
    if beyond <= 0:
        return 1.0
    if turns == 1:
        return _PER_RUSH if beyond == 1 else _PER_RUSH * _PER_RUSH if beyond == 2 else 0.0
    pace = ma * (turns - 1)
    quarters = 4 * beyond // pace
    if quarters >= len(_IN_TIME) - 1:
        return 0.0
    part = float(4 * beyond - quarters * pace) / float(pace)
    return _IN_TIME[quarters] + part * (_IN_TIME[quarters + 1] - _IN_TIME[quarters])
