"""What is counted of one player's match."""

from typing import final

from mypy_extensions import i64


@final
class Tally:
    """`tourney.football.columns` says what each count means."""

    def __init__(self) -> None:
        self.minutes = 0.0
        self.distance = 0.0
        self.goals: i64 = 0
        self.own_goals: i64 = 0
        self.assists: i64 = 0
        self.shots: i64 = 0
        self.shots_on_target: i64 = 0
        self.passes: i64 = 0
        self.passes_completed: i64 = 0
        self.crosses: i64 = 0
        self.tackles: i64 = 0
        self.saves: i64 = 0
        self.fouls: i64 = 0
        self.yellow_cards: i64 = 0
        self.red_cards: i64 = 0
        self.offsides: i64 = 0
        self.corners: i64 = 0
        self.throw_ins: i64 = 0
        self.goal_kicks: i64 = 0
        self.free_kicks: i64 = 0
        self.penalties: i64 = 0
