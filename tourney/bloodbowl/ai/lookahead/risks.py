"""What a risky play puts at stake in the rest of the turn, and what a team re-roll saves."""

from tourney.bloodbowl.ai.lookahead.weights import LookaheadWeights
from tourney.bloodbowl.ai.planner.ball import reroll_price
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.routes import ready
from tourney.bloodbowl.odds.rolls import team_reroll_works
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.player import Player


def stranded(weights: LookaheadWeights, state: State, player: Player) -> float:
    """Points for the team-mates who would lose their action by his turnover.

    Until he has begun, the safe plays can still come first, so only marked players count.
    """
    points = 0.0
    for mate in state.team(player.side).players:
        if mate is not player and ready(state, mate):
            if state.actor is player:
                points += weights.per_waiting
            elif state.zones_against(mate.side, mate.square):
                points += weights.per_marked
    return points


def saved_by_reroll(tools: Toolkit, state: State, player: Player, loss: float) -> float:
    """Points that it would save, less its price, if he failed a roll at this `loss`."""
    if not state.can_reroll(player.side):
        return 0.0
    return max(0.0, team_reroll_works(player) * loss - reroll_price(tools, state, player.side))
