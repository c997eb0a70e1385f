"""The folder that a bot is read from: on disk, or as it was at a git revision."""

import os
import subprocess
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Protocol

from tourney.errors import InputError
from tourney.store.manifest import FILE_NAME

_NOT_A_BOTS = {FILE_NAME, "pyvenv.cfg"}  # these mark a run and a virtual environment


class Folder(Protocol):
    """Files by their POSIX paths below a root."""

    def is_file(self, name: str) -> bool: ...

    def below(self, name: str) -> Iterator[str]:
        """The files in the sub-folder `name`, at any depth, without hidden ones and caches."""

    def read(self, name: str) -> bytes: ...


class DiskFolder:
    """A folder as it is now."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def is_file(self, name: str) -> bool:
        return os.path.isfile(self._root / name)  # noqa: PTH113 (it takes any text as a name)

    def below(self, name: str) -> Iterator[str]:
        for folder, folders, files in os.walk(self._root / name):
            if _NOT_A_BOTS.intersection(files):
                folders.clear()
                continue
            folders[:] = filter(_is_shown, folders)
            for file in filter(_is_shown, files):
                if Path(folder, file).is_file():
                    yield Path(folder, file).relative_to(self._root).as_posix()

    def read(self, name: str) -> bytes:
        try:
            return (self._root / name).read_bytes()
        except OSError as error:
            raise InputError(f"{self._root / name}: cannot read it: {error.strerror}.") from None


class GitFolder:
    """A folder as it was at a revision. The working tree is neither read nor touched."""

    def __init__(self, root: Path, revision: str) -> None:
        self._root = root
        self.commit = git_commit(root, revision)

    @cached_property
    def _names(self) -> set[str]:
        listing = _git(self._root, "ls-tree", "-r", "-z", self.commit).stdout
        entries = (entry.partition("\t") for entry in os.fsdecode(listing).split("\0"))
        return {name for about, _, name in entries if " blob " in about}

    def is_file(self, name: str) -> bool:
        return name in self._names

    def below(self, name: str) -> Iterator[str]:
        for each in self._names:
            if each.startswith(f"{name}/") and all(map(_is_shown, PurePosixPath(each).parts)):
                yield each

    def read(self, name: str) -> bytes:
        return _git(self._root, "cat-file", "blob", f"{self.commit}:./{name}").stdout


def git_commit(folder: Path, revision: str) -> str:
    """The commit that `revision` names in the repository around `folder`."""
    wanted = f"{revision}^{{commit}}"
    answer = _git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", wanted)
    if answer.returncode:
        problem = answer.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise InputError(
            f"{folder}: git finds no revision {revision!r} there"
            + (f" ({problem})." if problem else ". See `git log` for those it has.")
        )
    return answer.stdout.decode().strip()


def _git(folder: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=False)
    except OSError:
        raise InputError("A bot at a revision needs git. Install it, or put it on PATH.") from None


def _is_shown(name: str) -> bool:
    return not name.startswith(".") and name != "__pycache__"
