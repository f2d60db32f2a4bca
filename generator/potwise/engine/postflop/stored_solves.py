"""Solves that are kept: in memory, in the user's cache, and those that ship for the course."""

import os
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

import numpy as np

from potwise.engine import tables
from potwise.engine.postflop.request import Findings, Request
from potwise.engine.store import SOLVES_VARIABLE, Store, user_folder

SHIPPED = tables.FOLDER / "solves"
"""Files that are named by their keys, and hold what `packed` gives."""
_IN_MEMORY = 64
_NUMBERS = 5
_recent: OrderedDict[str, Findings] = OrderedDict()


def store() -> Store:
    named = os.environ.get(SOLVES_VARIABLE)
    return Store(user_folder() / "solves" if named is None else Path(named) if named else None)


def recall(request: Request) -> Findings | None:
    import zstandard

    if (key := request.key) is None:
        return None
    if key not in _recent:
        with suppress(OSError, ValueError, zstandard.ZstdError):
            # A shipped solve comes first, as the turns that ship follow from its very figures.
            shipped = SHIPPED / key
            if content := shipped.read_bytes() if shipped.exists() else store().get(key):
                _remember(key, _unpacked(content, request))
    return _recent.get(key)


def keep(request: Request, found: Findings) -> None:
    if request.key:
        _remember(request.key, found)
        if (kept := store()).folder:
            kept.put({request.key: packed(found)})


def forget() -> None:
    """Empty the memory, as a new process would find it."""
    _recent.clear()


def packed(found: Findings) -> bytes:
    import zstandard

    numbers = np.array([*found.values, *found.gains, found.iterations], "<f8")
    tables = (one.astype("<f4").tobytes() for one in (*found.reach, *found.worth))
    packer = zstandard.ZstdCompressor(1, write_checksum=True)
    return packer.compress(b"".join([numbers.tobytes(), *tables]))


def _unpacked(content: bytes, request: Request) -> Findings:
    import zstandard

    plain, leaves = zstandard.decompress(content), len(request.rounds[0].leaves)
    numbers = np.frombuffer(plain, "<f8", _NUMBERS)
    ends = np.cumsum([leaves * len(hands) for hands in (*request.held, *request.valued)])
    flat = np.frombuffer(plain, "<f4", int(ends[-1]), numbers.nbytes)
    a, b, c, d = (one.reshape(leaves, -1) for one in np.split(flat, ends[:-1]))
    first, last, first_gain, last_gain, iterations = numbers.tolist()
    return Findings((first, last), (first_gain, last_gain), int(iterations), (a, b), (c, d))


def _remember(key: str, found: Findings) -> None:
    _recent[key] = found
    if len(_recent) > _IN_MEMORY:
        _recent.popitem(last=False)
