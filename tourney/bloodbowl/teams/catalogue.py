"""What can be bought: positions, star players and inducements. Prices are in gold pieces."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from tourney.files import convert, read_toml, shipped

GAME = "bloodbowl"
JOURNEYMAN_MAX = 12  # journeymen come from the 0-12 and 0-16 positions

Name = Annotated[str, Meta(min_length=1, max_length=60)]
Gold = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Characteristic = Annotated[int, Meta(ge=1, le=10)]


class Profile(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A player as the rulebook prints him."""

    name: Name
    ma: Characteristic
    st: Characteristic
    ag: Characteristic
    av: Characteristic
    skills: tuple[str, ...] = ()
    species: str = ""  # Animosity is rolled between different species
    thrall: bool = False  # a Vampire may feed on him


class Position(Profile, frozen=True, kw_only=True):
    """`normal` and `double` are the initials of the skill categories open to it."""

    max: Annotated[int, Meta(ge=1, le=16)]
    cost: Gold
    normal: str
    double: str


class Star(Profile, frozen=True, kw_only=True):
    """A star player. A `partner` comes with him for the one price."""

    cost: Gold
    races: tuple[str, ...]
    partner: Profile | None = None

    @property
    def members(self) -> tuple[Profile, ...]:
        """Everyone who takes a place on the roster."""
        return (self, self.partner) if self.partner else (self,)


class Race(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A team list."""

    name: Name
    reroll_cost: Gold
    positions: Annotated[tuple[Position, ...], Meta(min_length=1, max_length=32)]
    apothecary: bool = True  # may hire one
    necromancer: bool = False
    undead: bool = False  # Stakes hurt its players
    raises: str = ""  # the position that its victims join, by a necromancer or Nurgle's Rot

    def position(self, name: str) -> Position:
        """The position of exactly that name."""
        return next(position for position in self.positions if position.name == name)

    @property
    def linemen(self) -> list[Position]:
        """The positions that journeymen come from."""
        return [position for position in self.positions if position.max >= JOURNEYMAN_MAX]


class Inducement(Struct, frozen=True):
    """Something bought for one match."""

    max: int
    cost: int
    discounts: dict[str, int] = {}
    apothecary: bool | None = None

    def price(self, race: Race) -> int:
        """What one costs `race`."""
        return self.discounts.get(race.name, self.cost)

    def limit(self, race: Race) -> int:
        """How many `race` may have."""
        return self.max if self.apothecary in (None, race.apothecary) else 0


@cache
def inducements() -> dict[str, Inducement]:
    """Every inducement but the stars, by name."""
    path = _folder() / "prices.toml"
    return convert(read_toml(path), dict[str, Inducement], path)


@cache
def stars() -> dict[str, Star]:
    """Every star player, by name."""
    path = _folder() / "stars.toml"
    return {star.name: star for star in convert(read_toml(path)["stars"], list[Star], path)}


def stars_for(race: Race) -> list[Star]:
    """The stars who play for `race`."""
    return [star for star in stars().values() if race.name in star.races]


def _folder() -> Path:
    return shipped("rosters", GAME)["human"].parent / "inducements"
