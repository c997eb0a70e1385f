"""Team files and rule-set files."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tourney.errors import InputError
from tourney.files import check_format, convert, locate, pick, read_toml
from tourney.football.state.sheet import FORMATIONS, ROLES, TEAM_SIZE, Profile, Rules, TeamSheet
from tourney.game import Json

FORMAT = 1
AVERAGE = 70.0
OUTFIELD_KEEPING = 20.0
LARGEST_BENCH = 15
LONGEST_CHAIN = 20  # of rule sets that extend one another

Name = Annotated[str, Meta(min_length=1, max_length=80)]
Attribute = Annotated[float, Meta(ge=0, le=100)]
Minutes = Annotated[float, Meta(ge=1, le=90)]


class _Player(Struct):
    number: Annotated[int, Meta(ge=1, le=99)]
    name: Name
    role: Literal["keeper", "defender", "midfielder", "forward"]
    pace: Attribute = AVERAGE
    endurance: Attribute = AVERAGE
    passing: Attribute = AVERAGE
    shooting: Attribute = AVERAGE
    control: Attribute = AVERAGE
    tackling: Attribute = AVERAGE
    heading: Attribute = AVERAGE
    keeping: Attribute | None = None

    def __post_init__(self) -> None:
        if self.keeping is None:
            self.keeping = AVERAGE if self.role == "keeper" else OUTFIELD_KEEPING


class _Team(Struct, kw_only=True):
    format: int = FORMAT
    name: Name
    formation: str = "4-4-2"
    starters: list[_Player]
    bench: Annotated[list[_Player], Meta(max_length=LARGEST_BENCH)] = []


class _RuleSet(Struct, omit_defaults=True):
    """An option that is left out comes from the rule set that is extended, or from `Rules`."""

    format: int = FORMAT
    name: Name | None = None
    extends: Name | None = None
    half_minutes: Minutes | None = None
    added_time: bool | None = None
    offside: bool | None = None
    advantage: bool | None = None
    cards: bool | None = None
    fatigue: bool | None = None
    substitutions: Annotated[int, Meta(ge=0, le=TEAM_SIZE)] | None = None
    extra_time: bool | None = None
    extra_half_minutes: Minutes | None = None
    shoot_out: bool | None = None


def read_team(path: Path) -> Json:
    """Check a team file, and return it with every default filled in."""
    file = convert(read_toml(path), _Team, path)
    check_format(file.format, FORMAT, path)
    file.formation = pick("formation", file.formation, FORMATIONS, f"{path}: formation")
    _check_starters(file.starters, path)
    _check_numbers(file, path)
    data: Json = msgspec.to_builtins(file)
    return data


def team(data: Json) -> TeamSheet:
    """The team sheet for what `read_team` returned."""
    starters, bench = (tuple(map(_profile, data[part])) for part in ("starters", "bench"))
    return TeamSheet(data["name"], data["formation"], starters, bench)


def read_ruleset(path: Path) -> Json:
    """Check a rule-set file, and return its name and every option."""
    chain = [_read_options(path)]
    name = chain[0].name or path.stem
    while (parent := chain[-1].extends) is not None:
        if len(chain) == LONGEST_CHAIN:
            raise InputError(
                f"{path}: extends: the rule sets extend each other in a circle, or more than "
                f"{LONGEST_CHAIN} deep. Remove one `extends`."
            )
        path = locate("rulesets", "football", parent, path.parent, f"{path}: extends")
        chain.append(_read_options(path))
    options = Rules()._asdict()
    for file in reversed(chain):
        options |= msgspec.to_builtins(file)
    return {"format": FORMAT, "name": name, **ruleset(options)._asdict()}


def ruleset(data: Json) -> Rules:
    """The rules for what `read_ruleset` returned."""
    return Rules(**{option: data[option] for option in Rules._fields})


def _read_options(path: Path) -> _RuleSet:
    file = convert(read_toml(path), _RuleSet, path)
    check_format(file.format, FORMAT, path)
    return file


def _profile(player: Json) -> Profile:
    return Profile(**player | {"role": ROLES.index(player["role"])})


def _check_starters(starters: list[_Player], path: Path) -> None:
    if len(starters) != TEAM_SIZE:
        raise InputError(
            f"{path}: starters: there are {len(starters)}. List exactly {TEAM_SIZE}, "
            "and put the others under `bench`."
        )
    if starters[0].role != "keeper":
        raise InputError(
            f"{path}: starters[1].role: {starters[0].name!r} is a {starters[0].role}, but the "
            "first starter plays in goal. List the keeper first."
        )


def _check_numbers(file: _Team, path: Path) -> None:
    wearers: dict[int, str] = {}
    for part, players in ("starters", file.starters), ("bench", file.bench):
        for place, player in enumerate(players, 1):
            if player.number in wearers:
                raise InputError(
                    f"{path}: {part}[{place}].number: {wearers[player.number]!r} already wears "
                    f"{player.number}. Give {player.name!r} another number."
                )
            wearers[player.number] = player.name
