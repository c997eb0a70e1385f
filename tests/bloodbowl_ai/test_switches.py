"""A scene for each switch and threshold of v0.2 to v0.4, with it on and with it off.

A test is named after the parameter that it shows.
"""

from dataclasses import replace

import pytest
from bloodbowl_scenes import Scene, at, where

from tourney.bloodbowl import (
    ATTACKER_DOWN,
    DEFENDER_DOWN,
    NO,
    NO_REROLL,
    PRO_REROLL,
    PUSH,
    V04,
    YES,
    Action,
    Ask,
    Question,
    Roll,
    pitch,
    skills,
    try_action,
)
from tourney.bloodbowl.ai.parameters import LadderParameters
from tourney.bloodbowl.rules.turn import action_question
from tourney.bloodbowl.state.legal import answer_fault
from tourney.bloodbowl.state.match import new_state
from tourney.bloodbowl.state.sheets import Options
from tourney.bloodbowl.teams.readers import load_team
from tourney.seeds import stream

OGRE = "Throw_Team-Mate st5 ag2"
GOBLIN = "Right_Stuff st2"
FAR_OPPONENT = "A 1,1"


def decide(state, question=None, **settings):
    """v0.4's answer, which must be legal. Without a question, it is asked for an action."""
    question = question or action_question(state, 0)
    coach = V04(replace(V04.defaults, **settings), stream(1))
    coach.recording = True
    answer = coach.decide(state, question)
    assert answer_fault(state, question, answer) == ""
    return answer


def on_and_off(switch, scene, question=None):
    return [decide(scene.state, question, **{switch: setting}) for setting in (True, False)]


def last_turn(*lines, theirs_too=False):
    scene = Scene(*lines)
    scene.state.home.turn = 8
    scene.state.away.turn = 8 if theirs_too else 7
    return scene


def end_of(answer):
    return where(abs(answer.path[-1])) if answer.path else None


def test_every_parameter_has_a_scene():
    tested = [name for name in globals() if name.startswith("test_")]
    for main in (name for name in LadderParameters().settings() if "." not in name):
        assert any(name.startswith(f"test_{main}") for name in tested), main


# Odds


def test_fumble_odds():
    scene = last_turn("H 17,8 ball", "H 26,8")
    scene.players[0].rooted = True
    on, off = on_and_off("fumble_odds", scene)
    assert on.action is off.action is Action.PASS
    assert on.odds == pytest.approx(2 / 6 * 4 / 6)
    assert off.odds == pytest.approx(2 / 4 * 4 / 6)  # as if the two fumbling faces were not there


def test_thrower_move_odds():
    on, off = on_and_off("thrower_move_odds", last_turn("H 17,8 ma1 ball", "H 26,8"))
    assert len(on.path) == len(off.path) == 3
    assert on.odds == pytest.approx(25 / 36 * 3 / 6 * 4 / 6)
    assert off.odds == pytest.approx(3 / 6 * 4 / 6)


def test_hand_off_odds():
    scene = Scene("H 14,8 ball", "H 20,8")
    on, off = on_and_off("hand_off_odds", scene)
    assert (on.action, where(on.target), on.odds) == (
        Action.HAND_OFF,
        (20, 8),
        pytest.approx(4 / 6),
    )
    assert off.action is not Action.HAND_OFF  # a chance of 3 in 6 is under the threshold


def test_tackle_aware():
    on, off = on_and_off("tackle_aware", last_turn("H 22,8 Dodge ball", "A 21,8 Tackle"))
    assert [on.odds, off.odds] == pytest.approx([4 / 6, 8 / 9])


# The ball


def test_pass_in_place():
    scene = last_turn("H 5,8 ball", "H 8,8", theirs_too=True)
    scene.players[1].acted = True
    on, off = on_and_off("pass_in_place", scene)
    assert on.action is off.action is Action.PASS
    assert not on.path
    assert off.path


def test_easy_pass():
    scene = last_turn("H 5,8 ball", "H 8,8", "H 17,8", theirs_too=True)
    scene.players[1].acted = scene.players[2].acted = True
    on, off = on_and_off("easy_pass", scene)
    assert (on.action, where(on.target)) == (Action.PASS, (8, 8))
    assert off.action is Action.END_TURN


def test_easy_pass_waits_for_the_very_last_turn():
    scene = last_turn("H 5,8 ball", "H 8,8")
    scene.players[1].acted = True
    assert decide(scene.state).action is not Action.PASS


def test_avoid_ball():
    scene = Scene("H 8,8", "H 10,12 Sure_Hands", ball=(10, 8))
    on, off = on_and_off("avoid_ball", scene)
    assert on.choice == off.choice == 0
    assert at(10, 8) not in on.path
    assert at(10, 8) in off.path


def test_stall():
    on, off = on_and_off("stall", Scene("H 22,8 ball", FAR_OPPONENT))
    assert (end_of(on)[0], end_of(off)[0]) == (25, 26)


@pytest.mark.parametrize("why_not", ["threatened", "losing", "last turn"])
def test_stall_gives_way_to_scoring(why_not):
    scene = Scene("H 22,8 ball", "A 20,8" if why_not == "threatened" else FAR_OPPONENT)
    scene.state.away.score = int(why_not == "losing")
    scene.state.home.turn = 8 if why_not == "last turn" else 3
    assert end_of(decide(scene.state))[0] == 26


def test_score_threshold():
    scene = Scene("H 18,8 ball", "A 16,2")  # two Go For Its: 25 in 36
    bold, timid = (decide(scene.state, score_threshold=least) for least in (0.65, 0.75))
    assert end_of(bold)[0] == 26
    assert end_of(timid)[0] < 26


def test_turns_to_score():
    scene = Scene("H 10,8 ball", "H 14,8")  # 16 squares in two turns take four Go For Its
    scene.state.home.turn = 7
    on, off = on_and_off("turns_to_score", scene)
    assert (on.action, where(on.target)) == (Action.HAND_OFF, (14, 8))
    assert (off.action, off.choice) == (Action.MOVE, 0)


def test_catchers_wait():
    scene = Scene("H 21,8 Catch", "H 5,8 ball")
    scene.players[1].acted = True
    on, off = on_and_off("catchers_wait", scene)
    assert on.action is Action.END_TURN
    assert (off.action, off.choice) == (Action.MOVE, 0)


# Blocks and defence


def test_better_blocks_bring_an_assist_first():
    scene = Scene("H 10,8", "A 11,8", "H 8,4", "A 26,15 ball")
    scene.state.blitz_used = True
    on, off = on_and_off("better_blocks", scene)
    assert on.choice == 2
    assert pitch.adjacent(on.path[-1], at(11, 8))
    assert not (off.path and pitch.adjacent(off.path[-1], at(11, 8)))


def test_better_blocks_pick_the_victim():
    scene = Scene("H 10,2 Block st6", "A 9,2 av10", "A 10,1 Dodge", ball=(26, 15))
    on, off = on_and_off("better_blocks", scene)
    assert (where(on.target), where(off.target)) == ((10, 1), (9, 2))


@pytest.mark.parametrize(
    ("blocker", "mate", "follows"),
    [("", "H 9,7 ball", NO), ("ball", "H 3,3", NO), ("", "H 10,7 ball", YES), ("", "H 3,3", YES)],
)
def test_follow_up(blocker, mate, follows):
    scene = Scene(f"H 10,8 {blocker}", "A 12,8", "A 12,7", "A 12,9", mate)
    question = Question(Ask.FOLLOW_UP, 0, [YES, NO], 0, 1)
    question.square, question.dice = at(11, 8), [PUSH]
    assert [answer.choice for answer in on_and_off("follow_up", scene, question)] == [follows, YES]


@pytest.mark.parametrize(
    ("face", "wise"), [(DEFENDER_DOWN, NO_REROLL), (ATTACKER_DOWN, PRO_REROLL)]
)
def test_careful_pro(face, wise):
    question = Question(Ask.REROLL, 0, [NO_REROLL, PRO_REROLL], 0, 1)
    question.roll, question.dice, question.need = Roll.BLOCK, [face], 1
    on, off = on_and_off("careful_pro", Scene("H 10,8 Pro", "A 11,8"), question)
    assert (on.choice, off.choice) == (wise, PRO_REROLL)


def test_mark_carrier():
    scene = Scene("H 15,8", "A 12,8 ball")
    scene.state.blitz_used = True
    on, off = on_and_off("mark_carrier", scene)
    assert (end_of(on)[0], end_of(off)[0]) == (11, 13)


def test_defensive_position():
    scene = Scene("H 11,2 ma3", "A 14,10 ball")
    on, off = on_and_off("defensive_position", scene)
    assert end_of(on) == (11, 5)
    assert pitch.distance(off.path[-1], scene.state.ball) == 5  # he only makes for the ball


def test_wizard():
    scene = Scene("H 20,8", "A 5,8 ball")
    on, off = on_and_off("wizard", scene, Question(Ask.SPELL, 0, [NO]))
    assert (on.action, where(on.target)) == (Action.LIGHTNING, (5, 8))
    assert (off.action, off.choice) == (Action.NONE, NO)


# Throwing a team-mate to score

SEVEN_COLUMNS = [ways / 512 for ways in (27, 54, 117, 116, 117, 54, 27)]


def run_in(to_go):
    """The chance that a player with MA 6 lands and scores, aimed `to_go` squares out."""
    rushes = [max(0, to_go + miss - 6) for miss in range(-3, 4)]
    runs = [(5 / 6) ** count if count <= 2 else 0 for count in rushes]
    return 3 / 6 * sum(weight * run for weight, run in zip(SEVEN_COLUMNS, runs, strict=True))


def test_throw_to_score():
    scene = last_turn(f"H 14,8 {OGRE} Bone-head Always_Hungry", f"H 13,8 {GOBLIN} ball")
    on, off = on_and_off("throw_to_score", scene)
    assert (on.action, on.mate, pitch.x_of(on.target)) == (Action.PASS, 1, 20)
    assert on.odds == pytest.approx(5 / 6 * 5 / 6 * 4 / 6 * run_in(6))
    assert off.mate != 1


def test_throw_to_score_after_the_throwers_move():
    answer = decide(last_turn(f"H 10,8 {OGRE}", f"H 13,8 {GOBLIN} ball").state)
    assert (answer.mate, end_of(answer)[0], pitch.x_of(answer.target)) == (1, 14, 20)


def test_throw_to_score_after_a_hand_off():
    scene = last_turn(f"H 14,8 {OGRE}", f"H 13,8 {GOBLIN}", "H 8,8 ball")
    first = decide(scene.state)
    assert (first.action, first.choice, where(first.target)) == (Action.HAND_OFF, 2, (13, 8))
    assert first.odds == pytest.approx(4 / 6 * 4 / 6 * run_in(6))

    tries = (try_action(scene.state, first, stream(seed)) for seed in range(20))
    second = decide(next(after for after in tries if not after.turnover))
    assert (second.action, second.choice, second.mate) == (Action.PASS, 0, 1)


def test_throw_to_score_aims_away_from_the_sideline_and_opponents():
    by_the_line = decide(last_turn(f"H 14,2 {OGRE}", f"H 13,2 {GOBLIN} ball").state)
    assert pitch.y_of(by_the_line.target) >= 4
    for y, away_from_him in ((5, 1), (11, -1)):
        scene = last_turn(f"H 14,8 {OGRE}", f"H 13,8 {GOBLIN} ball", f"A 20,{y}")
        assert (pitch.y_of(decide(scene.state).target) - 8) * away_from_him > 0


def test_throw_to_score_leaves_a_player_who_has_moved():
    scene = last_turn(f"H 14,8 {OGRE}", f"H 13,8 {GOBLIN} ball")
    scene.players[1].acted = True
    assert decide(scene.state).mate != 1


def test_throw_threshold():
    scene = Scene(f"H 14,8 {OGRE}", f"H 13,8 {GOBLIN} ball")
    chance = 4 / 6 * run_in(6)
    assert decide(scene.state, throw_threshold=chance - 0.01).mate == 1
    assert decide(scene.state, throw_threshold=chance + 0.01).mate != 1


def goblins_receiving():
    state = new_state(load_team("goblin"), load_team("human"), Options())
    state.half, state.home.turn = 2, 7
    return state


def test_throw_set_up():
    def pairs_on_the_line(answer):
        squares = {state.players[player]: square for player, square in answer.placements}
        return [
            (troll, goblin)
            for troll, square in squares.items()
            for goblin, other in squares.items()
            if troll.has(skills.THROW_TEAM_MATE) and goblin.has(skills.RIGHT_STUFF)
            if pitch.adjacent(square, other) and pitch.on_scrimmage(0, square)
            if not state.away.zones[square] and not state.away.zones[other]
        ]

    state = goblins_receiving()
    for player, y in zip(state.away.players, (7, 8, 9), strict=False):
        state.place(player, at(14, y))
    question = Question(Ask.SET_UP, 0, [player.id for player in state.home.players])
    assert pairs_on_the_line(decide(state, question))
    assert not pairs_on_the_line(decide(state, question, throw_set_up=False))


def test_throw_touchback():
    scene = Scene(f"H 13,8 {OGRE}", f"H 12,8 {GOBLIN}", f"H 9,3 {GOBLIN}", "H 7,8 Sure_Hands")
    scene.state.home.turn = 7
    on, off = on_and_off("throw_touchback", scene, Question(Ask.TOUCHBACK, 0, [0, 1, 2, 3]))
    assert (on.choice, off.choice) == (1, 3)


# Throwing a team-mate in defence


def about_to_concede(*lines):
    """The carrier can walk in, and the team's Blitz is gone."""
    scene = Scene("A 5,8 ball", *lines)
    scene.state.blitz_used = True
    return scene


def test_throw_to_defend():
    scene = about_to_concede(f"H 11,8 {OGRE} ma2", f"H 12,8 {GOBLIN} ma1")
    on, off = on_and_off("throw_to_defend", scene)
    assert (on.action, on.mate, where(on.target)) == (Action.PASS, 2, (5, 8))
    assert off.mate != 2


def test_nobody_throws_himself():
    assert decide(about_to_concede(f"H 11,8 {OGRE} Right_Stuff ma2").state).mate != 1


def test_nobody_throws_a_rooted_team_mate():
    defending = about_to_concede(f"H 11,8 {OGRE} ma2", f"H 12,8 {GOBLIN} ma1")
    attacking = last_turn(f"H 14,8 {OGRE}", f"H 13,8 {GOBLIN} ball")
    for scene, goblin in ((defending, 2), (attacking, 1)):
        assert decide(scene.state).mate == goblin
        scene.state.players[goblin].rooted = True
        assert decide(scene.state).mate != goblin


def test_throw_to_defend_after_the_throwers_move():
    answer = decide(about_to_concede(f"H 14,8 {OGRE} ma3", f"H 12,8 {GOBLIN} ma1").state)
    assert (answer.mate, end_of(answer)[0], where(answer.target)) == (2, 11, (5, 8))


def test_throw_to_defend_after_both_have_moved():
    scene = about_to_concede(f"H 12,8 {OGRE} ma1", f"H 17,8 {GOBLIN}")
    first = decide(scene.state)
    assert (first.action, first.choice) == (Action.MOVE, 2)
    second = decide(try_action(scene.state, first, stream(1)))
    assert (second.mate, where(second.target)) == (2, (5, 8))


@pytest.mark.parametrize("moved", [2, 3])
def test_throw_to_defend_prefers_a_player_who_has_not_moved(moved):
    scene = about_to_concede(f"H 11,8 {OGRE} ma1", f"H 12,7 {GOBLIN} ma1", f"H 12,9 {GOBLIN} ma1")
    scene.players[moved].acted = True
    assert decide(scene.state).mate == 5 - moved


@pytest.mark.parametrize("why_not", ["wizard", "blitz", "out of range"])
def test_throw_to_defend_is_the_last_hope(why_not):
    carrier = "A 5,8 ma3 ball" if why_not == "out of range" else "A 5,8 ball"
    scene = Scene(carrier, f"H 11,8 {OGRE} ma2", f"H 12,8 {GOBLIN} ma1", "H 12,2")
    scene.state.blitz_used = why_not != "blitz"
    scene.state.home.wizard = why_not == "wizard"
    assert decide(scene.state).mate != 2
