"""Changes as lines of text, for `diff` and for the end of a build."""

from collections.abc import Iterator
from pathlib import Path

from potwise.lesson.numerals import count_text, number_text
from potwise.outputs.anki.changes import GROUPS, Change, Changes, Effect
from potwise.outputs.anki.deck_names import RELEARN_SEARCH, SUSPEND_SEARCH, UNSUSPEND_SEARCH

_HEADINGS = {
    Effect.FLIPPED: "Flipped decisions",
    Effect.ANSWER: "New answers",
    Effect.DETAIL: "Small changes, with nothing to relearn",
    Effect.WORDING: "The same answer, with other changes on the card",
    Effect.RETURNED: "Back from retirement",
    Effect.ADDED: "Added",
    Effect.RETIRED: "Retired",
}
_SUMMARY_LINES = 5
RESTYLED = (
    "The note type changed: the cards have a new look. Importing replaces its templates and "
    "styles, so first copy any CSS of your own from Cards > Styling."
)


def diff_lines(changes: Changes) -> Iterator[str]:
    for effect in Effect:
        yield from _section(changes, effect)
    yield count_line(changes)
    if changes.restyled:
        yield RESTYLED


def summary_lines(changes: Changes, package: Path, retired: Path) -> Iterator[str]:
    """The changes that matter most, and what to do next in Anki."""
    for effect in (Effect.FLIPPED, Effect.ANSWER, Effect.RETIRED):
        yield from _section(changes, effect, _SUMMARY_LINES)
    yield count_line(changes)
    yield from next_steps(changes, package, retired)


def next_steps(changes: Changes, package: Path, retired: Path) -> Iterator[str]:
    """What to do in Anki. An indented line is a part of the one before."""
    if changes.restyled:
        yield RESTYLED
    if changes.restyled or len(changes.notes) > len(changes.of(Effect.RETIRED)):
        yield f"Import {package} into Anki with File > Import."
    if changes.of(Effect.FLIPPED, Effect.ANSWER):
        yield f"  To relearn the changed answers, search for: {RELEARN_SEARCH}"
    if changes.of(Effect.RETURNED):
        yield f"  To unsuspend the notes that are back, search for: {UNSUSPEND_SEARCH}"
    if changes.of(Effect.RETIRED):
        yield f"If you have imported this deck before, import {retired} to mark the retired notes."
        yield f"  To suspend them, search for: {SUSPEND_SEARCH}"
    elif changes.retired_in_all:
        notes = count_text(changes.retired_in_all, "note")
        yield f"{retired} holds {notes} retired earlier. Import it if you still have such a card."


def count_line(changes: Changes) -> str:
    counts = {group: len(changes.of(*effects)) for group, effects in GROUPS.items()}
    counts["unchanged"] = changes.unchanged
    listed = ", ".join(f"{number_text(count)} {group}" for group, count in counts.items())
    return f"Notes: {listed}."


def _section(changes: Changes, effect: Effect, most: int | None = None) -> Iterator[str]:
    if notes := changes.of(effect):
        yield f"{_HEADINGS[effect]} ({number_text(len(notes))}):"
        yield from (f"  {change.entry.name}: {answers_text(change)}" for change in notes[:most])
        if most and len(notes) > most:
            yield f"  and {number_text(len(notes) - most)} more"
        yield ""


def answers_text(change: Change) -> str:
    """The old answer beside the new."""
    text = " → ".join(dict.fromkeys(filter(None, (change.old, change.new))))
    if change.earlier and change.effect in (Effect.FLIPPED, Effect.ANSWER):
        differing, shared = change.entry.answer.contradictions(change.earlier.answer)
        if shared > 1 and differing:
            return f"{text}; {differing} of the {shared} spots in both have a new answer"
        if change.old == change.new:
            return f"{text} (the model or range behind it changed)"
    return text
