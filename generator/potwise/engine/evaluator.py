"""The strength of poker hands, many at a time: 1 for 7-5-4-3-2, up to 7462 for a royal flush.

Each rank has a key, and a hand's keys add up to its place in a table of strengths. The few hands
with five cards of a suit are looked up again, by the set of ranks in that suit.
"""

from enum import IntEnum
from functools import cache
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from potwise.engine import tables
from potwise.engine.cards import COMBOS, DECK, Cards
from potwise.engine.ranges import COMBO_CARDS, Floats, Indexes

Strengths: TypeAlias = NDArray[np.int16]

STRONGEST = 7462
RANK_KEYS: Indexes = np.array(
    [0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181]
)
"""Kenneth Shackleton's keys: for hands of one size, up to seven, the sum tells the ranks."""

_RANKS, _SUITS = np.divmod(DECK, 4)
_KEYS = RANK_KEYS[_RANKS]
# A card's code has its rank key in the low 32 bits, and above them a 4-bit counter for each suit.
_CODES = _KEYS + (1 << (32 + 4 * _SUITS))
_KEY_BITS = (1 << 32) - 1
# Counters that start from three reach their top bit with the fifth card.
_COUNTERS_START = 0x3333 << 32
_COUNTERS_FULL = 0x8888 << 32
# A card's bit lies in a 16-bit set of ranks, one set for each suit.
_SUIT_SHIFTS = np.arange(0, 64, 16)
_RANK_BITS = 0xFFFF
_BITS = 1 << (_SUIT_SHIFTS[_SUITS] + _RANKS)
_COMBO_KEYS = _KEYS[COMBO_CARDS].sum(axis=1)
_COMBO_BITS = _BITS[COMBO_CARDS].sum(axis=1)
_BATCH = 1 << 13  # Hands whose working arrays stay in the processor's cache.


class Category(IntEnum):
    """The kinds of five-card hand, weakest first."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


_STRENGTHS_IN_CATEGORY = (1277, 2860, 858, 858, 10, 1277, 156, 156, 10)
_CATEGORIES = np.repeat([-1, *Category], (1, *_STRENGTHS_IN_CATEGORY)).astype(np.int8)


def category(strength: int) -> Category:
    """The kind of hand that has this strength.

    >>> category(STRONGEST).name
    'STRAIGHT_FLUSH'
    """
    return Category(int(_CATEGORIES[strength]))


def categories(strengths: ArrayLike) -> NDArray[np.int8]:
    """The `Category` value of each strength, and -1 for the 0 that marks a clash."""
    return _CATEGORIES.take(np.asarray(strengths))


def evaluate(cards: ArrayLike) -> Strengths:
    """The strength of the best five of each hand. The last axis holds 5 to 7 different cards.

    >>> from potwise.engine.cards import parse_cards
    >>> evaluate([parse_cards("AsKsQsJsTs"), parse_cards("7c5d4d3d2d")]).tolist()
    [7462, 1]
    """
    array = np.asarray(cards)
    size = array.shape[-1]
    hands = array.reshape(-1, size)
    strengths = np.empty(len(hands), dtype=np.int16)
    for start in range(0, len(hands), _BATCH):
        batch = hands[start : start + _BATCH]
        codes = _total(_CODES, batch) + _COUNTERS_START
        found = rank_strengths(codes & _KEY_BITS, size)
        flushes = np.flatnonzero((codes & _COUNTERS_FULL) != 0)
        found[flushes] = flush_strengths(_by_suit(_total(_BITS, batch[flushes]))).max(axis=0)
        strengths[start : start + _BATCH] = found
    return strengths.reshape(array.shape[:-1])


def evaluate_combos(combos: Indexes, boards: Indexes) -> Strengths:
    """The strengths of combos, given by index, on boards whose cards lie along the last axis.

    The two broadcast against each other. A combo that clashes with its board has strength 0.
    """
    keys = _COMBO_KEYS.take(combos) + _total(_KEYS, boards)
    strengths = rank_strengths(keys, boards.shape[-1] + 2)
    combo_bits, board_bits = _COMBO_BITS.take(combos), _total(_BITS, boards)
    # Only the board's longest suit can make a flush.
    longest = _SUIT_SHIFTS[np.bitwise_count(_by_suit(board_bits)).argmax(axis=0)]
    bits = np.bitwise_or(combo_bits, board_bits, out=keys)
    bits >>= longest
    bits &= _RANK_BITS
    np.maximum(strengths, flush_strengths(bits), out=strengths)
    strengths *= np.bitwise_and(combo_bits, board_bits, out=bits) == 0
    return strengths


def strengths_on(board: Cards) -> Strengths:
    """The strength of every combo on a board of 3 to 5 cards, and 0 where the two clash."""
    return evaluate_combos(np.arange(len(COMBOS)), np.array([board]))


def all_boards(board: Cards, dead: Cards = ()) -> Indexes:
    """Every way to finish a board, a row of five cards for each."""
    unseen = sorted(set(DECK).difference(board, dead))
    return np.array([board + runout for runout in combinations(unseen, 5 - len(board))])


def showdown_shares(strengths: Strengths, combo: int) -> Floats:
    """A combo's share of the pot against each other, given the strengths of all."""
    return np.asarray((1 + np.sign(strengths[combo] - strengths.astype(int))) / 2)


def rank_strengths(keys: Indexes, size: int) -> Strengths:
    """The strengths, flushes aside, of hands of `size` cards with these sums of `RANK_KEYS`."""
    return _rank_table(size).take(keys, mode="clip")


def flush_strengths(rank_sets: Indexes) -> Strengths:
    """The strengths of sets of ranks, a bit for each, in one suit: 0 for fewer than five."""
    strengths: Strengths = tables.load("strengths")["flushes"].take(rank_sets)
    return strengths


@cache
def _rank_table(size: int) -> Strengths:
    if not 5 <= size <= 7:
        raise ValueError(f"a hand has 5 to 7 cards, not {size}")
    stored = tables.load("strengths")
    keys = stored[f"keys_{size}"]
    table = np.zeros(keys.max() + 1, dtype=np.int16)
    table[keys] = stored[f"strengths_{size}"]
    return table


def _total(values: Indexes, cards: Indexes) -> Indexes:
    # einsum is several times quicker than `sum` along a short last axis.
    total: Indexes = np.einsum("...c->...", values.take(cards))
    return total


def _by_suit(bits: Indexes) -> Indexes:
    """The set of ranks in each suit, along a new first axis."""
    return np.stack([bits >> shift & _RANK_BITS for shift in _SUIT_SHIFTS])
