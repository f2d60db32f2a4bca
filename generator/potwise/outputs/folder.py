"""The output folder: one build at a time, and never a half-written file."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from errno import EACCES, ENOTDIR
from pathlib import Path

from filelock import FileLock, Timeout

_PART = ".potwise-part"
_LOCK = ".potwise-lock"


@contextmanager
def claimed(folder: Path, warn: Callable[[str], None]) -> Iterator[None]:
    """Make the folder and keep other builds out. The system frees the lock of a killed build."""
    if folder.exists() and not folder.is_dir():
        raise OSError(ENOTDIR, "this is a file, not a folder", str(folder))
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise OSError(EACCES, "the folder cannot be written to. Name another with -o.", str(folder))
    lock = FileLock(folder / _LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        warn(f"waiting for another build in {folder} to finish.")
        lock.acquire()
    try:
        for leftover in folder.glob(f".*{_PART}"):
            leftover.unlink(missing_ok=True)
        yield
    finally:
        lock.release()


@contextmanager
def editing(path: Path) -> Iterator[None]:
    """Keep other changes out, while a file of the user's is read and then replaced."""
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(EACCES, "the file is read-only, and was not changed.", str(path))
    with claimed(path.resolve().parent, warn=lambda message: None):
        yield


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Replace each file in one step, in order, once all of them are safely on the disk."""
    parts = {
        path: path.with_name(f".{path.name}{_PART}")
        for path, content in contents.items()
        if not _holds(path, content)
    }
    try:
        for path, part in parts.items():
            path.parent.mkdir(exist_ok=True)
            with _explained(path, "No file was changed."), part.open("wb") as file:
                _keep_permissions(path, part)
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
        for path, part in parts.items():
            with _explained(path, "Close any program that has it open, and build again."):
                part.replace(path)
    finally:
        for part in parts.values():
            with suppress(OSError):
                part.unlink()


def _keep_permissions(path: Path, part: Path) -> None:
    with suppress(OSError):  # there is no such file yet, or the disk knows no permissions
        old = path.stat()
        part.chmod(old.st_mode)
        if sys.platform != "win32":
            os.chown(part, old.st_uid if os.geteuid() == 0 else -1, old.st_gid)


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False


@contextmanager
def _explained(path: Path, advice: str) -> Iterator[None]:
    """Name the file that the user knows, not its temporary twin."""
    try:
        yield
    except OSError as error:
        cause = f"cannot be written ({error.strerror or error}). {advice}"
        raise OSError(error.errno, cause, str(path)) from error
