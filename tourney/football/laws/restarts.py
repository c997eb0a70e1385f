"""Laws 8 and 13 to 17: the dead time before a restart, who takes it, and the kick itself."""

from typing import Final

from tourney.errors import IllegalAnswer
from tourney.football.laws import fouls, players, positions, possession
from tourney.football.laws.briefing import ask_coaches
from tourney.football.laws.situation import Situation
from tourney.football.laws.team import Team
from tourney.football.physics.body import Body
from tourney.football.physics.kick import PLACED, THROWN
from tourney.football.state.lanes import nearest
from tourney.football.state.orders import ANYONE, NO_KICK, SHOT
from tourney.football.state.pitch import GOAL_HALF_WIDTH, in_their_box, length
from tourney.football.state.view import (
    CORNER,
    GOAL_KICK,
    KICK_OFF,
    PENALTY,
    RESTARTS,
    THROW_IN,
)

# Seconds that each restart takes, in the order of `RESTARTS`: the means of real matches (Metrica
# Sports and Wyscout), but for the penalty, which is an estimate.
DEAD_SECONDS: Final = [0.0, 57.0, 11.1, 21.5, 28.7, 25.7, 25.7, 70.0]
PENALTY_AIM: Final = 0.7 * GOAL_HALF_WIDTH  # for a taker who was told nothing


def restart(match: Situation, on_the_clock: bool = True) -> None:
    """Skip the dead time, and put the ball back into play."""
    seconds = DEAD_SECONDS[match.restart]
    lost = fouls.show_cards(match)
    if match.abandoned:
        return
    match.last_touch = None
    ask_coaches(match, True)
    lost += players.substitute(match, match.home) + players.substitute(match, match.away)
    if on_the_clock:
        match.clock += seconds + lost
        unusual = match.restart == KICK_OFF or match.restart == PENALTY
        match.time_lost += lost + seconds if unusual else lost
    taker = _taker(match, match.owner)
    positions.take_up(match, taker, seconds + lost)
    take(match, taker)


def take(match: Situation, taker: Body) -> None:
    """Everyone is in place: ask the coaches, and kick."""
    match.carrier = taker
    match.since_touch = 0.0
    if match.observer is not None:
        match.observer.cut(match)
    ask_coaches(match)
    _insist_on_a_kick(match, taker)
    _count(match, taker)
    match.report(RESTARTS[match.restart], taker)
    possession.kick(match, taker, THROWN if match.restart == THROW_IN else PLACED)


def _taker(match: Situation, team: Team) -> Body:
    index = team.orders.taker
    if index != ANYONE:
        chosen = team.at(index)
        if chosen is None:
            raise IllegalAnswer(team.side, f"there is nobody in slot {index} to take the restart")
        return chosen
    ball = match.ball
    if match.restart != THROW_IN and in_their_box(-ball.x * team.turn, ball.y):
        return team.bodies[0]
    if match.restart == PENALTY:
        return max(team.bodies, key=lambda body: body.profile.shooting)
    return min(team.bodies[1:], key=lambda body: length(body.x - ball.x, body.y - ball.y))


def _insist_on_a_kick(match: Situation, taker: Body) -> None:
    team = match.owner
    player = taker.as_ours
    if match.restart == PENALTY:
        if taker.order.kick != SHOT:
            team.orders.shoot(player, PENALTY_AIM if match.rng.below(2) else -PENALTY_AIM)
    elif taker.order.kick == NO_KICK or (match.restart == THROW_IN and taker.order.kick == SHOT):
        mate = nearest(team.view.us, player.x, player.y, player)
        team.orders.pass_to(player, mate.x, mate.y)


def _count(match: Situation, taker: Body) -> None:
    tally = taker.tally
    if match.restart == THROW_IN:
        tally.throw_ins += 1
    elif match.restart == GOAL_KICK:
        tally.goal_kicks += 1
    elif match.restart == CORNER:
        tally.corners += 1
    elif match.restart == PENALTY:
        tally.penalties += 1
    elif match.restart != KICK_OFF:
        tally.free_kicks += 1
