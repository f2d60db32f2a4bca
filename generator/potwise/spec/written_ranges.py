"""A range as a file gave it. One that names holdings is known only once there is a board."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from potwise.engine.cards import Cards
from potwise.engine.errors import InputError
from potwise.engine.notation import parse_range, range_label, range_text
from potwise.engine.ranges import Range
from potwise.spec.words import quoted


@dataclass(frozen=True)
class OnBoard:
    """Notation with holdings, the named ranges that it uses, and the range that it narrows."""

    text: str
    names: tuple[tuple[str, "Hands"], ...] = ()
    within: "Hands | None" = None


@dataclass(frozen=True)
class Hands:
    range: Range  # any two cards, while `pending` waits for a board
    spelling: str  # one way of writing it, which a change to a named range leaves alone
    name: str = ""  # what to call it, when it was given by name or by holdings
    pending: OnBoard | None = None
    is_by_holdings: bool = False  # its name says all: every combo that is `top pair`, say
    dealt_from: "Hands | None" = field(default=None, compare=False, repr=False)  # by a drill

    @classmethod
    def of(cls, hands: Range, name: str = "") -> "Hands":
        return cls(hands, range_text(hands), name)

    @property
    def cards(self) -> Cards | None:
        """The two cards, if they are known."""
        return self.range.cards

    @property
    def label(self) -> str:
        return self.name or range_label(self.range)

    def found_on(self, board: Cards) -> Range:
        """The hands on one board, which may be none."""
        return _range_on(self, board)

    def on(self, board: Cards) -> "Hands":
        """The hands on one board. Raises `InputError` if none has the holdings."""
        if self.pending is None:
            return self
        if not (found := _range_on(self, board)):
            raise InputError(
                f"no hand is {quoted(self.label)} on this board", "Widen it, or change the board."
            )
        is_plain = (
            not (self.pending.within or self.pending.names) and self.name == self.pending.text
        )
        return replace(self, range=found, pending=None, is_by_holdings=is_plain)


@lru_cache(maxsize=256)
def _range_on(hands: Hands, board: Cards) -> Range:
    if (pending := hands.pending) is None:
        return hands.range
    names = {name: _range_on(named, board) for name, named in pending.names}
    found = parse_range(pending.text, names, board=board)
    return found.within(_range_on(pending.within, board)) if pending.within else found
