"""All the hands in a player's files, each once, and what had to be left out."""

import codecs
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple, TypeAlias

from potwise.course.cache import NO_CACHE, Cache, packed, unpacked
from potwise.course.fingerprints import fingerprint, package_fingerprint
from potwise.course.workers import on_all_cores
from potwise.histories.archives import find_files, open_file
from potwise.histories.record import HandError, Record, Skip
from potwise.histories.replay import PlayedHand, replay
from potwise.histories.sites import read_records, split_hands
from potwise.spec.source import decode

OnProgress: TypeAlias = Callable[[float], None]
"""Is told what share of a job is done."""

# In characters, of which a hand has about a thousand.
_PIECE_LENGTH = 200_000
_WORTH_A_CORE = 1_000_000
_BATCH_LENGTH = 30_000_000
_NOT_ASCII = bytes(range(128, 256))


@dataclass(frozen=True)
class Database:
    hands: tuple[PlayedHand, ...]
    skipped: tuple[Skip, ...]
    repeats: int
    """Hands that had been read already."""
    other_files: tuple[str, ...]
    """Those in folders and archives that hold no hand history."""


class _Piece(NamedTuple):
    """Whole hands of one file, and the bytes on the disk that they stand for."""

    file: str
    text: str
    size: float


def read_hands(
    paths: Iterable[Path],
    hero: str | None = None,
    progress: OnProgress = lambda share: None,
    workers: int = 1,
    cache: Cache = NO_CACHE,
) -> Database:
    """`hero` is the player's screen name, for the formats that do not give it."""
    paths = list(paths)
    named = {str(path) for path in paths}
    hands: dict[object, PlayedHand] = {}
    skipped: list[Skip] = []
    repeats, other_files = 0, []
    for read in _read_files(find_files(paths), hero, progress, workers, cache):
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
    files: list[Path], hero: str | None, progress: OnProgress, workers: int, cache: Cache
) -> Iterator[PlayedHand | Skip | _Piece]:
    """A file that holds no hand history comes back as its `_Piece`."""
    total, done = sum(file.stat().st_size for file in files) or 1, 0.0

    def track(pieces: Sequence[_Piece | Skip], job: str) -> Iterator[_Piece | Skip]:
        nonlocal done
        for piece in pieces:
            yield piece
            done += piece.size if isinstance(piece, _Piece) else 0
            progress(done / total)

    for batch in _batches(_pieces(files)):
        kept = [cache.folder and cache.get(_key(piece, hero)) for piece in batch]
        new = [piece for piece, content in zip(batch, kept, strict=True) if not content]
        length = sum(len(piece.text) for piece in new if isinstance(piece, _Piece))
        work = partial(_read_piece, hero=hero, cache=cache)
        cores = min(workers, 1 + length // _WORTH_A_CORE)
        found = iter(on_all_cores(work, new, "Reading", track, cores))
        for content in kept:
            yield from unpacked(content) if content else next(found)


def _key(piece: _Piece | Skip, hero: str | None) -> str:
    """A file that has grown keeps all of its pieces but the last."""
    told = piece if isinstance(piece, Skip) else (piece.file, piece.text)
    return fingerprint(package_fingerprint(), __name__, hero, told)


def _pieces(files: list[Path]) -> Iterator[_Piece | Skip]:
    for file in files:
        for contents in open_file(file):
            if isinstance(contents, Skip):
                yield contents
                continue
            parts = split_hands(decode(_whole_characters(contents.data)).text, _PIECE_LENGTH)
            size = file.stat().st_size * contents.share / len(parts)
            yield from (_Piece(contents.file, part, size) for part in parts)


def _batches(pieces: Iterable[_Piece | Skip]) -> Iterator[list[_Piece | Skip]]:
    """Only so much text is held at once."""
    batch: list[_Piece | Skip] = []
    length = 0
    for piece in pieces:
        batch.append(piece)
        length += len(piece.text) if isinstance(piece, _Piece) else 0
        if length > _BATCH_LENGTH:
            yield batch
            batch, length = [], 0
    yield batch


def _read_piece(
    piece: _Piece | Skip, hero: str | None, cache: Cache
) -> Sequence[PlayedHand | Skip | _Piece]:
    if isinstance(piece, Skip):
        return [piece]
    read = [*read_text(piece.text, hero, piece.file)]
    if read and cache.folder:
        cache.put({_key(piece, hero): packed(read)})
    return read or [piece._replace(text="")]
