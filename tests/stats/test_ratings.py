from itertools import combinations

import numpy as np
import pytest

from tourney.stats.comparison import compare
from tourney.stats.elo import to_score
from tourney.stats.ratings import Meeting, rate

STRENGTHS = {"anchor": 0, "weak": -150, "good": 60, "best": 300}


def round_robin(rng, pairs):
    for a, b in combinations(STRENGTHS, 2):
        score = to_score(STRENGTHS[a] - STRENGTHS[b])
        draw = score * (1 - score)
        match = [1 - score - draw / 2, draw, score - draw / 2]
        yield Meeting(a, b, rng.multinomial(pairs, np.convolve(match, match)).tolist())


def test_ratings_recover_known_strengths():
    ratings = rate(list(round_robin(np.random.default_rng(4), 20_000)), "anchor")
    assert [rating.label for rating in ratings] == ["best", "good", "anchor", "weak"]
    assert {r.label: r.elo for r in ratings} == pytest.approx(STRENGTHS, abs=4)


@pytest.mark.parametrize("pairs", [20, 200])
def test_their_intervals_cover_the_truth(pairs):
    rng = np.random.default_rng(5)
    ratings = [r for _ in range(400) for r in rate(list(round_robin(rng, pairs)), "anchor")]
    held = [r.elo_low <= STRENGTHS[r.label] <= r.elo_high for r in ratings if r.label != "anchor"]
    print(f"coverage {np.mean(held):.1%} with {pairs} pairs a meeting")
    assert 0.93 <= np.mean(held) <= 0.98


def test_two_entrants_agree_with_their_comparison():
    pairs = [340, 540, 630, 640, 750]
    best, found = rate([Meeting("a", "b", pairs)], "b")[0], compare(pairs)
    assert best[1:] == pytest.approx((found.elo, found.elo_low, found.elo_high), abs=0.1)


def test_winning_everything_gives_a_finite_rating():
    sweep = [0, 0, 0, 0, 5000]
    meetings = [Meeting(a, b, sweep) for a, b in combinations("abcdef", 2)]
    ratings = rate(meetings, "f")
    assert [rating.label for rating in ratings] == list("abcdef")
    assert np.isfinite([rating[1:] for rating in ratings]).all()


def test_entrants_with_no_link_to_the_anchor_are_not_rated():
    meetings = [Meeting("a", "b", [0] * 5), Meeting("b", "c", [1] * 5), Meeting("a", "d", [1] * 5)]
    assert {rating.label for rating in rate(meetings, "a")} == {"a", "d"}
