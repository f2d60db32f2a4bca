"""The share of its equity that a hand gets once the flop comes, implied odds included.

The logarithm of the share is a sum of terms for the seat, the cards and the lead over the other
ranges. It shrinks to nothing, and the share to 100%, as the stacks get small beside the pot.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from potwise.engine.hand_matchups import HAND_IS_SUITED, HAND_RANKS
from potwise.engine.opponents.tuning import TUNED, Weights
from potwise.engine.ranges import Floats
from potwise.engine.table import Table

__all__ = ["FITTED", "FlopSeat", "Weights"]

_HALF_DEPTH = 3.0  # the stack, in pots, at which half of each term counts


FITTED = TUNED.realisation


class FlopSeat(NamedTuple):
    """How I come to a flop."""

    depth: float
    """From 0, all-in, towards 1."""
    position: float
    raised_last: bool
    limped: bool
    rivals: int

    @classmethod
    def at(cls, end: Table, seat: str, rivals: tuple[str, ...]) -> "FlopSeat":
        stacks = {rival: stack for rival in rivals if (stack := end.player(rival).stack)}
        pots = min(end.player(seat).stack, max(stacks.values(), default=0)) / end.pot
        before = sum(end.place(rival) < end.place(seat) for rival in stacks)
        raiser = end.aggressor()
        position = before / max(len(stacks), 1) - 0.5
        return cls(pots / (pots + _HALF_DEPTH), position, raiser == seat, not raiser, len(rivals))

    def realisation(self, equities: Floats, weights: Weights = FITTED) -> Floats:
        """For each of the 169 hands, given its equity against the rivals."""
        lead = np.log(self.rivals * (equities + 0.01) / (1.01 - equities))
        seat = (
            weights.base
            + weights.position * self.position
            + weights.raised_last * self.raised_last
            + weights.limped * self.limped
            + weights.crowd * (self.rivals - 1)
        )
        cards, implied = _card_terms(weights)
        ahead = weights.lead * np.minimum(lead, 0) + weights.big_lead * np.clip(lead, 0, 2)
        share: Floats = np.exp(self.depth * (seat + cards + ahead + self.depth * implied))
        return share


@lru_cache(maxsize=4)
def _card_terms(weights: Weights) -> tuple[Floats, Floats]:
    terms = _card_features()
    first = Weights._fields.index("suited")
    return np.array(weights[first:-3]) @ terms, np.array(weights[-3:]) @ terms[:3]


@cache
def _card_features() -> Floats:
    """A row for each of the `Weights` from `suited` to `pair_rank`."""
    high, low = HAND_RANKS
    suited, pair, ace = HAND_IS_SUITED, high == low, high == 12
    runs = [np.arange(top - 4, top + 1) % 13 for top in range(3, 13)]
    straights = sum(np.isin(high, run) & np.isin(low, run) & ~pair for run in runs) / np.float64(4)
    top, kicker, broadway = high / 12 - 0.5, low / 12 - 0.5, (low >= 8) & ~pair
    rows = (suited, pair, straights, top, kicker, ace & ~pair, broadway)
    return np.array([*rows, suited * straights, suited & ace, pair * top], dtype=np.float64)


Flop = FlopSeat  # its released name
