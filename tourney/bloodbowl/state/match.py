"""The state of a match: all that a coach may know. It holds no dice and no coaches."""

from enum import Enum
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.drawing import KEY, pitch_rows, player_mark
from tourney.bloodbowl.state.grids import copy_of_ints
from tourney.bloodbowl.state.pitch import AWAY, HOME, NOWHERE, SIZE, STEPS, on_pitch
from tourney.bloodbowl.state.player import Player, Status, attributes
from tourney.bloodbowl.state.questions import Action
from tourney.bloodbowl.state.sheets import Options, PlayerSheet, TeamSheet
from tourney.bloodbowl.state.team import Team

NO_SIDE: Final = -1
OVERTIME: Final = 3  # the value of `State.half`

_CROWD: Final = vec[i64]([0 if on_pitch(square) else 1 for square in range(SIZE)])
_NO_ZONES: Final = vec[i64]([0] * SIZE)
_COURSE_FACTOR: Final = 1_000_003
_COURSE_MODULUS: Final = 8_796_093_022_151  # a prime below 2**43, so no product overflows


class Weather(Enum):
    SWELTERING_HEAT = "sweltering_heat"
    VERY_SUNNY = "very_sunny"
    NICE = "nice"
    POURING_RAIN = "pouring_rain"
    BLIZZARD = "blizzard"


class Phase(Enum):
    """The step of the match that is being played, or between two steps the one that comes next."""

    OPENING = "opening"  # the weather and the fans
    TOSS = "toss"
    HALF_TIME = "half_time"
    OVERTIME_TOSS = "overtime_toss"
    RECOVERY = "recovery"  # the pitch is cleared, and the knocked out may come round
    KICKERS_SET_UP = "kickers_set_up"
    RECEIVERS_SET_UP = "receivers_set_up"
    KICK_OFF = "kick_off"  # the kick and the kick-off table
    LANDING = "landing"  # the kick comes down
    START_OF_TURN = "start_of_turn"
    ACTION = "action"  # the active side is asked for one action, and it is played
    END_OF_TURN = "end_of_turn"
    FULL_TIME = "full_time"  # with the shoot-out, if there is one
    OVER = "over"


class Until(Enum):
    """A stretch of play, at whose end a drill or a play-out stops."""

    ACTION = "action"
    TURN = "turn"
    DRIVE = "drive"
    HALF = "half"
    MATCH = "match"


@final
class State:
    """All that a coach may know of a match. It prints as a board, copies and pickles.

    options          the rule set's options, such as `turns_per_half`
    home, away       the two `Team`s
    players          both teams' players, by id
    board, blocked   by square: its player or None; 1 for a player or the crowd, else 0
    ball, carrier    the ball's square, also when it is carried; its carrier or None
    ball_in_air      whether a kick is yet to come down on `ball`: nobody can touch it
    weather, half    a `Weather`; 1, 2, or 3 for overtime
    phase, until     the `Phase` that is being played; the end of what ends the match or drill
    first_kicker     the side that kicked off the first half
    kicking          the side that kicked off this drive
    active           the side whose turn it is. This and the next two are -1 for neither
    scorer           the side whose touchdown is ending this drive
    conceded         the side that gave up; `withdrew` if it did so for want of players
    next_side        during a drive: the side whose turn follows, if it has one left
    free_turn        whether this turn is a kick-off's Blitz!
    blitz_used, pass_used, hand_off_used, foul_used, reroll_used    in this turn
    turnover         whether the turn ends as soon as the dice in hand are resolved
    actor, action    the player whose action is under way, or None; that `Action`
    has_blocked      whether the actor has thrown his block
    thirsty          whether the actor failed Blood Lust and has not fed
    changes, course  a count of the times that a player or the ball changed, and a hash of them

    Players and the ball move only through the methods below, which keep the grids right. A coach
    that wants to try something calls them on a `copy()`.
    """

    def __init__(self, home: Team, away: Team, options: Options, blocked: vec[i64]) -> None:
        self.options = options
        self.home = home
        self.away = away
        self.players: list[Player] = []
        self.board: list[Player | None] = [None] * SIZE
        self.blocked = blocked
        self.changes: i64 = 0
        self.course: i64 = 0

        self.ball: i64 = NOWHERE
        self.carrier: Player | None = None
        self.ball_in_air = False

        self.weather = Weather.NICE
        self.phase = Phase.OPENING
        self.until = Until.MATCH
        self.half: i64 = 1
        self.first_kicker: i64 = AWAY
        self.kicking: i64 = AWAY
        self.active: i64 = NO_SIDE
        self.next_side: i64 = HOME
        self.free_turn = False
        self.conceded: i64 = NO_SIDE
        self.withdrew = False

        self.blitz_used = False
        self.pass_used = False
        self.hand_off_used = False
        self.foul_used = False
        self.reroll_used = False
        self.turnover = False
        self.scorer: i64 = NO_SIDE

        self.actor: Player | None = None
        self.action = Action.NONE
        self.has_blocked = False
        self.thirsty = False

    def team(self, side: i64) -> Team:
        """The team of `side`: 0 is home and 1 is away."""
        return self.home if side == HOME else self.away

    def opponents(self, side: i64) -> Team:
        """The team that `side` plays against."""
        return self.away if side == HOME else self.home

    def zones_against(self, side: i64, square: i64) -> i64:
        """The number of enemy tackle zones on `square`, for a player of `side`."""
        return self.away.zones[square] if side == HOME else self.home.zones[square]

    def markers(self, side: i64, square: i64) -> list[Player]:
        """The opponents of `side` who have a tackle zone on `square`."""
        found: list[Player] = []
        count = self.zones_against(side, square)
        for step in STEPS:
            if len(found) == count:
                break
            if self.blocked[square + step]:
                other = self.board[square + step]
                if other is not None and other.side != side and other.has_zone:
                    found.append(other)
        return found

    def markers_with(self, skill: i64, side: i64, square: i64) -> i64:
        """How many of those have `skill`."""
        count: i64 = 0
        if self.opponents(side).has(skill):
            for step in STEPS:
                other = self.board[square + step]
                if other is not None and other.side != side and other.has_zone:
                    if other.has(skill):
                        count += 1
        return count

    def neighbours(self, square: i64) -> list[Player]:
        """Everyone next to `square`, of either team, standing or not."""
        found: list[Player] = []
        for step in STEPS:
            other = self.board[square + step]
            if other is not None:
                found.append(other)
        return found

    def empty_around(self, square: i64) -> list[int]:
        """The empty squares of the pitch next to `square`."""
        return [square + step for step in STEPS if not self.blocked[square + step]]

    def loose_ball(self) -> i64:
        """The square on which the ball lies, or `NOWHERE` if it is held or in the air."""
        if self.carrier is not None or self.ball_in_air:
            return NOWHERE
        return self.ball

    def turns_left(self, side: i64) -> i64:
        """The turns that `side` has yet to begin in this half."""
        turns: i64 = self.options.turns_per_half
        return turns - self.team(side).turn

    def can_reroll(self, side: i64) -> bool:
        """Whether `side` could use a team re-roll now."""
        return side == self.active and not self.reroll_used and self.team(side).rerolls_left() > 0

    def enrol(self, side: i64, sheet: PlayerSheet) -> Player:
        """Add a player to a team's reserves."""
        team = self.team(side)
        player = Player(len(self.players), side, sheet)
        for name in sheet.skills:
            player.learn(skills.BY_NAME[name])
            team.learn(skills.BY_NAME[name])
        self.players.append(player)
        team.players.append(player)
        return player

    def place(self, player: Player, square: i64, status: Status = Status.STANDING) -> None:
        """Put a player, from anywhere, on an empty square. A ball that he holds goes with him."""
        self._lift(player)
        player.square = square
        player.status = status
        player.standing = status is Status.STANDING
        player.has_zone = player.standing and not player.confused and not player.hypnotised
        self.board[square] = player
        self.blocked[square] = 1
        if player.has_zone:
            self._add_zone(player, 1)
        if self.carrier is player:
            self.ball = square
        self._note((player.id * SIZE + square) * 2 + (1 if player.standing else 0))

    def move(self, player: Player, square: i64) -> None:
        """Move a player to an empty square as he is: standing, Prone or Stunned."""
        self.place(player, square, player.status)

    def set_status(self, player: Player, status: Status) -> None:
        """Stand a player up or lay him down where he is."""
        self.place(player, player.square, status)

    def refresh_zone(self, player: Player) -> None:
        """Call this after changing `confused` or `hypnotised` of a player on the pitch."""
        self.move(player, player.square)

    def remove(self, player: Player, status: Status) -> None:
        """Send a player to a box of the dugout. A ball that he holds stays on his square."""
        self._lift(player)
        if self.carrier is player:
            self.carrier = None
        player.square = NOWHERE
        player.status = status
        player.standing = player.has_zone = False
        player.confused = player.hypnotised = player.rooted = player.waking = False
        self._note(player.id * SIZE * 2)

    def put_ball(self, square: i64) -> None:
        """Leave the ball on `square`, in nobody's hands."""
        self.carrier = None
        self.ball = square
        self._note(square)

    def give_ball(self, player: Player) -> None:
        """Put the ball in the hands of a player on the pitch."""
        self.put_ball(player.square)
        self.carrier = player

    def copy(self) -> "State":
        """An independent copy. Its players are other objects with the same ids."""
        twin = State(self.home.copy(), self.away.copy(), self.options, copy_of_ints(self.blocked))
        twin.players = self.players.copy()
        for player in twin.home.players + twin.away.players:
            twin.players[player.id] = player
            if player.square != NOWHERE:
                twin.board[player.square] = player
        twin.changes = self.changes
        twin.course = self.course
        twin.ball = self.ball
        twin.carrier = None if self.carrier is None else twin.players[self.carrier.id]
        twin.ball_in_air = self.ball_in_air
        twin.weather = self.weather
        twin.phase = self.phase
        twin.until = self.until
        twin.half = self.half
        twin.first_kicker = self.first_kicker
        twin.kicking = self.kicking
        twin.active = self.active
        twin.next_side = self.next_side
        twin.free_turn = self.free_turn
        twin.conceded = self.conceded
        twin.withdrew = self.withdrew
        twin.blitz_used = self.blitz_used
        twin.pass_used = self.pass_used
        twin.hand_off_used = self.hand_off_used
        twin.foul_used = self.foul_used
        twin.reroll_used = self.reroll_used
        twin.turnover = self.turnover
        twin.scorer = self.scorer
        twin.actor = None if self.actor is None else twin.players[self.actor.id]
        twin.action = self.action
        twin.has_blocked = self.has_blocked
        twin.thirsty = self.thirsty
        return twin

    def summary(self) -> str:
        """The score and the clock, in a line."""
        home, away = self.home, self.away
        half = "overtime" if self.half == OVERTIME else f"half {self.half}"
        moment = self.phase.value.replace("_", " ")
        if self.active != NO_SIDE:
            moment = f"{'away' if self.active else 'home'}'s turn {self.team(self.active).turn}"
        return f"{home.sheet.name} {home.score}-{away.score} {away.sheet.name}, {half}, {moment}"

    def __repr__(self) -> str:
        return f"<State {self.summary()}>"

    def __str__(self) -> str:
        marks: dict[int, str] = {each.square: player_mark(each, each.id) for each in self.players}
        marks[self.ball] = "o" + marks.get(self.ball, "")
        rerolls = f"re-rolls {self.home.rerolls_left()} and {self.away.rerolls_left()}"
        heading = f"{self.summary()}, {rerolls}, {self.weather.value.replace('_', ' ')}"
        return "\n".join([heading, *pitch_rows(marks), f"{KEY}, numbers: ids"])

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> "State":
        twin = self.copy()
        for player in self.players:  # so that a player who is copied with it is the twin's
            memo.setdefault(id(player), twin.players[player.id])
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        fields = attributes(self)
        return _state, (self.home, self.away, self.options, list(fields.pop("blocked"))), fields

    def _lift(self, player: Player) -> None:
        if player.square != NOWHERE:
            if player.has_zone:
                self._add_zone(player, -1)
            self.board[player.square] = None
            self.blocked[player.square] = 0

    def _add_zone(self, player: Player, change: i64) -> None:
        zones = self.team(player.side).zones
        for step in STEPS:
            zones[player.square + step] += change

    def _note(self, change: i64) -> None:
        self.changes += 1
        self.course = (self.course * _COURSE_FACTOR + change + 1) % _COURSE_MODULUS


def _state(home: Team, away: Team, options: Options, blocked: list[int]) -> State:
    return State(home, away, options, vec[i64](blocked))


def new_state(home: TeamSheet, away: TeamSheet, options: Options) -> State:
    """The state before the toss, with everyone in the reserves. Home's players come first."""
    state = State(
        Team(HOME, home, _NO_ZONES[:]), Team(AWAY, away, _NO_ZONES[:]), options, _CROWD[:]
    )
    for sheet in home.players:
        state.enrol(HOME, sheet)
    for sheet in away.players:
        state.enrol(AWAY, sheet)
    return state
