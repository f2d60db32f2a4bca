"""My two cards against ranges on every card to come, and the share of the pot that this realises.

A river hand does not make its equity. A weak one is often folded, a middling one pays off better
hands, and the best are paid. Averaging that curve over the cards to come counts a draw's implied
and reverse implied odds, once.
"""

from collections.abc import Sequence

import numpy as np

from potwise.engine.cards import DECK, Cards, combo_index
from potwise.engine.evaluator import all_boards, evaluate_combos
from potwise.engine.hand_matchups import TINY
from potwise.engine.opponents.tuning import EQUITIES, TUNED, Tuning
from potwise.engine.ranges import Flags, Floats, live_combos, sum_by
from potwise.engine.table import Table

__all__ = ["EQUITIES", "REALISED", "Runouts", "realisation"]

REALISED = {False: TUNED.river_first, True: TUNED.river_last}
"""By whether I act last, the pots that a river hand makes at each of `EQUITIES` in equilibrium,
with about three pots behind."""


class Runouts:
    """`held` flags every combo that any villain can have."""

    def __init__(self, hero: Cards, board: Cards, held: Flags) -> None:
        self._combos = np.flatnonzero(held & live_combos(hero + board))
        boards = all_boards(board, hero)[:, None]
        self._cards = boards[:, 0, len(board) :]
        theirs = evaluate_combos(self._combos, boards)
        mine = evaluate_combos(np.array([combo_index(*hero)]), boards)
        is_dealt = theirs > 0
        halves = (theirs < mine).view(np.int8) + (theirs <= mine).view(np.int8)
        self._counts = np.concatenate([halves * is_dealt, is_dealt], dtype=np.float32)

    def against(self, ranges: Sequence[Floats]) -> tuple[Floats, Floats]:
        """My equity on each runout, and its chance. Villains are taken not to block each other."""
        equities, chances = np.ones((2, len(self._cards)))
        for weights in ranges:
            halves, dealt = (self._counts @ weights[self._combos].astype(np.float32)).reshape(2, -1)
            equities *= halves / (2 * dealt + TINY)
            chances *= dealt
        return equities, chances / (chances.sum() + TINY)

    def equity(self, weights: Floats) -> float:
        """Against one range, exactly."""
        totals = self._counts.reshape(2, len(self._cards), -1).sum(axis=1, dtype=np.float64)
        halves, dealt = totals @ weights[self._combos]
        return float(halves / (2 * dealt))

    def realised(
        self, equities: Floats, chances: Floats, is_last: bool, spr: float, tuning: Tuning = TUNED
    ) -> float:
        """The pots that I make once this street's betting is over, with `spr` pots behind."""
        curve = tuning.river_last if is_last else tuning.river_first
        depth = min(1.1, 4 / 3 * spr / (spr + 1))

        def extra(shares: Floats) -> Floats:
            found = depth * (np.interp(shares, EQUITIES, curve) - shares)
            return np.minimum(found, tuning.stack_won * spr)

        made = chances * (equities + extra(equities))
        if self._cards.shape[1] < 2:
            return float(made.sum())
        # Either card may come first, and then there is a round of betting on the turn.
        weight, equity, worth = (
            sum_by(self._cards, part.repeat(2), len(DECK)) / 2
            for part in (chances, chances * equities, made)
        )
        equity /= weight + TINY
        worth *= 1 + tuning.turn_betting * extra(equity) / (equity + TINY)
        return float(np.minimum(worth, weight * (equity + tuning.stack_won * spr)).sum())


def realisation(runouts: Runouts, end: Table, seat: str, ranges: Sequence[Floats]) -> float:
    """The share of my equity that I get from a table where this street's betting is over."""
    equities, chances = runouts.against(ranges)
    spr = end.effective_stack(seat) / end.pot
    equity = float(equities @ chances)
    return runouts.realised(equities, chances, end.in_position(seat), spr) / equity if equity else 1
