"""What the end of a turn is worth to the side that has played it, by v2.0's own networks.

The quick one reads the board. The close one also reads the opponents' best reply.
"""

from functools import cache
from typing import Final, final

from mypy_extensions import i64

from tourney.bloodbowl.ai.lookahead.features import Features, ended
from tourney.bloodbowl.ai.lookahead.memory import Stakes
from tourney.bloodbowl.ai.lookahead.weights import LookaheadWeights
from tourney.bloodbowl.ai.planner.scoring import TOUCHDOWN
from tourney.bloodbowl.evaluation.clock import Clock
from tourney.bloodbowl.evaluation.inputs import Inputs
from tourney.bloodbowl.state.match import NO_SIDE, State
from tourney.bloodbowl.state.player import Status
from tourney.game import game_folder
from tourney.network import Network

NETWORK: Final = game_folder("bloodbowl") / "ai" / "lookahead" / "network.json"
CLOSE_NETWORK: Final = NETWORK.with_name("close_network.json")

_USUAL_SWING: Final = 0.25  # of a win: what a touchdown means in an even first half
_KEY_FACTOR: Final = 8_191
_KEY_MODULUS: Final = 562_949_953_421_231  # a prime below 2**49, so no product overflows


@cache
def fitted() -> Network:
    return Network(NETWORK)


@cache
def fitted_closely() -> Network:
    return Network(CLOSE_NETWORK)


@final
class Reply:
    """What a look at the opponents' best reply adds to an ending, and the square that it uses."""

    def __init__(self, correction: float, square: i64) -> None:
        self.correction = correction  # as a share of a win
        self.square = square


@final
class Judge:
    """The networks, and what they need to read the boards of one match."""

    def __init__(self, network: Network, close_network: Network) -> None:
        self.network = network
        self.close_network = close_network
        self.replies: dict[int, Reply] = {}  # as `known`
        self.features = Features()
        self._occasion: list[float] = []
        self._known: dict[int, float] = {}

    def known(self, state: State, shared: Inputs) -> dict[int, float]:
        """The network's outputs for the boards of this turn, by `_key`. Most come up many times."""
        occasion = [float(state.active), float(state.home.rerolls), float(state.away.rerolls)]
        for index in range(shared.written):
            occasion.append(shared.values[index])
        if occasion != self._occasion:
            self._occasion, self._known, self.replies = occasion, {}, {}
        return self._known

    def stakes(self, state: State, weights: LookaheadWeights) -> Stakes:
        """What a touchdown means in this turn.

        Where it would change the expected result by less than `least_stake`, the match is all
        but decided and the network tells plays apart poorly. The score is then taken to be closer.
        """
        board, side, least = ended(state), state.active, weights.least_stake
        lead = state.team(side).score - state.opponents(side).score
        while True:
            swing = (self.result(board, lead + 1) - self.result(board, lead - 1)) / 2.0
            if swing >= least or lead == 0:
                swing = max(swing, least)
                urgency = 1.0 + weights.by_stakes * (swing / _USUAL_SWING - 1.0)
                return Stakes(lead, weights.scale * urgency * TOUCHDOWN / swing)
            lead += 1 if lead < 0 else -1

    def result(self, board: State, lead: i64) -> float:
        """The expected result, from 0 to 1, of the side whose turn has `ended` with this lead."""
        clock, side = Clock(board), board.active
        if clock.over or clock.mover == NO_SIDE:
            return 1.0 if lead > 0 else 0.0 if lead < 0 else 0.5
        shared = self.features.begin(board, clock, lead if clock.mover == side else -lead)
        chance = self.network.chance(self.features.complete(shared, board, clock))
        return chance if clock.mover == side else 1.0 - chance


@final
class Value:
    """Values the endings of the turn under way in `state`, after which the opponents move."""

    def __init__(self, judge: Judge, state: State, stakes: Stakes) -> None:
        board = ended(state)
        clock = Clock(board)
        self._judge = judge
        self._stakes = stakes
        self._clock = clock
        self._shared = judge.features.begin(board, clock, -stakes.lead)
        self._known = judge.known(state, self._shared)
        self._replies = judge.replies

    def points(self, board: State) -> float:
        """Points for a board that has `ended`. Only their differences mean anything."""
        key = _key(board)
        chance = self._known.get(key)
        if chance is None:
            inputs = self._judge.features.complete(self._shared, board, self._clock)
            chance = self._known[key] = self._judge.network.chance(inputs)
        return self._stakes.scale * (1.0 - chance)

    def correction(self, board: State) -> float:
        """What to add to its `points`, once the opponents' best reply is known. This is slow."""
        return self._stakes.scale * self.reply(board).correction

    def reply(self, board: State) -> Reply:
        key, judge = _key(board), self._judge
        if key not in self._replies:
            inputs = judge.features.complete(self._shared, board, self._clock)
            close = judge.features.with_reply(inputs, board, self._clock)
            correction = judge.network.chance(inputs) - judge.close_network.chance(close)
            self._replies[key] = Reply(correction, judge.features.replies.square)
        return self._replies[key]

    def touchdown(self, state: State) -> float:
        """Points for scoring in this turn."""
        board = ended(state)
        board.scorer = state.active
        return self._stakes.scale * self._judge.result(board, self._stakes.lead + 1)


def _key(board: State) -> int:
    """A hash of where the ball and the players are, and of how they stand."""
    key: i64 = 2 * board.ball + (0 if board.carrier is None else 1)
    for player in board.players:
        pose: i64 = 0 if player.has_zone else 1 if player.standing else 2
        pose += (1 if player.status is Status.STUNNED else 0) + (4 if player.rooted else 0)
        key = (key * _KEY_FACTOR + 8 * player.square + pose) % _KEY_MODULUS
    return key
