"""The combos that one word of range notation names: `AKs`, `TT+`, `A5s-A2s`, `AdQd`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from potwise.engine.cards import (
    ACE,
    RANKS,
    combo_index,
    combos_of,
    hand_name,
    parse_cards,
    plain_spelling,
    rank_of,
    suit_of,
)
from potwise.engine.errors import InputError

_RANK = f"[{RANKS.lower()}]"
_HAND = f"{_RANK}{_RANK}[so]?"
_ONE_CARD = re.compile(f"{_RANK}[cdhs]")
_TWO_CARDS = re.compile(_ONE_CARD.pattern * 2)
_OPEN_RUN = re.compile(f"({_HAND})([+-]?)")
_CLOSED_RUN = re.compile(f"({_HAND})-({_HAND})")
_ANY_KICKER = re.compile(rf"({_RANK})x([so]?)(\+?)")
_COMBO_RUN = re.compile(f"({_TWO_CARDS.pattern})-({_TWO_CARDS.pattern})")


@dataclass(frozen=True)
class _Hand:
    """Two ranks, and `s`, `o`, or nothing for both."""

    high: int
    low: int
    suffix: str

    def __str__(self) -> str:
        return RANKS[self.high] + RANKS[self.low] + self.suffix

    @property
    def gap(self) -> int:
        return self.high - self.low

    def combos(self) -> set[int]:
        names = (hand_name(self.high, self.low, kind == "s") for kind in self.suffix or "so")
        return {combo for name in names for combo in combos_of(name)}

    def kickers_to(self, low: int) -> list["_Hand"]:
        return [_Hand(self.high, rank, self.suffix) for rank in _between(self.low, low)]

    def ladder_to(self, high: int) -> list["_Hand"]:
        return [_Hand(rank, rank - self.gap, self.suffix) for rank in _between(self.high, high)]


def is_card(word: str) -> bool:
    """Whether `word` is one card, and so half of a combo."""
    return _ONE_CARD.fullmatch(plain_spelling(word)) is not None


def is_run(word: str) -> bool:
    """Whether `word` is two hands with a dash between them that can run from one to the other."""
    match = _CLOSED_RUN.fullmatch(plain_spelling(word))
    return match is not None and bool(_closed_run(_hand(match[1], word), _hand(match[2], word)))


def combos_named(word: str, warn: Callable[[str], None]) -> list[int]:
    """The indexes of the combos that `word` names.

    >>> len(combos_named("32s-T9s", print))
    32
    """
    plain = plain_spelling(word)
    if _TWO_CARDS.fullmatch(plain):
        if plain[:2] == plain[2:]:
            raise InputError(f"'{word}' uses one card twice", "Change one of the two suits.")
        return [combo_index(*parse_cards(plain))]
    if (match := _ANY_KICKER.fullmatch(plain)) and (match[1] != "2" or match[3]):
        lowest = max(1, RANKS.index(match[1].upper()))
        tops = _between(lowest, ACE if match[3] else lowest)
        return _combos(hand for top in tops for hand in _Hand(top, 0, match[2]).kickers_to(top - 1))
    if (match := _COMBO_RUN.fullmatch(plain)) and (combos := _combo_run(match[1], match[2])):
        return combos
    if match := _OPEN_RUN.fullmatch(plain):
        return _combos(_open_run(_hand(match[1], word), match[2], word, warn))
    if match := _CLOSED_RUN.fullmatch(plain):
        if hands := _closed_run(_hand(match[1], word), _hand(match[2], word)):
            return _combos(hands)
        raise InputError(
            f"the two ends of '{word}' do not line up",
            "A dash joins two pairs (22-99), two hands with one top card (A5s-A2s) or two with "
            "one gap (32s-T9s), and both ends are suited, offsuit or unmarked.",
        )
    raise InputError(f"cannot read '{word}' as part of a range", _suggestion(plain))


def _hand(plain: str, word: str) -> _Hand:
    low, high = sorted(RANKS.index(rank) for rank in plain[:2].upper())
    if high == low and plain[2:]:
        raise InputError(
            f"'{word}' marks a pair as suited or offsuit", f"Write the pair as {plain[:2].upper()}."
        )
    return _Hand(high, low, plain[2:])


def _open_run(hand: _Hand, sign: str, word: str, warn: Callable[[str], None]) -> list[_Hand]:
    if not sign:
        return [hand]
    if hand.gap == 0:
        return hand.ladder_to(ACE if sign == "+" else 0)
    if sign == "+" and hand.gap == 1 and hand.high != ACE:
        ladder = f"{hand}-AK{hand.suffix}"
        warn(f"'{word}' is read as {hand} alone. For the connectors from there up, write {ladder}.")
    return hand.kickers_to(hand.high - 1 if sign == "+" else 0)


def _closed_run(first: _Hand, last: _Hand) -> list[_Hand]:
    """The hands from one end to the other, or none if the ends do not line up."""
    if first.suffix != last.suffix:
        return []
    if first.gap == last.gap:
        return first.ladder_to(last.high)
    if first.high == last.high and first.gap and last.gap:
        return first.kickers_to(last.low)
    return []


def _combo_run(*ends: str) -> list[int]:
    """From one combo to another in the same suits, or none if the ends do not line up."""
    first, last = (sorted(parse_cards(end), reverse=True) for end in ends)
    suits = [suit_of(card) for card in first]
    if suits != [suit_of(card) for card in last]:
        return []
    hands = _closed_run(*(_Hand(rank_of(high), rank_of(low), "") for high, low in (first, last)))
    return [combo_index(4 * hand.high + suits[0], 4 * hand.low + suits[1]) for hand in hands]


def _between(a: int, b: int) -> range:
    return range(min(a, b), max(a, b) + 1)


def _combos(hands: Iterable[_Hand]) -> list[int]:
    return [combo for hand in hands for combo in hand.combos()]


def _suggestion(plain: str) -> str:
    if _ONE_CARD.fullmatch(plain):
        return "A hand has two cards, as in AdQd."
    if _COMBO_RUN.fullmatch(plain):
        return "Both ends need the same suits, as in KhKs-JhJs or AhKh-AhTh."
    return "Write hands like QQ+, ATs+, KQo, 22-99, A5s-A2s, AdQd, AKs:0.5 or top 20%."
