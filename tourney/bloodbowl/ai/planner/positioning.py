"""What it is worth for a player to end the turn on a square."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.planner.memory import KeySquares
from tourney.bloodbowl.ai.planner.place_weights import MarkingWeights
from tourney.bloodbowl.ai.planner.roles import Area, attacking_areas, defending_areas
from tourney.bloodbowl.ai.planner.scoring import Scoring, catch_chance
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.routes import ready
from tourney.bloodbowl.odds.paths import Paths
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.grids import copy_of_floats
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    HEIGHT,
    LAST_Y,
    SIZE,
    STEPS,
    adjacent,
    distance,
    steps_to_score,
    x_of,
    y_of,
)
from tourney.bloodbowl.state.player import Player, Status

_ZEROS: Final = vec[float]([0.0] * SIZE)
_ROUNDING: Final = 1e-9  # keeps a bound above a sum that is added up in another order


def receiver_threats(tools: Toolkit, theirs: Scoring, state: State, ball: i64) -> vec[float]:
    """By id: points for stopping an opponent who could take a pass and score next turn."""
    weights = tools.params.opponents
    threats = vec[float]([0.0] * len(state.players))
    worst: Player | None = None
    for other in state.team(theirs.side).players:
        if theirs.turns > 0 and other.can_catch() and other is not state.carrier:
            rushes = steps_to_score(other.side, other.square) - other.ma
            if rushes <= other.sprints():
                too_long = max(0, distance(other.square, ball) - weights.easy_pass)
                accurate = max(weights.least_pass, 1.0 - weights.pass_per_square * float(too_long))
                runs_in = 1.0 - weights.per_go_for_it * float(max(0, rushes))
                chance = catch_chance(other) * accurate * runs_in
                threats[other.id] = weights.other_receiver * chance * theirs.now
                if worst is None or threats[other.id] > threats[worst.id]:
                    worst = other
    if worst is not None:
        threats[worst.id] *= weights.best_receiver / weights.other_receiver
    return threats


@final
class Positioning:
    """Values squares for the players of `side`, with the ball on `ball` when the turn ends.

    `threats` gives by id the points for taking an opponent out of the play.
    """

    def __init__(
        self,
        tools: Toolkit,
        state: State,
        side: i64,
        ball: i64,
        attacking: bool,
        threats: vec[float],
        key_squares: KeySquares | None,
    ) -> None:
        params, weights = tools.params, tools.params.squares
        wanted = copy_of_floats(_ZEROS)
        for other in state.players:
            if other.side != side and other.status is Status.PRONE:
                if not state.team(side).zones[other.square]:
                    _add_around(wanted, other.square, weights.over_prone * params.marking)
            elif other.has(skills.REALLY_STUPID) and ready(state, other):
                need = targets.activation_need(state, other, skills.REALLY_STUPID, False)
                if need > targets.MISHAP_NEED:
                    _add_around(wanted, other.square, weights.beside_stupid)
        needed = vec[float]([0.0] * len(state.players))
        if key_squares is not None:
            for square, gain in key_squares.gains:
                wanted[square] += gain
            for id, loss in key_squares.losses:
                needed[id] = loss

        sidelines = vec[float]([0.0] * HEIGHT)
        sidelines[1] = sidelines[LAST_Y] = weights.on_sideline
        sidelines[2] = sidelines[LAST_Y - 1] = weights.near_sideline

        self.threats = threats
        self._sidelines = sidelines  # by row: the points lost there
        self._weights = weights
        self._opponents = params.opponents
        self._damage = tools.damage
        self._contact = params.contact
        self._crowding = params.spacing * (weights.attack_spacing if attacking else 1.0)
        self._marking = params.marking * (weights.attack_marking if attacking else 1.0)
        self._areas: list[Area] = (
            attacking_areas(params, state, side, ball)
            if attacking
            else defending_areas(params, state, side, ball)
        )
        self._surveyed = copy_of_floats(_ZEROS)
        self._wanted = wanted  # by square: what any player would add by standing there
        self._needed = needed  # by id: what depends on his staying where he is

    def needed(self, player: Player) -> float:
        """The points that depend on his staying where he is."""
        return self._needed[player.id]

    def lying(self, player: Player) -> float:
        """Points for where he lies, if he stays on the ground."""
        return -self._areas[player.id].cost(player.square)

    def value(self, state: State, player: Player, square: i64, ignore: Player | None) -> float:
        """Points for his standing on `square`. `ignore` is an opponent about to be knocked away."""
        worth = self.unopposed(state, player, square)
        if state.zones_against(player.side, square):
            worth += self._in_contact(state, player, square, ignore)
        return worth

    def unopposed(self, state: State, player: Player, square: i64) -> float:
        """The same, leaving out the opponents next to `square`."""
        weights = self._weights
        worth = self._wanted[square] - self._areas[player.id].cost(square)
        beside = state.team(player.side).zones[square]
        if square == player.square:
            worth += self._needed[player.id]
        elif adjacent(square, player.square):
            worth += weights.one_step_off * self._needed[player.id]
            beside -= 1 if player.has_zone else 0
        return worth - self._crowding * float(beside) - self._sidelines[y_of(square)]

    def survey(self, state: State, player: Player, paths: Paths) -> vec[float]:
        """`unopposed` for each of the squares that `paths` reached, in their order.

        The result holds until the next survey.
        """
        area, wanted, beside = self._areas[player.id], self._wanted, state.team(player.side).zones
        by_row, by_column, pull = area.by_row, area.by_column, area.pull
        sidelines, crowding, home = self._sidelines, self._crowding, player.square
        reached, worths = paths.reached, self._surveyed
        assert len(wanted) == len(beside) == len(reached) == len(worths) == SIZE
        for rank in range(paths.count):
            square = reached[rank]
            if square == home or adjacent(square, home):
                worths[rank] = self.unopposed(state, player, square)
            else:
                y = y_of(square)
                worth = wanted[square] - pull * (by_row[y] + by_column[x_of(square)])
                worths[rank] = worth - crowding * float(beside[square]) - sidelines[y]
        return worths

    def most_for_marking(self, state: State, side: i64) -> vec[float]:
        """By square: the opponents next to it add no more than this to `unopposed`."""
        most, zones = copy_of_floats(_ZEROS), state.team(side).zones
        for other in state.opponents(side).players:
            if other.has_zone:
                worth = self._opponents.marked * max(0.0, self.threats[other.id])
                if zones[other.square] <= 1:
                    worth += self._marking * _hindrance(self._opponents, other)
                _add_around(most, other.square, worth + _ROUNDING)
        return most

    def _in_contact(
        self, state: State, player: Player, square: i64, ignore: Player | None
    ) -> float:
        """The opponents whom he ties up there, less the best block that they get on him."""
        weights, markers = self._opponents, state.markers(player.side, square)
        unmarked: i64 = 0
        for other in markers:
            if other is not ignore and _other_markers(state, player, other) == 0:
                unmarked += 1
        gain = loss = 0.0
        for other in markers:
            if other is ignore:
                continue
            others = _other_markers(state, player, other)
            shared = 1.0 + weights.per_other_marker * float(others)
            gain += weights.marked * self.threats[other.id] / shared
            gain -= self._areas[player.id].per_marker
            if others == 0:
                gain += self._marking * _hindrance(weights, other)
            if other is not state.carrier:
                attack = other.st + (unmarked - 1 if others == 0 else unmarked)
                block = self._block_on(state, player, other, attack)
                loss = max(loss, block if others == 0 else weights.shared_block * block)
        return gain - self._contact * loss

    def _block_on(self, state: State, player: Player, other: Player, attack: i64) -> float:
        """What `other` gains by blocking him with the strength `attack`."""
        weights = self._opponents
        defending = player.st + targets.attack_assists(state, player, other)
        alone = self._damage.block(state, other, player, targets.dice_for(attack, defending))
        aided = self._damage.block(state, other, player, targets.dice_for(attack + 1, defending))
        plain = max(0.0, alone.worth - weights.turnover * alone.turnover)
        helped = max(0.0, aided.worth - weights.turnover * aided.turnover)
        return plain + weights.brings_assist * (helped - plain)


def _add_around(grid: vec[float], centre: i64, worth: float) -> None:
    for step in STEPS:
        grid[centre + step] += worth


def _other_markers(state: State, player: Player, opponent: Player) -> i64:
    """How many of `player`'s team-mates mark `opponent`."""
    own: i64 = 1 if player.has_zone and adjacent(player.square, opponent.square) else 0
    return state.team(player.side).zones[opponent.square] - own


def _hindrance(weights: MarkingWeights, opponent: Player) -> float:
    """How much of his freedom a marker takes, where 1 is for AG 3."""
    if opponent.has(skills.DODGE):
        return weights.with_dodge
    return weights.agile if opponent.ag >= 4 else 1.0 if opponent.ag == 3 else weights.clumsy
