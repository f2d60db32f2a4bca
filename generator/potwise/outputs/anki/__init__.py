"""The Anki deck: its package, its retired package and its ledger."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from potwise.outputs.anki.changes import Changes
from potwise.outputs.anki.held import learners_fields, learners_tags
from potwise.outputs.anki.ledger import (
    COPY_IN_PACKAGE,
    LEDGER_SUFFIX,
    PACKAGE_SUFFIX,
    RETIRED_SUFFIX,
    Ledger,
    LedgerEntry,
    Stamp,
    check_file_names,
    ledgers_in,
    read_ledger,
)
from potwise.outputs.anki.note_fields import retired_fields
from potwise.outputs.anki.package import Package, new_package
from potwise.outputs.anki.renames import new_deck_warning
from potwise.outputs.anki.revision import Take, revise
from potwise.outputs.job import File, Job


@dataclass(frozen=True)
class Release:
    """The files must be written in their order, so that no time goes out unrecorded."""

    files: tuple[File, ...]
    changes: Changes


def preview(job: Job, folder: Path) -> Changes:
    """What a build in `folder` would change."""
    return _revised(job, folder, _ledger(job, folder), job.clock.next_second())[1]


def release(job: Job, folder: Path) -> Release:
    """The files that follow the last build in `folder`. Nothing is written."""
    now, before = job.clock.next_second(), _ledger(job, folder)
    with new_package((*job.course.deck.parent, job.course.deck.name)) as package:
        after, changes = _revised(job, folder, before, now, partial(_add, package, job, before))
        ledger = after.to_json()
        files = [
            File(PACKAGE_SUFFIX, package.content(after.note_type.time, {COPY_IN_PACKAGE: ledger}))
        ]
    if after.retired():
        with new_package(after.path) as package:
            for guid, entry in after.retired().items():
                _add(package, job, before, guid, entry, retired_fields(entry))
            files.append(File(RETIRED_SUFFIX, package.content(after.note_type.time)))
    if after.time != before.time:
        job.clock.reach(now)
    all_are_back = before.retired() and not after.retired()
    files.append(File(LEDGER_SUFFIX, ledger, replaces=(RETIRED_SUFFIX,) if all_are_back else ()))
    return Release(tuple(files), changes)


def _add(
    package: Package,
    job: Job,
    before: Ledger,
    guid: str,
    entry: LedgerEntry,
    fields: Mapping[str, str],
) -> None:
    """An import replaces all fields and tags, so the learner's own go along if known."""
    if note := (job.held or {}).get(guid):
        tags = learners_tags(note, before.notes.get(guid, entry))
        package.add(guid, entry, {**fields, **learners_fields(note)}, tags)
    else:
        package.add(guid, entry, fields)


def _ledger(job: Job, folder: Path) -> Ledger:
    deck = job.course.deck
    check_file_names(folder, deck)
    if ledger := read_ledger(folder, deck, job.warn):
        return ledger
    # Decks share the note type, and a new time would undo the learner's styles.
    stamps = [other.note_type for other in ledgers_in(folder)]
    newest = max(stamps, key=lambda stamp: stamp.time, default=Stamp())
    return replace(Ledger.empty(deck), note_type=newest)


def _revised(
    job: Job, folder: Path, before: Ledger, now: int, take: Take = lambda *note: None
) -> tuple[Ledger, Changes]:
    after, changes = revise(job, before, now, take)
    if not before.time and (warning := new_deck_warning(after, ledgers_in(folder))):
        job.warn(warning)
    if all(entry.is_retired for entry in after.notes.values()):
        job.warn("no scenario gives an Anki note. Check each 'ask' and 'outputs'.")
    elif job.held is not None and not job.held.keys() & after.notes.keys():
        job.warn("the collection has no note of this deck. Check that it is the right one.")
    return after, changes
