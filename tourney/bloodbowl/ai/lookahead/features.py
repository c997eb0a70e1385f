"""The end of a turn as the inputs of v2.0's network, seen from the side that moves next."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.blind_spots import BlindSpots
from tourney.bloodbowl.ai.chains import Chains
from tourney.bloodbowl.ai.damage import Damage
from tourney.bloodbowl.ai.lookahead import ball_features, players, replies, setting
from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.routes import Routes
from tourney.bloodbowl.evaluation.clock import Clock
from tourney.bloodbowl.evaluation.inputs import Inputs
from tourney.bloodbowl.state.grids import copy_of_floats
from tourney.bloodbowl.state.match import Phase, State
from tourney.bloodbowl.state.pitch import HOME, on_pitch
from tourney.bloodbowl.state.player import Status

# The ball is the mover's, the other side's or loose, and each case has inputs of its own.
_TO_RUN: Final = ball_features.TO_RUN + 2 * players.PLACES
_TO_GUARD: Final = ball_features.TO_GUARD + 2 * players.PLACES
_LOOSE: Final = ball_features.LOOSE + 2 * players.PLACES
COUNT: Final = setting.COUNT + 2 * players.FIGHTS + players.BLITZ + _TO_RUN + _TO_GUARD + _LOOSE
COUNT_WITH_REPLY: Final = COUNT + replies.COUNT

_FITTED_WITH: Final = PlannerParameters()  # a coach's own parameters must not change the features


def ended(state: State) -> State:
    """A copy in which the turn is over, with everyone where he is."""
    board = state.copy()
    board.phase = Phase.END_OF_TURN
    for player in board.team(board.active).players:
        player.moved = player.spent = 0
        player.acted = True
        if player.waking and player.status is Status.STUNNED:
            board.set_status(player, Status.PRONE)
    return board


@final
class Features:
    """Use one for one pair of teams only."""

    def __init__(self) -> None:
        blind_spots = BlindSpots(_FITTED_WITH)
        routes, damage = Routes(blind_spots), Damage(_FITTED_WITH, blind_spots)
        tools = Toolkit(_FITTED_WITH, routes, Chains(routes, blind_spots), damage)
        self.replies = replies.Replies(tools)
        self._damage = damage
        self._fights = players.Fights(damage)
        self._ball = ball_features.BallFeatures(tools)

    def begin(self, board: State, clock: Clock, lead: i64) -> Inputs:
        """The features that all endings of one turn share, if the mover leads by `lead`."""
        self._damage.refresh(board, HOME)
        inputs = Inputs(COUNT)
        setting.describe(inputs, board, clock, lead)
        return inputs

    def complete(self, shared: Inputs, board: State, clock: Clock) -> vec[float]:
        """All the features of a board that has `ended`."""
        if not clock.in_drive or not on_pitch(board.ball):
            return shared.values
        inputs, mover, carrier = shared.copy(), clock.mover, board.carrier
        self._fights.describe(inputs, board, mover)
        self._fights.describe(inputs, board, 1 - mover)
        self._fights.blitz(inputs, board, mover)
        if carrier is None:
            inputs.skip(_TO_RUN + _TO_GUARD)
            self._ball.loose(inputs, board, clock)
        elif carrier.side == mover:
            self._ball.to_run(inputs, board, clock, carrier)
        else:
            inputs.skip(_TO_RUN)
            self._ball.to_guard(inputs, board, clock, carrier)
        players.places(inputs, board, mover)
        players.places(inputs, board, 1 - mover)
        return inputs.values

    def with_reply(self, values: vec[float], board: State, clock: Clock) -> vec[float]:
        """The `complete` features, and after them those of the opponents' best reply."""
        inputs = Inputs(replies.COUNT)
        if clock.in_drive and on_pitch(board.ball):
            self.replies.describe(inputs, board, clock.mover)
        return extend(copy_of_floats(values), inputs.values)
