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
from tourney.football.state.orders import LOFT, NO_KICK, PASS, Orders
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
KEEP_BALL: Final = 0.003  # goals that losing the ball costs, beyond their threat


@final
class Passing:
    """Finds the best pass, and leaves it in its attributes."""

    def __init__(self, params: TeamPlayParameters, rng: Random) -> None:
        self.lane_race = params.lane_race
        self.caution = params.caution
        self.cross_appetite = params.cross_appetite
        self.misjudgement = params.misjudgement
        self.offside_lag = params.offside_lag
        self.rng = rng
        self.worth = 0.0
        self.kind: i64 = NO_KICK
        self.x = 0.0
        self.y = 0.0
        self.z = 0.0
        self.speed = 0.0
        self.why = ""
        self._from_x = 0.0
        self._from_y = 0.0
        self._wariness = params.caution
        self._bias = 1.0  # for the team-mate being looked at

    def loss(self, x: float, y: float) -> float:
        """What losing the ball at a point costs."""
        return self._wariness * (KEEP_BALL + threat(-x, y))

    def stand_at(self, view: View, x: float, y: float) -> None:
        """Get ready to rate options from a point. The more opponents near, the dearer a loss."""
        self._from_x = x
        self._from_y = y
        extra = max(0.0, crowd(view.them, x, y, PRESS_RANGE) - USUAL_CROWD)
        self._wariness = self.caution * (1.0 + OUTNUMBERED * extra)

    def search(self, view: View, orders: Orders, carrier: Player) -> None:
        """Rate every pass to every team-mate who looks onside."""
        self.worth = -1e9
        self.kind = NO_KICK
        line = view.offside_line()
        for mate in view.us:
            distance = mate.distance(self._from_x, self._from_y)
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
        orders.kick(player, self.kind, self.x, self.y, self.z, self.speed)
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
            orders.lane(self._from_x, self._from_y, mate.x, mate.y, chance > 0.7)
        if mate.index == 0:
            return
        if in_their_box(x, y) and abs(self._from_y) > 12.0 and distance > 12.0:
            self._cross(view, mate, x, y)
        elif chance < 0.8 and distance > SHORTEST_LOFT and x > self._from_x - 10.0:
            self._over_the_top(view, mate, x, y, "long ball")
        if mate.vx > RUNNING:
            x = min(mate.x + LEAD_SECONDS * (mate.vx + 1.0), HALF_LENGTH - 5.0)
            y = clamp(mate.y + LEAD_SECONDS * mate.vy, 2.0 - HALF_WIDTH, HALF_WIDTH - 2.0)
            if self._into_space(view, mate, x, y) < 0.7 and distance > SHORTEST_LOFT - 5.0:
                self._over_the_top(view, mate, x, y, "over the top")

    def _to_feet(self, view: View, carrier: Player, mate: Player, x: float, y: float) -> float:
        y = clamp(y, 1.0 - HALF_WIDTH, HALF_WIDTH - 1.0)
        dx = x - self._from_x
        dy = y - self._from_y
        distance = length(dx, dy) + 1e-9
        pace = TO_FEET if mate.index != 0 else INTO_SPACE
        speed = pass_speed(distance, pace)
        chance = self._lane_chance(
            view, self._from_x + MEETS_IT * dx, self._from_y + MEETS_IT * dy, speed
        )
        chance *= 0.98 + 0.02 * (dx * carrier.face_x + dy * carrier.face_y) / distance
        chance *= odds((x + HALF_LENGTH) / (1.0 + 0.08 * distance))  # a stray one is a corner
        room = room_at(view.them, x, y) - 0.08 * distance
        gain = max(threat_with_room(x, y, room), breakaway(view.them, x, y))
        if mate.index == 0:
            gain *= 0.6
        self._consider(
            chance, gain, self.loss(x - 0.3 * dx, y - 0.3 * dy), PASS, x, y, 0.0, pace, "pass"
        )
        return chance

    def _into_space(self, view: View, mate: Player, x: float, y: float) -> float:
        distance = length(x - self._from_x, y - self._from_y)
        if distance > LONGEST_GROUND:
            return 0.0
        speed = pass_speed(distance, INTO_SPACE)
        spare = roll_time(distance, speed) - mate.time_to(x, y)
        chance = self._lane_chance(view, x, y, speed) * odds(3.0 * spare + 0.8)
        gain = threat_with_room(x, y, room_at(view.them, x, y))
        self._consider(chance, gain, self.loss(x, y), PASS, x, y, 0.0, INTO_SPACE, "through ball")
        return chance

    def _over_the_top(self, view: View, mate: Player, x: float, y: float, why: str) -> None:
        y = clamp(y, 1.5 - HALF_WIDTH, HALF_WIDTH - 1.5)
        distance = length(x - self._from_x, y - self._from_y)
        if distance > LONGEST_LOFT:
            return
        lead = self._race(view, mate, x, y, flight_time(distance, loft_speed(distance)))
        chance = (SURE_LOFT - LOFT_DOUBT * (distance - SHORTEST_LOFT)) * odds(
            2.0 * (lead - LOFT_START)
        )
        if view.restart != THROW_IN and not self._takes_off(view, x, y, distance):
            chance *= BLOCKED_LOFT
        gain = threat_with_room(x, y, 5.0 * max(0.0, lead))
        if lead > 1.0:
            gain = max(gain, breakaway(view.them, x, y))
        self._consider(chance, gain, self.loss(x, y), LOFT, x, y, 0.3, 0.0, why)

    def _takes_off(self, view: View, x: float, y: float, distance: float) -> bool:
        x0, y0 = self._from_x, self._from_y
        share = TAKE_OFF / (distance + 1e-9)
        return blocker(view.them, x0, y0, x0 + (x - x0) * share, y0 + (y - y0) * share, 1.0) is None

    def _cross(self, view: View, mate: Player, x: float, y: float) -> None:
        x = min(x + 1.5, HALF_LENGTH - 4.5)
        distance = length(x - self._from_x, y - self._from_y)
        speed = loft_speed(distance) + 2.0
        lead = self._race(view, mate, x, y, flight_time(distance, speed))
        gain = self.cross_appetite * (header_chance(x, y) + 0.03)
        self._consider(
            0.55 * odds(1.5 * lead), gain, 0.3 * self.loss(x, y), LOFT, x, y, HEAD, speed, "cross"
        )

    def _lane_chance(self, view: View, x: float, y: float, speed: float) -> float:
        if not self.lane_race:
            return (
                0.9
                if blocker(view.them, self._from_x, self._from_y, x, y, PLAIN_LANE) is None
                else 0.1
            )
        margin = lane_margin(view.them, self._from_x, self._from_y, x, y, speed)
        return odds(
            (margin + LANE_SLACK) / (0.3 + LANE_DOUBT * length(x - self._from_x, y - self._from_y))
        )

    def _race(self, view: View, mate: Player, x: float, y: float, flight: float) -> float:
        """By how many seconds `mate` has a ball that lands after `flight` to himself."""
        first = 1e9
        for opponent in view.them:
            if abs(opponent.x - x) + abs(opponent.y - y) < 30.0:
                first = min(first, opponent.time_to(x, y) + (0.0 if opponent.index == 0 else 0.2))
        return min(3.0, max(first, flight - 0.3) - max(mate.time_to(x, y), flight - 0.3))

    def _consider(
        self,
        chance: float,
        gain: float,
        loss: float,
        kind: i64,
        x: float,
        y: float,
        z: float,
        speed: float,
        why: str,
    ) -> None:
        worth = chance * gain * self._bias - (1.0 - chance) * loss
        if worth > self.worth:
            self.worth = worth
            self.kind = kind
            self.x = x
            self.y = y
            self.z = z
            self.speed = speed
            self.why = why
