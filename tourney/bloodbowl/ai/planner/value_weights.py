"""v1.0's finer weights for what a position is worth.

A touchdown is worth 100 points. A description follows on from its unit: "chance of scoring...".
Each range is wide enough to tune in, and narrow enough that both ends still play sensibly.
"""

from dataclasses import dataclass
from typing import final

from tourney.parameters import parameter


@final
@dataclass(frozen=True)
class ScoringWeights:
    """A side's chance to score while it holds the ball."""

    at_the_line: float = parameter(
        0.95, "of scoring from beside the end zone", within=(0.7, 1.0), unit="chance"
    )
    home_straight: float = parameter(
        0.5, "of his MA, within which distance does not matter", within=(0.0, 1.0), unit="share"
    )
    least: float = parameter(
        0.1, "of scoring from anywhere, given time", within=(0.02, 0.3), unit="chance"
    )
    too_slow: float = parameter(
        0.079,
        "of the chance that is left when running is too slow",
        within=(0.0, 0.25),
        unit="share",
    )
    cramped: float = parameter(
        0.0034,
        "of the chance lost, times the square of the rows from the middle",
        within=(0.0, 0.01),
        unit="share",
    )
    wall: float = parameter(
        0.45,
        "of the chance that defenders in the way can take at most",
        within=(0.1, 0.8),
        unit="share",
    )
    half_wall: float = parameter(
        5.0, "defenders in the way who take half of `wall`", within=(1.0, 10.0), unit="players"
    )
    per_row_wide: float = parameter(
        0.13,
        "of a defender lost for each row that he is too wide",
        within=(0.03, 0.4),
        unit="share",
    )
    chaser: float = parameter(
        0.3,
        "of a defender, for one behind the ball or far too wide",
        within=(0.0, 0.7),
        unit="share",
    )
    tied_up: float = parameter(
        0.65, "of a defender, for one who is marked or Prone", within=(0.2, 1.0), unit="share"
    )
    second_way: float = parameter(
        0.24, "that the lesser of the run and the pass adds", within=(0.0, 0.7), unit="share"
    )
    receiver_stays_open: float = parameter(
        0.42, "that a receiver survives their turn and runs in", within=(0.1, 0.8), unit="chance"
    )
    receiver_hindered: float = parameter(
        0.75, "of that for one who is marked or not yet in range", within=(0.4, 1.0), unit="share"
    )
    receiver_rushes: int = parameter(
        1, "that a receiver may be short of scoring range", within=(0, 2), unit="squares"
    )
    pass_0: float = parameter(
        0.9,
        "of getting the ball to a receiver who is in walking range",
        within=(0.7, 1.0),
        unit="chance",
    )
    pass_3: float = parameter(
        0.75, "of an accurate pass of up to 3 squares", within=(0.5, 0.95), unit="chance"
    )
    pass_6: float = parameter(
        0.6, "of an accurate pass of up to 6 squares", within=(0.35, 0.85), unit="chance"
    )
    pass_9: float = parameter(
        0.35, "of an accurate pass of up to 9 squares", within=(0.15, 0.6), unit="chance"
    )
    pass_12: float = parameter(
        0.2, "of an accurate pass of up to 12 squares", within=(0.0, 0.45), unit="chance"
    )


@final
@dataclass(frozen=True)
class ClockWeights:
    """What the score and the turns left do to the value of a touchdown."""

    two_down: float = parameter(
        0.7,
        "on a touchdown in the second half, when two or more behind",
        within=(0.4, 1.2),
        unit="factor",
    )
    one_down: float = parameter(
        1.1, "on a touchdown in the second half, when one behind", within=(0.7, 1.5), unit="factor"
    )
    one_up: float = parameter(
        0.7, "on a touchdown in the second half, when one ahead", within=(0.4, 1.1), unit="factor"
    )
    two_up: float = parameter(
        0.5,
        "on a touchdown in the second half, when two or more ahead",
        within=(0.3, 1.0),
        unit="factor",
    )
    reply_in_1: float = parameter(
        0.04, "of `counter_attack` for receivers with one turn", within=(0.0, 0.2), unit="share"
    )
    reply_in_2: float = parameter(
        0.35, "of `counter_attack` for receivers with two turns", within=(0.1, 0.6), unit="share"
    )
    reply_in_3: float = parameter(
        0.65, "of `counter_attack` for receivers with three turns", within=(0.35, 0.9), unit="share"
    )
    reply_in_4: float = parameter(
        0.85, "of `counter_attack` for receivers with four turns", within=(0.6, 1.0), unit="share"
    )
    patience: int = parameter(
        1, "by which a drive can expect to run the clock down", within=(0, 4), unit="turns"
    )
    per_go_for_it: float = parameter(
        0.8,
        "of the chance that each Go For It leaves on the last turn",
        within=(0.6, 0.95),
        unit="share",
    )
    pace_25: float = parameter(
        0.96,
        "of the chance for a carrier who must keep up 25% of his MA",
        within=(0.85, 1.0),
        unit="share",
    )
    pace_50: float = parameter(
        0.86, "of the chance if he must keep up 50% of his MA", within=(0.7, 1.0), unit="share"
    )
    pace_75: float = parameter(
        0.7, "of the chance if he must keep up 75% of his MA", within=(0.5, 0.9), unit="share"
    )
    pace_100: float = parameter(
        0.5, "of the chance if he must keep up all of his MA", within=(0.3, 0.7), unit="share"
    )
    pace_125: float = parameter(
        0.32, "of the chance if he must keep up 125% of his MA", within=(0.15, 0.5), unit="share"
    )
    pace_150: float = parameter(
        0.2, "of the chance if he must keep up 150% of his MA", within=(0.05, 0.35), unit="share"
    )
    pace_175: float = parameter(
        0.14, "of the chance if he must keep up 175% of his MA", within=(0.0, 0.3), unit="share"
    )
    pace_200: float = parameter(
        0.1, "of the chance if he must keep up twice his MA", within=(0.0, 0.2), unit="share"
    )


@final
@dataclass(frozen=True)
class ThreatWeights:
    """The opponents' chance to sack our carrier, or to pick up the ball."""

    considered: int = parameter(
        5, "opponents in range who are looked at closely", within=(2, 8), unit="players"
    )
    held_up: int = parameter(
        4,
        "of spare movement that being marked costs, in picking those",
        within=(0, 7),
        unit="squares",
    )
    detour: int = parameter(
        4, "that an opponent will go out of his way", within=(1, 7), unit="squares"
    )
    least_path: float = parameter(
        0.18, "below which an imagined path goes no further", within=(0.05, 0.4), unit="chance"
    )
    go_for_it: float = parameter(
        0.88, "of an imagined Go For It, allowing for a re-roll", within=(0.8, 0.97), unit="chance"
    )
    spare_reroll: float = parameter(
        0.5,
        "that a team with re-rolls has one for an imagined roll",
        within=(0.0, 1.0),
        unit="chance",
    )
    block_reroll: float = parameter(
        0.3, "that a team with re-rolls has one for a failed sack", within=(0.0, 0.8), unit="chance"
    )
    per_assist: float = parameter(
        0.6,
        "of a square's appeal to a blitzer that each of our assists leaves",
        within=(0.3, 0.95),
        unit="share",
    )
    cancels_assist: float = parameter(
        0.1,
        "for each other opponent in range that he cancels an assist",
        within=(0.0, 0.3),
        unit="chance",
    )
    cancels_at_most: float = parameter(
        0.7,
        "that an assist is cancelled, however many are in range",
        within=(0.3, 1.0),
        unit="chance",
    )
    runner_up: float = parameter(
        0.16, "that the second worst threat adds", within=(0.0, 0.6), unit="share"
    )
    surfed: float = parameter(
        0.7, "that a push on the sideline goes into the crowd", within=(0.3, 1.0), unit="chance"
    )
    leap: float = parameter(
        0.86,
        "that a Leap has a square to land on, and the movement",
        within=(0.5, 1.0),
        unit="chance",
    )
    unreliable: float = parameter(
        0.88,
        "that a player with Bone-head or the like does attack",
        within=(0.6, 1.0),
        unit="chance",
    )


@final
@dataclass(frozen=True)
class EvaluationWeights:
    """The value of a position: our ball, a loose ball or their ball."""

    escort_distance: int = parameter(
        2, "within which a team-mate counts as the carrier's escort", within=(1, 3), unit="squares"
    )
    escorts_blocked: float = parameter(
        0.45, "that marked escorts are blocked out of the way", within=(0.1, 0.9), unit="chance"
    )
    tries_long_odds: float = parameter(
        0.3, "that opponents try a sack that has almost no chance", within=(0.0, 1.0), unit="chance"
    )
    tries_good_odds: float = parameter(
        1.1, "by which that rises with the sack's chance", within=(0.3, 2.5), unit="factor"
    )
    harried: float = parameter(
        0.015,
        "of our ball's value lost to each opponent who can get to it",
        within=(0.0, 0.05),
        unit="share",
    )
    initiative: float = parameter(
        0.15,
        "of a loose ball won by being the side that moves next",
        within=(0.0, 0.25),
        unit="share",
    )
    per_neighbour: float = parameter(
        0.064, "of a loose ball won by each nearby player", within=(0.0, 0.15), unit="share"
    )
    nearby: int = parameter(
        2, "within which a player is near a loose ball", within=(1, 4), unit="squares"
    )
    least_share: float = parameter(
        0.1, "of a loose ball that either side is sure of", within=(0.0, 0.3), unit="share"
    )
    scramble: float = parameter(
        0.85, "of the ball's value that is left when it lies loose", within=(0.6, 1.0), unit="share"
    )
    runs_on: float = parameter(
        1.3,
        "on the ball's value for an opponent who picks it up and runs",
        within=(1.0, 1.8),
        unit="factor",
    )
    typical_ma: int = parameter(
        6, "of MA for whoever picks up a loose ball", within=(5, 8), unit="squares"
    )
    ground_kept: float = parameter(
        0.7, "of what a run gains that the runner can hope to keep", within=(0.3, 1.0), unit="share"
    )
    ends_marked: float = parameter(
        0.66,
        "of the ball's value for a runner who ends in a tackle zone",
        within=(0.35, 0.95),
        unit="share",
    )
    ends_free: float = parameter(
        0.92, "of the ball's value for a runner who ends unmarked", within=(0.75, 1.0), unit="share"
    )
    hemmed_in: float = parameter(
        0.46,
        "of the ball's value for a runner with nowhere to go",
        within=(0.15, 0.8),
        unit="share",
    )
    rushes_within: int = parameter(
        3,
        "past his MA from the end zone, within which a runner Goes For It",
        within=(0, 5),
        unit="squares",
    )
    lane_rows: int = parameter(
        1, "either side of a runner that make up his middle lane", within=(0, 3), unit="squares"
    )
    best_lane: float = parameter(
        0.6, "for the best of their carrier's three lanes", within=(0.3, 1.0), unit="share"
    )
    middle_lane: float = parameter(
        0.25, "for his second best lane", within=(0.0, 0.5), unit="share"
    )
    worst_lane: float = parameter(0.15, "for his worst lane", within=(0.0, 0.35), unit="share")
