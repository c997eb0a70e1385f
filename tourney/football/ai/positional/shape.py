"""The team's shape: one formation for attack and one for defence, and a blend of the two."""

from typing import Final, final

from tourney.football.ai.positional.parameters import PositionalParameters
from tourney.football.ai.positional.plan import Plan
from tourney.football.ai.team_play.parameters import AS_SELECTED
from tourney.football.ai.team_play.shape import LONG_AGO, WIDE_SLOT, Station, between, effort_to
from tourney.football.ai.team_play.value import space_at
from tourney.football.state.orders import Orders
from tourney.football.state.pitch import (
    HALF_LENGTH,
    HALF_WIDTH,
    clamp,
    goal_distance,
    inside_touchlines,
)
from tourney.football.state.player import Player
from tourney.football.state.sheet import FORMATIONS, TEAM_SIZE
from tourney.football.state.view import View

FRONT_LINE: Final = 0.8  # the least `Station.depth` of a forward
HOLDING: Final = 0.4  # a central midfielder with less sits in front of the defence
BALL_SIDE: Final = 150.0  # m²: his y times the ball's, at which it is wholly on his side


@final
class Shape:
    """The stations, by `Player.index`. Other behaviours move some between `follow` and `order`.

    Attributes:
        focus_x, focus_y: Where the ball has lately been.
        in_control: One of ours has had the ball at his feet, and no opponent has played it since.
        attacking: From 0, closed up in defence, to 1, spread out in attack.
        danger: From 0 to 1, how near to our goal the ball is about to be.
        line: The x of the back line in defence.
        room_behind: From 0, when their back line is no higher than usual, to 1 for a high line.
        onside: The greatest x of a station.
    """

    def __init__(self, params: PositionalParameters, plan: Plan) -> None:
        self.plan = plan
        self.stations = [Station() for _ in range(TEAM_SIZE)]
        self.focus_x = 0.0
        self.focus_y = 0.0
        self.in_control = False
        self.attacking = 0.5
        self.danger = 0.0
        self.line = 0.0
        self.room_behind = 0.0
        self.onside = 0.0
        self.clock = 0.0  # when it last moved
        self.formation = AS_SELECTED
        self.configure(params)

    def configure(self, params: PositionalParameters) -> None:
        """Play by these parameters from now on."""
        self.attack = params.attack
        self.high_line = params.high_line
        self.block = params.block
        self.effort = params.effort
        self.line_height = params.line_height
        self.width = params.width
        self.fills_box = params.box_runs
        if params.formation != self.formation:
            self.formation = params.formation
            for station in self.stations:
                station.has_slot = False

    def follow(self, view: View) -> None:
        """Move both formations with the ball, and put every station back between them."""
        self._track_ball(view)
        w = self.attack
        self.line = self._back_line(view)
        higher = w.usual_line + w.usual_follows * self.focus_x - view.offside_line()
        self.room_behind = clamp(higher / w.high_line, self.plan.high_line, 1.0)
        self.onside = min(HALF_LENGTH - w.goal_line_margin, view.offside_line() - w.onside_margin)
        for player in view.us:
            station = self.stations[player.index]
            if not station.has_slot:
                own = self.formation == AS_SELECTED
                station.take_slot(player.slot if own else FORMATIONS[self.formation][player.index])
            if player.is_keeper:
                continue
            back_x, back_y = self._in_defence(station)
            x, y = self._in_attack(station)
            x = min(between(back_x, x, self.attacking), self.onside)
            y = inside_touchlines(between(back_y, y, self.attacking), w.touchline_margin)
            if self.in_control:
                urgency = w.urgency if x > player.x else 0.0
            else:
                urgency = self._urgency_in_defence(view, player, station, x < player.x)
            station.move(x, y, urgency, "shape")

    def order(self, view: View, orders: Orders) -> None:
        """Send every outfield player to his station."""
        for player in view.us:
            if not player.is_keeper:
                station = self.stations[player.index]
                orders.run(player, station.x, station.y, effort_to(self.effort, player, station))
                orders.note(player, station.why)

    def _urgency_in_defence(
        self, view: View, player: Player, station: Station, going_back: bool
    ) -> float:
        """Players save their legs until the ball nears our goal, or is about to pass them."""
        w, effort = self.block, self.effort
        if station.depth >= effort.tracking_back:
            return 0.0
        urgency = w.alarm * self.danger
        if going_back:
            caught = player.x > view.ball.x - effort.caught_within
            urgency = max(urgency, effort.caught_upfield if caught else effort.retreating)
            if station.in_back_line:
                lead = view.ball.x + w.look_ahead * view.ball.vx - player.x
                urgency = max(urgency, w.outrun * clamp(1.0 - lead / w.safe_lead, 0.0, 1.0))
        return urgency

    def _back_line(self, view: View) -> float:
        """It follows the ball, keeps behind it, and drops when the carrier has time to look up."""
        w = self.block
        ball = view.ball
        line = w.line + w.line_follows * self.focus_x + self.line_height + w.push * self.plan.push
        line = min(line, w.highest_line)
        if view.carrier is not None and not view.our_ball:
            line -= w.drop * clamp(space_at(view.us, ball.x, ball.y) / w.free_carrier, 0.0, 1.0)
        line = min(line, ball.x + w.look_ahead * min(0.0, ball.vx) - w.goal_side)
        return max(line, w.deepest_line)

    def _in_defence(self, station: Station) -> tuple[float, float]:
        """A block that shifts with the ball, and gets shorter and narrower as it is pushed back."""
        w = self.block
        upfield = clamp((self.focus_x + HALF_LENGTH) / (2.0 * HALF_LENGTH), 0.0, 1.0)
        if station.depth > FRONT_LINE:
            ahead = station.depth * between(w.forwards_low, w.forwards_high, upfield)
        else:
            ahead = station.depth * between(w.midfield_low, w.midfield_high, upfield)
        width = between(w.width_low, w.width_high, upfield)
        shift = between(w.shift_low, w.shift_high, upfield)
        return self.line + ahead, station.slot_y * width + shift * self.focus_y

    def _in_attack(self, station: Station) -> tuple[float, float]:
        """Stretched from the centre backs to their offside line, and then into their box."""
        w = self.attack
        push = self.plan.push
        back = clamp(w.line + w.line_follows * self.focus_x, w.deepest_line, w.highest_line)
        back += w.push * push - self.high_line.drop * self.plan.high_line
        reach = between(w.reach, self.high_line.reach, self.plan.high_line)
        front = max(back + w.least_depth, min(self.onside, self.focus_x + reach))
        is_wide = abs(station.slot_y) > WIDE_SLOT
        ball_side = clamp(self.focus_y * station.slot_y / BALL_SIDE, -1.0, 1.0)
        up = station.depth
        y = station.slot_y * self.width
        if station.in_back_line:
            if is_wide:
                up += between(w.full_backs, w.full_backs_high, self.room_behind)
                up += w.overlap * ball_side + w.numbers * push
            else:
                y *= w.split
        elif station.depth < FRONT_LINE:
            up += (w.wingers if is_wide else w.midfield) + w.numbers * push
            if not is_wide and station.depth > HOLDING:
                up -= w.stagger * ball_side
        else:
            up -= between(w.forwards_drop, w.forwards_drop_high, self.room_behind)
        x = between(back, front, min(1.0, up))
        y = clamp(y, -HALF_WIDTH, HALF_WIDTH) + w.shift * self.focus_y
        stays_out = station.depth < HOLDING or (is_wide and ball_side > w.keeps_width)
        if self.fills_box and not stays_out:
            share = clamp((self.focus_x - w.box_from) / w.box_over, 0.0, 1.0)
            late = w.box_forwards if station.depth > FRONT_LINE else w.box_midfield
            late += 0.0 if is_wide else w.box_stagger * ball_side
            x = between(x, max(x, HALF_LENGTH - late), share)
            y = between(y, w.box_width * station.slot_y + w.box_shift * self.focus_y, share)
        return x, y

    def _track_ball(self, view: View) -> None:
        """Ease the focus towards the ball, and the shape towards attack or defence."""
        w = self.block
        seconds = view.clock - self.clock
        self.clock = view.clock
        if view.setting_up or seconds < 0.0:
            seconds = LONG_AGO
        ball = view.ball
        settled = view.carrier is not None or view.setting_up
        self.in_control = ours = view.our_ball and (settled or self.in_control)
        x = clamp(ball.x + w.look_ahead * ball.vx, -HALF_LENGTH, HALF_LENGTH)
        y = clamp(ball.y + w.look_ahead * ball.vy, -HALF_WIDTH, HALF_WIDTH)
        self.danger = clamp((w.alarm_from - goal_distance(-x, y)) / w.alarm_over, 0.0, 1.0)
        share = seconds / (seconds + (self.attack.follow_time if ours else w.follow_time))
        self.focus_x = between(self.focus_x, x, share)
        self.focus_y = between(self.focus_y, y, share)
        share = seconds / (seconds + (self.attack.spread_time if ours else w.close_time))
        self.attacking = between(self.attacking, 1.0 if ours else 0.0, share)
