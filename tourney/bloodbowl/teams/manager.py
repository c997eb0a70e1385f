"""The choices that a coach makes between matches, with a sound default for each."""

from collections.abc import Iterator, Mapping

from tourney.bloodbowl.teams.careers import ambitions
from tourney.bloodbowl.teams.catalogue import Position, inducements, stars_for
from tourney.bloodbowl.teams.market import Offer
from tourney.bloodbowl.teams.roster import LEVELS, MAX_PLAYERS, MIN_PLAYERS, Player, Team
from tourney.bloodbowl.teams.ruleset import LeagueOptions
from tourney.chance import Random
from tourney.parameters import Value

SQUAD = 13  # players
FRAGILE_SQUAD = 15  # players, where the linemen are Stunty or must feed Vampires
MOST_VAMPIRES = 4
REROLLS_NEEDED = 2
REROLLS_WANTED = 3
REROLLS_WHEN_RICH = 4
WINNINGS_WORTH_KEEPING = 4  # on the D6: the first face above its mean
INJURY_SETBACKS = {"ST": 4, "AG": 2, "niggling": 1, "MA": 1, "AV": 1}  # in improvements undone

Wish = tuple[str, str]  # an offer's kind and name


class Manager:
    """Runs a team in a league. Subclass it, and name the subclass as your coach's `manager`.

    A fresh one is made for each match. The teams that it is shown are copies. A method that is
    given `offers` returns one of them and is asked again, until it returns None. `params` holds
    the coach's parameters by name.
    """

    def __init__(self, params: Mapping[str, Value], options: LeagueOptions, rng: Random) -> None:
        self.params = params
        self.options = options
        self.rng = rng

    def draft(self, team: Team, model: Team, offers: list[Offer]) -> Offer | None:
        """The next purchase of a new team. `model` is its race's usual starting line-up."""
        wishes = [
            ("player", position.name)
            for position in (player.position for player in model.players)
            if team.count(position) < model.count(position)
        ]
        staff = [
            ("staff", name)
            for name in ("rerolls", "apothecary", "fan_factor")
            if getattr(team, name) < getattr(model, name)
        ]
        if team.rerolls < REROLLS_NEEDED:
            wishes.insert(0, ("staff", "rerolls"))
        wishes += [*staff, *_shopping_list(team)]
        if len(team.players) < MIN_PLAYERS:
            wishes += [("player", position.name) for position in team.race.linemen]
        return _first_offered(wishes, offers)

    def petty_cash(self, team: Team, opponent: Team) -> int:
        """Gold to take from the treasury for inducements.

        It raises team value by as much, so the default takes only what the bank counts anyway.
        """
        return self.options.unbanked(team.treasury)

    def induce(self, team: Team, opponent: Team, gold: int, offers: list[Offer]) -> Offer | None:
        """The next inducement or star, with `gold` left to spend."""
        weapons = sum("Secret Weapon" in player.all_skills for player in team.available)
        wishes = []
        if inducements()["chef"].price(team.race) < inducements()["chef"].cost:
            wishes.append(("inducement", "chef"))
        if team.inducements.get("bribes", 0) < weapons:
            wishes.append(("inducement", "bribes"))
        wishes.append(("inducement", "wizard"))
        free = [star for star in stars_for(team.race) if star not in opponent.stars]
        free.sort(key=lambda star: -star.cost)
        wishes += [("star", star.name) for star in free if "Secret Weapon" not in star.skills]
        if team.rerolls + team.inducements.get("extra_training", 0) < REROLLS_WHEN_RICH:
            wishes.append(("inducement", "extra_training"))
        leftovers = ("babes", "wandering_apothecaries", "igor", "chef", "extra_training", "bribes")
        wishes += [("inducement", name) for name in leftovers]
        return _first_offered(wishes + [("star", star.name) for star in free], offers)

    def mvp(self, team: Team, numbers: list[int]) -> int:
        """The number of the most valuable player, where the rule set lets the coach choose."""
        return min(numbers, key=lambda number: _spp_to_go(team.player(number)))

    def improve(self, team: Team, player: Player, choices: list[str]) -> str:
        """One of `choices` for a player who has gained a level: a skill, or the likes of `+MA`."""
        return next((wish for wish in ambitions(team, player) if wish in choices), choices[0])

    def reroll_winnings(self, team: Team, die: int) -> bool:
        """Whether the winner rolls the D6 for his winnings again."""
        return die < WINNINGS_WORTH_KEEPING

    def fire(self, team: Team) -> list[int]:
        """The shirt numbers of players to dismiss: the crippled, and spare rookie linemen."""
        gold = team.treasury
        fired = []
        for player in team.regulars:
            setback = sum(INJURY_SETBACKS[injury] for injury in player.injuries)
            lineman = player.position in team.race.linemen  # a journeyman replaces him for nothing
            cost = 0 if lineman else player.position.cost
            if setback > player.improvements and cost <= gold:
                gold -= cost
                fired.append(player)
        rookies = [
            player
            for player in team.regulars
            if player.position in team.race.linemen and not player.level and player not in fired
        ]
        spare = len(team.regulars) - len(fired) - _squad(team)
        fired += sorted(rookies, key=lambda player: player.spp)[: max(0, spare)]
        return [player.number for player in fired]

    def dismiss(self, team: Team, staff: list[str]) -> str | None:
        """The next of `staff` to let go, such as `rerolls`. The default keeps them all."""
        return None

    def buy(self, team: Team, offers: list[Offer]) -> Offer | None:
        """The next purchase after a match. The default saves up for what it needs most."""
        journeymen = [offer for offer in offers if offer.kind == "journeyman"]
        best = max(journeymen, key=lambda offer: team.player(offer.number).spp, default=None)
        if len(team.regulars) < _squad(team):
            if raised := _first_offered([("raised", team.race.raises)], offers):
                return raised
            if best and team.player(best.number).level:
                return best
        need = next(_shopping_list(team), None)
        if best and need == ("player", best.name):
            return best
        return _first_offered([need], offers) if need else None

    def journeyman(self, team: Team, positions: list[str]) -> str:
        """Which of `positions` the next journeyman plays."""
        return _lineman(team).name


def _first_offered(wishes: list[Wish], offers: list[Offer]) -> Offer | None:
    on_sale: dict[Wish, Offer] = {(offer.kind, offer.name): offer for offer in offers}
    return next((on_sale[wish] for wish in wishes if wish in on_sale), None)


def _shopping_list(team: Team) -> Iterator[Wish]:
    """What the team lacks, the most pressing first."""
    size = len(team.regulars)
    lineman = _lineman(team)
    room_on_the_line = team.count(lineman) < lineman.max
    if team.race.apothecary and not team.apothecary:
        yield "staff", "apothecary"
    if team.rerolls < REROLLS_NEEDED:
        yield "staff", "rerolls"
    for position in sorted(team.race.positions, key=team.count):
        if size < MAX_PLAYERS and team.count(position) < _specialists_wanted(team, position):
            yield "player", position.name
    if size < MIN_PLAYERS and room_on_the_line:
        yield "player", lineman.name
    if team.rerolls < REROLLS_WANTED:
        yield "staff", "rerolls"
    if size < _squad(team) and room_on_the_line:
        yield "player", lineman.name
    if team.rerolls < REROLLS_WHEN_RICH:
        yield "staff", "rerolls"
    for staff in ("assistant_coaches", "cheerleaders"):
        if not getattr(team, staff):
            yield "staff", staff


def _specialists_wanted(team: Team, position: Position) -> int:
    dear_weapon = "Secret Weapon" in position.skills and position.cost > 2 * _lineman(team).cost
    if position in team.race.linemen or dear_weapon:
        return 0
    if "Pass" in position.skills or position.cost <= _lineman(team).cost:
        return 1
    if "Blood Lust" in position.skills:
        return min(position.max, MOST_VAMPIRES)
    if "Catch" in position.skills:
        return min(position.max, 2)
    return position.max


def _lineman(team: Team) -> Position:
    return max(team.race.linemen, key=lambda position: position.av)


def _squad(team: Team) -> int:
    lineman = _lineman(team)
    return FRAGILE_SQUAD if lineman.thrall or "Stunty" in lineman.skills else SQUAD


def _spp_to_go(player: Player) -> int:
    """How far he is from his next improvement."""
    return min((spp - player.spp for spp in LEVELS if spp > player.spp), default=LEVELS[-1])
