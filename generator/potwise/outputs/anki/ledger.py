"""The ledger: what earlier builds gave to Anki. docs/studying.md describes the format.

The package carries a copy. A build that is killed between the two files, or a ledger that is
deleted or put back from a backup, therefore forgets nothing that the learner could have imported.
"""

import json
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from potwise.course.notes import Identity
from potwise.engine.errors import InputError
from potwise.outputs.anki.stored_answers import KeptAnswer
from potwise.spec.deck import Deck
from potwise.spec.words import quoted

VERSION = 1
LEDGER_SUFFIX = ".ledger.json"
PACKAGE_SUFFIX = ".apkg"
_RETIRED = "-retired"
RETIRED_SUFFIX = _RETIRED + PACKAGE_SUFFIX
COPY_IN_PACKAGE = "potwise-ledger.json"

Seconds = Annotated[int, Field(ge=0, lt=10**11)]
TopicNumber = Annotated[str, Field(pattern=r"^[0-9]{1,9}(\.[0-9]+)?$")]


@dataclass(frozen=True, slots=True)
class Stamp:
    """A hash of some content, and when it last changed."""

    hash: str = ""
    time: Seconds = 0

    def revised(self, content: str, now: int, restamp: bool = False) -> "Stamp":
        """Anki takes an update only if it is a whole second newer, whatever the clock says.

        >>> Stamp("a", 100).revised("a", now=500).time, Stamp("a", 100).revised("b", now=7).time
        (100, 101)
        """
        if content == self.hash and not restamp:
            return self
        return Stamp(content, max(now, self.time + 1))


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    """One note, as it was last built."""

    identity: Identity
    id: Annotated[int, Field(gt=0, lt=10**15)]
    scenario: str  # its latest id, while `identity` has the first
    name: str
    title: str
    subdeck: str
    tags: tuple[str, ...]
    answer: KeptAnswer
    stamp: Stamp
    answer_changed: Seconds | None = None
    state: Literal["live", "retired", "returned"] = "live"

    @property
    def is_retired(self) -> bool:
        return self.state == "retired"


@dataclass(frozen=True, kw_only=True)
class Ledger:
    version: int = VERSION
    deck: str
    name: str
    parent: tuple[str, ...] = ()
    time: Seconds
    note_type: Stamp
    topics: dict[str, TopicNumber]
    renames: dict[str, str] = field(default_factory=dict)  # a later id to the first
    notes: dict[str, LedgerEntry]  # by GUID

    @classmethod
    def empty(cls, deck: Deck) -> "Ledger":
        return cls(deck=deck.id, name=deck.name, time=0, note_type=Stamp(), topics={}, notes={})

    @property
    def path(self) -> tuple[str, ...]:
        return (*self.parent, self.name)

    def retired(self) -> dict[str, LedgerEntry]:
        return {guid: entry for guid, entry in self.notes.items() if entry.is_retired}

    def to_json(self) -> bytes:
        return _LEDGER.dump_json(self, indent=1) + b"\n"


@dataclass(frozen=True)
class _LedgerVersion:
    version: int


_LEDGER = TypeAdapter(Ledger)
_VERSIONED = TypeAdapter(_LedgerVersion)


class NewerLedgerError(InputError):
    """A later Potwise wrote the ledger."""


def read_ledger(folder: Path, deck: Deck, warn: Callable[[str], None]) -> Ledger | None:
    """All that the folder remembers of the deck, or None if it was never built there."""
    path, package = (folder / f"{deck.stem}{end}" for end in (LEDGER_SUFFIX, PACKAGE_SUFFIX))
    text, copied = _file_text(path), _copied_text(package)
    ledger = None if text is None else _parse(text, path)
    if ledger and ledger.deck != deck.id:
        raise InputError(
            f"{path} is the ledger of the deck {quoted(ledger.deck)}, not of {quoted(deck.id)}",
            "Give this deck another 'id', or build it in another folder.",
        )
    copy = _parse_if_sound(copied, package) if copied and copied != text else None
    if copy is None or copy.deck != deck.id:
        return ledger
    if ledger is None:
        warn(f"{path} is missing, so its copy inside {package.name} is used.")
        return copy
    return _merged(*sorted((copy, ledger), key=lambda one: one.time))


def check_file_names(folder: Path, deck: Deck) -> None:
    """Refuse a folder where one deck's package would be another's retired package."""
    rivals = {deck.stem + _RETIRED, deck.stem.removesuffix(_RETIRED)} - {deck.stem}
    for rival in sorted(rivals):
        ledger, package = (folder / f"{rival}{end}" for end in (LEDGER_SUFFIX, PACKAGE_SUFFIX))
        if ledger.exists() or _copied_text(package):  # a retired package holds no copy
            shared = max(deck.stem, rival, key=len) + PACKAGE_SUFFIX
            raise InputError(
                f"the decks {quoted(deck.stem)} and {quoted(rival)} cannot share {folder}: "
                f"{shared} would hold one deck and the other's retired notes",
                "No file was changed. Build this deck in another folder with -o. If it was built "
                "here before, first move its ledger and its package there.",
            )


def ledgers_in(folder: Path) -> Iterator[Ledger]:
    """Those of the folder's ledgers that can be read."""
    for path in sorted(folder.glob(f"*{LEDGER_SUFFIX}")):
        try:
            yield _parse(path.read_bytes(), path)
        except (InputError, OSError):
            continue


def _file_text(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _copied_text(package: Path) -> bytes | None:
    try:
        with zipfile.ZipFile(package) as archive:
            return archive.read(COPY_IN_PACKAGE)
    except (OSError, EOFError, KeyError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error):
        return None  # The package is only output: the build replaces it.


def _parse(text: bytes, path: Path) -> Ledger:
    try:
        text = json.dumps(json.loads(text)).encode()  # strict validation takes only UTF-8
        version = _VERSIONED.validate_json(text, strict=True).version
        if version > VERSION:
            raise NewerLedgerError(
                f"{path} is from a newer Potwise (ledger version {version}, not {VERSION})",
                "Upgrade Potwise. No file was changed.",
            )
        if version == VERSION:
            return _LEDGER.validate_json(text, strict=True)
        fault = f"there is no version {version}"
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        fault = ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))
    except (ValueError, RecursionError) as error:
        fault = f"not JSON: {error}"
    raise InputError(
        f"the ledger {path} is damaged ({fault})",
        "No file was changed. Put back a backup, or move the ledger away and build again: "
        "your review history is kept either way.",
    )


def _parse_if_sound(text: bytes, package: Path) -> Ledger | None:
    try:
        return _parse(text, package)
    except NewerLedgerError:
        raise
    except InputError:
        return None


def _merged(earlier: Ledger, later: Ledger) -> Ledger:
    """Each note as it was last stamped in either."""
    notes = dict(later.notes)
    for guid, entry in earlier.notes.items():
        if guid not in notes or entry.stamp.time > notes[guid].stamp.time:
            notes[guid] = entry
    note_type = max(later.note_type, earlier.note_type, key=lambda stamp: stamp.time)
    return replace(later, note_type=note_type, renames=earlier.renames | later.renames, notes=notes)
