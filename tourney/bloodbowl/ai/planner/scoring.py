"""What having the ball is worth to one side, by where it is and how much time is left.

The shape of the curves was fitted to who scored next in v1.0's own matches.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.ai import ratings
from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.ai.planner.value_weights import ClockWeights
from tourney.bloodbowl.ai.routes import ready
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.formation import TEAM_SIZE
from tourney.bloodbowl.state.grids import copy_of_floats
from tourney.bloodbowl.state.match import OVERTIME, State
from tourney.bloodbowl.state.pitch import HEIGHT, MIDDLE_Y, SIZE, WIDTH, gap, steps_to_score, y_of
from tourney.bloodbowl.state.player import Player, Status

TOUCHDOWN: Final = 100.0  # points: the unit of every other value

_PACE_STEPS: Final = 4  # the table of paces goes by quarters of a runner's MA
_PASS_STEP: Final = 3  # the table of passes goes by threes of squares
_UNKNOWN: Final = -1e9
_UNKNOWNS: Final = vec[float]([_UNKNOWN] * SIZE)
_FIELDS: Final = 3  # for each defender


@final
class Prospects:
    """The parameters that every `Scoring` reads, and tables that follow from them."""

    def __init__(self, params: PlannerParameters) -> None:
        weights, clock = params.scoring, params.clock
        self.weights = weights
        self.clock = clock
        self.advance = params.advance
        self.counter_attack = params.counter_attack
        self.patience: i64 = clock.patience if params.stall else 0
        self.by_pace = vec[float](
            [1.0, clock.pace_25, clock.pace_50, clock.pace_75, clock.pace_100, clock.pace_125,
             clock.pace_150, clock.pace_175, clock.pace_200]
        )  # fmt: skip
        self.by_pass_length = vec[float](
            [weights.pass_0, weights.pass_3, weights.pass_6, weights.pass_9, weights.pass_12]
        )
        self.by_replies = vec[float](
            [0.0, clock.reply_in_1, clock.reply_in_2, clock.reply_in_3, clock.reply_in_4, 1.0]
        )
        # How much a defender is in a runner's way, by the columns ahead and the rows aside
        self.in_the_way = vec[float]([weights.chaser] * (2 * WIDTH * HEIGHT))
        self.in_the_way[0] = 0.0  # stands for one who is too far behind to chase
        for ahead in range(-1, WIDTH):
            for aside in range(HEIGHT):
                share = 1.0 - weights.per_row_wide * float(max(0, aside - ahead - 1))
                self.in_the_way[(ahead + WIDTH) * HEIGHT + aside] = max(weights.chaser, share)


@final
@mypyc_attr(acyclic=True)
class Holdings:
    """The answers of `Scoring.holding` so far, for one MA and one number of turns."""

    def __init__(self, ma: i64, turns: i64) -> None:
        self.ma = ma
        self.turns = turns
        self.by_square = copy_of_floats(_UNKNOWNS)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Scoring:
    """One side's hopes of a touchdown, against the defence as it stood when this was made."""

    def __init__(self, prospects: Prospects, state: State, side: i64) -> None:
        self._prospects = prospects
        self._weights = prospects.weights

        self.side = side
        self.turns = state.turns_left(side)  # that the side has yet to begin
        lead = state.team(side).score - state.opponents(side).score
        replies = 0 if state.half == OVERTIME else state.turns_left(1 - side)
        delay = prospects.patience if lead >= 0 else 0
        self.now = _touchdown(prospects, state, lead, replies)  # points for scoring at once
        self._later = _touchdown(prospects, state, lead, replies - delay)  # and in due course

        self._defenders = vec[i64](capacity=_FIELDS * TEAM_SIZE)  # each one's depth, row and chase
        self._freedom = vec[float](capacity=TEAM_SIZE)  # what each of them counts for
        self._holdings: list[Holdings] = []
        self._receiver_scores = 0.0  # the best receiver's chance to score from an accurate pass
        self._receiver_ma: i64 = 0
        self._find_defenders(state)
        self._find_receiver(state)

    def holding(self, ma: i64, square: i64, turns: i64) -> float:
        """Points for a runner with this MA safely holding the ball, with `turns` to play."""
        if turns <= 0:
            return 0.0
        weights, prospects = self._weights, self._prospects
        to_go = steps_to_score(self.side, square)
        far = float(to_go) - weights.home_straight * float(ma)
        run = weights.at_the_line - prospects.advance * far if far > 0.0 else weights.at_the_line
        run = max(run, weights.least) * self._openness(to_go, y_of(square))
        run *= max(self._in_time(to_go - ma, ma, turns), weights.too_slow)
        length = (max(0, to_go - ma - self._receiver_ma) + _PASS_STEP - 1) // _PASS_STEP
        thrown = 0.0
        if length < len(prospects.by_pass_length):
            thrown = self._receiver_scores * prospects.by_pass_length[length]
        best = max(run, thrown)
        return self._later * (best + weights.second_way * (1.0 - best) * min(run, thrown))

    def holdings(self, ma: i64, turns: i64) -> Holdings:
        """For `recalled`."""
        for holdings in self._holdings:
            if holdings.ma == ma and holdings.turns == turns:
                return holdings
        self._holdings.append(Holdings(ma, turns))
        return self._holdings[-1]

    def recalled(self, holdings: Holdings, square: i64) -> float:
        """As `holding`, for a search that asks about the same squares again and again."""
        if holdings.by_square[square] == _UNKNOWN:
            holdings.by_square[square] = self.holding(holdings.ma, square, holdings.turns)
        return holdings.by_square[square]

    def ceiling(self) -> float:
        """No place for the ball is worth more than this."""
        return self._later if self.turns > 0 else 0.0

    def _in_time(self, beyond: i64, ma: i64, turns: i64) -> float:
        """What the clock leaves of his chance, if the end zone is `beyond` squares past his MA."""
        if beyond <= 0:
            return 1.0
        if turns == 1:
            rush = self._prospects.clock.per_go_for_it
            return rush if beyond == 1 else rush * rush if beyond == 2 else 0.0
        table, most = self._prospects.by_pace, ma * (turns - 1)
        below = _PACE_STEPS * beyond // most
        if below >= len(table) - 1:
            return 0.0
        part = float(_PACE_STEPS * beyond - below * most) / float(most)
        return table[below] + part * (table[below + 1] - table[below])

    def _openness(self, to_go: i64, y: i64) -> float:
        """What the defenders and the sideline leave of the chance to run in from there."""
        weights, shares = self._weights, self._prospects.in_the_way
        defenders, freedom = self._defenders, self._freedom
        in_the_way = 0.0
        for index in range(len(freedom)):
            at = _FIELDS * index
            ahead, aside = to_go - defenders[at], gap(y, defenders[at + 1])
            counts = i64(-ahead <= defenders[at + 2])
            in_the_way += freedom[index] * shares[counts * ((ahead + WIDTH) * HEIGHT + aside)]
        outward = float(gap(y, MIDDLE_Y))
        room = 1.0 - weights.cramped * outward * outward
        stopped = weights.wall * in_the_way / (in_the_way + weights.half_wall)
        return room * (1.0 - stopped)

    def _find_defenders(self, state: State) -> None:
        defenders, freedom, zones = self._defenders, self._freedom, state.team(self.side).zones
        for other in state.opponents(self.side).players:
            if other.standing or other.status is Status.PRONE:
                defenders = append(defenders, steps_to_score(self.side, other.square))
                defenders = append(defenders, y_of(other.square))
                defenders = append(defenders, max(1, other.ma))
                free = other.standing and not zones[other.square]
                freedom = append(freedom, 1.0 if free else self._weights.tied_up)
        self._defenders, self._freedom = defenders, freedom

    def _find_receiver(self, state: State) -> None:
        """Find the player most likely to score from a pass in the next turn."""
        weights = self._weights
        for player in state.team(self.side).players:
            if player.can_catch() and player is not state.carrier:
                beyond = steps_to_score(self.side, player.square) - player.ma
                free = not state.zones_against(self.side, player.square)
                in_range = beyond <= weights.receiver_rushes
                arriving = free and ready(state, player) and beyond <= player.ma
                if (in_range or arriving) and not ratings.unreliable(player):
                    chance = weights.receiver_stays_open * catch_chance(player)
                    chance *= 1.0 if free and beyond <= 0 else weights.receiver_hindered
                    if chance > self._receiver_scores:
                        self._receiver_scores, self._receiver_ma = chance, player.ma


def catch_chance(player: Player) -> float:
    """The chance that he catches an accurate pass in the open."""
    chance = min(5.0, float(player.ag + 1)) / 6.0
    return chance * (2.0 - chance) if player.has(skills.CATCH) else chance


def _touchdown(prospects: Prospects, state: State, lead: i64, replies: i64) -> float:
    """Points for a touchdown, less those for the `replies` turns that it leaves the opponents."""
    clock, shares = prospects.clock, prospects.by_replies
    reply = prospects.counter_attack * shares[max(0, min(replies, len(shares) - 1))]
    return _urgency(clock, state, lead) * TOUCHDOWN - _urgency(clock, state, -lead) * reply


def _urgency(clock: ClockWeights, state: State, lead: i64) -> float:
    """How much the next touchdown matters to a side with this lead."""
    if state.half == 1 or lead == 0:
        return 1.0
    if lead > 0:
        return clock.one_up if lead == 1 else clock.two_up
    return clock.one_down if lead == -1 else clock.two_down
