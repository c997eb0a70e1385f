"""The base of every football AI."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from tourney.chance import Random
from tourney.football.state.orders import Orders
from tourney.football.state.view import View
from tourney.parameters import Parameters


@mypyc_attr(allow_interpreted_subclasses=True)
class Coach:
    """Orders a whole team. A fresh one is made for each match, with a random stream of its own."""

    defaults: ClassVar[Parameters] = Parameters()

    def __init__(self, params: Parameters, rng: Random) -> None:
        self.params = params
        self.rng = rng

    def decide(self, view: View, orders: Orders) -> None:
        """Look at `view` and fill in `orders`, with notes for the replay if you like.

        Both coaches are asked at the same moments: every 0.3 s of live play, sooner when the ball
        changes feet, and twice at each restart.
        """
        raise NotImplementedError(f"{type(self).__name__} must define decide(view, orders)")
