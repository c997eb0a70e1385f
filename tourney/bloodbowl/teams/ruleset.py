"""Rule-set files: the options on the pitch, and those of a league."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tourney.bloodbowl.teams.catalogue import GAME, Gold, Name, inducements
from tourney.bloodbowl.teams.roster import Team
from tourney.files import pick
from tourney.rulesets import read_extended

DEFAULT = "lrb6"
EXPENSES_PER_STEP = 10_000


class LeagueOptions(Struct, frozen=True, kw_only=True):
    """What a rule set may change between matches. `lrb6.toml` explains each."""

    starting_gold: Gold
    mvp: Literal["random", "survivors", "chosen"]
    banned_inducements: tuple[str, ...]
    expenses_from: Gold
    expenses_step: Annotated[int, Meta(ge=1)]
    bank: bool
    bank_limit: Gold

    def unbanked(self, treasury: int) -> int:
        """The part of a treasury that counts toward team value."""
        return max(0, treasury - self.bank_limit) if self.bank else 0

    def team_value(self, team: Team) -> int:
        """Team value under these options."""
        return team.value + self.unbanked(team.treasury)

    def expenses(self, team_value: int) -> int:
        """The spiralling expenses of a match played at `team_value`."""
        steps = 1 + (team_value - self.expenses_from) // self.expenses_step
        return max(0, steps) * EXPENSES_PER_STEP


class Ruleset(Struct, frozen=True, kw_only=True):
    """A rule set with everything that it extends filled in."""

    name: Name
    turns_per_half: Annotated[int, Meta(ge=1, le=16)]
    overtime: bool
    weather: bool
    kickoff_table: bool
    reroll_successes: bool
    league: LeagueOptions
    in_league: bool


def read_ruleset(path: Path) -> Ruleset:
    """The rule set in a file."""
    ruleset = read_extended(path, Ruleset, GAME, DEFAULT)
    banned = tuple(
        pick("inducement", name, [*inducements(), "stars"], f"{path}: league.banned_inducements")
        for name in ruleset.league.banned_inducements
    )
    return replace(ruleset, league=replace(ruleset.league, banned_inducements=banned))
