"""The weights of the game plan, and of set pieces."""

from dataclasses import dataclass
from typing import final

from tourney.football.ai.units import goals, metres, number, seconds, speed


@final
@dataclass(frozen=True)
class PlanWeights:
    """`plan.*`: playing the score and the clock. A side that is behind at the end pushes by 1."""

    counts_from: float = seconds(2700.0, 600.0, 5400.0, "the score counts with this much time left")
    when_level: float = number(0.6, -0.3, 0.8, "the push at the end with the scores level")
    when_ahead: float = number(0.2, 0.0, 1.0, "how far a side that leads draws back")
    caution: float = goals(0.015, 0.0, 0.02, "what a push of 1 takes off the cost of a lost ball")

    last_change: float = seconds(480.0, 60.0, 1500.0, "the last change is made with this time left")
    booked: float = number(0.051, 0.0, 0.4, "a yellow card counts as this much stamina spent")
    fresh_legs: float = number(0.164, 0.0, 1.5, "more need for forwards when behind, or else backs")


@final
@dataclass(frozen=True)
class RoutineWeights:
    """`routines.*`: corners, and free kicks into the box."""

    short: float = number(0.15, 0.0, 1.0, "share of corners that are played short")
    short_distance: float = metres(4.3, 3.0, 12.0, "the receiver comes this near, along and across")
    from_keeper: float = metres(8.97, 3.0, 11.0, "a delivery's least distance from the goal line")
    height: float = metres(1.83, 1.0, 2.5, "the height at which it arrives")
    driven: float = speed(24.4, 19.0, 28.0, "how hard it is hit to the near post")
    floated: float = speed(19.14, 18.0, 26.0, "and to the far post")
