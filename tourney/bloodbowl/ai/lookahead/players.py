"""The features of one side's players: the fights that they are in, and where they stand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.damage import Damage, defence, strength
from tourney.bloodbowl.evaluation.approach import d6_chance
from tourney.bloodbowl.evaluation.inputs import Inputs
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    LAST_X,
    LAST_Y,
    MIDDLE_Y,
    NOWHERE,
    STEPS,
    distance,
    forward,
    gap,
    x_of,
    y_of,
)
from tourney.bloodbowl.state.player import Player, Status

# A player counts toward the four nearest points of a grid that is centred on the ball.
_COLUMNS: Final = [-14, -8, -4, -2, 0, 2, 4, 8, 14]  # ahead of the ball, as his side plays
_ROWS: Final = [0, 3, 9]  # to either side of it
_GRID_ROWS: Final = 3
_GRID: Final = 27

FIGHTS: Final = 22  # how many features each has
BLITZ: Final = 3
PLACES: Final = _GRID + 7

_TIED_UP: Final = 0.5  # what a marked or fallen player counts for, beside a free one
_TURNOVER: Final = 4.0  # points


def _between(marks: list[int], at: int) -> float:
    """Where `at` lies among `marks`, as an index with a fraction."""
    index = max([0] + [each for each in range(len(marks) - 1) if marks[each] <= at])
    return index + max(0.0, min(0.999, (at - marks[index]) / (marks[index + 1] - marks[index])))


_BY_AHEAD: Final = vec[float]([_between(_COLUMNS, at - LAST_X) for at in range(2 * LAST_X)])
_BY_ASIDE: Final = vec[float]([_between(_ROWS, at) for at in range(LAST_Y + 1)])
_COLUMN: Final = vec[i64]([int(each) for each in _BY_AHEAD])
_ROW: Final = vec[i64]([int(each) for each in _BY_ASIDE])


@final
class Fights:
    """Describes who is down or marked, and the blocks that a side could throw."""

    def __init__(self, damage: Damage) -> None:
        self._damage = damage

    def describe(self, inputs: Inputs, board: State, side: i64) -> None:
        _hindrances(inputs, board, side)
        self._blocks(inputs, board, side)

    def blitz(self, inputs: Inputs, board: State, side: i64) -> None:
        """The two best victims for a blitz by a free player, and how many are in reach of one."""
        zones, own_zones = board.opponents(side).zones, board.team(side).zones
        free = [
            each for each in board.team(side).players if each.standing and not zones[each.square]
        ]
        best = second = in_reach = 0.0
        for victim in board.opponents(side).players:
            if not victim.standing:
                continue
            open_sides: i64 = 0
            for step in STEPS:
                if zones[victim.square + step] <= 1 and not board.blocked[victim.square + step]:
                    open_sides += 1
            helped: i64 = 1 if open_sides > 2 or own_zones[victim.square] > 0 else 0
            defending = victim.st + (0 if open_sides > 0 else 1)
            worth = 0.0
            for player in free:
                if distance(player.square, victim.square) <= player.ma:
                    attack = targets.block_strength(player, True) + helped
                    worth = max(worth, self._worth(board, player, victim, attack, defending))
            best, second = max(best, worth), max(second, min(best, worth))
            in_reach += 1.0 if worth > 0.0 else 0.0
        inputs.add(best / 2.0)
        inputs.add(second / 2.0)
        inputs.add(in_reach / 4.0)

    def _blocks(self, inputs: Inputs, board: State, side: i64) -> None:
        """The best block of each player and on each opponent: as it is, and with an assist."""
        zones, count = board.opponents(side).zones, len(board.players)
        on_victim = vec[float]([0.0] * (2 * count))
        plain = assisted = best_assist = outmatched = 0.0
        for player in board.team(side).players:
            if player.standing and zones[player.square] > 0:
                alone = aided = 0.0
                for step in STEPS:
                    if not board.blocked[player.square + step]:
                        continue
                    other = board.board[player.square + step]
                    if other is not None and other.side != side and other.standing:
                        attack = strength(player, other, False)
                        attack += targets.attack_assists(board, player, other)
                        defending = defence(board, player, player.square, other)
                        now = self._worth(board, player, other, attack, defending)
                        later = self._worth(board, player, other, attack + 1, defending)
                        alone, aided = max(alone, now), max(aided, later)
                        on_victim[other.id] = max(on_victim[other.id], now)
                        on_victim[count + other.id] = max(on_victim[count + other.id], later)
                plain += alone
                assisted += aided
                best_assist = max(best_assist, aided - alone)
                outmatched += 1.0 if aided < 1.0 else 0.0
        suffered = suffered_assisted = 0.0
        for id in range(count):
            suffered += on_victim[id]
            suffered_assisted += on_victim[count + id]
        inputs.add(plain / 4.0)
        inputs.add(assisted / 4.0)
        inputs.add(suffered / 4.0)
        inputs.add(suffered_assisted / 4.0)
        inputs.add(best_assist / 2.0)
        inputs.add(outmatched)

    def _worth(
        self, board: State, player: Player, other: Player, attack: i64, defending: i64
    ) -> float:
        dice = self._damage.block(board, player, other, targets.dice_for(attack, defending))
        return max(0.0, dice.worth - _TURNOVER * dice.turnover)


def _hindrances(inputs: Inputs, board: State, side: i64) -> None:
    zones, own_zones = board.opponents(side).zones, board.team(side).zones
    down = stunned = pinned = down_st = marked = stuck = marked_ma = marked_st = 0.0
    on_line = by_line = crowding = fragile = swamped = cornered = surrounded = free_ma = 0.0
    for player in board.team(side).players:
        square = player.square
        if square == NOWHERE:
            continue
        from_line = MIDDLE_Y - 1 - gap(y_of(square), MIDDLE_Y)
        if not player.has_zone:
            down += 1.0
            down_st += float(player.st - 3)
            stunned += 1.0 if player.status is Status.STUNNED else 0.0
            pinned += 1.0 if player.status is Status.PRONE and zones[square] > 0 else 0.0
            surrounded = max(surrounded, float(zones[square] - own_zones[square] + 8 - player.av))
        elif zones[square] == 0:
            free_ma += float(player.ma - 6)
        else:
            marked += 1.0
            marked_ma += float(player.ma - 6)
            marked_st += float(player.st - 3)
            fragile += float(8 - player.av)
            stuck += 1.0 - escape_chance(board, player)
            swamped += 1.0 if zones[square] > 1 else 0.0
            by_line += 1.0 if from_line <= 1 else 0.0
            cornered += 1.0 if from_line == 0 else 0.0
        if player.has_zone:
            on_line += 1.0 if from_line == 0 else 0.0
            crowding += float(own_zones[square])
    inputs.add(down / 2.0)
    inputs.add(down_st / 2.0)
    inputs.add(stunned)
    inputs.add(pinned)
    inputs.add(marked / 2.0)
    inputs.add(marked_ma / 4.0)
    inputs.add(marked_st / 2.0)
    inputs.add(fragile / 2.0)
    inputs.add(stuck)
    inputs.add(swamped)
    inputs.add(by_line)
    inputs.add(on_line)
    inputs.add(crowding / 4.0)
    inputs.add(cornered)
    inputs.add(surrounded / 2.0)
    inputs.add(free_ma / 4.0)


def escape_chance(board: State, player: Player) -> float:
    """The chance of his easiest dodge, or 1 if he needs none."""
    zones = board.opponents(player.side).zones
    if zones[player.square] == 0:
        return 1.0
    fewest: i64 = 4
    for step in STEPS:
        if not board.blocked[player.square + step]:
            fewest = min(fewest, zones[player.square + step])
    need = targets.agility_need(player.ag, i64(1) if player.has(skills.STUNTY) else 1 - fewest)
    return d6_chance(need, player.has(skills.DODGE))


def readiness(board: State, player: Player) -> float:
    """What he counts for in a race to some square."""
    if player.square == NOWHERE or player.status is Status.STUNNED:
        return 0.0
    free = player.standing and board.zones_against(player.side, player.square) == 0
    return 1.0 if free else _TIED_UP


def places(inputs: Inputs, board: State, side: i64) -> None:
    """Where the side's players stand in relation to the ball."""
    values, first = inputs.values, inputs.written
    ball_x, ball_y, onward = x_of(board.ball), y_of(board.ball), forward(side)
    beside = close = in_reach = covering = wide = 0.0
    deepest: i64 = -3
    next_deepest: i64 = -3
    for player in board.team(side).players:
        share = readiness(board, player)
        if share == 0.0 or player is board.carrier:
            continue
        ahead = (x_of(player.square) - ball_x) * onward
        aside = gap(y_of(player.square), ball_y)
        column, row = _COLUMN[ahead + LAST_X], _ROW[aside]
        along, across = _BY_AHEAD[ahead + LAST_X] - float(column), _BY_ASIDE[aside] - float(row)
        at = first + column * _GRID_ROWS + row
        values[at] += share * (1.0 - along) * (1.0 - across)
        values[at + 1] += share * (1.0 - along) * across
        values[at + _GRID_ROWS] += share * along * (1.0 - across)
        values[at + _GRID_ROWS + 1] += share * along * across

        apart = max(gap(ahead, 0), aside)
        beside += 1.0 if apart == 1 and player.has_zone else 0.0
        close += 1.0 if apart == 2 and player.has_zone else 0.0
        in_reach += share if apart <= player.moves_left() else 0.0
        covering += share if ahead <= 0 and aside <= 2 - ahead else 0.0
        wide += float(gap(y_of(player.square), MIDDLE_Y))
        if share == 1.0:
            next_deepest = max(next_deepest, min(deepest, -ahead))
            deepest = max(deepest, -ahead)
    inputs.skip(_GRID)
    inputs.add(beside / 2.0)
    inputs.add(close / 2.0)
    inputs.add(in_reach / 4.0)
    inputs.add(covering / 4.0)
    inputs.add(wide / 16.0)
    inputs.add(float(min(deepest, 8)) / 4.0)
    inputs.add(float(min(next_deepest, 8)) / 4.0)
