"""How long and how far a player runs until his passing lane is open: v0.3 against v0.4.

python benchmarks/football_openings.py --drills 2000 --matches 20 --seed 7301
"""

import argparse
import math
from dataclasses import replace
from statistics import mean, stdev

from tourney.files import locate
from tourney.football import V03, V04, blocker
from tourney.football.ai.tree.weights import OpeningWeights
from tourney.football.game import GAME, play
from tourney.football.laws import open_play
from tourney.football.laws.briefing import ask, brief
from tourney.football.laws.match_state import LIVE, MatchState, Observer
from tourney.football.laws.team import starting
from tourney.football.state.sheet import Rules
from tourney.game import MatchSetup
from tourney.seeds import derive, stream

HOME, AWAY = (
    GAME.team(GAME.read_team(locate("rosters", "football", name))) for name in GAME.default_teams
)
LANE_WIDTH = V04.defaults.lane_width
LONGEST_DRILL = 60.0  # s


def is_blocked(opponents, carrier, mate):
    return blocker(opponents, carrier.x, carrier.y, mate.x, mate.y, LANE_WIDTH) is not None


def drill(version, seed):
    """The article's setting: the carrier and one opponent stand still, and the receiver moves."""

    class Drilled(version):
        def act(self, view, orders, player):
            return super().act(view, orders, player) if player.index == 2 else "stand"

    rules = Rules(offside=False)
    coach = Drilled(replace(version.defaults, action_zones=False), stream(seed, 1))
    idle = type("Idle", (GAME.coach,), {"decide": lambda *_: None})(coach.params, stream(seed, 2))
    home = starting(0, HOME._replace(starters=HOME.starters[:3]), rules)
    away = starting(1, AWAY._replace(starters=AWAY.starters[:2]), rules)
    match = MatchState(rules, home, away, stream(seed, 0))
    (_, carrier, receiver), opponent, rng = home.bodies, away.bodies[1], stream(seed, 3)
    carrier.x, carrier.y = -10.0, 0.0
    span = rng.uniform(10.0, 25.0)
    receiver.x, receiver.y = carrier.x + span, 0.0
    opponent.x = carrier.x + span * rng.uniform(0.4, 0.85)
    opponent.y = rng.uniform(-LANE_WIDTH, LANE_WIDTH)
    match.ball.place(carrier.x, carrier.y)
    match.carrier = carrier
    while match.clock < LONGEST_DRILL:
        if match.wait <= 0:
            brief(match, LIVE)
            ask(match, home, coach)
            ask(match, away, idle)
        open_play.step(match)
        if not is_blocked(home.view.them, carrier, receiver):
            return match.clock, receiver.distance
    return None


class Episodes(Observer):
    """From a player's setting off to open his lane until it is open, or the carrier changes."""

    def __init__(self, coaches):
        self._coaches = coaches
        self.results = []  # seconds and metres, or None if the carrier changed first
        self._started = {}
        self._carrier = None

    def decision(self, match, team):
        carrier = match.carrier
        if carrier is not self._carrier:
            self.results += [None] * len(self._started)
            self._started, self._carrier = {}, carrier
        if carrier is None or carrier.side != team.side or match.restart:
            return
        for body in team.bodies[1:]:
            if body in self._started:
                if not is_blocked(team.view.them, carrier.as_ours, body.as_ours):
                    clock, distance = self._started.pop(body)
                    self.results.append((match.clock - clock, body.distance - distance))
            elif body.as_ours.x > carrier.as_ours.x:
                opponent = self._coaches[team.side].board.blockers[body.index]
                if (
                    opponent
                    and opponent.distance(carrier.as_ours.x, carrier.as_ours.y)
                    >= OpeningWeights().pressing
                ):
                    self._started[body] = match.clock, body.distance


def in_a_match(version, seed):
    coaches = [version(version.defaults, stream(seed, side)) for side in (1, 2)]
    episodes = Episodes(coaches)
    play(MatchSetup(seed, Rules(), HOME, AWAY), *coaches, episodes)
    return episodes.results


def row(setting, name, results):
    opened = [result for result in results if result]
    means = (
        f"{mean(values):.2f} ± {1.96 * stdev(values) / math.sqrt(len(values)):.2f}"
        for values in zip(*opened, strict=True)
    )
    share = len(opened) / len(results)
    print(f"| {setting} | {name} | {len(results):,} | {share:.1%} | {' | '.join(means)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drills", type=int, default=2000)
    parser.add_argument("--matches", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    versions = {"v0.3": V03, "v0.4": V04}
    print("| Setting | AI | Blocked lanes | Opened | Seconds until open | Metres until open |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, version in versions.items():
        row("Drill", name, [drill(version, derive(args.seed, n)) for n in range(args.drills)])
    for name, version in versions.items():
        seeds = (derive(args.seed, n) for n in range(args.matches))
        row("Matches", name, [result for seed in seeds for result in in_a_match(version, seed)])


if __name__ == "__main__":
    main()
