"""Blood Bowl by the sixth Living Rulebook."""

from tourney.bloodbowl.ai.versions import V02, V03, V04
from tourney.bloodbowl.rules.trial import try_action
from tourney.bloodbowl.state import pitch, skills
from tourney.bloodbowl.state.actions import actions_for, targets_for
from tourney.bloodbowl.state.coach import Coach
from tourney.bloodbowl.state.legal import legal_answers, usual_answer
from tourney.bloodbowl.state.match import State, Weather
from tourney.bloodbowl.state.player import NOBODY, Player, Status
from tourney.bloodbowl.state.questions import (
    NO,
    YES,
    Action,
    Answer,
    Ask,
    Question,
    Roll,
    act,
    arrange,
    cast,
    choose,
    end_turn,
    go,
    run,
)

__all__ = [
    "NO",
    "NOBODY",
    "V02",
    "V03",
    "V04",
    "YES",
    "Action",
    "Answer",
    "Ask",
    "Coach",
    "Player",
    "Question",
    "Roll",
    "State",
    "Status",
    "Weather",
    "act",
    "actions_for",
    "arrange",
    "cast",
    "choose",
    "end_turn",
    "go",
    "legal_answers",
    "pitch",
    "run",
    "skills",
    "targets_for",
    "try_action",
    "usual_answer",
]
