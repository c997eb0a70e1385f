"""Whole matches: a small soak, the results and the recorder."""

import json
import runpy
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from bloodbowl_scenes import Scene

from tourney.bloodbowl import NOBODY, Action, Ask, Coach, act, legal_answers, skills, usual_answer
from tourney.bloodbowl.ai.random_coach import RandomCoach
from tourney.bloodbowl.commentary import Commentator
from tourney.bloodbowl.game import GAME
from tourney.bloodbowl.state.legal import answer_fault
from tourney.bloodbowl.state.sheets import Options
from tourney.bloodbowl.teams.readers import load_team
from tourney.errors import IllegalAnswer
from tourney.game import Detail, MatchSetup
from tourney.seeds import stream

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "bloodbowl_soak.py"
soak = SimpleNamespace(**runpy.run_path(str(SCRIPT)))


def play(home=RandomCoach, away=RandomCoach, match=None, **changes):
    match = replace(
        match or MatchSetup(1, Options(), load_team("human"), load_team("orc")), **changes
    )
    coaches = [kind(kind.defaults, stream(match.seed, i)) for i, kind in enumerate([home, away], 1)]
    return GAME.play(match, *coaches)


@pytest.mark.parametrize("number", range(1, 24 * 25, 25))
def test_a_small_soak(number):
    match, names = soak.odd_match(number), soak.pairing(number)
    assert soak.stop_and_play_on(match, names)[0] == soak.inspect(match, names)


def test_the_soak_sees_a_skill_only_if_it_acts():
    match = MatchSetup(1, Options(), load_team("ogre"), load_team("human"))
    assert soak.skills_that_act(match, set(skills.NAMES)) >= {"Bone-head", "Stunty"}
    human = load_team("human")
    players = tuple(each._replace(skills=("Stakes",)) for each in human.players)
    assert not soak.skills_that_act(
        replace(match, home=human._replace(players=players)), {"Stakes"}
    )


def test_every_listed_answer_is_legal():
    class Checker(RandomCoach):
        def decide(self, state, question):
            for answer in legal_answers(state, question):
                assert answer_fault(state, question, answer) == ""
            return super().decide(state, question)

    for number in (7, 170, 333):
        play(Checker, Checker, soak.odd_match(number))


def test_recording_does_not_change_the_play():
    plain, told, filmed = (play(detail=detail) for detail in Detail)
    assert plain == replace(told, events=None) == replace(filmed, events=None, replay=None)
    assert told.events == filmed.events
    assert plain.course != play(seed=2).course


def test_rows_have_the_declared_columns():
    result = play()
    assert set(result.sides[0]) == {"score", "tiebreak", *GAME.side_columns}
    for row in result.players:
        for cell, column in zip(row[4:], GAME.player_columns.values(), strict=True):
            assert cell is None or type(cell) is column.kind


def test_the_replay_shows_a_coachs_path_odds_and_dice():
    class Talker(Coach):
        def decide(self, state, question):
            if question.kind is Ask.ACTION and self.recording:
                player = state.players[question.options[0]]
                step = state.empty_around(player.square)[:1]
                return act(Action.MOVE, player.id, step).because("{stretching} legs", 0.5)
            return usual_answer(state, question)

    result = play(Talker, detail=Detail.REPLAY)
    frames = json.loads(json.dumps(result.replay))["frames"]
    dodge = next(event for event in result.events if (event.kind, event.side) == ("dodge_roll", 0))
    frame = frames[dodge.frame]
    assert (frame["plan"]["note"], frame["plan"]["odds"]) == ("{stretching} legs", 0.5)
    assert frame["plan"]["path"][-1] == frame["players"][frame["actor"]][:2] == [dodge.x, dodge.y]
    assert f"rolls {frame['dice']['values'][0]} for dodge ({frame['dice']['need']}+)" in dodge.text


def test_the_play_by_play_gives_each_die_to_its_roll():
    scene = Scene("H 10,8", "A 11,8 Diving_Tackle")
    scene.table.spectator = commentator = Commentator(scene.state)
    scene.play(Action.MOVE, scene.players[0], [(9, 8)], dice=[4, 1, 2])
    assert [event.text for event in commentator.events] == [
        "Home #1 Lineman declares a move",
        "Home #1 Lineman moves to (9, 8)",
        "Away #2 Lineman uses Diving Tackle",
        "Home #1 Lineman rolls 4 for dodge (5+): failure",
        "Away #2 Lineman is placed prone",
        "Home #1 Lineman is knocked down",
        "The armour of home #1 Lineman holds [1 2]",
    ]


def test_overtime_always_finds_a_winner():
    for seed in range(3):
        home, away = play(seed=seed, ruleset=Options(turns_per_half=2, overtime=True)).sides
        assert (home["score"], home["tiebreak"]) != (away["score"], away["tiebreak"])


def test_conceding_loses():
    class Quitter(Coach):
        def decide(self, state, question):
            if question.kind is Ask.ACTION and not state.free_turn:
                return act(Action.CONCEDE, NOBODY)
            return usual_answer(state, question)

    result = play(Quitter, detail=Detail.EVENTS)
    told = [(event.kind, event.side, event.outcome) for event in result.events[-3:-1]]
    assert told == [("conceded", 0, "conceded"), ("touchdown", 1, None)]
    home, away = result.sides
    assert (home["score"], home["conceded"], away["score"]) == (0, True, 1)


def test_an_illegal_answer_names_its_side():
    class Cheat(Coach):
        def decide(self, state, question):
            return act(Action.MOVE, 0)

    with pytest.raises(IllegalAnswer) as caught:
        play(away=Cheat)
    assert caught.value.side == 1
