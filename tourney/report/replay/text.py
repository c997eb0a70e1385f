"""A match told line by line."""

from collections.abc import Sequence

from tourney.game import Event
from tourney.store.columns import OK
from tourney.store.rows import Row


def title(row: Row) -> str:
    """Who played a match, and how it ended."""
    home, away = (f"{row[f'{end}_team']} ({row[f'{end}_ai']})" for end in ("home", "away"))
    if row["status"] != OK:
        culprit = row.get(f"{row['culprit']}_ai")
        blame = f"forfeited by {culprit} ({row['status']})" if culprit else "a fault of the engine"
        return f"Match {row['match']}: {home} vs {away}, {blame}: {row['fault']}"
    score = f"{row['home_score']}-{row['away_score']}"
    if row["home_tiebreak"] or row["away_tiebreak"]:
        score += f" ({row['home_tiebreak']}-{row['away_tiebreak']} in the tie-break)"
    return f"Match {row['match']}: {home} {score} {away}"


def play_by_play(row: Row, events: Sequence[Event]) -> str:
    """Each event on a line with its time. Goals, touchdowns and the like are starred."""
    width = max((len(event.clock) for event in events), default=0)
    lines = [
        f"{each.clock:>{width}} {'*' if each.headline else ' '} {each.text}" for each in events
    ]
    return "\n".join([title(row), "", *lines, "", title(row)])
