"""What a run of rolls leaves a player with: his chance of having passed them, by what he spent.

A moving player holds up to six things that work once a turn, so one number cannot say which of two
routes is the better start: the likelier one may have used up his Dodge. A *node* stands for one
run of rolls, and holds the chance of passing them all with each *hand* of those things left. A
hand is a bit mask. Nodes form a tree from `START`, so routes with the same rolls share a node.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from tourney.bloodbowl.odds.rolls import Odds, d6, team_reroll_works, ways_to_reach
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.player import Player
from tourney.bloodbowl.state.targets import PRO_NEED

START: Final = 0
TOLERANCE: Final = 1e-13  # chances that differ by less are equal: only rounding tells them apart

# Besides a bit of the hand, what a roll may name as its own re-roll
UNAIDED: Final = 0
UNLIMITED: Final = 128  # a skill with no limit per turn, such as Sure Hands

# A roll is an int of three fields: its 36ths of success, those that Break Tackle adds, its skill.
_FIELD: Final = 63
_FORCED_SHIFT: Final = 6
_SKILL_SHIFT: Final = 12

_NONE: Final = -1
_HANDS: Final = 128
_LEAP_KEY: Final = -2
_FIRST_NODES: Final = 32
_MOST_KEPT: Final = 200  # nodes


@final
class RollTree:
    """One player's tree. `dodge`, `sure_feet` and the like are bits, 0 if he lacks them."""

    def __init__(self) -> None:
        self.team: i64 = 0
        self.dodge: i64 = 0
        self.sure_feet: i64 = 0
        self.break_tackle: i64 = 0
        self.pro: i64 = 0
        self.leap: i64 = 0
        self.unshadowed: i64 = 0  # he loses it while a shadower who has moved is next to him
        self.hands: i64 = 1  # how many there are; the last holds everything
        self.team_works = 1.0

        self.count: i64 = 0
        self.chance = vec[float]([0.0] * _FIRST_NODES)  # by node: over all hands
        self.intact = vec[float]([0.0] * _FIRST_NODES)  # by node: with nothing spent
        self.by_hand = vec[float]([0.0] * _HANDS)  # at node * hands + hand
        self.roll = vec[i64]([0] * _FIRST_NODES)  # by node: the last roll of its run
        self.child = vec[i64]([0] * _FIRST_NODES)
        self.sibling = vec[i64]([0] * _FIRST_NODES)
        self.spare = vec[float]([0.0] * _HANDS)

    def deal(
        self, player: Player, rested: bool, team_reroll: bool, leaps: bool, shadowed: bool
    ) -> None:
        """Begin again. `rested` gives him back the skills that he has used this turn.

        The nodes of the last search are kept if he holds the same as he did then.
        """
        held, team_worked = self._held(), self.team_works
        self.hands = 1
        self.team = self._bit(team_reroll)
        self.dodge = self._bit(_holds(player, skills.DODGE, rested))
        self.sure_feet = self._bit(_holds(player, skills.SURE_FEET, rested))
        self.break_tackle = self._bit(
            player.st > player.ag and _holds(player, skills.BREAK_TACKLE, rested)
        )
        self.pro = self._bit(_holds(player, skills.PRO, rested))
        self.leap = self._bit(leaps and _holds(player, skills.LEAP, rested))
        self.unshadowed = self._bit(shadowed)
        self.team_works = team_reroll_works(player)
        same = self._held() == held and self.team_works == team_worked
        if shadowed or not same or not 0 < self.count < _MOST_KEPT:
            self.count = 0
            self._new_node()
            self.by_hand[self.hands - 1] = 1.0
            self._sum(START)

    def after(self, node: i64, roll: i64) -> i64:
        """The node after one more roll, as `d6_roll` or `two_dice_roll` describes it."""
        known = self._find(node, roll)
        return self._play(node, roll) if known == _NONE else known

    def after_take_off(self, node: i64) -> i64:
        """The node after spending Leap. Its chance is 0 if that was spent already."""
        known = self._find(node, _LEAP_KEY)
        if known != _NONE:
            return known
        new = self._branch(node, _LEAP_KEY)
        for hand in range(self.hands):
            if hand & self.leap:
                left = new * self.hands + (hand ^ self.leap)
                self.by_hand[left] = self.by_hand[node * self.hands + hand]
        self._sum(new)
        return new

    def empty_mix(self) -> i64:
        """A node outside the tree, with no chance until others are mixed into it."""
        node = self._new_node()
        self._sum(node)
        return node

    def mix_in(self, mix: i64, node: i64, share: float, shadowed: bool) -> None:
        lost = self.unshadowed if shadowed else 0
        for hand in range(self.hands):
            chance = share * self.by_hand[node * self.hands + hand]
            self.by_hand[mix * self.hands + (hand & ~lost)] += chance
        self._sum(mix)

    def odds(self, node: i64) -> Odds:
        spent = 0.0
        if self.team:
            for hand in range(self.hands):
                if not hand & self.team:
                    spent += self.by_hand[node * self.hands + hand]
        return self.chance[node] - spent, spent

    def beats(self, node: i64, other: i64) -> bool:
        """Whether `node` is sure to be as good as `other`, whatever rolls follow.

        It is if each chance of `other` can be covered by chances of `node` with a hand as full.
        """
        if self.chance[node] + TOLERANCE < self.chance[other]:
            return False
        if self.intact[node] + TOLERANCE < self.intact[other]:
            return False
        return self.hands <= 2 or self._covers(node, other)

    def _covers(self, node: i64, other: i64) -> bool:
        hands = self.hands
        spare = self.spare
        for hand in range(hands - 1, -1, -1):
            spare[hand] = self.by_hand[node * hands + hand]
            owed = self.by_hand[other * hands + hand]
            fuller = hand
            while owed > TOLERANCE:
                if fuller >= hands:
                    return False
                paid = owed if owed < spare[fuller] else spare[fuller]
                spare[fuller] -= paid
                owed -= paid
                fuller = (fuller + 1) | hand
        return True

    def _play(self, node: i64, roll: i64) -> i64:
        new = self._branch(node, roll)
        plain = float(roll & _FIELD) / 36.0
        forced = float((roll >> _FORCED_SHIFT) & _FIELD) / 36.0
        skill = roll >> _SKILL_SHIFT
        for hand in range(self.hands):
            chance = self.by_hand[node * self.hands + hand]
            if chance > 0.0:
                failed = self._throw(new, hand, chance, plain, forced)
                if skill == UNLIMITED:
                    self._throw(new, hand, failed, plain, forced)
                elif hand & skill:
                    self._throw(new, hand ^ skill, failed, plain, forced)
                elif hand & self.team:
                    self._throw(new, hand ^ self.team, failed * self.team_works, plain, forced)
                elif hand & self.pro:
                    self._throw(new, hand ^ self.pro, failed * d6(PRO_NEED), plain, forced)
        self._sum(new)
        return new

    def _held(self) -> i64:
        """A number that tells apart all the sets of things that he might hold."""
        held = ((self.team * _HANDS + self.dodge) * _HANDS + self.sure_feet) * _HANDS + self.pro
        return ((held * _HANDS + self.break_tackle) * _HANDS + self.leap) * _HANDS + self.unshadowed

    def _bit(self, held: bool) -> i64:
        if not held:
            return 0
        self.hands *= 2
        return self.hands // 2

    def _throw(self, node: i64, hand: i64, chance: float, plain: float, forced: float) -> float:
        """Credit `node` with the successes of one throw, and return the chance that it fails."""
        self.by_hand[node * self.hands + hand] += chance * plain
        if hand & self.break_tackle:
            self.by_hand[node * self.hands + (hand ^ self.break_tackle)] += chance * forced
            return chance * (1.0 - plain - forced)
        return chance * (1.0 - plain)

    def _sum(self, node: i64) -> None:
        chance = 0.0
        for hand in range(self.hands):
            chance += self.by_hand[node * self.hands + hand]
        self.chance[node] = chance
        self.intact[node] = self.by_hand[(node + 1) * self.hands - 1]

    def _find(self, node: i64, roll: i64) -> i64:
        child = self.child[node]
        while child != _NONE and self.roll[child] != roll:
            child = self.sibling[child]
        return child

    def _branch(self, node: i64, roll: i64) -> i64:
        new = self._new_node()
        self.roll[new] = roll
        self.sibling[new] = self.child[node]
        self.child[node] = new
        return new

    def _new_node(self) -> i64:
        node = self.count
        self.count += 1
        if node == len(self.chance):
            self.chance = extend(self.chance, self.chance[:])
            self.intact = extend(self.intact, self.intact[:])
            self.roll = extend(self.roll, self.roll[:])
            self.child = extend(self.child, self.child[:])
            self.sibling = extend(self.sibling, self.sibling[:])
        if self.count * self.hands > len(self.by_hand):
            self.by_hand = extend(self.by_hand, self.by_hand[:])
        self.child[node] = _NONE
        for hand in range(self.hands):
            self.by_hand[node * self.hands + hand] = 0.0
        return node


def d6_roll(need: i64, skill: i64 = UNAIDED, forced_need: i64 = 6) -> i64:
    """A roll that `skill` re-rolls. `forced_need` is enough if he spends Break Tackle."""
    forced = 6 * max(0, need - forced_need)
    return skill << _SKILL_SHIFT | forced << _FORCED_SHIFT | 6 * (7 - need)


def two_dice_roll(need: i64) -> i64:
    return ways_to_reach(need)


def _holds(player: Player, skill: i64, rested: bool) -> bool:
    return player.has(skill) if rested else player.fresh(skill)
