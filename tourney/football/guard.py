"""The wall between a user's coach and the match."""

from contextlib import AbstractContextManager

from tourney.chance import Random
from tourney.errors import IllegalAnswer
from tourney.football.state.coach import Coach
from tourney.football.state.orders import Orders
from tourney.football.state.transcript import transcribe
from tourney.football.state.view import View


class StandIn(Coach):
    """A coach that passes on another's orders, and so has no parameters or chance of its own."""

    def __init__(self) -> None:
        super().__init__(Coach.defaults, Random(0, 0, 0, 0))
        self.draft = Orders()
        self.side = 0  # to blame for a bad answer: set when the match starts

    def new_draft(self, orders: Orders) -> Orders:
        """The orders to be filled in for this decision. The last one's runs still stand."""
        self.draft.recording = orders.recording
        self.draft.begin()
        return self.draft

    def hand_in(self, orders: Orders) -> None:
        """Copy the draft into the engine's orders, or refuse it."""
        try:
            transcribe(self.draft, orders)
        except (TypeError, ValueError, AttributeError, OverflowError) as error:
            raise IllegalAnswer(self.side, f"the orders cannot be followed: {error}") from error


class Guard(StandIn):
    """Shows `coach` a copy of each view, and runs all its code inside `with watch:`."""

    def __init__(self, coach: Coach, watch: AbstractContextManager[None]) -> None:
        super().__init__()
        self._coach = coach
        self._watch = watch

    def decide(self, view: View, orders: Orders) -> None:
        picture = view.copy()
        with self._watch:
            self._coach.decide(picture, self.new_draft(orders))
            self.hand_in(orders)  # converting a number may run the user's code too
