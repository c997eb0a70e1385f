"""From one seed to the independent streams of a run, a match and its sides."""

from numpy.random import SeedSequence

from tourney.chance import Random

# Seeds stay exact in JSON readers and spreadsheets that hold every number as a double.
SEED_LIMIT = 2**49


def derive(seed: int, *path: int) -> int:
    """The seed at `path` below `seed`. Different paths give unrelated seeds."""
    high, low = SeedSequence(seed, spawn_key=path).generate_state(2).tolist()
    return int(high << 32 | low) % SEED_LIMIT


def stream(seed: int, *path: int) -> Random:
    """The random stream at `path` below `seed`."""
    return Random(*SeedSequence(seed, spawn_key=path).generate_state(4).tolist())
