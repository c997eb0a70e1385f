"""Views and orders as runs of numbers in base64: the protocol's form `packed`.

Each number is a little-endian double. docs/football-bots.md lists them, and their order is fixed.
"""

from typing import Final, final

from librt.base64 import b64decode, b64encode
from librt.strings import BytesWriter, read_f64_le, write_f64_le
from mypy_extensions import i64

from tourney.football.state.orders import Orders
from tourney.football.state.player import Player
from tourney.football.state.sheet import TEAM_SIZE
from tourney.football.state.view import View

_NOBODY: Final = -1
_BYTES: Final = 8  # of one number
# How many numbers there are
_OF_THE_MATCH: Final = 19
_OF_A_PLAYER: Final = 10
_OF_AN_ORDER: Final = 10


@final
class _Reader:
    def __init__(self, text: str, count: i64) -> None:
        self._bytes = b64decode(text)
        self._at: i64 = 0
        if len(self._bytes) != count * _BYTES:
            wrong = "few" if len(self._bytes) < count * _BYTES else "many"
            raise ValueError(f"it has too {wrong} numbers")

    def number(self) -> float:
        self._at += _BYTES
        return read_f64_le(self._bytes, self._at - _BYTES)

    def whole(self) -> i64:
        number = self.number()
        if not abs(number) < 1e9 or number != float(i64(number)):
            raise ValueError(f"{number} stands where a whole number should")
        return i64(number)

    def flag(self) -> bool:
        return self.number() != 0.0


def pack_view(view: View) -> str:
    """All of a view that is not in the line-up."""
    out, ball = BytesWriter(), view.ball
    write_f64_le(out, float(view.period))
    write_f64_le(out, view.clock)
    write_f64_le(out, view.time_left)
    write_f64_le(out, float(view.our_goals))
    write_f64_le(out, float(view.their_goals))
    write_f64_le(out, float(view.restart))
    write_f64_le(out, 1.0 if view.setting_up else 0.0)
    write_f64_le(out, 1.0 if view.our_ball else 0.0)
    for number in [ball.x, ball.y, ball.z, ball.vx, ball.vy, ball.vz]:
        write_f64_le(out, number)
    write_f64_le(out, float(_code(view.carrier)))
    write_f64_le(out, 1.0 if view.in_hands else 0.0)
    write_f64_le(out, float(_code(view.last_touch)))
    write_f64_le(out, view.since_touch)
    write_f64_le(out, float(view.substitutions))
    for player in view.us + view.them:
        write_f64_le(out, player.x)
        write_f64_le(out, player.y)
        write_f64_le(out, player.vx)
        write_f64_le(out, player.vy)
        write_f64_le(out, player.face_x)
        write_f64_le(out, player.face_y)
        write_f64_le(out, player.top_speed)
        write_f64_le(out, player.stamina)
        write_f64_le(out, player.busy)
        write_f64_le(out, 1.0 if player.booked else 0.0)
    return b64encode(out.getvalue()).decode()


def unpack_view(text: str, view: View) -> None:
    """Redraw a view that has the right players. Raises `ValueError`."""
    players, ball = view.us + view.them, view.ball
    given = _Reader(text, _OF_THE_MATCH + _OF_A_PLAYER * len(players))
    view.period = given.whole()
    view.clock = given.number()
    view.time_left = given.number()
    view.our_goals = given.whole()
    view.their_goals = given.whole()
    view.restart = given.whole()
    view.setting_up = given.flag()
    view.our_ball = given.flag()
    ball.x, ball.y, ball.z = given.number(), given.number(), given.number()
    ball.vx, ball.vy, ball.vz = given.number(), given.number(), given.number()
    view.carrier = _coded(view, given.whole())
    view.in_hands = given.flag()
    view.last_touch = _coded(view, given.whole())
    view.since_touch = given.number()
    view.substitutions = given.whole()
    for player in players:
        player.x = given.number()
        player.y = given.number()
        player.vx = given.number()
        player.vy = given.number()
        player.face_x = given.number()
        player.face_y = given.number()
        player.top_speed = given.number()
        player.stamina = given.number()
        player.busy = given.number()
        player.booked = given.flag()


def pack_orders(orders: Orders) -> str:
    """Each player's order."""
    out = BytesWriter()
    for order in orders.players:
        write_f64_le(out, order.x)
        write_f64_le(out, order.y)
        write_f64_le(out, order.effort)
        write_f64_le(out, 1.0 if order.tackle else 0.0)
        write_f64_le(out, order.care)
        write_f64_le(out, float(order.kick))
        write_f64_le(out, order.kick_x)
        write_f64_le(out, order.kick_y)
        write_f64_le(out, order.kick_z)
        write_f64_le(out, order.kick_speed)
    return b64encode(out.getvalue()).decode()


def unpack_orders(text: str, orders: Orders) -> None:
    """Replace each player's order. Raises `ValueError`, but leaves most checks to `transcribe`."""
    given = _Reader(text, _OF_AN_ORDER * TEAM_SIZE)
    for order in orders.players:
        order.x = given.number()
        order.y = given.number()
        order.effort = given.number()
        order.tackle = given.flag()
        order.care = given.number()
        order.kick = given.whole()
        order.kick_x = given.number()
        order.kick_y = given.number()
        order.kick_z = given.number()
        order.kick_speed = given.number()


def have_same_line_up(view: View, other: View) -> bool:
    """Whether two views have the same players in the same places, and the same bench."""
    return (
        _are_same(view.us, other.us)
        and _are_same(view.them, other.them)
        and (view.bench is other.bench or view.bench == other.bench)
    )


def _are_same(players: list[Player], others: list[Player]) -> bool:
    if len(players) != len(others):
        return False
    for place, player in enumerate(players):
        other = others[place]
        if player.index != other.index or player.role != other.role:
            return False
        if player.profile is not other.profile and player.profile != other.profile:
            return False
        if player.slot is not other.slot and player.slot != other.slot:
            return False
    return True


def _code(player: Player | None) -> i64:
    if player is None:
        return _NOBODY
    return player.index if player.ours else player.index + TEAM_SIZE


def _coded(view: View, code: i64) -> Player | None:
    if code == _NOBODY:
        return None
    return view.player(True, code) if code < TEAM_SIZE else view.player(False, code - TEAM_SIZE)
