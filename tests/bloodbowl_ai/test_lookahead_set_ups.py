"""v2.0's formations."""

import pytest
from bloodbowl_scenes import Scene

from tourney.bloodbowl import V10, V20


def before_kick_off(kicking, turn, rows=(7, 8, 9)):
    state = Scene(*(f"A 14,{row}" for row in rows), "H 2,2").state
    state.kicking, state.home.turn, state.away.turn = kicking, turn, turn
    return state


@pytest.mark.parametrize("rows", [(7, 8, 9), (6, 8, 10), (5, 6, 7), (5, 6, 7, 8, 9, 10, 11)])
def test_the_receivers_face_the_line_and_share_no_place(rows):
    places = [(depth, row) for depth, row, _ in V20().formation(before_kick_off(1, 0, rows), 0)]
    assert places[:3] == [(0, row) for row in rows[:3]]
    assert len(set(places)) == 11


@pytest.mark.parametrize("kicking", [0, 1])
def test_a_short_drive_has_the_formations_of_v1(kicking):
    long, short = before_kick_off(kicking, 4), before_kick_off(kicking, 5)
    assert V20().formation(long, 0) != V10().formation(long, 0)
    assert V20().formation(short, 0) == V10().formation(short, 0)
