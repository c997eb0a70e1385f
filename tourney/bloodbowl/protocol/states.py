"""The state of a match as JSON, and back. What never changes is in the line-up, sent apart."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Final, final

from mypy_extensions import i64

from tourney.bloodbowl.protocol.words import ACTION, PLAYER, SIDE, SKILL, SQUARE, Words, enum_words
from tourney.bloodbowl.state.match import Phase, State, Until, Weather
from tourney.bloodbowl.state.pitch import NOWHERE
from tourney.bloodbowl.state.player import NOBODY, Player, Status
from tourney.bloodbowl.state.team import Team
from tourney.game import SIDES, Json

Values = tuple[object, ...]

# Attributes that are sent as they are
_STATE_FIELDS: Final = [
    "half", "ball_in_air", "free_turn", "blitz_used", "pass_used", "hand_off_used", "foul_used",
    "reroll_used", "turnover", "has_blocked", "thirsty", "changes", "course",
]  # fmt: skip
_TEAM_FIELDS: Final = [
    "score", "turn", "fame", "rerolls", "leader_reroll", "apothecaries", "bribes", "wizard", "igor",
    "necromancer",
]  # fmt: skip

# The state's attributes that are spelt in words, and those that are sent as a player's id
_SPELT_FIELDS: Final[dict[str, Words[Any]]] = {
    "weather": enum_words(Weather),
    "phase": enum_words(Phase),
    "until": enum_words(Until),
    "action": ACTION,
    "ball": SQUARE,
    **dict.fromkeys(["first_kicker", "next_side", "kicking", "active", "scorer"], SIDE),
}
_ID_FIELDS: Final = ["carrier", "actor"]

_KEYS: Final = [*_STATE_FIELDS, *_SPELT_FIELDS, *_ID_FIELDS, *SIDES]
_STATUS: Final = enum_words(Status)
_plain_values: Final[Callable[[State], Values]] = attrgetter(*_STATE_FIELDS, *_SPELT_FIELDS)
_team_values: Final[Callable[[Team], Values]] = attrgetter(*_TEAM_FIELDS)


def write_state(state: State) -> Json:
    return _write(state, _KEYS, state.players)


@final
class ChangeWriter:
    """Writes the states of one line-up: the first whole, then the keys and players that changed."""

    def __init__(self) -> None:
        self._values: Values = ()
        self._players: list[Player] = []

    def changes(self, state: State) -> Json:
        before, values = self._values, _values(state)
        self._values = values
        if not before:
            self._players = [player.copy() for player in state.players]
            return write_state(state)
        keys = [key for place, key in enumerate(_KEYS) if values[place] != before[place]]
        players = [each for each in state.players if _differs(each, self._players[each.id])]
        for player in players:
            self._players[player.id] = player.copy()
        return _write(state, keys, players)


def update_state(state: State, written: Json) -> None:
    """Change a state as `write_state` or a `ChangeWriter` wrote. Start from `read_line_up`'s."""
    _update_players(state, written["players"])
    for key, value in written.items():
        if key in _SPELT_FIELDS:
            setattr(state, key, _SPELT_FIELDS[key].number(value))
        elif key in _ID_FIELDS:
            setattr(state, key, None if value is None else state.players[PLAYER.number(value)])
        elif key in SIDES:
            for field in _TEAM_FIELDS:
                setattr(getattr(state, key), field, value[field])
        elif key in _STATE_FIELDS:
            setattr(state, key, value)


def _write(state: State, keys: list[str], players: list[Player]) -> Json:
    written: Json = {}
    for key in keys:
        value = getattr(state, key)
        if key in _SPELT_FIELDS:
            value = _SPELT_FIELDS[key].of[value]
        elif isinstance(value, Player):
            value = value.id
        elif isinstance(value, Team):
            value = {field: getattr(value, field) for field in _TEAM_FIELDS}
        written[key] = value
    written["players"] = [_write_player(player) for player in players]
    return written


def _write_player(player: Player) -> Json:
    spent = player.spent_skills() if player.spent else []
    return {
        "id": player.id,
        "square": SQUARE.of[player.square],
        "status": player.status.value,
        "spent": [SKILL.of[skill] for skill in spent],
        "acted": player.acted,
        "moved": player.moved,
        "confused": player.confused,
        "hypnotised": player.hypnotised,
        "rooted": player.rooted,
        "waking": player.waking,
        "in_drive": player.in_drive,
    }


def _values(state: State) -> Values:
    """A value for each of `_KEYS`, which changes when what is written for that key does."""
    carrier = NOBODY if state.carrier is None else state.carrier.id
    actor = NOBODY if state.actor is None else state.actor.id
    return (
        *_plain_values(state),
        carrier,
        actor,
        _team_values(state.home),
        _team_values(state.away),
    )


def _differs(player: Player, was: Player) -> bool:
    return (
        player.square != was.square
        or player.status is not was.status
        or player.spent != was.spent
        or player.acted != was.acted
        or player.moved != was.moved
        or player.confused != was.confused
        or player.hypnotised != was.hypnotised
        or player.rooted != was.rooted
        or player.waking != was.waking
        or player.in_drive != was.in_drive
    )


def _update_players(state: State, written: list[Json]) -> None:
    others = state.carrier, state.ball, state.changes, state.course  # which moving a player changes
    for fields in written:  # first, since one may take another's square
        state.remove(state.players[fields["id"]], _STATUS.number(fields["status"]))
    for fields in written:
        _read_player(state, state.players[fields["id"]], fields)
    state.carrier, state.ball, state.changes, state.course = others


def _read_player(state: State, player: Player, fields: Json) -> None:
    player.acted = fields["acted"]
    player.moved = fields["moved"]
    player.confused = fields["confused"]
    player.hypnotised = fields["hypnotised"]
    player.rooted = fields["rooted"]
    player.waking = fields["waking"]
    player.in_drive = fields["in_drive"]
    player.spent = 0
    for name in fields["spent"]:
        player.spend(SKILL.number(name))
    square: i64 = SQUARE.number(fields["square"])
    if square != NOWHERE:
        state.place(player, square, player.status)
