"""Everything that a coach may know."""

from typing import Final, final

from mypy_extensions import i64

from tourney.football.state.ball import Ball
from tourney.football.state.forecast import Forecast
from tourney.football.state.player import Player
from tourney.football.state.sheet import Profile, Rules

OPEN_PLAY: Final = 0
KICK_OFF: Final = 1
THROW_IN: Final = 2
GOAL_KICK: Final = 3
CORNER: Final = 4
FREE_KICK: Final = 5
INDIRECT_FREE_KICK: Final = 6
PENALTY: Final = 7
RESTARTS: Final = (
    "open_play",
    "kick_off",
    "throw_in",
    "goal_kick",
    "corner",
    "free_kick",
    "indirect_free_kick",
    "penalty",
)

SHOOT_OUT: Final = 5  # the period after two halves and two of extra time


def free_of_offside(restart: i64) -> bool:
    """Whether nobody is offside who gets the ball straight from such a restart."""
    return restart == THROW_IN or restart == GOAL_KICK or restart == CORNER


@final
class View:
    """The match as one side sees it: attacking towards +x, whichever end it is really at.

    It is a picture, with no dice in it and no way back to the match. The engine redraws the same
    objects before each decision, so `copy` whatever is to be kept.

    A restart takes two decisions. In the first, `setting_up` is true and the ball lies on its
    spot: each player is then put where he was told to run, as far as the laws and the length of the
    stoppage allow. In the second the taker is the `carrier`, and kicks.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # Those on the pitch, in order of `index`, so the keeper is first. After a sending-off a
        # list is shorter, and `index` is no longer the place in it.
        self.us: list[Player] = []
        self.them: list[Player] = []
        self.bench: tuple[Profile, ...] = ()  # ours who may still come on
        self.substitutions: i64 = 0  # that we have left
        self.ball = Ball()
        self.carrier: Player | None = None  # of either side; None while the ball is loose
        self.in_hands = False  # the carrier is a keeper holding the ball: he cannot be tackled
        self.last_touch: Player | None = None
        self.since_touch = 0.0  # s since the carrier got the ball, or since it was last played
        self.our_ball = False  # the restart is ours, or we were the last to have the ball
        self.restart: i64 = OPEN_PLAY
        self.setting_up = False
        self.period: i64 = 1
        self.clock = 0.0  # s, as on the scoreboard: the second half starts at 2700
        self.time_left = 0.0  # s to the end of the match or of extra time, without added time
        self.our_goals: i64 = 0
        self.their_goals: i64 = 0
        self._forecast: Forecast | None = None
        self._forecast_is_fresh = False

    def forecast(self) -> Forecast:
        """The ball's path if nobody touches it, worked out at most once per decision."""
        forecast = self._forecast
        if forecast is None:
            forecast = self._forecast = Forecast()
        if not self._forecast_is_fresh:
            forecast.follow(self.ball)
            self._forecast_is_fresh = True
        return forecast

    def ball_moved(self) -> None:
        """Drop the forecast. Whoever changes `ball` calls this."""
        self._forecast_is_fresh = False

    def copy(self) -> "View":
        """An independent copy."""
        twin = View(self.rules)
        twin.us = [player.copy() for player in self.us]
        twin.them = [player.copy() for player in self.them]
        twin.bench = self.bench
        twin.substitutions = self.substitutions
        twin.ball.take(self.ball)
        twin.carrier = twin._counterpart(self.carrier)
        twin.in_hands = self.in_hands
        twin.last_touch = twin._counterpart(self.last_touch)
        twin.since_touch = self.since_touch
        twin.our_ball = self.our_ball
        twin.restart = self.restart
        twin.setting_up = self.setting_up
        twin.period = self.period
        twin.clock = self.clock
        twin.time_left = self.time_left
        twin.our_goals = self.our_goals
        twin.their_goals = self.their_goals
        return twin

    def player(self, ours: bool, index: i64) -> Player | None:
        """The player in a slot, or None if it is empty."""
        for player in self.us if ours else self.them:
            if player.index == index:
                return player
        return None

    def offside_line(self) -> float:
        """The greatest x at which one of ours is onside: huge where the law does not apply."""
        if not self.rules.offside or free_of_offside(self.restart):
            return 1e9
        last = second_last = -1e9
        for opponent in self.them:
            if opponent.x > last:
                second_last = last
                last = opponent.x
            elif opponent.x > second_last:
                second_last = opponent.x
        return max(max(second_last, self.ball.x), 0.0)

    def _counterpart(self, player: Player | None) -> Player | None:
        return None if player is None else self.player(player.ours, player.index)
