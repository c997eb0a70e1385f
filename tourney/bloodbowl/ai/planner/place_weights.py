"""v1.0's finer weights for where the players go.

They follow the conventions of `value_weights`.
"""

from dataclasses import dataclass
from typing import final

from tourney.parameters import parameter


@final
@dataclass(frozen=True)
class RoleWeights:
    """Where each player is wanted, and how strongly."""

    too_far: float = parameter(
        1.2, "on `pull` for a column too far forward", within=(0.4, 2.5), unit="factor"
    )
    too_deep: float = parameter(
        0.85, "on `pull` for a column too far back", within=(0.3, 2.0), unit="factor"
    )
    too_wide: float = parameter(
        0.6, "on `pull` for a row too wide", within=(0.15, 1.5), unit="factor"
    )
    escort_front: int = parameter(
        4, "ahead of our ball that the team goes at most", within=(2, 7), unit="squares"
    )
    escort_back: int = parameter(
        1, "ahead of our ball that the team keeps at least", within=(-2, 2), unit="squares"
    )
    escort_rows: int = parameter(
        1, "either side of our ball that the team spreads", within=(0, 4), unit="squares"
    )
    escort_pull: float = parameter(0.81, "on `pull` in attack", within=(0.3, 2.0), unit="factor")
    pick_per_square: float = parameter(
        0.15,
        "lost per square from the end zone, in picking a receiver",
        within=(0.0, 0.4),
        unit="rating",
    )
    pick_per_marker: float = parameter(
        1.0, "lost per marker, in picking a receiver", within=(0.0, 3.0), unit="rating"
    )
    receiver_margin: int = parameter(
        1, "of MA that a receiver keeps to spare for his run in", within=(-1, 3), unit="squares"
    )
    longest_pass: int = parameter(
        10, "ahead of the ball that a receiver goes at most", within=(6, 13), unit="squares"
    )
    receiver_columns: int = parameter(
        2, "by which a receiver may go further than he needs", within=(0, 4), unit="squares"
    )
    receiver_rows: int = parameter(
        4, "either side of the ball for a receiver", within=(1, 7), unit="squares"
    )
    receiver_pull: float = parameter(
        0.74, "on `pull` for a receiver", within=(0.2, 2.0), unit="factor"
    )
    receiver_marked: float = parameter(
        1.0, "that a receiver loses for each marker", within=(0.0, 3.0), unit="points"
    )
    urgent_turns: int = parameter(
        3, "left, from which receivers are urgent", within=(1, 5), unit="turns"
    )
    urgent_receivers: int = parameter(
        2, "sent as receivers when that is urgent", within=(1, 4), unit="players"
    )
    urgent_pull: float = parameter(
        2.5, "on `pull` for an urgent receiver", within=(1.0, 5.0), unit="factor"
    )
    urgent_marked: float = parameter(
        2.0, "that an urgent receiver loses for each marker", within=(0.0, 5.0), unit="points"
    )
    line_columns: int = parameter(
        1, "that the line of defence reaches back", within=(0, 3), unit="squares"
    )
    line_rows: int = parameter(
        2, "either side of the ball for the line of defence", within=(0, 5), unit="squares"
    )
    chase_beyond: int = parameter(
        8,
        "from their end zone, beyond which defenders close on a loose ball",
        within=(0, 16),
        unit="squares",
    )
    chase_rows: int = parameter(
        2, "either side of a loose ball for those defenders", within=(0, 5), unit="squares"
    )
    safety_needs: int = parameter(
        6, "on their feet, before one is spared as safety", within=(3, 10), unit="players"
    )
    safety_depth: int = parameter(
        6, "behind the ball for the safety", within=(3, 10), unit="squares"
    )
    safety_columns: int = parameter(
        3, "by which the safety may stand deeper", within=(0, 6), unit="squares"
    )
    safety_rows: int = parameter(
        1, "either side of his row for the safety", within=(0, 4), unit="squares"
    )
    safety_pull: float = parameter(
        1.2, "on `pull` for the safety", within=(0.4, 3.0), unit="factor"
    )


@final
@dataclass(frozen=True)
class KeySquareWeights:
    """Trying a player more or less on the squares that matter."""

    trust: float = parameter(
        0.69, "of the change in value that is believed", within=(0.3, 1.2), unit="share"
    )
    corner: float = parameter(
        0.22,
        "of a sack's expected cost, for each corner even if others are open",
        within=(0.0, 0.5),
        unit="share",
    )
    stale: float = parameter(
        0.4,
        "of change in the position's value that call for a new look",
        within=(0.0, 2.0),
        unit="points",
    )
    least_path: float = parameter(
        0.5, "that somebody must have of getting to a square", within=(0.2, 0.9), unit="chance"
    )
    near: int = parameter(
        3, "from the ball within which a player may matter", within=(1, 5), unit="squares"
    )
    near_if_marking: int = parameter(
        8, "from the ball within which a marker may matter", within=(4, 11), unit="squares"
    )


@final
@dataclass(frozen=True)
class SquareWeights:
    """What a square is worth, apart from the opponents next to it."""

    on_sideline: float = parameter(
        4.0, "lost for standing where a push is into the crowd", within=(1.0, 10.0), unit="points"
    )
    near_sideline: float = parameter(
        0.5, "lost for standing one row in from there", within=(0.0, 2.0), unit="points"
    )
    over_prone: float = parameter(
        0.4, "of `marking`, for standing over a Prone opponent", within=(0.0, 1.2), unit="share"
    )
    beside_stupid: float = parameter(
        1.0,
        "for helping a Really Stupid team-mate who has yet to act",
        within=(0.0, 3.0),
        unit="points",
    )
    one_step_off: float = parameter(
        0.33,
        "of his value on a key square that a player keeps one step away",
        within=(0.0, 0.8),
        unit="share",
    )
    attack_spacing: float = parameter(
        0.5, "on `spacing` in attack", within=(0.0, 1.2), unit="factor"
    )
    attack_marking: float = parameter(
        1.0, "on `marking` in attack", within=(0.2, 2.0), unit="factor"
    )


@final
@dataclass(frozen=True)
class MarkingWeights:
    """What marking an opponent takes from him, and what his block costs the marker."""

    marked: float = parameter(
        0.43, "of what an opponent threatens, for marking him", within=(0.1, 0.9), unit="share"
    )
    per_other_marker: float = parameter(
        2.0, "by which each other marker divides that", within=(0.5, 5.0), unit="factor"
    )
    sacker: float = parameter(
        0.25,
        "of a sack's expected cost that the likeliest sacker threatens",
        within=(0.0, 0.6),
        unit="share",
    )
    best_receiver: float = parameter(
        0.29, "of a touchdown that their best receiver threatens", within=(0.1, 0.6), unit="share"
    )
    other_receiver: float = parameter(
        0.17, "of a touchdown that each other receiver threatens", within=(0.03, 0.4), unit="share"
    )
    easy_pass: int = parameter(
        7,
        "from the ball within which their pass is taken as accurate",
        within=(3, 11),
        unit="squares",
    )
    pass_per_square: float = parameter(
        0.07, "that their pass loses for each further square", within=(0.02, 0.15), unit="chance"
    )
    least_pass: float = parameter(0.1, "of their longest pass", within=(0.0, 0.3), unit="chance")
    per_go_for_it: float = parameter(
        0.15, "that their receiver loses for each Go For It", within=(0.05, 0.3), unit="chance"
    )
    with_dodge: float = parameter(
        0.5, "on `marking` for an opponent with Dodge", within=(0.1, 1.0), unit="factor"
    )
    agile: float = parameter(
        0.7, "on `marking` for an opponent with AG 4 or more", within=(0.3, 1.1), unit="factor"
    )
    clumsy: float = parameter(
        1.2, "on `marking` for an opponent with AG 2 or less", within=(0.8, 2.0), unit="factor"
    )
    turnover: float = parameter(
        5.0, "that a turnover costs an opponent who blocks", within=(0.0, 12.0), unit="points"
    )
    brings_assist: float = parameter(
        0.38,
        "that the opponents bring one more assist to a block",
        within=(0.0, 0.9),
        unit="chance",
    )
    shared_block: float = parameter(
        0.6,
        "of a block by an opponent who has someone else to hit",
        within=(0.2, 1.0),
        unit="share",
    )


@final
@dataclass(frozen=True)
class MoveWeights:
    """Plain moves, and what any action risks."""

    turnover: float = parameter(
        3.0, "that a turnover costs beyond the fall", within=(0.0, 8.0), unit="points"
    )
    least_gain: float = parameter(0.1, "that a move must gain", within=(0.01, 0.6), unit="points")
    free_path: float = parameter(
        0.8,
        "of the riskiest path for a free player, an escort or an assist",
        within=(0.6, 0.99),
        unit="chance",
    )
    marked_path: float = parameter(
        0.6, "of the riskiest path for a marked or Prone player", within=(0.35, 0.85), unit="chance"
    )
    desperate_path: float = parameter(
        0.25,
        "of the riskiest path to their carrier, or with MA under 3",
        within=(0.1, 0.5),
        unit="chance",
    )
    lying_down: float = parameter(
        1.4, "on a knock-down, for staying on the ground", within=(0.5, 3.0), unit="factor"
    )
    bite: float = parameter(7.0, "that failing Blood Lust costs", within=(2.0, 15.0), unit="points")
    confusion: float = parameter(
        3.0, "that losing his tackle zone or taking root costs", within=(0.5, 7.0), unit="points"
    )
    gaze: float = parameter(
        1.2, "for ending next to one opponent to hypnotise", within=(0.0, 4.0), unit="points"
    )
