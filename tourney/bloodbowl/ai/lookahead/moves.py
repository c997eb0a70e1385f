"""Each player's best plain move, given where the others mean to go."""

from typing import final

from mypy_extensions import i64

from tourney.bloodbowl.ai.lookahead.endings import Endings
from tourney.bloodbowl.ai.lookahead.memory import Intent
from tourney.bloodbowl.ai.lookahead.risks import saved_by_reroll, stranded
from tourney.bloodbowl.ai.lookahead.squares import Squares
from tourney.bloodbowl.ai.lookahead.weights import LookaheadWeights
from tourney.bloodbowl.ai.planner.analysis import Analysis
from tourney.bloodbowl.ai.planner.moves import paths_for
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.odds.rolls import activation_odds, total
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.pitch import NOWHERE, STEPS, distance, forward
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.questions import Action


@final
class _Option:
    """A square for the player in hand, or `NOWHERE` for doing nothing."""

    def __init__(self, square: i64, chance: float, gain: float, cover: float) -> None:
        self.square = square
        self.chance = chance
        self.gain = gain
        self.cover = cover


@final
class MoveSearch:
    """Tries squares for one player at a time on `endings`, and leaves him on the best."""

    def __init__(
        self, tools: Toolkit, weights: LookaheadWeights, analysis: Analysis, endings: Endings
    ) -> None:
        state, plan = analysis.state, analysis.ball_plans[0]
        self.squares = Squares(tools, analysis.positioning, state, endings.board)
        self._tools = tools
        self._weights = weights
        self._analysis = analysis
        self._state = state
        self._endings = endings
        # The ball carrier has yet to go where these are to guard him.
        self._escorts = [] if plan.play is None else [id for id, _ in plan.escorts]
        self._in_the_way = list(analysis.moves.taken)
        for _, square in plan.escorts:
            if square in self._in_the_way:
                self._in_the_way.remove(square)

        # About the player in hand
        self._tried: list[int] = []
        self._trust = 0.0
        self._staying = 0.0
        self._staying_guess = 0.0
        self._staying_if_dropped = 0.0
        self._slip: float | None = None  # worked out when it first matters
        self._best = _Option(NOWHERE, 1.0, 0.0, 0.0)
        self._options: list[_Option] = []

    def is_free(self, player: Player) -> bool:
        """Whether the play with the ball leaves his square to be chosen."""
        reserved = player.id in self._analysis.moves.reserved and player.id not in self._escorts
        return not reserved and player is not self._state.carrier

    def can_go(self, player: Player, square: i64) -> bool:
        if square == player.square:
            return True
        chance = paths_for(self._tools, self._state, player).chance[square]
        if chance < self._tools.move_weights.marked_path or square == self._state.ball:
            return False
        return self._endings.is_free(player, square) and square not in self._in_the_way

    def improve(self, player: Player, width: i64, climbs: i64, finalists: i64) -> Intent:
        """Try his planned square and `width` others, and so many times those around the best.

        The best few, the `finalists`, are then judged by the opponents' reply.
        """
        endings = self._endings
        planned = endings.square_of(player)
        self._begin(player)
        self._try(player, planned)
        for square in self.squares.best(player, width):
            self._try(player, square)
        if width > 1:
            for step in STEPS:
                self._try(player, endings.board.ball + step)
        for _ in range(climbs):
            centre = player.square if self._best.square == NOWHERE else self._best.square
            for step in STEPS:
                self._try(player, centre + step)
        if player.id in self._escorts and not self.can_go(player, planned):
            endings.put(player, planned)  # the carrier has to leave it first
            return Intent(planned, None, self._analysis.moves.gain(player), 0.0)
        if finalists > 1:
            self._look_closely(player, finalists)
        return self._intent(player)

    def _look_closely(self, player: Player, count: i64) -> None:
        """Compare the best squares, and one that gets in the way of the reply to the very best."""
        if len(self._options) == 1:
            return
        weights, first = self._weights, self._best
        usual, in_the_way = self._reply_to(player, first)
        finalists = sorted(self._options, key=lambda option: -option.gain)[:count]
        spoiler = self._spoiler(player, in_the_way)
        if spoiler is not None and spoiler not in finalists:
            finalists = [*finalists[: count - 1], spoiler]
        self._best = first
        for option in finalists:
            if option is not first and option.gain > first.gain - weights.close_squares:
                more = self._reply_to(player, option)[0] - usual
                option.gain += weights.trust_reply * option.chance * more
                if option.gain > self._best.gain:
                    self._best = option
        self._best.gain -= self._options[0].gain

    def _reply_to(self, player: Player, option: _Option) -> tuple[float, i64]:
        """The correction for the opponents' reply if he takes it, and the square of that reply."""
        endings = self._endings
        if option.square != NOWHERE:
            endings.put(player, option.square)
        found = endings.correction(), endings.square_of_reply()
        endings.take_back(player)
        return found

    def _spoiler(self, player: Player, centre: i64) -> _Option | None:
        """His best square on or beside `centre`, unless that is much worse than his best of all."""
        if centre == NOWHERE:
            return None
        floor = self._best.gain - self._weights.close_squares
        self._try(player, centre)
        self._try(player, centre + forward(1 - player.side))
        best: _Option | None = None
        for option in self._options:
            if option.square != NOWHERE and distance(option.square, centre) <= 1:
                if option.gain > floor:
                    best, floor = option, option.gain
        return best

    def _begin(self, player: Player) -> None:
        endings, moves = self._endings, self._analysis.moves
        endings.take_back(player)
        self._tried = [int(player.square)] if player.standing else []
        carrier, weights = self._state.carrier, self._weights
        defends = carrier is not None and carrier.side != player.side
        self._trust = weights.trust_defence if defends else weights.trust_moves
        if player.id in self._escorts:
            self._trust = 1.0
        self._staying = endings.points()
        self._staying_if_dropped = endings.if_dropped
        self._staying_guess = moves.staying(player)
        if player.standing:
            self._staying_guess = self._guess(player, player.square)
        self._slip, self._best = None, _Option(NOWHERE, 1.0, 0.0, 0.0)
        self._options = [self._best]

    def _guess(self, player: Player, square: i64) -> float:
        """v1.0's points for his standing there."""
        board = self._endings.board
        return self._analysis.positioning.value(board, board.players[player.id], square, None)

    def _try(self, player: Player, square: i64) -> None:
        if square in self._tried or not self.can_go(player, square):
            return
        self._tried.append(square)
        tools, endings = self._tools, self._endings
        guess = self._guess(player, square) - self._staying_guess
        endings.put(player, square)
        gain = guess + self._trust * (endings.points() - self._staying - guess)
        cover = endings.if_dropped - self._staying_if_dropped
        endings.take_back(player)
        if player.has(skills.HYPNOTIC_GAZE) and self._state.zones_against(player.side, square) == 1:
            gain += tools.move_weights.gaze
        chance = paths_for(tools, self._state, player).chance[square]
        slip = 0.0 if square == player.square or chance == 1.0 else self._cost_of_slip(player)
        if chance < 1.0 and not player.has(skills.DODGE):
            saved = saved_by_reroll(tools, self._state, player, chance * (slip + gain))
            slip -= self._weights.reroll_in_hand * saved
        option = _Option(square, chance, chance * gain - (1.0 - chance) * slip, cover)
        self._options.append(option)
        if option.gain > self._best.gain:
            self._best = option

    def _cost_of_slip(self, player: Player) -> float:
        """For his fall, the gap that it leaves and the turnover."""
        if self._slip is None:
            weights, damage = self._weights, self._tools.damage
            slip = damage.fall(player) + weights.slip + stranded(weights, self._state, player)
            if player.standing:
                gap = self._staying - self._endings.points_with(player, player.square, Status.PRONE)
                slip += weights.trust_slips * (max(0.0, gap) - damage.grounding(player))
            self._slip = slip
        return self._slip

    def _intent(self, player: Player) -> Intent:
        state, square, gain = self._state, self._best.square, self._best.gain
        if state.actor is not player:
            gain *= total(activation_odds(state, player))
            gain -= self._analysis.moves.drawback_cost(player, False)
        if square == NOWHERE or gain < self._tools.move_weights.least_gain:
            return Intent(player.square, None, 0.0, 0.0)
        self._endings.put(player, square)
        stays = square == player.square
        play = Play(Action.MOVE, player.id, square, "stands up" if stays else "takes up position")
        play.chance = paths_for(self._tools, state, player).chance[square]
        play.risk = 0.0 if stays else 1.0 - play.chance
        play.gain = 0.0 if player.id in self._escorts else gain  # he gains nothing by going early
        return Intent(square, play, gain, self._best.cover)
