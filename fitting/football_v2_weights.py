"""The weights of football's v2.0, tuned for strength and for the counts of real matches at once.

`tourney tune` seeks strength alone. This uses its model of each weight's worth, but it judges a
match mostly by expected goals, and it also learns what each weight does to the totals and shares
that `benchmarks/football_shape.py` prints. After each round it moves to the values that are
strongest once a count's distance from the real one is paid for.
"""

import sys
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

import numpy as np

from tourney.football import V20, xg
from tourney.football.ai.positional.judge import Judge
from tourney.football.game import GAME, play
from tourney.kinds.tune.model import Model
from tourney.kinds.tune.space import choose_axes
from tourney.parameters import with_values
from tourney.seeds import derive, stream

sys.path.insert(0, str(Path(__file__).parents[1] / "benchmarks"))
import football_calibration as calibration
import football_shape as shape

REACH = 0.2  # how far from its present value a weight is tried, as a share of its range
ALLOWANCE = 0.1  # logits by which a tried value may be worse than the present one
UNCHANGED = 0.35  # share of the matches that measure the present values' counts
BY_GOALS = 0.3  # the weight of goals in a match's result; the rest is expected goals
TOTAL_TOLERANCE, SHARE_TOLERANCE = 0.1, 0.05  # the units in which a count's misfit is measured
FREE_MISFIT = 0.3  # of those units
MOVING = 0.08  # logits, for each round so far, that it costs to move a weight across its range
DRIFT = 0.1  # how wrong, in those units, the forecast of a count is if no weight has moved
STEEPER = 1.6  # the regression flattens slopes, and a step that trusted them would overshoot
HIGH_LINES = 0.2  # share of the matches in which the away side plays the highest line
MEMORY = 0.95  # what is left of a match's weight in the regression after a round
# The last of these would buy corners with silly play, such as a back line on its own goal line.
FIXED = (
    *("line_height", "block.line"),  # a deeper line is truer to the counts, but a high one beats it
    *("plan.counts_from", "plan.when_level", "plan.when_ahead"),  # too faint for it to learn
    *("restarts.penalty", "restarts.free_kick", "restarts.shooting_range", "restarts.angle_cost"),
    "misjudgement",  # or the counts would be met by playing badly
    *("keeper.*", "shooting.*"),  # it would learn the faults of expected goals
    *("block.stations_stand", "block.alert_behind"),  # these two lines' weights save CPU time
    *("choice.rethink", "choice.at_ease", "passing.longest", "passing.most_backward"),
    *("restarts.tired", "restarts.changes_from", "plan.last_change"),  # as in real matches
    *(f"restarts.delivery_{unused}" for unused in ("near", "furthest", "width", "height", "speed")),
    *("block.goal_side", "block.deepest_line", "block.width_low", "passing.pace"),
)
DISTANCES = {"shots from within 11 m": (0, 1), "shots from beyond 22 m": (4, 5)}  # their bands
COUNTS = [*calibration.MAIN_TOTALS, *map(" ".join, shape.REAL), *DISTANCES]


class Tally(shape.ShapeCounter):
    """The counts of one match, and each side's expected goals in each half."""

    def __init__(self):
        super().__init__()
        self.expected = np.zeros((2, 2))

    def event(self, match, kind, body, other):
        super().event(match, kind, body, other)
        if kind in ("shot", "header"):
            shot = xg.features(match, body, kind == "header", match.straight_from)
            self.expected[body.side, match.period - 1] += xg.expected_goals(shot)


def play_match(networks, fixture, home, away):
    """The home side's lead, and how far each count is from the real one."""
    tally = Tally()
    coaches = [V20(params, stream(fixture.seed, side)) for side, params in enumerate((home, away))]
    for coach in coaches:
        coach._on_ball.judge = Judge(networks)
    end = play(fixture, *coaches, tally)
    by_side, by_half = tally.expected.sum(1), tally.expected.sum(0)
    goals = BY_GOALS * np.array([end.home.goals, end.away.goals]) + (1 - BY_GOALS) * by_side
    row = calibration.measure(end)
    if home != away:  # expected goals show a slope sooner, but they may be off in level
        row["goals"] = goals.sum()
    tally.counts["goals"], tally.counts["goals", "in the second half"] = by_half.sum(), by_half[1]
    totals = [row[name] / calibration.REAL[name] - 1 for name in calibration.MAIN_TOTALS]
    shares = [
        (tally.counts[kind, heading] - real * tally.counts[kind]) / calibration.REAL[kind]
        for (kind, heading), real in shape.REAL.items()
    ]
    shots = tally.shots["shot"] + tally.shots["header"]
    for bands in DISTANCES.values():
        excess = sum(tally.shots[band] - calibration.REAL_SHARE[band] * shots for band in bands)
        shares.append(0.7 * excess / calibration.REAL["shots"])  # these need not be so close
    misfits = [*np.divide(totals, TOTAL_TOLERANCE), *np.divide(shares, SHARE_TOLERANCE)]
    return goals[0] - goals[1], misfits


class Counts:
    """The present values' misfits, and their slopes against each weight's place in its range."""

    def __init__(self, size):
        self.misfits, self.doubt = np.zeros(len(COUNTS)), np.full(len(COUNTS), 1e6)
        self.slopes = np.zeros((size, len(COUNTS)))
        self._squares = np.zeros((size, size))
        self._products = np.zeros((size, len(COUNTS)))

    def __str__(self):
        worst = np.argsort(-abs(self.misfits))[:10]
        return ", ".join(f"{COUNTS[each]} {self.misfits[each]:+.1f}" for each in worst)

    def measure(self, misfits):
        """Blend a forecast with some matches of the present values, as a Kalman filter does."""
        noise = misfits.var(0) / len(misfits)
        trust = self.doubt / (self.doubt + noise)
        self.misfits += trust * (misfits.mean(0) - self.misfits)
        self.doubt = trust * noise + DRIFT**2

    def learn(self, places, misfits):
        """A ridge regression. A slope that could be noise is dropped, or it would be used."""
        places, misfits = places - places.mean(0), misfits - misfits.mean(0)
        self._squares = MEMORY * self._squares + places.T @ places
        self._products = MEMORY * self._products + places.T @ misfits
        inverse = np.linalg.inv(self._squares + np.eye(len(self._squares)))
        slopes = inverse @ self._products
        noise = (misfits - places @ self.slopes).var(0)
        errors = np.outer((inverse @ self._squares @ inverse).diagonal(), noise)
        self.slopes = slopes * np.clip(1 - 4 * errors / (slopes**2 + 1e-12), 0, 1)


class Search:
    """Values go by their indices on their axes, as in `tourney tune`."""

    def __init__(self, params, price):
        self.params, self.price = params, price
        axes = choose_axes(params.settings(), ["all"], "v2.0")
        self.axes = [axis for axis in axes if axis.places and not _is_fixed(axis.name)]
        self.model, self.counts = Model(self.axes), Counts(len(self.axes))
        self.present = np.array([axis.start for axis in self.axes])
        self.rounds = 0
        self._each = np.arange(len(self.axes))
        self._places = np.full((len(self.axes), max(len(a.places) for a in self.axes)), 9.0)
        for places, axis in zip(self._places, self.axes, strict=True):
            places[: len(axis.places)] = axis.places

    def params_at(self, indices):
        values = {axis.name: axis.values[at] for axis, at in zip(self.axes, indices, strict=True)}
        return with_values(self.params, values)

    def play_round(self, networks, matches, seed):
        rng = np.random.default_rng(seed)
        fixtures = [calibration.fixture(0, GAME.default_teams[::way]) for way in (1, -1)]
        copies = self._propose(matches, rng)
        unchanged, high = int(UNCHANGED * matches), matches - int(HIGH_LINES * matches)
        copies[:unchanged] = self.present
        played = []
        for number, pair in enumerate(copies):
            home, away = map(self.params_at, pair)
            away = replace(away, line_height=15.0) if number >= high else away
            fixture = replace(fixtures[number % 2], seed=derive(seed, number))
            played.append(play_match(networks, fixture, home, away))
        leads, misfits = map(np.array, zip(*played, strict=True))
        leads[high:] -= leads[high:].mean()
        for way in (0, 1):  # one of the teams is the better
            leads[way::2] -= leads[way::2].mean()
        scores = 1 / (1 + np.exp(-leads))
        self.model.learn(copies[unchanged:, 0], copies[unchanged:, 1], scores[unchanged:])
        self.counts.measure(misfits[:unchanged])
        places = self._places[self._each, copies].mean(1)
        self.counts.learn(places[unchanged:high], misfits[unchanged:high])
        self.rounds += 1

    def move(self):
        """Improve one weight at a time, a few times over."""
        gain, error = self.model.gains_over(self.present)
        steps = self._steps()
        worth = gain - 0.1 * error - MOVING * self.rounds * steps**2
        worth[abs(steps) > REACH] = -np.inf
        counts, chosen, before = self.counts, self.present.copy(), self.counts.misfits.copy()
        for each in np.tile(self._each, 6):
            changes = np.outer(
                steps[each] - steps[each, chosen[each]], STEEPER * counts.slopes[each]
            )
            excess = np.maximum(abs(counts.misfits + changes) - FREE_MISFIT, 0)
            chosen[each] = (worth[each] - self.price * _huber(excess).sum(1)).argmax()
            counts.misfits += changes[chosen[each]]
        counts.doubt += (counts.misfits - before) ** 2
        self.present = chosen

    def _steps(self):
        return self._places - self._places[self._each, self.present][:, None]

    def _propose(self, matches, rng):
        """Each side's values in each match: mostly one end or the other of each weight's window."""
        gain, _ = self.model.gains_over(self.present)
        beside = abs(np.arange(gain.shape[1]) - self.present[:, None]) <= 1
        window = (abs(self._steps()) <= REACH) & ((gain > -ALLOWANCE) | beside)
        lowest, highest = window.argmax(1), window.shape[1] - 1 - window[:, ::-1].argmax(1)
        draws = rng.random((matches, 2, len(self.axes)))
        between = rng.integers(lowest, highest + 1, draws.shape)
        return np.where(draws < 0.35, lowest, np.where(draws < 0.7, highest, between))


def _is_fixed(name):
    return any(fnmatch(name, pattern) for pattern in FIXED)


def _huber(excess):
    """A square at first, and then a line, so that one count far out does not rule them all."""
    return np.where(excess < 1, excess**2, 2 * excess - 1)
