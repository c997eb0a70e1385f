import csv
import os

import pyarrow.parquet as pq
import pytest
from made_up_runs import DRAW, LOSS, WIN, contest, store_run

from tourney.errors import InputError
from tourney.report.export import export


@pytest.fixture
def runs(tmp_path):
    first = store_run(tmp_path / "a", (contest(), [WIN, WIN, DRAW, "a:crash"]), id="first")
    football = (contest(game="football"), [LOSS, LOSS])
    second = store_run(tmp_path / "b", football, id="second", seed=8, finished=False)
    return [first.folder, second.folder]


def test_runs_with_different_columns_are_joined(runs, tmp_path):
    assert export(runs, tmp_path / "all.parquet").rows == 6
    table = pq.read_table(tmp_path / "all.parquet").to_pydict()
    assert table["run_id"] == ["first"] * 4 + ["second"] * 2
    assert table["run_seed"] == [7] * 4 + [8] * 2
    assert table["run_signatures"][-1] == "football=5191"
    assert table["home_blocks"] == [30, 20, 30, None, None, None]
    assert table["home_shots"] == [None] * 4 + [30, 20]


def test_players_and_summaries(runs, tmp_path):
    export(runs, tmp_path / "players.PARQUET", "Players")
    assert pq.read_table(tmp_path / "players.PARQUET")["match"].to_pylist() == [0, 1, 2, 3, 0, 1]
    export(runs, tmp_path / "new" / "summaries.parquet", "summaries")
    first, second = pq.read_table(tmp_path / "new" / "summaries.parquet").to_pylist()
    assert [first[key] for key in ("wins", "draws", "losses", "pairs_4", "faults")] == [
        2,
        1,
        1,
        1,
        1,
    ]
    assert (second["run"], second["score"], second["sprt"]) == (str(runs[1]), 0, None)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", '=A1,"\n"é'])
def test_a_spreadsheet_runs_no_cell(tmp_path, name):
    run = store_run(tmp_path / "run", (contest(name, "a=b"), [LOSS, LOSS]))
    export([run.folder], tmp_path / "out.csv", "summaries")
    with (tmp_path / "out.csv").open(newline="", encoding="utf-8") as file:
        (row,) = csv.DictReader(file)
    assert (row["a"], row["b"]) == (f"'{name}", "a=b")
    assert float(row["elo"]) < 0
    export([run.folder], tmp_path / "out.parquet")
    assert pq.read_table(tmp_path / "out.parquet")["home_ai"][0].as_py() == name


@pytest.mark.parametrize(
    ("target", "table", "message"),
    [
        ("out.xlsx", "matches", ".parquet or .csv"),
        ("out.csv", "player", "Did you mean 'players'"),
        ("out.csv", "events", "--events"),
        ("a/matches.parquet", "matches", "part of a run"),
        ("b/../a/players.parquet", "matches", "part of a run"),
        ("b/matches.parquet", "matches", "part of a run"),
        ("a/run.json/out.csv", "matches", "part of a run"),
        (f"{__file__}/out.csv", "matches", "cannot write"),
    ],
)
def test_refusals_write_nothing(runs, tmp_path, target, table, message):
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    with pytest.raises(InputError, match=message):
        export(runs, tmp_path / target, table)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_a_damaged_run_leaves_the_old_file(runs, tmp_path):
    damaged = store_run(tmp_path / "c", (contest(), [WIN, WIN]))
    damaged.parquet("matches").write_bytes(b"PAR1")
    (tmp_path / "out.csv").write_text("old")
    with pytest.raises(InputError, match="cannot read its matches"):
        export([*runs, damaged.folder], tmp_path / "out.csv")
    assert [path.read_text() for path in tmp_path.glob("out*")] == ["old"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_are_followed_and_pipes_refused(runs, tmp_path):
    link, pipe = tmp_path / "latest.csv", tmp_path / "pipe.csv"
    link.symlink_to(tmp_path / "night.csv")
    export(runs, link)
    assert link.is_symlink()
    assert (tmp_path / "night.csv").read_text().startswith('"run",')
    os.mkfifo(pipe)
    with pytest.raises(InputError, match="ordinary file"):
        export(runs, pipe)
    (tmp_path / "own.parquet").symlink_to(runs[0] / "matches.parquet")
    with pytest.raises(InputError, match="part of a run"):
        export(runs, tmp_path / "own.parquet")
