"""The choice of the player on the ball: of all his options, the one that is worth most goals."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from tourney.chance import Random
from tourney.football.ai.positional.judge import Judge
from tourney.football.ai.positional.options import BEHIND, CROSS, Option, Options
from tourney.football.ai.positional.parameters import PositionalParameters
from tourney.football.ai.positional.plan import Plan
from tourney.football.ai.positional.situation import UNCONTESTED, Situation
from tourney.football.ai.team_play.value import RULED_OUT, space_at
from tourney.football.state.ball import FOOT_HEIGHT
from tourney.football.state.orders import CLEARANCE, LOFT, NO_KICK, PASS, SHOT, Orders
from tourney.football.state.pitch import HALF_LENGTH, STEP, goal_distance
from tourney.football.state.player import Player
from tourney.football.state.view import View

READY: Final = 2.0 * STEP + 1e-6  # s: a carrier this busy can kick before the next decision
SECOND_BALL: Final = 0.3  # to save time: a miss is taken to keep at most this share of the gain


@final
class OnBall:
    """Orders the player who has the ball, or is about to.

    Attributes:
        overrule: If set, it is shown each choice and returns the option to take. Fitting uses it.
    """

    def __init__(self, params: PositionalParameters, plan: Plan, rng: Random) -> None:
        self.plan = plan
        self.rng = rng
        self.judge = Judge()
        self.overrule: Callable[[Situation, list[Option], Option], Option] | None = None
        self.carry: Option | None = None  # the last one chosen
        self.carry_ends = 0.0  # on the clock: until then a carrier at ease does not think again
        self.tackled = RULED_OUT  # the `miss` of this choice's carries, once it is known
        self.configure(params)

    def configure(self, params: PositionalParameters) -> None:
        """Play by these parameters from now on."""
        self.weights = params.choice
        self.options = Options(params, self.plan)
        self.dwell = params.dwell
        self.caution = params.caution
        self.directness = params.directness
        self.shot_appetite = params.shot_appetite
        self.cross_appetite = params.cross_appetite
        self.misjudgement = params.misjudgement

    def play(self, view: View, orders: Orders, carrier: Player, run_is_on: bool) -> None:
        """Give the carrier his orders, in open play or at a restart."""
        w = self.weights
        ball = view.ball
        if view.in_hands and view.since_touch < w.keeper_holds:
            orders.run(carrier, w.keeper_walks_to - HALF_LENGTH, carrier.y, w.keeper_walk)
            orders.note(carrier, "hold")
            return
        unhurried = ball.x < w.hurry_from and not run_is_on
        at_ease = unhurried and space_at(view.them, ball.x, ball.y) > w.at_ease
        carry = self.carry
        if at_ease and carry is not None and carry.receiver.index == carrier.index:
            if 0.0 < self.carry_ends - view.clock < w.rethink:
                carry.order(orders, carrier)
                return
        now = Situation(view, carrier, ball.x, ball.y, 0.0, 0.0, UNCONTESTED)
        found: list[Option] = []
        if not now.placed:
            self.options.carries(now, found)
        looks_up = at_ease and view.since_touch < self.dwell
        if now.placed or (carrier.busy < READY and not looks_up):
            self._kicks(now, found)
        choice = self._choose(now, orders, found)
        self.carry = choice if choice is not None and choice.kick == NO_KICK else None
        self.carry_ends = view.clock + w.rethink

    def first_time(
        self, view: View, orders: Orders, player: Player, step: i64, head_start: float
    ) -> None:
        """Choose between a touch and a first-time kick, for a ball due at `step` of its path."""
        w = self.weights
        path = view.forecast()
        x, y, z = path.x[step], path.y[step], path.z[step]
        if z > FOOT_HEIGHT or head_start < w.contested or goal_distance(x, y) < w.volley_range:
            now = Situation(view, player, x, y, z, STEP * float(step), head_start)
            found: list[Option] = []
            self.options.touch(now, found)
            self._kicks(now, found)
            self._choose(now, orders, found)

    def _kicks(self, now: Situation, found: list[Option]) -> None:
        if not now.placed:
            self.options.shots(now, found)
        self.options.passes(now, found)
        if now.view.in_hands or (now.space < self.weights.at_ease and not now.placed):
            self.options.clearances(now, found)

    def _choose(self, now: Situation, orders: Orders, found: list[Option]) -> Option | None:
        best: Option | None = None
        to_beat = self.tackled = RULED_OUT
        for option in found:
            self._rate(now, option, to_beat)
            if option.value > to_beat:
                best = option
                to_beat = option.value
        if best is not None:
            if self.overrule is not None:
                best = self.overrule(now, found, best)
            best.order(orders, now.player)
            if orders.recording:
                _show(now, orders, found)
        return best

    def _rate(self, now: Situation, option: Option, to_beat: float) -> None:
        """Fill in its figures, but stop as soon as it is plain that it cannot be the best."""
        judge = self.judge
        is_kept = option.kick != SHOT and option.kick != CLEARANCE
        if is_kept:
            option.gain = judge.gain(now, option)
        elif option.kick == SHOT:
            option.gain = self.shot_appetite
        bias = self._bias(now, option)
        if is_kept and max(0.0, option.gain) + bias < to_beat:
            return
        chance = option.chance = judge.chance(now, option)
        if chance == 0.0 and option.kick == PASS:
            return
        if option.kick != SHOT:
            bias -= (1.0 - chance) * (self.caution + self.plan.caution)
        most = (chance + SECOND_BALL * (1.0 - chance)) * max(0.0, option.gain)
        if most + bias < to_beat and option.kick != CLEARANCE:
            return
        if option.why == BEHIND:
            option.miss = -self.weights.corner_cost
        elif option.kick != NO_KICK:
            option.miss = judge.miss(now, option)
        else:  # to save time: the ball is lost in much the same place, whichever way he carries it
            if self.tackled == RULED_OUT:
                self.tackled = judge.miss(now, option)
            option.miss = self.tackled
        option.value = chance * option.gain + (1.0 - chance) * option.miss + bias

    def _bias(self, now: Situation, option: Option) -> float:
        """What he adds to an option's worth: his coach's style, and his own error."""
        w = self.weights
        bias = self.misjudgement * self.rng.uniform(-1.0, 1.0)
        if option.kick == SHOT:
            return bias + (w.header_bonus if now.headed else w.shot_bonus)
        if option.kick == CLEARANCE:
            return bias + w.clearance_bonus
        bias += (self.directness + self.plan.directness) * (option.x - now.x)
        if option.kick == NO_KICK:
            if now.first_time:
                return bias + w.touch_bonus
            held = now.view.since_touch
            bias -= abs(option.gain) * min(w.most_reluctance, w.reluctance * held)
            tiring = w.sprint_cost * option.effort * option.effort
            return bias + w.carry_bonus - tiring - w.impatience * held
        if option.why == CROSS:
            bias += self.cross_appetite
        elif option.kick == LOFT:
            bias += w.loft_bonus
        return bias + w.keeper_bonus if option.receiver.is_keeper else bias


def _show(now: Situation, orders: Orders, found: list[Option]) -> None:
    """Draw the options that were rated to the end."""
    for option in found:
        if option.value > RULED_OUT and option.effort > 0.0:
            orders.arrow(now.player, option.vx, option.vy, option.value)
        elif option.value > RULED_OUT and option.kick == PASS:
            orders.lane(now.x, now.y, option.x, option.y, option.chance > 0.5)
