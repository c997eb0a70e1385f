"""The carrier's choice: shoot, pass, dribble or clear, whichever is worth most."""

import math
from typing import Final, final

from tourney.chance import Random
from tourney.football.ai.team_play.parameters import TeamPlayParameters
from tourney.football.ai.team_play.passing import Passing
from tourney.football.ai.team_play.worth import (
    ROOM,
    breakaway,
    crowd,
    odds,
    room_at,
    shot_chance,
    threat_with_room,
)
from tourney.football.state.ball import FOOT_HEIGHT, loft_speed
from tourney.football.state.lanes import blocker
from tourney.football.state.orders import NO_KICK, Orders
from tourney.football.state.pitch import (
    GOAL_HALF_WIDTH,
    HALF_LENGTH,
    HALF_WIDTH,
    clamp,
    goal_distance,
    in_their_box,
    length,
    on_pitch,
)
from tourney.football.state.player import Player
from tourney.football.state.view import OPEN_PLAY, THROW_IN, View

SHOOTING_RANGE: Final = 36.0  # m
PLAIN_SHOOTING_RANGE: Final = 25.0  # within which he always shoots, without `shot_selection`
CORNER_OF_GOAL: Final = GOAL_HALF_WIDTH - 1.2
SHOT_HEIGHT: Final = 0.9
BLOCKING_WIDTH: Final = 1.3  # m either side of a shot within which a defender may block it
BLOCKED: Final = 0.4  # share of the chance that one dead in line takes away
FOLLOW_UP: Final = 0.005  # goals from the corners and rebounds of a shot
HEADING_CHANCE: Final = 0.14  # the `shot_chance` of a place from which he heads for goal
VOLLEY_CHANCE: Final = 0.14  # or shoots first time when pressed
LOB_GAP: Final = 9.0  # m off his line from which the keeper is lobbed

STRIDE: Final = 5.0  # m that a dribble is rated over
DIRECTIONS: Final = 8
DIAGONAL: Final = 0.7071067811865476
TACKLED: Final = 0.45  # the chance of losing the ball by running right at an opponent
TURNING_COST: Final = 0.06  # share of a dribble's worth, for turning right round
STRAYING: Final = 0.17  # share of a breakaway's worth, for going sideways
KEEPER_UNEASE: Final = 0.3  # share of a dribble's worth that a keeper does without
IMPATIENCE: Final = 0.04  # share of it lost for each second on the ball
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
KEEPER_HOLDS: Final = 3.5  # s


@final
class OnBall:
    """Orders the player who has the ball, or is about to."""

    def __init__(self, params: TeamPlayParameters, rng: Random) -> None:
        self.shot_selection = params.shot_selection
        self.shot_appetite = params.shot_appetite
        self.dribble_appetite = params.dribble_appetite
        self.misjudgement = params.misjudgement
        self.dwell = params.dwell
        self.rng = rng
        self.passing = Passing(params, rng)
        self.aim = 0.0  # the y of the shot last rated

    def play(self, view: View, orders: Orders, carrier: Player) -> None:
        """Give the carrier his orders, in open play or at a restart."""
        ball = view.ball
        if view.in_hands and view.since_touch < KEEPER_HOLDS:
            orders.run(carrier, 12.0 - HALF_LENGTH, carrier.y, 0.2)
            orders.note(carrier, "hold")
            return
        self.passing.stand_at(view, ball.x, ball.y)
        must_kick = view.in_hands or view.restart != OPEN_PLAY
        keeping = -1e9 if must_kick else self._dribble(view, orders, carrier)
        if carrier.busy > 0.25:
            return
        passing = self.passing
        passing.search(view, orders, carrier)
        best = passing.worth
        if view.since_touch < self.dwell and not must_kick:
            if room_at(view.them, ball.x, ball.y) > PRESSED:
                best -= HURRY * abs(best)
        shot = -1e9 if view.restart == THROW_IN else self._shot(view, carrier, ball.x, ball.y)
        clearance = CLEARANCE_WORTH if ball.x < CLEARING_X else -1e9
        if shot > max(max(best, keeping), clearance):
            self._shoot(view, orders, carrier)
        elif clearance > max(best, keeping):
            self.clear(view, orders, carrier, ball.x, ball.y)
        elif best > keeping and passing.kind != NO_KICK:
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
            self._shot(view, player, x, y)
            self._shoot(view, orders, player)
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
            if mate is not player and mate.index != 0 and mate.distance(x, y) < 16.0:
                rating = room_at(view.them, mate.x, mate.y) + 0.2 * (mate.x - x)
                if rating > best:
                    best = rating
                    orders.pass_to(player, mate.x, mate.y)
                    orders.note(player, "head it on")

    def _shot(self, view: View, player: Player, x: float, y: float) -> float:
        """The worth of the better of a shot at each corner, which is left in `aim`."""
        distance = goal_distance(x, y)
        if distance > SHOOTING_RANGE:
            return -1e9
        left = _clear_sight(view, x, y, CORNER_OF_GOAL)
        right = _clear_sight(view, x, y, -CORNER_OF_GOAL)
        self.aim = CORNER_OF_GOAL if left > right else -CORNER_OF_GOAL
        if not self.shot_selection:
            return 1e9 if distance < PLAIN_SHOOTING_RANGE else -1e9
        chance = shot_chance(x, y) * max(left, right) * player.profile.shooting / 70.0
        chance *= 1.0 + 2.0 * self.misjudgement * self.rng.normal()
        return self.shot_appetite * chance + FOLLOW_UP

    def _shoot(self, view: View, orders: Orders, player: Player) -> None:
        keeper = view.them[0]
        distance = goal_distance(player.x, player.y)
        if HALF_LENGTH - keeper.x > LOB_GAP and keeper.x > player.x + 4.0:
            orders.shoot(player, 0.0, 1.5, loft_speed(distance))
            orders.note(player, "lob")
        else:
            orders.shoot(player, self.aim, SHOT_HEIGHT)
            orders.note(player, "shoot")

    def _dribble(self, view: View, orders: Orders, carrier: Player) -> float:
        """Order the best of eight ways to carry the ball, and return its worth."""
        best = -1e9
        distance = goal_distance(carrier.x, carrier.y) + 1e-9
        dx = STRIDE * (HALF_LENGTH - carrier.x + 0.5 * distance)
        dy = STRIDE * -carrier.y
        size = length(dx, dy) / STRIDE + 1e-9
        dx /= size
        dy /= size
        loss = self.passing.loss(carrier.x, carrier.y)
        road = breakaway(view.them, carrier.x, carrier.y)
        orders.run(carrier, 0.0, 0.0, 0.4)
        for _ in range(DIRECTIONS):
            x = carrier.x + dx
            y = carrier.y + dy
            if on_pitch(x, y, 0.5):
                chance, room = _way_through(view, carrier, dx, dy)
                turn = 0.5 - 0.5 * (dx * carrier.face_x + dy * carrier.face_y) / STRIDE
                gain = threat_with_room(x, y, room) * (1.0 - TURNING_COST * turn)
                goalwards = (distance - goal_distance(x, y)) / STRIDE
                gain = max(gain, road * (1.0 - STRAYING * (1.0 - goalwards)))
                worth = chance * gain * self.dribble_appetite - (1.0 - chance) * loss
                orders.arrow(carrier, dx, dy, worth)
                if worth > best:
                    best = worth
                    effort = clamp(0.45 + carrier.x / 150.0 + 0.5 / (room + 0.5), 0.3, 1.0)
                    orders.run(carrier, x, y, 1.0 if road > 0.0 else effort)
            dx, dy = (dx - dy) * DIAGONAL, (dx + dy) * DIAGONAL
        orders.note(carrier, "dribble")
        reluctance = IMPATIENCE * view.since_touch + (KEEPER_UNEASE if carrier.index == 0 else 0.0)
        return best - abs(best) * min(0.5, reluctance)


def _way_through(view: View, carrier: Player, dx: float, dy: float) -> tuple[float, float]:
    """The chance of keeping the ball over a stride, and how near an opponent comes to it."""
    chance = 1.0
    least = ROOM * ROOM
    for opponent in view.them:
        px = opponent.x - carrier.x + 0.4 * (opponent.vx - 0.5 * carrier.vx)
        py = opponent.y - carrier.y + 0.4 * (opponent.vy - 0.5 * carrier.vy)
        share = clamp((px * dx + py * dy) / (STRIDE * STRIDE), 0.25, 1.0)
        px -= share * dx
        py -= share * dy
        squared = px * px + py * py
        least = min(least, squared)
        if squared < STRIDE * STRIDE:
            chance *= 1.0 - TACKLED * odds(1.0 - 0.9 * math.sqrt(squared))
    return chance, math.sqrt(least)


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
                share *= 0.8 + 0.15 * min(off, 6.0)
            elif off < BLOCKING_WIDTH:
                share *= 1.0 - BLOCKED * (1.0 - off / BLOCKING_WIDTH)
        elif opponent.index == 0:
            share *= 3.0
    return share
