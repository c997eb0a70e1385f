"""Whether the engines are compiled, and whether that was from the source that lies here."""

import hashlib
import json
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from tourney.errors import InputError

_PACKAGE = Path(__file__).parent
_STAMP = _PACKAGE / "compiled.json"  # setup.py writes each compiled module's SHA-256 there

BUILD = (
    "compiled"
    if any((_PACKAGE / f"chance{suffix}").exists() for suffix in EXTENSION_SUFFIXES)
    else "interpreted"
)


def refuse_stale_build() -> None:
    """Stop if a module was edited after it was compiled, since the old code would play."""
    if BUILD == "interpreted":
        return
    if not _STAMP.exists():
        raise InputError(f"{_PACKAGE} holds modules compiled by hand. Delete them, or reinstall.")
    for name, compiled in json.loads(_STAMP.read_bytes()).items():
        if hashlib.sha256((_PACKAGE / name).read_bytes()).hexdigest() != compiled:
            raise InputError(
                f"{_PACKAGE / name} was edited after it was compiled, so the old code would play. "
                "Edit a checkout instead, and install that."
            )
