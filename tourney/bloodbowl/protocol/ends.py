"""The two ends of the line: the engine's, which asks, and the coach's, which answers."""

from collections.abc import Callable, Collection

from tourney.bloodbowl.guard import StandIn
from tourney.bloodbowl.protocol.histories import HistoryReader, HistoryWriter
from tourney.bloodbowl.protocol.line_ups import read_line_up, write_line_up
from tourney.bloodbowl.protocol.messages import (
    read_answer,
    read_question,
    write_answer,
    write_question,
)
from tourney.bloodbowl.protocol.states import ChangeWriter, update_state, write_state
from tourney.bloodbowl.state.coach import Coach
from tourney.bloodbowl.state.history import History
from tourney.bloodbowl.state.legal import answer_fault, legal_answers
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.questions import Answer, Question
from tourney.errors import IllegalAnswer, InputError
from tourney.game import Json

# The leaner forms of a question that a program may ask for
CHANGES, NO_LEGAL, NO_HISTORY = FORMS = ("changes", "no_legal", "no_history")


class Remote(StandIn):
    """Puts each question to `ask`, and follows the answer."""

    def __init__(self, ask: Callable[[Json], Json], forms: Collection[str]) -> None:
        super().__init__()
        self._ask = ask
        self._forms = forms
        self._write_state: Callable[[State], Json] = write_state
        self._players_sent = 0
        self._history = HistoryWriter()

    def decide(self, state: State, question: Question) -> Answer:
        message = write_question(question)
        if NO_LEGAL not in self._forms:
            legal = legal_answers(state, question)
            message["legal"] = [write_answer(question.kind, answer) for answer in legal]
        if len(state.players) != self._players_sent:
            self._players_sent = len(state.players)
            message["line_up"] = write_line_up(state) | {"recording": self.recording}
            if CHANGES in self._forms:
                self._write_state = ChangeWriter().changes
        message["state"] = self._write_state(state)
        if NO_HISTORY not in self._forms and isinstance(question.history, History):
            message["history"] = self._history.news(question.history)
        return read_answer(question, self._ask(message))


class Server:
    """Called with the questions of one match, it returns `coach`'s answers.

    As the engine does, it shows the coach its own state. A user's coach needs its `Guard`.
    """

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._state: State | None = None
        self._history = HistoryReader()

    def __call__(self, message: Json) -> Json:
        try:
            state, question = self._read(message)
        except (LookupError, TypeError, ValueError, OverflowError) as error:
            raise InputError(
                f"this is not a Blood Bowl question ({error!r}). See docs/bloodbowl-bots.md."
            ) from None
        if "history" in message:
            self._history.unread.append(message["history"])
            question.history = self._history
        answer = self._coach.decide(state, question)
        if fault := answer_fault(state, question, answer):
            raise IllegalAnswer(question.side, f"asked about {question.kind.value}: {fault}")
        return write_answer(question.kind, answer)

    def _read(self, message: Json) -> tuple[State, Question]:
        if self._state is None or "line_up" in message:
            self._state = read_line_up(message["line_up"])
            self._coach.recording = message["line_up"]["recording"]
        update_state(self._state, message["state"])
        return self._state, read_question(message)
