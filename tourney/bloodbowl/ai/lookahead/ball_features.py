"""The features of the ball: what the side that moves next can do with it, or do about it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.cages import CORNERS
from tourney.bloodbowl.ai.lookahead.players import escape_chance, readiness
from tourney.bloodbowl.ai.planner.evaluation import marked_escorts
from tourney.bloodbowl.ai.planner.scoring import Scoring, catch_chance
from tourney.bloodbowl.ai.planner.threats import Danger, ThreatSearch
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.evaluation.approach import d6_chance
from tourney.bloodbowl.evaluation.clock import Clock
from tourney.bloodbowl.evaluation.inputs import Inputs
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    MIDDLE_Y,
    NOWHERE,
    adjacent,
    distance,
    forward,
    gap,
    steps_to_score,
    y_of,
)
from tourney.bloodbowl.state.player import Player, Status

_CARRIER: Final = 22  # how many features each has
TO_RUN: Final = _CARRIER + 20
TO_GUARD: Final = _CARRIER + 22
LOOSE: Final = 3 + 2 * 13

_GO_FOR_IT: Final = 0.87  # with a re-roll now and then
_ENDS_MARKED: Final = 0.6  # what is left of a run that ends beside an opponent
_ESCORT_DISTANCE: Final = 2
_USUAL_MA: Final = 6  # of whoever may come to have the ball


@final
class _Runs:
    """What a carrier could make of his move. Ground is in squares, less for any risk."""

    def __init__(self, square: i64) -> None:
        self.scores = 0.0  # a chance
        self.safely: i64 = -2  # the ground that he gains without a roll, to end unmarked
        self.ground = vec[float]([0.0] * 3)  # this and the next: to the left, ahead, to the right
        self.ends = vec[i64]([square] * 3)
        self.chances = vec[float]([1.0] * 3)

    def best(self) -> float:
        return max(self.ground[0], max(self.ground[1], self.ground[2]))

    def total(self) -> float:
        return self.ground[0] + self.ground[1] + self.ground[2]

    def hope(self, scoring: Scoring, ma: i64) -> float:
        """The chance of a touchdown in this half, after the best of them."""
        most = self.scores
        for lane in range(3):
            later = _hope(scoring, ma, self.ends[lane], scoring.turns - 1)
            most = max(most, self.chances[lane] * later)
        return most


@final
class BallFeatures:
    def __init__(self, tools: Toolkit) -> None:
        self._prospects = tools.prospects
        self._search = ThreatSearch(tools)
        self._paths = tools.rough_paths

    def to_run(self, inputs: Inputs, board: State, clock: Clock, carrier: Player) -> None:
        """The side that moves next has the ball."""
        by_pass = _carrier(inputs, board, clock, carrier)
        runs = self._runs(board, carrier)
        best = breakaway = 0.0
        end, worst = carrier.square, runs.ground[0]
        for lane in range(3):
            ground = runs.ground[lane]
            chasers = _in_reach(board, 1 - carrier.side, runs.ends[lane])
            breakaway = max(breakaway, ground / (1.0 + chasers))
            worst = min(worst, ground)
            if ground > best:
                best, end = ground, runs.ends[lane]
        inputs.add(runs.scores)
        inputs.add(float(runs.safely) / 4.0)
        inputs.add(best / 4.0)
        inputs.add(runs.total() / 12.0)
        inputs.add(worst / 4.0)
        inputs.add(breakaway / 2.0)
        inputs.add(_in_reach(board, 1 - carrier.side, end) / 4.0)
        inputs.add(_in_reach(board, carrier.side, end) / 4.0)

        victims = _likely_victims(board, carrier)
        _set_all(board, victims, Status.PRONE)
        cleared = self._runs(board, carrier)
        _set_all(board, victims, Status.STANDING)
        inputs.add(cleared.scores)
        inputs.add(float(cleared.safely) / 4.0)
        inputs.add(cleared.best() / 4.0)
        inputs.add(cleared.total() / 12.0)
        scores = max(by_pass, (runs.scores + cleared.scores) / 2.0)
        inputs.add(scores)
        inputs.add(scores if clock.our_turns == 1 else 0.0)

        scoring = Scoring(self._prospects, board, carrier.side)
        hope = runs.hope(scoring, carrier.ma)
        inputs.add(2.0 * _hope(scoring, carrier.ma, carrier.square, scoring.turns))
        inputs.add(2.0 * hope)
        inputs.add(2.0 * cleared.hope(scoring, carrier.ma))
        inputs.add(hope * (_in_reach(board, 1 - carrier.side, end) / 4.0))
        inputs.add(float(min(board.opponents(carrier.side).zones[carrier.square], 3)))
        inputs.add(float(len(victims)) / 2.0)

    def to_guard(self, inputs: Inputs, board: State, clock: Clock, carrier: Player) -> None:
        """The side that has just moved has the ball."""
        by_pass = _carrier(inputs, board, clock, carrier)
        danger = self._search.sack(board, carrier, False)
        exposed = danger.chance
        escorts = marked_escorts(board, carrier, _ESCORT_DISTANCE)
        if escorts and danger.threats:
            _set_all(board, escorts, Status.PRONE)
            exposed = max(exposed, self._search.sack(board, carrier, False).chance)
            _set_all(board, escorts, Status.STANDING)
        _danger(inputs, danger)
        inputs.add(2.0 * exposed)
        inputs.add(2.0 * danger.chance * danger.chance)
        inputs.flag(danger.in_range == 0)
        inputs.add(float(len(escorts)) / 2.0)
        inputs.add(float(min(danger.in_range, 8)) / 4.0)
        runs_in = _runs_in(carrier, carrier.square) if clock.their_turns > 0 else 0.0
        kept = 1.0 - (danger.chance + exposed) / 2.0
        inputs.add(kept * runs_in)
        inputs.add(kept * by_pass)
        inputs.add(kept * max(runs_in, by_pass) if clock.their_turns == 1 else 0.0)

        ours, theirs = (
            Scoring(self._prospects, board, carrier.side),
            Scoring(self._prospects, board, clock.mover),
        )
        hope = _hope(ours, carrier.ma, carrier.square, ours.turns)
        counter = _hope(theirs, _USUAL_MA, carrier.square, theirs.turns - 1)
        inputs.add(2.0 * hope)
        inputs.add(2.0 * counter)
        inputs.add(4.0 * (hope + counter) * danger.chance)
        inputs.add(4.0 * (hope + counter) * exposed)
        outnumbered = _in_reach(board, clock.mover, carrier.square)
        outnumbered -= _near(board, carrier.side, carrier.square)
        inputs.add((1.0 - kept) * outnumbered)
        inputs.add(exposed if gap(y_of(carrier.square), MIDDLE_Y) >= MIDDLE_Y - 2 else 0.0)
        runs = self._runs(board, carrier)
        inputs.add(kept * runs.scores if clock.their_turns > 0 else 0.0)
        inputs.add(float(runs.safely) / 4.0)
        inputs.add(runs.best() / 4.0)
        inputs.add(runs.total() / 12.0)
        inputs.add(2.0 * kept * runs.hope(ours, carrier.ma))

    def loose(self, inputs: Inputs, board: State, clock: Clock) -> None:
        ball = board.ball
        inputs.flag(True)
        inputs.add(float(steps_to_score(clock.mover, ball) - 13) / 8.0)
        inputs.add(float(gap(y_of(ball), MIDDLE_Y)) / 4.0)
        for side in [clock.mover, 1 - clock.mover]:
            danger = self._search.pick_up(board, 1 - side, False)
            _danger(inputs, danger)
            scores, nearest = 0.0, 3.0  # in turns of running
            for threat in danger.threats:
                way = distance(threat.player.square, ball) + steps_to_score(side, ball)
                scores = max(scores, threat.chance * _rushes(way - threat.moves))
            for player in board.team(side).players:
                if player.square != NOWHERE:
                    nearest = min(nearest, float(distance(player.square, ball)) / float(player.ma))
            spare = float(clock.turns(side)) - nearest - float(steps_to_score(side, ball)) / 7.0
            spare = max(-1.0, min(2.0, spare))
            inputs.add(scores if clock.turns(side) > 0 else 0.0)
            inputs.add(nearest)
            inputs.add(spare)
            inputs.add(danger.chance * (spare + 1.0) / 2.0)
            inputs.add(float(min(board.team(side).zones[ball], 3)))
            scoring = Scoring(self._prospects, board, side)
            hope = _hope(scoring, _USUAL_MA, ball, scoring.turns)
            inputs.add(2.0 * hope)
            inputs.add(2.0 * hope * danger.chance)
            _after_pick_up(inputs, board, scoring, danger)

    def _runs(self, board: State, carrier: Player) -> _Runs:
        self._search.runs(board, carrier, carrier.sprints())
        paths, runs = self._paths, _Runs(carrier.square)
        side, zones = carrier.side, board.opponents(carrier.side).zones
        start, row = steps_to_score(side, carrier.square), y_of(carrier.square)
        grounds, ends = runs.ground, runs.ends
        for route in range(paths.count):
            square, chance = paths.squares[route], paths.chances[route]
            to_go, across = steps_to_score(side, square), y_of(square) - row
            ground = chance * chance * float(start - to_go + 2)
            if to_go == 0:
                runs.scores = max(runs.scores, chance)
            elif zones[square] > 0:
                ground *= _ENDS_MARKED
            elif chance == 1.0:
                runs.safely = max(runs.safely, start - to_go)
            lane: i64 = 0 if across < -1 else 2 if across > 1 else 1
            if ground > grounds[lane]:
                grounds[lane], ends[lane], runs.chances[lane] = ground, square, chance
        return runs


def _carrier(inputs: Inputs, board: State, clock: Clock, carrier: Player) -> float:
    """Describe him, his cage and his receivers. Returns the chance to score by a receiver."""
    side, square = carrier.side, carrier.square
    to_go, turns = steps_to_score(side, square), clock.turns(side)
    zones, outward = board.opponents(side).zones, gap(y_of(square), MIDDLE_Y)
    inputs.flag(turns > 0)
    inputs.add(float(carrier.ma - 6) / 2.0)
    inputs.add(float(carrier.st - 3))
    inputs.add(float(carrier.ag - 3))
    inputs.flag(carrier.has(skills.DODGE))
    inputs.flag(carrier.has(skills.BLOCK))
    inputs.flag(carrier.has(skills.PASS))
    inputs.flag(zones[square] > 0)
    inputs.add(2.0 * (1.0 - escape_chance(board, carrier)))
    inputs.add(float(outward) / 4.0)
    inputs.add(float(max(0, outward - 5)))
    inputs.add(float(to_go - 12) / 8.0)
    spare = float(turns * carrier.ma - to_go)
    inputs.add(max(-8.0, min(0.0, spare)) / 4.0)
    inputs.add(max(0.0, min(16.0, spare)) / 8.0)
    inputs.add(_runs_in(carrier, square) if turns > 0 else 0.0)
    pace = float(to_go) / float(carrier.ma * turns) if turns > 0 else 2.0
    inputs.add(max(0.0, 1.5 - pace))
    held = free = 0.0
    for step in CORNERS:
        mate = board.board[square + step]
        if mate is not None and mate.side == side and mate.has_zone:
            held += 1.0
            free += 1.0 if zones[mate.square] == 0 else 0.0
    inputs.add(held / 2.0)
    inputs.add(free / 2.0)
    return _receivers(inputs, board, carrier, turns)


def _receivers(inputs: Inputs, board: State, carrier: Player, turns: i64) -> float:
    """The best two chances to score by a pass or a hand-off, and the ground to be gained by one."""
    side = carrier.side
    start = steps_to_score(side, carrier.square) - carrier.ma
    gets_away = escape_chance(board, carrier)
    best = second = ground = in_range = 0.0
    for mate in board.team(side).players:
        if turns > 0 and mate.can_catch() and mate is not carrier:
            beyond = steps_to_score(side, mate.square) - mate.ma
            if beyond < start or beyond <= 2:
                chance = gets_away * _delivery(board, carrier, mate) * escape_chance(board, mate)
                scores = chance * _rushes(beyond)
                best, second = max(best, scores), max(second, min(best, scores))
                ground = max(ground, chance * chance * float(max(0, start) - max(0, beyond)))
                in_range += _rushes(beyond)
    inputs.add(2.0 * best)
    inputs.add(2.0 * second)
    inputs.add(ground / 4.0)
    inputs.add(min(in_range, 3.0) / 2.0)
    return best


def _delivery(board: State, carrier: Player, mate: Player) -> float:
    """The chance of a hand-off or a pass, once the carrier has run part of the way."""
    catches = d6_chance(targets.catch_need(board, mate, mate.square, 1), mate.has(skills.CATCH))
    flight = distance(carrier.square, mate.square) - carrier.ma + 2
    if flight <= 1:
        return catches
    band = (flight - 1) // 3
    throws = d6_chance(targets.pass_need(carrier, 1 - band), carrier.has(skills.PASS))
    return catches * throws if band <= 3 else 0.0


def _after_pick_up(inputs: Inputs, board: State, scoring: Scoring, danger: Danger) -> None:
    """What the likeliest fetchers could do with the rest of their move."""
    ball, side = board.ball, scoring.side
    hope = onward = feeds = 0.0
    for threat in danger.threats:
        spare = max(0, threat.moves - distance(threat.player.square, ball))
        run = min(spare, steps_to_score(side, ball))
        later = _hope(scoring, threat.player.ma, ball + run * forward(side), scoring.turns - 1)
        hope, onward = max(hope, threat.chance * later), max(onward, threat.chance * float(spare))
    for mate in board.team(side).players:
        if scoring.turns > 0 and mate.can_catch() and _runs_in(mate, mate.square) > 0.0:
            reach = 1.0 if distance(mate.square, ball) <= _USUAL_MA else 0.5
            scores = _runs_in(mate, mate.square) * catch_chance(mate) * escape_chance(board, mate)
            feeds = max(feeds, reach * scores)
    inputs.add(2.0 * hope)
    inputs.add(onward / 2.0)
    inputs.add(2.0 * danger.chance * feeds)


def _hope(scoring: Scoring, ma: i64, square: i64, turns: i64) -> float:
    """v1.0's chance of a touchdown, for a runner who has the ball there and so many turns left."""
    return scoring.holding(ma, square, turns) / scoring.ceiling() if turns > 0 else 0.0


def _runs_in(player: Player, square: i64) -> float:
    return _rushes(steps_to_score(player.side, square) - player.ma)


def _rushes(squares: i64) -> float:
    """The chance of going so many squares past his MA."""
    if squares <= 0:
        return 1.0
    return _GO_FOR_IT if squares == 1 else _GO_FOR_IT * _GO_FOR_IT if squares == 2 else 0.0


def _danger(inputs: Inputs, danger: Danger) -> None:
    best = total = 0.0
    for threat in danger.threats:
        best, total = max(best, threat.arrives), total + threat.arrives
    inputs.add(2.0 * danger.chance)
    inputs.add(best)
    inputs.add(total / 2.0)


def _in_reach(board: State, side: i64, square: i64) -> float:
    """How many players of a side could come to `square`."""
    count = 0.0
    for player in board.team(side).players:
        if player.square != NOWHERE and distance(player.square, square) <= player.moves_left() + 1:
            count += readiness(board, player)
    return count


def _near(board: State, side: i64, square: i64) -> float:
    """How many players of a side could have a tackle zone on a ball that falls from `square`."""
    count = 0.0
    for player in board.team(side).players:
        if player.has_zone and distance(player.square, square) <= _ESCORT_DISTANCE:
            count += 1.0
    return count


def _likely_victims(board: State, carrier: Player) -> list[Player]:
    """The defenders whom his team-mates can block, and the nearest other one, for the blitz."""
    side, square = carrier.side, carrier.square
    zones, to_go = board.team(side).zones, steps_to_score(side, square)
    victims: list[Player] = []
    blitzed: Player | None = None
    least: i64 = 0
    for other in board.opponents(side).players:
        if other.has_zone:
            beside = adjacent(other.square, square)
            if zones[other.square] > (1 if beside and carrier.has_zone else 0):
                victims.append(other)
            elif beside or steps_to_score(side, other.square) < to_go:
                apart = 2 * distance(other.square, square) + gap(y_of(other.square), y_of(square))
                if blitzed is None or apart < least:
                    blitzed, least = other, apart
    if blitzed is not None:
        victims.append(blitzed)
    return victims


def _set_all(board: State, players: list[Player], status: Status) -> None:
    for player in players:
        board.set_status(player, status)
