"""The chance of one roll, and of several that share a team re-roll.

A failed roll is re-rolled by its own skill if it can be, else by the team, else by Pro.
"""

from mypy_extensions import i64

from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.player import Player
from tourney.bloodbowl.state.targets import AUTOMATIC, LONER_NEED, PRO_NEED, activation_need

# The chances of succeeding with the team re-roll still in hand, and of succeeding by spending it.
Odds = tuple[float, float]

# Not Final: mypyc 2.5 cannot read a Final tuple of floats.
CERTAIN: Odds = (1.0, 0.0)
HOPELESS: Odds = (0.0, 0.0)


def total(odds: Odds) -> float:
    """The chance of success, with or without the re-roll."""
    return odds[0] + odds[1]


def both(first: Odds, second: Odds) -> Odds:
    """The odds that two things succeed, when only one of them can have the re-roll."""
    return first[0] * second[0], first[1] * second[0] + first[0] * second[1]


def added(odds: Odds, more: Odds, weight: float) -> Odds:
    """`odds`, and `more` in a separate case that has the chance `weight`."""
    return odds[0] + weight * more[0], odds[1] + weight * more[1]


def d6(need: i64) -> float:
    """The chance that a D6 shows at least `need`."""
    return 1.0 if need < 2 else 0.0 if need > 6 else float(7 - need) / 6.0


def ways(score: i64) -> i64:
    """How many of the 36 throws of two dice total `score`, from 2 to 12."""
    return score - 1 if score <= 7 else 13 - score


def ways_to_reach(need: i64) -> i64:
    """How many of the 36 throws of two dice total at least `need`."""
    if need <= 7:
        return 36 if need <= 2 else 36 - (need - 2) * (need - 1) // 2
    return 0 if need > 12 else (13 - need) * (14 - need) // 2


def team_reroll_works(player: Player) -> float:
    """The chance that a team re-roll spent on him gives a second roll."""
    return d6(LONER_NEED) if player.has(skills.LONER) else 1.0


def second_try(player: Player, team_reroll: bool) -> float:
    """The chance that he gets to repeat a roll for which he has no skill of its own."""
    if team_reroll:
        return team_reroll_works(player)
    return d6(PRO_NEED) if player.fresh(skills.PRO) else 0.0


def attempt(player: Player, need: i64, skilled: bool, team_reroll: bool) -> Odds:
    """The odds of one D6 roll. `skilled` says that he has a skill that re-rolls it."""
    chance = d6(need)
    rescued = (1.0 - chance) * chance
    if skilled:
        return chance + rescued, 0.0
    rescued *= second_try(player, team_reroll)
    return (chance, rescued) if team_reroll else (chance + rescued, 0.0)


def activation_odds(
    state: State, player: Player, violent: bool = False, team_reroll: bool = False
) -> Odds:
    """The odds that no drawback spoils his action. `violent` is a Block or a Blitz."""
    odds = CERTAIN
    if player.extraordinary != 0:
        odds = both(odds, _overcome(state, player, skills.BONE_HEAD, violent, team_reroll))
        odds = both(odds, _overcome(state, player, skills.REALLY_STUPID, violent, team_reroll))
        odds = both(odds, _overcome(state, player, skills.WILD_ANIMAL, violent, team_reroll))
        odds = both(odds, _overcome(state, player, skills.TAKE_ROOT, violent, team_reroll))
        odds = both(odds, _overcome(state, player, skills.BLOOD_LUST, violent, team_reroll))
    return odds


def _overcome(state: State, player: Player, drawback: i64, violent: bool, reroll: bool) -> Odds:
    need: i64 = AUTOMATIC
    if player.has(drawback):
        need = activation_need(state, player, drawback, violent)
    return attempt(player, need, False, reroll)
