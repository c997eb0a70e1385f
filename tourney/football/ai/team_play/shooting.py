"""Rating a shot, and taking it."""

from typing import Final, final

from tourney.chance import Random
from tourney.football.ai.team_play.parameters import TeamPlayParameters
from tourney.football.ai.team_play.worth import shot_chance
from tourney.football.state.ball import loft_speed
from tourney.football.state.orders import Orders
from tourney.football.state.pitch import GOAL_HALF_WIDTH, HALF_LENGTH, goal_distance, length
from tourney.football.state.player import Player
from tourney.football.state.view import View

SHOOTING_RANGE: Final = 36.0  # m
PLAIN_SHOOTING_RANGE: Final = 25.0  # within which he always shoots, without `shot_selection`
CORNER_OF_GOAL: Final = GOAL_HALF_WIDTH - 1.2
SHOT_HEIGHT: Final = 0.9
BLOCKING_WIDTH: Final = 1.3  # m either side of a shot within which a defender may block it
BLOCKED: Final = 0.4  # share of the chance that one dead in line takes away
FOLLOW_UP: Final = 0.005  # goals from the corners and rebounds of a shot
LOB_GAP: Final = 9.0  # m off his line from which the keeper is lobbed
LOB_HEIGHT: Final = 1.5  # m, at the goal line
KEEPER_IN_LINE: Final = 0.8  # what the keeper leaves of a shot's chance
KEEPER_ASIDE: Final = 0.15  # more for each metre that he is off its line
OPEN_GOAL: Final = 3.0  # what multiplies it with the keeper beaten


@final
class Shooting:
    """`rate` picks the corner at which `order` then shoots."""

    def __init__(self, params: TeamPlayParameters, rng: Random) -> None:
        self.selection = params.shot_selection
        self.appetite = params.shot_appetite
        self.misjudgement = params.misjudgement
        self.rng = rng
        self.aim = 0.0

    def rate(self, view: View, player: Player, x: float, y: float) -> float:
        """The worth of a shot from a point, at the more open corner."""
        distance = goal_distance(x, y)
        if distance > SHOOTING_RANGE:
            return -1e9
        left = _clear_sight(view, x, y, CORNER_OF_GOAL)
        right = _clear_sight(view, x, y, -CORNER_OF_GOAL)
        self.aim = CORNER_OF_GOAL if left > right else -CORNER_OF_GOAL
        if not self.selection:
            return 1e9 if distance < PLAIN_SHOOTING_RANGE else -1e9
        chance = shot_chance(x, y) * max(left, right) * player.profile.shooting / 70.0
        chance *= 1.0 + 2.0 * self.misjudgement * self.rng.normal()
        return self.appetite * chance + FOLLOW_UP

    def order(self, view: View, orders: Orders, player: Player) -> None:
        """Shoot, or lob a keeper who is far off his line."""
        keeper = view.them[0]
        if HALF_LENGTH - keeper.x > LOB_GAP and keeper.x > player.x + 4.0:
            orders.shoot(player, 0.0, LOB_HEIGHT, loft_speed(goal_distance(player.x, player.y)))
            orders.note(player, "lob")
        else:
            orders.shoot(player, self.aim, SHOT_HEIGHT)
            orders.note(player, "shoot")


def _clear_sight(view: View, x: float, y: float, aim: float) -> float:
    """The share of a shot's chance that the defenders in its way, and the keeper, leave."""
    span = length(HALF_LENGTH - x, aim - y) + 1e-9
    ux = (HALF_LENGTH - x) / span
    uy = (aim - y) / span
    share = 1.0
    for opponent in view.them:
        dx = opponent.x - x
        dy = opponent.y - y
        if dx * ux + dy * uy > 0.0:
            off = abs(dx * uy - dy * ux)
            if opponent.index == 0:
                share *= KEEPER_IN_LINE + KEEPER_ASIDE * min(off, 6.0)
            elif off < BLOCKING_WIDTH:
                share *= 1.0 - BLOCKED * (1.0 - off / BLOCKING_WIDTH)
        elif opponent.index == 0:
            share *= OPEN_GOAL
    return share
