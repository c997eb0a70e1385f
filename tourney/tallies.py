"""What a game adds to the explanation of a contest. `tourney.<game>.report` is a `GameReport`."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, TypeAlias, cast

import pyarrow as pa

from tourney.document import Block, Table
from tourney.game import Json

Cells: TypeAlias = "pa.Array[Any]"  # a column of some rows

_ALL = "all"


class Tally(NamedTuple):
    """Something to add up for each side. The arrays have a cell for each event."""

    group: str
    names: Cells  # the row of the group that the event counts in; null for none
    sides: Cells  # `home` or `away`: whom it counts for
    amounts: "Cells | None" = None  # 1 each, if there are none


class Figure(NamedTuple):
    """A mean per match for A and for B, and how sure their difference is."""

    a: float
    b: float
    error: float  # the standard error of the difference
    margin: float | None  # of the difference, at 95%; None if there are too few pairs

    @property
    def difference(self) -> float:
        return self.a - self.b

    @property
    def interval(self) -> tuple[float, float] | None:
        if self.margin is None:
            return None
        return self.difference - self.margin, self.difference + self.margin


Figures = Mapping[str, Mapping[str, Figure]]  # by group, and then by name


class GameReport(Protocol):
    """A game's own figures, from its events."""

    COLUMNS: Sequence[str]  # those that `tallies` reads, besides `side`

    def tallies(self, events: pa.RecordBatch) -> Iterator[Tally]:
        """What to add up."""

    def moment(self, event: Json) -> tuple[int, str]:
        """For the row that begins a play: the frame in which it was decided, and what it was."""

    def blocks(self, figures: Figures, a: str, b: str) -> Iterator[Block]:
        """The totals of those tallies, for a report on the entrants `a` and `b`."""

    def as_json(self, figures: Figures) -> Json:
        """The same as plain data."""


def game_report(game: str) -> GameReport:
    """The report of the game called `game`."""
    return cast(GameReport, import_module(f"tourney.{game}.report"))


def where(wanted: Cells, names: "Cells | str") -> Cells:
    """The names for a `Tally` that counts only some events."""
    import pyarrow.compute as pc  # here, since it is slow to load and only events need it

    words = pa.scalar(names) if isinstance(names, str) else names
    return cast(Cells, pc.if_else(wanted, words, pa.scalar(None, pa.string())))


def turnover_tallies(causes: Cells, sides: Cells) -> Iterator[Tally]:
    """Turnovers by cause, and in all. `causes` is null for any other event."""
    yield Tally("turnovers", causes, sides)
    yield Tally("turnovers", where(causes.is_valid(), _ALL), sides)


def turnover_figures(figures: Figures) -> dict[str, Figure]:
    """The total, and then the commonest cause first."""
    rows = figures["turnovers"].items()
    return dict(sorted(rows, key=lambda row: (row[0] != _ALL, -row[1].a - row[1].b, row[0])))


def in_words(name: str) -> str:
    """`go_for_it` is `Go for it`."""
    return name.replace("_", " ").capitalize()


def figures_table(title: str, figures: Mapping[str, Figure], a: str, b: str) -> Table:
    """A row for each figure, in the order given."""
    rows = []
    for name, each in figures.items():
        span = " to ".join(f"{end:+.2f}" for end in each.interval or ()) or "-"
        means = f"{each.a:.2f}", f"{each.b:.2f}", f"{each.difference:+.2f}"
        rows.append([in_words(name), *means, span])
    return Table([title, a, b, "Difference", "95% interval"], rows)


def figures_json(figures: Mapping[str, Figure]) -> Json:
    """The same as plain data."""
    return {
        name: {"a": each.a, "b": each.b, "difference": each.difference} | interval_json(each)
        for name, each in figures.items()
    }


def interval_json(figure: Figure) -> Json:
    """The ends of its difference's interval, which are null if it has none."""
    low, high = figure.interval or (None, None)
    return {"low": low, "high": high}
