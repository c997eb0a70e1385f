"""A built-in Blood Bowl coach against botbowl's scripted bot, inside botbowl, ends alternating.

python benchmarks/against_botbowl.py v1.0 --matches 300 --seed 1
"""

import argparse
from collections import Counter

from tqdm import trange

from tourney.bloodbowl.botbowl.peer import challenge
from tourney.bloodbowl.game import GAME
from tourney.seeds import derive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version", choices=GAME.versions)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    outcomes = [
        challenge(GAME.versions[given.version], derive(given.seed, match), at_home=match % 2 == 0)
        for match in trange(given.matches, disable=None)
    ]
    wins = sum(each.scored > each.conceded for each in outcomes)
    losses = sum(each.scored < each.conceded for each in outcomes)
    refused = sum((each.refused for each in outcomes), Counter[str]())
    print(f"{given.version}: {wins} wins, {len(outcomes) - wins - losses} draws, {losses} losses")
    print(
        f"touchdowns: {sum(each.scored for each in outcomes)} for, "
        f"{sum(each.conceded for each in outcomes)} against"
    )
    print(f"actions: {sum(each.sent for each in outcomes)} sent, {refused.total()} refused")
    for action, count in refused.most_common():
        print(f"  {action}: {count}")


if __name__ == "__main__":
    main()
