"""Probabilities by counting: cases that add, each made of independent choices that multiply."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import comb, prod
from typing import TypeAlias

from potwise.engine.draws import straight_height

CardsOfASort: TypeAlias = tuple[int, str]
"""A number of ways, and what they are ways to choose."""


@dataclass(frozen=True)
class CountedCase:
    name: str
    choices: tuple[CardsOfASort, ...]
    sign: int = 1

    @property
    def ways(self) -> int:
        return prod(ways for ways, _ in self.choices)


@dataclass(frozen=True)
class Count:
    """The deals that make an event, among all the ways to draw `drawn` of `unseen` cards."""

    unseen: int
    drawn: int
    cases: tuple[CountedCase, ...]

    @property
    def ways(self) -> int:
        return sum(case.sign * case.ways for case in self.cases)

    @property
    def deals(self) -> int:
        return comb(self.unseen, self.drawn)

    @property
    def probability(self) -> float:
        return self.ways / self.deals


def case(name: str, *choices: CardsOfASort) -> CountedCase:
    return CountedCase(name, choices)


def less(name: str, *choices: CardsOfASort) -> CountedCase:
    return CountedCase(name, choices, -1)


def at_least_one(wanted: int, drawn: int, name: str) -> Count:
    """One or more of `wanted` cards on a board, seen from my two cards: all but the misses.

    >>> round(at_least_one(2, 3, "your rank").probability, 4)
    0.1176
    """
    boards = "flops" if drawn == 3 else "boards"
    misses = comb(50 - wanted, drawn), f"{drawn} of the other {50 - wanted} cards"
    everything = case(f"All {boards}", (comb(50, drawn), f"{drawn} of 50 cards"))
    return Count(50, drawn, (everything, less(f"{boards} without {name}", misses)))


def of_my_suit(drawn: int, *wanted: int) -> Count:
    """A board with so many of the 11 other cards of my suit."""
    cases = (
        case(
            f"{count} of your suit",
            (comb(11, count), f"{count} of its 11 cards"),
            *([(comb(39, drawn - count), f"{drawn - count} of the other 39")] * (count < drawn)),
        )
        for count in wanted
    )
    return Count(50, drawn, tuple(cases))


@cache
def _straights(ranks: int, wanted: bool = True) -> CardsOfASort:
    """Sets of so many different ranks that hold a straight, or that do not."""
    masks = (sum(1 << rank for rank in chosen) for chosen in combinations(range(13), ranks))
    count = sum(bool(straight_height(mask)) == wanted for mask in masks)
    return count, f"sets of {ranks} ranks {'with a' if wanted else 'with no'} straight"


@cache
def _no_flush(*shape: int) -> CardsOfASort:
    """Ways to give suits to ranks that are held so many times each, with no five alike."""
    ways: Counter[tuple[int, ...]] = Counter({(0, 0, 0, 0): 1})  # by the cards in each suit
    for held in shape:
        grown: Counter[tuple[int, ...]] = Counter()
        for suits in combinations(range(4), held):
            for counts, so_far in ways.items():
                grown[tuple(n + (suit in suits) for suit, n in enumerate(counts))] += so_far
        ways = grown
    return sum(n for counts, n in ways.items() if max(counts) < 5), "suit patterns with no flush"


def _ranks(among: int, count: int = 1, role: str = "") -> CardsOfASort:
    return comb(among, count), role or ("ranks" if count == 1 else f"sets of {count} ranks")


def _suits(*shape: int) -> CardsOfASort:
    return prod(comb(4, held) for held in shape), "suit patterns"


_SUIT: CardsOfASort = (4, "suits")
_RUNS: CardsOfASort = (10, "runs of five")


def _seven_card_straight_flush() -> tuple[CountedCase, ...]:
    lower = (9, "runs"), _SUIT, (comb(46, 2), "other cards, not the next one up")
    return (*SEVEN_CARDS["royal flush"](), case("Lower runs", *lower))


def _seven_card_flush() -> tuple[CountedCase, ...]:
    flushes = (
        case(
            f"{held} of a suit",
            _SUIT,
            _ranks(13, held),
            *([(comb(39, 7 - held), "other cards")] * (held < 7)),
        )
        for held in (5, 6, 7)
    )
    straight_flushes = sum(one.ways for one in _seven_card_straight_flush())
    return (*flushes, less("straight flushes", (straight_flushes, "")))


def _seven_cards_of(name: str, shape: tuple[int, ...], straight: bool = False) -> CountedCase:
    """Hands with at least five ranks, where a straight or a flush could be the best five."""
    repeated = sum(held > 1 for held in shape)
    places = [(comb(len(shape), repeated), "choices of what repeats")] * bool(repeated)
    return case(name, _straights(len(shape), straight), *places, _no_flush(*shape))


Cases: TypeAlias = Callable[[], tuple[CountedCase, ...]]

FIVE_CARDS: dict[str, Cases] = {
    "royal flush": lambda: (case("One in each suit", _SUIT),),
    "straight flush": lambda: (case("A run in one suit", _RUNS, _SUIT),),
    "four of a kind": lambda: (case("Quads and a card", _ranks(13), (48, "other cards")),),
    "full house": lambda: (
        case("Three and two", _ranks(13), _suits(3), _ranks(12, role="other ranks"), _suits(2)),
    ),
    "flush": lambda: (case("Five of a suit", _SUIT, _straights(5, wanted=False)),),
    "straight": lambda: (case("A run", _RUNS, _no_flush(1, 1, 1, 1, 1)),),
    "three of a kind": lambda: (
        case("Three and two odd cards", _ranks(13), _suits(3), _ranks(12, 2), _suits(1, 1)),
    ),
    "two pair": lambda: (
        case("Two pairs and a card", _ranks(13, 2), _suits(2, 2), (44, "other cards")),
    ),
    "pair": lambda: (
        case("Two and three odd cards", _ranks(13), _suits(2), _ranks(12, 3), _suits(1, 1, 1)),
    ),
    "high card": lambda: (case("Five odd cards", _straights(5, False), _no_flush(1, 1, 1, 1, 1)),),
}
"""How to count the five-card hands of each category. Straight flushes include the royal ones."""

SEVEN_CARDS: dict[str, Cases] = {
    "royal flush": lambda: (case("Ace-high runs", _SUIT, (comb(47, 2), "other cards")),),
    "straight flush": _seven_card_straight_flush,
    "four of a kind": lambda: (case("Quads and three", _ranks(13), (comb(48, 3), "other cards")),),
    "full house": lambda: (
        case("One pair", _ranks(13), (12, "pair ranks"), _ranks(11, 2), _suits(3, 2, 1, 1)),
        case("Two pairs", _ranks(13), _ranks(12, 2), _suits(3, 2, 2)),
        case("Two threes", _ranks(13, 2), _suits(3, 3), (44, "other cards")),
    ),
    "flush": _seven_card_flush,
    "straight": lambda: (
        _seven_cards_of("With no pair", (1,) * 7, straight=True),
        _seven_cards_of("With a pair", (2, 1, 1, 1, 1, 1), straight=True),
        _seven_cards_of("With two pairs", (2, 2, 1, 1, 1), straight=True),
        _seven_cards_of("With three of a kind", (3, 1, 1, 1, 1), straight=True),
    ),
    "three of a kind": lambda: (_seven_cards_of("Three and four odd cards", (3, 1, 1, 1, 1)),),
    "two pair": lambda: (
        _seven_cards_of("Two pairs", (2, 2, 1, 1, 1)),
        case("Three pairs", _ranks(13, 3), _suits(2, 2, 2), (40, "other cards")),
    ),
    "pair": lambda: (_seven_cards_of("Two and five odd cards", (2, 1, 1, 1, 1, 1)),),
    "high card": lambda: (_seven_cards_of("Seven odd cards", (1,) * 7),),
}
"""The same for seven cards, by the best five of them."""


Case = CountedCase  # its released name
Choice = CardsOfASort  # its released name
