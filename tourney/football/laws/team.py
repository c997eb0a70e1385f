"""One side in a match."""

from typing import final

from mypy_extensions import i64

from tourney.football.physics.body import Body
from tourney.football.state.coach import Coach
from tourney.football.state.orders import Orders
from tourney.football.state.sheet import FORMATIONS, Profile, Rules, TeamSheet
from tourney.football.state.view import View


@final
class Team:
    """Its players, its coach with his view and orders, and its score."""

    def __init__(self, side: i64, sheet: TeamSheet, coach: Coach, rules: Rules) -> None:
        self.side = side
        self.turn = 1.0 if side == 0 else -1.0  # times a coordinate: as its coach sees it
        self.sheet = sheet
        self.slots = FORMATIONS[sheet.formation]
        self.coach = coach
        self.rules = rules
        self.view = View(rules)
        self.orders = Orders()
        self.appeared: list[Body] = []
        self.bodies = [self.bring_on(i, p) for i, p in enumerate(sheet.starters)]  # keeper first
        self.bench = sheet.bench
        self.substitutions: i64 = rules.substitutions
        self.goals: i64 = 0
        self.shoot_out_goals: i64 = 0
        self.possession: i64 = 0  # steps

    def bring_on(self, index: i64, profile: Profile) -> Body:
        """A body for a player who comes into a slot."""
        body = Body(self.side, index, profile, self.slots[index], self.orders.players[index])
        if not self.rules.fatigue:
            body.exertion = 0.0
        self.appeared.append(body)
        return body

    def at(self, index: i64) -> Body | None:
        """The player in a slot, if it is not empty."""
        for body in self.bodies:
            if body.index == index:
                return body
        return None
