"""The Python interface. `import tourney` offers these names, and the command line calls them."""

import json
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal, cast, get_args

import msgspec
import pyarrow as pa

from tourney.files import pick, split_names
from tourney.game import Json, load_game
from tourney.kinds.bisect.start import DEFAULT_BISECT_CAP, add_history
from tourney.kinds.league.start import start_league
from tourney.kinds.match.start import add_match
from tourney.kinds.plan.running import PlanFile
from tourney.kinds.playing import resume_run, start_run
from tourney.kinds.reports import render
from tourney.kinds.tune.start import DEFAULT_TUNING_MATCHES, add_tuning, note_tuning
from tourney.runner.builder import DEFAULT_TIMEOUT, building_run, new_folder
from tourney.runner.options import PlayOptions
from tourney.stats.elo import Scale
from tourney.stats.sprt import check_bounds
from tourney.store.manifest import Record
from tourney.store.run import Run

StrPath = str | PathLike[str]


class Results:
    """A stored run, finished or not. Get one from `open_run` or by playing."""

    def __init__(self, folder: StrPath) -> None:
        self.folder = Path(folder)
        self._run = Run(self.folder)

    def __repr__(self) -> str:
        return f"tourney.open_run({str(self.folder)!r})"

    @property
    def matches(self) -> pa.Table:
        """A row for each match."""
        return self.table("matches")

    @property
    def players(self) -> pa.Table:
        """A row for each player in each match."""
        return self.table("players")

    def table(self, name: str) -> pa.Table:
        """Any of the run's tables, such as `events`."""
        return self._run.table(name)

    def tracking(self, match: int) -> Any:
        """A football match's frames as a kloppy `TrackingDataset`. Needs the extra `kloppy`."""
        from tourney.kinds.tracking import tracking_dataset

        return tracking_dataset(self.folder, match)

    def event_data(self, match: int) -> Any:
        """A football match's events as a kloppy `EventDataset`. Needs the extra `kloppy`."""
        from tourney.kinds.tracking import event_dataset

        return event_dataset(self.folder, match)

    @property
    def summary(self) -> Json:
        """What `--json` prints."""
        summary: Json = json.loads(render([self.folder], "json"))
        return summary

    def report(self, format: Literal["text", "markdown", "html", "junit"] = "text") -> str:
        """What `tourney report` prints."""
        return render([self.folder], format)


def open_run(folder: StrPath) -> Results:
    """The run stored in `folder`."""
    return Results(folder)


def play_match(
    game: str,
    a: StrPath,
    b: StrPath,
    *,
    matches: int | None = None,
    seed: int | None = None,
    teams: str | Sequence[StrPath] = (),
    ruleset: StrPath | None = None,
    positions: StrPath | Sequence[StrPath] = (),
    unpaired: bool = False,
    sprt: tuple[float, float] | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    elo_scale: Scale | None = None,
    luck: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    record: Record = "none",
    events: bool = False,
    out: StrPath | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: bool = False,
    in_process: bool = False,
) -> Results:
    """Play A against B, as `tourney match` does."""
    game = load_game(game).name
    with building_run(Path(), timeout, in_process) as builder:
        contest = add_match(
            builder,
            game,
            (str(a), str(b)),
            matches=matches,
            teams=_listed(teams),
            ruleset=str(ruleset) if ruleset else None,
            sprt=check_bounds(sprt or None, alpha, beta, elo_scale),
            luck=luck,
            positions=_listed(positions),
            unpaired=unpaired,
        )
        name = f"{game} {contest.name}"
        manifest = builder.manifest("match", name, seed, record=_record(record), events=events)
        folder = Path(out) if out else new_folder(manifest)
        options = PlayOptions(workers, cluster, progress, in_process)
        return Results(start_run(builder, manifest, folder, options))


def play_plan(
    plan: StrPath,
    *,
    seed: int | None = None,
    record: Record | None = None,
    events: bool = False,
    out: StrPath | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: bool = False,
) -> Results:
    """Play a plan file, as `tourney run` does."""
    options = PlayOptions(workers, cluster, progress)
    folder = PlanFile(Path(plan)).play(
        seed, Path(out) if out else None, options, record and _record(record), events
    )
    return Results(folder)


def play_league(
    plan: StrPath,
    *,
    seed: int | None = None,
    out: StrPath | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: bool = False,
) -> Results:
    """Play a league's plan, as `tourney league` does."""
    options = PlayOptions(workers, cluster, progress)
    return Results(start_league(Path(plan), seed, Path(out) if out else None, options))


def tune(
    game: str,
    ai: StrPath,
    parameters: str | Sequence[str],
    *,
    against: StrPath | Sequence[StrPath] = (),
    matches: int = DEFAULT_TUNING_MATCHES,
    check: int | None = None,
    seed: int | None = None,
    teams: str | Sequence[StrPath] = (),
    ruleset: StrPath | None = None,
    positions: StrPath | Sequence[StrPath] = (),
    luck: bool | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    record: Record = "none",
    events: bool = False,
    out: StrPath | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: bool = False,
    in_process: bool = False,
) -> Results:
    """Search for better values of an AI's parameters and check them, as `tourney tune` does."""
    game = load_game(game).name
    opponents = [against] if isinstance(against, str | PathLike) else against
    with building_run(Path(), timeout, in_process) as builder:
        conditions = builder.blank_contest(game, _listed(teams), _listed(positions))
        conditions.ruleset = builder.ruleset(game, str(ruleset) if ruleset else None)
        conditions.luck = bool(load_game(game).value_id) if luck is None else luck
        wanted, others = _listed(parameters), list(map(str, opponents))
        tuning = add_tuning(builder, conditions, str(ai), wanted, others, matches, check)
        name = f"{game} tuning {tuning.search.a}"
        manifest = builder.manifest("tune", name, seed, record=_record(record), events=events)
        note_tuning(manifest, tuning)
        folder = Path(out) if out else new_folder(manifest)
        options = PlayOptions(workers, cluster, progress, in_process)
        return Results(start_run(builder, manifest, folder, options))


def bisect(
    game: str,
    bot: StrPath,
    good: str,
    bad: str,
    *,
    elo: float | None = None,
    matches: int = DEFAULT_BISECT_CAP,
    seed: int | None = None,
    teams: str | Sequence[StrPath] = (),
    ruleset: StrPath | None = None,
    positions: StrPath | Sequence[StrPath] = (),
    luck: bool | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    record: Record = "none",
    events: bool = False,
    out: StrPath | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: bool = False,
) -> Results:
    """Find the commit at which a bot got worse, as `tourney bisect` does."""
    game = load_game(game).name
    with building_run(Path(), timeout) as builder:
        conditions = builder.blank_contest(game, _listed(teams), _listed(positions))
        conditions.ruleset = builder.ruleset(game, str(ruleset) if ruleset else None)
        conditions.luck = bool(load_game(game).value_id) if luck is None else luck
        conditions.matches = matches
        history = add_history(builder, conditions, str(bot), good, bad, elo)
        name = f"{game} bisecting {history.labels[-1]}"
        manifest = builder.manifest("bisect", name, seed, record=_record(record), events=events)
        manifest.settings = msgspec.to_builtins(history)
        folder = Path(out) if out else new_folder(manifest)
        options = PlayOptions(workers, cluster, progress)
        return Results(start_run(builder, manifest, folder, options))


def resume(
    folder: StrPath,
    *,
    as_started: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: bool = False,
) -> Results:
    """Go on with an unfinished run, as `tourney resume` does."""
    return Results(resume_run(Path(folder), as_started, PlayOptions(workers, cluster, progress)))


def _listed(given: StrPath | Sequence[StrPath]) -> list[str]:
    """Names or files, given as a sequence, as one path, or as text with commas."""
    if isinstance(given, str):
        return [each for each in split_names(given) if each.strip()]
    return [str(given)] if isinstance(given, PathLike) else list(map(str, given))


def _record(given: str) -> Record:
    return cast(Record, pick("--record value", given, get_args(Record)))
