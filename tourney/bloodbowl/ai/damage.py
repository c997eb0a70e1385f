"""What knocking players about is worth, in points."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.ai import ratings
from tourney.bloodbowl.ai.blind_spots import BlindSpots
from tourney.bloodbowl.ai.outlook import NO_OUTLOOK
from tourney.bloodbowl.ai.parameters import KNOCK_DOWN, REMOVAL, Switches
from tourney.bloodbowl.odds.blocks import dice_odds
from tourney.bloodbowl.odds.harm import Harm, chainsaw_harm, crowd_harm, fall_harm, stab_harm
from tourney.bloodbowl.odds.rolls import d6
from tourney.bloodbowl.state import blocking, skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import STEPS, on_pitch, turned
from tourney.bloodbowl.state.player import Player

_DAUNTLESS_REACH: Final = 2  # the difference in strength that Dauntless usually makes up
_DICE_KINDS: Final = 7  # -3 to 3
_TURNS_PER_STAGE: Final = 4  # values are worked out again this often
_WHOLE_MATCH: Final = 16.0  # turns


@final
@mypyc_attr(acyclic=True)
class BlockValue:
    """A block between two players with so many dice. All but `worth` are chances."""

    def __init__(self) -> None:
        self.down = 0.0  # the defender ends on the ground
        self.push = 0.0  # he is only pushed
        self.loose = 0.0  # he would lose the ball
        self.turnover = 0.0
        self.worth = 0.0  # the harm done, less the harm suffered
        self.stab = False  # these are the figures of a Stab, which does better


@final
class Damage:
    """Values for the coach of one side. They shrink as the match runs out."""

    def __init__(self, switches: Switches, blind_spots: BlindSpots) -> None:
        self.dice = switches.dice  # this and the next: for the modules of those names
        self.specials = switches.specials
        self._weights = switches.damage
        self.knock_down = KNOCK_DOWN
        self.whole_match = REMOVAL
        self.lasting = 0.0  # points for a casualty of our own, beyond this match
        self.outlook = NO_OUTLOOK
        self._blind_spots = blind_spots
        self._removal = REMOVAL
        self._side: i64 = 0
        self._stage: i64 = -1
        self._count: i64 = 0
        self._prices = vec[float]()  # by id
        self._slips = vec[float]()  # by id: `fall` with nobody to blame
        self._kinds = vec[i64]()  # by id: a number that he shares with those who fight as he does
        self._kind_count: i64 = 0
        self._known: list[BlockValue | None] = []
        self._known_unusual: dict[int, BlockValue] = {}

    def refresh(self, state: State, side: i64) -> None:
        """Call this at every question."""
        turns: i64 = state.options.turns_per_half
        left = state.turns_left(side) + (turns if state.half == 1 else 0)
        same = side == self._side and len(state.players) == self._count
        if not same or left // _TURNS_PER_STAGE != self._stage:
            self._side = side
            self._stage = left // _TURNS_PER_STAGE
            self._count = len(state.players)
            share = min(1.0, float((self._stage + 1) * _TURNS_PER_STAGE) / _WHOLE_MATCH)
            early, late = self._weights.by_time, self._weights.at_the_end
            self._removal = self.whole_match * (late + early * share)
            self._prices = vec[float]([ratings.price(player) for player in state.players])
            self._slips = vec[float]([self._fall(player, None) for player in state.players])
            self._sort_into_kinds(state)
            self._known = [None] * (self._kind_count * self._kind_count * _DICE_KINDS)
            self._known_unusual = {}

    def removal(self, victim: Player) -> float:
        """For his leaving the match."""
        return self._removal * self._prices[victim.id]

    def injury(self, victim: Player, harm: Harm) -> float:
        """For what the armour and injury dice may do to him."""
        stunned = (harm.broken - harm.removed) * self._weights.stun * self.knock_down
        casualty = harm.casualty * (
            self._weights.regeneration if victim.has(skills.REGENERATION) else 1.0
        )
        gone = ((harm.removed - harm.casualty) * self._weights.knock_out + casualty) * self._removal
        scars = casualty * self.lasting if victim.side == self._side else 0.0
        return (stunned + gone + scars) * self._prices[victim.id]

    def grounding(self, victim: Player) -> float:
        """For his being on the ground, unhurt."""
        by_price = self._weights.by_price
        return self.knock_down * (1.0 - by_price + by_price * self._prices[victim.id])

    def fall(self, victim: Player, by: Player | None = None) -> float:
        """For his being Knocked Down."""
        return self._slips[victim.id] if by is None else self._fall(victim, by)

    def surf(self, victim: Player) -> float:
        """For his being pushed into the crowd."""
        harm = crowd_harm(victim)
        return self.injury(victim, harm) + (
            1.0 - harm.removed
        ) * self._weights.reserves * self.removal(victim)

    def block(
        self, state: State, attacker: Player, defender: Player, dice: i64, blitz: bool = False
    ) -> BlockValue:
        index = self._kinds[attacker.id] * self._kind_count + self._kinds[defender.id]
        index = index * _DICE_KINDS + dice + 3
        unusual = _circumstances(attacker, defender, blitz)
        if unusual:
            key = unusual * len(self._known) + index
            if key not in self._known_unusual:
                self._known_unusual[key] = self._weigh(state, attacker, defender, dice, blitz)
            return self._known_unusual[key]
        value = self._known[index]
        if value is None:
            value = self._known[index] = self._weigh(state, attacker, defender, dice, blitz)
        return value

    def _sort_into_kinds(self, state: State) -> None:
        kinds: dict[tuple[int, int, int, int, int, float], int] = {}
        self._kinds = vec[i64]([0] * len(state.players))
        for each in state.players:
            price, niggling = self._prices[each.id], each.sheet.niggling
            kind = (each.side, each.ordinary, each.extraordinary, each.av, niggling, price)
            self._kinds[each.id] = kinds.setdefault(kind, len(kinds))
        self._kind_count = len(kinds)

    def _fall(self, victim: Player, by: Player | None) -> float:
        return self.grounding(victim) + self.injury(victim, fall_harm(victim, by))

    def _weigh(
        self, state: State, attacker: Player, defender: Player, dice: i64, blitz: bool
    ) -> BlockValue:
        if attacker.has(skills.CHAINSAW):
            sawn = self._cut(defender, chainsaw_harm(defender))
            sawn.turnover = self._weights.kickback
            sawn.worth -= self._weights.kickback * self.fall(attacker)
            return sawn
        value = self._roll(attacker, defender, dice, blitz)
        if attacker.has(skills.STAB):
            stab = self._cut(defender, stab_harm(state, attacker, defender))
            stab.stab = True
            if stab.worth > value.worth - value.turnover * self.knock_down:
                return stab
        return value

    def _cut(self, defender: Player, harm: Harm) -> BlockValue:
        value = BlockValue()
        value.down = value.loose = harm.broken
        value.worth = harm.broken * self.grounding(defender) + self.injury(defender, harm)
        return value

    def _roll(self, attacker: Player, defender: Player, dice: i64, blitz: bool) -> BlockValue:
        hitter = self._blind_spots.blocker(attacker)
        odds = dice_odds(hitter, defender, dice, blitz)
        blocks = 1.0 + (
            odds.push * self._weights.second_block if attacker.has(skills.FRENZY) else 0.0
        )
        thrown = d6(targets.MISHAP_NEED) if defender.has(skills.FOUL_APPEARANCE) else 1.0
        value = BlockValue()
        value.down = thrown * blocks * (odds.knock_down + odds.wrestled)
        value.turnover = (
            thrown * odds.turnover * (1.0 + (blocks - 1.0) * self._weights.second_block_risk)
        )
        value.push = thrown * odds.push * (odds.push if blocks > 1.0 else 1.0)
        loose = dice_odds(hitter, defender, dice, blitz, carrier=defender).ball_loose
        value.loose = min(1.0, thrown * blocks * loose)
        value.worth = (
            thrown * blocks * odds.knock_down * self.fall(defender, attacker)
            + thrown * odds.wrestled * (self.grounding(defender) - self.grounding(attacker))
            - value.turnover * self._weights.own_turn * self.fall(attacker, defender)
        )
        return value


def _circumstances(attacker: Player, defender: Player, blitz: bool) -> i64:
    """A bit for each thing, beyond who they are and the dice, that changes a block between them."""
    bits: i64 = 1 if blocking.unstoppable(attacker, blitz) else 0
    bits += 2 if attacker.rooted else 0
    bits += 4 if defender.rooted else 0
    return bits + (8 if attacker.has(skills.PRO) and not attacker.fresh(skills.PRO) else 0)


def strength(attacker: Player, defender: Player, blitz: bool) -> i64:
    """The attacker's strength before assists, trusting Dauntless where it is likely to work."""
    own = targets.block_strength(attacker, blitz)
    if 0 < defender.st - own <= _DAUNTLESS_REACH and attacker.has(skills.DAUNTLESS):
        return defender.st
    return own


def defence(state: State, attacker: Player, square: i64, defender: Player) -> i64:
    """The defender's strength, with assists, against a block from `square`."""
    if state.zones_against(attacker.side, square) > (1 if defender.has_zone else 0):
        return defender.st + targets.defence_assists(state, attacker, square, defender)
    return defender.st


def surfs(state: State, square: i64, defender: Player, unstoppable: bool) -> bool:
    """Whether a push from `square` would put him in the crowd. See `blocking.unstoppable`."""
    step = defender.square - square
    if on_pitch(defender.square + step) or defender.rooted:
        return False
    if (blocking.may_stand_firm(defender) and not unstoppable) or defender.has(skills.SIDE_STEP):
        return False
    return bool(
        state.blocked[defender.square + turned(step, 1)]
        and state.blocked[defender.square + turned(step, 7)]
    )


def assist_squares(state: State, side: i64, defender: Player) -> list[int]:
    """The empty squares from which any player of `side` would assist a block on him."""
    own: i64 = 1 if defender.has_zone else 0
    return [
        defender.square + step
        for step in STEPS
        if not state.blocked[defender.square + step]
        and state.zones_against(side, defender.square + step) == own
    ]
