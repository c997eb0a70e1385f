"""What a Blood Bowl coach gains with each team, over a rival who has the same team and opponents.

It also ranks the teams by the coach's scores, beside people's.

tourney match bloodbowl v2.0 v1.0 --teams all --luck -n 1152 --out new
tourney match bloodbowl v1.0 v1.0 --teams all --luck -n 1152 --unpaired --out old
python benchmarks/bloodbowl_teams.py v2.0 new old
"""

import argparse
from collections import defaultdict
from statistics import fmean, stdev

from bloodbowl_likeness import PEOPLE, print_ranking

import tourney


def scores(folder: str, ai: str | None) -> dict[str, dict[str, list[float]]]:
    """By team and then by opponent: the points, less luck, of `ai` or else of both sides."""
    found = defaultdict(lambda: defaultdict(list))
    for row in tourney.open_run(folder).matches.to_pylist():
        lead = row["home_score"] - row["away_score"]
        home = (1.0 if lead > 0 else 0.0 if lead < 0 else 0.5) - row["home_luck"]
        for side, other, points in (("home", "away", home), ("away", "home", 1.0 - home)):
            if ai in (None, row[f"{side}_ai"]):
                found[row[f"{side}_team"]][row[f"{other}_team"]].append(points)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ai")
    parser.add_argument("run", help="of that AI against the rival")
    parser.add_argument("baseline", help="of the rival against itself")
    given = parser.parse_args()
    new, old = scores(given.run, given.ai), scores(given.baseline, None)
    rows = []
    for team, by_opponent in new.items():
        gains = [fmean(each) - fmean(old[team][other]) for other, each in by_opponent.items()]
        rows.append((100 * fmean(gains), 200 * stdev(gains) / len(gains) ** 0.5, team))
    for gain, margin, team in sorted(rows, reverse=True):
        print(f"{team:12} {gain:+5.1f} ± {margin:.1f} per cent of the points")
    print("\nIts score with each team, against the rival:")
    print_ranking([100 * fmean(map(fmean, new[team].values())) for team in PEOPLE])


if __name__ == "__main__":
    main()
