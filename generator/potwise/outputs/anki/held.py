"""What the notes in a learner's collection say about the builds that they came from."""

from dataclasses import replace
from html import unescape

from potwise.course.notes import Identity
from potwise.outputs.anki.deck_names import OWN_TAGS
from potwise.outputs.anki.digests import digest
from potwise.outputs.anki.ledger import LedgerEntry, Stamp
from potwise.outputs.anki.note_fields import Key, deck_hash, shown_hash
from potwise.outputs.anki.stored_answers import KeptAnswer
from potwise.practice.collection import HeldNote


def key_of(note: HeldNote) -> Key | None:
    """None for a retired note, and for one of the first release, whose key is its front's hash."""
    parts = note.fields["Key"].split("-")
    return Key(*parts) if len(parts) == len(Key._fields) else None


def is_retired(note: HeldNote) -> bool:
    return not note.fields["Key"]


def is_edited(note: HeldNote, recorded: LedgerEntry | None) -> bool:
    if key := key_of(note):
        return key.shown != shown_hash(note.fields)
    if is_retired(note):
        return False
    if digest(note.fields["Front"], length=12) != note.fields["Key"]:
        return True
    if recorded is None or "-" in recorded.stamp.hash or note.modified <= recorded.stamp.time:
        return False
    built = [text for name, text in note.fields.items() if name != "Name"]
    return digest(*built, *map(str.casefold, recorded.tags)) != recorded.stamp.hash


def as_held(note: HeldNote, recorded: LedgerEntry | None, built: LedgerEntry) -> LedgerEntry:
    """The entry of the build that Anki has. Where the ledger knows another, Anki is believed."""
    key = key_of(note)
    entry = recorded or built
    if key and str(key) != (recorded.stamp.hash if recorded else None):
        answer = built.answer
        if key.answer != answer.hash:
            answer = replace(answer, text=_answer(note), gists=dict.fromkeys(answer.gists, ""))
        entry = replace(entry, answer=answer)
    state = "retired" if is_retired(note) else "live" if entry.is_retired else entry.state
    return replace(entry, stamp=Stamp(note.fields["Key"], note.modified), state=state)


def stray(note: HeldNote, deck: str, subdeck: str) -> LedgerEntry | None:
    """An entry for a note of this deck that neither the file nor the ledger knows."""
    key = key_of(note)
    if key is None or key.deck != deck_hash(deck):
        return None
    name, title = unescape(note.fields["Name"]), unescape(note.fields.get("Title", ""))
    scenario = name.partition(" · ")[0]
    answer, stamp = KeptAnswer(_answer(note), False, {}), Stamp(str(key), note.modified)
    identity = Identity(deck, scenario, "", part=name)
    return LedgerEntry(identity, note.id, scenario, name, title, subdeck, (), answer, stamp)


def learners_tags(note: HeldNote, recorded: LedgerEntry | None) -> list[str]:
    ours = {tag.casefold() for tag in (recorded.tags if recorded else ())}
    return [tag for tag in note.tags if tag.casefold() not in ours and not tag.startswith(OWN_TAGS)]


def learners_fields(note: HeldNote) -> dict[str, str]:
    return {name: text for name, text in note.fields.items() if name.startswith("Spare ")}


def _answer(note: HeldNote) -> str:
    from bs4 import BeautifulSoup

    answers = BeautifulSoup(note.fields["Back"], "html.parser").select(".answer")
    return answers[0].get_text() if len(answers) == 1 else "another answer"
