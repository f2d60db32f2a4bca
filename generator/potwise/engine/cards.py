"""Cards, the 1,326 two-card combos and the 169 hands that they fall into."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from potwise.engine.errors import InputError

Card: TypeAlias = int
"""rank * 4 + suit, where rank 0 is the deuce."""
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
ACE = len(RANKS) - 1
SUITS = "cdhs"
DECK: Cards = tuple(range(52))

# U+FE0E and U+FE0F follow a suit symbol to choose its text or emoji form.
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "cdhscdhsh", "\ufe0e\ufe0f")
_SEPARATORS = re.compile(r"[\s,;/|\[\]\-\u2010-\u2015\u200b]+")
_CARD = re.compile(f"([{RANKS.lower()}])([{SUITS}])")


def rank_of(card: Card) -> int:
    """0 for a deuce, up to 12 for an ace."""
    return card >> 2


def is_paired(cards: Cards) -> bool:
    """Whether any two of the cards are of one rank."""
    return len(set(map(rank_of, cards))) < len(cards)


def suit_of(card: Card) -> int:
    """The index of the card's suit in `SUITS`."""
    return card & 3


def plain_spelling(text: str) -> str:
    """Cards or hands in lower case, with letters for suit symbols and `t` for `10`.

    >>> plain_spelling("A♠10♥")
    'asth'
    """
    return text.translate(_SUIT_LETTERS).lower().replace("10", "t")


def parse_cards(text: str) -> Cards:
    """The cards named in `text`, in order.

    >>> cards_text(parse_cards("k♦, 10d 3S"))
    'KdTd3s'
    """
    cards: list[Card] = []
    for word in _SEPARATORS.split(text):
        plain = plain_spelling(word)
        if _CARD.sub("", plain):
            raise InputError(
                f"cannot read '{word}' as cards",
                "Write each card as a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), "
                "as in Kd Td 3s.",
            )
        cards += [
            RANKS.index(rank.upper()) * 4 + SUITS.index(suit) for rank, suit in _CARD.findall(plain)
        ]
    require_distinct(cards)
    return tuple(cards)


def parse_board(text: str) -> Cards:
    """No cards, a flop, or a flop with its turn and perhaps its river."""
    board = parse_cards(text)
    require_board(board)
    return board


def cards_text(cards: Iterable[Card]) -> str:
    """The cards in their usual spelling, in the order given."""
    return "".join(RANKS[rank_of(card)] + SUITS[suit_of(card)] for card in cards)


def require_board(board: Cards) -> None:
    """Refuse a number of cards that no street has."""
    if len(board) not in (0, 3, 4, 5):
        noun = "card" if len(board) == 1 else "cards"
        raise InputError(
            f"the board '{cards_text(board)}' has {len(board)} {noun}",
            "Give three cards for the flop, four for the turn or five for the river.",
        )


def require_distinct(*groups: Iterable[Card]) -> None:
    """Refuse a card that appears twice, in one group or in two."""
    seen: set[Card] = set()
    for group in groups:
        for card in group:
            if card in seen:
                raise InputError(
                    f"the card '{cards_text([card])}' is used twice",
                    "The deck has one of each card: change or remove one of the two.",
                )
            seen.add(card)


COMBOS: tuple[tuple[Card, Card], ...] = tuple((high, low) for high in DECK for low in range(high))


def combo_index(a: Card, b: Card) -> int:
    """Where two different cards, in either order, stand in `COMBOS`.

    >>> COMBOS[combo_index(7, 50)]
    (50, 7)
    """
    high, low = max(a, b), min(a, b)
    return high * (high - 1) // 2 + low


def hand_name(high: int, low: int, suited: bool) -> str:
    """The name of the hand with these two ranks.

    >>> hand_name(12, 11, suited=True)
    'AKs'
    """
    return RANKS[high] + RANKS[low] + ("" if high == low else "s" if suited else "o")


HANDS: tuple[str, ...] = tuple(
    hand_name(max(row, column), min(row, column), suited=column < row)
    for row in reversed(range(13))
    for column in reversed(range(13))
)
"""The 13x13 grid row by row from AA, with the suited hands above the diagonal."""


def hand_of(a: Card, b: Card) -> str:
    """The hand that two cards make.

    >>> hand_of(*parse_cards("KhAh"))
    'AKs'
    """
    return hand_name(rank_of(max(a, b)), rank_of(min(a, b)), suit_of(a) == suit_of(b))


def _combos_by_hand() -> dict[str, tuple[int, ...]]:
    combos: dict[str, tuple[int, ...]] = dict.fromkeys(HANDS, ())
    for index, cards in enumerate(COMBOS):
        combos[hand_of(*cards)] += (index,)
    return combos


_COMBOS_BY_HAND = _combos_by_hand()


def combos_of(hand: str) -> tuple[int, ...]:
    """The indexes in `COMBOS` of one of the `HANDS`.

    >>> [len(combos_of(hand)) for hand in ("AA", "AKs", "AKo")]
    [6, 4, 12]
    """
    if hand not in _COMBOS_BY_HAND:
        raise InputError(f"'{hand}' is not a starting hand", "Write it like AA, AKs or AKo.")
    return _COMBOS_BY_HAND[hand]
