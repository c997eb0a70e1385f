"""v1.0's finer weights for the ball, attacks and the order of play.

They follow the conventions of `value_weights`.
"""

from dataclasses import dataclass
from typing import final

from tourney.parameters import parameter


@final
@dataclass(frozen=True)
class BallWeights:
    """The search for the best play with the ball."""

    least_score: float = parameter(
        0.005,
        "below which a try for a touchdown is not considered",
        within=(0.001, 0.05),
        unit="chance",
    )
    least_run: float = parameter(
        0.25, "below which a run with the ball is not considered", within=(0.1, 0.6), unit="chance"
    )
    least_delivery: float = parameter(
        0.35, "below which a hand-off or pass is not considered", within=(0.15, 0.7), unit="chance"
    )
    reliable: float = parameter(
        0.8,
        "from which the team arranges itself around a ball play",
        within=(0.5, 0.98),
        unit="chance",
    )
    ours_below_risk: float = parameter(
        0.5,
        "of failing to fetch a loose ball, below which the team attacks",
        within=(0.2, 0.8),
        unit="chance",
    )
    per_idle_player: float = parameter(
        0.7, "lost for each player whom a turnover leaves unmoved", within=(0.0, 2.0), unit="points"
    )
    worse_hands: float = parameter(
        0.97,
        "lost per point of handling that a receiver has less",
        within=(0.0, 3.0),
        unit="points",
    )
    squares: int = parameter(
        4, "for the carrier that are judged in full", within=(1, 8), unit="squares"
    )
    shortlist_caution: float = parameter(
        10.0,
        "added to the cost of failing, in picking those squares",
        within=(0.0, 30.0),
        unit="points",
    )
    receivers: int = parameter(
        2, "considered for a hand-off or a pass", within=(1, 4), unit="players"
    )
    receiver_squares: int = parameter(
        2, "for a receiver to run to that are judged in full", within=(1, 4), unit="squares"
    )
    receiver_safety: float = parameter(
        0.9,
        "of the ball's value that a receiver is guessed to keep",
        within=(0.7, 1.0),
        unit="share",
    )
    guess_base: float = parameter(
        0.4, "of a pass to a receiver with AG 0, as a first guess", within=(0.2, 0.6), unit="chance"
    )
    guess_per_ag: float = parameter(
        0.14, "added to that guess by each point of AG", within=(0.07, 0.2), unit="chance"
    )
    guess_catch: float = parameter(
        1.0, "that Catch is worth in that guess", within=(0.0, 2.0), unit="AG"
    )
    guess_most: float = parameter(
        0.95, "that the guess is capped at", within=(0.8, 1.0), unit="chance"
    )
    guess_per_square: float = parameter(
        0.04,
        "of the guess lost per square past the thrower's MA",
        within=(0.01, 0.08),
        unit="share",
    )
    guess_margin: float = parameter(
        0.05,
        "by which the guess may fall short, and the pass be tried",
        within=(0.0, 0.2),
        unit="chance",
    )


@final
@dataclass(frozen=True)
class EscortWeights:
    """Choosing the escorts, and a first guess at how safe they make a square."""

    cost: float = parameter(
        0.18, "that each escort costs a ball play", within=(0.0, 1.0), unit="points"
    )
    fall: float = parameter(
        12.0, "lost if an escort falls on his way", within=(4.0, 25.0), unit="points"
    )
    per_ma: float = parameter(
        0.03,
        "of reluctance to use a player as escort, per point of MA",
        within=(0.0, 0.1),
        unit="points",
    )
    has_block: float = parameter(
        0.2, "of reluctance to use a player with Block", within=(0.0, 0.8), unit="points"
    )
    unreliable: float = parameter(
        1.0,
        "of reluctance to use a player with Bone-head or the like",
        within=(0.0, 3.0),
        unit="points",
    )
    worth: float = parameter(
        1.0, "that another use of an escort must beat", within=(0.0, 3.0), unit="points"
    )
    irreplaceable: float = parameter(
        0.5, "of an escort's work that nobody else would take over", within=(0.0, 1.0), unit="share"
    )
    sack_caged: float = parameter(
        0.07, "of a sack in a full cage", within=(0.0, 0.2), unit="chance"
    )
    sack_open_corner: float = parameter(
        0.1, "of a sack added by each open corner", within=(0.02, 0.2), unit="chance"
    )
    marked_corner: float = parameter(
        0.5, "of that for a corner that is filled but marked", within=(0.0, 1.0), unit="share"
    )
    sack_marked: float = parameter(
        0.3, "of a sack added by being marked", within=(0.1, 0.6), unit="chance"
    )
    swarm: int = parameter(
        3, "opponents in range, beyond which more add no danger", within=(1, 6), unit="players"
    )
    swarm_share: float = parameter(
        0.45, "of the danger that depends on how many are in range", within=(0.0, 0.9), unit="share"
    )


@final
@dataclass(frozen=True)
class BlockWeights:
    """Blocks, the blitz and fouls, apart from the harm that they do."""

    own_ball: float = parameter(
        45.0, "lost if our carrier falls in his own block", within=(20.0, 80.0), unit="points"
    )
    ball_marker: float = parameter(
        6.0,
        "for clearing an opponent from beside the loose ball",
        within=(1.0, 14.0),
        unit="points",
    )
    near_ball: int = parameter(
        2,
        "from the ball within which any opponent is tried as a threat",
        within=(1, 4),
        unit="squares",
    )
    opening: float = parameter(
        0.85,
        "of the ground opened by a fall that our carrier can take",
        within=(0.3, 1.3),
        unit="share",
    )
    push_from_ball: float = parameter(
        0.7,
        "of a knock-down's good, for a push from beside the ball",
        within=(0.2, 1.0),
        unit="share",
    )
    push_elsewhere: float = parameter(
        0.15, "of a knock-down's good, for any other push", within=(0.0, 0.5), unit="share"
    )
    sack_reroll: float = parameter(
        0.65,
        "that a failed sack is re-rolled, with a re-roll in hand",
        within=(0.2, 1.0),
        unit="chance",
    )
    short_run: float = parameter(
        0.05,
        "per square of movement left, in picking where to blitz from",
        within=(0.0, 0.2),
        unit="points",
    )
    per_other_marker: float = parameter(
        0.5,
        "lost per other marker, in picking where to blitz from",
        within=(0.0, 1.5),
        unit="points",
    )
    per_step_left: float = parameter(
        0.3, "per square that a blitzer can move after his block", within=(0.0, 0.8), unit="points"
    )
    assist_cost: float = parameter(
        0.8, "that an assist must add before one is looked for", within=(0.0, 2.5), unit="points"
    )
    ban_of_weapon: float = parameter(
        0.3, "of a sending-off's cost, for a Secret Weapon", within=(0.0, 0.8), unit="share"
    )
    ban_with_bribe: float = parameter(
        0.4, "of a sending-off's cost, with a bribe in hand", within=(0.15, 0.9), unit="share"
    )


@final
@dataclass(frozen=True)
class PushWeights:
    """Where to push a player, and whether to follow up."""

    crowd: float = parameter(
        100.0,
        "for a push into the crowd, in picking the square",
        within=(10.0, 150.0),
        unit="points",
    )
    sideline: float = parameter(
        2.0,
        "for leaving him where the next push is into the crowd",
        within=(0.0, 5.0),
        unit="points",
    )
    outward: float = parameter(
        0.05, "per row that he ends from the middle", within=(0.0, 0.2), unit="points"
    )
    from_ball: float = parameter(
        0.15, "per square that he ends from the ball", within=(0.0, 0.5), unit="points"
    )
    far_from_ball: int = parameter(
        5, "from the ball, beyond which further is no better", within=(2, 8), unit="squares"
    )
    onto_ball: float = parameter(
        1.3, "lost for pushing him onto the loose ball", within=(0.0, 4.0), unit="points"
    )
    another_block: float = parameter(
        1.2,
        "for leaving him standing by a team-mate who can still block",
        within=(0.0, 3.0),
        unit="points",
    )
    still_a_threat: float = parameter(
        0.6, "lost for leaving him standing by one who cannot", within=(0.0, 2.0), unit="points"
    )
    per_zone_on_ball: float = parameter(
        3.0,
        "per tackle zone more than theirs where their carrier falls",
        within=(0.5, 7.0),
        unit="points",
    )
    free_to_run: float = parameter(
        1.5, "for a blitzer who can move on without dodging", within=(0.0, 4.0), unit="points"
    )


@final
@dataclass(frozen=True)
class OrderWeights:
    """Who gets which action, which play comes first, and what is kept for later."""

    delay: float = parameter(
        0.03,
        "added to a play's risk when plays are ordered by gain for risk",
        within=(0.005, 0.15),
        unit="chance",
    )
    ball_delay: float = parameter(
        0.1,
        "added to the ball play's, so that it waits for blocks",
        within=(0.01, 0.4),
        unit="chance",
    )
    carrier_blitz: float = parameter(
        1.5,
        "that our carrier's blitz must gain, as it costs him a square",
        within=(0.0, 5.0),
        unit="points",
    )
    throw_in_defence: float = parameter(
        6.0,
        "for a team-mate thrown at a carrier who is about to score",
        within=(0.0, 20.0),
        unit="points",
    )
    recovery: float = parameter(
        1.5,
        "for keeping a player unmoved who could fetch the ball after a sack",
        within=(0.0, 4.0),
        unit="points",
    )
    recovery_ag: int = parameter(3, "that such a player needs", within=(2, 4), unit="AG")
    sack_risk: float = parameter(
        0.3, "of a turnover, below which a sack is waited for", within=(0.1, 0.6), unit="chance"
    )
    sack_gain: float = parameter(
        12.0,
        "of gain from which an assist is taken to be for a sack",
        within=(5.0, 25.0),
        unit="points",
    )
    least_reroll: float = parameter(
        0.5, "that a re-roll costs when there are plenty", within=(0.0, 3.0), unit="points"
    )
    last_reroll: float = parameter(
        1.6, "on `reroll` for the last re-roll of a long half", within=(0.8, 3.0), unit="factor"
    )
    lasting_injury: float = parameter(
        25.0,
        "that a casualty of our own costs in a league, beyond the match",
        within=(5.0, 60.0),
        unit="points",
    )
