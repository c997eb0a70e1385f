"""The 75 skills. A skill is a small int: test one with `player.has(skills.BLOCK)`."""

from typing import Final

# General
BLOCK: Final = 0
DAUNTLESS: Final = 1
DIRTY_PLAYER: Final = 2
FEND: Final = 3
FRENZY: Final = 4
KICK: Final = 5
KICK_OFF_RETURN: Final = 6
PASS_BLOCK: Final = 7
PRO: Final = 8
SHADOWING: Final = 9
STRIP_BALL: Final = 10
SURE_HANDS: Final = 11
TACKLE: Final = 12
WRESTLE: Final = 13

# Agility
CATCH: Final = 14
DIVING_CATCH: Final = 15
DIVING_TACKLE: Final = 16
DODGE: Final = 17
JUMP_UP: Final = 18
LEAP: Final = 19
SIDE_STEP: Final = 20
SNEAKY_GIT: Final = 21
SPRINT: Final = 22
SURE_FEET: Final = 23

# Passing
ACCURATE: Final = 24
DUMP_OFF: Final = 25
HAIL_MARY_PASS: Final = 26
LEADER: Final = 27
NERVES_OF_STEEL: Final = 28
PASS: Final = 29
SAFE_THROW: Final = 30

# Strength
BREAK_TACKLE: Final = 31
GRAB: Final = 32
GUARD: Final = 33
JUGGERNAUT: Final = 34
MIGHTY_BLOW: Final = 35
MULTIPLE_BLOCK: Final = 36
PILING_ON: Final = 37
STAND_FIRM: Final = 38
STRONG_ARM: Final = 39
THICK_SKULL: Final = 40

# Mutation
BIG_HAND: Final = 41
CLAW: Final = 42
DISTURBING_PRESENCE: Final = 43
EXTRA_ARMS: Final = 44
FOUL_APPEARANCE: Final = 45
HORNS: Final = 46
PREHENSILE_TAIL: Final = 47
TENTACLES: Final = 48
TWO_HEADS: Final = 49
VERY_LONG_LEGS: Final = 50

# Extraordinary
ALWAYS_HUNGRY: Final = 51
ANIMOSITY: Final = 52
BALL_AND_CHAIN: Final = 53
BLOOD_LUST: Final = 54
BOMBARDIER: Final = 55
BONE_HEAD: Final = 56
CHAINSAW: Final = 57
DECAY: Final = 58
FAN_FAVOURITE: Final = 59
HYPNOTIC_GAZE: Final = 60
LONER: Final = 61
NO_HANDS: Final = 62
NURGLES_ROT: Final = 63
REALLY_STUPID: Final = 64
REGENERATION: Final = 65
RIGHT_STUFF: Final = 66
SECRET_WEAPON: Final = 67
STAB: Final = 68
STAKES: Final = 69
STUNTY: Final = 70
TAKE_ROOT: Final = 71
THROW_TEAM_MATE: Final = 72
TITCHY: Final = 73
WILD_ANIMAL: Final = 74

NO_SKILL: Final = -1
FIRST_EXTRAORDINARY: Final = ALWAYS_HUNGRY

# In the order of the numbers above.
CATEGORIES: Final[dict[str, tuple[str, ...]]] = {
    "General": (
        "Block",
        "Dauntless",
        "Dirty Player",
        "Fend",
        "Frenzy",
        "Kick",
        "Kick-Off Return",
        "Pass Block",
        "Pro",
        "Shadowing",
        "Strip Ball",
        "Sure Hands",
        "Tackle",
        "Wrestle",
    ),
    "Agility": (
        "Catch",
        "Diving Catch",
        "Diving Tackle",
        "Dodge",
        "Jump Up",
        "Leap",
        "Side Step",
        "Sneaky Git",
        "Sprint",
        "Sure Feet",
    ),
    "Passing": (
        "Accurate",
        "Dump-Off",
        "Hail Mary Pass",
        "Leader",
        "Nerves of Steel",
        "Pass",
        "Safe Throw",
    ),
    "Strength": (
        "Break Tackle",
        "Grab",
        "Guard",
        "Juggernaut",
        "Mighty Blow",
        "Multiple Block",
        "Piling On",
        "Stand Firm",
        "Strong Arm",
        "Thick Skull",
    ),
    "Mutation": (
        "Big Hand",
        "Claw",
        "Disturbing Presence",
        "Extra Arms",
        "Foul Appearance",
        "Horns",
        "Prehensile Tail",
        "Tentacles",
        "Two Heads",
        "Very Long Legs",
    ),
    "Extraordinary": (
        "Always Hungry",
        "Animosity",
        "Ball & Chain",
        "Blood Lust",
        "Bombardier",
        "Bone-head",
        "Chainsaw",
        "Decay",
        "Fan Favourite",
        "Hypnotic Gaze",
        "Loner",
        "No Hands",
        "Nurgle's Rot",
        "Really Stupid",
        "Regeneration",
        "Right Stuff",
        "Secret Weapon",
        "Stab",
        "Stakes",
        "Stunty",
        "Take Root",
        "Throw Team-Mate",
        "Titchy",
        "Wild Animal",
    ),
}
NAMES: Final = [name for names in CATEGORIES.values() for name in names]
BY_NAME: Final = {name: skill for skill, name in enumerate(NAMES)}
