"""A range: how often a player holds each of the 1,326 combos."""

from collections.abc import Iterable, Mapping
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from potwise.engine.cards import (
    COMBOS,
    DECK,
    HANDS,
    SUITS,
    Card,
    Cards,
    cards_text,
    combo_index,
    combos_of,
    require_distinct,
)
from potwise.engine.errors import InputError

Floats: TypeAlias = NDArray[np.float64]
Indexes: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]


def _hand_of_each_combo() -> Indexes:
    hands = np.empty(len(COMBOS), dtype=np.intp)
    for index, hand in enumerate(HANDS):
        hands[list(combos_of(hand))] = index
    return hands


COMBO_CARDS: Indexes = np.array(COMBOS, dtype=np.intp)
"""Each combo's two cards, the higher first."""
COMBO_RANKS, COMBO_SUITS = np.divmod(COMBO_CARDS.T, len(SUITS))
"""The same as two rows of ranks, and two of suits."""
IS_POCKET_PAIR: Flags = COMBO_RANKS[0] == COMBO_RANKS[1]
IS_SUITED: Flags = COMBO_SUITS[0] == COMBO_SUITS[1]
COMBO_HAND: Indexes = _hand_of_each_combo()
"""Each combo's index in `HANDS`."""
COMBO_MASKS: NDArray[np.int64] = (np.int64(1) << COMBO_CARDS).sum(axis=1)
"""Each combo as a set of cards, with one bit for each card."""
HAND_SIZES: Indexes = np.bincount(COMBO_HAND)
"""The number of combos in each of the `HANDS`."""


def card_mask(cards: Iterable[Card]) -> int:
    """A set of cards, with one bit for each card."""
    return sum({1 << int(card) for card in cards})


def live_combos(cards: Iterable[Card]) -> Flags:
    """Which combos hold none of `cards`.

    >>> int(live_combos([0, 1, 2]).sum())
    1176
    """
    live: Flags = (COMBO_MASKS & card_mask(cards)) == 0
    return live


def sum_by(groups: NDArray[np.integer], weights: NDArray[np.number], count: int) -> Floats:
    """The total weight in each of `count` groups, given the group of each weight."""
    return np.asarray(np.bincount(groups.ravel(), weights.ravel(), count), dtype=np.float64)


def sum_by_hand(by_combo: NDArray[np.number]) -> Floats:
    """The total of each of the `HANDS`."""
    return sum_by(COMBO_HAND, by_combo, len(HANDS))


class Range:
    """An immutable weight from 0 to 1 for each combo. A range is true unless it is empty.

    >>> Range.of_hands({"AA": 1, "AKs": 0.5}).combos
    8.0
    """

    __slots__ = ("_bytes",)

    def __init__(self, weights: ArrayLike) -> None:
        array = np.asarray(weights, dtype=np.float64)
        if array.shape != (len(COMBOS),) or not (array.min() >= 0 and array.max() <= 1):
            raise ValueError("a range needs 1,326 weights from 0 to 1")
        self._bytes = (array + 0.0).tobytes()  # Adding zero turns -0.0 into 0.0.

    @classmethod
    def of_hands(cls, hands: Iterable[str] | Mapping[str, float]) -> Self:
        """The range of some of the `HANDS`, each whole or with a weight."""
        weighted = hands if isinstance(hands, Mapping) else dict.fromkeys(hands, 1.0)
        weights = np.zeros(len(COMBOS))
        for hand, weight in weighted.items():
            weights[list(combos_of(hand))] = weight
        return cls(weights)

    @classmethod
    def of_cards(cls, cards: Cards) -> Self:
        """The range of a player whose two cards are known."""
        if len(cards) != 2:
            raise InputError(f"'{cards_text(cards)}' is not two cards", "Write a hand like Jd7d.")
        require_distinct(cards)
        weights = np.zeros(len(COMBOS))
        weights[combo_index(*cards)] = 1
        return cls(weights)

    @property
    def weights(self) -> Floats:
        """A read-only weight for each of the `COMBOS`."""
        return np.frombuffer(self._bytes)

    @property
    def combos(self) -> float:
        """The number of combos, each counted by its weight."""
        return float(self.weights.sum())

    @property
    def share(self) -> float:
        """Of all hands."""
        return self.combos / len(COMBOS)

    @property
    def cards(self) -> Cards | None:
        """The two cards, the higher first, if the range is a single combo."""
        held = np.flatnonzero(self.weights)
        return COMBOS[int(held[0])] if len(held) == 1 else None

    def within(self, other: "Range") -> Self:
        """The part that is also in `other`. Weights multiply."""
        return type(self)(self.weights * other.weights)

    def without(self, cards: Iterable[Card]) -> Self:
        """What is left when `cards` are seen elsewhere."""
        return type(self)(self.weights * live_combos(cards))

    def as_seen_with(self, cards: Iterable[Card]) -> Self:
        """`without`, for naming the range: a hand that lacks only blocked combos is whole."""
        live = live_combos(cards)
        highest = np.zeros(len(HANDS))
        np.maximum.at(highest, COMBO_HAND, self.weights * live)
        is_uneven = sum_by_hand(live * (self.weights != highest[COMBO_HAND]) * 1.0)
        was_whole = self.hand_weights() >= highest - 1e-12
        is_whole = (is_uneven == 0) & (was_whole | (sum_by_hand(live * 1.0) > 1))
        return type(self)(np.where(is_whole[COMBO_HAND], highest[COMBO_HAND], self.weights * live))

    def unblocked(self) -> Floats:
        """For each of the `COMBOS`, how many of the range's combos share no card with it.

        >>> sorted(set(Range.of_hands(["AA"]).unblocked().tolist()))
        [1.0, 3.0, 6.0]
        """
        weights = self.weights
        by_card = sum_by(COMBO_CARDS, weights.repeat(2), len(DECK))
        # A combo blocks itself through both of its cards, and so is put back once.
        left: Floats = weights.sum() - by_card[COMBO_CARDS].sum(axis=1) + weights
        return left

    def hand_weights(self) -> Floats:
        """The mean weight of the combos of each of the `HANDS`."""
        return sum_by_hand(self.weights) / HAND_SIZES

    def __bool__(self) -> bool:
        return bool(self.weights.any())

    def __eq__(self, other: object) -> bool:
        return self._bytes == other._bytes if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._bytes)

    def __repr__(self) -> str:
        return f"<Range of {self.combos:g} combos>"


ANY_TWO = Range(np.ones(len(COMBOS)))
