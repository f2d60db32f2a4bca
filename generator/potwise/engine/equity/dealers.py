"""Two ways to deal random hands from ranges, each deal with its true chance.

Dealing to each player in turn from the cards that are left would be biased: a hand that blocks
much of a later range must come less often. Throwing away every deal with a clash is right, but
stalls when ranges are tight and overlap.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import Generator
from numpy.typing import NDArray

from potwise.engine.cards import DECK
from potwise.engine.equity.dealing import PlayerCombos
from potwise.engine.ranges import COMBO_CARDS, COMBO_MASKS, Floats, Indexes, sum_by

BATCH = 1 << 14
_MOST_STEPS = 1_500_000  # For one player, to bound the counting dealer's time and memory.
_MOST_TRIES = 256  # For one deal and player, in the branching dealer.


@dataclass(frozen=True)
class _Steps:
    """The ways in which one more player leads from one set of used cards to another.

    They are in order of the set that they reach, and `starts` has the first for each set.
    """

    origins: NDArray[np.int32]
    combos: NDArray[np.int16]
    starts: Indexes
    cumulative: Floats
    """The running total of the steps' chances, which add up to 1 for each set."""

    def pick(self, sets: Indexes, generator: Generator) -> Indexes:
        """A random step into each of `sets`."""
        steps = self.cumulative.searchsorted(sets + generator.random(len(sets)))
        return steps.clip(self.starts[sets], self.starts[sets + 1] - 1)


@dataclass(frozen=True)
class CountingDealer:
    """For ranges that share few cards, and so can use up few different sets of them.

    It knows the chance of each set after each player. So it draws the last set, and walks back.
    """

    steps: Sequence[_Steps]
    chances: Floats

    @classmethod
    def of(cls, seats: Sequence[PlayerCombos]) -> Self | None:
        """A dealer for these players, unless the sets are too many."""
        steps = []
        sets, chances = np.zeros(1, dtype=np.int64), np.ones(1)
        for seat in seats:
            masks = COMBO_MASKS[seat.combos]
            if len(sets) * len(masks) > 10 * _MOST_STEPS:
                return None
            fits = np.stack([(sets & mask) == 0 for mask in masks])
            if np.count_nonzero(fits) > _MOST_STEPS:
                return None
            choices, origins = np.nonzero(fits)
            order = np.argsort(sets[origins] | masks[choices], kind="stable")
            choices, origins = choices[order], origins[order]
            sets, sizes = np.unique(sets[origins] | masks[choices], return_counts=True)
            starts = np.concatenate([[0], sizes.cumsum()])
            weights = chances[origins] * seat.weights[choices]
            chances = np.add.reduceat(weights, starts[:-1])
            cumulative = (weights / chances.repeat(sizes)).cumsum()
            combos = seat.combos[choices].astype(np.int16)
            steps.append(_Steps(origins.astype(np.int32), combos, starts, cumulative))
        return cls(steps, chances / chances.sum())

    def deal(self, generator: Generator) -> tuple[Indexes, Floats]:
        """Combos by player and deal, and each deal's weight."""
        sets = np.arange(len(self.chances)).repeat(generator.multinomial(BATCH, self.chances))
        combos = []
        for steps in reversed(self.steps):
            picked = steps.pick(sets, generator)
            combos.append(steps.combos[picked])
            sets = steps.origins[picked].astype(np.intp)
        return np.array(combos[::-1], dtype=np.intp), np.ones(BATCH)


class BranchingDealer:
    """For any ranges: it throws away deals with a clash, with two aids that a weight undoes.

    Cards that too many players want are drawn less often. And when few deals would survive a
    player's draw, each branches into several tries, so deals in one batch are not independent.
    """

    def __init__(self, seats: Sequence[PlayerCombos]) -> None:
        self._seats = seats
        self._discounts = _card_discounts(seats)[COMBO_CARDS].prod(axis=1)

    def deal(self, generator: Generator) -> tuple[Indexes, Floats]:
        """Combos by player and deal, and each deal's weight. There may be no deals."""
        combos = np.empty((0, BATCH), dtype=np.int16)
        used = np.zeros(BATCH, dtype=np.int64)
        branches = 1.0
        for seat in self._seats:
            # A trial sets the tries, so that they do not depend on the draws that count.
            trial = used[::4] & COMBO_MASKS[self._draw(seat, len(used[::4]), generator)]
            tries = min(max(1, BATCH // (4 * int((trial == 0).sum()) + 1)), _MOST_TRIES)
            branches *= tries
            drawn = self._draw(seat, len(used) + tries - 1, generator)
            masks = COMBO_MASKS[drawn]
            fits = np.flatnonzero((sliding_window_view(masks, len(used)) & used) == 0)
            if not len(fits):
                return np.empty((len(self._seats), 0), dtype=np.intp), np.empty(0)
            shift, kept = np.divmod(fits, len(used))
            combos = np.vstack([combos.take(kept, axis=1), drawn[kept + shift]], dtype=np.int16)
            used = used[kept] | masks[kept + shift]
        return combos.astype(np.intp), 1 / (branches * self._discounts[combos].prod(axis=0))

    def _draw(self, seat: PlayerCombos, count: int, generator: Generator) -> Indexes:
        chances = seat.weights * self._discounts[seat.combos]
        if (chances == chances[0]).all():
            return seat.combos[generator.integers(len(chances), size=count)]
        times = generator.multinomial(count, chances / chances.sum())
        return generator.permutation(seat.combos.repeat(times))


def _card_discounts(seats: Sequence[PlayerCombos]) -> Floats:
    """A factor up to 1 on each card's chance, such that no card is drawn more than once a deal."""
    discounts = np.ones(len(DECK))
    for _ in range(300):
        demand = np.zeros(len(DECK))
        for seat in seats:
            cards = COMBO_CARDS[seat.combos]
            chances = seat.weights * discounts[cards].prod(axis=1)
            demand += sum_by(cards, (chances / chances.sum()).repeat(2), len(DECK))
        if demand.max() < 1.01:
            break
        discounts = np.minimum(1, discounts / np.sqrt(demand.clip(0.01)))
    return discounts
