"""The switches and weights of v1.0."""

from dataclasses import dataclass

from tourney.football.state.sheet import FORMATIONS
from tourney.parameters import Parameters, parameter

AS_SELECTED = "sheet"


@dataclass(frozen=True)
class TeamPlayParameters(Parameters):
    """A switch for each behaviour, then the tactics, then the carrier's weights."""

    moving_shape: bool = parameter(True, "the formation follows the ball, and narrows in defence")
    support: bool = parameter(True, "players near the carrier rotate about him to open a lane")
    second_opponent: bool = parameter(True, "a new lane is checked against every opponent")
    spacing: bool = parameter(True, "a supporting player keeps away from his team-mates")
    one_chaser: bool = parameter(True, "only the player who can get there first goes for the ball")
    marking: bool = parameter(True, "defenders stay goal-side of the opponents in their zones")
    pressing: bool = parameter(True, "the carrier is closed down all over the pitch")
    offside_line: bool = parameter(True, "the back line holds one depth instead of dropping off")
    runs: bool = parameter(True, "forwards run in behind, and attack the box for crosses")
    lane_race: bool = parameter(True, "a pass is rated by each opponent's race to its lane")
    shot_selection: bool = parameter(True, "a shot is weighed against passing and dribbling")
    set_pieces: bool = parameter(True, "corners and free kicks have takers and routines")
    sweeper_keeper: bool = parameter(True, "the keeper comes for balls that he can reach first")
    substitutions: bool = parameter(True, "tired players are replaced")

    formation: str = parameter(
        AS_SELECTED,
        "the shape to play in, if not the team sheet's",
        choices=(AS_SELECTED, *FORMATIONS),
    )
    line_height: float = parameter(
        0.0, "how much further up than usual the back line stands (m)", within=(-15.0, 15.0)
    )
    aggression: float = parameter(
        0.5, "how tightly players close down, and how readily they tackle", within=(0.0, 1.0)
    )
    width: float = parameter(1.35, "how far the formation spreads in attack", within=(0.5, 1.6))
    run_rate: float = parameter(
        0.5, "runs in behind per second, while one is on", within=(0.0, 3.0)
    )

    caution: float = parameter(0.9, "the weight on what losing the ball costs", within=(0.0, 10.0))
    shot_appetite: float = parameter(1.3, "the weight on a shot's chance", within=(0.0, 10.0))
    cross_appetite: float = parameter(1.0, "the weight on a cross's chance", within=(0.0, 10.0))
    dribble_appetite: float = parameter(1.18, "the weight on keeping the ball", within=(0.0, 10.0))
    dwell: float = parameter(
        2.0, "how long an unhurried carrier looks up before he passes (s)", within=(0.0, 6.0)
    )
    misjudgement: float = parameter(
        0.1, "the error in a carrier's rating of an option, as a share of it", within=(0.0, 1.0)
    )
    offside_lag: float = parameter(
        0.09, "how late the passer sees a runner cross the offside line (s)", within=(0.0, 2.0)
    )
