"""A player during a match."""

from enum import Enum
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.pitch import NOWHERE
from tourney.bloodbowl.state.sheets import PlayerSheet

NOBODY: Final = -1  # where a player's id is expected
STAND_UP_COST: Final = 3
LEAP_COST: Final = 2

_ONE: Final[i64] = 1


def attributes(thing: object) -> dict[str, Any]:
    """An object's attributes by name, for pickling. A compiled object has no `__dict__`."""
    found: Any = thing.__getstate__()
    return dict(found)


class Status(Enum):
    """Where a player is, and in what shape. The first three are on the pitch."""

    STANDING = "standing"
    PRONE = "prone"
    STUNNED = "stunned"
    RESERVE = "reserve"
    OVERHEATED = "overheated"  # sits out one drive
    KNOCKED_OUT = "knocked_out"
    CASUALTY = "casualty"
    SENT_OFF = "sent_off"


@mypyc_attr(acyclic=True)
class Skilled:
    """Whatever has a set of skills. It is two bit masks, as 75 bits do not fit a machine word."""

    def __init__(self) -> None:
        self.ordinary: i64 = 0
        self.extraordinary: i64 = 0

    @final
    def has(self, skill: i64) -> bool:
        """Whether it has a skill, such as `skills.DODGE`."""
        if skill < skills.FIRST_EXTRAORDINARY:
            return (self.ordinary >> skill) & 1 != 0
        return (self.extraordinary >> (skill - skills.FIRST_EXTRAORDINARY)) & 1 != 0

    @final
    def learn(self, skill: i64) -> None:
        if skill < skills.FIRST_EXTRAORDINARY:
            self.ordinary |= _ONE << skill
        else:
            self.extraordinary |= _ONE << (skill - skills.FIRST_EXTRAORDINARY)


@final
@mypyc_attr(acyclic=True)
class Player(Skilled):
    """A player in a match. His square, status and tackle zone change only through `State`.

    id, side         his index in `State.players`; 0 for home and 1 for away
    sheet            what never changes: `number`, `name`, `position`, `skills`, `value`...
    ma, st, ag, av   his characteristics
    square, status   where he is (`NOWHERE` off the pitch), and his `Status`
    standing         whether his status is `Status.STANDING`
    has_zone         whether he is standing, and neither confused nor hypnotised
    confused         whether he failed Bone-head or Really Stupid
    hypnotised       whether a Hypnotic Gaze holds him
    rooted           whether he failed Take Root
    in_drive         whether he was set up for this drive
    acted            whether he has begun an action this turn
    moved            the movement that he has spent this turn, Going For It included
    waking           whether he is Stunned, and turns Prone when this turn ends
    """

    def __init__(self, id: i64, side: i64, sheet: PlayerSheet) -> None:
        self.ordinary = 0
        self.extraordinary = 0
        self.id = id
        self.side = side
        self.sheet = sheet
        self.ma: i64 = sheet.ma
        self.st: i64 = sheet.st
        self.ag: i64 = sheet.ag
        self.av: i64 = sheet.av

        self.square: i64 = NOWHERE
        self.status = Status.RESERVE
        self.standing = False
        self.has_zone = False
        self.confused = False
        self.hypnotised = False
        self.rooted = False
        self.in_drive = False

        self.acted = False
        self.moved: i64 = 0
        self.spent: i64 = 0  # the once-per-turn skills that he has used, as a mask
        self.waking = False

    def fresh(self, skill: i64) -> bool:
        """Whether he has this once-per-turn skill and has not used it this turn."""
        return self.has(skill) and (self.spent >> skill) & 1 == 0

    def spend(self, skill: i64) -> None:
        self.spent |= _ONE << skill

    def spent_skills(self) -> list[int]:
        """The once-per-turn skills that he has used this turn."""
        spent = int(self.spent)
        return [skill for skill in range(spent.bit_length()) if spent >> skill & 1]

    def sprints(self) -> i64:
        """How many times he may Go For It in an action."""
        return 3 if self.has(skills.SPRINT) else 2

    def stand_up_cost(self) -> i64:
        """The movement that getting up would take. With less than 3 MA he must also roll 4+."""
        if self.standing or self.has(skills.JUMP_UP):
            return 0
        return min(self.ma, STAND_UP_COST)

    def moves_left(self) -> i64:
        """The squares that he can still move, once on his feet, without Going For It."""
        if self.rooted:
            return 0
        return max(0, self.ma - self.moved - self.stand_up_cost())

    def reach(self) -> i64:
        """The squares that he can still move, once on his feet, Going For It included."""
        if self.rooted:
            return 0
        return self.ma + self.sprints() - self.moved - self.stand_up_cost()

    def can_catch(self) -> bool:
        """Whether he has his tackle zone, and hands."""
        return self.has_zone and not self.has(skills.NO_HANDS)

    def copy(self) -> "Player":
        twin = Player(self.id, self.side, self.sheet)
        twin.ordinary = self.ordinary
        twin.extraordinary = self.extraordinary
        twin.square = self.square
        twin.status = self.status
        twin.standing = self.standing
        twin.has_zone = self.has_zone
        twin.confused = self.confused
        twin.hypnotised = self.hypnotised
        twin.rooted = self.rooted
        twin.in_drive = self.in_drive
        twin.acted = self.acted
        twin.moved = self.moved
        twin.spent = self.spent
        twin.waking = self.waking
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Player, (self.id, self.side, self.sheet), attributes(self)

    def __repr__(self) -> str:
        return f"{'away' if self.side else 'home'} #{self.sheet.number} {self.sheet.position}"
