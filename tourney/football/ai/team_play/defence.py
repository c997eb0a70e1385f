"""Without the ball: marking, the offside line, closing down and tackling."""

from typing import Final, final

from mypy_extensions import i64

from tourney.chance import Random
from tourney.football.ai.team_play.parameters import TeamPlayParameters
from tourney.football.ai.team_play.shape import NOBODY, Post, Shape
from tourney.football.state.orders import Orders
from tourney.football.state.pitch import HALF_LENGTH, clamp, goal_distance, length
from tourney.football.state.player import Player
from tourney.football.state.view import View

ZONE: Final = 9.0  # m from his post within which a player picks up an opponent
TIGHT_RANGE: Final = 18.0  # m from our goal within which marking is man to man
LOOSE_RANGE: Final = 55.0  # and beyond which it is loosest
LOOSEST: Final = 0.35  # share of the way from his post to his man
MARKING_GAP: Final = 1.3  # m goal-side
ANTICIPATION: Final = 0.5  # s of his man's run
LINE_SLACK: Final = 2.5  # m by which a defender may drop behind the line

STAND_OFF: Final = 6.5  # m from the carrier in their third, with no aggression
CLOSE_DOWN: Final = 1.2  # m from him near our goal
LOYALTY: Final = 0.8  # times the present presser's time, so that the job does not flicker
WRONG_SIDE: Final = 0.6  # s added for a player whom the carrier has passed
COVER_GAP: Final = 6.0  # m behind the ball for the second man
DANGER_RANGE: Final = 35.0  # m from our goal within which there is a second man
TACKLING_TIME: Final = 0.8  # s from the ball at which he makes up his mind
TACKLE_RATE: Final = 1.2  # the chance that he does go in, per decision, at full aggression
SHORTEST_LEAD: Final = 0.5  # s of the carrier's run that a presser aims ahead
LONGEST_LEAD: Final = 1.6
RUNNING_AT_US: Final = 3.5  # m/s from which he must be stopped


@final
class Defence:
    """Moves the posts of a side that does not have the ball."""

    def __init__(self, params: TeamPlayParameters, shape: Shape, rng: Random) -> None:
        self.marking = params.marking
        self.pressing = params.pressing
        self.offside_line = params.offside_line
        self.aggression = params.aggression
        self.shape = shape
        self.rng = rng
        self.presser: i64 = NOBODY

    def mark(self, view: View) -> None:
        """From the back, each player takes the nearest free opponent in his zone."""
        if not self.marking:
            return
        taken: i64 = 1 if view.carrier is None else 1 | 1 << view.carrier.index  # a bit for each
        for player in view.us:
            if player.index == 0 or player.index == self.presser:
                continue
            post = self.shape.posts[player.index]
            man: Player | None = None
            least = ZONE * ZONE
            for opponent in view.them:
                dx = opponent.x - post.x
                dy = opponent.y - post.y
                if dx * dx + dy * dy < least and not taken & 1 << opponent.index:
                    man = opponent
                    least = dx * dx + dy * dy
            if man is not None:
                taken |= 1 << man.index
                self._pick_up(view, post, man)

    def press(self, view: View, orders: Orders, carrier: Player) -> None:
        """The best placed player closes the carrier down, and near our goal another covers him."""
        presser = self._quickest(view, carrier, None)
        self.presser = presser.index
        if view.in_hands:
            return
        danger = goal_distance(-carrier.x, carrier.y)
        if not self.pressing and danger > DANGER_RANGE:
            return
        far = clamp((danger - TIGHT_RANGE) / (LOOSE_RANGE + 20.0 - TIGHT_RANGE), 0.0, 1.0)
        gap = CLOSE_DOWN + (STAND_OFF - CLOSE_DOWN) * far * (1.0 - self.aggression)
        post = self.shape.posts[presser.index]
        _bar_the_way(presser, post, carrier, gap, 1.0 - 0.5 * far, "press")
        self._tackle(view, orders, presser, danger < TIGHT_RANGE or carrier.vx < -RUNNING_AT_US)
        if danger < DANGER_RANGE or presser.x > carrier.x:
            cover = self._quickest(view, carrier, presser)
            post = self.shape.posts[cover.index]
            _bar_the_way(cover, post, carrier, min(COVER_GAP, 0.25 * danger), 0.7, "cover")
            self._tackle(view, orders, cover, danger < TIGHT_RANGE)

    def _tackle(self, view: View, orders: Orders, player: Player, must: bool) -> None:
        ball = view.ball
        x = ball.x + SHORTEST_LEAD * ball.vx
        y = ball.y + SHORTEST_LEAD * ball.vy
        if player.busy == 0.0 and player.time_to(x, y) < TACKLING_TIME:
            if self.rng.random() < TACKLE_RATE * self.aggression * (2.5 if must else 1.0):
                orders.tackle(player)
                self.shape.posts[player.index].move(x, y, 2.0, "tackle")

    def _pick_up(self, view: View, post: Post, man: Player) -> None:
        x = man.x + ANTICIPATION * man.vx
        y = man.y + ANTICIPATION * man.vy
        danger = goal_distance(-x, y) + 1e-9
        tight = clamp((LOOSE_RANGE - danger) / (LOOSE_RANGE - TIGHT_RANGE), 0.0, 1.0)
        share = LOOSEST + (1.0 - LOOSEST) * tight
        x = post.x + (x + (-HALF_LENGTH - x) * MARKING_GAP / danger - post.x) * share
        y = post.y + (y - y * MARKING_GAP / danger - post.y) * share
        if post.in_back_line:
            x = min(x, post.x + 2.0 + 6.0 * tight)
            if not self.offside_line:
                x = min(x, man.x - 3.0 * MARKING_GAP)
            elif man.vx > -3.0 or man.x < post.x - 3.0:
                x = max(x, min(self.shape.line - LINE_SLACK, view.ball.x))
        post.move(x, y, max(post.urgency, 0.7 * tight if post.depth < 0.7 else 0.0), "mark")

    def _quickest(self, view: View, carrier: Player, skip: Player | None) -> Player:
        x = carrier.x + ANTICIPATION * carrier.vx - 1.0
        y = carrier.y + ANTICIPATION * carrier.vy
        best = view.us[-1]
        soonest = 1e9
        for player in view.us:
            if player.index != 0 and player is not skip:
                seconds = player.time_to(x, y) + player.busy
                if player.x > carrier.x:
                    seconds += WRONG_SIDE
                if player.index == self.presser:
                    seconds *= LOYALTY
                if seconds < soonest:
                    best = player
                    soonest = seconds
        return best


def _bar_the_way(
    player: Player, post: Post, carrier: Player, gap: float, urgency: float, why: str
) -> None:
    """Get between the carrier and our goal, leading him by the time it takes to get there."""
    speed = length(carrier.vx, carrier.vy)
    lead = SHORTEST_LEAD
    while lead < LONGEST_LEAD:
        if player.time_to(carrier.x + lead * carrier.vx, carrier.y + lead * carrier.vy) < lead:
            break
        lead += 0.3
    x = carrier.x + lead * carrier.vx
    y = carrier.y + lead * carrier.vy
    danger = goal_distance(-x, y) + 1e-9
    post.move(x + (-HALF_LENGTH - x) * gap / danger, y - y * gap / danger, urgency, why)
    if speed > RUNNING_AT_US and carrier.vx < 0.0:
        post.urgency = 2.0
