"""A heads-up flop, turn or river, and strategies that a player can be held to."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from potwise.engine.cards import Cards, cards_text, require_distinct
from potwise.engine.errors import InputError
from potwise.engine.postflop.runout_sample import RunoutSample
from potwise.engine.postflop.wagers import Act, Node, Wagers
from potwise.engine.ranges import Floats, Range
from potwise.engine.streets import Street

_NO_DEALS = 1e-9  # Of the deals that there would be without card removal: only rounding is left.
_PLACES = 6  # of a weight, so that the last bits of another processor's sums change nothing

Policy: TypeAlias = Callable[[Cards, Node, tuple[Act, ...]], Floats | None]
"""From a board, a decision and its acts, to how often each combo makes each: (act, combo).

A combo's chances are scaled to add up to 1, and None leaves the decision free on every board. After
a game's first street it must favour no suit by name, as one board is played for all that are alike.
"""


class Lock(NamedTuple):
    """A player who must follow a policy on some streets, or else on the game's first."""

    player: int
    policy: Policy
    streets: Collection[Street] = ()


@dataclass(frozen=True)
class Subgame:
    """The board, the ranges of the first and the last to act, and the betting from here on."""

    board: Cards
    ranges: tuple[Range, Range]
    wagers: Wagers
    sample: RunoutSample | None = None
    """None deals every runout, as a turn always does."""

    def __post_init__(self) -> None:
        if not 3 <= len(self.board) <= 5:
            raise InputError(
                f"the board '{cards_text(self.board)}' is not a flop, a turn or a river",
                "Give three, four or five cards.",
                field="board",
            )
        require_distinct(self.board)
        for one, who in zip(self.ranges, ("first", "last"), strict=True):
            if not one.without(self.board):
                raise InputError(f"the {who} player's range has no hand that fits the board")
        first, last = self.weights
        if self.deals < _NO_DEALS * first.sum() * last.sum():
            raise InputError("every hand of one range shares a card with every hand of the other")

    @property
    def street(self) -> Street:
        return Street.of_board(len(self.board))

    @property
    def is_sampled(self) -> bool:
        return self.sample is not None and self.street is Street.FLOP

    @cached_property
    def start(self) -> Node:
        return self.wagers.start(self.street)

    @cached_property
    def weights(self) -> tuple[Floats, Floats]:
        """The combos that fit the board, with each range's likeliest at 1."""
        first, last = (one.without(self.board).weights for one in self.ranges)
        return (first / first.max()).round(_PLACES), (last / last.max()).round(_PLACES)

    @cached_property
    def deals(self) -> float:
        """The pairs of hands that share no card, by their `weights`."""
        first, last = self.weights
        return float((first * Range(last).unblocked()).sum())
