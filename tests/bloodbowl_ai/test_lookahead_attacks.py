"""v2.0's blocks: those that it throws for the sake of a later play, and their dice."""

import pytest
from bloodbowl_scenes import Scene, at, where

from tourney.bloodbowl import V10, V20, Action, Ask, Question
from tourney.bloodbowl.ai.lookahead.risks import saved_by_reroll
from tourney.bloodbowl.ai.lookahead.sequels import freed_assists
from tourney.bloodbowl.rules.turn import action_question
from tourney.bloodbowl.state.questions import DEFENDER_DOWN, PUSH

REST = tuple(f"H {x},{y}" for x in (2, 4) for y in (8, 14)) + tuple(
    f"A {x},{y}" for x in (23, 25) for y in (11, 14)
)


def on_turn(turn, *lines, **options):
    state = Scene(*lines, **options).state
    state.home.turn, state.away.turn = turn, turn - 1
    return state


def attacks(state, coach):
    """The blocks and blitzes that it weighed, in its order."""
    plays = [each.play for each in coach.candidates(state, action_question(state, 0))]
    return [play for play in plays if play and play.action in (Action.BLOCK, Action.BLITZ)]


def pushed_to(state, coach, blocker, victim, squares, die=PUSH):
    state.actor, state.action, state.has_blocked = state.players[blocker], Action.BLOCK, True
    state.actor.acted = True
    question = Question(Ask.PUSH, 0, [at(*square) for square in squares], blocker, victim)
    question.dice = [die]
    return where(coach.decide(state, question).choice)


def test_a_push_lines_an_opponent_up_for_a_team_mate_to_surf():
    state = on_turn(3, "H 10,3 Block", "A 10,2", "H 9,2 Block", "H 3,12 ball", *REST)
    state.blitz_used = True
    assert pushed_to(state, V20(), 0, 1, [(10, 1), (11, 1), (9, 1)]) == (9, 1)


@pytest.mark.parametrize("others", [("H 10,3 Block st4 Frenzy",), ("H 10,3 Block st4", "H 9,2")])
def test_a_block_is_worth_more_if_a_surf_can_follow(others):
    state = on_turn(3, *others, "A 10,2", "H 3,12 ball", *REST)
    state.blitz_used = True

    def gain(share):
        coach = V20(V20.defaults.changed({"lookahead.surf_ahead": share}))
        return max(play.gain for play in attacks(state, coach) if play.player == 0)

    assert gain(0.6) > gain(0.0) + 1


def test_it_blitzes_from_where_a_chain_push_ends_in_the_crowd():
    crowded = ("A 9,1 prone", "A 10,1 prone", "A 11,1 prone")
    state = on_turn(3, "H 6,3 Block st4", "A 10,2", *crowded, "H 3,12 ball", *REST)
    blitz = attacks(state, V20())[0]
    assert (where(blitz.square), where(blitz.target)) == ((10, 3), (10, 2))


def test_a_chain_push_brings_a_runner_in_range_on_the_last_turn():
    """He is one square too far away, even if he Goes For It."""
    behind = ("H 14,8 ma9 ag4 Dodge ball", "A 14,7 stunned", "A 14,9 stunned")
    state = on_turn(8, "H 12,8 Block st4", "A 13,8", *behind)
    state.away.turn, state.blitz_used = 8, True
    coach = V20()
    answer = coach.decide(state, action_question(state, 0))
    assert (answer.action, answer.choice) == (Action.BLOCK, 0)
    assert pushed_to(state, coach, 0, 1, [(14, 7), (14, 9), (14, 8)]) == (14, 8)


def test_a_block_on_a_corner_of_the_cage_counts_for_the_sack_that_it_opens():
    cage = ("A 15,8 ball", "A 14,7", "A 14,9", "A 16,7", "A 16,9")
    state = on_turn(3, "H 13,6 Block st4", "H 10,5 Block ma7", *cage, *REST)

    def gains(share):
        coach = V20(V20.defaults.changed({"lookahead.opens_cage": share}))
        plays = [play for play in attacks(state, coach) if where(play.target) == (14, 7)]
        return {play.action: play.gain for play in plays if play.player == 0}

    before, after = gains(0.0), gains(1.0)
    assert after[Action.BLOCK] > before[Action.BLOCK] + 1
    assert after[Action.BLITZ] == before[Action.BLITZ], "no blitz would be left for the carrier"


def test_the_carrier_is_sacked_away_from_his_team_mates():
    sides = ("H 13,11 ag4", "H 14,12", "A 12,5", "A 13,6", "A 11,5")
    state = on_turn(3, "H 10,8 Block", "A 11,8 ball", *sides, *REST)
    victim, squares = state.carrier.id, [(12, 7), (12, 8), (12, 9)]
    assert pushed_to(state, V20(), 0, victim, squares, DEFENDER_DOWN) == (12, 9)


def test_the_ball_is_planned_again_for_the_fall_of_its_carriers_marker():
    team = ("H 10,8 ball ag2", "H 8,6 Block", "H 8,10", "H 9,11", "H 7,8")
    state = on_turn(5, *team, "A 11,8", "A 20,4", *REST)
    coach, marker = V20(), state.board[at(11, 8)]
    assert where(attacks(state, coach)[0].target) == (11, 8)
    coach.decide(state, action_question(state, 0))
    assert coach.save_memory().breaches[marker.id] > 0


def test_a_knock_down_counts_for_the_assist_that_it_frees():
    state = on_turn(3, "H 10,8 Block", "A 11,8", "H 12,9", "A 13,10", "H 3,3 ball")
    damage = V10()._damage
    damage.refresh(state, 0)
    assert freed_assists(damage, state, 3.0)[3] > 1


def test_a_spare_reroll_lowers_the_cost_of_a_risk():
    def saved(turn, rerolls):
        state = on_turn(turn, "H 10,8", "A 11,8", rerolls=rerolls)
        return saved_by_reroll(V20()._toolkit, state, state.players[0], 10.0)

    assert saved(8, 3) > 8
    assert saved(8, 0) == saved(1, 1) == 0
