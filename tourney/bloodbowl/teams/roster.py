"""A team between matches: its players, staff and gold, and what they are worth."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tourney.bloodbowl.teams.catalogue import Position, Race, Star, inducements
from tourney.bloodbowl.teams.skills import category

Stat = Literal["MA", "ST", "AG", "AV"]
Injury = Literal["niggling", "MA", "ST", "AG", "AV"]

STATS: tuple[Stat, ...] = ("MA", "ST", "AG", "AV")
MIN_PLAYERS = 11
MAX_PLAYERS = 16
MAX_REROLLS = 8
MAX_STARS = 2
MAX_STAT = 10
MAX_STAT_CHANGE = 2
LEVELS = (6, 16, 31, 51, 76, 176)  # star player points (SPP) at each improvement

NORMAL_SKILL_VALUE = 20_000
DOUBLE_SKILL_VALUE = 30_000
INCREASE_VALUES = {"MA": 30_000, "AV": 30_000, "AG": 40_000, "ST": 50_000}
APOTHECARY_COST = 50_000
STAFF_COST = 10_000  # an assistant coach, a cheerleader or a point of fan factor


class Player(Struct, kw_only=True, omit_defaults=True):
    """A player on the roster. `skills` are those he has learned."""

    number: int
    name: str
    position: Position
    skills: tuple[str, ...] = ()
    increases: tuple[Stat, ...] = ()
    injuries: tuple[Injury, ...] = ()
    spp: int = 0
    missing: bool = False  # sits out the next match
    journeyman: bool = False

    @property
    def all_skills(self) -> tuple[str, ...]:
        """His position's skills, those he has learned, and a journeyman's Loner."""
        return self.position.skills + self.skills + (("Loner",) if self.journeyman else ())

    @property
    def improvements(self) -> int:
        """How many he has taken."""
        return len(self.skills) + len(self.increases)

    @property
    def level(self) -> int:
        """How many improvements his SPP have earned."""
        return bisect_right(LEVELS, self.spp)

    @property
    def value(self) -> int:
        """His cost plus his improvements. Injuries do not lower it."""
        normal = sum(category(skill) in self.position.normal for skill in self.skills)
        return (
            self.position.cost
            + normal * NORMAL_SKILL_VALUE
            + (len(self.skills) - normal) * DOUBLE_SKILL_VALUE
            + sum(INCREASE_VALUES[stat] for stat in self.increases)
        )

    def change(self, stat: Stat) -> int:
        """How far increases and injuries have moved a characteristic."""
        return self.increases.count(stat) - self.injuries.count(stat)

    def stat(self, stat: Stat) -> int:
        """A characteristic as it is now."""
        printed: int = getattr(self.position, stat.lower())
        return printed + self.change(stat)

    def may_shift(self, stat: Stat, step: int) -> bool:
        """Whether the characteristic would be within its limits after moving by `step`."""
        within_range = 1 <= self.stat(stat) + step <= MAX_STAT
        return within_range and abs(self.change(stat) + step) <= MAX_STAT_CHANGE


class Team(Struct, kw_only=True, omit_defaults=True):
    """A roster. `inducements` and `stars` are those hired for the next match."""

    name: str
    race: Race
    players: list[Player] = []
    rerolls: int = 0
    fan_factor: int = 0
    assistant_coaches: int = 0
    cheerleaders: int = 0
    apothecary: bool = False
    treasury: int = 0
    signings: int = 0  # players taken on so far
    inducements: dict[str, int] = {}
    stars: list[Star] = []

    @property
    def available(self) -> list[Player]:
        """Those who can play the next match, stars aside."""
        return [player for player in self.players if not player.missing]

    @property
    def regulars(self) -> list[Player]:
        """Everyone but the journeymen."""
        return [player for player in self.players if not player.journeyman]

    @property
    def squad_size(self) -> int:
        """How many turn up for the next match, stars included."""
        return len(self.available) + sum(len(star.members) for star in self.stars)

    @property
    def value(self) -> int:
        """Team value (TV). It leaves out the treasury, inducements and missing players."""
        return (
            sum(player.value for player in self.available)
            + self.rerolls * self.race.reroll_cost
            + (self.fan_factor + self.assistant_coaches + self.cheerleaders) * STAFF_COST
            + self.apothecary * APOTHECARY_COST
        )

    @property
    def inducement_cost(self) -> int:
        """What its inducements and stars cost."""
        return sum(star.cost for star in self.stars) + sum(
            inducements()[name].price(self.race) * number
            for name, number in self.inducements.items()
        )

    def count(self, position: Position) -> int:
        """How many regulars play in `position`."""
        return sum(player.position.name == position.name for player in self.regulars)

    def player(self, number: int) -> Player:
        """Whoever wears `number`."""
        return next(player for player in self.players if player.number == number)

    def free_numbers(self) -> Iterator[int]:
        """The shirt numbers that nobody wears, lowest first."""
        worn = {player.number for player in self.players}
        return (number for number in count(1) if number not in worn)

    def copy(self) -> "Team":
        """A team that can be changed without changing this one."""
        players = [replace(player) for player in self.players]
        return replace(self, players=players, inducements={**self.inducements}, stars=[*self.stars])
