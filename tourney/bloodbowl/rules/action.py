"""One player's action, from its declaration to its end."""

from mypy_extensions import i64

from tourney.bloodbowl.rules.ball import in_end_zone
from tourney.bloodbowl.rules.ball_and_chain import swing
from tourney.bloodbowl.rules.blasts import throw_bomb
from tourney.bloodbowl.rules.block import block
from tourney.bloodbowl.rules.drawbacks import activate, feed
from tourney.bloodbowl.rules.foul import foul
from tourney.bloodbowl.rules.movement import Progress, halted, stand_up, walk
from tourney.bloodbowl.rules.passing import hand_off, pass_ball
from tourney.bloodbowl.rules.rerolls import attempt_skill
from tourney.bloodbowl.rules.table import Table
from tourney.bloodbowl.rules.throw_team_mate import throw_team_mate
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import NOWHERE
from tourney.bloodbowl.state.player import NOBODY, Player, Status
from tourney.bloodbowl.state.questions import EMPTY, Action, Answer, Ask, Question
from tourney.bloodbowl.state.targets import gaze_need, jump_up_need


def take_action(table: Table, order: Answer) -> None:
    """Carry out a legal answer to `Ask.ACTION`."""
    state = table.state
    player = state.players[order.choice]
    _declare(state, player, order.action)
    if table.spectator is not None:
        table.say("action", "{player} declares a {word}", player, word=order.action.value)

    progress = activate(table, player)
    if progress is not Progress.STOPPED:
        if player.standing or state.action is Action.BLOCK or stand_up(table, player):
            if player.has(skills.BALL_AND_CHAIN):
                swing(table, player)
            else:
                _follow_orders(table, player, order if progress is Progress.AS_PLANNED else None)
    feed(table, player)

    state.actor = None
    state.action = Action.NONE
    state.has_blocked = False
    check_touchdown(table, player.side)


def _declare(state: State, player: Player, action: Action) -> None:
    state.actor = player
    state.action = action
    player.acted = True
    if action is Action.BLITZ:
        state.blitz_used = True
    elif action is Action.PASS:
        state.pass_used = True
    elif action is Action.HAND_OFF:
        state.hand_off_used = True
    elif action is Action.FOUL:
        state.foul_used = True


def _follow_orders(table: Table, player: Player, order: Answer | None) -> None:
    while order is not None or _has_more_to_do(table.state, player):
        if order is None:
            order = table.ask(Question(Ask.CONTINUE, player.side, EMPTY, player.id))
        progress = walk(table, player, order.path)
        if progress is Progress.AS_PLANNED and order.target != NOWHERE:
            progress = _do_deed(table, player, order)
        if progress is Progress.STOPPED or (progress is Progress.AS_PLANNED and not order.more):
            return
        order = None


def _has_more_to_do(state: State, player: Player) -> bool:
    if player.reach() > 0:
        return True
    if state.action is Action.MOVE:
        return player.has(skills.HYPNOTIC_GAZE)
    return state.action is not Action.BLITZ


def _do_deed(table: Table, player: Player, order: Answer) -> Progress:
    """Do what the action is for. Only a blitzer moves on afterwards."""
    state = table.state
    action = state.action
    if in_end_zone(state):
        return Progress.STOPPED
    if action is Action.PASS or action is Action.HAND_OFF:
        return _deliver(table, player, order)
    if action is Action.BOMB:
        throw_bomb(table, player, order.target)
        return Progress.STOPPED

    victim = state.board[order.target]
    assert victim is not None
    if action is Action.BLITZ:
        if block(table, player, victim) and not halted(state, player):
            return Progress.AS_PLANNED
    elif action is Action.FOUL:
        foul(table, player, victim)
    elif action is Action.MOVE:
        _gaze(table, player, victim)
    elif player.standing or _jumps_up(table, player):
        block(table, player, victim)
    return Progress.STOPPED


def _deliver(table: Table, player: Player, order: Answer) -> Progress:
    """A pass, a hand-off or a thrown team-mate. A thirsty Vampire feeds first."""
    state = table.state
    partner = state.board[order.target] if order.mate == NOBODY else state.players[order.mate]
    bitten = feed(table, player)
    if state.turnover:
        return Progress.STOPPED
    if bitten is not None and bitten is partner:  # he may think again, but not move
        player.moved = player.ma + player.sprints()
        return Progress.UPSET
    if state.action is Action.HAND_OFF:
        hand_off(table, player, order.target)
    elif order.mate == NOBODY:
        pass_ball(table, player, order.target)
    else:
        throw_team_mate(table, player, state.players[order.mate], order.target)
    return Progress.STOPPED


def _jumps_up(table: Table, player: Player) -> bool:
    if not attempt_skill(table, player, skills.JUMP_UP, jump_up_need(player)):
        return False
    table.state.set_status(player, Status.STANDING)
    return True


def _gaze(table: Table, player: Player, victim: Player) -> None:
    need = gaze_need(table.state, player, player.square, victim)
    if attempt_skill(table, player, skills.HYPNOTIC_GAZE, need):
        victim.hypnotised = True
        table.state.refresh_zone(victim)
        table.say("hypnotised", "{player} is hypnotised by {other}", victim, player)


def check_touchdown(table: Table, mover: i64) -> None:
    """Score if the ball is held in the end zone. It costs a turn if `mover` is the opponent."""
    state = table.state
    carrier = state.carrier
    if carrier is None or not in_end_zone(state):
        return
    team = state.team(carrier.side)
    team.score += 1
    state.scorer = team.side
    if mover == 1 - team.side and state.turns_left(team.side) > 0:
        team.turn += 1
    table.tally(carrier).touchdowns += 1
    table.say("touchdown", "Touchdown by {player}!", carrier)
