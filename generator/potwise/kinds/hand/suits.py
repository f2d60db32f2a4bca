"""Cards whose suits are not all said: `K7o` on `K 9 4 rainbow`.

A suit that a player does not mention brings no flush and no flush draw.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from potwise.engine.cards import (
    COMBOS,
    RANKS,
    SUITS,
    Cards,
    parse_board,
    plain_spelling,
    require_board,
    require_distinct,
    suit_of,
)
from potwise.engine.errors import InputError
from potwise.engine.ranges import Range
from potwise.spec.names import Names
from potwise.spec.nodes import Node, as_joined
from potwise.spec.readers import KnownCards
from potwise.spec.words import quoted

ANY, SAME = "x", "*"  # a suit that is not said; and one that is only said to repeat
_CARD = re.compile(r"([2-9tjqka])([cdhsx]?)")
_BETWEEN = re.compile(r"[\s,;/|()\[\]\-]+")
_TEXTURE = re.compile(
    r"(?P<rainbow>rainbow|rbw?|r)|(?:with (?:a )?)?(?P<two>two.?tone|flush draw)"
    r"|(?P<all>monotone|mono)"
    r"|(?:with )?(?P<count>two|three|all|(?<=with )[23]) (?P<suit>club|diamond|heart|spade)s"
    r"|(?P<letters>[cdhsx]{2,3})"
)
_SHARING = {"two": 2, "2": 2, "three": 3, "3": 3}


class OpenBoard(tuple[int, ...]):
    """One way to deal a board of which `said` gives each card's rank and suit, `ANY` or `SAME`."""

    said: tuple[str, ...]


@dataclass(frozen=True)
class SpokenBoard(KnownCards):
    is_board: bool = True

    def parse(self, node: Node, names: Names, field: str) -> Cards:
        text = as_joined(node, " ")
        try:
            return parse_board(text)
        except InputError:
            if not (said := _cards_said(text)):
                raise
        if all(card[1] in SUITS for card in said):
            return parse_board(" ".join(said))
        require_board(board := _dealt(said, ()))
        return board

    def resolve(self, value: Cards, earlier: Mapping[str, Any]) -> Cards:
        held = earlier["hero"].cards if earlier.get("hero") else None
        if not (isinstance(value, OpenBoard) and held):
            return value
        sharing = sum(card[1] == SAME for card in value.said)
        if sharing and sharing + max(Counter(map(suit_of, held)).values()) >= _telling(value):
            raise InputError(
                "you may or may not have a flush or a draw to one",
                "Give the suits, as in Kh 9h 4c.",
            )
        return _dealt(value.said, held)

    def spell(self, value: Cards) -> str:
        if isinstance(value, OpenBoard):
            return "".join((*sorted(value.said[:3]), *value.said[3:]))
        return super().spell(value)


def cards_held(hand: Range, board: Cards) -> Cards:
    """The combo of a starting hand that has least to do with the board's suits."""
    combos = [COMBOS[index] for index in hand.weights.nonzero()[0][::-1]]
    if not (live := [combo for combo in combos if not set(combo) & set(board)]):
        require_distinct(combos[0], board)
    on_board = Counter(map(suit_of, board))

    def lengths(combo: Cards) -> list[int]:
        suits = Counter(map(suit_of, combo))
        return sorted((count + on_board[suit] for suit, count in suits.items()), reverse=True)

    if len(live) > 1 and max(map(lengths, live))[0] >= _telling(board):
        raise InputError(
            "suits matter on this board, for a flush or a draw to one", "Give them, as in AsQs."
        )
    return min(live, key=lengths)


def _telling(board: Cards) -> int:
    """So many cards of a suit are a flush draw, or on the river a flush."""
    return 5 if len(board) == 5 else 4


def _cards_said(text: str) -> list[str]:
    """Each card as a rank and a suit, `ANY` or `SAME`. None if the words are not cards."""
    plain = plain_spelling(re.sub(r"^([2-9TJQKA]{3}) ?tt\b", r"\1 two-tone", text))
    cards: list[str] = []
    place = 0
    while place < len(plain) and len(cards) <= 5:
        if found := _TEXTURE.match(plain, place):
            if not (cards := _with_texture(cards, found)):
                raise InputError(
                    f"the suits of {quoted(text)} are not clear", "Give them, as in Kh 9h 4c."
                )
        elif found := _CARD.match(plain, place):
            has_letters = len(cards) == 2 and re.match(r"[cdhsx]{2}", plain[place + 1 :])
            found = _CARD.match(plain, place, place + 1) if has_letters else found
            assert found
            cards.append(found[1] + (found[2] or ANY))
        elif not (found := _BETWEEN.match(plain, place)):
            return []
        place = found.end()
    return cards if len(cards) <= 5 else []


def _with_texture(cards: Sequence[str], words: re.Match[str]) -> list[str]:
    """The cards so far with the suits that the words give them, or none if they do not fit."""
    letters = words["letters"] or ""
    known = Counter(card[1] for card in cards if card[1] != ANY)
    if len(letters) == len(cards) and not known:
        return [card[0] + suit for card, suit in zip(cards, letters, strict=True)]
    suit = (words["suit"] or letters or SAME)[0]
    count = 2 if words["two"] or letters else _SHARING.get(words["count"], len(cards))
    if words["rainbow"]:
        return (
            list(cards)
            if max(Counter(c[1] for c in cards[:3] if c[1] != ANY).values(), default=1) == 1
            else []
        )
    if known:
        most, times = known.most_common(1)[0]
        return list(cards) if times == count and suit in (most, SAME) else []
    sharing = [place for place, card in enumerate(cards) if card not in cards[:place]][:count]
    if len(sharing) < count or len(set(letters)) > 1:
        return []
    return [card[0] + suit if place in sharing else card for place, card in enumerate(cards)]


def _dealt(said: Sequence[str], held: Cards) -> OpenBoard:
    """The suits that are most spread, and after that least like those `held`."""
    mine = [suit_of(card) for card in held]

    def likeness(board: Cards) -> tuple[object, ...]:
        counts = (Counter(map(suit_of, board[:size])).values() for size in (3, 4, 5))
        spread = (sorted(some, reverse=True) for some in counts)
        return *spread, sum(mine.count(suit_of(card)) for card in board)

    boards = []
    for same in "hsdc" if any(card[1] == SAME for card in said) else "h":
        suits = ({ANY: "shdc", SAME: same}.get(suit, suit) for _, suit in map(tuple, said))
        ranks = [4 * RANKS.index(card[0].upper()) for card in said]
        for chosen in product(*suits):
            board = tuple(rank + SUITS.index(s) for rank, s in zip(ranks, chosen, strict=True))
            if len(set(board) - set(held)) == len(board):
                boards.append(board)
    if not boards:
        raise InputError("a card is used twice", "Change the board or your cards.")
    dealt = OpenBoard(min(boards, key=likeness))
    dealt.said = tuple(said)
    return dealt
