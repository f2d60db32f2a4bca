"""What a build hands to each output, and what it gets back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from potwise.course.syllabus import Course
from potwise.course.workers import Track, untracked
from potwise.outputs.clock import Clock
from potwise.practice.collection import HeldNote


def _ignore(message: str) -> None:
    pass


@dataclass(frozen=True)
class Job:
    course: Course
    paper: str = "a4"
    seed: int = 0
    track: Track = untracked
    warn: Callable[[str], None] = _ignore
    clock: Clock = field(default_factory=Clock)
    restamp: bool = False  # give every Anki note a new time, changed or not
    renumber: bool = False  # number the subdecks afresh
    held: Mapping[str, HeldNote] | None = None  # the notes in Anki, if they were read
    workers: int = 1
    site: bool = False  # write a folder for a web host too: the quiz, the deck and the PDFs


@dataclass(frozen=True)
class File:
    """A file's content, and what follows the deck's stem in its name, such as `-sheet.pdf`."""

    suffix: str
    content: bytes
    replaces: tuple[str, ...] = ()  # suffixes of earlier builds' files that it makes out of date
