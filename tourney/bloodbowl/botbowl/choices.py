"""botbowl's multiple-choice moments as tourney questions.

A `Choice` pairs a question with botbowl's action for each of its options, the usual one first.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import botbowl
from botbowl import Action, ActionType, Game

from tourney.bloodbowl.botbowl.mirror import SKILLS, Mirror, square_of
from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.pitch import NOWHERE, square_at
from tourney.bloodbowl.state.player import NOBODY
from tourney.bloodbowl.state.questions import (
    BOTH_DOWN,
    DEFENDER_DOWN,
    NO,
    NO_REROLL,
    PRO_REROLL,
    PUSH,
    TEAM_REROLL,
    YES,
    Ask,
    Question,
    Roll,
)

_FACES = (  # by tourney's number
    ActionType.SELECT_ATTACKER_DOWN,
    ActionType.SELECT_BOTH_DOWN,
    ActionType.SELECT_PUSH,
    ActionType.SELECT_DEFENDER_STUMBLES,
    ActionType.SELECT_DEFENDER_DOWN,
)
_ROLLS = {  # by botbowl's procedure
    "Dodge": (Roll.DODGE, skills.DODGE),
    "GFI": (Roll.GO_FOR_IT, skills.SURE_FEET),
    "Leap": (Roll.LEAP, skills.NO_SKILL),
    "StandUp": (Roll.STAND_UP, skills.NO_SKILL),
    "Pickup": (Roll.PICK_UP, skills.SURE_HANDS),
    "PassAttempt": (Roll.PASS, skills.PASS),
    "Catch": (Roll.CATCH, skills.CATCH),
    "Intercept": (Roll.INTERCEPTION, skills.CATCH),
    "Land": (Roll.LANDING, skills.NO_SKILL),
    "Bonehead": (Roll.SKILL, skills.BONE_HEAD),
    "ReallyStupid": (Roll.SKILL, skills.REALLY_STUPID),
    "WildAnimal": (Roll.SKILL, skills.WILD_ANIMAL),
    "TakeRoot": (Roll.SKILL, skills.TAKE_ROOT),
    "BloodLust": (Roll.SKILL, skills.BLOOD_LUST),
    "AlwaysHungry": (Roll.SKILL, skills.ALWAYS_HUNGRY),
}


class Choice(NamedTuple):
    question: Question
    actions: dict[int, Action]


class Moment:
    """botbowl waits for one of its bots, in `step`."""

    def __init__(self, game: Game, mirror: Mirror) -> None:
        self.game = game
        self.mirror = mirror
        self.step = game.get_procedure()
        self.offers = {offer.action_type: offer for offer in game.get_available_actions()}
        self.side = mirror.side_of(game.active_team)

    def choice(self) -> Choice | None:
        """None where tourney's rules have no such question."""
        for offered, translate in _TRANSLATIONS.items():
            if offered in self.offers:
                return translate(self)
        return _block_die(self) if isinstance(self.step, botbowl.Block) else None

    def ask(
        self,
        kind: Ask,
        actions: dict[int, Action],
        player: Any = None,
        other: Any = None,
        square: int = NOWHERE,
    ) -> Choice:
        ids = (NOBODY if each is None else self.mirror.id_of(each) for each in (player, other))
        question = Question(kind, self.side, list(actions), *ids)
        question.square = square
        return Choice(question, actions)

    def by_square(self, kind: ActionType, near: tuple[int, int]) -> dict[int, Action]:
        """The squares on offer, those nearest to a point first."""
        x, y = near
        places = sorted(self.offers[kind].positions, key=lambda at: abs(at.x - x) + abs(at.y - y))
        return {square_at(at.x, at.y): Action(kind, position=at) for at in places}

    def pending(self, kind: type) -> list[Any]:
        """The steps of that kind that are under way, the oldest first."""
        return [step for step in self.game.state.stack.items if isinstance(step, kind)]


def _yes_or_no(yes: ActionType, no: ActionType) -> dict[int, Action]:
    return {YES: Action(yes), NO: Action(no)}


def _receive(moment: Moment) -> Choice:
    return moment.ask(Ask.RECEIVE, _yes_or_no(ActionType.RECEIVE, ActionType.KICK))


def _kick(moment: Moment) -> Choice:
    centre = (7 if moment.side else 20, 8)
    return moment.ask(Ask.KICK, moment.by_square(ActionType.PLACE_BALL, centre))


def _select_player(moment: Moment) -> Choice | None:
    step, offer = moment.step, moment.offers[ActionType.SELECT_PLAYER]
    players = {
        moment.mirror.id_of(player): Action(ActionType.SELECT_PLAYER, player=player)
        for player in offer.players
    }
    nobody = {NOBODY: Action(ActionType.SELECT_NONE)}
    if isinstance(step, botbowl.Touchback):
        return moment.ask(Ask.TOUCHBACK, players)
    if isinstance(step, botbowl.HighKick):
        return moment.ask(Ask.HIGH_KICK, nobody | players, square=square_of(step.ball.position))
    if isinstance(step, botbowl.Interception):
        needs = dict(zip(players, offer.rolls, strict=True))
        players = {id: players[id] for id in sorted(players, key=needs.__getitem__)}
        target = square_of(moment.pending(botbowl.PassAttempt)[-1].position)
        return moment.ask(Ask.INTERCEPT, players | nobody, None, step.passer, target)
    return None


def _reroll(moment: Moment) -> Choice | None:
    if ActionType.USE_REROLL in moment.offers:
        again = {TEAM_REROLL: Action(ActionType.USE_REROLL)}
        stand = {NO_REROLL: Action(ActionType.DONT_USE_REROLL)}
    else:
        again = {PRO_REROLL: Action(ActionType.USE_SKILL)}
        stand = {NO_REROLL: Action(ActionType.DONT_USE_SKILL)}
    rolled = moment.step.context
    if isinstance(rolled, botbowl.Block):
        return _reroll_block(moment, rolled, again, stand)
    if type(rolled).__name__ not in _ROLLS or rolled.roll is None:
        return None
    choice = moment.ask(Ask.REROLL, again | stand, moment.step.player)
    question = choice.question
    question.roll, question.skill = _ROLLS[type(rolled).__name__]
    question.dice = [int(die.get_value()) for die in rolled.roll.dice]
    question.need = min(6, max(2, rolled.roll.target - rolled.roll.modifiers))
    return choice


def _reroll_block(
    moment: Moment, block: Any, again: dict[int, Action], stand: dict[int, Action]
) -> Choice:
    faces, picks = _faces(block), block.favor == block.attacker.team
    worst_safe = BOTH_DOWN if block.attacker.has_skill(botbowl.Skill.BLOCK) else PUSH
    safe = (max(faces) if picks or len(faces) == 1 else min(faces)) >= worst_safe
    actions = stand | again if safe else again | stand
    choice = moment.ask(Ask.REROLL, actions, block.attacker, block.defender)
    choice.question.roll = Roll.BLOCK
    choice.question.dice = faces
    choice.question.need = len(faces) if picks else -len(faces)
    return choice


def _faces(block: Any) -> list[int]:
    return [die.get_value().value - 1 for die in block.roll.dice]


def _block_die(moment: Moment) -> Choice:
    block = moment.step
    faces = sorted(_faces(block), reverse=block.favor == block.attacker.team)
    actions = {face: Action(_FACES[face]) for face in faces}
    choice = moment.ask(Ask.BLOCK_DIE, actions, block.attacker, block.defender)
    choice.question.dice = _faces(block)
    return choice


def _push(moment: Moment) -> Choice:
    push, first = moment.step, moment.pending(botbowl.Push)[0]
    pusher, victim = push.pusher.position, push.player.position
    actions = moment.by_square(ActionType.PUSH, (2 * victim.x - pusher.x, 2 * victim.y - pusher.y))
    if push.selector is push.player:
        return moment.ask(Ask.SIDE_STEP, actions, push.player, first.pusher)
    if all(action.position.out_of_bounds for action in actions.values()):
        actions = dict([actions.popitem()])
    choice = moment.ask(Ask.PUSH, actions, first.pusher, push.player)
    choice.question.dice = [DEFENDER_DOWN if first.knock_down else PUSH]
    return choice


def _follow_up(moment: Moment) -> Choice:
    step = moment.step
    actions = {
        YES: Action(ActionType.FOLLOW_UP, position=step.pos_to),
        NO: Action(ActionType.FOLLOW_UP, position=step.attacker.position),
    }
    choice = moment.ask(
        Ask.FOLLOW_UP, actions, step.attacker, step.defender, square_of(step.pos_to)
    )
    falls = any(fall.player is step.defender for fall in moment.pending(botbowl.KnockDown))
    choice.question.dice = [DEFENDER_DOWN if falls else PUSH]
    return choice


def _use_skill(moment: Moment) -> Choice | None:
    step, skill = moment.step, SKILLS.get(moment.offers[ActionType.USE_SKILL].skill.name)
    if isinstance(step, botbowl.Reroll):
        return _reroll(moment)
    if skill == skills.STAND_FIRM:
        pair = [step.player, step.pusher]
    elif skill in (skills.WRESTLE, skills.JUGGERNAUT):
        pair = [step.attacker, step.defender]
        pair.sort(key=lambda player: moment.mirror.side_of(player.team) != moment.side)
    else:
        return None
    actions = _yes_or_no(ActionType.USE_SKILL, ActionType.DONT_USE_SKILL)
    choice = moment.ask(Ask.USE_SKILL, actions, *pair)
    choice.question.skill = skill
    return choice


def _apothecary(moment: Moment) -> Choice:
    actions = _yes_or_no(ActionType.USE_APOTHECARY, ActionType.DONT_USE_APOTHECARY)
    choice = moment.ask(Ask.APOTHECARY, actions, moment.step.player)
    casualty = moment.step.casualty_first
    choice.question.dice = [] if casualty is None else [casualty.value]
    return choice


def _casualty(moment: Moment) -> Choice:
    step = moment.step
    rolls = {
        step.casualty_first.value: Action(ActionType.SELECT_FIRST_ROLL),
        step.casualty_second.value: Action(ActionType.SELECT_SECOND_ROLL),
    }
    return moment.ask(Ask.CASUALTY, {roll: rolls[roll] for roll in sorted(rolls)}, step.player)


def _bribe(moment: Moment) -> Choice:
    actions = _yes_or_no(ActionType.USE_BRIBE, ActionType.DONT_USE_BRIBE)
    return moment.ask(Ask.BRIBE, actions, moment.step.player)


_TRANSLATIONS: dict[ActionType, Callable[[Moment], Choice | None]] = {
    ActionType.RECEIVE: _receive,
    ActionType.PLACE_BALL: _kick,
    ActionType.SELECT_PLAYER: _select_player,
    ActionType.USE_REROLL: _reroll,
    ActionType.USE_SKILL: _use_skill,
    ActionType.PUSH: _push,
    ActionType.FOLLOW_UP: _follow_up,
    ActionType.USE_APOTHECARY: _apothecary,
    ActionType.SELECT_FIRST_ROLL: _casualty,
    ActionType.USE_BRIBE: _bribe,
}
