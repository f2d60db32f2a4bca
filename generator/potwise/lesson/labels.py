"""A field's value in words, for a table's headings and a note's name."""

from fractions import Fraction
from functools import singledispatch
from typing import Any

from potwise.engine.cards import Cards, cards_text
from potwise.lesson.numerals import chips_text, number_text, odds_text, percent_text, share_text
from potwise.spec import readers
from potwise.spec.numbers import Quantity
from potwise.spec.written_ranges import Hands


@singledispatch
def label(reader: readers.Reader[Any], value: Any, unit: str) -> str:
    """The words for what `reader` parsed. A kind with a reader of its own may register more."""
    return reader.spell(value)


@label.register
def _amount(reader: readers.Chips, value: Quantity, unit: str) -> str:
    if value.is_share:
        return share_text(float(value.value), "pot" if reader.share_of == "pot" else "stack")
    return chips_text(float(value.value), "bb" if value.unit == "bb" else unit)


@label.register
def _chance(reader: readers.Chance, value: Fraction, unit: str) -> str:
    return percent_text(float(value), 1)


@label.register
def _odds(reader: readers.Ratio, value: Fraction, unit: str) -> str:
    return odds_text(float(value), 2)


@label.register
def _number(reader: readers.Between, value: Fraction, unit: str) -> str:
    return number_text(float(value))


@label.register
def _prose(reader: readers.Prose, value: str, unit: str) -> str:
    return value


@label.register
def _cards(reader: readers.KnownCards, value: Cards, unit: str) -> str:
    return " ".join(cards_text([card]) for card in value) or "none"


@label.register
def _range(reader: readers.OneRange, value: Hands, unit: str) -> str:
    return value.label


@label.register
def _players(reader: readers.PlayersReader, value: tuple[Hands, ...], unit: str) -> str:
    return " vs ".join(hands.label for hands in value)
