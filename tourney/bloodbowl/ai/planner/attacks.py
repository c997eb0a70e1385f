"""What v1.0 could gain by blocks, the blitz and a foul."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.ai.damage import BlockValue, assist_squares, defence, strength, surfs
from tourney.bloodbowl.ai.planner.analysis import Analysis
from tourney.bloodbowl.ai.planner.moves import paths_for
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.planner.victims import Victims
from tourney.bloodbowl.ai.play import Play, better
from tourney.bloodbowl.odds.harm import foul_harm
from tourney.bloodbowl.odds.paths import Paths
from tourney.bloodbowl.odds.rolls import activation_odds, d6, total
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.blocking import unstoppable
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import NOWHERE, STEPS, adjacent, distance
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.questions import Action


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Block:
    """A block from a square, judged without regard to where it leaves the blocker."""

    def __init__(
        self, victim: Player, square: i64, arrives: float, dice: BlockValue, worth: float
    ) -> None:
        self.victim = victim
        self.square = square
        self.arrives = arrives  # the chance of getting to throw it
        self.dice = dice
        self.worth = worth


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class BestBlocks:
    """One player's best block as things stand, and his best with one more assist."""

    def __init__(self, player: Player, blitz: bool) -> None:
        self.player = player
        self.blitz = blitz
        self.plain: Block | None = None
        self.assisted: Block | None = None


class Attacks:
    """Each player's best attack of each kind, in the position that was analysed."""

    def __init__(self, tools: Toolkit, analysis: Analysis, victims: Victims) -> None:
        self._tools = tools
        self._weights = tools.params.blocks
        self._fetches_assists = tools.params.assists
        self._turnover = tools.move_weights.turnover
        self._damage = tools.damage
        self._state = analysis.state
        self._positioning = analysis.positioning
        self._moves = analysis.moves
        self._victims = victims

    def block(self, player: Player) -> Play | None:
        """His best block, or the assist that it should wait for."""
        state = self._state
        if not player.standing and not player.has(skills.JUMP_UP):
            return None
        if not state.zones_against(player.side, player.square):
            return None
        best = BestBlocks(player, False)
        arrives = 1.0 if player.standing else d6(targets.jump_up_need(player))
        for victim in state.markers(player.side, player.square):
            attack = strength(player, victim, False) + targets.attack_assists(state, player, victim)
            self._consider(best, victim, player.square, attack, arrives, 0.0)
        return self._best_play(best, Action.BLOCK)

    def blitz(self, player: Player) -> Play | None:
        """His best blitz, or the assist that it should wait for."""
        state, weights, best = self._state, self._weights, BestBlocks(player, True)
        paths, reach = paths_for(self._tools, state, player), player.reach()
        rush = d6(targets.go_for_it_need(state))
        for victim in state.opponents(player.side).players:
            if not victim.standing or distance(player.square, victim.square) > reach:
                continue
            if player is state.carrier and not adjacent(player.square, victim.square):
                continue
            attack = strength(player, victim, True) + targets.attack_assists(state, player, victim)
            for step in STEPS:
                square = victim.square + step
                if paths.can_act_on(square) and paths.steps[square] < reach:
                    left = player.ma - paths.steps[square] - 1
                    arrives = paths.chance[square] * (rush if left < 0 else 1.0)
                    markers = float(state.zones_against(player.side, square) - 1)
                    bonus = weights.short_run * float(left) - weights.per_other_marker * markers
                    self._consider(best, victim, square, attack, arrives, bonus)
        return self._best_play(best, Action.BLITZ)

    def foul(self, player: Player) -> Play | None:
        """His best foul."""
        state = self._state
        best: Play | None = None
        paths = paths_for(self._tools, state, player)
        fouler = player.has(skills.DIRTY_PLAYER) or player.has(skills.CHAINSAW)
        for victim in state.opponents(player.side).players:
            if victim.square != NOWHERE and not victim.standing:
                if fouler or state.team(player.side).zones[victim.square]:
                    best = better(best, self._foul_on(player, victim, paths))
        return best

    def _foul_on(self, player: Player, victim: Player, paths: Paths) -> Play | None:
        state, weights, damage = self._state, self._weights, self._damage
        spot: i64 = NOWHERE
        for step in STEPS:
            square = victim.square + step
            if paths.chance[square] >= 1.0 and paths.can_act_on(square):
                zones = state.opponents(player.side).zones
                if spot == NOWHERE or zones[square] < zones[spot]:
                    spot = square
        if spot == NOWHERE:
            return None
        harm = foul_harm(state, player, spot, victim)
        banned = damage.removal(player)
        banned *= weights.ban_of_weapon if player.has(skills.SECRET_WEAPON) else 1.0
        banned *= weights.ban_with_bribe if state.team(player.side).bribes else 1.0
        play = Play(Action.FOUL, player.id, spot, "fouls, as it pays", victim.square)
        play.chance, play.risk = harm.broken, harm.sent_off
        play.gain = damage.injury(victim, harm) - harm.sent_off * (banned + self._turnover)
        if victim.status is Status.STUNNED:
            play.gain -= (harm.broken - harm.removed) * damage.knock_down
        play.gain += self._shift(player, spot, None)
        return play

    def _shift(self, player: Player, square: i64, victim: Player | None) -> float:
        """His gain from ending on `square` rather than staying, with `victim` out of the way."""
        there = self._positioning.value(self._state, player, square, victim)
        return there - self._moves.staying(player)

    def _consider(
        self,
        best: BestBlocks,
        victim: Player,
        square: i64,
        attack: i64,
        arrives: float,
        bonus: float,
    ) -> None:
        state, player = self._state, best.player
        defending = defence(state, player, square, victim)
        count, assisted = (
            targets.dice_for(attack, defending),
            targets.dice_for(attack + 1, defending),
        )
        dice = self._damage.block(state, player, victim, count, best.blitz)
        worth = self._worth(best, victim, square, dice, arrives) + bonus
        if best.plain is None or worth > best.plain.worth:
            best.plain = Block(victim, square, arrives, dice, worth)
        if self._fetches_assists and assisted != count:
            dice = self._damage.block(state, player, victim, assisted, best.blitz)
            worth = self._worth(best, victim, square, dice, arrives) + bonus
            if best.assisted is None or worth > best.assisted.worth:
                if victim is state.carrier or _has_room(state, player, victim, square):
                    best.assisted = Block(victim, square, arrives, dice, worth)

    def _worth(
        self, best: BestBlocks, victim: Player, square: i64, dice: BlockValue, arrives: float
    ) -> float:
        state, victims, damage, player = self._state, self._victims, self._damage, best.player
        slip = self._turnover + (self._weights.own_ball if player is state.carrier else 0.0)
        worth = dice.worth - dice.turnover * slip
        worth += dice.down * victims.downed[victim.id] + dice.push * victims.pushed[victim.id]
        loose = dice.loose
        if surfs(state, square, victim, unstoppable(player, best.blitz)):
            worth += (dice.down + dice.push) * damage.surf(victim) - dice.down * damage.knock_down
            loose = min(1.0, dice.down + dice.push)
        if victim is state.carrier:
            if state.can_reroll(player.side):
                loose += (1.0 - loose) * loose * self._weights.sack_reroll
            worth += loose * victims.sack
        if arrives >= 1.0:
            return worth
        return arrives * worth - (1.0 - arrives) * (self._moves.fall(player) + slip)

    def _best_play(self, best: BestBlocks, action: Action) -> Play | None:
        player, plain, assisted = best.player, best.plain, best.assisted
        if plain is None:
            return None
        play = self._play(player, action, plain)
        if assisted is not None and assisted.worth - self._weights.assist_cost > plain.worth:
            assist = self._assist(player, assisted)
            if assist is not None:
                then = self._play(player, action, assisted)
                assist.gain += then.gain
                assist.risk += then.risk
                assist.partner = player.id
                if assist.gain > play.gain:
                    return assist
        return play

    def _play(self, player: Player, action: Action, block: Block) -> Play:
        state, victim, dice, moves = self._state, block.victim, block.dice, self._moves
        reason = "goes for the ball" if victim is state.carrier else "takes his best block"
        play = Play(action, player.id, block.square, reason, victim.square)
        play.chance = block.arrives * dice.down
        play.risk = 1.0 - block.arrives * (1.0 - dice.turnover)
        shift = self._shift(player, block.square, victim)
        if action is Action.BLITZ:
            left = player.ma - paths_for(self._tools, state, player).steps[block.square] - 1
            shift = self._moving_on(player, block, shift, left)
        if player is state.carrier:
            shift = 0.0
        elif block.square == player.square and player.standing:
            shift *= dice.down + dice.push
        play.gain = (block.worth + shift) * total(activation_odds(state, player, True))
        play.gain -= moves.drawback_cost(player, True)
        return play

    def _moving_on(self, player: Player, block: Block, shift: float, left: i64) -> float:
        """A blitzer's `shift`, now allowing for the squares that he has `left` after his block."""
        further = shift + self._weights.per_step_left * float(left)
        return max(shift, min(self._moves.gain(player), further))

    def _assist(self, blocker: Player, block: Block) -> Play | None:
        """The cheapest move that adds an assist or cancels one. Its gain is minus its cost."""
        state, moves, victim = self._state, self._moves, block.victim
        spots = assist_squares(state, blocker.side, victim)
        for other in state.markers(blocker.side, block.square):
            own: i64 = 1 if blocker.has_zone and adjacent(blocker.square, other.square) else 0
            if other is not victim and state.team(blocker.side).zones[other.square] == own:
                if not other.has(skills.GUARD):
                    spots += state.empty_around(other.square)
        floor = self._tools.move_weights.free_path
        best: Play | None = None
        for mate in moves.team:
            assisting = mate.has_zone and adjacent(mate.square, victim.square)
            if mate is blocker or mate is state.carrier or assisting:
                continue
            paths = paths_for(self._tools, state, mate)
            for spot in state.empty_around(victim.square) if mate.has(skills.GUARD) else spots:
                chance = paths.chance[spot]
                if spot != block.square and chance >= floor and paths.can_act_on(spot):
                    gain = self._shift(mate, spot, victim)
                    gain -= moves.gain(mate) + moves.drawback_cost(mate, False)
                    gain -= (1.0 - chance) * (moves.fall(mate) + self._turnover + block.worth)
                    if best is None or gain > best.gain:
                        best = Play(Action.MOVE, mate.id, spot, "brings an assist")
                        best.chance, best.risk, best.gain = chance, 1.0 - chance, gain
        return best


def _has_room(state: State, player: Player, victim: Player, square: i64) -> bool:
    """Whether there is a square from which to assist this block, or an assist to cancel."""
    zones = state.opponents(player.side).zones
    for step in STEPS:
        spot = victim.square + step
        if spot != square and zones[spot] <= 1 and not state.blocked[spot]:
            return True
    return zones[square] > 1 or state.team(player.side).has(skills.GUARD)
