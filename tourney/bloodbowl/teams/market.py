"""What a team may buy at each moment, and what buying it does."""

from typing import Literal, NamedTuple

from tourney.bloodbowl.teams.catalogue import Position, inducements, stars, stars_for
from tourney.bloodbowl.teams.roster import (
    APOTHECARY_COST,
    MAX_PLAYERS,
    MAX_REROLLS,
    MAX_STARS,
    MIN_PLAYERS,
    STAFF_COST,
    Player,
    Team,
)

MAX_STARTING_FAN_FACTOR = 9
MAX_STAFF = 99  # of each kind; the rules set no limit, and a team file holds no more
LATE_REROLL_MARKUP = 2

Kind = Literal["player", "raised", "journeyman", "staff", "inducement", "star"]


class Offer(NamedTuple):
    """Something for sale.

    `name` is the position of a `player`, a `raised` victim or a `journeyman` (who has a `number`);
    for `staff` it is `rerolls`, `apothecary`, `fan_factor`, `assistant_coaches` or `cheerleaders`.
    """

    kind: Kind
    name: str
    cost: int
    number: int = 0


def draft_offers(team: Team) -> list[Offer]:
    """What a new team can afford while keeping enough gold for eleven players."""
    offers = _rookies(team) + _staff(team, team.race.reroll_cost)
    if team.fan_factor < MAX_STARTING_FAN_FACTOR:
        offers.append(Offer("staff", "fan_factor", STAFF_COST))
    cheapest = min(position.cost for position in team.race.linemen)
    short = MIN_PLAYERS - len(team.players)
    return [
        offer
        for offer in offers
        if offer.cost + cheapest * max(0, short - (offer.kind == "player")) <= team.treasury
    ]


def post_match_offers(team: Team, victims: int) -> list[Offer]:
    """What the treasury can buy after a match. Each of `victims` may be raised for nothing."""
    offers = _rookies(team) + _staff(team, team.race.reroll_cost * LATE_REROLL_MARKUP)
    offers += [
        Offer("journeyman", player.position.name, player.position.cost, player.number)
        for player in team.players
        if player.journeyman and _has_room(team, player.position)
    ]
    if victims and team.race.raises and _has_room(team, team.race.position(team.race.raises)):
        offers.append(Offer("raised", team.race.raises, 0))
    return [offer for offer in offers if offer.cost <= team.treasury]


def inducement_offers(team: Team, gold: int, banned: tuple[str, ...]) -> list[Offer]:
    """The inducements and stars that `gold` can add for the next match."""
    offers = [
        Offer("inducement", name, inducement.price(team.race))
        for name, inducement in inducements().items()
        if name not in banned and team.inducements.get(name, 0) < inducement.limit(team.race)
    ]
    if "stars" not in banned and len(team.stars) < MAX_STARS:
        offers += [
            Offer("star", star.name, star.cost)
            for star in stars_for(team.race)
            if star not in team.stars and team.squad_size + len(star.members) <= MAX_PLAYERS
        ]
    return [offer for offer in offers if offer.cost <= gold]


def deliver(team: Team, offer: Offer) -> None:
    """Add what was bought to the team. Paying is the caller's business."""
    match offer.kind:
        case "player" | "raised":
            sign(team, team.race.position(offer.name))
        case "journeyman":
            team.player(offer.number).journeyman = False
        case "staff" if offer.name == "apothecary":
            team.apothecary = True
        case "staff":
            setattr(team, offer.name, getattr(team, offer.name) + 1)
        case "inducement":
            team.inducements[offer.name] = team.inducements.get(offer.name, 0) + 1
        case "star":
            team.stars.append(stars()[offer.name])


def sign(team: Team, position: Position, *, journeyman: bool = False) -> None:
    """Add a rookie. His name counts the team's signings, so that no two careers share one."""
    team.signings += 1
    number = next(team.free_numbers())
    name = f"{position.name} {team.signings}"
    team.players.append(Player(number=number, name=name, position=position, journeyman=journeyman))


def _has_room(team: Team, position: Position) -> bool:
    return len(team.regulars) < MAX_PLAYERS and team.count(position) < position.max


def _rookies(team: Team) -> list[Offer]:
    return [Offer("player", p.name, p.cost) for p in team.race.positions if _has_room(team, p)]


def _staff(team: Team, reroll_cost: int) -> list[Offer]:
    offers = [
        Offer("staff", name, STAFF_COST)
        for name in ("assistant_coaches", "cheerleaders")
        if getattr(team, name) < MAX_STAFF
    ]
    if team.rerolls < MAX_REROLLS:
        offers.append(Offer("staff", "rerolls", reroll_cost))
    if team.race.apothecary and not team.apothecary:
        offers.append(Offer("staff", "apothecary", APOTHECARY_COST))
    return offers
