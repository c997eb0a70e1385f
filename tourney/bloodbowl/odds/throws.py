"""The chances of throwing a team-mate."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.odds.rolls import HOPELESS, Odds, attempt, both
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import SHORT, SIZE, STEPS, on_pitch, pass_range
from tourney.bloodbowl.state.player import Player

SCATTERS: Final = 3

# By how many columns he comes down from the target, -3 to +3, if no edge is in reach.
COLUMN_CHANCES: Final = vec[float]([ways / 512.0 for ways in (27, 54, 117, 116, 117, 54, 27)])

_NO_CHANCES: Final = vec[float]([0.0] * SIZE)


def release_odds(
    state: State, thrower: Player, origin: i64, target: i64, team_reroll: bool = False
) -> Odds:
    """The odds that the team-mate flies: no Always Hungry and no fumble. Activation is apart."""
    if pass_range(origin, target) > SHORT:
        return HOPELESS
    need = targets.release_need(targets.pass_modifier(state, thrower, origin, target) - 1)
    thrown = attempt(thrower, need, thrower.has(skills.PASS), team_reroll)
    if thrower.has(skills.ALWAYS_HUNGRY):
        return both(attempt(thrower, targets.MISHAP_NEED, False, team_reroll), thrown)
    return thrown


def landing_odds(state: State, mate: Player, square: i64, team_reroll: bool = False) -> Odds:
    """The odds that he lands on his feet if he comes down on `square`."""
    if state.blocked[square] and square != mate.square:
        return HOPELESS
    return attempt(mate, targets.landing_need(state, mate, square), False, team_reroll)


def scatter_chances(target: i64) -> vec[float]:
    """By square, the chance that three scatters from `target` end there.

    They stop as soon as they leave the pitch, so squares of the crowd have chances too.
    """
    chances = _NO_CHANCES[:]
    _scatter(chances, target, SCATTERS, 1.0)
    return chances


def upright_odds(state: State, mate: Player, target: i64, team_reroll: bool = False) -> Odds:
    """The odds that he lands on his feet, anywhere, once he is flying toward `target`."""
    chances = scatter_chances(target)
    kept = spent = 0.0
    for square in range(len(chances)):
        if chances[square] > 0.0:
            landing = landing_odds(state, mate, square, team_reroll)
            kept += chances[square] * landing[0]
            spent += chances[square] * landing[1]
    return kept, spent


def _scatter(chances: vec[float], square: i64, left: i64, chance: float) -> None:
    if left == 0 or not on_pitch(square):
        chances[square] += chance
    else:
        for step in STEPS:
            _scatter(chances, square + step, left - 1, chance / 8.0)
