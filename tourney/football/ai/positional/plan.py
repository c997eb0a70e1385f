"""The game plan: what to risk for the score and the clock, a high line, and whom to take off."""

from typing import final

from tourney.football.ai.positional.parameters import PositionalParameters
from tourney.football.ai.team_play.shape import between
from tourney.football.state.orders import Orders
from tourney.football.state.pitch import HALF_LENGTH, clamp
from tourney.football.state.player import Player
from tourney.football.state.sheet import DEFENDER, FORWARD, KEEPER, best_cover
from tourney.football.state.view import OPEN_PLAY, View


@final
class Plan:
    """What the other behaviours need to know of the score, the clock and the opponents.

    Attributes:
        push: From -1, protecting a lead, to 1, chasing a goal at the very end.
        high_line: From 0 to 1, how much the opponents make a habit of defending far up.
        caution: The goals that these add to the cost of losing the ball.
        directness: The goals that they add for each metre forward.
    """

    def __init__(self, params: PositionalParameters) -> None:
        self.push = 0.0
        self.high_line = 0.0
        self.caution = 0.0
        self.directness = 0.0
        self._their_height = 0.0  # m by which their line has lately been further up than usual
        self._clock = 0.0  # at the last review
        self.configure(params)

    def configure(self, params: PositionalParameters) -> None:
        """Play by these parameters from now on."""
        self.weights = params.plan
        self.usual_follows = params.attack.usual_follows
        self.against_high_line = params.high_line
        self.tired = params.restarts.tired
        self.changes_from = params.restarts.changes_from
        self.plays_the_score = params.plays_the_score
        self.substitutes = params.substitutions

    def review(self, view: View) -> None:
        """Read the scoreboard, and the opponents' back line."""
        w = self.weights
        lead = view.our_goals - view.their_goals
        late = clamp(1.0 - view.time_left / w.counts_from, 0.0, 1.0)
        if not self.plays_the_score:
            self.push = 0.0
        elif lead == 0:
            self.push = w.when_level * late
        else:
            self.push = late if lead < 0 else -w.when_ahead * late
        self._watch_their_line(view)
        self.caution = self.against_high_line.caution * self.high_line - w.caution * self.push
        self.directness = self.against_high_line.directness * self.high_line

    def _watch_their_line(self, view: View) -> None:
        """A side shows how high it defends while we have the ball in our own half."""
        seconds = clamp(view.clock - self._clock, 0.0, 1.0)
        self._clock = view.clock
        if view.our_ball and view.ball.x < 0.0 and view.restart == OPEN_PLAY:
            w = self.against_high_line
            line = -HALF_LENGTH
            for player in view.them:
                if not player.is_keeper:
                    line = max(line, player.x)
            higher = w.usual + self.usual_follows * view.ball.x - line
            share = seconds / (seconds + w.memory)
            self._their_height = between(self._their_height, higher, share)
            self.high_line = clamp(self._their_height / w.further, 0.0, 1.0)

    def substitute(self, view: View, orders: Orders) -> None:
        """Spread the changes over the last part of the match, each for whoever most needs one."""
        w = self.weights
        left = view.substitutions
        bench = [profile for profile in view.bench if profile.role != KEEPER]
        if not self.substitutes or left == 0 or not bench:
            return
        to_come = float(left - 1) / float(max(1, view.rules.substitutions - 1))
        if view.time_left > between(w.last_change, self.changes_from, to_come):
            return
        leaving: Player | None = None
        most = 1.0 - self.tired
        for player in view.us:
            need = self._need(player)
            if need > most and abs(best_cover(player.role, bench).role - player.role) <= 1:
                leaving = player
                most = need
        if leaving is not None:
            orders.substitute(leaving, best_cover(leaving.role, bench).number)
            orders.note(leaving, "booked" if leaving.booked else "tired")

    def _need(self, player: Player) -> float:
        """He is tired, or booked, or plays where the plan wants fresh legs."""
        w = self.weights
        if player.is_keeper:
            return 0.0
        wanted = player.role == (FORWARD if self.push > 0.0 else DEFENDER)
        spent = (1.0 - player.stamina) * (1.0 + w.fresh_legs * abs(self.push) if wanted else 1.0)
        return spent + w.booked if player.booked else spent
