"""Audit a stored Blood Bowl league: `python tests/support/league_audit.py RUN`."""

import sys
from collections import Counter, defaultdict
from pathlib import Path

import msgspec

from tourney.bloodbowl.teams.legality import faults
from tourney.bloodbowl.teams.roster import Team
from tourney.bloodbowl.teams.team_file import read_team
from tourney.store.run import Run

SPP = {"completions": 1, "interceptions": 2, "casualties": 2, "touchdowns": 3}


def audit(folder):
    """Check a league of one repeat, and return how many rosters and ledger lines were checked."""
    run = Run(Path(folder))
    matches = run.table("matches").to_pylist()
    lines = defaultdict(list)
    for line in run.table("ledger").to_pylist():
        lines[line["match"], line["team"]].append(line)
    deeds = defaultdict(list)
    for row in run.table("players").to_pylist():
        deeds[row["match"], row["team"]].append(row)
    books = defaultdict(Counter)
    for (match, name), opening in lines.items():
        if match is None:
            enter(books[name], opening)
    rosters = run.table("rosters").to_pylist()
    for row in rosters:
        team = msgspec.json.decode(row["roster"], type=Team)
        assert team.name == matches[row["match"]][f"{row['side']}_team"]
        check_roster(team, books[team.name])
        check_experience(team, deeds[row["match"], team.name], lines[row["match"], team.name])
        enter(books[team.name], lines[row["match"], team.name])
    finals = [read_team(path) for path in (run.folder / "teams").glob("*.toml")]
    assert {team.name for team in finals} == set(books)
    for team in finals:
        check_roster(team, books[team.name])
    return len(rosters) + len(finals), sum(map(len, lines.values()))


def enter(book, lines):
    for line in lines:
        book[line["account"], line["player"]] += line["amount"]


def check_roster(team, book):
    """The team is legal, and holds exactly the gold and SPP that its ledger adds up to."""
    assert list(faults(team)) == []
    held = {("spp", player.name): player.spp for player in team.players}
    held["gold", None] = team.treasury
    assert {k: v for k, v in book.items() if v} == {k: v for k, v in held.items() if v}


def check_experience(team, rows, lines):
    """The ledger's SPP are those of the deeds that the engine recorded."""
    names = {player.name for player in team.available}
    earned = {
        (row["name"], deed): row[deed] * spp
        for row in rows
        for deed, spp in SPP.items()
        if row[deed] and row["name"] in names
    }
    assert {(x["player"], x["item"]): x["amount"] for x in lines if x["item"] in SPP} == earned


if __name__ == "__main__":
    print("{:,} rosters are legal, and {:,} ledger lines balance.".format(*audit(sys.argv[1])))
