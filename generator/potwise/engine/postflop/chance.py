"""The cards to come: which boards are played on each street, and how often."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from potwise.engine.cards import DECK, Card, Cards
from potwise.engine.postflop.subgame import RunoutSample
from potwise.engine.postflop.symmetry import RENAMED_CARDS
from potwise.engine.ranges import Floats, Indexes

_HOLE_CARDS = 4
_SCATTER = 19  # Of 49, the golden section: its multiples fill the ring evenly.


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
    renamed, sample = RENAMED_CARDS[symmetries], sample if len(board) == 3 else None
    alike = np.ones((1, len(renamed)), bool)
    streets = [Boards(np.array([board]), np.zeros(1, np.intp), np.ones(1), alike)]
    for _ in range(len(board), 5):
        last, dealt = streets[-1], list[tuple[int, Card, float]]()
        for parent, known in enumerate(last.cards.tolist()):
            unseen = sorted(set(DECK).difference(known))
            cards = _sampled(known, sample) if sample else unseen
            chance = len(unseen) / len(cards) / (len(unseen) - _HOLE_CARDS)
            counts = Counter(renamed[last.alike[parent]].min(axis=0)[cards].tolist())
            dealt += [(parent, card, count * chance) for card, count in sorted(counts.items())]
        parents, added, chances = map(np.array, zip(*dealt, strict=True))
        alike = last.alike[parents] & (renamed[:, added] == added).T
        streets.append(Boards(np.c_[last.cards[parents], added], parents, chances, alike))
    return streets


def _sampled(known: list[Card], sample: RunoutSample) -> list[Card]:
    """Cards spread over the ranks and the suits. Each is a river about as often as any other.

    The unseen cards stand in a ring by rank, and a stride of 4n + 1 moves on one suit.
    """
    ring = sorted(set(DECK).difference(known[:3]))
    if len(known) == 3:
        return [ring[count * _SCATTER % len(ring)] for count in range(sample.turns)]
    first, stride = ring.index(known[3]) * _SCATTER, len(ring) // sample.rivers // 4 * 4 + 1
    ring = ring[first % len(ring) :] + ring[: first % len(ring)]
    ring.remove(known[3])
    return ring[::stride][: sample.rivers]
