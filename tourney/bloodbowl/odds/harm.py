"""The chances of armour and injury rolls, and of fouls. Apothecaries and bribes come after."""

from typing import Final, final

from mypy_extensions import i64

from tourney.bloodbowl.odds.rolls import d6, ways_to_reach
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.player import Player

_KNOCK_OUT: Final = 8  # this and the next: the least injury roll, one less against Stunty
_CASUALTY: Final = 10


@final
class Harm:
    """What may become of the victim. Each chance includes the next."""

    def __init__(self) -> None:
        self.broken = 0.0  # his armour breaks
        self.removed = 0.0  # he is knocked out or worse
        self.casualty = 0.0
        self.sent_off = 0.0  # of a foul: the fouler is sent off

    def injure(self, victim: Player, chance: float, bonus: i64, stunty: bool) -> None:
        """Add an injury roll that is made with this `chance`."""
        frailty: i64 = 1 if stunty else 0
        removals = ways_to_reach(_KNOCK_OUT - frailty - bonus)
        if victim.has(skills.BALL_AND_CHAIN):
            removals = 36
        elif victim.has(skills.THICK_SKULL):
            removals -= ways_to_reach(_KNOCK_OUT - bonus) - ways_to_reach(_KNOCK_OUT + 1 - bonus)
        self.broken += chance
        self.removed += chance * float(removals) / 36.0
        self.casualty += chance * float(ways_to_reach(_CASUALTY - frailty - bonus)) / 36.0


def fall_harm(victim: Player, by: Player | None = None) -> Harm:
    """He is Knocked Down: `by` an opponent in a block, or by a slip of his own."""
    mighty = by is not None and by.has(skills.MIGHTY_BLOW) and not by.has(skills.CHAINSAW)
    return _hit(victim, 1.0, _armour_need(victim, by), mighty)


def piling_on_harm(victim: Player, by: Player) -> Harm:
    """As `fall_harm`, when Piling On re-rolls armour that holds or else an injury that stuns."""
    harm = fall_harm(victim, by)
    outright = Harm()  # when Mighty Blow is left for the injury roll
    barely = Harm()
    mighty = by.has(skills.MIGHTY_BLOW)
    bonus: i64 = victim.sheet.niggling
    outright.injure(victim, 1.0, bonus + 1 if mighty else bonus, victim.has(skills.STUNTY))
    barely.injure(victim, 1.0, bonus, victim.has(skills.STUNTY))
    first = float(ways_to_reach(_armour_need(victim, by))) / 36.0
    stunned = first * (1.0 - outright.removed)
    barely_stunned = (harm.broken - first) * (1.0 - barely.removed)

    tries = 2.0 - harm.broken
    harm.broken *= tries
    harm.removed *= tries
    harm.removed += stunned * outright.removed + barely_stunned * barely.removed
    harm.casualty *= tries
    harm.casualty += stunned * outright.casualty + barely_stunned * barely.casualty
    return harm


def crowd_harm(victim: Player) -> Harm:
    """He is pushed into the crowd. If he is not `removed`, he goes to the reserves."""
    harm = Harm()
    harm.injure(victim, 1.0, victim.sheet.niggling, victim.has(skills.STUNTY))
    return harm


def stab_harm(state: State, attacker: Player, victim: Player) -> Harm:
    staked = attacker.has(skills.STAKES) and state.team(victim.side).sheet.undead
    harm = Harm()
    harm.injure(victim, float(ways_to_reach(victim.av + (0 if staked else 1))) / 36.0, 0, False)
    return harm


def chainsaw_harm(victim: Player) -> Harm:
    """A chainsaw attack, with the chance that it kicks back instead counted in."""
    return _hit(victim, d6(targets.MISHAP_NEED), victim.av + 1 - targets.CHAINSAW_BONUS, False)


def foul_harm(state: State, fouler: Player, square: i64, victim: Player) -> Harm:
    """A foul from `square`."""
    need = victim.av + 1 - targets.foul_assists(state, fouler, square, victim)
    lands = 1.0
    if fouler.has(skills.CHAINSAW):
        need -= targets.CHAINSAW_BONUS
        lands = d6(targets.MISHAP_NEED)
    dirty = fouler.has(skills.DIRTY_PLAYER)
    harm = _hit(victim, lands, need, dirty)

    if dirty:
        need -= 1
    breaking_doubles = d6((need + 1) // 2) / 6.0
    seen = breaking_doubles if fouler.has(skills.SNEAKY_GIT) else 1.0 / 6.0
    harm.sent_off = lands * seen + (harm.broken - lands * breaking_doubles) / 6.0
    return harm


def _armour_need(victim: Player, by: Player | None) -> i64:
    if victim.has(skills.BALL_AND_CHAIN):
        return targets.AUTOMATIC
    armour = victim.av
    if by is not None and by.has(skills.CLAW) and armour > targets.CLAW_ARMOUR:
        armour = targets.CLAW_ARMOUR
    return armour + 1 - (targets.CHAINSAW_BONUS if victim.has(skills.CHAINSAW) else 0)


def _hit(victim: Player, chance: float, need: i64, mighty: bool) -> Harm:
    """Armour breaks on `need`. If `mighty`, +1 goes on armour if needed, else on injury."""
    harm = Harm()
    bonus: i64 = victim.sheet.niggling
    stunty = victim.has(skills.STUNTY)
    outright = ways_to_reach(need)
    harm.injure(victim, chance * float(outright) / 36.0, bonus + 1 if mighty else bonus, stunty)
    if mighty:
        barely = ways_to_reach(need - 1) - outright
        harm.injure(victim, chance * float(barely) / 36.0, bonus, stunty)
    return harm
