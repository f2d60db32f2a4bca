"""The answers given in quizzes, as JSON Lines. docs/progress.md describes the format."""

import json
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from pathlib import Path

from potwise.engine.errors import InputError
from potwise.lesson.numerals import count_text
from potwise.spec.source import decode

VERSION = 1  # a new key needs no new version, since every reader passes over unknown keys
MOST_BYTES = 200_000_000
LARGEST = 1e14
_LOCK_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Review:
    """One answer. Anki's reviews and the earliest histories have nothing after `cost`."""

    note: str  # its GUID in Anki, which has no spaces
    time: float  # seconds since 1970
    right: bool
    seconds: float
    cost: float = 0  # in pots as they were before the bet; 0 for a miss that has no price
    skipped: bool = False
    spot: str = ""  # the question in a line
    said: str = ""
    answer: str = ""
    move: str = ""  # what was said, as one of fold, check, call, bet and raise
    best_move: str = ""  # the answer, likewise
    moment: str = ""  # where in a hand the move was made

    def __post_init__(self) -> None:
        if not all(0 <= size < LARGEST for size in (self.time, self.seconds, self.cost)):
            raise ValueError("a time or a cost is impossible")


@dataclass(frozen=True, slots=True)
class _Versioned:
    version: int


def own_history() -> Path:
    from platformdirs import user_data_path

    return user_data_path("potwise", appauthor=False) / "history.jsonl"


def record(review: Review, path: Path) -> None:
    _append([review], path)


def add_answers(content: bytes, path: Path) -> None:
    """Add the lines that the quiz's page sends: all of them or, if one is damaged, none."""
    reviews, damaged = _parse(content, "the answers")
    if damaged:
        raise InputError(f"the answers:{damaged[0]}: this is not a line of a quiz history")
    _append(reviews, path)


def stored_text(path: Path) -> bytes:
    """A history for the quiz's page, which passes over damaged lines too."""
    return decode(_content(path)).text.encode() if path.exists() else b""


def read_history(path: Path, warn: Callable[[str], None]) -> list[Review]:
    reviews, damaged = _parse(_content(path), str(path))
    if damaged and not reviews and path != own_history():
        raise InputError(
            f"{path}:{damaged[0]}: this is not a quiz history",
            "Name the file that the phone quiz exports, as it is. For a collection, use --anki.",
        )
    if damaged:
        warn(f"{path}:{damaged[0]}: left out {count_text(len(damaged), 'damaged line')}.")
    return reviews


def _content(path: Path) -> bytes:
    if not path.is_file():
        raise InputError(f"{path}: there is no such file", "Export one from the phone quiz.")
    if path.stat().st_size > MOST_BYTES:
        raise InputError(f"{path} is over the limit of {MOST_BYTES:,} bytes", "Split it.")
    return path.read_bytes()


def _parse(content: bytes, source: str) -> tuple[list[Review], list[int]]:
    """The reviews, and the numbers of the damaged lines."""
    from pydantic import TypeAdapter, ValidationError

    reviews, damaged = [], []
    review, versioned = TypeAdapter(Review), TypeAdapter(_Versioned)
    lines = decode(content).text.encode().splitlines()  # text would also split at U+2028
    for number, line in enumerate(lines, start=1):
        try:
            if line.strip():
                _check_version(versioned.validate_json(line).version, f"{source}:{number}")
                reviews.append(_trimmed(review.validate_json(line)))
        except ValidationError:
            damaged.append(number)
    return reviews, damaged


def _trimmed(review: Review) -> Review:
    note = review.note.strip()
    return review if note == review.note else replace(review, note=note)


def _check_version(version: int, place: str) -> None:
    if version != VERSION:
        raise InputError(
            f"{place}: this Potwise reads histories of version {VERSION}, not {version}",
            "Upgrade Potwise. No file was changed.",
        )


def _append(reviews: Iterable[Review], path: Path) -> None:
    """Add answers, safely on the disk. A line that a crash cut short is left as it is."""
    from filelock import FileLock

    lines = "".join(map(_line, reviews)).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock", _LOCK_SECONDS), path.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        file.write(lines if file.read() in (b"", b"\n") else b"\n" + lines)
        file.flush()
        os.fsync(file.fileno())


def _line(review: Review) -> str:
    values = {field.name: getattr(review, field.name) for field in fields(review)}
    filled = {key: value for key, value in values.items() if value != "" or key == "note"}
    return json.dumps({"version": VERSION, **filled}) + "\n"
