"""The few squares that are worth trying for a player, of all that he can reach."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.ai.planner.moves import paths_for
from tourney.bloodbowl.ai.planner.positioning import Positioning
from tourney.bloodbowl.ai.planner.toolkit import Toolkit
from tourney.bloodbowl.state.grids import copy_of_floats, copy_of_ints
from tourney.bloodbowl.state.match import State
from tourney.bloodbowl.state.pitch import HEIGHT, NOWHERE, WIDTH, x_of, y_of
from tourney.bloodbowl.state.player import Player

_PATCH: Final = 2  # squares a side
_PATCH_ROWS: Final = HEIGHT // _PATCH + 1
_PATCHES: Final = 2 * _PATCH_ROWS * (WIDTH // _PATCH)  # marked and unmarked squares apart
_HOPELESS: Final = -1e6
_NO_GUESSES: Final = vec[float]([_HOPELESS] * _PATCHES)
_NO_SQUARES: Final = vec[i64]([NOWHERE] * _PATCHES)


@final
class Squares:
    """For the players in `state`, among their team-mates as those stand on an imagined `board`."""

    def __init__(
        self, tools: Toolkit, positioning: Positioning, state: State, board: State
    ) -> None:
        self._tools = tools
        self._positioning = positioning
        self._state = state
        self._board = board

    def best(self, player: Player, count: i64) -> list[int]:
        """So many squares, the best first, and no two alike in one patch of the pitch."""
        tools, state, board = self._tools, self._state, self._board
        paths, twin = paths_for(tools, state, player), board.players[player.id]
        slip = tools.damage.fall(player) + tools.move_weights.turnover
        zones, floor = board.opponents(player.side).zones, tools.move_weights.marked_path
        guesses, squares = copy_of_floats(_NO_GUESSES), copy_of_ints(_NO_SQUARES)
        for rank in range(paths.count):
            square = paths.reached[rank]
            chance = paths.chance[square]
            taken = board.blocked[square] > 0 or square == board.ball or square == state.ball
            if square == twin.square or (chance >= floor and not taken):
                guess = self._positioning.value(board, twin, square, None) - (1.0 - chance) * slip
                patch = x_of(square) // _PATCH * _PATCH_ROWS + y_of(square) // _PATCH
                patch = 2 * patch + i64(zones[square] > 0)
                if guess > guesses[patch]:
                    guesses[patch], squares[patch] = guess, square
        found: list[int] = []
        for _ in range(count):
            best: i64 = 0
            for patch in range(1, len(guesses)):
                if guesses[patch] > guesses[best]:
                    best = patch
            if guesses[best] > _HOPELESS:
                found.append(squares[best])
                guesses[best] = _HOPELESS
        return found
