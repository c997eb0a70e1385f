"""Law 10: kicks from the penalty mark, each played out between the taker and the keeper."""

from typing import Final

from mypy_extensions import i64

from tourney.football.laws import open_play, restarts
from tourney.football.laws.situation import Situation
from tourney.football.laws.team import Team
from tourney.football.physics.body import Body
from tourney.football.physics.tally import Tally
from tourney.football.state.pitch import HALF_LENGTH, PENALTY_X
from tourney.football.state.view import OPEN_PLAY, PENALTY, SHOOT_OUT

ROUNDS: Final = 5
LAST_ROUND: Final = 50  # two sides that never miss, or never score, then toss a coin
KICK_STEPS: Final = 30  # after which a kick has spent itself


def play(match: Situation) -> None:
    """Five kicks each, then sudden death. Nothing here counts in anyone's tally."""
    match.period = SHOOT_OUT
    match.fouler = None  # the final whistle ends an advantage
    match.report("shoot_out")
    everyone = match.bodies
    tallies = [body.tally for body in everyone]
    for body in everyone:
        body.tally = Tally()
    first = match.home if match.rng.below(2) == 0 else match.away
    _take_turns(match, first, match.against(first.side))
    match.bodies = everyone
    for body, tally in zip(everyone, tallies, strict=True):
        body.tally = tally


def _take_turns(match: Situation, first: Team, second: Team) -> None:
    size = min(len(first.bodies), len(second.bodies))  # the larger side reduces to equate
    for done in range(LAST_ROUND):
        left = max(0, ROUNDS - done - 1)  # for each side, after this round
        _kick(match, first, _takers(first)[done % size])
        if _decided(first, left, second, left + 1):
            return
        _kick(match, second, _takers(second)[done % size])
        if _decided(first, left, second, left):
            return
    (first if match.rng.below(2) == 0 else second).shoot_out_goals += 1


def _takers(team: Team) -> list[Body]:
    return sorted(team.bodies, key=lambda body: -body.profile.shooting)


def _decided(first: Team, first_left: i64, second: Team, second_left: i64) -> bool:
    lead = first.shoot_out_goals - second.shoot_out_goals
    return lead > second_left or -lead > first_left


def _kick(match: Situation, team: Team, taker: Body) -> None:
    keeper = match.against(team.side).bodies[0]
    match.bodies = match.home.bodies + match.away.bodies
    for body in match.bodies:
        body.place(-body.turn, 1.5 * float(body.index - 5) * body.turn)
    match.award(PENALTY, team, PENALTY_X * team.turn, 0.0)
    taker.place(match.ball.x, 0.0)
    keeper.place(HALF_LENGTH * team.turn, 0.0)
    restarts.take(match, taker)
    match.bodies = [keeper]
    before = team.shoot_out_goals
    for _ in range(KICK_STEPS):
        open_play.step(match)
        if match.restart != OPEN_PLAY or match.carrier is not None:
            break
    match.report("shoot_out_goal" if team.shoot_out_goals > before else "shoot_out_miss", taker)
