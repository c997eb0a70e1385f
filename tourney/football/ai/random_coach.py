"""The bottom of the ladder."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from tourney.football.state.coach import Coach
from tourney.football.state.orders import CLEARANCE, PASS, SHOT, Orders
from tourney.football.state.pitch import GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH
from tourney.football.state.player import Player
from tourney.football.state.view import OPEN_PLAY, View

WHIM: Final = 8  # a player changes his run in one decision out of so many
KICK_WHIM: Final = 3  # and the carrier kicks in one out of so many


@mypyc_attr(allow_interpreted_subclasses=True)
class RandomCoach(Coach):
    about: ClassVar[str] = "Runs, tackles and kicks at random."

    def decide(self, view: View, orders: Orders) -> None:
        rng = self.rng
        for player in view.us:
            if view.setting_up or rng.below(WHIM) == 0:
                self._run(view, orders, player)
        carrier = view.carrier
        if carrier is None:
            return
        if not carrier.ours:
            orders.tackle(view.us[rng.below(len(view.us))])
        elif view.restart != OPEN_PLAY or rng.below(KICK_WHIM) == 0:
            self._kick(orders, carrier)

    def _run(self, view: View, orders: Orders, player: Player) -> None:
        """To the ball, to his place in the formation, or anywhere."""
        choice = self.rng.below(3)
        effort = self.rng.random()
        if choice == 0:
            orders.run(player, view.ball.x, view.ball.y, effort)
        elif choice == 1:
            orders.run(player, player.slot.x, player.slot.y, effort)
        else:
            orders.run(player, self._within(HALF_LENGTH), self._within(HALF_WIDTH), effort)

    def _kick(self, orders: Orders, carrier: Player) -> None:
        kind = PASS + self.rng.below(CLEARANCE - PASS + 1)
        if kind == SHOT:
            orders.shoot(carrier, self._within(GOAL_HALF_WIDTH))
        else:
            x = self._within(HALF_LENGTH)
            orders.kick(carrier, kind, x, self._within(HALF_WIDTH), 0.0, 0.0)

    def _within(self, limit: float) -> float:
        return self.rng.uniform(-limit, limit)
