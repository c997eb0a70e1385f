"""Where one player more or less changes the opponents' play for the ball.

For each important square, it asks how much a player standing there would lower the opponents'
chances. For each player near the ball, it asks how much they would rise without him. Screens and
sideline traps come from this.
"""

from typing import Final

from mypy_extensions import i64

from tourney.bloodbowl.ai.cages import is_corner
from tourney.bloodbowl.ai.planner.evaluation import Evaluation, Evaluator
from tourney.bloodbowl.ai.planner.memory import KeySquares, PlannerMemory
from tourney.bloodbowl.ai.planner.moves import paths_for
from tourney.bloodbowl.ai.planner.place_weights import KeySquareWeights
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.routes import can_move
from tourney.bloodbowl.odds.paths import Paths
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import distance, on_pitch, steps_to_score
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.sheets import PlayerSheet

_STAND_IN: Final = PlayerSheet(0, "", "", 6, 3, 3, 8)  # for whoever might go to a square


def sack_cost(evaluator: Evaluator, board: State, evaluation: Evaluation) -> float:
    """What we would lose if our carrier dropped the ball, or 0 if we have none."""
    if board.carrier is None or board.carrier.side != board.active:
        return 0.0
    return evaluation.value - evaluator.loose(board, board.ball, -1.0)


def find_key_squares(
    tools: Toolkit,
    memory: PlannerMemory,
    evaluator: Evaluator,
    state: State,
    board: State,
    evaluation: Evaluation,
) -> KeySquares | None:
    """`board` shows the ball play made, and `evaluation` is of that board.

    This is slow, so the answer is remembered until the ball's value or its square changes.
    """
    weights, side, value = tools.params.key_squares, state.active, evaluation.value
    movers = [player for player in state.team(side).players if can_move(state, player)]
    walks = [paths_for(tools, state, player) for player in movers if player is not state.carrier]
    if not evaluation.squares:
        return None
    known, occasion = (
        memory.key_squares,
        (int(state.half), int(state.team(side).turn), int(board.ball)),
    )
    if (
        known is not None
        and known.occasion == occasion
        and abs(value - known.value) <= weights.stale
    ):
        return known

    found = memory.key_squares = KeySquares(occasion, value)
    corner = weights.corner * evaluation.danger * sack_cost(evaluator, board, evaluation)
    stand_in = board.enrol(side, _STAND_IN)
    for square in dict.fromkeys(evaluation.squares):
        if not board.blocked[square] and square != board.ball and _in_reach(weights, walks, square):
            board.place(stand_in, square)
            gain = weights.trust * (evaluator.value(board) - value)
            board.remove(stand_in, Status.RESERVE)
            found.gains.append(
                (square, max(gain, corner if is_corner(square, board.ball) else 0.0))
            )
    for player in movers:
        twin = board.players[player.id]
        if twin.has_zone and twin is not board.carrier and _matters(weights, board, twin):
            board.set_status(twin, Status.PRONE)
            loss = weights.trust * (value - evaluator.value(board))
            board.set_status(twin, Status.STANDING)
            least = corner if is_corner(twin.square, board.ball) else 0.0
            found.losses.append((player.id, max(loss, least)))
    return found


def _in_reach(weights: KeySquareWeights, walks: list[Paths], square: i64) -> bool:
    return any(paths.chance[square] > weights.least_path for paths in walks)


def _matters(weights: KeySquareWeights, board: State, player: Player) -> bool:
    """Whether he is placed to have any bearing on the opponents' play for the ball."""
    carrier, side = board.carrier, player.side
    if not on_pitch(board.ball):
        return False
    apart = distance(player.square, board.ball)
    if carrier is not None and carrier.side != side:
        ahead = steps_to_score(side, player.square) - steps_to_score(side, board.ball)
        return ahead >= -1 and apart <= carrier.ma + 1
    marking = board.zones_against(side, player.square) > 0
    return apart <= weights.near or (marking and apart <= weights.near_if_marking)
