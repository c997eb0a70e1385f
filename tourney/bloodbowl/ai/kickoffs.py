"""The choices of a kick-off, once both teams are set up."""

from typing import Final

from mypy_extensions import i64

from tourney.bloodbowl.ai import ratings
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    MIDDLE_Y,
    STEPS,
    distance,
    forward,
    in_half,
    scrimmage_x,
    square_at,
)
from tourney.bloodbowl.state.player import NOBODY, Player
from tourney.bloodbowl.state.questions import Question

_SAFEST_DEPTH: Final = 6  # behind the receivers' line: the longest scatter stays in their half
_KICKER_DEPTH: Final = 9  # the same for the end line, if the scatter can be halved


def aim(state: State, side: i64, depth: i64 = _SAFEST_DEPTH) -> i64:
    """The square to kick at. `depth` is for a team without the Kick skill."""
    if state.team(side).fields(skills.KICK):
        depth = _KICKER_DEPTH
    return square_at(scrimmage_x(1 - side) + depth * forward(side), MIDDLE_Y)


def halves_kick(state: State, question: Question) -> bool:
    """Kick: take the shorter scatter if the longer is a touchback, or not as deep."""
    receivers = 1 - question.side
    if not in_half(receivers, state.ball):
        return True
    centre = square_at(scrimmage_x(receivers), MIDDLE_Y)
    return distance(question.square, centre) > distance(state.ball, centre)


def best_handler(state: State, options: list[int]) -> i64:
    """Who should get the ball, of the players among `options`."""
    best: i64 = options[0]
    most = -100.0
    for option in options:
        if option != NOBODY and state.players[option].can_catch():
            player = state.players[option]
            merit = ratings.handling(player) - float(
                state.zones_against(player.side, player.square)
            )
            if merit > most:
                best, most = option, merit
    return best


def missile(state: State, options: list[int]) -> i64:
    """One of `options` who stands ready to be thrown, or `NOBODY`."""
    for option in options:
        player = state.players[option]
        if player.can_catch() and player.has(skills.RIGHT_STUFF) and _by_a_thrower(state, player):
            return option
    return NOBODY


def quick_snap(state: State, options: list[int]) -> list[tuple[int, int]]:
    """Those who are free and near the ball step toward it."""
    placements: list[tuple[int, int]] = []
    taken: list[int] = []
    for option in options:
        player = state.players[option]
        if state.zones_against(player.side, player.square):
            continue
        best = player.square
        if distance(player.square, state.ball) <= player.ma and in_half(player.side, state.ball):
            for square in state.empty_around(player.square):
                nearer = distance(square, state.ball) < distance(best, state.ball)
                if nearer and square not in taken and not state.zones_against(player.side, square):
                    best = square
        if best != player.square:
            taken.append(best)
            placements.append((option, best))
    return placements


def _by_a_thrower(state: State, player: Player) -> bool:
    for step in STEPS:
        mate = state.board[player.square + step]
        if mate is not None and mate.side == player.side and mate.has(skills.THROW_TEAM_MATE):
            return True
    return False
