"""Hand histories that were dropped on the page. Each drop is a folder under `histories/`."""

import os
import secrets
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import NamedTemporaryFile
from typing import IO

from potwise.app.workspace import Workspace
from potwise.engine.errors import InputError
from potwise.histories.archives import find_files
from potwise.outputs.folder import replace_files
from potwise.spec.words import file_stem, quoted

HISTORIES = "histories"
_REMOVED = ".removed"  # the importer passes over hidden names
_SCREEN_NAME = ".screen-name"


@dataclass(frozen=True)
class Drop:
    name: str
    files: tuple[tuple[str, int, int], ...]  # each one's path, size and time


def drops(workspace: Workspace) -> tuple[Drop, ...]:
    """All that is in the folder, also what was put there by other means."""
    folder = workspace.folder(HISTORIES)
    places = sorted(folder.glob("[!.]*")) if folder.is_dir() else []
    found = (Drop(place.name, tuple(_states(place))) for place in places)
    return tuple(drop for drop in found if drop.files)


def keep(workspace: Workspace, drop: str, name: str, content: IO[bytes]) -> None:
    """A file appears whole or not at all, and never in the place of another."""
    folder = workspace.path(HISTORIES, file_stem(drop))
    folder.mkdir(parents=True, exist_ok=True)
    sent = PurePosixPath(name.replace("\\", "/"))
    suffix = f".{file_stem(sent.suffix[:10])}" if sent.suffix else ""
    with NamedTemporaryFile(dir=folder, prefix=".", delete=False) as part:
        shutil.copyfileobj(content, part)
        part.flush()
        os.fsync(part.fileno())
    Path(part.name).replace(_unused(folder / f"{file_stem(sent.stem)}{suffix}"))


def set_aside(workspace: Workspace, drop: str) -> None:
    """Leave a drop out of the report. Its files are moved, and not deleted."""
    if drop not in (one.name for one in drops(workspace)):
        raise InputError(f"{HISTORIES} has no {quoted(drop)}", "Reload the page.")
    (removed := workspace.path(HISTORIES, _REMOVED)).mkdir(exist_ok=True)
    workspace.path(HISTORIES, drop).rename(_unused(removed / drop))


def screen_name(workspace: Workspace) -> str:
    path = workspace.path(HISTORIES, _SCREEN_NAME)
    return path.read_text(encoding="utf-8", errors="replace").strip() if path.exists() else ""


def set_screen_name(workspace: Workspace, name: str) -> None:
    replace_files({workspace.path(HISTORIES, _SCREEN_NAME): name.encode()})


def _states(place: Path) -> Iterator[tuple[str, int, int]]:
    for file in find_files([place]):
        state = file.stat()
        yield str(file), state.st_size, state.st_mtime_ns


def _unused(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-{secrets.token_hex(4)}") if path.exists() else path
