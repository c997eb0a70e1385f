"""The weights that v2.0 adds to those of v1.0."""

from dataclasses import dataclass
from typing import final

from tourney.parameters import parameter

_SHARE = (0.0, 1.0)


@final
@dataclass(frozen=True)
class LookaheadWeights:
    """How far the learned value is trusted over v1.0's opinion, and how widely it is asked."""

    trust_ball: float = parameter(
        0.6, "of the learned value in judging a play with the ball", within=_SHARE, unit="share"
    )
    trust_moves: float = parameter(
        0.4, "of the learned value in judging a square", within=_SHARE, unit="share"
    )
    trust_defence: float = parameter(
        0.7,
        "of the learned value in judging a square, if the opponents have the ball",
        within=_SHARE,
        unit="share",
    )
    trust_blocks: float = parameter(
        0.5, "of the learned value in judging a knock-down", within=_SHARE, unit="share"
    )
    trust_sack: float = parameter(
        0.5, "of the learned value in judging a sack", within=_SHARE, unit="share"
    )
    trust_pushes: float = parameter(
        0.5, "of the learned value in judging a push or a follow-up", within=_SHARE, unit="share"
    )
    trust_attacks: float = parameter(
        0.4,
        "of the learned value in judging where a blitz, an assist or a foul leaves a player",
        within=_SHARE,
        unit="share",
    )
    trust_falls: float = parameter(
        0.5, "of the learned value in judging a blocker's own fall", within=_SHARE, unit="share"
    )
    trust_breach: float = parameter(
        0.6, "of a new plan for the ball in judging a knock-down", within=_SHARE, unit="share"
    )
    trust_bounces: float = parameter(
        0.7,
        "of the learned value in judging where to sack the carrier",
        within=_SHARE,
        unit="share",
    )
    trust_slips: float = parameter(
        0.5, "of the learned value in judging a fall in a plain move", within=_SHARE, unit="share"
    )
    trust_reply: float = parameter(
        0.7, "of the opponents' best reply in judging a square", within=(0.0, 1.4), unit="share"
    )
    trust_reply_to_ball: float = parameter(
        0.7, "of their best reply in judging a play with the ball", within=(0.0, 1.4), unit="share"
    )
    trust_reply_to_blocks: float = parameter(
        0.5, "of their best reply in judging a knock-down", within=(0.0, 1.4), unit="share"
    )
    scale: float = parameter(1.0, "on the learned value's points", within=(0.6, 1.4), unit="factor")
    by_stakes: float = parameter(
        0.2,
        "of what a touchdown means for the result that those points follow",
        within=(-0.3, 0.7),
        unit="share",
    )
    pushed_from_breach: float = parameter(
        0.3, "of that new plan's gain that a push is credited with", within=_SHARE, unit="share"
    )
    breach_within: int = parameter(
        5, "of the ball, a knock-down may change the plan for it", within=(2, 8), unit="squares"
    )
    trust_turnover: float = parameter(
        0.5, "of the plan in judging what a turnover costs", within=_SHARE, unit="share"
    )
    trust_dice: float = parameter(
        0.5,
        "of what a block is to do for the plan, in picking and re-rolling its dice",
        within=(0.0, 1.5),
        unit="share",
    )
    unplayed: float = parameter(
        1.0, "on the gains of the plays that a turnover costs", within=(0.3, 2.0), unit="factor"
    )
    returns: float = parameter(
        0.7, "that a blitzer in reach of his square gets on to it", within=_SHARE, unit="chance"
    )
    next_blocks: float = parameter(
        0.5, "of the later blocks that a push is credited with", within=(0.0, 1.5), unit="share"
    )
    freed_assists: float = parameter(
        0.7,
        "of better dice in later blocks that a knock-down is credited with",
        within=(0.0, 1.5),
        unit="share",
    )
    urgency: float = parameter(
        0.6,
        "of the moves that wait for the play with the ball, that count in putting it first",
        within=(0.0, 1.5),
        unit="share",
    )
    reroll_in_hand: float = parameter(
        0.6,
        "of what a team re-roll would save that a risky move or block is credited with",
        within=(0.0, 1.2),
        unit="share",
    )
    falls_within: int = parameter(
        3, "of the ball, the learned value judges a blocker's fall", within=(1, 8), unit="squares"
    )
    surf_ahead: float = parameter(
        0.6, "of a surf that the push before it is credited with", within=(0.0, 1.2), unit="share"
    )
    opens_cage: float = parameter(
        0.7,
        "of a likelier sack that a knock-down is credited with",
        within=(0.0, 1.5),
        unit="share",
    )
    clears_ball: float = parameter(
        0.6, "of `blocks.ball_marker` that is for this turn's pick-up", within=_SHARE, unit="share"
    )
    least_opening: float = parameter(
        0.05, "of scoring for which a block is planned", within=(0.01, 0.2), unit="chance"
    )
    sack: float = parameter(
        1.2, "on a sack, for the moves that can follow it", within=(0.7, 2.0), unit="factor"
    )
    dropped: float = parameter(
        4.0,
        "for the blocks and the injury that a dropped ball costs",
        within=(0.0, 15.0),
        unit="points",
    )
    eagerness: float = parameter(
        0.0, "added to a try for a touchdown", within=(-10.0, 10.0), unit="points"
    )
    slip: float = parameter(
        3.0, "for the turnover of a plain move that fails", within=(0.0, 8.0), unit="points"
    )
    per_marked: float = parameter(
        0.4, "more for each marked team-mate who has yet to act", within=(0.0, 1.6), unit="points"
    )
    per_waiting: float = parameter(
        1.2,
        "for each team-mate who has yet to act, in a risk after a blitz",
        within=(0.0, 4.0),
        unit="points",
    )
    second_dice: float = parameter(
        0.7,
        "of the change of dice in Frenzy's second block that counts",
        within=(0.0, 1.4),
        unit="share",
    )
    least_risk: float = parameter(
        0.06, "of dropping the ball, from which others cover it", within=(0.0, 0.3), unit="chance"
    )
    least_stake: float = parameter(
        0.1,
        "of a win that a touchdown must mean, or it plays as if the score were closer",
        within=(0.02, 0.2),
        unit="share",
    )
    slack: float = parameter(
        10.0,
        "by which a play with the ball may fall short for v1.0, and still be tried",
        within=(0.0, 25.0),
        unit="points",
    )
    breaches: float = parameter(
        0.5,
        "for whose fall the ball is planned again, for each unit of effort",
        within=(0.0, 2.0),
        unit="players",
    )
    blitzers: int = parameter(
        2,
        "whose blitzes the learned value judges, and one more for each unit of effort",
        within=(0, 4),
        unit="players",
    )
    finalists: float = parameter(
        1.0,
        "of a player that are judged by the opponents' reply, for each unit of effort",
        within=(0.0, 3.0),
        unit="squares",
    )
    close_squares: float = parameter(
        2.5,
        "by which a square may fall short, and still be judged by the reply",
        within=(0.0, 12.0),
        unit="points",
    )
    close_plans: float = parameter(
        1.5,
        "by which a play with the ball may do so, for each unit of effort",
        within=(0.0, 8.0),
        unit="points",
    )
    close_victims: float = parameter(
        0.4,
        "whose fall is judged by the opponents' reply, for each unit of effort",
        within=(0.0, 2.0),
        unit="players",
    )
    ball_squares: int = parameter(
        3, "tried for the ball, for each unit of effort", within=(0, 6), unit="squares"
    )
    follow_squares: float = parameter(
        0.4,
        "more for each player in comparing plays with the ball, for each unit of effort",
        within=(0.0, 1.0),
        unit="squares",
    )
    climbs: float = parameter(
        0.5,
        "that the squares around a player's best are tried again, for each unit of effort",
        within=(0.0, 1.5),
        unit="times",
    )
    first_squares: int = parameter(
        1,
        "tried for each player in a new plan, for each unit of effort",
        within=(1, 4),
        unit="squares",
    )
    last_squares: int = parameter(
        2,
        "tried for a player before he moves, for each unit of effort",
        within=(1, 6),
        unit="squares",
    )
