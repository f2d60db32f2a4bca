"""Bet sizes to know by heart, and how to read a size that falls between them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from potwise.lesson.figures import Table
from potwise.lesson.numerals import percent_text, share_text
from potwise.lesson.question import Estimate, Step

SIZES = (1 / 6, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1.0, 1.5, 2.0, 3.0)
PAST_THE_SIZES = 3.5
RULE = "Size the bet against the pot and recall its figure; between two sizes, take the middle."


def nearest(value: float, landmarks: Iterable[float] = SIZES) -> tuple[float, ...]:
    """The nearest of some rising landmarks, or the two that `value` lies well between.

    >>> nearest(1.1), nearest(1.2)
    ((1.0,), (1.0, 1.5))
    """
    for low, high in pairwise(landmarks):
        if abs(value - (low + high) / 2) < (high - low) / 4:
            return low, high
    return (min(landmarks, key=lambda landmark: abs(landmark - value)),)


def sizes_text(sizes: Sequence[float]) -> str:
    """One size, or a span.

    >>> sizes_text([1 / 3, 1 / 2])
    '⅓ to ½ pot'
    """
    return " to ".join(map(share_text, sizes)).replace(" pot to", " to")


def recalled(
    figures: Mapping[float, float], size: float, sizing: Step, at_one: str, between: str
) -> Estimate:
    """A size's figure: `sizing`, then a step named `at_one` at a known size, or else `between`."""
    near = nearest(size)
    figure = round(fmean(figures[one] for one in near), 3)
    ends = " and ".join(percent_text(figures[one]) for one in near)
    recall = (between, ends) if near[1:] else (at_one, "")
    sized = replace(sizing, result=sizes_text(near))
    return Estimate(figure, (sized, Step(*recall, percent_text(figure, 1))))


def tables(rows: Mapping[str, Mapping[float, float]]) -> tuple[Table, ...]:
    """Named rows of a share for each size, in two tables that fit a phone."""
    return tuple(
        Table(
            ("Bet", *(share_text(size).removesuffix(" pot") for size in half)),
            tuple(
                (name, *(percent_text(row[size]) for size in half)) for name, row in rows.items()
            ),
        )
        for half in (SIZES[:5], SIZES[5:])
    )
