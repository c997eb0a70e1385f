"""After a league match: experience, injuries, gold, fans, and the changes to the roster."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tourney.bloodbowl.teams.market import Offer, post_match_offers, sign
from tourney.bloodbowl.teams.office import Office
from tourney.bloodbowl.teams.pre_match import Purse
from tourney.bloodbowl.teams.roster import MIN_PLAYERS, STATS, Player, Stat
from tourney.bloodbowl.teams.ruleset import LeagueOptions
from tourney.bloodbowl.teams.skills import learnable
from tourney.chance import Random

SPP = {"completions": 1, "interceptions": 2, "casualties": 2, "touchdowns": 3}
MVP_SPP = 5
INCREASES: dict[int, tuple[Stat, ...]] = {10: ("MA", "AV"), 11: ("AG",), 12: ("ST",)}  # by 2D6
GOLD_PER_PIP = 10_000
PLAY_OFF_FACTOR = 2
DISMISSIBLE = ("rerolls", "apothecary", "assistant_coaches", "cheerleaders")
DESERTER_SPP = 51  # a player with this many may walk out on a team that concedes


class Deeds(NamedTuple):
    """One player's match."""

    counts: Mapping[str, int] = {}  # by the keys of `SPP`
    injuries: tuple[str, ...] = ()  # the casualty results that stood


@dataclass
class Record:
    """One team's match."""

    lead: int  # above 0 for the winner, 0 for a draw
    deeds: dict[int, Deeds] = field(default_factory=dict)  # by shirt number
    fame: int = 0
    stars: int = 0  # star players who were eligible to play
    victims: int = 0  # opponents who may be raised
    conceded: bool = False


@dataclass
class PostMatch:
    """The sequence, with the dice that it rolls."""

    options: LeagueOptions
    dice: Random
    play_off: bool = False

    def run(
        self,
        offices: tuple[Office, Office],
        records: tuple[Record, Record],
        purses: tuple[Purse, Purse],
    ) -> None:
        """Take both teams from the final whistle to being ready for their next match."""
        for side, office in enumerate(offices):
            mvps = 1 + records[1 - side].conceded - records[side].conceded
            self._credit_players(office, records[side], mvps)
            self._apply_injuries(office, records[side])
            self._roll_improvements(office)
        for side, office in enumerate(offices):
            taker = offices[1 - side] if records[side].conceded else office
            taker.earn(self._winnings(office, records[side]), "winnings")
        for office, record, purse in zip(offices, records, purses, strict=True):
            self._settle_up(office, purse)
            self._count_fans(office, record)
            _trade(office, record.victims)
            _take_on_journeymen(office)

    def _d6(self) -> int:
        return 1 + self.dice.below(6)

    def _credit_players(self, office: Office, record: Record, mvps: int) -> None:
        for player in office.team.available:
            for deed, count in record.deeds.get(player.number, Deeds()).counts.items():
                office.award(player, count * SPP[deed], deed)
        for _ in range(mvps):
            if mvp := self._mvp(office, record):
                office.award(mvp, MVP_SPP, "mvp")

    def _mvp(self, office: Office, record: Record) -> Player | None:
        """The most valuable player, or None if the award is wasted on a star."""
        players = office.team.available
        if self.options.mvp == "random":
            return self.dice.choice([*players, *[None] * record.stars])
        alive = [p for p in players if "dead" not in record.deeds.get(p.number, Deeds()).injuries]
        if not alive:
            return None
        if self.options.mvp == "survivors":
            return self.dice.choice(alive)
        numbers = [player.number for player in alive]
        return office.team.player(office.choose("mvp", numbers, lambda m, t: m.mvp(t, [*numbers])))

    def _apply_injuries(self, office: Office, record: Record) -> None:
        for player in [*office.team.players]:
            injuries = () if player.missing else record.deeds.get(player.number, Deeds()).injuries
            player.missing = any(injury != "badly_hurt" for injury in injuries)
            for _ in range(injuries.count("niggling")):
                player.injuries += ("niggling",)
            for stat in STATS:
                for _ in range(injuries.count(stat.lower())):
                    if player.may_shift(stat, -1):
                        player.injuries += (stat,)
            if "dead" in injuries:
                office.remove(player, "died")
            elif record.conceded and player.spp >= DESERTER_SPP and self._d6() <= 3:
                office.remove(player, "walked out")

    def _roll_improvements(self, office: Office) -> None:
        for player in office.team.players:
            for _ in range(player.level - player.improvements):
                _improve(office, player, self._d6(), self._d6())

    def _winnings(self, office: Office, record: Record) -> int:
        die = self._d6()
        if record.lead > 0 and office.choose(
            "reroll_winnings", (False, True), lambda m, team: m.reroll_winnings(team, die)
        ):
            die = self._d6()
        gold = (die + record.fame + (record.lead >= 0)) * GOLD_PER_PIP
        return gold * PLAY_OFF_FACTOR if self.play_off else gold

    def _settle_up(self, office: Office, purse: Purse) -> None:
        team = office.team
        team.inducements, team.stars = {}, []
        office.earn(purse.petty_cash, "petty cash returned")
        expenses = min(team.treasury, self.options.expenses(purse.team_value))
        office.earn(-expenses, "spiralling expenses")

    def _count_fans(self, office: Office, record: Record) -> None:
        team = office.team
        if record.conceded:
            team.fan_factor = max(0, team.fan_factor - 1)
            return
        roll = sum(self._d6() for _ in range(3 if record.lead > 0 else 2))
        if record.lead >= 0 and roll > team.fan_factor:
            team.fan_factor += 1
        elif record.lead <= 0 and roll < team.fan_factor:
            team.fan_factor -= 1


def _improve(office: Office, player: Player, first: int, second: int) -> None:
    position = player.position
    categories = position.normal + (position.double if first == second else "")
    stats = {f"+{s}": s for s in INCREASES.get(first + second, ()) if player.may_shift(s, 1)}
    choices = [*learnable(categories, player.all_skills), *stats]
    if not choices:  # only a race of the user's own can run out of skills: he rolls next time
        return
    choice = office.choose(
        "improve", choices, lambda m, team: m.improve(team, team.player(player.number), [*choices])
    )
    if choice in stats:
        player.increases += (stats[choice],)
    else:
        player.skills += (choice,)


def _trade(office: Office, victims: int) -> None:
    team = office.team
    numbers = [player.number for player in team.regulars]
    for number in office.choose_some("fire", numbers, lambda m, copy: m.fire(copy)):
        office.remove(team.player(number), "fired")
    while staff := _next_dismissal(office):
        setattr(team, staff, False if staff == "apothecary" else getattr(team, staff) - 1)
    while offer := _next_purchase(office, victims):
        office.purchase(offer)
        victims -= offer.kind == "raised"


def _next_dismissal(office: Office) -> str | None:
    staff = [name for name in DISMISSIBLE if getattr(office.team, name)]
    return office.choose("dismiss", [*staff, None], lambda m, team: m.dismiss(team, [*staff]))


def _next_purchase(office: Office, victims: int) -> Offer | None:
    offers = post_match_offers(office.team, victims)
    if not offers:
        return None
    return office.choose("buy", [*offers, None], lambda m, team: m.buy(team, [*offers]))


def _take_on_journeymen(office: Office) -> None:
    team = office.team
    for player in [player for player in team.players if player.journeyman]:
        office.remove(player, "released")
    names = [position.name for position in team.race.linemen]
    while len(team.available) < MIN_PLAYERS:
        name = office.choose("journeyman", names, lambda m, copy: m.journeyman(copy, [*names]))
        sign(team, team.race.position(name), journeyman=True)
