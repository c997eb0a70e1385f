"""Team files and rule-set files."""

import json
from statistics import mean

import pytest

from tourney.errors import InputError
from tourney.files import shipped
from tourney.football.files import read_ruleset, read_team, ruleset, team
from tourney.football.state.sheet import FORMATIONS, Rules

TEAMS = shipped("rosters", "football")
RULESETS = shipped("rulesets", "football")
HARBOUR = TEAMS["harbour-athletic"].read_text()


def written(folder, text, name="mine.toml"):
    (folder / name).write_bytes(text.encode())
    return folder / name


@pytest.mark.parametrize("path", TEAMS.values(), ids=TEAMS)
def test_a_shipped_team_survives_json_and_plays_everyone_in_his_role(path):
    sheet = team(json.loads(json.dumps(read_team(path))))
    assert [p.role for p in sheet.starters] == [slot.role for slot in FORMATIONS[sheet.formation]]
    assert {p.role for p in sheet.bench} == {0, 1, 2, 3}


def test_the_shipped_teams_cover_every_formation_and_differ_in_strength():
    sheets = {name: team(read_team(path)) for name, path in TEAMS.items()}
    assert {sheet.formation for sheet in sheets.values()} == set(FORMATIONS)
    passing = {name: mean(p.passing for p in sheet.starters) for name, sheet in sheets.items()}
    assert passing["crown-park"] - passing["millpond-united"] == pytest.approx(20, abs=2)


def test_attributes_that_are_left_out_are_average(tmp_path):
    players = "".join(
        f'[[starters]]\nnumber = {n}\nname = "P{n}"\nrole = "{"forward" if n > 1 else "keeper"}"\n'
        for n in range(1, 12)
    )
    sheet = team(read_team(written(tmp_path, f'name = "Bare"\n{players}')))
    keeper, other = sheet.starters[:2]
    assert (sheet.formation, sheet.bench) == ("4-4-2", ())
    assert (keeper.keeping, other.keeping, other.pace) == (70, 20, 70)


def test_a_file_as_windows_saves_it_and_people_type_it_is_the_same_team(tmp_path):
    text = (
        HARBOUR.replace("pace", "Pace").replace('"keeper"', '" Keeper"').replace("4-4-2", "4 4 2")
    )
    path = written(tmp_path, "\ufeff" + text.replace("\n", "\r\n"))
    assert read_team(path) == read_team(TEAMS["harbour-athletic"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"4-4-2"', '"4-4-3"', "formation: unknown formation '4-4-3'. Did you mean"),
        ("pace = 50", "pace = 150", r"starters\[1\].pace: .* <= 100"),
        ("pace = 50", "pace = nan", r"starters\[1\].pace: expected a finite number"),
        ("pace = 50", "pase = 50", "Did you mean 'pace'"),
        ('"keeper"', '"forward"', r"starters\[1\].role: .* List the keeper first"),
        ("number = 12", "number = 9", r"bench\[1\].number: .* already wears 9"),
        ("{ number =  3", "# { number =  3", "starters: there are 10. List exactly 11"),
        ("format = 1", "format = 2", "Upgrade tourney"),
    ],
)
def test_a_bad_team_is_refused_with_the_key_and_the_fix(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"mine.toml: .*{message}"):
        read_team(written(tmp_path, HARBOUR.replace(old, new, 1)))


def test_the_shipped_rule_sets():
    assert ruleset(read_ruleset(RULESETS["ifab"])) == Rules()
    assert ruleset(read_ruleset(RULESETS["knock-out"])) == Rules(extra_time=True, shoot_out=True)


def test_a_rule_set_extends_a_file_that_extends_a_shipped_one(tmp_path):
    written(tmp_path, 'extends = "Knock Out"\nhalf_minutes = 10\noffside = false', "short.toml")
    data = read_ruleset(written(tmp_path, 'extends = "short.toml"\nhalf_minutes = 5'))
    assert data["name"] == "mine"
    assert ruleset(data) == Rules(half_minutes=5, offside=False, extra_time=True, shoot_out=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [("half_minutes = 0", "half_minutes"), ("ofside = false", "Did you mean 'offside'")],
)
def test_a_bad_rule_set_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_ruleset(written(tmp_path, text))
