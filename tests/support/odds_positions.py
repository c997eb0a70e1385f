"""Small Blood Bowl positions for the tests of the odds."""

from tourney.bloodbowl.positions.answers import answer
from tourney.bloodbowl.positions.reading import position


def home(x, y, *skills, **more):
    return {"side": "home", "x": x, "y": y, "skills": list(skills), **more}


def away(x, y, *skills, **more):
    return home(x, y, *skills, **more) | {"side": "away"}


def set_up(*players, **keys):
    """A position in home's turn."""
    found = position({"players": list(players), **keys})
    found.state.active = 0
    return found


def odds_of(*players, **keys):
    return answer(set_up(*players, **keys))
