"""The questions that a quiz can ask."""

import difflib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeAlias

from potwise.course.notes import Identity, Note, notes_of
from potwise.course.solved import Solved
from potwise.course.syllabus import Course
from potwise.engine.cards import Cards, cards_text
from potwise.engine.errors import InputError
from potwise.engine.streets import Street
from potwise.lesson.figures.seats import Seats
from potwise.lesson.question import Choice, Number, Question, Recall
from potwise.spec.words import quoted, slug, word

OUTPUT = "quiz"
_NEAR_ENOUGH = 0.8  # how like a topic a misspelling has to be
_SUIT_SIGNS = str.maketrans("cdhs", "♣♦♥♠")


@dataclass(frozen=True, eq=False)
class Item:
    """One variant of a note, with an answer that can be typed."""

    topic: str
    title: str
    identity: Identity
    question: Question
    answer: Number | Choice

    @property
    def heading(self) -> str:
        return heading(self.topic, self.title)

    @property
    def family(self) -> Identity:
        """What the notes share that differ only in their `each` values."""
        return replace(self.identity, each=())


Source: TypeAlias = Callable[[], Sequence[Item]]
"""Gives one scenario's items. The first call may have to solve it."""


def heading(topic: str, title: str) -> str:
    return topic if word(title) == word(topic) else f"{topic} · {title}"


def gist(question: Question) -> str:
    """The question in a line, to know it by in a list."""
    scene = question.scene
    known = [_signed(one.cards) or one.name or one.text for one in scene.holdings]
    for table in (figure for figure in scene.figures if isinstance(figure, Seats)):
        street = Street.of_board(len(table.board)).name.title()
        known += [_signed(table.hero), _signed(table.board), table.seats[0].name]
        known += [f"Pot {table.pot}", dict(table.lines).get(street, "")]
    known += [f"{fact.label} {fact.value}" for fact in scene.facts]
    return " · ".join(filter(None, (*(known or [scene.story]), question.prompt)))


def _signed(cards: Cards) -> str:
    return cards_text(cards).translate(_SUIT_SIGNS)


def items_of(notes: Iterable[tuple[str, Note]]) -> Iterator[Item]:
    for topic, note in notes:
        for question in note.variants:
            if not isinstance(question.answer, Recall):
                yield Item(topic, note.title, note.identity, question, question.answer)


def sources_of(course: Course) -> dict[str, list[Source]]:
    """The scenarios by topic."""
    return {
        topic: [source_of(topic, solved) for solved in many]
        for topic, many in course.topics(OUTPUT).items()
    }


def source_of(topic: str, solved: Solved, only: Identity | None = None) -> Source:
    @cache
    def items() -> list[Item]:
        notes = (note for note in solved.get(notes_of) if only in (None, note.identity))
        return list(items_of((topic, note) for note in notes))

    return items


def match_topics(text: str, topics: Sequence[str]) -> list[str]:
    """The topics meant by a name, the start of one of its words, a near miss, or a list of these.

    >>> topics = ["Pot odds", "Outs", "Implied odds"]
    >>> match_topics("potodds", topics), match_topics("odds", topics)
    (['Pot odds'], ['Pot odds', 'Implied odds'])
    >>> match_topics("imp, OUTZS", topics)
    ['Implied odds', 'Outs']
    """
    names = {topic: slug(topic) or word(topic) for topic in topics}
    typed = slug(text) or word(text)
    found = [
        topic for topic, name in names.items() if name.replace("-", "") == typed.replace("-", "")
    ]
    if not found and "," in text.strip(", "):
        parts = filter(str.strip, text.split(","))
        return [topic for part in parts for topic in match_topics(part, topics)]
    if typed and not found:
        found = [topic for topic, name in names.items() if f"-{typed}" in f"-{name}"]
    if not found:
        near = difflib.get_close_matches(typed, names.values(), n=1, cutoff=_NEAR_ENOUGH)
        found = [topic for topic, name in names.items() if name in near]
    if not found:
        raise InputError(
            f"unknown topic {quoted(text.strip())}", f"Choose from: {', '.join(topics)}."
        )
    return found
