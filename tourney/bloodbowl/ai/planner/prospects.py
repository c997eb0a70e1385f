"""What having the ball is worth to one side, by where it is and how much time is left."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.state.match import OVERTIME, State
from tourney.bloodbowl.state.pitch import LAST_X, MIDDLE_Y, gap, steps_to_score, y_of
from tourney.bloodbowl.state.player import Status

TOUCHDOWN: Final = 100.0

# By the number of opponents who are not behind the ball: what they leave of the chance to score.
_IN_THE_WAY: Final = vec[float]([1.0, 0.92, 0.86, 0.82, 0.79, 0.77, 0.75, 0.74, 0.73])
# By the turns that the receivers have: their share of `counter_attack`.
_TIME_TO_REPLY: Final = vec[float]([0.0, 0.04, 0.35, 0.65, 0.85, 1.0])
# By the distance from the middle row.
_ROOM: Final = vec[float]([1.0, 1.0, 0.995, 0.99, 0.98, 0.965, 0.94, 0.9, 0.9])
# In the second half, by the side's lead from -2 to +2: what its next touchdown is worth.
_URGENCY: Final = vec[float]([0.7, 1.1, 1.0, 0.7, 0.5])
# By quarters of his full speed that the carrier must keep up: what is left of the chance.
_IN_TIME: Final = vec[float]([1.0, 0.96, 0.86, 0.7, 0.5, 0.32, 0.2, 0.14, 0.1])

_AT_THE_LINE: Final = 0.96  # the chance of scoring from next to the end zone
_PER_RUSH: Final = 0.8  # what each Go For It leaves of it on the last turn
_LONG_SHOT: Final = 0.2  # the chance of scoring by passes when running is too slow
_PATIENCE: Final = 2  # turns by which a drive can be expected to run the clock down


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
        self._open = vec[float]([1.0] * LAST_X)  # by steps to score

    def survey(self, state: State, side: i64) -> None:
        self.side = side
        self.turns = state.turns_left(side)
        lead = state.team(side).score - state.opponents(side).score
        ours, theirs = _urgency(state, lead), _urgency(state, -lead)
        replies = 0 if state.half == OVERTIME else state.turns_left(1 - side)
        self.now = self._later = ours * TOUCHDOWN - theirs * self._reply(replies)
        if self._stall and lead >= 0:
            self._later = ours * TOUCHDOWN - theirs * self._reply(replies - _PATIENCE)
        self._count_defenders(state)

    def holding(self, ma: i64, square: i64, turns: i64) -> float:
        """Points for a runner with this MA safely holding the ball, with `turns` to play."""
        if turns <= 0:
            return 0.0
        to_go = steps_to_score(self.side, square)
        chance = (_AT_THE_LINE - self._advance * float(to_go)) * self._open[to_go]
        share = max(_in_time(to_go - ma, ma, turns), _LONG_SHOT)
        return self._later * chance * share * _ROOM[gap(y_of(square), MIDDLE_Y)]

    def scores_on(self, square: i64) -> bool:
        return steps_to_score(self.side, square) == 0

    def _reply(self, turns: i64) -> float:
        return self._counter_attack * _TIME_TO_REPLY[max(0, min(turns, len(_TIME_TO_REPLY) - 1))]

    def _count_defenders(self, state: State) -> None:
        by_column = vec[i64]([0] * (LAST_X + 1))
        for other in state.opponents(self.side).players:
            if other.standing or other.status is Status.PRONE:
                by_column[steps_to_score(self.side, other.square)] += 1
        count: i64 = by_column[0]
        for to_go in range(len(self._open)):
            count += by_column[to_go + 1]
            self._open[to_go] = _IN_THE_WAY[min(count, len(_IN_THE_WAY) - 1)]


def _urgency(state: State, lead: i64) -> float:
    return 1.0 if state.half == 1 else _URGENCY[max(-2, min(2, lead)) + 2]


def _in_time(beyond: i64, ma: i64, turns: i64) -> float:
    """What the clock leaves of his chance, if he is `beyond` squares out of reach of the line."""
    if beyond <= 0:
        return 1.0
    if turns == 1:
        return _PER_RUSH if beyond == 1 else _PER_RUSH * _PER_RUSH if beyond == 2 else 0.0
    quarters = 4.0 * float(beyond) / float(ma * (turns - 1))
    whole: i64 = int(quarters)
    if whole >= len(_IN_TIME) - 1:
        return 0.0
    return _IN_TIME[whole] + (quarters - float(whole)) * (_IN_TIME[whole + 1] - _IN_TIME[whole])
