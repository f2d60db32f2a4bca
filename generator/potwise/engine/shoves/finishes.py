"""The order in which hands finish when they are all-in before the flop.

A finish gives each player's rank, 0 for the best hand. Two players are counted exactly, ties
included. Three come from a sampled table, in which the two rivals' hands are known by their group
and a tie goes to each player in turn. In a larger crowd only the chance of winning is estimated.
"""

from functools import cache
from itertools import permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from potwise.engine import tables
from potwise.engine.cards import COMBOS, DECK, HANDS
from potwise.engine.equity.heads_up import matchups
from potwise.engine.evaluator import evaluate_combos
from potwise.engine.hand_matchups import TINY, joint_equities
from potwise.engine.notation import parse_range
from potwise.engine.ranges import COMBO_HAND, COMBO_MASKS, HAND_SIZES, Floats, Indexes

Finish: TypeAlias = tuple[int, ...]

_GROUPS = (
    *("AA", "KK", "QQ", "TT-JJ", "77-99", "22-66"),
    *("AK", "AQ", "AT-AJ", "A6-A9", "A2-A5", "KT-KQ", "K2s-K9s", "K2o-K9o", "QT-QJ, JT"),
    *("Q6s+, J7s+, T7s+, 97s+, 87s", "Q6o+, J7o+, T7o+, 97o+, 87o"),
    *("Q2s+, J2s+, T2s+, 92s+", "Q2o+, J2o+, T2o+, 92o+"),
    *("82s+, 72s+, 62s+, 52s+, 42s+, 32s", "82o+, 72o+, 62o+, 52o+, 42o+, 32o"),
)
"""Hands that fare alike. A hand is in the first group that holds it."""
_BOARDS_AT_ONCE = 240


@cache
def finishes(players: int) -> tuple[Finish, ...]:
    """
    >>> finishes(2)
    ((0, 1), (0, 0), (1, 0))
    """
    if players == 2:
        return (0, 1), (0, 0), (1, 0)
    if players == 3:
        return tuple(permutations(range(3)))
    return tuple(tuple((at - top) % players for at in range(players)) for top in range(players))


def finish_chances(rivals: Floats) -> Floats:
    """By showdown, finish and the first player's hand: the chance of each of the `finishes`.

    `rivals` has the other players' ranges, by showdown, player and hand.
    """
    showdowns, others, _ = rivals.shape
    if others == 0:
        return np.ones((showdowns, 1, len(HANDS)))
    if others == 1:
        counts = (rivals[:, 0] @ _two_way()).reshape(showdowns, 3, -1)
    elif others == 2:
        counts = _three_way(rivals @ _group_combos())
    else:
        alone = [np.array([1, 0.5, 0]) @ finish_chances(rivals[:, [at]]) for at in range(others)]
        wins = joint_equities(alone)
        counts = np.stack([wins, *[(1 - wins) / others] * others], axis=1)
    chances: Floats = counts / (counts.sum(axis=1, keepdims=True) + TINY**2)
    return chances


def sample_three_way(boards: int, seed: int = 3) -> NDArray[np.int32]:
    """How often a hand is first, second and third, with one group's hand above another's.

    Each board is tried with a combo of every hand and two of every group. A deal that uses a card
    twice is not counted, so the counts also show how the hands block each other.
    """
    generator, groups = np.random.default_rng(seed), _group_of_each_hand()[COMBO_HAND]
    counts = np.zeros((3, len(HANDS), len(_GROUPS), len(_GROUPS)), dtype=np.int32)
    tie_breaks = np.resize(np.array(finishes(3), dtype=np.int16), (_BOARDS_AT_ONCE, 3)).T
    for _ in range(boards // _BOARDS_AT_ONCE):
        dealt = generator.random((_BOARDS_AT_ONCE, len(DECK))).argsort()[:, :5]
        combos = [_one_of_each(kinds, generator) for kinds in (COMBO_HAND, groups, groups)]
        strengths = (evaluate_combos(some, dealt) for some in combos)
        hand, upper, lower = (
            np.where(strength, 3 * strength + tie_break, 0)
            for strength, tie_break in zip(strengths, tie_breaks, strict=True)
        )
        mine, first, second = (COMBO_MASKS[some] for some in combos)
        hand, upper = hand[:, None, None], upper[:, None]
        counted = (upper > lower) & (lower > 0) & (first[:, None] & second == 0)
        counted = counted & ((hand > 0) & (mine[:, None, None] & first[:, None] == 0))
        counted &= mine[:, None, None] & second == 0
        places = hand > upper, (hand < upper) & (hand > lower), hand < lower
        for count, place in zip(counts, places, strict=True):
            count += (counted & place).view(np.uint8).sum(axis=-1, dtype=np.uint8)
    return counts


def _one_of_each(kinds: Indexes, generator: np.random.Generator) -> Indexes:
    """For each board, a random combo of each kind."""
    sizes = np.bincount(kinds)[:, None]
    places = generator.integers(sizes, size=(len(sizes), _BOARDS_AT_ONCE))
    combos: Indexes = kinds.argsort(kind="stable")[sizes.cumsum(axis=0) - sizes + places]
    return combos


def _three_way(groups: Floats) -> Floats:
    """The deals with each finish, from the two rivals' combos in each group."""
    pairs = groups[:, :, :, None] * groups[:, ::-1, None, :]
    counts = pairs.reshape(2 * len(groups), -1) @ _stored_three_way()
    by_upper_rival = counts.reshape(len(groups), 2, 3, len(HANDS))
    return by_upper_rival.swapaxes(1, 2).reshape(len(groups), 6, len(HANDS))


@cache
def _stored_three_way() -> Floats:
    counts = tables.load("three_way")["counts"]
    return counts.reshape(3 * len(HANDS), -1).T.astype(np.float64, order="C")


@cache
def _two_way() -> Floats:
    """By a rival's hand: the runouts that a combo of each hand wins, then ties, then loses."""
    _, examples = np.unique(COMBO_HAND, return_index=True)
    played = matchups(examples, np.arange(len(COMBOS)), (), ())
    ties = played.possible * played.runouts - played.wins - played.losses
    by_combo = np.concatenate([played.wins, ties, played.losses]) / played.runouts
    by_hand: Floats = np.eye(len(HANDS))[COMBO_HAND].T @ by_combo.T
    return by_hand


@cache
def _group_of_each_hand() -> Indexes:
    held: Indexes = np.argmax([parse_range(group).hand_weights() for group in _GROUPS], axis=0)
    return held


@cache
def _group_combos() -> Floats:
    combos: Floats = np.eye(len(_GROUPS))[_group_of_each_hand()] * HAND_SIZES[:, None]
    return combos
