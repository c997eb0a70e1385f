"""`tourney resume`."""

from typing import Annotated

import typer

from tourney.cli import playing

EXAMPLES = "tourney resume results/my-run"


def resume(
    run: playing.RunFolder,
    as_started: Annotated[
        bool,
        typer.Option("--as-started", help="Go on with the run's copies of bots edited since."),
    ] = False,
    workers: playing.Workers = None,
    cluster: playing.Cluster = None,
    as_json: playing.AsJson = False,
) -> None:
    """Go on with a run that was interrupted."""
    from tourney import api

    playing.conclude(
        lambda: (
            api.resume(
                run, as_started=as_started, workers=workers, cluster=cluster, progress=True
            ).folder
        ),
        as_json,
    )
