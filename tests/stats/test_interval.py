import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tourney.stats import sparse
from tourney.stats.comparison import compare, matches_for_margin, matches_to_settle
from tourney.stats.sprt import llr

WORTHS = np.linspace(0, 1, 5)


@pytest.mark.parametrize(
    ("chances", "pairs"),
    [
        ([0.12, 0.2, 0.32, 0.22, 0.14], 1000),
        ([0.12, 0.2, 0.32, 0.22, 0.14], 50),
        ([0.12, 0.2, 0.32, 0.22, 0.14], 5),
        ([0, 0.005, 0.98, 0.015, 0], 100),
        ([0, 0, 0.98, 0.02, 0], 100),
        ([0.02, 0, 0.98, 0, 0], 100),
        ([0, 0, 0.975, 0.025, 0], 1000),
        ([0.002, 0, 0.978, 0.02, 0], 300),
        ([0, 0, 0.01, 0.04, 0.95], 50),
        ([0.3, 0, 0, 0, 0.7], 10),
    ],
)
def test_the_interval_covers_the_true_score(chances, pairs):
    samples = Counter(
        map(tuple, np.random.default_rng(1).multinomial(pairs, chances, 2000).tolist())
    )
    truth = WORTHS @ chances
    found = {compare(counts): times for counts, times in samples.items()}
    coverage = sum(n for each, n in found.items() if each.score_low <= truth <= each.score_high)
    print(f"coverage {coverage / 2000:.1%} for {pairs} pairs of {chances}")
    assert coverage / 2000 >= 0.935  # 95%, less three standard errors


@pytest.mark.parametrize(
    ("counts", "clopper_pearson"),
    [([0, 0, 10], (0.6915, 1)), ([0, 0, 1], (0.025, 1)), ([7, 0, 3], (0.0667, 0.6525))],
)
def test_without_draws_the_sparse_interval_is_clopper_pearson(counts, clopper_pearson):
    assert sparse.interval(counts) == pytest.approx(clopper_pearson, abs=0.003)


def test_ten_draws_leave_wide_doubt():
    found = compare([0, 10, 0])
    assert (found.elo, found.los, found.verdict) == (0, 0.5, "inconclusive")
    assert found.elo_low == pytest.approx(-found.elo_high)
    assert found.elo_high > 100
    assert matches_to_settle(found) is None


def test_one_win_settles_nothing_and_ten_do():
    assert compare([0, 0, 1]).verdict == "inconclusive"
    assert compare([0, 0, 1]).los == pytest.approx(0.75, abs=0.01)
    assert matches_to_settle(compare([0, 0, 1])) == 6
    assert compare([0, 0, 10]).verdict == "better"
    assert compare([10, 0, 0]).verdict == "worse"


def test_no_results_give_no_estimate():
    assert compare([0, 0, 0, 0, 0]) is None


def test_a_few_tied_pairs_do_not_promise_a_short_run():
    assert matches_for_margin(compare((0, 0, 2, 0, 0)), 10) == pytest.approx(3480, rel=0.01)


@pytest.mark.parametrize("counts", [(20, 40, 80, 40, 20), (0, 0, 40, 0, 0)])
def test_the_advised_matches_give_about_the_margin(counts):
    times = matches_for_margin(compare(counts), 10) / (2 * sum(counts))
    assert compare([round(times * n) for n in counts]).elo_high == pytest.approx(10, rel=0.1)


COUNT = st.integers(0, 3) | st.integers(0, 10**12)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given((st.tuples(*[COUNT] * 3) | st.tuples(*[COUNT] * 5)).filter(any))
def test_any_counts_give_finite_mirrored_figures(counts):
    found, mirrored = compare(counts), compare(counts[::-1])
    assert 0 <= found.score_low <= found.score <= found.score_high <= 1
    assert found.score_low == pytest.approx(1 - mirrored.score_high)
    assert found.los == pytest.approx(1 - mirrored.los, abs=1e-6)
    assert math.isfinite(found.elo)
    assert llr(counts, 0, 20) == pytest.approx(-llr(counts[::-1], -20, 0), rel=1e-6)
