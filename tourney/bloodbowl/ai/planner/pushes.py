"""Where v1.0 pushes a player, and whether it follows up."""

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.planner.evaluation import Evaluator
from tourney.bloodbowl.ai.planner.memory import PlannerMemory
from tourney.bloodbowl.ai.planner.play_weights import PushWeights
from tourney.bloodbowl.ai.planner.positioning import Positioning, receiver_threats
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.routes import ready
from tourney.bloodbowl.state.blocking import PUSHED_OVER, usual_effect
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    MIDDLE_Y,
    NOWHERE,
    distance,
    gap,
    on_pitch,
    steps_to_score,
    y_of,
)
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.questions import Action, Ask, Question


def push_values(
    tools: Toolkit, memory: PlannerMemory, state: State, question: Question
) -> list[float]:
    """Points for each option of a push, or of a Side Step."""
    stepping = question.kind is Ask.SIDE_STEP
    pushed = state.players[question.player if stepping else question.other]
    blocker = state.players[question.other if stepping else question.player]
    falls = not stepping and goes_down(blocker, pushed, question)
    evaluator, board = Evaluator(tools, memory, state, question.side), state.copy()
    values: list[float] = []
    for square in question.options:
        worth = _for_the_blocker(tools.params.pushes, state, blocker, pushed, square, falls)
        worth *= -1.0 if pushed.side == question.side else 1.0
        if not state.blocked[square]:
            worth += _for_the_ball(evaluator, board, board.players[pushed.id], square, falls)
        values.append(worth)
    return values


def follow_up_gain(
    tools: Toolkit, memory: PlannerMemory, state: State, question: Question
) -> float:
    """How many points following up is better than staying."""
    weights, board = tools.params.pushes, state.copy()
    player, victim = board.players[question.player], board.players[question.other]
    if victim.square != NOWHERE and goes_down(player, victim, question):
        board.set_status(victim, Status.PRONE)
        if board.carrier is victim:
            return weights.per_zone_on_ball
    side, carrier = player.side, board.carrier
    evaluator = Evaluator(tools, memory, board, side)
    attacking = state.kicking != side if carrier is None else carrier.side == side
    threats = vec[float]([0.0] * len(board.players))
    if not attacking:
        threats = receiver_threats(tools, evaluator.theirs, board, board.ball)
    positioning = Positioning(tools, board, side, board.ball, attacking, threats, None)
    staying = _standing(weights, evaluator, positioning, board, player)
    board.move(player, question.square)
    return _standing(weights, evaluator, positioning, board, player) - staying


def _standing(
    weights: PushWeights,
    evaluator: Evaluator,
    positioning: Positioning,
    board: State,
    player: Player,
) -> float:
    """Points for the blocker's ending his block where he is on `board`."""
    worth = positioning.value(board, player, player.square, None)
    runs_on = board.action is Action.BLITZ and player.moves_left() > 0
    if runs_on and not board.zones_against(player.side, player.square):
        worth += weights.free_to_run
    return worth + evaluator.value(board)


def _for_the_blocker(
    weights: PushWeights, state: State, blocker: Player, pushed: Player, square: i64, falls: bool
) -> float:
    if not on_pitch(square):
        return weights.crowd
    outward = gap(y_of(square), MIDDLE_Y)
    worth = weights.outward * float(outward) + (
        weights.sideline if outward == MIDDLE_Y - 1 else 0.0
    )
    worth += weights.from_ball * float(min(weights.far_from_ball, distance(square, state.ball)))
    worth -= weights.onto_ball if square == state.loose_ball() else 0.0
    for mate in state.markers(1 - blocker.side, square):
        if mate is not blocker and not falls and mate is not state.carrier:
            worth += weights.another_block if ready(state, mate) else -weights.still_a_threat
    if state.carrier is pushed and falls:
        zones = state.team(blocker.side).zones[square] - state.team(pushed.side).zones[square]
        worth += weights.per_zone_on_ball * float(zones)
    return worth


def _for_the_ball(
    evaluator: Evaluator, board: State, pushed: Player, square: i64, falls: bool
) -> float:
    if board.carrier is pushed:
        if falls:
            return evaluator.loose(board, square, 1.0)
        if steps_to_score(pushed.side, square) == 0:
            ours = pushed.side == evaluator.ours.side
            return evaluator.ours.now if ours else -evaluator.theirs.now
    origin, status = pushed.square, pushed.status
    board.place(pushed, square, Status.PRONE if falls else status)
    worth = evaluator.value(board)
    board.place(pushed, origin, status)
    return worth


def goes_down(blocker: Player, pushed: Player, question: Question) -> bool:
    """Whether the block will also knock down the player who is pushed."""
    if distance(blocker.square, pushed.square) > 1 and question.kind is Ask.PUSH:
        return False  # he is further down a chain
    return usual_effect(question.dice[0], blocker, pushed, False) == PUSHED_OVER
