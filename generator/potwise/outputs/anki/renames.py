"""Keeping notes through a renamed scenario, and warning where a rename would orphan them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from potwise.course.notes import Identity
from potwise.lesson.numerals import count_text
from potwise.outputs.anki.ledger import Ledger, LedgerEntry
from potwise.spec.scenario import Scenario
from potwise.spec.words import quoted, word


def first_ids(scenarios: Sequence[Scenario], before: Ledger) -> dict[str, str]:
    """For each scenario's id, the id that its notes were born with.

    The file decides, unless the ledger knows that the oldest id in the file was itself a rename.
    """
    born = {entry.identity.scenario for entry in before.notes.values()}
    claimed = {scenario.first_id for scenario in scenarios}
    found = {}
    for scenario in scenarios:
        first = scenario.first_id
        older = before.renames.get(first)
        takes_back_its_own = not scenario.was and first in born
        if older and older not in claimed and not takes_back_its_own:
            claimed.add(first := older)
        found[scenario.id] = first
    return found


def renames_after(
    scenarios: Sequence[Scenario], firsts: Mapping[str, str], before: Ledger
) -> dict[str, str]:
    now = {name: firsts[scenario.id] for scenario in scenarios for name in _ids(scenario)}
    return {name: first for name, first in sorted((before.renames | now).items()) if name != first}


def _ids(scenario: Scenario) -> list[str]:
    return [word(name) for name in (*scenario.was, scenario.id)]


def rename_warnings(
    scenarios: Sequence[Scenario], firsts: Mapping[str, str], before: Ledger, after: Ledger
) -> Iterator[str]:
    dropped = [entry for guid, entry in after.retired().items() if _is_live(before, guid)]
    dropped_counts = Counter(entry.identity.scenario for entry in dropped)
    present = set(firsts.values())
    lookalikes = _lookalikes(dropped, present, before, after)
    for scenario in scenarios:
        first, name = firsts[scenario.id], quoted(scenario.id)
        if first != scenario.first_id:
            was = ", ".join(dict.fromkeys([first, *scenario.was]))
            yield (
                f"only the ledger knows that {name} began as {quoted(first)}. Its notes are kept; "
                f"write 'was: [{was}]' so that they are also kept without the ledger."
            )
        left = {before.renames.get(known, known) for known in _ids(scenario)} - {first}
        for other in sorted(dropped_counts.keys() & left):
            fix = "remove 'was'" if other == word(scenario.id) else f"write 'was: {other}'"
            yield (
                f"{name} now has the notes of {quoted(first)}, which retires the "
                f"{count_text(dropped_counts[other], 'note')} built as {quoted(other)}. If "
                f"those hold the reviews that you want, {fix} and build again before you import."
            )
        for other in sorted(left & present):
            yield (
                f"{quoted(other)} takes over the notes that {name} had, with their history. To "
                f"undo that, write 'was: {other}' in {name} and give the newcomer another id."
            )
        if not scenario.was and (old := lookalikes.get(first)):
            yield (
                f"{name} looks like {quoted(old)} renamed. To keep the review history, add "
                f"'was: {old}' to it and build again before you import."
            )


def _is_live(ledger: Ledger, guid: str) -> bool:
    return guid in ledger.notes and not ledger.notes[guid].is_retired


def _lookalikes(
    dropped: Sequence[LedgerEntry], present: set[str], before: Ledger, after: Ledger
) -> dict[str, str]:
    """For each new scenario that resembles one that has just gone, the id of that one."""
    gone = {
        look: entry.identity.scenario
        for entry in dropped
        if entry.identity.scenario not in present
        for look in _looks(entry)
    }
    if not gone:
        return {}
    known = {entry.identity.scenario for entry in before.notes.values()}
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for entry in after.notes.values():
        if entry.identity.scenario not in known:
            votes[entry.identity.scenario].update(gone[k] for k in _looks(entry) if k in gone)
    return {new: olds.most_common(1)[0][0] for new, olds in votes.items() if olds}


def _looks(entry: LedgerEntry) -> Iterator[object]:
    """What outlasts a new id. A drill's numbers do not, since the id seeds them."""
    asked = replace(entry.identity, scenario="")
    yield asked, entry.title, entry.answer.setting or entry.answer.text
    if not entry.answer.setting:
        yield asked, *entry.answer.gists.values()


def new_deck_warning(after: Ledger, neighbours: Iterable[Ledger]) -> str | None:
    """On a deck's first build: the deck in the folder that it most likely is, under a new id."""
    ours = _live_identities(after)
    suspects = {}
    for other in neighbours:
        theirs = _live_identities(other)
        shared = len(ours & theirs)
        same_name = other.name.casefold() == after.name.casefold()
        if other.deck != after.deck and theirs and (same_name or 2 * shared >= len(theirs)):
            suspects[same_name, shared / len(ours | theirs), other.time] = other
    if not suspects:
        return None
    likeliest = suspects[max(suspects)]
    return (
        f"the deck's id {quoted(after.deck)} is new, so Anki will see all its notes as new. If "
        f"this is {quoted(likeliest.name)} renamed, that would orphan its notes and their review "
        f"history: write 'id: {likeliest.deck}' at the top of the file and build again before you "
        "import. If it is a separate deck, all is well."
    )


def _live_identities(ledger: Ledger) -> set[Identity]:
    """What the deck asks, whatever its id."""
    live = (entry for entry in ledger.notes.values() if not entry.is_retired)
    return {replace(entry.identity, deck="") for entry in live}
