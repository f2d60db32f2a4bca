"""Results from random deals, for spots that are too large to count.

Deals come in independent batches, and errors are measured between whole batches.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from potwise.engine.cards import COMBOS, DECK, Cards
from potwise.engine.equity.dealers import BranchingDealer, CountingDealer
from potwise.engine.equity.dealing import PlayerCombos
from potwise.engine.equity.multiway import payouts, winners
from potwise.engine.evaluator import evaluate_combos
from potwise.engine.ranges import COMBO_MASKS, Floats, Indexes, card_mask, sum_by

LARGEST_STDERR = 0.0005
_SEED = 1326
_FEWEST_BATCHES = 40
_COMBO_BATCHES = 400
_MARGIN = 0.9  # The error is itself an estimate, so sampling goes a little past the target.


@dataclass(frozen=True)
class _Batch:
    """Random showdowns: the first player's combo, the set of winners and the weight of each."""

    first_combos: Indexes
    winners: NDArray[np.uint16]
    weights: Floats


def sample_showdowns(
    seats: Sequence[PlayerCombos], board: Cards, dead: Cards
) -> tuple[Floats, float]:
    """The chance of each set of winners, and the largest standard error of a player's equity."""
    shares = payouts(len(seats))[:, 0]
    total = np.zeros(len(shares))
    mean = _Mean(len(seats))
    batches = _batches(seats, board, dead)
    while mean.batches < _FEWEST_BATCHES or mean.stderr() > _MARGIN * LARGEST_STDERR:
        batch = next(batches)
        by_winners = sum_by(batch.winners, batch.weights, len(shares))
        total += by_winners
        mean.add(by_winners @ shares, by_winners.sum())
    return total / total.sum(), mean.stderr()


def sample_combos(seats: Sequence[PlayerCombos], board: Cards, dead: Cards) -> tuple[Floats, float]:
    """The equity of each combo of the first player, and the largest standard error among them."""
    shares = payouts(len(seats))[:, 0, 0]
    mean = _Mean(len(COMBOS))
    batches = _batches(seats, board, dead)
    while mean.batches < _FEWEST_BATCHES or (
        mean.batches < _COMBO_BATCHES and mean.stderr() > _MARGIN * LARGEST_STDERR
    ):
        batch = next(batches)
        mean.add(
            sum_by(batch.first_combos, batch.weights * shares[batch.winners], len(COMBOS)),
            sum_by(batch.first_combos, batch.weights, len(COMBOS)),
        )
    return mean.value(), mean.stderr()


class _Mean:
    """Several weighted means, built up from independent batches."""

    def __init__(self, size: int) -> None:
        self.batches = 0
        self._sums = np.zeros((5, size))

    def add(self, total: Floats, weight: Floats | float) -> None:
        self.batches += 1
        self._sums += np.broadcast_arrays(total, weight, total**2, total * weight, weight**2)

    def value(self) -> Floats:
        with np.errstate(invalid="ignore"):
            value: Floats = self._sums[0] / self._sums[1]
        return value

    def stderr(self) -> float:
        """The largest standard error, by the delta method for a ratio."""
        _, weight, total_squares, products, weight_squares = self._sums
        value = self.value()
        residual = (total_squares - 2 * value * products + value**2 * weight_squares).clip(0)
        return float(np.nanmax(np.sqrt(residual * self.batches / (self.batches - 1)) / weight))


def _batches(seats: Sequence[PlayerCombos], board: Cards, dead: Cards) -> Iterator[_Batch]:
    generator = np.random.default_rng(_SEED)
    order = np.argsort([len(seat.combos) for seat in seats], kind="stable")
    tightest_first = [seats[index] for index in order]
    dealer = CountingDealer.of(tightest_first) or BranchingDealer(tightest_first)
    unit = 0.0
    while True:
        combos, weights = dealer.deal(generator)
        if len(weights):
            combos = combos[order.argsort()]
            used = COMBO_MASKS[combos].sum(axis=0) | card_mask(board + dead)
            strengths = evaluate_combos(combos, deal_boards(board, used, generator))
            unit = unit or weights.max()  # Weights near 1 can be squared without overflow.
            yield _Batch(combos[0], winners(strengths), weights / unit)


def deal_boards(board: Cards, used: Indexes, generator: np.random.Generator) -> Indexes:
    """A whole board for each deal, drawing again any card that the deal has used."""
    boards = np.empty((5, len(used)), dtype=np.intp)
    boards[: len(board)] = np.array(board)[:, None]
    for cards in boards[len(board) :]:
        waiting = np.arange(len(used))
        while len(waiting):
            drawn = cards[waiting] = generator.integers(len(DECK), size=len(waiting))
            waiting = waiting[(used[waiting] >> drawn & 1) == 1]
        used = used | 1 << cards
    return boards.T
