"""A team turn."""

from mypy_extensions import i64

from tourney.bloodbowl.rules.action import check_touchdown, take_action
from tourney.bloodbowl.rules.blasts import offer_spell
from tourney.bloodbowl.rules.table import Table
from tourney.bloodbowl.state.actions import can_act
from tourney.bloodbowl.state.match import NO_SIDE, State
from tourney.bloodbowl.state.player import Status
from tourney.bloodbowl.state.questions import Action, Ask, Question


def drive_over(table: Table) -> bool:
    return table.state.scorer != NO_SIDE or table.conceded != NO_SIDE


def play_turn(table: Table, side: i64) -> None:
    state = table.state
    state.team(side).turn += 1
    begin_turn(state, side)
    table.announce("turn", "Turn of {team}", side)
    _wizard(table, side)
    _take_actions(table, side)
    _end_turn(table, side)
    _wizard(table, side)


def play_free_turn(table: Table, side: i64) -> None:
    """The kickers' turn after a Blitz! on the kick-off table."""
    state = table.state
    begin_turn(state, side)
    state.free_turn = True
    for player in state.team(side).on_pitch():
        player.acted = state.zones_against(side, player.square) > 0
    _take_actions(table, side)
    _end_turn(table, side)
    state.free_turn = False


def begin_turn(state: State, side: i64) -> None:
    state.active = side
    state.blitz_used = state.pass_used = state.hand_off_used = state.foul_used = False
    state.reroll_used = False
    for player in state.team(side).players:
        player.waking = player.status is Status.STUNNED
    _rest(state)


def _rest(state: State) -> None:
    for player in state.players:
        player.acted = False
        player.moved = 0
        player.spent = 0


def _wizard(table: Table, side: i64) -> None:
    if not drive_over(table):
        offer_spell(table, side)
        check_touchdown(table, side)


def action_question(state: State, side: i64) -> Question:
    ready: list[int] = [player.id for player in state.team(side).players if can_act(player)]
    return Question(Ask.ACTION, side, ready)


def _take_actions(table: Table, side: i64) -> None:
    while not table.state.turnover and not drive_over(table):
        question = action_question(table.state, side)
        if not question.options:
            return
        answer = table.ask(question)
        if answer.action is Action.END_TURN:
            return
        if answer.action is Action.CONCEDE:
            table.conceded = side
        else:
            take_action(table, answer)


def _end_turn(table: Table, side: i64) -> None:
    state = table.state
    if state.turnover and state.scorer != side:
        table.turnovers[side] += 1
        table.announce("turnover", "Turnover for {team}", side)
    for player in state.team(side).players:
        if player.waking and player.status is Status.STUNNED:
            state.set_status(player, Status.PRONE)
        player.waking = False
    state.turnover = False
    state.active = NO_SIDE
    _rest(state)
