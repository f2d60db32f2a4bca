"""A note as the text of its Anki fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import normalize

from markupsafe import escape

from potwise.course.notes import Identity, Note, notes_of
from potwise.course.solved import Solved
from potwise.outputs import templating
from potwise.outputs.anki.deck_names import RETIRED_TAG, own_tags
from potwise.outputs.anki.digests import digest
from potwise.outputs.anki.ledger import LedgerEntry
from potwise.outputs.anki.note_type import FIELD_IDS
from potwise.outputs.anki.stored_answers import KeptAnswer, kept_answer
from potwise.spec.words import printable

SHOWN = ("Title", "Front", "Back", "Notes", "Source")


class Key(NamedTuple):
    """Hashes of what a note was built with. They travel in it, so Anki can be asked what it has."""

    deck: str
    shown: str
    tags: str
    answer: str

    def __str__(self) -> str:
        return "-".join(self)


@dataclass(frozen=True)
class NoteContent:
    """All of a note that owes nothing to earlier builds."""

    identity: Identity
    name: str
    tags: tuple[str, ...]
    answer: KeptAnswer
    fields: dict[str, str]


def cards_of(solved: Solved) -> list[NoteContent]:
    return [_card(note, solved) for note in solved.get(notes_of)]


def deck_hash(deck: str) -> str:
    return digest(deck, length=6)


def shown_hash(fields: Mapping[str, str]) -> str:
    """Anki composes accents on import, so they are composed here."""
    return digest(*(normalize("NFC", fields.get(name, "")) for name in SHOWN), length=12)


def _card(note: Note, solved: Solved) -> NoteContent:
    scenario, sides = solved.scenario, templating.macros("anki/fields.html")
    tags, answer = own_tags(scenario.tags), kept_answer(note, solved)
    fields = _fields(
        Name=_text(note.name),
        Title=_text(note.title),
        Front=_one_line(sides.front(note.variants)),
        Back=_one_line(sides.back(note.variants)),
        Notes=_text(scenario.notes),
        Source=_text(scenario.source),
    )
    # The name is left out: a rename is no reason to overwrite the learner's tags.
    tagged = digest(*map(str.casefold, tags), length=6)
    fields["Key"] = str(Key(deck_hash(solved.deck.id), shown_hash(fields), tagged, answer.hash))
    return NoteContent(note.identity, note.name, tags, answer, fields)


def retired_fields(entry: LedgerEntry) -> dict[str, str]:
    """What takes the place of a note that has left the course."""
    sides = templating.macros("anki/retired.html")
    name, answer = printable(entry.name), printable(entry.answer.text)
    return _fields(
        Name=_text(name),
        Title=_text(entry.title),
        Front=_one_line(sides.front(name)),
        Back=_one_line(sides.back(name, answer, RETIRED_TAG)),
    )


def _fields(**given: str) -> dict[str, str]:
    return {name: _inert(given.get(name, "")) for name in FIELD_IDS}


def _text(text: str) -> str:
    return str(escape(printable(text))) if text else ""


def _one_line(html: str) -> str:
    """Without the template's own line breaks and indents."""
    return " ".join(filter(None, [line.strip(" ") for line in str(html).split("\n")]))


def _inert(html: str) -> str:
    r"""Anki looks for [sound:…], [$], \( and {{ in a field before the browser sees it."""
    return html.replace("[", "&#91;").replace("\\", "&#92;").replace("{", "&#123;")
