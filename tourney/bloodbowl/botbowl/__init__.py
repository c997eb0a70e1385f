"""A tourney coach as a bot of botbowl (github.com/njustesen/botbowl), which must be importable."""

from tourney.bloodbowl.botbowl.agent import CoachBot

__all__ = ["CoachBot"]
