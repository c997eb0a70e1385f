import json

import pytest
from made_up_runs import WIN, contest, store_run
from running import cli
from typer.testing import CliRunner

from tourney.cli.app import app
from tourney.errors import InputError


def printed(*words):
    result = CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_stats_from_wins_draws_and_losses():
    data = json.loads(cli("stats", "--wdl", "40,26,34", "--json").stdout)
    assert (data["wins"], data["losses"], data["pairs"]) == (40, 34, None)
    assert (data["elo"], data["verdict"]) == (pytest.approx(20.8712, abs=1e-4), "inconclusive")
    assert "llr" not in data


@pytest.mark.parametrize("typed", [" 40, 26, 34 ", "40/26/34", "40-26-34", "40 26 34"])
def test_counts_as_people_type_them(typed):
    assert printed("stats", "--wdl", typed) == printed("stats", "--wdl", "40,26,34")


@pytest.mark.parametrize(
    ("pairs", "bounds", "outcome", "words", "never"),
    [
        ("200,50,50,10,10", "0,20", "h0", "A is not 20 Elo better than B.", "worse"),
        ("10,10,50,50,200", "-20,0", "h1", "A shows no 20 Elo regression against B.", "better"),
        ("10,10,50,50,200", "0,20", "h1", "A is better than B.", "20 Elo"),
        ("10,10,50,50,200", "5,25", "h1", "A is more than 5 Elo better than B.", "25 Elo"),
        ("200,50,50,10,10", "-20,0", "h0", "A shows a regression against B.", "20 Elo"),
        ("0,0,0,0,12", "0,20", "undecided", "undecided after 24 matches", "better"),
    ],
)
def test_an_sprt_is_worded_by_its_bounds(pairs, bounds, outcome, words, never):
    command = ["stats", "--pairs", pairs, "--sprt", bounds]
    text, data = printed(*command), json.loads(printed(*command, "--json"))
    assert words in text
    assert never not in text
    assert (data["sprt"], data["wins"]) == (outcome, None)
    assert ("approximate" in text) == data["approximate"] == (outcome != "undecided")


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["--wdl", "1,2,3", "--pairs", "1,2,3,4,5"],
        *(["--wdl", bad] for bad in ("", "1,2", "-1,2,3", "1,-2,3", "1.5,2,3", "1,000,2,3")),
        ["--wdl", f"{10**13},1,1"],
        ["--pairs", "1,2,3"],
        *(["--wdl", "1,2,3", "--sprt", bad] for bad in ("20", "20,0", "5,5", "0,nan", "0,1e9")),
    ],
)
def test_stats_refuses_bad_input(words):
    with pytest.raises(InputError, match="--"):
        printed("stats", *words)


def test_report_takes_its_format_from_the_name_of_the_file(tmp_path):
    run = store_run(tmp_path / "run", (contest(), [WIN, WIN])).folder
    printed("report", run, "--to", tmp_path / "page.html")
    assert (tmp_path / "page.html").read_text() == printed("report", run, "--format", "HTML")
    with pytest.raises(InputError, match="Did you mean 'markdown'"):
        printed("report", run, "--format", "markdwon")
    with pytest.raises(InputError, match="part of a run"):
        printed("report", run, "--to", run / "run.json")
