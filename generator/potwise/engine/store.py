"""Bytes kept between runs. A store that fails in any way costs only time."""

import hashlib
import os
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from potwise.engine.waiting import notice

MOST_BYTES = 500_000_000
SOLVES_VARIABLE = "POTWISE_SOLVES"
"""Names another folder for solved games, or none if it is empty. Worker processes inherit it."""
_WAIT_SECONDS = 2  # for another run that is writing
_opened: dict[tuple[Path, int], Any] = {}  # by folder and process; None for one that is given up


def user_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("potwise", appauthor=False)


@dataclass(frozen=True)
class Store:
    """Bytes by key, of which the oldest go when it is full. With no folder it keeps nothing."""

    folder: Path | None = None
    most_bytes: int = MOST_BYTES

    def get(self, key: str) -> bytes | None:
        with suppress(Exception):  # whatever a locked or damaged store raises
            if (entries := self._entries()) is not None:
                found: bytes = entries.get(key, b"")
                return found[32:] if found[:32] == _seal(key, found[32:]) else None
        return None

    def put(self, contents: Mapping[str, bytes]) -> None:
        if self.folder and contents and (entries := self._entries()) is not None:
            try:
                with entries.transact():
                    for key, content in contents.items():
                        entries.set(key, _seal(key, content) + content)
            except Exception:  # It is full, damaged or locked, and is not waited for again.
                _opened[self.folder, os.getpid()] = None

    def _entries(self) -> Any:
        if self.folder is None:
            return None
        if (place := (self.folder, os.getpid())) not in _opened:
            _opened[place] = _open(self.folder, self.most_bytes)
        return _opened[place]


def _seal(key: str, content: bytes) -> bytes:
    """Shows that the bytes are whole, and that they belong to this key."""
    return hashlib.sha256(key.encode() + content).digest()


def _open(folder: Path, most_bytes: int) -> Any:
    """None if it cannot be used. One that is damaged is started afresh."""
    import sqlite3

    import diskcache

    for _ in range(2):
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # diskcache would try a locked database for a minute, whatever its timeout.
            with closing(
                sqlite3.connect(folder / diskcache.core.DBNAME, _WAIT_SECONDS)
            ) as database:
                database.execute("BEGIN IMMEDIATE")
            return diskcache.Cache(folder, _WAIT_SECONDS, size_limit=most_bytes)
        except (OSError, sqlite3.OperationalError) as error:
            notice(f"Going on without the cache in {folder}: {error}.")
            break
        except Exception:
            with suppress(OSError):
                for path in [*folder.glob("cache.db*"), *folder.glob("*/*/*.val")]:
                    path.unlink()
    return None
