"""Trying an action on a copy of the match."""

from tourney.bloodbowl.rules.action import take_action
from tourney.bloodbowl.rules.dice import Dice
from tourney.bloodbowl.rules.table import Table
from tourney.bloodbowl.rules.turn import action_question
from tourney.bloodbowl.state.coach import Coach
from tourney.bloodbowl.state.legal import answer_fault, usual_answer
from tourney.bloodbowl.state.match import NO_SIDE, State
from tourney.bloodbowl.state.questions import Action, Answer, Question
from tourney.chance import Random


class _Deputy(Coach):
    """Asks `coach`, or without one gives the usual answer."""

    def __init__(self, coach: Coach | None, rng: Random) -> None:
        super().__init__(Coach.defaults, rng)
        self._coach = coach

    def decide(self, state: State, question: Question) -> Answer:
        if self._coach is None:
            return usual_answer(state, question)
        question.options = question.options.copy()  # the real match shares some of these lists
        question.dice = question.dice.copy()
        return self._coach.decide(state, question)


def try_action(state: State, answer: Answer, rng: Random, coach: Coach | None = None) -> State:
    """A copy of `state` after the action that `answer` declares, played with dice from `rng`.

    Call it between actions. Read `turnover` and `scorer` on the copy; if neither is set, another
    action can be tried on it. `coach` answers for both sides whatever comes up on the way
    (re-rolls, block dice, pushes); without one, each question gets its usual answer.
    An action that is not legal raises `ValueError`.
    """
    over = state.turnover or state.scorer != NO_SIDE
    if over or state.active == NO_SIDE or state.actor is not None:
        raise ValueError("an action can be tried only during a turn, between actions")
    if answer.action is Action.END_TURN or answer.action is Action.CONCEDE:
        raise ValueError("only a player's action can be tried")
    fault = answer_fault(state, action_question(state, state.active), answer)
    if fault:
        raise ValueError(fault)
    deputy = _Deputy(coach, rng)
    table = Table(state.copy(), Dice(rng), deputy, deputy)
    take_action(table, answer)
    return table.state
