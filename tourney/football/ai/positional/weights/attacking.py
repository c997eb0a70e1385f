"""The weights of attacking off the ball: the shape, getting open, and runs in behind."""

from dataclasses import dataclass
from typing import final

from tourney.football.ai.units import goals, metres, number, seconds, speed


@final
@dataclass(frozen=True)
class AttackWeights:
    """`attack.*`: the formation in attack. A share is of the way from its back to its front."""

    follow_time: float = seconds(0.75, 0.3, 4.0, "it catches up with the ball over this")
    spread_time: float = seconds(1.24, 0.3, 5.0, "it opens out over this after winning the ball")
    urgency: float = number(0.054, 0.0, 0.6, "the urgency of getting forward")
    line: float = metres(-23.1, -26.0, -6.0, "the centre backs' x with the ball on halfway")
    line_follows: float = number(0.25, 0.25, 0.85, "share of the ball's x that they follow")
    deepest_line: float = metres(-43.2, -50.0, -34.0, "their least x")
    highest_line: float = metres(1.1, -8.0, 18.0, "their greatest x")
    push: float = metres(9.0, 0.0, 12.0, "they are this much further up when chasing a goal")
    reach: float = metres(55.6, 25.0, 60.0, "the front line is at most this far ahead of the ball")
    least_depth: float = metres(31.8, 12.0, 34.0, "their offside line squeezes it no further")

    split: float = number(0.88, 0.7, 2.0, "multiplies the centre backs' width")
    full_backs: float = number(0.8, 0.0, 0.8, "the share that full backs go up")
    overlap: float = number(0.271, -0.1, 0.35, "more on the ball's side, and less on the other")
    wingers: float = number(0.311, -0.1, 0.45, "the share that wide midfielders go up")
    midfield: float = number(0.007, -0.15, 0.35, "the share that central midfielders go up")
    stagger: float = number(0.005, -0.1, 0.25, "less on the ball's side, and more on the other")
    forwards_drop: float = number(0.22, -0.15, 0.4, "the share that forwards come back")
    numbers: float = number(0.19, 0.0, 0.4, "the share that those go up when chasing a goal")
    shift: float = number(0.435, 0.0, 0.45, "share of the ball's y that the formation follows")

    usual_line: float = metres(18.0, 12.0, 28.0, "the x of a usual back line, with the ball at 0")
    usual_follows: float = number(0.45, 0.3, 0.7, "share of the ball's x that such a line follows")
    high_line: float = metres(5.0, 3.0, 16.0, "a line that is this much further up is a high one")
    full_backs_high: float = number(0.33, 0.0, 0.8, "full_backs, against a high line")
    forwards_drop_high: float = number(-0.062, -0.15, 0.4, "forwards_drop, against a high line")

    box_from: float = metres(12.0, 0.0, 32.0, "with the ball past this x, players make for the box")
    box_over: float = metres(11.2, 5.0, 30.0, "and are all the way there with it this much further")
    box_forwards: float = metres(7.38, 3.0, 20.0, "the forwards go this near to the goal line")
    box_midfield: float = metres(5.12, 3.0, 26.0, "and the midfielders this near")
    box_stagger: float = metres(
        4.2, -3.0, 10.0, "those in the middle stop short on the ball's side"
    )
    box_width: float = number(0.804, 0.15, 0.9, "share of his slot's y that he keeps there")
    box_shift: float = number(0.14, -0.1, 0.3, "share of the ball's y that he follows there")
    keeps_width: float = number(
        -0.869, -0.9, 0.9, "a winger stays out unless the ball is this far over"
    )

    onside_margin: float = metres(2.88, 0.0, 5.0, "stations are this far short of the offside line")
    goal_line_margin: float = metres(4.5, 2.0, 12.0, "stations are this far from their goal line")
    touchline_margin: float = metres(3.94, 0.5, 6.0, "stations are this far inside the touchlines")


@final
@dataclass(frozen=True)
class SpotWeights:
    """`spots.*`: getting open. A spot is rated in metres of space."""

    support_range: float = metres(36.9, 15.0, 50.0, "players this near the ball offer a pass")
    roam: float = metres(2.9, 2.0, 14.0, "a spot is this near to his station, along and across")
    defenders_roam: float = number(0.73, 0.2, 1.2, "share of that for the back line")
    urgency: float = number(0.0011, 0.0, 0.6, "the urgency of moving to a spot")
    enough_space: float = metres(6.9, 3.0, 14.0, "more space than this makes a spot no better")
    open_lane: float = metres(1.4, 0.0, 14.0, "what an open lane adds to a spot's rating")
    lane_width: float = metres(2.44, 0.5, 3.0, "a lane is open with no opponent this near to it")
    lane_widens: float = number(0.068, 0.05, 0.4, "and this much more for each metre along it")
    personal_space: float = metres(8.5, 4.0, 16.0, "a team-mate nearer than this crowds a spot")
    crowding_cost: float = number(0.85, 0.0, 2.0, "what each metre of crowding takes off")
    goalwards: float = number(0.191, 0.0, 0.8, "what each metre from their goal takes off")
    ballwards: float = number(0.38, -0.1, 0.5, "what each metre from the ball takes off")
    straying_cost: float = number(0.025, 0.0, 0.5, "what each metre from his station takes off")
    running_cost: float = number(0.3, 0.0, 0.6, "what each metre that he must run takes off")
    keep_bonus: float = metres(0.98, 0.0, 3.0, "added to the rating of the spot he already has")


@final
@dataclass(frozen=True)
class RunWeights:
    """`forward_runs.*`: running in behind the defence."""

    without_room: float = number(0.164, 0.0, 1.0, "share of run_rate that needs no high line")
    ball_range: float = metres(44.0, 20.0, 60.0, "runs are made with the ball this near the line")
    carrier_facing: float = number(
        -0.28, -1.0, 0.7, "the carrier's least face_x for a run to start"
    )
    carrier_space: float = metres(0.53, 0.0, 7.0, "and the least space that he must have")
    run_up: float = metres(4.6, 3.0, 20.0, "a runner starts this near to the line")
    run_up_high: float = metres(14.0, 3.0, 24.0, "the same against a high line")
    from_midfield: float = number(2.48, 0.2, 5.0, "a midfielder's keenness, where a forward's is 1")
    enough_gap: float = metres(4.9, 3.0, 14.0, "a wider gap in their line is no better to run at")
    keep_width: float = number(1.043, 0.3, 1.1, "share of his y that a runner keeps")
    scatter: float = metres(4.2, 0.0, 14.0, "he looks for a gap this far to either side")
    depth: float = metres(22.5, 6.0, 28.0, "how far beyond the offside line he aims")
    goal_line_margin: float = metres(4.16, 2.0, 14.0, "he stops this far from their goal line")
    duration: float = seconds(3.1, 1.2, 4.5, "how long a run lasts")
    gives_up: float = metres(0.39, 0.0, 3.0, "he turns back once he is this far offside")


@final
@dataclass(frozen=True)
class HighLineWeights:
    """`high_line.*`: what changes against a side that makes a habit of defending far up."""

    memory: float = seconds(120.0, 10.0, 300.0, "their habit is a mean over this much build-up")
    usual: float = metres(20.5, 15.0, 26.0, "their last man's least usual x, with the ball at 0")
    further: float = metres(2.5, 1.0, 10.0, "the habit is plain once he is this much further up")
    drop: float = metres(2.0, 0.0, 12.0, "our centre backs stand this much deeper")
    reach: float = metres(52.0, 25.0, 60.0, "takes the place of attack.reach")
    through_lead: float = seconds(1.8, 0.8, 3.0, "takes the place of passing.through_lead")
    loft_lead: float = seconds(2.25, 1.4, 3.6, "takes the place of passing.loft_lead")
    runner_speed: float = speed(3.0, 2.5, 6.0, "takes the place of passing.runner_speed")
    caution: float = goals(0.009, -0.03, 0.05, "added to the cost of losing the ball")
    directness: float = number(-5e-05, -3e-4, 6e-4, "added for going forward", "goals/m")
