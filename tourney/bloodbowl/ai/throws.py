"""Throw Team-Mate: to score, and as a last hope in defence."""

from typing import Final

from mypy_extensions import i64

from tourney.bloodbowl.ai.chains import Chains
from tourney.bloodbowl.ai.play import Play, better
from tourney.bloodbowl.ai.routes import Routes, ready
from tourney.bloodbowl.odds.plans import plan_blitz, plan_throw
from tourney.bloodbowl.odds.rolls import (
    HOPELESS,
    Odds,
    activation_odds,
    attempt,
    both,
    total,
)
from tourney.bloodbowl.odds.throws import COLUMN_CHANCES, SCATTERS, release_odds
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.actions import may_throw
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    LAST_X,
    LAST_Y,
    NOWHERE,
    SHORT,
    STEPS,
    distance,
    forward,
    pass_range,
    square_at,
    steps_to_score,
    x_of,
    y_of,
)
from tourney.bloodbowl.state.player import Player
from tourney.bloodbowl.state.questions import Action

_LONGEST: Final = 6  # squares: the end of Short range
_THROW_LENGTHS: Final = (6, 3)  # the longest Short and Quick throws
_FLOOR: Final = 0.1  # paths less likely than this are not worth a throw at their end
_UNMOVED: Final = 1e-6  # breaks ties for a missile who can still act when he lands


def throw_to_score(state: State, routes: Routes, chains: Chains) -> Play | None:
    """The first play of the best chain: a throw, perhaps after the thrower's move or a hand-off."""
    team = state.team(state.active)
    if state.pass_used or not team.has(skills.THROW_TEAM_MATE) or not team.has(skills.RIGHT_STUFF):
        return None
    carrier = state.carrier
    best: Play | None = None
    if carrier is not None and _is_missile(state, carrier):
        best = _launch(state, routes, carrier, carrier, (1.0, 0.0))
    for handler in chains.handlers(state):
        for mate in team.players:
            if mate is not handler and _is_missile(state, mate) and _could_score(mate):
                leg = chains.deliver(state, Action.HAND_OFF, handler, mate, _FLOOR)
                throw = _launch(state, routes, mate, handler, leg.odds)
                if throw is not None:
                    best = better(best, leg.play(state, "hands off for a throw", throw.chance))
    return best


def run_after_landing(state: State, mate: Player, target: i64, reroll: bool) -> Odds:
    """The odds that he lands near `target` and runs in, summed over the seven columns. No dodge."""
    landing = attempt(mate, targets.agility_need(mate.ag, 0), False, reroll)
    sprint = attempt(mate, targets.go_for_it_need(state), mate.has(skills.SURE_FEET), reroll)
    kept = spent = 0.0
    for column in range(len(COLUMN_CHANCES)):
        rushes = steps_to_score(mate.side, target) + column - SCATTERS - mate.ma
        odds = landing if rushes <= mate.sprints() else HOPELESS
        for _ in range(rushes):
            odds = both(odds, sprint)
        kept += COLUMN_CHANCES[column] * odds[0]
        spent += COLUMN_CHANCES[column] * odds[1]
    return kept, spent


def throw_to_defend(state: State, routes: Routes) -> Play | None:
    """Throw someone at a carrier who is about to walk in, if nothing else can stop him."""
    carrier, team = state.carrier, state.team(state.active)
    if carrier is None or carrier.side == team.side or state.pass_used or team.wizard:
        return None
    if not team.has(skills.THROW_TEAM_MATE) or state.turns_left(carrier.side) <= 0:
        return None
    if steps_to_score(carrier.side, carrier.square) > carrier.ma:
        return None
    if state.zones_against(carrier.side, carrier.square) or _can_blitz(state, routes, carrier):
        return None
    best: Play | None = None
    for thrower in _throwers(state):
        for mate in team.players:
            if may_throw(thrower, mate):
                best = better(best, _throw_at(state, routes, thrower, mate, carrier))
    if best is not None:
        return best
    for thrower in _throwers(state):
        for mate in team.players:
            if may_throw(thrower, mate) and ready(state, mate):
                best = better(best, _walk_to_thrower(state, routes, thrower, mate, carrier))
    return best


def _is_missile(state: State, player: Player) -> bool:
    return player.has(skills.RIGHT_STUFF) and player.standing and ready(state, player)


def _could_score(mate: Player) -> bool:
    flight = 1 + _LONGEST + SCATTERS
    return steps_to_score(mate.side, mate.square) <= flight + mate.reach()


def _throwers(state: State) -> list[Player]:
    return [
        player
        for player in state.team(state.active).players
        if player.has(skills.THROW_TEAM_MATE) and ready(state, player)
    ]


def _launch(
    state: State, routes: Routes, mate: Player, handler: Player, before: Odds
) -> Play | None:
    """The best throw of `mate`, who gets the ball from `handler` with the odds `before`."""
    if total(before) == 0.0 or not _could_score(mate):
        return None
    reroll = state.can_reroll(mate.side)
    best: Play | None = None
    for thrower in _throwers(state):
        if thrower is handler or not may_throw(thrower, mate):
            continue
        if distance(thrower.square, mate.square) > thrower.reach() + 1:
            continue
        paths = routes.of(state, thrower, _FLOOR, reroll)
        awake = both(before, activation_odds(state, thrower, False, reroll))
        for step in STEPS:
            origin = mate.square + step
            if paths.can_act_on(origin):
                odds = both(awake, paths.odds(origin))
                best = better(best, _aim(state, thrower, origin, mate, odds))
    return best


def _aim(state: State, thrower: Player, origin: i64, mate: Player, before: Odds) -> Play | None:
    reroll = state.can_reroll(mate.side)
    best: Play | None = None
    for length in _THROW_LENGTHS:
        target = _landing_ground(state, mate.side, origin, length)
        if target != NOWHERE:
            flight = both(before, release_odds(state, thrower, origin, target, reroll))
            play = Play(Action.PASS, thrower.id, origin, "throws the ball carrier", target)
            play.mate = mate.id
            play.chance = total(both(flight, run_after_landing(state, mate, target, reroll)))
            play.gain, play.risk = play.chance, 1.0 - play.chance
            if play.chance > 0.0:
                best = better(best, play)
    return best


def _landing_ground(state: State, side: i64, origin: i64, length: i64) -> i64:
    """The emptiest square `length` columns ahead from which he cannot scatter into the crowd."""
    x = max(1 + SCATTERS, min(LAST_X - SCATTERS, x_of(origin) + length * forward(side)))
    band = pass_range(origin, square_at(x, y_of(origin)))
    best: i64 = NOWHERE
    fewest: i64 = 0
    for y in range(1 + SCATTERS, LAST_Y - SCATTERS + 1):
        target = square_at(x, y)
        if target != origin and pass_range(origin, target) <= band:
            crowding: i64 = 0
            for other in state.opponents(side).players:
                if other.square != NOWHERE:
                    crowding += max(0, SCATTERS + 2 - distance(other.square, target))
            if best == NOWHERE or crowding < fewest:
                best, fewest = target, crowding
    return best


def _can_blitz(state: State, routes: Routes, carrier: Player) -> bool:
    if state.blitz_used:
        return False
    for player in state.team(state.active).players:
        if ready(state, player) and distance(player.square, carrier.square) <= player.reach():
            if plan_blitz(state, routes.of(state, player, _FLOOR), player, carrier).chance > 0.0:
                return True
    return False


def _throw_at(
    state: State, routes: Routes, thrower: Player, mate: Player, carrier: Player
) -> Play | None:
    plan = plan_throw(state, routes.of(state, thrower, _FLOOR), thrower, mate, carrier.square)
    if plan.square == NOWHERE:
        return None
    play = Play(Action.PASS, thrower.id, plan.square, "throws a man at the ball", carrier.square)
    play.mate = mate.id
    play.chance = plan.chance * total(activation_odds(state, thrower))
    play.gain = play.chance + (0.0 if mate.acted else _UNMOVED)
    return play


def _walk_to_thrower(
    state: State, routes: Routes, thrower: Player, mate: Player, carrier: Player
) -> Play | None:
    """Move `mate` next to a square from which `thrower` could throw him at the carrier."""
    launches, walks = routes.of(state, thrower, _FLOOR), routes.of(state, mate, _FLOOR)
    best: Play | None = None
    for index in range(launches.count):
        origin = launches.reached[index]
        if pass_range(origin, carrier.square) > SHORT or not launches.can_act_on(origin):
            continue
        flight = total(release_odds(state, thrower, origin, carrier.square))
        flight *= launches.chance[origin] * total(activation_odds(state, thrower))
        for step in STEPS:
            if walks.can_act_on(origin + step):
                play = Play(Action.MOVE, mate.id, origin + step, "goes to be thrown")
                play.chance = play.gain = flight * walks.chance[origin + step]
                best = better(best, play)
    return best
