"""The one interface that a game offers the runner."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, cast

from tourney.chance import Random
from tourney.errors import InputError, unknown
from tourney.parameters import Parameters

GAMES = ("bloodbowl", "football")
# Games that another project's engine referees, each with the game of ours that it builds on
GUESTS = {"botbowl": "bloodbowl"}
SIDES = ("home", "away")

Json = dict[str, Any]
Cell = bool | int | float | str | None


class Column(NamedTuple):
    """A stored column: its type, and the sentence that documents it."""

    kind: type[bool] | type[int] | type[float] | type[str]
    about: str
    unit: str = ""  # for reports, where the name does not imply it


class Detail(IntEnum):
    """How much of a match is kept. It never changes the play."""

    RESULT = 0
    EVENTS = 1
    REPLAY = 2


class Event(NamedTuple):
    """One line of the play-by-play, and one row of `events.parquet`."""

    period: int  # the half, from 1; overtime follows
    time: float  # the game's own measure: a turn number, or seconds on the clock
    clock: str  # that moment as a spectator reads it
    kind: str
    side: int | None
    player: int | None  # shirt number
    x: float | None
    y: float | None
    text: str
    headline: bool = False  # a goal, touchdown, turnover, card...: listed for jumping to
    frame: int = 0  # the frame of the replay that shows it, even if only the events are kept
    # Recordings store these fields in order, so a new one goes last and has a default.
    other_side: int | None = None  # this and the next: a receiver, a victim, an interceptor...
    other_player: int | None = None
    end_x: float | None = None  # where a pass, a shot or a run ends
    end_y: float | None = None
    outcome: str | None = None
    note: str | None = None  # the reason that the coach gave
    home_value: float | None = None  # the home side's expected points
    details: dict[str, Cell] | None = None  # of `Game.event_columns`; one left out is null
    # The rest are on the event that begins a play. See `tourney.plays`.
    play: str | None = None
    phase: str | None = None
    play_side: int | None = None
    home_play_gain: float | None = None  # this and the next need `MatchSetup.luck`
    home_play_luck: float | None = None


@dataclass(frozen=True)
class MatchSetup:
    """Everything but the coaches that decides a match. The game's dice come from `seed`."""

    seed: int
    ruleset: Any  # from `Game.ruleset`
    home: Any  # from `Game.team`; playing never changes it
    away: Any
    detail: Detail = Detail.RESULT
    position: Any = None  # from `Game.position`: play starts there, with its players
    luck: bool = False  # whether to measure `Result.luck`, which never changes the play


@dataclass(frozen=True)
class Result:
    """What a match leaves behind."""

    sides: tuple[dict[str, Cell], dict[str, Cell]]  # `score`, `tiebreak` and `Game.side_columns`
    players: list[tuple[Cell, ...]]  # side (0 or 1), number, name, position, `Game.player_columns`
    course: int  # a hash of the play, below 2**63: equal only if the matches went the same way
    events: list[Event] | None = None  # from `Detail.EVENTS` up
    replay: Json | None = None  # with `Detail.REPLAY`: what the game's page draws
    luck: float | None = None  # the points (a win is 1) that chance gave the home side


@contextmanager
def keeping_play_so_far(setup: MatchSetup, result: Callable[[], Result]) -> Iterator[None]:
    """Around the playing of a match: an error that ends it takes `result()` with it."""
    try:
        yield
    except Exception as error:
        if setup.detail > Detail.RESULT:
            with suppress(Exception):  # a fault of the engine may have left it in any state
                vars(error)["play_so_far"] = result()
        raise


def play_so_far(error: BaseException) -> Result | None:
    """The match up to the error that ended it, if its events were being kept."""
    result: Result | None = getattr(error, "play_so_far", None)
    return result or (play_so_far(error.__cause__) if error.__cause__ else None)


class Moment(NamedTuple):
    """One frame of a replay."""

    text: str  # the board or pitch, for a terminal
    position: Json  # the contents of a position file that starts there


class Passage(NamedTuple):
    """Some play, for a terminal."""

    board: str  # or pitch, as the passage starts
    events: Sequence[Event]


class AnyCoach(Protocol):
    """What the runner knows of a coach: how to make a fresh one for a match."""

    defaults: ClassVar[Parameters]

    def __init__(self, params: Parameters, rng: Random) -> None: ...


C = TypeVar("C")


class Game(Protocol, Generic[C]):
    """A game whose coaches are of type `C`. `tourney.<name>.game.GAME` is the one instance.

    A side's `tiebreak` is its result in a shoot-out or the like, and 0 where there was none: the
    winner has the greater (`score`, `tiebreak`).
    """

    name: str
    coach: type[C]
    versions: Mapping[str, type[C]]  # the built-in AIs, weakest first; each has an `about` line
    default_ruleset: str
    default_teams: tuple[str, str]
    forms: tuple[str, ...]  # the leaner forms of its questions that a program may ask for
    served_forms: tuple[str, ...]  # those that `serve` asks for, for a bot that may search
    side_columns: Mapping[str, Column]
    player_columns: Mapping[str, Column]
    event_columns: Mapping[str, Column]
    tracking_columns: Mapping[str, Column]
    luck_variance_ratio: float  # as measured: the variance of pair scores over that without luck

    @property
    def value_id(self) -> str:
        """Names the weights and the method that measure luck. It is empty if there are none."""

    def read_team(self, path: Path) -> Json:
        """Check a team file and return it as self-contained data with a `name`, to be stored."""

    def read_ruleset(self, path: Path) -> Json:
        """The same for a rule-set file, with whatever it extends filled in."""

    def team(self, data: Json) -> Any:
        """The engine's form of what `read_team` returned."""

    def ruleset(self, data: Json) -> Any:
        """The engine's form of what `read_ruleset` returned."""

    def play(self, match: MatchSetup, home: C, away: C) -> Result:
        """Play a match. An answer against the rules raises `IllegalAnswer`."""

    def tracking(self, replay: Json) -> dict[str, list[Cell]]:
        """`tracking_columns`, with a row for each player and the ball in each frame of a replay."""

    def passages(self, replay: Json, events: Sequence[Event], when: str) -> list[Passage]:
        """The turn or stretch of a replay that a user's `when` names; none if nothing happened."""

    def guard(self, coach: C, watch: AbstractContextManager[None]) -> C:
        """Wrap a user's coach: it sees only copies, and all its code runs inside `with watch:`.

        Its answers are converted to the engine's types, or refused with `IllegalAnswer`.
        """

    def remote(self, ask: Callable[[Json], Json], forms: Collection[str] = ()) -> C:
        """A coach that puts each question to `ask` as JSON in `forms`, and checks the answer."""

    def serve(self, coach: C) -> Callable[[Json], Json]:
        """The other end of `remote`, for one match: `remote(serve(coach))` plays like `coach`."""


class WithPositions(Protocol):
    """A game whose matches can be stepped, and started anywhere."""

    def start(self, setup: MatchSetup) -> Any:
        """The game's public `Match`, ready for its first step."""

    def read_positions(self, path: Path) -> list[Json]:
        """Check a position file. Each position is self-contained, with `name` and `team_names`."""

    def check_position(self, keys: Json, name: str, where: str) -> Json:
        """The same for one position's keys. An error about them starts with `where`."""

    def position(self, data: Json) -> Any:
        """The engine's form of one of those that `read_positions` returned."""

    def moment(self, setup: MatchSetup, replay: Json, frame: int) -> Moment:
        """A frame of the `Result.replay` of a match. One out of range raises `InputError`."""


class Guest(Protocol):
    """What a game in `GUESTS` adds. Only playing it needs the other project to be installed."""

    def signature(self) -> str:
        """Identifies the installed engine. If there is none, `InputError` says how to get it."""

    def bot_class(self) -> type[Any]:
        """The class that the other project's bots extend."""

    def coach_for(self, bot: type[Any]) -> type[AnyCoach]:
        """A subclass of `bot_class` as a coach class of this game."""


def as_guest(name: str) -> Guest | None:
    """The game called `name`, if another project's engine referees it."""
    game = load_game(name)
    return cast(Guest, game) if game.name in GUESTS else None


def with_positions(name: str) -> WithPositions:
    """The game called `name`, if its matches can start from positions."""
    if not hasattr(game := load_game(name), "read_positions"):
        raise InputError(
            f"a match of {game.name} cannot start from a position or be stepped, "
            "since its engine is not tourney's."
        )
    return cast(WithPositions, game)


@cache
def load_game(name: str) -> Game[Any]:
    """The game called `name`, in any letter case."""
    key = "".join(filter(str.isalnum, name.casefold()))
    if key not in (names := (*GAMES, *GUESTS)):
        raise unknown("game", name, names)
    game: Game[Any] = import_module(f"tourney.{key}.game").GAME
    return game


def game_folder(name: str) -> Path:
    """The package of the game called `name`."""
    return Path(__file__).parent / name


def game_folders(name: str) -> list[Path]:
    """That package, and for a guest also the package of the game that it builds on."""
    return [game_folder(each) for each in (name, GUESTS.get(name)) if each]
