"""The chances of picking up, catching, handing off and passing.

Each is for a player who is already on the square named. `Paths.odds_then` adds his move there.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.odds.rolls import HOPELESS, Odds, added, attempt, both, d6, second_try, total
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import LAST_X, LAST_Y, adjacent, under_pass, x_of, y_of
from tourney.bloodbowl.state.player import Player

_SCATTERS_BACK: Final = 24.0 / 512.0  # away from the edges


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class PassOdds:
    """`intercepted`, `fumble`, `inaccurate` and `accurate` exclude each other.

    What is left of 1 is the chance that he keeps the ball, through Animosity or Safe Throw.
    """

    def __init__(self) -> None:
        self.intercepted = 0.0
        self.fumble = 0.0
        self.inaccurate = 0.0
        self.accurate = 0.0
        self.caught = HOPELESS  # an accurate pass, or a Hail Mary Pass on target, is caught

    def add(self, other: "PassOdds", weight: float) -> None:
        self.intercepted += weight * other.intercepted
        self.fumble += weight * other.fumble
        self.inaccurate += weight * other.inaccurate
        self.accurate += weight * other.accurate
        self.caught = added(self.caught, other.caught, weight)


def pick_up_odds(state: State, player: Player, square: i64, team_reroll: bool = False) -> Odds:
    if player.has(skills.NO_HANDS):
        return HOPELESS
    need = targets.pick_up_need(state, player, square)
    return attempt(player, need, player.has(skills.SURE_HANDS), team_reroll)


def catch_odds(
    state: State, player: Player, square: i64, bonus: i64 = 0, team_reroll: bool = False
) -> Odds:
    """`bonus` is as for `targets.catch_need`."""
    if not player.can_catch():
        return HOPELESS
    need = targets.catch_need(state, player, square, bonus)
    return attempt(player, need, player.has(skills.CATCH), team_reroll)


def hand_off_odds(
    state: State, giver: Player, receiver: Player, square: i64, team_reroll: bool = False
) -> Odds:
    """To a `receiver` on `square`."""
    caught = catch_odds(state, receiver, square, 1, team_reroll)
    return both((_willing(giver, receiver), 0.0), caught)


def interception_chance(state: State, thrower: Player, origin: i64, target: i64) -> float:
    """The chance that the best placed opponent takes the ball."""
    best = 0.0
    for other in state.opponents(thrower.side).players:
        if other.can_catch() and under_pass(origin, target, other.square):
            need = _interception_need(state, other, thrower, origin)
            chance = total(attempt(other, need, other.has(skills.CATCH), False))
            if thrower.has(skills.SAFE_THROW) and not other.has(skills.VERY_LONG_LEGS):
                chance *= 1.0 - d6(targets.agility_need(thrower.ag, 0))
            if chance > best:
                best = chance
    return best


def placed_pass_odds(
    state: State,
    thrower: Player,
    origin: i64,
    receiver: Player,
    target: i64,
    team_reroll: bool = False,
) -> PassOdds:
    """As `pass_block.pass_odds`, if every opponent stays where he is."""
    odds = PassOdds()
    willing = _willing(thrower, receiver)
    skilled = thrower.has(skills.PASS)
    again = 1.0 if skilled else second_try(thrower, team_reroll)
    if targets.in_range(state, origin, target):
        modifier = targets.pass_modifier(state, thrower, origin, target)
        release, need = targets.release_need(modifier), targets.pass_need(thrower, modifier)
        odds.intercepted = willing * interception_chance(state, thrower, origin, target)
        thrown = willing - odds.intercepted
        flight = both((thrown, 0.0), attempt(thrower, need, skilled, team_reroll))
        failing = thrown * (1.0 - again * d6(need))  # scales the first roll's failures
        odds.accurate = total(flight)
        odds.inaccurate = failing * (d6(release) - d6(need))
        odds.fumble = failing * (1.0 - d6(2 if thrower.has(skills.SAFE_THROW) else release))
        bonus = targets.accurate_bonus(receiver)
        odds.caught = both(flight, catch_odds(state, receiver, target, bonus, team_reroll))
    elif targets.can_hail_mary(state, thrower):
        flight = both((willing, 0.0), attempt(thrower, targets.MISHAP_NEED, skilled, team_reroll))
        odds.inaccurate = total(flight)
        odds.fumble = willing - odds.inaccurate
        flight = both(flight, (_scatters_back(target), 0.0))
        odds.caught = both(flight, catch_odds(state, receiver, target, 0, team_reroll))
    return odds


def _interception_need(state: State, player: Player, thrower: Player, origin: i64) -> i64:
    """With the thrower's tackle zone moved to `origin`."""
    bonus: i64 = -1 if player.has(skills.VERY_LONG_LEGS) else -2
    if not player.has(skills.NERVES_OF_STEEL):
        bonus += 1 if thrower.has_zone and adjacent(thrower.square, player.square) else 0
        bonus -= 1 if adjacent(origin, player.square) else 0
    return targets.catch_need(state, player, player.square, bonus)


def _willing(giver: Player, receiver: Player) -> float:
    if giver.has(skills.ANIMOSITY) and giver.sheet.race != receiver.sheet.race:
        return d6(targets.MISHAP_NEED)
    return 1.0


def _scatters_back(target: i64) -> float:
    """The chance that three scatters end where they began, never having left the pitch."""
    x, y = x_of(target), y_of(target)
    chance = _SCATTERS_BACK / 2.0 if x == 1 or x == LAST_X else _SCATTERS_BACK
    return chance / 2.0 if y == 1 or y == LAST_Y else chance
