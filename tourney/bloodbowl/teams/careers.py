"""The default manager's idea of a career: which improvements suit which player."""

from tourney.bloodbowl.teams.roster import Player, Team

BIG_GUY_STRENGTH = 5
RUNNER_MOVEMENT = 7
HANDLER_AGILITY = 3

# Best first. A skill from a double category is taken only where it outranks every normal one.
BIG_GUY = "Block, Guard, Stand Firm, Mighty Blow, Claw, Break Tackle, Grab, Juggernaut, Pro, +AV"
BASHER = "Block, Guard, Mighty Blow, Claw, Dodge, Tackle, Stand Firm, +MA, Frenzy, Thick Skull"
THROWER = "Block, Sure Hands, Dodge, +MA, Accurate, Leader, Kick-Off Return, Strong Arm, Safe Throw"
RUNNER = "Block, Dodge, +MA, Side Step, Sure Feet, Tackle, Sure Hands, Catch, Sprint, Fend"
LINEMAN = "Block, Dodge, Guard, Tackle, Side Step, Fend, +AV, Mighty Blow, Dirty Player, Kick"
ANYONE = "Sure Feet, Diving Tackle, Jump Up, Strip Ball, Pro, Thick Skull, Dauntless, +AV, +MA"

ONE_PER_TEAM = ("Leader", "Kick", "Kick-Off Return", "Dirty Player")


def ambitions(team: Team, player: Player) -> list[str]:
    """The improvements that would suit `player`, best first."""
    known = {skill for mate in team.regulars for skill in mate.all_skills}
    first = ["+ST"]
    if player.stat("AG") >= HANDLER_AGILITY and "No Hands" not in player.all_skills:
        first.append("+AG")
        if "Sure Hands" not in known and player.stat("MA") >= _pace(team):
            first.append("Sure Hands")
    rest = f"{_career(player)}, {ANYONE}".split(", ")
    return first + [wish for wish in rest if not (wish in ONE_PER_TEAM and wish in known)]


def _pace(team: Team) -> int:
    """The MA of the fastest player who can be trusted with the ball."""
    handlers = [mate for mate in team.players if mate.stat("AG") >= HANDLER_AGILITY]
    return max(mate.stat("MA") for mate in handlers)


def _career(player: Player) -> str:
    position = player.position
    if position.st >= BIG_GUY_STRENGTH:
        return BIG_GUY
    if "S" in position.normal:
        return BASHER
    if "P" in position.normal:
        return THROWER
    if position.ma >= RUNNER_MOVEMENT and "A" in position.normal:
        return RUNNER
    return LINEMAN
