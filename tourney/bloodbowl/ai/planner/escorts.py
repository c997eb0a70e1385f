"""Who can guard the corners of a cage around the ball carrier."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai import ratings
from tourney.bloodbowl.ai.cages import CORNERS, is_corner
from tourney.bloodbowl.ai.planner.ball_plan import BallPlan
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.grids import copy_of_ints
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import HEIGHT, SIZE, WIDTH, forward, x_of, y_of
from tourney.bloodbowl.state.player import Player, Status

_NONE: Final = -1
_NOBODY_ANYWHERE: Final = vec[i64]([0] * SIZE)


@final
class Escorts:
    """`team` are the players who have yet to act. A set of them is a mask, by their index."""

    def __init__(self, tools: Toolkit, state: State, team: list[Player]) -> None:
        floor = tools.params.moves.free_path
        can_reach = copy_of_ints(_NOBODY_ANYWHERE)
        if tools.params.cage:
            for index in range(len(team)):
                if team[index] is not state.carrier:
                    paths, bit = tools.routes.of(state, team[index], floor), _bit(index)
                    reached, chance = paths.reached, paths.chance
                    for rank in range(paths.count):
                        if chance[reached[rank]] >= floor:
                            can_reach[reached[rank]] |= bit
        # The set of opponents in range of a square is what its column and its row have in common.
        by_column, by_row, bit = vec[i64]([0] * WIDTH), vec[i64]([0] * HEIGHT), _bit(0)
        for other in state.opponents(state.active).players:
            if other.standing or other.status is Status.PRONE:
                _add_range(by_column, x_of(other.square), other.reach(), bit)
                _add_range(by_row, y_of(other.square), other.reach(), bit)
                bit *= 2
        self._by_column = by_column
        self._by_row = by_row
        self._weights = tools.params.escorts
        self._routes = tools.routes
        self._state = state
        self._team = team
        self._floor = floor
        self._can_reach = can_reach  # by square: the set of those who can get there

    def guess_danger(self, holder: Player, square: i64) -> float:
        """A quick guess at the chance that `holder` is sacked on `square`, if escorted."""
        state, weights = self._state, self._weights
        opponents = self._by_column[x_of(square)] & self._by_row[y_of(square)]
        in_range: i64 = 0
        while opponents and in_range != weights.swarm:
            opponents &= opponents - 1
            in_range += 1
        if in_range == 0:
            return 0.0
        zones = state.opponents(holder.side).zones
        danger = weights.sack_caged + (weights.sack_marked if zones[square] else 0.0)
        for step in CORNERS:
            corner = square + step
            if not self._can_reach[corner] and not _is_mate(state, holder, corner):
                danger += weights.sack_open_corner
            elif zones[corner]:
                danger += weights.sack_open_corner * weights.marked_corner
        swarming = weights.swarm_share * float(in_range) / float(weights.swarm)
        return danger * (1.0 - weights.swarm_share + swarming)

    def assign(self, plan: BallPlan, handler: Player) -> float:
        """Give `plan` its escorts, for the front corners first, and return what they cost."""
        state, team = self._state, self._team
        taken: i64 = 0
        for index in range(len(team)):
            mate = team[index]
            on_corner = mate.standing and is_corner(mate.square, plan.square)
            busy = mate.id == handler.id or mate is plan.holder
            if busy or on_corner:
                taken |= _bit(index)
            if on_corner and not busy:
                plan.escorts.append((mate.id, mate.square))
        cost = 0.0
        for step in CORNERS:
            corner = plan.square + step * forward(handler.side)
            claimed = plan.play is not None and plan.play.square == corner
            if claimed or (state.blocked[corner] and state.board[corner] is not plan.holder):
                continue
            index, price = self._cheapest(corner, taken)
            if index != _NONE:
                taken |= _bit(index)
                cost += price
                plan.escorts.append((team[index].id, corner))
        return cost

    def _cheapest(self, corner: i64, taken: i64) -> tuple[i64, float]:
        """The index of the player who can best be spared for a corner, and what he costs."""
        state, weights, can_reach = self._state, self._weights, self._can_reach
        vacated = state.blocked[corner] != 0  # the carrier stands there, so no path leads to it
        able = can_reach[corner - 1] | can_reach[corner + 1] if vacated else can_reach[corner]
        best: i64 = _NONE
        least = best_price = 0.0
        for index in range(len(self._team)):
            if able & ~taken & _bit(index):
                mate = self._team[index]
                chance = (
                    1.0 if vacated else self._routes.of(state, mate, self._floor).chance[corner]
                )
                price = weights.cost + (1.0 - chance) * weights.fall
                reluctance = price + weights.per_ma * float(mate.ma)
                reluctance += weights.has_block if mate.has(skills.BLOCK) else 0.0
                reluctance += weights.unreliable if ratings.unreliable(mate) else 0.0
                if best == _NONE or reluctance < least:
                    best, least, best_price = index, reluctance, price
        return best, best_price


def _bit(index: i64) -> i64:
    one: i64 = 1
    return one << index


def _add_range(sets: vec[i64], centre: i64, reach: i64, bit: i64) -> None:
    for at in range(max(0, centre - reach), min(len(sets), centre + reach + 1)):
        sets[at] |= bit


def _is_mate(state: State, player: Player, square: i64) -> bool:
    other = state.board[square]
    return other is not None and other.side == player.side and other is not player
