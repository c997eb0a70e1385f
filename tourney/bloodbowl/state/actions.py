"""What a player may declare, where he may go and what he may aim at."""

from typing import Final

from mypy_extensions import i64

from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    NOWHERE,
    PITCH,
    SHORT,
    SIZE,
    STEPS,
    adjacent,
    describe,
    distance,
    in_half,
    is_leap,
    leap_to,
    on_pitch,
    pass_range,
    square_of,
    under_pass,
    within,
)
from tourney.bloodbowl.state.player import LEAP_COST, Player, Status
from tourney.bloodbowl.state.questions import Action, Ask, Question
from tourney.bloodbowl.state.targets import can_hail_mary, in_range

FREE_RUN: Final = 3  # squares, for Kick-Off Return and Pass Block

_ACTIONS: Final = [
    Action.MOVE, Action.BLOCK, Action.BLITZ, Action.PASS, Action.HAND_OFF, Action.FOUL, Action.BOMB,
]  # fmt: skip


def can_act(player: Player) -> bool:
    return not player.acted and (player.standing or player.status is Status.PRONE)


def may_declare(state: State, player: Player, action: Action) -> bool:
    """Whether a player who `can_act` may declare `action`."""
    if action is Action.MOVE:
        return True
    if player.has(skills.BALL_AND_CHAIN):
        return False
    if action is Action.BLOCK:
        return (player.standing or player.has(skills.JUMP_UP)) and _has_victim(state, player)
    if action is Action.BOMB:
        return player.standing and player.has(skills.BOMBARDIER)
    if action is Action.BLITZ:
        return not state.blitz_used
    if action is Action.PASS:
        return not state.pass_used
    if action is Action.HAND_OFF:
        return not state.hand_off_used
    return action is Action.FOUL and not state.foul_used


def _has_victim(state: State, player: Player) -> bool:
    for step in STEPS:
        other = state.board[player.square + step]
        if other is not None and other.side != player.side and other.standing:
            return True
    return False


def actions_for(state: State, player: Player) -> list[Action]:
    """The actions that a player who can act may declare."""
    return [action for action in _ACTIONS if may_declare(state, player, action)]


def allowance(player: Player, action: Action) -> i64:
    """The movement that a path may take in `action`."""
    if action is Action.BLOCK or action is Action.BOMB or player.has(skills.BALL_AND_CHAIN):
        return 0
    return player.reach()


def path_cost(path: list[int]) -> i64:
    cost: i64 = 0
    for entry in path:
        cost += LEAP_COST if is_leap(entry) else 1
    return cost


def path_end(player: Player, path: list[int]) -> i64:
    return square_of(path[-1]) if path else player.square


def path_fault(state: State, player: Player, path: list[int], movement: i64) -> str:
    """Why `player` cannot take `path` with that much movement, or "" if he can."""
    for entry in path:
        if not -SIZE < entry < SIZE or not on_pitch(square_of(entry)):
            return f"square {entry} is not on the pitch"
    if path_cost(path) > movement:
        return f"{player} has {movement} squares of movement, and the path takes {path_cost(path)}"
    origin = player.square
    may_leap = player.fresh(skills.LEAP)
    for entry in path:
        square = square_of(entry)
        if state.blocked[square] and square != player.square:
            return f"{describe(square)} is occupied"
        if is_leap(entry):
            if not may_leap or not 0 < distance(origin, square) <= LEAP_COST:
                return f"{player} cannot Leap from {describe(origin)} to {describe(square)}"
            may_leap = False
        elif not adjacent(origin, square):
            return f"{describe(square)} is not next to {describe(origin)}"
        origin = square
    return ""


def next_steps(state: State, origin: i64, movement: i64, leap: bool) -> list[int]:
    """The entries with which a path can go on from `origin`; `leap` if he still may."""
    entries = state.empty_around(origin) if movement > 0 else []
    if leap and movement >= LEAP_COST:
        entries += [leap_to(at) for at in within(origin, LEAP_COST) if not state.blocked[at]]
    return entries


def may_target(state: State, player: Player, action: Action, origin: i64, target: i64) -> bool:
    """Whether the deed of `action` can be done from `origin` at `target`.

    It takes for granted that he will have the ball for a pass, and movement for a Blitz's block.
    """
    if not on_pitch(target) or target == origin:
        return False
    if action is Action.PASS or action is Action.BOMB:
        return in_range(state, origin, target) or can_hail_mary(state, player)
    other = state.board[target]
    if other is None or other is player or not adjacent(origin, target):
        return False
    if action is Action.HAND_OFF:
        return other.standing
    if other.side == player.side:
        return False
    if action is Action.FOUL:
        return not other.standing
    if action is Action.MOVE:
        gazer = player.has(skills.HYPNOTIC_GAZE) and not player.has(skills.BALL_AND_CHAIN)
        return other.standing and gazer
    return other.standing and not state.has_blocked


def deed_ready(state: State, player: Player, action: Action, path: list[int]) -> bool:
    """Whether, after `path`, he has what `may_target` takes for granted."""
    if action is Action.BLITZ:
        return path_cost(path) < player.reach()
    if action is Action.PASS or action is Action.HAND_OFF:
        ball = state.loose_ball()
        fetched = ball != NOWHERE and (ball in path or leap_to(ball) in path)
        return state.carrier is player or fetched
    return True


def targets_for(state: State, player: Player, action: Action, origin: i64) -> list[int]:
    """Every square that `may_target` allows."""
    far = action is Action.PASS or action is Action.BOMB
    squares: list[int] = PITCH if far else [origin + step for step in STEPS]
    return [square for square in squares if may_target(state, player, action, origin, square)]


def may_throw(thrower: Player, mate: Player) -> bool:
    """Whether `thrower` can throw this team-mate, once they are next to each other."""
    if not thrower.has(skills.THROW_TEAM_MATE) or not mate.has(skills.RIGHT_STUFF):
        return False
    return mate is not thrower and mate.side == thrower.side and mate.standing and not mate.rooted


def may_lift(thrower: Player, origin: i64, mate: Player) -> bool:
    """Whether `thrower`, on `origin`, can throw this team-mate."""
    return may_throw(thrower, mate) and adjacent(origin, mate.square)


def in_lifting_range(origin: i64, target: i64) -> bool:
    return on_pitch(target) and target != origin and pass_range(origin, target) <= SHORT


def may_run(state: State, question: Question, player: Player, path: list[int]) -> bool:
    """Whether a walkable `path` goes where Kick-Off Return or Pass Block demands."""
    if question.kind is Ask.KICK_OFF_RETURN:
        return all(in_half(player.side, square_of(entry)) for entry in path)
    end = path_end(player, path)
    thrower = state.players[question.other].square
    target = question.square
    if end == target or adjacent(end, thrower) or under_pass(thrower, target, end):
        return True
    return adjacent(end, target) and state.board[target] is not None


def free_runs(state: State, question: Question, player: Player) -> list[list[int]]:
    """A shortest path to each square on which his Kick-Off Return or Pass Block may end."""
    runs: dict[int, list[int]] = {}
    paths: list[list[int]] = [[]]
    for path in paths:  # it grows as it is read: a breadth-first search
        end = path_end(player, path)
        if end != player.square and end not in runs and may_run(state, question, player, path):
            runs[end] = path
        leap = player.fresh(skills.LEAP) and path_cost(path) == len(path)
        for entry in next_steps(state, end, FREE_RUN - path_cost(path), leap):
            if square_of(entry) not in runs:
                paths.append([*path, entry])
    return list(runs.values())
