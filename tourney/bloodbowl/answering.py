"""How a user's coach builds its answers.

These are the functions of `state.questions`, made forgiving: a player is a `Player` or his id, a
path is any iterable, and numpy's numbers and truth values do as well as Python's.
"""

from collections.abc import Iterable
from operator import index
from typing import SupportsIndex

from tourney.bloodbowl.state import questions
from tourney.bloodbowl.state.pitch import NOWHERE
from tourney.bloodbowl.state.player import NOBODY, Player
from tourney.bloodbowl.state.questions import Action, Answer

Who = Player | SupportsIndex
Path = Iterable[SupportsIndex]


def choose(option: Who) -> Answer:
    """Pick one of `question.options`. True and False are `YES` and `NO`."""
    return questions.choose(_number(option))


def act(
    action: Action,
    player: Who,
    path: Path = (),
    target: Who = NOWHERE,
    mate: Who = NOBODY,
    more: bool = False,
) -> Answer:
    """Declare an action for a player, and follow it through as `go` does."""
    if not isinstance(action, Action):
        raise TypeError(f"an action is one such as Action.MOVE, not {action!r}")
    answer = go(path, target, mate, more)
    answer.action = action
    answer.choice = _number(player)
    return answer


def go(path: Path = (), target: Who = NOWHERE, mate: Who = NOBODY, more: bool = False) -> Answer:
    """Go on with an action: walk `path`, do the action's deed at `target`, and stop unless `more`.

    `path` leaves out the square that he is on, and a Leap is minus its square. `target` is a
    square or the `Player` on it. `mate` is a team-mate to throw there.
    """
    return questions.go(list(map(_number, path)), _square(target), _number(mate), bool(more))


def cast(spell: Action, target: Who) -> Answer:
    """The wizard's `Action.FIREBALL` or `Action.LIGHTNING`, at a square or a `Player`."""
    return act(spell, NOBODY, target=target)


def run(player: Who, path: Path) -> Answer:
    """A free move: Kick-Off Return or Pass Block."""
    return act(Action.NONE, player, path)


def arrange(placements: Iterable[tuple[Who, SupportsIndex]]) -> Answer:
    """Pairs of a player and his square, for a set-up or a Quick Snap."""
    return questions.arrange([(_number(player), _number(square)) for player, square in placements])


def _number(value: Who) -> int:
    if isinstance(value, Player):
        return value.id
    return int(index(value.item() if hasattr(value, "item") else value))  # numpy.bool is no index


def _square(value: Who) -> int:
    return value.square if isinstance(value, Player) else _number(value)
