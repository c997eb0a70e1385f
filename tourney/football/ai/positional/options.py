"""What the player on the ball could do with it."""

from typing import Final, final

from mypy_extensions import i64

from tourney.football.ai.positional.parameters import PositionalParameters
from tourney.football.ai.positional.plan import Plan
from tourney.football.ai.positional.situation import Situation, drift_in, sprint_in
from tourney.football.ai.team_play.dribbling import DIAGONAL, DIRECTIONS
from tourney.football.ai.team_play.shape import between
from tourney.football.ai.team_play.value import RULED_OUT
from tourney.football.physics.kick import HARDEST_HEADER, HARDEST_THROW
from tourney.football.state.ball import ROLLING, flight_time, loft_speed, pass_speed, roll_time
from tourney.football.state.orders import CLEARANCE, LOFT, NO_KICK, PASS, SHOT, Orders
from tourney.football.state.pitch import (
    GOAL_HALF_WIDTH,
    HALF_LENGTH,
    clamp,
    goal_distance,
    in_their_box,
    inside_touchlines,
    length,
    on_pitch,
)
from tourney.football.state.player import CARRYING, Player

STRIDE_TIME: Final = 0.8  # s: a carry is rated by where it takes him in this time
STRIDE: Final = 8.0  # m to the point that he is sent to, so that he does not slow down for it
ACCELERATION: Final = 5.0  # m/s², about what a carrier manages
DROPPING: Final = 0.3  # m: the height at which a lofted pass to feet arrives
CROSS: Final = "cross"
LOB: Final = "lob"
BEHIND: Final = "put it behind"


@final
class Option:
    """One thing that he could do, and once the judge has seen it, what it is worth.

    Attributes:
        why: Its name, which is his note in the replay.
        kick, x, y, z, speed: The arguments of `Orders.kick`. With no kick, he keeps the ball and
            gets to (x, y).
        receiver: Who is to have the ball at (x, y): himself, unless it is a pass.
        seconds: From his touch until then.
        vx, vy: The receiver's velocity by then.
        effort: How hard he runs with the ball, along (vx, vy).
        chance: That it comes off.
        gain, miss: The goals to be expected if it does, and if it does not.
        value: What he takes it to be worth.
    """

    def __init__(
        self, why: str, kick: i64, receiver: Player, x: float, y: float, seconds: float
    ) -> None:
        self.why = why
        self.kick = kick
        self.receiver = receiver
        self.x = x
        self.y = y
        self.z = 0.0
        self.speed = 0.0
        self.seconds = seconds
        self.vx = receiver.vx
        self.vy = receiver.vy
        self.effort = 0.0
        self.chance = 0.0
        self.gain = 0.0
        self.miss = 0.0
        self.value = RULED_OUT

    def order(self, orders: Orders, player: Player) -> None:
        """Have `player` do it."""
        orders.note(player, self.why)
        if self.kick != NO_KICK:
            orders.kick(player, self.kick, self.x, self.y, self.z, self.speed)
        elif self.effort > 0.0:
            share = STRIDE / (length(self.vx, self.vy) + 1e-9)
            orders.run(player, player.x + share * self.vx, player.y + share * self.vy, self.effort)


@final
class Options:
    """Lists options. Each method adds those of one kind to `found`."""

    def __init__(self, params: PositionalParameters, plan: Plan) -> None:
        self.plan = plan
        self.high_line = params.high_line
        self.carrying = params.carrying
        self.passing = params.passing
        self.shooting = params.shooting
        self.offside_lag = params.offside_lag

    def touch(self, now: Situation, found: list[Option]) -> None:
        """Bringing a loose ball under control."""
        found.append(Option("take a touch", NO_KICK, now.player, now.x, now.y, 0.0))

    def carries(self, now: Situation, found: list[Option]) -> None:
        """Any way at speed if he is pressed, and otherwise onwards or across at a jog."""
        w = self.carrying
        player = now.player
        pressed = now.space < w.pressed
        dx = HALF_LENGTH - player.x + w.upfield_bias * goal_distance(player.x, player.y)
        size = length(dx, player.y) + 1e-9
        ahead_x = dx = dx / size
        ahead_y = dy = -player.y / size
        self._carry(player, dx, dy, CARRYING, found)
        for _ in range(DIRECTIONS):
            onwards = dx * ahead_x + dy * ahead_y
            if pressed and onwards < 0.9:
                self._carry(player, dx, dy, CARRYING if onwards > 0.1 else w.turning_away, found)
            elif onwards > -0.1:
                self._carry(player, dx, dy, w.jog, found)
            dx, dy = (dx - dy) * DIAGONAL, (dx + dy) * DIAGONAL

    def passes(self, now: Situation, found: list[Option]) -> None:
        """Each kind of pass that suits each team-mate who looks onside."""
        w = self.passing
        longest = w.longest_throw if now.thrown else w.longest_header if now.headed else w.longest
        for mate in now.view.us:
            distance = mate.distance(now.x, now.y)
            if mate is now.player or not w.shortest < distance < longest:
                continue
            if mate.x + (now.delay - self.offside_lag) * mate.vx > now.offside_line:
                continue
            lead = now.delay + min(w.longest_lead, distance / w.lead_speed)
            x = clamp(mate.x + lead * mate.vx, 1.0 - HALF_LENGTH, HALF_LENGTH - 1.0)
            y = inside_touchlines(mate.y + lead * mate.vy, w.touchline_margin)
            if now.thrown or now.headed:
                hardest = HARDEST_THROW if now.thrown else HARDEST_HEADER
                speed = min(hardest, loft_speed(distance))
                found.append(
                    _lofted(now, "throw" if now.thrown else "nod", mate, x, y, DROPPING, speed)
                )
            else:
                self._to_feet(now, mate, x, y, found)
                if mate.vx > w.jogging_speed and mate.x > now.x - w.most_backward:
                    self._ahead_of(now, mate, found)

    def shots(self, now: Situation, found: list[Option]) -> None:
        """At the corner that the keeper leaves more open, and over him if he is off his line."""
        w = self.shooting
        distance = goal_distance(now.x, now.y)
        keeper = now.keeper
        stranded = keeper.to_goal > w.lob_gap and not now.headed
        if distance < (w.longest_header if now.headed else w.longest):
            to_left = (HALF_LENGTH - now.x) * keeper.y + now.y * (keeper.x - HALF_LENGTH) > 0.0
            corner = GOAL_HALF_WIDTH - w.inside_post
            speed = HARDEST_HEADER if now.headed else w.power
            found.append(_shot(now, "shoot", -corner if to_left else corner, w.height, speed))
        if stranded and distance < w.longest and keeper.to_goal < distance:
            found.append(_shot(now, LOB, 0.0, w.lob_height, loft_speed(distance)))

    def clearances(self, now: Situation, found: list[Option]) -> None:
        """Up the pitch or towards the nearer wing, and behind if he is caught facing his goal."""
        w = self.passing
        if now.x < w.clears_behind:
            wing = 1.0 if now.y > 0.0 else -1.0
            far = w.longest_header if now.headed else w.clearance
            for x, y in [(now.x + far, now.y), (now.x + 0.6 * far, now.y + 0.8 * far * wing)]:
                y = inside_touchlines(y, w.clearance_margin)
                found.append(Option("clear", CLEARANCE, now.player, x, y, 0.0))
            depth = HALF_LENGTH + now.x
            if depth < w.behind_within and now.space < w.behind_pressed and now.player.face_x < 0.0:
                y = wing * (max(abs(now.y), GOAL_HALF_WIDTH) + depth + w.behind_wide)
                found.append(Option(BEHIND, CLEARANCE, now.player, -HALF_LENGTH - 2.0, y, 0.0))

    def _carry(
        self, player: Player, dx: float, dy: float, effort: float, found: list[Option]
    ) -> None:
        vx = dx * effort * player.top_speed
        vy = dy * effort * player.top_speed
        change = length(vx - player.vx, vy - player.vy) / (ACCELERATION * STRIDE_TIME)
        share = 1.0 - 0.5 * change if change < 1.0 else 0.5 / change
        x = player.x + STRIDE_TIME * (player.vx + share * (vx - player.vx))
        y = player.y + STRIDE_TIME * (player.vy + share * (vy - player.vy))
        inwards = dx * player.x + dy * player.y < -0.5 * length(x, y)
        if inwards or on_pitch(x + dx, y + dy):
            option = Option("carry", NO_KICK, player, x, y, STRIDE_TIME)
            option.vx = vx
            option.vy = vy
            option.effort = effort
            found.append(option)

    def _to_feet(
        self, now: Situation, mate: Player, x: float, y: float, found: list[Option]
    ) -> None:
        """Along the ground, and through the air if he is far off or in their box."""
        w = self.passing
        distance = length(x - now.x, y - now.y)
        if distance < w.longest_on_ground:
            pace = w.back_pass_pace if mate.is_keeper else w.pace
            found.append(_rolled(now, "pass", mate, x, y, pace))
        if in_their_box(x, y) and abs(now.y) > w.crosses_from and distance > w.shortest_loft:
            x = min(x + w.cross_ahead, HALF_LENGTH - w.goal_line_margin)
            speed = loft_speed(distance) + w.cross_speed
            found.append(_lofted(now, CROSS, mate, x, y, w.cross_height, speed))
        elif distance > w.shortest_long_ball and x > now.x - w.most_backward:
            found.append(_lofted(now, "long ball", mate, x, y, DROPPING, loft_speed(distance)))

    def _ahead_of(self, now: Situation, mate: Player, found: list[Option]) -> None:
        """Into his path, to get there when he does. A runner may also get it over the top."""
        w, high, habit = self.passing, self.high_line, self.plan.high_line
        is_runner = mate.vx > between(w.runner_speed, high.runner_speed, habit)
        lead = between(w.through_lead, high.through_lead, habit)
        stretch = w.stretch if is_runner else w.jogging_stretch
        x, y = self._reached(now, mate, lead, stretch)
        distance = length(x - now.x, y - now.y)
        if distance < w.longest_on_ground:
            arrival = distance / lead - 0.5 * ROLLING * lead
            why = "through ball" if is_runner else "pass ahead"
            found.append(_rolled(now, why, mate, x, y, clamp(arrival, w.softest, w.pace)))
        if is_runner:
            lead = between(w.loft_lead, high.loft_lead, habit)
            x, y = self._reached(now, mate, lead, stretch)
            distance = length(x - now.x, y - now.y)
            if w.shortest_loft < distance < w.longest:
                usual = loft_speed(distance)
                speed = clamp(flight_time(distance, lead), w.highest_loft * usual, usual)
                found.append(_lofted(now, "over the top", mate, x, y, DROPPING, speed))

    def _reached(
        self, now: Situation, mate: Player, seconds: float, stretch: float
    ) -> tuple[float, float]:
        """Where he is `seconds` after the kick, if he goes on with this share of a sprint."""
        w = self.passing
        sprint = stretch * sprint_in(seconds) * mate.top_speed / length(mate.vx, mate.vy)
        run = now.delay + drift_in(seconds) + sprint
        x = min(mate.x + run * mate.vx, HALF_LENGTH - w.goal_line_margin)
        return x, inside_touchlines(mate.y + run * mate.vy, w.touchline_margin)


def _rolled(now: Situation, why: str, mate: Player, x: float, y: float, pace: float) -> Option:
    distance = length(x - now.x, y - now.y)
    option = Option(why, PASS, mate, x, y, roll_time(distance, pass_speed(distance, pace)))
    option.speed = pace
    return option


def _lofted(
    now: Situation, why: str, mate: Player, x: float, y: float, z: float, speed: float
) -> Option:
    option = Option(why, LOFT, mate, x, y, flight_time(length(x - now.x, y - now.y), speed))
    option.z = z
    option.speed = speed
    return option


def _shot(now: Situation, why: str, y: float, z: float, speed: float) -> Option:
    option = _lofted(now, why, now.player, HALF_LENGTH, y, z, speed)
    option.kick = SHOT
    return option
