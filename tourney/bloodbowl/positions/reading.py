"""Position files: one position in JSON, or several in JSON Lines or in a JSON list."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State, Weather, new_state
from tourney.bloodbowl.state.pitch import LAST_X, LAST_Y, describe, inside, square_at
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.sheets import Options, PlayerSheet, TeamSheet
from tourney.errors import InputError
from tourney.files import check_format, convert, pick, read_text
from tourney.game import SIDES

FORMAT = 1
MOST_PLAYERS = 32

_NOT_SPACE = re.compile(r"\S")

Characteristic = Annotated[int, Meta(ge=1, le=10)]


class Figure(Struct):
    """A player in a position file."""

    side: Literal["home", "away"]
    x: int
    y: int
    ma: Characteristic = 6
    st: Characteristic = 3
    ag: Characteristic = 3
    av: Characteristic = 8
    skills: list[str] = []
    prone: bool = False
    stunned: bool = False


class Entry(Struct):
    """A position as written. Players are named by their index in `players`, from 0."""

    players: Annotated[list[Figure], Meta(min_length=1, max_length=MOST_PLAYERS)]
    format: int = FORMAT
    ball: tuple[int, int] | None = None
    weather: str = "nice"
    rerolls: Annotated[int, Meta(ge=0)] = 0

    mover: int | None = None
    attacker: int | None = None
    defender: int | None = None
    fouler: int | None = None
    victim: int | None = None
    giver: int | None = None
    thrower: int | None = None
    receiver: int | None = None
    mate: int | None = None
    to: tuple[int, int] | None = None
    pick_up: bool = False
    blitz: bool = False

    p: float | None = None  # this and the next: an expected answer, which is not used
    dice: int | None = None


@dataclass(frozen=True)
class Position:
    """A checked position. `players` are those of `state`, in the order of the file."""

    where: str
    entry: Entry
    state: State
    players: list[Player]

    @property
    def team_reroll(self) -> bool:
        return self.entry.rerolls > 0

    def error(self, key: str, problem: str) -> InputError:
        return InputError(f"{self.where}: {key}: {problem}")

    def player(self, key: str) -> Player:
        """The player that `key` names."""
        index: int | None = getattr(self.entry, key)
        if index is None or not 0 <= index < len(self.players):
            last = len(self.players) - 1
            raise self.error(key, f"give the index of one of the players, from 0 to {last}.")
        return self.players[index]

    def square(self, key: str, xy: tuple[int, int] | None) -> int:
        if xy is None:
            raise self.error(key, "add this key, with a square such as [13, 8].")
        if not (max(map(abs, xy)) <= LAST_X and inside(*xy)):
            raise self.error(key, f"{xy} is off the pitch: x is 1 to {LAST_X}, y 1 to {LAST_Y}.")
        return square_at(*xy)


def read_positions(path: Path) -> list[Position]:
    """Every position in a file."""
    values = list(_values(path))
    if not values:
        raise InputError(f"{path}: it holds no position. Write one as a JSON object.")
    if len(values) == 1:
        return [position(values[0], str(path))]
    return [position(value, f"{path}: position {n}") for n, value in enumerate(values, 1)]


def position(data: object, where: str = "position") -> Position:
    """Check one position and set it up. Errors start with `where`."""
    entry = convert(data, Entry, where)
    check_format(entry.format, FORMAT, where)
    home, away = (TeamSheet(side, "", ()) for side in SIDES)
    found = Position(where, entry, new_state(home, away, Options()), [])
    weathers = [weather.value for weather in Weather]
    found.state.weather = Weather(pick("weather", entry.weather, weathers, f"{where}: weather"))
    for index, figure in enumerate(entry.players):
        _set_up(found, index, figure)
    if entry.ball is not None:
        _place_ball(found, found.square("ball", entry.ball))
    return found


def _values(path: Path) -> Iterator[object]:
    text, decoder, end = read_text(path), json.JSONDecoder(), 0
    while start := _NOT_SPACE.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}: it is not valid JSON: {error}.") from None
        yield from value if isinstance(value, list) else [value]


def _set_up(found: Position, index: int, figure: Figure) -> None:
    key = f"player {index}"
    square = found.square(key, (figure.x, figure.y))
    if (other := found.state.board[square]) is not None:
        raise found.error(key, f"player {other.id} is on {describe(square)} too. Move one of them.")
    names = [pick("skill", name, skills.NAMES, f"{found.where}: {key}") for name in figure.skills]
    sheet = PlayerSheet(
        index, key, "player", figure.ma, figure.st, figure.ag, figure.av, tuple(names)
    )
    player = found.state.enrol(SIDES.index(figure.side), sheet)
    status = Status.STUNNED if figure.stunned else Status.PRONE if figure.prone else Status.STANDING
    found.state.place(player, square, status)
    found.players.append(player)


def _place_ball(found: Position, square: int) -> None:
    holder = found.state.board[square]
    if holder is None:
        found.state.put_ball(square)
    elif holder.can_catch():
        found.state.give_ball(holder)
    else:
        raise found.error("ball", f"player {holder.id} is there and cannot hold it. Move it.")
