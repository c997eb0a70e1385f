"""The cage: team-mates on the four squares diagonal to the ball carrier."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tourney.bloodbowl.state.pitch import WIDTH, gap

# As offsets from the carrier. For the home side the front two come first.
CORNERS: Final = vec[i64]([WIDTH + 1, 1 - WIDTH, WIDTH - 1, -1 - WIDTH])


def is_corner(square: i64, centre: i64) -> bool:
    apart = gap(square, centre)
    return apart == WIDTH - 1 or apart == WIDTH + 1
