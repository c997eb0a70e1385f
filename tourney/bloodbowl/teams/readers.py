"""The game's four readers, and the shipped teams by name."""

from pathlib import Path

import msgspec

from tourney.bloodbowl.state.sheets import Options, TeamSheet
from tourney.bloodbowl.teams import ruleset as ruleset_file
from tourney.bloodbowl.teams import sheets, team_file
from tourney.bloodbowl.teams.catalogue import GAME
from tourney.bloodbowl.teams.roster import Team
from tourney.files import locate
from tourney.game import Json


def read_team(path: Path) -> Json:
    """A team file as self-contained data."""
    return stored(team_file.read_team(path))


def read_ruleset(path: Path) -> Json:
    """A rule-set file as self-contained data."""
    return stored(ruleset_file.read_ruleset(path))


def team(data: Json) -> TeamSheet:
    """The engine's form of what `read_team` returned."""
    return sheets.team_sheet(msgspec.convert(data, Team))


def ruleset(data: Json) -> Options:
    """The engine's form of what `read_ruleset` returned."""
    return sheets.options(msgspec.convert(data, ruleset_file.Ruleset))


def load_team(name: str) -> TeamSheet:
    """The sheet of a shipped team, or of a team file."""
    return sheets.team_sheet(team_file.read_team(locate("rosters", GAME, name)))


def stored(value: msgspec.Struct) -> Json:
    """`value` as it reads back from JSON."""
    return msgspec.json.decode(msgspec.json.encode(value), type=Json)
