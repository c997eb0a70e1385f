"""Improve the networks and the weights of Blood Bowl's v2.0, from practice matches.

    python -P fitting/bloodbowl_lookahead.py play FOLDER --matches 1000 --share 0.5
    python -P fitting/bloodbowl_lookahead.py fit FOLDER tourney/bloodbowl/ai/lookahead
    python -P fitting/bloodbowl_lookahead.py tune FOLDER tourney/bloodbowl/ai/lookahead

It needs the compiled build. `play` adds matches to the folder, and the other two learn from those
that are there. v2.0 seeks out the endings that its network overrates, so install what they wrote,
play more with a greater share for v2.0, and repeat.
"""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import tomli_w

from tourney.bloodbowl import V20
from tourney.bloodbowl.ai.lookahead import setting
from tourney.bloodbowl.ai.lookahead.features import COUNT, Features
from tourney.bloodbowl.ai.lookahead.value import CLOSE_NETWORK, NETWORK
from tourney.bloodbowl.ai.parameters import LookaheadParameters
from tourney.bloodbowl.evaluation.clock import Clock

sys.path.insert(0, str(Path(__file__).parent))
from bloodbowl_practice import NUDGE, WEIGHTS, Practice, endings, inputs_of, keep, kept, play
from bloodbowl_value import CHUNK
from network import Positions, Trainer

BOARD_SCALE = 0.15  # on the features that a move changes
# The close network learns what it makes of the next turn or two, in `LAPS` that each begin from the
# installed one. The quick network learns to guess its values without the opponents' reply.
# With 1,000 new matches or so, a higher rate does worse on matches that are held back.
LAPS = 2
CLOSE_ROUND = {"epochs": 8, "decay": 0.4, "rate": 3e-4, "shrink": 10.0}
QUICK_ROUND = {"epochs": 8, "decay": 0.0, "rate": 5e-4, "shrink": 2.5}

ELO_A_POINT = 700.0  # near an even match
TURNS = 16
# In Elo between a weight's two nudged values: the spread of the true slopes, and the slope at which
# a weight moves by a whole nudge.
SPREAD, STEEP = 1.3, 1.6
WIDEST_EDGE = 0.05  # of a win. What one turn gains beyond this is mostly luck that was missed


class Refit(Trainer):
    """Starts from a network's file, and is held near it, which keeps what that one had learned.

    It is held tightest in the features that a move changes. One player's square changes the result
    by little, so what a free network makes of it is largely noise, which a search then finds.
    """

    def __init__(self, path: Path, targets: np.ndarray | None = None) -> None:
        layers = json.loads(path.read_bytes())["layers"]
        super().__init__([len(each["weights"][0]) for each in layers])
        self.weights = [np.array(each["weights"], np.float32).T for each in layers]
        self.biases = [np.array(each["biases"], np.float32) for each in layers]
        self._given = targets
        self._anchors: list[np.ndarray] = []

    def returns(self, data: Positions, decay: float) -> np.ndarray:
        """What each ending came to, less luck, by this network's values of those that followed."""
        return super()._targets(data, decay)

    def _targets(self, data: Positions, decay: float) -> np.ndarray:
        return self._given

    def _standardise(self, sample: np.ndarray) -> None:
        super()._standardise(sample)
        self.scale[setting.COUNT : COUNT] *= BOARD_SCALE
        self.biases[0] += self.mean @ self.weights[0]
        self.weights[0] /= self.scale[:, None]
        self._anchors = [each.copy() for each in self.weights]

    def _learn(self, features: np.ndarray, targets: np.ndarray, rate: float, shrink: float) -> None:
        super()._learn(features, targets, rate, 0.0)
        for values, anchor in zip(self.weights, self._anchors, strict=True):
            values += rate * shrink * (anchor - values)


def positions_of(match: Practice) -> Positions:
    features, boards = Features(), list(endings(match))
    rows = [np.array(inputs_of(features, board), np.float32) for board in boards]
    is_home = [Clock(board).mover == 0 for board in boards]
    return Positions(*map(np.array, (rows, is_home, match.luck, [len(rows)], [match.points])))


def fit(data: Positions, folder: Path) -> None:
    close = Refit(CLOSE_NETWORK)
    for _ in range(LAPS):
        close = Refit(CLOSE_NETWORK, close.returns(data, CLOSE_ROUND["decay"]))
        close.fit(data, **CLOSE_ROUND)
    values = close.home_values(data)
    quick = Refit(NETWORK, np.where(data.is_home, values, 1 - values))
    quick.fit(replace(data, features=data.features[:, :COUNT]), **QUICK_ROUND)
    about = f"Last refitted on {len(data.lengths):,} matches by fitting/bloodbowl_lookahead.py"
    close.save(folder / CLOSE_NETWORK.name, about)
    quick.save(folder / NETWORK.name, about)


def slope(name: str, matches: list[Practice]) -> float:
    """The Elo that a weight's higher value gains over its lower, shrunk for the noise in that."""
    tried = [match for match in matches if name in match.nudged]
    signs = np.sign([np.subtract(*each.nudged[name]) for each in tried])
    edges = signs * [np.clip(each.edges, -WIDEST_EDGE, WIDEST_EDGE).sum() for each in tried]
    scale = TURNS * ELO_A_POINT / max(1, sum(len(each.edges) for each in tried))
    return scale * edges.sum() * SPREAD**2 / (SPREAD**2 + scale**2 * (edges @ edges))


def tune(matches: list[Practice], folder: Path) -> None:
    """Move each weight a little way up its slope, from the installed v2.0's."""
    values = {name: each.default for name, each in V20.defaults.settings().items()}
    for name, weight in WEIGHTS.items():
        low, high = weight.usual or weight.within
        steps = np.clip(slope(name, matches) / STEEP, -1, 1)
        value = np.clip(weight.default + steps * NUDGE * (high - low), low, high)
        values[name] = round(value) if type(weight.default) is int else float(f"{value:.3g}")
    plain = LookaheadParameters().settings()
    changed = {name: value for name, value in values.items() if value != plain[name].default}
    about = "# Where v2.0's weights differ from those declared. By fitting/bloodbowl_lookahead.py\n"
    (folder / "tuned.toml").write_text(about + tomli_w.dumps(changed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=["play", "fit", "tune"])
    parser.add_argument("folder", type=Path, help="of the practice matches")
    parser.add_argument(
        "out", type=Path, nargs="?", help="the folder that `fit` or `tune` writes in"
    )
    parser.add_argument("--matches", type=int, default=1000, help="how many to play")
    parser.add_argument("--share", type=float, default=1.0, help="of the turns that v2.0 plays")
    parser.add_argument("--since", type=int, default=0, help="the first match to learn from")
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    if given.job != "play" and given.out is None:
        parser.error(f"{given.job} needs a folder to write in")
    matches = kept(given.folder, given.since)
    with ProcessPoolExecutor(given.workers) as pool:
        if given.job == "play":
            first = matches[-1].number + 1 if matches else given.since
            for start in range(first, first + given.matches, CHUNK):
                numbers = range(start, min(start + CHUNK, first + given.matches))
                keep(given.folder, list(pool.map(partial(play, given.share), numbers)))
        elif given.job == "fit":
            parts = pool.map(positions_of, matches, chunksize=CHUNK)
            fit(Positions.joined(list(parts)), given.out)
        else:
            tune(matches, given.out)


if __name__ == "__main__":
    main()
