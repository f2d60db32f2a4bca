"""The files in the paths that a player gives: through folders, and inside zip archives."""

import io
import lzma
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from potwise.engine.errors import InputError
from potwise.histories import size_limits
from potwise.histories.record import Skip

_ZIP = b"PK\x03\x04"
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
_TOO_BIG = f"the file is over the limit of {size_limits.FILE_BYTES // 10**6} MB; split it"


@dataclass(frozen=True)
class Contents:
    file: str
    """A file inside an archive is named as if the archive were a folder."""
    data: bytes
    share: float = 1
    """Of the file on the disk that it comes from."""


@dataclass
class _Allowance:
    """What is left of the limits for one archive, and all those inside it."""

    size: int = size_limits.ARCHIVE_BYTES
    files: int = size_limits.ARCHIVE_FILES


def find_files(paths: Iterable[Path]) -> list[Path]:
    """In a fixed order, each once, and without hidden files."""
    found: dict[Path, Path] = {}
    for path in map(Path.expanduser, paths):
        if not path.exists():
            raise InputError(f"{path}: there is no such file or folder", "Check the path.")
        for file in _walk(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: cannot read the folder ({error.strerror})")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        files = (Path(parent, name) for name in sorted(names) if not _is_hidden(name))
        yield from (file for file in files if file.is_file())


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def open_file(path: Path) -> Iterator[Contents | Skip]:
    try:
        with path.open("rb") as file:
            if file.peek(len(_ZIP)).startswith(_ZIP):
                yield from _unpack(file, str(path), _Allowance(), 1, depth=1)
            elif path.stat().st_size > size_limits.FILE_BYTES:
                yield Skip(_TOO_BIG, file=str(path))
            else:
                yield Contents(str(path), file.read(size_limits.FILE_BYTES))
    except OSError as error:
        yield Skip(f"the file cannot be read ({error.strerror})", file=str(path))


def _unpack(
    file: IO[bytes], name: str, left: _Allowance, share: float, depth: int
) -> Iterator[Contents | Skip]:
    """Nothing is written to the disk, and `zipfile` gives no more than a member's stated size."""
    try:
        archive = zipfile.ZipFile(file)
    except (*_DAMAGE, NotImplementedError):
        yield Skip("the archive is damaged or cut off", file=name)
        return
    size = sum(member.file_size for member in archive.infolist())
    left.size -= size
    left.files -= len(archive.infolist())
    if left.size < 0 or left.files < 0 or depth > size_limits.ARCHIVE_DEPTH:
        yield Skip(
            f"the archive is over the limit of {size_limits.ARCHIVE_BYTES // 10**9} GB unpacked, "
            f"{size_limits.ARCHIVE_FILES:,} files or {size_limits.ARCHIVE_DEPTH} archives deep",
            file=name,
        )
        return
    members = sorted(filter(_is_shown, archive.infolist()), key=lambda member: member.filename)
    if not members:
        yield Contents(name, b"", share)
    for member in members:
        inner, part = f"{name}/{member.filename}", share * member.file_size / (size or 1)
        data = _extract(archive, member)
        if isinstance(data, str):
            yield Skip(data, file=inner)
        elif data.startswith(_ZIP):
            yield from _unpack(io.BytesIO(data), inner, left, part, depth + 1)
        else:
            yield Contents(inner, data, part)


def _is_shown(member: zipfile.ZipInfo) -> bool:
    parts = set(PurePosixPath(member.filename).parts) - {".."}
    return not member.filename.endswith("/") and not any(map(_is_hidden, parts))


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | str:
    """The member's bytes, or why there are none."""
    if member.file_size > size_limits.FILE_BYTES:
        return _TOO_BIG
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except RuntimeError:
        return "the file has a password, or is packed in an unusual way; unpack it first"
    except _DAMAGE:
        return "the archive is damaged at this file"
