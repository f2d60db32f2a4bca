"""Notes: the questions that a scenario asks, each with its permanent identity."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from potwise.course.solved import Solved
from potwise.lesson.abilities import RULE, HasRule, rule_fields
from potwise.lesson.labels import label
from potwise.lesson.question import Question
from potwise.spec.scenario import EachValue


@dataclass(frozen=True)
class Identity:
    """What makes a note the same note in a later build. No text or answer is part of it."""

    deck: str
    scenario: str
    ask: str
    each: tuple[tuple[str, str], ...] = ()
    part: str = ""

    @property
    def key(self) -> str:
        """The identity as one string. Anki's GUID is its hash, so this form must never change.

        >>> Identity("poker-maths", "price", "ev", (("bet", "1/2x"),)).key
        '["poker-maths","price","ev",{"bet":"1/2x"},""]'
        """
        parts = [self.deck, self.scenario, self.ask, dict(self.each), self.part]
        return json.dumps(parts, sort_keys=True, separators=(",", ":"))

    @property
    def guid(self) -> str:
        """What Anki and the quiz histories know the note by."""
        from genanki import guid_for

        return str(guid_for(self.key))


@dataclass(frozen=True)
class Note:
    """One thing to learn. With several variants, each review shows one of them."""

    identity: Identity
    name: str  # what Anki's browser and `potwise diff` call it
    title: str
    variants: tuple[Question, ...]


def notes_of(solved: Solved) -> list[Note]:
    """A scenario's notes in teaching order: the rule first, then spot by spot."""
    return list(_notes(solved))


def names_of(solved: Solved) -> dict[Identity, str]:
    return {note.identity: note.name for note in solved.get(notes_of)}


def _notes(solved: Solved) -> Iterator[Note]:
    scenario = solved.scenario
    readers = solved.kind.readers()

    def notes(ask: str, each: Mapping[str, EachValue], asked: list[Question]) -> Iterator[Note]:
        spelt = tuple(sorted((name, option.spelling) for name, option in each.items()))
        labels = (label(readers[name], each[name].value, scenario.unit) for name, _ in spelt)
        words = ", ".join(labels)
        parts = defaultdict(list)
        for question in asked:
            parts[question.part].append(question)
        for part, variants in parts.items():
            yield Note(
                Identity(solved.deck.id, scenario.first_id, ask, spelt, part),
                " · ".join(filter(None, (scenario.id, ask, words, part))),
                solved.title,
                tuple(variants),
            )

    kind = solved.kind
    if RULE in (scenario.ask or ()) and issubclass(kind, HasRule):
        for each, given in _rule_cases(solved):
            yield from notes(RULE, each, [kind.rule(given)])
    if scenario.drill and solved.cases:
        for ask in solved.cases[0].asks:
            asked = [question for case in solved.cases for question in case.spot.questions(ask)]
            yield from notes(ask, {}, asked)
        return
    for case in solved.cases:
        for ask in case.asks:
            yield from notes(ask, case.each, case.spot.questions(ask))


def _rule_cases(solved: Solved) -> Iterator[tuple[dict[str, EachValue], dict[str, object]]]:
    """One rule card for each set of `each` values that changes the rule."""
    scenario, fields = solved.scenario, rule_fields(solved.kind)
    fixed = {name: value for name, value in scenario.fixed.items() if name in fields}
    seen = set()
    for combination in scenario.combinations():
        each = {name: option for name, option in combination.items() if name in fields}
        if (spelt := tuple(option.spelling for option in each.values())) not in seen:
            seen.add(spelt)
            yield each, fixed | {name: option.value for name, option in each.items()}
