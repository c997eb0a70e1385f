"""The coach without a plan."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from tourney.bloodbowl.state.coach import Coach
from tourney.bloodbowl.state.formation import LINE_MINIMUM, TEAM_SIZE, formation_fault
from tourney.bloodbowl.state.legal import legal_answers
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import HALVES, on_scrimmage
from tourney.bloodbowl.state.questions import Answer, Ask, Question, arrange


@mypyc_attr(allow_interpreted_subclasses=True)
class RandomCoach(Coach):
    about: ClassVar[str] = "Picks any legal answer, one step at a time."

    def decide(self, state: State, question: Question) -> Answer:
        if question.kind is Ask.SET_UP:
            return arrange(self._formation(state, question))
        answers = legal_answers(state, question)
        return answers[self.rng.below(len(answers))]

    def _formation(self, state: State, question: Question) -> list[tuple[int, int]]:
        side = question.side
        players = question.options.copy()
        self.rng.shuffle(players)
        line = [square for square in HALVES[side] if on_scrimmage(side, square)]
        while True:
            self.rng.shuffle(line)
            squares = line[:LINE_MINIMUM]
            while len(squares) < TEAM_SIZE:
                squares.append(self.rng.choice(HALVES[side]))
            placements = list(zip(players, squares, strict=False))
            if not formation_fault(state, side, question.options, placements):
                return placements
