"""All that is concluded from the results of A against B."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tourney.stats import sprt
from tourney.stats.comparison import Comparison, Verdict, compare
from tourney.store.manifest import Bounds


@dataclass(frozen=True)
class Finding:
    """Counts from A's side, worst first, of which at least one kind is given."""

    a: str
    b: str
    outcomes: Sequence[int] | None = None  # losses, draws and wins
    pairs: Sequence[int] | None = None
    bounds: Bounds | None = None
    identical: bool = False  # both matches of every pair went the same way
    over: bool = True  # no more results are to come

    @property
    def counts(self) -> Sequence[int]:
        """The independent samples: pairs where they are known."""
        return self.pairs or self.outcomes or ()

    @property
    def matches(self) -> int:
        """How many matches count."""
        return sum(self.counts) * (2 if self.pairs else 1)

    @cached_property
    def estimate(self) -> Comparison | None:
        """Score, Elo and interval; None before any result."""
        return compare(self.counts)

    @property
    def verdict(self) -> Verdict:
        """What the interval shows, unless the two played identically."""
        if self.identical:
            return "identical"
        return self.estimate.verdict if self.estimate else "inconclusive"

    @property
    def llr(self) -> float | None:
        """The SPRT's log-likelihood ratio, if there is one."""
        return sprt.llr(self.counts, self.bounds.elo0, self.bounds.elo1) if self.bounds else None

    @property
    def decision(self) -> sprt.Decision | None:
        """The SPRT's outcome. Only the runner, which sees pairs in order, can end a test."""
        if (bounds := self.bounds) is None:
            return None
        if not self.over:
            return "undecided"
        return sprt.decide(self.counts, bounds.elo0, bounds.elo1, bounds.alpha, bounds.beta)

    @property
    def stopped_early(self) -> bool:
        """Whether an SPRT chose when to stop, which makes the interval and LOS approximate."""
        return self.decision in ("h0", "h1")
