"""The engine's inputs: two team sheets and a rule set's options. Playing never changes them."""

from typing import NamedTuple


class PlayerSheet(NamedTuple):
    """A player who is available for this match, with improvements and injuries counted in."""

    number: int  # unique in his team
    name: str
    position: str
    ma: int
    st: int
    ag: int
    av: int
    skills: tuple[str, ...] = ()  # as spelt in `skills.NAMES`
    niggling: int = 0
    star: bool = False  # no apothecary, no Igor, no lasting injury
    race: str = ""  # Animosity is rolled toward a team-mate whose race differs
    thrall: bool = False  # a Vampire of his team may bite him
    value: int = 0  # in gold; with `spp`, only for coaches to weigh
    spp: int = 0


class Inducements(NamedTuple):
    """What was bought for this match. Star players go among the sheet's players."""

    babes: int = 0
    bribes: int = 0
    extra_training: int = 0
    chef: bool = False
    igor: bool = False
    wandering_apothecaries: int = 0
    wizard: bool = False


class TeamSheet(NamedTuple):
    """A team as it takes the field."""

    name: str
    race: str
    players: tuple[PlayerSheet, ...]
    rerolls: int = 0
    fan_factor: int = 0
    assistant_coaches: int = 0
    cheerleaders: int = 0
    apothecary: bool = False
    undead: bool = False  # Stakes work against it: Khemri, Necromantic, Undead, Vampire
    zombie: PlayerSheet | None = None  # what its necromancer raises, if it has one
    inducements: Inducements = Inducements()


class Options(NamedTuple):
    """What a rule set may change on the pitch."""

    turns_per_half: int = 8
    overtime: bool = False  # a draw goes to sudden death, then to a shoot-out
    weather: bool = True  # false: always nice
    kickoff_table: bool = True
    reroll_successes: bool = False  # also ask whether to re-roll a roll that succeeded
    league: bool = False  # tells coaches that injuries and experience will last
