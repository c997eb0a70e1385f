"""A few players on the pitch, as a coach sees them, and what he tells them."""

from dataclasses import replace

from tourney.football import Orders, Player, View
from tourney.football.state.sheet import FORMATIONS, Profile, Rules
from tourney.seeds import stream

# Indexes in a 4-4-2
KEEPER, LEFT_BACK, CENTRE_BACK, MIDFIELDER, OTHER_MIDFIELDER, STRIKER, OTHER_STRIKER = (
    0, 1, 2, 6, 7, 9, 10
)  # fmt: skip


def scene(us, them=(), *, carrier=None, their_carrier=None, ball=(0.0, 0.0), offside=False):
    """`us` maps indexes to places. `them` lists the places of indexes 1 up. Keepers are added."""
    view = View(Rules(offside=offside))
    view.us = _side({0: (-50, 0)} | us, ours=True)
    view.them = _side(dict(enumerate([(50, 0.5), *them])), ours=False)
    view.ball.place(*map(float, ball))
    if carrier is not None or their_carrier is not None:
        view.our_ball = carrier is not None
        view.carrier = view.player(view.our_ball, carrier if view.our_ball else their_carrier)
        view.ball.place(view.carrier.x, view.carrier.y)
        view.since_touch = 1.0
    return view


def make(version, seed=1, **changes):
    """A coach of a built-in version, with some parameters changed."""
    return version(replace(version.defaults, **changes), stream(seed))


def ask(coach, view):
    """The coach's orders for a view, with his reasons."""
    orders = Orders(recording=True)
    coach.decide(view, orders)
    return orders


def leaf(orders, index):
    return dict(orders.notes)[index]


def _side(places, ours):
    players = []
    for index, (x, y) in sorted(places.items()):
        slot = FORMATIONS["4-4-2"][index]
        player = Player(index, ours, Profile(index + 1, f"Number {index + 1}", slot.role), slot)
        player.x, player.y = float(x), float(y)
        players.append(player)
    return players
