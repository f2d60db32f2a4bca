"""An .apkg file. genanki writes the rows; this gives each its own time, and packs them."""

import errno
import io
import json
import shutil
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from potwise.outputs.anki.deck_names import all_tags, deck_level
from potwise.outputs.anki.digests import number_below
from potwise.outputs.anki.ledger import LedgerEntry
from potwise.outputs.anki.note_type import FIELD_IDS, NOTE_TYPE_ID, note_type

_FIRST_DECK_ID = 1 << 40
_COLLECTION = "collection.anki2"
# Several notes to a page, and no care for a crash: the file is thrown away.
_SETTINGS = "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"


@contextmanager
def new_package(home: Sequence[str]) -> Iterator["Package"]:
    """Its database is a temporary file, since a large deck would fill the memory twice over."""
    with tempfile.TemporaryDirectory(prefix="potwise-") as scratch:
        path = Path(scratch) / _COLLECTION
        try:
            with closing(sqlite3.connect(path)) as database:
                yield Package(home, database, path)
        except sqlite3.OperationalError as error:
            cause = f"the deck cannot be put together here ({error}). No file was changed."
            raise OSError(errno.EIO, cause, tempfile.gettempdir()) from error


class Package:
    """Takes notes in teaching order."""

    def __init__(self, home: Sequence[str], database: sqlite3.Connection, path: Path) -> None:
        import genanki

        self.root = "::".join(map(deck_level, home))
        self.model = note_type()
        self.decks: dict[str, Any] = {}
        self.ids: set[int] = set()
        self.path = path
        self.cursor = database.executescript(_SETTINGS)
        genanki.Package([]).write_to_db(self.cursor, 0, None)

    def add(
        self,
        guid: str,
        entry: LedgerEntry,
        fields: Mapping[str, str],
        more_tags: Sequence[str] = (),
    ) -> None:
        import genanki

        row_id = entry.id
        while row_id in self.ids:  # only where two ledgers were merged
            row_id += 1
        self.ids.add(row_id)
        texts, tags = [fields[name] for name in FIELD_IDS], [*all_tags(entry), *more_tags]
        note = genanki.Note(self.model, texts, tags=tags, guid=guid, due=len(self.ids))
        # The fields are escaped, and genanki's search for stray tags is quadratic in their length.
        note._check_invalid_html_tags_in_fields = lambda: None
        deck = self._deck(f"{self.root}::{entry.subdeck}")
        note.write_to_db(self.cursor, entry.stamp.time, deck.deck_id, iter((row_id, row_id)))

    def content(self, note_type_time: int, extras: Mapping[str, bytes] | None = None) -> bytes:
        """The finished file, the same bytes for the same notes. Anki passes over the `extras`."""
        self._describe_collection(note_type_time)
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            member = _member(_COLLECTION, self.path.stat().st_size)
            with self.path.open("rb") as source, archive.open(member, "w") as target:
                shutil.copyfileobj(source, target)
            for name, data in {"media": b"{}", **(extras or {})}.items():
                archive.writestr(_member(name, len(data)), data)
        return content.getvalue()

    def _deck(self, name: str) -> Any:
        import genanki

        if name not in self.decks:
            deck_id = _FIRST_DECK_ID + number_below(1 << 52, name)
            self.decks[name] = genanki.Deck(deck_id, name)
        return self.decks[name]

    def _describe_collection(self, note_type_time: int) -> None:
        root = self._deck(self.root)
        (defaults,) = self.cursor.execute("SELECT decks FROM col").fetchone()
        decks = {deck.deck_id: deck.to_json() for deck in self.decks.values()}
        models = {NOTE_TYPE_ID: self.model.to_json(note_type_time, root.deck_id)}
        self.cursor.execute(
            "UPDATE col SET decks = ?, models = ?",
            (json.dumps(json.loads(defaults) | decks), json.dumps(models)),
        )
        self.cursor.connection.commit()


def _member(name: str, size: int) -> zipfile.ZipInfo:
    """A deflated member that is dated 1980, and not now."""
    member = zipfile.ZipInfo(name)
    member.compress_type = zipfile.ZIP_DEFLATED
    member.external_attr = 0o644 << 16
    member.file_size = size
    return member
