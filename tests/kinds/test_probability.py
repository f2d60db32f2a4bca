"""The kind `probability`."""

from itertools import combinations
from math import comb

import numpy as np
import pytest

from potwise import solve
from potwise.engine.evaluator import STRONGEST, categories, evaluate
from potwise.kinds.probability.events import EVENTS

CATEGORIES = [
    *("high card", "pair", "two pair", "three of a kind", "straight", "flush", "full house"),
    *("four of a kind", "straight flush"),
]

DECK = [(rank, suit) for rank in range(2, 15) for suit in "cdhs"]
PAIR, SUITED, UNPAIRED = [(7, "c"), (7, "d")], [(13, "h"), (8, "h")], [(9, "c"), (8, "d")]
DEALS = {
    "dealt a pair": ([], 2, lambda ranks, suits: ranks[0] == ranks[1]),
    "dealt aces": ([], 2, lambda ranks, suits: ranks == (14, 14)),
    "dealt ace-king": ([], 2, lambda ranks, suits: ranks == (13, 14)),
    "dealt suited": ([], 2, lambda ranks, suits: suits[0] == suits[1]),
    "flop a set": (PAIR, 3, lambda ranks, suits: 7 in ranks),
    "set by the river": (PAIR, 5, lambda ranks, suits: 7 in ranks),
    "flop a pair": (UNPAIRED, 3, lambda ranks, suits: 8 in ranks or 9 in ranks),
    "flop two pair": (UNPAIRED, 3, lambda ranks, suits: ranks.count(8) == ranks.count(9) == 1),
    "pair by the river": (UNPAIRED, 5, lambda ranks, suits: 8 in ranks or 9 in ranks),
    "flop a flush draw": (SUITED, 3, lambda ranks, suits: suits.count("h") == 2),
    "flop a flush": (SUITED, 3, lambda ranks, suits: suits.count("h") == 3),
    "flop a flush draw or flush": (SUITED, 3, lambda ranks, suits: suits.count("h") >= 2),
    "flush by the river": (SUITED, 5, lambda ranks, suits: suits.count("h") >= 3),
    "flop a straight": (UNPAIRED, 3, lambda ranks, suits: is_straight([*ranks, 8, 9])),
    "flop a straight draw": (UNPAIRED, 3, lambda ranks, suits: two_way_draw(ranks)),
    **{
        f"overcard to {name}": ([(r, "c"), (r, "d")], 3, lambda ranks, _, r=r: max(ranks) > r)
        for name, r in {"kings": 13, "queens": 12, "jacks": 11, "tens": 10}.items()
    },
}


@pytest.fixture(scope="module")
def fives():
    """All five-card hands, ordered so that those of the lowest cards come first."""
    hands = np.fromiter(combinations(range(51, -1, -1), 5), dtype=(np.int8, 5))
    return hands[::-1]


def counted(cards):
    return [solve("probability", event=name, cards=cards)["ways"] for name in CATEGORIES]


def test_five_card_counts_against_every_hand(fives):
    strengths = evaluate(fives)
    assert counted(5) == np.bincount(categories(strengths)).tolist()
    assert solve("probability", event="royal flush")["ways"] == (strengths == STRONGEST).sum()
    assert solve("probability", event="Full House")["probability"] == 3744 / 2_598_960


def test_seven_card_counts_against_every_hand(fives):
    found = np.zeros(STRONGEST + 1, dtype=int)
    for second in range(5, 51):
        hands = np.full((comb(second, 5), 7), second, dtype=np.int8)
        hands[:, :5] = fives[: len(hands)]
        for highest in range(second + 1, 52):
            hands[:, 6] = highest
            found += np.bincount(evaluate(hands), minlength=len(found))
    by_category = np.bincount(categories(np.arange(1, len(found))), found[1:])
    assert counted(7) == by_category.tolist()
    assert solve("probability", event="royal flush", cards=7)["ways"] == found[-1]


def is_straight(ranks):
    ranks = set(ranks) | ({1} if 14 in ranks else set())
    return any(set(range(low, low + 5)) <= ranks for low in range(1, 11))


def two_way_draw(ranks):
    ranks = [*ranks, 8, 9]
    return not is_straight(ranks) and sum(is_straight([*ranks, r]) for r in range(2, 15)) == 2


@pytest.mark.parametrize("event", EVENTS)
def test_deals_against_enumeration(event):
    hole, size, happens = DEALS[event]
    ranks, suits = zip(*(card for card in DECK if card not in hole), strict=True)
    ways = sum(map(happens, combinations(ranks, size), combinations(suits, size)))
    assert solve("probability", event=event)["probability"] == ways / comb(len(ranks), size)
