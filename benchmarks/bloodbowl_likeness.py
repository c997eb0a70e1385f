"""How much a Blood Bowl coach's matches against itself look like people's.

python benchmarks/bloodbowl_likeness.py v1.0 --mirrors 500 --cycles 3 --seed 1
"""

import argparse
import time
from collections import defaultdict
from itertools import permutations
from statistics import correlation, fmean

from tourney.bloodbowl.ai.cages import CORNERS
from tourney.bloodbowl.game import GAME, lay_table
from tourney.bloodbowl.rules.match import advance
from tourney.bloodbowl.state.match import NO_SIDE, Phase, State
from tourney.bloodbowl.state.pitch import distance
from tourney.bloodbowl.state.sheets import Options
from tourney.bloodbowl.teams.readers import load_team
from tourney.game import MatchSetup
from tourney.seeds import derive, stream

# Per cent of the points won in NAF tournaments from 2011 to 2016, mirror matches left out.
# Computed from the match records in github.com/hardingnj/NAF.
PEOPLE = {
    "Wood Elf": 56.8, "Undead": 56.1, "Lizardman": 54.7, "Dark Elf": 54.6, "Amazon": 52.7,
    "Chaos Dwarf": 52.4, "Norse": 52.2, "Elf": 51.8, "Dwarf": 51.4, "Necromantic": 51.4,
    "Skaven": 51.0, "High Elf": 49.7, "Khemri": 48.1, "Orc": 47.5, "Chaos Pact": 47.5,
    "Human": 47.2, "Slann": 47.2, "Underworld": 45.7, "Nurgle": 45.5, "Vampire": 45.1,
    "Chaos": 44.8, "Halfling": 35.8, "Goblin": 32.5, "Ogre": 31.8,
}  # fmt: skip
# Touchdowns, per cent of draws and casualties in those tournaments' mirror matches
MIRRORS = {
    "Human": (2.63, 19.5, 3.62),
    "Orc": (1.84, 24.2, 2.44),
    "Dwarf": (1.79, 25.2, 3.13),
    "Skaven": (4.0, 22.8, 4.26),
    "Wood Elf": (4.27, 19.3, 2.8),
}
TEAMS = {name: load_team(name) for name in PEOPLE}


class Match:
    """One match of a version against itself, once it is played."""

    def __init__(self, version: str, home: str, away: str, seed: int) -> None:
        coach = GAME.versions[version]
        coaches = [coach(coach.defaults, stream(seed, side)) for side in (1, 2)]
        table = lay_table(MatchSetup(seed, Options(), TEAMS[home], TEAMS[away]), *coaches)
        state = table.state
        self.escorts = []  # for each turn that a side ended with the ball
        while state.phase is not Phase.OVER:
            advance(table)
            held = state.carrier is not None and state.carrier.side == state.active
            if state.phase is Phase.END_OF_TURN and held and state.scorer == NO_SIDE:
                self.escorts.append(escort(state))
        self.score = state.home.score, state.away.score
        self.casualties = sum(table.tally(player).casualties for player in state.players)
        self.passes = sum(table.tally(player).passes for player in state.players)


def escort(state: State) -> tuple[bool, bool]:
    """Whether the carrier is in a full cage, and whether no team-mate stands within two squares."""
    team = state.team(state.active).players
    mates = [each.square for each in team if each.standing and each is not state.carrier]
    caged = all(state.ball + step in mates for step in CORNERS)
    return caged, all(distance(square, state.ball) > 2 for square in mates)


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def mirror(version: str, team: str, count: int, seed: int) -> None:
    began = time.process_time()
    matches = [Match(version, team, team, derive(seed, number)) for number in range(count)]
    caged, alone = zip(*(turn for match in matches for turn in match.escorts), strict=True)
    touchdowns, draws, casualties = MIRRORS[team]
    print(
        f"{team} mirror, {count} matches: "
        f"{fmean(sum(match.score) for match in matches):.2f} touchdowns (people {touchdowns}), "
        f"{fmean(match.score[0] == match.score[1] for match in matches):.0%} draws ({draws}%), "
        f"{fmean(match.casualties for match in matches):.2f} casualties ({casualties}), "
        f"{fmean(match.passes for match in matches):.2f} passes; "
        f"carrier caged {fmean(caged):.0%} and alone {fmean(alone):.0%} of {len(caged)} turns; "
        f"{(time.process_time() - began) / count:.3f} CPU s a match",
        flush=True,
    )


def all_match_ups(version: str, cycles: int, seed: int) -> None:
    points = defaultdict(list)
    for match, (home, away) in enumerate(list(permutations(PEOPLE, 2)) * cycles):
        scored, conceded = Match(version, home, away, derive(seed, match)).score
        won = 100.0 if scored > conceded else 50.0 if scored == conceded else 0.0
        points[home].append(won)
        points[away].append(100.0 - won)
    print_ranking([fmean(points[name]) for name in PEOPLE])


def print_ranking(ours: list[float]) -> None:
    """`ours` are the teams' per cent of the points, in the order of `PEOPLE`."""
    for score, name in sorted(zip(ours, PEOPLE, strict=True), reverse=True):
        print(f"{name:12} {score:5.1f}   people {PEOPLE[name]}")
    print(f"rank correlation: {correlation(ranks(ours), ranks(list(PEOPLE.values()))):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version", choices=GAME.versions)
    parser.add_argument(
        "--mirrors", type=int, default=500, help="mirror matches for each of five teams"
    )
    parser.add_argument("--cycles", type=int, default=3, help="rounds of all 552 match-ups")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.mirrors:
        for team in MIRRORS:
            mirror(given.version, team, given.mirrors, given.seed)
    if given.cycles:
        all_match_ups(given.version, given.cycles, given.seed)


if __name__ == "__main__":
    main()
