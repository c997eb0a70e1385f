"""Each behaviour of v2.0, in a scene or in a few seconds of play."""

import math

import pytest
from football_matches import play
from football_pitch import give, play_on, sheet, situation
from football_scenes import CENTRE_BACK, MIDFIELDER, STRIKER, ask, leaf, make, scene

from tourney.football import V20
from tourney.football.ai.positional.plan import Plan
from tourney.football.state.orders import CLEARANCE, LOFT, NO_KICK, PASS
from tourney.football.state.sheet import FORMATIONS
from tourney.football.state.view import CORNER, GOAL_KICK, THROW_IN

EVERYONE = {index: (slot.x, slot.y) for index, slot in enumerate(FORMATIONS["4-4-2"]) if index}


def back_four(x):
    return [(x, y) for y in (-18, -6, 6, 18)]


def settled(view, seed=1, **changes):
    """The orders once the shape has caught up with a scene."""
    coach = make(V20, seed, **{"misjudgement": 0.0, "run_rate": 0.0} | changes)
    for _ in range(4):
        view.clock += 1000.0
        orders = ask(coach, view)
    return orders


def notes_over(view, decisions, **changes):
    """Every (index, note) given while a scene stands still."""
    coach = make(V20, **changes)
    notes = []
    for _ in range(decisions):
        view.clock += 3.0
        notes += ask(coach, view).notes
    return notes


@pytest.mark.parametrize(("x", "shoots"), [(42, True), (0, False)])
def test_he_soon_shoots_from_in_front_of_goal_and_not_from_halfway(x, shoots):
    match = situation({STRIKER: (x, 0)}, {0: (50, 0.5), 2: (x - 3, 1)}, plan=make(V20).decide)
    give(match, match.home.bodies[STRIKER])
    play_on(match, 2.0)
    assert ("shot" in match.observer.kinds) == shoots


def test_a_pressed_carrier_finds_the_free_man_and_not_the_one_behind_an_opponent():
    us = {CENTRE_BACK: (-20, 0), MIDFIELDER: (-12, 12), 7: (-12, -12)}
    for side in (1, -1):
        them = [(-17.5, 0), (-16, 6 * side), (-21, 2.5 * side), *back_four(20)]
        view = scene(us, them, carrier=CENTRE_BACK)
        view.since_touch = 3.0
        order = settled(view).players[CENTRE_BACK]
        assert order.kick == PASS
        assert order.kick_y * side < -8


@pytest.mark.parametrize(("runner_x", "is_played_in"), [(1.0, True), (10.0, False)])
def test_a_high_line_gets_a_ball_in_behind_unless_the_runner_is_offside(runner_x, is_played_in):
    us = {MIDFIELDER: (-12, 0), STRIKER: (runner_x, 12)}
    view = scene(us, [*back_four(2), (-15, -2)], carrier=MIDFIELDER, offside=True)
    view.player(True, STRIKER).vx = 7.0
    order = settled(view).players[MIDFIELDER]
    assert (order.kick in (PASS, LOFT) and order.kick_x > 8) == is_played_in


def test_the_higher_their_line_the_more_runs_and_midfielders_make_some():
    def runners(line, **changes):
        us = {CENTRE_BACK: (line - 25, 0), MIDFIELDER: (line - 6, -10), STRIKER: (line - 3, 10)}
        view = scene(us, back_four(line), carrier=CENTRE_BACK, offside=True)
        return [i for i, note in notes_over(view, 600, **changes) if note == "run in behind"]

    assert len(runners(2)) > 1.5 * len(runners(36)) > 0
    assert set(runners(2)) == {MIDFIELDER, STRIKER}
    assert runners(2, runs=False) == []


def test_forwards_stand_on_the_shoulder_of_a_high_line_and_drop_off_a_deep_one():
    def short_of(line):
        view = scene(EVERYONE | {MIDFIELDER: (-5, 0)}, back_four(line), carrier=MIDFIELDER)
        view.rules = view.rules._replace(offside=True)
        return line - settled(view, support=False).players[STRIKER].x

    assert 0 < short_of(8) < 4 < short_of(26)


def test_a_high_line_is_noticed_once_it_is_a_habit():
    def habit(line, seconds):
        view = scene({CENTRE_BACK: (-20, 0)}, back_four(line), carrier=CENTRE_BACK)
        plan = Plan(V20.defaults)
        for _ in range(seconds):
            view.clock += 1.0
            plan.review(view)
        return plan.high_line

    assert habit(0, 2) < 0.2
    assert habit(0, 120) == 1.0
    assert habit(20, 120) == 0.0


def test_a_presser_stands_up_to_a_carrier_who_runs_at_him():
    view = scene({CENTRE_BACK: (-24, 0)}, [(-20, 0)], their_carrier=1)
    view.carrier.vx = -7.0
    order = settled(view).players[CENTRE_BACK]
    assert order.tackle
    assert order.x > -24 - 0.5 * 7.0


def test_midfielders_come_into_the_box_for_a_cross():
    def in_the_box(**changes):
        view = scene(EVERYONE | {5: (46, 27)}, back_four(47), carrier=5, offside=True)
        orders = settled(view, support=False, **changes).players
        return sum(orders[i].x > 36 and abs(orders[i].y) < 15 for i in (6, 7, 8))

    assert in_the_box() >= 1
    assert in_the_box() > in_the_box(box_runs=False)


def test_a_goal_kick_is_played_out_to_a_free_defender():
    us = EVERYONE | {0: (-47, 3), CENTRE_BACK: (-42, 14), 3: (-42, -14)}
    view = scene(
        us, [(x + 1, y) for x, y in list(EVERYONE.values())[4:]] + back_four(14), carrier=0
    )
    view.restart = GOAL_KICK
    order = settled(view).players[0]
    assert any(math.dist((order.kick_x, order.kick_y), us[index]) < 1 for index in range(1, 5))


@pytest.mark.parametrize("place", [(40, 0), (50, 31), (0, 0), (-50, -32)])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_carrier_who_stands_still_is_challenged_wherever_he_is(place, seed):
    x, y = place
    home = {0: (-50, 0), MIDFIELDER: (0.7 * x - 5, 0.7 * y), STRIKER: (0.7 * x, 0.7 * y - 8)}
    match = situation(home, {2: place}, plan=make(V20, seed).decide, seed=seed)
    give(match, match.away.bodies[2])
    challenges = {"tackle", "beaten", "foul"}
    play_on(match, 8.0, lambda match: challenges & set(match.observer.kinds))
    assert challenges & set(match.observer.kinds)


def test_a_presser_takes_more_care_in_his_box_and_when_booked():
    def care(x, booked=False):
        view = scene({CENTRE_BACK: (x - 2, 0)}, [(x, 0)], their_carrier=1)
        view.player(True, CENTRE_BACK).booked = booked
        return settled(view).players[CENTRE_BACK].care

    assert care(-42) > care(0) < care(0, booked=True)


def test_a_runner_is_tracked_until_he_is_offside():
    def depth(line, x, vx):
        us = {index: (line, y) for index, (_, y) in enumerate(back_four(0)[::-1], 1)}
        us |= {MIDFIELDER: (-2, 0), 7: (-6, -1)}
        view = scene(us, [(0, 0), (x, 7)], their_carrier=1, offside=True)
        view.them[2].vx = vx
        return min(order.x for order in settled(view).players[1:5])

    line = depth(-20.0, 30.0, 0.0)
    tracking = depth(line, line + 0.5, -7.0)
    assert tracking < depth(line, line + 0.5, 0.0) - 2
    assert tracking < depth(line, line - 3.0, -7.0) - 2


def test_it_pushes_up_when_behind_late_on_and_draws_back_when_ahead():
    def line(lead, time_left, **changes):
        view = scene(EVERYONE, [(10, 0)], their_carrier=1)
        view.our_goals, view.their_goals, view.time_left = 1 + lead, 1, time_left
        return settled(view, **changes).players[CENTRE_BACK].x

    assert line(-1, 60.0) > line(0, 60.0) > line(1, 60.0)
    assert line(-1, 5000.0) == line(1, 5000.0)
    assert line(-1, 60.0, plays_the_score=False) == line(1, 60.0, plays_the_score=False)


def test_changes_come_late_one_by_one_and_for_a_reason():
    def changes(time_left, left=5, stamina=0.5, booked=None):
        view = scene(EVERYONE, [(10, 0)])
        view.restart, view.setting_up, view.time_left = THROW_IN, True, time_left
        view.bench, view.substitutions = sheet().bench, left
        for index in (MIDFIELDER, STRIKER):
            view.player(True, index).stamina = stamina
            view.player(True, index).booked = index == booked
        return ask(make(V20), view).substitutions

    assert changes(3000.0) == changes(1500.0, left=1) == changes(300.0, stamina=1.0) == []
    assert changes(1500.0, booked=MIDFIELDER) == [(MIDFIELDER, 14)]
    assert changes(300.0, left=1, booked=STRIKER) == [(STRIKER, 15)]


def test_corners_vary():
    def routines(**changes):
        found = set()
        for seed in range(40):
            coach = make(V20, seed, **changes)
            view = scene(EVERYONE, back_four(45), ball=(52.5, 34))
            view.restart, view.setting_up, view.our_ball = CORNER, True, True
            taker = ask(coach, view).taker
            view.setting_up, view.carrier = False, view.player(True, taker)
            found.add(leaf(ask(coach, view), taker))
        return found

    assert routines() == {"short corner", "near post", "far post"}
    assert routines(varied_set_pieces=False) == {"set piece"}


def test_a_clearance_is_aimed_out_of_play_only_behind_our_own_line():
    clearances = []

    class Watched(V20):
        def decide(self, view, orders):
            super().decide(view, orders)
            clearances.extend((o.kick_x, o.kick_y) for o in orders.players if o.kick == CLEARANCE)

    eager = V20.defaults.changed(
        {"choice.clearance_bonus": 0.06, "passing.clears_behind": 10, "caution": 0}
    )
    play(Watched(eager), make(V20), half_minutes=2.0)
    assert clearances
    assert all(x < -52.5 or (x < 52.5 and abs(y) < 34) for x, y in clearances)


def test_a_subclass_that_changes_nothing_plays_the_same():
    class Same(V20):
        def decide(self, view, orders):
            super().decide(view.copy(), orders)

    same, own = (play(make(each), make(V20, 2), half_minutes=1.0).course for each in (Same, V20))
    assert same == own


def test_a_free_carrier_in_his_own_half_looks_up_before_he_passes():
    view = scene(EVERYONE, back_four(25), carrier=CENTRE_BACK)
    view.since_touch = 0.6
    order = settled(view, dwell=2.0).players[CENTRE_BACK]
    assert order.kick == NO_KICK
    assert math.dist((order.x, order.y), EVERYONE[CENTRE_BACK]) > 1


@pytest.mark.parametrize(("face_x", "goes_behind"), [(-1.0, True), (1.0, False)])
def test_a_defender_caught_facing_his_own_goal_gives_up_a_corner(face_x, goes_behind):
    view = scene({CENTRE_BACK: (-48, 8)}, [(-46.8, 8), (-46, 4), (-45, 0)], carrier=CENTRE_BACK)
    view.carrier.face_x, view.carrier.face_y, view.since_touch = face_x, 0.0, 1.0
    order = settled(view).players[CENTRE_BACK]
    assert (order.kick == CLEARANCE and order.kick_x < -52.5) == goes_behind
