"""From rosters and rule sets to what the engine plays with."""

from tourney.bloodbowl.state.sheets import Inducements, Options, PlayerSheet, TeamSheet
from tourney.bloodbowl.teams.catalogue import Profile
from tourney.bloodbowl.teams.roster import Player, Team
from tourney.bloodbowl.teams.ruleset import Ruleset

STAR_POSITION = "Star Player"


def team_sheet(team: Team) -> TeamSheet:
    """The team as it takes the field: without the missing, and with its stars."""
    numbers = team.free_numbers()
    stars = [
        _star_sheet(member, next(numbers), star.cost // len(star.members))
        for star in team.stars
        for member in star.members
    ]
    zombie = None
    if team.race.necromancer:
        position = team.race.position(team.race.raises)
        name = f"Raised {position.name}"
        zombie = _player_sheet(Player(number=next(numbers), name=name, position=position))
    bought = team.inducements
    return TeamSheet(
        name=team.name,
        race=team.race.name,
        players=(*map(_player_sheet, team.available), *stars),
        rerolls=team.rerolls,
        fan_factor=team.fan_factor,
        assistant_coaches=team.assistant_coaches,
        cheerleaders=team.cheerleaders,
        apothecary=team.apothecary,
        undead=team.race.undead,
        zombie=zombie,
        inducements=Inducements(
            babes=bought.get("babes", 0),
            bribes=bought.get("bribes", 0),
            extra_training=bought.get("extra_training", 0),
            chef=bool(bought.get("chef")),
            igor=bool(bought.get("igor")),
            wandering_apothecaries=bought.get("wandering_apothecaries", 0),
            wizard=bool(bought.get("wizard")),
        ),
    )


def without_shared_stars(sheet: TeamSheet, opponent: TeamSheet) -> TeamSheet:
    """`sheet` without the stars whom the opponent hired too: they play for neither."""
    theirs = [player.name for player in opponent.players if player.star]
    players = tuple(p for p in sheet.players if not (p.star and p.name in theirs))
    return sheet._replace(players=players)


def options(ruleset: Ruleset) -> Options:
    """The options of a rule set that act on the pitch."""
    return Options(
        turns_per_half=ruleset.turns_per_half,
        overtime=ruleset.overtime,
        weather=ruleset.weather,
        kickoff_table=ruleset.kickoff_table,
        reroll_successes=ruleset.reroll_successes,
        league=ruleset.in_league,
    )


def _player_sheet(player: Player) -> PlayerSheet:
    return PlayerSheet(
        number=player.number,
        name=player.name,
        position=player.position.name,
        ma=player.stat("MA"),
        st=player.stat("ST"),
        ag=player.stat("AG"),
        av=player.stat("AV"),
        skills=player.all_skills,
        niggling=player.injuries.count("niggling"),
        race=player.position.species,
        thrall=player.position.thrall,
        value=player.value,
        spp=player.spp,
    )


def _star_sheet(star: Profile, number: int, value: int) -> PlayerSheet:
    return PlayerSheet(
        number=number,
        name=star.name,
        position=STAR_POSITION,
        ma=star.ma,
        st=star.st,
        ag=star.ag,
        av=star.av,
        skills=star.skills,
        star=True,
        race=star.species,
        thrall=star.thrall,
        value=value,
    )
