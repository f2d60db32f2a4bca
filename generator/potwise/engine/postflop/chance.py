"""The cards to come: which boards are played on each street, and how often."""

from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from potwise.engine.cards import DECK, Cards
from potwise.engine.postflop.runout_sample import RunoutSample, sampled_runouts
from potwise.engine.postflop.symmetry import RENAMED_CARDS
from potwise.engine.ranges import Floats, Indexes

_HOLE_CARDS = 4


class Boards(NamedTuple):
    """The boards of one street. Each stands for all that differ only by suits that play alike."""

    cards: Indexes
    parents: Indexes
    """The board of the street before that each comes from."""
    chances: Floats
    """Given the parent, and two hands that the new card does not block."""
    alike: NDArray[np.bool_]
    """(board, symmetry of the game): which of them leave the board as it is."""


def boards_to_come(board: Cards, symmetries: Indexes, sample: RunoutSample | None) -> list[Boards]:
    """For the board's own street and each that follows. Only a flop is sampled."""
    renamed, unseen = RENAMED_CARDS[symmetries], sorted(set(DECK).difference(board))
    runouts = np.array(
        sampled_runouts(board, sample)
        if sample and len(board) == 3
        else [*permutations(unseen, 5 - len(board))],
        np.intp,
    )
    alike = np.ones((1, len(renamed)), bool)
    streets = [Boards(np.array([board]), np.zeros(1, np.intp), np.ones(1), alike)]
    codes = np.zeros((len(renamed), len(runouts)), np.intp)
    last_codes, last_counts = [0], [len(runouts)]
    for dealt, cards in enumerate(runouts.T):
        # A runout so far is a number with a digit for each card, in the suits that make it least.
        codes = codes * len(DECK) + renamed[:, cards]
        found, counts = np.unique(codes.min(axis=0), return_counts=True)
        before, added = np.divmod(found, len(DECK))
        parents, last, left = np.searchsorted(last_codes, before), streets[-1], len(unseen) - dealt
        chances = counts / np.take(last_counts, parents) * left / (left - _HOLE_CARDS)
        alike = last.alike[parents] & (renamed[:, added] == added).T
        streets.append(Boards(np.c_[last.cards[parents], added], parents, chances, alike))
        last_codes, last_counts = found.tolist(), counts.tolist()
    return streets
