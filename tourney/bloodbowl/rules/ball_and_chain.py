"""The Move action of a player with a Ball & Chain."""

from mypy_extensions import i64

from tourney.bloodbowl.rules.ball import fanned_step, settle
from tourney.bloodbowl.rules.block import throw_block
from tourney.bloodbowl.rules.injury import Blow, breaks_armour, injure, leave_pitch
from tourney.bloodbowl.rules.movement import arrive, fall, halted, pay_movement, shadow
from tourney.bloodbowl.rules.push import Clash, push_back
from tourney.bloodbowl.rules.table import Table
from tourney.bloodbowl.state.pitch import NOWHERE, WIDTH, forward, on_pitch
from tourney.bloodbowl.state.player import Player
from tourney.bloodbowl.state.questions import PUSH, Ask


def swing(table: Table, player: Player) -> None:
    """He must use all his MA, and may then Go For It."""
    while not halted(table.state, player) and player.reach() > 0:
        origin = player.square
        ahead = forward(player.side)
        options: list[int] = [origin + ahead, origin - WIDTH, origin + WIDTH, origin - ahead]
        if player.moves_left() == 0:
            options.insert(0, NOWHERE)
        facing = table.pick(Ask.SWING, player.side, options, player.id)
        if facing == NOWHERE:
            return
        square = origin + fanned_step(table, facing - origin)
        table.say("swing", "{player} swings toward {square}", player, None, square)
        _lurch(table, player, square)
        settle(table)


def _lurch(table: Table, player: Player, square: i64) -> None:
    state = table.state
    origin = player.square
    if not on_pitch(square):
        leave_pitch(table, player, origin)
        injure(table, player, Blow())
        return
    victim = state.board[square]
    if victim is None:
        state.move(player, square)
    if not pay_movement(table, player):
        shadow(table, player, origin)
        fall(table, player)
    elif victim is None:
        shadow(table, player, origin)
        arrive(table, player)
    elif victim.standing:
        table.say("block", "{player} attacks {other}", player, victim, square)
        throw_block(table, Clash(player, victim, False))
    else:
        _trample(table, player, victim)


def _trample(table: Table, player: Player, victim: Player) -> None:
    """A Prone or Stunned player in the way is pushed, and then rolls for armour."""
    origin = player.square
    clash = Clash(player, victim, False)
    clash.face = PUSH
    push_back(table, clash)
    blow = Blow()
    if victim.square != NOWHERE and breaks_armour(table, victim, blow):
        injure(table, victim, blow)
    shadow(table, player, origin)
