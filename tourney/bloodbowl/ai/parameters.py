"""The switches and weights of the built-in coaches.

Weights are in points, of which a touchdown is worth 100. The finer weights stand in groups,
which the `weights` modules declare.
"""

from dataclasses import dataclass, field
from typing import Final

from tourney.bloodbowl.ai.ladder.weights import FightWeights, PlaceWeights, PriorityWeights
from tourney.bloodbowl.ai.lookahead.weights import LookaheadWeights
from tourney.bloodbowl.ai.planner.place_weights import (
    KeySquareWeights,
    MarkingWeights,
    MoveWeights,
    RoleWeights,
    SquareWeights,
)
from tourney.bloodbowl.ai.planner.play_weights import (
    BallWeights,
    BlockWeights,
    EscortWeights,
    OrderWeights,
    PushWeights,
)
from tourney.bloodbowl.ai.planner.value_weights import (
    ClockWeights,
    EvaluationWeights,
    ScoringWeights,
    ThreatWeights,
)
from tourney.bloodbowl.ai.weights import DamageWeights, DiceWeights, SpecialWeights
from tourney.files import read_toml
from tourney.game import game_folder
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
    damage: DamageWeights = field(default_factory=DamageWeights)
    dice: DiceWeights = field(default_factory=DiceWeights)
    specials: SpecialWeights = field(default_factory=SpecialWeights)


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
        0.6,
        "from which to try to score before the last turn",
        within=_CHANCE,
        unit="chance",
        usual=(0.3, 0.9),
    )
    throw_threshold: float = parameter(
        0.3,
        "from which to try to score by a team-mate throw",
        within=_CHANCE,
        unit="chance",
        usual=(0.05, 0.6),
    )
    priorities: PriorityWeights = field(default_factory=PriorityWeights)
    fights: FightWeights = field(default_factory=FightWeights)
    places: PlaceWeights = field(default_factory=PlaceWeights)


@dataclass(frozen=True)
class PlannerParameters(Switches):
    """v1.0, which gives every play a value in points."""

    league: bool = parameter(True, "in a league, fear injuries and throw nobody in defence")
    cage: bool = parameter(True, "keep players back to guard the corners around the carrier")
    foresight: bool = parameter(True, "place players by what they take from the opponent's reply")
    assists: bool = parameter(True, "bring an assist before a block or blitz")
    fouls: bool = parameter(True, "foul when the harm outweighs the sending-off")
    safety: bool = parameter(True, "keep one fast player deep in defence")
    knock_down: float = parameter(
        3.1, "for putting a lineman on the ground", within=_POINTS, unit="points", usual=(1.0, 7.0)
    )
    removal: float = parameter(
        REMOVAL,
        "for a lineman's casualty with the whole match to play",
        within=_POINTS,
        unit="points",
        usual=(10.0, 50.0),
    )
    reroll: float = parameter(
        9.0, "for a team re-roll that is scarce", within=_POINTS, unit="points", usual=(2.0, 20.0)
    )
    counter_attack: float = parameter(
        25.0,
        "that a kick-off gives the receivers, given time",
        within=_POINTS,
        unit="points",
        usual=(5.0, 45.0),
    )
    advance: float = parameter(
        0.04,
        "of scoring gained by each square that the ball advances",
        within=(0.0, 0.1),
        unit="chance",
        usual=(0.02, 0.06),
    )
    caution: float = parameter(
        0.62, "on the chance of losing the ball", within=_FACTOR, unit="factor", usual=(0.2, 1.5)
    )
    aggression: float = parameter(
        1.2, "on the chance of winning the ball", within=_FACTOR, unit="factor", usual=(0.5, 2.5)
    )
    contact: float = parameter(
        0.4, "on the block that a marker invites", within=_FACTOR, unit="factor", usual=(0.1, 1.2)
    )
    marking: float = parameter(
        0.9, "for tying up a free opponent", within=_POINTS, unit="points", usual=(0.2, 2.5)
    )
    pull: float = parameter(
        0.27, "lost per square away from his area", within=_POINTS, unit="points", usual=(0.08, 0.7)
    )
    spacing: float = parameter(
        0.46, "lost per team-mate alongside", within=_POINTS, unit="points", usual=(0.0, 1.2)
    )
    line_depth: int = parameter(
        2, "between the ball and the defence", within=(0, 10), unit="squares", usual=(1, 5)
    )
    composure: float = parameter(
        0.12,
        "that a player is worth for being still unmoved",
        within=_POINTS,
        unit="points",
        usual=(0.0, 0.6),
    )
    scoring: ScoringWeights = field(default_factory=ScoringWeights)
    clock: ClockWeights = field(default_factory=ClockWeights)
    threats: ThreatWeights = field(default_factory=ThreatWeights)
    evaluation: EvaluationWeights = field(default_factory=EvaluationWeights)
    ball: BallWeights = field(default_factory=BallWeights)
    escorts: EscortWeights = field(default_factory=EscortWeights)
    roles: RoleWeights = field(default_factory=RoleWeights)
    key_squares: KeySquareWeights = field(default_factory=KeySquareWeights)
    squares: SquareWeights = field(default_factory=SquareWeights)
    opponents: MarkingWeights = field(default_factory=MarkingWeights)
    moves: MoveWeights = field(default_factory=MoveWeights)
    blocks: BlockWeights = field(default_factory=BlockWeights)
    pushes: PushWeights = field(default_factory=PushWeights)
    order: OrderWeights = field(default_factory=OrderWeights)


@dataclass(frozen=True)
class LookaheadParameters(PlannerParameters):
    """v2.0, which judges v1.0's plays by a learned value of how the turn will end."""

    effort: int = parameter(
        2, "how many plays and squares it tries", within=(1, 30), unit="factor", usual=(1, 3)
    )
    opening: float = parameter(
        0.85,
        "of a better chance to score that a knock-down is credited with",
        within=(0.0, 1.2),
        unit="share",
    )
    pushed_aside: float = parameter(
        0.6, "of `opening` that a push is credited with", within=_CHANCE, unit="share"
    )
    spared: float = parameter(
        0.75, "of a player's move that his attack must beat", within=(0.3, 1.2), unit="share"
    )
    lookahead: LookaheadWeights = field(default_factory=LookaheadWeights)


TUNED: Final = LookaheadParameters().changed(
    read_toml(game_folder("bloodbowl") / "ai" / "lookahead" / "tuned.toml")
)
