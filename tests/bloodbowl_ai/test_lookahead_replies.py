"""v2.0's look at the opponents' best reply, and what it fears from a turnover."""

import pytest
from bloodbowl_scenes import Scene, at, where

from tourney.bloodbowl import V20, Action
from tourney.bloodbowl.ai.lookahead.features import COUNT, COUNT_WITH_REPLY, Features, ended
from tourney.bloodbowl.ai.lookahead.memory import Stakes
from tourney.bloodbowl.ai.lookahead.risks import stranded
from tourney.bloodbowl.ai.lookahead.value import Value, fitted_closely
from tourney.bloodbowl.evaluation.clock import Clock
from tourney.bloodbowl.rules.turn import action_question

REST = tuple(f"H {x},{y}" for x in (20, 22) for y in (1, 15)) + tuple(
    f"A {x},{y}" for x in (25, 26) for y in (1, 15)
)


def on_turn(turn, *lines):
    state = Scene(*lines, *REST).state
    state.home.turn, state.away.turn = turn, turn - 1
    return state


def reply_to(state):
    """The features of the reply that are not 0, and its square."""
    board, features = ended(state), Features()
    clock = Clock(board)
    inputs = features.complete(features.begin(board, clock, 0), board, clock)
    close = list(features.with_reply(inputs, board, clock))
    assert close[:COUNT] == list(inputs)
    assert len(close) == COUNT_WITH_REPLY == fitted_closely().inputs
    assert str(board) == str(ended(state))
    return [each for each in close[COUNT:] if each], where(features.replies.square)


def test_the_reply_to_an_open_field_is_a_run_to_the_end_zone():
    _, (x, _) = reply_to(on_turn(8, "A 6,8 ball"))
    assert x == 1


def test_the_reply_to_a_loose_ball_is_to_fetch_it():
    state = on_turn(8, "A 6,8 Sure_Hands")
    state.put_ball(at(4, 8))
    _, (x, _) = reply_to(state)
    assert x == 1


def test_a_sack_comes_through_the_open_corner():
    cage = ("H 10,8 ball", "H 9,7", "H 9,9", "H 11,7")
    (sack, *_), square = reply_to(on_turn(3, *cage, "A 14,11"))
    assert square == (11, 9)
    assert sack == pytest.approx(2 * 2 / 6 + 2 * 1 / 6)  # one die, and no Block on either side


def test_a_sack_counts_an_assist_that_has_yet_to_come():
    half_cage = ("H 10,8 ball", "H 9,7", "H 9,9")
    (alone, *_), _ = reply_to(on_turn(3, *half_cage, "A 14,11"))
    (helped, *_), _ = reply_to(on_turn(3, *half_cage, "A 14,11", "A 14,12"))
    assert helped > alone


def test_a_remembered_reply_is_worth_what_a_fresh_one_is():
    state, used = on_turn(3, "A 12,8 ball", "A 11,7", "H 8,8", "H 8,5"), V20().judge
    found = set()
    for square in (at(8, 8), at(8, 11), at(8, 8)):
        state.move(state.players[0], square)
        values = (Value(judge, state, Stakes(0, 400.0)) for judge in (used, V20().judge))
        first, second = (value.correction(ended(state)) for value in values)
        assert first == second
        found.add(first)
    assert len(found) == 2


def test_a_turnover_after_a_blitz_strands_everyone_and_otherwise_only_the_marked():
    state, weights = on_turn(3, "H 5,5", "H 8,8", "A 9,8", "A 3,3 ball"), V20.defaults.lookahead
    runner = state.players[0]
    assert stranded(weights, state, runner) == pytest.approx(weights.per_marked)
    state.actor = runner
    assert stranded(weights, state, runner) == pytest.approx(5 * weights.per_waiting)


def test_frenzy_fears_a_second_block_among_the_victims_team_mates():
    def gain(trust):
        state = on_turn(3, "H 10,8 Frenzy Block st4", "A 11,8", "A 12,7", "A 12,9", "H 3,3 ball")
        coach = V20(V20.defaults.changed({"lookahead.second_dice": trust}))
        plays = [each.play for each in coach.candidates(state, action_question(state, 0))]
        return max(play.gain for play in plays if play and play.action is Action.BLOCK)

    assert gain(1.0) < gain(0.0) - 1
