"""What the dice must show. The rules roll against these numbers, and the odds count with them.

A `*_need` is the least D6 that succeeds, from 2 to 6. A function that takes a square answers for
the player as if he stood there, so a plan can be weighed without moving anyone.
"""

from typing import Final

from mypy_extensions import i64

from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State, Weather
from tourney.bloodbowl.state.pitch import (
    NOWHERE,
    OUT_OF_RANGE,
    QUICK,
    SHORT,
    STEPS,
    adjacent,
    distance,
    pass_range,
    under_pass,
)
from tourney.bloodbowl.state.player import Player

STAND_UP_NEED: Final = 4  # with less than 3 MA
LONER_NEED: Final = 4
PRO_NEED: Final = 4
MISHAP_NEED: Final = 2  # whatever goes wrong only on a 1: Chainsaw, Animosity, Foul Appearance...
DIVING_TACKLE_PENALTY: Final = 2
CHAINSAW_BONUS: Final = 3
MULTIPLE_BLOCK_BONUS: Final = 2
AUTOMATIC: Final = 0  # the need of a roll that is not made

_PRESENCE_REACH: Final = 3
_SURE_AGILITY: Final = 5  # it fails on a modified 1 or less: just when anyone fumbles


def agility_need(agility: i64, modifier: i64) -> i64:
    """The agility table. A natural 1 always fails and a natural 6 always succeeds."""
    return max(2, min(6, 7 - min(agility, 6) - modifier))


def _bonus(player: Player, skill: i64) -> i64:
    return 1 if player.has(skill) else 0


def _rain(state: State) -> i64:
    return 1 if state.weather is Weather.POURING_RAIN else 0


# Moving


def go_for_it_need(state: State) -> i64:
    return 3 if state.weather is Weather.BLIZZARD else 2


def open_dodge_modifier(player: Player) -> i64:
    """For a dodge that no opponent makes harder."""
    return 1 + _bonus(player, skills.TWO_HEADS) + _bonus(player, skills.TITCHY)


def dodge_modifier(state: State, player: Player, origin: i64, destination: i64) -> i64:
    """Everything but Diving Tackle. A dodge is rolled only if `origin` is in a tackle zone."""
    side = player.side
    modifier = open_dodge_modifier(player)
    if not player.has(skills.STUNTY) or player.has(skills.SECRET_WEAPON):
        modifier -= state.zones_against(side, destination)
        modifier += state.markers_with(skills.TITCHY, side, destination)
    return modifier - state.markers_with(skills.PREHENSILE_TAIL, side, origin)


def tackled(state: State, player: Player, origin: i64) -> bool:
    """Whether Tackle denies him his Dodge re-roll when he leaves `origin`."""
    return state.markers_with(skills.TACKLE, player.side, origin) > 0


def leap_need(player: Player) -> i64:
    return agility_need(player.ag, _bonus(player, skills.VERY_LONG_LEGS))


def tentacles_need(mover: Player, holder: Player) -> i64:
    """The least 2D6 with which `mover` breaks free."""
    return 6 + holder.st - mover.st


def shadowing_need(mover: Player, shadow: Player) -> i64:
    """The least 2D6 with which `mover` shakes off `shadow`."""
    return 8 + shadow.ma - mover.ma


def may_chase(player: Player, skill: i64) -> bool:
    """Whether he can use a skill that moves him in the opponents' action."""
    free = player.has_zone and not player.rooted and not player.has(skills.BALL_AND_CHAIN)
    return free and player.has(skill)


def chasers(state: State, skill: i64, mover: Player, origin: i64) -> list[Player]:
    """The markers of `origin` who could use `skill` to move into it."""
    return [marker for marker in state.markers(mover.side, origin) if may_chase(marker, skill)]


def jump_up_need(player: Player) -> i64:
    """To block from the ground."""
    return agility_need(player.ag, 2)


def activation_need(state: State, player: Player, drawback: i64, violent: bool) -> i64:
    """The roll that a drawback demands before an action; `violent` is a Block or a Blitz."""
    if drawback == skills.WILD_ANIMAL:
        return 2 if violent else 4
    if drawback == skills.REALLY_STUPID:
        for step in STEPS:
            mate = state.board[player.square + step]
            if mate is not None and mate.side == player.side and mate.standing:
                if not mate.has(skills.REALLY_STUPID):
                    return 2
        return 4
    return AUTOMATIC if drawback == skills.TAKE_ROOT and player.rooted else 2


def gaze_need(state: State, player: Player, square: i64, victim: Player) -> i64:
    others = state.zones_against(player.side, square) - (1 if victim.has_zone else 0)
    return agility_need(player.ag, -others)


# The ball


def pick_up_need(state: State, player: Player, square: i64) -> i64:
    modifier = 1 + _bonus(player, skills.EXTRA_ARMS)
    if not player.has(skills.BIG_HAND):
        modifier -= state.zones_against(player.side, square) + _rain(state)
    return agility_need(player.ag, modifier)


def _pressure(state: State, player: Player, square: i64) -> i64:
    """What opponents take off a pass, a catch or an interception."""
    penalty: i64 = 0
    if not player.has(skills.NERVES_OF_STEEL):
        penalty = state.zones_against(player.side, square)
    opponents = state.opponents(player.side)
    if opponents.has(skills.DISTURBING_PRESENCE):
        for other in opponents.players:
            if other.square != NOWHERE and other.has(skills.DISTURBING_PRESENCE):
                if distance(other.square, square) <= _PRESENCE_REACH:
                    penalty += 1
    return penalty


def _catch_modifier(state: State, player: Player, square: i64) -> i64:
    return _bonus(player, skills.EXTRA_ARMS) - _rain(state) - _pressure(state, player, square)


def catch_need(state: State, player: Player, square: i64, bonus: i64) -> i64:
    """`bonus` is `accurate_bonus` for an accurate pass, 1 for a hand-off and otherwise 0."""
    return agility_need(player.ag, bonus + _catch_modifier(state, player, square))


def accurate_bonus(catcher: Player) -> i64:
    return 1 + _bonus(catcher, skills.DIVING_CATCH)


def interception_need(state: State, player: Player) -> i64:
    return catch_need(state, player, player.square, _bonus(player, skills.VERY_LONG_LEGS) - 2)


def interceptors(state: State, side: i64, origin: i64, target: i64) -> list[Player]:
    """The opponents of `side` who could intercept its pass."""
    return [
        other
        for other in state.opponents(side).players
        if other.can_catch() and under_pass(origin, target, other.square)
    ]


def in_range(state: State, origin: i64, target: i64) -> bool:
    """Whether an ordinary pass can be thrown that far in this weather."""
    band = pass_range(origin, target)
    return band <= SHORT if state.weather is Weather.BLIZZARD else band != OUT_OF_RANGE


def can_hail_mary(state: State, thrower: Player) -> bool:
    return thrower.has(skills.HAIL_MARY_PASS) and state.weather is not Weather.BLIZZARD


def pass_modifier(state: State, thrower: Player, origin: i64, target: i64) -> i64:
    """For a ball or a bomb. Throwing a team-mate takes a further 1 off."""
    band = pass_range(origin, target)
    modifier = 1 - band + _bonus(thrower, skills.ACCURATE) - _bonus(thrower, skills.STUNTY)
    if band != QUICK:
        modifier += _bonus(thrower, skills.STRONG_ARM)
    if state.weather is Weather.VERY_SUNNY:
        modifier -= 1
    return modifier - _pressure(state, thrower, origin)


def release_need(modifier: i64) -> i64:
    """The least D6 that is not a fumble."""
    return agility_need(_SURE_AGILITY, modifier)


def pass_need(thrower: Player, modifier: i64) -> i64:
    """The least D6 that is accurate. No agility saves a fumble."""
    return agility_need(min(thrower.ag, _SURE_AGILITY), modifier)


def landing_need(state: State, player: Player, square: i64) -> i64:
    return agility_need(player.ag, -state.zones_against(player.side, square))


# Blocks and fouls


def _assists(state: State, helped: Player, foe: Player, foe_square: i64, guard: bool) -> i64:
    """The team-mates of `helped` who are next to `foe`, on `foe_square`, and free to assist."""
    own: i64 = 1 if helped.has_zone and adjacent(helped.square, foe_square) else 0
    if state.team(helped.side).zones[foe_square] == own:
        return 0  # the usual case, which needs no look around
    zones, blocked = state.team(foe.side).zones, state.blocked
    count: i64 = 0
    for step in STEPS:
        if not blocked[foe_square + step]:
            continue
        mate = state.board[foe_square + step]
        if mate is None or mate is helped or mate.side != helped.side or not mate.has_zone:
            continue
        from_foe: i64 = 1 if foe.has_zone and adjacent(foe.square, mate.square) else 0
        if zones[mate.square] == from_foe or (guard and mate.has(skills.GUARD)):
            count += 1
    return count


def attack_assists(state: State, attacker: Player, defender: Player) -> i64:
    return _assists(state, attacker, defender, defender.square, True)


def defence_assists(state: State, attacker: Player, square: i64, defender: Player) -> i64:
    return _assists(state, defender, attacker, square, True)


def block_strength(attacker: Player, blitz: bool) -> i64:
    """His strength before Dauntless and assists."""
    return attacker.st + _bonus(attacker, skills.HORNS) if blitz else attacker.st


def defence_strength(defender: Player, multiple: bool) -> i64:
    """His strength before assists, in a Multiple Block or another."""
    return defender.st + MULTIPLE_BLOCK_BONUS if multiple else defender.st


def dauntless_need(attack: i64, defence: i64) -> i64:
    """For two strengths before assists. It may be over 6."""
    return defence - attack + 1


def dice_for(attack: i64, defence: i64) -> i64:
    """The number of block dice for two total strengths: negative if the defender picks."""
    if attack > defence:
        return 3 if attack > 2 * defence else 2
    if defence > attack:
        return -3 if defence > 2 * attack else -2
    return 1


def block_dice(state: State, attacker: Player, square: i64, defender: Player, blitz: bool) -> i64:
    """The dice of a block thrown from `square`, without Dauntless or Multiple Block."""
    return dice_for(
        block_strength(attacker, blitz) + attack_assists(state, attacker, defender),
        defender.st + defence_assists(state, attacker, square, defender),
    )


def foul_assists(state: State, fouler: Player, square: i64, victim: Player) -> i64:
    """What assists add to the armour roll of a foul from `square`. It may be negative."""
    helping = _assists(state, fouler, victim, victim.square, False)
    return helping - _assists(state, victim, fouler, square, False)
