"""The team's shape: a post for each player, in a formation that moves with the ball."""

from typing import Final, final

from tourney.football.ai.team_play.parameters import AS_SELECTED, TeamPlayParameters
from tourney.football.state.orders import Orders
from tourney.football.state.pitch import HALF_LENGTH, HALF_WIDTH, clamp
from tourney.football.state.player import Player
from tourney.football.state.sheet import DEFENDER, FORMATIONS, MIDFIELDER, TEAM_SIZE, Slot
from tourney.football.state.view import GOAL_KICK, View

BACK_SLOT: Final = -24.0  # the x of the deepest and the highest outfield slots
FRONT_SLOT: Final = 10.0
WIDE_SLOT: Final = 15.0  # a slot further out than this is on the wing

FOLLOWING: Final = 1.4  # s over which the shape catches up with the ball
SPREADING: Final = 2.5  # s over which it opens out after winning the ball
CLOSING: Final = 1.0  # s over which it closes after losing it
LOOK_AHEAD: Final = 0.6  # s of the ball's travel

# The back line stands at LINE + LINE_FOLLOWS * the ball's x, and at least GOAL_SIDE behind it.
LINE: Final = -23.0
LINE_FOLLOWS: Final = 0.57
PUSHED_UP: Final = 3.0  # m further up in attack
GOAL_SIDE: Final = 3.0
DEEPEST_LINE: Final = -48.0
DEFENDING_DEPTH: Final = 22.0  # m from the back line to the forwards
ATTACKING_DEPTH: Final = 42.0
SQUEEZE: Final = 0.2  # share of that lost when the line is at its deepest
OVERLAP: Final = 0.18  # share of that by which a full-back goes up in attack
DEFENDING_WIDTH: Final = 0.72  # times the slots' y
BOX_WIDTH: Final = 0.6  # the same at our own goal line
DEFENDING_SHIFT: Final = 0.42  # share of the ball's y
ATTACKING_SHIFT: Final = 0.15
ONSIDE: Final = 0.8  # m short of the offside line
TOUCHLINE: Final = 1.5  # m inside it

RETREATING: Final = 0.2  # urgency
CAUGHT_UPFIELD: Final = 0.6
STROLL: Final = 0.07  # the effort to reach a post that is at hand
EFFORT_PER_METRE: Final = 0.033


NOBODY: Final = -1  # in place of a `Player.index`


@final
class Post:
    """Where one player should be, and why."""

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0
        self.urgency = 0.0  # how hard he runs to get there: from 1 up, he may sprint
        self.why = ""
        self.known = False  # whether the three below have been filled in
        self.depth = 0.0  # from 0 in the back line to 1 up front
        self.side = 0.0  # his slot's y
        self.in_back_line = False

    def move(self, x: float, y: float, urgency: float, why: str) -> None:
        """Give him somewhere else to be."""
        self.x = x
        self.y = y
        self.urgency = urgency
        self.why = why

    def fill(self, slot: Slot) -> None:
        """Take a place in a formation."""
        self.known = True
        self.depth = (slot.x - BACK_SLOT) / (FRONT_SLOT - BACK_SLOT)
        self.side = slot.y
        self.in_back_line = slot.role == DEFENDER


@final
class Shape:
    """The posts, by `Player.index`. Other behaviours move some of them before they are ordered."""

    def __init__(self, params: TeamPlayParameters) -> None:
        self.moves = params.moving_shape
        self.height = params.line_height
        self.width = params.width
        self.posts = [Post() for _ in range(TEAM_SIZE)]
        if params.formation != AS_SELECTED:
            for post, slot in zip(self.posts, FORMATIONS[params.formation], strict=True):
                post.fill(slot)
        self.focus_x = 0.0  # where the ball has lately been
        self.focus_y = 0.0
        self.attacking = 0.5  # from 0 to 1
        self.line = LINE
        self.onside = 0.0  # the furthest that a post may be
        self.clock = 0.0

    def follow(self, view: View) -> None:
        """Move the formation with the ball, and put every post back in it."""
        self._watch(view)
        attacking = self.attacking
        line = LINE + LINE_FOLLOWS * self.focus_x + PUSHED_UP * attacking + self.height
        if self.moves:
            line = min(line, view.ball.x - GOAL_SIDE + 10.0 * attacking)
        self.line = line = clamp(line, DEEPEST_LINE, 2.0 * attacking)
        self.onside = min(HALF_LENGTH - 5.0, view.offside_line() - ONSIDE)
        depth = DEFENDING_DEPTH + (ATTACKING_DEPTH - DEFENDING_DEPTH) * attacking
        depth = min(depth, max(20.0, self.onside + 4.0 - line))
        deep = clamp((LINE - line) / (LINE - DEEPEST_LINE), 0.0, 1.0)
        depth *= 1.0 - SQUEEZE * deep
        narrow = DEFENDING_WIDTH + (BOX_WIDTH - DEFENDING_WIDTH) * deep
        width = narrow + (self.width - narrow) * attacking
        shift = DEFENDING_SHIFT * (1.0 - 0.4 * deep)
        shift = (shift + (ATTACKING_SHIFT - shift) * attacking) * self.focus_y
        for player in view.us:
            post = self.posts[player.index]
            if not post.known:
                post.fill(player.slot)
            up = post.depth
            if abs(post.side) > WIDE_SLOT and post.depth < 0.5:
                up += OVERLAP * attacking
            elif not post.in_back_line and player.role == MIDFIELDER:
                up += 0.1 * attacking
            post.x = min(line + up * depth, self.onside)
            post.y = clamp(
                post.side * width + shift, TOUCHLINE - HALF_WIDTH, HALF_WIDTH - TOUCHLINE
            )
            post.why = "shape"
            post.urgency = 0.0
            if not view.our_ball and post.x < player.x and post.depth < 0.75:
                post.urgency = CAUGHT_UPFIELD if player.x > view.ball.x - 5.0 else RETREATING

    def order(self, view: View, orders: Orders) -> None:
        """Send every outfield player to his post."""
        for player in view.us:
            if player.index != 0:
                post = self.posts[player.index]
                orders.run(player, post.x, post.y, _effort(player, post))
                orders.note(player, post.why)

    def _watch(self, view: View) -> None:
        seconds = view.clock - self.clock
        self.clock = view.clock
        if not self.moves:
            return
        if view.setting_up or seconds < 0.0:
            seconds = 1e6
        ball = view.ball
        x = clamp(ball.x + LOOK_AHEAD * ball.vx, -HALF_LENGTH, HALF_LENGTH)
        if view.restart == GOAL_KICK or view.in_hands:
            x *= 0.55  # both sides expect it to come a long way
        share = seconds / (seconds + FOLLOWING)
        self.focus_x += (x - self.focus_x) * share
        self.focus_y += (ball.y - self.focus_y) * share
        if view.our_ball:
            self.attacking += (1.0 - self.attacking) * seconds / (seconds + SPREADING)
        else:
            self.attacking -= self.attacking * seconds / (seconds + CLOSING)


def _effort(player: Player, post: Post) -> float:
    """A stroll over the last metres and a run from afar, both quicker when it is urgent."""
    urgency = post.urgency
    effort = STROLL + (EFFORT_PER_METRE + 0.2 * urgency) * player.distance(post.x, post.y)
    return min(effort, min(1.0, 0.55 + 0.45 * urgency))
