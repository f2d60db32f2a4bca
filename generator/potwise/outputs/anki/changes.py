"""What a build changes for the learner."""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from potwise.outputs.anki.ledger import Ledger, LedgerEntry


class Effect(Enum):
    """What happens to a note, the weightiest first."""

    FLIPPED = "decision"
    ANSWER = "answer"
    DETAIL = "detail"  # the exact figure or a drill's numbers, but not what was learnt
    WORDING = "wording"
    RETURNED = "returned"
    ADDED = "added"
    RETIRED = "retired"


CHANGED = (Effect.FLIPPED, Effect.ANSWER, Effect.DETAIL, Effect.WORDING)
GROUPS = {
    "added": (Effect.RETURNED, Effect.ADDED),
    "changed": CHANGED,
    "retired": (Effect.RETIRED,),
}


@dataclass(frozen=True, slots=True)
class Change:
    effect: Effect
    guid: str
    entry: LedgerEntry
    earlier: LedgerEntry | None

    @property
    def old(self) -> str | None:
        return self.earlier.answer.text if self.earlier else None

    @property
    def new(self) -> str | None:
        return None if self.entry.is_retired else self.entry.answer.text

    def record(self) -> dict[str, Any]:
        """As `diff --json` prints it."""
        identity = self.entry.identity
        return {
            "name": self.entry.name,
            "change": self.effect.value,
            "old": self.old,
            "new": self.new,
            "scenario": self.entry.scenario,
            "ask": identity.ask,
            "each": dict(identity.each),
            "part": identity.part,
            "guid": self.guid,
        }


@dataclass(frozen=True)
class Changes:
    notes: tuple[Change, ...]  # in teaching order
    unchanged: int
    retired_in_all: int
    restyled: bool

    @classmethod
    def between(cls, before: Ledger, after: Ledger) -> "Changes":
        notes = tuple(
            Change(effect, guid, entry, before.notes.get(guid))
            for guid, entry in after.notes.items()
            if (effect := _effect(before.notes.get(guid), entry))
        )
        retired = len(after.retired())
        touched = sum(change.effect is not Effect.RETIRED for change in notes)
        restyled = bool(before.notes) and before.note_type.hash != after.note_type.hash
        return cls(notes, len(after.notes) - retired - touched, retired, restyled)

    def of(self, *effects: Effect) -> list[Change]:
        """The notes with these effects, in the order of the effects."""
        return [change for effect in effects for change in self.notes if change.effect is effect]

    def records(self) -> dict[str, list[dict[str, Any]]]:
        return {
            group: [change.record() for change in self.of(*effects)]
            for group, effects in GROUPS.items()
        }


def _effect(earlier: LedgerEntry | None, entry: LedgerEntry) -> Effect | None:
    if earlier is None:
        return Effect.ADDED
    if earlier.is_retired != entry.is_retired:
        return Effect.RETIRED if entry.is_retired else Effect.RETURNED
    if earlier.stamp.hash == entry.stamp.hash:
        return None
    old, new = earlier.answer, entry.answer
    if new.differs_from(old):
        flipped = new.is_choice and old.is_choice and new.contradictions(old)[0]
        return Effect.FLIPPED if flipped else Effect.ANSWER
    return Effect.WORDING if (new.text, new.gists) == (old.text, old.gists) else Effect.DETAIL
