"""v1.0: every play gets a value in points, and the turn is ordered by value for risk."""

from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.ai import formations, specials, throws
from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.ai.planner.attacks import Attacks
from tourney.bloodbowl.ai.planner.jobs import TURNOVER, Jobs
from tourney.bloodbowl.ai.planner.outlook import Outlook, Study
from tourney.bloodbowl.ai.planner.possession import Intent, Possession, act_out
from tourney.bloodbowl.ai.planner.posts import Posts
from tourney.bloodbowl.ai.planner.shoves import Shoves
from tourney.bloodbowl.ai.play import Play, better
from tourney.bloodbowl.ai.tactician import Tactician
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import MIDDLE_Y, NOWHERE, distance, gap, on_pitch, square_at
from tourney.bloodbowl.state.player import NOBODY, Player
from tourney.bloodbowl.state.questions import Action, Answer, Question
from tourney.chance import Random
from tourney.parameters import Parameters

# Added to a play's risk when plays are ordered. The ball waits for blocks that may open a way.
_HASTE: Final = 0.03
_BALL_HASTE: Final = 0.1

_RELIABLE: Final = 0.2  # the most risk of a ball play that the team arranges itself around
_IRREPLACEABLE: Final = 0.5  # the share of an escort's work that nobody else would take over
_SCARCITY: Final = 1.6  # how many times `reroll` the last re-roll of a long half costs

# In points
_LASTING_INJURY: Final = 25.0
_LAST_HOPE: Final = 6.0  # for a team-mate flying at a carrier who is about to score
_ESCORT: Final = 1.0  # for any escort
_SACK: Final = 12.0  # an assist that gains this much is for a sack
_CARRIER_BLITZ: Final = 1.5  # for the square of movement that his block costs him
_RECOVERY: Final = 1.5  # for a player who could pick up the ball after a sack


@mypyc_attr(allow_interpreted_subclasses=True)
class PlannerCoach(Tactician):
    defaults: ClassVar[Parameters] = PlannerParameters()

    def __init__(self, params: Parameters, rng: Random) -> None:
        super().__init__(params, rng)
        assert isinstance(params, PlannerParameters)
        self.settings = params
        self.blows.knock_down = params.knock_down
        self.blows.whole_match = params.removal
        self.outlook = Outlook(params, self.blows)
        self.possession = Possession(params, self.routes, self.chains, self.blows, self.outlook)
        self.posts = Posts(params, self.blows, self.outlook)
        self.jobs = Jobs(self.routes, self.blows, self.posts)
        self.attacks = Attacks(params, self.blows, self.outlook, self.posts, self.jobs)
        self.shoves = Shoves(self.outlook, self.posts)
        self._ball_play: Play | None = None  # the one that was still to come, when last asked

    def decide(self, state: State, question: Question) -> Answer:
        in_league = self.settings.league and state.options.league
        self.blows.lasting = _LASTING_INJURY if in_league else 0.0
        return super().decide(state, question)

    def choose_play(self, state: State) -> Play | None:
        sketch = state.copy()
        intent, study = self._survey(state, sketch)
        self._ball_play = intent.play
        self.attacks.survey(state, sketch, study)
        ventures = self.ventures(state)
        if intent.play is not None:
            ventures.append(intent.play)
        return self.first_of(state, ventures) or self._last_resort(state)

    def ventures(self, state: State) -> list[Play]:
        """The blocks, the blitz and the foul that are better than their players' plain moves."""
        jobs, attacks = self.jobs, self.attacks
        plays: list[Play | None] = [None] * len(state.players)
        for player in jobs.team:
            block = attacks.block(state, player)
            if block is not None and block.gain > jobs.gain(player):
                plays[player.id] = block
        if not state.blitz_used:
            self._allot(state, plays, Action.BLITZ)
        if not state.foul_used and self.settings.fouls:
            self._allot(state, plays, Action.FOUL)
        bomb = specials.bomb(state, self.blows)
        if bomb is not None and bomb.gain - bomb.risk * TURNOVER > jobs.gain(
            state.players[bomb.player]
        ):
            plays[bomb.player] = better(plays[bomb.player], bomb)
        if self.settings.throw_to_defend and not self.blows.lasting:
            throw = throws.throw_to_defend(state, self.routes)
            if throw is not None:
                throw.gain *= _LAST_HOPE
                throw.partner = throw.mate
                plays[throw.player] = better(plays[throw.player], throw)
        ventures = [play for play in plays if play is not None]
        for play in ventures:
            jobs.moves[play.player] = None
            if play.partner != NOBODY:
                jobs.moves[play.partner] = None
        return ventures

    def first_of(self, state: State, ventures: list[Play]) -> Play | None:
        """The play with the most gain for its risk, or a safe move that it would endanger."""
        moves = [move for move in self.jobs.moves if move is not None]
        first: Play | None = None
        most = 0.0
        for play in ventures + [move for move in moves if move.risk > 0.0]:
            merit = play.gain / (play.risk + (_BALL_HASTE if play is self._ball_play else _HASTE))
            if merit > most:
                first, most = play, merit
        safe: Play | None = None
        for move in moves:
            if move.risk == 0.0:
                if first is None or first.risk * move.gain > self._worth_waiting(
                    state, move, first
                ):
                    safe = better(safe, move)
        return safe or first

    def move_on(self, state: State, player: Player) -> Play | None:
        intent, _ = self._survey(state, state.copy())
        if state.carrier is player:
            return intent.play
        if intent.play is not None and not self._better_fetcher(state, player):
            return intent.play
        return self.jobs.moves[player.id]

    def push(self, state: State, question: Question) -> int:
        return self.shoves.square(state, question)

    def follow_up(self, state: State, question: Question) -> bool:
        return self.shoves.follows(state, question)

    def reroll_price(self, state: State, side: int) -> float:
        price = self._scarcity(state, side)
        pending = self._ball_play
        if pending is not None and pending is not self.play and state.actor is not state.carrier:
            price += min(1.0 - pending.chance, pending.chance) * pending.gain
        return price

    def stake(self, state: State) -> float:
        return 0.0 if self.play is None else max(0.0, self.play.gain)

    def formation(self, state: State, side: int) -> list[formations.Place]:
        if state.kicking == side:
            return formations.WITH_SAFETY
        return formations.against_the_line(state, side)

    def _survey(self, state: State, sketch: State) -> tuple[Intent, Study]:
        """Plan the ball, act that out on `sketch`, and find every player's move around it."""
        side = state.active
        self.outlook.survey(state, side)
        study = self.outlook.study(sketch)
        intent = self.possession.plan(state, sketch, study.value, self._scarcity(state, side))
        play, carrier = intent.play, state.carrier
        reliable = play is not None and intent.holder is not None and play.risk <= _RELIABLE
        if reliable:
            act_out(sketch, intent)
            study = self.outlook.study(sketch)
        ball = sketch.ball if on_pitch(sketch.ball) else square_at(13, MIDDLE_Y)
        attacking = (
            carrier.side == side if carrier is not None else self._ours_to_fetch(state, play)
        )
        self.posts.assign(state, side, ball, attacking)
        if self.settings.foresight:
            self.posts.foresee(state, sketch, study, self.jobs.within_reach(state))
        self.jobs.survey(state, self._squares_needed(state, intent))
        if play is not None and state.actor is None:
            self._reserve(state, intent, play, reliable)
        return intent, study

    def _reserve(self, state: State, intent: Intent, play: Play, escorted: bool) -> None:
        self.jobs.reserve(play.player, play.gain)
        receiver = state.board[play.target] if play.mate == NOBODY else state.players[play.mate]
        if receiver is not None and receiver.side == state.active:
            self.jobs.reserve(receiver.id, play.gain)
        if play.partner != NOBODY:
            self.jobs.reserve(play.partner, play.gain)
        if escorted:
            for id, _ in intent.escorts:
                self.jobs.reserve(
                    id, _ESCORT + _IRREPLACEABLE * self.posts.holds(state.players[id])
                )

    def _squares_needed(self, state: State, intent: Intent) -> list[int]:
        if intent.play is None:
            return []
        path = [gap(entry, 0) for entry in self.routes.path(state, intent.play) or []]
        return [intent.square, *path, *[square for _, square in intent.escorts]]

    def _ours_to_fetch(self, state: State, play: Play | None) -> bool:
        """Whether to treat the loose ball as our own."""
        if play is not None and play.risk < 0.5:
            return True
        nearest: Player | None = None
        for player in state.players:
            if player.can_catch():
                if nearest is None or distance(player.square, state.ball) < distance(
                    nearest.square, state.ball
                ):
                    nearest = player
        return (
            nearest is not None and nearest.side == state.active and state.kicking != state.active
        )

    def _allot(self, state: State, plays: list[Play | None], action: Action) -> None:
        """Give the team's one `action` to the player whom it makes most useful."""
        chosen: Play | None = None
        owner: i64 = NOBODY
        most = 0.0
        for player in self.jobs.team:
            block = plays[player.id]
            usual = self.jobs.gain(player) if block is None else block.gain
            play: Play | None = None
            if action is Action.BLITZ:
                play = self.attacks.blitz(state, player)
                usual = _CARRIER_BLITZ if player is state.carrier else usual
            elif player is not state.carrier:
                play = self.attacks.foul(state, player)
            if play is not None and play.gain - usual > most:
                chosen, owner, most = play, player.id, play.gain - usual
        if chosen is not None:
            plays[owner] = chosen

    def _worth_waiting(self, state: State, move: Play, first: Play) -> float:
        """What it is worth to keep a player unmoved until the dice of `first` are known."""
        player, carrier = state.players[move.player], state.carrier
        worth = self.settings.composure
        if carrier is not None and carrier.side != player.side and first.risk < 0.3:
            sack = first.target == carrier.square or first.gain > _SACK
            if sack and player.ag >= 3 and distance(player.square, carrier.square) <= player.ma:
                worth += _RECOVERY
        return worth

    def _better_fetcher(self, state: State, player: Player) -> bool:
        """Whether the loose ball is better left to someone who has yet to act."""
        own = self.chains.fetch_chance(state, player)
        for mate in state.team(player.side).players:
            if not mate.acted and mate.square != NOWHERE:
                if self.chains.fetch_chance(state, mate) >= own:
                    return True
        return False

    def _scarcity(self, state: State, side: i64) -> float:
        turns = float(state.turns_left(side) + 1)
        spare = float(state.team(side).rerolls_left())
        return 0.5 + self.settings.reroll * _SCARCITY * max(0.0, 1.0 - spare / turns)

    def _last_resort(self, state: State) -> Play | None:
        settings = self.settings
        play = specials.ball_and_chain(state)
        if play is None and settings.easy_pass:
            if self.outlook.ours.turns <= 0 and self.outlook.theirs.turns <= 0:
                play = self.chains.easy_pass(state)
        return play
