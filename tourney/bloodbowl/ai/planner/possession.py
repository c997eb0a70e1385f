"""What v1.0 does with the ball: score, or leave it where it is worth most, with an escort."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai import talents, throws
from tourney.bloodbowl.ai.blows import Blows
from tourney.bloodbowl.ai.cages import CORNERS, is_corner
from tourney.bloodbowl.ai.chains import Chains, Leg
from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.ai.planner.outlook import TO_MOVE, Outlook
from tourney.bloodbowl.ai.play import Play
from tourney.bloodbowl.ai.routes import Routes, ready
from tourney.bloodbowl.odds.paths import Paths
from tourney.bloodbowl.odds.rolls import Odds, both, total
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    LAST_X,
    NOWHERE,
    SIZE,
    distance,
    forward,
    steps_to_score,
)
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.questions import Action

WALK_FLOOR: Final = 0.8  # the least likely path that an escort takes

_RUN_FLOOR: Final = 0.25
_DELIVERY_FLOOR: Final = 0.35
_FAINT_HOPE: Final = 0.005
_RELIABLE: Final = 0.8  # the least chance of a ball play that the team arranges itself around
_HOPEFUL: Final = 0.9  # what a first guess allows for the danger that a receiver will be in
_SHORTLIST: Final = 4  # squares for the carrier that are judged in full
_RECEIVERS: Final = 2  # team-mates who are considered for a hand-off or a pass
_RECEIVER_SHORTLIST: Final = 2

# A first guess at the chance of being sacked
_CAGED: Final = 0.07
_SWARM: Final = 3  # opponents in range, beyond which more add nothing
_PER_OPEN_CORNER: Final = 0.1
_MARKED: Final = 0.3

# In points
_PER_IDLE_PLAYER: Final = 0.7  # for each player whom a turnover would leave unmoved
_PER_ESCORT: Final = 0.18
_ESCORT_FALL: Final = 12.0
_BUTTERFINGERS: Final = 0.97  # for each point of `talents.handling` that the ball would lose

_NO_HELPERS: Final = vec[i64]([0] * SIZE)


@final
class Intent:
    """A play, and how it should leave things: `holder` on `square`, his escorts around him."""

    def __init__(self, play: Play | None, holder: Player | None, square: i64) -> None:
        self.play = play
        self.holder = holder
        self.square = square
        self.escorts: list[tuple[int, int]] = []  # an id and a square
        self.value = 0.0


@final
class Possession:
    def __init__(
        self,
        params: PlannerParameters,
        routes: Routes,
        chains: Chains,
        blows: Blows,
        outlook: Outlook,
    ) -> None:
        self._routes = routes
        self._chains = chains
        self._blows = blows
        self._outlook = outlook
        self._cage = params.cage
        self._throws = params.throw_to_score
        self._last: i64 = NOWHERE  # the square that was best at the previous question

        # Of the question at hand
        self._best = Intent(None, None, NOWHERE)
        self._failure = 0.0  # the value of a ball play that goes wrong
        self._reroll_price = 0.0
        self._team: list[Player] = []  # who could escort
        self._helpers = _NO_HELPERS  # by square: a bit for each of them who can get there

    def plan(self, state: State, sketch: State, now: float, reroll_price: float) -> Intent:
        """The best ball play, if one is worth more than `now`. It scribbles on `sketch`."""
        idle = self._best = Intent(None, None, NOWHERE)
        idle.value = now
        carrier = state.carrier
        if carrier is not None and carrier.side != state.active:
            return idle
        self._reroll_price = reroll_price
        self._team = [each for each in state.team(state.active).players if ready(state, each)]
        self._failure = now
        if carrier is not None:
            self._failure = self._outlook.loose(state, carrier.square, -2.0 * TO_MOVE)
            self._failure -= self._blows.knock_down
        self._failure -= _PER_IDLE_PLAYER * float(len(self._team))

        handlers = self._chains.handlers(state)
        self._try_to_score(state)
        if handlers and self._best.value <= self._outlook.ours.ceiling():
            self._find_helpers(state)
            for handler in handlers:
                self._try_runs(state, sketch, handler)
            self._try_deliveries(state, sketch, handlers[0])
        best = self._best
        self._last = best.square
        if best.play is not None:
            best.play.gain = best.value - now
        return best

    def _try_to_score(self, state: State) -> None:
        worth = self._outlook.ours.now
        floor = max(_FAINT_HOPE, (self._best.value - self._failure) / (worth - self._failure))
        if self._outlook.ours.turns <= 0 and self._outlook.theirs.turns <= 0:
            floor, self._failure = _FAINT_HOPE, 0.0
        play = self._chains.best_score(state, floor)
        if self._throws and state.actor is None:
            throw = throws.throw_to_score(state, self._routes, self._chains)
            if throw is not None and throw.chance > (floor if play is None else play.chance):
                play = throw
        if play is not None:
            self._best = Intent(play, None, NOWHERE)
            self._best.value = self._failure + play.chance * (worth - self._failure)
            if state.can_reroll(state.active):
                self._best.value -= self._reroll_price * min(play.chance, 1.0 - play.chance)

    def _try_runs(self, state: State, sketch: State, handler: Player) -> None:
        paths = self._chains.paths(state, handler, _RUN_FLOOR, True)
        squares = self._shortlist(state, handler, paths, _SHORTLIST)
        for extra in (self._last, state.ball):
            if paths.chance[extra] > 0.0 and extra not in squares:
                if steps_to_score(handler.side, extra) > 0:
                    squares.append(extra)
        for square in squares:
            play: Play | None = None
            if square != handler.square or state.carrier is None:
                reason = "fetches the ball" if state.carrier is None else "carries the ball on"
                play = Play(Action.MOVE, handler.id, square, reason)
                play.fetch = state.carrier is None
            self._judge(state, sketch, Intent(play, handler, square), handler, paths.odds(square))

    def _try_deliveries(self, state: State, sketch: State, handler: Player) -> None:
        for mate in self._receivers(state, handler):
            floor = self._least_chance(self._hopes_of(mate))
            leg = self._chains.deliver(state, Action.HAND_OFF, handler, mate, floor)
            thrown = self._chains.deliver(state, Action.PASS, handler, mate, floor)
            if total(thrown.odds) > total(leg.odds):
                leg = thrown
            if total(leg.odds) > floor:
                self._try_receiver(state, sketch, leg)

    def _try_receiver(self, state: State, sketch: State, leg: Leg) -> None:
        mate = leg.receiver
        play = leg.play(state, "gives the ball to a better placed team-mate", total(leg.odds))
        if not ready(state, mate):
            self._judge(state, sketch, Intent(play, mate, mate.square), leg.player, leg.odds)
            return
        paths = self._routes.of(state, mate, WALK_FLOOR)
        for square in self._shortlist(state, mate, paths, _RECEIVER_SHORTLIST):
            odds = both(leg.odds, paths.odds(square))
            self._judge(state, sketch, Intent(play, mate, square), leg.player, odds)

    def _least_chance(self, worth: float) -> float:
        """The chance that a play worth this much needs, to beat the best so far."""
        if worth <= self._best.value or worth <= self._failure:
            return 1.0
        return max(_DELIVERY_FLOOR, (self._best.value - self._failure) / (worth - self._failure))

    def _hopes_of(self, mate: Player) -> float:
        """What the ball might be worth in his hands."""
        ours = self._outlook.ours
        run = 0 if mate.acted else min(mate.ma, steps_to_score(mate.side, mate.square) - 1)
        square = mate.square + run * forward(mate.side)
        return _HOPEFUL * ours.holding(mate.ma, square, ours.turns)

    def _receivers(self, state: State, handler: Player) -> list[Player]:
        ranked: list[tuple[float, int]] = []
        for mate in state.team(handler.side).players:
            if mate is not handler and mate.can_catch() and not talents.unreliable(mate):
                hands = float(mate.ag) + (1.0 if mate.has(skills.CATCH) else 0.0)
                hands -= float(state.zones_against(mate.side, mate.square))
                far = max(0, distance(handler.square, mate.square) - handler.ma)
                guess = min(0.95, 0.4 + 0.14 * hands) * (1.0 - 0.04 * float(far))
                hopes = self._hopes_of(mate)
                if guess > self._least_chance(hopes) - 0.05:
                    ranked.append((-guess * (hopes - self._failure), mate.id))
        return [state.players[id] for _, id in sorted(ranked)[:_RECEIVERS]]

    def _find_helpers(self, state: State) -> None:
        helpers = self._helpers = _NO_HELPERS[:]
        for index, mate in enumerate(self._team):
            if self._cage and mate is not state.carrier:
                paths = self._routes.of(state, mate, WALK_FLOOR)
                for rank in range(paths.count):
                    if paths.chance[paths.reached[rank]] >= WALK_FLOOR:
                        helpers[paths.reached[rank]] |= 1 << index

    def _shortlist(self, state: State, holder: Player, paths: Paths, length: i64) -> list[int]:
        """The most promising squares, no two in one column."""
        ours = self._outlook.ours
        guesses = vec[float]([0.0] * LAST_X)
        squares = vec[i64]([NOWHERE] * LAST_X)
        for rank in range(paths.count):
            square = paths.reached[rank]
            to_go, chance = steps_to_score(holder.side, square), paths.chance[square]
            guess = chance * (ours.holding(holder.ma, square, ours.turns) - self._failure + 10.0)
            guess *= chance if chance < 1.0 else 1.0  # rolls also cost re-rolls
            if to_go > 0 and guess > guesses[to_go]:
                danger = self._guess_danger(state, holder, square)
                if guess * (1.0 - danger) > guesses[to_go]:
                    guesses[to_go], squares[to_go] = guess * (1.0 - danger), square
        ranked = [(-guesses[x], int(squares[x])) for x in range(LAST_X) if squares[x] != NOWHERE]
        return [square for _, square in sorted(ranked)[:length]]

    def _guess_danger(self, state: State, holder: Player, square: i64) -> float:
        zones = state.opponents(holder.side).zones
        raiders: i64 = 0
        for other in state.opponents(holder.side).players:
            if other.standing or other.status is Status.PRONE:
                raiders += 1 if distance(other.square, square) <= other.reach() else 0
                if raiders == _SWARM:
                    break
        if raiders == 0:
            return 0.0
        danger = _CAGED + (_MARKED if zones[square] else 0.0)
        for step in CORNERS:
            corner, mate = square + step, state.board[square + step]
            manned = mate is not None and mate.side == holder.side and mate is not holder
            if not manned and not self._helpers[corner]:
                danger += _PER_OPEN_CORNER
            elif zones[corner]:
                danger += _PER_OPEN_CORNER / 2.0
        return danger * (0.55 + 0.45 * float(raiders) / float(_SWARM))

    def _judge(
        self, state: State, sketch: State, intent: Intent, handler: Player, odds: Odds
    ) -> None:
        """Act the intent out on the sketch, and keep it if it is the best so far."""
        holder, play, chance = intent.holder, intent.play, total(odds)
        assert holder is not None
        ours = self._outlook.ours
        if chance * (ours.holding(holder.ma, intent.square, ours.turns) - self._failure) <= (
            self._best.value - self._failure
        ):
            return
        if play is not None and play.player != holder.id and play.square == intent.square:
            return
        cost = self._reroll_price * (odds[1] + (1.0 - chance if odds[1] > 0.0 else 0.0))
        cost += _BUTTERFINGERS * max(0.0, talents.handling(handler) - talents.handling(holder))
        if chance >= _RELIABLE:
            cost += self._pick_escorts(state, intent, handler)
        act_out(sketch, intent)
        worth = self._outlook.value(sketch)
        if self._outlook.danger == 0.0 and not self._outlook.raids.raiders:
            intent.escorts, cost = [], cost - _PER_ESCORT * float(len(intent.escorts))
        restore(sketch, state)
        intent.value = self._failure + chance * (worth - self._failure) - cost
        if intent.value > self._best.value:
            self._best = intent
            if play is not None:
                play.chance, play.risk = chance, 1.0 - chance

    def _pick_escorts(self, state: State, intent: Intent, handler: Player) -> float:
        """Man the corners, the front ones first, and return what that costs."""
        taken: i64 = 0
        for index, mate in enumerate(self._team):
            on_corner = mate.standing and is_corner(mate.square, intent.square)
            busy = mate.id == handler.id or mate is intent.holder
            if busy or on_corner:
                taken |= 1 << index
            if on_corner and not busy:
                intent.escorts.append((mate.id, mate.square))
        cost = 0.0
        for step in CORNERS:
            corner = intent.square + step * forward(handler.side)
            claimed = intent.play is not None and intent.play.square == corner
            if claimed or (state.blocked[corner] and state.board[corner] is not intent.holder):
                continue
            index, price = self._cheapest(state, corner, taken)
            if index >= 0:
                taken |= 1 << index
                cost += price
                intent.escorts.append((self._team[index].id, corner))
        return cost

    def _cheapest(self, state: State, corner: i64, taken: i64) -> tuple[int, float]:
        """Who can best be spared for a corner (an index into the team, or -1), and at what cost."""
        vacated = state.blocked[corner] != 0
        candidates = (
            (self._helpers[corner - 1] | self._helpers[corner + 1])
            if vacated
            else self._helpers[corner]
        )
        best, least, best_price = -1, 100.0, 0.0
        for index, mate in enumerate(self._team):
            if (candidates & ~taken) >> index & 1:
                chance = 1.0 if vacated else self._routes.of(state, mate, WALK_FLOOR).chance[corner]
                price = _PER_ESCORT + (1.0 - chance) * _ESCORT_FALL
                reluctance = (
                    price + 0.03 * float(mate.ma) + (0.2 if mate.has(skills.BLOCK) else 0.0)
                )
                reluctance += 1.0 if talents.unreliable(mate) else 0.0
                if reluctance < least:
                    best, least, best_price = index, reluctance, price
        return best, best_price


def act_out(sketch: State, intent: Intent) -> None:
    """Put everyone on the sketch where the intent would leave him."""
    holder, play = intent.holder, intent.play
    assert holder is not None
    if play is not None and play.player != holder.id:
        _put(sketch, play.player, play.square)
    _put(sketch, holder.id, intent.square)
    sketch.give_ball(sketch.players[holder.id])
    for id, square in intent.escorts:
        _put(sketch, id, square)


def restore(sketch: State, state: State) -> None:
    """Make the moving team and the ball on the sketch as they really are."""
    moved = [
        real
        for real in state.team(state.active).players
        if sketch.players[real.id].square != real.square
        or sketch.players[real.id].status is not real.status
    ]
    for real in moved:
        sketch.remove(sketch.players[real.id], Status.RESERVE)
    for real in moved:
        twin = sketch.players[real.id]
        twin.confused, twin.hypnotised, twin.rooted = real.confused, real.hypnotised, real.rooted
        sketch.place(twin, real.square, real.status)
    sketch.put_ball(state.ball)
    if state.carrier is not None:
        sketch.give_ball(sketch.players[state.carrier.id])


def _put(sketch: State, id: i64, square: i64) -> None:
    player = sketch.players[id]
    if not sketch.blocked[square] or (square == player.square and not player.standing):
        sketch.place(player, square)
