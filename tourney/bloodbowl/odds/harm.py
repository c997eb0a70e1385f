"""The chances of armour and injury rolls, and of fouls. Apothecaries and bribes come after."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.odds.rolls import d6, ways, ways_to_reach
from tourney.bloodbowl.state import skills, targets, wounds
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.player import Player


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Harm:
    """What may become of the victim. Each chance includes the next."""

    def __init__(self) -> None:
        self.broken = 0.0  # his armour breaks
        self.removed = 0.0  # he is knocked out or worse
        self.casualty = 0.0
        self.sent_off = 0.0  # of a foul: the fouler is sent off

    def injure(self, victim: Player, chance: float, bonus: i64, unmodified: bool = False) -> None:
        """Add an injury roll that is made with this `chance`."""
        removals: i64 = 0
        casualties: i64 = 0
        for score in range(2, 13):
            result = wounds.injury(victim, score + bonus, unmodified)
            removals += ways(score) if result >= wounds.KNOCKED_OUT else 0
            casualties += ways(score) if result >= wounds.BADLY_HURT else 0
        self.broken += chance
        self.removed += chance * float(removals) / 36.0
        self.casualty += chance * float(casualties) / 36.0


def fall_harm(victim: Player, by: Player | None = None) -> Harm:
    """He is Knocked Down: `by` an opponent in a block, or by a slip of his own."""
    mighty = by is not None and wounds.has_mighty_blow(by)
    return _hit(victim, 1.0, _armour_need(victim, by), mighty)


def piling_on_harm(victim: Player, by: Player) -> Harm:
    """As `fall_harm`, when Piling On re-rolls armour that holds or else an injury that stuns."""
    harm = fall_harm(victim, by)
    outright = Harm()  # when Mighty Blow is left for the injury roll
    barely = Harm()
    mighty = wounds.has_mighty_blow(by)
    bonus: i64 = victim.sheet.niggling
    outright.injure(victim, 1.0, bonus + 1 if mighty else bonus)
    barely.injure(victim, 1.0, bonus)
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
    harm.injure(victim, 1.0, victim.sheet.niggling)
    return harm


def stab_harm(state: State, attacker: Player, victim: Player) -> Harm:
    need = wounds.armour_need(victim, False, 1 if wounds.stakes(state, attacker, victim) else 0)
    harm = Harm()
    harm.injure(victim, float(ways_to_reach(need)) / 36.0, 0, True)
    return harm


def chainsaw_harm(victim: Player) -> Harm:
    """A chainsaw attack, with the chance that it kicks back instead counted in."""
    need = wounds.armour_need(victim, False, targets.CHAINSAW_BONUS)
    return _hit(victim, d6(targets.MISHAP_NEED), need, False)


def foul_harm(state: State, fouler: Player, square: i64, victim: Player) -> Harm:
    """A foul from `square`."""
    need = wounds.armour_need(victim, False, targets.foul_assists(state, fouler, square, victim))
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
    bonus: i64 = targets.CHAINSAW_BONUS if victim.has(skills.CHAINSAW) else 0
    return wounds.armour_need(victim, by is not None and by.has(skills.CLAW), bonus)


def _hit(victim: Player, chance: float, need: i64, mighty: bool) -> Harm:
    """Armour breaks on `need`. If `mighty`, +1 goes on armour if needed, else on injury."""
    harm = Harm()
    bonus: i64 = victim.sheet.niggling
    outright = ways_to_reach(need)
    harm.injure(victim, chance * float(outright) / 36.0, bonus + 1 if mighty else bonus)
    if mighty:
        barely = ways_to_reach(need - 1) - outright
        harm.injure(victim, chance * float(barely) / 36.0, bonus)
    return harm
