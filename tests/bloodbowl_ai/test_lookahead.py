"""v2.0 in small scenes, and the features that its network reads."""

import pytest
from bloodbowl_scenes import Scene, at, where

from tourney.bloodbowl import NO, NOBODY, V10, V20, YES, Action, Ask, Question, skills, try_action
from tourney.bloodbowl.ai.lookahead.features import COUNT, Features, ended
from tourney.bloodbowl.ai.lookahead.memory import Stakes
from tourney.bloodbowl.ai.lookahead.value import Value, fitted
from tourney.bloodbowl.evaluation.clock import Clock
from tourney.bloodbowl.rules.turn import action_question
from tourney.bloodbowl.state.player import Status
from tourney.bloodbowl.state.questions import PUSH
from tourney.seeds import stream

# Enough players, far from the play, for the teams to look like real ones
HOME_REST = tuple(f"H {x},{y}" for x in (2, 4) for y in (2, 14))
AWAY_REST = tuple(f"A {x},{y}" for x in (23, 25) for y in (2, 14))


def on_turn(turn, *lines, **options):
    scene = Scene(*lines, **options)
    scene.state.home.turn, scene.state.away.turn = turn, turn - 1
    return scene


def first_answer(state, coach=None):
    coach = coach or V20()
    coach.recording = True
    return coach.decide(state, action_question(state, 0))


def features_of(*lines, **options):
    board = ended(on_turn(3, *lines, **options).state)
    features, clock = Features(), Clock(board)
    return list(features.complete(features.begin(board, clock, 0), board, clock))


@pytest.mark.parametrize("ball", ["H 10,{} ball", "A 10,{} ball"])
def test_features_are_the_same_on_either_wing(ball):
    def lines(row):
        return ball.format(row(4)), f"H 12,{row(6)}", f"A 13,{row(6)}", f"A 15,{row(1)} prone"

    north, south = features_of(*lines(lambda y: y)), features_of(*lines(lambda y: 16 - y))
    assert len(north) == COUNT == fitted().inputs
    assert north == pytest.approx(south)


def test_a_cage_is_worth_more_than_a_carrier_in_the_open():
    def result(*escorts):
        blitzers = ("A 15,6 Block ma7", "A 15,10 Block ma7", "A 16,8 Block ma7")
        state = on_turn(3, "H 11,8 ball", *escorts, *blitzers, *HOME_REST, *AWAY_REST).state
        return V20().judge.result(ended(state), 0)

    caged = result("H 12,7", "H 12,9", "H 10,7", "H 10,9")
    assert caged > result("H 7,7", "H 7,9", "H 6,7", "H 6,9") + 0.02


def test_it_plays_a_decided_match_as_if_it_were_closer():
    state = on_turn(6, "H 11,8 ball", *HOME_REST, *AWAY_REST).state
    state.half, state.home.score = 2, 4
    assert V20().judge.stakes(state, V20.defaults.lookahead).lead <= 1
    state.home.score = 0
    assert V20().judge.stakes(state, V20.defaults.lookahead).lead == 0


def test_a_remembered_ending_is_worth_what_a_fresh_one_is():
    state = on_turn(3, "H 11,8 ball", "A 14,8", *HOME_REST, *AWAY_REST, rerolls=1).state
    used = V20().judge

    def check():
        judges, board = (used, V20().judge), ended(state)
        first, second = (Value(each, state, Stakes(0, 400.0)).points(board) for each in judges)
        assert first == second
        return first

    found = [check()]
    for status in (Status.PRONE, Status.STUNNED):
        state.set_status(state.players[1 + len(HOME_REST)], status)
        found.append(check())
    state.home.rerolls = 0
    assert len({*found, check()}) == 4


def test_the_escort_comes_before_any_block_that_could_strand_the_carrier():
    escort = ("H 9,6", "H 9,10", "H 7,6", "H 7,10")
    pressing = ("A 16,5 ma8 Block", "A 16,11 ma8 Block", "A 15,8 ma8 Block", "A 17,8 ma8")
    state = on_turn(2, "H 8,8 ball", *escort, *pressing, "H 20,2", "A 21,2 st2").state
    coach = V20()
    while (answer := first_answer(state, coach)).action is Action.MOVE and answer.odds == 1:
        state = try_action(state, answer, stream(2))
        if not action_question(state, 0).options:
            break
    x, y = where(state.ball)
    squares = [where(player) for player in state.home.players]
    assert sum(max(abs(a - x), abs(b - y)) <= 2 for a, b in squares) >= 4


def test_it_clears_the_receivers_marker_before_the_last_pass():
    lines = ("H 17,8 ball", "H 24,8 Catch", "H 22,11 Block st5 ag1", "A 25,8", "A 5,3 av6 st1")
    state = on_turn(8, *lines).state
    state.away.turn = 8
    answer = first_answer(state)
    assert (answer.action, answer.choice, where(answer.target)) == (Action.BLITZ, 2, (25, 8))
    assert first_answer(state, V10()).action is not Action.BLITZ


def test_the_ball_is_planned_again_after_a_blitzer_has_moved_on():
    """A plan is kept only across plain moves: dice may have opened a way, or freed the ball."""
    state = on_turn(3, "H 10,8 Block ma8", "H 8,5 Sure_Hands", *AWAY_REST, ball=(9, 5)).state
    coach, blitzer = V20(), state.players[0]
    state.actor, state.action, state.has_blocked = blitzer, Action.BLITZ, True
    blitzer.acted, blitzer.moved, state.blitz_used = True, 4, True
    moving_on = coach.decide(state, Question(Ask.CONTINUE, 0, [], 0))
    state.place(blitzer, moving_on.path[-1])
    state.actor, state.action, state.has_blocked = None, Action.NONE, False
    assert at(9, 5) in first_answer(state, coach).path


def test_a_chain_push_takes_an_opponent_into_the_crowd():
    wall = ("A 9,2 Stand_Firm", "A 10,2", "A 11,2 Stand_Firm", "A 9,1", "A 11,1", "A 10,1")
    state = on_turn(3, "H 10,4", "A 10,3", *wall, "H 3,12 ball").state
    question = Question(Ask.PUSH, 0, [at(9, 2), at(10, 2), at(11, 2)], 0, 1)
    question.dice = [PUSH]
    assert where(V20().decide(state, question).choice) == (10, 2)


@pytest.mark.parametrize(("strength", "choice"), [("st1", YES), ("st4", NO)])
def test_it_blocks_two_only_if_they_are_weak_enough(strength, choice):
    lines = ("H 10,8 st5 Block Multiple_Block", f"A 11,8 {strength}", f"A 11,9 {strength}")
    state = on_turn(3, *lines, "H 3,3 ball").state
    question = Question(Ask.USE_SKILL, 0, [NO, YES], 0, 1)
    question.skill = skills.MULTIPLE_BLOCK
    assert V20().decide(state, question).choice == choice
    second = V20().decide(state, Question(Ask.SECOND_BLOCK, 0, [2, NOBODY], 0)).choice
    assert second == (2 if choice == YES else NOBODY)


def test_its_note_names_the_next_best_plays():
    coach = V20(V20.defaults.changed(effort=3))
    note = first_answer(on_turn(3, "H 8,8 ball", *AWAY_REST).state, coach).note
    assert note.startswith("carries the ball on (+")
    assert note.count("#1 to (") == 2
