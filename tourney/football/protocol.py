"""Views and orders as JSON, for coaches in other processes. See docs/football-bots.md.

A match has over ten thousand questions, so whatever moves is a row of numbers, and what seldom
changes (the `line_up`) is sent only when it does. Numbers are not rounded, so play is the same.
"""

import itertools
from collections.abc import Callable, Collection
from copy import copy
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from tourney.errors import IllegalAnswer
from tourney.football.guard import hand_in
from tourney.football.state.coach import Coach
from tourney.football.state.orders import ANYONE, HABIT, KICKS, NO_KICK, USUAL_WALL, Orders
from tourney.football.state.packing import (
    have_same_line_up,
    pack_orders,
    pack_view,
    unpack_orders,
    unpack_view,
)
from tourney.football.state.player import Player
from tourney.football.state.sheet import ROLES, TEAM_SIZE, Profile, Rules, Slot
from tourney.football.state.view import RESTARTS, View
from tourney.game import Json

PACKED = "packed"  # the leaner form that a program may ask for, and its key

Index = Annotated[int, Meta(ge=0, lt=TEAM_SIZE)]
Small = Annotated[int, Meta(ge=0, le=99)]


class _Kick(Struct, forbid_unknown_fields=True):
    player: Index
    kind: Literal["pass", "loft", "shot", "clearance"]
    x: float
    y: float
    z: float = 0.0
    speed: float = 0.0


class _Answer(Struct, forbid_unknown_fields=True):
    packed: str | None = None
    runs: list[tuple[Index, float, float, float]] = []
    kicks: list[_Kick] = []
    tackles: list[Index] = []
    care: list[tuple[Index, float]] = []
    taker: Index | None = None
    wall: Small = USUAL_WALL
    substitutions: list[tuple[Index, Small]] = []
    notes: list[tuple[Index, str]] = []
    arrows: list[tuple[Index, float, float, float]] = []
    lanes: list[tuple[float, float, float, float, bool]] = []


class Remote(Coach):
    """The engine's end: puts each view to `ask`, and follows the answer."""

    def __init__(self, ask: Callable[[Json], Json], forms: Collection[str]) -> None:
        super().__init__()
        self._ask = ask
        self._is_packed = PACKED in forms
        self._lined_up: View | None = None  # as it was when the line-up was last sent
        self._given = Orders()

    def decide(self, view: View, orders: Orders) -> None:
        question: Json = {PACKED: pack_view(view)} if self._is_packed else _question(view)
        if self._lined_up is None or not have_same_line_up(view, self._lined_up):
            self._lined_up = view.copy()
            question["line_up"] = _line_up(view, orders.recording)
        reply = self._ask(question)
        given = self._given
        given.take(orders)
        try:
            if len(reply) == 1 and isinstance(packed := reply.get(PACKED), str):  # most answers
                unpack_orders(packed, given)
            else:
                _follow(msgspec.convert(reply, _Answer), given)
        except (msgspec.ValidationError, ValueError) as error:
            raise IllegalAnswer(view.side, f"the answer is not football orders: {error}") from None
        hand_in(given, orders, view.side)


class Server:
    """The coach's end, for one match: called with a question, it returns the answer.

    As the engine does, it redraws one view for each decision. A user's coach needs its `Guard`.
    """

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._view = View(Rules())
        self._orders = Orders()
        self._decisions = itertools.count()
        self._runs = [(index, 0.0, 0.0, 0.0) for index in range(TEAM_SIZE)]

    def __call__(self, question: Json) -> Json:
        orders = self._orders
        if "line_up" in question:
            self._view = _lined_up(question["line_up"])
            self._view.allow_for(orders)
            orders.recording = question["line_up"]["recording"]
        if PACKED in question:
            unpack_view(question[PACKED], self._view)
        else:
            _redraw(self._view, question)
        self._view.ball_moved()
        self._view.decision = next(self._decisions)
        orders.begin()
        self._coach.decide(self._view, orders)
        answer = _team_orders(orders)
        if PACKED in question:
            answer[PACKED] = pack_orders(orders)
            return answer
        runs = [(index, o.x, o.y, o.effort) for index, o in enumerate(orders.players)]
        changed = [new for new, old in zip(runs, self._runs, strict=True) if new != old]
        self._runs = runs
        return {"runs": changed} | _passing_orders(orders) | answer


# From a view to a question, and back


def _question(view: View) -> Json:
    ball = view.ball
    return {
        "period": view.period,
        "clock": view.clock,
        "time_left": view.time_left,
        "score": (view.our_goals, view.their_goals),
        "restart": RESTARTS[view.restart],
        "setting_up": view.setting_up,
        "our_ball": view.our_ball,
        "ball": (ball.x, ball.y, ball.z, ball.vx, ball.vy, ball.vz),
        "carrier": _name(view.carrier),
        "in_hands": view.in_hands,
        "last_touch": _name(view.last_touch),
        "since_touch": view.since_touch,
        "substitutions": view.substitutions,
        "us": _rows(view.us),
        "them": _rows(view.them),
    }


def _redraw(view: View, question: Json) -> None:
    ball = view.ball
    view.period = question["period"]
    view.clock = question["clock"]
    view.time_left = question["time_left"]
    view.our_goals, view.their_goals = question["score"]
    view.restart = RESTARTS.index(question["restart"])
    view.setting_up = question["setting_up"]
    view.our_ball = question["our_ball"]
    ball.x, ball.y, ball.z, ball.vx, ball.vy, ball.vz = question["ball"]
    view.carrier = _named(view, question["carrier"])
    view.in_hands = question["in_hands"]
    view.last_touch = _named(view, question["last_touch"])
    view.since_touch = question["since_touch"]
    view.substitutions = question["substitutions"]
    _move(view.us, question["us"])
    _move(view.them, question["them"])


def _name(player: Player | None) -> tuple[str, int] | None:
    return None if player is None else ("us" if player.ours else "them", player.index)


def _named(view: View, name: tuple[str, int] | None) -> Player | None:
    return None if name is None else view.player(name[0] == "us", name[1])


def _rows(players: list[Player]) -> list[tuple[object, ...]]:
    return [
        (
            p.index,
            p.x,
            p.y,
            p.vx,
            p.vy,
            p.face_x,
            p.face_y,
            p.top_speed,
            p.stamina,
            p.busy,
            p.booked,
        )
        for p in players
    ]


def _move(players: list[Player], rows: list[list[Any]]) -> None:
    for p, row in zip(players, rows, strict=True):
        _, p.x, p.y, p.vx, p.vy, p.face_x, p.face_y, p.top_speed, p.stamina, p.busy, p.booked = row


def _line_up(view: View, recording: bool) -> Json:
    return {
        "rules": view.rules._asdict(),
        "side": view.side,
        "recording": recording,
        "us": [_describe(player) for player in view.us],
        "them": [_describe(player) for player in view.them],
        "bench": [_with_role_named(profile) for profile in view.bench],
    }


def _lined_up(line_up: Json) -> View:
    view = View(Rules(**line_up["rules"]), line_up.get("side", 0))  # earlier releases send none
    view.us = [_described(player, True) for player in line_up["us"]]
    view.them = [_described(player, False) for player in line_up["them"]]
    view.bench = tuple(Profile(**_with_role_numbered(profile)) for profile in line_up["bench"])
    return view


def _describe(player: Player) -> Json:
    return {
        "index": player.index,
        "role": ROLES[player.role],
        "slot": _with_role_named(player.slot),
        "profile": _with_role_named(player.profile),
    }


def _described(fields: Json, ours: bool) -> Player:
    profile = Profile(**_with_role_numbered(fields["profile"]))
    player = Player(fields["index"], ours, profile, Slot(**_with_role_numbered(fields["slot"])))
    player.role = ROLES.index(fields["role"])
    return player


def _with_role_named(record: Profile | Slot) -> Json:
    return record._asdict() | {"role": ROLES[record.role]}


def _with_role_numbered(fields: Json) -> Json:
    return fields | {"role": ROLES.index(fields["role"])}


# From orders to an answer, and back


def _passing_orders(orders: Orders) -> Json:
    """The players' orders that last for one decision, leaving out the empty lists."""
    lists = {
        "kicks": [
            {
                "player": index,
                "kind": KICKS[order.kick],
                "x": order.kick_x,
                "y": order.kick_y,
                "z": order.kick_z,
                "speed": order.kick_speed,
            }
            for index, order in enumerate(orders.players)
            if order.kick != NO_KICK
        ],
        "tackles": [index for index, order in enumerate(orders.players) if order.tackle],
        "care": [(index, o.care) for index, o in enumerate(orders.players) if o.care != HABIT],
    }
    return {key: items for key, items in lists.items() if items}


def _team_orders(orders: Orders) -> Json:
    """The orders that are not a player's, and the reasons, leaving out what is empty or usual."""
    answer: Json = {}
    if orders.substitutions:
        answer["substitutions"] = orders.substitutions.copy()
    if orders.recording:
        reasons = {"notes": orders.notes, "arrows": orders.arrows, "lanes": orders.lanes}
        answer |= {key: copy(items) for key, items in reasons.items() if items}
    if orders.taker != ANYONE:
        answer["taker"] = orders.taker
    if orders.wall != USUAL_WALL:
        answer["wall"] = orders.wall
    return answer


def _follow(answer: _Answer, orders: Orders) -> None:
    players = orders.players
    if answer.packed is not None:
        unpack_orders(answer.packed, orders)
    for index, x, y, effort in answer.runs:
        order = players[index]
        order.x, order.y, order.effort = x, y, effort
    for kick in answer.kicks:
        order = players[kick.player]
        order.kick = KICKS.index(kick.kind)
        order.kick_x, order.kick_y = kick.x, kick.y
        order.kick_z, order.kick_speed = kick.z, kick.speed
    for index in answer.tackles:
        players[index].tackle = True
    for index, care in answer.care:
        players[index].care = care
    orders.taker = ANYONE if answer.taker is None else answer.taker
    orders.wall = answer.wall
    orders.substitutions = answer.substitutions
    orders.notes = answer.notes
    orders.arrows = answer.arrows
    orders.lanes = answer.lanes
