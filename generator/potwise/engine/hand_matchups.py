"""Preflop equities between the 169 hands, for work that needs thousands of them at once.

A range is here a weight for each of the `HANDS`, as `Range.hand_weights` gives it.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from potwise.engine.cards import COMBOS, HANDS, RANKS
from potwise.engine.equity import preflop_matchups
from potwise.engine.ranges import COMBO_HAND, HAND_SIZES, Flags, Floats, Indexes
from potwise.engine.starting_hands import starting_equities

EVERY_HAND: Floats = np.ones(len(HANDS))
NO_HAND: Floats = np.zeros(len(HANDS))
HAND_RANKS: Indexes = np.array([[RANKS.index(rank) for rank in hand[:2]] for hand in HANDS]).T
"""A row of each hand's higher rank, and one of its lower."""
HAND_IS_SUITED: Flags = np.array([hand.endswith("s") for hand in HANDS])
TINY = 1e-12
"""Added to a divisor that is zero when a range is empty or wholly blocked."""


@cache
def hand_matchups() -> tuple[Floats, Floats]:
    """For each two `HANDS`: the deals that give them, and the first one's equity."""
    by_hand = np.eye(len(HANDS))[COMBO_HAND]
    matchups = preflop_matchups()
    deals = by_hand.T @ np.isfinite(matchups) @ by_hand
    return deals, by_hand.T @ np.nan_to_num(matchups) @ by_hand / deals


@cache
def deals_and_wins() -> tuple[Floats, Floats]:
    """For each two `HANDS`: the deals that give them, and how many the first one wins."""
    deals, equities = hand_matchups()
    return deals, deals * equities


def width(hands: Floats) -> float:
    """The share of all combos that a range holds."""
    return float(hands @ HAND_SIZES) / len(COMBOS)


def equities_against(villain: Floats) -> Floats:
    """Each hand's exact equity against a range.

    >>> round(float(equities_against(EVERY_HAND)[HANDS.index("AA")]), 3)
    0.852
    """
    deals, wins = deals_and_wins()
    return (wins @ villain + TINY) / (deals @ villain + 2 * TINY)


def joint_equities(heads_up: Sequence[Floats]) -> Floats:
    """Each hand's estimated equity against several ranges, from that against each of them.

    The odds against winning are added up. What that misses against random hands, such as suited
    cards doing better in a crowd, is then put back.
    """
    if len(heads_up) == 1:
        return heads_up[0]
    against = sum((1 / equities - 1 for equities in heads_up), NO_HAND)
    return 1 / (1 + against * _crowd(len(heads_up)))


@cache
def _crowd(villains: int) -> Floats:
    alone = 1 / equities_against(EVERY_HAND) - 1
    return (1 / starting_equities(villains + 1) - 1) / (villains * alone) if villains else NO_HAND
