"""Stoppages: routines for corners, free kicks, throw-ins and penalties, and fresh legs."""

from typing import Final

from tourney.chance import Random
from tourney.football.ai.team_play.shape import Shape
from tourney.football.state.lanes import nearest
from tourney.football.state.orders import Orders
from tourney.football.state.pitch import BOX_X, HALF_LENGTH, goal_distance, length
from tourney.football.state.player import Player
from tourney.football.state.sheet import KEEPER, best_cover
from tourney.football.state.view import (
    CORNER,
    FREE_KICK,
    INDIRECT_FREE_KICK,
    KICK_OFF,
    PENALTY,
    THROW_IN,
    View,
)

SHOOTING_RANGE: Final = 25.0  # m from goal, for a direct free kick
DELIVERY_RANGE: Final = 42.0  # within which one is otherwise put into the box
OVER_THE_WALL: Final = 21.0  # m/s
DELIVERY_SPEED: Final = 21.0
PENALTY_AIM: Final = 2.75  # m from the middle
PENALTY_SPEED: Final = 28.0
BOX_LINE: Final = BOX_X + 3.0  # where a defence holds its line at a delivered free kick
# From the goal line, and towards the ball's side: where the best headers of a ball stand.
TARGETS: Final = [(7.5, 3.5), (9.0, -4.0), (11.5, 1.0), (7.0, -0.5), (12.0, -7.0), (21.0, 2.0)]
GUARDS: Final = [(2.5, 4.5), (5.0, 6.5), (5.0, 1.5), (13.0, 3.0)]  # and where spare defenders do
SHORT_OPTION: Final = 11.0  # m from a throw-in

TIRED: Final = 0.55  # stamina below which a player comes off
LAST_CHANGES: Final = 40 * 60.0  # s from the end: none is made before


def is_delivery(view: View) -> bool:
    """Whether this restart, ours or theirs, is one that fills the penalty area."""
    if view.restart == FREE_KICK or view.restart == INDIRECT_FREE_KICK:
        x = view.ball.x if view.our_ball else -view.ball.x
        return goal_distance(x, view.ball.y) < DELIVERY_RANGE
    return view.restart == CORNER


def arrange(view: View, orders: Orders, shape: Shape) -> None:
    """Move the posts for a restart that has a routine."""
    if view.restart == KICK_OFF:
        for player in view.us:
            post = shape.posts[player.index]
            post.move(-3.0 - 24.0 * (1.0 - post.depth), post.side, 0.0, "kick-off")
    elif is_delivery(view):
        if view.our_ball:
            _fill_box(view, orders, shape)
        else:
            _defend_box(view, shape)
    elif view.restart == THROW_IN and view.our_ball:
        _come_short(view, orders, shape)


def deliver(view: View, orders: Orders, taker: Player, rng: Random) -> bool:
    """Take a restart that has a routine. Returns False if this one has none."""
    ball = view.ball
    side = 1.0 if rng.below(2) == 0 else -1.0
    if view.restart == PENALTY:
        orders.shoot(taker, side * PENALTY_AIM, 0.8, PENALTY_SPEED)
    elif not is_delivery(view):
        return False
    elif view.restart == FREE_KICK and goal_distance(ball.x, 1.5 * ball.y) < SHOOTING_RANGE:
        orders.shoot(taker, side * PENALTY_AIM, 1.8, OVER_THE_WALL)
    else:
        x = HALF_LENGTH - rng.uniform(6.0, 12.0)
        orders.loft(taker, x, rng.uniform(-4.0, 4.0), 2.0, DELIVERY_SPEED)
    orders.note(taker, "set piece")
    return True


def substitute(view: View, orders: Orders) -> None:
    """Late in the match, replace the most tired player by his like from the bench."""
    if view.substitutions == 0 or view.time_left > LAST_CHANGES:
        return
    bench = [profile for profile in view.bench if profile.role != KEEPER]
    weariest = min(view.us[1:], key=lambda player: player.stamina)
    if bench and weariest.stamina < TIRED:
        orders.substitute(weariest, best_cover(weariest.role, bench).number)


def _fill_box(view: View, orders: Orders, shape: Shape) -> None:
    outfield = view.us[1:]
    taker = max(outfield, key=lambda player: player.profile.passing + player.profile.shooting)
    orders.taker = taker.index
    outfield.remove(taker)
    outfield.sort(
        key=lambda player: -player.profile.heading - 15.0 * shape.posts[player.index].depth
    )
    side = 1.0 if view.ball.y > 0.0 else -1.0
    furthest = HALF_LENGTH if view.restart == CORNER else max(BOX_LINE, view.ball.x) - 1.0
    for player, (depth, y) in zip(outfield[:-2], TARGETS, strict=False):
        x = HALF_LENGTH - depth
        if view.setting_up:
            x = min(x - 1.0, furthest)
        shape.posts[player.index].move(x, side * y, 1.0, "attack the delivery")


def _defend_box(view: View, shape: Shape) -> None:
    side = 1.0 if view.ball.y > 0.0 else -1.0
    deepest = -HALF_LENGTH if view.restart == CORNER else min(-BOX_LINE, view.ball.x)
    places = [(depth - 1.4, y) for depth, y in TARGETS[:5]] + GUARDS
    for player, (depth, y) in zip(view.us[1:], places, strict=False):
        x = depth - HALF_LENGTH
        if view.setting_up:
            x = max(x, deepest)
        shape.posts[player.index].move(x, side * y, 1.0, "defend the delivery")


def _come_short(view: View, orders: Orders, shape: Shape) -> None:
    ball = view.ball
    outfield = view.us[1:]
    thrower = nearest(outfield, ball.x - 8.0, ball.y)
    orders.taker = thrower.index
    for player in outfield:
        post = shape.posts[player.index]
        gap = length(post.x - ball.x, post.y - ball.y)
        if SHORT_OPTION < gap < 2.3 * SHORT_OPTION:
            share = 0.5 * (gap - SHORT_OPTION) / gap
            x = post.x + (ball.x - post.x) * share
            post.move(x, post.y + (ball.y - post.y) * share, 0.2, "come short")
