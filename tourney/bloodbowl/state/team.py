"""A team during a match."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.grids import copy_of_ints
from tourney.bloodbowl.state.pitch import NOWHERE
from tourney.bloodbowl.state.player import Player, Skilled, attributes
from tourney.bloodbowl.state.sheets import TeamSheet


@final
@mypyc_attr(acyclic=True)
class Team(Skilled):
    """A team in a match. `team.has(skill)` says whether any of its players has that skill.

    side, sheet      0 for home and 1 for away; what never changes, such as `name` and `race`
    players          all of them, on the pitch or not
    zones            by square: how many tackle zones this team puts on it
    score            its touchdowns
    shoot_out        its last total in a shoot-out
    turn             its turn marker: 0 until its first turn of a half begins
    fame             0, 1 or 2
    rerolls          those left in this half, the Leader's aside
    leader_reroll    whether that is unspent. It needs a Leader on the pitch
    apothecaries, bribes       how many are left
    wizard, igor, necromancer  whether it has one who is still unused
    """

    def __init__(self, side: i64, sheet: TeamSheet, zones: vec[i64]) -> None:
        bought = sheet.inducements
        self.ordinary = 0
        self.extraordinary = 0
        self.side = side
        self.sheet = sheet
        self.players: list[Player] = []
        self.zones = zones

        self.score: i64 = 0
        self.shoot_out: i64 = 0
        self.turn: i64 = 0
        self.fame: i64 = 0
        self.rerolls: i64 = 0
        self.leader_reroll = False
        self.apothecaries: i64 = int(sheet.apothecary) + bought.wandering_apothecaries
        self.bribes: i64 = bought.bribes
        self.wizard = bought.wizard
        self.igor = bought.igor
        self.necromancer = sheet.zombie is not None

    def on_pitch(self) -> list[Player]:
        """Its players who are standing, Prone or Stunned."""
        return [player for player in self.players if player.square != NOWHERE]

    def fields(self, skill: i64) -> i64:
        """How many of its players on the pitch have `skill`."""
        count: i64 = 0
        if self.has(skill):
            for player in self.players:
                if player.square != NOWHERE and player.has(skill):
                    count += 1
        return count

    def leader_ready(self) -> bool:
        return self.leader_reroll and self.fields(skills.LEADER) > 0

    def rerolls_left(self) -> i64:
        """Its team re-rolls, with the Leader's if that can be used."""
        return self.rerolls + 1 if self.leader_ready() else self.rerolls

    def copy(self) -> "Team":
        twin = Team(self.side, self.sheet, copy_of_ints(self.zones))
        twin.ordinary = self.ordinary
        twin.extraordinary = self.extraordinary
        twin.players = [player.copy() for player in self.players]
        twin.score = self.score
        twin.shoot_out = self.shoot_out
        twin.turn = self.turn
        twin.fame = self.fame
        twin.rerolls = self.rerolls
        twin.leader_reroll = self.leader_reroll
        twin.apothecaries = self.apothecaries
        twin.bribes = self.bribes
        twin.wizard = self.wizard
        twin.igor = self.igor
        twin.necromancer = self.necromancer
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        fields = attributes(self)
        return _team, (self.side, self.sheet, list(fields.pop("zones"))), fields

    def __repr__(self) -> str:
        return f"<Team {self.sheet.name} ({'away' if self.side else 'home'})>"


def _team(side: i64, sheet: TeamSheet, zones: list[int]) -> Team:
    return Team(side, sheet, vec[i64](zones))
