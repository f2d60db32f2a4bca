"""A heads-up river, and several as the games that `cfr` takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from potwise.engine.cards import Cards, cards_text
from potwise.engine.cfr import Array, Moves
from potwise.engine.errors import InputError
from potwise.engine.evaluator import Strengths, strengths_on
from potwise.engine.postflop import Subgame
from potwise.engine.ranges import Flags, Floats, Indexes, Range
from potwise.engine.river.showdowns import Hands, Showdowns, showdowns
from potwise.engine.river.tree import FIRST, LAST, Betting


@dataclass(frozen=True)
class River:
    """The board, the ranges of the first and the last to act, and the betting."""

    board: Cards
    ranges: tuple[Range, Range]
    betting: Betting

    def __post_init__(self) -> None:
        if len(self.board) != 5:
            raise InputError(
                f"the board '{cards_text(self.board)}' is not five cards",
                "Give the flop, the turn and the river.",
                field="board",
            )
        _ = self.subgame  # making it shows its mistakes

    @cached_property
    def subgame(self) -> Subgame:
        return Subgame(self.board, self.ranges, self.betting.wagers)

    @cached_property
    def strengths(self) -> Strengths:
        return strengths_on(self.board)

    @cached_property
    def weights(self) -> tuple[Floats, Floats]:
        """Each combo's share of its range, on this board."""
        first, last = (one.without(self.board).weights for one in self.ranges)
        return first / first.sum(), last / last.sum()

    @cached_property
    def deals(self) -> float:
        """How often a hand from each range share no card."""
        return float(self.weights[FIRST] @ Range(self.weights[LAST]).unblocked())

    @cached_property
    def live(self) -> Indexes:
        """The combos that fit the board, weakest first."""
        order = np.argsort(self.strengths, kind="stable")
        return order[self.strengths[order] > 0]

    @cached_property
    def hands(self) -> tuple[Indexes, Indexes]:
        """The combos of each range, weakest first."""
        first, last = (self.live[weights[self.live] > 0] for weights in self.weights)
        return first, last


@dataclass(frozen=True)
class Side:
    """One player's part of several rivers."""

    weights: Array
    payoffs: Array
    showdowns: Showdowns

    def only(self, kept: Flags) -> Self:
        return type(self)(self.weights[kept], self.payoffs[kept], self.showdowns.only(kept))


@dataclass(frozen=True)
class Rivers:
    """Rivers with the same moves. A shorter range is filled up in front with weightless hands."""

    moves: tuple[Moves, Moves]
    sides: tuple[Side, Side]

    @classmethod
    def of(cls, rivers: Sequence[River]) -> Self:
        (first, first_weights), (last, last_weights) = (_stack(rivers, p) for p in (FIRST, LAST))

        def side(player: int, weights: Floats, mine: Hands, theirs: Hands) -> Side:
            payoffs = [river.betting.payoffs(player) / river.deals for river in rivers]
            return Side(
                weights[:, None].astype(np.float32),
                np.array(payoffs, np.float32),
                showdowns(mine, theirs, np.float32),
            )

        sides = side(FIRST, first_weights, first, last), side(LAST, last_weights, last, first)
        return cls(rivers[0].betting.moves, sides)

    @property
    def weights(self) -> tuple[Array, Array]:
        return self.sides[FIRST].weights, self.sides[LAST].weights

    def payoffs(self, player: int, against: Array) -> Array:
        side = self.sides[player]
        rivers, _, hands = side.weights.shape
        found = np.zeros((rivers, len(self.moves[player]), hands), against.dtype)
        reach = against * self.sides[1 - player].weights
        found[:, : side.payoffs.shape[1]] = side.showdowns.sums(side.payoffs, reach)
        return found

    def only(self, kept: Flags) -> Self:
        return type(self)(self.moves, (self.sides[FIRST].only(kept), self.sides[LAST].only(kept)))


def _stack(rivers: Sequence[River], player: int) -> tuple[Hands, Floats]:
    shape = len(rivers), max(len(river.hands[player]) for river in rivers)
    combos, strengths = np.zeros(shape, np.intp), np.zeros(shape, np.int16)
    weights = np.zeros(shape)
    for row, river in enumerate(rivers):
        held = river.hands[player]
        place = row, slice(-len(held), None)
        combos[place], strengths[place] = held, river.strengths[held]
        weights[place] = river.weights[player][held]
    return Hands(combos, strengths), weights
