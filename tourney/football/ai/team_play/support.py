"""Off the ball in attack: opening a lane, running in behind, and attacking the box."""

from typing import Final, final

from mypy_extensions import i64

from tourney.chance import Random
from tourney.football.ai.team_play.parameters import TeamPlayParameters
from tourney.football.ai.team_play.shape import NOBODY, Post, Shape
from tourney.football.ai.team_play.worth import room_at
from tourney.football.state.lanes import blocker, nearest
from tourney.football.state.pitch import HALF_LENGTH, clamp, length, on_pitch
from tourney.football.state.player import Player
from tourney.football.state.sheet import TEAM_SIZE
from tourney.football.state.view import View

SUPPORT_RANGE: Final = 28.0  # m from the ball
LOOK_EVERY: Final = 4  # decisions between one player's looks at his lane
LANE_WIDTH: Final = 2.5  # m
LONGEST_STEP: Final = 8.0  # m from his post
BLOCKED_COST: Final = 6.0  # these three are in metres of room
CROWDING_COST: Final = 0.8  # for each metre closer than PERSONAL_SPACE to a team-mate
CHANGE_COST: Final = 1.0
PERSONAL_SPACE: Final = 9.0

RUN_SECONDS: Final = 2.4
RUN_DEPTH: Final = 14.0  # m beyond the line
RUN_START: Final = 7.0  # m short of the line from which a run may start
RUN_RANGE: Final = 42.0  # m from the ball to the line

BOX_ATTACK_X: Final = 24.0  # with the ball beyond this, the front players go into the box
FRONT_PLAYER: Final = 0.5  # the least `Post.depth` of one


@final
class Support:
    """Moves the posts of the players who can help the carrier."""

    def __init__(self, params: TeamPlayParameters, shape: Shape, rng: Random) -> None:
        self.opens_lanes = params.support
        self.second_opponent = params.second_opponent
        self.spacing = params.spacing
        self.runs = params.runs
        self.run_rate = params.run_rate
        self.shape = shape
        self.rng = rng
        self.steps = [Post() for _ in range(TEAM_SIZE)]  # each player's step aside from his post
        self.turn: i64 = 0
        self.runner: i64 = NOBODY
        self.run_ends = 0.0
        self.run_y = 0.0

    def offer(self, view: View) -> None:
        """Give the carrier, or whoever is about to be, his options."""
        self.turn = (self.turn + 1) % LOOK_EVERY
        ball = view.ball
        carrier = view.carrier
        for player in view.us:
            if player.index == 0 or player is carrier:
                continue
            post = self.shape.posts[player.index]
            if self.runs and ball.x > BOX_ATTACK_X and post.depth > FRONT_PLAYER:
                self._attack_box(view, post)
            if self.opens_lanes:
                self._open_lane(view, player, post)
        if self.runs:
            self._run_in_behind(view)

    def _attack_box(self, view: View, post: Post) -> None:
        ball = view.ball
        if abs(post.side) > 15.0 and post.side * ball.y > -100.0:
            return  # the winger on the ball's side keeps the width
        x = min(self.shape.onside, HALF_LENGTH - 7.0 - 14.0 * (1.0 - post.depth))
        post.move(max(x, post.x), 0.45 * post.side + 0.08 * ball.y, 0.4, "attack the box")

    def _open_lane(self, view: View, player: Player, post: Post) -> None:
        step = self.steps[player.index]
        if length(post.x - view.ball.x, post.y - view.ball.y) > SUPPORT_RANGE:
            step.x = step.y = 0.0
            return
        if view.setting_up or (view.carrier is not None and player.index % LOOK_EVERY == self.turn):
            self._choose_step(view, player, post, step)
        if step.x != 0.0 or step.y != 0.0:
            x = min(post.x + step.x, self.shape.onside)
            post.move(
                x, clamp(post.y + step.y, -33.0, 33.0), max(post.urgency, 0.15), "open a lane"
            )

    def _choose_step(self, view: View, player: Player, post: Post, step: Post) -> None:
        """Keep his step, go back to his post, or rotate about the ball to either side."""
        ball = view.ball
        first = blocker(view.them, ball.x, ball.y, post.x, post.y, LANE_WIDTH)
        watched = view.them if self.second_opponent else [] if first is None else [first]
        best = self._rate(view, player, watched, post.x + step.x, post.y + step.y) + CHANGE_COST
        span = length(post.x - ball.x, post.y - ball.y) + 1e-9
        ux = (post.x - ball.x) / span
        uy = (post.y - ball.y) / span
        aside = 2.0 * LANE_WIDTH
        if first is not None:
            aside = min(
                LONGEST_STEP, 1.3 * LANE_WIDTH * span / (first.distance(ball.x, ball.y) + 1)
            )
        for side in range(-1, 2):
            across = aside * float(side)
            back = min(across * across / (2.0 * span), aside)  # which keeps him on the circle
            dx = -uy * across - ux * back
            dy = ux * across - uy * back
            rating = self._rate(view, player, watched, post.x + dx, post.y + dy)
            if side == 0:
                rating += 1.5 * CHANGE_COST
            if rating > best:
                best = rating
                step.x = dx
                step.y = dy

    def _rate(self, view: View, player: Player, watched: list[Player], x: float, y: float) -> float:
        if not on_pitch(x, y, 1.0):
            return -1e9
        rating = min(6.0, room_at(watched, x, y))
        if blocker(watched, view.ball.x, view.ball.y, x, y, LANE_WIDTH) is not None:
            rating -= BLOCKED_COST
        if self.spacing:
            gap = nearest(view.us, x, y, player).distance(x, y)
            rating -= CROWDING_COST * max(0.0, PERSONAL_SPACE - gap)
        return rating

    def _run_in_behind(self, view: View) -> None:
        line = self.shape.onside
        if not 0.0 < self.run_ends - view.clock <= RUN_SECONDS:
            self.runner = NOBODY
            carrier = view.carrier
            if carrier is None or view.setting_up or carrier.face_x < -0.3:
                return
            if line - carrier.x < RUN_RANGE and self.rng.random() < 0.3 * self.run_rate:
                self._start_run(view, carrier, line)
        if self.runner != NOBODY:
            x = min(line + RUN_DEPTH, HALF_LENGTH - 5.0)
            self.shape.posts[self.runner].move(x, self.run_y, 1.0, "run in behind")

    def _start_run(self, view: View, carrier: Player, line: float) -> None:
        candidates: i64 = 0
        for player in view.us:
            if player is not carrier and line - RUN_START < player.x < line + 0.5:
                candidates += 1
                if self.rng.below(candidates) == 0:
                    self.runner = player.index
                    self.run_ends = view.clock + RUN_SECONDS - 0.01
                    self.run_y = 0.8 * player.y + self.rng.uniform(-5.0, 5.0)
