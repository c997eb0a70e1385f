"""The safest path to every square.

The search spreads one square of movement at a time. A *route* is one way of getting to a square,
with its movement and its `RollTree` node. A square keeps every route that no other beats on both,
so the result is exact for a path that is fixed before the dice are rolled.

Opponents are taken to use Tackle, Tentacles, Diving Tackle and Shadowing whenever they can, and a
diving tackler to keep his tackle zone. Near a shadower each chance is still exact for its path, but
routes are compared only by how likely he is to be alongside, so a safer path can be missed.
"""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from tourney.bloodbowl.odds.move_rolls import (
    after_leap,
    dodge_roll,
    easiest_dodge_roll,
    pick_up_roll,
    slip_tentacles,
)
from tourney.bloodbowl.odds.neighbours import (
    CLOCKWISE,
    SETS,
    STRAIGHT_FIRST,
    less_likely,
    open_squares,
)
from tourney.bloodbowl.odds.roll_tree import (
    START,
    TOLERANCE,
    RollTree,
    d6_roll,
)
from tourney.bloodbowl.odds.rolls import CERTAIN, HOPELESS, Odds, added, both, total
from tourney.bloodbowl.odds.shadowing import Pursuit, can_be_shadowed
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.grids import clear_floats
from tourney.bloodbowl.state.match import State, Weather
from tourney.bloodbowl.state.pitch import (
    NOWHERE,
    SIZE,
    STEPS,
    inside,
    scoring_x,
    square_at,
    x_of,
    y_of,
)
from tourney.bloodbowl.state.player import LEAP_COST, STAND_UP_COST, Player, Status

Stamp = tuple[i64, i64, i64, i64, i64, i64, i64, i64, i64]

_NONE: Final = -1
_ZEROS: Final = vec[float]([0.0] * SIZE)
_NONES: Final = vec[i64]([_NONE] * SIZE)
_MOST_ZONES: Final = 8
_HINDRANCES: Final[i64] = (
    1 << skills.DIVING_TACKLE | 1 << skills.PREHENSILE_TAIL | 1 << skills.TENTACLES
)


@final
class Paths:
    """One player's paths. Make it once and search again and again, to reuse its memory.

    After a search, `reached[:count]` are the squares that he can get to, nearest first and his own
    included, and `chance[square]` is the chance of the safest path, 0 where there is none.
    `steps[square]` is his movement spent on arrival, with standing up and earlier moves counted.
    Of paths that are equally safe, the shortest is kept.
    """

    def __init__(self, other: "Paths | None" = None) -> None:
        """It shares with `other` the memory that is needed only during a search."""
        self.leaps = True  # false: never Leap

        self.count: i64 = 0
        self.reached = _NONES[:]
        self.chance = _ZEROS[:]
        self.steps = _NONES[:]

        # What the last search was of
        self._state: State | None = None
        self._stamp: Stamp = (0, 0, 0, 0, 0, 0, 0, 0, 0)
        self._weather = Weather.NICE
        self._team_reroll = False
        self._fetched = False
        self._spare: Paths | None = None  # for `valid_for`, which must not disturb that search

        self._tree = RollTree()
        self._pursuit: Pursuit | None = None  # if he can be shadowed
        self._floor = 0.0
        self._ma: i64 = 0
        self._limit: i64 = 0  # his movement with every Go For It
        self._go_for_it: i64 = 0  # the roll
        self._stop: i64 = NOWHERE  # the square of a ball that ends a path
        self._goal: i64 = 0  # the column that ends a path, if he carries the ball
        self._easiest_dodge: i64 = 0  # the roll
        self._tackle = False  # Tackle may deny him his Dodge
        self._wary = False  # a dodge may depend on more than Tackle and the zones that it enters
        self._dodges = vec[i64]([_NONE] * (2 * _MOST_ZONES + 2))  # if not: the rolls met so far

        # By square
        # A route here that is no likelier than its bar is beaten already.
        self._bar: vec[float] = _ZEROS[:] if other is None else other._bar
        self._newest = _NONES[:]  # its routes, linked by `_older`. See `_routes_to`

        # By route, in order of movement
        self._routes: i64 = 0
        self._square = _NONES[:]
        self._node = _NONES[:]
        self._moved = _NONES[:]
        self._parent = _NONES[:]
        self._older = _NONES[:]

    def search(
        self, state: State, player: Player, floor: float = 0.0, team_reroll: bool = False
    ) -> None:
        """Find his paths from where he is, but for those with a chance under `floor`.

        A player of the moving team has what is left of his turn, and an opponent a whole turn. A
        loose ball ends a path, and its square's chance leaves the pick-up out: see `fetch`.
        """
        rested = player.side != state.active
        self._begin(state, player, floor, team_reroll, rested)
        moved = (i64(0) if rested else player.moved) + player.stand_up_cost()
        node: i64 = START
        if player.status is Status.STUNNED:
            self._limit = 0
        elif (player.ma < STAND_UP_COST or player.rooted) and player.stand_up_cost() > 0:
            node = self._tree.after(node, d6_roll(targets.STAND_UP_NEED))
        self._offer(player.square, node, moved, _NONE)
        self._spread(state, player, moved, _NONE)

    def fetch(
        self, state: State, player: Player, floor: float = 0.0, team_reroll: bool = False
    ) -> None:
        """As `search`, for paths that pick up the loose ball on the way or at their end."""
        self.search(state, player, floor, team_reroll)
        arrivals = self._routes_to(state.loose_ball())
        self._clear(state, player)
        self._fetched = True
        self._stop = NOWHERE
        self._goal = scoring_x(player.side)
        if arrivals != _NONE and not player.has(skills.NO_HANDS):
            self._spread(state, player, self._moved[0], arrivals)

    def valid_for(
        self, state: State, player: Player, team_reroll: bool | None, fetch: bool = False
    ) -> "Paths":
        """These paths if they are his on this board. Otherwise others that are, and these stay.

        A search of his on this board keeps its floor and its way by the ball, and its team re-roll
        if `team_reroll` is None.
        """
        floor, reroll = 0.0, bool(team_reroll)
        if self._is_of(state, player):
            floor, fetch = self._floor, fetch or self._fetched
            reroll = self._team_reroll if team_reroll is None else team_reroll
            if reroll == self._team_reroll and fetch == self._fetched:
                return self
        spare = self._spare = self._spare or Paths()
        same = spare._floor == max(floor, TOLERANCE) and spare._team_reroll == reroll
        same = same and spare._fetched == fetch and spare.leaps == self.leaps
        if not same or not spare._is_of(state, player):
            spare.leaps = self.leaps
            (spare.fetch if fetch else spare.search)(state, player, floor, reroll)
        return spare

    def path_to(self, square: i64) -> list[int]:
        """The safest path, as `act` takes it. It is empty for his own square, or if none exists."""
        return self._path(self._best_for(square, CERTAIN, False))

    def can_act_on(self, square: i64) -> bool:
        """Whether he can get to `square` with no pick-up or touchdown to interrupt him."""
        return self.chance[square] > 0.0 and not self._ends(square)

    def odds(self, square: i64) -> Odds:
        """The chance of the safest path, split by whether it spends the team re-roll."""
        return self.odds_then(square)

    def odds_then(self, square: i64, deed: Odds = CERTAIN, blitz: bool = False) -> Odds:
        """The best odds of getting to `square` and then succeeding in a `deed`.

        The best path may not be the safest, since the deed may want the re-roll. A `blitz` also
        pays for its block, with a square of movement or by Going For It.
        """
        return self._weigh(self._best_for(square, deed, blitz), deed, blitz)

    def path_then(self, square: i64, deed: Odds = CERTAIN, blitz: bool = False) -> list[int]:
        """The path that has those odds."""
        return self._path(self._best_for(square, deed, blitz))

    def best_then(
        self, state: State, square: i64, deed: Callable[[State], Odds], blitz: bool
    ) -> tuple[Odds, list[int]]:
        """Both at once, for a `deed` that is rated on the board as shadowers may have left it."""
        pursuit = self._pursuit
        if pursuit is None:
            fixed = deed(state)
            return self.odds_then(square, fixed, blitz), self.path_then(square, fixed, blitz)
        route = best = self._routes_to(square)
        best_odds = HOPELESS
        while route != _NONE:
            odds, moved = HOPELESS, self._moved[route]
            for branch in pursuit.branches(self._node[route]):
                if not blitz or moved < self._limit:
                    node = self._pay(branch.node, moved + 1) if blitz else branch.node
                    done = both(self._tree.odds(node), deed(pursuit.arrival(branch, square)))
                    odds = added(odds, done, branch.share)
            if total(odds) + TOLERANCE >= total(best_odds):
                best, best_odds = route, odds
            route = self._older[route]
        return best_odds, self._path(best)

    def _is_of(self, state: State, player: Player) -> bool:
        same = state is self._state and state.weather is self._weather
        return same and self._stamp == _stamp(state, player)

    def _routes_to(self, square: i64) -> i64:
        """The newest of them. What an earlier search left in `_newest` does not count."""
        if self.chance[square] == 0.0:
            return _NONE
        return self._newest[square]

    def _best_for(self, square: i64, deed: Odds, blitz: bool) -> i64:
        route = best = self._routes_to(square)
        best_chance = 0.0
        while route != _NONE:
            chance = total(self._weigh(route, deed, blitz))
            if chance + TOLERANCE >= best_chance:
                best, best_chance = route, chance
            route = self._older[route]
        return best

    def _weigh(self, route: i64, deed: Odds, blitz: bool) -> Odds:
        if route == _NONE or (blitz and self._moved[route] >= self._limit):
            return HOPELESS
        node = self._pay(self._node[route], self._moved[route] + 1) if blitz else self._node[route]
        return both(self._tree.odds(node), deed)

    def _path(self, route: i64) -> list[int]:
        path: list[int] = []
        while route != _NONE and self._parent[route] != _NONE:
            parent = self._parent[route]
            leapt = self._moved[route] - self._moved[parent] == LEAP_COST
            path.append(-self._square[route] if leapt else self._square[route])
            route = parent
        path.reverse()
        return path

    def _begin(
        self, state: State, player: Player, floor: float, team_reroll: bool, rested: bool
    ) -> None:
        self._state, self._stamp, self._weather = state, _stamp(state, player), state.weather
        self._team_reroll, self._fetched = team_reroll, False
        shadowed = can_be_shadowed(state, player)
        self._tree.deal(player, rested, team_reroll, self.leaps, shadowed)
        self._pursuit = Pursuit(self._tree, state, player) if shadowed else None
        self._floor = floor if floor > TOLERANCE else TOLERANCE
        self._ma = player.ma
        self._limit = i64(0) if player.rooted else player.ma + player.sprints()
        self._go_for_it = d6_roll(targets.go_for_it_need(state), self._tree.sure_feet)
        self._easiest_dodge = easiest_dodge_roll(self._tree, player)
        self._stop = state.loose_ball()
        self._goal = scoring_x(player.side) if state.carrier is player else i64(0)
        self._routes = 0
        opponents = state.opponents(player.side)
        self._wary = opponents.has(skills.TITCHY) or opponents.ordinary & _HINDRANCES != 0
        self._tackle = self._tree.dodge != 0 and opponents.has(skills.TACKLE)
        dodges = self._dodges
        for index in range(len(dodges)):
            dodges[index] = _NONE
        self._clear(state, player)

    def _clear(self, state: State, player: Player) -> None:
        """Forget every square."""
        self.count = 0
        clear_floats(self.chance)
        open_squares(self._bar, state)
        if player.square != NOWHERE:
            self._bar[player.square] = 0.0

    def _spread(self, state: State, player: Player, moved: i64, arrivals: i64) -> None:
        """Extend routes until his movement is gone. `arrivals` join in as they pick up the ball."""
        leapers = walkers = self._routes if arrivals != _NONE else i64(0)
        self._pick_up(state, player, arrivals, moved)
        while moved < self._limit:
            moved += 1
            end = self._routes
            if self._pursuit is None:
                self._walk(state, player, walkers, end, moved)
            else:
                self._walk_pursued(self._pursuit, walkers, end, moved)
            if self._tree.leap:
                for route in range(leapers, walkers):
                    if not self._ends(self._square[route]):
                        self._leap(state, player, route, moved)
            self._pick_up(state, player, arrivals, moved)
            leapers, walkers = walkers, end

    def _ends(self, square: i64) -> bool:
        return square == self._stop or (self._goal != 0 and x_of(square) == self._goal)

    def _walk(self, state: State, player: Player, first: i64, end: i64, moved: i64) -> None:
        """Take one more step from each of the routes `first` to `end`."""
        if self._routes + len(STEPS) * (end - first) >= len(self._square):
            self._grow(len(STEPS) * (end - first))
        tree, zones = self._tree, state.opponents(player.side).zones
        bar, newest, reached = self._bar, self._newest, self.reached
        squares, nodes, parents, older = self._square, self._node, self._parent, self._older
        chances, steps, movement = self.chance, self.steps, self._moved
        onward, rest = STRAIGHT_FIRST.step, STRAIGHT_FIRST.rest
        # Once it knows these lengths, the C compiler leaves out most tests of an index.
        assert len(bar) == len(newest) == len(chances) == len(steps) == len(zones) == SIZE
        assert len(squares) == len(nodes) == len(parents) == len(older) == len(movement)
        assert len(onward) == len(rest) == SETS
        unpaid: i64 = _NONE  # most routes have the node of the one before
        node: i64 = _NONE
        chance = intact = 0.0
        floor, stop, goal = self._floor, self._stop, self._goal
        for route in range(first, end):
            if nodes[route] != unpaid:
                unpaid = nodes[route]
                node = self._pay(unpaid, moved)
                chance, intact = tree.chance[node], tree.intact[node] + TOLERANCE
            square = squares[route]
            if chance < floor or square == stop or (goal != 0 and x_of(square) == goal):
                continue
            if zones[square]:
                self._dodge(state, player, route, node, moved)
                continue
            left = less_likely(bar, square, chance)
            while left:
                other = square + onward[left]
                left = rest[left]
                if chances[other] == 0.0:
                    # What `_offer` does for a square's first route. Most are, and a call is slow.
                    new = newest[other] = self._routes
                    self._routes += 1
                    squares[new], nodes[new], parents[new], older[new] = other, node, route, _NONE
                    movement[new] = steps[other] = moved
                    chances[other], bar[other] = chance, intact
                    reached[self.count] = other
                    self.count += 1
                elif nodes[newest[other]] != node:
                    self._offer(other, node, moved, route)

    def _walk_pursued(self, pursuit: Pursuit, first: i64, end: i64, moved: i64) -> None:
        """The same, where opponents may move too."""
        rolls = self._payment(moved, 1)
        for route in range(first, end):
            origin, node = self._square[route], self._node[route]
            if not self._ends(origin):
                left = less_likely(self._bar, origin, self._tree.chance[node])
                while left:
                    square = origin + STRAIGHT_FIRST.step[left]
                    left = STRAIGHT_FIRST.rest[left]
                    stepped = pursuit.step(node, origin, square, rolls, False)
                    self._try(square, stepped, moved, route)

    def _payment(self, moved: i64, squares: i64) -> list[int]:
        """The rolls that pay for the last so many `squares`, up to number `moved` of his move."""
        return [self._go_for_it for _ in range(min(squares, moved - self._ma))]

    def _pay(self, node: i64, moved: i64) -> i64:
        """The node after paying for square number `moved` of his move."""
        if moved <= self._ma:
            return node
        return self._tree.after(node, self._go_for_it)

    def _dodge(self, state: State, player: Player, route: i64, node: i64, moved: i64) -> None:
        tree, origin = self._tree, self._square[route]
        if self._wary:
            node = slip_tentacles(tree, state, player, origin, node)
        roll = self._easiest_dodge
        dodged = tree.after(node, roll)
        at_best = tree.chance[dodged] + TOLERANCE / 2.0
        if at_best < self._floor:
            return
        left = less_likely(self._bar, origin, at_best)
        if left == 0:
            return
        zones = state.opponents(player.side).zones
        tackled = self._tackle and targets.tackled(state, player, origin)
        while left:
            square = origin + CLOCKWISE.step[left]
            left = CLOCKWISE.rest[left]
            kind = 2 * zones[square] + i64(tackled)
            if self._wary or self._dodges[kind] == _NONE:
                self._dodges[kind] = dodge_roll(tree, state, player, origin, square, tackled)
            if self._dodges[kind] != roll:
                roll = self._dodges[kind]
                dodged = tree.after(node, roll)
            self._try(square, dodged, moved, route)

    def _leap(self, state: State, player: Player, route: i64, moved: i64) -> None:
        tree, origin = self._tree, self._square[route]
        node = tree.after_take_off(self._node[route])
        if tree.chance[node] < self._floor:
            return
        node = self._pay(self._pay(node, moved - 1), moved)
        node = after_leap(tree, state, player, origin, node)
        pursuit = self._pursuit
        for y in range(y_of(origin) - LEAP_COST, y_of(origin) + LEAP_COST + 1):
            for x in range(x_of(origin) - LEAP_COST, x_of(origin) + LEAP_COST + 1):
                if inside(x, y):
                    if pursuit is not None:
                        rolls = self._payment(moved, LEAP_COST)
                        node = pursuit.step(self._node[route], origin, square_at(x, y), rolls, True)
                    self._try(square_at(x, y), node, moved, route)

    def _pick_up(self, state: State, player: Player, arrival: i64, moved: i64) -> None:
        while arrival != _NONE:
            if self._moved[arrival] == moved:
                ball, node = self._square[arrival], self._node[arrival]
                if self._pursuit is None:
                    node = self._tree.after(node, pick_up_roll(state, player, ball))
                else:
                    node = self._pursuit.pick_up(node, ball)
                self._try(ball, node, moved, self._parent[arrival])
            arrival = self._older[arrival]

    def _try(self, square: i64, node: i64, moved: i64, parent: i64) -> None:
        chance = self._tree.chance[node]
        if chance >= self._floor and self._bar[square] < chance:
            self._offer(square, node, moved, parent)

    def _offer(self, square: i64, node: i64, moved: i64, parent: i64) -> None:
        """Keep a new route unless an older one, which cannot be longer, beats it."""
        newest = rival = self._routes_to(square)
        route: i64 = _NONE  # one that the new route replaces
        if self._tree.hands == 1 and rival != _NONE:  # to have passed the bar, it beats them all
            if self._moved[rival] == moved:
                route = rival
            rival = _NONE
        while rival != _NONE:
            held = self._node[rival]
            if held == node or self._tree.beats(held, node):
                return
            if self._moved[rival] == moved and self._tree.beats(node, held):
                route = rival
            rival = self._older[rival]
        if newest == _NONE:
            self.reached[self.count] = square
            self.count += 1
        if route == _NONE:
            route = self._routes
            self._routes += 1
            if route == len(self._square):
                self._grow(1)
            self._newest[square] = route
            self._older[route] = newest
            self._square[route] = square
            self._moved[route] = moved
        self._node[route] = node
        self._parent[route] = parent

        bar = self._tree.intact[node] + TOLERANCE
        if newest == _NONE or bar > self._bar[square]:
            self._bar[square] = bar
        chance = self._tree.chance[node]
        if newest == _NONE or chance > self.chance[square] + TOLERANCE:
            self.chance[square] = chance
            self.steps[square] = moved

    def _grow(self, more: i64) -> None:
        room = vec[i64]([_NONE] * max(more + 1, len(self._square)))
        self._square = extend(self._square, room)
        self._node = extend(self._node, room)
        self._moved = extend(self._moved, room)
        self._parent = extend(self._parent, room)
        self._older = extend(self._older, room)


def _stamp(state: State, player: Player) -> Stamp:
    """What must stay the same, on one state, for a search to hold."""
    return (
        state.changes,
        state.active,
        player.id,
        player.moved,
        player.spent,
        player.reach(),
        player.ag,
        player.st,
        player.ordinary,
    )
