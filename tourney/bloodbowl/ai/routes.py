"""Every player's paths, searched only when asked for and kept until the board changes."""

from typing import Final, final

from mypy_extensions import i64

from tourney.bloodbowl.ai.blind_spots import BlindSpots
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.odds.paths import Paths
from tourney.bloodbowl.odds.rolls import CERTAIN
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import NOWHERE
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.questions import EMPTY, Action

SAFE: Final = 0.999  # a floor that lets through only paths without a roll

_FAINT: Final = 1e-6
_REROLL: Final = 1
_FETCH: Final = 2


@final
class _Search:
    def __init__(self, paths: Paths) -> None:
        self.paths = paths
        self.moment: i64 = -1
        self.floor = 0.0
        self.manner: i64 = 0


@final
class Routes:
    """The `Paths` that it returns hold until it is next asked about the same player."""

    def __init__(self, blind_spots: BlindSpots) -> None:
        self._blind_spots = blind_spots
        self._searches: list[_Search | None] = []
        self._scratch = Paths()
        self._moment: i64 = 0

    def forget(self) -> None:
        """Call this at every question: the board may have changed."""
        self._moment += 1

    def of(
        self, state: State, player: Player, floor: float, reroll: bool = False, fetch: bool = False
    ) -> Paths:
        """His paths, at least those with a chance of `floor`. See `Paths.search` and `fetch`."""
        search = self._search_for(player)
        manner: i64 = (_REROLL if reroll else 0) + (_FETCH if fetch else 0)
        if search.moment != self._moment or search.manner != manner or search.floor > floor:
            search.moment, search.manner, search.floor = self._moment, manner, floor
            seen = self._blind_spots.board(state, player, fetch)
            mover = player if seen is state else seen.players[player.id]
            if fetch:
                search.paths.fetch(seen, mover, floor, reroll)
            else:
                search.paths.search(seen, mover, floor, reroll)
        return search.paths

    def path(self, state: State, play: Play) -> list[int] | None:
        """The safest path for `play`, or None if there is none."""
        player = state.players[play.player]
        fetch = play.fetch and state.carrier is None
        if play.square == player.square and not fetch and play.action is not Action.BLITZ:
            return EMPTY
        search = self._search_for(player)
        paths = search.paths
        fits = search.moment == self._moment and (search.manner & _FETCH != 0) == fetch
        if not fits or paths.chance[play.square] == 0.0:
            paths = self.of(state, player, _FAINT, False, fetch)
        if paths.chance[play.square] == 0.0:
            return None
        return paths.path_then(play.square, CERTAIN, play.action is Action.BLITZ)

    def _search_for(self, player: Player) -> _Search:
        while len(self._searches) <= player.id:
            self._searches.append(None)
        search = self._searches[player.id]
        if search is None:
            search = self._searches[player.id] = _Search(Paths(self._scratch))
        return search


def ready(state: State, player: Player) -> bool:
    """Whether he has yet to act in this turn, and goes where he is told."""
    if player.acted or player.square == NOWHERE or player.status is Status.STUNNED:
        return False
    return not player.has(skills.BALL_AND_CHAIN) and player.side == state.active


def can_move(state: State, player: Player) -> bool:
    """Whether he can be sent somewhere by the answer that is being prepared."""
    return ready(state, player) if state.actor is None else state.actor is player


def can_declare(state: State, action: Action) -> bool:
    """Whether the answer that is being prepared can do the deed of `action`."""
    if state.actor is not None:
        return state.action is action and not state.has_blocked
    return not used(state, action)


def used(state: State, action: Action) -> bool:
    """Whether the team has had its one action of this kind."""
    if action is Action.BLITZ:
        return state.blitz_used
    if action is Action.PASS:
        return state.pass_used
    if action is Action.HAND_OFF:
        return state.hand_off_used
    return action is Action.FOUL and state.foul_used
