"""The boards on which the turn can end: with the ball where it is meant to go, or dropped."""

from typing import Final, final

from mypy_extensions import i64

from tourney.bloodbowl.ai.lookahead.features import ended
from tourney.bloodbowl.ai.lookahead.value import Value
from tourney.bloodbowl.ai.planner.ball_plan import BallPlan
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import NOWHERE, WIDTH, forward, steps_to_score
from tourney.bloodbowl.state.player import NOBODY, Player, Status

# Where a dropped ball is imagined to bounce, for the home side: sideways if it can.
_BOUNCES: Final = [WIDTH, -WIDTH, -1, 1, WIDTH - 1, 1 - WIDTH, -1 - WIDTH, WIDTH + 1]


@final
class Endings:
    """How the turn under way in `state` ends if the ball goes by `plan`, and nobody is blocked.

    Players begin where they are, the escorts aside. `put` moves one on both boards. A risk of less
    than `least_risk` gets no board of its own.
    """

    def __init__(self, value: Value, state: State, plan: BallPlan, least_risk: float) -> None:
        play, board = plan.play, ended(state)
        scoring = play is not None and plan.holder is None
        self.board = board  # the likelier ending, or the only one without a touchdown
        self.dropped: State | None = None
        self.if_dropped = 0.0  # the points of the ending with the ball dropped, as last valued
        self._value = value
        self._state = state
        self._risk = 0.0 if play is None else 1.0 - plan.chance
        self._touchdown = value.touchdown(state) if scoring else 0.0
        if play is not None and (scoring or self._risk > least_risk):
            dropped = self.dropped = board if scoring else ended(state)
            _go_wrong(dropped, play)
        if plan.holder is not None:
            plan.act_out(board)
            for id, square in plan.escorts:
                self.put(state.players[id], square)

    def points(self) -> float:
        dropped = self.dropped
        if dropped is None:
            return self._value.points(self.board)
        self.if_dropped = self._value.points(dropped)
        kept = self._touchdown if dropped is self.board else self._value.points(self.board)
        return kept + self._risk * (self.if_dropped - kept)

    def correction(self) -> float:
        """What the opponents' best reply adds to `points`. A dropped ball is not looked into."""
        if self.dropped is self.board:
            return 0.0
        return (1.0 - self._risk) * self._value.correction(self.board)

    def square_of_reply(self) -> i64:
        """Where that reply takes the ball, or attacks it from. It may be `NOWHERE`."""
        if self.dropped is self.board:
            return NOWHERE
        return self._value.reply(self.board).square

    def points_with(self, player: Player, square: i64, status: Status) -> float:
        """The points if he were there instead. He is left where he was."""
        twin = self.board.players[player.id]
        was, was_status = twin.square, twin.status
        self.put(player, square, status)
        points = self.points()
        self.put(player, was, was_status)
        return points

    def square_of(self, player: Player) -> i64:
        return self.board.players[player.id].square

    def is_free(self, player: Player, square: i64) -> bool:
        """Whether `player` could be put there."""
        return _is_free(self.board, player.id, square)

    def put(self, player: Player, square: i64, status: Status = Status.STANDING) -> None:
        """On a board where the square is taken, he is left where he was."""
        _put(self.board, player.id, square, status)
        if self.dropped is not None:
            _put(self.dropped, player.id, square, status)

    def take_back(self, player: Player) -> None:
        """Put him where he really is."""
        self.put(player, player.square, player.status)


def drop_ball(board: State, square: i64) -> None:
    """Leave the ball beside `square`."""
    for step in _BOUNCES:
        bounce = square + step * forward(board.active)
        if not board.blocked[bounce]:
            board.put_ball(bounce)
            return
    board.put_ball(square)


def _go_wrong(board: State, play: Play) -> None:
    """Show the likeliest failure of a play: of its pick-up, its catch, or a dodge or Go For It."""
    player = board.players[play.player]
    if board.carrier is None:
        _put_on_ball(board, player)
    elif play.mate != NOBODY:
        drop_ball(board, play.target)
    elif play.target != NOWHERE:
        _put(board, player.id, play.square, Status.STANDING)
        drop_ball(board, play.target)
    else:
        side, square = player.side, play.square
        if steps_to_score(side, square) == 0:
            square -= forward(side)
        square = player.square if board.zones_against(side, player.square) else square
        _put(board, player.id, square, Status.PRONE)
        board.set_status(player, Status.PRONE)
        drop_ball(board, player.square)


def _put_on_ball(board: State, player: Player) -> None:
    square = board.ball
    if not board.blocked[square]:
        board.place(player, square)
    drop_ball(board, square)


def _is_free(board: State, id: i64, square: i64) -> bool:
    if square == board.players[id].square:
        return True
    return not board.blocked[square] and square != board.ball


def _put(board: State, id: i64, square: i64, status: Status) -> None:
    if _is_free(board, id, square):
        board.place(board.players[id], square, status)
