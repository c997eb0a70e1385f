"""Practice matches, from which Blood Bowl's v2.0 learns its networks and its weights.

The coach is drawn anew for each turn: v1.0's planner or v2.0, with its weights nudged one way or
the other way. So the turns end in many ways, and how one ended says nothing of how well the next
will be played. v2.0 also plays each of its turns the other way, on a copy and with the same dice
as far as may be, which shows with little noise which way was better.
"""

import pickle
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
from bloodbowl_value import FITTING_SEED, Relay, setup

from tourney.bloodbowl import V10, V20, Answer, Ask, Question, State
from tourney.bloodbowl.ai.lookahead.features import Features, ended
from tourney.bloodbowl.ai.lookahead.value import fitted_closely
from tourney.bloodbowl.evaluation.clock import Clock
from tourney.bloodbowl.evaluation.luck import Luck
from tourney.bloodbowl.evaluation.points import fitted, value
from tourney.bloodbowl.game import lay_table
from tourney.bloodbowl.rules.dice import Dice
from tourney.bloodbowl.rules.match import advance
from tourney.bloodbowl.rules.table import Table
from tourney.bloodbowl.state.history import History
from tourney.bloodbowl.state.match import NO_SIDE, Phase
from tourney.parameters import with_values
from tourney.seeds import stream

NUDGE = 0.25  # of the range that a weight is tuned in
DECIDED = 0.04  # a value this near 0 or 1 leaves too little at stake to be worth v2.0's time

# More of these is better but slower, and the last acts only in a league.
_WIDTHS = """effort ball_squares follow_squares first_squares last_squares climbs blitzers breaches
    slack falls_within finalists close_squares close_plans close_victims lasting_injury"""
# These set v1.0's opinion of a board against the networks'. A network would rule for itself.
_OPINIONS = """trust_ball trust_moves trust_defence trust_reply trust_reply_to_ball scale by_stakes
    trust_reply_to_blocks least_stake eagerness contact marking spacing pull line_depth advance
    counter_attack scoring clock roles squares opponents"""
_FIXED = {*_WIDTHS.split(), *_OPINIONS.split()}
WEIGHTS = {
    name: setting
    for name, setting in V20.defaults.settings().items()
    if type(setting.default) in (int, float) and _FIXED.isdisjoint(name.split("."))
}

Decide = Callable[[State, Question], Answer]


@dataclass
class Practice:
    number: int
    nudged: dict[str, tuple[float, float]]  # each weight's two values
    answers: bytes = b""
    luck: list[float] = field(default_factory=list)  # the home side's, after each of its `endings`
    edges: list[float] = field(default_factory=list)  # what the first values gained, in each trial
    points: float = 0.5  # the home side's


class Dealer:
    """Gives each action dice that depend only on the turn, and on its victim or else its player."""

    def __init__(self, number: int, dice: Dice, decide: Decide) -> None:
        self._number, self._dice, self._decide = number, dice, decide
        self._dealt: Counter[tuple] = Counter()

    def decide(self, state: State, question: Question) -> Answer:
        answer = self._decide(state, question)
        if question.kind is Ask.ACTION:
            victim = state.board[answer.target]
            who = victim.id if victim else answer.choice + len(state.players)
            key = state.half, state.home.turn, state.away.turn, int(state.free_turn), who
            self._dealt[key] += 1
            self._dice.rng = stream(FITTING_SEED, 4, self._number, *key, self._dealt[key])
        return answer


def dealt_table(number: int, decide: Decide, state: State | None = None) -> Table:
    """The table of a practice match, at its start or at a copy of `state`."""
    dice = Dice(stream(FITTING_SEED, 5, number))
    coach = Relay(Dealer(number, dice, decide).decide)
    state = state or lay_table(setup(number), coach, coach).state
    table = Table(state.copy(), dice, coach, coach)
    table.history = History(state.copy())
    return table


def ending(state: State) -> State | None:
    """The board, if a turn has just ended and another is to come."""
    if state.phase is not Phase.END_OF_TURN or state.free_turn:
        return None
    board = ended(state)
    clock = Clock(board)
    return None if clock.over or clock.mover == NO_SIDE else board


def endings(match: Practice) -> Iterator[State]:
    """Play it again from its answers, which takes little time."""
    answers = iter(pickle.loads(match.answers))
    table = dealt_table(match.number, lambda state, question: next(answers))
    while table.state.phase is not Phase.OVER:
        if board := ending(table.state):
            yield board
        advance(table)


def inputs_of(features: Features, board: State) -> object:
    """What the close network reads of an ending."""
    clock = Clock(board)
    lead = board.team(clock.mover).score - board.opponents(clock.mover).score
    inputs = features.complete(features.begin(board, clock, lead), board, clock)
    return features.with_reply(inputs, board, clock)


def nudged_weights(number: int) -> dict[str, tuple[float, float]]:
    rng, nudged = stream(FITTING_SEED, 2, number), {}
    for name, setting in WEIGHTS.items():
        low, high = setting.usual or setting.within
        step = NUDGE * (high - low)
        step = max(1, round(step)) if type(setting.default) is int else step
        step *= rng.choice([-1, 1])
        least, most = setting.within
        nudged[name] = tuple(min(most, max(least, setting.default + by)) for by in (step, -step))
    return nudged


def play_turn(state: State, luck: Luck, features: Features) -> tuple[float, float]:
    """Play the turn out. Returns the home side's luck, and its value at the end less that luck."""
    total = 0.0
    while state.phase is Phase.ACTION:
        total += luck.advance()
    board = ending(state)
    if board is None:
        return total, value(state) - total
    chance = fitted_closely().chance(inputs_of(features, board))
    return total, (1 - chance if Clock(board).mover else chance) - total


def play(share: float, number: int) -> Practice:
    """A match in which v2.0 plays this `share` of the turns, until it is decided."""
    rng, match = stream(FITTING_SEED, 3, number), Practice(number, nudged_weights(number))
    ways = [{name: both[way] for name, both in match.nudged.items()} for way in (0, 1)]
    params = [with_values(V20.defaults, values) for values in ways]
    coaches, answers, features = {}, [], Features()
    version, way = V10, 0

    def answer(way: int, state: State, question: Question) -> Answer:
        key = version, way, question.side
        if key not in coaches:
            coaches[key] = version(params[way])
        return coaches[key].decide(state, question)

    def decide(state: State, question: Question) -> Answer:
        answers.append(answer(way, state, question))
        return answers[-1]

    table = dealt_table(number, decide)
    state, luck = table.state, Luck(table, fitted())
    while state.phase is not Phase.OVER:
        if ending(state):
            match.luck.append(0.0)
        if state.phase is not Phase.ACTION:
            step = luck.advance()
        else:
            is_open = DECIDED < value(state) < 1 - DECIDED and not state.free_turn
            version, way = V20 if is_open and rng.random() < share else V10, rng.below(2)
            start = state.copy()
            step, worth = play_turn(state, luck, features)
            if version is V20:
                trial = dealt_table(number, partial(answer, 1 - way), start)
                _, other = play_turn(trial.state, Luck(trial, fitted()), features)
                match.edges.append(worth - other if start.active == way else other - worth)
        if match.luck:
            match.luck[-1] += step
    match.answers = pickle.dumps(answers)
    match.points = 0.5 + np.sign(state.home.score - state.away.score) / 2
    return match


def keep(folder: Path, matches: list[Practice]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{matches[0].number:07}.pickle").write_bytes(pickle.dumps(matches))


def kept(folder: Path, since: int) -> list[Practice]:
    """The folder's matches from this number on. Its files are pickles: read only your own."""
    files = sorted(folder.glob("*.pickle"))
    matches = [match for path in files for match in pickle.loads(path.read_bytes())]
    return [match for match in matches if match.number >= since and match.luck]
