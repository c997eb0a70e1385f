"""The switches and weights of the built-in coaches.

Weights are in points, of which a touchdown is worth 100.
"""

from dataclasses import dataclass
from typing import Final

from tourney.parameters import Parameters, parameter

KNOCK_DOWN: Final = 3.0
REMOVAL: Final = 26.0

_CHANCE = (0.0, 1.0)
_POINTS = (0.0, 100.0)
_FACTOR = (0.0, 10.0)


@dataclass(frozen=True)
class Switches(Parameters):
    """What every version from v0.2 on has. Each is a line of the v0.3 or v0.4 release notes."""

    fumble_odds: bool = parameter(True, "count the fumble in the odds of a pass")
    thrower_move_odds: bool = parameter(True, "count the thrower's move in the odds of a pass")
    hand_off_odds: bool = parameter(True, "count the +1 to catch in the odds of a hand-off")
    pass_in_place: bool = parameter(True, "pass without moving first when that is best")
    avoid_ball: bool = parameter(True, "never step on a loose ball by accident")
    tackle_aware: bool = parameter(True, "know that Tackle cancels Dodge")
    careful_pro: bool = parameter(True, "use Pro only on block dice that are bad")
    easy_pass: bool = parameter(True, "on a dead last turn, throw an easy pass for experience")
    stall: bool = parameter(True, "wait by the end zone when safe and not losing")
    wizard: bool = parameter(True, "cast the wizard's spell")
    throw_to_score: bool = parameter(True, "throw a team-mate who holds the ball")
    throw_to_defend: bool = parameter(True, "throw a team-mate at a carrier about to score")
    throw_set_up: bool = parameter(True, "set up for a team-mate throw on the last turn")
    throw_touchback: bool = parameter(True, "give a last-turn touchback to the player to throw")


@dataclass(frozen=True)
class LadderParameters(Switches):
    """v0.2 to v0.4, which go down a fixed list of priorities."""

    catchers_wait: bool = parameter(True, "leave a catcher where he is once he is well placed")
    mark_carrier: bool = parameter(True, "mark the ball carrier on the side he wants to go")
    follow_up: bool = parameter(True, "do not follow up when that exposes our ball carrier")
    defensive_position: bool = parameter(True, "defend between the ball and the end zone")
    better_blocks: bool = parameter(True, "weigh the victim and the risk, and fetch assists")
    turns_to_score: bool = parameter(True, "plan the run to the end zone without Going For It")
    score_threshold: float = parameter(
        0.6, "the least chance at which to try to score before the last turn", within=_CHANCE
    )
    throw_threshold: float = parameter(
        0.3, "the same for scoring by a team-mate throw", within=_CHANCE
    )


@dataclass(frozen=True)
class PlannerParameters(Switches):
    """v1.0, which gives every play a value in points."""

    league: bool = parameter(True, "in a league, fear injuries and throw nobody in defence")
    cage: bool = parameter(True, "keep players back to guard the corners around the carrier")
    foresight: bool = parameter(True, "place players by what they take from the opponent's reply")
    assists: bool = parameter(True, "bring an assist before a block or blitz")
    fouls: bool = parameter(True, "foul when the harm outweighs the sending-off")
    safety: bool = parameter(True, "keep one fast player deep in defence")
    knock_down: float = parameter(3.1, "points for putting a lineman on the ground", within=_POINTS)
    removal: float = parameter(
        REMOVAL, "points for a lineman's casualty with the whole match to play", within=_POINTS
    )
    reroll: float = parameter(9.0, "points for a team re-roll that is scarce", within=_POINTS)
    counter_attack: float = parameter(
        25.0, "points that a kick-off gives the receivers, given time", within=_POINTS
    )
    advance: float = parameter(
        0.04, "chance of scoring gained by each square that the ball advances", within=(0.0, 0.1)
    )
    caution: float = parameter(0.62, "weight of the chance of losing the ball", within=_FACTOR)
    aggression: float = parameter(1.2, "weight of the chance of winning the ball", within=_FACTOR)
    contact: float = parameter(0.4, "weight of the block that a marker invites", within=_FACTOR)
    marking: float = parameter(0.9, "points for tying up a free opponent", within=_POINTS)
    pull: float = parameter(0.27, "points lost per square away from one's post", within=_POINTS)
    spacing: float = parameter(0.46, "points lost per team-mate alongside", within=_POINTS)
    line_depth: int = parameter(2, "squares between the ball and the defence", within=(0, 10))
    composure: float = parameter(
        0.12, "points that a player is worth for being still unmoved", within=_POINTS
    )
