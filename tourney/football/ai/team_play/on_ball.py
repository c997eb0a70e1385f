"""The carrier's choice: shoot, pass, dribble or clear, whichever is worth most."""

from typing import Final, final

from tourney.chance import Random
from tourney.football.ai.team_play.dribbling import dribble
from tourney.football.ai.team_play.parameters import TeamPlayParameters
from tourney.football.ai.team_play.passing import Passing
from tourney.football.ai.team_play.shooting import Shooting
from tourney.football.ai.team_play.worth import crowd, room_at, shot_chance
from tourney.football.state.ball import FOOT_HEIGHT
from tourney.football.state.lanes import blocker
from tourney.football.state.orders import NO_KICK, Orders
from tourney.football.state.pitch import GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH, in_their_box
from tourney.football.state.player import Player
from tourney.football.state.view import OPEN_PLAY, THROW_IN, View

HEADING_CHANCE: Final = 0.14  # the `shot_chance` of a place from which he heads for goal
VOLLEY_CHANCE: Final = 0.14  # or shoots first time when pressed

PRESSED: Final = 3.0  # m to the nearest opponent
HURRY: Final = 0.25  # share of a pass's worth that a carrier gives up to look around first

CLEARING_X: Final = -15.0  # behind this, a carrier may simply get rid of the ball
BEHIND_X: Final = -43.0  # and behind this, put it out for a corner
BEHIND_Y: Final = 16.0  # unless he is wider than this
FACING_GOAL: Final = -0.1  # the `face_x` below which he cannot clear upfield
CLEARANCE_WORTH: Final = -0.003
CLEARANCE_LENGTH: Final = 42.0
CLEARANCE_ANGLE: Final = 30.0  # m aside, at most, unless the way is blocked
CONTESTED: Final = 0.6  # s ahead of an opponent, under which there is no time for a touch
CLOSING_IN: Final = 8.0  # m
HEMMED_IN: Final = 3.0  # opponents within that, with which he passes first time
ALMOST_READY: Final = 0.25  # s from being able to kick, within which he picks his kick
NOD_RANGE: Final = 16.0  # m that he can head the ball to a team-mate
KEEPER_HOLDS: Final = 3.5  # s


@final
class OnBall:
    """Orders the player who has the ball, or is about to."""

    def __init__(self, params: TeamPlayParameters, rng: Random) -> None:
        self.dribble_appetite = params.dribble_appetite
        self.dwell = params.dwell
        self.rng = rng
        self.passing = Passing(params, rng)
        self.shooting = Shooting(params, rng)

    def play(self, view: View, orders: Orders, carrier: Player) -> None:
        """Give the carrier his orders, in open play or at a restart."""
        ball = view.ball
        if view.in_hands and view.since_touch < KEEPER_HOLDS:
            orders.run(carrier, 12.0 - HALF_LENGTH, carrier.y, 0.2)
            orders.note(carrier, "hold")
            return
        self.passing.stand_at(view, ball.x, ball.y)
        must_kick = view.in_hands or view.restart != OPEN_PLAY
        keeping = -1e9
        if not must_kick:
            loss = self.passing.loss(carrier.x, carrier.y)
            keeping = dribble(view, orders, carrier, self.dribble_appetite, loss)
        if carrier.busy > ALMOST_READY:
            return
        passing = self.passing
        passing.search(view, orders, carrier)
        best = passing.worth
        if view.since_touch < self.dwell and not must_kick:
            if room_at(view.them, ball.x, ball.y) > PRESSED:
                best -= HURRY * abs(best)
        shot = -1e9
        if view.restart != THROW_IN:
            shot = self.shooting.rate(view, carrier, ball.x, ball.y)
        clearance = CLEARANCE_WORTH if ball.x < CLEARING_X else -1e9
        if shot > max(max(best, keeping), clearance):
            self.shooting.order(view, orders, carrier)
        elif clearance > max(best, keeping):
            self.clear(view, orders, carrier, ball.x, ball.y)
        elif best > keeping and passing.best.kick != NO_KICK:
            passing.order(orders, carrier)

    def first_time(
        self, view: View, orders: Orders, player: Player, x: float, y: float, z: float, lead: float
    ) -> None:
        """Order a header, volley, clearance or lay-off if the ball at (x, y, z) will need one."""
        high = z > FOOT_HEIGHT - 0.3
        if high:
            needed = HEADING_CHANCE
        else:
            needed = VOLLEY_CHANCE if lead < CONTESTED else 1.5 * VOLLEY_CHANCE
        if shot_chance(x, y) > needed:
            self.shooting.rate(view, player, x, y)
            self.shooting.order(view, orders, player)
        elif lead < CONTESTED or (high and lead < 2.0 * CONTESTED):
            in_danger = in_their_box(-x, y) or (x < CLEARING_X and not view.our_ball)
            if in_danger or player.index == 0:
                self.clear(view, orders, player, x, y)
            elif high:
                self._nod_on(view, orders, player, x, y)
            elif crowd(view.them, x, y, CLOSING_IN) >= HEMMED_IN:
                self._lay_off(view, orders, player, x, y)

    def clear(self, view: View, orders: Orders, player: Player, x: float, y: float) -> None:
        """Upfield and towards the nearer wing; into touch or behind unless he faces that way."""
        wing = 1.0 if y > 0.0 else -1.0
        turned = player.face_x < FACING_GOAL
        if turned and x < BEHIND_X and 0.5 * GOAL_HALF_WIDTH < abs(y) < BEHIND_Y:
            orders.clear(player, -HALF_LENGTH - 6.0, y + wing * BEHIND_Y)
        elif turned:
            orders.clear(player, max(x + 8.0, 2.0 * CLEARING_X), wing * (HALF_WIDTH + 15.0))
        else:
            aside = wing * self.rng.uniform(2.0, CLEARANCE_ANGLE)
            if blocker(view.them, x, y, x + 0.15 * CLEARANCE_LENGTH, y + 0.15 * aside, 1.2):
                aside = wing * 2.0 * CLEARANCE_LENGTH
            orders.clear(player, x + CLEARANCE_LENGTH, y + aside)
        orders.note(player, "clear")

    def _lay_off(self, view: View, orders: Orders, player: Player, x: float, y: float) -> None:
        self.passing.stand_at(view, x, y)
        self.passing.search(view, orders, player)
        if self.passing.worth > 0.0:
            self.passing.order(orders, player)

    def _nod_on(self, view: View, orders: Orders, player: Player, x: float, y: float) -> None:
        best = -1e9
        for mate in view.us:
            if mate is not player and mate.index != 0 and mate.distance(x, y) < NOD_RANGE:
                rating = room_at(view.them, mate.x, mate.y) + 0.2 * (mate.x - x)
                if rating > best:
                    best = rating
                    orders.pass_to(player, mate.x, mate.y)
                    orders.note(player, "head it on")
