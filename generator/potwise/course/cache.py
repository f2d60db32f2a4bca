"""Results kept between runs.

The folder is the user's own, and holds the only pickles that Potwise ever reads.
"""

import pickle
from collections.abc import Mapping
from typing import Any

from potwise.course.fingerprints import is_package_unchanged
from potwise.engine.store import Store, user_folder

__all__ = ["NO_CACHE", "Cache", "packed", "unpacked", "user_folder"]


def packed(value: object) -> bytes:
    import zstandard

    return zstandard.compress(pickle.dumps(value, pickle.HIGHEST_PROTOCOL), 1)


def unpacked(content: bytes) -> Any:
    import zstandard

    return pickle.loads(zstandard.decompress(content))


class Cache(Store):
    """A store of what the package's code made, which takes nothing while that code is edited."""

    def put(self, contents: Mapping[str, bytes]) -> None:
        if self.folder and contents and is_package_unchanged():
            super().put(contents)


NO_CACHE = Cache()
