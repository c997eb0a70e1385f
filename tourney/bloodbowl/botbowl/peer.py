"""Matches inside botbowl, on its rules, against its scripted bot: Human against Human."""

import io
import runpy
import time
from collections import Counter
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import botbowl

from tourney.bloodbowl.botbowl.agent import CoachBot
from tourney.bloodbowl.state.coach import Coach
from tourney.errors import InputError
from tourney.parameters import Parameters
from tourney.seeds import derive

_NUMPY_SEEDS = 2**32


class Outcome(NamedTuple):
    """One match, from the coach's side."""

    scored: int
    conceded: int
    sent: int
    refused: Counter[str]


def challenge(
    coach: type[Coach], seed: int, at_home: bool, params: Parameters | None = None
) -> Outcome:
    """Play one match against the scripted bot."""
    ours, theirs = CoachBot("tourney", coach, params, seed), _scripted_bot()
    _route_only_if(ours, False)
    _route_only_if(theirs, True)
    game = play(ours, theirs, seed) if at_home else play(theirs, ours, seed)
    scored, conceded = (game.get_agent_team(bot).state.score for bot in (ours, theirs))
    return Outcome(scored, conceded, ours.sent, ours.refused)


def scripted_mirror_seconds(matches: int, seed: int = 0) -> float:
    """The CPU time of a match of the scripted bot against itself, as a mean over `matches`."""
    bots = [(_scripted_bot(), _scripted_bot()) for _ in range(matches)]
    games = [_new_game(*pair, derive(seed, number)) for number, pair in enumerate(bots)]
    start = time.process_time()
    for game in games:
        _run(game)
    return (time.process_time() - start) / matches


def play(home: botbowl.Agent, away: botbowl.Agent, seed: int) -> botbowl.Game:
    """A finished game between two of botbowl's bots."""
    return _run(_new_game(home, away, seed))


def _run(game: botbowl.Game) -> botbowl.Game:
    with redirect_stdout(io.StringIO()):  # the scripted bot prints each result
        game.init()
    return game


def _route_only_if(bot: botbowl.Agent, wanted: bool) -> None:
    """botbowl searches for routes after every step, in vain for a bot that takes its own."""
    act = bot.act

    def switch_and_act(game: botbowl.Game) -> botbowl.Action:
        if isinstance(game.get_procedure(), botbowl.Turn):
            game.config.pathfinding_enabled = wanted
        return act(game)

    bot.act = switch_and_act


def _new_game(home: botbowl.Agent, away: botbowl.Agent, seed: int) -> botbowl.Game:
    config = botbowl.load_config("bot-bowl")
    config.competition_mode = False  # no wall clocks
    config.pathfinding_enabled = True
    rules = botbowl.load_rule_set(config.ruleset, all_rules=False)
    teams = [botbowl.load_team_by_filename("human", rules) for _ in range(2)]
    return botbowl.Game(
        "match", *teams, home, away, config, ruleset=rules, seed=seed % _NUMPY_SEEDS
    )


def _scripted_bot() -> botbowl.Agent:
    return _scripted_class()("scripted")


@cache
def _scripted_class() -> Any:
    script = Path(botbowl.__file__).parents[1] / "examples" / "scripted_bot_example.py"
    if not script.is_file():
        raise InputError(f"{script} is missing. Import botbowl from a checkout of its repository.")
    return runpy.run_path(str(script))["MyScriptedBot"]
