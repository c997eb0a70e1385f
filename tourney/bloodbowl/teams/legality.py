"""The limits on a roster. Each fault is worded for whoever wrote the team."""

from collections import Counter
from collections.abc import Iterator

from tourney.bloodbowl.teams.catalogue import inducements
from tourney.bloodbowl.teams.roster import (
    LEVELS,
    MAX_PLAYERS,
    MAX_REROLLS,
    MAX_STARS,
    MAX_STAT,
    MAX_STAT_CHANGE,
    MIN_PLAYERS,
    STATS,
    Player,
    Team,
)
from tourney.bloodbowl.teams.skills import CATEGORIES, category, clash


def faults(team: Team) -> Iterator[str]:
    """Everything that makes `team` illegal, each starting with the key that is at fault."""
    yield from _size_faults(team)
    for player in team.players:
        for fault in _player_faults(team, player):
            yield f"players: number {player.number}, {player.position.name}: {fault}"
    if team.rerolls > MAX_REROLLS:
        yield f"rerolls: a team has at most {MAX_REROLLS}, not {team.rerolls}."
    if team.apothecary and not team.race.apothecary:
        yield f"apothecary: {team.race.name} teams may not hire one. Induce igor instead."
    if team.treasury < 0:
        yield "treasury: a team cannot be in debt."
    yield from _inducement_faults(team)


def _size_faults(team: Team) -> Iterator[str]:
    if len(team.available) < MIN_PLAYERS:
        yield f"players: {len(team.available)} can play, and a team needs {MIN_PLAYERS}. Add some."
    if (size := max(len(team.regulars), team.squad_size)) > MAX_PLAYERS:
        yield f"players: a team has at most {MAX_PLAYERS}, stars included, not {size}. Remove some."
    for position in team.race.positions:
        if (count := team.count(position)) > position.max:
            yield f"players: {position.name} is limited to {position.max}, not {count}."
    for number, count in Counter(player.number for player in team.players).items():
        if count > 1:
            yield f"players: {count} players wear number {number}. Give each his own."


def _player_faults(team: Team, player: Player) -> Iterator[str]:
    access = player.position.normal + player.position.double
    for skill in player.skills:
        if player.all_skills.count(skill) > 1:
            yield f"he already has {skill}. List only the skills that he adds."
        elif category(skill) not in access:
            open_to_him = ", ".join(CATEGORIES[initial] for initial in access)
            yield f"he cannot learn {skill}. Choose a skill from: {open_to_him}."
        elif other := clash(skill, player.all_skills):
            yield f"{skill} and {other} exclude each other."
    for stat in STATS:
        if not player.may_shift(stat, 0):
            yield (
                f"{stat} would be {player.stat(stat)}. It stays from 1 to {MAX_STAT}, "
                f"and within {MAX_STAT_CHANGE} of his position's."
            )
    if player.improvements > len(LEVELS):
        yield f"a player has at most {len(LEVELS)} skills and increases, not {player.improvements}."
    elif player.improvements > player.level:
        needed = LEVELS[player.improvements - 1]
        yield f"his improvements need {needed} SPP, not {player.spp}. Raise spp or leave it out."
    if player.journeyman and player.position not in team.race.linemen:
        yield f"a journeyman must be a {' or '.join(p.name for p in team.race.linemen)}."
    elif player.journeyman and (player.missing or len(team.available) > MIN_PLAYERS):
        yield f"journeymen only make a team up to {MIN_PLAYERS} who can play. Hire or remove him."


def _inducement_faults(team: Team) -> Iterator[str]:
    for name, count in team.inducements.items():
        if count > (limit := inducements()[name].limit(team.race)):
            yield f"inducements: {name}: {team.race.name} teams may have {limit}, not {count}."
    if len(team.stars) > MAX_STARS:
        yield f"stars: a team hires at most {MAX_STARS}, not {len(team.stars)}."
    for star in team.stars:
        if team.stars.count(star) > 1:
            yield f"stars: {star.name} is listed twice."
