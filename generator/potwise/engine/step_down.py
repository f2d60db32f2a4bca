"""Holdings on one ladder, and the step down that they take on a dangerous board.

A rung is the holding of that name in `potwise.engine.holdings`. Top pair on four hearts is still
top pair, but it counts as a weak pair.
"""

from enum import IntEnum, StrEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import DECK, Cards, rank_of, suit_of
from potwise.engine.draws import STRAIGHTS, rank_mask
from potwise.engine.evaluator import strengths_on
from potwise.engine.holdings import holds
from potwise.engine.ranges import (
    COMBO_CARDS,
    COMBO_RANKS,
    IS_POCKET_PAIR,
    IS_SUITED,
    Flags,
    Indexes,
)


class Rung(IntEnum):
    NOTHING = 0
    OVERCARDS = 1
    ACE_HIGH = 2
    WEAK_PAIR = 3
    SECOND_PAIR = 4  # or a pocket pair above it
    TOP_PAIR = 5
    GOOD_KICKER = 6
    OVERPAIR = 7
    TWO_PAIR = 8
    TRIPS = 9
    SET = 10
    STRAIGHT = 11
    FLUSH = 12
    FULL_HOUSE = 13  # or better
    NUTS = 14


class Draw(IntEnum):
    NONE = 0
    BACKDOOR = 1  # to a flush, with both cards
    GUTSHOT = 2
    STRAIGHT = 3
    FLUSH = 4
    COMBO = 5


class Danger(StrEnum):
    THREE_OF_A_SUIT = "three of a suit"
    FOUR_TO_A_STRAIGHT = "four to a straight"
    FOUR_OF_A_SUIT = "four of a suit"
    TWO_PAIR = "two pair"
    TRIPS = "trips"


_ONE_CARD_BEATS = {
    **dict.fromkeys((Rung.SET, Rung.TRIPS, Rung.TWO_PAIR), Rung.TOP_PAIR),
    **dict.fromkeys((Rung.OVERPAIR, Rung.GOOD_KICKER), Rung.SECOND_PAIR),
    **dict.fromkeys((Rung.TOP_PAIR, Rung.SECOND_PAIR), Rung.WEAK_PAIR),
}
_FULL_HOUSES_BEAT = dict.fromkeys((Rung.FLUSH, Rung.STRAIGHT), Rung.TOP_PAIR)
STEP_DOWN: dict[Danger, dict[Rung, Rung]] = {
    Danger.THREE_OF_A_SUIT: {
        Rung.STRAIGHT: Rung.SET,
        Rung.SET: Rung.TWO_PAIR,
        Rung.TRIPS: Rung.TWO_PAIR,
        Rung.TWO_PAIR: Rung.OVERPAIR,
        Rung.OVERPAIR: Rung.TOP_PAIR,
        Rung.GOOD_KICKER: Rung.TOP_PAIR,
    },
    Danger.FOUR_TO_A_STRAIGHT: _ONE_CARD_BEATS,
    Danger.FOUR_OF_A_SUIT: {Rung.STRAIGHT: Rung.TOP_PAIR, **_ONE_CARD_BEATS},
    Danger.TWO_PAIR: _FULL_HOUSES_BEAT,
    Danger.TRIPS: _FULL_HOUSES_BEAT,
}
"""What each holding counts as. With several dangers, it is the lowest."""

STRONG_FLUSH_DRAWS = 3
"""With three of a suit, only so many of the best cards of that suit make a flush draw."""
STRONG_FLUSHES, FAIR_FLUSHES = 2, 5
"""With four of a suit, the best two cards make a flush, and the next three a good top pair."""

_LADDER = {
    "nuts": Rung.NUTS,
    "full house+": Rung.FULL_HOUSE,
    "flush": Rung.FLUSH,
    "straight": Rung.STRAIGHT,
    "set": Rung.SET,
    "trips": Rung.TRIPS,
    "two pair": Rung.TWO_PAIR,
    "overpair": Rung.OVERPAIR,
    "top pair good kicker": Rung.GOOD_KICKER,
    "top pair": Rung.TOP_PAIR,
    "second pair+": Rung.SECOND_PAIR,
    "weak pair": Rung.WEAK_PAIR,
    "ace high": Rung.ACE_HIGH,
    "overcards": Rung.OVERCARDS,
}


class Standing(NamedTuple):
    """Each combo's `Rung` and `Draw`. Those of a combo that clashes with the board mean nothing."""

    rungs: Indexes
    draws: Indexes


def dangers(board: Cards) -> tuple[Danger, ...]:
    """
    >>> from potwise.engine.cards import parse_cards
    >>> [str(danger) for danger in dangers(parse_cards("9h8h6h5c"))]
    ['three of a suit', 'four to a straight']
    """
    suited = np.bincount([suit_of(card) for card in board]).max()
    of_a_rank = np.bincount([rank_of(card) for card in board])
    found = {
        Danger.THREE_OF_A_SUIT: suited == 3,
        Danger.FOUR_TO_A_STRAIGHT: any((rank_mask(board) & s).bit_count() >= 4 for s in STRAIGHTS),
        Danger.FOUR_OF_A_SUIT: suited >= 4,
        Danger.TWO_PAIR: (of_a_rank == 2).sum() == 2,
        Danger.TRIPS: of_a_rank.max() >= 3,
    }
    return tuple(danger for danger, is_there in found.items() if is_there)


@lru_cache(maxsize=64)
def as_named(board: Cards) -> Standing:
    """What each combo holds, whatever the danger."""
    rungs = np.select([holds(word, board) for word in _LADDER], list(_LADDER.values()))
    draws = {
        Draw.COMBO: holds("combo draw", board),
        Draw.FLUSH: holds("flush draw", board),
        Draw.STRAIGHT: holds("straight draw", board),
        Draw.GUTSHOT: holds("gutshot", board),
        Draw.BACKDOOR: holds("backdoor flush draw", board) & IS_SUITED,
    }
    return Standing(rungs, np.select(list(draws.values()), list(draws)))


@lru_cache(maxsize=64)
def stepped_down(board: Cards) -> Standing:
    """What each combo counts as.

    >>> from potwise.engine.cards import combo_index, parse_cards
    >>> rungs = stepped_down(parse_cards("Kh9h4h2h")).rungs
    >>> [Rung(rungs[combo_index(*parse_cards(hand))]).name for hand in ("Ks8s", "3h3c", "Qh3c")]
    ['WEAK_PAIR', 'TOP_PAIR', 'FLUSH']
    """
    (named, draws), found = as_named(board), dangers(board)
    rungs = named.copy()
    for danger in found:
        rungs = np.minimum(
            rungs, np.array([STEP_DOWN[danger].get(one, one) for one in Rung])[named]
        )
        for flags, rung in _lesser(danger, board, named):
            rungs[flags] = np.minimum(rungs[flags], rung)
    if Danger.THREE_OF_A_SUIT in found or Danger.FOUR_OF_A_SUIT in found:
        is_strong = (draws >= Draw.FLUSH) & _has_one_of_the_best(STRONG_FLUSH_DRAWS, board)
        is_weak = (draws > Draw.GUTSHOT) & (Danger.THREE_OF_A_SUIT in found)
        draws = np.select([is_strong, is_weak], [draws, Draw.GUTSHOT], Draw.NONE)
    elif Danger.TWO_PAIR in found or Danger.TRIPS in found:
        rungs[named == Rung.ACE_HIGH] = Rung.WEAK_PAIR  # the one step up: few hands have a pair
    return Standing(rungs, draws)


def _lesser(danger: Danger, board: Cards, named: Indexes) -> list[tuple[Flags, Rung]]:
    """The worse of the hands that the danger itself makes, and what they count as."""
    strengths = strengths_on(board)
    if danger is Danger.FOUR_OF_A_SUIT:
        is_flush = named == Rung.FLUSH
        return [
            (is_flush & ~_has_one_of_the_best(STRONG_FLUSHES, board), Rung.GOOD_KICKER),
            (is_flush & ~_has_one_of_the_best(FAIR_FLUSHES, board), Rung.TOP_PAIR),
        ]
    if danger is Danger.FOUR_TO_A_STRAIGHT:
        with_one_card = strengths[IS_POCKET_PAIR & holds("straight", board)].max(initial=0)
        return [((named == Rung.STRAIGHT) & (strengths < with_one_card), Rung.TOP_PAIR)]
    if danger is Danger.TWO_PAIR:
        ranks = [*map(rank_of, board)]
        higher = max(rank for rank in ranks if ranks.count(rank) == 2)
        fills_up = (COMBO_RANKS[0] == higher) | (COMBO_RANKS[1] == higher)
        least = strengths[fills_up & (strengths > 0)].min()
        return [((named == Rung.FULL_HOUSE) & (strengths < least), Rung.TOP_PAIR)]
    if danger is Danger.TRIPS and (is_full := named == Rung.FULL_HOUSE).any():
        middle = np.median(np.unique(strengths[is_full]))
        return [(is_full, Rung.TWO_PAIR), (is_full & (strengths < middle), Rung.SECOND_PAIR)]
    return []


def _has_one_of_the_best(count: int, board: Cards) -> Flags:
    """Who holds one of the best few cards that are left of the board's longest suit."""
    suit = np.bincount([suit_of(card) for card in board]).argmax()
    left = [card for card in DECK if suit_of(card) == suit and card not in board]
    return np.asarray(np.isin(COMBO_CARDS, left[-count:]).any(axis=1))
