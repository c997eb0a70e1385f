"""From a plan's file to a league that is played."""

from pathlib import Path

import msgspec

from tourney.league.columns import league_columns
from tourney.league.interface import Boss, load_management
from tourney.league.plan import read_plan
from tourney.league.play import play_rounds
from tourney.runner.draft import drafting, new_folder
from tourney.runner.pool import count_workers
from tourney.runner.sitting import Venue
from tourney.store.columns import stored_types
from tourney.store.writer import create_run


def start_league(path: Path, seed: int | None, out: Path | None, venue: Venue) -> Path:
    """Play the league of a plan, and return the run's folder."""
    plan = read_plan(path, seed)
    count_workers(venue.workers)  # this and the next refuse bad input before a folder is made
    management = load_management(plan.game)
    for member in plan.members:
        management.found(member.team, plan.ruleset, Boss() if member.drafted else None, plan.seed)
    with drafting(path.parent, plan.timeout) as draft:
        labels: list[str] = []
        for ai in plan.ais:
            labels.append(draft.enter(plan.game, ai, apart_from=labels).label)
        plan.ais = labels
        manifest = draft.manifest("league", plan.name, plan.seed)
        manifest.league = msgspec.to_builtins(plan)
        for table, columns in stored_types(league_columns(management)).items():
            manifest.tables[table] = manifest.tables.get(table, {}) | columns
        with create_run(out or new_folder(manifest), manifest, draft.bots) as writer:
            play_rounds(writer, venue)
    return writer.run.folder
