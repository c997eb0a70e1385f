"""What the articles leave out and a match needs: kick-offs, corners and substitutions."""

from typing import Final

from tourney.football.state.lanes import nearest
from tourney.football.state.orders import Orders
from tourney.football.state.pitch import PENALTY_X
from tourney.football.state.player import Player
from tourney.football.state.sheet import DEFENDER, KEEPER, MIDFIELDER
from tourney.football.state.view import CORNER, KICK_OFF, View

TIRED: Final = 0.6  # stamina
CROSS_HEIGHT: Final = 1.8  # m


def line_up(view: View, orders: Orders, player: Player) -> bool:
    """Place a player for a kick-off or a corner. False if his usual station will do."""
    slot = player.slot
    if player.role == KEEPER:
        return False
    if view.restart == KICK_OFF:
        orders.run(player, min(slot.x - 4.0, -1.0), slot.y)
        return True
    if view.restart != CORNER:
        return False
    # In the box, each line keeps its order and shrinks to a third of its width.
    if view.our_ball and player.role != DEFENDER:
        orders.run(player, PENALTY_X + 2.0 + 0.3 * slot.x, slot.y / 3.0)
        return True
    if not view.our_ball and player.role <= MIDFIELDER:
        orders.run(player, -PENALTY_X + 0.25 * slot.x, slot.y / 3.0)
        return True
    return False


def cross(view: View, orders: Orders, taker: Player) -> None:
    """Aim a corner at the head of the team-mate nearest to the penalty spot."""
    target = nearest(view.us, PENALTY_X, 0.0, taker)
    orders.loft(taker, target.x, target.y, CROSS_HEIGHT)


def relieve_the_tired(view: View, orders: Orders) -> None:
    """Replace one tired player by a substitute of his role, if there is one."""
    if view.substitutions > 0:
        for player in view.us:
            if player.stamina < TIRED:
                for substitute in view.bench:
                    if substitute.role == player.role:
                        orders.substitute(player, substitute.number)
                        return
