"""A botbowl game as a tourney `State`.

Both use a 28 x 17 board with a border, but botbowl's home team scores on x = 1. So its away team
is side 0 here, and squares need no mirroring.
"""

import re
from typing import Any

from botbowl import Game, LandKick, Square

from tourney.bloodbowl.state import skills
from tourney.bloodbowl.state.match import NO_SIDE, State, Weather, new_state
from tourney.bloodbowl.state.pitch import NOWHERE, in_half, inside, square_at, x_of, y_of
from tourney.bloodbowl.state.player import Player, Status
from tourney.bloodbowl.state.questions import Action
from tourney.bloodbowl.state.sheets import Options, PlayerSheet, TeamSheet

# By botbowl's name. The skills that LRB6 lacks are left out.
SKILLS = {
    re.sub(r"\W+", "_", name.upper().replace("&", "AND").replace("'", "")): skill
    for skill, name in enumerate(skills.NAMES)
} | {"CLAWS": skills.CLAW}

_ACTIONS = {
    "MOVE": Action.MOVE,
    "BLOCK": Action.BLOCK,
    "BLITZ": Action.BLITZ,
    "PASS": Action.PASS,
    "HANDOFF": Action.HAND_OFF,
    "FOUL": Action.FOUL,
    "THROW_BOMB": Action.BOMB,
}


def square_of(position: Square | None) -> int:
    """`NOWHERE` for the crowd."""
    if position is None or not inside(position.x, position.y):
        return NOWHERE
    return square_at(position.x, position.y)


def position_of(square: int) -> Square:
    return Square(x_of(square), y_of(square))


class Mirror:
    """Follows one game. It holds only ids of botbowl's, since a competition hands out copies."""

    def __init__(self, game: Game) -> None:
        teams = _teams(game)
        home, away = map(_team_sheet, teams)
        options = Options(game.config.rounds, kickoff_table=game.config.kick_off_table)
        self._state = new_state(home, away, options)
        self._sides = {team.team_id: side for side, team in enumerate(teams)}
        self._keys = [player.player_id for team in teams for player in team.players]

    def side_of(self, team: Any) -> int:
        return NO_SIDE if team is None else self._sides[team.team_id]

    def id_of(self, player: Any) -> int:
        return self._keys.index(player.player_id)

    def their_player(self, game: Game, id: int) -> Any:
        return game.get_player(self._keys[id])

    def look(self, game: Game) -> State:
        """The game as it stands, in a state of the caller's own."""
        self._update_turn(game)
        self._update_players(game)
        self._update_ball(game)
        return self._state.copy()

    def _update_turn(self, game: Game) -> None:
        state, theirs, turn = self._state, game.state, game.current_turn()
        state.half = theirs.half
        state.weather = Weather[theirs.weather.name]
        state.kicking = max(self.side_of(theirs.kicking_this_drive), 0)
        for team, their_team in zip((state.home, state.away), _teams(game), strict=True):
            for field in ("score", "turn", "fame", "rerolls", "apothecaries", "bribes"):
                setattr(team, field, int(getattr(their_team.state, field)))

        playing = turn is not None and turn.started and not turn.quick_snap
        state.active = self.side_of(turn.team) if playing else NO_SIDE
        state.free_turn = playing and turn.blitz
        state.reroll_used = playing and turn.team.state.reroll_used
        state.blitz_used = playing and not turn.blitz_available
        state.pass_used = playing and not turn.pass_available
        state.hand_off_used = playing and not turn.handoff_available
        state.foul_used = playing and not turn.foul_available

        actor, action = theirs.active_player if playing else None, theirs.player_action_type
        state.actor = None if actor is None else state.players[self.id_of(actor)]
        state.action = _ACTIONS[action.name] if actor and action else Action.NONE
        state.has_blocked = actor is not None and actor.state.has_blocked
        state.thirsty = actor is not None and actor.state.blood_lust

    def _update_players(self, game: Game) -> None:
        state = self._state
        pairs = [(player, self.their_player(game, player.id)) for player in state.players]
        moved = [(ours, theirs) for ours, theirs in pairs if _stance(ours) != _their_stance(theirs)]
        for ours, theirs in moved:
            state.remove(ours, _their_stance(theirs)[1])
        for ours, theirs in moved:
            square, status, ours.confused, ours.hypnotised, ours.rooted = _their_stance(theirs)
            if square != NOWHERE:
                state.place(ours, square, status)
        for ours, theirs in pairs:
            moving = ours.side == state.active
            ours.in_drive = ours.square != NOWHERE
            ours.acted = moving and (theirs.state.used or ours is state.actor)
            ours.moved = theirs.state.moves if moving else 0
            ours.spent = 0
            for used in theirs.state.used_skills if moving else ():
                ours.spend(SKILLS[used.name])

    def _update_ball(self, game: Game) -> None:
        state, ball = self._state, game.get_ball()
        square = NOWHERE if ball is None else square_of(ball.position)
        kicked = any(isinstance(step, LandKick) for step in game.state.stack.items)
        state.ball_in_air = kicked and ball is not None and not ball.on_ground
        if state.ball_in_air and not in_half(1 - state.kicking, square):
            square = NOWHERE
        holder = state.board[square]
        if holder is not None and holder.standing and ball.is_carried and not state.ball_in_air:
            if state.carrier is not holder:
                state.give_ball(holder)
        elif state.carrier is not None or state.ball != square:
            state.put_ball(square)


def _teams(game: Game) -> list[Any]:
    return [game.state.away_team, game.state.home_team]


def _team_sheet(team: Any) -> TeamSheet:
    return TeamSheet(
        team.name,
        team.race,
        tuple(map(_player_sheet, team.players)),
        team.rerolls,
        team.fan_factor,
        team.ass_coaches,
        team.cheerleaders,
        team.apothecaries > 0,
    )


def _player_sheet(player: Any) -> PlayerSheet:
    known = [SKILLS[skill.name] for skill in player.get_skills() if skill.name in SKILLS]
    return PlayerSheet(
        player.nr,
        player.name,
        player.role.name,
        player.get_ma(),
        player.get_st(),
        player.get_ag(),
        player.get_av(),
        tuple(skills.NAMES[skill] for skill in known),
        value=player.role.cost,
    )


def _stance(player: Player) -> tuple[int, Status, bool, bool, bool]:
    return player.square, player.status, player.confused, player.hypnotised, player.rooted


def _their_stance(player: Any) -> tuple[int, Status, bool, bool, bool]:
    state, square = player.state, square_of(player.position)
    if square == NOWHERE or state.in_air:
        return NOWHERE, _dugout_status(state), False, False, False
    status = Status.STUNNED if state.stunned else Status.STANDING if state.up else Status.PRONE
    confused = state.bone_headed or state.really_stupid
    return square, status, confused, state.hypnotized, state.taken_root


def _dugout_status(state: Any) -> Status:
    if state.ejected:
        return Status.SENT_OFF
    if state.injuries_gained:
        return Status.CASUALTY
    if state.knocked_out:
        return Status.KNOCKED_OUT
    return Status.OVERHEATED if state.heated else Status.RESERVE
