"""The best plain move of each player who has yet to act: what any other use of him must beat."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.blows import Blows
from tourney.bloodbowl.ai.planner.possession import WALK_FLOOR
from tourney.bloodbowl.ai.planner.posts import Posts
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.ai.routes import Routes, can_move
from tourney.bloodbowl.odds.paths import Paths
from tourney.bloodbowl.odds.rolls import activation_odds, total
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import distance
from tourney.bloodbowl.state.player import Player
from tourney.bloodbowl.state.questions import Action

# In points
TURNOVER: Final = 3.0  # beyond the fall: risks are taken last, when little is left to lose
_WORTH_MOVING: Final = 0.1
_BITE: Final = 7.0
_CONFUSION: Final = 3.0  # for losing his tackle zone, or taking root
_GAZE: Final = 1.2  # for ending next to someone to hypnotise

_ESCAPE_FLOOR: Final = 0.6  # the least likely path for a marked player
_CHASE_FLOOR: Final = 0.25  # the same for one who can get at their ball carrier
_LYING_DOWN: Final = 1.4  # of a knock-down: what staying on the ground costs


@final
class Jobs:
    def __init__(self, routes: Routes, blows: Blows, posts: Posts) -> None:
        self._routes = routes
        self._blows = blows
        self._posts = posts
        self.team: list[Player] = []
        self.moves: list[Play | None] = []  # by id
        self._here = vec[float]()
        self._gain = vec[float]()
        self._fall = vec[float]()

    def survey(self, state: State, taken: list[int]) -> None:
        """Find everyone's move. Nobody may end on the `taken` squares."""
        count = len(state.players)
        self.team = [each for each in state.team(state.active).players if can_move(state, each)]
        self.moves = [None] * count
        self._here = vec[float]([0.0] * count)
        self._gain = vec[float]([0.0] * count)
        self._fall = vec[float]([0.0] * count)
        for player in self.team:
            self._fall[player.id] = self._blows.fall(player)
            self._here[player.id] = self._staying(state, player)
            if player is not state.carrier:
                move = self.moves[player.id] = self._best_move(state, player, taken)
                self._gain[player.id] = 0.0 if move is None else move.gain

    def within_reach(self, state: State) -> list[Paths]:
        """The paths of everyone who can still be sent somewhere."""
        return [
            self.paths(state, player)
            for player in state.team(state.active).players
            if can_move(state, player) and player is not state.carrier
        ]

    def reserve(self, id: i64, worth: float) -> None:
        """Keep a player for a part in the ball play that is worth this much."""
        self.moves[id] = None
        self._gain[id] = worth

    def paths(self, state: State, player: Player) -> Paths:
        return self._routes.of(state, player, floor_for(state, player))

    def here(self, player: Player) -> float:
        """Points for his doing nothing."""
        return self._here[player.id]

    def gain(self, player: Player) -> float:
        """What his move, or the part that he is kept for, adds to that."""
        return self._gain[player.id]

    def fall(self, player: Player) -> float:
        return self._fall[player.id]

    def effort(self, state: State, player: Player, violent: bool) -> float:
        """What his drawbacks make it cost to ask anything of him."""
        if player.extraordinary == 0 or state.actor is player:
            return 0.0
        fails = 1.0 - total(activation_odds(state, player, violent))
        if player.has(skills.BLOOD_LUST):
            return fails * _BITE
        if player.confused:
            return (fails - 1.0) * _CONFUSION
        return 0.0 if player.has(skills.WILD_ANIMAL) or not player.standing else fails * _CONFUSION

    def _staying(self, state: State, player: Player) -> float:
        if player.standing:
            return self._posts.value(state, player, player.square, None)
        return self._posts.lying(player) - _LYING_DOWN * self._blows.grounding(player)

    def _best_move(self, state: State, player: Player, taken: list[int]) -> Play | None:
        paths, here = self.paths(state, player), self._here[player.id]
        slip = self._fall[player.id] + TURNOVER
        gazes, zones = player.has(skills.HYPNOTIC_GAZE), state.opponents(player.side).zones
        best, most, ball = player.square, -1.0, state.loose_ball()
        for index in range(paths.count):
            square = paths.reached[index]
            chance = paths.chance[square]
            if chance >= _ESCAPE_FLOOR or square == player.square:
                gain = self._posts.value(state, player, square, None) - here
                gain += _GAZE if gazes and zones[square] == 1 else 0.0
                gain = chance * gain - (0.0 if square == player.square else (1.0 - chance) * slip)
                if gain > most and square != ball and square not in taken:
                    best, most = square, gain
        if state.actor is not player:
            most = most * total(activation_odds(state, player)) - self.effort(state, player, False)
        if most < _WORTH_MOVING:
            return None
        reason = "stands up" if best == player.square else "takes up position"
        play = Play(Action.MOVE, player.id, best, reason)
        play.chance, play.gain = paths.chance[best], most
        play.risk = 0.0 if best == player.square else 1.0 - play.chance
        return play


def floor_for(state: State, player: Player) -> float:
    """The least likely path that could be worth his taking."""
    carrier = state.carrier
    if carrier is not None and carrier.side != player.side and not state.blitz_used:
        if distance(player.square, carrier.square) <= player.reach():
            return _CHASE_FLOOR
    if state.zones_against(player.side, player.square) or not player.standing:
        return _ESCAPE_FLOOR if player.ma >= 3 else _CHASE_FLOOR
    return WALK_FLOOR
