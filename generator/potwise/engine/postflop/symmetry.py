"""Suits that play alike."""

from functools import cache

import numpy as np

from potwise.engine.cards import DECK, SUITS, Cards
from potwise.engine.flops import SUIT_ORDERS
from potwise.engine.ranges import COMBO_CARDS, Floats, Indexes

_RANKS, _SUITS = np.divmod(DECK, len(SUITS))
RENAMED_CARDS: Indexes = _RANKS * len(SUITS) + SUIT_ORDERS[:, _SUITS]
"""(renaming, card): what each of the 24 renamings of the suits makes of a card."""


@cache
def renamed_combos() -> Indexes:
    """(renaming, combo): the same for combos."""
    places = np.zeros((len(DECK), len(DECK)), np.intp)
    high, low = COMBO_CARDS.T
    places[high, low] = places[low, high] = np.arange(len(COMBO_CARDS))
    return places[RENAMED_CARDS[:, high], RENAMED_CARDS[:, low]]


def renamed(by_combo: Floats, renaming: int) -> Floats:
    """Amounts for each combo, along the last axis, in the new suits."""
    moved = np.empty_like(by_combo)
    moved[..., renamed_combos()[renaming]] = by_combo
    return moved


def standard_renaming(board: Cards, by_combo: Floats) -> int:
    """One that turns all games which differ only in their suits into the same game."""
    boards = np.sort(RENAMED_CARDS[:, board]).tolist()
    lowest = min(boards)
    level = (renaming for renaming, one in enumerate(boards) if one == lowest)
    return min(level, key=lambda renaming: renamed(by_combo, renaming).tobytes())


def symmetries(board: Cards, by_combo: Floats) -> Indexes:
    """The renamings that change neither the board nor the amounts."""
    keeps_board = (np.sort(RENAMED_CARDS[:, board]) == sorted(board)).all(axis=1)
    combos = renamed_combos()
    alike = (n for n in np.flatnonzero(keeps_board) if (by_combo[:, combos[n]] == by_combo).all())
    return np.fromiter(alike, np.intp)
