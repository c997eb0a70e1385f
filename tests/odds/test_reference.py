"""The reference positions, whose answers come from an independent search."""

import pytest
from shared_files import shared

from tourney.bloodbowl.positions.answers import answer
from tourney.bloodbowl.positions.reading import read_positions


def test_every_reference_path():
    positions = read_positions(shared("reference/paths.jsonl"))
    expected = [position.entry.p for position in positions]
    assert [answer(position)["p"] for position in positions] == pytest.approx(expected, abs=1e-9)


def test_every_reference_block():
    positions = read_positions(shared("reference/blocks.jsonl"))
    assert [answer(p)["dice"] for p in positions] == [p.entry.dice for p in positions]
