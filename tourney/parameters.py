"""An AI's switches and weights."""

from dataclasses import dataclass, field
from typing import TypeVar

Value = bool | int | float | str
V = TypeVar("V", bool, int, float, str)


@dataclass(frozen=True)
class Parameters:
    """The base of a built-in AI's parameters: a frozen dataclass of `parameter` fields."""


def parameter(
    default: V,
    about: str,
    *,
    within: tuple[float, float] | None = None,
    choices: tuple[str, ...] = (),
) -> V:
    """A field of `Parameters`. `about` is the line that `tourney list ais` prints."""
    return field(default=default, metadata={"about": about, "within": within, "choices": choices})
