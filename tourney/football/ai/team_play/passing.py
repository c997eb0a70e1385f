"""The carrier's passes: to feet, into space and through the air, each rated in goals."""

from typing import Final, final

from mypy_extensions import i64

from tourney.chance import Random
from tourney.football.ai.team_play.parameters import TeamPlayParameters
from tourney.football.ai.team_play.worth import (
    breakaway,
    crowd,
    header_chance,
    odds,
    room_at,
    threat,
    threat_with_room,
)
from tourney.football.state.ball import flight_time, loft_speed, pass_speed, roll_time
from tourney.football.state.lanes import blocker, lane_margin
from tourney.football.state.orders import LOFT, NO_KICK, PASS, Order, Orders
from tourney.football.state.pitch import HALF_LENGTH, HALF_WIDTH, clamp, in_their_box, length
from tourney.football.state.player import Player
from tourney.football.state.view import THROW_IN, View

SHORTEST: Final = 4.0  # m
LONGEST_GROUND: Final = 38.0
SHORTEST_LOFT: Final = 18.0
LONGEST_LOFT: Final = 58.0
LONGEST_THROW: Final = 21.0
TO_FEET: Final = 9.0  # m/s on arrival
INTO_SPACE: Final = 6.0
MEETS_IT: Final = 0.88  # share of a pass to feet that is run before the receiver has it
RUNNING: Final = 4.0  # m/s forwards from which a team-mate is played into space
LEAD_SECONDS: Final = 1.7  # of his run
HEAD: Final = 1.8  # m: the height that a cross is aimed at
PLAIN_LANE: Final = 1.5  # m: the width of a lane without `lane_race`
SURE_LOFT: Final = 0.85  # the chance that a long ball to a free man comes off
LOFT_DOUBT: Final = 0.004  # less for each metre
LOFT_START: Final = 0.2  # s that he needs over the defender, to have an even chance
LANE_SLACK: Final = 0.35  # m by which an opponent may win the race and still miss half the time
LANE_DOUBT: Final = 0.03  # m of doubt about the race, for each metre of the pass
TAKE_OFF: Final = 5.0  # m within which a lofted ball is low enough to be blocked
BLOCKED_LOFT: Final = 0.4  # what an opponent there leaves of its chance
PRESS_RANGE: Final = 12.0  # m
USUAL_CROWD: Final = 3.0  # opponents within that
OUTNUMBERED: Final = 0.5  # how much dearer a loss is for each one more
OPEN: Final = 0.7  # the chance from which a lane counts as open
SAFE: Final = 0.8  # and from which he does not look for a way through the air
CLOSING: Final = 0.08  # m by which opponents close on the receiver, for each metre of the pass
BACK_PASS: Final = 0.6  # share of the ball's worth that is left with our keeper
CROSSING_Y: Final = 12.0  # m from the middle, and from the target
CROSS_FINDS_HIM: Final = 0.55  # the chance, if he is unmarked
SECOND_BALL: Final = 0.03  # goals from what follows a cross
CROSS_RISK: Final = 0.3  # share of the usual cost of a loss
ON_THE_TURN: Final = 0.2  # s that a defender loses to a ball over his head
DROPPING: Final = 0.3  # s before it lands from which a lofted ball can be played
KEEP_BALL: Final = 0.003  # goals that losing the ball costs, beyond their threat


@final
class Passing:
    """Finds the best pass, and leaves it in `best`, `worth` and `why`."""

    def __init__(self, params: TeamPlayParameters, rng: Random) -> None:
        self.lane_race = params.lane_race
        self.caution = params.caution
        self.cross_appetite = params.cross_appetite
        self.misjudgement = params.misjudgement
        self.offside_lag = params.offside_lag
        self.rng = rng
        self.worth = 0.0
        self.best = Order()
        self.why = ""
        self._x = 0.0  # where the pass starts
        self._y = 0.0
        self._wariness = params.caution
        self._bias = 1.0  # for the team-mate being looked at

    def loss(self, x: float, y: float) -> float:
        """What losing the ball at a point costs."""
        return self._wariness * (KEEP_BALL + threat(-x, y))

    def stand_at(self, view: View, x: float, y: float) -> None:
        """Get ready to rate options from a point. The more opponents near, the dearer a loss."""
        self._x = x
        self._y = y
        extra = max(0.0, crowd(view.them, x, y, PRESS_RANGE) - USUAL_CROWD)
        self._wariness = self.caution * (1.0 + OUTNUMBERED * extra)

    def search(self, view: View, orders: Orders, carrier: Player) -> None:
        """Rate every pass to every team-mate who looks onside."""
        self.worth = -1e9
        self.best.kick = NO_KICK
        line = view.offside_line()
        for mate in view.us:
            distance = mate.distance(self._x, self._y)
            if mate is carrier or not SHORTEST < distance < LONGEST_LOFT:
                continue
            if mate.x - self.offside_lag * max(0.0, mate.vx) > line:
                continue
            self._bias = 1.0 + self.misjudgement * self.rng.uniform(-1.7, 1.7)
            if view.restart == THROW_IN:
                if distance < LONGEST_THROW:
                    self._over_the_top(view, mate, mate.x, mate.y, "throw")
            else:
                self._look_at(view, orders, carrier, mate, distance)

    def order(self, orders: Orders, player: Player) -> None:
        """Play the best pass found."""
        best = self.best
        orders.kick(player, best.kick, best.kick_x, best.kick_y, best.kick_z, best.kick_speed)
        orders.note(player, self.why)

    def _look_at(
        self, view: View, orders: Orders, carrier: Player, mate: Player, distance: float
    ) -> None:
        lead = min(1.0, distance / 25.0)
        x = mate.x + lead * mate.vx
        y = mate.y + lead * mate.vy
        chance = 0.0
        if distance < LONGEST_GROUND:
            chance = self._to_feet(view, carrier, mate, x, y)
            orders.lane(self._x, self._y, mate.x, mate.y, chance > OPEN)
        if mate.index == 0:
            return
        if in_their_box(x, y) and abs(self._y) > CROSSING_Y and distance > CROSSING_Y:
            self._cross(view, mate, x, y)
        elif chance < SAFE and distance > SHORTEST_LOFT and x > self._x - 10.0:
            self._over_the_top(view, mate, x, y, "long ball")
        if mate.vx > RUNNING:
            x = min(mate.x + LEAD_SECONDS * (mate.vx + 1.0), HALF_LENGTH - 5.0)
            y = clamp(mate.y + LEAD_SECONDS * mate.vy, 2.0 - HALF_WIDTH, HALF_WIDTH - 2.0)
            if self._into_space(view, mate, x, y) < OPEN and distance > SHORTEST_LOFT - 5.0:
                self._over_the_top(view, mate, x, y, "over the top")

    def _to_feet(self, view: View, carrier: Player, mate: Player, x: float, y: float) -> float:
        y = clamp(y, 1.0 - HALF_WIDTH, HALF_WIDTH - 1.0)
        dx = x - self._x
        dy = y - self._y
        distance = length(dx, dy) + 1e-9
        pace = TO_FEET if mate.index != 0 else INTO_SPACE
        speed = pass_speed(distance, pace)
        chance = self._lane_chance(view, self._x + MEETS_IT * dx, self._y + MEETS_IT * dy, speed)
        chance *= 0.98 + 0.02 * (dx * carrier.face_x + dy * carrier.face_y) / distance
        chance *= odds((x + HALF_LENGTH) / (1.0 + 0.08 * distance))  # a stray one is a corner
        room = room_at(view.them, x, y) - CLOSING * distance
        gain = max(threat_with_room(x, y, room), breakaway(view.them, x, y))
        if mate.index == 0:
            gain *= BACK_PASS
        if self._is_best(chance, gain, self.loss(x - 0.3 * dx, y - 0.3 * dy), "pass"):
            self._keep(PASS, x, y, 0.0, pace)
        return chance

    def _into_space(self, view: View, mate: Player, x: float, y: float) -> float:
        distance = length(x - self._x, y - self._y)
        if distance > LONGEST_GROUND:
            return 0.0
        speed = pass_speed(distance, INTO_SPACE)
        spare = roll_time(distance, speed) - mate.time_to(x, y)
        chance = self._lane_chance(view, x, y, speed) * odds(3.0 * spare + 0.8)
        gain = threat_with_room(x, y, room_at(view.them, x, y))
        if self._is_best(chance, gain, self.loss(x, y), "through ball"):
            self._keep(PASS, x, y, 0.0, INTO_SPACE)
        return chance

    def _over_the_top(self, view: View, mate: Player, x: float, y: float, why: str) -> None:
        y = clamp(y, 1.5 - HALF_WIDTH, HALF_WIDTH - 1.5)
        distance = length(x - self._x, y - self._y)
        if distance > LONGEST_LOFT:
            return
        lead = self._race(view, mate, x, y, flight_time(distance, loft_speed(distance)))
        chance = SURE_LOFT - LOFT_DOUBT * (distance - SHORTEST_LOFT)
        chance *= odds(2.0 * (lead - LOFT_START))
        if view.restart != THROW_IN and not self._takes_off(view, x, y, distance):
            chance *= BLOCKED_LOFT
        gain = threat_with_room(x, y, 5.0 * max(0.0, lead))
        if lead > 1.0:
            gain = max(gain, breakaway(view.them, x, y))
        if self._is_best(chance, gain, self.loss(x, y), why):
            self._keep(LOFT, x, y, 0.3, 0.0)

    def _takes_off(self, view: View, x: float, y: float, distance: float) -> bool:
        x0, y0 = self._x, self._y
        share = TAKE_OFF / (distance + 1e-9)
        return blocker(view.them, x0, y0, x0 + (x - x0) * share, y0 + (y - y0) * share, 1.0) is None

    def _cross(self, view: View, mate: Player, x: float, y: float) -> None:
        x = min(x + 1.5, HALF_LENGTH - 4.5)
        distance = length(x - self._x, y - self._y)
        speed = loft_speed(distance) + 2.0
        lead = self._race(view, mate, x, y, flight_time(distance, speed))
        gain = self.cross_appetite * (header_chance(x, y) + SECOND_BALL)
        chance = CROSS_FINDS_HIM * odds(1.5 * lead)
        if self._is_best(chance, gain, CROSS_RISK * self.loss(x, y), "cross"):
            self._keep(LOFT, x, y, HEAD, speed)

    def _lane_chance(self, view: View, x: float, y: float, speed: float) -> float:
        if not self.lane_race:
            return 0.9 if blocker(view.them, self._x, self._y, x, y, PLAIN_LANE) is None else 0.1
        margin = lane_margin(view.them, self._x, self._y, x, y, speed)
        return odds((margin + LANE_SLACK) / (0.3 + LANE_DOUBT * length(x - self._x, y - self._y)))

    def _race(self, view: View, mate: Player, x: float, y: float, flight: float) -> float:
        """By how many seconds `mate` has a ball that lands after `flight` to himself."""
        first = 1e9
        for opponent in view.them:
            if abs(opponent.x - x) + abs(opponent.y - y) < 30.0:
                delay = 0.0 if opponent.index == 0 else ON_THE_TURN
                first = min(first, opponent.time_to(x, y) + delay)
        return min(3.0, max(first, flight - DROPPING) - max(mate.time_to(x, y), flight - DROPPING))

    def _is_best(self, chance: float, gain: float, loss: float, why: str) -> bool:
        worth = chance * gain * self._bias - (1.0 - chance) * loss
        if worth <= self.worth:
            return False
        self.worth = worth
        self.why = why
        return True

    def _keep(self, kind: i64, x: float, y: float, z: float, speed: float) -> None:
        best = self.best
        best.kick = kind
        best.kick_x = x
        best.kick_y = y
        best.kick_z = z
        best.kick_speed = speed
