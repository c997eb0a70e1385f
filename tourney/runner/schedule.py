"""Which seed, teams and ends each match of a contest has."""

from collections.abc import Iterator
from itertools import product

from tourney.game import SIDES
from tourney.runner.fixture import Fixture
from tourney.seeds import derive, stream
from tourney.store.manifest import Manifest

_SEEDS, _MATCHUPS = 0, 1  # the branches of a contest's seed


def fixtures(manifest: Manifest, index: int, start: int = 0) -> Iterator[Fixture]:
    """The matches of the contest at `index`, from its pair `start` on.

    Each cycle has every match-up once, in shuffled order: in a fixed one, an SPRT would often
    stop on the evidence of the first few teams alone.
    """
    contest = manifest.contests[index]
    matchups = [(contest.teams[0], contest.teams[-1])]
    if contest.all_matchups:
        matchups = list(product(contest.teams, contest.teams))
    order = list(matchups)
    for pair in range(start, contest.matches // 2):
        cycle, place = divmod(pair, len(matchups))
        if len(matchups) > 1 and (place == 0 or pair == start):
            order = list(matchups)
            stream(manifest.seed, index, _MATCHUPS, cycle).shuffle(order)
        seed = derive(manifest.seed, index, _SEEDS, pair)
        for side_of_a, ais in enumerate([(contest.a, contest.b), (contest.b, contest.a)]):
            kept = {"none": (), "losses": (SIDES[1 - side_of_a],), "all": (*SIDES, "draw")}
            yield Fixture(
                match=contest.first + 2 * pair + side_of_a,
                pair=contest.first // 2 + pair,
                contest=index,
                seed=seed,
                game=contest.game,
                ruleset=contest.ruleset,
                ais=ais,
                teams=order[place],
                events="events" in manifest.tables,
                record_if=kept[manifest.record],
            )
