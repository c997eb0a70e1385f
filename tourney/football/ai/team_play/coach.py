"""The coach who puts v1.0's behaviours together."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from tourney.chance import Random
from tourney.football.ai.team_play import set_pieces
from tourney.football.ai.team_play.chase import Chase
from tourney.football.ai.team_play.defence import Defence
from tourney.football.ai.team_play.keeper import keep_goal
from tourney.football.ai.team_play.on_ball import OnBall
from tourney.football.ai.team_play.parameters import TeamPlayParameters
from tourney.football.ai.team_play.shape import Shape
from tourney.football.ai.team_play.support import Support
from tourney.football.state.coach import Coach
from tourney.football.state.orders import Orders
from tourney.football.state.player import Player
from tourney.football.state.view import OPEN_PLAY, View
from tourney.parameters import Parameters

DELIVERY_SECONDS: Final = 2.5  # for which a routine's runs stand while the ball is on its way


@mypyc_attr(allow_interpreted_subclasses=True)
class TeamPlayCoach(Coach):
    """To change one choice, override `position`, `keep_goal`, `play_ball`, `chase` or `set_up`.

    Each gives orders, and a later order replaces an earlier one: call `super()`, then amend.
    """

    defaults: ClassVar[Parameters] = TeamPlayParameters()

    def __init__(self, params: Parameters, rng: Random) -> None:
        super().__init__(params, rng)
        assert isinstance(params, TeamPlayParameters)
        self._routines = params.set_pieces
        self._substitutions = params.substitutions
        self._rushes = params.sweeper_keeper
        self._shape = Shape(params)
        self._support = Support(params, self._shape, rng)
        self._defence = Defence(params, self._shape, rng)
        self._on_ball = OnBall(params, rng)
        self._chase = Chase(params, self._on_ball)
        self._delivered = -1e9  # when the last routine's kick was taken

    def decide(self, view: View, orders: Orders) -> None:
        if view.setting_up:
            self.set_up(view, orders)
            return
        carrier = view.carrier
        self.position(view, orders)
        self.keep_goal(view, orders)
        if carrier is None:
            self.chase(view, orders)
            return
        self._chase.watch(view)
        if carrier.ours:
            self.play_ball(view, orders, carrier)

    def set_up(self, view: View, orders: Orders) -> None:
        """Take up places for a restart, and make any substitution."""
        self.position(view, orders)
        self.keep_goal(view, orders)
        if self._substitutions:
            set_pieces.substitute(view, orders)

    def position(self, view: View, orders: Orders) -> None:
        """Order every outfield player as if he were not on the ball."""
        carrier = view.carrier
        if carrier is None and 0.0 < view.clock - self._delivered < DELIVERY_SECONDS:
            if view.since_touch > view.clock - self._delivered - 0.05:
                self._shape.order(view, orders)
                return
        self._shape.follow(view)
        if view.our_ball:
            self._support.offer(view)
        else:
            self._defence.mark(view)
            if carrier is not None and view.restart == OPEN_PLAY:
                self._defence.press(view, orders, carrier)
        if view.restart != OPEN_PLAY and self._routines:
            set_pieces.arrange(view, orders, self._shape)
            if set_pieces.is_delivery(view) and not view.setting_up:
                self._delivered = view.clock
        self._shape.order(view, orders)

    def keep_goal(self, view: View, orders: Orders) -> None:
        """Order the keeper as if he were not on the ball."""
        keep_goal(view, orders, self._rushes)

    def play_ball(self, view: View, orders: Orders, carrier: Player) -> None:
        """Order our carrier, or the taker of our restart."""
        if view.restart != OPEN_PLAY and self._routines:
            if set_pieces.deliver(view, orders, carrier, self.rng):
                return
        self._on_ball.play(view, orders, carrier)

    def chase(self, view: View, orders: Orders) -> None:
        """Order whoever should go for a loose ball."""
        self._chase.go(view, orders)
