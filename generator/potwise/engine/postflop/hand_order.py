"""Where a player's hands stand on each board of a street."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from potwise.engine.cards import COMBOS
from potwise.engine.evaluator import evaluate_combos
from potwise.engine.postflop.chance import Boards
from potwise.engine.postflop.hand_sums import Ranked
from potwise.engine.postflop.symmetry import renamed_combos
from potwise.engine.ranges import COMBO_CARDS, COMBO_MASKS, Floats, Indexes


def starts_of(counts: Indexes) -> NDArray[np.uint32]:
    """Where each of some lists starts when they are joined, and where the last ends."""
    starts = np.zeros(len(counts) + 1, np.uint32)
    starts[1:] = counts.cumsum()
    return starts


class HandOrder:
    """The `combos` that each board does not block, board after board and weakest first.

    Before the river they are all level. `board`, `place` and `number` have an entry for each.
    """

    def __init__(self, combos: Indexes, boards: Boards) -> None:
        self.combos, self.boards = combos, boards
        if boards.cards.shape[1] == 5:
            strengths = evaluate_combos(combos, boards.cards[:, None])
        else:
            masks = (1 << boards.cards).sum(axis=1)
            strengths = ((COMBO_MASKS[combos] & masks[:, None]) == 0).astype(np.int16)
        blocked_last = (strengths - 1).view(np.uint16)
        self.counts = (strengths > 0).sum(axis=1)
        is_live = np.arange(len(combos)) < self.counts[:, None]
        self.board, self.place = is_live.nonzero()
        self.number = blocked_last.argsort(axis=1, kind="stable")[is_live]
        """Among the `combos`."""
        self.places = np.full((len(strengths), len(combos) + 1), -1, np.int16)
        """(board, number): a hand's place, or -1 where it is blocked and for the number -1."""
        self.places[self.board, self.number] = self.place
        cards = COMBO_CARDS[combos].astype(np.uint8).take(self.number, axis=0)
        self.ranked = Ranked(starts_of(self.counts), strengths[self.board, self.number], cards)

    @cached_property
    def numbers(self) -> Indexes:
        """Of each of the 1,326 combos among these, or -1."""
        found = np.full(len(COMBOS), -1)
        found[self.combos] = np.arange(len(self.combos))
        return found

    def twins(self, symmetries: Indexes) -> tuple[NDArray[np.int16], Floats]:
        """For each hand the place of the first that plays alike, and one over their number."""
        images = self.numbers[renamed_combos()[symmetries[:, None], self.combos]]
        alike = self.boards.alike[:, :, None]
        first = np.where(alike, images, len(self.combos)).min(axis=1)[self.board, self.number]
        unmoved = (alike & (images == np.arange(len(self.combos)))).sum(axis=1)
        shares = unmoved / alike.sum(axis=1)
        return self.places[self.board, first], shares[self.board, self.number]
