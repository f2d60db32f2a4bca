"""A hand's *limit* is the highest price that it calls. Its word sets it, and *signs* move it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import RANKS, rank_of
from potwise.engine.method.hand_words import outs_on
from potwise.engine.method.provisos import PROVISOS
from potwise.engine.method.seen import Aggressor, Seen
from potwise.engine.ranges import COMBO_RANKS, Flags, Indexes

POT_PRICE = 34
"""In percent. A bet that needs more is an overbet."""
_ACE = RANKS.index("A")


class Limit(NamedTuple):
    """In percent."""

    base: int
    proviso: str = ""
    bonus: int = 0
    """What a hand that meets the proviso adds."""

    @classmethod
    def read(cls, text: str) -> "Limit":
        """
        >>> Limit.read("30/3rd:8")
        Limit(base=30, proviso='3rd', bonus=8)
        """
        base, _, rest = text.partition("/")
        proviso, _, bonus = rest.partition(":")
        return cls(int(base), proviso, int(bonus or 0))

    def __str__(self) -> str:
        return f"{self.base}" + f"/{self.proviso}:{self.bonus}" * bool(self.proviso)


class Sign(NamedTuple):
    words: str
    """As they follow its points: -3 `on a wet board`."""
    times: Callable[[Seen], Indexes | Flags | int]
    is_each: bool = False
    """Whether the words name a thing, and each one counts."""


def _ace_and_an_overcard(seen: Seen) -> Flags:
    higher, lower = COMBO_RANKS
    return np.asarray((higher == _ACE) & (lower < _ACE) & (lower > max(map(rank_of, seen.board))))


SIGNS = {
    "outs": Sign("out", lambda seen: outs_on(seen.board), is_each=True),
    "bd": Sign("with 3+ to a flush", PROVISOS["bd"].test),
    "ace": Sign("with an ace", lambda seen: COMBO_RANKS[0] == _ACE),
    "AK": Sign("with an ace and another overcard", _ace_and_an_overcard),
    "mine": Sign("if you bet last street", lambda seen: seen.aggressor is Aggressor.ME),
    "earlier": Sign("earlier bet", lambda seen: seen.earlier_bets, is_each=True),
    "raise": Sign("raise", lambda seen: seen.raises, is_each=True),
    "overbet": Sign("to an overbet", lambda seen: seen.price > POT_PRICE),
    "OOP": Sign("OOP", lambda seen: not seen.in_position),
    "wet": Sign("on a wet board", lambda seen: seen.is_wet),
    "flush": Sign("if a flush is possible", lambda seen: seen.allows_a_flush),
    "ace-high": Sign("on an ace board", lambda seen: max(map(rank_of, seen.board)) == _ACE),
}
