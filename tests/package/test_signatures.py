"""Play changes on purpose or not at all, and alike in both builds."""

import os

import pytest

from tourney.build import BUILD
from tourney.game import GAMES, load_game
from tourney.signatures import SIGNATURES, measure


@pytest.mark.parametrize("game", GAMES)
def test_the_signature_is_the_pinned_one(game):
    """If play was meant to change, put the new value in tourney/signatures.py."""
    assert measure(load_game(game)) == SIGNATURES[game]


@pytest.mark.skipif("TOURNEY_EXPECT" not in os.environ, reason="no build was asked for")
@pytest.mark.parametrize("game", GAMES)
def test_the_build_under_test_is_the_one_asked_for(game):
    has_bytecode = hasattr(load_game(game).versions["v1.0"].decide, "__code__")
    assert BUILD == os.environ["TOURNEY_EXPECT"] == ("interpreted" if has_bytecode else "compiled")
