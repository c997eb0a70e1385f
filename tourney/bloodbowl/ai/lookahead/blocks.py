"""What knocking down each opponent does to the end of the turn."""

from mypy_extensions import i64

from tourney.bloodbowl.ai.lookahead.endings import Endings, drop_ball
from tourney.bloodbowl.ai.lookahead.loose_ball import with_pick_up
from tourney.bloodbowl.ai.lookahead.sacks import open_the_cage
from tourney.bloodbowl.ai.lookahead.sequels import freed_assists
from tourney.bloodbowl.ai.lookahead.value import Value
from tourney.bloodbowl.ai.lookahead.weights import LookaheadWeights
from tourney.bloodbowl.ai.planner.analysis import Analysis
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.planner.victims import Victims, can_be_hit
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import adjacent
from tourney.bloodbowl.state.player import Player, Status


def weigh_victims(
    tools: Toolkit, weights: LookaheadWeights, value: Value, analysis: Analysis, endings: Endings
) -> Victims:
    """v1.0's points for knocking each opponent down, corrected by how the turn would then end."""
    state, victims = analysis.state, Victims(tools, analysis)
    targets = [
        other
        for other in state.opponents(state.active).players
        if other.standing and can_be_hit(state, other)
    ]
    before = endings.points() if targets else 0.0
    freed = freed_assists(tools.damage, state, tools.move_weights.turnover)
    for other in targets:
        if state.carrier is None and adjacent(other.square, state.ball):
            victims.opening[other.id] += weights.clears_ball * tools.params.blocks.ball_marker
        guess = victims.downed[other.id] - victims.opening[other.id]
        if other is state.carrier:
            gain = weights.sack * (_sacked(value, state, endings, other) - before)
            victims.sack += weights.trust_sack * (gain - victims.sack)
        else:
            endings.put(other, other.square, Status.PRONE)
            gain = endings.points() - before - tools.damage.grounding(other)
            endings.take_back(other)
            victims.downed[other.id] += weights.trust_blocks * (gain - guess)
            victims.downed[other.id] += weights.freed_assists * freed[other.id]
    open_the_cage(tools, weights.opens_cage, state, victims)
    return victims


def look_closely(
    victims: Victims, trust: float, state: State, endings: Endings, count: i64
) -> None:
    """Correct the points for so many of the best victims by the opponents' reply without each."""
    ranked = [
        (-victims.downed[other.id], int(other.id))
        for other in state.opponents(state.active).players
        if other.standing and other is not state.carrier and can_be_hit(state, other)
    ]
    for _, id in sorted(ranked)[:count]:
        other, before = state.players[id], endings.correction()
        endings.put(other, other.square, Status.PRONE)
        victims.downed[id] += trust * (endings.correction() - before)
        endings.take_back(other)


def _sacked(value: Value, state: State, endings: Endings, carrier: Player) -> float:
    """Points for his losing the ball, which a player who has yet to act may then pick up."""
    board = endings.board.copy()
    board.set_status(board.players[carrier.id], Status.PRONE)
    drop_ball(board, carrier.square)
    return with_pick_up(value, state, board)
