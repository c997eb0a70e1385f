"""Each behaviour of v1.0, with its switch on and off."""

import math
from dataclasses import fields

import pytest
from football_matches import play
from football_pitch import sheet
from football_scenes import (
    CENTRE_BACK,
    KEEPER,
    MIDFIELDER,
    OTHER_MIDFIELDER,
    OTHER_STRIKER,
    STRIKER,
    ask,
    leaf,
    make,
    scene,
)

from tourney.football.ai.versions import V10
from tourney.football.state.lanes import blocker
from tourney.football.state.orders import CLEARANCE, LOFT, PASS, SHOT
from tourney.football.state.view import CORNER, PENALTY

FAR_OFF = [(45, 30)]
EVERYONE = {index: (-20, 6 * index - 33) for index in range(1, 11)}


def settled(view, coach=None, **changes):
    """The orders once the shape has caught up with a scene."""
    coach = coach or make(V10, **{"misjudgement": 0.0, "run_rate": 0.0} | changes)
    for _ in range(4):
        view.clock += 1000.0
        orders = ask(coach, view)
    return orders


def spot(orders, index):
    return orders.players[index].x, orders.players[index].y


def loose(view, vx, vy=0.0):
    view.ball.vx, view.ball.vy = float(vx), float(vy)
    view.last_touch = view.them[1]
    return view


def test_the_shape_moves_with_the_ball():
    def back(ball, **changes):
        view = scene(EVERYONE, [ball], their_carrier=1)
        return spot(settled(view, marking=False, **changes), CENTRE_BACK)

    (high_x, high_y), (low_x, low_y) = back((30, 25)), back((-5, -25))
    assert high_x > low_x + 15
    assert high_y > low_y + 15
    assert back((30, 25), moving_shape=False) == back((-5, -25), moving_shape=False)
    assert back((20, 0), line_height=5.0)[0] == pytest.approx(back((20, 0))[0] + 5)


def test_the_formation_is_a_parameter():
    def back_line(**changes):
        orders = settled(scene(EVERYONE, [(20, 0)], their_carrier=1), **changes)
        deepest = min(spot(orders, index)[0] for index in EVERYONE)
        return sum(spot(orders, index)[0] < deepest + 3 for index in EVERYONE)

    assert (back_line(), back_line(formation="3-5-2")) == (4, 3)


class TestSupport:
    """The carrier is on the centre spot, and an opponent halfway to the striker's post."""

    def offer(self, them=(), mates=None, **changes):
        us = {MIDFIELDER: (0, 0), STRIKER: (20, 8)} | (mates or {})
        post = spot(settled(scene(us, FAR_OFF, carrier=MIDFIELDER), support=False), STRIKER)
        view = scene(us, [(post[0] / 2, post[1] / 2), *them], carrier=MIDFIELDER)
        x, y = spot(settled(view, **changes), STRIKER)
        return x, y, blocker(view.them, 0.0, 0.0, x, y, 2.0) is None

    def test_he_rotates_into_an_open_lane(self):
        assert self.offer()[2]
        assert not self.offer(support=False)[2]

    def test_he_goes_the_other_way_for_a_second_opponent(self):
        x, y, _ = self.offer()
        assert self.offer([(0.7 * x, 0.7 * y)])[2]
        assert not self.offer([(0.7 * x, 0.7 * y)], second_opponent=False)[2]

    def test_he_keeps_away_from_a_team_mate(self):
        place = self.offer()[:2]
        assert math.dist(self.offer(mates={OTHER_STRIKER: place})[:2], place) > 8
        assert self.offer(mates={OTHER_STRIKER: place}, spacing=False)[:2] == place


def test_one_player_chases_a_loose_ball():
    def chasers(**changes):
        us = {MIDFIELDER: (3, 25), OTHER_MIDFIELDER: (-5, 22), STRIKER: (9, 28)}
        orders = settled(scene(us, FAR_OFF, ball=(0, 25)), **changes)
        return [index for index in us if spot(orders, index) == (0, 25)]

    assert chasers() == [MIDFIELDER]
    assert len(chasers(one_chaser=False)) == 3


def test_a_ball_that_they_have_put_out_is_left_to_run():
    view = loose(scene({MIDFIELDER: (1, 32)}, FAR_OFF, ball=(0, 30)), 0, 6)
    assert leaf(settled(view), MIDFIELDER) == "shape"


def test_a_defender_marks_goal_side():
    view = scene(
        {CENTRE_BACK: (-40, 0), 1: (-40, 22), MIDFIELDER: (-41, 18)},
        [(-38, 24), (-42, 8)],
        their_carrier=1,
    )
    x, y = spot(settled(view), CENTRE_BACK)
    assert math.dist((x, y), (-52.5, 0)) < math.dist((-42, 8), (-52.5, 0))
    assert math.dist((x, y), (-42, 8)) < 2
    assert leaf(settled(view, marking=False), CENTRE_BACK) != "mark"


def test_the_back_line_leaves_a_forward_offside():
    view = scene({CENTRE_BACK: (-22, 7), MIDFIELDER: (0, 0)}, [(2, 0), (-29, 7)], their_carrier=1)
    assert spot(settled(view), CENTRE_BACK)[0] > -27
    assert spot(settled(view, offside_line=False), CENTRE_BACK)[0] < -29


def test_pressing_is_goal_side_and_tighter_with_aggression():
    view = scene({STRIKER: (12, 0), MIDFIELDER: (0, 0)}, [(25, 0)], their_carrier=1)
    gentle, fierce = (spot(settled(view, aggression=a), STRIKER)[0] for a in (0.0, 1.0))
    assert 15 < gentle < fierce < 25
    assert leaf(settled(view, pressing=False), STRIKER) != "press"


def test_only_an_aggressive_side_tackles():
    view = scene({MIDFIELDER: (-1, 0), STRIKER: (9, 9)}, [(0, 0)], their_carrier=1)
    assert settled(view, aggression=1.0).players[MIDFIELDER].tackle
    assert not settled(view, aggression=0.0).players[MIDFIELDER].tackle


def test_a_forward_stays_onside_until_he_runs_in_behind():
    view = scene(
        {MIDFIELDER: (5, 0), STRIKER: (18, 8)}, [(20, -9)], carrier=MIDFIELDER, offside=True
    )
    assert spot(settled(view, run_rate=3.0, runs=False), STRIKER)[0] < 20
    assert spot(settled(view, run_rate=3.0), STRIKER)[0] > 30


def kick(view, index, **changes):
    view.since_touch = 5.0
    return settled(view, **changes).players[index]


def test_a_pass_is_rated_by_the_race_to_its_lane():
    us = {MIDFIELDER: (0, 0), STRIKER: (17, 8), OTHER_STRIKER: (12, -12)}
    view = scene(us, [(10, 7.5), (-1.5, 0)], carrier=MIDFIELDER)
    view.them[1].vy = -5.0  # outside the lane to the striker, but running into it
    raced, plain = kick(view, MIDFIELDER), kick(view, MIDFIELDER, lane_race=False)
    assert (raced.kick, raced.kick_y) == (PASS, -12)
    assert (plain.kick, plain.kick_y) == (PASS, 8)


def test_no_pass_goes_to_a_man_who_is_offside():
    def target(offside):
        us = {MIDFIELDER: (20, 0), STRIKER: (38, 0)}
        return kick(scene(us, [(30, 20)], carrier=MIDFIELDER, offside=offside), MIDFIELDER).kick

    assert target(offside=False) == PASS != target(offside=True)


def test_a_winger_crosses_over_a_blocked_lane():
    view = scene(
        {5: (45, 30), STRIKER: (44, 0)},
        [(45, 20), (47, 29), (43, 29), (50, -5), (50, 8), (49, -9)],
        carrier=5,
    )
    assert kick(view, 5).kick == LOFT


def test_a_shot_is_weighed_against_a_better_placed_team_mate():
    view = scene({STRIKER: (47, 17), OTHER_STRIKER: (44, 3)}, FAR_OFF, carrier=STRIKER)
    assert kick(view, STRIKER).kick == PASS
    assert kick(view, STRIKER, shot_selection=False).kick == SHOT
    assert kick(scene({STRIKER: (44, 0)}, [(43, 1)], carrier=STRIKER), STRIKER).kick == SHOT


def test_he_finds_the_man_with_an_open_road():
    us = {MIDFIELDER: (-20, 0), STRIKER: (-2, -25), OTHER_MIDFIELDER: (-12, 12)}
    view = scene(us, [(-17, 3), (-14, 0), (-10, 2), (-22, 2)], carrier=MIDFIELDER)
    assert kick(view, MIDFIELDER).kick_y == -25


def test_a_defender_hemmed_in_near_his_goal_clears():
    view = scene({CENTRE_BACK: (-42, 5)}, [(-40, 5), (-43, 7), (-44, 3.5)], carrier=CENTRE_BACK)
    assert kick(view, CENTRE_BACK).kick == CLEARANCE


def test_the_keeper_comes_for_a_ball_that_he_can_reach_first():
    view = loose(scene({CENTRE_BACK: (0, 0)}, [(-10, 0)], ball=(-30, 0)), -6)
    assert leaf(settled(view), KEEPER) == "intercept"
    assert leaf(settled(view, sweeper_keeper=False), KEEPER) == "guard the goal"


def test_a_corner_fills_the_box():
    def in_the_middle(**changes):
        view = scene(EVERYONE, FAR_OFF, ball=(52.5, 34))
        view.restart, view.setting_up, view.our_ball = CORNER, True, True
        orders = settled(view, runs=False, **changes)
        return sum(math.dist(spot(orders, index), (45, 0)) < 10 for index in EVERYONE)

    assert in_the_middle() == 5 > in_the_middle(set_pieces=False)


def test_a_penalty_goes_towards_a_corner():
    view = scene({STRIKER: (41.5, 0)}, FAR_OFF, carrier=STRIKER)
    view.restart = PENALTY
    order = kick(view, STRIKER)
    assert order.kick == SHOT
    assert 2 < abs(order.kick_y) < 3.66


def test_a_tired_player_is_replaced_by_his_like():
    view = scene(EVERYONE, FAR_OFF)
    view.restart, view.setting_up = CORNER, True
    view.bench, view.substitutions = sheet().bench, 1
    assert settled(view).substitutions == []
    view.us[STRIKER].stamina = 0.3
    assert settled(view).substitutions == [(STRIKER, 15)]
    assert settled(view, substitutions=False).substitutions == []


def test_it_plays_a_match_with_every_switch_off():
    off = {field.name: False for field in fields(V10.defaults) if field.type is bool}
    assert play(make(V10, **off), make(V10)).sides[0]["passes"] > 0


def test_one_choice_can_be_overridden():
    class Hoofer(V10):
        def play_ball(self, view, orders, carrier):
            orders.shoot(carrier, 0.0)

    home, away = play(make(Hoofer), make(V10)).sides
    assert home["shots"] > away["shots"] + 2
