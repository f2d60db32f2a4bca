"""Long work in other processes, so that it can be stopped and never holds up a page."""

import multiprocessing
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from itertools import count
from multiprocessing.connection import Connection
from typing import Any, Generic, Literal, TypeVar

from potwise.course.workers import follow_parent
from potwise.engine.errors import InputError

T = TypeVar("T")
_GLANCE_SECONDS = 0.25  # work that is done by then needs no progress bar
_GRACE_SECONDS = 1.5  # about what it costs to replace a worker that is killed
_MOST_IDLE = 2
_NICENESS = 5  # the pages and the browser come first


class Meter:
    """How work tells its progress."""

    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self._last: tuple[str, float | None] = ("", None)

    def tell(self, stage: str, share: float | None = None) -> None:
        if (now := (stage, share and round(share, 2))) != self._last:
            self._last = now
            self._send(("running", now))

    def track(self, items: Sequence[T], stage: str) -> Iterator[T]:
        for done, item in enumerate(items):
            self.tell(stage, done / len(items))
            yield item


class _Worker:
    """A process that does one piece of work after another, and keeps its tables between them."""

    def __init__(self, module: str) -> None:
        context = multiprocessing.get_context("spawn")  # a server's threads make forking unsafe
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs, module))
        self.process.start()
        theirs.close()


@dataclass
class Task(Generic[T]):
    id: int
    key: Any
    """All that its result depends on."""
    worker: _Worker | None = None
    state: Literal["running", "done", "failed", "stopped"] = "running"
    stage: str = "Starting"
    share: float | None = None
    result: T | None = None
    error: str = ""
    ended: threading.Event = field(default_factory=threading.Event)


class Tasks:
    """The latest task for each purpose. A worker imports `module` while it waits for its first."""

    def __init__(self, module: str) -> None:
        self._module = module
        self._latest: dict[str, Task[Any]] = {}
        self._wanted: dict[str, object] = {}
        self._idle: list[_Worker] = []
        self._ids, self._lock = count(1), threading.RLock()

    def prepare(self) -> None:
        with self._lock:
            if not self._idle:
                self._idle.append(_Worker(self._module))

    def need(self, purpose: str, key: object, work: Callable[[Meter], T]) -> Task[T]:
        """The task with this key, started unless it is running or done. It stops the one before."""
        self._wanted[purpose] = key
        if (task := self.latest(purpose)) and task.key != key:
            task.ended.wait(_GRACE_SECONDS)
        with self._lock:
            if self._wanted[purpose] != key:  # a later request overtook this one
                return Task(0, key, state="stopped")
            task = self.latest(purpose)
            if not (task and task.key == key and task.state in ("running", "done")):
                if task:
                    self.stop(task)
                self.prepare()
                worker = self._idle.pop()
                task = self._latest[purpose] = Task(next(self._ids), key, worker)
                threading.Thread(target=partial(self._run, task, worker, work), daemon=True).start()
        task.ended.wait(_GLANCE_SECONDS)
        return task

    def latest(self, purpose: str) -> Task[Any] | None:
        return self._latest.get(purpose)

    def find(self, number: int) -> Task[Any] | None:
        with self._lock:
            return next((task for task in self._latest.values() if task.id == number), None)

    def stop(self, task: Task[Any]) -> None:
        """Work replaces each file in one step, so it may be killed at any moment."""
        with self._lock:
            if task.worker and task.state == "running":
                task.state = "stopped"
                task.worker.process.kill()
                task.ended.set()

    def close(self) -> None:
        with self._lock:
            for task in self._latest.values():
                self.stop(task)
            while self._idle:
                self._idle.pop().process.kill()

    def _run(self, task: Task[T], worker: _Worker, work: Callable[[Meter], T]) -> None:
        try:
            worker.pipe.send(work)
            while (message := worker.pipe.recv())[0] == "running":
                task.stage, task.share = message[1]
        except (EOFError, OSError):
            message = "failed", "the work ended early, perhaps for want of memory."
            worker.process.kill()
            worker.process.join()
        with self._lock:
            if task.state == "running":
                state, value = message
                task.result, task.error = (value, "") if state == "done" else (None, value)
                task.state = state
                if worker.process.is_alive() and len(self._idle) < _MOST_IDLE:
                    self._idle.append(worker)
                else:
                    worker.process.kill()
        task.ended.set()


def error_text(error: InputError | OSError) -> str:
    if isinstance(error, OSError):
        return ": ".join(map(str, filter(None, (error.filename, error.strerror or error))))
    return str(error)


def _work(pipe: Connection, module: str) -> None:
    follow_parent()
    if sys.platform != "win32":
        os.nice(_NICENESS)
    import_module(module)
    with suppress(EOFError, BrokenPipeError):
        while True:
            work = pipe.recv()
            try:
                pipe.send(("done", work(Meter(pipe.send))))
            except (InputError, OSError) as error:
                pipe.send(("failed", error_text(error)))
            except Exception as error:
                traceback.print_exc()
                pipe.send(("failed", f"Potwise has a fault: {error!r}. Nothing saved is lost."))
