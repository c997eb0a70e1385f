"""Attacks judged by how the turn then ends: where they leave a player, on his feet or not."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.lookahead.endings import Endings
from tourney.bloodbowl.ai.lookahead.openings import Openings
from tourney.bloodbowl.ai.lookahead.push_plans import PushPlans
from tourney.bloodbowl.ai.lookahead.risks import saved_by_reroll
from tourney.bloodbowl.ai.lookahead.weights import LookaheadWeights
from tourney.bloodbowl.ai.planner.analysis import Analysis
from tourney.bloodbowl.ai.planner.attacks import Block
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.planner.victims import Victims
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.state.pitch import SIZE, distance
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.questions import Action

_ASSISTS_TRIED: Final = 3


@final
class WeighedAttacks(PushPlans):
    """On `endings`, everyone stands where he means to go if no attack needs him."""

    def __init__(
        self,
        tools: Toolkit,
        weights: LookaheadWeights,
        analysis: Analysis,
        victims: Victims,
        openings: Openings,
        endings: Endings,
    ) -> None:
        super().__init__(tools, weights, analysis, victims, openings)
        self._endings = endings
        self._closely = True  # whether the learned value is asked
        self._blitzers: list[int] = []
        # What the learned value adds to v1.0's points for a move: by id and square, and by id for
        # the squares that it has not been asked about.
        self._corrections: dict[int, float] = {}
        self._leaving = vec[float]([0.0] * len(analysis.state.players))

    def choose_blitzers(self, count: i64) -> None:
        """Keep the blitz for so many players, whose blitzes look best at a first glance."""
        ranked: list[tuple[float, int]] = []
        self._closely = False
        for player in self._moves.team:
            play = super().blitz(player)
            if play is not None:
                ranked.append((self._moves.gain(player) - play.gain, player.id))
        self._closely = True
        self._blitzers = [id for _, id in sorted(ranked)[:count]]

    def blitz(self, player: Player) -> Play | None:
        return super().blitz(player) if player.id in self._blitzers else None

    def foul(self, player: Player) -> Play | None:
        play = super().foul(player)
        if play is None or play.gain <= self._moves.gain(player):
            return play
        return super().foul(player) if self._correct(player, play.square, None) else play

    def _assist(self, blocker: Player, block: Block) -> Play | None:
        play = super()._assist(blocker, block)
        for _ in range(_ASSISTS_TRIED if self._closely else 0):
            if play is None or play.gain + block.worth <= 0.0:
                break
            if not self._correct(self._state.players[play.player], play.square, block.victim):
                break
            play = super()._assist(blocker, block)
        return play

    def _play(self, player: Player, action: Action, block: Block) -> Play:
        closely = self._closely and player is not self._state.carrier
        if closely and block.square != player.square:
            self._correct(player, block.square, block.victim)
        play = super()._play(player, action, block)
        if player is not self._state.carrier:
            loss = (1.0 - play.risk) * (self._moves.fall(player) + self._turnover) + play.gain
            saved = saved_by_reroll(self._tools, self._state, player, loss)
            play.gain += play.risk * self._own_weights.reroll_in_hand * saved
        if closely and play.gain > 0.0 and play.risk > self._own_weights.least_risk:
            play.gain -= play.risk * self._gap_left(player, block.square)
        return play

    def _moving_on(self, player: Player, block: Block, shift: float, left: i64) -> float:
        """If he can still get to where he meant to go, the blitz costs him little."""
        usual = super()._moving_on(player, block, shift, left)
        free = self._state.zones_against(player.side, block.square) <= 1
        if not free or distance(block.square, self._endings.square_of(player)) > left:
            return usual
        return max(usual, shift + self._own_weights.returns * (self._moves.gain(player) - shift))

    def _shift(self, player: Player, square: i64, victim: Player | None) -> float:
        guess = super()._shift(player, square, victim)
        if square == player.square:
            return guess
        return guess + self._corrections.get(player.id * SIZE + square, self._leaving[player.id])

    def _correct(self, player: Player, square: i64, victim: Player | None) -> bool:
        """Ask the learned value about his going there. Returns whether that is news."""
        key, endings = player.id * SIZE + square, self._endings
        if key in self._corrections or not endings.is_free(player, square):
            return False
        felled = None if victim is self._state.carrier else victim
        if felled is not None:
            endings.put(felled, felled.square, Status.PRONE)
        gain = endings.points_with(player, square, Status.STANDING)
        gain -= endings.points_with(player, player.square, player.status)
        if felled is not None:
            endings.take_back(felled)
        guess = super()._shift(player, square, victim)
        correction = self._corrections[key] = self._own_weights.trust_attacks * (gain - guess)
        self._leaving[player.id] = min(0.0, correction)
        return True

    def _gap_left(self, player: Player, square: i64) -> float:
        """What his falling there costs, beyond what any fall does."""
        endings = self._endings
        if distance(square, endings.board.ball) > self._own_weights.falls_within:
            return 0.0
        loss = endings.points_with(player, square, Status.STANDING)
        loss -= endings.points_with(player, square, Status.PRONE)
        return self._own_weights.trust_falls * (loss - self._damage.grounding(player))
