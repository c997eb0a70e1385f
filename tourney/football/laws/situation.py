"""Everything about a match in progress."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tourney.chance import Random
from tourney.football.laws.team import Team
from tourney.football.physics.body import Body
from tourney.football.physics.touch import Contact
from tourney.football.state.ball import Ball
from tourney.football.state.sheet import Rules
from tourney.football.state.view import OPEN_PLAY

_COURSE_MODULUS: Final = 8796093022151  # a prime below 2**43, so that no product overflows


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Watches a match and changes nothing."""

    def step(self, match: "Situation") -> None:
        """A step of live play has ended."""

    def cut(self, match: "Situation") -> None:
        """Dead time has been skipped, and the players stand ready for a restart."""

    def decision(self, match: "Situation", team: Team) -> None:
        """A coach has given his orders."""

    def event(self, match: "Situation", kind: str, body: Body | None, other: Body | None) -> None:
        """Something has happened. `tourney.football.recorder` lists the kinds."""


@final
class Situation:
    """The state that the laws read and change."""

    def __init__(self, rules: Rules, home: Team, away: Team, rng: Random) -> None:
        self.rules = rules
        self.home = home
        self.away = away
        self.rng = rng
        self.observer: Observer | None = None
        self.course: i64 = 0
        self.bodies: list[Body] = []  # all on the pitch

        self.ball = Ball()
        self.before = Ball()  # at the start of this step
        self.contact = Contact()
        self.carrier: Body | None = None
        self.in_hands = False
        self.last_touch: Body | None = None
        self.since_touch = 0.0
        self.owner = home  # the last side to have had the ball

        # What the last kick left pending.
        self.passer: Body | None = None  # of an open-play pass that nobody has touched
        self.provider: Body | None = None  # of the last pass in this move
        self.shooter: Body | None = None  # of a shot that nobody has saved or gathered
        self.straight_from: i64 = OPEN_PLAY  # the restart, until a second player touches the ball
        self.back_pass = False  # the kicker's own keeper may not use his hands

        self.restart: i64 = OPEN_PLAY  # awarded to `owner` and not yet taken
        self.fouler: Body | None = None  # while the referee plays advantage
        self.foul_x = 0.0
        self.foul_y = 0.0
        self.advantage_ends = 0.0
        self.cards_due: list[tuple[Body, bool]] = []  # at the next stoppage; True for a red
        self.abandoned = False

        self.period: i64 = 1
        self.clock = 0.0
        self.full_time = 0.0  # on the clock, without added time
        self.played = 0.0  # s in the periods that are over, less the start of this one's clock
        self.time_lost = 0.0  # in this period, to be added on
        self.wait: i64 = 0  # steps until the coaches are asked again
        self.last_asked = 0.0
        self.line_up()

    def team_of(self, body: Body) -> Team:
        """His side."""
        return self.home if body.side == 0 else self.away

    def against(self, side: i64) -> Team:
        """The other side."""
        return self.away if side == 0 else self.home

    def line_up(self) -> None:
        """Bring the lists of players up to date, after someone has come on or gone off."""
        self.bodies = self.home.bodies + self.away.bodies
        for team in [self.home, self.away]:
            team.view.us = [body.as_ours for body in team.bodies]
            team.view.them = [body.as_theirs for body in self.against(team.side).bodies]
            team.view.bench = team.bench
            team.view.substitutions = team.substitutions

    def award(self, restart: i64, team: Team, x: float, y: float) -> None:
        """Stop play, and give `team` a restart from a spot."""
        self.restart = restart
        self.owner = team
        self.ball.place(x, y)
        self.carrier = self.passer = self.provider = self.shooter = None
        self.in_hands = self.back_pass = False
        self.straight_from = OPEN_PLAY

    def sign_off(self, body: Body) -> None:
        """Close the tally of a player whose match is over."""
        body.tally.minutes = (self.played + self.clock - body.came_on) / 60.0
        body.tally.distance = float(round(body.distance))
        self.mark_course(body.distance)

    def mark_course(self, value: float) -> None:
        """Stir a measurement into the hash of the play."""
        self.course = (self.course * 500009 + i64(abs(value) * 4096.0)) % _COURSE_MODULUS

    def report(self, kind: str, body: Body | None = None, other: Body | None = None) -> None:
        """Tell the observer, if there is one."""
        if self.observer is not None:
            self.observer.event(self, kind, body, other)
