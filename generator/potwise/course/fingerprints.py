"""A hash of all that a result depends on: code, tables, templates and libraries."""

import hashlib
import sys
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from potwise.resources import shipped

PACKAGE = Path(__file__).parents[1]
_STARTED = time.time() - time.process_time() - 1  # at the latest, when the first module was read


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@cache
def package_fingerprint() -> str:
    """Of Potwise's files as they were when first asked for, of Python, and of what is installed."""
    contents = [(path.name, hashlib.sha256(path.read_bytes()).digest()) for path in _own_files()]
    installed = {found.name for folder in sys.path for found in Path(folder).glob("*.dist-info")}
    return fingerprint(contents, sys.version, sorted(installed))


def is_package_unchanged() -> bool:
    """False if a file was saved during this run, which may then have read either version."""
    now = time.time()
    return all(
        path.exists() and not _STARTED < path.stat().st_mtime <= now for path in _own_files()
    )


def has_foreign_models() -> bool:
    """Whether a program has registered a bet-size model, whose code no hash here covers."""
    models = getattr(sys.modules.get("potwise.engine.bet_models"), "MODELS", {})
    return any(not one.function.__module__.startswith("potwise.") for one in models.values())


@cache
def _own_files() -> list[Path]:
    return [*sorted(_files(PACKAGE)), *sorted(_files(shipped("templates")))]


def _files(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if not path.name.startswith((".", "__pycache__", "_data")):
            yield from _files(path) if path.is_dir() else [path]
