"""Association football: eleven a side on a continuous pitch."""

from tourney.football.state.coach import Coach
from tourney.football.state.orders import Orders
from tourney.football.state.player import Player
from tourney.football.state.view import View

__all__ = ["Coach", "Orders", "Player", "View"]
