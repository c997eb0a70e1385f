"""Reports as JSON. Scripts depend on these keys."""

from dataclasses import asdict

from tourney.game import Json
from tourney.report import wording
from tourney.report.splits import matchups, split
from tourney.report.summary import ContestSummary, Summary, Tournament
from tourney.report.trend import Trend
from tourney.report.verdict import finding_json, record_json


def contest_json(result: ContestSummary) -> Json:
    """A comparison with who played it, and at what cost."""
    contest, tally = result.contest, result.tally
    return {
        **{key: getattr(contest, key) for key in ("name", "game", "ruleset", "a", "b")},
        **finding_json(result.finding),
        "forfeits": {"a": tally.forfeits[contest.a], "b": tally.forfeits[contest.b]},
        "engine_faults": tally.engine_faults,
        "cpu_seconds": result.cpu_seconds,
    }


def run_json(summary: Summary) -> Json:
    """What every kind of run says of itself."""
    manifest, folder = summary.run.manifest, summary.run.folder
    return {
        "run": str(folder),
        "kind": manifest.kind,
        "created": manifest.created,
        "seed": manifest.seed,
        "finished": manifest.finished,
        "stopped": manifest.stopped,
        "signatures": {game: engine.signature for game, engine in manifest.engines.items()},
        "faults": summary.fault_count,
        "fault_details": [
            asdict(each) | {"reproduce": wording.command("replay", folder, each.first)}
            for each in summary.faults
        ],
    }


def match_json(summary: Summary) -> Json:
    """A run of `tourney match`: its one comparison, flat."""
    return _detailed(summary.contests[0]) | run_json(summary)


def plan_json(summary: Summary) -> Json:
    """A run of a plan."""
    return run_json(summary) | {
        "name": summary.run.manifest.name,
        "gates": [
            contest_json(each) | asdict(gate) | {"passed": gate.passed}
            for each, gate in summary.gates
        ],
        "tournaments": [_tournament(each) for each in summary.tournaments],
        "ablations": [
            {"switch": each.contest.switch} | contest_json(each)
            for ablation in summary.ablations
            for each in ablation.contests
        ],
        "comparisons": [_detailed(each) for each in summary.contests],
    }


def trend_json(trend: Trend) -> Json:
    """One comparison over many runs."""
    points = [
        {"run": str(run.folder), "created": run.manifest.created, "setup": setup}
        | {"changed": changed, "gate": result.gate.status if result.gate else None}
        | finding_json(result.finding)
        for run, result, setup, changed in trend.points
    ]
    totals = [
        {"setup": setup, "seeds": runs} | finding_json(total) | {"approximate": approximate}
        for setup, runs, total, approximate in trend.pools
    ]
    names = {"name": trend.name, "game": trend.game, "ruleset": trend.ruleset}
    return names | {"points": points, "totals": totals}


def _detailed(result: ContestSummary) -> Json:
    tally, splits = result.tally, split([result])[result.contest.a]
    return contest_json(result) | {
        "statistics": {name: {"a": a, "b": b} for name, (a, b) in tally.means().items()},
        "by_end": {end: record_json(outcomes) for end, outcomes in splits.ends.items()},
        "by_team": {team: record_json(outcomes) for team, outcomes in sorted(splits.teams.items())},
        "matchups": [
            {"a_team": a, "b_team": b} | record_json(outcomes)
            for (a, b), outcomes in matchups(tally).items()
        ],
        "worth_replaying": {kind: each.match for kind, each in sorted(tally.notable.items())},
    }


def _tournament(tournament: Tournament) -> Json:
    return {
        **{key: getattr(tournament, key) for key in ("game", "ruleset", "anchor")},
        "teams": tournament.contests[0].contest.teams,
        "ratings": [rating._asdict() for rating in tournament.ratings],
        "cross_table": {
            own: {other: record_json(outcomes) for other, outcomes in row.items()}
            for own, row in tournament.cross_table.items()
        },
    }
