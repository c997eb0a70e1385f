"""How likely the opponents are to get at the ball in their next turn."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.ai import ratings
from tourney.bloodbowl.ai.damage import defence, strength
from tourney.bloodbowl.ai.planner.rough_paths import MOST_ZONES
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.odds.ball import pick_up_odds
from tourney.bloodbowl.odds.rolls import d6, total
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    LAST_X,
    MIDDLE_Y,
    NOWHERE,
    STEPS,
    adjacent,
    distance,
    forward,
    gap,
    scoring_x,
    steps_to_score,
    x_of,
    y_of,
)
from tourney.bloodbowl.state.player import Player, Status

# One search serves all opponents, as if each had AG 3: see `_for_his_agility`.
_DODGES: Final = vec[float](
    [d6(targets.agility_need(3, 1 - zones)) for zones in range(MOST_ZONES + 1)]
)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Threat:
    """An opponent within reach of the ball."""

    def __init__(self, player: Player, reach: i64, spare: i64) -> None:
        self.player = player
        self.moves = i64(0) if player.rooted else player.ma - player.stand_up_cost()
        self.reach = reach  # with Going For It
        self.spare = spare  # squares of movement that he would have left
        self.radius: i64 = 0  # how far from him the search may still find a better way
        self.arrives = 0.0  # the chance that he gets there
        self.first: i64 = NOWHERE  # his first step
        self.last: i64 = NOWHERE  # the square that he attacks from
        self.chance = 0.0  # that he gets the ball, or knocks it loose


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Danger:
    """The threats to the ball in one position."""

    def __init__(self) -> None:
        self.threats: list[Threat] = []  # the few that were considered, the worst two first
        self.in_range: i64 = 0  # how many opponents there were to choose them from
        self.chance = 0.0  # that one of them succeeds


@final
class ThreatSearch:
    """Searches back from the ball to the opponents who could get to it, or on from its carrier."""

    def __init__(self, tools: Toolkit) -> None:
        self._weights = tools.params.threats
        self._damage = tools.damage
        self._paths = tools.rough_paths

    def sack(self, state: State, carrier: Player, with_ways: bool) -> Danger:
        """The danger that `carrier` loses the ball. `with_ways` prepares for `way_in`."""
        danger = self._in_range(state, carrier.side, carrier.square)
        if not danger.threats:
            return danger
        zones = state.team(carrier.side).zones
        self._paths.begin(state, zones, _DODGES, True)
        for step in STEPS:
            square = carrier.square + step
            if not state.blocked[square]:
                appeal = 1.0
                for _assist in range(zones[square] - 1):
                    appeal *= self._weights.per_assist
                self._paths.start_from(square, appeal)
        self._approach(state, carrier.side, danger.threats, 1, with_ways)
        for threat in danger.threats:
            if adjacent(threat.player.square, carrier.square):
                threat.arrives, threat.last = 1.0, threat.player.square
            elif threat.player.has(skills.LEAP):
                self._leap_in(state, threat, carrier)
        for threat in danger.threats:
            if threat.arrives > 0.0:
                threat.chance = threat.arrives * self._knocks_loose(state, danger, threat, carrier)
        return self._summed(danger)

    def pick_up(self, state: State, side: i64, with_ways: bool) -> Danger:
        """The danger that the opponents of `side` pick up the loose ball."""
        danger = self._in_range(state, side, state.ball)
        if not danger.threats:
            return danger
        self._paths.begin(state, state.team(side).zones, _DODGES, True)
        self._paths.start_from(state.ball, 1.0)
        self._approach(state, side, danger.threats, 0, with_ways)
        for threat in danger.threats:
            grips = total(pick_up_odds(state, threat.player, state.ball))
            threat.chance = threat.arrives * self._with_reroll(state, threat.player, grips)
        return self._summed(danger)

    def runs(self, state: State, carrier: Player, rushes_within: i64) -> None:
        """Search where he can run. He Goes For It if his move ends so near the end zone."""
        paths, side = self._paths, carrier.side
        again = self._weights.spare_reroll if state.team(side).rerolls > 0 else 0.0
        again = 1.0 if carrier.has(skills.DODGE) else again
        dodges = vec[float]([0.0] * (MOST_ZONES + 1))
        for zones in range(len(dodges)):
            modifier = i64(1) if carrier.has(skills.STUNTY) else 1 - zones
            chance = d6(targets.agility_need(carrier.ag, modifier))
            dodges[zones] = chance + (1.0 - chance) * chance * again
        paths.begin(state, state.opponents(side).zones, dodges, False)
        paths.start_from(carrier.square, 1.0)
        back = x_of(carrier.square) - forward(side)
        last = scoring_x(side) - forward(side)
        least_x, most_x = min(back, last), max(back, last)
        beyond = steps_to_score(side, carrier.square) - carrier.ma
        rushes = carrier.sprints() if beyond <= rushes_within else i64(0)
        for steps in range(carrier.ma + rushes):
            success = 1.0 if steps < carrier.ma else self._weights.go_for_it
            paths.step(success, least_x, most_x)

    def way_in(self, threat: Threat) -> list[int]:
        """The squares that a threat of the latest search would cross."""
        return [] if threat.first == NOWHERE else self._paths.trail(threat.first)

    def _in_range(self, state: State, side: i64, square: i64) -> Danger:
        """Count who is in range, and keep the few with the most movement to spare."""
        danger, weights, zones = Danger(), self._weights, state.team(side).zones
        threats = danger.threats
        for other in state.opponents(side).players:
            if other.standing or other.status is Status.PRONE:
                apart, reach = distance(other.square, square), other.reach()
                if apart <= 1 or apart <= reach:
                    danger.in_range += 1
                    held: i64 = weights.held_up if apart > 1 and zones[other.square] else 0
                    spare = reach - apart - held
                    if len(threats) < weights.considered:
                        threats.append(Threat(other, reach, spare))
                    else:
                        weakest = _least_spare(threats)
                        if spare > threats[weakest].spare:
                            threats[weakest] = Threat(other, reach, spare)
        return danger

    def _approach(
        self, state: State, side: i64, threats: list[Threat], steps: i64, with_ways: bool
    ) -> None:
        """Find each one's chance to arrive. His deed takes `steps` of his movement."""
        farthest: i64 = 0
        least_x: i64 = LAST_X
        most_x: i64 = 1
        for threat in threats:
            reach = min(threat.reach, threat.reach - threat.spare + self._weights.detour)
            x = x_of(threat.player.square)
            farthest = max(farthest, reach)
            least_x, most_x = min(least_x, x - reach), max(most_x, x + reach)
        while steps < farthest:
            for threat in threats:
                due = steps + 1 >= threat.moves or steps + 1 == farthest
                if due and steps < threat.reach:
                    self._try_best_way(state, side, threat, steps + 1 - threat.moves)
            if steps + 1 < farthest:
                if not with_ways:
                    self._narrow(state, threats, steps, farthest)
                self._paths.step(1.0, least_x + steps, most_x - steps)
            steps += 1

    def _narrow(self, state: State, threats: list[Threat], steps: i64, farthest: i64) -> None:
        """Search on only where a route can still get to someone who could do better by it."""
        widest: i64 = 0
        for threat in threats:
            radius = min(farthest, threat.reach) - steps
            there = state.carrier is not None and adjacent(threat.player.square, state.ball)
            done = radius <= 1 or there or threat.arrives >= self._upright(steps + 2 - threat.moves)
            threat.radius = i64(0) if done else radius
            widest = max(widest, threat.radius)
        if widest <= steps:  # or else every route is still that near the ball
            self._paths.want_nothing()
            self._paths.want_around(state.ball, widest)  # one starting square may improve another
            for threat in threats:
                if threat.radius > 0:
                    self._paths.want_around(threat.player.square, threat.radius)

    def _upright(self, rushes: i64) -> float:
        """The chance of so many Go For Its. More than two count as two."""
        rush = self._weights.go_for_it
        return 1.0 if rushes <= 0 else rush if rushes == 1 else rush * rush

    def _try_best_way(self, state: State, side: i64, threat: Threat, rushes: i64) -> None:
        """See how he fares on the best way found so far, which takes `rushes` Go For Its."""
        upright = self._upright(rushes)
        if threat.arrives >= upright:
            return
        paths, player, zones = self._paths, threat.player, state.team(side).zones
        first: i64 = NOWHERE
        best, marked = 0.0, zones[player.square] > 0
        for step in STEPS:
            square = player.square + step
            chance = paths.chance[square] * (_DODGES[zones[square]] if marked else 1.0)
            first, best = square if chance > best else first, max(best, chance)
        if first != NOWHERE:
            last = paths.start_of(first)
            dodging = min(1.0, best / paths.chance[last])
            arrives = upright * self._for_his_agility(state, player, dodging)
            if arrives > threat.arrives:
                threat.arrives, threat.first, threat.last = arrives, first, last

    def _leap_in(self, state: State, threat: Threat, carrier: Player) -> None:
        player = threat.player
        lands = self._with_reroll(state, player, d6(targets.leap_need(player)))
        leaps = self._weights.leap * lands
        if leaps > threat.arrives and distance(player.square, carrier.square) <= threat.moves:
            for square in state.empty_around(carrier.square):
                threat.arrives, threat.last = leaps, square

    def _knocks_loose(self, state: State, danger: Danger, threat: Threat, carrier: Player) -> float:
        """The chance that his block costs `carrier` the ball, once he has arrived."""
        weights, player = self._weights, threat.player
        attack = strength(player, carrier, True) + targets.attack_assists(state, player, carrier)
        defending = defence(state, player, threat.last, carrier)
        helped = _assist_chance(state, danger, threat, carrier)
        if defending > carrier.st:
            cancelled = weights.cancels_assist * float(danger.in_range - 1)
            helped = max(helped, min(weights.cancels_at_most, cancelled))
        alone = self._damage.block(
            state, player, carrier, targets.dice_for(attack, defending), True
        )
        aided = self._damage.block(
            state, player, carrier, targets.dice_for(attack + 1, defending), True
        )
        loose = alone.loose + helped * (aided.loose - alone.loose)
        if gap(y_of(carrier.square), MIDDLE_Y) == MIDDLE_Y - 1:
            loose = min(1.0, loose + weights.surfed * alone.push)
        if state.team(player.side).rerolls:
            loose += (1.0 - loose) * loose * weights.block_reroll
        return loose * weights.unreliable if ratings.unreliable(player) else loose

    def _summed(self, danger: Danger) -> Danger:
        """Put the worst two threats first, and add them up."""
        threats = danger.threats
        for rank in range(min(2, len(threats))):
            for index in range(rank + 1, len(threats)):
                if threats[index].chance > threats[rank].chance:
                    threats[rank], threats[index] = threats[index], threats[rank]
        first = threats[0].chance
        second = threats[1].chance if len(threats) > 1 else 0.0
        danger.chance = first + (1.0 - first) * second * self._weights.runner_up
        return danger

    def _for_his_agility(self, state: State, player: Player, chance: float) -> float:
        """Turn the chance of dodges with AG 3 into his own. The curves fit the agility table."""
        if chance >= 1.0:
            return 1.0
        if player.ag >= 4 or player.has(skills.STUNTY):
            chance = (3.0 * math.sqrt(chance) + chance) / 4.0
        elif player.ag <= 2 and not player.has(skills.BREAK_TACKLE):
            chance *= (1.0 + chance) / 2.0 if player.ag == 2 else chance
        if player.has(skills.DODGE):
            return chance * (2.0 - chance)
        return self._with_reroll(state, player, chance)

    def _with_reroll(self, state: State, player: Player, chance: float) -> float:
        spare = self._weights.spare_reroll if state.team(player.side).rerolls > 0 else 0.0
        return chance + (1.0 - chance) * chance * spare


def _least_spare(threats: list[Threat]) -> i64:
    """The index of the one with the least movement to spare."""
    least: i64 = 0
    for index in range(1, len(threats)):
        if threats[index].spare < threats[least].spare:
            least = index
    return least


def _assist_chance(state: State, danger: Danger, threat: Threat, carrier: Player) -> float:
    """The chance that another opponent comes to a square from which he can assist."""
    zones = state.team(carrier.side).zones
    for step in STEPS:
        square = carrier.square + step
        if square != threat.last and not state.blocked[square] and zones[square] <= 1:
            best = 0.0
            for other in danger.threats:
                if other is not threat and other.last != other.player.square:
                    best = max(best, other.arrives * other.arrives)
            return best
    return 0.0
