"""The opponents' best reply on the ball, planned as they would plan it, with exact paths.

It takes about ten times as long as all the other features, so only a few endings get it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.damage import defence, strength
from tourney.bloodbowl.ai.planner.ball import BallSearch
from tourney.bloodbowl.ai.planner.evaluation import Evaluator
from tourney.bloodbowl.ai.planner.memory import PlannerMemory
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.ai.routes import ready
from tourney.bloodbowl.evaluation.inputs import Inputs
from tourney.bloodbowl.odds.rolls import activation_odds, total
from tourney.bloodbowl.rules.turn import begin_turn
from tourney.bloodbowl.state import targets
from tourney.bloodbowl.state.match import Phase, State
from tourney.bloodbowl.state.pitch import NOWHERE, STEPS, adjacent, distance, steps_to_score
from tourney.bloodbowl.state.player import Player
from tourney.bloodbowl.state.questions import Action

_BALL_PLAY: Final = 7  # how many features each has
_SACK: Final = 6
COUNT: Final = 2 * _BALL_PLAY + _SACK

_POINTS: Final = 20.0  # to a unit of a feature
_LEAST_PATH: Final = 0.3
_GO_FOR_IT: Final = 0.87  # with a re-roll now and then
_SPARE_REROLL: Final = 0.7  # the chance that a team re-roll is still in hand for the block


@final
class Replies:
    def __init__(self, tools: Toolkit) -> None:
        self.square: i64 = NOWHERE  # where the last reply took the ball, or attacked it from
        self._tools = tools

    def describe(self, inputs: Inputs, ending: State, mover: i64) -> None:
        """`ending` is a board that has `ended` with the ball in play, and `mover` is to reply."""
        state, carrier = _next_turn(ending, mover), ending.carrier
        self._tools.routes.forget()
        self.square = NOWHERE
        if carrier is None or carrier.side == mover:
            inputs.skip(_BALL_PLAY * i64(carrier is None))
            self._ball_play(inputs, state)
        else:
            inputs.skip(2 * _BALL_PLAY)
            self._sack(inputs, state, state.players[carrier.id])

    def _ball_play(self, inputs: Inputs, state: State) -> None:
        tools, side, memory, board = self._tools, state.active, PlannerMemory(), state.copy()
        evaluator = Evaluator(tools, memory, state, side)
        now = evaluator.value(board)
        best = BallSearch(tools, memory, evaluator, state, board, now).plans()[0]
        scores = best.play is not None and best.holder is None
        self.square = best.square if best.play is None or not scores else best.play.square
        ground = steps_to_score(side, state.ball)
        if not scores:
            ground -= steps_to_score(side, state.ball if best.play is None else best.square)
        inputs.add(now / _POINTS)
        inputs.add(best.value / _POINTS)
        inputs.add((best.value - now) / _POINTS)
        inputs.add(2.0 * (1.0 - best.chance))
        inputs.add(best.chance if scores else 0.0)
        inputs.add(best.chance * float(ground) / 4.0)
        inputs.add(float(len(best.escorts)) / 2.0)

    def _sack(self, inputs: Inputs, state: State, carrier: Player) -> None:
        near = [
            each
            for each in state.team(state.active).players
            if ready(state, each) and distance(each.square, carrier.square) <= each.reach() + 1
        ]
        best = second = arrives = alone = 0.0
        for player in near:
            square, chance, unaided, there = self._blitz(state, player, carrier, near)
            if chance > best:
                self.square = square
            best, second = max(best, chance), max(second, min(best, chance))
            alone, arrives = max(alone, unaided), max(arrives, there)
        if state.can_reroll(state.active):
            best += (1.0 - best) * best * _SPARE_REROLL
        evaluator = Evaluator(self._tools, PlannerMemory(), state, state.active)
        stake = evaluator.loose(state, carrier.square, 1.0)
        stake += evaluator.theirs.holding(carrier.ma, carrier.square, evaluator.theirs.turns)
        inputs.add(2.0 * best)
        inputs.add(2.0 * second)
        inputs.add(2.0 * alone)
        inputs.add(arrives)
        inputs.add(best * stake / _POINTS)
        inputs.add(best * best * stake / _POINTS)

    def _blitz(
        self, state: State, player: Player, carrier: Player, near: list[Player]
    ) -> tuple[i64, float, float, float]:
        """His best square, and his chances of a sack, of one without new help, and of arriving."""
        paths, damage = self._tools.routes.of(state, player, _LEAST_PATH), self._tools.damage
        attack = strength(player, carrier, True) + targets.attack_assists(state, player, carrier)
        starts = total(activation_odds(state, player, True))
        best: i64 = NOWHERE
        most = most_alone = most_arrives = 0.0
        for step in STEPS:
            square = carrier.square + step
            if not paths.can_act_on(square) or paths.steps[square] >= player.reach():
                continue
            arrives = starts * paths.chance[square]
            arrives *= _GO_FOR_IT if paths.steps[square] >= player.ma else 1.0
            defending = defence(state, player, square, carrier)
            dice = targets.dice_for(attack, defending)
            chance = alone = arrives * damage.block(state, player, carrier, dice, True).loose
            if dice < 2 and arrives > most:
                helps = self._helpers(state, player, square, carrier, near)
                for count in range(len(helps)):
                    dice = targets.dice_for(attack + count + 1, defending)
                    aided = arrives * damage.block(state, player, carrier, dice, True).loose
                    chance += helps[count] * max(0.0, aided - chance)
            most_alone, most_arrives = max(most_alone, alone), max(most_arrives, arrives)
            if chance > most:
                best, most = square, chance
        return best, most, most_alone, most_arrives

    def _helpers(
        self, state: State, blitzer: Player, square: i64, carrier: Player, near: list[Player]
    ) -> vec[float]:
        """The chances that one team-mate comes to assist or to cancel an assist, and two."""
        spots = _helpful_squares(state, square, carrier)
        first = second = 0.0
        for mate in near:
            if mate is not blitzer and not adjacent(mate.square, carrier.square):
                paths, chance = self._tools.routes.of(state, mate, _LEAST_PATH), 0.0
                for spot in spots:
                    chance = max(chance, paths.chance[spot])
                first, second = max(first, chance), max(second, min(first, chance))
        return vec[float]([first, first * second if len(spots) > 1 else 0.0])


def _helpful_squares(state: State, square: i64, carrier: Player) -> list[int]:
    """Where one more player would improve the dice of a block on `carrier` from `square`."""
    zones, marks = state.team(carrier.side).zones, state.opponents(carrier.side).zones
    spots = [each for each in state.empty_around(carrier.square) if zones[each] <= 1]
    for guard in state.markers(1 - carrier.side, square):
        if guard is not carrier and marks[guard.square] == 0:
            spots += state.empty_around(guard.square)
    return [spot for spot in spots if spot != square]


def _next_turn(ending: State, mover: i64) -> State:
    state = ending.copy()
    state.phase, state.actor, state.turnover = Phase.ACTION, None, False
    state.action, state.has_blocked, state.thirsty = Action.NONE, False, False
    state.team(mover).turn += 1
    begin_turn(state, mover)
    return state
