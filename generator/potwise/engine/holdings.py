"""Players' words for what a hand holds on a board, such as `top pair+` or `flush draws`.

They follow `potwise.engine.hand_classes`: a pair or a draw counts only if it uses a hole card.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from potwise.engine.cards import ACE, RANKS, SUITS, Cards, rank_of, suit_of
from potwise.engine.draws import StraightDraw
from potwise.engine.errors import InputError
from potwise.engine.evaluator import strengths_on
from potwise.engine.hand_classes import CLASSES, Made, classes_on
from potwise.engine.ranges import (
    COMBO_CARDS,
    COMBO_RANKS,
    COMBO_SUITS,
    IS_POCKET_PAIR,
    IS_SUITED,
    Flags,
    Indexes,
    Range,
)

_CLASS_PARTS = np.array([(held.made, held.flush_draw, held.straight_draw) for held in CLASSES]).T
GOOD_KICKERS = 3
"""A kicker is good if it is one of this many highest ranks that are not on the board."""


class NoBoardError(InputError):
    """A holding was named where there is no board."""


class _Reading:
    """What each combo has on one board. Values for combos that clash with it mean nothing."""

    def __init__(self, board: Cards) -> None:
        self.board = board
        classes = classes_on(board)
        self.live: Flags = classes >= 0
        made, flush_draw, straight_draw = _CLASS_PARTS[:, classes]
        self.made: Indexes = made
        self.flush_draw: Flags = flush_draw > 0
        self.straight_draw: Indexes = straight_draw
        self.any_draw: Flags = self.flush_draw | (straight_draw > 0)
        self.no_pair: Flags = made == Made.NO_PAIR
        self.ranks = sorted(set(map(rank_of, board)), reverse=True)

    def has(self, made: Made) -> Flags:
        return np.equal(self.made, made)

    def rank_at(self, place: int) -> int:
        """The board's highest rank (0), its second (1) or its lowest (-1); -1 if it has none."""
        return self.ranks[place] if place < len(self.ranks) else -1

    def holds(self, place: int) -> Flags:
        return np.asarray(np.equal(COMBO_RANKS, self.rank_at(place)).any(axis=0))

    def weak_pair_of(self, place: int) -> Flags:
        return self.has(Made.WEAK_PAIR) & np.equal(self.pair, self.rank_at(place))

    def top_pair_with(self, kickers: int) -> Flags:
        """Top pair with one of the best few kickers."""
        best = [rank for rank in range(len(RANKS)) if rank not in self.ranks][-kickers:]
        return self.has(Made.TOP_PAIR) & np.isin(COMBO_RANKS, best).any(axis=0)

    def suited_to(self, cards: int) -> Flags:
        """Who sees exactly this many cards of a suit that they hold, by hole card."""
        on_board = np.bincount([suit_of(card) for card in self.board], minlength=len(SUITS))
        return np.asarray(on_board[COMBO_SUITS] + 1 + IS_SUITED == cards)

    @cached_property
    def pair(self) -> Indexes:
        """The rank of the highest pair that uses a hole card."""
        is_higher = IS_POCKET_PAIR | np.isin(COMBO_RANKS[0], self.ranks)
        return np.asarray(np.where(is_higher, COMBO_RANKS[0], COMBO_RANKS[1]))

    @cached_property
    def top_of_suit(self) -> Flags:
        """By hole card, whether it is the highest of its suit that is not on the board."""
        suits = (range(suit, len(RANKS) * len(SUITS), len(SUITS)) for suit in range(len(SUITS)))
        return np.isin(COMBO_CARDS.T, [max(set(suit) - set(self.board)) for suit in suits])

    @cached_property
    def strengths(self) -> Indexes:
        return strengths_on(self.board).astype(np.intp)

    def missed(self, draw: str) -> Flags:
        """Who had a draw on the turn, and has no pair on the river."""
        if len(self.board) < 5:
            return np.zeros_like(self.live)
        return self.no_pair & holds(draw, self.board[:4])


def _exactly(made: Made) -> Callable[[_Reading], Flags]:
    return lambda on: on.has(made)


_MADE_HANDS: dict[str, Callable[[_Reading], Flags]] = {
    **{made.label: _exactly(made) for made in Made},
    "ace high": lambda on: on.no_pair & (COMBO_RANKS[0] == ACE),
    "pair": lambda on: ~on.no_pair & (on.made <= Made.OVERPAIR),
    "underpair": lambda on: on.has(Made.WEAK_PAIR) & IS_POCKET_PAIR,
    "bottom pair": lambda on: on.weak_pair_of(-1),
    "third pair": lambda on: on.weak_pair_of(2),
    "second pair": lambda on: on.weak_pair_of(1),
    "top pair weak kicker": lambda on: on.has(Made.TOP_PAIR) & ~on.top_pair_with(GOOD_KICKERS),
    "top pair good kicker": lambda on: on.top_pair_with(GOOD_KICKERS),
    "top pair top kicker": lambda on: on.top_pair_with(1),
    "top two pair": lambda on: on.has(Made.TWO_PAIR) & on.holds(0) & on.holds(1),
    "top set": lambda on: on.has(Made.SET) & on.holds(0),
    "nut flush": lambda on: (
        on.has(Made.FLUSH)
        & (on.top_of_suit & (on.suited_to(5) | on.suited_to(6) | on.suited_to(7))).any(axis=0)
    ),
    "nuts": lambda on: on.strengths == on.strengths.max(),
}
_UNMADE_HANDS: dict[str, Callable[[_Reading], Flags]] = {
    "nothing": lambda on: on.no_pair & ~on.any_draw,
    "overcards": lambda on: on.no_pair & (COMBO_RANKS[1] > on.ranks[0]),
    "draw": lambda on: on.any_draw,
    "flush draw": lambda on: on.flush_draw,
    "nut flush draw": lambda on: np.asarray(
        on.flush_draw & (on.top_of_suit & on.suited_to(4)).any(axis=0)
    ),
    "backdoor flush draw": lambda on: np.asarray(
        on.suited_to(3).any(axis=0) & (len(on.board) == 3)
    ),
    "straight draw": lambda on: on.straight_draw > StraightDraw.GUTSHOT,
    "open-ended": lambda on: on.straight_draw == StraightDraw.OPEN_ENDED,
    "double gutshot": lambda on: on.straight_draw == StraightDraw.DOUBLE_GUTSHOT,
    "gutshot": lambda on: on.straight_draw == StraightDraw.GUTSHOT,
    "combo draw": lambda on: on.flush_draw & (on.straight_draw > 0),
    "missed draw": lambda on: on.missed("draw"),
    "missed flush draw": lambda on: on.missed("flush draw"),
    "missed straight draw": lambda on: on.missed("straight draw"),
}
HOLDINGS = (*_MADE_HANDS, *_UNMADE_HANDS)
"""A made hand may also be followed by `+`, for that or better."""

_OTHER_WORDS = {
    "nothing": ("air",),
    "no pair": ("high card",),
    "pair": ("one pair", "any pair"),
    "second pair": ("middle pair", "mid pair", "2nd pair"),
    "third pair": ("3rd pair",),
    "top pair top kicker": ("tptk",),
    "top pair good kicker": ("tpgk",),
    "top two pair": ("top two",),
    "two pair": ("2 pair",),
    "full house": ("boat",),
    "quads": ("four of a kind",),
    "nuts": ("the nuts",),
    "draw": ("any draw",),
    "open-ended": ("oesd", "open ender", "open-ended draw", "open-ended straight draw"),
    "gutshot": ("gutshot draw", "gutshot straight draw", "inside straight draw"),
    "missed draw": ("busted draw",),
}


def _letters(text: str) -> str:
    return re.sub(r"[\s_-]+", "", text.lower())


_SPELLINGS = {
    _letters(spelling).removesuffix("s") + ending: name
    for name in HOLDINGS
    for spelling in (name, *_OTHER_WORDS.get(name, ()))
    for ending in ("", "s", "es")
}


def holding_named(text: str) -> str | None:
    """The one spelling of a holding, or None if `text` names none.

    >>> [holding_named(text) for text in ("Flush_Draws", "sets or better", "AKs")]
    ['flush draw', 'set+', None]
    """
    stem, better = re.subn(r"(\+|orbetter|plus)$", "", _letters(text))
    name = _SPELLINGS.get(stem)
    if name and better and name not in _MADE_HANDS:
        raise InputError(
            f"'{name}' is not a made hand, so nothing is '{name}+'",
            f"List what else you mean, as in '{name}, pair+'.",
        )
    return name and name + "+" * better


_reading = lru_cache(maxsize=64)(_Reading)


@lru_cache(maxsize=1024)
def holds(holding: str, board: Cards) -> Flags:
    """Which combos have a holding on a board of 3 to 5 cards. Those that clash with it do not.

    >>> from potwise.engine.cards import parse_cards
    >>> int(holds("sets", parse_cards("KdTd3s")).sum())
    9
    """
    if (name := holding_named(holding)) is None:
        raise InputError(f"'{holding}' is not a holding", f"Choose from: {', '.join(HOLDINGS)}.")
    if not board:
        raise NoBoardError(
            f"'{name}' needs a board", "Give a board, or name the hands, as in QQ+, AKs."
        )
    on = _reading(board)
    flags = on.live & (_or_better(name[:-1], on) if name[-1] == "+" else _exact(name, on))
    flags.flags.writeable = False
    return flags


def pair_ranks(board: Cards) -> Indexes:
    """The rank of each combo's pair, if it has just one, and otherwise 0."""
    return _reading(board).pair * holds("pair", board)


def _exact(name: str, on: _Reading) -> Flags:
    return (_MADE_HANDS.get(name) or _UNMADE_HANDS[name])(on)


def _or_better(name: str, on: _Reading) -> Flags:
    exact = _exact(name, on) & on.live
    if name in (made.label for made in Made):
        return on.made >= Made[name.upper().replace(" ", "_")]
    if name in ("pair", "nuts"):
        return exact if name == "nuts" else ~on.no_pair
    floor = _FLOORS.get(name, Made.WEAK_PAIR)
    if not exact.any():  # That card may be paired on the board, and a pocket pair still above it.
        rank = on.rank_at(_PLACES[name]) if name in _PLACES else -1
        return (on.made > floor) | on.has(floor) & (on.pair > rank) & (rank >= 0)
    as_strong: Flags = on.strengths >= on.strengths[exact].min()
    return (on.made > floor) | on.has(floor) & as_strong


_PLACES = {"second pair": 1, "third pair": 2, "bottom pair": -1}
_FLOORS = {
    "ace high": Made.NO_PAIR,
    **{f"top pair {kicker} kicker": Made.TOP_PAIR for kicker in ("weak", "good", "top")},
    "top two pair": Made.TWO_PAIR,
    "top set": Made.SET,
    "nut flush": Made.FLUSH,
}


@dataclass(frozen=True)
class Part:
    """The hands of a range that have one holding."""

    holding: str
    hands: Range

    @property
    def combos(self) -> float:
        return self.hands.combos


EVERY_HOLDING = (
    *(made.label for made in reversed(Made) if made > Made.WEAK_PAIR),
    *("second pair", "weak pair", "flush draw", "straight draw", "gutshot", "missed draw"),
    *("ace high", "nothing"),
)


def describe(
    hands: Range, board: Cards, dead: Cards = (), holdings: tuple[str, ...] = EVERY_HOLDING
) -> tuple[Part, ...]:
    """A range in words. Each combo counts once, under the first of `holdings` that it has.

    >>> from potwise.engine.cards import parse_cards
    >>> parts = describe(Range.of_hands(["TT", "AKs", "QJs"]), parse_cards("KdTd3s"))
    >>> [(part.holding, part.combos) for part in parts]
    [('set', 3.0), ('top pair', 3.0), ('flush draw', 1.0), ('straight draw', 3.0)]
    """
    left = hands.without(board + dead).weights
    parts = []
    for holding in holdings:
        taken = left * holds(holding, board)
        if taken.any():
            parts.append(Part(holding, Range(taken)))
            left = left - taken
    return tuple(parts)
