"""`tourney odds` as a user meets it."""

import json
from pathlib import Path

import pytest
from odds_positions import away, home

from tourney.cli.odds import odds
from tourney.errors import InputError

EXAMPLES = Path(__file__).parents[2] / "examples" / "positions.jsonl"
MOVE = {"players": [home(10, 8), away(9, 8)], "mover": 0, "to": [11, 8]}


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, as_json=True):
        path = tmp_path / "position.json"
        path.write_bytes(text.encode())
        odds(path, as_json)
        printed = capsys.readouterr().out
        return json.loads(printed) if as_json else printed

    return run


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (json.dumps(MOVE, indent=2), 1),
        (json.dumps([MOVE, MOVE]), 2),
        (f"\ufeff{json.dumps(MOVE)}\r\n\r\n {json.dumps(MOVE)} \r\n", 2),
        (json.dumps(MOVE).upper(), 1),
    ],
)
def test_a_file_as_people_save_it(run, text, count):
    assert [found["p"] for found in run(text)] == pytest.approx([4 / 6] * count)


def test_the_drawing_shows_players_chances_and_the_path(run):
    lines = run(json.dumps(MOVE), as_json=False).splitlines()
    assert lines[9].split()[9:13] == ["A1", "H0", "*67", "67"]
    assert lines[-2:] == ["Move: 66.7% to get there", "Path: (11, 8)"]


def test_the_examples_are_drawn(run):
    text = run(EXAMPLES.read_text(), as_json=False)
    assert "Block: 2 dice, the attacker picks" in text
    assert "intercepted" in text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"players": [home(3, 4), away(3, 4)]}, r"player 1: player 0 is on \(3, 4\) too"),
        ({"players": [home(27, 4)]}, r"player 0: \(27, 4\) is off the pitch"),
        ({"players": [home(10**30, 4)]}, "off the pitch"),
        ({"players": [home(3, 4, "Doge")]}, "Did you mean 'Dodge'"),
        ({"players": [home(3, 4, ma=99)]}, "ma: expected a whole number <= 10"),
        ({"players": [home(3, 4, stunned=True)]}, "he is stunned"),
        ({"to": [0, 8]}, r"to: \(0, 8\) is off the pitch"),
        ({"mover": -1}, "mover: give the index of one of the players, from 0 to 1"),
        ({"mover": None}, "give exactly one of the keys"),
        ({"mover": None, "attacker": 0}, "defender: give the index"),
        ({"mover": None, "attacker": 0, "defender": 0}, "defender: name an opponent"),
        ({"mover": None, "fouler": 0, "victim": 1}, "victim: he must be prone or stunned"),
        ({"weather": "rain"}, "unknown weather 'rain'"),
        ({"pick_up": True}, "no ball lies loose"),
        ({"format": 2}, "Upgrade tourney"),
    ],
)
def test_a_bad_position_gets_a_clear_error(run, change, message):
    with pytest.raises(InputError, match=f"position.json: position 2: .*{message}"):
        run(f"{json.dumps(MOVE)}\n{json.dumps(MOVE | change)}")


@pytest.mark.parametrize(
    "text", ["", "[]", "{", "7", "[" * 100_000, "{}" * 100_000], ids=lambda text: text[:4]
)
def test_a_file_without_a_position_is_refused(run, text):
    with pytest.raises(InputError, match=r"position\.json"):
        run(text)
