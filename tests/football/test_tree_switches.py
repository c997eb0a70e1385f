"""What v0.2, v0.3 and v0.4 each add to the tree."""

import math
import runpy
from dataclasses import asdict
from pathlib import Path

import pytest
from football_scenes import (
    CENTRE_BACK,
    MIDFIELDER,
    OTHER_STRIKER,
    STRIKER,
    ask,
    leaf,
    make,
    scene,
)

from tourney.football import blocker
from tourney.football.ai.tree.angles import cosine, sine
from tourney.football.ai.tree.crowd import Crowd
from tourney.football.ai.versions import V01, V02, V03, V04


@pytest.mark.parametrize(
    ("old", "new", "switches"),
    [
        (V01, V02, {"weighted_dribble", "weighted_positions"}),
        (V02, V03, {"open_lanes"}),
        (V03, V04, {"rotate"}),
    ],
)
def test_a_version_differs_from_the_last_by_its_switches_alone(old, new, switches):
    changes = new.defaults.settings().items() - old.defaults.settings().items()
    assert {name: setting.default for name, setting in changes} == dict.fromkeys(switches, True)


def test_the_series_agree_with_the_library():
    for degrees in range(361):
        assert cosine(degrees) == pytest.approx(math.cos(math.radians(degrees)), abs=1e-12)
        assert sine(degrees) == pytest.approx(math.sin(math.radians(degrees)), abs=1e-12)


# v0.2: the weighted dribble


def heading(view, seed=1, **changes):
    """The degrees between the carrier's run and the goal, positive to his left."""
    carrier = view.carrier
    order = ask(make(V02, seed, **{"noise": 0.0} | changes), view).players[carrier.index]
    return round(math.degrees(math.atan2(order.y - carrier.y, order.x - carrier.x)))


def test_proximity_is_the_articles_worked_example():
    view = scene({STRIKER: (0, 0)}, [(3, 0), (0, 1), (0, -6.5)], carrier=STRIKER)
    crowd = Crowd(6.0, 0.22)
    crowd.gather(view.them, view.carrier, 0.0, 0.0, 3.0)
    assert crowd.proximity(0.0, 0.0) == pytest.approx(3 / 6 + 5 / 6)


def test_each_direction_is_rated_at_three_speeds_and_so_is_standing_still():
    view = scene({STRIKER: (0, 0)}, carrier=STRIKER)
    arrows = ask(make(V02, directions=8), view).arrows
    assert len(arrows) == 8 * 3 + 1
    assert len({round(math.hypot(dx, dy), 6) for _, dx, dy, _ in arrows}) == 4
    assert ask(make(V02, weighted_dribble=False), view).arrows == []


def test_in_the_open_he_takes_his_fastest_arrow_at_the_goal():
    order = ask(make(V02, noise=0.0), scene({STRIKER: (0, 0)}, carrier=STRIKER)).players[STRIKER]
    assert (order.effort, order.y) == (V02.defaults.carrying_effort, pytest.approx(0))
    assert order.x > 0


def test_a_defender_turns_away_where_a_forward_goes_on():
    them, daring = [(4, 1), (4, -1)], {"defender_daring": 1.0, "forward_daring": 3.0}
    forward = heading(scene({STRIKER: (0, 0)}, them, carrier=STRIKER), **daring)
    defender = heading(scene({CENTRE_BACK: (0, 0)}, them, carrier=CENTRE_BACK), **daring)
    assert abs(forward) < 90 <= abs(defender)


def test_he_allows_for_an_opponents_momentum():
    view = scene({CENTRE_BACK: (0, 0)}, [(3.5, 0.5)], carrier=CENTRE_BACK)
    view.them[1].vy = -7.0
    assert heading(view, momentum=0.0) < 0 < heading(view)


def test_he_does_not_dribble_off_the_pitch():
    view = scene({STRIKER: (0, 32.5)}, [(2, 30.5), (0, 30)], carrier=STRIKER)
    assert all(32.5 + dy < 34 for _, _, dy, _ in ask(make(V02), view).arrows)


def test_a_weaker_player_makes_more_odd_choices():
    view = scene({STRIKER: (0, 0)}, carrier=STRIKER)

    def odd_choices(control):
        view.carrier.profile = view.carrier.profile._replace(control=control)
        return sum(heading(view, seed, noise=1.0) != 0 for seed in range(100))

    assert odd_choices(95.0) == 0 < odd_choices(20.0)


# v0.2: the weighted positions


def spot(index, view, **weights):
    """Where he goes when only `weights` count, and a little the way there."""
    ignored = {name: 0.0 for name in asdict(V02.defaults) if name.endswith("_weight")}
    coach = make(V02, **ignored | {"roam": 6.0, "travel_weight": 0.01} | weights)
    order = ask(coach, view).players[index]
    return order.x, order.y


def test_in_attack_he_leaves_an_opponent_who_stands_on_his_spot():
    us = {CENTRE_BACK: (-20, 7), STRIKER: (0, 6)}
    usual = spot(STRIKER, scene(us, carrier=CENTRE_BACK))
    marked = scene(us, [usual], carrier=CENTRE_BACK)
    assert spot(STRIKER, marked) == usual
    assert math.dist(spot(STRIKER, marked, space_weight=1.0), usual) > 6


def test_he_keeps_away_from_a_team_mate():
    us = {CENTRE_BACK: (-20, 7), STRIKER: (0, 6)}
    usual = spot(STRIKER, scene(us, carrier=CENTRE_BACK))
    crowded = scene(us | {OTHER_STRIKER: usual}, carrier=CENTRE_BACK)
    assert spot(STRIKER, crowded) == usual
    assert math.dist(spot(STRIKER, crowded, spacing_weight=1.0), usual) > 6


def test_in_defence_he_marks_covers_or_retreats_as_the_weights_say():
    view = scene({CENTRE_BACK: (-18, 5), STRIKER: (8, 0)}, [(10, 0), (-15, 11)], their_carrier=1)
    station_x, station_y = spot(CENTRE_BACK, view)
    x, y = spot(CENTRE_BACK, view, marking_weight=1.0)
    assert x < -15 and math.dist((x, y), (-15, 11)) < 4
    assert abs(spot(CENTRE_BACK, view, cover_weight=1.0)[1]) < 1 < station_y
    assert spot(CENTRE_BACK, view, retreat_weight=1.0)[0] == pytest.approx(station_x - 6)
    unrated = spot(CENTRE_BACK, view, marking_weight=1.0, weighted_positions=False)
    assert unrated == (station_x, station_y)


# v0.3 and v0.4: opening a lane


def blocked(opponent_y):
    return scene({MIDFIELDER: (0, 0), STRIKER: (20, 0)}, [(10, opponent_y)], carrier=MIDFIELDER)


def test_players_report_who_blocks_their_lanes():
    coach, view = make(V03), blocked(1)
    orders = ask(coach, view)
    assert coach.board.blockers[STRIKER] is view.them[1]
    assert orders.lanes == [(0, 0, 20, 0, False)]


def test_a_blocked_player_tries_a_random_spot_and_keeps_to_it_for_a_while():
    spots = set()
    for seed in range(10):
        coach, view = make(V03, seed), blocked(1)
        first = ask(coach, view)
        view.clock += 0.3
        order, again = first.players[STRIKER], ask(coach, view).players[STRIKER]
        assert leaf(first, STRIKER) == "try a random spot"
        assert (again.x, again.y) == (order.x, order.y)
        assert math.dist((order.x, order.y), (20, 0)) <= 8
        spots.add((order.x, order.y))
    assert len(spots) == 10


@pytest.mark.parametrize(("version", "opponent_y"), [(V02, 1), (V03, 5), (V04, 5)])
def test_nobody_moves_to_open_a_lane_before_v03_or_when_it_is_open(version, opponent_y):
    assert leaf(ask(make(version), blocked(opponent_y)), STRIKER) == "J run in parallel"


def test_a_player_behind_the_carrier_keeps_the_shape():
    view = scene({STRIKER: (20, 0), MIDFIELDER: (0, 0)}, [(10, 1)], carrier=STRIKER)
    assert leaf(ask(make(V04), view), MIDFIELDER) == "J run in parallel"


@pytest.mark.parametrize("version", [V03, V04])
def test_nobody_runs_round_an_opponent_who_is_pressing_the_carrier(version):
    view = scene({MIDFIELDER: (0, 0), STRIKER: (20, 0)}, [(3, 1)], carrier=MIDFIELDER)
    assert leaf(ask(make(version), view), STRIKER) == "J run in parallel"


@pytest.mark.parametrize("side", [1, -1])
def test_he_rotates_away_from_the_opponent_by_his_angle_plus_the_margin(side):
    view = blocked(side)
    order = ask(make(V04, margin=10.0), view).players[STRIKER]
    assert math.hypot(order.x, order.y) == pytest.approx(20)
    turned = math.degrees(math.atan2(order.y, order.x))
    assert turned == pytest.approx(-side * (math.degrees(math.atan(1 / 10)) + 10))
    assert blocker(view.them, 0.0, 0.0, order.x, order.y, 2.0) is None


def test_the_benchmark_of_openings_finds_lanes_that_open_and_lanes_that_do_not():
    script = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/football_openings.py"))
    lanes = script["in_a_match"](V04, 1)
    assert 0 < lanes.count(None) < len(lanes)
