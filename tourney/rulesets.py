"""Rule-set files, which extend one another."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from tourney.errors import InputError
from tourney.files import check_format, convert, locate, read_toml, slug

T = TypeVar("T")

FORMAT = 1
MAX_DEPTH = 16


def read_extended(path: Path, schema: type[T], game: str, default: str, depth: int = 0) -> T:
    """The rule set in `path`, laid over the one that it `extends`, or else over `default`.

    `schema` has a `name`, which is the file's own unless it gives one.
    """
    if depth > MAX_DEPTH:
        raise InputError(f"{path}: extends: these rule sets go round in a circle. Remove one link.")
    if not (keys := read_toml(path)):
        raise InputError(f'{path}: it is empty. Start it with extends = "{default}".')
    check_format(convert(_take(keys, "format", FORMAT), int, f"{path}: format"), FORMAT, path)
    where = f"{path}: extends"
    extends = convert(_take(keys, "extends", default), str, where)
    base = {}
    if path != locate("rulesets", game, default):
        parent = locate("rulesets", game, extends, path.parent, where)
        base = msgspec.to_builtins(read_extended(parent, schema, game, default, depth + 1))
    return convert(_overlay(base | {"name": path.stem}, keys), schema, path)


def _take(keys: dict[str, Any], name: str, default: object) -> Any:
    return keys.pop(next((key for key in keys if slug(key) == name), name), default)


def _overlay(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """`base` with `changes` made, table by table, in whatever way they spell their keys."""
    kept = dict(base)
    changed = {}
    for key, value in changes.items():
        old = _take(kept, slug(key), None)
        both_tables = isinstance(old, dict) and isinstance(value, dict)
        changed[key] = _overlay(old, value) if both_tables else value
    return kept | changed
