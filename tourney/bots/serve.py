"""The other end of the protocol: any coach as an external bot."""

import os
import sys
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import chdir, nullcontext
from pathlib import Path
from typing import BinaryIO

import msgspec

from tourney.bots import declarations
from tourney.bots.entrants import load_entrant, locate_entrant
from tourney.bots.loaded import LoadedAi, load_ai
from tourney.bots.program import PROTOCOL
from tourney.bots.settings import set_values
from tourney.bots.spec import parse_spec
from tourney.errors import InputError
from tourney.game import SIDES, Json, load_game
from tourney.parameters import Value
from tourney.scratch import scratch_folder
from tourney.signatures import source_hash


def serve(game: str, ai: str) -> None:
    """Answer the messages on stdin with `ai`, until stdin ends."""
    spec = parse_spec(ai)
    if spec.is_command:
        raise InputError(f"{ai} already speaks the protocol. Run it without `tourney serve`.")
    with _take_stdout() as answers, scratch_folder() as bots, chdir("."):
        entrant = locate_entrant(load_game(game).name, spec, Path(), bots)
        loaded = load_ai(load_entrant(entrant, spec.settings, bots), bots)
        loaded.get_ready()
        _converse(loaded, answers)


def _converse(loaded: LoadedAi, answers: BinaryIO) -> None:
    decide: Callable[[Json], Json] | None = None
    settings = loaded.settings
    values: dict[str, Value] = {}
    for number, line in enumerate(sys.stdin.buffer, 1):
        if line.isspace():
            continue
        try:
            message = msgspec.json.decode(line.removeprefix(BOM_UTF8))
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise InputError(
                f"stdin, line {number}: it is not JSON. See docs/protocol.md."
            ) from None
        match message:
            case {"type": "decide", "question": dict(question)} if decide:
                _send(answers, decide(question))
            case {"type": "hello"}:
                _send(answers, _greeting(loaded, message))
            case {"type": "parameters", "values": dict(given)}:
                values = set_values(settings, given, f"stdin, line {number}")
            case {"type": "start", "side": str(side), "seed": int(seed)} if side in SIDES:
                decide = loaded.game.serve(
                    loaded.coach(SIDES.index(side), abs(seed), nullcontext(), values)
                )
            case {"type": str(kind)} if kind not in ("parameters", "start", "decide"):
                pass  # `end`, or a message of a later version: those take no answer
            case _:
                raise InputError(f"stdin, line {number}: unexpected message. See docs/protocol.md.")


def _greeting(loaded: LoadedAi, hello: Json) -> Json:
    if hello.get("protocol") != PROTOCOL:
        return {"error": f"it speaks protocol {PROTOCOL}, not {hello.get('protocol')}"}
    if hello.get("game") != loaded.game.name:
        return {"error": f"it serves {loaded.game.name}, not {hello.get('game')}"}
    entrant, game = loaded.entrant, loaded.game.name
    version = "-".join(filter(None, [source_hash(game), entrant.source_hash, entrant.version]))
    offers = hello["offers"] if isinstance(hello.get("offers"), list) else []
    forms = loaded.game.forms if entrant.kind == "builtin" else loaded.game.served_forms
    return {
        "protocol": PROTOCOL,
        "name": f"{entrant.label} (served)",
        "version": version,
        "wants": [form for form in forms if form in offers],
        declarations.KEY: declarations.declare(loaded.settings),
    }


def _send(answers: BinaryIO, message: Json) -> None:
    answers.write(msgspec.json.encode(message) + b"\n")
    answers.flush()


def _take_stdout() -> BinaryIO:
    """Keep stdout for the answers: whatever the coach prints goes to stderr."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return answers
