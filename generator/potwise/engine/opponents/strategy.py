"""Whoever acts: a profile, the equilibrium or the taught method. And what their moves show."""

from collections.abc import Mapping
from typing import Protocol, TypeAlias

import numpy as np

from potwise.engine.cards import Cards
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.tuning import TUNED
from potwise.engine.ranges import Floats, Range
from potwise.engine.streets import Street
from potwise.engine.table import Move, Table

Ranges: TypeAlias = Mapping[str, Range]
"""By seat."""


class Strategy(Protocol):
    def mix(self, table: Table, board: Cards, ranges: Ranges, to: float = 0) -> Mix:
        """What the player to act does with each of the 1,326 combos, given the ranges now.

        `to` is the total of a bet that was really made here. A strategy may then give the chance
        of a bet like that one in place of its usual bet's.
        """


def narrowed(
    strategy: Strategy, table: Table, board: Cards, ranges: Ranges, stray: float = TUNED.stray
) -> dict[str, Range]:
    """What is left of `ranges` once their seats have acted as they did on the street of `board`."""
    street = Street.of_board(len(board))
    left = {seat: hands.without(board) for seat, hands in ranges.items()}
    for before, play in table.replay():
        if play.street is street and play.seat in left and play.move is not Move.FOLD:
            before = before._replace(turn=before.place(play.seat), strict=False)
            to = play.to if play.move.is_aggressive else 0
            chances = strategy.mix(before, board, left, to).of(play.move, to)
            left[play.seat] = after_move(left[play.seat], chances, stray)
    return left


def after_move(hands: Range, chances: Floats, stray: float = TUNED.stray) -> Range:
    """The hands that make a move, by their chances. No move rules a hand out.

    A `stray` share of those who make it do so whatever they hold.

    >>> hands = Range.of_hands(["AA", "KK"])
    >>> left = after_move(hands, Range.of_hands(["AA"]).weights, stray=0.1)
    >>> sorted(set(left.weights.round(2).tolist()))
    [0.0, 0.05, 0.95]
    """
    share = float(hands.weights @ chances) / hands.combos if hands else 0
    if share <= 0:
        return hands
    return Range(hands.weights * np.clip((1 - stray) * chances + stray * share, 0, 1))
