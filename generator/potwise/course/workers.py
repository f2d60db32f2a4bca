"""Independent jobs on every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, TypeAlias, TypeVar

from potwise.engine.capacity import cores as cores

Item = TypeVar("Item")
Done = TypeVar("Done")
Track: TypeAlias = Callable[[Sequence[Any], str], Iterable[Any]]
"""Yields the items of a long job, given what to call it, and may show progress."""

START = "fork" if sys.platform == "linux" else "spawn"
_WORK: list[Callable[[Any], Any]] = []  # a worker is handed its work once, not with each item


def untracked(items: Sequence[Any], job: str) -> Iterable[Any]:
    return items


def on_all_cores(
    work: Callable[[Item], Done],
    items: Sequence[Item],
    job: str,
    track: Track = untracked,
    workers: int = 1,
) -> list[Done]:
    """Each item's result, in order.

    `work` has no side effects, so a lost worker costs only time.
    """
    done: list[Done] = []
    if min(workers, len(items)) > 1:
        with suppress(BrokenProcessPool, NotImplementedError, OSError):
            pool = ProcessPoolExecutor(
                min(workers, len(items)), multiprocessing.get_context(START), _as_a_worker, (work,)
            )
            try:
                results = pool.map(_do, items, chunksize=1 + len(items) // 400)
                done.extend(next(results) for _ in track(items, job))
            finally:
                pool.shutdown(cancel_futures=True)
    left = items[len(done) :]
    return done + [work(item) for item in (track(left, job) if left else ())]


def _do(item: object) -> Any:
    return _WORK[0](item)


def _as_a_worker(work: Callable[[Any], Any]) -> None:
    _WORK[:] = [work]
    follow_parent()


def follow_parent() -> None:
    """Leave an interrupt to the parent process, and end with it however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            wait([parent.sentinel])
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
