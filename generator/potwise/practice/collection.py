"""Reading a learner's Anki collection. Only a copy is ever opened."""

import json
import lzma
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from potwise.engine.errors import InputError
from potwise.practice.history import Review

MOST_BYTES = 4_000_000_000  # of the collection inside a package
# A package of the new format also holds a dummy in the old, so the newest comes first.
_MEMBERS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_ANSWERS = """
    SELECT guid, revlog.id, ease, time FROM revlog
    JOIN cards ON cards.id = cid JOIN notes ON notes.id = nid
    WHERE ease > 0 AND revlog.type BETWEEN 0 AND 3 ORDER BY revlog.id
"""  # other rows are manual reschedules
_AGAIN = 1


@dataclass(frozen=True)
class HeldNote:
    id: int
    modified: int
    tags: tuple[str, ...]
    fields: dict[str, str]


def anki_reviews(path: Path) -> list[Review]:
    """Every answer that was given, in any deck."""
    with _opened(path) as database:
        return [
            Review(guid, moment / 1000, ease != _AGAIN, max(0, taken) / 1000)
            for guid, moment, ease, taken in database.execute(_ANSWERS)
        ]


def held_notes(path: Path) -> dict[str, HeldNote]:
    """By GUID, the notes of each type that has Potwise's fields. Anki may have copied the type."""
    with _opened(path) as database:
        return {
            guid: HeldNote(
                number,
                modified,
                tuple(tags.split()),
                dict(zip(names, fields.split("\x1f"), strict=False)),
            )
            for note_type, names in _field_names(database).items()
            if {"Name", "Front", "Back", "Key"} <= set(names)
            for guid, number, modified, tags, fields in database.execute(
                "SELECT guid, id, mod, tags, flds FROM notes WHERE mid = ?", (note_type,)
            )
        }


def _field_names(database: sqlite3.Connection) -> dict[int, list[str]]:
    """The old format keeps note types as JSON, and the new one in tables."""
    if types := json.loads(database.execute("SELECT models FROM col").fetchone()[0] or "{}"):
        return {int(key): [field["name"] for field in one["flds"]] for key, one in types.items()}
    names: dict[int, list[str]] = {}
    for note_type, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        names.setdefault(note_type, []).append(name)
    return names


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    import zstandard

    path = path / _MEMBERS[-1] if path.is_dir() else path
    if not path.is_file():
        raise InputError(f"{path}: there is no such file", "Name a collection.anki2 or a .colpkg.")
    with tempfile.TemporaryDirectory(prefix="potwise-") as scratch:
        copy = Path(scratch) / "collection"
        try:
            _copy(path, copy)
            with closing(sqlite3.connect(copy)) as database:
                database.create_collation(
                    "unicase", lambda one, other: (one > other) - (one < other)
                )
                yield database
        except PermissionError:
            raise InputError(f"{path} cannot be read", "Close Anki, and try again.") from None
        except (
            EOFError,
            lzma.LZMAError,
            sqlite3.DatabaseError,
            zipfile.BadZipFile,
            zlib.error,
            zstandard.ZstdError,
        ) as error:
            raise InputError(
                f"{path} is no Anki collection, or is damaged ({error})",
                "Name a collection.anki2 or a .colpkg. If Anki is open, close it first.",
            ) from None


def _copy(path: Path, copy: Path) -> None:
    with path.open("rb") as file:
        is_package = file.read(2) == b"PK"
    if not is_package:
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):  # an open Anki has its latest answers here
            shutil.copyfile(f"{path.resolve()}-wal", f"{copy}-wal")
        return
    try:
        _extract(path, copy)
    except RuntimeError:
        raise InputError(
            f"{path} has a password, or is packed in a way that Anki does not use",
            "Export it from Anki again, or unpack it and name the collection inside.",
        ) from None


def _extract(path: Path, copy: Path) -> None:
    import zstandard

    with zipfile.ZipFile(path) as package:
        name = next((name for name in _MEMBERS if name in package.namelist()), None)
        if name is None:
            raise zipfile.BadZipFile("the archive holds none")
        with package.open(name) as member:
            is_new = name == _MEMBERS[0]
            _unpack(zstandard.ZstdDecompressor().stream_reader(member) if is_new else member, copy)


def _unpack(source: IO[bytes], copy: Path) -> None:
    with copy.open("wb") as target:
        while chunk := source.read(1 << 20):
            if target.write(chunk) and target.tell() > MOST_BYTES:
                raise zipfile.BadZipFile(f"it is over the limit of {MOST_BYTES:,} bytes")
