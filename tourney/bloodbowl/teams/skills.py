"""Who may learn which skill."""

from collections.abc import Collection

from tourney.bloodbowl.state import skills

SKILLS = skills.NAMES
# The categories that can be learned, by the initials that team lists use.
CATEGORIES = {name[0]: name for name in skills.CATEGORIES if name != "Extraordinary"}

_INITIALS = {skill: name[0] for name, names in skills.CATEGORIES.items() for skill in names}
_NOT_WITH = {
    "Frenzy": ("Grab",),
    "Grab": ("Frenzy",),
    "Ball & Chain": (
        "Diving Tackle",
        "Frenzy",
        "Kick-Off Return",
        "Leap",
        "Pass Block",
        "Shadowing",
    ),
}


def category(skill: str) -> str:
    """The initial of a skill's category."""
    return _INITIALS[skill]


def clash(skill: str, held: Collection[str]) -> str | None:
    """The one of `held` that rules out `skill`, if any."""
    return next((other for other in held if skill in _NOT_WITH.get(other, ())), None)


def learnable(initials: str, held: Collection[str]) -> list[str]:
    """The skills of those categories that can be added to `held`."""
    return [
        skill
        for skill in SKILLS
        if category(skill) in initials and skill not in held and not clash(skill, held)
    ]
