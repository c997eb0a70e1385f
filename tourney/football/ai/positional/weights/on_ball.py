"""The weights of play on the ball: which options he looks at, and how he leans among them."""

from dataclasses import dataclass
from typing import final

from tourney.football.ai.units import goals, metres, number, seconds, speed


@final
@dataclass(frozen=True)
class ChoiceWeights:
    """`choice.*`: when he thinks, and what he adds to the fitted value of each kind of option."""

    at_ease: float = metres(4.0, 3.0, 12.0, "with this much space he dwells, and never clears")
    hurry_from: float = metres(34.9, 0.0, 40.0, "beyond this x he does not dwell")
    rethink: float = seconds(0.5, 0.1, 1.1, "while at ease, he keeps his course for this long")
    contested: float = seconds(0.83, 0.1, 1.5, "with a smaller head start he may kick first time")
    volley_range: float = metres(15.3, 8.0, 30.0, "as he may this near to their goal")
    keeper_holds: float = seconds(2.88, 0.5, 5.5, "how long the keeper holds the ball")
    keeper_walks_to: float = metres(9.8, 4.0, 15.5, "how far from his line he carries it")
    keeper_walk: float = number(0.151, 0.1, 0.7, "his effort in doing so")

    carry_bonus: float = goals(0.0044, -0.005, 0.005, "added for carrying the ball")
    impatience: float = number(0.00108, 0.0, 0.002, "less for the time he has had it", "goals/s")
    reluctance: float = number(0.05, 0.0, 0.3, "and this share of a carry's gain less", "per s")
    most_reluctance: float = number(0.636, 0.1, 0.8, "but never a greater share than this")
    sprint_cost: float = goals(0.005, 0.0, 0.005, "less for doing so flat out")
    touch_bonus: float = goals(-0.0005, -0.01, 0.02, "added for a touch, against a first-time kick")
    loft_bonus: float = goals(0.007, -0.01, 0.01, "added for a pass through the air")
    keeper_bonus: float = goals(0.00163, -0.01, 0.005, "added for a pass to the keeper")
    shot_bonus: float = goals(-0.011, -0.04, 0.04, "added for a shot")
    header_bonus: float = goals(0.0577, -0.02, 0.06, "the same for a header")
    clearance_bonus: float = goals(0.0425, -0.02, 0.06, "added for a clearance")
    corner_cost: float = goals(0.03, 0.0, 0.08, "what he takes a corner against us to cost")


@final
@dataclass(frozen=True)
class CarryWeights:
    """`carrying.*`: the ways to carry the ball."""

    pressed: float = metres(2.0, 2.0, 10.0, "with less space he also tries turning back")
    upfield_bias: float = number(0.0, 0.0, 2.0, "turns straight ahead from the goal to upfield")
    jog: float = number(0.7, 0.2, 0.7, "his effort when he is not pressed")
    turning_away: float = number(0.8, 0.2, 0.8, "his effort in going across or back when he is")


@final
@dataclass(frozen=True)
class PassWeights:
    """`passing.*`: the passes and clearances that he looks at."""

    shortest: float = metres(4.1, 2.0, 9.0, "he passes to nobody nearer than this")
    longest: float = metres(52.0, 40.0, 70.0, "nor further than this")
    longest_on_ground: float = metres(38.0, 24.0, 50.0, "the longest pass along the ground")
    longest_throw: float = metres(24.4, 12.0, 28.0, "the longest throw-in")
    longest_header: float = metres(18.4, 10.0, 24.0, "the longest header")
    pace: float = speed(12.0, 6.0, 14.0, "how fast a pass to feet arrives")
    back_pass_pace: float = speed(4.93, 3.0, 10.0, "how fast a pass to the keeper arrives")
    lead_speed: float = speed(14.9, 12.0, 50.0, "he leads a receiver by the distance over this")
    longest_lead: float = seconds(1.32, 0.3, 2.0, "but by no more than this")
    touchline_margin: float = metres(1.95, 0.3, 5.0, "he aims this far inside the touchlines")
    goal_line_margin: float = metres(5.4, 2.0, 10.0, "and this far from their goal line")

    jogging_speed: float = speed(2.0, 1.0, 4.0, "he may pass ahead of one going forward this fast")
    jogging_stretch: float = number(0.4, 0.0, 0.8, "share of a flat-out run that he asks of him")
    runner_speed: float = speed(3.99, 2.5, 6.0, "a team-mate going forward this fast is a runner")
    through_lead: float = seconds(1.68, 0.8, 3.0, "a through ball is this far ahead of him")
    loft_lead: float = seconds(2.0, 1.4, 3.6, "and a ball over the top this far")
    stretch: float = number(0.92, 0.3, 1.1, "share of a flat-out run that a runner is asked for")
    softest: float = speed(4.4, 2.0, 6.0, "the least pace at which a through ball arrives")
    highest_loft: float = number(0.79, 0.7, 1.0, "a ball over the top's least share of usual speed")

    shortest_loft: float = metres(17.2, 6.0, 22.0, "the shortest cross, or ball over the top")
    shortest_long_ball: float = metres(25.2, 12.0, 36.0, "the shortest long ball")
    most_backward: float = metres(5.0, 0.0, 20.0, "a man further back gets it only at his feet")
    crosses_from: float = metres(19.7, 7.0, 22.0, "he crosses from at least this far out wide")
    cross_ahead: float = metres(1.85, 0.0, 4.0, "he aims a cross this far ahead of his man")
    cross_height: float = metres(1.78, 0.3, 2.3, "the height at which it arrives")
    cross_speed: float = speed(2.27, 0.0, 7.0, "how much harder than a long ball it is hit")

    clears_behind: float = metres(-27.9, -36.0, 10.0, "a player may clear from behind this x")
    clearance: float = metres(40.8, 25.0, 60.0, "how far he aims")
    clearance_margin: float = metres(4.2, 0.0, 14.0, "and how far inside the touchlines")
    behind_within: float = metres(11.9, 0.0, 16.0, "this near our line he may give up a corner")
    behind_pressed: float = metres(3.32, 1.0, 4.0, "if he faces it, and has less space than this")
    behind_wide: float = metres(4.0, 0.0, 12.0, "he aims this much wider than 45 degrees")


@final
@dataclass(frozen=True)
class ShotWeights:
    """`shooting.*`: the shots that he looks at."""

    longest: float = metres(33.0, 20.0, 45.0, "he never shoots from further than this")
    longest_header: float = metres(17.0, 8.0, 22.0, "nor heads for goal from further than this")
    inside_post: float = metres(2.03, 0.2, 2.5, "he aims this far inside a post")
    height: float = metres(0.9, 0.2, 1.9, "and this high")
    power: float = speed(27.0, 20.0, 33.0, "how hard he shoots")
    lob_gap: float = metres(7.0, 4.0, 18.0, "a keeper this far off his line may be lobbed")
    lob_height: float = metres(1.5, 0.3, 2.2, "the height of a lob at the goal line")
