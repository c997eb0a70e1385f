"""Neither end of the pitch is favoured."""

import pytest
from football_matches import AWAY, HOME
from football_scenes import make

from tourney.football.ai.versions import V10
from tourney.football.laws import open_play, restarts
from tourney.football.laws.situation import Situation
from tourney.football.laws.team import Team
from tourney.football.state.sheet import Rules
from tourney.football.state.view import KICK_OFF, OPEN_PLAY
from tourney.seeds import stream


def places_after(seconds, side, seed):
    """Where the players stand, as the team that kicked off from `side` sees them."""
    rules = Rules()
    ours = Team(side, HOME, make(V10, 1), rules)
    theirs = Team(1 - side, AWAY, make(V10, 2), rules)
    match = Situation(rules, *([ours, theirs] if side == 0 else [theirs, ours]), stream(seed))
    match.award(KICK_OFF, ours, 0.0, 0.0)
    while match.clock < seconds:
        (open_play.step if match.restart == OPEN_PLAY else restarts.restart)(match)
    return [(body.x * ours.turn, body.y * ours.turn) for body in ours.bodies + theirs.bodies]


@pytest.mark.parametrize("seed", range(2))
def test_changing_ends_turns_the_play_round_exactly(seed):
    assert places_after(400, 0, seed) == places_after(400, 1, seed)
