"""A spectator who checks, all match long, what must always be true."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.rules.table import Spectator
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import NO_SIDE, State
from tourney.bloodbowl.state.pitch import (
    NOWHERE,
    SIZE,
    STEPS,
    on_pitch,
    steps_to_score,
    x_of,
    y_of,
)
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.questions import Action, Answer, Ask, Question, Roll
from tourney.bloodbowl.state.team import Team

_MOST_QUESTIONS: Final = 50_000  # some twenty times a long match's
_ONCE_A_TURN: Final = [Action.BLITZ, Action.PASS, Action.HAND_OFF, Action.FOUL]


def _require(truth: bool, invariant: str) -> None:
    if not truth:
        raise AssertionError(f"broken invariant: {invariant}")


def check_board(state: State) -> None:
    """One player a square, and grids that agree with the players."""
    for team in (state.home, state.away):
        _check_team(state, team)
    for square in range(SIZE):
        player = state.board[square]
        _require(player is None or player.square == square, "a square holds who is on it")
        free = player is None and on_pitch(square)
        _require(free == (state.blocked[square] == 0), "blocked squares are up to date")


def _check_team(state: State, team: Team) -> None:
    zones = vec[i64]([0] * SIZE)
    for player in team.players:
        down = player.status is Status.PRONE or player.status is Status.STUNNED
        _require(player.standing == (player.status is Status.STANDING), "standing is a status")
        _require(on_pitch(player.square) == (down or player.standing), "a status has its place")
        _require(not (down and player.has(skills.BALL_AND_CHAIN)), "no Ball & Chain lies down")
        _require(player.moved <= player.ma + player.sprints(), "nobody outruns his movement")
        if player.square != NOWHERE:
            _require(state.board[player.square] is player, "one player a square")
        if player.standing and not player.confused and not player.hypnotised:
            for step in STEPS:
                zones[player.square + step] += 1
    for square in range(SIZE):
        _require(zones[square] == team.zones[square], "tackle zones are up to date")
    _require(len(team.on_pitch()) <= 11, "at most eleven play")
    _require(team.rerolls >= 0 and team.bribes >= 0 and team.apothecaries >= 0, "nothing is owed")


def check_ball(state: State) -> None:
    """Between actions there is one ball: in the air, in a standing player's hands, or alone."""
    carrier = state.carrier
    if state.ball_in_air:
        _require(carrier is None and state.free_turn, "only a kick hangs in the air")
    elif carrier is None:
        _require(state.blocked[state.ball] == 0, "a loose ball rests on an empty square")
    else:
        _require(carrier.square == state.ball, "the ball is where its carrier is")
        _require(carrier.standing and not carrier.has(skills.NO_HANDS), "a carrier can carry")
        _require(steps_to_score(carrier.side, carrier.square) > 0, "no touchdown is missed")


def _check_set_up(team: Team) -> None:
    squares = [player.square for player in team.on_pitch()]
    benched = any(player.status is Status.RESERVE for player in team.players)
    _require(len(squares) == 11 or not benched, "a set-up fields all it can")
    _require(all((x_of(at) - 1) // 13 == team.side for at in squares), "a set-up is in its half")
    line = [at for at in squares if x_of(at) == 13 + team.side and 5 <= y_of(at) <= 11]
    _require(len(line) >= min(3, len(squares)), "three stand on the line")
    _require(len([at for at in squares if y_of(at) <= 4]) <= 2, "two at most in a wide zone")
    _require(len([at for at in squares if y_of(at) >= 12]) <= 2, "two at most in a wide zone")


class Inspector(Spectator):
    """Raises `AssertionError` at the first broken invariant."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._questions = 0
        self._may_reroll = False
        self._last_turn = [0, 0]  # by side
        self._last_mover: i64 = NO_SIDE
        self._in_step = True  # a walk-over can upset the order of turns for the rest of a half
        self._team_rerolls = 0  # this and the next two: in this turn
        self._actors: list[int] = []
        self._actions: list[Action] = []

    def rolled(
        self, player: Player, roll: Roll, skill: int, need: int, success: bool, again: bool
    ) -> None:
        self._may_reroll = not again

    def answered(self, question: Question, answer: Answer) -> None:
        self._questions += 1
        _require(self._questions < _MOST_QUESTIONS, "every match ends")
        if question.kind is Ask.REROLL:
            _require(self._may_reroll, "no roll is re-rolled twice")
            self._may_reroll = False
        elif question.kind is Ask.ACTION:
            check_board(self._state)
            check_ball(self._state)
            _require(answer.choice not in self._actors, "a player acts once a turn")
            _require(answer.action not in self._actions, "one Blitz, Pass, Hand-off and Foul")
            self._actors.append(answer.choice)
            if answer.action in _ONCE_A_TURN:
                self._actions.append(answer.action)

    def event(
        self,
        kind: str,
        text: str,
        side: int,
        player: Player | None,
        other: Player | None,
        square: int,
        word: str,
    ) -> None:
        state = self._state
        if kind == "reroll":
            self._team_rerolls += 1
            _require(self._team_rerolls == 1 and side == state.active, "one team re-roll a turn")
        elif kind == "set_up":
            _check_set_up(state.team(side))
            self._forget_turn(NO_SIDE)
        elif kind == "turn":
            self._check_turn(side)
        elif kind == "half":
            self._last_turn = [0, 0]
            self._in_step = True
        elif kind == "riot" or kind == "touchdown" or kind == "walk_over":
            self._last_turn = [state.home.turn, state.away.turn]
            self._in_step = self._in_step and kind != "walk_over"
        elif kind == "full_time":
            check_board(state)

    def _check_turn(self, side: int) -> None:
        state = self._state
        check_board(state)
        check_ball(state)
        turn = state.team(side).turn
        _require(turn == self._last_turn[side] + 1, "turns are counted one by one")
        _require(1 <= turn <= state.options.turns_per_half, "a half has only so many turns")
        if self._in_step:
            _require(side != self._last_mover, "the teams take turns")
            _require(0 <= turn - state.opponents(side).turn <= 1, "the markers keep together")
        self._last_turn[side] = turn
        self._forget_turn(side)

    def _forget_turn(self, mover: int) -> None:
        self._last_mover = mover
        self._team_rerolls = 0
        self._actors = []
        self._actions = []
