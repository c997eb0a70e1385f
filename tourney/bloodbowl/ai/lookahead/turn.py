"""One decision of v2.0: the plan for the rest of the turn, and the play that comes first."""

from typing import final

from mypy_extensions import i64

from tourney.bloodbowl.ai.lookahead.attacks import WeighedAttacks
from tourney.bloodbowl.ai.lookahead.ball import BallChoice
from tourney.bloodbowl.ai.lookahead.blocks import look_closely, weigh_victims
from tourney.bloodbowl.ai.lookahead.breaches import Breaches
from tourney.bloodbowl.ai.lookahead.endings import Endings
from tourney.bloodbowl.ai.lookahead.features import ended
from tourney.bloodbowl.ai.lookahead.memory import Intent, LookaheadMemory
from tourney.bloodbowl.ai.lookahead.moves import MoveSearch
from tourney.bloodbowl.ai.lookahead.openings import Openings, clearing_first
from tourney.bloodbowl.ai.lookahead.value import Value
from tourney.bloodbowl.ai.lookahead.weights import LookaheadWeights
from tourney.bloodbowl.ai.outlook import Outlook
from tourney.bloodbowl.ai.parameters import LookaheadParameters
from tourney.bloodbowl.ai.planner.analysis import Analysis, analyse_around
from tourney.bloodbowl.ai.planner.ball import BallSearch
from tourney.bloodbowl.ai.planner.ball_plan import BallPlan
from tourney.bloodbowl.ai.planner.evaluation import Evaluator
from tourney.bloodbowl.ai.planner.moves import paths_for
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.planner.turn import TurnPlan
from tourney.bloodbowl.ai.planner.victims import Victims
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.ai.routes import ready
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import NOWHERE
from tourney.bloodbowl.state.player import NOBODY, Player


@final
class Lookahead:
    """Plans the rest of the turn, from the plan in `memory`, and notes the new one there."""

    def __init__(
        self,
        tools: Toolkit,
        params: LookaheadParameters,
        value: Value,
        memory: LookaheadMemory,
        state: State,
    ) -> None:
        weights: LookaheadWeights = params.lookahead
        effort: i64 = params.effort
        holds = state.actor is None and memory.as_planned()
        remembered = memory.ball_play
        self._holds = holds
        self._tools = tools
        self._weights = weights
        self._effort = effort
        self._spared: float = params.spared
        self._value = value
        self._memory = memory
        self._state = state
        analysis = self.analysis = _analyse(tools, weights, effort, value, memory, state, holds)
        endings = self._endings = Endings(value, state, analysis.ball_plans[0], weights.least_risk)
        search = self._search = MoveSearch(tools, weights, analysis, endings)
        self._movers = [player for player in analysis.moves.team if search.is_free(player)]
        self._plan_moves(holds)
        play = analysis.ball_play
        if play is not None and play is not remembered and state.actor is None:
            self._weigh_delay(play)

    def victims(self, breaches: Breaches) -> Victims:
        weights, analysis, memory = self._weights, self.analysis, self._memory
        victims = weigh_victims(self._tools, weights, self._value, analysis, self._endings)
        count = int(weights.close_victims * float(self._effort))
        look_closely(victims, weights.trust_reply_to_blocks, self._state, self._endings, count)
        if not self._holds:
            memory.breaches = breaches.find(self._value, analysis, victims)
        for id, gain in memory.breaches.items():
            more = weights.trust_breach * (gain - victims.opening[id])
            victims.opening[id] += more
            victims.downed[id] += more
            victims.pushed[id] = max(victims.pushed[id], weights.pushed_from_breach * gain)
        return victims

    def plan_attacks(self, victims: Victims, openings: Openings) -> TurnPlan:
        """Choose the blocks, the blitz and the foul, and put their players where they attack."""
        tools, analysis, state = self._tools, self.analysis, self._state
        attacks = WeighedAttacks(tools, self._weights, analysis, victims, openings, self._endings)
        if not state.blitz_used:
            attacks.choose_blitzers(self._weights.blitzers + self._effort)
        turn = TurnPlan(tools, analysis, attacks)
        for player in self._movers:
            if turn.is_busy(player.id):
                self._endings.take_back(player)
        for deed in turn.deeds:
            if deed is not analysis.ball_play:
                self._endings.put(state.players[deed.player], deed.square)
        return turn

    def first(self, turn: TurnPlan, victims: Victims) -> Play | None:
        """The play to make now. No player moves, or is left behind, before a thorough search."""
        while True:
            play, due = clearing_first(turn, self.analysis, victims), self._movers
            if play is not None:
                due = [] if play in turn.deeds else [self._state.players[play.player]]
            due = [player for player in due if not self._memory.intents[player.id].final]
            if not due:
                return play
            self.best_move(due[0])

    def outlook(self, play: Play, turn: TurnPlan, victims: Victims) -> Outlook:
        """What hangs on the dice of `play`."""
        weights, unplayed = self._weights, 0.0
        for deed in turn.deeds:
            unplayed += 0.0 if deed is play else max(0.0, deed.gain)
        for player in self._movers:
            if player.id != play.player and not turn.is_busy(player.id):
                unplayed += self._memory.intents[player.id].gain
        outlook = Outlook(play.player, weights.unplayed * unplayed, weights.trust_turnover)
        victim = None if play.target == NOWHERE else self._state.board[play.target]
        if victim is not None:
            outlook.down = weights.trust_dice * victims.downed[victim.id]
            outlook.push = weights.trust_dice * victims.pushed[victim.id]
        return outlook

    def best_move(self, player: Player) -> Play | None:
        if player not in self._movers:
            return None
        weights, effort = self._weights, self._effort
        climbs = 1 + int(weights.climbs * float(effort))
        finalists = int(weights.finalists * float(effort))
        intent = self._search.improve(player, weights.last_squares * effort, climbs, finalists)
        intent.final = True
        self._adopt(player, intent)
        return intent.move

    def _plan_moves(self, holds: bool) -> None:
        """Put everyone where he was meant to go, or else where v1.0 would. Then try for better."""
        search, endings, intents = self._search, self._endings, self._memory.intents
        escorts = [id for id, _ in self.analysis.ball_plans[0].escorts]
        if self._state.actor is not None:
            put_as_intended(endings, self._state, intents)
            return
        known: list[Player] = []
        for player in self._movers:
            if player.id in intents and search.can_go(player, intents[player.id].square):
                known.append(player)
                square = intents[player.id].square
                goes = square != player.square or intents[player.id].move is not None
                if goes and (holds or player.id not in escorts):
                    endings.put(player, square)
        for player in self._movers:
            if player not in known and player.id not in escorts:
                for guess in search.squares.best(player, 1):
                    endings.put(player, guess)
        for player in self._movers:
            if holds and player in known and self._as_safe_as_it_was(player):
                self._adopt(player, intents[player.id])
            else:
                width = 1 if player in known else self._weights.first_squares * self._effort
                self._adopt(player, search.improve(player, width, 0, 0))

    def _weigh_delay(self, play: Play) -> None:
        """A turnover before the play with the ball also costs the moves that must wait for it."""
        at_stake = self._endings.points() - self._value.points(ended(self._state))
        at_stake -= self.analysis.ball_plans[0].cost
        for move in self.analysis.moves.plays:
            at_stake -= move.gain
        play.gain += self._weights.urgency * max(0.0, at_stake - play.gain)

    def _as_safe_as_it_was(self, player: Player) -> bool:
        move = self._memory.intents[player.id].move
        paths = paths_for(self._tools, self._state, player)
        return move is None or paths.chance[move.square] == move.chance

    def _adopt(self, player: Player, intent: Intent) -> None:
        self._memory.intents[player.id] = intent
        self.analysis.moves.revise(player, intent.move, self._spared * intent.gain, intent.cover)


def put_as_intended(endings: Endings, state: State, intents: dict[int, Intent]) -> None:
    for id, intent in intents.items():
        if intent.move is not None and ready(state, state.players[id]):
            endings.put(state.players[id], intent.square)


def remembered_plan(memory: LookaheadMemory, state: State) -> BallPlan:
    """The play with the ball that is still to come, or the plan that leaves the ball alone."""
    play, carrier = memory.ball_play, state.carrier
    if play is None or not ready(state, state.players[play.player]):
        return BallPlan(None, None, NOWHERE)
    holder = None if memory.holder == NOBODY else state.players[memory.holder]
    same_ball = carrier is None if play.fetch else carrier is state.players[play.player]
    if not same_ball or (holder is not None and not _can_hold(state, holder, memory.ball_square)):
        return BallPlan(None, None, NOWHERE)
    plan = BallPlan(play, holder, memory.ball_square)
    plan.chance = play.chance
    plan.escorts = [each for each in memory.escorts if ready(state, state.players[each[0]])]
    return plan


def _can_hold(state: State, holder: Player, square: i64) -> bool:
    return holder.square != NOWHERE and (square == holder.square or not state.blocked[square])


def _analyse(
    tools: Toolkit,
    weights: LookaheadWeights,
    effort: i64,
    value: Value,
    memory: LookaheadMemory,
    state: State,
    holds: bool,
) -> Analysis:
    """v1.0's analysis, around the play with the ball that ends best."""
    side, carrier, board = state.active, state.carrier, state.copy()
    evaluator = Evaluator(tools, memory, state, side)
    evaluation = evaluator.evaluate(board, True)
    plans = [remembered_plan(memory, state)]
    play, actor = plans[0].play, state.actor
    if actor is None:
        keeps = holds and play is not None and tools.routes.path(state, play) is not None
    else:
        keeps = carrier is not None and carrier is not actor
    if not keeps and (carrier is None or carrier.side == side):
        was = plans[0].square if play is not None else state.ball
        search = BallSearch(tools, memory, evaluator, state, board, evaluation.value)
        search.widen(weights.slack, weights.ball_squares * effort)
        plans = BallChoice(tools, weights, value, state, effort).ranked(search.plans())
        best = plans[0]
        memory.ball_play, memory.ball_square = best.play, best.square
        memory.holder = NOBODY if best.holder is None else best.holder.id
        memory.escorts = best.escorts
        if was != (best.square if best.play is not None else state.ball):
            memory.intents = {}
    elif play is None:
        memory.ball_play = None
    return analyse_around(tools, memory, evaluator, state, board, evaluation, plans)
