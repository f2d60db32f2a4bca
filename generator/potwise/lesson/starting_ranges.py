"""A range of starting hands as cells of the grid, as values and in words."""

from dataclasses import dataclass
from itertools import compress
from typing import Self

from potwise.engine.cards import COMBOS, HANDS
from potwise.engine.errors import InputError
from potwise.engine.notation import range_label
from potwise.engine.ranges import ANY_TWO, Range
from potwise.lesson.json_values import Inline
from potwise.lesson.numerals import count_text, percent_text
from potwise.spec.words import quoted
from potwise.spec.written_ranges import Hands


@dataclass(frozen=True)
class Counted(Inline):
    """A range with its size."""

    range: Range
    combos: float
    share: float

    @classmethod
    def of(cls, hands: Range, possible: float = len(COMBOS)) -> Self:
        return cls(hands, hands.combos, hands.combos / possible)


def cells_of(hands: Range) -> frozenset[str]:
    """The grid's cells that a range touches.

    >>> cells_of(Range.of_cards((51, 46)))
    frozenset({'AKo'})
    """
    return frozenset(compress(HANDS, hands.hand_weights()))


def hands_held(hero: Hands | None) -> frozenset[str]:
    return cells_of(hero.range) if hero else frozenset()


def require_one_hand(held: Hands | None, field: str, otherwise: str = "") -> None:
    """Refuse a range that touches several cells."""
    if held and len(hands_held(held)) > 1:
        raise InputError(
            f"{quoted(held.label)} is more than one starting hand",
            f"Give one, such as AQs, AQo or AdQd{otherwise}.",
            field=field,
        )


def range_words(hands: Range) -> str:
    """A range as the answer on a card.

    >>> range_words(Range.of_hands([])), range_words(Range.of_hands(HANDS))
    ('No hand', 'Any two cards')
    """
    return "Any two cards" if hands == ANY_TWO else range_label(hands) if hands else "No hand"


def size_remark(hands: Counted) -> str:
    return f"That is {count_text(hands.combos, 'combo')}, {percent_text(hands.share)} of hands."
