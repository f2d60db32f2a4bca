"""Runouts counted by the class instead of one by one.

A board can bring a flush in one suit at most. So a count over all runouts is the count that
ignores suits, plus a correction for each suit from the runouts that put three or more of it on the
board. Each of those terms is a *view* of the deck, in which a card is only a rank that is of the
view's suit or is not. Cards that look alike in a view are interchangeable: before the flop,
2,598,960 boards become 6,175 without suits and 36,608 for a suit, and 1,326 combos become 91 and
338 *shapes*.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from potwise.engine.cards import RANKS, SUITS, Cards, rank_of, suit_of
from potwise.engine.evaluator import RANK_KEYS, Strengths, flush_strengths, rank_strengths
from potwise.engine.ranges import COMBO_RANKS, COMBO_SUITS, Indexes

_RANK_COUNT = len(RANKS)

# A card's look is its rank, plus 13 if it is of the view's suit. A shape is a pair of looks, and
# shapes are numbered with those that hold fewer cards of the suit first.
_PLAIN_LOOKS, _SUITED_LOOKS = range(_RANK_COUNT), range(_RANK_COUNT, 2 * _RANK_COUNT)
_LOOKS = np.array(
    [
        *combinations_with_replacement(_PLAIN_LOOKS, 2),
        *product(_PLAIN_LOOKS, _SUITED_LOOKS),
        *combinations(_SUITED_LOOKS, 2),
    ]
)
SHAPE_COUNT = len(_LOOKS)
_SHAPE_KEYS = RANK_KEYS[_LOOKS % _RANK_COUNT].sum(axis=1)
_SHAPE_SUITED = np.bitwise_or.reduce((1 << _LOOKS) >> _RANK_COUNT, axis=1)
SHAPE_OFFSUIT = np.equal.outer(_PLAIN_LOOKS, _LOOKS).sum(axis=2, dtype=np.int16)
"""By rank and shape, how many cards of that rank the shape holds outside the view's suit."""


def _shapes_of_combos(suit: int | None) -> NDArray[np.int16]:
    shapes = np.zeros((2 * _RANK_COUNT, 2 * _RANK_COUNT), dtype=np.int16)
    shapes[*_LOOKS.T] = shapes[*_LOOKS.T[::-1]] = np.arange(SHAPE_COUNT)
    return np.asarray(shapes[*(COMBO_RANKS + _RANK_COUNT * (suit == COMBO_SUITS))])


_COMBO_SHAPES = {suit: _shapes_of_combos(suit) for suit in (None, *range(len(SUITS)))}


@dataclass(frozen=True)
class Block:
    """The runouts with a given number of cards in the view's suit, as a grid.

    Each row is a set of ranks in that suit, and each column a choice of ranks for the other cards.
    """

    board: Cards
    board_suited: int
    """The board's ranks in the view's suit, a bit for each."""
    suited: Indexes
    """Each row's ranks."""
    offsuit: Indexes
    """Each column's ranks, in order."""
    spare: NDArray[np.int16]
    """How many unseen cards each rank has outside the view's suit."""

    @property
    def size(self) -> int:
        return len(self.suited) * len(self.offsuit)

    def flushless(self, shapes: Indexes) -> int:
        """How many of `shapes`, which are in order, come before the first that makes a flush."""
        needed = 5 - self.board_suited.bit_count() - self.suited.shape[1]
        return int((np.bitwise_count(_SHAPE_SUITED[shapes]) < needed).sum())

    def strengths(self, shapes: NDArray[np.integer]) -> tuple[Strengths, Strengths]:
        """By row, column and shape: strengths with the view's flushes, and without them.

        Both are 0 where the shape holds one of the row's cards.
        """
        board_key = sum(int(RANK_KEYS[rank_of(card)]) for card in self.board)
        row_keys = RANK_KEYS[self.suited].sum(axis=1) + board_key
        keys = row_keys[:, None] + RANK_KEYS[self.offsuit].sum(axis=1)
        rank_keys, places = np.unique(_SHAPE_KEYS[shapes], return_inverse=True)
        plain = rank_strengths(keys[..., None] + rank_keys, 7).take(places, axis=2)
        row_sets, held = (1 << self.suited).sum(axis=1)[:, None, None], _SHAPE_SUITED[shapes]
        live = (row_sets & held) == 0
        plain *= live
        return np.maximum(plain, flush_strengths(row_sets | held | self.board_suited) * live), plain

    def ways(self, held: NDArray[np.int16], columns: slice = slice(None)) -> NDArray[np.int16]:
        """By column and deal, how many sets of real cards the column stands for.

        `held` counts, by rank and deal, the players' cards outside the view's suit.
        """
        ranks = self.offsuit[columns]
        left = self.spare[:, None] - held
        ways = np.ones((len(ranks), held.shape[1]), dtype=np.int16)
        for place in range(ranks.shape[1]):
            # The n-th card of a rank takes C(left, n - 1) to C(left, n).
            earlier = (ranks[:, :place] == ranks[:, place, None]).sum(axis=1, dtype=np.int16)
            ways *= left[ranks[:, place]] - earlier[:, None]
            for count in range(1, place + 1):
                ways[earlier == count] //= count + 1
        return ways


@dataclass(frozen=True)
class View:
    """The deck with one suit told from the rest, or with no suits at all."""

    suits: tuple[int | None, ...]
    """The suits that share this view, since the known cards treat them alike; or only None."""
    blocks: tuple[Block, ...]

    @property
    def is_correction(self) -> bool:
        """Whether the view counts only the difference that a suit's flushes make."""
        return self.suits != (None,)

    def shapes(self, combos: NDArray[np.integer]) -> Iterator[NDArray[np.int16]]:
        """The shapes of `combos`, once for each of the view's suits."""
        return (_COMBO_SHAPES[suit][combos] for suit in self.suits)


def views(board: Cards, dead: Cards) -> list[View]:
    """The view without suits, then those of the suits that can still make a flush."""
    to_come = 5 - len(board)
    unseen = np.full(_RANK_COUNT, len(SUITS), dtype=np.int16)
    for card in board + dead:
        unseen[rank_of(card)] -= 1
    no_ranks = np.empty((1, 0), dtype=np.intp)
    found = [View((None,), (Block(board, 0, no_ranks, _rank_choices(to_come), unseen),))]

    alike: dict[tuple[int, int], list[int]] = {}
    for suit in range(len(SUITS)):
        alike.setdefault((_rank_set(board, suit), _rank_set(dead, suit)), []).append(suit)
    for (on_board, gone), suits in alike.items():
        free = [rank for rank in range(_RANK_COUNT) if not (on_board | gone) >> rank & 1]
        counts = range(max(0, 3 - on_board.bit_count()), min(to_come, len(free)) + 1)
        if counts:
            spare = unseen.copy()
            spare[free] -= 1
            blocks = tuple(
                Block(
                    board,
                    on_board,
                    np.array(list(combinations(free, count)), dtype=np.intp),
                    _rank_choices(to_come - count),
                    spare,
                )
                for count in counts
            )
            found.append(View(tuple(suits), blocks))
    return found


def _rank_set(cards: Cards, suit: int) -> int:
    return sum(1 << rank_of(card) for card in cards if suit_of(card) == suit)


@cache
def _rank_choices(count: int) -> Indexes:
    return np.array(list(combinations_with_replacement(range(_RANK_COUNT), count)), dtype=np.intp)
