"""Football as the runner sees it."""

from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager

from tourney.football import files, moments, position_files
from tourney.football.ai.versions import VERSIONS
from tourney.football.columns import COUNTS, EVENT_COLUMNS, PLAYER_COLUMNS, SIDE_COLUMNS
from tourney.football.evaluation.luck import METHOD, luck_so_far
from tourney.football.evaluation.weights import fitted
from tourney.football.events import Commentator
from tourney.football.guard import Guard
from tourney.football.laws import flow
from tourney.football.laws.match_state import MatchState, Observer
from tourney.football.laws.team import Team
from tourney.football.match import Match, begin, measure_luck, offering_trials
from tourney.football.passages import passages
from tourney.football.protocol import PACKED, Remote, Server
from tourney.football.recorder import Recorder
from tourney.football.state.coach import Coach
from tourney.football.state.sheet import ROLES
from tourney.football.tracking import TRACKING_COLUMNS, tracking
from tourney.game import Cell, Column, Detail, Game, Json, MatchSetup, Result, keeping_play_so_far
from tourney.position_files import Entry


def play(
    setup: MatchSetup, home: Coach, away: Coach, observer: Observer | None = None
) -> MatchState:
    """Play a match under the eye of `observer`, and return the engine's state at the end."""
    state = begin(setup, observer)
    if setup.luck:
        measure_luck(state, setup.seed)
    with offering_trials(state), keeping_play_so_far(setup, lambda: _so_far(state, observer)):
        flow.play(state, home, away)
    if isinstance(observer, Commentator):
        observer.plays.follow(state)
    return state


class Football:
    """The `tourney.game.Game` of football."""

    name = "football"
    coach = Coach
    versions: Mapping[str, type[Coach]] = VERSIONS
    default_ruleset = "ifab"
    default_teams = ("harbour-athletic", "northgate-rovers")
    side_columns: Mapping[str, Column] = SIDE_COLUMNS
    player_columns: Mapping[str, Column] = PLAYER_COLUMNS
    event_columns: Mapping[str, Column] = EVENT_COLUMNS
    tracking_columns: Mapping[str, Column] = TRACKING_COLUMNS
    luck_variance_ratio = 4.2  # between close variants of v1.0: see docs/luck.md
    forms: tuple[str, ...] = (PACKED,)
    served_forms = forms

    read_team = staticmethod(files.read_team)
    read_ruleset = staticmethod(files.read_ruleset)
    team = staticmethod(files.team)
    ruleset = staticmethod(files.ruleset)
    read_positions = staticmethod(position_files.read_positions)
    position = staticmethod(position_files.position)
    tracking = staticmethod(tracking)
    passages = staticmethod(passages)
    moment = staticmethod(moments.moment)

    @property
    def value_id(self) -> str:
        return f"{METHOD}-{fitted().digest}"

    def start(self, setup: MatchSetup) -> Match:
        return Match(begin(setup), setup.seed)

    def check_position(self, keys: Json, name: str, where: str) -> Json:
        return position_files.check(Entry(keys, name, where))

    def guard(self, coach: Coach, watch: AbstractContextManager[None]) -> Coach:
        return Guard(coach, watch)

    def remote(self, ask: Callable[[Json], Json], forms: Collection[str] = ()) -> Coach:
        return Remote(ask, forms)

    def serve(self, coach: Coach) -> Callable[[Json], Json]:
        return Server(coach)

    def play(self, match: MatchSetup, home: Coach, away: Coach) -> Result:
        recorder = Recorder() if match.detail == Detail.REPLAY else None
        commentator = Commentator() if match.detail == Detail.EVENTS else recorder
        return _result(play(match, home, away, commentator), commentator)


def _so_far(state: MatchState, observer: Observer | None) -> Result:
    """A match that a fault has ended, with a last frame for that moment. It may be the only one."""
    if observer is not None:
        observer.cut(state)
    return _result(state, observer)


def _result(state: MatchState, observer: Observer | None) -> Result:
    return Result(
        sides=(_side_row(state.home, state.away), _side_row(state.away, state.home)),
        players=_player_rows(state.home) + _player_rows(state.away),
        course=state.course,
        luck=luck_so_far(state),
        events=observer.events if isinstance(observer, Commentator) else None,
        replay=observer.replay(state) if isinstance(observer, Recorder) else None,
    )


def _side_row(team: Team, other: Team) -> dict[str, Cell]:
    steps = team.possession + other.possession
    return {
        "score": team.goals,
        "tiebreak": team.shoot_out_goals,
        **{name: sum(getattr(body.stats, name) for body in team.appeared) for name in COUNTS},
        "possession": float(team.possession) / float(steps) if steps else 0.5,
        "substitutions": len(team.appeared) - len(team.sheet.starters),
    }


def _player_rows(team: Team) -> list[tuple[Cell, ...]]:
    return [
        (
            team.side,
            body.profile.number,
            body.profile.name,
            ROLES[body.profile.role],
            *(getattr(body.stats, name) for name in PLAYER_COLUMNS),
        )
        for body in team.appeared
    ]


GAME: Game[Coach] = Football()
