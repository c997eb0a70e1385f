"""The weights of play without the ball: the block, marking, pressing and chasing."""

from dataclasses import dataclass
from typing import final

from tourney.football.ai.units import count, metres, number, seconds, speed


@final
@dataclass(frozen=True)
class BlockWeights:
    """`block.*`: the formation in defence. Low is with the ball at our end, and high at theirs."""

    follow_time: float = seconds(1.03, 0.2, 3.0, "it catches up with the ball over this")
    close_time: float = seconds(1.63, 0.1, 3.0, "it closes over this after losing the ball")
    look_ahead: float = seconds(0.86, 0.0, 1.5, "it follows where the ball will be in this time")
    stations_stand: float = seconds(0.45, 0.0, 1.0, "stations move no more often than this")
    alert_behind: float = metres(-15.0, -40.0, 20.0, "unless they have the ball behind this x")

    alarm: float = number(
        0.751, 0.0, 1.5, "the urgency of keeping shape with the ball near our goal"
    )
    alarm_from: float = metres(30.2, 25.0, 60.0, "it starts with the ball this far out")
    alarm_over: float = metres(17.5, 5.0, 25.0, "and is full with it this much nearer")
    outrun: float = number(1.2, 0.3, 2.0, "the urgency of a defender whom the ball is passing")
    safe_lead: float = metres(11.0, 5.0, 25.0, "it starts with the ball this far in front of him")

    line: float = metres(-23.3, -36.0, -8.0, "the back line's x with the ball on halfway")
    line_follows: float = number(0.438, 0.3, 0.85, "share of the ball's x that the line follows")
    push: float = metres(6.7, 0.0, 14.0, "it is this much further up when chasing a goal")
    drop: float = metres(1.84, 0.0, 8.0, "it drops by this when the carrier is free")
    free_carrier: float = metres(11.7, 3.0, 15.0, "he is free with this much space")
    goal_side: float = metres(8.0, 0.0, 15.0, "the line stays this far behind the ball")
    deepest_line: float = metres(-48.0, -51.0, -38.0, "its least x")
    highest_line: float = metres(8.4, -12.0, 10.0, "its greatest x")

    midfield_low: float = metres(10.0, 5.0, 26.0, "midfielders are half this ahead of it, low")
    midfield_high: float = metres(20.0, 20.0, 56.0, "the same, high")
    forwards_low: float = metres(10.0, 10.0, 42.0, "forwards are this far ahead of it, low")
    forwards_high: float = metres(25.0, 20.0, 48.0, "the same, high")
    width_low: float = number(0.42, 0.2, 0.85, "how far the formation spreads, low")
    width_high: float = number(0.917, 0.55, 1.25, "the same, high")
    shift_low: float = number(0.407, 0.05, 0.55, "share of the ball's y that it follows, low")
    shift_high: float = number(0.247, 0.15, 0.8, "the same, high")


@final
@dataclass(frozen=True)
class MarkWeights:
    """`mark.*`: picking up opponents."""

    zone: float = metres(11.0, 4.0, 20.0, "a player picks up an opponent this near to him")
    zone_in_danger: float = metres(9.0, 5.0, 22.0, "the same near our goal")
    sticks: float = number(0.7, 0.0, 1.0, "a zone is centred this far from his station to himself")
    tight_range: float = metres(19.5, 10.0, 30.0, "marking is man to man this near to our goal")
    loose_range: float = metres(41.8, 35.0, 80.0, "it is loosest from this far out")
    loosest: float = number(0.35, 0.0, 1.0, "share of the way to his man that he then goes")
    near_ball: float = number(0.3, 0.0, 1.0, "how tight it is beside the ball, anywhere")
    ball_range: float = metres(30.8, 15.0, 60.0, "the distance from the ball over which that fades")
    anticipation: float = seconds(1.1, 0.0, 1.3, "he marks where his man will be in this time")
    gap: float = metres(1.4, 0.3, 3.5, "how far goal-side of his man he stands")
    ball_side: float = metres(1.95, 0.0, 3.0, "and how far towards the ball, in the back line")
    screen: float = metres(2.88, 0.0, 5.0, "the same for the others")
    urgency: float = number(0.62, 0.1, 1.5, "the urgency of tight marking")
    forwards_urgency: float = number(0.25, 0.0, 1.0, "share of that for the forwards")

    step_out: float = metres(4.8, 0.0, 8.0, "a defender leaves the back line by at most this")
    tight_step_out: float = metres(5.2, 0.0, 14.0, "and by this more where marking is tight")
    line_slack: float = metres(1.57, 0.0, 7.0, "he drops behind the line by at most this")
    runner_speed: float = speed(
        2.75, 1.5, 6.5, "but a man who runs at our goal this fast is tracked"
    )
    left_offside: float = metres(2.27, 0.0, 4.0, "until he is this far offside")
    tracking: float = seconds(0.57, 0.0, 1.2, "a tracker aims this much further ahead of him")
    tracking_share: float = number(0.65, 0.3, 1.0, "and goes at least this share of the way across")
    tracking_urgency: float = number(0.6, 0.3, 2.0, "the urgency of tracking him")


@final
@dataclass(frozen=True)
class PressWeights:
    """`press.*`: closing the carrier down, covering, and tackling."""

    anticipation: float = seconds(
        0.72, 0.0, 1.3, "the presser is picked for the carrier this far on"
    )
    wrong_side: float = seconds(0.75, 0.0, 2.0, "added for a player whom the carrier has passed")
    leaving_his_job: float = seconds(0.4, 0.0, 1.5, "and for one who is wanted urgently elsewhere")
    loyalty: float = number(
        0.812, 0.5, 1.0, "scales the present presser's time, so he keeps the job"
    )
    tight_range: float = metres(23.1, 10.0, 35.0, "he presses flat out this near to our goal")
    loose_range: float = metres(57.9, 40.0, 105.0, "and with the least effort from this far out")
    effort: float = number(0.524, 0.2, 0.9, "that effort, with no aggression")
    eagerness: float = number(0.33, 0.0, 0.6, "added for full aggression, and for chasing a goal")
    gap: float = metres(2.4, 0.5, 4.0, "how far goal-side of the carrier he goes")
    loose_gap: float = metres(1.07, 0.5, 8.0, "the same where he makes the least effort")
    follows: float = number(0.91, 0.3, 1.2, "share of the carrier's velocity that he copies")
    gives_ground: float = number(0.0, 0.0, 1.0, "but he backs off at this share of it, at most")
    grip: float = number(6.7, 0.7, 7.0, "his closing speed for each metre still to go", "per s")
    braking: float = number(3.3, 1.5, 12.0, "how hard he plans to brake as he arrives", "m/s²")

    dawdling: float = seconds(3.38, 1.0, 6.0, "two go for a carrier who has had the ball this long")
    walking: float = speed(0.95, 0.5, 5.0, "if he is slower than this")
    way_round: float = metres(1.04, 0.8, 2.5, "they go round him to the ball at this distance")
    cover_range: float = metres(38.0, 15.0, 80.0, "this near to our goal, a second man covers")
    beaten: float = metres(-0.55, -1.0, 6.0, "as he does anywhere for a presser this far behind")
    cover_wrong_side: float = seconds(2.8, 0.0, 4.0, "wrong_side, in picking the second man")
    cover_gap: float = metres(3.43, 2.0, 12.0, "the second man's greatest gap to the carrier")
    cover_share: float = number(0.21, 0.1, 0.5, "that gap's greatest share of the way to our goal")
    cover_effort: float = number(1.0, 0.4, 1.0, "his share of the presser's effort")

    tackle_range: float = metres(2.99, 1.5, 5.0, "a presser this near to the carrier may tackle")
    tackle_gap: float = metres(0.62, 0.0, 1.3, "he then makes for this far goal-side of the ball")
    from_behind: float = number(0.973, -0.6, 1.0, "the chance that he does from behind; 1 in front")
    keenness: float = number(0.75, 0.0, 2.0, "what the whole range of aggression adds to those")
    foot_in: float = metres(2.68, 0.0, 5.0, "anyone else this near to him may tackle in passing")
    care: float = number(0.53, 0.0, 1.0, "the care that he takes not to foul")
    care_from_behind: float = number(0.0, 0.0, 1.0, "the least that he takes from behind")
    care_upfield: float = number(0.06, 0.0, 1.0, "the same in their third")
    care_in_own_third: float = number(0.65, 0.0, 1.0, "the same in our third")
    care_in_box: float = number(0.9994, 0.0, 1.0, "the same in our box")
    box_margin: float = metres(2.5, 0.0, 4.0, "or this near to it")
    care_when_booked: float = number(1.0, 0.0, 1.0, "the least care of a booked player")


@final
@dataclass(frozen=True)
class ChaseWeights:
    """`chasing.*`: going for a loose ball."""

    loyalty: float = number(0.92, 0.6, 1.0, "scales the present chaser's time, so he keeps the job")
    plainly_offside: float = metres(3.57, 0.0, 4.0, "a player this far offside leaves the ball")
    keeper_margin: float = seconds(0.6, 0.0, 1.5, "the keeper comes if he is first by this")
    keeper_margin_in_box: float = seconds(-0.24, -0.3, 0.6, "the same in his box")

    give_up: float = seconds(0.18, -0.2, 1.2, "this late for the ball, he closes the receiver down")
    close_gap: float = metres(0.0, 0.0, 4.0, "how far goal-side of the receiver he then goes")
    close_effort: float = number(1.18, 0.8, 1.6, "his effort to do so at our goal, 1 at most")
    close_fade: float = metres(300.0, 60.0, 300.0, "that effort falls by 1 over this distance")

    unhurried: float = seconds(0.291, 0.2, 2.0, "first by this much, he lets the ball come to him")
    wait_share: float = number(0.48, 0.1, 0.9, "share of his head start that he may spend waiting")
    longest_head_start: float = seconds(1.92, 0.8, 4.0, "a longer head start counts as this")
    in_his_stride: float = seconds(1.2, 0.0, 1.2, "he takes it near where he will be in this time")
    height_cost: float = number(
        40.0, 0.0, 80.0, "the square of the run to have it at his feet", "m²"
    )
    spare_effort: float = number(1.1, 1.1, 2.5, "he runs this many times as fast as he needs to")
    least_effort: float = number(0.247, 0.15, 0.8, "his least effort in going to the ball")
    first_time_steps: int = count(4, 3, 8, "he picks a first-time kick this soon before", "0.1 s")

    crowd_from: float = metres(26.2, 15.0, 40.0, "with the ball past this x, others join in")
    box_steps: int = count(12, 2, 14, "those in a box attack a ball that is due this soon", "0.1 s")
    driven: float = speed(12.1, 4.0, 18.0, "if it is in the air, or faster than this")
