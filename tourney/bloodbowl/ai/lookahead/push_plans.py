"""Blocks that are thrown for where the push goes: toward the crowd, or down a chain of players."""

import math

from mypy_extensions import i64

from tourney.bloodbowl.ai.damage import BlockValue, strength, surfs
from tourney.bloodbowl.ai.lookahead.openings import Openings
from tourney.bloodbowl.ai.lookahead.sequels import surf_to_come, surfed
from tourney.bloodbowl.ai.lookahead.weights import LookaheadWeights
from tourney.bloodbowl.ai.planner.analysis import Analysis
from tourney.bloodbowl.ai.planner.attacks import Attacks, BestBlocks
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.planner.victims import Victims
from tourney.bloodbowl.odds.pushes import pushed_boards, side_steps
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.blocking import squares_behind
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import SIZE, on_pitch, steps_to_score
from tourney.bloodbowl.state.player import Player


class PushPlans(Attacks):
    """v1.0's attacks, with what a chain push gains, or a block before a surf or a sack."""

    def __init__(
        self,
        tools: Toolkit,
        weights: LookaheadWeights,
        analysis: Analysis,
        victims: Victims,
        openings: Openings,
    ) -> None:
        super().__init__(tools, analysis, victims)
        self._own_weights = weights
        self._openings = openings
        self._chains: dict[int, float] = {}  # by the victim's square and the blocker's

    def _worth(
        self, best: BestBlocks, victim: Player, square: i64, dice: BlockValue, arrives: float
    ) -> float:
        worth = super()._worth(best, victim, square, dice, arrives)
        if not best.blitz:
            worth += arrives * dice.down * self._victims.before_blitz[victim.id]
        if best.player.has(skills.FRENZY):
            worth += arrives * self._second_block(best, victim, square, dice)
        state, onward = self._state, victim.square - square
        if state.blocked[victim.square + onward] and self._is_chain(square, victim):
            gain = self._chain(best, square, victim)
            return worth + arrives * (dice.down + dice.push) * gain
        if on_pitch(victim.square + onward) and not on_pitch(victim.square + 2 * onward):
            frenzy = best.player.has(skills.FRENZY)
            pushes = math.sqrt(dice.push) if frenzy else dice.push  # with the first block
            gain = self._own_weights.surf_ahead * self._surf_ahead(best, square, victim)
            return worth + arrives * pushes * gain
        return worth

    def _second_block(
        self, best: BestBlocks, victim: Player, square: i64, first: BlockValue
    ) -> float:
        """What Frenzy's second block gains or loses by having other dice than the first."""
        state, player = self._state, best.player
        assists: i64 = -1
        for behind in squares_behind(square, victim):
            if not state.blocked[behind]:
                assists = max(assists, targets.defence_assists(state, victim, behind, player))
        if assists < 0:
            return 0.0
        defending = victim.st + targets.defence_assists(state, player, victim.square, victim)
        count = targets.dice_for(strength(player, victim, best.blitz) + assists, defending)
        second = self._damage.block(state, player, victim, count, best.blitz)
        gain = second.worth - first.worth - (second.turnover - first.turnover) * self._turnover
        gain += (second.down - first.down) * self._victims.downed[victim.id]
        if victim is state.carrier:
            gain += (second.loose - first.loose) * self._victims.sack
        return self._own_weights.second_dice * math.sqrt(first.push) * gain

    def _is_chain(self, square: i64, victim: Player) -> bool:
        """Whether it starts a chain that may end in the crowd, or bring a team-mate in range."""
        state, onward = self._state, victim.square - square
        matters = False
        for behind in squares_behind(square, victim):
            other = state.board[behind]
            if other is None:
                return False
            matters = matters or not on_pitch(behind + onward)
            if other.side == state.active:
                matters = matters or steps_to_score(other.side, behind) <= other.reach() + 1
        return matters and not surfs(state, square, victim, False)

    def _chain(self, best: BestBlocks, square: i64, victim: Player) -> float:
        key = victim.square * SIZE + square
        if key not in self._chains:
            state, openings = self._state, self._openings
            boards, before = self._pushed(best, square, victim), openings.gain(state.copy())
            gains = [
                surfed(self._damage, state, board) + openings.gain(board) - before
                for board in boards
            ]
            self._chains[key] = max(gains) if gains else 0.0
            opening = self._victims.opening  # so that the block comes before the ball moves
            opening[victim.id] = max(opening[victim.id], self._chains[key])
        return self._chains[key]

    def _surf_ahead(self, best: BestBlocks, square: i64, victim: Player) -> float:
        most = 0.0
        for board in self._pushed(best, square, victim):
            blocker, pushed = board.players[best.player.id], board.players[victim.id]
            frenzied = blocker if blocker.has(skills.FRENZY) else None
            if frenzied is not None:
                board.move(frenzied, victim.square)
            most = max(most, surf_to_come(self._damage, board, pushed, frenzied))
        return most

    def _pushed(self, best: BestBlocks, square: i64, victim: Player) -> list[State]:
        """The boards to choose from, if his block from `square` is a push."""
        if side_steps(self._state, best.player, victim):
            return []
        board = self._state.copy()
        blocker = board.players[best.player.id]
        board.place(blocker, square)
        blocker.acted = True
        board.blitz_used = board.blitz_used or best.blitz
        return pushed_boards(board, blocker, board.players[victim.id], best.blitz)
