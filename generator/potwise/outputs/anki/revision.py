"""From the last ledger and the course to the next ledger."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import TypeAlias

from potwise.course.notes import Identity
from potwise.course.solved import Solved
from potwise.outputs.anki import renames, subdecks
from potwise.outputs.anki.changes import Changes
from potwise.outputs.anki.digests import number_below
from potwise.outputs.anki.held import as_held, is_edited, stray
from potwise.outputs.anki.ledger import Ledger, LedgerEntry, Stamp
from potwise.outputs.anki.note_fields import NoteContent, cards_of
from potwise.outputs.anki.note_type import note_type_hash
from potwise.outputs.job import Job
from potwise.practice.collection import HeldNote
from potwise.spec.words import quoted, word

Take: TypeAlias = Callable[[str, LedgerEntry, Mapping[str, str]], None]
"""Receives each live note's GUID, entry and fields, so that the fields need not all be held."""

_CHANGED_TAG_SECONDS = 30 * 24 * 60 * 60
_HOUR_IN_MILLISECONDS = 3_600_000


def revise(job: Job, before: Ledger, now: int, take: Take) -> tuple[Ledger, Changes]:
    """The ledger after building `job` at `now`. What the learner must know goes to `job.warn`."""
    course, deck = job.course, job.course.deck
    scenarios = [solved.scenario for solved in course.scenarios]
    firsts = renames.first_ids(scenarios, before)
    titles = {word(title): title for title in course.topics("anki")}
    known = {} if job.renumber else before.topics
    numbers = subdecks.number_topics(list(titles), known)
    homes = {title: subdecks.subdeck_name(numbers[key], title) for key, title in titles.items()}

    reviser = _Reviser(before, now, job.restamp, job.held)
    for topic, solved in course.in_order("anki"):
        for card in solved.get(cards_of):
            identity = replace(card.identity, scenario=firsts[solved.scenario.id])
            take(*reviser.live(identity, card, solved, homes[topic]))
    reviser.retire_the_rest(deck.id, next(iter(homes.values()), "00 Retired"))

    after = replace(
        before,
        name=deck.name,
        parent=deck.parent,
        note_type=before.note_type.revised(note_type_hash(), now, job.restamp),
        topics=numbers | {topic: known[topic] for topic in known if topic not in numbers},
        renames=renames.renames_after(scenarios, firsts, before),
        notes=reviser.notes,
    )
    for warning in (
        *renames.rename_warnings(scenarios, firsts, before, after),
        *subdecks.subdeck_warnings(before, after, list(titles)),
        *reviser.edit_warnings(),
    ):
        job.warn(warning)
    changes = Changes.between(replace(before, notes=reviser.in_anki()), after)
    return after if after == before else replace(after, time=max(now, before.time + 1)), changes


class _Reviser:
    """Gathers the entries of one build. `held` is what Anki has, if that is known."""

    def __init__(
        self, before: Ledger, now: int, restamp: bool, held: Mapping[str, HeldNote] | None
    ) -> None:
        self.recorded, self.before = before.notes, dict(before.notes)
        self.now, self.restamp, self.held = now, restamp, held
        self.notes: dict[str, LedgerEntry] = {}
        self.new_ids = _new_ids(before, now)

    def live(
        self, identity: Identity, card: NoteContent, solved: Solved, subdeck: str
    ) -> tuple[str, LedgerEntry, dict[str, str]]:
        guid = identity.guid
        earlier = self.before.get(guid)
        entry = LedgerEntry(
            identity=identity,
            id=earlier.id if earlier else next(self.new_ids),
            scenario=solved.scenario.id,
            name=card.name,
            title=solved.title,
            subdeck=subdeck,
            tags=card.tags,
            answer=card.answer,
            stamp=Stamp(card.fields["Key"], self.now),
        )
        if self.held and guid in self.held:
            earlier = self.before[guid] = as_held(self.held[guid], earlier, entry)
        self.notes[guid] = self._following(earlier, entry) if earlier else entry
        return guid, self.notes[guid], card.fields

    def in_anki(self) -> dict[str, LedgerEntry]:
        """The entries that the learner has, as far as is known."""
        return {
            guid: entry
            for guid, entry in self.before.items()
            if self.held is None or guid in self.held or self.notes[guid].is_retired
        }

    def edit_warnings(self) -> Iterator[str]:
        for guid, note in (self.held or {}).items():
            is_replaced = guid in self.notes and self.notes[guid].stamp.time > note.modified
            if is_replaced and is_edited(note, self.recorded.get(guid)):
                yield (
                    f"you edited {quoted(self.notes[guid].name)} in Anki, and the import will "
                    "replace that. To keep your words, move them to a Spare field and build again."
                )

    def _following(self, earlier: LedgerEntry, entry: LedgerEntry) -> LedgerEntry:
        """`entry` with the time and the marks that follow from its past."""
        content = entry.stamp.hash
        stamp = earlier.stamp.revised(content, self.now, self.restamp or earlier.is_retired)
        changed = earlier.answer_changed
        if content != earlier.stamp.hash:
            if entry.answer.differs_from(earlier.answer):
                changed = self.now
            elif changed and not self.restamp and self.now - changed > _CHANGED_TAG_SECONDS:
                changed = None  # long since imported: do not mark the note a second time
        state = "returned" if earlier.is_retired else earlier.state
        return replace(entry, stamp=stamp, answer_changed=changed, state=state)

    def retire_the_rest(self, deck: str, subdeck: str) -> None:
        for guid, note in (self.held or {}).items():
            if guid not in self.notes and (
                known := self.before.get(guid) or stray(note, deck, subdeck)
            ):
                self.before[guid] = as_held(note, known, known)
        for guid, entry in self.before.items():
            if guid not in self.notes:
                restamp = self.restamp or not entry.is_retired
                stamp = entry.stamp.revised(entry.stamp.hash, self.now, restamp)
                self.notes[guid] = replace(entry, stamp=stamp, state="retired")


def _new_ids(before: Ledger, now: int) -> Iterator[int]:
    """Anki reads an id as the millisecond of creation. Each deck has its own part of the hour."""
    start = 1000 * now - number_below(_HOUR_IN_MILLISECONDS, before.deck)
    last = max((entry.id for entry in before.notes.values()), default=0)
    return count(max(start, last + 1))
