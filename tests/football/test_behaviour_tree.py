"""A scene for each leaf of v0.1's tree."""

import math

import pytest
from football_scenes import (
    CENTRE_BACK,
    KEEPER,
    LEFT_BACK,
    MIDFIELDER,
    OTHER_MIDFIELDER,
    OTHER_STRIKER,
    STRIKER,
    ask,
    leaf,
    make,
    scene,
)

from tourney.football.ai.versions import V01
from tourney.football.state.orders import LOFT, NO_KICK, PASS, SHOT
from tourney.football.state.sheet import FORWARD, Profile
from tourney.football.state.view import CORNER, KICK_OFF, PENALTY, THROW_IN
from tourney.seeds import stream


def order_of(index, view, **changes):
    orders = ask(make(V01, **changes), view)
    return leaf(orders, index)[:1], orders.players[index]


@pytest.mark.parametrize(("scorer", "first"), [("our_goals", "A"), ("their_goals", "B")])
def test_a_goal_is_celebrated_or_shrugged_off_once_on_the_way_to_the_kick_off(scorer, first):
    view = scene({STRIKER: (50, 0)})
    view.restart, view.setting_up = KICK_OFF, True
    setattr(view, scorer, 1)
    coach = make(V01)
    orders = ask(coach, view)
    assert leaf(orders, STRIKER)[0] == first
    assert orders.players[STRIKER].x < 0
    assert leaf(ask(coach, view), STRIKER) == "line up"


def test_c_he_shoots_away_from_the_keeper_and_looks_no_further_down_the_tree():
    view = scene({STRIKER: (38, 0), OTHER_STRIKER: (46, 8)}, carrier=STRIKER)
    letter, order = order_of(STRIKER, view)
    assert (letter, order.kick) == ("C", SHOT)
    assert -3.66 < order.kick_y < -2


def test_d_with_an_opponent_in_the_kick_line_he_passes_to_a_free_man():
    view = scene({STRIKER: (38, 0), OTHER_STRIKER: (36, -10)}, [(42, -1)], carrier=STRIKER)
    letter, order = order_of(STRIKER, view)
    assert (letter, order.kick, order.kick_x, order.kick_y) == ("D", PASS, 36, -10)


@pytest.mark.parametrize("spoiler", [(35, -12), (37, -5)], ids=["marked", "obstructed"])
def test_e_with_no_free_man_he_runs_round_the_opponent(spoiler):
    view = scene({STRIKER: (38, 0), OTHER_STRIKER: (36, -10)}, [(42, -1), spoiler], carrier=STRIKER)
    letter, order = order_of(STRIKER, view)
    assert (letter, order.kick) == ("E", NO_KICK)
    assert order.x > 42 and order.y > 1


def test_f_he_runs_round_a_team_mate_in_the_kick_line():
    view = scene({STRIKER: (38, 0), OTHER_STRIKER: (42, -0.5)}, carrier=STRIKER)
    letter, order = order_of(STRIKER, view)
    assert (letter, order.kick) == ("F", NO_KICK)
    assert order.x > 42 and order.y > 1


def test_g_far_out_he_passes_to_the_free_man_ahead():
    us = {MIDFIELDER: (0, 0), STRIKER: (20, 8), OTHER_STRIKER: (15, -8)}
    letter, order = order_of(MIDFIELDER, scene(us, [(22, 8)], carrier=MIDFIELDER))
    assert (letter, order.kick, order.kick_x, order.kick_y) == ("G", PASS, 15, -8)


def test_g_is_not_played_to_a_man_who_is_offside():
    view = scene(
        {MIDFIELDER: (0, 0), STRIKER: (20, 8)}, [(15, -20)], carrier=MIDFIELDER, offside=True
    )
    assert order_of(MIDFIELDER, view)[0] == "H"


def test_h_with_nobody_ahead_he_runs_at_the_goal():
    view = scene({MIDFIELDER: (0, 0), CENTRE_BACK: (-15, 0)}, carrier=MIDFIELDER)
    letter, order = order_of(MIDFIELDER, view)
    assert (letter, order.kick, order.y) == ("H", NO_KICK, 0)
    assert order.x > 5


def test_i_a_team_mate_goes_for_the_carriers_challenger():
    view = scene({MIDFIELDER: (0, 0), OTHER_MIDFIELDER: (0, -5)}, [(2, 0)], carrier=MIDFIELDER)
    letter, order = order_of(OTHER_MIDFIELDER, view, goal_side=0.0)
    assert (letter, order.x, order.y) == ("I", 2, 0)


def test_j_team_mates_run_in_parallel_with_the_carrier():
    (letter, early), (_, late) = (
        order_of(STRIKER, scene({MIDFIELDER: (x, 0), STRIKER: (5, 6)}, carrier=MIDFIELDER))
        for x in (0, 20)
    )
    assert letter == "J"
    assert late.x > early.x + 10 and late.y == early.y


def test_k_he_pursues_and_tackles_the_carrier():
    view = scene({MIDFIELDER: (-4, 0)}, [(0, 0)], their_carrier=1)
    letter, order = order_of(MIDFIELDER, view, goal_side=0.25)
    assert (letter, order.x, order.y, order.tackle) == ("K", pytest.approx(-1), 0, True)


def test_k_he_does_not_tackle_from_behind_or_on_a_yellow_card():
    behind, booked = (scene({MIDFIELDER: (x, 0)}, [(0, 0)], their_carrier=1) for x in (1, -1))
    booked.us[1].booked = True
    assert not order_of(MIDFIELDER, behind)[1].tackle
    assert not order_of(MIDFIELDER, booked)[1].tackle


def test_l_he_goes_for_an_opponent_between_him_and_the_ball():
    letter, order = order_of(MIDFIELDER, scene({MIDFIELDER: (-10, 0)}, [(-5, 0.5)]))
    assert (letter, order.x, order.y) == ("L", -5, 0.5)


def test_m_he_runs_to_where_a_loose_ball_is_going():
    view = scene({MIDFIELDER: (10, 10)})
    view.ball.vx = 8.0
    letter, order = order_of(MIDFIELDER, view)
    assert (letter, order.y) == ("M", 0)
    assert order.x > 8


def test_action_zones_keep_a_defender_out_of_the_far_corner():
    view = scene({LEFT_BACK: (0, 15), STRIKER: (-10, 10)}, [(30, -10)], their_carrier=1)
    assert order_of(LEFT_BACK, view)[1].x <= 8
    assert order_of(LEFT_BACK, view, action_zones=False, goal_side=0.0)[1].x == 30


@pytest.mark.parametrize(("them", "kick"), [([], PASS), ([(6, 7)], LOFT)])
def test_at_the_edge_of_his_zone_the_carrier_parts_with_the_ball(them, kick):
    view = scene({CENTRE_BACK: (12, 7), MIDFIELDER: (0, 7)}, them, carrier=CENTRE_BACK)
    assert order_of(CENTRE_BACK, view)[1].kick == kick


def test_the_keeper_stands_between_the_ball_and_his_goal():
    _, order = order_of(KEEPER, scene({CENTRE_BACK: (-30, 7)}, [(-32.5, 20)], their_carrier=1))
    assert order.y > 1
    assert math.isclose(order.x + 52.5, order.y)


@pytest.mark.parametrize(
    ("restart", "spot", "kick"),
    [(PENALTY, (41.5, 0), SHOT), (CORNER, (52.5, 34), LOFT), (THROW_IN, (40, 34), PASS)],
)
def test_the_taker_of_a_restart_kicks(restart, spot, kick):
    view = scene({MIDFIELDER: spot, STRIKER: (42, 12)}, carrier=MIDFIELDER)
    view.restart = restart
    assert order_of(MIDFIELDER, view)[1].kick == kick


def test_a_tired_player_is_replaced_at_a_stoppage():
    view = scene({STRIKER: (0, 0)})
    view.restart, view.setting_up, view.substitutions = THROW_IN, True, 1
    view.bench = (Profile(12, "Keeper", 0), Profile(17, "Forward", FORWARD))
    assert ask(make(V01), view).substitutions == []
    view.us[1].stamina = 0.3
    assert ask(make(V01), view).substitutions == [(STRIKER, 17)]


def test_a_subclass_changes_one_choice():
    class Eager(V01):
        def close_to_goal(self, view, carrier):
            return True

    orders = ask(Eager(Eager.defaults, stream(1)), scene({STRIKER: (0, 0)}, carrier=STRIKER))
    assert orders.players[STRIKER].kick == SHOT
