"""How good a hand looks to its owner: a rung for what it has made, and its draw.

A rung is the holding of that name, unless the board makes nonsense of it. Top pair on four hearts
is beaten as often as a weak pair is on an ordinary board, and so counts as one; ace high on two
pair moves up in the same way. Everything here takes many boards at once.
"""

from enum import IntEnum
from functools import cache, lru_cache
from itertools import product

import numpy as np

from potwise.engine.cards import ACE, RANKS, SUITS, Cards
from potwise.engine.draws import STRAIGHTS
from potwise.engine.evaluator import Category, Strengths, categories, evaluate_combos
from potwise.engine.holdings import GOOD_KICKERS
from potwise.engine.ranges import (
    COMBO_CARDS,
    COMBO_RANKS,
    COMBO_SUITS,
    IS_POCKET_PAIR,
    IS_SUITED,
    Floats,
    Indexes,
)
from potwise.engine.streets import Street


class Rung(IntEnum):
    NOTHING = 0
    OVERCARDS = 1
    ACE_HIGH = 2
    WEAK_PAIR = 3
    SECOND_PAIR = 4
    TOP_PAIR = 5
    GOOD_KICKER = 6
    OVERPAIR = 7
    TWO_PAIR = 8
    TRIPS = 9
    SET = 10
    STRAIGHT = 11
    FLUSH = 12
    FULL_HOUSE = 13
    NUTS = 14


class Draw(IntEnum):
    NONE = 0
    BACKDOOR = 1
    GUTSHOT = 2
    STRAIGHT = 3
    FLUSH = 4
    COMBO = 5


# Rough equities against a hand that bets. Only the order that they give is used.
_RUNG_WORTH = (0.08, 0.17, 0.22, 0.38, 0.52, 0.66, 0.74, 0.78, *range(1, 8))
_DRAW_WORTH = {
    Street.FLOP: (0, 0.08, 0.2, 0.38, 0.47, 0.62),
    Street.TURN: (0, None, 0.12, 0.29, 0.35, 0.5),
    Street.RIVER: (0,),
}

# The most hands, in percent, that may beat a hand of each rung from ace high up...
_MOST_BEATEN = {
    Street.FLOP: (75, 58, 40, 24, 16, 13, 8, 6, 5.5, 4.5, 3.5, 2, 0),
    Street.TURN: (80, 64, 43, 27, 20, 16, 12, 8, 7, 4.5, 3.5, 2, 0),
    Street.RIVER: (88, 72, 47, 31, 25, 20, 16, 9, 8, 4.5, 3.5, 2, 0),
}
# ...and so few that a hand counts as that rung at least.
_FEW_BEATEN = {
    Street.FLOP: (38, 22, 12, 6, 3, 2, 0.6, 0, 0, 0, 0, 0, 0),
    Street.TURN: (45, 28, 15, 8, 4, 3, 1, 0, 0, 0, 0, 0, 0),
    Street.RIVER: (55, 36, 20, 11, 6, 4, 2, 0, 0, 0, 0, 0, 0),
}

_HIGH_FLUSH_CARD = RANKS.index("J")
_PAIRS, _PAIR_OF_COMBO = np.unique(COMBO_RANKS, axis=1, return_inverse=True)
_OF_SUIT = (COMBO_SUITS[..., None] == np.arange(len(SUITS))).sum(axis=0).T
_HIGH_OF_SUIT = (
    (
        (COMBO_SUITS[..., None] == np.arange(len(SUITS)))
        & (COMBO_RANKS[..., None] >= _HIGH_FLUSH_CARD)
    )
    .any(axis=0)
    .T
)
# The hands that a player fears are those that people play: pairs, high cards, suited cards.
_FEARED = np.select([IS_POCKET_PAIR, COMBO_RANKS[1] >= 8, IS_SUITED], [1, 1, 0.7], 0.2)


@cache
def grades(street: Street) -> Indexes:
    """The rungs (first row) and draws (second) of a street's grades, from worst to best."""
    draws = [(draw, worth) for draw, worth in enumerate(_DRAW_WORTH[street]) if worth is not None]
    ranked = sorted(
        (made + (1 - made) * worth, rung, draw)
        for (rung, made), (draw, worth) in product(enumerate(_RUNG_WORTH), draws)
        if rung < Rung.TWO_PAIR or not draw
    )
    return np.array([grade[1:] for grade in ranked]).T


@lru_cache(maxsize=64)
def grades_on(board: Cards) -> Indexes:
    """Each combo's place among its street's `grades`. A combo that clashes has any place."""
    places: Indexes = grade_combos(np.array([board]), np.arange(len(COMBO_CARDS)))[0]
    places.flags.writeable = False
    return places


def grade_combos(boards: Indexes, combos: Indexes) -> Indexes:
    """The same for some combos (columns) on each of several boards of one street (rows)."""
    street = Street.of_board(boards.shape[1])
    everyone = evaluate_combos(np.arange(len(COMBO_CARDS)), boards[:, None])
    counts = (boards[..., None] // len(SUITS) == np.arange(len(RANKS))).sum(axis=1)
    rungs = _named_rungs(boards, counts, everyone[:, combos], combos)
    beaten = 100 * _beaten(everyone, combos)
    ceiling, floor = (
        Rung.NUTS - np.searchsorted(ladder[street][::-1], beaten - 1e-9)
        for ladder in (_MOST_BEATEN, _FEW_BEATEN)
    )
    rungs = np.maximum(np.minimum(rungs, ceiling), floor * (floor > Rung.OVERCARDS))
    draws = 0 if street == Street.RIVER else _draws(boards, counts, combos)
    places: Indexes = _places(street)[rungs, draws]
    return places


@cache
def _places(street: Street) -> Indexes:
    rungs, draws = grades(street)
    places = np.zeros((len(Rung), len(Draw)), dtype=np.intp)
    places[rungs[draws == 0]] = np.flatnonzero(draws == 0)[:, None]
    places[rungs, draws] = np.arange(len(rungs))
    return places


def _beaten(strengths: Strengths, combos: Indexes) -> Floats:
    """The share of the feared hands that beat each combo, by board."""
    occurs = np.bincount(strengths.ravel()) > 0
    occurs[0] = True
    count = int(occurs.sum())
    cells = (occurs.cumsum() - 1).take(strengths) + count * np.arange(len(strengths))[:, None]
    feared = np.bincount(cells.ravel(), np.tile(_FEARED, len(cells)), count * len(cells))
    feared = feared.reshape(-1, count)
    feared[:, 0] = 0  # the combos that clash
    up_to = feared.cumsum(axis=1)
    beaten: Floats = (1 - up_to / up_to[:, -1:]).take(cells[:, combos])
    return beaten


def _named_rungs(
    boards: Indexes, counts: Indexes, strengths: Strengths, combos: Indexes
) -> Indexes:
    """Each hand's holding, whatever the danger. `counts` are the boards' cards of each rank."""
    high, low = _PAIRS
    pocket, seen = high == low, counts > 0
    above = seen[:, ::-1].cumsum(axis=1)[:, ::-1] - seen  # the board's ranks above each rank
    better_kickers = ACE - np.arange(len(RANKS)) - above
    hit_high, hit_low = seen[:, high], seen[:, low]
    pair, kicker = np.where(hit_high, high, low), np.where(hit_high, low, high)
    rows = np.arange(len(boards))[:, None]
    over = above[rows, pair]
    board_pair = np.where(counts > 1, np.arange(len(RANKS)), -1).max(axis=1, keepdims=True)
    paired = pocket | hit_high | hit_low
    by_ranks = np.select(
        [
            pocket & hit_high,
            (counts[:, high] == 2) | (counts[:, low] == 2),
            hit_high & hit_low & (low > board_pair),
            pocket & (over == 0),
            paired & (over == 0) & (better_kickers[rows, kicker] < GOOD_KICKERS),
            paired & (over == 0),
            paired & (over == 1),
            paired,
            np.broadcast_to(high == ACE, over.shape),
            over == 0,
        ],
        [Rung.SET, *range(Rung.TRIPS, Rung.NOTHING, -1)],
    )
    by_category = np.zeros(len(Category) + 1, dtype=np.intp)
    by_category[Category.STRAIGHT : -1] = Rung.STRAIGHT, Rung.FLUSH, *[Rung.FULL_HOUSE] * 3
    rungs: Indexes = np.maximum(
        by_ranks[:, _PAIR_OF_COMBO[combos]], by_category[categories(strengths)]
    )
    return rungs


def _draws(boards: Indexes, counts: Indexes, combos: Indexes) -> Indexes:
    """A low card to a flush, or a straight draw where a flush is there already, counts less."""
    shared = ((counts > 0) @ (1 << np.arange(len(RANKS))))[:, None]
    mine = shared | np.bitwise_or(*(1 << _PAIRS))
    heights, bits = _straight_heights(), 1 << np.arange(len(RANKS))
    fills = (heights[mine[..., None] | bits] > heights[shared[..., None] | bits]).sum(axis=-1)
    suits = (boards[..., None] % len(SUITS) == np.arange(len(SUITS))).sum(axis=1)
    danger = (suits.max(axis=1, keepdims=True) - 2).clip(0)
    fills = (fills.clip(0, 2) * (heights[mine] == 0) - danger).clip(0)
    straight = np.array([Draw.NONE, Draw.GUTSHOT, Draw.STRAIGHT])[fills][:, _PAIR_OF_COMBO[combos]]

    both, one = ((_OF_SUIT[:, combos] == held).astype(np.float32) for held in (2, 1))
    high = one * _HIGH_OF_SUIT[:, combos]
    flush = (suits == 2) @ both + (suits == 3) @ high > 0
    weak = np.where((suits == 3) @ one > 0, Draw.GUTSHOT, Draw.NONE)
    if boards.shape[1] == 3:
        weak = np.maximum(weak, (suits == 1) @ both > 0)
    return np.asarray(np.where(flush, Draw.FLUSH + (straight > 0), np.maximum(straight, weak)))


@cache
def _straight_heights() -> Indexes:
    masks = np.arange(1 << len(RANKS))[:, None]
    runs = np.array(STRAIGHTS)
    heights: Indexes = ((masks & runs == runs) * np.arange(1, len(runs) + 1)).max(axis=1)
    return heights
