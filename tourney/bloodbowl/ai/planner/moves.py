"""The best plain move of each player who has yet to act: what any other use of him must beat."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.planner.positioning import Positioning
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.ai.routes import can_move
from tourney.bloodbowl.odds.paths import Paths
from tourney.bloodbowl.odds.rolls import activation_odds, total
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import distance
from tourney.bloodbowl.state.player import STAND_UP_COST, Player
from tourney.bloodbowl.state.questions import Action

_ROUNDING: Final = 1e-9


def paths_for(tools: Toolkit, state: State, player: Player) -> Paths:
    """His paths, down to the least likely that could be worth his taking."""
    weights, carrier = tools.move_weights, state.carrier
    floor = weights.free_path
    if state.zones_against(player.side, player.square) or not player.standing:
        floor = weights.marked_path if player.ma >= STAND_UP_COST else weights.desperate_path
    if carrier is not None and carrier.side != player.side and not state.blitz_used:
        if distance(player.square, carrier.square) <= player.reach():
            floor = weights.desperate_path
    return tools.routes.of(state, player, floor)


@final
class Moves:
    """Nobody may end on the `taken` squares.

    `reserved` are those who have a part in the ball play: an id, and what that part is worth.
    """

    def __init__(
        self,
        tools: Toolkit,
        positioning: Positioning,
        state: State,
        taken: list[int],
        reserved: dict[int, float],
    ) -> None:
        count = len(state.players)
        self.team = [each for each in state.team(state.active).players if can_move(state, each)]
        self.plays: list[Play] = []  # of those who are free and have a move worth making
        self._weights = tools.move_weights
        self._positioning = positioning
        self._state = state
        self.taken = taken
        self._closed = vec[i64](taken)  # the same, unboxed
        self.reserved = reserved
        self._most_for_marking = positioning.most_for_marking(state, state.active)
        self._staying = vec[float]([0.0] * count)
        self._gain = vec[float]([0.0] * count)
        self._cover = vec[float]([0.0] * count)
        self._fall = vec[float]([0.0] * count)
        for player in self.team:
            self._fall[player.id] = tools.damage.fall(player)
            if player.standing:
                self._staying[player.id] = positioning.value(state, player, player.square, None)
            else:
                lying = self._weights.lying_down * tools.damage.grounding(player)
                self._staying[player.id] = positioning.lying(player) - lying
            if player is not state.carrier:
                paths = paths_for(tools, state, player)
                move = None if player.id in reserved else self._best_move(player, paths)
                if move is not None:
                    self.plays.append(move)
                    self._gain[player.id] = self._cover[player.id] = move.gain
        for id, worth in reserved.items():
            self._gain[id] = worth

    def staying(self, player: Player) -> float:
        """Points for his doing nothing."""
        return self._staying[player.id]

    def gain(self, player: Player) -> float:
        """What his move, or the part that he is reserved for, adds to that."""
        return self._gain[player.id]

    def cover(self, move: Play) -> float:
        """What that move is worth if the play with the ball then fails."""
        return self._cover[move.player]

    def revise(self, player: Player, move: Play | None, gain: float, cover: float) -> None:
        """Give him another move, or none."""
        self.plays = [play for play in self.plays if play.player != player.id]
        if move is not None:
            self.plays.append(move)
        self._gain[player.id], self._cover[player.id] = gain, cover

    def fall(self, player: Player) -> float:
        """Points lost if he falls over."""
        return self._fall[player.id]

    def drawback_cost(self, player: Player, violent: bool) -> float:
        """What Bone-head and the like make it cost to give him an action."""
        state, weights = self._state, self._weights
        if player.extraordinary == 0 or state.actor is player:
            return 0.0
        fails = 1.0 - total(activation_odds(state, player, violent))
        if player.has(skills.BLOOD_LUST):
            return fails * weights.bite
        if player.confused:
            return (fails - 1.0) * weights.confusion
        harmless = player.has(skills.WILD_ANIMAL) or not player.standing
        return 0.0 if harmless else fails * weights.confusion

    def _best_move(self, player: Player, paths: Paths) -> Play | None:
        starts, cost = 1.0, 0.0
        if self._state.actor is not player and player.extraordinary != 0:
            starts = total(activation_odds(self._state, player))
            cost = self.drawback_cost(player, False)
        needed = (self._weights.least_gain + cost) / starts - _ROUNDING
        square, gain = self._best_square(player, paths, max(-1.0, needed))
        gain = gain * starts - cost
        if gain < self._weights.least_gain:
            return None
        stays = square == player.square
        play = Play(Action.MOVE, player.id, square, "stands up" if stays else "takes up position")
        play.chance, play.gain = paths.chance[square], gain
        play.risk = 0.0 if stays else 1.0 - play.chance
        return play

    def _best_square(self, player: Player, paths: Paths, most: float) -> tuple[i64, float]:
        """His best square and its gain, if that beats `most`. Of equals, the nearest wins.

        Marked squares are slow to value. So they come second, when most can be ruled out.
        """
        state, positioning, weights = self._state, self._positioning, self._weights
        zones, home, floor = state.opponents(player.side).zones, player.square, weights.marked_path
        reached, chances, most_for_marking = paths.reached, paths.chance, self._most_for_marking
        staying, slip = self._staying[player.id], self._fall[player.id] + weights.turnover
        gaze = weights.gaze if player.has(skills.HYPNOTIC_GAZE) else 0.0
        worths, marked = positioning.survey(state, player, paths), vec[i64](capacity=paths.count)
        best = home
        best_rank: i64 = 0
        for rank in range(paths.count):
            square = reached[rank]
            chance, stays = chances[square], square == home
            loss = 0.0 if stays else (1.0 - chance) * slip
            gain = worths[rank] - staying
            at_most = chance * (gain + most_for_marking[square] + gaze) - loss
            if at_most < most or (chance < floor and not stays):
                continue
            gain = chance * gain - loss
            if zones[square] > 0:
                worths[rank], marked = at_most, append(marked, rank)
            elif gain > most and self._may_end_on(square):
                best, most, best_rank = square, gain, rank
        for rank in marked:
            if worths[rank] >= most:
                square = reached[rank]
                gain = positioning.value(state, player, square, None) - staying
                gain += gaze if zones[square] == 1 else 0.0
                chance = chances[square]
                gain = chance * gain - (0.0 if square == home else (1.0 - chance) * slip)
                is_better = gain > most or (gain == most and rank < best_rank)
                if is_better and self._may_end_on(square):
                    best, most, best_rank = square, gain, rank
        return best, most

    def _may_end_on(self, square: i64) -> bool:
        return square != self._state.loose_ball() and square not in self._closed
