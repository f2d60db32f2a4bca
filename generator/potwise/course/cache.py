"""Results kept between runs. A cache that fails in any way costs only time.

The folder is the user's own, and holds the only pickles that Potwise ever reads.
"""

import hashlib
import pickle
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from potwise.course.fingerprints import sources

T = TypeVar("T")

MOST_BYTES = 500_000_000
_WAIT_SECONDS = 2  # for another build that is writing


def user_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("potwise", appauthor=False)


def packed(value: object) -> bytes:
    import zstandard

    return zstandard.compress(pickle.dumps(value, pickle.HIGHEST_PROTOCOL), 1)


def unpacked(content: bytes) -> Any:
    import zstandard

    return pickle.loads(zstandard.decompress(content))


@dataclass(frozen=True)
class Cache:
    """Bytes by key. With no folder it keeps nothing."""

    folder: Path | None = None

    def get(self, key: str) -> bytes | None:
        with self._store() as store:
            if store is not None and isinstance(found := store.get(key), bytes):
                seal, content = found[:32], found[32:]
                return content if seal == _seal(key, content) else None
        return None

    def put(self, contents: Mapping[str, bytes]) -> None:
        with self._store() as store:
            if store is not None and contents and sources().are_unchanged():
                with store.transact():
                    for key, content in contents.items():
                        store.set(key, _seal(key, content) + content)

    @contextmanager
    def _store(self) -> Iterator[Any]:
        with suppress(Exception):  # whatever a full, locked or damaged store raises
            yield self.folder and _opened(self.folder)


NO_CACHE = Cache()


def _seal(key: str, content: bytes) -> bytes:
    """Shows that the bytes are whole, and that they belong to this key."""
    return hashlib.sha256(key.encode() + content).digest()


@cache
def _opened(folder: Path) -> Any:
    """The store, or None. One that is damaged is started afresh."""
    import sqlite3

    import diskcache

    for _ in range(2):
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            return diskcache.Cache(folder, _WAIT_SECONDS, size_limit=MOST_BYTES)
        except (OSError, sqlite3.OperationalError):
            break
        except Exception:
            with suppress(OSError):
                for path in [*folder.glob("cache.db*"), *folder.glob("*/*/*.val")]:
                    path.unlink()
    return None
