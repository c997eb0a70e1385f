"""The chances of a block.

Whoever picks the die takes the best result for his side. The attacker ranks them: the defender
down, a push, nothing, both wrestled down, both down, himself down. Wrestling the ball carrier down
ranks above a push.
"""

from typing import Final, final

from mypy_extensions import i64

from tourney.bloodbowl.odds.rolls import d6, second_try
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.player import Player

# What a Both Down comes to
_ATTACKER_FALLS: Final = 0
_BOTH_FALL: Final = 1
_WRESTLED: Final = 2
_NOTHING: Final = 3
_PUSHED: Final = 4
_DEFENDER_FALLS: Final = 5


@final
class BlockOdds:
    """`dice` is negative if the defender picks. The rest are chances."""

    def __init__(self, dice: i64) -> None:
        self.dice = dice
        self.knock_down = 0.0  # the defender is Knocked Down, with or without the attacker
        self.both_down = 0.0  # the part of that in which the attacker falls too
        self.wrestled = 0.0  # both are Placed Prone
        self.push = 0.0  # the result is a push and nobody falls
        self.turnover = 0.0
        self.ball_loose = 0.0  # the defender loses the ball that he holds

    def scale(self, weight: float) -> None:
        self.knock_down *= weight
        self.both_down *= weight
        self.wrestled *= weight
        self.push *= weight
        self.turnover *= weight
        self.ball_loose *= weight

    def add(self, other: "BlockOdds", weight: float) -> None:
        self.knock_down += weight * other.knock_down
        self.both_down += weight * other.both_down
        self.wrestled += weight * other.wrestled
        self.push += weight * other.push
        self.turnover += weight * other.turnover
        self.ball_loose += weight * other.ball_loose


def block_odds(
    state: State,
    attacker: Player,
    square: i64,
    defender: Player,
    blitz: bool = False,
    team_reroll: bool = False,
) -> BlockOdds:
    """One block thrown from `square`, with assists, Dauntless, Foul Appearance and Jump Up.

    A re-roll is kept for block dice that would be a turnover. `dice` is without Dauntless.
    """
    strength = targets.block_strength(attacker, blitz)
    assists = targets.attack_assists(state, attacker, defender)
    defence = defender.st + targets.defence_assists(state, attacker, square, defender)
    dice = targets.dice_for(strength + assists, defence)
    odds = dice_odds(attacker, defender, dice, blitz, team_reroll, state.carrier)
    if strength < defender.st and attacker.has(skills.DAUNTLESS):
        dares = d6(defender.st - strength + 1)
        dice = targets.dice_for(defender.st + assists, defence)
        odds.scale(1.0 - dares)
        odds.add(dice_odds(attacker, defender, dice, blitz, team_reroll, state.carrier), dares)
    if defender.has(skills.FOUL_APPEARANCE):
        odds.scale(d6(targets.MISHAP_NEED))
    if not attacker.standing and not blitz:
        odds.scale(d6(targets.jump_up_need(attacker)))
    return odds


def dice_odds(
    attacker: Player,
    defender: Player,
    dice: i64,
    blitz: bool = False,
    team_reroll: bool = False,
    carrier: Player | None = None,
) -> BlockOdds:
    """What so many block dice do between these two. It does not depend on where they stand."""
    both_down = _both_down(attacker, defender, blitz)
    dodges = defender.has(skills.DODGE) and not attacker.has(skills.TACKLE)
    pushes: i64 = 2 + (1 if dodges else 0) + (1 if both_down == _PUSHED else 0)
    neither: i64 = 1 if both_down < _PUSHED else 0

    skull = _among_worst(1, dice)
    standing = _among_worst(1 + neither + pushes, dice)
    if both_down == _WRESTLED and carrier is defender:
        push = _among_worst(1 + pushes, dice) - skull
    else:
        push = standing - _among_worst(1 + neither, dice)
    tangle = standing - push - skull
    tangle_ends_turn = both_down <= _BOTH_FALL or (both_down == _WRESTLED and carrier is attacker)

    # A re-roll moves some of the turnovers to all the results, in proportion.
    again = second_try(attacker, team_reroll)
    turnover = skull + tangle if tangle_ends_turn else skull
    good = 1.0 + again * turnover
    bad = good - again
    tangle *= bad if tangle_ends_turn else good

    odds = BlockOdds(dice)
    odds.both_down = tangle if both_down == _BOTH_FALL else 0.0
    odds.wrestled = tangle if both_down == _WRESTLED else 0.0
    odds.knock_down = (1.0 - standing) * good + odds.both_down
    odds.push = push * good
    odds.turnover = turnover * bad
    if carrier is defender:
        stripped = odds.push if strips(attacker, defender) else 0.0
        odds.ball_loose = odds.knock_down + odds.wrestled + stripped
    return odds


def strips(attacker: Player, carrier: Player) -> bool:
    """Whether a push is enough to make the carrier drop the ball."""
    return attacker.has(skills.STRIP_BALL) and not carrier.has(skills.SURE_HANDS)


def _among_worst(faces: i64, dice: i64) -> float:
    """The chance that the die picked shows one of the attacker's `faces` worst of six."""
    one = float(faces if dice > 0 else 6 - faces) / 6.0
    every = one
    for _ in range((dice if dice > 0 else -dice) - 1):
        every *= one
    return every if dice > 0 else 1.0 - every


def _both_down(attacker: Player, defender: Player, blitz: bool) -> i64:
    attacker_stands, defender_stands = attacker.has(skills.BLOCK), defender.has(skills.BLOCK)
    if blitz and attacker.has(skills.JUGGERNAUT):
        return _DEFENDER_FALLS if attacker_stands and not defender_stands else _PUSHED
    if _wrestles(attacker, defender) or _wrestles(defender, attacker):
        return _WRESTLED
    if attacker_stands:
        return _NOTHING if defender_stands else _DEFENDER_FALLS
    return _ATTACKER_FALLS if defender_stands else _BOTH_FALL


def _wrestles(player: Player, opponent: Player) -> bool:
    """He does unless his opponent would fall alone."""
    if not player.has(skills.WRESTLE) or player.rooted:
        return False
    return not player.has(skills.BLOCK) or opponent.has(skills.BLOCK)
