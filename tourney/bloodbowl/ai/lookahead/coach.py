"""v2.0: v1.0's plays, chosen by a learned value of how the turn will end."""

from typing import ClassVar, cast

from mypy_extensions import mypyc_attr

from tourney.bloodbowl.ai import kickoffs
from tourney.bloodbowl.ai.formations import Place
from tourney.bloodbowl.ai.lookahead import multiple_block, set_ups
from tourney.bloodbowl.ai.lookahead.breaches import Breaches
from tourney.bloodbowl.ai.lookahead.features import ended
from tourney.bloodbowl.ai.lookahead.memory import LookaheadMemory
from tourney.bloodbowl.ai.lookahead.notes import alternatives
from tourney.bloodbowl.ai.lookahead.openings import Openings, clearing_first
from tourney.bloodbowl.ai.lookahead.push_plans import PushPlans
from tourney.bloodbowl.ai.lookahead.pushes import Pushes
from tourney.bloodbowl.ai.lookahead.turn import Lookahead
from tourney.bloodbowl.ai.lookahead.value import Judge, Value, fitted, fitted_closely
from tourney.bloodbowl.ai.outlook import NO_OUTLOOK
from tourney.bloodbowl.ai.parameters import LookaheadParameters
from tourney.bloodbowl.ai.planner.analysis import analyse
from tourney.bloodbowl.ai.planner.coach import PlannerCoach
from tourney.bloodbowl.ai.planner.turn import TurnPlan
from tourney.bloodbowl.ai.planner.victims import Victims
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.evaluation.clock import Clock
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import on_pitch
from tourney.bloodbowl.state.player import Player
from tourney.bloodbowl.state.questions import Answer, Ask, Question, choose
from tourney.parameters import Parameters


@mypyc_attr(allow_interpreted_subclasses=True)
class LookaheadCoach(PlannerCoach):
    defaults: ClassVar[Parameters] = LookaheadParameters()
    _equipment: ClassVar[tuple[str, ...]] = (
        *PlannerCoach._equipment,
        "judge",
        "_own",
        "_openings",
        "_breaches",
    )

    def choose_play(self, state: State) -> Play | None:
        memory, lookahead = self._memory(), self._look_ahead(state)
        memory.outlook = NO_OUTLOOK
        if lookahead is None:
            return self._without_reply(state) or self._last_resort(state)
        victims = lookahead.victims(self._breaches)
        self._openings.add_to(victims, lookahead.analysis, memory)
        turn = self._turn_plan = lookahead.plan_attacks(victims, self._openings)
        play = lookahead.first(turn, victims)
        if play is None:
            return self._last_resort(state)
        memory.outlook = lookahead.outlook(play, turn, victims)
        return play

    def move_on(self, state: State, player: Player) -> Play | None:
        lookahead = self._look_ahead(state)
        if lookahead is None:
            return super().move_on(state, player)
        play = lookahead.analysis.ball_play
        if play is not None and play.player == player.id:
            if state.carrier is player or not self._better_fetcher(state, player):
                return play
        move = lookahead.best_move(player)
        self._memory().intents.pop(player.id, None)  # dice came before it, so the plan is stale
        return move

    def use_skill(self, state: State, question: Question) -> bool:
        if question.skill != skills.MULTIPLE_BLOCK:
            return super().use_skill(state, question)
        blocker, first = state.players[question.player], state.players[question.other]
        return multiple_block.blocks_two(state, self._damage, blocker, first)

    def formation(self, state: State, side: int) -> list[Place]:
        if not set_ups.has_time(state):
            return super().formation(state, side)
        return set_ups.PRESSING if state.kicking == side else set_ups.compact(state, side)

    def _equip(self) -> None:
        super()._equip()
        assert isinstance(self.params, LookaheadParameters)
        self._own = self.params
        self._openings = Openings(self.params)
        self._breaches = Breaches(self.params, self._damage)
        self.judge = Judge(fitted(), fitted_closely())
        self._remembered = LookaheadMemory()

    def _new_question(self, state: State, question: Question) -> None:
        super()._new_question(state, question)
        memory, actor = self._memory(), state.actor
        planned = actor is not None and actor.id == memory.outlook.player
        self._damage.outlook = memory.outlook if planned else NO_OUTLOOK
        self._openings.recall(memory)

    def _begin(self, state: State) -> Answer:
        answer = super()._begin(state)
        play = self._remembered.play
        if self.recording and play is not None:
            answer.note += alternatives(state, play, self._ranked_plays(state))
        return answer

    def _rarely_asked(self, state: State, question: Question) -> Answer:
        if question.kind is Ask.KICK:
            return choose(kickoffs.aim(state, question.side, set_ups.KICK_DEPTH))
        if question.kind is not Ask.SECOND_BLOCK:
            return super()._rarely_asked(state, question)
        blocker = state.players[question.player]
        return choose(multiple_block.second_victim(state, self._damage, blocker, question.options))

    def _push_values(self, state: State, question: Question) -> list[float]:
        guesses = super()._push_values(state, question)
        pushes = self._pushes(state, question)
        if pushes is None:
            return guesses
        return pushes.values(question.options, guesses)

    def _follow_up_gain(self, state: State, question: Question) -> float:
        guess = super()._follow_up_gain(state, question)
        pushes = self._pushes(state, question)
        return guess if pushes is None else pushes.follow_up_gain(question.square, guess)

    def _without_reply(self, state: State) -> Play | None:
        """v1.0's play, but for clearing the way to a touchdown."""
        tools, memory = self._toolkit, self._memory()
        analysis = analyse(tools, memory, state)
        memory.ball_play = analysis.ball_play
        victims = Victims(tools, analysis)
        self._openings.add_to(victims, analysis, memory)
        attacks = PushPlans(tools, self._own.lookahead, analysis, victims, self._openings)
        turn = self._turn_plan = TurnPlan(tools, analysis, attacks)
        return clearing_first(turn, analysis, victims)

    def _pushes(self, state: State, question: Question) -> Pushes | None:
        if question.kind is Ask.SIDE_STEP or question.side != state.active:
            return None
        weights, value, memory = self._own.lookahead, self._value(state), self._memory()
        return Pushes(self._toolkit, weights, value, self._openings, memory, state, question)

    def _look_ahead(self, state: State) -> Lookahead | None:
        value = self._value(state)
        if value is None:
            return None
        return Lookahead(self._toolkit, self._own, value, self._memory(), state)

    def _value(self, state: State) -> Value | None:
        """None unless the opponents' turn follows, with the ball in play: v1.0 plays the others."""
        side, memory = state.active, self._memory()
        clock = Clock(ended(state))
        if state.free_turn or not on_pitch(state.ball) or not clock.in_drive or clock.mover == side:
            return None
        turn = (int(state.half), int(state.team(side).turn))
        if memory.turn != turn:
            memory.turn, memory.intents, memory.ball_play = turn, {}, None
            memory.stakes = self.judge.stakes(state, self._own.lookahead)
        return Value(self.judge, state, memory.stakes)

    def _memory(self) -> LookaheadMemory:
        return cast(LookaheadMemory, self._remembered)
