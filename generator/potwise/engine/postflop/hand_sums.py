"""Kernels that run once, to prepare the sums over the other player's hands."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from potwise.engine.evaluator import Strengths
from potwise.engine.postflop.kernels import Numbers, Places, Singles
from potwise.engine.postflop.lanes import kernel

LOOKS = 10
"""The running sums that value one hand."""


class Ranked(NamedTuple):
    """One player's hands on each board of a stage, weakest first."""

    starts: Numbers
    strengths: Strengths
    cards: NDArray[np.uint8]
    """(hand, 2)."""


@kernel
def link_hands(
    mine: Ranked,
    theirs: Ranked,
    same: NDArray[np.int16],
    links: Places,
    looks: Places,
    last: Places,
) -> None:
    """Lay out the running sums over the other's hands, and where each of mine looks in them.

    Row 0 is zero. Their nth hand ends three sums, in rows 3n + 1 to 3n + 3: of all hands, and of
    those that hold its first and its second card. A hand of mine takes the sum of all, less the
    sums of its two cards: below its strength, up to its strength, and at the end. That takes the
    very `same` hand away twice, so it is added back, as the difference of two rows.
    """
    for board in range(len(mine.starts) - 1):
        start, end = np.intp(theirs.starts[board]), np.intp(theirs.starts[board + 1])
        for column in range(0, 9, 3):
            for card in range(len(last)):
                last[card] = 0
            taken = start
            for hand in range(mine.starts[board], mine.starts[board + 1]):
                limit = mine.strengths[hand] + column // 3
                while taken < end and (column == 6 or theirs.strengths[taken] < limit):
                    for which in range(2):
                        links[taken, which] = last[theirs.cards[taken, which]]
                        last[theirs.cards[taken, which]] = 3 * (taken - start) + 2 + which
                    taken += 1
                if column < 6:
                    looks[hand, column] = 3 * (taken - start) - 2 if taken > start else 0
                for which in range(2):
                    looks[hand, column + (column < 6) + which] = last[mine.cards[hand, which]]
        for hand in range(mine.starts[board], mine.starts[board + 1]):
            if same[hand] >= 0:
                looks[hand, 8], looks[hand, 9] = 3 * same[hand] + 2, links[start + same[hand], 0]


@kernel
def add_showdowns(theirs: Strengths, mine: Strengths, chances: Singles, total: Singles) -> None:
    """Add to (their hand, my hand) the chance of each board that I win, less those that I lose.

    The strengths are (board, hand), and 0 for a hand that the board blocks.
    """
    for other in range(total.shape[0]):
        row = total[other]
        for board in range(len(chances)):
            strength, strengths, chance = theirs[board, other], mine[board], chances[board]
            for hand in range(len(row) if strength else 0):
                own = strengths[hand]
                wins, loses = own > strength, (own > 0) & (own < strength)
                row[hand] += chance * np.float32(np.int32(wins) - np.int32(loses))
