"""v2.0's matches stay near real ones. benchmarks/football_shape.py has the full tables."""

import runpy
from pathlib import Path

import pytest

from tourney.build import BUILD

CALIBRATION = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/football_calibration.py"))


@pytest.mark.skipif(BUILD != "compiled", reason="both builds play alike, and this one is too slow")
def test_the_main_totals_stay_near_real_ones_as_far_as_forty_matches_can_tell():
    counter = CALIBRATION["ShotCounter"]()
    rows = CALIBRATION["run"](40, 1, counter, ai="v2.0")
    for name in CALIBRATION["MAIN_TOTALS"]:
        real = CALIBRATION["REAL"][name]
        mean, margin = CALIBRATION["summary"](rows, name)
        assert mean == pytest.approx(real, abs=0.1 * real + margin), name
    assert counter.goals["far"] <= 2
