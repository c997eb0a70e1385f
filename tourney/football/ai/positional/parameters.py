"""The switches and weights of v2.0."""

from dataclasses import dataclass, field
from functools import partial

from tourney.football.ai.positional.weights.attacking import (
    AttackWeights,
    HighLineWeights,
    RunWeights,
    SpotWeights,
)
from tourney.football.ai.positional.weights.defending import (
    BlockWeights,
    ChaseWeights,
    MarkWeights,
    PressWeights,
)
from tourney.football.ai.positional.weights.on_ball import (
    CarryWeights,
    ChoiceWeights,
    PassWeights,
    ShotWeights,
)
from tourney.football.ai.positional.weights.stoppages import PlanWeights, RoutineWeights
from tourney.football.ai.team_play.parameters import AS_SELECTED
from tourney.football.ai.team_play.weights.defending import KeeperWeights
from tourney.football.ai.team_play.weights.positioning import EffortWeights
from tourney.football.ai.team_play.weights.stoppages import BoxWeights, RestartWeights
from tourney.football.ai.units import goals, metres, number, seconds
from tourney.football.state.sheet import FORMATIONS
from tourney.parameters import Parameters, parameter


@dataclass(frozen=True)
class PositionalParameters(Parameters):
    """A switch for each behaviour, the main tactics, and then the groups of finer weights."""

    support: bool = parameter(True, "players near the ball look for an open spot")
    runs: bool = parameter(True, "forwards and midfielders run in behind")
    box_runs: bool = parameter(True, "forwards and midfielders attack the box")
    marking: bool = parameter(True, "players pick up the opponents in their zones")
    plays_the_score: bool = parameter(True, "the side chases a goal or guards a lead late on")
    varied_set_pieces: bool = parameter(True, "deliveries are played short, driven or floated")
    substitutions: bool = parameter(True, "tired and booked players are replaced")

    formation: str = parameter(
        AS_SELECTED,
        "the shape to play in, if not the team sheet's",
        choices=(AS_SELECTED, *FORMATIONS),
    )
    line_height: float = metres(0.0, -15.0, 15.0, "how much further up than usual it defends")
    aggression: float = number(
        0.85, 0.0, 1.0, "how hard players press, and how readily they tackle"
    )
    width: float = number(1.29, 0.5, 1.6, "how far the formation spreads in attack")
    run_rate: float = number(
        3.45, 0.0, 6.0, "how often runs in behind start at a high line", "per s"
    )

    caution: float = goals(0.037, -0.02, 0.1, "what he adds to the cost of losing the ball")
    directness: float = number(-9.6e-05, -3e-4, 6e-4, "what he adds for going forward", "goals/m")
    shot_appetite: float = number(1.02, 0.4, 2.4, "the weight on a shot's chance")
    cross_appetite: float = goals(0.0669, -0.03, 0.08, "what he adds to a cross's value")
    dwell: float = seconds(0.3, 0.0, 6.0, "how long a carrier at ease looks up before he passes")
    misjudgement: float = goals(0.0005, 0.0, 0.02, "the greatest error in his rating of an option")
    offside_lag: float = seconds(0.95, 0.0, 1.2, "how late he sees a runner cross the offside line")

    attack: AttackWeights = field(default_factory=AttackWeights)
    spots: SpotWeights = field(default_factory=SpotWeights)
    forward_runs: RunWeights = field(default_factory=RunWeights)
    high_line: HighLineWeights = field(default_factory=HighLineWeights)
    block: BlockWeights = field(default_factory=BlockWeights)
    mark: MarkWeights = field(default_factory=MarkWeights)
    press: PressWeights = field(default_factory=PressWeights)
    chasing: ChaseWeights = field(default_factory=ChaseWeights)
    choice: ChoiceWeights = field(default_factory=ChoiceWeights)
    carrying: CarryWeights = field(default_factory=CarryWeights)
    passing: PassWeights = field(default_factory=PassWeights)
    shooting: ShotWeights = field(default_factory=ShotWeights)
    plan: PlanWeights = field(default_factory=PlanWeights)
    routines: RoutineWeights = field(default_factory=RoutineWeights)

    # These groups are v1.0's, with values of their own.
    effort: EffortWeights = field(
        default_factory=partial(
            EffortWeights,
            stroll=0.085,
            per_metre=0.0129,
            urgent_per_metre=0.05,
            most_at_ease=0.35,
            most_if_urgent=0.629,
            retreating=0.272,
            caught_upfield=0.38,
            caught_within=7.8,
            tracking_back=1.1,
        )
    )
    keeper: KeeperWeights = field(
        default_factory=partial(KeeperWeights, off_line=1.28, advance=0.035, rush_share=0.518)
    )
    restarts: RestartWeights = field(
        default_factory=partial(
            RestartWeights,
            kick_off_front=5.5,
            kick_off_depth=24.5,
            delivery_range=43.5,
            delivery_time=1.83,
            thrower_behind=8.5,
            short_option=10.2,
            short_range=2.29,
            short_share=0.57,
            short_urgency=0.23,
            tired=0.8,
            changes_from=2040.0,
        )
    )
    box: BoxWeights = field(
        default_factory=partial(
            BoxWeights,
            forward_bias=1.8,
            run_up=1.88,
            onside_margin=0.261,
            line=16.0,
            goal_side=0.5,
            urgency=0.92,
            near_post_depth=7.6,
            near_post_y=2.8,
            far_post_depth=10.9,
            far_post_y=-2.92,
            spot_depth=10.8,
            spot_y=1.38,
            centre_depth=6.5,
            centre_y=-1.65,
            back_y=-6.4,
            edge_depth=20.8,
            edge_y=3.1,
            post_guard_depth=2.98,
            post_guard_y=4.25,
            front_guard_depth=4.19,
            front_guard_y=6.98,
            centre_guard_depth=4.8,
            centre_guard_y=0.15,
            edge_guard_depth=13.1,
            edge_guard_y=-2.8,
        )
    )
