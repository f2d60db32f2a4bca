"""A few turns and rivers that stand for all of a flop's."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import DECK, RANKS, SUITS, Card, Cards
from potwise.engine.ranges import Indexes

_SCATTER = 19  # Of 49, the golden section: its multiples spread evenly over the ranks and suits.
_ROUNDS = 4  # in which each river is picked, and then picked again beside the others


class RunoutSample(NamedTuple):
    """How many of a flop's turns are dealt, and how many rivers under each."""

    turns: int
    rivers: int


SAMPLED = RunoutSample(turns=25, rivers=4)
"""`benchmarks/sampled_flops.py --search` compares it with others."""


@lru_cache(maxsize=64)
def sampled_runouts(flop: Cards, sample: RunoutSample) -> list[tuple[Card, Card]]:
    """Each river has the traits that the sample is shortest of, so backdoor draws hit fairly."""
    unseen = np.array(sorted(set(DECK).difference(flop)))
    turn, river = np.meshgrid(unseen, unseen, indexing="ij")
    (turn_rank, river_rank), (turn_suit, river_suit) = np.divmod([turn, river], len(SUITS))
    of_all = (
        _either_order(turn, river),
        _either_order(turn_rank, river_rank),
        turn_suit * len(SUITS) + river_suit,
        river,
    )
    of_a_turn = (turn * len(SUITS) + river_suit, turn * 3 + river_rank * 3 // len(RANKS))
    traits = np.array([one + n * len(DECK) ** 2 for n, one in enumerate((*of_all, *of_a_turn))])

    # Counts are in parts of one runout, so that they are whole numbers on any processor.
    is_possible, whole = turn != river, len(unseen) * (len(unseen) - 1)
    excess = np.zeros(traits.max() + 1, int)
    np.subtract.at(excess, traits[: len(of_all), is_possible], sample.turns * sample.rivers)
    np.subtract.at(excess, traits[len(of_all) :, is_possible], len(unseen) * sample.rivers)

    turns = [count * _SCATTER % len(unseen) for count in range(sample.turns)] * sample.rivers
    rivers: dict[int, int] = {}
    for place, one in list(enumerate(turns)) * _ROUNDS:
        if place in rivers:
            excess[traits[:, one, rivers[place]]] -= whole
        surplus = np.where(is_possible[one], excess[traits[:, one]].sum(axis=0), np.inf)
        rivers[place] = int(surplus.argmin())
        excess[traits[:, one, rivers[place]]] += whole
    return [(int(unseen[one]), int(unseen[rivers[place]])) for place, one in enumerate(turns)]


def _either_order(first: Indexes, second: Indexes) -> Indexes:
    return np.asarray(np.minimum(first, second) * len(DECK) + np.maximum(first, second))
