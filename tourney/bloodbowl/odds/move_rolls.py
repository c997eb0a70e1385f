"""The rolls of leaving a tackle zone, and of a pick-up, as a `RollTree` takes them."""

from mypy_extensions import i64

from tourney.bloodbowl.odds.roll_tree import UNAIDED, UNLIMITED, RollTree, d6_roll, two_dice_roll
from tourney.bloodbowl.state import skills, targets
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.player import Player


def dodge_roll(
    tree: RollTree, state: State, player: Player, origin: i64, square: i64, tackled: bool
) -> i64:
    modifier = targets.dodge_modifier(state, player, origin, square)
    if state.markers_with(skills.DIVING_TACKLE, player.side, origin):
        modifier -= targets.DIVING_TACKLE_PENALTY
    return _dodge_roll(tree, player, modifier, tackled)


def easiest_dodge_roll(tree: RollTree, player: Player) -> i64:
    return _dodge_roll(tree, player, targets.open_dodge_modifier(player), False)


def _dodge_roll(tree: RollTree, player: Player, modifier: i64, tackled: bool) -> i64:
    need = targets.agility_need(player.ag, modifier)
    forced = targets.agility_need(player.st, modifier) if tree.break_tackle else need
    return d6_roll(need, i64(UNAIDED) if tackled else tree.dodge, forced)


def pick_up_roll(state: State, player: Player, square: i64) -> i64:
    skill: i64 = UNLIMITED if player.has(skills.SURE_HANDS) else UNAIDED
    return d6_roll(targets.pick_up_need(state, player, square), skill)


def slip_tentacles(tree: RollTree, state: State, player: Player, origin: i64, node: i64) -> i64:
    """The node after breaking free of the strongest Tentacles on `origin`, if there are any."""
    if not state.markers_with(skills.TENTACLES, player.side, origin):
        return node
    need: i64 = 0
    for holder in state.markers(player.side, origin):
        if holder.has(skills.TENTACLES):
            need = max(need, targets.tentacles_need(player, holder))
    return tree.after(node, two_dice_roll(need))


def after_step(
    tree: RollTree, state: State, player: Player, origin: i64, square: i64, node: i64
) -> i64:
    """The node after whatever a step that is already paid for demands."""
    if not state.zones_against(player.side, origin):
        return node
    tackled = targets.tackled(state, player, origin)
    node = slip_tentacles(tree, state, player, origin, node)
    return tree.after(node, dodge_roll(tree, state, player, origin, square, tackled))


def after_leap(tree: RollTree, state: State, player: Player, origin: i64, node: i64) -> i64:
    """The same for a Leap."""
    node = slip_tentacles(tree, state, player, origin, node)
    return tree.after(node, d6_roll(targets.leap_need(player)))
