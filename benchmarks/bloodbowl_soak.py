"""Play many odd Blood Bowl matches with the invariants on, and show that every skill acts.

    python benchmarks/bloodbowl_soak.py FIRST COUNT

Match n is match-up n of the 24 x 24, with random extra skills, stars, inducements and options.
Most are coached by `random`, `v0.2` and `v0.4`, and some by `v2.0`, which is slower.

Some are played a second time, stopped at a random question, pickled with their coaches, and played
on from the pickle. They must end as they did the first time.

A skill counts as seen when a match between two `Brawler`s goes differently once that skill is
struck from both team sheets. They read no skills, so only the rules can have noticed.
"""

import pickle
import sys
import time
import traceback
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

from tourney.bloodbowl import (
    Action,
    Answer,
    Ask,
    Coach,
    Question,
    State,
    act,
    actions_for,
    legal_answers,
    skills,
    targets_for,
)
from tourney.bloodbowl.ai.random_coach import RandomCoach
from tourney.bloodbowl.game import GAME, lay_table
from tourney.bloodbowl.rules.invariants import Inspector
from tourney.bloodbowl.rules.match import play_match
from tourney.bloodbowl.state.pitch import distance
from tourney.bloodbowl.state.sheets import Inducements, Options, PlayerSheet, TeamSheet
from tourney.bloodbowl.teams.catalogue import stars_for
from tourney.bloodbowl.teams.sheets import team_sheet
from tourney.bloodbowl.teams.team_file import read_team
from tourney.chance import Random
from tourney.files import locate
from tourney.game import MatchSetup, Result
from tourney.seeds import stream

ROSTERS = sorted(locate("rosters", "bloodbowl", "human").parent.glob("*.toml"))
PAIRINGS = [*product(("random", "v0.2"), repeat=2), ("v0.4", "v0.4")]
SLOW_PAIRINGS = [("v2.0", "random"), ("v0.4", "v2.0"), ("v2.0", "v1.0")]
# Both are primes, so that every match-up has its turn.
SLOW_EVERY = 199
STOP_EVERY = 11
MOST_EXTRA_SKILLS = 4


class Brawler(RandomCoach):
    """A random coach who blocks, fouls, chases the ball and passes it. `random` seldom does."""

    def decide(self, state: State, question: Question) -> Answer:
        if question.kind is Ask.ACTION:
            for player in (state.players[option] for option in question.options):
                for action in (Action.FOUL, Action.BLOCK):
                    if action in actions_for(state, player):
                        for target in targets_for(state, player, action, player.square):
                            return act(action, player.id, [], target)
        if question.kind is Ask.CONTINUE:
            answers = legal_answers(state, question)
            if deeds := [answer for answer in answers if state.board[answer.target]]:
                return self.rng.choice(deeds)
            if steps := [answer for answer in answers if answer.path]:
                return min(steps, key=lambda step: distance(abs(step.path[0]), state.ball))
        return super().decide(state, question)


@cache
def sheets(roster: Path) -> list[TeamSheet]:
    """The roster with no star, and with each pair of neighbours in its list of stars."""
    team = read_team(roster)
    stars = stars_for(team.race)
    found = []
    for hired in [[], *([star, stars[i - 1]] for i, star in enumerate(stars))]:
        team.stars = hired
        found.append(team_sheet(team))
    return found


def odd_player(sheet: PlayerSheet, most: int, rng: Random) -> PlayerSheet:
    """Any skill may turn up, in mixes that no league allows: the engine must bear them all."""
    extra = [rng.choice(skills.NAMES) for _ in range(rng.below(most + 1))]
    if "Stakes" in extra:
        extra.append("Stab")
    names = tuple(dict.fromkeys([*sheet.skills, *extra]))
    return sheet._replace(skills=names, niggling=int(rng.below(10) == 0))


def odd_team(roster: Path, rng: Random) -> TeamSheet:
    sheet = rng.choice(sheets(roster))
    most = rng.below(MOST_EXTRA_SKILLS + 1)
    players = [odd_player(player, most, rng) for player in sheet.players]
    if rng.below(50) == 0:  # so few that the pitch empties
        del players[1 + rng.below(3) :]
    return sheet._replace(
        players=tuple(players),
        fan_factor=rng.below(10),
        inducements=Inducements(
            babes=rng.below(3),
            bribes=rng.below(4),
            extra_training=rng.below(3),
            chef=rng.below(4) == 0,
            igor=rng.below(2) == 0,
            wandering_apothecaries=rng.below(3),
            wizard=rng.below(2) == 0,
        ),
    )


def odd_match(number: int) -> MatchSetup:
    rng = stream(number, 3)
    home, away = divmod(number % len(ROSTERS) ** 2, len(ROSTERS))
    options = Options(overtime=rng.below(4) == 0, reroll_successes=rng.below(8) == 0)
    return MatchSetup(number, options, odd_team(ROSTERS[home], rng), odd_team(ROSTERS[away], rng))


def coaches(match: MatchSetup, names: tuple[str, str]) -> tuple[Coach, Coach]:
    home, away = (GAME.versions[name] for name in names)
    return home(home.defaults, stream(match.seed, 1)), away(away.defaults, stream(match.seed, 2))


def pairing(number: int) -> tuple[str, str]:
    """It shifts with each cycle of match-ups, so that every match-up meets every pairing."""
    if number % SLOW_EVERY == 0:
        return SLOW_PAIRINGS[(number + number // len(ROSTERS) ** 2) % len(SLOW_PAIRINGS)]
    return PAIRINGS[(number + number // len(ROSTERS) ** 2) % len(PAIRINGS)]


def inspect(match: MatchSetup, names: tuple[str, str]) -> int:
    """Play it before the inspector, and return its course."""
    table = lay_table(match, *coaches(match, names))
    table.spectator = Inspector(table.state)
    play_match(table)
    return table.state.course


def stop_and_play_on(setup: MatchSetup, names: tuple[str, str]) -> tuple[int, Ask | None]:
    """Its course with a stop on the way, and the kind of question at which it stopped."""
    rng = stream(setup.seed, 4)
    match, pair = GAME.start(setup), coaches(setup, names)
    for _ in range(rng.below(4 * setup.ruleset.turns_per_half)):
        if not match.over:
            match.play(*pair, until="turn")
    for _ in range(rng.below(40)):
        if match.question:
            match.step(pair[match.question.side].decide(match.state, match.question))
    stopped_at = match.question and match.question.kind
    match, pair = pickle.loads(pickle.dumps((match, pair)))
    return match.play(*pair).state.course, stopped_at


def without(sheet: TeamSheet, skill: str) -> TeamSheet:
    players = [
        player._replace(skills=tuple(name for name in player.skills if name != skill))
        for player in sheet.players
    ]
    return sheet._replace(players=tuple(players))


def brawl(match: MatchSetup) -> Result:
    home, away = (Brawler(Brawler.defaults, stream(match.seed, side)) for side in (1, 2))
    return GAME.play(match, home, away)


def skills_that_act(match: MatchSetup, candidates: set[str]) -> set[str]:
    held = {name for team in (match.home, match.away) for p in team.players for name in p.skills}
    played = brawl(match)
    acting = set()
    for skill in candidates & held:
        plain = replace(match, home=without(match.home, skill), away=without(match.away, skill))
        if brawl(plain) != played:
            acting.add(skill)
    return acting


def main(first: int, count: int) -> int:
    faults: Counter[str] = Counter()
    stops: Counter[Ask] = Counter()
    unseen = set(skills.NAMES)
    for number in range(first, first + count):
        match = odd_match(number)
        try:
            course = inspect(match, pairing(number))
            if number % STOP_EVERY == 0:
                again, kind = stop_and_play_on(match, pairing(number))
                assert again == course, f"it ended otherwise after a stop at {kind}"
                stops.update([kind] if kind else [])
            if unseen:
                unseen -= skills_that_act(match, unseen)
        except Exception as error:
            fault = repr(error)
            if not faults[fault]:
                print(f"match {number}, {pairing(number)}:", traceback.format_exc(), flush=True)
            faults[fault] += 1
    print(f"{count} matches from {first}, {time.process_time():.0f} CPU s")
    print(f"faults: {faults.total()} {dict(faults)}")
    print(f"stops: {stops.total()}, at {len(stops)} of the {len(Ask)} kinds of question")
    print(f"skills seen to act: {len(skills.NAMES) - len(unseen)}; not seen: {sorted(unseen)}")
    return 1 if faults or unseen else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2])))
