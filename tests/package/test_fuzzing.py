"""The parsers that we wrote ourselves, fed damaged input. Each accepts it or gives a clear error.

For a longer search, set TOURNEY_FUZZ to a number such as 50.
"""

import copy
import json
import os
import random
from contextlib import suppress

import msgspec
import pytest

import tourney
from tourney.bots.declarations import read_declarations
from tourney.bots.entrants import load_entrant, locate_entrant
from tourney.bots.spec import LONGEST_TEXT, parse_spec
from tourney.bots.watch import BotFault
from tourney.errors import IllegalAnswer, InputError
from tourney.files import shipped
from tourney.game import Detail, MatchSetup, load_game
from tourney.seeds import stream

TIMES = int(os.environ.get("TOURNEY_FUZZ", 1))
SHORT = {"bloodbowl": {"turns_per_half": 1}, "football": {"half_minutes": 1.0}}
ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 2, 11, 26, 99, 2**31, 2**63, -(2**63) - 1, 10**400),
    *(0.5, -0.0, 52.5, 1e-320, 1e99, 1e308, float("nan"), float("inf")),
    *("", " ", "home", "away", "1", "nan", "\0", "\ud800", "x" * 300, "../x.toml", "~nobody/x"),
    *([], [[]], [1, 1], [13, 8], [None, None], [13, 8, "leap"], {}, {"": {}}),
]
PIECES = [
    *("v0.4", "v1.0", "random", "bot.py", "BOT.PY", "bot", "json", "__main__", "cmd:", "Bot"),
    *("name", "from", "stall", "caution", "set.toml", "true", "1e999", "nan", "-1", "9" * 5000),
    *",,,,===::@.'\"{}\\~ \t\n\0\ud800é",
    "x" * 300,
]


def places(value):
    """Each list or object within a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def damaged(value, rng, keys=()):
    """A copy of a JSON object with a part changed, dropped, repeated or added."""
    holder = [json.loads(json.dumps(value))]
    for _ in range(rng.choice([1, 1, 2])):
        everywhere = list(places(holder))
        parent, key = rng.choice(everywhere)
        other, other_key = rng.choice(everywhere)
        new = copy.deepcopy(rng.choice(ODD_VALUES) if rng.random() < 0.7 else other[other_key])
        how = rng.random()
        if how < 0.15 and parent is not holder:
            del parent[key]
        elif how < 0.5 and isinstance(parent, dict):
            parent[rng.choice([*keys, rng.choice(["", "\ud800", "X"])])] = new
        elif how < 0.3 and parent is not holder:
            parent.append(copy.deepcopy(parent[key]))
        else:
            parent[key] = new
    return holder[0]


def refusals(attempt, inputs, error=InputError):
    """The share of some inputs that are refused. Any other error fails, and names its input."""
    refused = 0
    for each in inputs:
        try:
            attempt(each)
        except error as refusal:
            assert str(refusal), each
            refused += 1
        except Exception as crash:
            crash.add_note(f"The input was {each!a:.3000}")
            raise
    return refused / len(inputs)


def test_the_text_of_an_ai(tmp_path):
    (tmp_path / "bot.py").write_text("")
    (tmp_path / "set.toml").write_text("stall = false")

    def read(text):
        spec = parse_spec(text, tmp_path)
        entrant = locate_entrant("bloodbowl", spec, tmp_path, tmp_path / ".bots")  # runs nothing
        if entrant.kind == "builtin":
            entrant = load_entrant(entrant, spec.settings, tmp_path)
        entrant.label.encode()

    rng = random.Random(1)
    starts = ["", "", "v0.4,", "v0.4,name=", "v0.4,from=", "v1.0,caution=", "bot.py", "cmd:"]
    texts = [
        rng.choice(starts) + "".join(rng.choices(PIECES, k=rng.randint(0, 4)))
        for _ in range(300 * TIMES)
    ]
    assert 0.5 < refusals(read, texts) < 0.99
    once_crashed = ["__main__", "v0.4,from=a\0", "v0.4,name=\ud800", "x" * 300, "cmd:" + "x" * 300]
    assert refusals(read, once_crashed) == 1


@pytest.mark.parametrize("piece", [" ", ",", ".py,", "@{", '="', ", from"])
def test_a_very_long_text_does_not_hang(piece, tmp_path):
    for start in ("v0.4:", "bot.py@", "cmd:x"):
        with suppress(InputError):
            parse_spec(start + piece * (LONGEST_TEXT // len(piece) - 10) + ":", tmp_path)
        with pytest.raises(InputError, match="over the limit"):
            parse_spec(start + piece * LONGEST_TEXT + ":", tmp_path)


def keys_of(game):
    """Every key that a position can have."""
    if game == "football":
        drill = load_game(game).read_positions(shipped("drills", game)["corner"])
        return sorted({key for _, key in places(drill) if isinstance(key, str)})
    from tourney.bloodbowl.positions import schema

    tables = schema.Entry, schema.Figure, schema.Bench, schema.Rules, schema.Since
    return [key for table in tables for key in table.__struct_fields__]


@pytest.mark.parametrize("game", SHORT)
def test_a_position_that_is_accepted_can_be_played(game, tmp_path):
    def play(position):
        (tmp_path / "position.json").write_text(json.dumps(position))
        match = tourney.start(game, position=tmp_path / "position.json", seed=1)
        match.play("random", "random", until="turn" if game == "bloodbowl" else 2.0)

    rng, keys = random.Random(2), keys_of(game)
    drills = [json.loads(path.read_text()) for path in shipped("drills", game).values()]
    positions = [damaged(rng.choice(drills), rng, keys) for _ in range(60 * TIMES)]
    assert 0.3 < refusals(play, positions) < 0.99


def conversation(game, forms, change):
    """Play a short match with a served coach, whose answers pass through `change`."""
    rules = game.ruleset(game.read_ruleset(shipped("rulesets", game.name)[game.default_ruleset]))
    rosters = shipped("rosters", game.name)
    home, away = (game.team(game.read_team(rosters[name])) for name in game.default_teams)
    kind = game.versions["v0.4"]
    serve = game.serve(kind(kind.defaults, stream(1)))

    def ask(question):
        return change(serve(question))

    setup = MatchSetup(1, rules._replace(**SHORT[game.name]), home, away, Detail.EVENTS)
    game.play(setup, game.remote(ask, forms), kind(kind.defaults, stream(2)))


def now_and_then(seed, keys=()):
    """Damages one message in five, in the ways that a JSON object from a program can hold."""
    rng = random.Random(seed)

    def change(message):
        if rng.random() < 0.2:
            with suppress(ValueError, msgspec.DecodeError):  # as `Program.ask` refuses these
                text = json.dumps(damaged(message, rng, keys), allow_nan=False, ensure_ascii=False)
                return msgspec.json.decode(text.encode(), type=dict)
        return message

    return change


@pytest.mark.parametrize("name", SHORT)
def test_a_programs_answers(name):
    game = load_game(name)
    keys = ["choice", "action", "player", "path", "target", "mate", "more", "placements", "odds"]
    if name == "football":
        keys = ["runs", "kicks", "tackles", "taker", "wall", "substitutions", "notes", "lanes"]

    def play(seed):
        conversation(game, game.served_forms * (seed % 2), now_and_then(seed, keys))

    assert refusals(play, range(20 * TIMES), IllegalAnswer) > 0.5


def test_a_programs_declarations():
    depth = {"default": 3, "range": [1, 8], "usual": [2, 4], "whole": True}
    hello = {"tunable": {"depth": depth, "style": {"default": "bold", "choices": ["bold"]}}}
    change = now_and_then(3, list(depth))
    hellos = [change(hello) for _ in range(500 * TIMES)]
    assert 0.05 < refusals(read_declarations, hellos, BotFault) < 0.2
    assert refusals(read_declarations, [{"tunable": {"x": {"default": 10**400}}}], BotFault) == 1
