"""A whole match: the fans, the toss, halves and drives, overtime and the shoot-out."""

from typing import Final

from mypy_extensions import i64

from tourney.bloodbowl.rules.kickoff import kick_off
from tourney.bloodbowl.rules.kickoff_table import roll_weather, shift_turn_markers
from tourney.bloodbowl.rules.setup import ban_secret_weapons, clear_pitch, reserves, set_up
from tourney.bloodbowl.rules.table import YES_FIRST, Table
from tourney.bloodbowl.rules.turn import drive_over, play_turn
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import NO_SIDE, OVERTIME, State
from tourney.bloodbowl.state.pitch import AWAY, HOME
from tourney.bloodbowl.state.questions import YES, Ask
from tourney.bloodbowl.state.team import Team

_CHEF_DICE: Final = 3
_CHEF_NEED: Final = 4
_TURNS_WITHOUT_PLAYERS: Final = 2


def play_match(table: Table) -> None:
    state = table.state
    roll_weather(table)
    count_fans(table)
    first_kicker = _toss(table)
    play_half(table, 1, first_kicker)
    if table.conceded == NO_SIDE:
        play_half(table, 2, 1 - first_kicker)
    if state.options.overtime and _level(table):
        play_half(table, OVERTIME, _toss(table))
        if _level(table):
            shoot_out(table)
    ban_secret_weapons(table)
    if table.conceded != NO_SIDE:
        _award_match(table)
    table.announce("full_time", "Full time")


def _level(table: Table) -> bool:
    return table.conceded == NO_SIDE and table.state.home.score == table.state.away.score


def count_fans(table: Table) -> None:
    state = table.state
    home = table.two_d6() + state.home.sheet.fan_factor
    away = table.two_d6() + state.away.sheet.fan_factor
    table.announce("fame", "The fans arrive")
    for team, own, other in ((state.home, home, away), (state.away, away, home)):
        team.fame = 2 if own >= 2 * other else 1 if own > other else 0
        table.announce("fame", "{team} have FAME {word}", team.side, word=str(team.fame))


def _toss(table: Table) -> i64:
    """The side that kicks."""
    winner = table.roll(2) - 1
    table.announce("toss", "{team} win the toss", winner)
    return 1 - winner if table.pick(Ask.RECEIVE, winner, YES_FIRST) == YES else winner


def play_half(table: Table, half: i64, kicking: i64) -> None:
    state = table.state
    state.half = half
    state.kicking = kicking
    state.home.turn = state.away.turn = 0
    table.announce("half", ("First half", "Second half", "Overtime")[half - 1])
    if half != OVERTIME:
        restock_rerolls(table)
    while _time_left(state) and table.conceded == NO_SIDE:
        play_drive(table)
        if state.scorer != NO_SIDE:
            if half == OVERTIME:
                return
            state.kicking = state.scorer


def restock_rerolls(table: Table) -> None:
    state = table.state
    home = _chef(table, state.home)
    away = _chef(table, state.away)
    for team, gained, lost in ((state.home, home, away), (state.away, away, home)):
        stock = team.sheet.rerolls + team.sheet.inducements.extra_training
        team.rerolls = max(0, stock + gained - lost)
        team.leader_reroll = team.has(skills.LEADER)


def _chef(table: Table, team: Team) -> int:
    """The re-rolls that the team's Halfling Master Chef steals."""
    if not team.sheet.inducements.chef:
        return 0
    stolen = sum([table.d6() >= _CHEF_NEED for _ in range(_CHEF_DICE)])
    table.announce("chef", "Re-rolls won by {team}'s chef: {word}", team.side, word=str(stolen))
    return stolen


def _time_left(state: State) -> bool:
    return state.turns_left(HOME) > 0 or state.turns_left(AWAY) > 0


def play_drive(table: Table) -> None:
    state = table.state
    clear_pitch(table)
    side = 1 - state.kicking
    kickers = reserves(table, state.kicking)
    receivers = reserves(table, side)
    if not kickers or not receivers:
        _walk_over(table, state.kicking if kickers else side if receivers else NO_SIDE)
        return
    for team, available in ((state.kicking, kickers), (side, receivers)):
        set_up(table, team, available)
        if table.conceded != NO_SIDE:
            return
    kick_off(table)
    while _time_left(state) and not drive_over(table):
        if state.turns_left(side) > 0:
            play_turn(table, side)
        side = 1 - side


def _walk_over(table: Table, side: i64) -> None:
    """Only `side`, or neither, has a player to field."""
    state = table.state
    shift_turn_markers(state, _TURNS_WITHOUT_PLAYERS)
    table.announce("walk_over", "A team has nobody to field, and two turns pass")
    if side != NO_SIDE:
        state.team(side).score += 1
        state.scorer = side
        table.announce("touchdown", "{team} are awarded a touchdown.", side)


def shoot_out(table: Table) -> None:
    state = table.state
    while table.shoot_out[HOME] == table.shoot_out[AWAY]:
        for team in (state.home, state.away):
            total = table.d6() + team.rerolls_left()
            table.shoot_out[team.side] = total
            table.announce("shoot_out", "Shoot-out: {team} get {word}", team.side, word=str(total))


def _award_match(table: Table) -> None:
    """The side that did not concede wins, by one touchdown if it was not ahead."""
    winner = table.state.opponents(table.conceded)
    winner.score = max(winner.score, table.state.team(table.conceded).score + 1)
    table.announce("conceded", "{team} concede", table.conceded)
