"""Which answers a question allows: listing them, and finding fault with one."""

from mypy_extensions import i64

from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.actions import (
    FREE_RUN,
    actions_for,
    allowance,
    deed_ready,
    free_runs,
    in_lifting_range,
    may_declare,
    may_lift,
    may_run,
    may_target,
    next_steps,
    path_end,
    path_fault,
    targets_for,
)
from tourney.bloodbowl.state.formation import LINE_MINIMUM, formation_fault, usual_formation
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import NOWHERE, PITCH, SIZE, adjacent, describe, on_pitch
from tourney.bloodbowl.state.player import NOBODY, Player
from tourney.bloodbowl.state.questions import (
    EMPTY,
    NO,
    Action,
    Answer,
    Ask,
    Question,
    act,
    arrange,
    cast,
    choose,
    end_turn,
    go,
    run,
)


def usual_answer(state: State, question: Question) -> Answer:
    """A legal, unadventurous answer to any question. Asked for an action, it ends the turn."""
    kind = question.kind
    if kind is Ask.ACTION:
        return end_turn()
    if kind is Ask.CONTINUE:
        return go()
    if kind is Ask.SET_UP:
        return arrange(usual_formation(question.side, question.options))
    if kind is Ask.QUICK_SNAP:
        return arrange([])
    return choose(question.options[0])


def legal_answers(state: State, question: Question) -> list[Answer]:
    """The legal answers in their smallest steps, the usual one first.

    An action is only declared, and then goes on by a step or a deed at a time. Of the countless
    set-ups only the usual one is listed, a Quick Snap moves one player, and conceding is left out.
    """
    kind = question.kind
    answers = [usual_answer(state, question)]
    if kind is Ask.ACTION:
        for option in question.options:
            for action in actions_for(state, state.players[option]):
                answers.append(act(action, option, EMPTY, NOWHERE, NOBODY, True))
    elif kind is Ask.CONTINUE:
        _add_continuations(state, state.players[question.player], answers)
    elif kind is Ask.SPELL:
        answers += [cast(Action.FIREBALL, square) for square in PITCH]
        answers += [cast(Action.LIGHTNING, each.square) for each in state.players if each.standing]
    elif kind is Ask.QUICK_SNAP:
        for option in question.options:
            for square in state.empty_around(state.players[option].square):
                answers.append(arrange([(option, square)]))
    elif kind is Ask.KICK_OFF_RETURN or kind is Ask.PASS_BLOCK:
        for option in question.options[1:]:
            for path in free_runs(state, question, state.players[option]):
                answers.append(run(option, path))
    elif kind is not Ask.SET_UP:
        answers += [choose(option) for option in question.options[1:]]
    return answers


def _add_continuations(state: State, player: Player, answers: list[Answer]) -> None:
    action = state.action
    origin = player.square
    for entry in next_steps(state, origin, allowance(player, action), player.fresh(skills.LEAP)):
        answers.append(go([entry], NOWHERE, NOBODY, True))
    if deed_ready(state, player, action, EMPTY):
        for target in targets_for(state, player, action, origin):
            answers.append(go(EMPTY, target, NOBODY, True))
    if action is Action.PASS and player.has(skills.THROW_TEAM_MATE):
        for mate in state.neighbours(origin):
            if may_lift(player, origin, mate):
                answers += [go(EMPTY, at, mate.id) for at in PITCH if in_lifting_range(origin, at)]


def answer_fault(state: State, question: Question, answer: Answer) -> str:
    """Why the rules do not allow `answer`, or "" if they do."""
    kind = question.kind
    if kind is Ask.ACTION:
        return _action_fault(state, question, answer)
    if kind is Ask.SPELL:
        return _spell_fault(state, answer)
    if kind is Ask.SET_UP and answer.action is Action.CONCEDE:
        few = len(question.options) < LINE_MINIMUM and not state.ball_in_air
        return "" if few else "only a team of two or fewer may concede, before it sets up"
    if answer.action is not Action.NONE:
        return f"{answer.action.value} cannot be declared now"
    if kind is Ask.CONTINUE:
        if answer.more and not answer.path and answer.target == NOWHERE:
            return "an action must go on with a step or a target, or stop"
        return _order_fault(state, state.players[question.player], state.action, answer)
    if kind is Ask.SET_UP:
        return formation_fault(state, question.side, question.options, answer.placements)
    if kind is Ask.QUICK_SNAP:
        return _snap_fault(state, question, answer.placements)
    if not _offered(question, answer.choice):
        return f"{answer.choice} is not among the options"
    if (kind is Ask.KICK_OFF_RETURN or kind is Ask.PASS_BLOCK) and answer.choice != NOBODY:
        player = state.players[answer.choice]
        fault = path_fault(state, player, answer.path, FREE_RUN)
        if not fault and not (answer.path and may_run(state, question, player, answer.path)):
            return f"{player} may not end his move there"
        return fault
    return ""


def _offered(question: Question, choice: i64) -> bool:
    for option in question.options:
        if option == choice:
            return True
    return False


def _action_fault(state: State, question: Question, answer: Answer) -> str:
    action = answer.action
    if action is Action.END_TURN:
        return ""
    if action is Action.CONCEDE:
        late = state.free_turn or any(each.acted for each in state.team(question.side).players)
        return "a team may concede only at the start of its turn" if late else ""
    if not _offered(question, answer.choice):
        return f"player {answer.choice} cannot act now"
    player = state.players[answer.choice]
    if not may_declare(state, player, action):
        return f"{player} cannot declare {action.value} now"
    return _order_fault(state, player, action, answer)


def _order_fault(state: State, player: Player, action: Action, answer: Answer) -> str:
    path = answer.path
    target = answer.target
    if path:
        fault = path_fault(state, player, path, allowance(player, action))
        if fault:
            return fault
    origin = path_end(player, path)
    if answer.mate != NOBODY:
        known = action is Action.PASS and 0 <= answer.mate < len(state.players)
        if not known or not may_lift(player, origin, state.players[answer.mate]):
            return f"{player} cannot throw player {answer.mate} from {describe(origin)}"
        if not in_lifting_range(origin, target):
            return f"a team-mate cannot be thrown from {describe(origin)} to {describe(target)}"
    elif target != NOWHERE:
        if not may_target(state, player, action, origin, target):
            return f"{describe(target)} is no target for a {action.value} from {describe(origin)}"
        if not deed_ready(state, player, action, path):
            lack = "movement left to block" if action is Action.BLITZ else "ball"
            return f"{player} has no {lack}"
    return ""


def _spell_fault(state: State, answer: Answer) -> str:
    if answer.action is Action.NONE and answer.choice == NO:
        return ""
    if answer.action is not Action.FIREBALL and answer.action is not Action.LIGHTNING:
        return "a wizard casts a fireball or lightning, or waits"
    if not on_pitch(answer.target):
        return f"square {answer.target} is not on the pitch"
    victim = state.board[answer.target]
    if answer.action is Action.LIGHTNING and (victim is None or not victim.standing):
        return f"nobody stands on {describe(answer.target)}"
    return ""


def _snap_fault(state: State, question: Question, placements: list[tuple[int, int]]) -> str:
    blocked = state.blocked[:]
    waiting = question.options.copy()
    for option, square in placements:
        if option not in waiting:
            return f"player {option} may not move, or not twice"
        waiting.remove(option)
        player = state.players[option]
        if not 0 <= square < SIZE or blocked[square] or not adjacent(player.square, square):
            return f"square {square} is not an empty one next to {player}"
        blocked[player.square] = 0
        blocked[square] = 1
    return ""
