"""A loose ball: who goes for it, and what he does when it comes."""

from typing import Final, final

from mypy_extensions import i64

from tourney.football.ai.team_play.on_ball import OnBall
from tourney.football.ai.team_play.parameters import TeamPlayParameters
from tourney.football.ai.team_play.shape import NOBODY
from tourney.football.state.ball import FOOT_HEIGHT, HANDS_HEIGHT, HEAD_HEIGHT
from tourney.football.state.forecast import HORIZON, Forecast
from tourney.football.state.orders import Orders
from tourney.football.state.pitch import STEP, clamp, goal_distance, in_their_box
from tourney.football.state.player import Player
from tourney.football.state.view import OPEN_PLAY, View

LOYALTY: Final = 0.85  # times the present chaser's time, so that the job does not flicker
GIVING_UP: Final = 0.4  # s behind an opponent, from which he goes for the man and not the ball
UNHURRIED: Final = 0.7  # s ahead of any opponent, with which he lets the ball come to him
KEEPER_MARGIN: Final = 0.5  # s by which the keeper must be first, outside his box
PLAINLY_OFFSIDE: Final = 1.5  # m
BRACING_STEPS: Final = 7
DRIVEN: Final = 10.0  # m/s
SWARM_RANGE: Final = 20.0  # m within which all go for the ball, without `one_chaser`


@final
class Chase:
    """Picks the chaser and gives him his orders, over whatever his post asked of him."""

    def __init__(self, params: TeamPlayParameters, on_ball: OnBall) -> None:
        self.one_chaser = params.one_chaser
        self.sweeper_keeper = params.sweeper_keeper
        self.on_ball = on_ball
        self.chaser: i64 = NOBODY
        self.barred: i64 = 0  # a bit for each who is offside, or has just taken a restart

        self.since_touch = 0.0

    def watch(self, view: View) -> None:
        """While the ball is at someone's feet, note who will not be allowed to go for it."""
        carrier = view.carrier
        self.chaser = NOBODY
        self.barred = 0
        self.since_touch = 0.0
        if carrier is None or not carrier.ours:
            return
        if view.restart != OPEN_PLAY:
            self.barred = 1 << carrier.index
        line = view.offside_line() + PLAINLY_OFFSIDE
        for player in view.us:
            if player.x > line:
                self.barred |= 1 << player.index

    def go(self, view: View, orders: Orders) -> None:
        """Send the quickest player to the ball, or to whoever will get it first."""
        if view.since_touch < self.since_touch:
            self.barred = 0  # someone else has touched it
        self.since_touch = view.since_touch
        path = view.forecast()
        rival = path.first(view.them)
        rival_step = path.meeting(rival)
        rival_time = path.time_at(rival, rival_step)
        player = self._quickest(view, path, rival_time)
        self.chaser = player.index
        step = path.meeting(player, HANDS_HEIGHT if player.index == 0 else HEAD_HEIGHT)
        lead = rival_time - path.time_at(player, step)
        theirs = view.last_touch is not None and not view.last_touch.ours
        if path.goes_out and theirs and rival_step == path.last and player.index != 0:
            if goal_distance(-path.x[path.last], path.y[path.last]) > 6.0:
                return  # let it run
        if lead < -GIVING_UP:
            x, y = path.x[rival_step], path.y[rival_step]
            orders.run(player, x - 1.5, y, clamp(1.15 - goal_distance(-x, y) / 110.0, 0.5, 1.0))
            orders.note(player, "close down")
        else:
            self._meet(view, orders, player, step, lead)
        if not view.our_ball:
            self._brace(view, orders)
        if not self.one_chaser:
            _swarm(view, orders, player)

    def _brace(self, view: View, orders: Orders) -> None:
        """In our box, whoever else the ball may come to attacks it too, and gets it away."""
        path = view.forecast()
        for player in view.us:
            if player.index != 0 and in_their_box(-player.x, player.y):
                step = path.meeting(player, HEAD_HEIGHT, BRACING_STEPS)
                if step < min(BRACING_STEPS, path.last) and player.index != self.chaser:
                    if path.z[step] > FOOT_HEIGHT or view.ball.speed() > DRIVEN:
                        orders.run(player, path.x[step], path.y[step])
                        self.on_ball.clear(view, orders, player, path.x[step], path.y[step])

    def _meet(self, view: View, orders: Orders, player: Player, step: i64, lead: float) -> None:
        path = view.forecast()
        effort = 1.0
        if lead > UNHURRIED and player.index != 0:
            if goal_distance(path.x[step], path.y[step]) > 16.0:
                step = _easiest(path, player, step, i64(0.5 * min(lead, 2.0) / STEP))
            gap = player.distance(path.x[step], path.y[step])
            effort = clamp(1.6 * gap / ((float(step) * STEP + 0.1) * player.top_speed), 0.35, 1.0)
        x, y = path.x[step], path.y[step]
        orders.run(player, x, y, effort)
        orders.note(player, "receive" if view.our_ball else "intercept")
        if step < 8:
            self.on_ball.first_time(view, orders, player, x, y, path.z[step], lead)

    def _quickest(self, view: View, path: Forecast, rival_time: float) -> Player:
        best = view.us[-1]
        soonest = 1e9
        limit: i64 = HORIZON
        for player in view.us:
            if self.barred & 1 << player.index:
                continue
            step = path.meeting(player, HEAD_HEIGHT, limit)
            seconds = path.time_at(player, step)
            if player.index == 0 and not self._keeper_comes(path, step, rival_time - seconds):
                continue
            if player.index == self.chaser:
                seconds *= LOYALTY
            if seconds < soonest:
                best = player
                soonest = seconds
                limit = step + step // 4 + 2
        return best

    def _keeper_comes(self, path: Forecast, step: i64, lead: float) -> bool:
        x, y = path.x[step], path.y[step]
        if step == path.last and path.goes_out:
            return False
        if not self.sweeper_keeper:
            return goal_distance(-x, y) < 6.0
        return lead > (0.0 if in_their_box(-x, y) else KEEPER_MARGIN)


def _easiest(path: Forecast, player: Player, first: i64, spare: i64) -> i64:
    """Of the steps from `first` on, the one at which the ball is low and nearest to him."""
    best = first
    least = 1e9
    for step in range(first, min(first + spare, path.last - 2) + 1):
        gap = player.distance(path.x[step], path.y[step])
        if path.z[step] > FOOT_HEIGHT:
            gap += 3.0 * path.z[step]
        if gap < least:
            best = step
            least = gap
    return best


def _swarm(view: View, orders: Orders, chaser: Player) -> None:
    path = view.forecast()
    for player in view.us:
        if player.index != 0 and player is not chaser:
            if player.distance(view.ball.x, view.ball.y) < SWARM_RANGE:
                step = path.meeting(player)
                orders.run(player, path.x[step], path.y[step])
