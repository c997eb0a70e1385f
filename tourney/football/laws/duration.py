"""Law 7: the halves, added time and extra time. The clock never stops, so no match can stall."""

from typing import Final

from mypy_extensions import i64

from tourney.football.laws import fouls, open_play, players, restarts, shoot_out
from tourney.football.laws.situation import Situation
from tourney.football.laws.team import Team
from tourney.football.state.pitch import goal_distance
from tourney.football.state.view import KICK_OFF, OPEN_PLAY, PENALTY

ALLOWANCE: Final = 0.7  # share of the time lost to goals, penalties, cards and changes added on
ATTACK_RANGE: Final = 30.0  # m from goal within which the referee lets an attack finish
ATTACK_SECONDS: Final = 15.0  # for at most this long
INTERVAL_SECONDS: Final = 900.0


def play_match(match: Situation) -> None:
    """From the toss to the last kick."""
    rules = match.rules
    players.check_numbers(match, match.home)
    players.check_numbers(match, match.away)
    half = rules.half_minutes * 60.0
    _play_halves(match, 1, 0.0, half)
    if rules.extra_time and _level(match):
        _play_halves(match, 3, 2.0 * half, rules.extra_half_minutes * 60.0)
    for body in match.bodies:
        match.sign_off(body)
    if rules.shoot_out and _level(match):
        shoot_out.play(match)
    match.report("full_time")


def _level(match: Situation) -> bool:
    return match.home.goals == match.away.goals


def _play_halves(match: Situation, period: i64, start: float, half: float) -> None:
    first = match.home if match.rng.below(2) == 0 else match.away
    match.full_time = start + 2.0 * half
    _play_period(match, period, first, start, start + half)
    if period == 1:
        for body in match.bodies:
            body.breathe(INTERVAL_SECONDS)
    _play_period(match, period + 1, match.against(first.side), start + half, match.full_time)


def _play_period(match: Situation, period: i64, kicking: Team, start: float, end: float) -> None:
    if match.abandoned:
        return
    match.period = period
    match.played += match.clock - start
    match.clock = match.last_asked = start
    match.time_lost = 0.0
    match.fouler = None
    match.award(KICK_OFF, kicking, 0.0, 0.0)
    restarts.restart(match, False)
    allowance = ALLOWANCE if match.rules.added_time else 0.0
    while not match.abandoned:
        over = match.clock - end - allowance * match.time_lost
        if over >= 0.0 and _may_blow(match, over):
            break
        if match.restart == OPEN_PLAY:
            open_play.step(match)
        else:
            restarts.restart(match)
    fouls.show_cards(match)
    match.report("period_end")


def _may_blow(match: Situation, over: float) -> bool:
    """Time is extended for a penalty, and briefly for an attack or a restart just taken."""
    if match.restart != OPEN_PLAY:
        return match.restart != PENALTY
    if match.straight_from != OPEN_PLAY and match.since_touch < ATTACK_SECONDS:
        return False
    attacking = goal_distance(match.ball.x * match.owner.turn, match.ball.y) < ATTACK_RANGE
    return over >= ATTACK_SECONDS or not attacking
