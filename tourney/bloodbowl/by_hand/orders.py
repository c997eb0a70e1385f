"""What a selected player can do, square by square, with the odds of each."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from tourney.bloodbowl import odds
from tourney.bloodbowl.by_hand.offers import FREE_RUNS, offer
from tourney.bloodbowl.by_hand.wording import action_name, name
from tourney.bloodbowl.odds.ball import PassOdds, placed_pass_odds
from tourney.bloodbowl.odds.plans import ActionPlan
from tourney.bloodbowl.protocol.words import SQUARE
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.actions import (
    actions_for,
    allowance,
    free_runs,
    may_throw,
    next_steps,
    path_cost,
    targets_for,
)
from tourney.bloodbowl.state.legal import answer_fault
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import (
    NOWHERE,
    PITCH,
    adjacent,
    in_half,
    is_leap,
    square_of,
    within,
)
from tourney.bloodbowl.state.player import NOBODY, Player
from tourney.bloodbowl.state.questions import NO_ODDS, Action, Answer, Ask, Question, act, go, run
from tourney.game import Json


class Selection(Struct, forbid_unknown_fields=True):
    """A player, and what his coach wants to see of him."""

    player: int
    action: Action | None = None  # without one, each square gets the action that suits it
    mate: int = NOBODY  # a team-mate to throw
    aim: bool = False  # squares are targets for the ball, not places to move to
    steps: bool = False  # only single steps, so that the coach chooses the path
    reroll: bool = False  # the odds count a team re-roll


def orders(state: State, question: Question, selection: Selection) -> Json:
    """The offers for a selection: `squares`, `buttons`, and `modes`, his other selections."""
    player = state.players[selection.player]
    if question.kind is Ask.SET_UP:
        return _places([square for square in PITCH if in_half(player.side, square)])
    if question.kind is Ask.QUICK_SNAP:
        taken = [other.square for other in state.opponents(player.side).on_pitch()]
        return _places([each for each in within(player.square, 1) if each not in taken])
    return _Orders(state, question, selection).json()


def _places(squares: list[int]) -> Json:
    """These give no answer: the page gathers them into one."""
    return {"squares": [{"at": SQUARE.of[square], "chance": None} for square in squares]}


class _Orders:
    """For a player who moves."""

    def __init__(self, state: State, question: Question, selection: Selection) -> None:
        self.state = state
        self.question = question
        self.selection = selection
        self.player = state.players[selection.player]
        self.reroll = selection.reroll and state.can_reroll(question.side)
        self.goes_on = question.kind is Ask.CONTINUE
        self.possible = [state.action] if self.goes_on else actions_for(state, self.player)
        self.chosen = selection.action if selection.action in self.possible else None
        if self.goes_on:
            self.chosen = state.action

    def json(self) -> Json:
        if self.question.kind in FREE_RUNS:
            return {"squares": list(self._runs())}
        buttons, modes = [], list(self._modes())
        swings = self.player.has(skills.BALL_AND_CHAIN)
        if not self.goes_on and (swings or not self.player.standing):
            label = "Swing the Ball & Chain" if swings else "Stand up"
            buttons = [each | {"label": label} for each in self._offer(self._moving, [])]
        return {
            "squares": list(self._squares()),
            "buttons": buttons,
            "modes": modes if len(modes) > 1 else [],
            "detail": self._detail(),
        }

    @property
    def _moving(self) -> Action:
        return self.chosen or Action.MOVE

    @cached_property
    def _paths(self) -> odds.Paths:
        paths = odds.Paths()
        paths.search(self.state, self.player, 0.0, self.reroll)
        return paths

    def _wants(self, action: Action) -> bool:
        return action in self.possible and self.chosen in (None, action)

    def _modes(self) -> Iterator[Json]:
        def mode(label: str, action: Action | None, aim: bool = False, mate: int = NOBODY) -> Json:
            on = (action, aim, mate) == (self.chosen, self.selection.aim, self.selection.mate)
            select = {"action": action and action.value, "aim": aim, "mate": mate}
            return {"label": label, "select": select, "on": on}

        if not self.goes_on:
            yield mode("Any", None)
        yield from (mode(action_name(action), action) for action in self.possible)
        if Action.PASS in self.possible:
            if self.state.carrier is self.player:
                yield mode("Pass to a square", Action.PASS, aim=True)
            for mate in self._throwable():
                yield mode(f"Throw {name(self.state, mate.id)}", Action.PASS, mate=mate.id)

    def _squares(self) -> Iterator[Json]:
        state, player, selection = self.state, self.player, self.selection
        for mate in self._throwable():
            if mate.id == selection.mate:
                yield from self._throws(mate)
                return
        if selection.aim or self.chosen is Action.BOMB:
            for square in targets_for(state, player, self._moving, player.square):
                throw = placed_pass_odds(state, player, player.square, player, square, self.reroll)
                yield from self._offer(self._moving, [], square, throw.accurate, _flight(throw))
            return
        yield from self._steps() if selection.steps else self._moves()
        for other in state.opponents(player.side).on_pitch():
            yield from self._attacks(other)
        if state.carrier is player or (self.chosen and state.loose_ball() != NOWHERE):
            for other in state.team(player.side).on_pitch():
                if other is not player and other.can_catch():
                    yield from self._deliveries(other)
        for mate in self._throwable() if self._wants(Action.PASS) else []:
            select = {"action": Action.PASS.value, "mate": mate.id}
            label = f"Throw {name(state, mate.id)}"
            yield {"label": label, "select": select, "at": SQUARE.of[mate.square], "chance": None}

    def _moves(self) -> Iterator[Json]:
        state, player = self.state, self.player
        for square in self._paths.reached[: self._paths.count]:
            paths, detail = self._paths, ""
            if square == state.loose_ball() and not player.has(skills.NO_HANDS):
                paths, detail = paths.valid_for(state, player, self.reroll, True), "Picks it up"
            if path := paths.path_to(square):
                yield from self._offer(self._moving, path, NOWHERE, paths.chance[square], detail)

    def _steps(self) -> Iterator[Json]:
        player = self.player
        movement = allowance(player, self._moving)
        for entry in next_steps(self.state, player.square, movement, player.fresh(skills.LEAP)):
            yield from self._offer(self._moving, [entry], NOWHERE, self._chance([entry]))

    def _runs(self) -> Iterator[Json]:
        for path in free_runs(self.state, self.question, self.player):
            answer = run(self.player.id, path).because("", self._chance(path))
            yield offer(self.state, self.question, answer, square_of(path[-1]))

    def _chance(self, path: list[int]) -> float:
        """Of this very path, found by searching with every other square shut."""
        state, squares = self.state.copy(), list(map(square_of, path))
        for square in PITCH:
            if square not in squares:
                state.blocked[square] = 1
        paths = odds.Paths()
        paths.leaps = any(map(is_leap, path))
        search = paths.fetch if state.loose_ball() in squares else paths.search
        search(state, state.players[self.player.id], 0.0, self.reroll)
        return paths.chance[squares[-1]] if paths.path_to(squares[-1]) == path else NO_ODDS

    def _attacks(self, foe: Player) -> Iterator[Json]:
        state, player = self.state, self.player
        beside = adjacent(player.square, foe.square)
        if not foe.standing:
            if self._wants(Action.FOUL):
                plan = odds.best_foul(state, self._paths, player, foe)
                if plan.square != NOWHERE:
                    harm = odds.foul_harm(state, player, plan.square, foe)
                    detail = _chances(
                        armour_broken=harm.broken, removed=harm.removed, sent_off=harm.sent_off
                    )
                    yield from self._planned(Action.FOUL, plan, foe, detail)
            return
        if beside and self._wants(Action.BLOCK):
            chance, detail = self._block(foe, player.square, None)
            yield from self._offer(Action.BLOCK, [], foe.square, chance, detail)
        elif self._wants(Action.BLITZ):
            if beside and self.selection.steps:
                chance, detail = self._block(foe, player.square, [])
                yield from self._offer(Action.BLITZ, [], foe.square, chance, detail)
            elif (
                plan := odds.best_blitz(state, self._paths, player, foe, self.reroll)
            ).square != NOWHERE:
                detail = self._block(foe, plan.square, plan.path)[1]
                yield from self._planned(Action.BLITZ, plan, foe, detail)
            elif beside:  # he cannot fell him, but he may want the push
                yield from self._offer(Action.BLITZ, [], foe.square)
        if beside and self._wants(Action.MOVE) and player.has(skills.HYPNOTIC_GAZE):
            detail = f"Needs {targets.gaze_need(state, player, player.square, foe)}+"
            yield from self._offer(Action.MOVE, [], foe.square, NO_ODDS, detail)

    def _block(self, foe: Player, square: int, path: list[int] | None) -> tuple[float, str]:
        """The chance of felling him alone, and the odds in words. `path` is that of a Blitz."""
        state, player, blitz = self.state, self.player, path is not None
        if player.has(skills.FRENZY):
            moved = player.moved + player.stand_up_cost() + path_cost(path or []) + 1
            block = odds.frenzy_odds(state, player, square, foe, blitz, self.reroll, moved)
        else:
            block = odds.block_odds(state, player, square, foe, blitz, self.reroll)
        dice = "1 die" if block.dice == 1 else f"{abs(block.dice)} dice"
        fells = block.knock_down - block.both_down
        chances = _chances(knock_down=fells, push=block.push, turnover=block.turnover)
        picker = ", and the defender picks" * (block.dice < 0)
        return fells, f"{dice}{picker}: {chances}"

    def _deliveries(self, mate: Player) -> Iterator[Json]:
        state, player = self.state, self.player
        if self._wants(Action.HAND_OFF):
            plan = odds.best_hand_off(state, self._paths, player, mate, self.reroll)
            yield from self._planned(Action.HAND_OFF, plan, mate, "")
        if self._wants(Action.PASS):
            plan = odds.best_pass(state, self._paths, player, mate, self.reroll)
            if plan.square != NOWHERE:
                throw = odds.pass_odds(state, player, plan.square, mate, mate.square, self.reroll)
                yield from self._planned(Action.PASS, plan, mate, _flight(throw))

    def _throwable(self) -> list[Player]:
        team = self.state.team(self.player.side).on_pitch()
        return [mate for mate in team if may_throw(self.player, mate)]

    def _throws(self, mate: Player) -> Iterator[Json]:
        for square in PITCH:
            plan = odds.best_throw(self.state, self._paths, self.player, mate, square, self.reroll)
            if plan.square != NOWHERE:
                moved = self.state.copy()
                moved.move(moved.players[self.player.id], plan.square)
                upright = odds.upright_odds(moved, moved.players[mate.id], square, self.reroll)
                chance = odds.total(odds.both(plan.odds, upright))
                detail = _chances(he_flies=plan.chance, and_lands_on_his_feet=chance)
                yield from self._offer(Action.PASS, plan.path, square, chance, detail, mate.id)

    def _planned(self, action: Action, plan: ActionPlan, other: Player, detail: str) -> list[Json]:
        if plan.square == NOWHERE:
            return []
        return self._offer(action, plan.path, other.square, plan.chance, detail)

    def _offer(
        self,
        action: Action,
        path: list[int],
        target: int = NOWHERE,
        chance: float = NO_ODDS,
        detail: str = "",
        mate: int = NOBODY,
    ) -> list[Json]:
        """The offer of an order, if it is legal. He is asked again while he can still move."""
        more = target == NOWHERE or action is Action.BLITZ
        answer: Answer = go(path, target, mate, more)
        if not self.goes_on:
            answer = act(action, self.player.id, path, target, mate, more)
        if answer_fault(self.state, self.question, answer):
            return []
        at = square_of(path[-1]) if path and target == NOWHERE else target
        written = offer(self.state, self.question, answer.because("", chance), at)
        return [written | {"detail": detail}]

    def _detail(self) -> str:
        """His movement, and the roll that comes before all the odds."""
        player = self.player
        movement = allowance(player, self._moving)
        risky = min(movement, player.sprints())
        text = f"Squares left: {movement - risky}, and {risky} by Going For It."
        violent = self.chosen in (Action.BLOCK, Action.BLITZ)
        chance = odds.total(odds.activation_odds(self.state, player, violent))
        if chance < 1 and not self.goes_on:
            text += f"\nHe must first pass a roll to act ({chance:.0%}), which the odds leave out."
        return text


def _flight(throw: PassOdds) -> str:
    return _chances(accurate=throw.accurate, fumble=throw.fumble, intercepted=throw.intercepted)


def _chances(**chances: float) -> str:
    return ", ".join(f"{key.replace('_', ' ')} {chance:.0%}" for key, chance in chances.items())
