"""All the hands in a player's files, each once, and what had to be left out."""

import codecs
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import TypeAlias

from potwise.histories.archives import Contents, find_files, open_file
from potwise.histories.record import HandError, Record, Skip
from potwise.histories.replay import PlayedHand, replay
from potwise.histories.sites import read_records
from potwise.spec.source import decode

Progress: TypeAlias = Callable[[float], None]
"""Is told what share of a job is done."""

_USUAL_HAND_BYTES = 1_000
_NOT_ASCII = bytes(range(128, 256))


@dataclass(frozen=True)
class Database:
    hands: tuple[PlayedHand, ...]
    skipped: tuple[Skip, ...]
    repeats: int
    """Hands that had been read already."""
    other_files: tuple[str, ...]
    """Those in folders and archives that hold no hand history."""


def read_hands(
    paths: Iterable[Path], hero: str | None = None, progress: Progress = lambda share: None
) -> Database:
    """`hero` is the player's screen name, for the formats that do not give it."""
    paths = list(paths)
    named = {str(path) for path in paths}
    hands: dict[object, PlayedHand] = {}
    skipped: list[Skip] = []
    repeats, other_files = 0, []
    for read in _read_files(find_files(paths), hero, progress):
        if isinstance(read, PlayedHand):
            key = read.site, read.hand_id, read.game, frozenset(read.cards)
            repeats += hands.setdefault(key, read) is not read
        elif isinstance(read, Skip):
            skipped.append(read)
        elif read.file in named:
            skipped.append(Skip("no hand history was found in the file", file=read.file))
        else:
            other_files.append(read.file)
    # A hand that is cut off in one file may be whole in another.
    whole = {(hand.site, hand.hand_id) for hand in hands.values() if not hand.game}
    skips = dict.fromkeys(skip for skip in skipped if (skip.site, skip.hand_id) not in whole)
    return Database(tuple(hands.values()), tuple(skips), repeats, tuple(other_files))


def read_text(text: str, hero: str | None = None, file: str = "") -> Iterator[PlayedHand | Skip]:
    """The hands in one file's text."""
    for record in read_records(text, PurePath(file).stem or "hand"):
        read = _replayed(record, hero) if isinstance(record, Record) else record
        yield replace(read, file=file) if isinstance(read, Skip) else read


def _replayed(record: Record, hero: str | None) -> PlayedHand | Skip:
    try:
        return replay(record, hero)
    except HandError as error:
        return Skip(str(error), record.hand_id, record.site)


def _whole_characters(data: bytes) -> bytes:
    """Without the part of a character at which a file was cut, which would hide its encoding."""
    width = 2 if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else 1
    data = data[: len(data) // width * width].rstrip(_NOT_ASCII)
    return data[: len(data) // width * width]


def _read_files(
    files: list[Path], hero: str | None, progress: Progress
) -> Iterator[PlayedHand | Skip | Contents]:
    """A file that holds no hand history comes back as its `Contents`."""
    sizes = [file.stat().st_size for file in files]
    total, done = sum(sizes) or 1, 0.0
    for file, size in zip(files, sizes, strict=True):
        for contents in open_file(file):
            if not isinstance(contents, Contents):
                yield contents
                continue
            text = decode(_whole_characters(contents.data)).text
            count, expected = 0, len(contents.data) / _USUAL_HAND_BYTES + 1
            for read in read_text(text, hero, contents.file):
                count += 1
                progress((done + size * contents.share * min(1, count / expected)) / total)
                yield read
            if not count:
                yield contents
            done += size * contents.share
