"""What it is worth for a player to end the turn on a square."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai import talents
from tourney.bloodbowl.ai.blows import Blows
from tourney.bloodbowl.ai.cages import is_corner
from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.ai.planner.outlook import TO_MOVE, Outlook, Study
from tourney.bloodbowl.ai.planner.prospects import hands
from tourney.bloodbowl.ai.routes import can_move, ready
from tourney.bloodbowl.odds.paths import Paths
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    LAST_X,
    MIDDLE_Y,
    NOWHERE,
    SIZE,
    STEPS,
    adjacent,
    distance,
    gap,
    on_pitch,
    steps_to_score,
    y_of,
)
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.sheets import PlayerSheet

_GHOST: Final = PlayerSheet(0, "", "", 6, 3, 3, 8)  # stands in for whoever might go to a square
_NO_COVER: Final = vec[float]([0.0] * SIZE)

# In points
_ON_THE_EDGE: Final = 4.0  # for standing where a push is into the crowd
_NEAR_THE_EDGE: Final = 0.5
_STALE: Final = 0.4  # a change in the outlook that calls for looking again
_THEIR_TURNOVER: Final = 5.0
_CHAPERONE: Final = 1.0  # for standing by a Really Stupid team-mate who has yet to act

_TRUST: Final = 0.69  # how much of a change in the outlook is believed
_CORNER_SHARE: Final = 0.22  # of what a sack threatens, for each corner even if others stay open
_MARK_SHARE: Final = 0.43  # of what an opponent threatens, for marking him
_PRONE_SHARE: Final = 0.4  # of `marking`, for standing over an opponent who must get up
_NEARLY: Final = 0.33  # of what a player holds up where he is, if he moves one square
_THEIR_ASSIST: Final = 0.38  # the chance that they bring one more assist to a block
_CHIEF_THREAT: Final = 0.29  # the share of a touchdown that their best receiver is blamed for
_OTHER_THREAT: Final = 0.17
_TOO_FAR: Final = 1.2  # this and the next two: of `pull`
_TOO_DEEP: Final = 0.85
_TOO_WIDE: Final = 0.6
_ESCORT_PULL: Final = 0.81
_RECEIVER_PULL: Final = 0.74
_URGENT_PULL: Final = 2.5
_SAFETY_PULL: Final = 1.2
_HUDDLE: Final = 0.5  # of `spacing`, in attack
_MARKING_IN_ATTACK: Final = 1.0  # of `marking`
_SHARED_BLOW: Final = 0.6  # of a block by an opponent who has someone else to hit already
_RAIDER_SHARE: Final = 0.25  # of what a sack threatens, for marking the likeliest raider
_SHY: Final = 1.0  # points for each marker of a receiver

# In squares
_VAN: Final = 4  # this and the next: the band ahead of our carrier that his team keeps to
_REAR: Final = 1
_ESCORT_ROWS: Final = 1
_LINE_ROWS: Final = 2
_SAFETY_DEPTH: Final = 6

_URGENT_TURNS: Final = 3
_LONGEST_PASS: Final = 10  # columns
_SAFETY_NEEDS: Final = 6  # team-mates on their feet, before one can be spared to stay deep


@final
class Post:
    """Where a player is wanted: a band of columns, counted in steps to score, around a row."""

    def __init__(self, front: i64, back: i64, y: i64, slack: i64, pull: float) -> None:
        self.front = front
        self.back = back
        self.y = y
        self.slack = slack  # rows either side of `y` that are as good
        self.pull = pull  # points per square outside
        self.shy = 0.0  # points per opponent who marks him
        self.holds = 0.0  # points of the outlook that depend on his staying where he is

    def miss(self, side: i64, square: i64) -> float:
        """Points lost for being on `square` instead."""
        to_go = steps_to_score(side, square)
        astray = _TOO_WIDE * float(max(0, gap(y_of(square), self.y) - self.slack))
        if to_go < self.front:
            astray += _TOO_FAR * float(self.front - to_go)
        elif to_go > self.back:
            astray += _TOO_DEEP * float(to_go - self.back)
        return self.pull * astray


@final
class Posts:
    def __init__(self, params: PlannerParameters, blows: Blows, outlook: Outlook) -> None:
        self._blows = blows
        self._outlook = outlook
        self._contact = params.contact
        self._marking = params.marking
        self._pull = params.pull
        self._spacing = params.spacing
        self._line_depth: i64 = params.line_depth
        self._safety = params.safety

        self.menace = vec[float]()  # by id: points for taking an opponent out of the play
        self._posts: list[Post] = []  # by id
        self._cover = _NO_COVER  # by square: what any player would add by standing there
        self._crowding = 0.0
        self._tying = 0.0

        # What `foresee` found, which it keeps while the outlook stays much the same
        self._moment: i64 = -1
        self._base = 0.0
        self._gains: list[tuple[int, float]] = []  # by square
        self._losses: list[tuple[int, float]] = []  # by id

    def assign(self, state: State, side: i64, ball: i64, attacking: bool) -> None:
        """Give every player his post, for a ball that will be on `ball` when the turn ends."""
        self.menace = vec[float]([0.0] * len(state.players))
        self._cover = _NO_COVER[:]
        self._crowding = self._spacing * _HUDDLE if attacking else self._spacing
        self._tying = self._marking * _MARKING_IN_ATTACK if attacking else self._marking
        self._posts = [self._common_post(state, side, ball, attacking) for _ in state.players]
        if attacking:
            self._send_receivers(state, side, ball)
        else:
            self._keep_a_safety(state, side, ball)
            self._spot_receivers(state, side, ball)
        for other in state.players:
            if other.side != side and other.status is Status.PRONE:
                if not state.team(side).zones[other.square]:
                    self._cover_around(other.square, _PRONE_SHARE * self._marking)
            elif other.has(skills.REALLY_STUPID) and ready(state, other):
                if targets.activation_need(state, other, skills.REALLY_STUPID, False) > 2:
                    self._cover_around(other.square, _CHAPERONE)

    def foresee(self, state: State, sketch: State, study: Study, walks: list[Paths]) -> None:
        """Find what standing on key squares, or leaving his own, does to the opponents' reply."""
        outlook, side, carrier = self._outlook, state.active, sketch.carrier
        base, squares = study.value, study.squares
        if not squares:
            return
        corner = 0.0
        if carrier is not None and carrier.side == side:
            swing = base - outlook.loose(sketch, sketch.ball, -TO_MOVE)
            corner = _CORNER_SHARE * study.danger * swing
            for rank, raider in enumerate(study.raiders):
                blame = raider.threat * swing * _RAIDER_SHARE / float(rank + 1)
                self.menace[raider.player.id] += blame
        moment = (state.half * 100 + state.team(side).turn) * SIZE + sketch.ball
        if moment != self._moment or abs(base - self._base) > _STALE:
            self._moment, self._base = moment, base
            self._try_squares(sketch, [each for each in squares if _walkable(walks, each)], corner)
            self._try_leaving(state, sketch, corner)
        for square, gain in self._gains:
            self._cover[square] += gain
        for id, loss in self._losses:
            self._posts[id].holds = loss

    def _try_squares(self, sketch: State, squares: list[int], corner: float) -> None:
        self._gains = []
        ghost = sketch.enrol(sketch.active, _GHOST)
        for rank, square in enumerate(squares):
            if (
                not sketch.blocked[square]
                and square != sketch.ball
                and square not in squares[:rank]
            ):
                sketch.place(ghost, square)
                gain = _TRUST * (self._outlook.value(sketch) - self._base)
                sketch.remove(ghost, Status.RESERVE)
                self._gains.append(
                    (square, max(gain, corner if is_corner(square, sketch.ball) else 0.0))
                )

    def _try_leaving(self, state: State, sketch: State, corner: float) -> None:
        self._losses = []
        for player in state.team(state.active).players:
            twin = sketch.players[player.id]
            if can_move(state, player) and twin.has_zone and twin is not sketch.carrier:
                if _matters(sketch, twin):
                    sketch.set_status(twin, Status.PRONE)
                    loss = _TRUST * (self._base - self._outlook.value(sketch))
                    sketch.set_status(twin, Status.STANDING)
                    least = corner if is_corner(twin.square, sketch.ball) else 0.0
                    self._losses.append((player.id, max(loss, least)))

    def holds(self, player: Player) -> float:
        return self._posts[player.id].holds

    def lying(self, player: Player) -> float:
        """Points for where he lies, if he stays on the ground."""
        return -self._posts[player.id].miss(player.side, player.square)

    def value(self, state: State, player: Player, square: i64, ignore: Player | None) -> float:
        """Points for his standing on `square`. `ignore` is an opponent about to be knocked away."""
        post, side = self._posts[player.id], player.side
        worth = self._cover[square] - post.miss(side, square)

        beside = state.team(side).zones[square]
        if square == player.square:
            worth += post.holds
        elif adjacent(square, player.square):
            worth += _NEARLY * post.holds
            beside -= 1 if player.has_zone else 0
        worth -= self._crowding * float(beside)
        inland = MIDDLE_Y - 1 - gap(y_of(square), MIDDLE_Y)
        if inland <= 1:
            worth -= _NEAR_THE_EDGE if inland else _ON_THE_EDGE
        if state.zones_against(side, square):
            worth += self._engaging(state, player, square, ignore)
        return worth

    def _engaging(self, state: State, player: Player, square: i64, ignore: Player | None) -> float:
        """The opponents whom he ties up there, less the best block that they get on him."""
        unmarked: i64 = 0
        for step in STEPS:
            other = state.board[square + step]
            if other is not None and other.side != player.side and other.has_zone:
                if other is not ignore and _other_markers(state, player, other) == 0:
                    unmarked += 1
        gain = loss = 0.0
        for step in STEPS:
            other = state.board[square + step]
            if other is None or other.side == player.side or not other.has_zone or other is ignore:
                continue
            others = _other_markers(state, player, other)
            gain += _MARK_SHARE * self.menace[other.id] / float(1 + 2 * others)
            gain -= self._posts[player.id].shy
            if others == 0:
                gain += self._tying * _stickiness(other)
            if other is not state.carrier:
                attack = other.st + (unmarked - 1 if others == 0 else unmarked)
                blow = self._blow_on(state, player, other, attack)
                loss = max(loss, blow if others == 0 else _SHARED_BLOW * blow)
        return gain - self._contact * loss

    def _blow_on(self, state: State, player: Player, other: Player, attack: i64) -> float:
        defending = player.st + targets.attack_assists(state, player, other)
        alone = self._blows.block(state, other, player, targets.dice_for(attack, defending))
        aided = self._blows.block(state, other, player, targets.dice_for(attack + 1, defending))
        plain = max(0.0, alone.worth - _THEIR_TURNOVER * alone.turnover)
        helped = max(0.0, aided.worth - _THEIR_TURNOVER * aided.turnover)
        return plain + _THEIR_ASSIST * (helped - plain)

    def _common_post(self, state: State, side: i64, ball: i64, attacking: bool) -> Post:
        to_go = steps_to_score(side, ball)
        if attacking:
            return Post(
                to_go - _VAN, to_go - _REAR, y_of(ball), _ESCORT_ROWS, self._pull * _ESCORT_PULL
            )
        if state.carrier is None and state.loose_ball() != NOWHERE and to_go > LAST_X // 3:
            return Post(to_go, to_go + self._line_depth, y_of(ball), 2, self._pull)
        line = min(LAST_X - 1, to_go + self._line_depth)
        return Post(line, line + 1, y_of(ball), _LINE_ROWS, self._pull)

    def _send_receivers(self, state: State, side: i64, ball: i64) -> None:
        """Put one or two players where a pass would let them score."""
        urgent = self._outlook.ours.turns <= _URGENT_TURNS
        for rank in range(2):
            best: Player | None = None
            for player in state.team(side).players:
                if player.standing and player is not state.carrier:
                    if self._posts[player.id].shy == 0.0 and (
                        best is None or _openness(state, player) > _openness(state, best)
                    ):
                        best = player
            if best is None:
                return
            gifted = best.ag >= 4 or best.has(skills.CATCH)
            if urgent or (gifted and rank == 0):
                column = max(best.ma - 1, steps_to_score(side, ball) - _LONGEST_PASS)
                post = Post(
                    column - 2,
                    column,
                    y_of(ball),
                    4,
                    self._pull * (_URGENT_PULL if urgent else _RECEIVER_PULL),
                )
                post.shy = _SHY * (2.0 if urgent else 1.0)
                self._posts[best.id] = post

    def _keep_a_safety(self, state: State, side: i64, ball: i64) -> None:
        deepest: Player | None = None
        most: i64 = 0
        standing: i64 = 0
        for player in state.team(side).players:
            if player.standing:
                standing += 1
                depth = steps_to_score(side, player.square) + player.ma
                if depth > most and not state.zones_against(side, player.square):
                    deepest, most = player, depth
        if self._safety and deepest is not None and standing >= _SAFETY_NEEDS:
            column = min(LAST_X - 2, steps_to_score(side, ball) + _SAFETY_DEPTH)
            y = (y_of(ball) + MIDDLE_Y) // 2
            self._posts[deepest.id] = Post(column, column + 3, y, 1, self._pull * _SAFETY_PULL)

    def _spot_receivers(self, state: State, side: i64, ball: i64) -> None:
        """Mark as a menace the opponents who could take the ball and score next turn."""
        theirs = self._outlook.theirs
        chief: i64 = -1
        for other in state.opponents(side).players:
            if theirs.turns > 0 and other.can_catch() and other is not state.carrier:
                rushes = steps_to_score(other.side, other.square) - other.ma
                if rushes <= other.sprints():
                    throw = 1.0 - 0.07 * float(max(0, distance(other.square, ball) - 7))
                    chance = hands(other) * max(0.1, throw) * (1.0 - 0.15 * float(max(0, rushes)))
                    self.menace[other.id] = _OTHER_THREAT * chance * theirs.now
                    if chief < 0 or self.menace[other.id] > self.menace[chief]:
                        chief = other.id
        if chief >= 0:
            self.menace[chief] *= _CHIEF_THREAT / _OTHER_THREAT

    def _cover_around(self, centre: i64, worth: float) -> None:
        for step in STEPS:
            self._cover[centre + step] += worth


def _walkable(walks: list[Paths], square: i64) -> bool:
    for paths in walks:
        if paths.chance[square] > 0.5:
            return True
    return False


def _matters(state: State, player: Player) -> bool:
    """Whether he is placed to have any bearing on the opponents' play for the ball."""
    carrier = state.carrier
    if not on_pitch(state.ball):
        return False
    apart = distance(player.square, state.ball)
    if carrier is not None and carrier.side != player.side:
        ahead = steps_to_score(player.side, player.square) - steps_to_score(player.side, state.ball)
        return ahead >= -1 and apart <= carrier.ma + 1
    return apart <= 3 or (apart <= 8 and state.zones_against(player.side, player.square) > 0)


def _other_markers(state: State, player: Player, opponent: Player) -> i64:
    own: i64 = 1 if player.has_zone and adjacent(player.square, opponent.square) else 0
    return state.team(player.side).zones[opponent.square] - own


def _stickiness(opponent: Player) -> float:
    """How much of his freedom a marker takes: little from a nimble player."""
    if opponent.has(skills.DODGE):
        return 0.5
    return 0.7 if opponent.ag >= 4 else 1.0 if opponent.ag == 3 else 1.2


def _openness(state: State, player: Player) -> float:
    marked = float(state.zones_against(player.side, player.square))
    return (
        talents.receiving(player)
        - 0.15 * float(steps_to_score(player.side, player.square))
        - marked
    )
