"""What a hand has made on a board, and what it is drawing to.

Only what the hole cards add counts. A pair on the board is nobody's pair, so AK on 772 has no pair,
and A2 has a weak pair and not two pair. Draws are those of `potwise.engine.draws`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product
from math import fsum

import numpy as np
from numpy.typing import NDArray

from potwise.engine import tables
from potwise.engine.cards import HANDS, RANKS, SUITS, Cards, combo_index, rank_of, suit_of
from potwise.engine.draws import StraightDraw, rank_mask, straight_draw
from potwise.engine.evaluator import Category, Strengths, categories, evaluate, strengths_on
from potwise.engine.flops import suit_classes
from potwise.engine.ranges import (
    COMBO_HAND,
    COMBO_RANKS,
    COMBO_SUITS,
    IS_POCKET_PAIR,
    IS_SUITED,
    Flags,
    Floats,
    Indexes,
    Range,
    sum_by,
)


class Made(IntEnum):
    """Made hands, weakest first. Trips use one hole card, and a set both."""

    NO_PAIR = 0
    WEAK_PAIR = 1  # below the board's highest card
    TOP_PAIR = 2
    OVERPAIR = 3
    TWO_PAIR = 4
    TRIPS = 5
    SET = 6
    STRAIGHT = 7
    FLUSH = 8
    FULL_HOUSE = 9
    QUADS = 10
    STRAIGHT_FLUSH = 11

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class HandClass:
    made: Made
    flush_draw: bool
    straight_draw: StraightDraw
    has_set: bool
    """Whether a pocket pair has met a card of its rank, be it for a full house or quads."""

    @property
    def two_way_draw(self) -> bool:
        """Whether two ranks fill a straight: it is open-ended, or a double gutshot."""
        return self.straight_draw > StraightDraw.GUTSHOT

    @property
    def strong_draw(self) -> bool:
        """Whether a draw has eight outs or more."""
        return self.flush_draw or self.two_way_draw


_PARTS = (Made, (False, True), StraightDraw, (False, True))
CLASSES = tuple(HandClass(*parts) for parts in product(*_PARTS))

_CATEGORY_TO_MADE = Made.SET - Category.THREE_OF_A_KIND  # from there up, the two run side by side
_RANK_MASKS, _MASK_OF_COMBO = np.unique(np.bitwise_or(*(1 << COMBO_RANKS)), return_inverse=True)


@lru_cache(maxsize=256)
def classes_on(board: Cards) -> Indexes:
    """Each combo's place in `CLASSES` on a board of 3 to 5 cards, and -1 where the two clash."""
    strengths = strengths_on(board)
    kinds = categories(strengths)
    made = np.where(kinds <= Category.TWO_PAIR, _pairs(board), kinds + _CATEGORY_TO_MADE)
    made[(kinds == Category.THREE_OF_A_KIND) & ~IS_POCKET_PAIR] = Made.TRIPS
    made[_board_plays(board, strengths, kinds)] = Made.NO_PAIR

    suited = np.bincount([suit_of(card) for card in board], minlength=len(SUITS))[COMBO_SUITS]
    flush_draw = (suited + 1 + IS_SUITED == 4).any(axis=0)
    shared = rank_mask(board)
    straight = np.array([straight_draw(shared | held, shared) for held in _RANK_MASKS.tolist()])
    can_draw = (kinds < Category.FLUSH) & (len(board) < 5)

    has_set = IS_POCKET_PAIR & (shared >> COMBO_RANKS[0] & 1 == 1)
    parts = (made, flush_draw * can_draw, straight[_MASK_OF_COMBO] * can_draw, has_set)
    places = np.ravel_multi_index(parts, [len(part) for part in _PARTS])
    classes = np.where(strengths > 0, places, -1)
    classes.flags.writeable = False
    return classes


def class_of(hole: Cards, board: Cards) -> HandClass:
    """The class of two cards that are not on the board.

    >>> from potwise.engine.cards import parse_cards
    >>> found = class_of(parse_cards("Ah5h"), parse_cards("5c4h3h"))
    >>> found.made.label, found.flush_draw, found.straight_draw.label
    ('top pair', True, 'gutshot')
    """
    return CLASSES[int(classes_on(board)[combo_index(*hole)])]


def hits_on(board: Cards, test: Callable[[HandClass], bool]) -> Flags:
    """Which combos pass `test` on a board. Those that clash with it do not."""
    return np.array([*map(test, CLASSES), False])[classes_on(board)]


@lru_cache(maxsize=256)
def class_shares(hands: Range, board: Cards = ()) -> Mapping[HandClass, float]:
    """The share of a range in each class that it reaches: on `board`, or else over all flops."""
    if board:
        classes = classes_on(board)
        totals = sum_by(classes[classes >= 0], hands.weights[classes >= 0], len(CLASSES))
    else:
        totals = hands.hand_weights() @ tables.load("flop_hits")["deals"]
    shares = (totals / (totals.sum() or 1)).tolist()
    return {held: share for held, share in zip(CLASSES, shares, strict=True) if share}


def hit_rate(hands: Range, test: Callable[[HandClass], bool], board: Cards = ()) -> float:
    """The exact share of a range that passes `test`: on `board`, or else over all flops.

    >>> round(hit_rate(Range.of_hands(["55"]), lambda held: held.has_set), 4)
    0.1176
    """
    shares = class_shares(hands, board)
    return min(1.0, fsum(share for held, share in shares.items() if test(held)))


def count_flop_hits() -> Floats:
    """By hand and class, the deals of a combo of that hand and a flop that give that class."""
    deals = np.zeros(len(HANDS) * len(CLASSES))
    for flop, size in zip(suit_classes().flops.tolist(), suit_classes().sizes, strict=True):
        classes = classes_on(tuple(flop))
        cells = (COMBO_HAND * len(CLASSES) + classes)[classes >= 0]
        deals += size * np.bincount(cells, minlength=len(deals))
    return deals.reshape(len(HANDS), len(CLASSES))


def _pairs(board: Cards) -> Indexes:
    """What each combo has made, if its best hand is two pair at most."""
    on_board = np.bincount([rank_of(card) for card in board], minlength=len(RANKS))
    high, low = np.where(on_board[COMBO_RANKS] + IS_POCKET_PAIR == 1, COMBO_RANKS, -1)
    best, other = np.maximum(high, low), np.where(IS_POCKET_PAIR, -1, np.minimum(high, low))
    # Only two pairs play, so those on the board can push mine out.
    *_, second, first = -1, -1, *np.flatnonzero(on_board == 2).tolist()
    top = max(map(rank_of, board))
    return np.select(
        [best <= second, other > first, best > top, best == top],
        [Made.NO_PAIR, Made.TWO_PAIR, Made.OVERPAIR, Made.TOP_PAIR],
        Made.WEAK_PAIR,
    )


def _board_plays(board: Cards, strengths: Strengths, kinds: NDArray[np.int8]) -> Flags:
    """Which combos add no more than a kicker to trips or better on the board."""
    ranks = [rank_of(card) for card in board]
    of_a_kind = {3: Category.THREE_OF_A_KIND, 4: Category.FOUR_OF_A_KIND}
    plays: Flags = kinds == of_a_kind.get(max(map(ranks.count, ranks)), -1)
    if len(board) == 5:
        plays |= strengths == evaluate(board)
    return plays
